// The rejection chain: a chain seen only when a coin of probability rho(x) succeeds. If the kernel leaves q
// invariant, this leaves rho q.
#pragma once

#include "markov/coin.hpp"
#include "markov/tile.hpp"

namespace kac::core {

// Tosses the coin of walker i, for which the model has left a value in the tile's room.
template <Precision Real, bool Single>
KAC_INLINE Outcome toss(Tile<Real, Single>& tile, std::size_t i, const TileNoise<Real>& noise) {
  const Target<Real>& target = tile.target;
  const Real value = tile.room[i];
  const Real density = target.coin_over_density ? tile.densities(tile.walkers)[i] : 0;
  const Real log_coin = (value - density) - target.log_bound;
  if (is_nan(log_coin)) return fault_at(KAC_BAD_DENSITY, tile.first + i);
  tile.markov.largest_log_coin = std::max(tile.markov.largest_log_coin, log_coin);
  // Each of the three terms carries its own rounding, and more from the model's arithmetic.
  const Real size = 1 + kac::abs(value) + kac::abs(density) + kac::abs(target.log_bound);
  if (log_coin >= 8 * std::numeric_limits<Real>::epsilon() * size)
    return fault_at(KAC_BOUND_EXCEEDED, tile.first + i);
  const Real exponential = noise.exponentials(noise.tests())[i];
  tile.pending()[i] = exceeds(exponential, -log_coin, noise.key() + deep_coin_key, tile.first + i) ? 0 : 1;
  return {};
}

// Tosses all the pending coins as `toss` would, and returns how many are left. It does nothing, and returns
// more than the tile's count, if one of them needs more than a comparison.
template <Precision Real>
std::size_t toss_together(Tile<Real, false>& tile, const TileNoise<Real>& noise) {
  const Real* const exponentials = noise.exponentials(noise.tests());
  Real* const log_coins = tile.ratios;
  std::uint8_t* const flags = tile.pending();
  tile.each(
      [=, values = tile.room, densities = tile.densities(tile.walkers), bound = tile.target.log_bound,
       over_density = tile.target.coin_over_density ? ~detail::Bits<Real>{0} : 0](std::size_t i) KAC_INLINED {
        const Real log_coin = (values[i] - detail::blend(over_density, densities[i], Real(0))) - bound;
        const Real depth = detail::at_most(exponentials[i], -log_coin);
        const Real shallow = depth > coin_reach ? not_a_number<Real> : log_coin;
        log_coins[i] = flags[i] != 0 ? shallow : -infinity<Real>;
      });
  const Real largest = kernels<Real>().peak(log_coins, tile.count());
  if (!(largest <= 0)) return tile.count() + 1;
  tile.markov.largest_log_coin = std::max(tile.markov.largest_log_coin, largest);
  return detail::vectorised([=, count = tile.count()]() KAC_INLINED {
    std::uint32_t left = 0;
#pragma omp simd reduction(+ : left)
    for (std::size_t i = 0; i < count; ++i) {
      const std::uint8_t waits = flags[i] & static_cast<std::uint8_t>(exponentials[i] <= -log_coins[i]);
      flags[i] = waits;
      left += waits;
    }
    return left;
  });
}

// One step of the kernel and one toss, for the `left` walkers that are pending. The rest sit it out.
template <Precision Real, bool Single, class Step>
KAC_INLINE Outcome step_and_toss(Tile<Real, Single>& tile, const TileNoise<Real>& noise, Step step,
                                 std::size_t& left) {
  if (!Single && left != tile.count()) {
    tile.each_column(noise.tests(), [flags = tile.pending(), tests = noise.exponentials(0),
                                     stride = noise.stride()](std::size_t k, std::size_t i) KAC_INLINED {
      const Real exponential = tests[k * stride + i];
      tests[k * stride + i] = flags[i] != 0 ? exponential : -infinity<Real>;
    });
  }
  Outcome outcome = step(tile);
  if (!outcome.failed())
    outcome = tile.call(tile.target.log_coin, tile.block(tile.walkers, noise.key() + coin_key), tile.room);
  if constexpr (!Single) {
    if (!outcome.failed() && !tile.is_few()) {
      const std::size_t waiting = toss_together(tile, noise);
      if (waiting <= left) {
        left = waiting;
        return {};
      }
    }
  }
  for (std::size_t i = 0; i < tile.count() && !outcome.failed(); ++i) {
    if (tile.pending()[i] == 0) continue;
    outcome = toss(tile, i, noise);
    left -= 1U - tile.pending()[i];
  }
  return outcome;
}

// The same, with the callbacks run on each pending walker by itself.
template <Precision Real, class Step>
Outcome step_and_toss_apart(Tile<Real, false>& tile, TileNoise<Real>& noise, Step step, std::size_t& left) {
  const std::size_t walkers = left;
  noise.advance_some(walkers);
  tile.count_step(noise);
  std::size_t i = 0;
  for (std::size_t turn = 0; turn < walkers; ++turn, ++i) {
    i = static_cast<std::size_t>(std::find(tile.pending() + i, tile.pending() + tile.count(), 1) -
                                 tile.pending());
    noise.turn_to(turn);
    Tile<Real, true> one = tile.alone(i);
    const Outcome outcome = step_and_toss(one, noise, step, left);
    tile.acceptances += one.acceptances;
    if (outcome.failed()) return outcome;
  }
  return {};
}

// Stepping the whole tile costs the same however few are pending, and a walker by itself pays for its own
// calls, which count for less beside a large state. They break even at 1/11 of a tile in one dimension, and
// at nearly half in a hundred.
template <Precision Real, bool Single, class Step>
KAC_INLINE Outcome take_round(Tile<Real, Single>& tile, TileNoise<Real>& noise, Step step,
                              std::size_t& left) {
  if constexpr (!Single) {
    const std::uint64_t size = std::uint64_t{tile.dimension} + tile.payload_bytes;
    if (!noise.has_epochs() && 2 * left * (size + 16) <= tile.count() * (size + 2))
      return step_and_toss_apart(tile, noise, step, left);
  }
  tile.begin_step(noise);
  return step_and_toss(tile, noise, step, left);
}

// Finishes the transition that is under way, or else makes a new one. step(tile) is one step of the kernel.
template <Precision Real, bool Single, class Step>
Outcome rejection_transition(Tile<Real, Single>& tile, TileNoise<Real>& noise, Step step) {
  const std::span pending(tile.pending(), tile.count());
  auto left = static_cast<std::size_t>(std::ranges::count(pending, 1));
  if (left == 0) {
    std::ranges::fill(pending, 1);
    left = pending.size();
  }
  for (std::uint64_t steps = 0; left != 0; ++steps) {
    if (steps == tile.target.most_steps)
      return fault_at(KAC_CAP_REACHED, tile.first + (std::ranges::find(pending, 1) - pending.begin()));
    tile.markov.counts.steps += left;
    if (const Outcome outcome = take_round(tile, noise, step, left); outcome.failed()) return outcome;
  }
  return {};
}

}  // namespace kac::core
