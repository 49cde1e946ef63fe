// The random walk of a single walker. It gives random_walk's bits, in an order that waits less.
//
// Each step needs the last one's outcome, so its time is the latency from one log-density to the next. A
// branch on acceptance would be mispredicted half the time, and a state read back from memory arrives late.
// So the next proposal is worked out both ways in advance, and the outcome picks one with a mask that stays
// in a register.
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
           tile.dimension <= TileNoise<Real>::most_long_columns;
  }

  static Outcome run(Tile<Real, true>& tile, TileNoise<Real>& noise, Run<Real>& run) {
    while (run.transitions != 0) {
      tile.begin_step(noise);
      const auto steps =
          static_cast<std::size_t>(std::min<std::uint64_t>(run.transitions, noise.steps_drawn()));
      const Outcome outcome = run.trace.state != nullptr ? walk<true>(tile, noise, run, steps)
                                                         : walk<false>(tile, noise, run, steps);
      if (outcome.failed()) return outcome;
      noise.skip(steps - 1);
    }
    return {};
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

  // The current step and those after it, whose noise lies in the next rows.
  template <bool Traced>
  [[gnu::noinline]] static Outcome walk(Tile<Real, true>& tile, const TileNoise<Real>& noise, Run<Real>& run,
                                        std::size_t steps) {
    const Walkers<Real> x = tile.walkers;
    const Walkers<Real> y = tile.proposal;
    const Walkers<Real> trace = run.trace;
    const Values<Real> evaluate = tile.target.evaluate;
    const Real* const normals = noise.normals(0);
    const Real* const exponentials = noise.exponentials(0);
    const std::size_t stride = noise.stride();
    const std::size_t dimension = tile.dimension;
    const std::size_t trace_step = run.trace_step;
    const std::uint64_t counted = tile.target.counts_steps ? 1 : 0;
    Real* const current = tile.densities(x);
    Real* const offered = tile.densities(y);

    for (std::size_t k = 0; k < dimension; ++k)
      y.state[k * y.stride] = x.state[k * x.stride] + tile.scale * normals[k * stride];
    Outcome outcome;
    std::size_t t = 0;
    while (!(outcome = tile.call(evaluate, tile.proposed, offered)).failed()) {
      const Lanes proposed = {*offered};
      if ((proposed < Lanes{infinity<Real>})[0] == 0) [[unlikely]] {
        outcome = fault_at(KAC_BAD_DENSITY, tile.first);
        break;
      }
      const Mask accepted = proposed - Lanes{*current} > -Lanes{exponentials[t]};
      // After the last step this makes a proposal from a stray value of the scratch, which is never used.
      std::size_t k = 0;
      do {
        const Lanes from = {x.state[k * x.stride]};
        const Lanes to = {y.state[k * y.stride]};
        const Lanes jump = Lanes{tile.scale} * Lanes{normals[k * stride + t + 1]};
        y.state[k * y.stride] = choose(accepted, to + jump, from + jump);
        const Real value = x.state[k * x.stride] = choose(accepted, to, from);
        if constexpr (Traced) trace.state[k * trace.stride + t * trace_step] = value;
      } while (++k < dimension);
      const Real density = *current = choose(accepted, proposed, Lanes{*current});
      if constexpr (Traced) trace.state[dimension * trace.stride + t * trace_step] = density;
      tile.acceptances -= static_cast<std::uint64_t>(accepted[0]);
      if (++t == steps) break;
      tile.proposed.key += detail::golden_ratio;
      tile.proposed.step += counted;
    }
    run.transitions -= t;
    if constexpr (Traced) run.trace.state += t * trace_step;
    return outcome;
  }
};

}  // namespace kac::core
