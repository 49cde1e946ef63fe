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
