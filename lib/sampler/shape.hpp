// Fits a kernel's Gaussian shape to the weighted particles.
#pragma once

#include "estimates/moments.hpp"
#include "markov/markov.hpp"

namespace kac::core {

// `sample_size` is the effective one of all the particles, and `room` holds a real for each coordinate.
template <Precision Real>
Outcome fit_shape(const Cloud<Real>& cloud, Real sample_size, Markov<Real>& markov, Real* room) {
  const std::size_t dimension = cloud.dimension();

  // A covariance from too few particles is nearly singular, and would confine them to a subspace.
  if (markov.kind() != KAC_GUIDED_WALK && dimension <= KAC_MAX_DENSE_DIMENSION &&
      sample_size >= static_cast<Real>(4 * dimension)) {
    const Outcome outcome = Moments<Real>::covariance(cloud, markov.mean().data(), markov.matrix());
    if (outcome.failed()) return outcome;
    // This keeps the direction of a ridge that is too narrow for the precision.
    const Real widening = 1 + static_cast<Real>(4 * (dimension + 2)) * std::numeric_limits<Real>::epsilon();
    for (std::size_t k = 0; k < dimension; ++k) markov.matrix()[k * dimension + k] *= widening;
    (void)markov.adopt_covariance();
    return {};
  }

  // One or two say nothing of the spread.
  if (sample_size < 3) return {};
  const Outcome outcome = Moments<Real>::variance(cloud, markov.mean().data(), room);
  if (outcome.failed()) return outcome;
  for (std::size_t k = 0; k < dimension; ++k) {
    if (room[k] > 0 && is_finite(room[k])) markov.deviations()[k] = kac::sqrt(room[k]);
  }
  markov.adopt_deviations();
  return {};
}

template <Precision Real>
Real sample_size_of(const Particles<Real>& particles) {
  return particles.progress.after.totals.effective_sample_size(particles.settings.count);
}

template <Precision Real>
Outcome fit_shape(const System<Real>& system, Markov<Real>& markov, Real* room) {
  return fit_shape<Real>({system, KAC_AFTER_WEIGHTING}, sample_size_of(system.particles()), markov, room);
}

}  // namespace kac::core
