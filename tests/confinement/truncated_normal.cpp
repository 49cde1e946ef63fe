// The truncated normal against the C library's erfc in long double, which reaches 150 standard deviations.
#include "kac/random/truncated_normal.hpp"

#include "support/objects.hpp"
#include "support/statistics.hpp"

namespace {

long double tail(long double x) { return std::erfc(x / std::sqrt(2.0L)) / 2; }

long double mass(long double a, long double b) { return -a > b ? tail(-b) - tail(-a) : tail(a) - tail(b); }

// By bisection, on the side that has the less probability.
long double quantile(long double a, long double b, long double p) {
  long double low = std::max(a, -150.0L);
  long double high = std::min(b, 150.0L);
  for (int halving = 0; halving < 90; ++halving) {
    const long double x = (low + high) / 2;
    const bool short_of = p < 0.5L ? mass(a, x) < p * mass(a, b) : mass(x, b) > (1 - p) * mass(a, b);
    (short_of ? low : high) = x;
  }
  return low;
}

}  // namespace

TEST_CASE_TEMPLATE("quantiles and masses are accurate at any distance and width", Real, float, double) {
  constexpr Real inf = kac::infinity<Real>;
  constexpr double epsilon = support::epsilon<Real>;
  for (const double from :
       {-30.0, -6.0, -1.0, -0.001, 0.0, 0.5, 3.0, 7.9, 8.0, 9.0, 15.0, 34.9, 35.0, 40.0, 120.0}) {
    for (const Real width :
         {Real(0.002), Real(0.015), Real(0.03), Real(0.3), Real(0.5), Real(2), Real(12), inf}) {
      for (const bool mirrored : {false, true}) {
        const Real end = Real(from) + width;
        const kac::TruncatedNormal<Real> law = {0, 1, mirrored ? -end : Real(from),
                                                mirrored ? -Real(from) : end};
        INFO("from ", law.low, " to ", law.high);
        const long double exact = std::log(mass(law.low, law.high));
        CHECK(support::near(law.log_mass(), exact, 32 * epsilon * (1 - exact)));
        for (const Real p : {Real(0x1p-32), Real(1e-4), Real(0.3), Real(0.5), Real(0.9), Real(1 - 0x1p-24)}) {
          const long double x = quantile(law.low, law.high, p);
          CHECK(support::near(law.quantile(p), x, 8 * epsilon * (1 + std::abs(x))));
        }
        CHECK(law.quantile(0) == law.low);
        CHECK(law.quantile(1) == law.high);
      }
    }
  }
  // A chance of leaving keeps its digits, however small.
  CHECK(support::near(kac::TruncatedNormal<Real>{0, 1, -10, 10}.log_mass() / tail(10), -2, 16 * epsilon));
  CHECK(kac::TruncatedNormal<Real>{}.log_mass() == 0);
  CHECK(kac::TruncatedNormal<Real>{0, 1, Real(1e30), inf}.quantile(Real(0.5)) == Real(1e30));
}

// At a standard deviations the law is exponential, of rate a / sd, to one part in a^2.
TEST_CASE_TEMPLATE("draws and densities keep their digits however far off the mean is", Real, float, double) {
  constexpr double epsilon = support::epsilon<Real>;
  for (const Real a : {Real(1e9), Real(1e19), std::numeric_limits<Real>::max() / 1024}) {
    for (const Real width : {Real(0.01), Real(2), kac::infinity<Real>}) {
      for (const Real side : {1, -1}) {
        INFO(a, " deviations off, and ", width, " means wide");
        const Real end = side * width / a;
        const kac::TruncatedNormal<Real> law = {-side * a, 1, std::min<Real>(0, end), std::max<Real>(0, end)};
        const long double inside = -std::expm1(-1.0L * a * std::abs(end));
        const long double median = -std::log1p(-inside / 2) / a;
        CHECK(support::near(side * law.quantile(Real(0.5)), median, 8 * epsilon / a));
        const long double log_density = std::log(a * (1 - inside / 2) / inside);
        CHECK(support::near(law.log_density(static_cast<Real>(side * median)), log_density,
                            8 * epsilon * log_density));
      }
    }
  }
  // In standard units even the bound overflows.
  const kac::TruncatedNormal<Real> point = {0, std::numeric_limits<Real>::denorm_min(), 1, 2};
  CHECK(point.quantile(Real(0.5)) == 1);
  CHECK(point.log_mass() == -kac::infinity<Real>);
  CHECK(point.log_density(Real(1.5)) == -kac::infinity<Real>);
}

TEST_CASE_TEMPLATE("draws follow the law, and C gives the same bits", Real, float, double) {
  const kac::TruncatedNormal<Real> law = {1, 2, -90, -81};
  kac::Generator generator(1);
  kac::Generator same = generator;
  std::vector<Real> draws(20000);
  const auto call = [&](auto function, auto... first) {
    return [=, &law](auto... last) {
      return function(first..., &law.mean, 0, &law.sd, 0, &law.low, 0, &law.high, 0, last...);
    };
  };
  REQUIRE(call(KAC_FUNCTION(Real, truncated_normal_fill), &generator)(draws.data(), draws.size()) == KAC_OK);
  CHECK(draws[0] == law.draw(same));
  std::vector<double> counts(10);
  for (const Real x : draws)
    ++counts[std::min<std::size_t>(static_cast<std::size_t>(10 * mass(-45.5, (x - 1) / 2) / mass(-45.5, -41)),
                                   9)];
  support::check_counts(counts, std::vector(10, 0.1));

  Real result = 0;
  const Real p = Real(0.25);
  const Real x = -82;
  REQUIRE(call(KAC_FUNCTION(Real, truncated_normal_quantile), &p, 0)(&result, 1) == KAC_OK);
  CHECK(result == law.quantile(p));
  REQUIRE(call(KAC_FUNCTION(Real, truncated_normal_log_mass))(&result, 1) == KAC_OK);
  CHECK(result == law.log_mass());
  REQUIRE(call(KAC_FUNCTION(Real, truncated_normal_log_density), &x, 0)(&result, 1) == KAC_OK);
  const long double exact =
      -41.5L * 41.5L / 2 - std::log(2 * std::sqrt(2 * kac::pi<double>) * mass(-45.5, -41));
  CHECK(support::near(result, exact, 2000 * support::epsilon<Real>));
  CHECK(law.log_density(0) == -kac::infinity<Real>);
}

TEST_CASE_TEMPLATE("an empty interval, or a probability that is none, gives NaN", Real, float, double) {
  CHECK(std::isnan(kac::TruncatedNormal<Real>{0, 1, 1, 1}.quantile(Real(0.5))));
  CHECK(std::isnan(kac::TruncatedNormal<Real>{0, 0, 0, 1}.log_mass()));
  CHECK(std::isnan(kac::TruncatedNormal<Real>{}.quantile(2)));
  kac::Generator generator(1);
  Real value = 0;
  CHECK(KAC_FUNCTION(Real, truncated_normal_draw)(&generator, 0, 1, 2, 1, &value) == KAC_BAD_PARAMETER);
}
