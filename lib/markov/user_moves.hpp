// One step of a kernel whose move is the user's: a proposal, an independent draw or a Gibbs sweep.
#pragma once

#include "markov/acceptance.hpp"

namespace kac::core {

template <Precision Real, bool Single>
Outcome call_move(Tile<Real, Single>& tile, Walkers<Real> walkers, const TileNoise<Real>& noise) {
  Block<Real> block = tile.block(walkers, noise.key() + move_key);
  noise.give_to(block);
  Stage<Real> stage = tile.target.stage;
  stage.scale = tile.scale;
  std::fill_n(tile.ratios, tile.count(), Real(0));
  return callback_outcome(tile.target.kernel->move(tile.target.context, &block, &stage, tile.ratios),
                          tile.first);
}

template <Precision Real, bool Single>
Outcome set_independent_ratios(Tile<Real, Single>& tile) {
  const Values<Real> log_proposal = {tile.target.kernel->log_proposal, tile.target.context};
  Outcome outcome = tile.call(log_proposal, tile.block(tile.walkers, tile.proposed.key), tile.ratios);
  if (!outcome.failed()) outcome = tile.call(log_proposal, tile.proposed, tile.room);
  tile.each([ratios = tile.ratios, offered = tile.room](std::size_t i)
                KAC_INLINED { ratios[i] -= offered[i]; });
  return outcome;
}

template <Precision Real, bool Single>
Outcome user_move(Tile<Real, Single>& tile, const TileNoise<Real>& noise) {
  const KernelDescription<Real>& kernel = *tile.target.kernel;
  const bool gibbs = tile.markov.kind() == KAC_GIBBS;
  // Under a coin, a tile has walkers that sit the step out.
  const bool all_move =
      tile.target.log_coin.function == nullptr || (Single && tile.target.evaluate.function == nullptr);
  if (gibbs && kernel.inside == nullptr && all_move) {
    // No move can be refused, so none needs a copy.
    tile.acceptances += tile.count();
    const Outcome outcome = call_move(tile, tile.walkers, noise);
    return outcome.failed() || tile.target.evaluate.function == nullptr ? outcome
                                                                        : tile.evaluate_walkers(noise.key());
  }
  tile.copy_to(tile.proposal, 0);
  Outcome outcome = call_move(tile, tile.proposal, noise);
  if (!outcome.failed()) outcome = tile.evaluate(tile.proposed);
  if (!outcome.failed() && kernel.log_proposal != nullptr) outcome = set_independent_ratios(tile);
  if (outcome.failed()) return outcome;

  // A ratio matters, and so must be a number, only where the proposal has some density.
  tile.each([gibbs, offered = tile.densities(tile.proposal), ratios = tile.ratios](std::size_t i)
                KAC_INLINED {
                  const Real ratio = gibbs ? 0 : ratios[i];
                  ratios[i] = offered[i] > -infinity<Real> ? ratio : -infinity<Real>;
                });
  if (outcome = tile.check(tile.ratios); outcome.failed()) return outcome;
  if (gibbs) {
    outcome = accept(tile, noise.exponentials(0), 0, tile.dimension,
                     [ratios = tile.ratios](std::size_t i, Real, Real) KAC_INLINED { return ratios[i]; });
  } else {
    outcome = accept_with_ratios(tile, noise.exponentials(0));
  }
  for (std::size_t i = 0; tile.payload_bytes != 0 && i < tile.count(); ++i) {
    const std::size_t offset = i * tile.payload_bytes;
    if (tile.ratios[i] != 0)
      std::memcpy(tile.walkers.payloads + offset, tile.proposal.payloads + offset, tile.payload_bytes);
  }
  return outcome;
}

}  // namespace kac::core
