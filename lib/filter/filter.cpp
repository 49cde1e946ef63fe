#include "filter/filter.hpp"

#include <utility>

#include "filter/injection.hpp"
#include "kac/vectorise.hpp"

namespace kac::core {
namespace {

// Moves a block by the proposal if `log_ratios` is not null, and otherwise by the transition.
template <Precision Real>
std::int32_t move_block(const Step<Real>& step, const Block<Real>& block, Real* log_ratios) {
  const FilterModel<Real>& model = *step.model;
  const std::int32_t code =
      log_ratios != nullptr ? model.propose(model.context, &block, step.observation, step.control, log_ratios)
                            : model.move(model.context, &block, step.control);
  return code == 0 && model.injection > 0 ? inject(step, block, log_ratios) : code;
}

// The guess is made again at each survivor, which saves a column to carry it through resampling. The ratios
// wait on the stack, of which firmware has little.
template <Precision Real>
[[gnu::noinline]] std::int32_t move_after_guess(const Step<Real>& step, const Block<Real>& block,
                                                Real* values) {
  const FilterModel<Real>& model = *step.model;
  constexpr std::size_t chunk = sizeof(void*) == 8 ? 8 * noise_group : noise_group;
  Real log_ratios[chunk] = {};
  std::int32_t code = model.look_ahead(model.context, &block, step.observation, step.control, values);
  for (std::size_t done = 0; done < block.count && code == 0; done += chunk) {
    const Block<Real> part = part_of(block, done, std::min(chunk, block.count - done));
    code = move_block(step, part, model.propose != nullptr ? log_ratios : nullptr);
    detail::for_each_index(part.count,
                           [guesses = values + done, ratios = +log_ratios](std::size_t i) KAC_INLINED {
                             guesses[i] = guesses[i] == -infinity<Real> ? 0 : ratios[i] - guesses[i];
                           });
  }
  return code;
}

}  // namespace

template <Precision Real>
Move<Real> Step<Real>::transition() {
  return {[](void* context, const Block<Real>* block) {
            const Step& step = *static_cast<Step*>(context);
            return step.model->move(step.model->context, block, step.control);
          },
          this};
}

template <Precision Real>
Move<Real> Step<Real>::move() {
  return {[](void* step, const Block<Real>* block) {
            return move_block<Real>(*static_cast<Step*>(step), *block, nullptr);
          },
          this};
}

template <Precision Real>
Values<Real> Step<Real>::log_potential() {
  if (observation == nullptr) return {};
  return {[](void* context, const Block<Real>* block, Real* values) {
            const Step& step = *static_cast<Step*>(context);
            return step.model->log_potential(step.model->context, block, step.observation, values);
          },
          this};
}

template <Precision Real>
Values<Real> Step<Real>::propose_start() {
  return {[](void* context, const Block<Real>* block, Real* values) {
            const Step& step = *static_cast<Step*>(context);
            return step.model->propose_start(step.model->context, block, step.observation, values);
          },
          this};
}

template <Precision Real>
Values<Real> Step<Real>::look_ahead() {
  return {[](void* context, const Block<Real>* block, Real* values) {
            const Step& step = *static_cast<Step*>(context);
            Block<Real> ahead = *block;
            ++ahead.step;
            return step.model->look_ahead(step.model->context, &ahead, step.observation, step.control,
                                          values);
          },
          this};
}

template <Precision Real>
Values<Real> Step<Real>::propose() {
  return {[](void* context, const Block<Real>* block, Real* values) {
            const Step& step = *static_cast<Step*>(context);
            return step.model->look_ahead != nullptr ? move_after_guess(step, *block, values)
                                                     : move_block(step, *block, values);
          },
          this};
}

// Leaves the predicted law, so that the observation is a weighting of its own, which can be refused.
template <Precision Real>
Outcome Filter<Real>::guide(Step<Real>& step) const {
  auto& progress = system_.particles().progress;
  if (!progress.begun) {
    if (!progress.broken) system_.reset(progress.key);
    return system_.weighted_move(step.propose_start());
  }
  Real guessed = 0;
  const std::uint32_t mark = progress.mark;
  if (model_->look_ahead != nullptr) {
    const Real increment = std::exchange(progress.log_z_increment, 0);
    const Outcome outcome = system_.weight(step.look_ahead());
    guessed = std::exchange(progress.log_z_increment, increment);
    if (outcome.status == KAC_EXTINCT) progress.log_z_increment = -infinity<Real>;
    if (outcome.failed()) return outcome;
  }
  const Outcome outcome = system_.weighted_move(step.propose());
  progress.log_z_increment += guessed;
  // A guess is no part of the law of the step before.
  if (model_->look_ahead != nullptr) --progress.left_weightings;
  progress.left_mark = mark;
  return outcome;
}

template <Precision Real>
Outcome Filter<Real>::predict_any(const Filter& filter, Step<Real>& step) {
  const std::uint64_t from = filter.system_.particles().progress.step;
  return filter.noted(from, filter.system_.move(step.move()));
}

template <Precision Real>
Outcome Filter<Real>::step_any(const Filter& filter, Step<Real>& step) {
  const System<Real>& system = filter.system_;
  const FilterModel<Real>& model = *step.model;
  auto& progress = system.particles().progress;
  const bool proposes = progress.begun ? model.propose != nullptr : model.propose_start != nullptr;
  const bool guided = proposes || (progress.begun && model.look_ahead != nullptr);
  const std::uint64_t from = progress.step;
  if (!guided || step.observation == nullptr)
    return filter.noted(from, system.step(step.move(), step.log_potential()));
  const Outcome outcome = filter.noted(from, filter.guide(step));
  if (proposes && !outcome.failed()) progress.origin = Origin::parents;
  return outcome.failed() ? outcome : system.weight(step.log_potential());
}

template <Precision Real>
auto Filter<Real>::all_extras() -> const Extras* {
  static constexpr Extras all = {predict_any, step_any, draw_ancestors<Real>};
  return &all;
}

template <Precision Real>
Outcome Filter<Real>::step(const void* observation, const void* control) const {
  Step<Real> step = {model_, observation, control};
  if (extras_ != nullptr) return extras_->step(*this, step);
  return system_.step(step.transition(), step.log_potential());
}

template <Precision Real>
Outcome Filter<Real>::run(const Series& series) const {
  return series.for_each(
      [&](const void* observation, const void* control) { return step(observation, control); });
}

template struct Step<float>;
template struct Step<double>;
template class Filter<float>;
template class Filter<double>;

}  // namespace kac::core
