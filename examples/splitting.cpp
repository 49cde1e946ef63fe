// The gambler's ruin: a chance of 1e-15, by adaptive multilevel splitting.
#include <cmath>
#include <kac/kac.hpp>

#include "support/example.hpp"

namespace {

// A fortune of 1 rises by 1 with the given chance and otherwise falls, until it is 0 or the goal.
struct Gambler {
  using Real = float;
  static constexpr int dimension = 1, uniforms = 1;
  Real chance = 0.25F, goal = 32;

  static void start(kac::State<Real> x, kac::Noise<Real> /*noise*/) { x[0] = 1; }
  void move(kac::State<Real> x, kac::Noise<Real> noise) const {
    x[0] += noise.uniform(0) < chance ? 1.0F : -1.0F;
  }
  static Real score(kac::ConstState<Real> x) { return x[0]; }
  static bool in_a(kac::ConstState<Real> x) { return x[0] <= 0; }
  [[nodiscard]] bool in_b(kac::ConstState<Real> x) const { return x[0] >= goal; }
};

}  // namespace

int main(int argc, char** argv) {
  std::uint64_t seed = 1;
  add_seed(&seed);
  parse_options(argc, argv, "Estimates the chance of turning 1 into 32, winning one bet in four.");

  static kac::Splitting<Gambler, 2000>::Buffer memory;
  kac::Splitting<Gambler, 2000> splitting(memory, {});
  std::uint64_t moves = 0;
  const auto log_probability = kac::repeat_log_z(32, seed, [&](std::uint64_t key) {
    require(splitting.reset(key));
    // A run that dies out estimates 0, and must count.
    if (const kac::Status status = splitting.run(100000000); status != KAC_EXTINCT) require(status);
    moves += splitting.moves();
    return splitting.log_probability();
  });
  report("log-probability", log_probability, std::log(2 / (std::pow(3, 32) - 1)));
  printf("probability: %.3g, from %.3g moves\n", std::exp(log_probability.value), static_cast<double>(moves));
  return exit_status();
}
