// Draws that take more bits only when they need them, so that rare events have their true probabilities.
#pragma once

#include "law.hpp"

namespace kac::detail {

// Uniform on (0, 1], with full relative precision down to 2^-96 in float and 2^-960 in double. A uniform
// that is known to be below 2^-8 is a fresh one times 2^-8. The lowest of the first `bits` is left unused.
template <Precision Real, Engine G>
KAC_INLINE Real fine_uniform(G& generator, Bits<Real> bits) {
  constexpr int width = 8 * sizeof(Real);
  constexpr int most_rounds = (exponent_bias<Real> - width - 2) / 8;
  Real scale = power_of_two<Real>(1 - width);
  if (bits >> (width - 8) == 0) [[unlikely]] {
#pragma GCC unroll 1
    for (int round = 0; round < most_rounds; ++round) {
      scale /= 256;
      // Even an engine that gives only zeros leaves it positive.
      bits = draw_bits<Bits<Real>>(generator) | 2;
      if (bits >> (width - 8) != 0) break;
    }
  }
  return scale * static_cast<Real>(static_cast<Count<Real>>(bits >> 1));
}

template <Precision Real, Engine G>
KAC_INLINE Real fine_uniform(G& generator) {
  return fine_uniform<Real>(generator, draw_bits<Bits<Real>>(generator));
}

// The uniform of an acceptance test. A squeeze needs only its first 24 binary digits.
template <Precision Real>
class LazyUniform {
 public:
  KAC_INLINE explicit LazyUniform(std::uint32_t word) : digits_(static_cast<std::int32_t>(word >> 8)) {}

  // At most 1 - u, whatever the other digits are.
  [[nodiscard]] KAC_INLINE Real headroom() const { return static_cast<Real>(digits_ ^ 0xffffff) * unit; }

  // Draws the other digits, so it is for one use.
  template <Engine G>
  KAC_INLINE Real completed(G& generator) const {
    return (static_cast<Real>(digits_) + fine_uniform<Real>(generator)) * unit;
  }

 private:
  static constexpr Real unit = power_of_two<Real>(-24);

  std::int32_t digits_;
};

// A uniform on (0, 1) that is precise at both ends.
template <Precision Real>
struct FoldedUniform {
  Real distance;     // from the nearer end
  Bits<Real> upper;  // the sign bit if that end is 1, and otherwise zero
};

template <Precision Real, Engine G>
KAC_INLINE FoldedUniform<Real> folded_uniform(G& generator) {
  const auto bits = draw_bits<Bits<Real>>(generator);
  return {fine_uniform<Real>(generator, bits) / 2, bits << (8 * sizeof(Real) - 1)};
}

// The first 24 binary digits of a uniform, less those of a probability, modulo 2^32.
template <Precision Real>
KAC_INLINE constexpr std::uint32_t digits_above(std::uint32_t word, Real probability) {
  return (word >> 8) - static_cast<std::uint32_t>(static_cast<std::int32_t>(probability * (1 << 24)));
}

// True with exactly the given probability: compares it with an endless uniform, 24 binary digits at a time.
template <Precision Real, Engine G>
KAC_INLINE bool happens(G& generator, Real probability) {
  constexpr int most_rounds = (exponent_bias<Real> + fraction_bits<Real>) / 24 + 1;
  std::uint32_t above = digits_above(draw_bits<std::uint32_t>(generator), probability);
  if (above == 0) [[unlikely]] {
#pragma GCC unroll 1
    for (int round = 1; round < most_rounds; ++round) {
      const Real shifted = probability * (1 << 24);
      probability = shifted - static_cast<Real>(static_cast<std::int32_t>(shifted));
      above = digits_above(draw_bits<std::uint32_t>(generator), probability);
      if (above != 0) break;
    }
  }
  return above >> 31 != 0;
}

// The upper 64 bits of a b.
KAC_INLINE constexpr std::uint64_t upper_product(std::uint64_t a, std::uint64_t b) {
  const std::uint64_t inner = (a >> 32) * (b & UINT32_MAX) + ((a & UINT32_MAX) * (b & UINT32_MAX) >> 32);
  const std::uint64_t outer = (a & UINT32_MAX) * (b >> 32) + (inner & UINT32_MAX);
  return (a >> 32) * (b >> 32) + (inner >> 32) + (outer >> 32);
}

// 2^64 modulo a positive `bound`, without the long division that firmware would have to link.
[[gnu::noinline, gnu::cold]] constexpr std::uint64_t wrapped_remainder(std::uint64_t bound) {
  std::uint64_t rest = 0 - bound;
  for (int shift = std::countl_zero(bound); shift >= 0; --shift) {
    if (rest >= bound << shift) rest -= bound << shift;
  }
  return rest;
}

// Uniform on the integers below a positive `bound`, or `no_count`, by multiplication (Lemire 2019). A bound
// that fills a word takes two, since one would often be refused.
template <Engine G>
KAC_INLINE std::int64_t integer_below(G& generator, std::uint64_t bound) {
  const auto word = static_cast<std::uint32_t>(bound);
  for (int attempt = 0; attempt < most_attempts; ++attempt) {
    if (bound <= INT32_MAX) [[likely]] {
      const std::uint64_t product = draw_bits<std::uint32_t>(generator) * bound;
      const auto low = static_cast<std::uint32_t>(product);
      if (low >= word || low >= (0 - word) % word) return static_cast<std::int64_t>(product >> 32);
    } else {
      const auto bits = draw_bits<std::uint64_t>(generator);
      const std::uint64_t low = bits * bound;
      if (low >= bound || low >= wrapped_remainder(bound))
        return static_cast<std::int64_t>(upper_product(bits, bound));
    }
  }
  return no_count;
}

}  // namespace kac::detail
