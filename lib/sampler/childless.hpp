// The shape of a waste-free sampler's walk. Its chains are too few to move in halves, but a resampling passes
// over a third of them, and those know nothing of where the next ones start. They are the lighter ones, which
// does a walk no harm. But an independent proposal that lagged with them would strand the heavy chains.
#pragma once

#include "sampler/shape.hpp"

namespace kac::core {

// It comes just before the resampling, which then draws the same ancestors from the same stream.
template <Precision Real>
Outcome fit_to_childless(const System<Real>& system, std::size_t chains, Markov<Real>& markov, Real* room) {
  Particles<Real>& particles = system.particles();
  const std::size_t count = particles.settings.count;
  const Real sample_size = sample_size_of(particles);
  if (!gives_deviations(sample_size)) return {};
  if (const Outcome outcome = check_coordinates(system, markov); outcome.failed()) return outcome;

  std::uint32_t* const ancestors = particles.ancestors();
  Generator generator = system.resampling_stream();
  draw_ancestors<Real>(particles.settings.scheme, system.weights_for(generator), {ancestors, chains});
  std::uint32_t* const childless = ancestors + chains;
  std::fill_n(childless, chains, 1);
  for (const std::uint32_t ancestor : std::span(ancestors, chains)) childless[ancestor % chains] = 0;
  for (std::size_t first = 0; first < count; first += chains) {
    if (first != chains) std::copy_n(childless, chains, ancestors + first);
  }
  fit_to_rows<Real>(system, {0, count, ancestors}, sample_size, markov, room);
  return {};
}

}  // namespace kac::core
