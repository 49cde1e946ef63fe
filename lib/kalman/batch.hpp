// A Kalman filter for each particle of a block, with the matrices that a linear model gives that particle.
#pragma once

#include "kalman/rows.hpp"
#include "system/particles.hpp"

namespace kac::core {

template <Precision Real>
using LinearModel = KAC_TYPE(Real, linear_model);

// The filters of some particles, as KAC_GAUSSIAN_(states) columns a stride apart: first the means, and then
// the factors of the covariance. Any number of particles, at any alignment.
template <Precision Real>
struct Gaussians {
  Real* columns;
  std::size_t stride;

  // Those that lie in a block's own columns, from `column` on.
  static Gaussians in(const Block<Real>& block, std::size_t column) {
    return {block.state + column * block.stride, block.stride};
  }
};

// It holds nothing of its own, and a particle's result never depends on the rest of its block.
//
// A callback that fails ends a call at once. Any other fault is one particle's: its means and log-likelihood
// become NaN, and stay so until the next start. The rest of the block is done, and the outcome names the
// first such particle. So a caller to whom some particles do not matter can go by the NaNs instead.
template <Precision Real>
class KalmanBatch {
 public:
  static constexpr std::uint32_t columns(std::uint32_t states) {
    return static_cast<std::uint32_t>(KAC_GAUSSIAN_(states));
  }

  // A multiple of a cache line.
  static constexpr std::uint64_t scratch_bytes(std::uint32_t states, std::uint32_t observed) {
    return KAC_LINEAR_SCRATCH_BYTES_(sizeof(Real), states, observed);
  }

  // The model has passed its check. The scratch is used during a call only.
  KalmanBatch(const LinearModel<Real>& model, void* scratch)
      : model_(&model), scratch_(static_cast<Real*>(scratch)) {}

  // The model sees `block`, whose step must be the time of the state being made or observed.
  Outcome start(const Block<Real>& block, Gaussians<Real> filters) const;
  Outcome predict(const Block<Real>& block, Gaussians<Real> filters, const void* control) const;

  // Writes each particle's log predictive likelihood, which may be -inf. The observation has passed its
  // check.
  Outcome update(const Block<Real>& block, Gaussians<Real> filters, const Real* observation,
                 Real* log_likelihoods) const;

 private:
  const LinearModel<Real>* model_;
  Real* scratch_;
};

}  // namespace kac::core
