// The C calls that take weights, and the rules for pointers that all the distributions share.
#include <doctest/doctest.h>

#include <cfenv>
#include <cmath>
#include <vector>

#include "kac/precision.hpp"
#include "kac/random.hpp"

TEST_CASE_TEMPLATE("the categorical distribution is the same from C", Real, float, double) {
  const std::array<Real, 9> weights = {1, 2, 3, 0, 5, 1, 4, 4, 0};
  for (const std::size_t step : {0U, 3U}) {
    kac::Generator from_c(51);
    kac::Generator from_cpp(51);
    std::array<kac::Count<Real>, 3> picks{};
    std::array<Real, 3> results{};
    REQUIRE(KAC_FUNCTION(Real, categorical_fill)(&from_c, 3, weights.data(), step, picks.data(), 3) ==
            KAC_OK);
    REQUIRE(KAC_FUNCTION(Real, categorical_log_density)(picks.data(), 1, 3, weights.data(), step,
                                                        results.data(), 3) == KAC_OK);
    for (std::size_t i = 0; i < 3; ++i) {
      const kac::Categorical<Real> law{std::span(weights).subspan(i * step, 3)};
      CHECK(picks[i] == law.draw(from_cpp));
      CHECK(results[i] == law.log_density(picks[i]));
    }
    REQUIRE(KAC_FUNCTION(Real, categorical_draw)(&from_c, 9, weights.data(), picks.data()) == KAC_OK);
    CHECK(picks[0] == kac::Categorical<Real>{weights}.draw(from_cpp));
    CHECK(from_c.state == from_cpp.state);
  }
}

TEST_CASE_TEMPLATE("many elements that share their weights are the same from C", Real, float, double) {
  for (const std::size_t categories : {1U, 2U, 100U, 513U, 1500U}) {
    kac::Generator from_c(55);
    std::vector<Real> weights(categories);
    for (std::size_t k = 0; k < categories; ++k) weights[k] = k % 3 == 1 ? 0 : kac::uniform<Real>(from_c);
    kac::Generator from_cpp = from_c;
    const kac::Categorical<Real> law{weights};
    std::vector<kac::Count<Real>> picks(2000);
    REQUIRE(KAC_FUNCTION(Real, categorical_fill)(&from_c, categories, weights.data(), 0, picks.data(),
                                                 picks.size()) == KAC_OK);
    for (const auto pick : picks) REQUIRE(pick == law.draw(from_cpp));
    CHECK(from_c.state == from_cpp.state);

    picks[0] = -1;
    picks[1] = 1;
    std::array<Real, 37> results{};
    REQUIRE(KAC_FUNCTION(Real, categorical_log_density)(picks.data(), 1, categories, weights.data(), 0,
                                                        results.data(), results.size()) == KAC_OK);
    for (std::size_t i = 0; i < results.size(); ++i) CHECK(results[i] == law.log_density(picks[i]));
  }
}

TEST_CASE_TEMPLATE("bad categorical weights are refused", Real, float, double) {
  kac::Generator generator(52);
  std::array<kac::Count<Real>, 2> picks = {7, 7};
  const auto fill = KAC_FUNCTION(Real, categorical_fill);
  for (const Real last : {Real(0), Real(-1), kac::infinity<Real>, kac::not_a_number<Real>}) {
    const std::array<Real, 4> weights = {1, 1, 0, last};
    CHECK(fill(&generator, 2, weights.data(), 2, picks.data(), 2) ==
          (last == 0 ? KAC_EXTINCT : KAC_BAD_WEIGHT));
    CHECK(fill(&generator, 0, weights.data(), 2, picks.data(), 2) == KAC_BAD_COUNT);
    CHECK(fill(&generator, SIZE_MAX, weights.data(), 2, picks.data(), 2) == KAC_TOO_LARGE);
    const kac::Categorical<Real> law{std::span(weights).last(2)};
    CHECK(law.draw(generator) == kac::no_count);
    CHECK(std::isnan(law.log_density(0)));
  }
  CHECK(kac::Categorical<Real>{}.draw(generator) == kac::no_count);
  CHECK(picks == std::array<kac::Count<Real>, 2>{7, 7});
  CHECK(generator.state == kac::Generator(52).state);
}

TEST_CASE("a null pointer is refused, unless there are no elements") {
  kac::Generator generator(53);
  double x = 1;
  CHECK(kac_gamma_draw(nullptr, 1, 1, &x) == KAC_NULL_ARGUMENT);
  CHECK(kac_gamma_draw(&generator, 1, 1, nullptr) == KAC_NULL_ARGUMENT);
  CHECK(kac_gamma_fill(&generator, &x, 0, nullptr, 0, &x, 1) == KAC_NULL_ARGUMENT);
  CHECK(kac_gamma_fill(&generator, &x, 0, &x, 0, nullptr, 1) == KAC_NULL_ARGUMENT);
  CHECK(kac_gamma_log_density(nullptr, 0, &x, 0, &x, 0, &x, 1) == KAC_NULL_ARGUMENT);
  CHECK(kac_gamma_log_density(&x, 0, &x, 0, &x, 0, nullptr, 1) == KAC_NULL_ARGUMENT);
  CHECK(kac_gamma_fill(&generator, nullptr, 0, nullptr, 0, nullptr, 0) == KAC_OK);
  CHECK(kac_gamma_log_density(nullptr, 0, nullptr, 0, nullptr, 0, nullptr, 0) == KAC_OK);
}

TEST_CASE_TEMPLATE("the host's rounding mode and traps change no single draw, and are kept", Real, float,
                   double) {
  const auto draws = [] {
    std::array<Real, 100> values{};
    kac::Generator generator(56);
    for (Real& value : values) KAC_FUNCTION(Real, gamma_draw)(&generator, 0x1p-8, 3, &value);
    return values;
  };
  const auto expected = draws();
  std::fenv_t original;
  std::fegetenv(&original);
  std::feclearexcept(FE_ALL_EXCEPT);
  std::fesetround(FE_UPWARD);
  feenableexcept(FE_ALL_EXCEPT);
  const auto values = draws();
  const int rounding = std::fegetround();
  std::fesetenv(&original);
  CHECK(values == expected);
  CHECK(rounding == FE_UPWARD);
}

TEST_CASE("an output may be an argument") {
  std::array<double, 37> column{};
  const double one = 1;
  kac::Generator from_c(54);
  kac::Generator from_cpp(54);
  REQUIRE(kac_normal_fill(&from_c, column.data(), 1, &one, 0, column.data(), column.size()) == KAC_OK);
  REQUIRE(kac_normal_log_density(&one, 0, column.data(), 1, &one, 0, column.data(), column.size()) == KAC_OK);
  for (const double result : column) {
    CHECK(result == kac::Normal<double>{.mean = kac::Normal<double>{}.draw(from_cpp)}.log_density(1));
  }
}
