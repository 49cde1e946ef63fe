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

// Just under three half turns. Nearly every angle that a model wraps is a sum of a few wrapped ones.
template <Precision Real>
inline constexpr Real one_turn_limit = Real(9.42);

// For |x| <= one_turn_limit. Adding zero keeps the sign of a zero x.
template <Precision Real>
KAC_INLINE constexpr Real wrap_one_turn(Real x) {
  const Real turns = (x * (1 / (2 * pi<Real>)) + rounder<Real>)-rounder<Real>;
  return (x - turns * (4 * half_pi<Real>.high)) - (turns * (4 * half_pi<Real>.low) + 0);
}

// `angle` is |x|, reduced.
template <Precision Real>
KAC_INLINE constexpr Real wrap_reduced(Real x, ReducedAngle<Real> angle) {
  const Real quadrant = small_integer<Real>((angle.quadrant + 1) & 3) - 1;
  const Real quarters = quadrant == 2 ? copysign(Real(2), -angle.offset) : quadrant;
  return times_sign(quarters * half_pi<Real>.high + (angle.offset + quarters * half_pi<Real>.low), x);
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
  if (abs(x) <= detail::one_turn_limit<Real>) [[likely]]
    return detail::wrap_one_turn(x);
  return detail::wrap_reduced(x, detail::reduce(abs(x)));
}

// The same bits for |x| <= limit, and NaN beyond. A loop over these vectorises.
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
  using namespace detail;
  return blend(mask_below(one_turn_limit<Real>, abs(x)), wrap_reduced(x, reduce_or_refuse(abs(x))),
               wrap_one_turn(x));
}

}  // namespace moderate
}  // namespace kac
