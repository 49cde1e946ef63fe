// Reals with more digits, and with more range, for the few steps of a log-density that need them.
#pragma once

#include "../math/extended.hpp"
#include "law.hpp"

namespace kac::detail {

// a + b with no error, if neither is negative beyond the last place of the other.
template <Precision Real>
KAC_INLINE constexpr Extended<Real> positive_sum(Real a, Real b) {
  return ordered_sum(at_least(a, b), at_most(b, a));
}

// a - b, accurate however much cancels.
template <Precision Real>
KAC_INLINE constexpr Real difference_of(Extended<Real> a, Extended<Real> b) {
  return (a.high - b.high) + (a.low - b.low);
}

// A count that is not negative, with none of its digits lost.
template <Precision Real>
KAC_INLINE constexpr Extended<Real> extended_count(Count<Real> count) {
  constexpr int half = 4 * sizeof(Real);
  const auto bits = static_cast<Bits<Real>>(count);
  const Real high = small_integer<Real>(bits >> half) * power_of_two<Real>(half);
  const Real low = small_integer<Real>(bits << half >> half);
  return ordered_sum(high, low);
}

// fraction * 2^exponent. Products and quotients of a few of these neither overflow nor underflow.
template <Precision Real>
struct Unbounded {
  Real fraction;
  Real exponent;
};

// Of an x that is not negative. Zero and infinity get infinite exponents.
template <Precision Real>
KAC_INLINE constexpr Unbounded<Real> unbounded(Real x) {
  constexpr int lift = fraction_bits<Real>;
  const bool subnormal = x < std::numeric_limits<Real>::min();
  const LogParts<Real> parts = log_parts(x * (subnormal ? power_of_two<Real>(lift) : 1));
  const Real exponent = parts.exponent - (subnormal ? Real(lift) : 0);
  return {1 + parts.excess, vanishing_if(x == 0, x < infinity<Real> ? exponent : x)};
}

// A count is near enough to 1 as it is. A ratio that has a zero one is nonsense.
template <Precision Real>
KAC_INLINE constexpr Unbounded<Real> unbounded_count(Real count) {
  return {count, 0};
}

template <Precision Real>
KAC_INLINE constexpr Unbounded<Real> operator*(Unbounded<Real> a, Unbounded<Real> b) {
  return {a.fraction * b.fraction, a.exponent + b.exponent};
}

template <Precision Real>
KAC_INLINE constexpr Unbounded<Real> operator/(Unbounded<Real> a, Unbounded<Real> b) {
  return {a.fraction / b.fraction, a.exponent - b.exponent};
}

template <Precision Real>
KAC_INLINE constexpr Real log_of(Unbounded<Real> x) {
  LogParts<Real> parts = log_parts(x.fraction);
  parts.exponent += x.exponent;
  return log_from(parts);
}

}  // namespace kac::detail
