// Takes draws in. batch_means.cpp has the estimates.
#include "chains/monitor.hpp"

#include <algorithm>
#include <cstring>
#include <numeric>
#include <span>
#include <utility>

#include "kac/vectorise.hpp"
#include "weights/fixed.hpp"

namespace kac::core {
namespace {

// Compensation is slow, and a few values at a time can do without.
template <Precision Real>
void add_all(Compensated<Real>& total, const Real* values, std::size_t count) {
  constexpr std::size_t few = 16;
  for (std::size_t i = 0; i < count; i += few)
    total.add(std::accumulate(values + i, values + std::min(i + few, count), Real(0)));
}

template <Precision Real>
KAC_INLINE void add_deviation(Real deviation, Real& sum, Real& squares) {
  sum += deviation;
  squares += deviation * deviation;
}

}  // namespace

template <Precision Real>
Monitor<Real>::Monitor(std::uint32_t chains, std::uint32_t quantities)
    : chains_(chains),
      quantities_(quantities),
      pieces_(static_cast<std::uint32_t>(KAC_PIECES_(chains))),
      stride_(static_cast<std::uint32_t>(KAC_ROWS_(chains))) {
  static_assert(sizeof(Monitor) <= totals_offset);
  Layout layout(this);
  layout.take<std::byte>(totals_offset);
  layout.take<Totals>(quantities);
  columns_offset_ = layout.take<Real>(std::uint64_t{stride_} * (pieces_ + 2) * quantities);
  bytes_ = layout.bytes();
}

template <Precision Real>
void Monitor<Real>::reset() {
  Poison::lift(this, bytes_);
  std::memset(at_offset<std::byte>(this, totals_offset), 0, static_cast<std::size_t>(bytes_ - totals_offset));
  log_length_ = 0;
  draws_ = 0;
}

template <Precision Real>
std::size_t Monitor<Real>::room() const {
  const std::uint64_t length = std::min(std::uint64_t{1} << log_length_, stretch);
  return static_cast<std::size_t>(length - (draws_ & (length - 1)));
}

template <Precision Real>
void Monitor<Real>::add(std::size_t quantity, const Values& values) {
  if (draws_ == 0 && values.first == 0) totals(quantity).centre = values.values[0];
  const auto add_to = [values, centre = totals(quantity).centre](Real& sum, Real& squares, std::size_t row)
                          KAC_INLINED { add_deviation(values.values[row] - centre, sum, squares); };
  Real* const sum = sums(quantity) + values.first;
  Real* const square = squares(quantity) + values.first;
  if (values.count < values.draws) {
    // Few chains, each with its sums in registers.
    for (std::size_t i = 0; i < values.count; ++i) {
      auto [own_sum, own_square] = std::pair(sum[i], square[i]);
      for (std::size_t t = 0; t < values.draws; ++t) add_to(own_sum, own_square, t * values.count + i);
      sum[i] = own_sum;
      square[i] = own_square;
    }
    return;
  }
  for (std::size_t row = 0; row < values.draws * values.count; row += values.count) {
    detail::for_each_index(values.count,
                           [=](std::size_t i) KAC_INLINED { add_to(sum[i], square[i], row + i); });
  }
}

template <Precision Real>
void Monitor<Real>::commit(std::size_t draws) {
  const bool closes = draws == room();
  for (std::size_t k = 0; closes && k < quantities_; ++k) close_stretch(k);
  draws_ += draws;
  if (full_pieces() < pieces_) return;
  ++log_length_;
  for (std::size_t k = 0; k < quantities_; ++k) {
    merge_pieces(k);
    recentre(k);
  }
}

template <Precision Real>
void Monitor<Real>::add_row(const Real* values) {
  for (std::size_t k = 0; k < quantities_; ++k) {
    if (draws_ == 0) totals(k).centre = values[k];
    add_deviation(values[k] - totals(k).centre, *sums(k), *squares(k));
  }
  commit(1);
}

template <Precision Real>
void Monitor<Real>::close_stretch(std::size_t quantity) {
  Real* const open = piece(quantity, full_pieces());
  Real* const sum = sums(quantity);
  for (std::size_t i = 0; i < chains_; ++i) open[i] += std::exchange(sum[i], 0);
  add_all(totals(quantity).squares, squares(quantity), chains_);
  std::fill_n(squares(quantity), chains_, Real(0));
}

template <Precision Real>
void Monitor<Real>::merge_pieces(std::size_t quantity) {
  for (std::size_t j = 0; j < pieces_ / 2; ++j) {
    Real* const merged = piece(quantity, j);
    const Real* const pair = piece(quantity, 2 * j);
    for (std::size_t i = 0; i < chains_; ++i) merged[i] = pair[i] + pair[stride_ + i];
  }
  std::fill_n(piece(quantity, pieces_ / 2), std::size_t{pieces_} / 2 * stride_, Real(0));
}

// Every draw is in a full piece.
template <Precision Real>
void Monitor<Real>::recentre(std::size_t quantity) {
  Compensated<Real> sum;
  for (std::size_t j = 0; j < full_pieces(); ++j) add_all(sum, piece(quantity, j), chains_);
  const Real count = to_real<Real>(draws_) * static_cast<Real>(chains_);

  // The sums move by just as much as the centre does, once that is rounded.
  auto& [centre, total] = totals(quantity);
  const Real moved = centre + sum.value() / count;
  const Real shift = moved - centre;
  centre = moved;
  total.add(shift * (count * shift - 2 * sum.value()));
  const Real excess = shift * to_real<Real>(std::uint64_t{1} << log_length_);
  for (std::size_t j = 0; j < full_pieces(); ++j) {
    for (Real& value : std::span(piece(quantity, j), chains_)) value -= excess;
  }
}

template class Monitor<float>;
template class Monitor<double>;

}  // namespace kac::core
