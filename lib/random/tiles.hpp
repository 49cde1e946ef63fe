// Vector loops over arguments that each have a step of their own.
#pragma once

#include "kac/random/law.hpp"
#include "kac/vectorise.hpp"

namespace kac::core {

// An argument whose element i is first[i * step]. Calls pass it by reference: g++ would copy it whole just
// after its fields were stored, which stalls.
template <class Value>
struct Stepped {
  const Value* first;
  std::size_t step;

  KAC_INLINE Value operator[](std::size_t i) const { return first[i * step]; }
  [[nodiscard]] KAC_INLINE Stepped from(std::size_t i) const { return {first + i * step, step}; }
};

// The 32-bit targets have no vector paths, and little stack.
inline constexpr bool has_wide_tiles = sizeof(void*) == 8;
inline constexpr std::size_t tile_length = has_wide_tiles ? 16 : 2;

// Work of several passes takes this many elements at a time, and keeps what lies between them on the stack.
inline constexpr std::size_t stretch_length = has_wide_tiles ? 512 : 32;
inline constexpr std::size_t stretch_alignment = has_wide_tiles ? 64 : 8;

template <class Value>
using Stretch = std::array<Value, stretch_length>;

// Calls `body(start, used)` for each run of up to `Length` elements.
template <std::size_t Length, class Body>
KAC_INLINE void for_each_run(std::size_t count, Body body) {
  for (std::size_t start = 0; start < count; start += Length)
    body(start, count - start < Length ? count - start : Length);
}

// Vector code needs its operands side by side, whatever their step, so arrays are taken a tile at a time.
template <class Value>
class Tiles {
 public:
  // There is at least one element. The copy is apart from this object, so that the rest stays in registers.
  KAC_INLINE Tiles(const Stepped<Value>& source, std::array<Value, tile_length>&& copy)
      : source_{source.first, source.step},
        copy_(copy.data()),
        next_(source.step == 1 ? source.first : copy_),
        advance_(source.step == 1 ? tile_length : 0) {
    const Value first = source[0];
    for (Value& value : copy) value = first;
  }

  [[nodiscard]] KAC_INLINE bool is_scattered() const { return source_.step > 1; }

  // Makes the next tile start with `used` elements from `start`. The rest are copies of earlier ones.
  KAC_INLINE void gather(std::size_t start, std::size_t used) {
    if (source_.step == 0 || (source_.step == 1 && used == tile_length)) return;
    copy_from(source_.from(start), used, copy_);
    next_ = copy_;
    advance_ = 0;
  }

  KAC_INLINE const Value* take() { return (next_ += advance_) - advance_; }

  // Out of line, since there would be a copy for each argument of each loop.
  [[gnu::noinline]] static void copy_from(Stepped<Value> source, std::size_t used, Value* to) {
    for (std::size_t i = 0; i < used; ++i) to[i] = source[i];
  }

 private:
  Stepped<Value> source_;
  Value* copy_;
  const Value* next_;
  std::size_t advance_;
};

// Calls `body(start, used, tile...)` for runs of whole tiles, and for each tile that had to be gathered.
template <class Body, class... Values>
KAC_INLINE void for_each_tile(std::size_t count, Body body, Tiles<Values>... tiles) {
  const bool scattered = (tiles.is_scattered() || ...);
  for (std::size_t start = 0; start < count;) {
    std::size_t used = (count - start) / tile_length * tile_length;
    if (scattered || used == 0) {
      used = used == 0 ? count - start : tile_length;
      (tiles.gather(start, used), ...);
    }
    body(start, used, tiles...);
    start += used;
  }
}

// Whether `Test(arguments[i]...)` holds for every i. `Test` is a KAC_INLINE function.
template <auto Test, class... Values>
[[gnu::noinline]] bool all_satisfy(std::size_t count, const Stepped<Values>&... arguments) {
  // As wide as the arguments, so that no lanes are packed.
  using Flag = std::conditional_t<((sizeof(Values) == 8) && ...), double, float>;
  return detail::vectorised([count, &arguments...]() KAC_INLINED {
    // g++ would write zeros in narrow pieces, and reading those as a vector stalls.
    std::array<detail::Bits<Flag>, tile_length> passes;
    for (auto& pass : passes) pass = detail::to_bits(Flag(1));
    const auto check = [&](const Values*... tile) KAC_INLINED {
      // In one loop, g++ would branch around the second step.
      std::array<Flag, tile_length> flags;
      KAC_INDEPENDENT
      for (std::size_t i = 0; i < tile_length; ++i) flags[i] = Test(tile[i]...) ? 1 : 0;
      KAC_INDEPENDENT
      for (std::size_t i = 0; i < tile_length; ++i) passes[i] &= detail::to_bits(flags[i]);
    };
    for_each_tile(
        count,
        [&](std::size_t /*start*/, std::size_t used, Tiles<Values>&... tiles) KAC_INLINED {
          for (std::size_t done = 0; done < used; done += tile_length) check(tiles.take()...);
        },
        Tiles<Values>(arguments, {})...);
    detail::Bits<Flag> all = detail::to_bits(Flag(1));
    for (const auto pass : passes) all &= pass;
    return all != 0;
  });
}

// to[i] = Function(tile[i]...). g++ leaves the vectors of a long chain of operations to run one after
// another, unless they are interleaved.
template <auto Function, bool Interleaved, class Result, class... Values>
KAC_INLINE void map_tile(Result* to, const Values*... tile) {
#ifdef __clang__
  // It would unroll a short body first, and then fear that the arrays overlap.
#pragma clang loop vectorize(assume_safety) unroll(disable)
#else
  if constexpr (Interleaved)
    return detail::each_interleaved<double, 4>(
        tile_length, [=](std::size_t i) KAC_INLINED { to[i] = Function(tile[i]...); });
  KAC_INDEPENDENT
#endif
  for (std::size_t i = 0; i < tile_length; ++i) to[i] = Function(tile[i]...);
}

// results[i] = Function(arguments[i]...), for a KAC_INLINE function. The results may be an argument of
// step 1. A `Long` function in double is interleaved, which is a fifth faster but slower to compile.
template <auto Function, bool Long = false, class Result, class... Values>
[[gnu::noinline]] void map_stepped(Result* results, std::size_t count, const Stepped<Values>&... arguments) {
  const auto work = [&]<bool Interleaved>(std::bool_constant<Interleaved> /*interleaved*/) {
    return [results, count, &arguments...]() KAC_INLINED {
      for_each_tile(
          count,
          [=](std::size_t start, std::size_t used, Tiles<Values>&... tiles) KAC_INLINED {
            std::array<Result, tile_length> last;
            Result* const to = used < tile_length ? last.data() : results + start;
            for (std::size_t done = 0; done < used; done += tile_length)
              map_tile<Function, Interleaved>(to + done, tiles.take()...);
            if (used < tile_length) Tiles<Result>::copy_from({last.data(), 1}, used, results + start);
          },
          Tiles<Values>(arguments, {})...);
    };
  };
  detail::run_on_isa(work(std::false_type()), work(std::bool_constant < Long && sizeof(Result) == 8 > ()));
}

}  // namespace kac::core
