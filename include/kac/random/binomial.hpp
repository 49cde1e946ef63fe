// The binomial distribution.
#pragma once

#include "counting.hpp"
#include "saddle_point.hpp"

namespace kac {
namespace detail {

// The probability of k successes, where `mean` are expected: that of two Poisson counts, given their sum.
template <Precision Real>
KAC_INLINE CountMass<Real> binomial_mass(Count<Real> k, Real difference, Count<Real> trials, Real mean) {
  const auto n = static_cast<Real>(trials);
  const CountMass<Real> successes = poisson_mass(k, difference, mean);
  const CountMass<Real> failures = poisson_mass(trials - k, -difference, n - mean);
  return {successes.radicand * (failures.radicand / n),
          successes.fall + (failures.fall - stirling_error_by_series(n))};
}

// k, or 0 if it cannot be. By the signs, since g++ would branch on a comparison.
template <Precision Real>
KAC_INLINE constexpr Count<Real> possible_successes(Count<Real> k, Count<Real> trials) {
  const auto hits = static_cast<Bits<Real>>(k);
  const auto total = static_cast<Bits<Real>>(trials);
  return static_cast<Count<Real>>(hits & ~mask_negative<Real>(hits | total | (total - hits)));
}

// The log-probability of k successes if they were the mean.
template <Precision Real>
KAC_INLINE Real binomial_peak(Count<Real> k, Count<Real> trials) {
  const Count<Real> hits = possible_successes<Real>(k, trials);
  const Factorial<Real> total = factorial<Real>(trials);
  const Factorial<Real> successes = factorial<Real>(hits);
  const Factorial<Real> failures = factorial<Real>(trials - hits);
  return log_normal_number(total.radicand / (successes.radicand * failures.radicand)) / 2 +
         (total.log_factor - (successes.log_factor + failures.log_factor));
}

template <Precision Real>
KAC_INLINE Real binomial_log_density(Count<Real> k, Count<Real> trials, Real probability, Real peak) {
  const Count<Real> hits = possible_successes<Real>(k, trials);
  const Real fall = split_deviance<0>(extended_count<Real>(hits), extended_count<Real>(trials - hits),
                                      extended_count<Real>(trials), probability);
  return vanishing_if(hits != k, peak - fall);
}

}  // namespace detail

// The number of successes in independent trials, of which there may be none.
template <Precision Real>
struct Binomial {
  Count<Real> trials;
  Real probability;

  [[nodiscard]] KAC_INLINE bool valid() const {
    return detail::all(trials >= 0, detail::is_probability(probability));
  }

  // Counts whichever of success and failure is the rarer.
  template <Engine G>
  Count<Real> draw(G& generator) const {
    using namespace detail;
    if (!valid()) return no_count;
    const Real p = at_most(probability, 1 - probability);
    const auto n = static_cast<Real>(trials);
    Count<Real> rarer = 0;
    if (const Real mean = n * p; mean >= least_rejection_mean) {
      const Extended<Real> exact_mean = {mean, extended_product(extended_count<Real>(trials), p).low};
      rarer = count_by_rejection(generator, exact_mean, p, trials,
                                 [mean, most = trials](Count<Real> k, Real difference) {
                                   return binomial_mass(k, difference, most, mean);
                                 });
    } else {
      rarer = count_by_inversion(generator, kac::exp(n * log1p_finite(-p)),
                                 [n, odds = p / (1 - p)](Real k) { return (n - k) * odds; });
    }
    return p == probability || rarer == no_count ? rarer : trials - rarer;
  }

  [[nodiscard]] KAC_INLINE Real log_density(Count<Real> k) const {
    using namespace detail;
    return or_nan(valid(), binomial_log_density(k, trials, probability, binomial_peak<Real>(k, trials)));
  }
};

}  // namespace kac
