// The particle filter: a particle system whose potentials are the likelihoods of observations.
#pragma once

#include "filter/series.hpp"
#include "system/system.hpp"

namespace kac::core {

template <Precision Real>
using FilterModel = KAC_TYPE(Real, filter_model);

// A model with the inputs of one step, as the system's callbacks. It must outlive them.
template <Precision Real>
struct Step {
  const FilterModel<Real>* model;
  const void* observation;  // null if it is missing
  const void* control;

  // The model's own transition, without and with its injection.
  Move<Real> transition();
  Move<Real> move();
  Values<Real> log_potential();

  // For a step that has an observation.
  Values<Real> propose_start();
  Values<Real> look_ahead();

  // The proposal or else the transition, with the weights that make up for it and for the look ahead.
  Values<Real> propose();
};

template <Precision Real>
class Filter {
 public:
  // All that a bootstrap filter does without. It is reached through pointers, so that it is linked only where
  // `all_extras` is called.
  struct Extras {
    Outcome (*predict)(const Filter&, Step<Real>&);
    Outcome (*step)(const Filter&, Step<Real>&);
    DrawAncestors<Real> schemes;
  };
  static const Extras* all_extras();

  static bool needs_extras(const FilterModel<Real>& model) {
    return model.propose_start != nullptr || model.propose != nullptr || model.look_ahead != nullptr ||
           model.injection > 0;
  }

  // `extras` may be null if the model needs none.
  Filter(System<Real> system, const FilterModel<Real>& model, const Extras* extras = all_extras())
      : system_(system), model_(&model), extras_(extras) {}

  Outcome reset(std::uint64_t key) const {
    system_.reset(key);
    return system_.start({model_->start, model_->context});
  }

  Outcome predict(const void* control) const {
    Step<Real> step = {model_, nullptr, control};
    return extras_ != nullptr ? extras_->predict(*this, step) : system_.move(step.transition());
  }

  Outcome update(const void* observation) const {
    return system_.weight(Step<Real>{model_, observation, nullptr}.log_potential());
  }

  Outcome step(const void* observation, const void* control) const;
  Outcome run(const Series& series) const;

 private:
  static Outcome predict_any(const Filter& filter, Step<Real>& step);
  static Outcome step_any(const Filter& filter, Step<Real>& step);
  Outcome guide(Step<Real>& step) const;

  // Passes on the outcome of a call that began at step `from`, and notes whether it may have injected.
  Outcome noted(std::uint64_t from, Outcome outcome) const {
    auto& progress = system_.particles().progress;
    if (model_->injection > 0 && progress.step != from) progress.origin = Origin::parents;
    return outcome;
  }

  System<Real> system_;
  const FilterModel<Real>* model_;
  const Extras* extras_;
};

}  // namespace kac::core
