// The beta distribution.
#pragma once

#include "gamma.hpp"

namespace kac {
namespace detail {

template <Precision Real>
KAC_INLINE Real beta_draw(GammaParts<Real> first, GammaParts<Real> second, Real alpha, Real beta) {
  Real x = first.factor;
  Real y = second.factor;
  if (const Real least = at_most(alpha, beta); least < 1) {
    // Both draws may underflow, and even their logarithms overflow, so only their ratio is formed.
    const Real log_ratio =
        (second.exponential * (least / beta) - first.exponential * (least / alpha)) / least;
    (log_ratio < 0 ? x : y) *= kac::exp(-kac::abs(log_ratio));
  }
  // Near 1 it is found by way of the other share, which keeps the last digit.
  if (y < x / 64) return at_most(1 - y / (x + y), 1 - std::numeric_limits<Real>::epsilon() / 2);
  return at_least(x / (x + y), std::numeric_limits<Real>::denorm_min());
}

template <Precision Real>
KAC_INLINE Real beta_constant(Real alpha, Real beta) {
  return (log_peak(alpha) + log_peak(beta)) + (kac::log(alpha + beta) - log_peak(alpha + beta));
}

template <Precision Real>
KAC_INLINE Real beta_log_density(Real x, Real alpha, Real beta, Real constant) {
  const Real inside =
      constant - split_deviance<1, unbounded<Real>>({alpha, 0}, {beta, 0}, positive_sum(alpha, beta), x);
  return vanishing_if(x < 0, vanishing_if(x > 1, inside));
}

}  // namespace detail

// The mean is alpha / (alpha + beta).
template <Precision Real>
struct Beta {
  Real alpha;
  Real beta;

  [[nodiscard]] KAC_INLINE bool valid() const {
    return detail::at_most(alpha, beta) > detail::zero_if_finite(alpha + beta);
  }

  // X / (X + Y) for two gamma draws. Never 0 or 1, where the density may be infinite: a draw that would round
  // to an end is the nearest real inside.
  template <Engine G>
  KAC_INLINE_FOR_SPEED Real draw(G& generator) const {
    using namespace detail;
    if (!valid()) return not_a_number<Real>;
    const GammaParts<Real> first = gamma_parts(generator, alpha);
    return beta_draw(first, gamma_parts(generator, beta), alpha, beta);
  }

  [[nodiscard]] KAC_INLINE Real log_density(Real x) const {
    using namespace detail;
    return or_nan(valid(), beta_log_density(x, alpha, beta, beta_constant(alpha, beta)));
  }
};

}  // namespace kac
