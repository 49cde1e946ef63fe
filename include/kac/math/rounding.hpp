// Signs, extremes and whole numbers, without a branch or a call to libm. All are exact.
#pragma once

#include "blend.hpp"

namespace kac {

template <Precision Real>
KAC_INLINE constexpr Real copysign(Real magnitude, Real sign) {
  if constexpr (detail::is_float<Real>) {
    return __builtin_copysignf(magnitude, sign);
  } else {
    return __builtin_copysign(magnitude, sign);
  }
}

namespace detail {

// -x if `sign` has its sign bit set, else x.
template <Precision Real>
KAC_INLINE constexpr Real times_sign(Real x, Real sign) {
  return from_bits<Real>(to_bits(x) ^ (to_bits(sign) & sign_mask<Real>));
}

// The nearest integer to an x whose sign bit is clear, with ties to even.
template <Precision Real>
KAC_INLINE constexpr Real nearest_integer(Real x) {
  constexpr Real all_whole = power_of_two<Real>(fraction_bits<Real>);
  const Real shift = blend<Real>(mask_below(x, all_whole), all_whole, 0);
  return (x + shift) - shift;
}

}  // namespace detail

// As fmin: a NaN gives way to a number. -0 is less than +0.
template <Precision Real>
KAC_INLINE constexpr Real min(Real a, Real b) {
  using namespace detail;
  const Real first = blend(mask_nan(a), b, a);
  const Real second = blend(mask_nan(b), first, b);
  // The two orders disagree only on zeros of opposite signs.
  return from_bits<Real>(to_bits(at_most(first, second)) | to_bits(at_most(second, first)));
}

// As fmax: a NaN gives way to a number. +0 is greater than -0.
template <Precision Real>
KAC_INLINE constexpr Real max(Real a, Real b) {
  return -kac::min(-a, -b);
}

template <Precision Real>
KAC_INLINE constexpr Real floor(Real x) {
  const Real nearest = copysign(detail::nearest_integer(abs(x)), x);
  return nearest - (nearest > x ? Real(1) : Real(0));
}

// The nearest integer, with ties away from zero.
template <Precision Real>
KAC_INLINE constexpr Real round(Real x) {
  const Real nearest = detail::nearest_integer(abs(x));
  return copysign(nearest + (abs(x) - nearest == Real(0.5) ? Real(1) : Real(0)), x);
}

}  // namespace kac
