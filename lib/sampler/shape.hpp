// Fits a proposal's Gaussian shape to the weighted particles.
//
// A kernel whose shape has seen the particle that it moves does not keep the target, and Z comes out low. So
// the shape comes from other particles: for each half, from the other (Foreman-Mackey, Hogg, Lang and Goodman
// 2013).
#pragma once

#include "estimates/cloud_part.hpp"
#include "estimates/moments.hpp"
#include "markov/markov.hpp"

namespace kac::core {

// With fewer particles, or a smaller effective sample in all, a half says too little of the spread.
inline constexpr std::uint32_t least_count_to_halve = 48;
inline constexpr int least_sample_size_to_halve = 16;

// A covariance from too few particles is nearly singular, and would confine them to a subspace.
template <Precision Real>
bool gives_covariance(Real sample_size, std::size_t dimension) {
  return sample_size >= static_cast<Real>(4 * dimension);
}

// One or two say nothing of the spread.
template <Precision Real>
bool gives_deviations(Real sample_size) {
  return sample_size >= 3;
}

// This keeps the direction of a ridge that is too narrow for the precision.
template <Precision Real>
void widen(Real* covariance, std::size_t dimension) {
  const Real widening = 1 + static_cast<Real>(4 * (dimension + 2)) * std::numeric_limits<Real>::epsilon();
  for (std::size_t k = 0; k < dimension; ++k) covariance[k * dimension + k] *= widening;
}

// A coordinate that has collapsed keeps the spread that it had.
template <Precision Real>
void take_deviations(const Real* variances, std::size_t stride, std::span<Real> deviations) {
  for (std::size_t k = 0; k < deviations.size(); ++k) {
    const Real variance = variances[k * stride];
    if (variance > 0 && is_finite(variance)) deviations[k] = kac::sqrt(variance);
  }
}

template <class Kernel>
bool was_given_shape(const Kernel& kernel) {
  return kernel.mean != nullptr || kernel.deviations != nullptr || kernel.covariance != nullptr;
}

template <Precision Real>
void forget_shape(Markov<Real>& markov) {
  markov.forget_spread();
  std::ranges::fill(markov.mean(), 0);
}

// write_moments(dense, spread) writes the kernel's mean, and a covariance if `dense` or else the variances.
// `room` holds a real for each coordinate.
template <Precision Real, class WriteMoments>
Outcome adopt_moments(WriteMoments write_moments, Real sample_size, Markov<Real>& markov, Real* room) {
  const std::size_t dimension = markov.mean().size();
  if (!gives_deviations(sample_size)) return {};
  const bool dense = markov.kind() != KAC_GUIDED_WALK && dimension <= KAC_MAX_DENSE_DIMENSION &&
                     gives_covariance(sample_size, dimension);
  if (const Outcome outcome = write_moments(dense, dense ? markov.matrix() : room); outcome.failed())
    return outcome;
  if (dense) {
    widen(markov.matrix(), dimension);
    (void)markov.adopt_covariance();
  } else {
    take_deviations(room, 1, markov.deviations());
    markov.adopt_deviations();
  }
  return {};
}

// `sample_size` is the effective one of all the particles.
template <Precision Real>
Outcome fit_shape(const Cloud<Real>& cloud, Real sample_size, Markov<Real>& markov, Real* room) {
  const auto write_moments = [&, mean = markov.mean().data()](bool dense, Real* spread) {
    return dense ? Moments<Real>::covariance(cloud, mean, spread)
                 : Moments<Real>::variance(cloud, mean, spread);
  };
  return adopt_moments(write_moments, sample_size, markov, room);
}

// Those that the kernel moves must be finite wherever they have weight.
template <Precision Real>
Outcome check_coordinates(const System<Real>& system, Markov<Real>& markov) {
  const Cloud<Real> cloud(system, KAC_AFTER_WEIGHTING);
  Outcome outcome;
  for (std::size_t k = 0; k < markov.mean().size() && !outcome.failed(); ++k)
    outcome = cloud.check_column(system.particles().column(k), std::numeric_limits<Real>::max());
  return outcome;
}

// To some particles that have passed that check, or to all if those weigh too little.
template <Precision Real>
void fit_to_rows(const System<Real>& system, Subset rows, Real sample_size, Markov<Real>& markov,
                 Real* room) {
  Particles<Real>& particles = system.particles();
  CloudPart<Real> part(system, rows);
  if (2 * part.sample_size() < least_sample_size_to_halve) part = {system, {0, particles.settings.count}};
  const Columns<Real> columns = coordinates_of(particles, markov.mean().size());
  Real* const mean = markov.mean().data();
  auto sums = part.sums();
  sums.write_means(columns, mean);
  const auto write_moments = [&](bool dense, Real* spread) {
    dense ? sums.write_covariance(columns, mean, spread) : sums.write_variances(columns, mean, spread);
    return Outcome{};
  };
  (void)adopt_moments(write_moments, std::min(sample_size, 2 * part.sample_size()), markov, room);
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
