// The gamma distribution, from whose draws the beta and Student's t are also made.
#pragma once

#include "lazy.hpp"
#include "saddle_point.hpp"

namespace kac {
namespace detail {

// Marsaglia and Tsang (2000), for a shape of 1 or more: d (1 + w)^3 for a normal w, with rejection. Their
// test is written as a deviance, so that it holds for huge shapes.
template <Precision Real, Engine G>
KAC_INLINE_FOR_SPEED Real marsaglia_tsang(G& generator, Real shape) {
  const Real d = shape - Real(1) / 3;
  const Real spread = 1 / (3 * kac::sqrt(d));
  for (int attempt = 0; attempt < most_attempts; ++attempt) {
    const Real z = normal<Real>(generator);
    const Real w = spread * z;
    if (w <= -1) continue;
    const Real cube = (1 + w) * (1 + w) * (1 + w);
    const Real excess = w * (3 + w * (3 + w));
    const Real u = fine_uniform<Real>(generator);
    if (u < 1 - Real(0.0331) * (z * z) * (z * z) ||
        log_normal_number(u) < z * z / 2 - d * drawn_deviance<Real>(1, -excess, cube)) {
      // The sum rounds less, unless it cancels.
      return cube > Real(0.125) ? d + d * excess : d * cube;
    }
  }
  return not_a_number<Real>;
}

// A draw of unit scale, as factor * e^(-exponential / shape). The parts stay apart because for a tiny shape
// their product underflows. For a shape of 1 or more the exponential is zero.
template <Precision Real>
struct GammaParts {
  Real factor;
  Real exponential;
};

template <Precision Real, Engine G>
KAC_INLINE GammaParts<Real> gamma_parts(G& generator, Real shape) {
  // The logarithm comes first, so that it is worked out while the rejection's branches are.
  const Real exponential = shape < 1 ? standard_exponential<Real>(generator) : 0;
  return {marsaglia_tsang(generator, shape < 1 ? shape + 1 : shape), exponential};
}

template <Precision Real>
KAC_INLINE Real gamma_log_density(Real x, Real shape, Real scale, Real peak, Real log_scale) {
  const Real y = x / scale;
  const Real rounding = difference_of({x, 0}, extended_product(y, scale)) / scale;
  const Real difference = (shape - y) - (is_finite(rounding) ? rounding : 0);
  const Real inside =
      (peak - log_scale) - deviance<1>(shape, difference, unbounded(shape) * unbounded(scale) / unbounded(x));
  return vanishing_if(y == infinity<Real>, vanishing_if(x < 0, inside));
}

}  // namespace detail

// The mean is shape * scale.
template <Precision Real>
struct Gamma {
  Real shape;
  Real scale = 1;

  [[nodiscard]] KAC_INLINE bool valid() const {
    return detail::all(detail::is_positive(shape), detail::is_positive(scale));
  }

  // Never zero, where the density may be infinite: a draw that underflows is the least positive real.
  template <Engine G>
  KAC_INLINE_FOR_SPEED Real draw(G& generator) const {
    using namespace detail;
    if (!valid()) return not_a_number<Real>;
    const auto [factor, exponential] = gamma_parts(generator, shape);
    const Real root = shape < 1 ? kac::exp(-exponential / (2 * shape)) : 1;
    return at_least((factor * root) * (scale * root), std::numeric_limits<Real>::denorm_min());
  }

  [[nodiscard]] KAC_INLINE Real log_density(Real x) const {
    using namespace detail;
    return or_nan(valid(), gamma_log_density(x, shape, scale, log_peak(shape), kac::log(scale)));
  }
};

}  // namespace kac
