// Takes draws in. batch_means.cpp has the estimates.
#include "chains/monitor.hpp"

#include <algorithm>
#include <cstring>
#include <numeric>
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
      rows_(static_cast<std::uint32_t>(KAC_ROWS_(chains))),
      stride_(std::size_t{rows_} * quantities) {
  static_assert(sizeof(Monitor) <= totals_offset);
  Layout layout(this);
  layout.take<std::byte>(totals_offset);
  layout.take<Totals>(quantities);
  columns_offset_ = layout.take<Real>(std::uint64_t{rows_} * (pieces_ + 2) * quantities);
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
void Monitor<Real>::add(Values values) {
  for (std::size_t k = 0; draws_ == 0 && values.first == 0 && k < quantities_; ++k)
    totals(k).centre = values.values[k * values.stride];
  for (std::size_t left = values.draws; left != 0; left -= values.draws) {
    values.draws = std::min(left, room());
    values.count < 8 ? add_few(values) : add_many(values);
    if (values.first + values.count == chains_) commit(values.draws);
    values.values += values.draws * values.pitch;
  }
}

template <Precision Real>
void Monitor<Real>::add_many(const Values& values) {
  detail::vectorised([values, all = &totals(0), first = sums(0) + values.first, quantities = quantities_,
                      rows = std::size_t{rows_}, stride = stride_]() KAC_INLINED {
    for (std::size_t k = 0; k < quantities; ++k) {
      Real* const sum = first + k * rows;
      for (std::size_t t = 0; t < values.draws; ++t) {
        detail::each_index(values.count,
                           [=, centre = all[k].centre,
                            drawn = values.values + k * values.stride + t * values.pitch](std::size_t i)
                               KAC_INLINED { add_deviation(drawn[i] - centre, sum[i], sum[stride + i]); });
      }
    }
  });
}

// Adds one chain's quantities from this one on, `Width` at a time with their sums in registers, and returns
// the first that is left. `Adjacent` is for the only chain, if a draw's quantities lie together.
template <Precision Real>
template <std::size_t Width, bool Adjacent>
KAC_INLINE std::size_t Monitor<Real>::add_abreast(const Values& values, std::size_t chain,
                                                  std::size_t quantity) {
  const std::size_t across = Adjacent ? 1 : values.stride;
  const std::size_t rows = Adjacent ? 1 : rows_;
  for (; quantity + Width <= quantities_; quantity += Width) {
    Real* const sum = sums(quantity) + values.first + chain;
    Real* const square = sum + stride_;
    Real centres[Width];
    Real own_sums[Width];
    Real own_squares[Width];
    for (std::size_t j = 0; j < Width; ++j) {
      centres[j] = totals(quantity + j).centre;
      own_sums[j] = sum[j * rows];
      own_squares[j] = square[j * rows];
    }
    const Real* drawn = values.values + quantity * across + chain;
    for (std::size_t t = 0; t < values.draws; ++t, drawn += values.pitch) {
      detail::each_index(Width, [&](std::size_t j) KAC_INLINED {
        add_deviation(drawn[j * across] - centres[j], own_sums[j], own_squares[j]);
      });
    }
    for (std::size_t j = 0; j < Width; ++j) sum[j * rows] = own_sums[j];
    for (std::size_t j = 0; j < Width; ++j) square[j * rows] = own_squares[j];
  }
  return quantity;
}

template <Precision Real>
void Monitor<Real>::add_few(const Values& values) {
  std::size_t done = 0;
  if (chains_ == 1 && values.stride == 1 && quantities_ > 1) {
    done = detail::vectorised([this, values]() KAC_INLINED {
      return add_abreast<2, true>(values, 0, add_abreast<8, true>(values, 0, 0));
    });
  }
  for (std::size_t i = 0; i < values.count; ++i) add_abreast<1, false>(values, i, done);
}

template <Precision Real>
void Monitor<Real>::commit(std::size_t draws) {
  if (draws == room()) close_sums();
  draws_ += draws;
  const bool is_full = full_pieces() == pieces_;
  if (is_full || draws_ % stretch == 0) close_squares();
  if (!is_full) return;
  ++log_length_;
  merge_pieces();
  recentre();
}

template <Precision Real>
void Monitor<Real>::add_row(const Real* values) {
  add({values, 1, 0, 0, 1, 1});
}

template <Precision Real>
void Monitor<Real>::close_sums() {
  detail::for_each_index(stride_, [sum = sums(0), open = piece(0, full_pieces())](std::size_t i)
                                      KAC_INLINED { open[i] += std::exchange(sum[i], 0); });
}

template <Precision Real>
void Monitor<Real>::close_squares() {
  for (std::size_t k = 0; k < quantities_; ++k) add_all(totals(k).squares, squares(k), chains_);
  std::fill_n(squares(0), stride_, Real(0));
}

// The sums have just been closed, so their place is free. It leaves there the sum of each chain's pieces.
template <Precision Real>
void Monitor<Real>::merge_pieces() {
  const std::size_t half = pieces_ / 2;
  detail::vectorised([all = piece(0, 0), sum = sums(0), size = stride_, half]() KAC_INLINED {
    for (std::size_t j = 0; j < half; ++j) {
      detail::each_index(size, [=, pair = all + 2 * j * size, merged = all + j * size](std::size_t i)
                                   KAC_INLINED { sum[i] += merged[i] = pair[i] + pair[size + i]; });
    }
  });
  std::fill_n(piece(0, half), half * stride_, Real(0));
}

// Every draw is in a full piece, and merge_pieces has left their sums.
template <Precision Real>
void Monitor<Real>::recentre() {
  const Real count = to_real<Real>(draws_) * static_cast<Real>(chains_);
  const Real length = to_real<Real>(std::uint64_t{1} << log_length_);
  for (std::size_t k = 0; k < quantities_; ++k) {
    Compensated<Real> sum;
    add_all(sum, sums(k), chains_);
    // The sums move by just as much as the centre does, once that is rounded.
    auto& [centre, total] = totals(k);
    const Real moved = centre + sum.value() / count;
    const Real shift = moved - centre;
    centre = moved;
    total.add(shift * (count * shift - 2 * sum.value()));
    std::fill_n(sums(k), chains_, shift * length);
  }
  detail::vectorised(
      [all = piece(0, 0), excess = sums(0), size = stride_, full = full_pieces()]() KAC_INLINED {
        for (Real* own = all; own != all + full * size; own += size)
          detail::each_index(size, [=](std::size_t i) KAC_INLINED { own[i] -= excess[i]; });
      });
  std::fill_n(sums(0), stride_, Real(0));
}

template class Monitor<float>;
template class Monitor<double>;

}  // namespace kac::core
