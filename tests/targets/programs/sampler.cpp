// A tempering SMC sampler. Its steps are those of its Markov kernel.
#include <optional>

#include "posterior.hpp"

namespace {

constexpr std::size_t count = 500;
using Sampler = kac::Sampler<Posterior, count>;
Sampler::Buffer memory;
std::optional<Sampler> sampler;

}  // namespace

int program_start() {
  sampler = Sampler(memory, {}, {.chains = kac::waste_free});
  return sampler->status().code();
}

int program_run(std::uint32_t* particle_steps) {
  const kac::Status status = sampler->run();
  *particle_steps = static_cast<std::uint32_t>(sampler->kernel_steps());
  return status.code();
}

int program_check() {
  return check_mean(sampler->estimate_expectation([](auto x) { return x[0]; }));
}
