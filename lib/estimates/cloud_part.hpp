// The law of some of a cloud's particles, for the moments of any columns. Their values must be finite
// wherever they have weight.
#pragma once

#include "estimates/column_sums.hpp"

namespace kac::core {

// The particles from `first` to before `end`, but for any whose entry in `chosen` is zero.
struct Subset {
  std::size_t first;
  std::size_t end;
  const std::uint32_t* chosen = nullptr;
};

template <Precision Real>
class CloudPart {
 public:
  CloudPart(const System<Real>& system, Subset rows)
      : cloud_(system, KAC_AFTER_WEIGHTING), weights_(system.workspace().weights), rows_(rows) {
    for (std::size_t block = first(); block < end(); block += weight_block) {
      const Sums<Real> own = write_weights(block, std::min(weight_block, end() - block));
      sums_ = {sums_.sum + own.sum, sums_.squares + own.squares};
    }
  }

  [[nodiscard]] Real sample_size() const {
    return sums_.squares > 0 ? sums_.sum * sums_.sum / sums_.squares : 0;
  }

  // Its moments, which need a sample size above zero.
  [[nodiscard]] ColumnSums<Real, CloudPart> sums() const { return ColumnSums<Real, CloudPart>(*this); }

  // As a cloud's. The first block is a whole one, whose particles before the subset have no weight.
  [[nodiscard]] std::size_t first() const { return rows_.first / weight_block * weight_block; }
  [[nodiscard]] std::size_t end() const { return rows_.end; }
  [[nodiscard]] std::size_t count() const { return end() - first(); }
  [[nodiscard]] Real* room() const { return cloud_.room(); }
  [[nodiscard]] BlockWeights<Real> block_weights(std::size_t block, std::size_t length) const {
    return {weights_, 1 / sums_.sum, write_weights(block, length).sum};
  }

 private:
  Sums<Real> write_weights(std::size_t block, std::size_t length) const {
    const BlockWeights<Real> all =
        cloud_.block_weights(block, std::min(weight_block, cloud_.count() - block));
    detail::for_each_index(length, [all, own = weights_](std::size_t i) KAC_INLINED { own[i] = all[i]; });
    std::fill_n(weights_, std::max(block, rows_.first) - block, Real(0));
    std::fill(weights_ + length, weights_ + round_up(length, padding), 0);
    if (rows_.chosen != nullptr) {
      detail::for_each_index(length, [own = weights_, chosen = rows_.chosen + block](std::size_t i)
                                         KAC_INLINED { own[i] = chosen[i] != 0 ? own[i] : 0; });
    }
    return kernels<Real>().sums(weights_, length);
  }

  Cloud<Real> cloud_;
  Real* weights_;
  Subset rows_;
  Sums<Real> sums_{};
};

}  // namespace kac::core
