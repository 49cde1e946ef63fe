// The fills that draw a group together, against their exact laws and at their edges.
#include <doctest/doctest.h>

#include "kac/precision.hpp"
#include "random/cells.hpp"

namespace {

constexpr std::size_t group = 32;

// Elements take the laws in turn, so that each group mixes their methods. `fill(laws, step, values, count)`
// reads the fields of the laws as columns.
template <class Value, class Law>
void check_in_turn(const std::vector<Law>& laws, auto fill) {
  std::vector<Law> column;
  for (std::size_t i = 0; i < group; ++i) column.insert(column.end(), laws.begin(), laws.end());
  std::vector<Value> values(laws.size() * cells::draws);
  for (std::size_t done = 0; done < values.size(); done += column.size())
    REQUIRE(fill(column[0], sizeof(Law) / sizeof(Value), &values[done], column.size()) == KAC_OK);
  for (std::size_t k = 0; k < laws.size(); ++k) {
    INFO("law ", k);
    std::size_t drawn = 0;
    cells::of_law(laws[k]).check([&] { return values[k + laws.size() * drawn++]; });
  }
}

}  // namespace

TEST_CASE_TEMPLATE("filled reals follow their laws" * doctest::test_suite("long"), Real, float, double) {
  kac::Generator generator(61);
  check_in_turn<Real, kac::Normal<Real>>(
      {{3, 2}, {-1, 0.25}}, [&](const auto& law, std::size_t step, auto... to) {
        return KAC_FUNCTION(Real, normal_fill)(&generator, &law.mean, step, &law.sd, step, to...);
      });
  check_in_turn<Real, kac::Gamma<Real>>({{0x1p-10, 1}, {0.5, 2}, {1, 1}, {7, 0.125}, {3000, 3}},
                                        [&](const auto& law, std::size_t step, auto... to) {
                                          return KAC_FUNCTION(Real, gamma_fill)(&generator, &law.shape, step,
                                                                                &law.scale, step, to...);
                                        });
  check_in_turn<Real, kac::Beta<Real>>(
      {{0.5, 0.25}, {2, 5}, {50, 1}}, [&](const auto& law, std::size_t step, auto... to) {
        return KAC_FUNCTION(Real, beta_fill)(&generator, &law.alpha, step, &law.beta, step, to...);
      });
  check_in_turn<Real, kac::StudentT<Real>>(
      {{0.25, 0, 1}, {2, -1, 3}, {9, 4, 0.5}}, [&](const auto& law, std::size_t step, auto... to) {
        return KAC_FUNCTION(Real, student_t_fill)(&generator, &law.degrees, step, &law.location, step,
                                                  &law.scale, step, to...);
      });
}

TEST_CASE_TEMPLATE("filled counts follow their laws" * doctest::test_suite("long"), Real, float, double) {
  using Count = kac::Count<Real>;
  kac::Generator generator(62);
  check_in_turn<Count, kac::Poisson<Real>>(
      {{0.5}, {10}, {9.5}, {200.25}, {1e7}}, [&](const auto& law, std::size_t step, auto... to) {
        return KAC_FUNCTION(Real, poisson_fill)(&generator, &law.mean, step, to...);
      });
  check_in_turn<Count, kac::Binomial<Real>>(
      {{40, 0.875}, {20, 0.5}, {500, 0.75}, {9980, 0x1p-7}, {1'000'000'007, 0.25}},
      [&](const auto& law, std::size_t step, auto... to) {
        return KAC_FUNCTION(Real, binomial_fill)(&generator, &law.trials, step, &law.probability, step,
                                                 to...);
      });
}

TEST_CASE_TEMPLATE("a Bernoulli fill with a tie in its first digits equals single draws", Real, float,
                   double) {
  std::array<Real, 2 * group> probabilities;
  probabilities.fill(0.5);
  kac::Generator ahead(63);
  ahead.advance(5);
  probabilities[5] = static_cast<Real>(ahead() >> 8) * Real(0x1p-24);
  kac::Generator bulk(63);
  kac::Generator single(63);
  std::array<kac::Count<Real>, 2 * group> values{};
  REQUIRE(KAC_FUNCTION(Real, bernoulli_fill)(&bulk, probabilities.data(), 1, values.data(), values.size()) ==
          KAC_OK);
  for (std::size_t i = 0; i < values.size(); ++i)
    CHECK(values[i] == kac::Bernoulli<Real>{probabilities[i]}.draw(single));
  CHECK(bulk.state == single.state);
  ahead.advance(values.size() - 6);
  CHECK(bulk.state != ahead.state);
}

TEST_CASE("a group may overwrite its parameters") {
  const auto check = [](auto start, auto fill) {
    std::vector parameters(2 * group, start);
    auto apart = parameters;
    std::array generators = {kac::Generator(64), kac::Generator(64)};
    REQUIRE(fill(generators.data(), parameters.data(), apart.data()) == KAC_OK);
    REQUIRE(fill(&generators[1], parameters.data(), parameters.data()) == KAC_OK);
    CHECK(parameters == apart);
  };
  const double share = 0.75;
  check(1.5, [](kac_generator* generator, const double* shapes, double* values) {
    return kac_beta_fill(generator, shapes, 1, shapes, 1, values, 2 * group);
  });
  check(kac_count{100}, [&](kac_generator* generator, const kac_count* trials, kac_count* values) {
    return kac_binomial_fill(generator, trials, 1, &share, 0, values, 2 * group);
  });
}

TEST_CASE("a generator that is stuck ends the rejection of a group") {
  kac_generator zeros{};
  const double mean = 100;
  std::vector<kac_count> values(group);
  REQUIRE(kac_poisson_fill(&zeros, &mean, 0, values.data(), group) == KAC_OK);
  CHECK(values == std::vector<kac_count>(group, kac::no_count));
}
