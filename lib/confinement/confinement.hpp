// A Markov chain conditioned to stay in a set (Del Moral and Doucet 2004). Either the particles move freely
// and are killed outside, or each is weighted by its chance of staying and then moves given that it stays.
// After n steps of either, Z is the chance that X_0 .. X_n are inside, and the cloud is X_n given that.
#pragma once

#include "estimates/bins.hpp"
#include "estimates/moments.hpp"
#include "growth/growth.hpp"
#include "growth/survival.hpp"

namespace kac::core {

template <Precision Real>
struct ConfinementProblem {
  KAC_TYPE(Real, confinement_model) model;
  KAC_TYPE(Real, confinement_options) options;

  [[nodiscard]] bool kills() const { return model.log_staying == nullptr; }
};

template <Precision Real>
class Confinement {
 public:
  Confinement(System<Real> system, Growth<Real>& growth, const ConfinementProblem<Real>& problem)
      : system_(system), growth_(&growth), problem_(&problem) {}

  Outcome reset(std::uint64_t key) {
    system_.reset(key);
    growth_->reset();
    Outcome outcome = system_.start({model().start, model().context});
    if (!outcome.failed() && model().inside != nullptr) outcome = system_.weight({log_inside, this});
    return settled(outcome);
  }

  Outcome run(std::uint64_t steps) {
    Outcome outcome;
    for (std::uint64_t done = 0; done < steps && !outcome.failed(); ++done) outcome = step();
    return settled(outcome);
  }

 private:
  [[nodiscard]] const auto& model() const { return problem_->model; }

  // A step that went unweighted, or unobserved, would spoil all that follow.
  Outcome settled(Outcome outcome) const { return break_on_failure(system_.particles(), outcome); }

  Outcome advance(Real& log_growth) {
    const Move<Real> move = {model().move, model().context};
    if (!problem_->kills()) return weight_then_move(system_, {log_staying, this}, move, log_growth);
    const Outcome outcome = system_.step(move, {log_inside, this});
    log_growth = system_.particles().progress.log_z_increment;
    return outcome;
  }

  Outcome step() {
    Real log_growth = 0;
    if (const Outcome outcome = advance(log_growth); outcome.failed()) return outcome;
    const Cloud cloud(system_, KAC_AFTER_WEIGHTING);
    Real expectation = 0;
    if (model().observable != nullptr && !growth_->burning_in()) {
      const Outcome outcome =
          Moments<Real>::expectation(cloud, {model().observable, model().context}, expectation);
      if (outcome.failed()) return outcome;
    }
    const auto& options = problem_->options;
    const Real* const column = system_.particles().column(options.coordinate);
    if (options.bins != 0) {
      if (const Outcome outcome = cloud.check_column(column); outcome.failed()) return outcome;
    }
    const Bins<Real> bins = {options.low, options.high, options.bins};
    growth_->observe(log_growth, cloud, expectation,
                     [=](std::size_t i) { return bins.place(column[i], bins.count); });
    return {};
  }

  // Starts that were outside go with those that cannot stay, in the one resampling that a history can follow.
  void drop_outside(const Block<Real>& block, Real* log_chances) const {
    Particles<Real>& particles = system_.particles();
    const Real* const log_weights = particles.reals(particles.progress.after.slot) + block.first;
    for (std::size_t i = 0; i < block.count; ++i) {
      if (log_weights[i] == -infinity<Real>) log_chances[i] = -infinity<Real>;
    }
  }

  // A NaN state fails every comparison, and would pass for one outside. It becomes a refused weight instead.
  static std::int32_t log_inside(void* context, const Block<Real>* block, Real* values) {
    const auto& model = static_cast<Confinement*>(context)->model();
    if (const std::int32_t code = model.inside(model.context, block, values); code != 0) return code;
    detail::for_each_index(block->count, [=](std::size_t i) KAC_INLINED {
      const Real unless_inside = values[i] == 0 ? -infinity<Real> : not_a_number<Real>;
      values[i] = values[i] == 1 ? 0 : unless_inside;
    });
    for (std::size_t k = 0; k < model.dimension; ++k) {
      detail::for_each_index(block->count,
                             [values, column = block->state + k * block->stride](std::size_t i) KAC_INLINED {
                               const Real value = values[i];
                               values[i] = is_nan(column[i]) ? not_a_number<Real> : value;
                             });
    }
    return 0;
  }

  // So does a chance above 1, which is most often one whose logarithm was not taken.
  static std::int32_t log_staying(void* context, const Block<Real>* block, Real* values) {
    const auto& self = *static_cast<Confinement*>(context);
    const auto& model = self.model();
    if (const std::int32_t code = model.log_staying(model.context, block, values); code != 0) return code;
    detail::for_each_index(block->count, [=](std::size_t i) KAC_INLINED {
      values[i] = values[i] <= 64 * std::numeric_limits<Real>::epsilon() ? values[i] : not_a_number<Real>;
    });
    if (block->step == 0 && model.inside != nullptr) self.drop_outside(*block, values);
    return 0;
  }

  System<Real> system_;
  Growth<Real>* growth_;
  const ConfinementProblem<Real>* problem_;
};

}  // namespace kac::core
