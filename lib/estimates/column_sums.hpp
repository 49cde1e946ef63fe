// Weighted sums over a cloud, for a batch of columns that share each pass over the weights. Its arrays are
// the cloud's room. The columns must be padded.
#pragma once

#include <span>
#include <utility>

#include "estimates/cloud.hpp"

namespace kac::core {

template <Precision Real>
class ColumnSums {
 public:
  static constexpr std::size_t batch = weight_block / 4;

  explicit ColumnSums(const Cloud<Real>& cloud)
      : cloud_(cloud), room_(reinterpret_cast<Room*>(cloud.room())) {}

  [[nodiscard]] const Cloud<Real>& cloud() const { return cloud_; }

  // The columns' means over the first blocks that hold a third of the weight or more. Such a mean is
  // within 1.5 mean absolute deviations of the true one, so sums about it keep their digits however far from
  // the origin the cloud is.
  const Real* guess_means(const Real* values, std::size_t columns) {
    const Real covered = add_deviations(values, columns, true);
    for (Real& centre : std::span(room_->centres, columns)) centre /= covered;
    return room_->centres;
  }

  // The means less the guesses. A guess from which a deviation overflows becomes zero.
  const Real* rests(const Real* values, std::size_t columns) {
    for (bool again = true; std::exchange(again, false);) {
      add_deviations(values, columns, false);
      for (std::size_t k = 0; k < columns; ++k) {
        if (!is_finite(room_->parts[k])) again |= std::exchange(room_->centres[k], 0) != 0;
      }
    }
    return room_->parts;
  }

  // As Kernels::sum_products.
  void products(const Deviations<Real>& of, std::size_t columns, const Real* other, Real other_centre,
                Real* sums) {
    add_blocks(columns, false, sums, [&](const WeightedRows<Real>& block, std::size_t first) {
      kernels<Real>().sum_products(block, {of.values + first, of.stride, of.centres},
                                   other != nullptr ? other + first : nullptr, other_centre, sums);
    });
  }

 private:
  struct Room {
    Real centres[batch];
    Real parts[batch];
    Compensated<Real> totals[batch];
  };
  static_assert(sizeof(Room) <= weight_block * sizeof(Real));

  KAC_INLINE_FOR_SPEED Real add_deviations(const Real* values, std::size_t columns, bool guesses) {
    const Real* const centres = guesses ? nullptr : room_->centres;
    Real* const sums = guesses ? room_->centres : room_->parts;
    return add_blocks(
        columns, guesses, sums, [&](const WeightedRows<Real>& block, std::size_t first) KAC_INLINED {
          kernels<Real>().sum_deviations(block, {values + first, cloud_.particles().stride(), centres}, sums);
        });
  }

  // sum_block(rows, first) writes a block's sums, and in the end their totals take their place. For a guess
  // it returns the weight of those that it took.
  template <class SumBlock>
  KAC_INLINE Real add_blocks(std::size_t columns, bool guesses, Real* sums, SumBlock sum_block) {
    const bool one_block = cloud_.count() <= weight_block;
    // Firmware does without the short cuts, which change no bit.
    const bool brief = has_vector_kernels && one_block;
    Compensated<Real>* const totals = room_->totals;
    if (!brief) std::fill_n(totals, columns, Compensated<Real>{});
    Real covered = 0;
    for (std::size_t first = cloud_.first(); first < cloud_.end() && covered < Real(1) / 3;
         first += weight_block) {
      const std::size_t length = std::min(weight_block, cloud_.end() - first);
      if (!brief || weights_.unscaled == nullptr) weights_ = cloud_.block_weights(first, length);
      sum_block({weights_.unscaled, weights_.scale, length, columns}, first);
      if (brief) return 1;
      if (guesses) covered += one_block ? 1 : weights_.sum * weights_.scale;
      for (std::size_t k = 0; k < columns; ++k) totals[k].add(sums[k]);
    }
    for (std::size_t k = 0; k < columns; ++k) sums[k] = totals[k].value();
    return covered;
  }

  const Cloud<Real>& cloud_;
  Room* room_;
  BlockWeights<Real> weights_{};  // the latest, which a cloud of one block need not read again
};

}  // namespace kac::core
