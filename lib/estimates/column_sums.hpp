// Weighted sums over a cloud, for a batch of columns that share each pass over the weights. Its arrays are
// the cloud's room. The columns must be padded.
#pragma once

#include <functional>
#include <span>
#include <utility>

#include "estimates/cloud.hpp"

namespace kac::core {

template <Precision Real>
struct Columns {
  const Real* values;
  std::size_t stride;
  std::size_t count;

  // The `size` of them from number `first` on, or as many as there are.
  [[nodiscard]] KAC_INLINE Columns some(std::size_t first, std::size_t size) const {
    return {values + first * stride, stride, std::min(size, count - first)};
  }
};

template <Precision Real>
Columns<Real> coordinates_of(Particles<Real>& particles, std::size_t count) {
  return {particles.column(0), particles.stride(), count};
}

// `Weighted` is a Cloud or a CloudPart.
template <Precision Real, class Weighted = Cloud<Real>>
class ColumnSums {
 public:
  static constexpr std::size_t batch = weight_block / 4;

  explicit ColumnSums(const Weighted& cloud) : cloud_(cloud), room_(reinterpret_cast<Room*>(cloud.room())) {}

  // The columns' means over the first blocks that hold a third of the weight or more. Such a mean is
  // within 1.5 mean absolute deviations of the true one, so sums about it keep their digits however far from
  // the origin the cloud is.
  const Real* guess_means(const Columns<Real>& columns) {
    const Real covered = add_deviations(columns, true);
    for (Real& centre : std::span(room_->centres, columns.count)) centre /= covered;
    return room_->centres;
  }

  // The means less the guesses. A guess from which a deviation overflows becomes zero.
  const Real* rests(const Columns<Real>& columns) {
    for (bool again = true; std::exchange(again, false);) {
      add_deviations(columns, false);
      for (std::size_t k = 0; k < columns.count; ++k) {
        if (!is_finite(room_->parts[k])) again |= std::exchange(room_->centres[k], 0) != 0;
      }
    }
    return room_->parts;
  }

  // These three take any number of columns, and check nothing.
  void write_means(const Columns<Real>& columns, Real* means) {
    for (std::size_t done = 0; done < columns.count; done += batch) {
      const Columns<Real> some = columns.some(done, batch);
      const Real* const guesses = guess_means(some);
      std::transform(guesses, guesses + some.count, rests(some), means + done, std::plus());
    }
  }

  void write_variances(const Columns<Real>& columns, const Real* means, Real* variances) {
    write_products(columns, means, nullptr, 0, variances);
  }

  void write_covariance(const Columns<Real>& columns, const Real* means, Real* covariance) {
    for (std::size_t j = 0; j < columns.count; ++j) {
      Real* const row = covariance + j * columns.count;
      write_products(columns.some(0, j + 1), means, columns.some(j, 1).values, means[j], row);
      for (std::size_t k = 0; k < j; ++k) covariance[k * columns.count + j] = row[k];
    }
  }

 private:
  struct Room {
    Real centres[batch];
    Real parts[batch];
    Compensated<Real> totals[batch];
  };
  static_assert(sizeof(Room) <= weight_block * sizeof(Real));

  KAC_INLINE_FOR_SPEED Real add_deviations(const Columns<Real>& columns, bool guesses) {
    const Real* const centres = guesses ? nullptr : room_->centres;
    Real* const sums = guesses ? room_->centres : room_->parts;
    return add_blocks(
        columns.count, guesses, sums, [&](const WeightedRows<Real>& block, std::size_t first) KAC_INLINED {
          kernels<Real>().sum_deviations(block, {columns.values + first, columns.stride, centres}, sums);
        });
  }

  // As Kernels::sum_products.
  void write_products(const Columns<Real>& columns, const Real* means, const Real* other, Real other_mean,
                      Real* products) {
    for (std::size_t done = 0; done < columns.count; done += batch) {
      const Columns<Real> some = columns.some(done, batch);
      add_blocks(some.count, false, products + done, [&](const WeightedRows<Real>& block, std::size_t first) {
        kernels<Real>().sum_products(block, {some.values + first, some.stride, means + done},
                                     other != nullptr ? other + first : nullptr, other_mean, products + done);
      });
    }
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

  const Weighted& cloud_;
  Room* room_;
  BlockWeights<Real> weights_{};  // the latest, which a cloud of one block need not read again
};

}  // namespace kac::core
