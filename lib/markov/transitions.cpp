// Runs of transitions: single steps of a kernel, or the rejection chain's runs of them.
#include "markov/gaussian_moves.hpp"
#include "markov/lone_walk.hpp"
#include "markov/rejection.hpp"
#include "markov/user_moves.hpp"

namespace kac::core {
namespace {

template <Precision Real, bool Single>
Outcome step(Tile<Real, Single>& tile, const TileNoise<Real>& noise) {
  switch (tile.markov.kind()) {
    case KAC_RANDOM_WALK: return random_walk(tile, noise);
    case KAC_GUIDED_WALK: return guided_walk(tile, noise);
    default:
      return tile.target.kernel->move == nullptr ? autoregression(tile, noise) : user_move(tile, noise);
  }
}

// Calls `transition` for each that the run has left, and keeps the trace.
template <Precision Real, bool Single, class Transition>
KAC_INLINE Outcome repeat(Tile<Real, Single>& tile, Run<Real>& run, Transition transition) {
  for (; run.transitions != 0; --run.transitions) {
    if (const Outcome outcome = transition(); outcome.failed()) [[unlikely]]
      return outcome;
    if (run.trace.state == nullptr) continue;
    tile.copy_to(run.trace, tile.target.values);
    run.trace.state += run.trace_step;
    run.trace.payloads += run.trace_step * tile.payload_bytes;
  }
  return {};
}

// A single walker's step is mostly fixed costs, so each kernel has a loop of its own.
template <auto Step, Precision Real>
[[gnu::flatten, gnu::noinline]] Outcome take_lone_steps(Tile<Real, true>& tile, TileNoise<Real>& noise,
                                                        Run<Real>& run) {
  return repeat(tile, run, [&]() KAC_INLINED {
    tile.begin_step(noise);
    return Step(tile, noise);
  });
}

// Transitions that are one step each.
template <Precision Real, bool Single>
Outcome take_steps(Tile<Real, Single>& tile, TileNoise<Real>& noise, Run<Real>& run) {
  if constexpr (Single) {
    if (LoneWalk<Real>::suits(tile)) return LoneWalk<Real>::run(tile, noise, run);
    if (tile.target.kernel->move != nullptr) return take_lone_steps<user_move<Real, true>>(tile, noise, run);
    if (tile.markov.kind() > KAC_GUIDED_WALK)
      return take_lone_steps<autoregression<Real, true>>(tile, noise, run);
  }
  return repeat(tile, run, [&] {
    tile.begin_step(noise);
    return step(tile, noise);
  });
}

template <Precision Real, bool Single>
[[gnu::noinline]] Outcome run_tile(Markov<Real>& markov, const Target<Real>& target, Run<Real>& run) {
  Tile<Real, Single> tile(markov, target, run.walkers, run.tile * markov.tile_rows(), run.count);
  TileNoise<Real> noise(markov, target, run.tile, run.count);
  if (target.counts_steps) tile.proposed.step = noise.ticks();
  const std::uint64_t steps_before = markov.counts.steps;
  Outcome outcome;
  if (target.log_coin.function != nullptr) {
    outcome = repeat(tile, run, [&] {
      return rejection_transition(tile, noise, [&](auto& some) { return step(some, noise); });
    });
  } else {
    const std::uint64_t transitions = run.transitions;
    outcome = take_steps(tile, noise, run);
    // A step that failed half way may have accepted some proposals, so it counts.
    markov.counts.steps += (transitions - run.transitions + (outcome.failed() ? 1 : 0)) * run.count;
  }
  markov.counts.acceptances += tile.acceptances;
  markov.counts.proposals += (markov.counts.steps - steps_before) * noise.tests();
  return outcome;
}

}  // namespace

template <Precision Real>
Outcome Markov<Real>::evaluate(const Target<Real>& target, Walkers<Real> walkers, std::size_t first,
                               std::size_t count) {
  const Tile<Real, false> tile(*this, target, walkers, first, count);
  return tile.evaluate_walkers(derive_key(key_, evaluation_label) + ticks(first / tile_rows_));
}

template <Precision Real>
Outcome Markov<Real>::run(const Target<Real>& target, Run<Real>& run) {
  return run.count == 1 ? run_tile<Real, true>(*this, target, run)
                        : run_tile<Real, false>(*this, target, run);
}

template Outcome Markov<float>::evaluate(const Target<float>&, Walkers<float>, std::size_t, std::size_t);
template Outcome Markov<double>::evaluate(const Target<double>&, Walkers<double>, std::size_t, std::size_t);
template Outcome Markov<float>::run(const Target<float>&, Run<float>&);
template Outcome Markov<double>::run(const Target<double>&, Run<double>&);

}  // namespace kac::core
