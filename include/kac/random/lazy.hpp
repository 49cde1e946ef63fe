// Draws that take more bits only when they need them, so that rare events have their true probabilities.
#pragma once

#include "law.hpp"

namespace kac::detail {

// Uniform on (0, 1), with full relative precision down to 2^-96 in float and 2^-960 in double. A uniform
// that is known to be below 2^-8 is a fresh one times 2^-8. The lowest of the first `bits` is left unused.
template <Precision Real, Engine G>
KAC_INLINE Real fine_uniform(G& generator, Bits<Real> bits) {
  constexpr int width = 8 * sizeof(Real);
  constexpr int most_rounds = (exponent_bias<Real> - width - 2) / 8;
  if (bits >> (width - 8) != 0) [[likely]]
    return uniform_from<Real>(bits);
  Real scale = 1;
  for (int round = 0; round < most_rounds && bits >> (width - 8) == 0; ++round) {
    scale /= 256;
    bits = draw_bits<Bits<Real>>(generator);
  }
  return scale * uniform_from<Real>(bits);
}

template <Precision Real, Engine G>
KAC_INLINE Real fine_uniform(G& generator) {
  return fine_uniform<Real>(generator, draw_bits<Bits<Real>>(generator));
}

// A uniform on (0, 1) that is precise at both ends. It is below 1/2, and a negative one stands for 1 more.
template <Precision Real, Engine G>
KAC_INLINE Real folded_uniform(G& generator) {
  const auto bits = draw_bits<Bits<Real>>(generator);
  return from_bits<Real>(to_bits(fine_uniform<Real>(generator, bits) / 2) | bits << (8 * sizeof(Real) - 1));
}

// What a folded uniform lacks: 1 or 0.
template <Precision Real>
KAC_INLINE constexpr Real fold_of(Real folded) {
  return blend<Real>(mask_negative<Real>(to_bits(folded)), 1, 0);
}

// -log u. The first term restores what rounding took from a u near 1, which is all of a small result.
template <Precision Real>
KAC_INLINE constexpr Real exponential_of(Real folded) {
  const Real u = fold_of(folded) + folded;
  return ((u - fold_of(folded)) - folded) - log_normal_number(u);
}

template <Precision Real, Engine G>
KAC_INLINE Real standard_exponential(G& generator) {
  return exponential_of(folded_uniform<Real>(generator));
}

// True with exactly the given probability: compares it with an endless uniform, 24 binary digits at a time.
template <Precision Real, Engine G>
KAC_INLINE bool happens(G& generator, Real probability) {
  constexpr int most_rounds = (exponent_bias<Real> + fraction_bits<Real>) / 24 + 1;
  for (int round = 0; round < most_rounds; ++round) {
    const Real shifted = probability * (1 << 24);
    const auto digits = static_cast<std::int32_t>(shifted);
    const auto drawn = static_cast<std::int32_t>(draw_bits<std::uint32_t>(generator) >> 8);
    if (drawn != digits) [[likely]]
      return drawn < digits;
    probability = shifted - static_cast<Real>(digits);
  }
  return false;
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
