// What a hidden Markov model gives, and the C model that follows. kac/c/filter.h describes each function.
//
//   void start(x, noise)
//   void move(x, noise[, control])
//   Real log_potential(x, observation)
//
// and, if it likes:
//
//   Real propose_start(x, noise, observation)
//   Real propose(x, noise, observation[, control])
//   Real look_ahead(x, observation[, control])
//   Real log_transition(from, to[, control])
//   a member Real injection, and void inject(x, noise[, control])
#pragma once

#include "callbacks.hpp"
#include "series.hpp"

namespace kac {

template <class M, class... Control>
concept HasTransitionDensity = requires(const M& model, typename detail::Traits<M>::ConstState x,
                                        const Control&... control) {
  { model.log_transition(x, x, control...) } -> std::floating_point;
};

namespace detail {

template <class M>
using FilterModelOf = KAC_TYPE(RealOf<M>, filter_model);

// A name that a model shares with this is ambiguous in a class made of both, even if it is overloaded.
struct Extras {
  int propose_start, propose, look_ahead, injection, inject;
};
template <class M>
struct WithExtras : M, Extras {};

template <class M>
concept Extensible = std::is_class_v<M> && !std::is_final_v<M>;

template <class M>
inline constexpr bool names_inject = requires {
  &M::inject;
};
template <Extensible M>
inline constexpr bool names_inject<M> = !requires {
  &WithExtras<M>::inject;
};

// Whether a model is known to neither guide nor inject, for any observation and control.
template <class M>
concept Bootstrap = Extensible<M> && requires {
  &WithExtras<M>::propose_start;
  &WithExtras<M>::propose;
  &WithExtras<M>::look_ahead;
  &WithExtras<M>::injection;
};

// An observation or a control that C has passed on.
template <class T>
KAC_INLINE const auto& input(const void* address) {
  if constexpr (is_optional<T>) {
    return **static_cast<const T*>(address);
  } else {
    return *static_cast<const T*>(address);
  }
}

// Sets values[i] = Code()(model, block, i, inputs...) over a block.
template <class M, class Code, class... Input>
std::int32_t write_each(void* model, const typename Traits<M>::Block* block, RealOf<M>* values, Code /*code*/,
                        const Input&... inputs) noexcept {
  for_each_long<RealOf<M>>(block->count, [&]() KAC_FLATTENED {
    return [model = Held(*static_cast<const M*>(model)), block = by_fields(block), values,
            ... inputs = Held<Input>(inputs)](std::size_t i)
               KAC_FLATTENED { values[i] = static_cast<RealOf<M>>(Code()(*model, block, i, *inputs...)); };
  });
  return 0;
}

// With a start and nothing more: its move and potential fail until they are bound to their inputs' types.
template <class M>
FilterModelOf<M> unbound_model(M* model) {
  using Block = typename Traits<M>::Block;
  // Named here, a missing start is reported through fewer calls.
  using Start [[maybe_unused]] = decltype(start_code(*model));
  auto c_model = shaped_model<M, FilterModelOf<M>>(model);
  c_model.move = [](void*, const Block*, const void*) { return std::int32_t{-1}; };
  c_model.log_potential = [](void*, const Block*, const void*, RealOf<M>*) { return std::int32_t{-1}; };
  if constexpr (requires { model->injection; }) c_model.injection = static_cast<RealOf<M>>(model->injection);
  return c_model;
}

template <class M, class... Control>
void bind_move(FilterModelOf<M>& c_model) {
  static_assert(sizeof...(Control) <= 1, "a step has one control: put several in a struct");
  using T = Traits<M>;
  c_model.move = [](void* model, const typename T::Block* block, [[maybe_unused]] const void* control) {
    auto code = move_code(*static_cast<const M*>(model), *static_cast<const Control*>(control)...);
    return move_each<M, decltype(code)>(&code, block);
  };
  constexpr bool injects =
      requires(const M& model, typename T::State x, Noise<RealOf<M>> noise, const Control&... control) {
    model.inject(x, noise, control...);
  };
  static_assert(injects || !names_inject<M>,
                "the model needs: void inject(kac::State<Real> x, kac::Noise<Real> noise[, control]) const");
  if constexpr (injects) {
    c_model.inject = [](void* model, const typename T::Block* block,
                        [[maybe_unused]] const void* control) noexcept {
      for (std::size_t i = 0; i < block->count; ++i) {
        static_cast<const M*>(model)->inject(T::state(*block, i), T::noise(*block, i),
                                             *static_cast<const Control*>(control)...);
      }
      return std::int32_t{0};
    };
  }
}

template <class M, class Observation>
void bind_potential(FilterModelOf<M>& c_model) {
  c_model.log_potential = [](void* model, const typename Traits<M>::Block* block, const void* observation,
                             RealOf<M>* values) {
    auto code = potential_code(*static_cast<const M*>(model), input<Observation>(observation));
    return value_each<M, decltype(code)>(&code, block, values);
  };
}

// Whichever of the proposals and the look ahead the model has.
template <class M, class Observation, class... Control>
void bind_guides(FilterModelOf<M>& c_model) {
  using T = Traits<M>;
  using Block = typename T::Block;
  using Real = RealOf<M>;
  constexpr bool starts = requires(const M& model, typename T::State x, Noise<Real> noise) {
    { model.propose_start(x, noise, input<Observation>(nullptr)) } -> std::floating_point;
  };
  constexpr bool proposes =
      requires(const M& model, typename T::State x, Noise<Real> noise, const Control&... control) {
    { model.propose(x, noise, input<Observation>(nullptr), control...) } -> std::floating_point;
  };
  constexpr bool looks = requires(const M& model, typename T::ConstState x, const Control&... control) {
    { model.look_ahead(x, input<Observation>(nullptr), control...) } -> std::floating_point;
  };
  static_assert(
      starts || !requires { &M::propose_start; },
      "the model needs: Real propose_start(kac::State<Real> x, kac::Noise<Real> noise, observation) const");
  static_assert(
      proposes || !requires { &M::propose; },
      "the model needs: Real propose(kac::State<Real> x, kac::Noise<Real> noise, observation[, control]) "
      "const");
  static_assert(
      looks || !requires { &M::look_ahead; },
      "the model needs: Real look_ahead(kac::ConstState<Real> x, observation[, control]) const");

  if constexpr (starts) {
    c_model.propose_start = [](void* context, const Block* block, const void* observation, Real* values) {
      const auto code = [](const M& model, const Block& some, std::size_t i, const auto& y) KAC_FLATTENED {
        return model.propose_start(T::state(some, i), T::noise(some, i), y);
      };
      return write_each<M>(context, block, values, code, input<Observation>(observation));
    };
  }
  if constexpr (proposes) {
    c_model.propose = [](void* context, const Block* block, const void* observation,
                         [[maybe_unused]] const void* control, Real* values) {
      const auto code =
          [](const M& model, const Block& some, std::size_t i, const auto&... inputs)
              KAC_FLATTENED { return model.propose(T::state(some, i), T::noise(some, i), inputs...); };
      return write_each<M>(context, block, values, code, input<Observation>(observation),
                           *static_cast<const Control*>(control)...);
    };
  }
  if constexpr (looks) {
    c_model.look_ahead = [](void* context, const Block* block, const void* observation,
                            [[maybe_unused]] const void* control, Real* values) {
      const auto code = [](const M& model, const Block& some, std::size_t i, const auto&... inputs)
                            KAC_FLATTENED {
                              return model.look_ahead(typename T::ConstState(T::state(some, i)), inputs...);
                            };
      return write_each<M>(context, block, values, code, input<Observation>(observation),
                           *static_cast<const Control*>(control)...);
    };
  }
}

template <class M, class... Control>
void bind_transition(FilterModelOf<M>& c_model) {
  using T = Traits<M>;
  using Block = typename T::Block;
  constexpr bool valid = HasTransitionDensity<M, Control...>;
  static_assert(valid || !Model<M>,
                "backward sampling needs a transition density: "
                "Real log_transition(kac::ConstState<Real> from, kac::ConstState<Real> to[, control]) const");
  if constexpr (valid) {
    c_model.log_transition = [](void* context, const Block* from, const Block* to,
                                [[maybe_unused]] const void* control, RealOf<M>* values) {
      const auto code = [](const M& model, const Block& parents, std::size_t i, const Block& children,
                           const auto&... inputs) KAC_FLATTENED {
        using State = typename T::ConstState;
        return model.log_transition(State(T::state(parents, i)), State(T::state(children, i)), inputs...);
      };
      return write_each<M>(context, from, values, code, *to, *static_cast<const Control*>(control)...);
    };
  }
}

template <class Observation>
inline constexpr bool is_missing = std::is_same_v<Observation, std::nullopt_t>;

inline const void* address_of() { return nullptr; }
const void* address_of(const auto& control, const auto&... /*refused*/) { return &control; }

template <class Observation>
const void* unless_missing(const Observation& observation) {
  if constexpr (is_optional<Observation>) return observation ? &observation : nullptr;
  return is_missing<Observation> ? nullptr : &observation;
}

template <class M>
struct BoundStep {
  FilterModelOf<M> model;
  const void* observation;
  const void* control;
};

// All that a filter needs for one step, as C takes it.
template <class M, class Observation, class... Control>
BoundStep<M> bind_step(M* model, const Observation& observation, const Control&... control) {
  BoundStep<M> bound = {unbound_model(model), unless_missing(observation), address_of(control...)};
  bind_move<M, Control...>(bound.model);
  if constexpr (!is_missing<Observation>) {
    bind_potential<M, Observation>(bound.model);
    bind_guides<M, Observation, Control...>(bound.model);
  }
  return bound;
}

// Binds all that a filter needs for a series of these types.
template <class M, class Observation, class... Control>
void bind_series(FilterModelOf<M>& c_model, const Series<Observation, Control...>& /*series*/) {
  bind_move<M, Control...>(c_model);
  bind_potential<M, Observation>(c_model);
  bind_guides<M, Observation, Control...>(c_model);
}

template <class M, class Observation, class... Control>
void bind_transition(FilterModelOf<M>& c_model, const Series<Observation, Control...>& /*series*/) {
  bind_transition<M, Control...>(c_model);
}

}  // namespace detail
}  // namespace kac
