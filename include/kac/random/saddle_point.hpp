// The terms of Loader's (2000) saddle-point form of a log-density. The textbook form subtracts terms as large
// as k log k, and in float leaves no digit for k near a million. In this form no large terms cancel.
#pragma once

#include "wide.hpp"

namespace kac::detail {

// Stirling's error is log x! - log(sqrt(2 pi x) (x / e)^x). From here on its series is exact to rounding.
inline constexpr int stirling_series_start = 8;
static_assert(std::has_single_bit(unsigned{stirling_series_start}), "a mask keeps an index in the table");

// The error at the integers before the series starts. At zero, 1 stands in for the x under the root.
template <Precision Real>
inline constexpr std::array<Real, stirling_series_start> small_stirling_errors = {
    -log_2pi<Real> / 2,         Real(0.081061466795327258), Real(0.041340695955409294),
    Real(0.027677925684998339), Real(0.020790672103765093), Real(0.016644691189821192),
    Real(0.013876128823070747), Real(0.011896709945891770)};

template <Precision Real>
KAC_INLINE constexpr Real stirling_error_by_series(Real x) {
  const Real inverse = 1 / x;
  return inverse * polynomial(inverse * inverse, stirling_coefficients<Real>);
}

// k! = sqrt(radicand) (k / e)^k e^log_factor, for a count k. A negative one gives nonsense, safely.
template <Precision Real>
struct Factorial {
  Extended<Real> count;
  Real radicand;
  Real log_factor;
};

template <Precision Real>
KAC_INLINE constexpr Factorial<Real> factorial(Count<Real> k) {
  const Extended<Real> count = extended_count<Real>(k);
  const Real radicand = at_least(count.high, Real(1));
  const bool in_table = count.high < stirling_series_start;
  const Real tabled = small_stirling_errors<Real>[static_cast<std::size_t>(k & (stirling_series_start - 1))];
  return {count, radicand, log_2pi<Real> / 2 + choose(in_table, tabled, stirling_error_by_series(radicand))};
}

// log(x^x e^-x / x!) for a real x that is not negative.
template <Precision Real>
KAC_INLINE constexpr Real log_peak(Real x) {
  const Real log_x = kac::log(x);
  const Real direct =
      choose(x > 0, choose(x < 1, x, x - 1) * log_x - (x + lgamma_parts(x).from_one), Real(0));
  const Real by_series = -(log_2pi<Real> + log_x) / 2 - stirling_error_by_series(x);
  return choose(x < stirling_series_start, direct, by_series);
}

// Loader's deviance of x from m is x log(x / m) - (x - m). For m near x it is a series in
// v = (x - m) / (x + m), by way of log(x / m) = 2 atanh(v).
template <Precision Real>
inline constexpr Real deviance_series_reach = Real(0.1715);

template <Precision Real>
KAC_INLINE constexpr Real deviance_series(Real x, Real difference, Real v) {
  return v * (difference + x * (v * v * polynomial(v * v, log_coefficients<Real>)));
}

// The deviance plus `more` times log(x / m). It is for a draw, which is free to branch, and whose x is within
// range of m, and at least 1 or else 0, for which 1 stands under the logarithm.
template <Precision Real>
KAC_INLINE_FOR_SPEED constexpr Real drawn_deviance(Real x, Real more, Real difference, Real m) {
  const Real v = difference / (x + m);
  if (kac::abs(v) < deviance_series_reach<Real>) return deviance_series(x + more, difference + 2 * more, v);
  return (x + more) * log_normal_number(at_least(x, Real(1)) / m) - difference;
}

// How far log(m^(x - Less) e^-m) is below its value at m = x, given x - m and x / m, each accurate. It is the
// deviance when Less is zero.
template <int Less, Precision Real>
KAC_INLINE constexpr Real deviance(Real x, Real difference, Unbounded<Real> ratio) {
  const Real log_ratio = log_of(ratio);
  const Real direct = (x == Less ? 0 : (x - Less) * log_ratio) - difference;
  const Real v = (difference / 2) / (x - difference / 2);
  Real series = deviance_series(x, difference, v);
  if constexpr (Less != 0) series -= Less * log_ratio;
  return kac::abs(v) < deviance_series_reach<Real> ? series : direct;
}

// The deviances of `first` and `second` from the shares p and 1 - p of their `total`. The smaller share is
// exact, so the difference is taken there. `Widen` makes the three unbounded.
template <int Less, auto Widen, Precision Real>
KAC_INLINE constexpr Real split_deviance(Extended<Real> first, Extended<Real> second, Extended<Real> total,
                                         Real p) {
  const Real q = 1 - p;
  const bool first_rarer = p < q;
  const Extended<Real> rarer{choose(first_rarer, first.high, second.high),
                             choose(first_rarer, first.low, second.low)};
  const Real rarer_excess = difference_of(rarer, extended_product(total, at_most(p, q)));
  const Real excess = choose(first_rarer, rarer_excess, -rarer_excess);
  const Unbounded<Real> whole = Widen(total.high);
  return deviance<Less>(first.high, excess, Widen(first.high) / (whole * unbounded(p))) +
         deviance<Less>(second.high, -excess, Widen(second.high) / (whole * unbounded(q)));
}

}  // namespace kac::detail
