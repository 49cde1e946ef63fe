// The guided random walk against the plain one: the same proposals and cost, and less variance.
#include <cmath>
#include <kac/kac.hpp>

#include "support/example.hpp"

namespace {

// N(0, 1), started from itself.
struct Gaussian {
  using Real = double;
  static constexpr int dimension = 1, normals = 1;

  static void start(kac::State<Real> x, kac::Noise<Real> noise) { x[0] = noise.normal(0); }
  [[nodiscard]] static Real log_density(kac::ConstState<Real> x) { return -x[0] * x[0] / 2; }
};

// The limits of n Var(mean of n draws), from the Poisson equation on a lattice.
constexpr struct {
  double scale, guided, plain;
} exact_variances[] = {{0.5, 4.7669392, 22.745962}, {1.0, 2.8872433, 8.3004295}, {2.4, 2.471302, 4.3967771}};

constexpr std::size_t count = 4096;
constexpr std::size_t length = 3000;
using Chains = kac::Chains<Gaussian, count>;

void measure(const char* name, kac::Kernel<double> kernel, std::uint64_t seed, double exact, Table* trace,
             Table* variances) {
  static Chains::Buffer memory;
  Chains chains(memory, Gaussian{}, {.kernel = kernel, .seed = seed, .warm_up = 0});
  const bool guided = kernel.kind == kac::KernelKind::guided_walk;
  for (std::size_t t = 1; t <= length; ++t) {
    require(chains.run(1));
    write_values(trace, guided, kernel.scale, t, chains.column(0)[0]);
  }
  const auto [mean, error, status] = chains.estimate();
  require(status);

  // The error comes from the spread of the chains' means, so its square is a chi-squared variable.
  const double variance = error * error * count * length;
  const double variance_error = variance * std::sqrt(2.0 / (count - 1));
  report(name, variance, variance_error, exact);
  write_values(variances, guided, kernel.scale, variance, variance_error, exact);
  printf("    mean %.4f, acceptance rate %.4f, effective sample size %.0f\n", mean, chains.acceptance_rate(),
         chains.effective_sample_size());
}

}  // namespace

int main(int argc, char** argv) {
  std::uint64_t seed = 1;
  add_seed(&seed);
  parse_options(argc, argv,
                "Measures the asymptotic variance of the mean of N(0, 1) under two random walks.");

  Table* trace = plot_table("trace", "guided,scale,t,x");
  Table* variances = plot_table("variances", "guided,scale,variance,error,exact");
  for (const auto& [scale, guided, plain] : exact_variances) {
    printf("scale %g\n", scale);
    measure("  plain walk's variance", {.kind = kac::KernelKind::random_walk, .scale = scale}, seed, plain,
            trace, variances);
    measure("  guided walk's variance", {.kind = kac::KernelKind::guided_walk, .scale = scale}, seed, guided,
            trace, variances);
  }
  draw_picture();
  return exit_status();
}
