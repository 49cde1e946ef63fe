// The weighted moments of any columns, over some of the particles.
#pragma once

#include "estimates/cloud.hpp"

namespace kac::core {

// The particles from `first` to before `end`, but for any whose entry in `chosen` is zero.
struct Subset {
  std::size_t first;
  std::size_t end;
  const std::uint32_t* chosen = nullptr;
};

// Its values must be finite wherever they have weight.
template <Precision Real>
class CloudPart {
 public:
  struct Columns {
    const Real* values;
    std::size_t stride;
    std::size_t count;
  };

  // It writes the mean, and reads it again later.
  CloudPart(const System<Real>& system, Subset rows, Columns columns, Real* mean)
      : system_(system), rows_(rows), columns_(columns), mean_(mean) {
    std::fill_n(mean, columns.count, Real(0));
    for_each_block([&](std::size_t row, std::size_t length, const Real* weights) {
      const Sums<Real> own = kernels<Real>().sums(weights, length);
      if (own.sum == 0) return;
      // Deviations from the mean so far keep the digits of a narrow cloud, so the first block comes twice.
      const int passes = mass_ == 0 ? 2 : 1;
      mass_ += own.sum;
      squares_ += own.squares;
      for (int pass = 0; pass < passes; ++pass) {
        add_sums(row, columns_.count, mean_, [&](std::size_t size, const Deviations<Real>& of, Real* sums) {
          kernels<Real>().sum_deviations({weights, 1, length, size}, of, sums);
        });
      }
    });
  }

  [[nodiscard]] Real sample_size() const { return squares_ > 0 ? mass_ * mass_ / squares_ : 0; }

  void write_variance(Real* variance) const {
    std::fill_n(variance, columns_.count, Real(0));
    for_each_block([&](std::size_t row, std::size_t length, const Real* weights) {
      add_sums(row, columns_.count, variance, [&](std::size_t size, const Deviations<Real>& of, Real* sums) {
        kernels<Real>().sum_products({weights, 1, length, size}, of, nullptr, 0, sums);
      });
    });
  }

  void write_covariance(Real* covariance) const {
    const std::size_t count = columns_.count;
    std::fill_n(covariance, count * count, Real(0));
    for_each_block([&](std::size_t row, std::size_t length, const Real* weights) {
      for (std::size_t j = 0; j < count; ++j) {
        const Real* const other = columns_.values + j * columns_.stride + row;
        add_sums(row, j + 1, covariance + j * count,
                 [&](std::size_t size, const Deviations<Real>& of, Real* sums) {
                   kernels<Real>().sum_products({weights, 1, length, size}, of, other, mean_[j], sums);
                 });
      }
    });
    for (std::size_t j = 0; j < count; ++j) {
      for (std::size_t k = 0; k < j; ++k) covariance[k * count + j] = covariance[j * count + k];
    }
  }

 private:
  // Calls visit(first row, length, padded weights) for the part's share of each of the cloud's blocks.
  template <class Visit>
  void for_each_block(Visit visit) const {
    const Cloud<Real> cloud(system_, KAC_AFTER_WEIGHTING);
    for (std::size_t block = rows_.first / weight_block * weight_block; block < rows_.end;
         block += weight_block) {
      const BlockWeights<Real> weights =
          cloud.block_weights(block, std::min(weight_block, cloud.count() - block));
      const std::size_t row = std::max(block, rows_.first);
      const std::size_t length = std::min(block + weight_block, rows_.end) - row;
      Real* const own = system_.workspace().spare;
      for (std::size_t i = 0; i < length; ++i) own[i] = weights[row - block + i];
      std::fill(own + length, own + round_up(length, padding), 0);
      if (rows_.chosen != nullptr) {
        detail::for_each_index(length, [own, chosen = rows_.chosen + row](std::size_t i)
                                           KAC_INLINED { own[i] = chosen[i] != 0 ? own[i] : 0; });
      }
      visit(row, length, own);
    }
  }

  // Adds a block's sums for the first columns to their totals, as a share of the mass.
  template <class WriteSums>
  void add_sums(std::size_t row, std::size_t count, Real* totals, WriteSums write_sums) const {
    Real* const sums = system_.workspace().weights;
    for (std::size_t done = 0; done < count; done += weight_block) {
      const std::size_t size = std::min(weight_block, count - done);
      write_sums(size, {columns_.values + done * columns_.stride + row, columns_.stride, mean_ + done}, sums);
      for (std::size_t k = 0; k < size; ++k) totals[done + k] += sums[k] / mass_;
    }
  }

  System<Real> system_;
  Subset rows_;
  Columns columns_;
  Real* mean_;
  Real mass_ = 0;
  Real squares_ = 0;
};

}  // namespace kac::core
