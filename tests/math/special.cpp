// Results that are exact: zeros, infinities, NaN, whole numbers and extremes.
#include <doctest/doctest.h>

#include "functions.hpp"
#include "kac/math.hpp"

using oracle::same;

TEST_CASE_TEMPLATE("special values have the bits that libm gives", Real, float, double) {
  for (const Function<Real>& function : functions<Real>()) {
    for (const Real x : special_values<Real>()) {
      for (const Real y : special_values<Real>()) {
        const oracle::Exact exact = function.forms.exact(x, y);
        const Real expected = Real(exact);
        const bool on_axis =
            function.forms.name == "atan2" && (x == 0 || y == 0 || std::isinf(x) || std::isinf(y));
        if (std::isfinite(expected) && expected != 0 && std::abs(exact) != 1 && !on_axis) continue;
        INFO(function.forms.name, " at ", x, ", ", y);
        CHECK(same(function.forms.inlined(x, y), expected));
      }
    }
  }
}

TEST_CASE_TEMPLATE("floor, round, min, max and copysign have the bits that libm gives", Real, float, double) {
  std::vector<Real> values = special_values<Real>();
  Arguments<Real> draw;
  for (int i = 0; i < 300; ++i)
    values.push_back(draw.one_of({draw.any(), draw.sized(-3, 55), draw.whole(-99, 99) / 2}));
  for (const Real x : values) {
    CAPTURE(x);
    CHECK(same(kac::floor(x), std::floor(x)));
    CHECK(same(kac::round(x), std::round(x)));
    CHECK(
        std::ranges::all_of(values, [x](Real y) { return same(kac::copysign(x, y), std::copysign(x, y)); }));
    // C99 leaves the order of the zeros open.
    CHECK(std::ranges::all_of(values, [x](Real y) {
      if (x == 0 && y == 0) return true;
      const Real other = std::isnan(y) ? kac::not_a_number<Real> : y;
      const Real self = std::isnan(x) ? kac::not_a_number<Real> : x;
      return same(kac::min(x, y), std::fmin(self, other)) && same(kac::max(x, y), std::fmax(self, other));
    }));
  }
}

TEST_CASE_TEMPLATE("-0 is less than +0", Real, float, double) {
  constexpr Real zero = 0;
  CHECK(same(kac::min(zero, -zero), -zero));
  CHECK(same(kac::min(-zero, zero), -zero));
  CHECK(same(kac::max(zero, -zero), zero));
  CHECK(same(kac::max(-zero, zero), zero));
  CHECK(same(kac::min(zero, zero), zero));
  CHECK(same(kac::max(-zero, -zero), -zero));
}

TEST_CASE_TEMPLATE("powers that a real can hold are exact", Real, float, double) {
  using Limits = std::numeric_limits<Real>;
  for (int base = -100; base <= 100; ++base) {
    Real power = 1;
    for (int n = 0; n < 60 && std::abs(power) < 1 / Limits::epsilon(); ++n, power *= Real(base)) {
      CHECK(kac::pow(Real(base), Real(n)) == power);
    }
    CHECK(kac::pow(Real(base * base), Real(0.5)) == Real(std::abs(base)));
  }
  for (int n = Limits::min_exponent - Limits::digits; n < Limits::max_exponent; ++n) {
    CHECK(kac::pow(Real(2), Real(n)) == std::ldexp(Real(1), n));
  }
}

TEST_CASE_TEMPLATE("the normal law has its median at zero", Real, float, double) {
  CHECK(kac::normal_cdf(Real(0)) == Real(0.5));
  CHECK(same(kac::normal_quantile(Real(0.5)), Real(0)));
}

TEST_CASE_TEMPLATE("log_add_exp keeps a small term beside log 1", Real, float, double) {
  CHECK(oracle::ulps(kac::log_add_exp(Real(0), Real(-60)), std::exp(-60.0L)) <= 2);
}

TEST_CASE_TEMPLATE("a wrapped angle lies in [-pi, pi], and wraps to itself", Real, float, double) {
  constexpr Real pi = kac::pi<Real>;
  CHECK(kac::wrap_angle(pi) == pi);
  CHECK(kac::wrap_angle(-pi) == -pi);
  for (const Real x : {std::nextafter(pi, Real(4)), 2 * pi, kac::detail::one_turn_limit<Real>, 3 * pi}) {
    CHECK(oracle::ulps(kac::wrap_angle(x), oracle::wrap_angle(x)) <= 1);
    CHECK(kac::wrap_angle(-x) == -kac::wrap_angle(x));
  }
  Arguments<Real> draw;
  for (int i = 0; i < 10'000; ++i) {
    const Real wrapped = kac::wrap_angle(draw.near(draw.whole(-5000, 5000) * oracle::pi));
    CHECK(std::abs(wrapped) <= pi);
    CHECK(same(kac::wrap_angle(wrapped), wrapped));
  }
}

TEST_CASE_TEMPLATE("the moderate forms have the same bits up to their limit, then NaN", Real, float, double) {
  Arguments<Real> draw;
  for (int i = 0; i < 10'000; ++i) {
    const Real x = draw.one_of({draw.any(), draw.sized(-3, 28), draw.near(kac::moderate::limit<Real>)});
    const Real inside = std::abs(x) <= kac::moderate::limit<Real> ? x : kac::not_a_number<Real>;
    CAPTURE(x);
    CHECK(same(kac::moderate::sin(x), kac::sin(inside)));
    CHECK(same(kac::moderate::cos(x), kac::cos(inside)));
    CHECK(same(kac::moderate::wrap_angle(x), kac::wrap_angle(inside)));
  }
}

TEST_CASE_TEMPLATE("the square root by digits is the hardware's", Real, float, double) {
  const auto agrees = [](Real x) { return same(kac::detail::sqrt_by_digits(x), std::sqrt(x)); };
  for (const Real x : special_values<Real>()) CHECK(agrees(x));

  // An odd stride visits every exponent, and squares and their neighbours are the hardest to round.
  using Bits = kac::detail::Bits<Real>;
  int wrong = 0;
  for (Bits i = 0; i < 100000; ++i) {
    const Real x = kac::detail::from_bits<Real>(static_cast<Bits>(i * 0x9e3779b97f4a7c15U));
    for (const Real y : {x, x * x, std::nextafter(x * x, Real(0))}) wrong += agrees(y) ? 0 : 1;
  }
  CHECK(wrong == 0);
}
