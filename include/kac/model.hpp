// The loops that turn a model's code for one particle into callbacks for a block, and the functions that it
// must have.
#pragma once

#include "traits.hpp"
#include "vectorise.hpp"

namespace kac {
namespace detail {

// A model or an input, inside a loop. A small one is copied, so the compiler keeps it in registers and works
// out what depends on it alone just once.
template <class T>
class Held {
 public:
  explicit Held(const T& value) : value_(value) {}
  KAC_INLINE const T& operator*() const { return value_; }

 private:
  // Neither a function nor an array can be copied.
  static constexpr bool small = requires {
    requires std::is_trivially_copy_constructible_v<T> && !std::is_array_v<T>;
    requires sizeof(T) <= 128;
  };
  std::conditional_t<small, T, const T&> value_;
};

// A block, inside a loop. Its fields have just been stored one by one, and a copy of the whole would wait for
// them to reach the cache.
template <class Block>
KAC_INLINE Block by_fields(const Block* block) {
  return {block->count,    block->first,         block->step,    block->state,    block->stride,
          block->payloads, block->payload_bytes, block->normals, block->uniforms, block->noise_stride,
          block->key};
}

// The callback whose context is `code`, which moves one particle: code(state, noise).
template <class M, class Code>
std::int32_t move_each(void* code, const typename Traits<M>::Block* block) noexcept {
  for_each_long<RealOf<M>>(block->count, [=]() KAC_FLATTENED {
    return [code = *static_cast<const Code*>(code), block = by_fields(block)](std::size_t i)
               KAC_FLATTENED { code(Traits<M>::state(block, i), Traits<M>::noise(block, i)); };
  });
  return 0;
}

// The callback whose context is `code`, which gives a value for one particle: code(state).
template <class M, class Code>
std::int32_t value_each(void* code, const typename Traits<M>::Block* block, RealOf<M>* values) noexcept {
  for_each_long<RealOf<M>>(block->count, [=]() KAC_FLATTENED {
    return [code = *static_cast<const Code*>(code), block = by_fields(block),
            values](std::size_t i) KAC_FLATTENED {
      values[i] = static_cast<RealOf<M>>(code(typename Traits<M>::ConstState(Traits<M>::state(block, i))));
    };
  });
  return 0;
}

// A function that has the right name but cannot be called would otherwise be ignored in silence. A template
// or an overload has no address, so it is found by a call on a model that is not const.
#define KAC_NAMES(M, name)      \
  (                             \
      requires { &M::name; } || \
      requires(M & changing, typename detail::Traits<M>::ConstState x) { changing.name(x); })
#define KAC_CHECK_OPTIONAL(M, name, usable, signature) \
  constexpr bool names_##name = KAC_NAMES(M, name);    \
  static_assert((usable) || !names_##name, "the model needs: " signature)

// Declared only, to find a function's parameters.
template <class... Parameters>
struct ParameterList {};
template <class Result, class Owner, class... Parameters>
ParameterList<std::remove_cvref_t<Parameters>...> parameters_of(Result (Owner::*)(Parameters...) const);
template <class Result, class... Parameters>
ParameterList<std::remove_cvref_t<Parameters>...> parameters_of(Result (*)(Parameters...));

// Whether a potential or a move with these parameters would drop the fraction of its input.
template <class Parameters, class... Input>
inline constexpr bool truncates = false;
template <class X, std::integral Whole, std::floating_point Input>
inline constexpr bool truncates<ParameterList<X, Whole>, Input> = true;
template <class X, class Real, std::integral Whole, std::floating_point Input>
inline constexpr bool truncates<ParameterList<X, Noise<Real>, Whole>, Input> = true;

// A user's function of one particle, as code for value_each.
template <class Function>
auto function_code(const Function& function) {
  return [held = Held<Function>(function)](auto x) KAC_FLATTENED { return (*held)(x); };
}

}  // namespace detail

template <class M>
concept Starts = requires(const M& model, typename detail::Traits<M>::State x,
                          Noise<detail::RealOf<M>> noise) {
  { model.start(x, noise) } -> std::same_as<void>;
};

template <class M, class... Control>
concept Moves = requires(const M& model, typename detail::Traits<M>::State x, Noise<detail::RealOf<M>> noise,
                         const Control&... control) {
  { model.move(x, noise, control...) } -> std::same_as<void>;
};

template <class M, class... Observation>
concept Weighs = requires(const M& model, typename detail::Traits<M>::ConstState x,
                          const Observation&... observation) {
  { model.log_potential(x, observation...) } -> std::floating_point;
};

namespace detail {

// Each binds one of a model's functions to its inputs, as code for one particle. A model that lacks the
// function gets one message and nothing more, or none if its declarations have already had theirs.

template <class M>
auto start_code(const M& model) {
  constexpr bool valid = Starts<M>;
  static_assert(valid || !Model<M>,
                "the model needs: void start(kac::State<Real> x, kac::Noise<Real> noise) const");
  return [model = Held(model)]([[maybe_unused]] auto x, [[maybe_unused]] auto noise) KAC_FLATTENED {
    if constexpr (valid) (*model).start(x, noise);
  };
}

template <class M, class... Control>
auto move_code(const M& model, const Control&... control) {
  constexpr bool valid = Moves<M, Control...>;
  static_assert(valid || !Model<M>,
                "the model needs: void move(kac::State<Real> x, kac::Noise<Real> noise[, control]) const");
  constexpr bool loses = requires { requires truncates<decltype(parameters_of(&M::move)), Control...>; };
  static_assert(
      !loses,
      "move takes an integer, so the control would lose its fraction: pass an integer, or take a Real");
  return [model = Held(model), ... control = Held<Control>(control)](
             [[maybe_unused]] auto x, [[maybe_unused]] auto noise) KAC_FLATTENED {
    if constexpr (valid) (*model).move(x, noise, *control...);
  };
}

template <class M, class... Observation>
auto potential_code(const M& model, const Observation&... observation) {
  constexpr bool valid = Weighs<M, Observation...>;
  static_assert(valid || !Model<M>,
                "the model needs: Real log_potential(kac::ConstState<Real> x[, observation]) const");
  constexpr bool loses = requires {
    requires truncates<decltype(parameters_of(&M::log_potential)), Observation...>;
  };
  static_assert(
      !loses,
      "log_potential takes an integer, so the observation would lose its fraction: pass an integer, "
      "or take a Real");
  return [model = Held(model), ... observation = Held<Observation>(observation)]([[maybe_unused]] auto x)
             KAC_FLATTENED {
               if constexpr (valid) {
                 return (*model).log_potential(x, *observation...);
               } else {
                 return 0;
               }
             };
}

}  // namespace detail
}  // namespace kac
