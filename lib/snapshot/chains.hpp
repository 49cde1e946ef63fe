// Markov kernels in a snapshot, and what runs them: chains, and the moves of a filter's particles.
#pragma once

#include "chains/chains.hpp"
#include "rejuvenation/rejuvenator.hpp"
#include "snapshot/particles.hpp"

namespace kac::core {

// The noise in the scratch follows from the rest, and is drawn again. A shape that the user gave may be a
// prior, so it must be the same. Its Cholesky factor is the target's own.
template <Precision Real>
void Markov<Real>::keep(Keeper& keeper, bool learns) {
  const std::size_t dimension = shape_.dimension;
  keeper.same(kind_, "kernel");
  keeper.same(aim_, "acceptance");
  keeper.same(tile_rows_, "tiles");
  keeper.value(key_);
  keeper.value(scale_);
  keeper.value(largest_log_coin);
  for (Counts* const each : {&counts, &tuned_at_}) {
    keeper.counter(each->steps);
    keeper.counter(each->proposals);
    keeper.counter(each->acceptances);
  }
  if (learns) {
    const Spread most = dimension <= KAC_MAX_DENSE_DIMENSION ? Spread::dense : Spread::diagonal;
    const bool dense = keeper.value(spread_, most, "kernel") == Spread::dense;
    keeper.array(mean().data(), dimension);
    keeper.array(deviations().data(), dimension);
    for (std::size_t j = 0; dense && j < dimension; ++j) keeper.array(matrix() + j * dimension, j + 1);
  } else {
    keeper.same(spread_, "covariance");
    keeper.same(mean().data(), dimension, "mean");
    keeper.same(deviations().data(), dimension, "deviations");
  }
  keeper.array(&ticks(0), (count_ + tile_rows_ - 1) / tile_rows_);
  keeper.require(keeper.array(pending(), count_).count_if([](std::uint8_t flag) { return flag > 1; }) == 0,
                 "flag");
  if (kind_ == KAC_GUIDED_WALK) {
    const KeptArray<std::int8_t> kept = keeper.array(directions(0), count_ * dimension);
    keeper.require(kept.count_if([](std::int8_t sign) { return sign != 1 && sign != -1; }) == 0,
                   "directions");
  }
  if (keeper.restores()) epoch_ = no_epoch;
}

template <Precision Real>
void WarmUp<Real>::keep(Keeper& keeper) {
  const std::size_t dimension = dimension_;
  keeper.same(length_, "warm_up");
  keeper.same(learns_, "kernel");
  keeper.same(first_scale_, "scale");
  if (!learns_) return;
  keeper.value(observed_);
  keeper.counter(stage_start_);
  keeper.array(means(), dimension);
  keeper.array(variances(), dimension);
  if (!keeper.require(keeper.copy(dense_) == dense_, "kernel") || !dense_) return;
  for (std::size_t j = 0; j < dimension; ++j) {
    keeper.array(covariances() + j * dimension, j);
    keeper.array(correlations() + j * dimension, j);
  }
}

template <Precision Real>
std::uint64_t Monitor<Real>::keep(Keeper& keeper) {
  keeper.same(quantities_, "quantities");
  keeper.same(pieces_, "pieces");
  const std::uint64_t draws = keeper.counter(draws_);
  const std::uint32_t log_length = keeper.value(log_length_, 62, "draws");
  const std::uint64_t full = draws >> log_length;
  keeper.require(full < pieces_ && (log_length == 0 || full >= pieces_ / 2), "draws");
  for (std::size_t k = 0; k < quantities_; ++k) {
    keeper.reals_of<Real>(&totals(k));
    keeper.columns(sums(k), stride_, pieces_ + 2, chains_);
  }
  return draws;
}

template <Precision Real>
void Chains<Real>::keep(Keeper& keeper) {
  keeper.refuse_to_save(broken_);
  keeper.same(count_, "count");
  keep_shape(keeper, shape_);
  keeper.same(thinning_, "thinning");
  keeper.same(most_steps_, "most_steps");
  keeper.same(quantities_, "quantities");
  tuner().keep(keeper);
  markov().keep(keeper, tuner().learns());
  keeper.same(dropped_ - tuner().length(), "burn_in");
  const std::uint64_t transitions = keeper.counter(transitions_);
  keeper.value(capped_);
  keeper.value(stale_);
  const std::uint64_t draws = monitor().keep(keeper);
  keeper.require(draws == (transitions - std::min(transitions, dropped_)) / thinning_, "draws");
  keeper.columns(walkers().state, walkers().stride, shape_.dimension + 1, count_);
  keep_payloads(keeper, walkers().payloads, count_, shape_.payload_bytes);
  if (keeper.restores()) broken_ = false;
}

template <Precision Real>
void Rejuvenator<Real>::keep(Keeper& keeper) {
  keeper.same(count_, "count");
  keep_shape(keeper, shape_);
  keeper.same(moved_, "moved");
  keeper.same(moves_, "moves");
  keeper.same(sparing_, "sparing");
  keeper.same(tunes_scale_, "fixed");
  keeper.same(tunes_shape_, "kernel");
  keeper.same(first_scale_, "scale");
  keeper.value(acceptance_);
  markov().keep(keeper, tunes_shape_);
}

}  // namespace kac::core
