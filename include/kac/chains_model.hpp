// What a model for chains may give, besides the moves of kernel.hpp. kac/c/chains.h describes each.
//
//   void start(x, noise)
//   Real log_density(x), or Real log_likelihood(x)
//   Real track(x), or std::array<Real, K> track(x)
//   Real log_target(x) or Real log_coin(x), and a member Real log_bound, which only the first must have
#pragma once

#include <array>

#include "kernel.hpp"

namespace kac::detail {

// The quantities of one state, as an array even if there is one.
template <class M>
requires requires(const M& model, typename Traits<M>::ConstState x) { model.track(x); }
KAC_FLATTENED inline auto quantities_of(const M& model, typename Traits<M>::ConstState x) {
  if constexpr (std::is_arithmetic_v<decltype(model.track(x))>) {
    return std::array{model.track(x)};
  } else {
    return model.track(x);
  }
}

template <class M, class Real>
KAC_FLATTENED inline void store_quantities(const M& model, typename Traits<M>::ConstState x, Real* values,
                                           std::size_t stride) {
  const auto quantities = quantities_of(model, x);
  for (std::size_t k = 0; k < quantities.size(); ++k) values[k * stride] = static_cast<Real>(quantities[k]);
}

// How many the model tracks, or 0.
template <class M>
constexpr std::uint32_t tracked() {
  if constexpr (requires(const M& model, typename Traits<M>::ConstState x) { quantities_of(model, x); }) {
    return std::tuple_size_v<decltype(quantities_of(std::declval<M>(),
                                                    std::declval<typename Traits<M>::ConstState>()))>;
  } else {
    return 0;
  }
}

template <class M, class Real = RealOf<M>>
constexpr decltype(KAC_TYPE(Real, chains_model)::track) model_track() {
  if constexpr (tracked<M>() == 0) {
    return nullptr;
  } else {
    return
        [](void* model, const typename Traits<M>::Block* block, Real* values, std::size_t stride) noexcept {
          for_each_index(block->count, [held = Held(*static_cast<const M*>(model)), block = *block, values,
                                        stride](std::size_t i) KAC_FLATTENED {
            store_quantities<M>(*held, Traits<M>::state(block, i), values + i, stride);
          });
          return std::int32_t{0};
        };
  }
}

template <class M, class Real = RealOf<M>>
constexpr KAC_TYPE(Real, move_callback) model_start() {
  if constexpr (Starts<M>) {
    return [](void* model, const typename Traits<M>::Block* block) {
      auto code = start_code(*static_cast<const M*>(model));
      return move_each<M, decltype(code)>(&code, block);
    };
  } else {
    return nullptr;
  }
}

template <class M, class Real = RealOf<M>>
KAC_TYPE(Real, chains_model) c_chains_model(M& model) {
  constexpr auto log_density = optional_values<M>(KAC_MEMBER(log_density));
  constexpr auto log_likelihood = optional_values<M>(KAC_MEMBER(log_likelihood));
  constexpr auto log_target = optional_values<M>(KAC_MEMBER(log_target));
  constexpr auto log_coin = optional_values<M>(KAC_MEMBER(log_coin));
  constexpr bool starts = Starts<M>;
  constexpr bool has_bound = requires { static_cast<Real>(model.log_bound); };
  constexpr bool starts_unless_const = requires(typename Traits<M>::State x, Noise<Real> noise) {
    model.start(x, noise);
  };
  constexpr bool names_start = starts_unless_const || KAC_NAMES(M, start);
  static_assert(starts || !names_start,
                "the model needs: void start(kac::State<Real> x, kac::Noise<Real> noise) const");
  KAC_CHECK_OPTIONAL(M, log_density, is_set(log_density), "Real log_density(kac::ConstState<Real> x) const");
  KAC_CHECK_OPTIONAL(M, log_likelihood, is_set(log_likelihood),
                     "Real log_likelihood(kac::ConstState<Real> x) const");
  KAC_CHECK_OPTIONAL(M, log_target, is_set(log_target), "Real log_target(kac::ConstState<Real> x) const");
  KAC_CHECK_OPTIONAL(M, log_coin, is_set(log_coin), "Real log_coin(kac::ConstState<Real> x) const");
  KAC_CHECK_OPTIONAL(M, track, tracked<M>() != 0, "std::array<Real, K> track(kac::ConstState<Real> x) const");
  KAC_CHECK_OPTIONAL(M, log_bound, has_bound, "a member Real log_bound");
  static_assert(
      has_bound || !is_set(log_target) || requires { &M::log_bound; },
      "the model needs: a member Real log_bound");

  Real log_bound = 0;
  if constexpr (has_bound) log_bound = static_cast<Real>(model.log_bound);
  constexpr kac_shape shape = Traits<M>::shape;
  return {.size = sizeof(KAC_TYPE(Real, chains_model)),
          .dimension = shape.dimension,
          .normals = shape.normals,
          .uniforms = shape.uniforms,
          .payload_bytes = shape.payload_bytes,
          .quantities = tracked<M>(),
          .context = &model,
          .start = model_start<M>(),
          .log_density = log_density,
          .log_likelihood = log_likelihood,
          .track = model_track<M>(),
          .log_target = log_target,
          .log_coin = log_coin,
          .log_bound = log_bound};
}

}  // namespace kac::detail
