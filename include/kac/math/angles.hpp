// Sine, cosine and the wrapping of an angle.
#pragma once

#include "blend.hpp"
#include "octant.hpp"
#include "quadrant.hpp"
#include "rounding.hpp"

namespace kac {
namespace detail {

template <Precision Real>
KAC_INLINE constexpr Real sin_reduced(ReducedAngle<Real> angle) {
  const Real value = blend(0 - (angle.quadrant & 1), cos_octant(angle.offset), sin_octant(angle.offset));
  return times_sign(value, from_bits<Real>(angle.quadrant << (8 * sizeof(Real) - 2)));
}

template <Precision Real>
KAC_INLINE constexpr Real cos_reduced(ReducedAngle<Real> angle) {
  return sin_reduced<Real>({angle.offset, angle.quadrant + 1});
}

// `angle` is |x|, reduced.
template <Precision Real>
KAC_INLINE constexpr Real wrap_reduced(Real x, ReducedAngle<Real> angle) {
  const Real quadrant = small_integer<Real>((angle.quadrant + 1) & 3) - 1;
  const Real quarters = quadrant == 2 ? copysign(Real(2), -angle.offset) : quadrant;
  const Real wrapped = quarters * half_pi<Real>.high + (angle.offset + quarters * half_pi<Real>.low);
  return abs(x) <= pi<Real> ? x : times_sign(wrapped, x);
}

template <Precision Real>
KAC_INLINE constexpr ReducedAngle<Real> reduce_or_refuse(Real angle) {
  const ReducedAngle<Real> reduced = reduce_moderate(angle);
  return {angle <= moderate_limit<Real> ? reduced.offset : not_a_number<Real>, reduced.quadrant};
}

}  // namespace detail

template <Precision Real>
KAC_INLINE constexpr Real sin(Real x) {
  return detail::times_sign(detail::sin_reduced(detail::reduce(abs(x))), x);
}

template <Precision Real>
KAC_INLINE constexpr Real cos(Real x) {
  return detail::cos_reduced(detail::reduce(abs(x)));
}

// x less the nearest whole number of true turns. An angle that is already in [-pi, pi] stays as it is.
template <Precision Real>
KAC_INLINE constexpr Real wrap_angle(Real x) {
  return detail::wrap_reduced(x, detail::reduce(abs(x)));
}

// The same bits for |x| <= limit, several times as fast, and NaN beyond.
namespace moderate {

template <Precision Real>
inline constexpr Real limit = detail::moderate_limit<Real>;

template <Precision Real>
KAC_INLINE constexpr Real sin(Real x) {
  return detail::times_sign(detail::sin_reduced(detail::reduce_or_refuse(abs(x))), x);
}

template <Precision Real>
KAC_INLINE constexpr Real cos(Real x) {
  return detail::cos_reduced(detail::reduce_or_refuse(abs(x)));
}

template <Precision Real>
KAC_INLINE constexpr Real wrap_angle(Real x) {
  return detail::wrap_reduced(x, detail::reduce_or_refuse(abs(x)));
}

}  // namespace moderate
}  // namespace kac
