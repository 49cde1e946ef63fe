// The far tail of a Gaussian walk, down to 1e-20, by twisted importance sampling.
#include <cmath>
#include <kac/kac.hpp>
#include <vector>

#include "support/example.hpp"

namespace {

// Under V(x) = slope * x the selected particles drift by `slope` a step.
struct Walk {
  using Real = double;
  static constexpr int dimension = 1, normals = 1;
  Real slope;

  static void start(kac::State<Real> x, kac::Noise<Real> /*noise*/) { x[0] = 0; }
  static void move(kac::State<Real> x, kac::Noise<Real> noise) { x[0] += noise.normal(0); }
  [[nodiscard]] Real twist(kac::ConstState<Real> x) const { return slope * x[0]; }
};

}  // namespace

int main(int argc, char** argv) {
  double level = 41.5;
  std::uint64_t steps = 20;
  std::uint64_t particles = 50000;
  std::uint64_t repeats = 32;
  std::uint64_t seed = 1;
  add_real("level", &level, NOT_NEGATIVE, "a");
  add_integer("steps", &steps, 1, 1000000, "n");
  add_integer("particles", &particles, 1, KAC_MAX_COUNT, "particles in each run");
  add_repeats(&repeats);
  add_seed(&seed);
  parse_options(argc, argv, "Estimates P(X >= a) and E[X | X >= a], where X is a sum of n standard normals.");

  const auto n = static_cast<double>(steps);
  std::vector<std::byte> memory(kac::Twisted<Walk>::bytes(particles));
  kac::Twisted<Walk> twisted(memory, particles, {.slope = level / n});
  const auto reached = [level](auto x) { return x[0] >= level; };
  const auto [log_probability, mean] = kac::repeat<1>(repeats, seed, [&](std::uint64_t key) {
    require(twisted.reset(key));
    require(twisted.run(steps));
    return std::array{twisted.log_probability(reached),
                      twisted.conditional_expectation([](auto x) { return x[0]; }, reached)};
  });
  if (!log_probability.status.ok() || !mean.status.ok()) {
    distrust("unreliable: the runs disagree, or some never reach the level. Raise --particles.");
    return exit_status();
  }

  // Past the range of a double the closed forms are not computed.
  const double z = level / std::sqrt(n);
  const double tail = z < 37 ? std::erfc(z / std::sqrt(2.0)) / 2 : UNKNOWN;
  const double density = std::exp(-(z * z + kac::log_2pi<double>) / 2);
  report("log-probability", log_probability.value, log_probability.error, std::log(tail));
  report("conditional mean", mean.value, mean.error, std::sqrt(n) * density / tail);
  return exit_status();
}
