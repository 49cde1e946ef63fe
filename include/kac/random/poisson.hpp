// The Poisson distribution.
#pragma once

#include "counting.hpp"
#include "saddle_point.hpp"

namespace kac {
namespace detail {

template <Precision R>
struct PoissonCounts {
  using Real = R;
  static constexpr Count<Real> most = std::numeric_limits<Count<Real>>::max();

  Real mean;

  template <Engine G>
  KAC_INLINE Count<Real> by_inversion(G& generator) const {
    return count_by_inversion(generator, kac::exp(-mean), [m = mean](Real /*k*/) { return m; });
  }
  [[nodiscard]] KAC_INLINE CountProposer<Real> proposer() const { return {{mean, 0}, 0}; }
  [[nodiscard]] KAC_INLINE Real fall(Count<Real> k, Real difference) const {
    return poisson_fall(k, difference, mean);
  }
  [[nodiscard]] KAC_INLINE Count<Real> outcome(Count<Real> k) const { return k; }
};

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
      deviance<0>(count.high, difference_of(count, {mean, 0}), unbounded_count(count.high) / unbounded(mean));
  return vanishing_if(k < 0, peak - fall);
}

}  // namespace detail

template <Precision Real>
struct Poisson {
  Real mean;

  // Up to here every draw fits a count.
  static constexpr Real largest_mean = detail::by_precision<Real>(2e9F, 9e18);

  [[nodiscard]] KAC_INLINE bool valid() const { return detail::at_most(mean, largest_mean - mean) >= 0; }

  template <Engine G>
  Count<Real> draw(G& generator) const {
    return valid() ? detail::draw_count(generator, detail::PoissonCounts<Real>{mean}) : no_count;
  }

  [[nodiscard]] KAC_INLINE Real log_density(Count<Real> k) const {
    return detail::or_nan(valid(), detail::poisson_log_density(k, mean, detail::poisson_peak<Real>(k)));
  }
};

}  // namespace kac
