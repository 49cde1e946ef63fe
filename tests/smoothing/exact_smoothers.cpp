// The smoothers and the law of the noise, against exact answers.
#include "kac/random.hpp"
#include "linear.hpp"

namespace smoothing {
namespace {

constexpr std::uint64_t repeats = 40;

// Ancestral lines, and both methods of backward sampling, on one set of histories.
template <class M, class Observations, std::size_t Dimension = M::dimension>
void check_smoothers(const Observations& series,
                     std::span<const reference::Smoothed<std::size_t{M::dimension}>> exact, std::size_t count,
                     kac::Options options, std::array<double, 3> largest_errors) {
  Filter<M> filter(count, M{}, options);
  History<M> history(count, series.size());
  Backward<M> by_moves(count, series.size(), 1000);
  Backward<M> by_draws(count, series.size(), 8, exactly);
  std::vector checks(3, LawCheck<Dimension>(exact));
  for (std::uint64_t seed = options.seed; seed < options.seed + repeats; ++seed) {
    record_run(filter, history, series, seed);
    REQUIRE(by_moves.sample(history, seed, M{}) == KAC_OK);
    REQUIRE(by_draws.sample(history, seed, M{}) == KAC_OK);
    checks[0].add([&](std::size_t t) { return history.at(t); });
    checks[1].add([&](std::size_t t) { return by_moves.at(t); });
    checks[2].add([&](std::size_t t) { return by_draws.at(t); });
  }
  for (std::size_t i = 0; i < checks.size(); ++i) {
    INFO("smoother ", i);
    checks[i].check(largest_errors[i]);
  }
}

std::vector<std::optional<std::array<float, 2>>> tracker_series(const std::string& suffix) {
  const auto first = reference::column("tracker", "y1" + suffix);
  const auto second = reference::column("tracker", "y2" + suffix);
  std::vector<std::optional<std::array<float, 2>>> series(first.size());
  for (std::size_t t = 0; t < series.size(); ++t) {
    if (!std::isnan(first[t])) series[t] = {static_cast<float>(first[t]), static_cast<float>(second[t])};
  }
  return series;
}

TEST_CASE("the tests' own recursions give the reference laws") {
  const auto whole = LinearLaws(linear_series<double>("y")).given_all();
  const auto gaps = LinearLaws(linear_series<double>("y_gaps")).given_all();
  for (std::size_t i = 0; i < whole.size(); ++i) {
    CHECK(support::near(whole[i].mean[0], reference::linear_gaussian_smoothed_means[i], 1e-10));
    CHECK(support::near(whole[i].variance[0], reference::linear_gaussian_smoothed_variances[i], 1e-10));
    CHECK(support::near(gaps[i].mean[0], reference::linear_gaussian_gaps_smoothed[i].mean[0], 1e-10));
    CHECK(support::near(gaps[i].variance[0], reference::linear_gaussian_gaps_smoothed[i].variance[0], 1e-10));
  }
}

TEST_CASE_TEMPLATE("each smoother gives the scalar model's laws, with and without gaps", Real, float,
                   double) {
  const auto series = linear_series<Real>("y");
  check_smoothers<Linear<Real>>(series, LinearLaws(series).given_all(), 3000, {.seed = 100 * sizeof(Real)},
                                {0.04, 0.015, 0.08});
  check_smoothers<Linear<Real>>(linear_series<Real>("y_gaps"), reference::linear_gaussian_gaps_smoothed, 3000,
                                {.seed = 1000 * sizeof(Real), .when = kac::When::every_step},
                                {0.04, 0.015, 0.08});
}

TEST_CASE("each smoother serves a guided and an auxiliary filter") {
  const auto series = linear_series<float>("y_gaps");
  check_smoothers<Guided>(series, reference::linear_gaussian_gaps_smoothed, 3000, {.seed = 100},
                          {0.04, 0.015, 0.08});
  check_smoothers<Auxiliary>(series, reference::linear_gaussian_gaps_smoothed, 3000, {.seed = 200},
                             {0.04, 0.015, 0.08});
}

TEST_CASE("each smoother gives the tracker's laws, with and without gaps") {
  check_smoothers<Tracked>(tracker_series(""), reference::tracker_smoothed, 10000, {.seed = 100},
                           {0.12, 0.08, 0.1});
  check_smoothers<Tracked>(tracker_series("_gaps"), reference::tracker_gaps_smoothed, 10000, {.seed = 200},
                           {0.12, 0.08, 0.1});
}

TEST_CASE("backward sampling takes controls, over the window of a ring") {
  const auto observations = linear_series<float>("y_gaps");
  std::vector<float> pushes(observations.size());
  for (std::size_t t = 0; t < pushes.size(); ++t) pushes[t] = t % 3 == 0 ? 0.8F : -0.4F;
  const auto exact = LinearLaws(observations, pushes).given_all({87, 88, 92, 99});
  Filter<Linear<float>> filter(4000, Linear<float>{});
  History<Linear<float>> history(4000, 13, kac::Overflow::drop_oldest);
  std::vector checks(2, LawCheck<1>(exact));
  Backward<Linear<float>> samplers[] = {{4000, 13, 4000}, {4000, 13, 64, exactly}};
  for (std::uint64_t seed = 0; seed < repeats; ++seed) {
    bool ok = filter.reset(seed).ok() && history.reset().ok();
    for (std::size_t t = 0; t < pushes.size(); ++t)
      ok = ok && filter.step(observations[t], pushes[t]).ok() && history.record(filter).ok();
    REQUIRE(ok);
    for (std::size_t i = 0; i < 2; ++i) {
      REQUIRE(samplers[i].sample(history, seed, {}, kac::Series(observations, pushes)) == KAC_OK);
      checks[i].add([&](std::size_t t) { return samplers[i].at(t); });
    }
  }
  checks[0].check(0.02);
  checks[1].check(0.03);
}

// Z times a smoother's estimate is unbiased at any count, so three particles leave a fault nowhere to hide.
TEST_CASE("backward paths of the three-state model have its marginals and changes") {
  namespace hmm = reference::finite_hmm;
  for (const kac::BackwardOptions options : {kac::BackwardOptions{}, exactly}) {
    Filter<Finite> filter(3, Finite{}, kac::Options{.threshold = 0.8F});
    History<Finite> history(3, 6);
    Backward<Finite> sampler(3, 6, 2, options);
    support::Sample marginals[6][3];
    support::Sample changes;
    for (std::uint64_t seed = 0; seed < 30000; ++seed) {
      record_run(filter, history, hmm::observations, seed);
      REQUIRE(sampler.sample(history, seed, {}).ok());
      const double z = std::exp(filter.log_likelihood() - hmm::log_likelihood);
      const auto path = sampler.path(0);
      for (std::size_t cell = 0; cell < 18; ++cell)
        marginals[cell / 3][cell % 3].add(path[cell / 3].payload() == cell % 3 ? z : 0);
      changes.add(z * sampler.expectation([](auto each) {
        int count = 0;
        for (std::size_t t = 1; t < each.size(); ++t)
          count += each[t].payload() != each[t - 1].payload() ? 1 : 0;
        return count;
      }));
    }
    for (std::size_t cell = 0; cell < 18; ++cell)
      support::check_mean(marginals[cell / 3][cell % 3], reference::finite_hmm_marginals[cell / 3][cell % 3],
                          0.007);
    support::check_mean(changes, hmm::mean_changes, 0.02);
  }
}

TEST_CASE_TEMPLATE("a fixed lag keeps its exact law over 500 turns of the ring", Real, float, double) {
  constexpr std::size_t lag = 7;
  constexpr std::size_t stretch = 100;
  kac::Generator generator(sizeof(Real));
  const kac::Normal<double> normal = {0, 1};
  std::vector<std::optional<Real>> series(500 * (lag + 1) + lag);
  double x = normal.draw(generator);
  for (std::size_t t = 0; t < series.size(); ++t, x = 0.9 * x + 0.7 * normal.draw(generator)) {
    if (t % 11 != 3) series[t] = static_cast<Real>(x + 0.8 * normal.draw(generator));
  }
  const LinearLaws laws(series);

  // The errors of long stretches are all but independent.
  Filter<Linear<Real>> filter(8000, Linear<Real>{});
  FixedLag<Linear<Real>> smoother(8000, lag);
  support::Sample misses;
  support::Sample spreads;
  support::Sample squares;
  std::array<double, 2> sums = {};
  for (const auto& y : series) {
    REQUIRE((filter.step(y).ok() && smoother.record(filter).ok()));
    if (!smoother.is_full()) continue;
    const auto exact = laws.given(smoother.first_step(), filter.time());
    auto cloud = smoother.lagged();
    const double miss = (cloud.mean()[0] - exact.mean[0]) / std::sqrt(exact.variance[0]);
    squares.add(miss * miss);
    sums = {sums[0] + miss, sums[1] + cloud.variance()[0] / exact.variance[0] + miss * miss};
    if ((exact.t + 1) % stretch != 0) continue;
    misses.add(sums[0] / stretch);
    spreads.add(sums[1] / stretch);
    sums = {};
  }
  support::check_mean(misses, 0, 0.002);
  support::check_mean(spreads, 1, 0.002);
  // As good as 400 independent draws. The filter's own mean would score 0.3.
  CHECK(squares.mean() < 1.0 / 400);
}

template <class M>
void check_noise(std::size_t length, std::span<const reference::Smoothed<1>> exact, double largest_error) {
  const auto series = linear_series<typename M::Real>("y", length);
  Filter<M> filter(5000, M{});
  History<kac::NoiseOf<M>> noise(5000, length);
  LawCheck<1> check(exact);
  for (std::uint64_t seed = 0; seed < repeats; ++seed) {
    record_run(filter, noise, series, seed + length * sizeof(typename M::Real));
    check.add([&](std::size_t t) { return noise.at(t); });
  }
  check.check(largest_error);
}

TEST_CASE_TEMPLATE("the driving noises have their exact posterior", M, Linear<float>, Linear<double>,
                   Auxiliary) {
  check_noise<M>(10, reference::noise_first10, 0.015);
  check_noise<M>(100, reference::noise_first100, 0.035);
}

}  // namespace
}  // namespace smoothing
