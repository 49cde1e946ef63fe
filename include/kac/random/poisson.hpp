// The Poisson distribution.
#pragma once

#include "counting.hpp"
#include "saddle_point.hpp"

namespace kac {
namespace detail {

// The log-probability of a count if it were the mean.
template <Precision Real>
KAC_INLINE Real poisson_peak(Count<Real> k) {
  const auto [count, radicand, log_factor] = factorial<Real>(k);
  return -log_normal_number(radicand) / 2 - log_factor;
}

template <Precision Real>
KAC_INLINE Real poisson_log_density(Count<Real> k, Real mean, Real peak) {
  const Extended<Real> count = extended_count<Real>(k);
  const Real fall =
      deviance<0>(count.high, difference_of(count, {mean, 0}), unbounded(count.high) / unbounded(mean));
  return vanishing_if(k < 0, peak - fall);
}

}  // namespace detail

template <Precision Real>
struct Poisson {
  Real mean;

  // Up to here every draw fits a count.
  static constexpr Real largest_mean = detail::by_precision<Real>(2e9F, 9e18);

  [[nodiscard]] KAC_INLINE bool valid() const { return detail::all(mean >= 0, mean <= largest_mean); }

  template <Engine G>
  Count<Real> draw(G& generator) const {
    using namespace detail;
    if (!valid()) return no_count;
    if (mean < least_rejection_mean)
      return count_by_inversion(generator, kac::exp(-mean), [m = mean](Real /*k*/) { return m; });
    return count_by_rejection<Real>(
        generator, {mean, 0}, 0, std::numeric_limits<Count<Real>>::max(),
        [m = mean](Count<Real> k, Real difference) { return poisson_mass(k, difference, m); });
  }

  [[nodiscard]] KAC_INLINE Real log_density(Count<Real> k) const {
    return detail::or_nan(valid(), detail::poisson_log_density(k, mean, detail::poisson_peak<Real>(k)));
  }
};

}  // namespace kac
