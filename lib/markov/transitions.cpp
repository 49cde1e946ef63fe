// Runs of transitions: single steps of a kernel, or the rejection chain's runs of them.
#include "markov/gaussian_moves.hpp"
#include "markov/lone_walk.hpp"
#include "markov/rejection.hpp"
#include "markov/user_moves.hpp"

namespace kac::core {
namespace {

template <Precision Real, bool Single>
Outcome step_by_kind(Tile<Real, Single>& tile, const StepNoise<Real>& noise) {
  switch (tile.markov.kind()) {
    case KAC_RANDOM_WALK: return random_walk(tile, noise);
    case KAC_GUIDED_WALK: return guided_walk(tile, noise);
    default:
      if (tile.target.kernel->move == nullptr) return autoregression(tile, noise);
      return tile.moves_in_place() ? move_in_place(tile, noise) : user_move(tile, noise);
  }
}

template <Precision Real, bool Single>
[[gnu::noinline]] Outcome shared_step(Tile<Real, Single>& tile, const StepNoise<Real>& noise) {
  return step_by_kind(tile, noise);
}

// A single walker's step is mostly fixed costs, so each of its loops has its own copy, except in firmware.
template <class AnyTile>
constexpr bool inlines_steps = false;
#ifndef __OPTIMIZE_SIZE__
template <Precision Real>
constexpr bool inlines_steps<Tile<Real, true>> = true;
#endif

constexpr auto any_step = []<class AnyTile>(AnyTile& tile, const auto& noise) KAC_FLATTENED {
  if constexpr (inlines_steps<AnyTile>) {
    return step_by_kind(tile, noise);
  } else {
    return shared_step(tile, noise);
  }
};

// Calls `transition` that many times, counts them off the run, and keeps its trace.
template <Precision Real, bool Single, class Transition>
KAC_INLINE Outcome repeat(Tile<Real, Single>& tile, Run<Real>& run, std::uint64_t times,
                          Transition transition) {
  Walkers<Real> trace = run.trace;
  const std::size_t trace_step = run.trace_step;
  const std::size_t payloads_step = trace_step * tile.payload_bytes;
  Outcome outcome;
  std::uint64_t left = times;
  for (; left != 0; --left) {
    if (outcome = transition(); outcome.failed()) [[unlikely]]
      break;
    if (trace.state == nullptr) continue;
    if (Single && trace.stride == 1) {
      tile.copy_to(LoneWalker<Real>(trace));
    } else {
      tile.copy_to(trace);
    }
    trace.state += trace_step;
    trace.payloads += payloads_step;
  }
  run.trace = trace;
  run.transitions -= times - left;
  return outcome;
}

// Takes some transitions of one step each, whose noise is drawn and begins with `noise`.
template <auto Step, Precision Real, bool Single>
[[gnu::flatten, gnu::noinline]] Outcome take_steps(Tile<Real, Single>& tile, const TileNoise<Real>& source,
                                                   StepNoise<Real> noise, Run<Real>& run, std::size_t steps) {
  return repeat(tile, run, steps, [&]() KAC_INLINED {
    const Outcome outcome = Step(tile, noise);
    source.move_on(noise);
    return outcome;
  });
}

template <Precision Real, bool Single>
auto loop_for([[maybe_unused]] const Tile<Real, Single>& tile) {
  if constexpr (inlines_steps<Tile<Real, Single>>) {
    if (LoneWalk<Real>::suits(tile)) return LoneWalk<Real>::take_steps;
    if (tile.markov.kind() == KAC_RANDOM_WALK) return take_steps<random_walk<Real, true>, Real, true>;
    if (tile.markov.kind() == KAC_GUIDED_WALK) return take_steps<guided_walk<Real, true>, Real, true>;
    if (tile.target.kernel->move == nullptr) return take_steps<autoregression<Real, true>, Real, true>;
    return tile.moves_in_place() ? take_steps<move_in_place<Real, true>, Real, true>
                                 : take_steps<user_move<Real, true>, Real, true>;
  } else {
    return take_steps<shared_step<Real, Single>, Real, Single>;
  }
}

template <Precision Real, bool Single>
Outcome take_transitions(Tile<Real, Single>& tile, TileNoise<Real>& noise, Run<Real>& run) {
  if (tile.target.log_coin.function != nullptr) {
    return repeat(tile, run, run.transitions, [&] { return rejection_transition(tile, noise, any_step); });
  }
  const auto loop = loop_for(tile);
  Outcome outcome;
  while (run.transitions != 0 && !outcome.failed()) {
    const StepNoise<Real> first = noise.next();
    const std::uint64_t before = run.transitions;
    outcome = loop(tile, noise, first, run,
                   static_cast<std::size_t>(std::min<std::uint64_t>(before, noise.steps_drawn() + 1)));
    // A step that failed half way may have accepted some proposals, so it counts.
    const auto taken = static_cast<std::size_t>(before - run.transitions) + (outcome.failed() ? 1 : 0);
    noise.skip(taken - 1);
    tile.markov.counts.steps += taken * tile.count();
  }
  return outcome;
}

// Only the first tile's epoch lasts from run to run. A rejection chain's rounds would waste most of one.
template <Precision Real>
std::size_t longest_epoch(const Run<Real>& run, std::size_t tile_rows, bool has_coin) {
  const bool few = has_coin ? run.count == 1 : run.count < tile_rows / 2;
  return run.tile == 0 && few ? tile_rows / run.count : 1;
}

template <Precision Real, bool Single>
Outcome run_tile(Tile<Real, Single>& tile, Run<Real>& run) {
  const bool has_coin = tile.target.log_coin.function != nullptr;
  auto& counts = tile.markov.counts;
  TileNoise<Real> noise(tile.markov, tile.target, run.tile, run.count,
                        longest_epoch(run, tile.markov.tile_rows(), has_coin));
  const std::uint64_t steps_before = counts.steps;
  const Outcome outcome = take_transitions(tile, noise, run);
  counts.proposals += (counts.steps - steps_before) * tile.markov.tests_a_step();
  return outcome;
}

}  // namespace

template <Precision Real>
Outcome Markov<Real>::evaluate(const Target<Real>& target, Walkers<Real> walkers, std::size_t first,
                               std::size_t count) {
  Tile<Real, false> tile(*this, target, walkers, first, count);
  StepNoise<Real> none{};
  none.key = derive_key(key_, evaluation_label) + ticks(first / tile_rows_);
  none.step = target.step;
  return tile.evaluate_walkers(none);
}

template <Precision Real>
Outcome Markov<Real>::run(const Target<Real>& target, Run<Real>& run) {
  const std::size_t first = run.tile * tile_rows_;
  if (run.count == 1)
    return with_lone_tile(*this, target, run.walkers, first, [&](auto& lone) { return run_tile(lone, run); });
  Tile<Real, false> tile(*this, target, run.walkers, first, run.count);
  const Outcome outcome = run_tile(tile, run);
  counts.acceptances += tile.acceptances;
  return outcome;
}

template Outcome Markov<float>::evaluate(const Target<float>&, Walkers<float>, std::size_t, std::size_t);
template Outcome Markov<double>::evaluate(const Target<double>&, Walkers<double>, std::size_t, std::size_t);
template Outcome Markov<float>::run(const Target<float>&, Run<float>&);
template Outcome Markov<double>::run(const Target<double>&, Run<double>&);

}  // namespace kac::core
