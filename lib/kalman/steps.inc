// A single filter's steps.
#include "kalman/kalman.hpp"

#include "kalman/predict.hpp"
#include "kalman/update.hpp"
#include "kernels/kernels.hpp"

namespace kac::core {

// The step is worked out on a draft, so that one that fails changes nothing. With the size known, the loops
// unroll and the draft stays in registers. `States` is 0 for any size, and for a filter with a window.
template <Precision Real>
template <std::size_t States>
[[gnu::noinline]] Outcome Kalman<Real>::advance_with(bool predicts, const Real* control,
                                                     const Real* observation) {
  // Every vector instruction set has 16 bytes. Two rows do not repay the shuffling.
  using L = Lanes<Real, 1, States != 0, (has_vector_kernels && States > 2) ? 16 / sizeof(Real) : 1>;
  const std::size_t n = States == 0 ? states_ : States;
  const std::size_t extra = States == 0 ? carried() : 0;
  const std::size_t entries = gaussian_entries(extra + n);
  Real own_draft[gaussian_entries(States) + 1];
  Real own_work[Update<L>::work_entries(States, 0) + 1];
  Real* const vector = part(scratch);
  Real* const draft = States == 0 ? vector + std::max(states_, observed_) : own_draft;
  Real* const work = States == 0 ? draft + entries : own_work;
  const auto law = L::Gaussian::at(draft, extra + n);

  Real* const newest = States == 0 ? slot(newest_slot_) : part(steps);
  L::repeat(0, entries, [&](std::size_t k) KAC_INLINED { draft[k] = newest[k]; });
  if (predicts) {
    Real* const offset = control == nullptr ? part(transition_offset) : controlled_offset(control);
    const Transition<L> transition = {{part(transition_matrix), n}, {offset}, {part(transition_noise)}};
    typename L::Stack own_stacks[Prediction<L>::work_entries(States, 0) + 1];
    typename L::Stack* stacks = own_stacks;
    if constexpr (States == 0) stacks = work;
    Prediction<L>(n, extra, stacks)(law.from(extra), transition, law);
  }

  Real deviance = 0;
  Real spread = 1;
  if (observation != nullptr) {
    const Sensor<One> sensor = {{part(separated_noise)}, {part(separated_matrix), n}};
    sensor.separate_values(observation, {part(sensor_offset)}, rows_, {vector});
    const Update<L> take(n, extra, work);
    for (std::size_t i = 0; i < rows_.count; ++i)
      take(law, {sensor.matrix[i].entries}, sensor.noise(i, i), vector + i, observation[rows_[i]], &deviance,
           &spread);
  }

  // Zero times an entry is NaN unless that is finite. One product would be a long chain.
  Real probes[4] = {};
  L::repeat(0, entries, [&](std::size_t k) KAC_INLINED { probes[k % 4] *= draft[k]; });
  if (is_nan((probes[0] + probes[1]) + (probes[2] + probes[3])) || is_nan(deviance))
    return {.status = KAC_OVERFLOW};
  if (deviance == infinity<Real>) return refusal(KAC_IMPOSSIBLE, "observation");
  if (predicts) {
    ++time_;
    if (++newest_slot_ == slots()) newest_slot_ = 0;
    step_deviance_ = deviance;
    step_spread_ = spread;
  } else {
    step_deviance_ += deviance + NormalProduct<Real>::widen(step_spread_, spread);
  }
  begun_ = true;
  deviance_.add(deviance + NormalProduct<Real>::widen(spread_, spread));
  Real* const next = States == 0 ? slot(newest_slot_) : newest;
  L::repeat(0, entries, [&](std::size_t k) KAC_INLINED { next[k] = draft[k]; });
  return {};
}

// Writes it to the start of the scratch.
template <Precision Real>
Real* Kalman<Real>::controlled_offset(const Real* control) {
  const typename One::Matrix matrix = {part(control_matrix), controls_};
  for (std::size_t i = 0; i < states_; ++i) {
    Real sum = part(transition_offset)[i];
    for (std::size_t k = 0; k < controls_; ++k) sum += *matrix[i][k] * control[k];
    part(scratch)[i] = sum;
  }
  return part(scratch);
}

template <Precision Real>
Outcome Kalman<Real>::advance(bool predicts, const Real* control, const Real* observation) {
  if (predicts && control != nullptr && !all_finite(control, controls_))
    return refusal(KAC_BAD_MATRIX, "control");
  if (observation != nullptr && !(rows_.count == observed_ && all_finite(observation, observed_))) {
    if (const Outcome outcome = prepare(observation); outcome.failed()) return outcome;
  }
#ifndef __OPTIMIZE_SIZE__
  switch (window_ == 0 ? states_ : 0) {
    case 1: return advance_with<1>(predicts, control, observation);
    case 2: return advance_with<2>(predicts, control, observation);
    case 3: return advance_with<3>(predicts, control, observation);
    case 4: return advance_with<4>(predicts, control, observation);
    case 5: return advance_with<5>(predicts, control, observation);
    case 6: return advance_with<6>(predicts, control, observation);
    default: break;
  }
#endif
  return advance_with<0>(predicts, control, observation);
}

template <Precision Real>
Outcome Kalman<Real>::run(const Series& series) {
  return series.for_each([&](const void* observation, const void* control) {
    return step(static_cast<const Real*>(observation), static_cast<const Real*>(control));
  });
}

}  // namespace kac::core
