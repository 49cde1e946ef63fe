// The island model: a nest whose members all follow one model.
#pragma once

#include "estimates/repeats.hpp"
#include "filter/filter.hpp"
#include "nested/nest.hpp"

namespace kac::core {

// The outer particles have one hidden column, for their islands' increments.
template <Precision Real>
class Islands {
 public:
  Islands(const Nest<Real>& nest, const FilterModel<Real>& model) : nest_(&nest), model_(&model) {}

  Outcome reset(std::uint64_t key) const {
    nest_->outer().reset(key);
    const auto start = [&](std::size_t, const System<Real>& island, std::uint64_t own_key) {
      return Filter<Real>(island, *model_).reset(own_key);
    };
    return break_on_failure(nest_->outer().particles(), nest_->start(start));
  }

  Outcome step(const void* observation, const void* control) const {
    return advance(observation != nullptr, [&](std::size_t, const System<Real>& island) {
      return Filter<Real>(island, *model_).step(observation, control);
    });
  }

  Outcome run(const Series& series) const {
    return series.for_each(
        [&](const void* observation, const void* control) { return step(observation, control); });
  }

  // Steps whose potential takes no observation.
  Outcome iterate(std::uint64_t steps) const {
    Step<Real> plain = {model_, nullptr, nullptr};
    auto log_potential = [&](const Block<Real>& block, Real* values) {
      return model_->log_potential(model_->context, &block, nullptr, values);
    };
    const auto step = [&](std::size_t, const System<Real>& island) {
      return island.step(plain.move(), values_by<Real>(log_potential));
    };
    Outcome outcome;
    for (std::uint64_t done = 0; done < steps && !outcome.failed(); ++done) outcome = advance(true, step);
    return outcome;
  }

  Outcome log_z(Estimate<Real>& estimate) const {
    const Particles<Real>& outer = nest_->outer().particles();
    if (outer.progress.broken) return {.status = KAC_FAILED};
    if (nest_->count() < 2) return refusal(KAC_BAD_COUNT, "count");
    if (outer.progress.resamplings != 0) return {.status = KAC_NEEDS_INDEPENDENCE};
    const auto read = [](const System<Real>& island, Real& log_z) {
      log_z = island.particles().log_z();
      return Outcome{};
    };
    if (const Outcome outcome = nest_->read_members(read); outcome.failed()) return outcome;
    LogZPool<Real> pool;
    for (std::size_t slot = 0; slot < nest_->count(); ++slot) pool.add(nest_->room()[slot]);
    return {.status = pool.finish(estimate)};
  }

 private:
  template <class Advance>
  Outcome advance(bool weighs, Advance step) const {
    const System<Real>& outer = nest_->outer();
    Outcome outcome = outer.particles().progress.begun && outer.is_due() ? nest_->select() : Outcome{};
    if (!outcome.failed()) outcome = outer.step({}, {});
    if (!outcome.failed()) outcome = nest_->advance(weighs, nest_->room(), step).outcome;
    if (!outcome.failed() && weighs) outcome = outer.add_log_weights(nest_->room());
    return break_on_failure(outer.particles(), outcome);
  }

  const Nest<Real>* nest_;
  const FilterModel<Real>* model_;
};

}  // namespace kac::core
