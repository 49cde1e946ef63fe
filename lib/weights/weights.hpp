// Weights, summed a block at a time. Each block is scaled by its own largest weight, so it can be summed
// while it is still in cache, and one large weight costs only its own block any precision.
#pragma once

#include <algorithm>

#include "kac/math/log.hpp"
#include "kernels/kernels.hpp"
#include "platform/outcome.hpp"

namespace kac::core {

// Part of the order of summation, and so of the stream version.
inline constexpr std::size_t weight_block = 256;

constexpr std::size_t block_count(std::size_t count) { return (count + weight_block - 1) / weight_block; }

template <Precision Real>
struct BlockSums {
  std::uint64_t end;  // where the block ends on the resampler's line
  Real peak;          // the logarithm of the block's unit of weight
  Real sum;           // in that unit, as are the squares
  Real squares;
  Real scale;  // that unit, in units of the largest weight of all
};

// Sums over all the weights, in units of the largest. Extinct weights have a sum of zero.
template <Precision Real>
struct Totals {
  Real peak;  // the logarithm of that unit
  Real sum;
  Real squares;
  Real log_mean;  // log(sum / count)

  static constexpr Totals equal(std::size_t count) {
    return {0, static_cast<Real>(count), static_cast<Real>(count), 0};
  }
  static constexpr Totals extinct() { return {-infinity<Real>, 0, 0, -infinity<Real>}; }

  [[nodiscard]] constexpr bool is_extinct() const { return sum == 0; }

  [[nodiscard]] constexpr Real effective_sample_size(std::size_t count) const {
    if (is_extinct()) return 0;
    return detail::at_most(detail::at_least(sum * (sum / squares), Real(1)), static_cast<Real>(count));
  }
};

// Room for one block of weights, and as much again.
template <Precision Real>
struct Workspace {
  Real weights[weight_block];
  Real spare[weight_block];
};

// A view of some weights and of their sums.
template <Precision Real>
struct Weights {
  std::size_t count;
  const Real* log_weights;  // read only if there is no cache
  Real* cache;              // each weight in its block's unit, padded; may be null
  BlockSums<Real>* blocks;

  [[nodiscard]] std::size_t length_of(std::size_t block) const {
    return std::min(weight_block, count - block * weight_block);
  }

  // A block's largest log-weight. Refuses a NaN or +inf.
  Outcome find_peak(std::size_t block, Real& peak) const;

  // Fills in a block's cache and sums from the log-weights.
  void sum_block(std::size_t block, Real peak, Workspace<Real>& workspace) const;

  // Stores a block's sums, whose unit is e^peak.
  KAC_INLINE void record_block(std::size_t block, Sums<Real> sums, Real peak) const {
    blocks[block] = {.end = 0, .peak = peak, .sum = sums.sum, .squares = sums.squares, .scale = 0};
  }

  // Once every block is summed: sets their scales, and adds them up.
  void add_up(Totals<Real>& totals) const;

  // A block's weights in its own unit, padded with zeros: the cache, or else `room` filled in.
  const Real* read_block(std::size_t block, Real* room) const;
};

}  // namespace kac::core
