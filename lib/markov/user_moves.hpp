// One step of a kernel whose move is the user's: a proposal, an independent draw or a Gibbs sweep.
#pragma once

#include <utility>

#include "markov/acceptance.hpp"

namespace kac::core {

template <Precision Real, bool Single>
Outcome call_move(Tile<Real, Single>& tile, const StepNoise<Real>& noise) {
  std::fill_n(tile.ratios, tile.count(), Real(0));
  return callback_outcome(
      tile.target.kernel->move(tile.target.context, &tile.moved(noise), &tile.stage, tile.ratios),
      tile.first);
}

template <Precision Real, bool Single>
Outcome set_independent_ratios(Tile<Real, Single>& tile, const StepNoise<Real>& noise) {
  const Values<Real> log_proposal = {tile.target.kernel->log_proposal, tile.target.context};
  Outcome outcome = tile.call(log_proposal, tile.current(noise), tile.ratios);
  if (!outcome.failed()) outcome = tile.call(log_proposal, tile.proposed(noise), tile.room);
  tile.each([ratios = tile.ratios, offered = tile.room](std::size_t i)
                KAC_INLINED { ratios[i] -= offered[i]; });
  return outcome;
}

template <Precision Real, bool Single>
Outcome move_in_place(Tile<Real, Single>& tile, const StepNoise<Real>& noise) {
  tile.acceptances += tile.count();
  const Outcome outcome = call_move(tile, noise);
  if (outcome.failed() || tile.target.evaluate.function == nullptr) return outcome;
  return tile.evaluate_walkers(noise);
}

template <Precision Real, bool Single>
Outcome user_move(Tile<Real, Single>& tile, const StepNoise<Real>& noise) {
  const KernelDescription<Real>& kernel = *tile.target.kernel;
  if (!std::exchange(tile.is_mirrored, false)) tile.copy_to(tile.proposal);
  Outcome outcome = call_move(tile, noise);
  if (!outcome.failed()) outcome = tile.evaluate(tile.proposed(noise));
  if (!outcome.failed() && kernel.log_proposal != nullptr) outcome = set_independent_ratios(tile, noise);
  if (outcome.failed()) return outcome;

  if (tile.markov.kind() == KAC_GIBBS) {
    return accept_whole(tile, noise.tests, [](std::size_t, Real offered, Real) KAC_INLINED {
      return offered > -infinity<Real> ? 0 : offered;
    });
  }
  if (tile.check(tile.ratios).failed()) [[unlikely]] {
    // A ratio matters, and so must be a number, only where the proposal has some density.
    tile.each([offered = tile.densities(tile.proposal), ratios = tile.ratios](std::size_t i)
                  KAC_INLINED { ratios[i] = offered[i] > -infinity<Real> ? ratios[i] : -infinity<Real>; });
    if (outcome = tile.check(tile.ratios); outcome.failed()) return outcome;
  }
  return accept_with_ratios(tile, noise.tests);
}

}  // namespace kac::core
