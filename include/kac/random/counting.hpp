// The two methods that draw both binomial and Poisson counts. A Poisson law is the limit of binomial laws as
// the probability of success goes to zero.
#pragma once

#include "lazy.hpp"
#include "saddle_point.hpp"

namespace kac::detail {

// Inversion is for means below this, and rejection for the rest.
inline constexpr int least_rejection_mean = 10;

// Inversion by search. `mass` is the probability of 0, and `factor(k) / (k + 1)` that of k + 1 over that of
// k. A sum that nears 1 has lost the small terms, so the upper tail is summed from its far end instead.
template <Precision Real, Engine G, class Factor>
KAC_INLINE Count<Real> count_by_inversion(G& generator, Real mass, Factor factor) {
  constexpr int past_every_tail = 400;
  constexpr Real upper_tail = by_precision<Real>(0x1p-5F, 0x1p-10);
  const auto ratio = [factor](int k) {
    return factor(static_cast<Real>(k)) * (1 / static_cast<Real>(k + 1));
  };
  const Real folded = folded_uniform<Real>(generator);
  const Real u = fold_of(folded) + folded;
  int k = 0;
  if (u <= 1 - upper_tail) [[likely]] {
    Real sum = mass;
    // Where the end of the search is hard to predict, its first steps are cheaper all taken, with no branch.
    if (mass < Real(0.75)) {
#pragma GCC unroll 8
      for (int step = 0; step < 8; ++step) {
        k += sum < u ? 1 : 0;
        sum += mass *= ratio(step);
      }
      if (k < 8) return k;
    }
    for (; sum < u && k < past_every_tail; sum += mass) mass *= ratio(k++);
    return k;
  }
  const Real distance = -folded;
  const Real negligible = distance * std::numeric_limits<Real>::epsilon();
  for (; k < past_every_tail; ++k) {
    const Real next = mass * ratio(k);
    if (next <= mass && next <= negligible) break;
    mass = next;
  }
  for (Real sum = mass; sum < distance && k > 0; sum += mass) mass /= ratio(--k);
  return k;
}

// The hat of Hörmann's (1993) transformed rejection with squeeze, BTRS. His height is relative to the mass at
// the mode; this one is absolute, and it and the squeeze are refitted to suit, so set-up takes no logarithm.
//
// A real cannot tell apart all the counts of a wide law with equal care. So the hat picks only a group of
// counts, random bits pick one of them, and the margins grow to cover the shift.
template <Precision Real>
struct CountHat {
  Real a;
  Real b;
  Real height;
  Real squeeze;
  std::uint32_t group_mask;

  // The squeeze holds where the uniform is at least this far from its ends.
  static constexpr Real squeezed_from = Real(0.07);

  // `probability` is at most 1/2, and 0 for a Poisson law.
  KAC_INLINE static CountHat of(Real mean, Real probability) {
    constexpr Real groups_per_sd = by_precision<Real>(0x1p7F, 0x1p20);
    const Real sd = kac::sqrt(mean * (1 - probability));
    const Real b = Real(1.15) + Real(2.53) * sd;
    CountHat hat{Real(0.0248) * b + (Real(0.01) * probability - Real(0.0873)), b, Real(1.132) + Real(2.1) / b,
                 Real(0.917) - Real(4.2) / b, 0};
    if (sd >= 2 * groups_per_sd) {
      hat.group_mask = std::bit_floor(static_cast<std::uint32_t>(sd / groups_per_sd)) - 1;
      hat.height *= 1 + 3 / groups_per_sd;
      hat.squeeze *= 1 - 5 / groups_per_sd;
    }
    return hat;
  }

  // How far from the mean a uniform proposes, by its distance from the nearer end, and the hat there.
  [[nodiscard]] KAC_INLINE Real offset(Real distance) const {
    return (2 * a / distance + b) * (Real(0.5) - distance);
  }
  [[nodiscard]] KAC_INLINE Real mass(Real distance) const {
    return height * (distance * distance) / (a + b * (distance * distance));
  }
};

// A probability, as e^-fall / sqrt(2 pi radicand).
template <Precision Real>
struct CountMass {
  Real radicand;
  Real fall;
};

// The Poisson probability of a count that is not negative, and is `difference` above the mean.
template <Precision Real>
KAC_INLINE CountMass<Real> poisson_mass(Count<Real> k, Real difference, Real mean) {
  const auto x = static_cast<Real>(k);
  const Real error = k < stirling_series_start ? small_stirling_errors<Real>[static_cast<std::size_t>(k)]
                                               : stirling_error_by_series(x);
  return {at_least(x, Real(1)), drawn_deviance(x, difference, mean) + error};
}

// Proposals are offsets from the whole part of the mean, so a count needs no real that can hold it.
// `mass_of(k, k - mean)` is asked only about counts from 0 to `most`.
template <Precision Real, Engine G, class MassOf>
KAC_INLINE Count<Real> count_by_rejection(G& generator, Extended<Real> mean, Real probability,
                                          Count<Real> most, MassOf mass_of) {
  // Over a thousand standard deviations, and less than would overflow a count.
  constexpr Real farthest = by_precision<Real>(0x1p26F, 0x1p56);
  const auto hat = CountHat<Real>::of(mean.high, probability);
  const auto whole = static_cast<Count<Real>>(mean.high);
  const Real fraction = (mean.high - static_cast<Real>(whole)) + mean.low;
  for (int attempt = 0; attempt < most_attempts; ++attempt) {
    const Real folded = folded_uniform<Real>(generator);
    const Real distance = kac::abs(folded);
    const Real offset = hat.offset(distance);
    if (offset > farthest) continue;
    const Real place = (fraction + Real(0.5)) - times_sign(offset, folded);
    Count<Real> k = whole + static_cast<Count<Real>>(place) +
                    static_cast<Count<Real>>(mask_negative<Real>(to_bits(place)));
    if (hat.group_mask != 0)
      k ^= static_cast<Count<Real>>(draw_bits<std::uint32_t>(generator) & hat.group_mask);
    const Real v = fine_uniform<Real>(generator);
    if (all(distance >= hat.squeezed_from, v <= hat.squeeze)) return k;
    if (k < 0 || k > most) continue;
    const auto [radicand, fall] = mass_of(k, static_cast<Real>(k - whole) - fraction);
    if (log_normal_number(v * hat.mass(distance) * kac::sqrt(2 * pi<Real> * radicand)) < -fall) return k;
  }
  return no_count;
}

}  // namespace kac::detail
