// Kalman filters in a snapshot.
#pragma once

#include "kalman/interacting.hpp"
#include "kalman/kalman.hpp"
#include "snapshot/particles.hpp"

namespace kac::core {

// The matrices can change during a run, so they are state. The sensor's are separated again at its next use.
template <Precision Real>
void Kalman<Real>::keep(Keeper& keeper) {
  keeper.same(states_, "states");
  keeper.same(observed_, "observed");
  keeper.same(controls_, "controls");
  keeper.same(window_, "window");
  keeper.array(part(initial), offsets_[separated_matrix]);
  const std::uint64_t time = keeper.counter(time_);
  keeper.value(begun_);
  keeper.reals_of<Real>(&deviance_);
  keeper.value(spread_);
  keeper.value(step_deviance_);
  keeper.value(step_spread_);
  for (std::uint32_t age = 0; age < slots() && age <= time; ++age)
    keeper.array(slot_of_age(age), gaussian_entries(carried() + states_));
  if (keeper.restores()) rows_ = {};
}

template <Precision Real>
void Interacting<Real>::keep(Keeper& keeper) const {
  const Settings& settings = system_.particles().settings;
  keeper.same(model_->linear.states, "states");
  keeper.same(model_->linear.observed, "observed");
  if (keep_system(keeper, system_).two_laws)
    keeper.columns(earlier_.columns, earlier_.stride, settings.hidden, settings.count);
}

}  // namespace kac::core
