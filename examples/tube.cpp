// A lattice walk in a tube: survival for 1000 steps, and the eigenvector of a chain of period 2.
#include <cmath>
#include <kac/kac.hpp>
#include <string>

#include "support/example.hpp"

namespace {

// Steps of +1 or -1 from 0, within -5..5. At a wall it stays with chance 1/2, and only by turning back.
struct Tube {
  using Real = double;
  static constexpr int dimension = 1, uniforms = 1;

  static void start(kac::State<Real> x, kac::Noise<Real> /*noise*/) { x[0] = 0; }
  static void move_inside(kac::State<Real> x, kac::Noise<Real> noise) {
    const Real step = noise.uniform(0) < 0.5 ? -1 : 1;
    x[0] += kac::abs(x[0] + step) <= 5 ? step : -step;
  }
  static Real log_staying(kac::ConstState<Real> x) { return kac::abs(x[0]) == 5 ? kac::log(0.5) : 0; }
};

}  // namespace

int main(int argc, char** argv) {
  std::uint64_t seed = 1;
  add_seed(&seed);
  parse_options(argc, argv, "Confines a simple random walk to -5..5.");

  using Confinement = kac::Confinement<Tube, 2000, 11>;
  static Confinement::Buffer memory;
  Confinement tube(memory, {}, {}, {.low = -5.5, .high = 5.5});

  // The exact values are from the walk's expansion in cosines.
  const auto [survival, end] = kac::repeat<1>(32, seed, [&](std::uint64_t key) {
    require(tube.reset(key));
    require(tube.run(1000));
    return std::array{tube.log_survival(), tube.expectation([](auto x) { return x[0] * x[0]; })};
  });
  report("log P(inside for 1000 steps)", survival, -34.4498865);
  report("E X[1000]^2 given that", end, 6.14359354);

  const double angle = kac::pi<double> / 12;
  require(tube.run(15384));
  report("top eigenvalue", tube.eigenvalue(), std::cos(angle));
  double masses[11];
  double errors[11];
  require(tube.stationary_histogram(masses, errors));
  for (int x = 0; x <= 5; ++x) {
    const std::string name = "eigenvector at " + std::to_string(x);
    report(name.c_str(), masses[x + 5], errors[x + 5], std::cos(angle * x) * std::tan(angle / 2));
  }
  return exit_status();
}
