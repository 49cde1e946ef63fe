// What the distributions share. Each is an aggregate of its parameters, cheap to make for one draw, with
//   valid()          whether the parameters are in their domain,
//   draw(generator)  a value, or NaN (`no_count` for a count) if they are not, and
//   log_density(x)   normalised, -infinity outside the support, and NaN if they are not or if x is NaN.
// A log-density is put together from functions in `detail`, which take valid parameters. The costly terms
// that depend on few arguments stand apart, so that an array call whose elements share those finds them once.
#pragma once

#include "../math.hpp"
#include "standard.hpp"

namespace kac {

// A number of events. It is as wide as the real, so that the two share the lanes of a vector, and so that
// float needs no 64-bit conversion.
template <Precision Real>
using Count = std::conditional_t<detail::is_float<Real>, std::int32_t, std::int64_t>;

// What is drawn in place of a count when the parameters are not valid.
inline constexpr int no_count = -1;

namespace detail {

// The cap on each rejection loop. An attempt succeeds at least one time in three, so only a broken engine
// meets it, and the draw is then NaN or `no_count`.
inline constexpr int most_attempts = 1000;

// Unlike &&, this has no branch to stop a loop from vectorising.
template <class... Conditions>
KAC_INLINE constexpr bool all(Conditions... conditions) {
#if defined(__SSE2__) || defined(__ARM_NEON)
  // g++ cannot join a condition that is the same for every particle to one that is not, but it can add reals.
  return ((conditions ? 0.0F : 1.0F) + ...) == 0;
#else
  return (static_cast<unsigned>(conditions) & ...) != 0;
#endif
}

// Unlike ?:, this has no branch, for a coin toss to defeat or a vectoriser to stop at.
template <Precision Real>
KAC_INLINE constexpr Real choose(bool condition, Real if_true, Real if_false) {
  // SSE2 can select between doubles, but cannot widen a condition to 64 bits.
  return blend(mask_negative<Real>(to_bits(condition ? Real(-1) : Real(1))), if_true, if_false);
}

// Zero if all are finite, and otherwise NaN. So one comparison with it checks several parameters.
template <Precision... Reals>
KAC_INLINE constexpr auto zero_if_finite(Reals... values) {
  return ((values - values) + ...);
}

template <Precision Real>
KAC_INLINE constexpr bool is_positive(Real x) {
  return x > zero_if_finite(x);
}

template <Precision Real>
KAC_INLINE constexpr bool is_probability(Real x) {
  return at_most(x, 1 - x) >= 0;
}

template <Precision Real>
KAC_INLINE constexpr Real or_nan(bool valid, Real value) {
  return valid ? value : not_a_number<Real>;
}

// The logarithm of a density that is zero where `outside` holds.
template <Precision Real>
KAC_INLINE constexpr Real vanishing_if(bool outside, Real log_density) {
  return outside ? -infinity<Real> : log_density;
}

}  // namespace detail
}  // namespace kac
