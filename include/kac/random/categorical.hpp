// The categorical distribution. For many draws from one long array of weights, resampling is the faster way.
#pragma once

#include <span>

#include "lazy.hpp"
#include "wide.hpp"

namespace kac {
namespace detail {

// The largest weight. It is NaN if any is negative, infinite or NaN.
template <Precision Real>
Real largest_weight(std::span<const Real> weights) {
  Real largest = 0;
  for (const Real weight : weights) {
    if (!all(weight >= 0, weight < infinity<Real>)) return not_a_number<Real>;
    largest = at_least(largest, weight);
  }
  return largest;
}

// Weights as tickets in a lottery, which add up without rounding. The largest is worth 2^30. Each holds one
// ticket more than its whole worth, and that one wins only with the probability of the fraction left over.
// So a weight keeps its share however small it is, and a zero never wins.
template <Precision Real>
class Lottery {
 public:
  explicit Lottery(std::span<const Real> weights) : weights_(weights), largest_(largest_weight(weights)) {
    if (!(largest_ > 0)) return;
    for (const Real weight : weights_) tickets_ += whole(worth(weight)) + 1;
  }

  // A ticket, counted from the first of `holder`.
  struct Place {
    std::size_t holder;
    std::int64_t ticket;
  };

  [[nodiscard]] std::size_t holders() const { return weights_.size(); }
  [[nodiscard]] std::int64_t tickets_of(std::size_t holder) const {
    return whole(worth(weights_[holder])) + 1;
  }

  template <Engine G>
  Count<Real> draw(G& generator) const {
    return draw(generator, [](std::int64_t ticket) { return Place{0, ticket}; });
  }

  // `skip(ticket)` says where the search for its holder may start.
  template <Engine G, class Skip>
  KAC_INLINE Count<Real> draw(G& generator, Skip skip) const {
    for (int attempt = 0; tickets_ != 0 && attempt < most_attempts; ++attempt) {
      const std::int64_t drawn = integer_below(generator, static_cast<std::uint64_t>(tickets_));
      if (drawn == no_count) break;
      auto [holder, ticket] = skip(drawn);
      Real held = worth(weights_[holder]);
      for (; ticket > whole(held); held = worth(weights_[++holder])) ticket -= whole(held) + 1;
      if (ticket < whole(held) || happens(generator, held - static_cast<Real>(whole(held)))) {
        return static_cast<Count<Real>>(holder);
      }
    }
    return no_count;
  }

 private:
  [[nodiscard]] Real worth(Real weight) const { return weight / largest_ * (1 << 30); }
  static std::int32_t whole(Real worth) { return static_cast<std::int32_t>(worth); }

  std::span<const Real> weights_;
  Real largest_;
  std::int64_t tickets_ = 0;
};

// Weights with their sum, which neither overflows nor loses the small ones.
template <Precision Real>
class Shares {
 public:
  explicit Shares(std::span<const Real> weights) : weights_(weights) {
    const Real largest = largest_weight(weights);
    Extended<Real> sum{0, 0};
    for (const Real weight : weights) sum = positive_sum(sum.high, weight / largest + sum.low);
    total_ = unbounded(largest) * unbounded(sum.high);
  }

  [[nodiscard]] Real weight(Count<Real> k) const {
    return k >= 0 && static_cast<std::uint64_t>(k) < weights_.size() ? weights_[static_cast<std::size_t>(k)]
                                                                     : 0;
  }
  [[nodiscard]] Unbounded<Real> total() const { return total_; }

  KAC_INLINE static Real log_share(Real weight, Real total_fraction, Real total_exponent) {
    return log_of(unbounded(weight) / Unbounded<Real>{total_fraction, total_exponent});
  }

  [[nodiscard]] Real log_density(Count<Real> k) const {
    return log_share(weight(k), total_.fraction, total_.exponent);
  }

 private:
  std::span<const Real> weights_;
  Unbounded<Real> total_{};
};

}  // namespace detail

// An index, with probability in proportion to its weight. The weights are finite, none is negative, and some
// is positive. They need not add up to 1. Each call takes time linear in their number.
template <Precision Real>
struct Categorical {
  std::span<const Real> weights;

  static constexpr std::size_t most_categories = INT32_MAX;

  [[nodiscard]] bool valid() const {
    return weights.size() <= most_categories && detail::largest_weight(weights) > 0;
  }

  template <Engine G>
  Count<Real> draw(G& generator) const {
    return weights.size() <= most_categories ? detail::Lottery<Real>(weights).draw(generator) : no_count;
  }

  [[nodiscard]] Real log_density(Count<Real> k) const {
    return valid() ? detail::Shares<Real>(weights).log_density(k) : not_a_number<Real>;
  }
};

}  // namespace kac
