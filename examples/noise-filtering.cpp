// The noises that drove a hidden process, given its observations.
#include <kac/kac.hpp>

#include "support/example.hpp"

namespace {

// X[0] = W[0] and X[t] = 0.9 X[t-1] + 0.7 W[t], where W[t] is the step's normal. Y[t] = X[t] + N(0, 0.64).
struct Driven {
  using Real = double;
  static constexpr int dimension = 1, normals = 1;

  static void start(kac::State<Real> x, kac::Noise<Real> w) { x[0] = w.normal(0); }
  static void move(kac::State<Real> x, kac::Noise<Real> w) { x[0] = 0.9 * x[0] + 0.7 * w.normal(0); }
  static Real log_potential(kac::ConstState<Real> x, Real y) { return -(y - x[0]) * (y - x[0]) / 1.28; }
};

using Filter = kac::Filter<Driven, 8192>;
using Noises = kac::History<kac::NoiseOf<Driven>, 8192, 100>;

}  // namespace

int main(int argc, char** argv) {
  std::uint64_t seed = 1;
  add_seed(&seed);
  parse_options(argc, argv, "Finds the law of the noises behind a bundled series of 100 observations.");
  Series series = read_series(BUNDLED("linear_gaussian.csv"), "y");

  static Filter::Buffer particles;
  static Noises::Buffer past;
  Filter filter(particles, {});
  Noises noises(past);
  const auto take_in = [&](std::size_t first, std::size_t end) {
    for (std::size_t t = first; t < end; ++t) {
      require(filter.step(series.values[t]));
      require(noises.record(filter));
    }
  };

  const auto estimates = kac::repeat_means(32, seed, [&](std::uint64_t key) {
    require(filter.reset(key));
    require(noises.reset());
    take_in(0, 10);
    const std::array early = {noises.at(0).mean()[0], noises.at(1).mean()[0], noises.at(9).variance()[0]};
    take_in(10, 100);
    return std::array{early[0],
                      early[1],
                      early[2],
                      noises.at(98).mean()[0],
                      noises.at(50).mean()[0],
                      noises.at(0).mean()[0]};
  });
  free_series(&series);

  // The exact values are by Gaussian conditioning.
  report("W[0] given 10", estimates[0], -0.204185487);
  report("W[1] given 10", estimates[1], -1.27099729);
  report("variance of W[9] given 10", estimates[2], 0.653395845);
  report("W[98] given 100", estimates[3], -1.61686415);
  report("W[50] given 100", estimates[4], 0.310501455);
  report("W[0] given 100", estimates[5], -0.204207272);
  return exit_status();
}
