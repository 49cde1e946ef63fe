// A copy of a caller's weights, to draw ancestors from.
#pragma once

#include "resampling/schemes.hpp"

namespace kac::core {

class Keeper;

// Lives at the start of its own bytes, and finds its arrays by their offsets from there.
template <Precision Real>
class Resampler {
 public:
  explicit Resampler(std::uint32_t capacity);

  [[nodiscard]] std::uint64_t bytes() const { return bytes_; }
  [[nodiscard]] Real log_mean_weight() const { return totals_.peak + totals_.log_mean; }
  [[nodiscard]] Real effective_sample_size() const { return totals_.effective_sample_size(count_); }

  Outcome set_weights(std::span<const Real> weights);
  Outcome set_log_weights(std::span<const Real> log_weights, Team* team = nullptr);
  Outcome draw(kac_scheme scheme, Generator& generator, std::span<std::uint32_t> ancestors,
               Team* team = nullptr);
  void keep(Keeper& keeper);

 private:
  [[nodiscard]] Outcome check_count(std::size_t count) const;
  Weights<Real> view(const Real* log_weights);
  Workspace<Real>& workspace();
  Outcome add_up();

  std::uint32_t capacity_;
  std::uint32_t count_ = 0;
  std::uint64_t cache_offset_;
  std::uint64_t bytes_;
  Totals<Real> totals_ = Totals<Real>::extinct();
};

}  // namespace kac::core
