// The island model: a likelihood and a filtered mean, with and without selection between islands.
#include <kac/kac.hpp>
#include <vector>

#include "support/example.hpp"

namespace {

struct Autoregression {
  using Real = double;
  static constexpr int dimension = 1, normals = 1;

  static void start(kac::State<Real> x, kac::Noise<Real> noise) { x[0] = noise.normal(0); }
  static void move(kac::State<Real> x, kac::Noise<Real> noise) { x[0] = 0.9 * x[0] + 0.7 * noise.normal(0); }
  [[nodiscard]] static Real log_potential(kac::ConstState<Real> x, Real y) {
    return -((y - x[0]) * (y - x[0]) / 0.64 + kac::log(0.64) + kac::log_2pi<Real>) / 2;
  }
};

// Of the bundled series, by Kalman's recursions.
constexpr double exact_log_likelihood = -154.209591348;
constexpr double exact_last_mean = -3.36992872698;

using Islands = kac::Islands<Autoregression>;

}  // namespace

int main(int argc, char** argv) {
  std::uint64_t count = 64;
  std::uint64_t particles = 32;
  std::uint64_t large = 2048;
  std::uint64_t seed = 1;
  add_integer("islands", &count, 2, 100000, "islands");
  add_integer("particles", &particles, 1, 1000000, "particles on each island that is selected");
  add_integer("independent-particles", &large, 1, 1000000, "particles on each independent island");
  add_seed(&seed);
  parse_options(argc, argv, "Filters a bundled linear Gaussian series on islands.");
  Series series = read_series(BUNDLED("linear_gaussian.csv"), "y");
  const std::span y(series.values, series.length);

  // Selection keeps small islands in play. It also ties them together, so the error comes from repeats.
  std::vector<std::byte> memory(Islands::bytes({count, std::max(particles, large)}));
  Islands selected(memory, {count, particles}, {});
  const auto [log_z, mean] = kac::repeat<1>(32, seed, [&](std::uint64_t key) {
    require(selected.reset(key));
    require(selected.run(y));
    return std::array{selected.log_z(), selected.state().mean()[0]};
  });
  printf("with selection\n");
  report("  log-likelihood", log_z, exact_log_likelihood);
  report("  last mean", mean, exact_last_mean);

  // Independent islands must each be large, and then one run gives its own error.
  Islands independent(memory, {count, large}, {}, {.seed = seed, .when = kac::When::never});
  require(independent.run(y));
  printf("independent\n");
  report("  log-likelihood", independent.estimate_log_z(), exact_log_likelihood);
  free_series(&series);
  return exit_status();
}
