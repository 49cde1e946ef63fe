// x to the power y, with every special case of C99.
#pragma once

#include "blend.hpp"
#include "expm1.hpp"
#include "log.hpp"

namespace kac {
namespace detail {

// (2 atanh(s) - 2 s - 2 s^3 / 3) / s^5 as a polynomial in s^2, for |s| <= 3 - 2 sqrt(2).
template <Precision Real>
inline constexpr auto log_tail_coefficients = by_precision<Real>(
    std::array{0.40000153F, 0.28547078F, 0.23419935F},
    std::array{0.4000000000000227, 0.28571428570091134, 0.22222222521495208, 0.18181784224188802,
               0.15386764145129558, 0.13256654084240974, 0.13197891163772757});

template <Precision Real>
inline constexpr Extended<Real> two_thirds = {Real(2) / 3,
                                              by_precision<Real>(-0x1.555556p-26F, 0x1.5555555555555p-55)};

// A logarithm with about 11 more bits than a real has: pow multiplies its error by up to exp_reach.
template <Precision Real>
KAC_INLINE constexpr Extended<Real> extended_log(LogParts<Real> parts) {
  // log(1 + f) = 2 atanh(s) + log(1 + residual / (1 + s)), where the residual comes from rounding s.
  const auto [f, exponent] = parts;
  const Real s = f / (2 + f);
  const Extended<Real> product = extended_product(s, f);
  const Real residual = ((f - 2 * s) - product.high) - product.low;

  const Extended<Real> square = extended_product(s, s);
  const Extended<Real> cubic = extended_product(extended_product(square, s), two_thirds<Real>);
  const Real tail = (square.high * square.high * s) * polynomial(square.high, log_tail_coefficients<Real>);

  const Extended<Real> linear = ordered_sum(exponent * ln2_high<Real>, 2 * s);
  const Extended<Real> leading = ordered_sum(linear.high, cubic.high);
  const Real corrections = (linear.low + leading.low) + (cubic.low + residual / (1 + s));
  return ordered_sum(leading.high, tail + (corrections + exponent * ln2_low<Real>));
}

template <Precision Real>
KAC_INLINE constexpr Real exp_of(Extended<Real> x) {
  const ExtendedExp<Real> parts = extended_exp(x);
  return scale_by(add_excess(Real(1), parts), parts.exponent);
}

// Any larger power already overflows or underflows, unless x is 1.
template <Precision Real>
inline constexpr Real largest_power = power_of_two<Real>(64);

// x^y for an x whose sign bit is clear, unless y is zero or either is NaN.
template <Precision Real>
KAC_INLINE constexpr Real pow_nonnegative(Real x, Real y) {
  constexpr int lift = fraction_bits<Real>;
  const Bits<Real> subnormal = mask_below(x, std::numeric_limits<Real>::min());
  LogParts<Real> parts = log_parts(x * blend<Real>(subnormal, power_of_two<Real>(lift), 1));
  parts.exponent -= blend<Real>(subnormal, lift, 0);
  const Real power = blend(mask_below(abs(y), largest_power<Real>), y, copysign(largest_power<Real>, y));
  const Extended<Real> product = extended_product(extended_log(parts), power);

  // Where x is zero or infinite, or the product is out of reach, only its sign matters.
  const Bits<Real> ordinary =
      mask_below<Real>(0, x) & mask_below(x, infinity<Real>) & mask_below(abs(product.high), exp_reach<Real>);
  const Real edge = times_sign(copysign(exp_reach<Real>, x - 1), y);
  return exp_of<Real>({blend(ordinary, product.high, edge), blend<Real>(ordinary, product.low, 0)});
}

}  // namespace detail

template <Precision Real>
KAC_INLINE constexpr Real pow(Real x, Real y) {
  using namespace detail;
  // 0 for an even power, 1 for an odd one, between them for a fraction, and NaN for an infinite one.
  const Real from_even = abs(abs(y) - 2 * nearest_integer(abs(y) / 2));
  const Bits<Real> odd = mask_equal<Real>(from_even, 1);
  const Bits<Real> fraction = mask_below<Real>(0, from_even) & mask_below<Real>(from_even, 1);
  const Bits<Real> negative_finite =
      mask_negative<Real>(to_bits(x)) & mask_below<Real>(0, abs(x)) & mask_below(abs(x), infinity<Real>);

  const Bits<Real> undefined = (fraction & negative_finite) | mask_nan(x) | mask_nan(y);
  const Bits<Real> one = mask_equal<Real>(x, 1) | mask_equal<Real>(abs(y), 0);
  const Real size = pow_nonnegative(abs(x), y);
  return blend<Real>(one, 1, blend(undefined, not_a_number<Real>, times_sign(size, blend<Real>(odd, x, 0))));
}

}  // namespace kac
