// The search for a quantile, by a radix selection. Each pass narrows the range of ranks by 7 bits or more, so
// it needs neither a sort nor a copy. Its sums are in fixed point, so that every pass agrees with the last.
#pragma once

#include <numeric>
#include <span>

#include "estimates/cloud.hpp"
#include "estimates/picking.hpp"
#include "weights/fixed.hpp"

namespace kac::core::selection {

using detail::Bits;

inline constexpr int bin_bits = 7;
inline constexpr std::size_t bins_a_pass = std::size_t{1} << bin_bits;
inline constexpr std::uint64_t unit_weight = std::uint64_t{1} << tally_point;

// Integers in the same order as the reals that they stand for.
template <Precision Real>
KAC_INLINE Bits<Real> to_rank(Real value) {
  const Bits<Real> bits = detail::to_bits(value);
  return bits ^ ((0 - (bits >> (8 * sizeof(Real) - 1))) | detail::sign_mask<Real>);
}

template <Precision Real>
Real from_rank(Bits<Real> rank) {
  return detail::from_bits<Real>(rank >= detail::sign_mask<Real> ? rank ^ detail::sign_mask<Real> : ~rank);
}

// The weight that must lie at or below a quantile. It allows for the rounding of the probability itself, so
// that 0.1 of ten equal weights is the first of them.
template <Precision Real>
std::uint64_t weight_wanted(Real probability, std::uint64_t total) {
  if (probability == 1) return total;
  const std::uint64_t wanted = multiply_high(to_fixed(probability, 64), total);
  return std::max<std::uint64_t>(wanted - (wanted >> std::numeric_limits<Real>::digits), 1);
}

template <Precision Real>
struct Search {
  Real unit = 1;  // of weight
  std::uint64_t wanted = 0;
  Bits<Real> low = to_rank(-infinity<Real>);
  Bits<Real> width = to_rank(infinity<Real>) - low;
};

// The weight in each part of a search's range. It lasts until the cloud's room is next used.
template <Precision Real>
class Pass {
 public:
  Pass(const Cloud<Real>& cloud, const Real* column, const Search<Real>& search)
      : masses_(reinterpret_cast<std::uint64_t*>(cloud.room()), bins_a_pass),
        shift_(std::max(static_cast<int>(std::bit_width(search.width)) - bin_bits, 0)),
        least_(search.width) {
    static_assert(bins_a_pass * sizeof(std::uint64_t) <= weight_block * sizeof(Real));
    std::ranges::fill(masses_, 0);
    cloud.for_each_unscaled([&](std::size_t first, std::size_t length, const BlockWeights<Real>& weights) {
      detail::vectorised([&]() KAC_INLINED { add_block(column + first, length, weights, search); });
    });
  }

  [[nodiscard]] std::uint64_t total() const {
    return std::accumulate(masses_.begin(), masses_.end(), std::uint64_t{0});
  }

  void narrow(Search<Real>& search) const {
    Bits<Real> bin = least_ >> shift_;
    for (; masses_[bin] < search.wanted; ++bin) search.wanted -= masses_[bin];
    const Bits<Real> least = std::max<Bits<Real>>(least_, bin << shift_);
    search.low += least;
    search.width = std::min<Bits<Real>>(most_, ((bin + 1) << shift_) - 1) - least;
  }

 private:
  KAC_INLINE void add_block(const Real* values, std::size_t length, const BlockWeights<Real> weights,
                            const Search<Real> search) {
    const auto counts = [=, low = from_rank<Real>(search.low),
                         high = from_rank<Real>(search.low + search.width)](std::size_t i) KAC_INLINED {
      return mask_if<Bits<Real>>(values[i] >= low) & mask_if<Bits<Real>>(values[i] <= high) &
             mask_if<Bits<Real>>(weights[i] > 0);
    };
    Bits<Real> least = least_;
    Bits<Real> most = most_;
    each_that<Bits<Real>>(length, counts, [&, masses = masses_, shift = shift_](std::size_t i) KAC_INLINED {
      const Bits<Real> offset = to_rank(values[i]) - search.low;
      if (offset > search.width) return;  // a zero of the other sign
      const std::uint64_t units = to_tally(detail::at_most(weights[i] / search.unit, Real(1)));
      std::uint64_t& mass = masses[static_cast<std::size_t>(offset >> shift)];
      mass = std::min(mass + std::max<std::uint64_t>(units, 1), 2 * unit_weight);
      least = std::min(least, offset);
      most = std::max(most, offset);
    });
    least_ = least;
    most_ = most;
  }

  std::span<std::uint64_t> masses_;
  int shift_;
  Bits<Real> least_;  // of the ranks that have weight, from the range's start
  Bits<Real> most_ = 0;
};

}  // namespace kac::core::selection
