// What a model with static parameters gives, for the methods that infer them. It is a model whose particle is
// the vector of parameters, theta. kac/c/parameters.h describes each part.
//
//   void start(theta, noise), which draws the prior
//   Real log_prior(theta)
//   M model(theta), where M is a hidden Markov model that is trivially copyable
//   optional members lower and upper, each an array of `dimension` reals
#pragma once

#include <new>

#include "hidden_markov.hpp"

namespace kac::detail {

template <class P>
concept HasPrior = requires(const P& parameters, typename Traits<P>::ConstState theta) {
  { parameters.log_prior(theta) } -> std::floating_point;
};

template <class P>
concept Instantiates = requires(const P& parameters, typename Traits<P>::ConstState theta) {
  parameters.model(theta);
};

template <class P>
auto instance_type() {
  constexpr bool valid = Instantiates<P>;
  static_assert(valid || !Model<P>, "the parameters need: Model model(kac::ConstState<Real> theta) const");
  if constexpr (valid) {
    using M = decltype(std::declval<const P&>().model(std::declval<typename Traits<P>::ConstState>()));
    static_assert(std::is_trivially_copyable_v<M> && alignof(M) <= KAC_ALIGNMENT,
                  "a model made from parameters must be trivially copyable, and aligned to at most 8");
    static_assert(std::is_same_v<RealOf<M>, RealOf<P>>, "a model and its parameters must have one Real");
    return std::type_identity<M>();
  } else {
    return std::type_identity<StandIn>();
  }
}

// The hidden Markov model that some parameters give.
template <class P>
using InstanceOf = typename decltype(instance_type<P>())::type;

// The shape, the context, the bounds and whichever callbacks P has. A method that needs `start` says so.
template <class P, class Real = RealOf<P>>
KAC_TYPE(Real, parameters) c_parameters(P& parameters) {
  using T = Traits<P>;
  static_assert(!HasPayload<P>, "parameters are reals, with no Payload");
  KAC_TYPE(Real, parameters) c_form{};
  c_form.size = sizeof c_form;
  c_form.dimension = T::shape.dimension;
  c_form.normals = T::shape.normals;
  c_form.uniforms = T::shape.uniforms;
  c_form.context = &parameters;
  if constexpr (Starts<P>) {
    c_form.start =
        move_by<P>([](const P& self, auto theta, auto noise) KAC_FLATTENED { self.start(theta, noise); });
  }
  constexpr bool has_prior = HasPrior<P>;
  static_assert(has_prior || !Model<P>,
                "the parameters need: Real log_prior(kac::ConstState<Real> theta) const");
  if constexpr (has_prior) {
    c_form.log_prior =
        value_by<P>([](const P& self, auto theta) KAC_FLATTENED { return self.log_prior(theta); });
  }
  using Bounds = std::span<const Real, T::shape.dimension>;
  if constexpr (requires { parameters.lower; }) c_form.lower = Bounds(parameters.lower).data();
  if constexpr (requires { parameters.upper; }) c_form.upper = Bounds(parameters.upper).data();
  if constexpr (Instantiates<P>) {
    c_form.instance_bytes = sizeof(InstanceOf<P>);
    c_form.instantiate = [](void* self, const Real* theta, void* instance) noexcept {
      new (instance) auto(static_cast<const P*>(self)->model(ConstState<Real>(theta, 1, nullptr, 0, 0)));
      return std::int32_t{0};
    };
  }
  return c_form;
}

// The filter model of P's instances, for a series of these types.
template <class P, class... Types>
FilterModelOf<InstanceOf<P>> instance_model(const Series<Types...>& series) {
  using M = InstanceOf<P>;
  static_assert(
      !requires(M model) { model.injection; }, "a model made from parameters cannot inject particles");
  auto c_model = unbound_model<M>(nullptr);
  bind_series<M>(c_model, series);
  return c_model;
}

}  // namespace kac::detail
