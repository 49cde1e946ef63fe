// Four random-walk Metropolis chains.
#include <optional>

#include "posterior.hpp"

namespace {

struct Density : Posterior {
  static Real log_density(kac::ConstState<Real> x) { return log_base(x) + log_factor(x); }
};

constexpr std::size_t count = 4;
using Chains = kac::Chains<Density, count>;
Chains::Buffer memory;
std::optional<Chains> chains;

}  // namespace

int program_start() {
  chains = Chains(memory, {}, {.warm_up = 200});
  return chains->run(1).code();
}

int program_run(std::uint32_t* particle_steps) {
  constexpr std::uint32_t steps = 1000;
  *particle_steps = count * steps;
  return chains->run(steps).code();
}

int program_check() { return check_mean(chains->estimate(0)); }
