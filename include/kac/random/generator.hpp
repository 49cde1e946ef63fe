// pcg32 (O'Neill 2014, XSH RR 64/32), and independent streams of it by key.
#pragma once

#include "../kac.h"
#include "../math/real.hpp"

namespace kac {
namespace detail {

inline constexpr std::uint64_t pcg_multiplier = 6364136223846793005U;

// Some number of steps of any pcg32 sequence: state -> multiplier * state + sum * increment.
struct Jump {
  std::uint64_t multiplier = 1;
  std::uint64_t sum = 0;

  [[nodiscard]] constexpr Jump then(Jump next) const {
    return {next.multiplier * multiplier, next.multiplier * sum + next.sum};
  }

  // By repeated squaring (Brown 1994).
  static constexpr Jump of(std::uint64_t distance) {
    Jump jump;
    for (Jump power{pcg_multiplier, 1}; distance != 0; distance >>= 1, power = power.then(power)) {
      if ((distance & 1) != 0) jump = jump.then(power);
    }
    return jump;
  }
};

KAC_INLINE constexpr std::uint32_t pcg_output(std::uint64_t state) {
  return std::rotr(static_cast<std::uint32_t>(state >> 45) ^ static_cast<std::uint32_t>(state >> 27),
                   static_cast<int>(state >> 59));
}

// The SplitMix64 finaliser (Steele, Lea and Flood 2014, with Stafford's constants): a bijection.
KAC_INLINE_FOR_SPEED constexpr std::uint64_t mix(std::uint64_t x) {
  x = (x ^ (x >> 30)) * 0xbf58476d1ce4e5b9U;
  x = (x ^ (x >> 27)) * 0x94d049bb133111ebU;
  return x ^ (x >> 31);
}

inline constexpr std::uint64_t golden_ratio = 0x9e3779b97f4a7c15U;

}  // namespace detail

// The key numbered `label` under `key`, for a family of streams of its own.
KAC_INLINE_FOR_SPEED constexpr std::uint64_t derive_key(std::uint64_t key, std::uint64_t label) {
  return detail::mix(detail::mix(key + detail::golden_ratio) + label * detail::golden_ratio);
}

// A uniform random bit generator in the standard's sense. It is a plain value, so a copy repeats it.
class Generator : public kac_generator {
 public:
  using result_type = std::uint32_t;

  // Stream `index` of `key`. Sequences that differ by a jump, or in the increment alone, are correlated, so
  // both halves are hashed. The map is one to one but for the increment's low bit.
  constexpr explicit Generator(std::uint64_t key, std::uint64_t index = 0) : kac_generator{} {
    state = derive_key(key, index);
    increment = detail::mix(state ^ key) | 1;
  }

  constexpr explicit Generator(const kac_generator& other) : kac_generator(other) {}

  // As the PCG package's pcg32(seed, sequence).
  static constexpr Generator seeded_as_pcg32(std::uint64_t seed, std::uint64_t sequence) {
    const std::uint64_t odd = sequence << 1 | 1;
    return Generator(kac_generator{(seed + odd) * detail::pcg_multiplier + odd, odd});
  }

  static constexpr result_type min() { return 0; }
  static constexpr result_type max() { return UINT32_MAX; }

  KAC_INLINE constexpr result_type operator()() {
    const result_type output = detail::pcg_output(state);
    state = state * detail::pcg_multiplier + increment;
    return output;
  }

  constexpr void advance(std::uint64_t distance) {
    const detail::Jump jump = detail::Jump::of(distance);
    state = jump.multiplier * state + jump.sum * increment;
  }
};

// A source of 32 or 64 uniform bits a call.
template <class G>
concept Engine = std::invocable<G&> && G::min()
== 0 && (G::max() == UINT32_MAX || G::max() == UINT64_MAX);

namespace detail {

// A whole word of random bits. Of two 32-bit outputs, the first is the low half.
template <class Word, Engine G>
KAC_INLINE constexpr Word draw_bits(G& generator) {
  if constexpr (std::numeric_limits<Word>::max() <= G::max()) {
    return static_cast<Word>(generator());
  } else {
    const Word low = generator();
    return static_cast<Word>(generator()) << 32 | low;
  }
}

}  // namespace detail

}  // namespace kac
