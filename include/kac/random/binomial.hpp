// The binomial distribution.
#pragma once

#include "counting.hpp"
#include "saddle_point.hpp"

namespace kac {
namespace detail {

// Counts whichever of success and failure is the rarer.
template <Precision R>
struct BinomialCounts {
  using Real = R;

  Count<Real> most;
  Real probability;
  Real rarer = at_most(probability, 1 - probability);
  Real n = static_cast<Real>(most);
  Real mean = n * rarer;

  template <Engine G>
  KAC_INLINE Count<Real> by_inversion(G& generator) const {
    return count_by_inversion(generator, kac::exp(n * log1p_finite(-rarer)),
                              [total = n, odds = rarer / (1 - rarer)](Real k) { return (total - k) * odds; });
  }
  [[nodiscard]] KAC_INLINE CountProposer<Real> proposer() const {
    return {{mean, extended_product(extended_count<Real>(most), rarer).low}, rarer};
  }
  // That of two Poisson counts, given their sum.
  [[nodiscard]] KAC_INLINE Real fall(Count<Real> k, Real difference) const {
    return poisson_fall(k, difference, mean) +
           (poisson_fall(most - k, -difference, n - mean) - stirling_error_by_series(n));
  }
  [[nodiscard]] KAC_INLINE Count<Real> outcome(Count<Real> k) const {
    return rarer == probability ? k : most - k;
  }
};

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
  const Real fall = split_deviance<0, unbounded_count<Real>>(extended_count<Real>(hits),
                                                             extended_count<Real>(trials - hits),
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

  template <Engine G>
  Count<Real> draw(G& generator) const {
    return valid() ? detail::draw_count(generator, detail::BinomialCounts<Real>{trials, probability})
                   : no_count;
  }

  [[nodiscard]] KAC_INLINE Real log_density(Count<Real> k) const {
    using namespace detail;
    return or_nan(valid(), binomial_log_density(k, trials, probability, binomial_peak<Real>(k, trials)));
  }
};

}  // namespace kac
