// Three smoothers of one filter: ancestral lines, a fixed lag and backward sampling.
#include <kac/kac.hpp>
#include <span>

#include "support/example.hpp"

namespace {

// X[0] ~ N(0, 1), X[t] = 0.9 X[t-1] + N(0, 0.49), Y[t] = X[t] + N(0, 0.64).
struct Linear {
  using Real = float;
  static constexpr int dimension = 1, normals = 1;

  static void start(kac::State<Real> x, kac::Noise<Real> noise) { x[0] = noise.normal(0); }
  static void move(kac::State<Real> x, kac::Noise<Real> noise) {
    x[0] = 0.9F * x[0] + 0.7F * noise.normal(0);
  }
  static Real log_potential(kac::ConstState<Real> x, Real y) { return -(y - x[0]) * (y - x[0]) / 1.28F; }

  // Only backward sampling needs this.
  static Real log_transition(kac::ConstState<Real> from, kac::ConstState<Real> to) {
    const Real change = to[0] - 0.9F * from[0];
    return -change * change / 0.98F;
  }
};

constexpr std::size_t count = 4096;
constexpr std::size_t steps = 100;
constexpr std::size_t lag = 9;

kac::Filter<Linear, count>::Buffer particles;
kac::History<Linear, count, steps>::Buffer past;
kac::FixedLag<Linear, count, lag>::Buffer window;
kac::BackwardSampler<Linear, count, steps>::Buffer paths;

}  // namespace

int main(int argc, char** argv) {
  std::uint64_t seed = 1;
  add_seed(&seed);
  parse_options(argc, argv, "Smooths a bundled series of 100 observations of a linear Gaussian model.");
  Series series = read_series(BUNDLED("linear_gaussian.csv"), "y");

  kac::Filter<Linear, count> filter(particles, {});
  kac::History<Linear, count, steps> history(past);
  kac::FixedLag<Linear, count, lag> smoother(window);
  kac::BackwardSampler<Linear, count, steps> sampler(paths);

  const auto [lagged, lines, first, middle, spread] = kac::repeat_means(32, seed, [&](std::uint64_t key) {
    require(filter.reset(key));
    require(history.reset());
    require(smoother.reset());
    float early = 0;
    for (const double y : std::span(series.values, series.length)) {
      require(filter.step(static_cast<float>(y)));
      require(history.record(filter));
      require(smoother.record(filter));
      if (filter.time() == lag) early = smoother.lagged().mean()[0];
    }
    require(sampler.sample(history, key, filter.model()));
    return std::array{early, history.at(0).mean()[0], sampler.at(0).mean()[0], sampler.at(50).mean()[0],
                      sampler.at(50).variance()[0]};
  });
  free_series(&series);

  // The exact values are by Gaussian conditioning.
  report("X[0] given 10, by a fixed lag", lagged, -0.204185487);
  report("X[0] given all, by ancestral lines", lines, -0.204207272);
  report("X[0] given all, by backward sampling", first, -0.204207272);
  report("X[50] given all, by backward sampling", middle, 0.136352939);
  report("its variance", spread, 0.265980705);
  printf("particles of step 0 in use: %zu by ancestral lines, %zu by backward sampling\n",
         history.distinct(0), sampler.distinct(0));
  return exit_status();
}
