// The beta distribution.
#pragma once

#include "gamma.hpp"

namespace kac {
namespace detail {

template <Precision Real>
KAC_INLINE Real beta_constant(Real alpha, Real beta) {
  return (log_peak(alpha) + log_peak(beta)) + (kac::log(alpha + beta) - log_peak(alpha + beta));
}

template <Precision Real>
KAC_INLINE Real beta_log_density(Real x, Real alpha, Real beta, Real constant) {
  const Real inside = constant - split_deviance<1>({alpha, 0}, {beta, 0}, positive_sum(alpha, beta), x);
  return vanishing_if(x < 0, vanishing_if(x > 1, inside));
}

}  // namespace detail

// The mean is alpha / (alpha + beta).
template <Precision Real>
struct Beta {
  Real alpha;
  Real beta;

  [[nodiscard]] KAC_INLINE bool valid() const {
    return detail::all(alpha > 0, beta > 0, is_finite(alpha + beta));
  }

  // X / (X + Y) for two gamma draws. Never 0 or 1, where the density may be infinite: a draw that would round
  // to an end is the nearest real inside.
  template <Engine G>
  KAC_INLINE_FOR_SPEED Real draw(G& generator) const {
    using namespace detail;
    if (!valid()) return not_a_number<Real>;
    auto [x, x_exponential] = gamma_parts(generator, alpha);
    auto [y, y_exponential] = gamma_parts(generator, beta);
    if (const Real least = at_most(alpha, beta); least < 1) {
      // Both draws may underflow, and even their logarithms overflow, so only their ratio is formed.
      const Real log_ratio = (y_exponential * (least / beta) - x_exponential * (least / alpha)) / least;
      (log_ratio < 0 ? x : y) *= kac::exp(-kac::abs(log_ratio));
    }
    const Real smaller_share = (x < y ? x : y) / (x + y);
    return at_most(
        at_least(choose(x < y, smaller_share, 1 - smaller_share), std::numeric_limits<Real>::denorm_min()),
        1 - std::numeric_limits<Real>::epsilon() / 2);
  }

  [[nodiscard]] KAC_INLINE Real log_density(Real x) const {
    using namespace detail;
    return or_nan(valid(), beta_log_density(x, alpha, beta, beta_constant(alpha, beta)));
  }
};

}  // namespace kac
