// Interacting Kalman filters: a particle system of regimes, whose hidden columns hold a filter for each.
#pragma once

#include "filter/series.hpp"
#include "kalman/mixture.hpp"

namespace kac::core {

class Keeper;

template <Precision Real>
struct InteractingModel {
  KAC_TYPE(Real, regime_model) regime;
  LinearModel<Real> linear;
};

// Its own bytes hold the filters as they were before the latest weighting, and then the batch's scratch.
template <Precision Real>
class Interacting {
 public:
  static constexpr std::uint64_t own_bytes(const Settings& settings, const LinearModel<Real>& linear) {
    return earlier_bytes(settings) + KalmanBatch<Real>::scratch_bytes(linear.states, linear.observed);
  }

  Interacting(System<Real> system, const InteractingModel<Real>& model, void* own)
      : system_(system),
        model_(&model),
        earlier_{static_cast<Real*>(own), system.particles().stride()},
        scratch_(at_offset<Real>(own, earlier_bytes(system.particles().settings))) {}

  Outcome reset(std::uint64_t key) const;
  Outcome predict(const void* control) const;
  Outcome update(const Real* observation) const;
  Outcome step(const Real* observation, const void* control) const;
  Outcome run(const Series& series) const;
  void keep(Keeper& keeper) const;

  Outcome state(kac_law law, Real* mean, Real* covariance) const;
  Outcome particle(kac_law law, std::size_t index, Real* mean, Real* covariance) const;

 private:
  class Call;

  static constexpr std::uint64_t earlier_bytes(const Settings& settings) {
    return KAC_STRIDE_(settings.count) * settings.hidden * sizeof(Real);
  }

  Gaussians<Real> filters(kac_law law) const;

  System<Real> system_;
  const InteractingModel<Real>* model_;
  Gaussians<Real> earlier_;
  Real* scratch_;
};

}  // namespace kac::core
