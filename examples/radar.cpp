// Radar tracking of a target whose acceleration jumps, by interacting Kalman filters and a bootstrap filter.
#include <cmath>
#include <kac/kac.hpp>
#include <vector>

#include "support/example.hpp"

namespace {

// Each step, with chance 0.2, the acceleration jumps by N(0, 4). Then speed = 0.9 speed + 0.3 acceleration,
// and position += 0.2 speed. The radar sees the position, plus N(0, 0.16).
//
// Here the particle is only whether there has just been a jump, and a Kalman filter follows the rest.
struct Jumps {
  using Real = double;
  static constexpr int dimension = 1, uniforms = 1, states = 3, observed = 1;

  static void start(kac::State<Real> jump, kac::Noise<Real> /*noise*/) { jump[0] = 0; }
  static void move(kac::State<Real> jump, kac::Noise<Real> noise) {
    jump[0] = noise.uniform(0) < 0.2 ? 1 : 0;
  }

  static kac::Gaussian<Real, 3> initial(kac::ConstState<Real> /*jump*/) {
    return {.covariance = {{0.25, 0, 0}, {0, 0.25, 0}, {0, 0, 0.25}}};
  }
  // A jump moves the state along (1, 0.3, 0.06), so the noise has rank one, or none.
  static kac::Linear<Real, 3> transition(kac::ConstState<Real> jump) {
    const Real v = 4 * jump[0];
    return {.matrix = {{1, 0, 0}, {0.3, 0.9, 0}, {0.06, 0.18, 1}},
            .covariance = {
                {v, 0.3 * v, 0.06 * v}, {0.3 * v, 0.09 * v, 0.018 * v}, {0.06 * v, 0.018 * v, 0.0036 * v}}};
  }
  static kac::Linear<Real, 1, 3> sensor(kac::ConstState<Real> /*jump*/) {
    return {.matrix = {{0, 0, 1}}, .covariance = {{0.16}}};
  }
};

// Here the particle is the whole state.
struct Target {
  using Real = double;
  static constexpr int dimension = 3, normals = 3, uniforms = 1;

  static void start(kac::State<Real> x, kac::Noise<Real> noise) {
    for (int k = 0; k < 3; ++k) x[k] = noise.normal(k) / 2;
  }
  static void move(kac::State<Real> x, kac::Noise<Real> noise) {
    x[0] += (noise.uniform(0) < 0.2 ? 2 : 0) * noise.normal(0);
    x[1] = 0.9 * x[1] + 0.3 * x[0];
    x[2] += 0.2 * x[1];
  }
  static Real log_potential(kac::ConstState<Real> x, Real y) {
    return -((y - x[2]) * (y - x[2]) / 0.16 + kac::log(2 * kac::pi<Real> * 0.16)) / 2;
  }
};

// Reports the log-likelihood of the whole track, and the root mean square error of the filtered positions.
void follow(const char* name, auto& filter, auto position, const Series& seen, const Series& truth,
            std::uint64_t seed) {
  const auto [log_likelihood, error] = kac::repeat<0>(32, seed, [&](std::uint64_t key) {
    require(filter.reset(key));
    double squares = 0;
    for (std::size_t t = 0; t < seen.length; ++t) {
      require(filter.step(seen.values[t]));
      squares += std::pow(position() - truth.values[t], 2);
    }
    return std::array{filter.log_likelihood(), std::sqrt(squares / static_cast<double>(seen.length))};
  });
  printf("%s, all %zu steps, %zu particles\n", name, seen.length, filter.count());
  report("  mean log of the likelihood's estimate", log_likelihood, UNKNOWN);
  report("  error in position", error, UNKNOWN);
}

// For --plot: the first of those runs again, step by step.
void plot_track(kac::InteractingKalman<Jumps>& filter, const Series& seen, const Series& truth,
                std::uint64_t seed) {
  Series acceleration = read_series(BUNDLED("radar.csv"), "x1");
  Table* track = plot_table("track", "t,y,true_x,x,x_variance,true_a,a,a_variance");
  plot_value("particles", static_cast<double>(filter.count()));
  require(filter.reset(kac::derive_key(seed, 0)));
  for (std::size_t t = 0; t < seen.length; ++t) {
    require(filter.step(seen.values[t]));
    const auto [mean, covariance] = filter.state();
    write_values(track, t, seen.values[t], truth.values[t], mean[2], covariance[2][2], acceleration.values[t],
                 mean[0], covariance[0][0]);
  }
  free_series(&acceleration);
}

}  // namespace

int main(int argc, char** argv) {
  std::uint64_t seed = 1;
  std::uint64_t count = 1000;
  add_seed(&seed);
  add_integer("particles", &count, 1, 1000000, "of each filter, on the whole track");
  parse_options(argc, argv, "Tracks a bundled target, whose true positions are known.");
  Series seen = read_series(BUNDLED("radar.csv"), "y");
  Series truth = read_series(BUNDLED("radar.csv"), "x3");

  static kac::InteractingKalman<Jumps, 4000>::Buffer memory;
  kac::InteractingKalman<Jumps, 4000> first(memory, {});
  const auto [log_likelihood, position, variance, jump] = kac::repeat<1>(32, seed, [&](std::uint64_t key) {
    require(first.reset(key));
    require(first.run(std::span(seen.values, 12)));
    const auto state = first.state();
    return std::array{first.log_likelihood(), state.mean[2], state.covariance[2][2], first.mean()[0]};
  });
  // The exact values are by a Kalman filter for each of the 2048 patterns of jumps.
  report("log-likelihood of the first 12 steps", log_likelihood, -8.45675859);
  report("mean position at the last of those", position, 0.923287141);
  report("its variance", variance, 0.0938011228);
  report("P(a jump then)", jump, 0.197089652);

  std::vector<std::byte> bytes(
      std::max(kac::InteractingKalman<Jumps>::bytes(count), kac::Filter<Target>::bytes(count)));
  kac::InteractingKalman<Jumps> mixture(bytes, count, {});
  follow(
      "interacting Kalman filters", mixture, [&] { return mixture.state().mean[2]; }, seen, truth, seed);
  if (plotting()) plot_track(mixture, seen, truth, seed);
  kac::Filter<Target> bootstrap(bytes, count, {});
  follow(
      "bootstrap filter", bootstrap, [&] { return bootstrap.mean()[2]; }, seen, truth, seed);
  free_series(&seen);
  free_series(&truth);
  draw_picture();
  return exit_status();
}
