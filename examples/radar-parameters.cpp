// Three unknown parameters of a radar target whose acceleration jumps, by SMC^2.
#include <kac/kac.hpp>
#include <vector>

#include "support/example.hpp"

namespace {

// The state is acceleration, speed and position. The acceleration jumps at rate 1.
struct Radar {
  using Real = double;
  static constexpr int dimension = 3, normals = 1, uniforms = 1;
  static constexpr Real step = 0.2, noise_variance = 0.16;
  Real jump, drag, gain;

  static void start(kac::State<Real> x, kac::Noise<Real> /*noise*/) {
    x[0] = 1;
    x[1] = x[2] = 0;
  }
  void move(kac::State<Real> x, kac::Noise<Real> noise) const {
    x[0] += (noise.uniform(0) < step ? jump : 0) * noise.normal(0);
    x[1] = (1 + drag * step) * x[1] + gain * step * x[0];
    x[2] += step * x[1];
  }
  [[nodiscard]] static Real log_potential(kac::ConstState<Real> x, Real y) {
    return -((y - x[2]) * (y - x[2]) / noise_variance + kac::log(noise_variance) + kac::log_2pi<Real>) / 2;
  }
};

// All three are standard normal. The jumps' scale has no sign, so it is folded to be positive.
struct Parameters {
  using Real = double;
  static constexpr int dimension = 3, normals = 3;
  static constexpr std::array<Real, 3> lower = {0, -kac::infinity<Real>, -kac::infinity<Real>};

  static void start(kac::State<Real> theta, kac::Noise<Real> noise) {
    theta[0] = kac::abs(noise.normal(0));
    theta[1] = noise.normal(1);
    theta[2] = noise.normal(2);
  }
  [[nodiscard]] static Real log_prior(kac::ConstState<Real> theta) {
    return -(theta[0] * theta[0] + theta[1] * theta[1] + theta[2] * theta[2]) / 2;
  }
  [[nodiscard]] static Radar model(kac::ConstState<Real> theta) { return {theta[0], theta[1], theta[2]}; }
};

// By a sum over the 512 patterns of jumps, and quadrature.
constexpr std::array names = {"log evidence", "mean of jump", "mean of drag", "mean of gain",
                              "sd of jump",   "sd of drag",   "sd of gain",   "last position"};
constexpr std::array exact = {-7.51056, 0.752512, -0.116709, 1.58554, 0.582708, 0.670527, 0.605319, 3.01723};

}  // namespace

int main(int argc, char** argv) {
  std::uint64_t count = 500;
  std::uint64_t particles = 32;
  std::uint64_t repeats = 20;
  std::uint64_t seed = 1;
  add_integer("parameters", &count, 1, 10000000, "parameter particles");
  add_integer("particles", &particles, 1, 1000000, "particles in each one's filter");
  add_repeats(&repeats);
  add_seed(&seed);
  parse_options(argc, argv, "Infers a radar model's parameters from a bundled track of ten positions.");
  Series series = read_series(BUNDLED("radar_parameters.csv"), "y");

  std::vector<std::byte> memory(kac::Smc2<Parameters>::bytes({count, particles}));
  kac::Smc2<Parameters> smc2(memory, {count, particles}, {});
  const auto estimates = kac::repeat<1>(repeats, seed, [&](std::uint64_t key) {
    require(smc2.reset(key));
    require(smc2.run(std::span(series.values, series.length)));
    const auto mean = smc2.mean();
    const auto variance = smc2.variance();
    return std::array{smc2.log_evidence(),
                      mean[0],
                      mean[1],
                      mean[2],
                      kac::sqrt(variance[0]),
                      kac::sqrt(variance[1]),
                      kac::sqrt(variance[2]),
                      smc2.state().mean()[2]};
  });
  for (std::size_t k = 0; k < exact.size(); ++k) report(names[k], estimates[k], exact[k]);
  printf("acceptance rate of the last moves: %.2f\n", smc2.acceptance_rate());
  free_series(&series);
  return exit_status();
}
