// Student's t distribution.
#pragma once

#include "gamma.hpp"

namespace kac {
namespace detail {

template <Precision Real>
KAC_INLINE Real student_draw(Real z, GammaParts<Real> parts, Real degrees, Real location, Real scale) {
  constexpr Real largest = std::numeric_limits<Real>::max();
  Real spread = 0;
  if (degrees >= 2) {
    spread = z * kac::sqrt(degrees / 2 / parts.factor) * scale;
  } else {
    // In this order nothing overflows or underflows before the result does.
    const Real root = at_most(kac::exp(parts.exponential / (2 * degrees)), largest);
    spread = z * (kac::sqrt(degrees) / kac::sqrt(2 * parts.factor)) * root * scale * root;
  }
  const Real x = location + spread;
  return kac::abs(x) > largest ? copysign(largest, x) : x;
}

// log(1 + x) for an x that is not negative, where `unrestricted` is x again, in case it overflowed.
template <Precision Real>
KAC_INLINE constexpr Real log1p_unbounded(Real x, Unbounded<Real> unrestricted) {
  const Bits<Real> overflowed = mask_equal(x, infinity<Real>);
  return log1p_finite(blend(overflowed, unrestricted.fraction - 1, x)) +
         blend<Real>(overflowed, unrestricted.exponent * (ln2_high<Real> + ln2_low<Real>), 0);
}

// The ratio of gamma functions is taken through their peaks, so that nothing cancels for many degrees.
template <Precision Real>
KAC_INLINE Real student_constant(Real degrees) {
  const Real log_ratio = log1p_unbounded(1 / degrees, unbounded(Real(1)) / unbounded(degrees));
  return (log_peak(degrees / 2) - log_peak((degrees + 1) / 2)) +
         ((degrees - 1) * log_ratio - (1 + log_2pi<Real>)) / 2;
}

template <Precision Real>
KAC_INLINE Real student_log_density(Real x, Real degrees, Real location, Real scale, Real constant,
                                    Real log_scale) {
  const Real distance = kac::abs(x - location);
  const Real z = distance / scale;
  const Unbounded<Real> far_square =
      unbounded(distance) * unbounded(distance) / (unbounded(scale) * unbounded(scale) * unbounded(degrees));
  return (constant - log_scale) - (degrees + 1) / 2 * log1p_unbounded(z * (z / degrees), far_square);
}

}  // namespace detail

// The degrees of freedom are finite and positive, and need not be whole.
template <Precision Real>
struct StudentT {
  Real degrees;
  Real location = 0;
  Real scale = 1;

  [[nodiscard]] KAC_INLINE bool valid() const {
    return detail::at_most(degrees, scale) > detail::zero_if_finite(degrees, location, scale);
  }

  // A normal over the root of a gamma draw. One that overflows is the largest real of its sign.
  template <Engine G>
  KAC_INLINE_FOR_SPEED Real draw(G& generator) const {
    using namespace detail;
    if (!valid()) return not_a_number<Real>;
    const GammaParts<Real> parts = gamma_parts(generator, degrees / 2);
    return student_draw(normal<Real>(generator), parts, degrees, location, scale);
  }

  [[nodiscard]] KAC_INLINE Real log_density(Real x) const {
    using namespace detail;
    return or_nan(valid(), student_log_density(x, degrees, location, scale, student_constant(degrees),
                                               kac::log(scale)));
  }
};

}  // namespace kac
