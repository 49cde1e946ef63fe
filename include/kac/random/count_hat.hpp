// Proposals of binomial and Poisson counts whose mean is not small, and their test.
#pragma once

#include "lazy.hpp"
#include "saddle_point.hpp"

namespace kac::detail {

// The hat of Hörmann's (1993) transformed rejection with squeeze, BTRS. His height is relative to the mass at
// the mode; this one is absolute, and it and the squeeze are refitted to suit, so set-up takes no logarithm.
//
// A real cannot tell apart all the counts of a wide law with equal care. So the hat picks only a group of
// counts, random bits pick one of them, and the margins grow to cover the shift.
template <Precision Real>
struct CountHat {
  Real sd;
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
    CountHat hat{sd,
                 Real(0.0248) * b + (Real(0.01) * probability - Real(0.0873)),
                 b,
                 Real(1.132) + Real(2.1) / b,
                 Real(0.917) - Real(4.2) / b,
                 0};
    if (sd >= 2 * groups_per_sd) {
      hat.group_mask = std::bit_floor(static_cast<std::uint32_t>(sd / groups_per_sd)) - 1;
      hat.height *= 1 + 3 / groups_per_sd;
      hat.squeeze *= 1 - 5 / groups_per_sd;
    }
    return hat;
  }

  // How far from the mean a uniform proposes, by its distance from the nearer end, and the hat there.
  [[nodiscard]] KAC_INLINE Real offset(Real distance) const {
    return a * (1 / distance - 2) + b * (Real(0.5) - distance);
  }
  [[nodiscard]] KAC_INLINE Real mass(Real distance) const {
    return height * (distance * distance) / (a + b * (distance * distance));
  }
};

// The fall of a count is how far its log-probability is below the peak of the normal law of its variance.
// This is that of a Poisson count that is not negative, and is `difference` above the mean.
template <Precision Real>
KAC_INLINE Real poisson_fall(Count<Real> k, Real difference, Real mean) {
  const auto x = static_cast<Real>(k);
  const Real error = k < stirling_series_start ? small_stirling_errors<Real>[static_cast<std::size_t>(k)]
                                               : stirling_error_by_series(x);
  return drawn_deviance(x, Real(0.5), difference, mean) + error;
}

template <Precision Real>
struct CountProposal {
  Count<Real> k;
  Real difference;  // k less the mean
  Real height;      // of a point under the hat, over the peak that a fall is taken from
  bool squeezed;    // then it passes

  template <class Counts>
  [[nodiscard]] KAC_INLINE bool passes(const Counts& counts) const {
    return k >= 0 && k <= counts.most && log_normal_number(height) < -counts.fall(k, difference);
  }
};

// Proposals are offsets from the whole part of the mean, so a count needs no real that can hold it.
template <Precision Real>
class CountProposer {
 public:
  KAC_INLINE CountProposer(Extended<Real> mean, Real probability)
      : hat_(CountHat<Real>::of(mean.high, probability)),
        whole_(static_cast<Count<Real>>(mean.high)),
        fraction_((mean.high - static_cast<Real>(whole_)) + mean.low) {}

  template <Engine G>
  KAC_INLINE CountProposal<Real> operator()(G& generator) const {
    const auto [distance, upper] = folded_uniform<Real>(generator);
    const Real offset = hat_.offset(distance);
    if (offset > farthest) [[unlikely]]
      return {no_count, 0, 0, false};
    const Real place = (fraction_ + Real(0.5)) + offset * from_bits<Real>(to_bits(Real(-1)) ^ upper);
    Count<Real> k = whole_ + static_cast<Count<Real>>(place) +
                    static_cast<Count<Real>>(mask_negative<Real>(to_bits(place)));
    if (hat_.group_mask != 0)
      k ^= static_cast<Count<Real>>(draw_bits<std::uint32_t>(generator) & hat_.group_mask);
    const Real v = fine_uniform<Real>(generator);
    return {k, static_cast<Real>(k - whole_) - fraction_,
            v * (root_2pi<Real>.high * hat_.sd) * hat_.mass(distance),
            at_most(distance - hat_.squeezed_from, hat_.squeeze - v) >= 0};
  }

 private:
  // Over a thousand standard deviations, and less than would overflow a count.
  static constexpr Real farthest = by_precision<Real>(0x1p26F, 0x1p56);

  CountHat<Real> hat_;
  Count<Real> whole_;
  Real fraction_;
};

}  // namespace kac::detail
