// The rejection chain: a chain seen only when a coin of probability rho(x) succeeds. If the kernel leaves q
// invariant, this leaves rho q.
#pragma once

#include "markov/coin.hpp"
#include "markov/tile.hpp"

namespace kac::core {

// Tosses the coin of walker i, for which the model has left a value in the tile's room. A success is counted
// off `left`.
template <Precision Real, bool Single>
KAC_INLINE Outcome toss(Tile<Real, Single>& tile, std::size_t i, const StepNoise<Real>& noise,
                        std::size_t& left) {
  const Target<Real>& target = tile.target;
  const Real value = tile.room[i];
  const Real density = target.coin_over_density ? tile.densities(tile.walkers)[i] : 0;
  const Real log_coin = (value - density) - target.log_bound;
  if (is_nan(log_coin)) [[unlikely]]
    return fault_at(KAC_BAD_DENSITY, tile.first + i);
  tile.markov.largest_log_coin = std::max(tile.markov.largest_log_coin, log_coin);
  if (log_coin > 0) [[unlikely]] {
    // Each of the three terms carries its own rounding, and more from the model's arithmetic.
    const Real size = 1 + kac::abs(value) + kac::abs(density) + kac::abs(target.log_bound);
    if (log_coin >= 8 * std::numeric_limits<Real>::epsilon() * size)
      return fault_at(KAC_BOUND_EXCEEDED, tile.first + i);
  }
  if (exceeds(noise.coins[i], -log_coin, noise.key + deep_coin_key, tile.first + i)) {
    tile.pending()[i] = 0;
    --left;
  }
  return {};
}

// Tosses all the pending coins as `toss` would, and returns how many are left. It does nothing, and returns
// more than the tile's count, if one of them needs more than a comparison.
template <Precision Real>
std::size_t toss_together(Tile<Real, false>& tile, const StepNoise<Real>& noise) {
  const Real* const exponentials = noise.coins;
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
KAC_INLINE Outcome step_and_toss(Tile<Real, Single>& tile, const StepNoise<Real>& noise, Step step,
                                 std::size_t& left) {
  tile.markov.counts.steps += left;
  if (!Single && left != tile.count()) {
    tile.each_column(tile.markov.tests_a_step(),
                     [flags = tile.pending(), tests = noise.tests, stride = noise.stride](
                         std::size_t k, std::size_t i) KAC_INLINED {
                       const Real exponential = tests[k * stride + i];
                       tests[k * stride + i] = flags[i] != 0 ? exponential : -infinity<Real>;
                     });
  }
  Outcome outcome = step(tile, noise);
  if (!outcome.failed()) outcome = tile.call(tile.target.log_coin, tile.current(noise, coin_key), tile.room);
  if constexpr (!Single) {
    if (!outcome.failed()) {
      const std::size_t waiting = toss_together(tile, noise);
      if (waiting <= left) {
        left = waiting;
        return {};
      }
    }
  }
  for (std::size_t i = 0; i < tile.count() && !outcome.failed(); ++i) {
    if (Single || tile.pending()[i] != 0) outcome = toss(tile, i, noise, left);
  }
  return outcome;
}

// A single walker's transition, of which this call has already taken some steps.
template <Precision Real, class Step>
[[gnu::flatten, gnu::noinline]] Outcome finish_alone(Tile<Real, true>& tile, TileNoise<Real>& noise,
                                                     Step step, std::uint64_t steps) {
  *tile.pending() = 1;
  for (std::size_t left = 1; left != 0; ++steps) {
    if (steps == tile.target.most_steps) return fault_at(KAC_CAP_REACHED, tile.first);
    if (const Outcome outcome = step_and_toss(tile, noise.next(), step, left); outcome.failed())
      return outcome;
  }
  return {};
}

template <Precision Real, class Step>
Outcome rejection_transition(Tile<Real, true>& tile, TileNoise<Real>& noise, Step step) {
  return finish_alone(tile, noise, step, 0);
}

// Stepping the whole tile costs the same however few are pending, and a walker by itself pays for its own
// calls, which count for less beside a large state.
template <Precision Real>
bool is_worth_a_round(const Tile<Real, false>& tile, std::size_t left) {
  const std::uint64_t size = std::uint64_t{tile.dimension} + tile.payload_bytes;
  return !tile.is_few() && 2 * left * (size + 4) > tile.count() * (size + 1) + 48;
}

// Finishes the transition that is under way, or else makes a new one. step(tile, noise) is one step of the
// kernel. The last walkers to be pending finish one after another.
template <Precision Real, class Step>
Outcome rejection_transition(Tile<Real, false>& tile, TileNoise<Real>& noise, Step step) {
  const std::span pending(tile.pending(), tile.count());
  auto left = static_cast<std::size_t>(std::ranges::count(pending, 1));
  if (left == 0) {
    std::ranges::fill(pending, 1);
    left = pending.size();
  }
  const auto next_pending = [&](std::size_t from) {
    return static_cast<std::size_t>(std::ranges::find(pending.subspan(from), 1) - pending.begin());
  };
  std::uint64_t steps = 0;
  for (; is_worth_a_round(tile, left); ++steps) {
    if (steps == tile.target.most_steps) return fault_at(KAC_CAP_REACHED, tile.first + next_pending(0));
    if (const Outcome outcome = step_and_toss(tile, noise.next(), step, left); outcome.failed())
      return outcome;
  }

  // The next round overwrites their epoch, so where there are rounds it is about as long as they will use.
  const std::size_t rows = tile.markov.tile_rows();
  TileNoise<Real> lone_noise(
      tile.markov, tile.target, tile.first / rows, 1,
      is_worth_a_round(tile, tile.count()) ? round_up(tile.count(), noise_group) : rows);
  for (std::size_t i = 0; left != 0; --left, ++i) {
    i = next_pending(i);
    const Walkers<Real> one = {tile.walkers.state + i, tile.walkers.stride,
                               tile.walkers.payloads + i * tile.payload_bytes};
    const Outcome outcome = with_lone_tile(tile.markov, tile.target, one, tile.first + i, [&](auto& lone) {
      return finish_alone(lone, lone_noise, step, steps);
    });
    if (outcome.failed()) return outcome;
  }
  return {};
}

}  // namespace kac::core
