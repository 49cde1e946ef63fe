// The random walk of a single walker with few coordinates. It gives random_walk's bits, in an order that
// waits less.
//
// Each step needs the last one's outcome, so its time is the latency from one log-density to the next. A
// branch on acceptance would be mispredicted nearly half the time, and a state read back from memory arrives
// late. So the next proposal is worked out both ways in advance, and the outcome picks one with a mask that
// stays in a register.
#pragma once

#include "markov/tile.hpp"

namespace kac::core {

template <Precision Real>
class LoneWalk {
 public:
  static bool suits(const Tile<Real, true>& tile) {
    const Target<Real>& target = tile.target;
    return tile.markov.kind() == KAC_RANDOM_WALK && target.evaluate.function != nullptr &&
           target.values == 1 && target.kernel->inside == nullptr && tile.payload_bytes == 0 &&
           tile.dimension <= 3;
  }

  // As take_steps in transitions.cpp.
  static Outcome take_steps(Tile<Real, true>& tile, const TileNoise<Real>& source, StepNoise<Real> noise,
                            Run<Real>& run, std::size_t steps) {
    return run.trace.state != nullptr ? walk<true>(tile, source, noise, run, steps)
                                      : walk<false>(tile, source, noise, run, steps);
  }

 private:
  // Only the first lane is used. A compiler keeps a scalar mask in an integer register, which is further
  // away.
  using Lanes [[gnu::vector_size(16)]] = Real;
  using Mask [[gnu::vector_size(16)]] = std::make_signed_t<detail::Bits<Real>>;

  KAC_INLINE static Real choose(Mask mask, Lanes if_set, Lanes if_clear) {
    const Mask bits =
        (__builtin_bit_cast(Mask, if_set) & mask) | (__builtin_bit_cast(Mask, if_clear) & ~mask);
    return __builtin_bit_cast(Lanes, bits)[0];
  }

  template <bool Traced>
  [[gnu::noinline]] static Outcome walk(Tile<Real, true>& tile, const TileNoise<Real>& source,
                                        StepNoise<Real> noise, Run<Real>& run, std::size_t steps) {
    const LoneWalker<Real> x = tile.walkers;
    const LoneWalker<Real> y = tile.proposal;
    const Walkers<Real> trace = run.trace;
    const Values<Real> evaluate = tile.target.evaluate;
    const std::size_t dimension = tile.dimension;
    const std::size_t trace_step = run.trace_step;
    Real* const current = tile.densities(x);
    Real* const offered = tile.densities(y);

    for (std::size_t k = 0; k < dimension; ++k) y.state[k] = x.state[k] + tile.stage.scale * noise.normals[k];
    Outcome outcome;
    std::size_t t = 0;
    while (!(outcome = tile.call(evaluate, tile.proposed(noise), offered)).failed()) {
      const Lanes proposed = {*offered};
      if ((proposed < Lanes{infinity<Real>})[0] == 0) [[unlikely]] {
        outcome = fault_at(KAC_BAD_DENSITY, tile.first);
        break;
      }
      // The first test is ready a subtraction sooner, and differs from the true one only by rounding.
      Mask accepted = proposed > Lanes{*current} - Lanes{*noise.tests};
      const Mask truly = proposed - Lanes{*current} > -Lanes{*noise.tests};
      if ((accepted ^ truly)[0] != 0) [[unlikely]]
        accepted = truly;
      source.move_on(noise);
      // After the last step this makes a proposal from a stray value of the scratch, which is never used.
      std::size_t k = 0;
      do {
        const Lanes from = {x.state[k]};
        const Lanes to = {y.state[k]};
        const Lanes jump = Lanes{tile.stage.scale} * Lanes{noise.normals[k]};
        y.state[k] = choose(accepted, to + jump, from + jump);
        const Real value = x.state[k] = choose(accepted, to, from);
        if constexpr (Traced) trace.state[k * trace.stride + t * trace_step] = value;
      } while (++k < dimension);
      *current = choose(accepted, proposed, Lanes{*current});
      tile.acceptances -= static_cast<std::uint64_t>(accepted[0]);
      if (++t == steps) break;
    }
    run.transitions -= t;
    if constexpr (Traced) run.trace.state += t * trace_step;
    return outcome;
  }
};

}  // namespace kac::core
