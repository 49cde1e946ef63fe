// Moves after resampling keep Z unbiased and the law right, and bring diversity back.
#include "drift.hpp"
#include "linear.hpp"

namespace smoothing {
namespace {

struct DriftPosterior {
  reference::Smoothed<2> law;
  double log_likelihood;
};

// By Kalman's recursions for (D, X).
DriftPosterior drift_posterior(std::size_t length) {
  const auto series = drifting_series<double>(length);
  std::array<double, 2> mean = {0, 0};
  double dd = 1;
  double dx = 0;
  double xx = 0;
  double log_likelihood = 0;
  for (std::size_t t = 0; t < length; ++t) {
    if (t != 0) {
      mean[1] += mean[0];
      xx += 2 * dx + dd + 0.25;
      dx += dd;
    }
    const double miss = series[t] - mean[1];
    const double total = xx + 1;
    log_likelihood -= (miss * miss / total + std::log(total) + kac::log_2pi<double>) / 2;
    mean = {mean[0] + dx / total * miss, mean[1] + xx / total * miss};
    dd -= dx * dx / total;
    dx /= total;
    xx /= total;
  }
  return {{length - 1, mean, {dd, xx}}, log_likelihood};
}

template <class Filter, class Rejuvenator, class Series>
void run_with_moves(Filter& filter, Rejuvenator& rejuvenator, const Series& series, std::uint64_t seed) {
  bool ok = filter.reset(seed).ok() && rejuvenator.reset().ok();
  for (const auto y : series) ok = ok && filter.step(y).ok() && rejuvenator.move(filter).ok();
  REQUIRE(ok);
}

template <class M>
kac::detail::CloudView<M> view_of(const kac::Cloud<M>& cloud) {
  return {cloud.handle(), cloud.status()};
}

template <class Target, class Real = typename Target::Real>
void check_drift_law(kac::Kernel<Real> kernel, std::uint64_t first_seed) {
  INFO("kernel ", kernel.kind);
  const auto series = drifting_series<Real>(150);
  const auto exact = drift_posterior(series.size());
  Filter<Drifting<Real>> filter(1000, Drifting<Real>{});
  Rejuvenator<Target> rejuvenator(1000, Target{}, kernel);
  LawCheck<2> check({&exact.law, 1});
  for (std::uint64_t seed = first_seed; seed < first_seed + 40; ++seed) {
    run_with_moves(filter, rejuvenator, series, seed);
    check.add([&](std::size_t) { return view_of(filter); });
  }
  check.check(0.03);
  CHECK(distinct_values(filter) > 600);
  REQUIRE((filter.reset(0).ok() && filter.run(series).ok()));
  CHECK(distinct_values(filter) < 40);
}

TEST_CASE_TEMPLATE("a kernel keeps a static parameter's law, and its diversity", Real, float, double) {
  std::uint64_t seed = 1000 * sizeof(Real);
  for (const auto kind : {kac::KernelKind::random_walk, kac::KernelKind::guided_walk, kac::KernelKind::pcn,
                          kac::KernelKind::independence}) {
    check_drift_law<DriftDensity<Real>>({.kind = kind}, seed += 100);
  }
  check_drift_law<DriftGibbs<Real>>({.kind = kac::KernelKind::gibbs}, seed + 100);
}

template <class Target>
void check_drift_z(kac::Kernel<float> kernel) {
  const auto series = drifting_series<float>(8);
  const auto exact = drift_posterior(series.size());
  Filter<Drifting<float>> filter(6, Drifting<float>{}, kac::Options{.threshold = 0.8F});
  Rejuvenator<Target> rejuvenator(6, Target{}, kernel, kac::RejuvenationOptions{.fixed = true});
  support::Sample z;
  support::Sample drift;
  for (std::uint64_t seed = 0; seed < 20000; ++seed) {
    run_with_moves(filter, rejuvenator, series, seed);
    const double ratio = std::exp(filter.log_likelihood() - exact.log_likelihood);
    z.add(ratio);
    drift.add(ratio * filter.mean()[0]);
  }
  support::check_mean(z, 1, 0.012);
  support::check_mean(drift, exact.law.mean[0], 0.008);
}

TEST_CASE("a fixed kernel leaves Z unbiased with six particles") {
  check_drift_z<DriftDensity<float>>({.scale = 0.5F});
  check_drift_z<DriftGibbs<float>>({.kind = kac::KernelKind::gibbs});
}

// Static parameters with the prior N(0, I). A potential exp(y x[0]) moves the first one's mean by y.
struct Tilting {
  using Real = float;
  static constexpr int dimension = 12, normals = 12;
  Real mean = 0;
  static void start(kac::State<Real> x, kac::Noise<Real> noise) {
    for (int k = 0; k < dimension; ++k) x[k] = noise.normal(k);
  }
  static void move(kac::State<Real> /*x*/, kac::Noise<Real> /*noise*/) {}
  static Real log_potential(kac::ConstState<Real> x, Real y) { return y * x[0]; }
  [[nodiscard]] Real log_density(kac::ConstState<Real> x) const {
    Real sum = mean * x[0];
    for (int k = 0; k < dimension; ++k) sum -= x[k] * x[k] / 2;
    return sum;
  }
};

// A shape fitted to the particles that it moves would leave Z 16% low, and the variances 5%.
TEST_CASE("a fitted shape keeps the law and leaves Z right") {
  Filter<Tilting> filter(250, Tilting{});
  Rejuvenator<Tilting> rejuvenator(250, Tilting{}, kac::Kernel<float>{},
                                   kac::RejuvenationOptions{.moves = 6});
  support::Sample z;
  support::Sample square;
  for (std::uint64_t seed = 0; seed < 100; ++seed) {
    bool ok = filter.reset(seed).ok() && rejuvenator.reset().ok();
    for (int t = 1; t <= 40; ++t) {
      rejuvenator.target().mean = static_cast<float>(t) / 8;
      ok = ok && filter.step(0.125F).ok() && rejuvenator.move(filter).ok();
    }
    REQUIRE(ok);
    z.add(std::exp(filter.log_likelihood() - 5.0 * 5.0 / 2));
    square.add(filter.expectation([](auto x) { return (x[1] * x[1] + x[2] * x[2] + x[3] * x[3]) / 3; }));
  }
  support::check_mean(z, 1, 0.025);
  support::check_mean(square, 1, 0.01);
}

// Moves that wait for a low sample size fail this test.
TEST_CASE_TEMPLATE("a refresher leaves Z and the filter's law unbiased with six particles", M, Linear<double>,
                   Guided) {
  const auto series = linear_series<typename M::Real>("y", 10);
  const auto& exact = reference::linear_gaussian[1];
  Filter<M> filter(6, M{}, kac::Options{.threshold = 0.8F});
  Refresher<M> refresher(6);
  support::Sample moments[3];
  for (std::uint64_t seed = 0; seed < 30000; ++seed) {
    REQUIRE((filter.reset(seed).ok() && refresher.run(filter, series).ok()));
    const double ratio = std::exp(filter.log_likelihood() - exact.log_likelihood);
    const double miss = filter.mean()[0] - exact.mean[0];
    moments[0].add(ratio);
    moments[1].add(ratio * miss);
    moments[2].add(ratio * (filter.variance()[0] + miss * miss));
  }
  support::check_mean(moments[0], 1, 0.02);
  support::check_mean(moments[1], 0, 0.01);
  support::check_mean(moments[2], exact.variance[0], 0.01);
}

TEST_CASE("a refresher keeps payloads' lines and injection right") {
  namespace hmm = reference::finite_hmm;
  for (const double injection : {0.0, 0.4}) {
    // By enumeration: the probability of the data, and of that with each first state.
    double exact[3] = {};
    for (int code = 0; code < 729; ++code) {
      double probability = hmm::initial[code % 3] * hmm::emission[code % 3][hmm::observations[0]];
      for (int t = 1, rest = code; t < 6; ++t, rest /= 3) {
        const int to = rest / 3 % 3;
        probability *= ((1 - injection) * hmm::transition[rest % 3][to] + injection * hmm::initial[to]) *
                       hmm::emission[to][hmm::observations[t]];
      }
      exact[code % 3] += probability;
    }
    Filter<Finite> filter(4, Finite{injection}, kac::Options{.when = kac::When::every_step});
    Refresher<Finite> refresher(4, kac::RejuvenationOptions{.sparing = true});
    History<Finite> history(4, 6);
    support::Sample first[3];
    for (std::uint64_t seed = 0; seed < 15000; ++seed) {
      bool ok = filter.reset(seed).ok() && history.reset().ok();
      for (const int y : hmm::observations)
        ok = ok && refresher.step(filter, y).ok() && history.record(filter).ok();
      REQUIRE(ok);
      const int state = history.line(seed % 4)[0].payload();
      for (int i = 0; i < 3; ++i) first[i].add(state == i ? std::exp(filter.log_likelihood()) / exact[i] : 0);
    }
    for (const auto& sample : first) support::check_mean(sample, 1, 0.06);
  }
}

TEST_CASE("a refresher takes controls and gaps, and backward sampling follows it") {
  const auto series = linear_series<float>("y_gaps", 32);
  std::vector<float> pushes(series.size());
  for (std::size_t t = 0; t < pushes.size(); ++t) pushes[t] = t % 2 == 0 ? 0.5F : -0.5F;
  const auto exact = LinearLaws(series, pushes).given_all({0, 1, 9, 25, 31});
  Filter<Linear<float>> filter(3000, Linear<float>{});
  Refresher<Linear<float>> refresher(3000, kac::RejuvenationOptions{.moves = 1});
  History<Linear<float>> history(3000, series.size());
  Backward<Linear<float>> sampler(3000, series.size(), 1000);
  std::vector checks(2, LawCheck<1>(exact));
  for (std::uint64_t seed = 0; seed < 40; ++seed) {
    bool ok = filter.reset(seed).ok() && history.reset().ok();
    for (std::size_t t = 0; t < series.size(); ++t)
      ok = ok && refresher.step(filter, series[t], pushes[t]).ok() && history.record(filter).ok();
    REQUIRE((ok && sampler.sample(history, seed, {}, kac::Series(series, pushes)).ok()));
    checks[0].add([&](std::size_t t) { return history.at(t); });
    checks[1].add([&](std::size_t t) { return sampler.at(t); });
  }
  checks[0].check(0.02);
  checks[1].check(0.015);
}

// The filter's law at time 1, which a kernel keeps while it forgets every parent.
struct SecondStep {
  using Real = float;
  static constexpr int dimension = 1, normals = 1;
  Real mean, deviation;
  void gibbs(kac::State<Real> x, kac::Noise<Real> noise) const { x[0] = mean + deviation * noise.normal(0); }
};

TEST_CASE("backward sampling does not trust the parents of particles that a kernel has moved") {
  const auto series = linear_series<float>("y", 2);
  const auto first = LinearLaws(series).given(0, 1);
  const auto second = LinearLaws(series).given(1, 1);
  const SecondStep target = {static_cast<float>(second.mean[0]),
                             static_cast<float>(std::sqrt(second.variance[0]))};
  Filter<Linear<float>> filter(2000, Linear<float>{}, kac::Options{.when = kac::When::never});
  Rejuvenator<SecondStep> rejuvenator(2000, target, kac::Kernel<float>{.kind = kac::KernelKind::gibbs});
  History<Linear<float>> history(2000, 2);
  Backward<Linear<float>> sampler(2000, 2, 200);
  support::Sample covariance;
  for (std::uint64_t seed = 0; seed < 40; ++seed) {
    record_run(filter, history, series, seed);
    REQUIRE((rejuvenator.move(filter).ok() && history.record(filter).ok() &&
             sampler.sample(history, seed, {}).ok()));
    covariance.add(sampler.expectation(
        [&](auto path) { return (path[0][0] - first.mean[0]) * (path[1][0] - second.mean[0]); }));
  }
  const double filtered = reference::linear_gaussian[0].variance[0];
  support::check_mean(covariance, 0.9 * filtered / (0.81 * filtered + 0.49) * second.variance[0], 0.007);
  CHECK(sampler.densities() == 2000 * 200);
}

}  // namespace
}  // namespace smoothing
