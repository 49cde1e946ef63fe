// Draws from the continuous distributions against their exact laws.
#include <doctest/doctest.h>

#include <pcg_random.hpp>

#include "random/cells.hpp"

using exact::Long;

namespace {

template <class Real>
constexpr Real tiniest = std::numeric_limits<Real>::denorm_min();
template <class Real>
constexpr Real huge = std::numeric_limits<Real>::max() / 2;

}  // namespace

TEST_CASE_TEMPLATE("uniform, normal and exponential draws follow their laws" * doctest::test_suite("long"),
                   Real, float, double) {
  kac::Generator generator(1);
  cells::check(cells::of_reals<Real>(-2, 5, [](Long x) { return (x + 2) / 7; }),
               kac::Uniform<Real>{.low = -2, .high = 5}, generator);
  const kac::Normal<Real> normal{.mean = 3, .sd = 2};
  cells::check(cells::of_law(normal), normal, generator);
  cells::check(cells::of_reals<Real>(0, 20, [](Long x) { return -std::expm1(-4 * x); }),
               kac::Exponential<Real>{.rate = 4}, generator);
}

TEST_CASE_TEMPLATE("truncated normal draws follow their law by each proposal" * doctest::test_suite("long"),
                   Real, float, double) {
  constexpr Real inf = kac::infinity<Real>;
  kac::Generator generator(6);
  for (const auto& ends : {std::pair<Real, Real>{-1, 1},
                           {-0.25, 2},
                           {-0.25, 2.5},
                           {-inf, inf},
                           {0, inf},
                           {0.5, 1.5},
                           {0.5, 2},
                           {6, 6.125},
                           {6, 6.25},
                           {30, inf}}) {
    const Real a = ends.first;
    const Real b = ends.second;
    const Long mass = exact::normal_cdf(-Long{a}) - exact::normal_cdf(-Long{b});
    for (const Real side : {1, -1}) {
      INFO("from ", a, " to ", b, ", on side ", side);
      const kac::TruncatedNormal<Real> law{side, 2, std::min(side * (1 + 2 * a), side * (1 + 2 * b)),
                                           std::max(side * (1 + 2 * a), side * (1 + 2 * b))};
      cells::of_reals<Real>(std::max<Real>(1 + 2 * a, -99), std::min<Real>(1 + 2 * b, 99), [=](Long x) {
        return (exact::normal_cdf(-Long{a}) - exact::normal_cdf((1 - x) / 2)) / mass;
      }).check([&] { return side * law.draw(generator); });
    }
  }
  // So far out the law is exponential, of rate a / sd, and the square of a overflows.
  const Real a = std::numeric_limits<Real>::max() / 0x1p20F;
  for (const Real means : {Real(1), Real(2), inf}) {
    const kac::TruncatedNormal<Real> law{-a * 1024, 1024, 0, means * 1024 / a};
    cells::of_reals<Real>(0, std::min<Real>(law.high, 1), [=](Long x) {
      return std::expm1(-x * a / 1024) / std::expm1(-Long{law.high} * a / 1024);
    }).check([&] { return law.draw(generator); });
  }
}

TEST_CASE_TEMPLATE("gamma draws follow their law" * doctest::test_suite("long"), Real, float, double) {
  kac::Generator generator(2);
  for (const auto& [shape, scale] : {std::pair{1e-5, 1.0},
                                     {1e-3, 1e30},
                                     {0.05, 1e-10},
                                     {0.5, 2},
                                     {0.999, 1},
                                     {1, 1},
                                     {1.5, 1},
                                     {7, 0.1},
                                     {300, 1},
                                     {1e6, 3}}) {
    const kac::Gamma<Real> law{.shape = Real(shape), .scale = Real(scale)};
    INFO("shape ", law.shape);
    cells::check(cells::of_law(law), law, generator);
  }
  // The cube root is normal to within about 1 / shape (Wilson and Hilferty 1931).
  for (const Real shape : {Real(1e9), Real(1e12)}) {
    const auto cdf = [a = Long{shape}](Long x) {
      return exact::normal_cdf((std::cbrt(x / a) - 1 + 1 / (9 * a)) * 3 * std::sqrt(a));
    };
    cells::check(cells::of_reals<Real>(1, huge<Real>, cdf), kac::Gamma<Real>{shape}, generator);
  }
}

TEST_CASE_TEMPLATE("beta draws follow their law" * doctest::test_suite("long"), Real, float, double) {
  kac::Generator generator(3);
  for (const auto& [alpha, beta] : {std::pair{1e-43, 3e-43},
                                    {1e-20, 2e-20},
                                    {2e-3, 1e-3},
                                    {0.01, 50},
                                    {5, 0.1},
                                    {0.5, 0.5},
                                    {1, 1},
                                    {2, 5},
                                    {3, 1e7},
                                    {4e4, 1e5}}) {
    const kac::Beta<Real> law{.alpha = Real(alpha), .beta = Real(beta)};
    INFO("shapes ", law.alpha, " and ", law.beta);
    cells::check(cells::of_law(law), law, generator);
  }
}

TEST_CASE_TEMPLATE("Student's t draws follow their law" * doctest::test_suite("long"), Real, float, double) {
  kac::Generator generator(4);
  for (const double degrees : {0.005, 0.3, 1.0, 1.99, 2.0, 5.0, 100.0, 1e9}) {
    const kac::StudentT<Real> law{.degrees = Real(degrees), .location = -1, .scale = 3};
    INFO("degrees ", law.degrees);
    cells::check(cells::of_law(law), law, generator);
  }
}

TEST_CASE_TEMPLATE("a draw has a finite log-density, however extreme the parameters", Real, float, double) {
  kac::Generator generator(5);
  const auto check = [&](auto law) {
    int faults = 0;
    for (int i = 0; i < 1000; ++i) faults += std::isfinite(law.log_density(law.draw(generator))) ? 0 : 1;
    CHECK(faults == 0);
  };
  const std::array<Real, 6> sizes = {tiniest<Real>, Real(1e-30), Real(1e-3), 1, Real(1e9), huge<Real>};
  for (const Real first : sizes) {
    INFO("first parameter ", first);
    check(kac::Gamma<Real>{first});
    check(kac::StudentT<Real>{first});
    for (const Real second : sizes) check(kac::Beta<Real>{first, second});
  }
}

TEST_CASE_TEMPLATE("the PCG package's engines are accepted", Real, float, double) {
  pcg32 package(42, 54);
  kac::Generator ours = kac::Generator::seeded_as_pcg32(42, 54);
  const auto same = [&](auto law) {
    for (int i = 0; i < 100; ++i) REQUIRE(law.draw(package) == law.draw(ours));
  };
  const std::array<Real, 3> weights = {1, 2, 3};
  same(kac::Uniform<Real>{});
  same(kac::Normal<Real>{});
  same(kac::Exponential<Real>{});
  same(kac::Beta<Real>{0.5, 2});
  same(kac::StudentT<Real>{3});
  same(kac::Integer<Real>{7});
  same(kac::Bernoulli<Real>{0.25});
  same(kac::Binomial<Real>{100, 0.25});
  same(kac::Poisson<Real>{3});
  same(kac::Categorical<Real>{weights});

  pcg64 wide(42, 54);
  const kac::Gamma<Real> gamma{0.5};
  cells::of_law(gamma).check([&] { return gamma.draw(wide); });
  const kac::Poisson<Real> poisson{30};
  cells::of_law(poisson).check([&] { return poisson.draw(wide); });
}
