// Bayesian regression: the running evidence and posterior as data arrive, by an SMC sampler.
#include <array>
#include <kac/kac.hpp>
#include <vector>

#include "support/example.hpp"

namespace {

// y = b0 + b1 x1 + b2 x2 + N(0, v), where v is inverse gamma with shape 3 and scale 1, and b is N(0, 16 v I).
struct Regression {
  using Real = double;
  static constexpr int dimension = 4, normals = 3;  // b, and then log v
  const double *x1, *x2, *y;

  static void start(kac::State<Real> x, kac::Noise<Real> noise) {
    kac::Generator generator = noise.generator();
    x[3] = -kac::log(kac::Gamma<Real>{3, 1}.draw(generator));
    for (int k = 0; k < 3; ++k) x[k] = 4 * kac::exp(x[3] / 2) * noise.normal(k);
  }
  [[nodiscard]] static Real log_base(kac::ConstState<Real> x) {
    return -4.5 * x[3] - (1 + (x[0] * x[0] + x[1] * x[1] + x[2] * x[2]) / 32) * kac::exp(-x[3]);
  }
  [[nodiscard]] Real log_factor(kac::ConstState<Real> x, std::size_t row) const {
    const Real residual = y[row] - (x[0] + x[1] * x1[row] + x[2] * x2[row]);
    return -(x[3] + residual * residual * kac::exp(-x[3]) + kac::log_2pi<Real>) / 2;
  }
};

// In closed form, since the prior is conjugate.
struct Exact {
  std::size_t rows;
  double log_evidence, slope, variance;
};
constexpr std::array<Exact, 3> posteriors = {{{10, -10.8762626827, -2.35834862989, 0.19705091873},
                                              {50, -38.5679774959, -2.05758327375, 0.197909718074},
                                              {200, -147.812983187, -1.99268140413, 0.228845052702}}};

}  // namespace

int main(int argc, char** argv) {
  std::uint64_t particles = 16384;
  std::uint64_t seed = 1;
  add_integer("particles", &particles, 1, 10000000, "particles; best a square, for the waste-free chains");
  add_seed(&seed);
  parse_options(argc, argv, "Takes in the rows of a bundled regression one at a time.");

  const char* const path = BUNDLED("regression.csv");
  std::array columns = {read_series(path, "x1"), read_series(path, "x2"), read_series(path, "y")};
  std::vector<std::byte> memory(kac::Sampler<Regression>::bytes(particles));
  kac::Sampler<Regression> sampler(memory, particles,
                                   {columns[0].values, columns[1].values, columns[2].values},
                                   {.seed = seed, .chains = kac::waste_free});

  std::size_t rows = 0;
  for (const Exact& exact : posteriors) {
    for (; rows < exact.rows; ++rows) {
      require(sampler.add());
      require(sampler.run());
    }
    printf("after %zu rows\n", rows);
    report("  log evidence", sampler.estimate_log_z(), exact.log_evidence);
    report("  mean of b1", sampler.estimate_expectation([](auto x) { return x[1]; }), exact.slope);
    report("  mean of v", sampler.estimate_expectation([](auto x) { return kac::exp(x[3]); }),
           exact.variance);
  }
  for (Series& column : columns) free_series(&column);
  return exit_status();
}
