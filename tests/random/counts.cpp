// Draws of counts against their exact laws.
#include <doctest/doctest.h>

#include "random/cells.hpp"

using exact::Long;

namespace {

// The tally of `cell(draw)`.
template <class Law, class Cell>
void check_tally(Law law, kac::Generator& generator, const std::vector<double>& probabilities, Cell cell) {
  std::vector<double> counts(probabilities.size());
  for (int i = 0; i < cells::draws; ++i) ++counts.at(static_cast<std::size_t>(cell(law.draw(generator))));
  support::check_counts(counts, probabilities);
}

std::vector<double> equal_shares(std::size_t count) {
  return std::vector(count, 1 / static_cast<double>(count));
}

// The least margins by which the hat is above each mass and the squeeze below it, as ratios.
template <class Real>
std::pair<Long, Long> hat_margins(Real mean, Real p, Long most, const std::function<Long(Long)>& log_mass) {
  const auto hat = kac::detail::CountHat<Real>::of(mean, p);
  const auto distance_at = [&](Long offset) {
    const Long t = std::abs(offset) - hat.b / 2 + 2 * hat.a;
    return static_cast<Real>((std::sqrt(t * t + 4 * Long{hat.a} * hat.b) - t) / (2 * hat.b));
  };
  const Long sd = std::sqrt(mean * (1 - p));
  const auto stride = static_cast<std::int64_t>(1 + sd / 20);
  std::pair<Long, Long> margins{2, 2};
  for (auto k = static_cast<std::int64_t>(std::max(0.0L, mean - 8 * sd)); k <= std::min(most, mean + 8 * sd);
       k += stride) {
    const Long mass = std::exp(log_mass(k));
    const Long from = Long(k & ~std::int64_t{hat.group_mask}) - mean - 0.5L;
    const Long to = from + hat.group_mask + 1;
    const Real nearest = distance_at(std::clamp(0.0L, from, to));
    margins.first = std::min(margins.first, hat.mass(distance_at(std::max(-from, to))) / mass);
    if (nearest >= hat.squeezed_from)
      margins.second = std::min(margins.second, mass / (hat.squeeze * hat.mass(nearest)));
  }
  return margins;
}

}  // namespace

TEST_CASE_TEMPLATE("Poisson draws follow their law" * doctest::test_suite("long"), Real, float, double) {
  kac::Generator generator(11);
  for (const double mean :
       {2e-4, 0.03, 1.0, 4.5, 9.999, 10.0, 17.3, 100.0, 65535.0, 65536.5, 1e7, 1e9, 2e9}) {
    const kac::Poisson<Real> law{.mean = Real(mean)};
    INFO("mean ", law.mean);
    cells::check(cells::of_law(law), law, generator);
  }
}

TEST_CASE_TEMPLATE("binomial draws follow their law" * doctest::test_suite("long"), Real, float, double) {
  kac::Generator generator(12);
  for (const auto& [trials, probability] : {std::pair{1, 0.3},
                                            {5, 0.5},
                                            {19, 0.5},
                                            {20, 0.5},
                                            {21, 0.52},
                                            {40, 0.9},
                                            {999, 0.01},
                                            {1001, 0.01},
                                            {500, 0.7},
                                            {1'000'000, 0.2},
                                            {1'000'000'007, 3e-9},
                                            {1'000'000'007, 4e-8},
                                            {1'000'000'007, 0.3},
                                            {100'000'003, 1 - 6e-8},
                                            {1'000'000'007, 1 - 6e-8},
                                            {INT32_MAX, 0.5}}) {
    const kac::Binomial<Real> law{.trials = trials, .probability = Real(probability)};
    INFO(law.trials, " trials of probability ", law.probability);
    cells::check(cells::of_law(law), law, generator);
  }
}

TEST_CASE("counts past 2^53 are normal, as they should be to one part in 10^8" *
          doctest::test_suite("long")) {
  kac::Generator generator(13);
  const auto check = [&](auto law, Long mean, Long variance) {
    cells::Cells normal;
    for (int step = -80; step <= 80; ++step) normal.offer(step * 0.05L, exact::normal_cdf(step * 0.05L));
    normal.check([&] { return (law.draw(generator) - mean) / std::sqrt(variance); });
    check_tally(law, generator, equal_shares(1000), [](std::int64_t k) { return k % 1000; });
  };
  check(kac::Poisson<double>{9e18}, 9e18L, 9e18L);
  check(kac::Binomial<double>{INT64_MAX, 0.75}, INT64_MAX * 0.75L, INT64_MAX * 0.1875L);
}

TEST_CASE("huge counts in float keep their last digits") {
  kac::Generator generator(14);
  const auto last_digits = [](std::int32_t k) { return k % 4096; };
  check_tally(kac::Poisson<float>{1e9}, generator, equal_shares(4096), last_digits);
  check_tally(kac::Binomial<float>{1'000'000'007, 0.6F}, generator, equal_shares(4096), last_digits);
}

TEST_CASE_TEMPLATE("the hat covers every mass, and the squeeze stays under it" * doctest::test_suite("long"),
                   Real, float, double) {
  std::pair<Long, Long> least{2, 2};
  const auto note = [&](std::pair<Long, Long> margins) {
    least = {std::min(least.first, margins.first), std::min(least.second, margins.second)};
  };
  for (Real mean = 10; mean < Real(1e9); mean *= mean < 100 ? Real(1.005) : Real(1.3)) {
    note(hat_margins<Real>(mean, 0, 3e9, [=](Long k) { return exact::log_poisson_mass(mean, k); }));
    for (const Long most_probable : {0.1L, 0.3L, 0.45L, 0.5L}) {
      const Long n = std::ceil(mean / most_probable);
      note(hat_margins(mean, Real(mean / n), n,
                       [=](Long k) { return exact::log_binomial_mass(n, mean / n, k); }));
    }
  }
  CHECK(least.first > 1.002);
  CHECK(least.second > 1.002);
}

TEST_CASE_TEMPLATE("the mass that a rejection tests is accurate", Real, float, double) {
  using Count = kac::Count<Real>;
  const auto check = [](Real fall, Long variance, Long expected, Long trials) {
    const Long actual = -fall - std::log(2 * exact::pi * variance) / 2;
    const Long theirs = 4 * std::numeric_limits<Long>::epsilon() * trials * std::log(trials);
    CHECK(std::abs(actual - expected) <= 32 * std::numeric_limits<Real>::epsilon() * (1 - expected) + theirs);
  };
  for (const Count trials : {40, 100, 4000, 1 << 30}) {
    const Count mean = trials / 4;
    const auto sd = static_cast<Count>(std::sqrt(mean));
    for (const Count k : {Count{0}, Count{1}, Count{7}, Count{8}, mean - 3 * sd, mean - 1, mean, mean + sd,
                          mean + 6 * sd, trials - 1, trials}) {
      INFO(k, " of ", trials);
      check(kac::detail::PoissonCounts<Real>{Real(mean)}.fall(k, Real(k - mean)), mean,
            exact::log_poisson_mass(mean, k), trials);
      check(kac::detail::BinomialCounts<Real>{trials, 0.25}.fall(k, Real(k - mean)), mean * 0.75L,
            exact::log_binomial_mass(trials, 0.25L, k), trials);
    }
  }
}

TEST_CASE("wide products and remainders equal those of 128-bit integers") {
  __extension__ using Wide = unsigned __int128;
  kac::Generator generator(19);
  for (int i = 0; i < 6400; ++i) {
    const auto bits = kac::detail::draw_bits<std::uint64_t>(generator);
    const std::uint64_t bound = kac::detail::draw_bits<std::uint64_t>(generator) >> i % 64 | 1 << i % 3;
    REQUIRE(kac::detail::upper_product(bits, bound) == static_cast<std::uint64_t>(Wide{bits} * bound >> 64));
    REQUIRE(kac::detail::wrapped_remainder(bound) == static_cast<std::uint64_t>((Wide{1} << 64) % bound));
  }
}

TEST_CASE_TEMPLATE("certain counts are certain", Real, float, double) {
  kac::Generator generator(15);
  for (int i = 0; i < 1000; ++i) {
    REQUIRE(kac::Poisson<Real>{0}.draw(generator) == 0);
    REQUIRE(kac::Binomial<Real>{0, 0.5}.draw(generator) == 0);
    REQUIRE(kac::Binomial<Real>{INT32_MAX, 0}.draw(generator) == 0);
    REQUIRE(kac::Binomial<Real>{INT32_MAX, 1}.draw(generator) == INT32_MAX);
    REQUIRE(kac::Bernoulli<Real>{0}.draw(generator) == 0);
    REQUIRE(kac::Bernoulli<Real>{1}.draw(generator) == 1);
    REQUIRE(kac::Integer<Real>{1}.draw(generator) == 0);
  }
}

TEST_CASE_TEMPLATE("bounded integers and Bernoulli trials are unbiased", Real, float, double) {
  kac::Generator generator(16);
  check_tally(kac::Integer<Real>{.bound = 7}, generator, equal_shares(7), std::identity{});
  // Three eighths of the range of a word: a plain product favours some residues, and a remainder low values.
  const kac::Integer<Real> large{kac::Count<Real>{3} << (8 * sizeof(Real) - 3)};
  check_tally(large, generator, equal_shares(3), [](auto k) { return k % 3; });
  check_tally(large, generator, equal_shares(96), [=](auto k) { return k / (large.bound / 96); });
  for (const Real p : {Real(1e-3), Real(0.3), Real(0.999)}) {
    check_tally(kac::Bernoulli<Real>{.probability = p}, generator, {1 - double{p}, p}, std::identity{});
  }
}

TEST_CASE_TEMPLATE("categorical draws follow their weights, and never pick a zero", Real, float, double) {
  kac::Generator generator(17);
  for (const Real unit :
       {Real(1), std::numeric_limits<Real>::denorm_min(), std::numeric_limits<Real>::max() / 5}) {
    const std::array<Real, 6> weights = {0, 5 * unit, 0, 3 * unit, 2 * unit, 0};
    check_tally(kac::Categorical<Real>{.weights = weights}, generator, {0, 0.5, 0, 0.3, 0.2, 0},
                std::identity{});
  }
}

TEST_CASE("small categorical weights keep their share in float" * doctest::test_suite("long")) {
  std::vector<float> weights(1 << 20, 5e-8F);
  weights[0] = 1;
  const double total = 1 + double{5e-8F} * ((1 << 20) - 1);
  std::vector<kacf_count> picks(4000);
  kac::Generator generator(18);
  REQUIRE(kacf_categorical_fill(&generator, weights.size(), weights.data(), 0, picks.data(), picks.size()) ==
          KAC_OK);
  support::check_frequency(static_cast<double>(std::ranges::count(picks, 0)), 4000, 1 / total);
  CHECK(std::abs(kac::Categorical<float>{weights}.log_density(0) + std::log(total)) < 1e-7);
}
