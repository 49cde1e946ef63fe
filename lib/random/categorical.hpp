// Categorical draws and log-densities over arrays of weights that are checked first.
#pragma once

#include "kac/random/categorical.hpp"
#include "random/tiles.hpp"

namespace kac::core {

// The weights of each element. With a step of zero all have the same, which are then summed only once.
template <Precision Real>
struct WeightRows {
  std::size_t categories;
  const Real* first;
  std::size_t step;

  std::span<const Real> operator[](std::size_t i) const { return {first + i * step, categories}; }

  [[nodiscard]] kac_status check(std::size_t count) const {
    if (first == nullptr) return KAC_NULL_ARGUMENT;
    if (categories == 0) return KAC_BAD_COUNT;
    if (categories > Categorical<Real>::most_categories) return KAC_TOO_LARGE;
    for (std::size_t i = 0; i < (step == 0 ? 1 : count); ++i) {
      const Real largest = detail::largest_weight((*this)[i]);
      if (is_nan(largest)) return KAC_BAD_WEIGHT;
      if (largest == 0) return KAC_EXTINCT;
    }
    return KAC_OK;
  }
};

// Where the tickets of evenly spaced holders start. Many draws from one lottery then search few holders each.
template <Precision Real>
class Signposts {
 public:
  explicit Signposts(const detail::Lottery<Real>& lottery) : spacing_((lottery.holders() - 1) / most + 1) {
    std::int64_t tickets = 0;
    for (std::size_t first = 0; first < lottery.holders(); first += spacing_) {
      starts_[count_++] = tickets;
      for (std::size_t i = first; i < first + spacing_ && i < lottery.holders(); ++i)
        tickets += lottery.tickets_of(i);
    }
  }

  // By halving, with no branch that depends on the ticket.
  [[nodiscard]] KAC_INLINE auto before(std::int64_t ticket) const {
    std::size_t post = 0;
    for (std::size_t left = count_; left > 1; left -= left / 2)
      post = starts_[post + left / 2] <= ticket ? post + left / 2 : post;
    return typename detail::Lottery<Real>::Place{post * spacing_, ticket - starts_[post]};
  }

 private:
  static constexpr std::size_t most = stretch_length;

  std::size_t spacing_;
  std::size_t count_ = 0;
  std::array<std::int64_t, most> starts_;
};

template <Precision Real>
kac_status fill_categorical(Generator& generator, Count<Real>* values, std::size_t count,
                            WeightRows<Real> rows) {
  if (values == nullptr) return KAC_NULL_ARGUMENT;
  if (const kac_status status = rows.check(count); status != KAC_OK) return status;
  if (rows.step != 0 || count == 1) {
    for (std::size_t i = 0; i < count; ++i) values[i] = detail::Lottery<Real>(rows[i]).draw(generator);
    return KAC_OK;
  }
  const detail::Lottery<Real> lottery(rows[0]);
  const Signposts<Real> posts(lottery);
  Generator local = generator;
  for (std::size_t i = 0; i < count; ++i)
    values[i] = lottery.draw(local, [&](std::int64_t ticket) { return posts.before(ticket); });
  generator = local;
  return KAC_OK;
}

template <Precision Real>
kac_status categorical_log_densities(Real* results, std::size_t count, Stepped<Count<Real>> x,
                                     WeightRows<Real> rows) {
  using Shares = detail::Shares<Real>;
  if (results == nullptr || x.first == nullptr) return KAC_NULL_ARGUMENT;
  if (const kac_status status = rows.check(count); status != KAC_OK) return status;
  if (rows.step != 0 || count == 1) {
    for (std::size_t i = 0; i < count; ++i) results[i] = Shares(rows[i]).log_density(x[i]);
    return KAC_OK;
  }
  const Shares shares(rows[0]);
  const detail::Unbounded<Real> total = shares.total();
  for (std::size_t i = 0; i < count; ++i) results[i] = shares.weight(x[i]);
  map_stepped<Shares::log_share>(results, count, Stepped<Real>{results, 1}, Stepped<Real>{&total.fraction, 0},
                                 Stepped<Real>{&total.exponent, 0});
  return KAC_OK;
}

}  // namespace kac::core
