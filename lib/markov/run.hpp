// What a kernel is asked to do: which walkers to move, and towards what.
#pragma once

#include "system/system.hpp"

namespace kac::core {

template <Precision Real>
using KernelDescription = KAC_TYPE(Real, kernel);
template <Precision Real>
using Stage = KAC_TYPE(Real, stage);

// Rows of walkers. After its coordinates, each has the columns of values that its target keeps.
template <Precision Real>
struct Walkers {
  Real* state;
  std::size_t stride;
  std::byte* payloads;
};

// Some walkers as a callback sees them, with no noise and no key.
template <Precision Real>
Block<Real> block_of(Walkers<Real> walkers, std::size_t first, std::size_t count, std::size_t payload_bytes,
                     std::uint64_t step = 0) {
  return {count,   first, step, walkers.state, walkers.stride, walkers.payloads, payload_bytes, nullptr,
          nullptr, 0,     0};
}

// What a run aims at, and the host's callbacks. It is made for each call, so lasting state holds no pointer.
template <Precision Real>
struct Target {
  const KernelDescription<Real>* kernel;  // only its callbacks are read
  void* context;                          // of those
  Stage<Real> stage;                      // but for the scale
  std::uint64_t step;                     // as the callbacks are told

  // Writes `values` columns, `block.stride` apart. The first is the log-density, and a second is the owner's.
  // With no function, the log-density is zero.
  Values<Real> evaluate;
  std::size_t values;

  // Whether the log-density leaves out the law that the proposal is reversible for.
  bool relative;

  // With a function here, a transition is the rejection chain's: the kernel runs until a coin succeeds, whose
  // log-probability is this, less the bound and, if asked, less the log-density.
  Values<Real> log_coin;
  Real log_bound;
  bool coin_over_density;
  std::uint64_t most_steps;  // of the kernel, for one transition in one call

  // Whether a run tells the callbacks the number of its tile's step, in place of `step`.
  bool counts_steps = false;
};

// Some transitions of one tile.
template <Precision Real>
struct Run {
  std::size_t tile;
  Walkers<Real> walkers;  // of that tile, with their values up to date
  std::size_t count;

  // Counted down. After KAC_CAP_REACHED the same run carries on where it stopped.
  std::uint64_t transitions;

  // Unless its state is null, each transition's coordinates and payloads are copied here, and it then moves
  // on by `trace_step` rows.
  Walkers<Real> trace;
  std::size_t trace_step;
};

}  // namespace kac::core
