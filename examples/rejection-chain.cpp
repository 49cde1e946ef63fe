// The rejection chain: draws of N(1, 1) from a kernel for N(0, 4), and a coin.
#include <array>
#include <kac/kac.hpp>

#include "support/example.hpp"

namespace {

struct Shifted {
  using Real = double;
  static constexpr int dimension = 1, normals = 1;
  Real log_bound;  // the target's density is at most exp(log_bound) times the kernel's

  // The kernel, and the law that it leaves invariant.
  static void gibbs(kac::State<Real> x, kac::Noise<Real> noise) {
    x[0] = x[0] / 2 + kac::sqrt(3.0) * noise.normal(0);
  }
  [[nodiscard]] static Real log_density(kac::ConstState<Real> x) { return -x[0] * x[0] / 8 - kac::log(2.0); }

  [[nodiscard]] static Real log_target(kac::ConstState<Real> x) { return -(x[0] - 1) * (x[0] - 1) / 2; }
  [[nodiscard]] static std::array<Real, 2> track(kac::ConstState<Real> x) { return {x[0], x[0] * x[0]}; }
};

}  // namespace

int main(int argc, char** argv) {
  double bound = 3;
  std::uint64_t seed = 1;
  add_real("bound", &bound, POSITIVE, "on the ratio of the densities, whose peak is 2.3627208");
  add_seed(&seed);
  parse_options(argc, argv,
                "Runs x' = x / 2 + N(0, 3), which leaves q = N(0, 4) invariant, until a coin of probability\n"
                "pi(x) / (bound q(x)) succeeds. The states where it does have the law pi = N(1, 1).");

  static kac::Chain<Shifted>::Buffer memory;
  kac::Chain<Shifted> chain(memory, {.log_bound = kac::log(bound)},
                            {.kernel = {.kind = kac::KernelKind::gibbs}, .seed = seed});

  // The steps are counted in rounds, whose spread gives the error of their mean.
  constexpr std::uint64_t draws = 10000;
  std::array<double, 100> steps{};
  for (double& steps_for_a_draw : steps) {
    const std::uint64_t before = chain.steps();
    const kac::Status status = chain.run(draws);
    if (status == KAC_BOUND_EXCEEDED)
      fail("--bound is too small: a ratio was %.8g", bound * kac::exp(chain.largest_log_coin()));
    require(status);
    steps_for_a_draw = static_cast<double>(chain.steps() - before) / draws;
  }

  report("mean", chain.estimate(0), 1);
  report("mean square", chain.estimate(1), 2);
  report_mean("steps for a draw", steps.data(), steps.size(), bound);
  return exit_status();
}
