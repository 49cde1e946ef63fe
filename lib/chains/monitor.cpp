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
void Monitor<Real>::add(const Values& values) {
  for (std::size_t k = 0; draws_ == 0 && values.first == 0 && k < quantities_; ++k)
    totals(k).centre = values.values[k * values.stride];
  if (values.count < 8) return add_few(values);
  detail::vectorised([values, all = &totals(0), first = sums(0) + values.first, quantities = quantities_,
                      stride = std::size_t{stride_}, columns = pieces_ + 2]() KAC_INLINED {
    for (std::size_t k = 0; k < quantities; ++k) {
      Real* const sum = first + k * columns * stride;
      for (std::size_t t = 0; t < values.draws; ++t) {
        detail::each_index(values.count,
                           [=, centre = all[k].centre,
                            drawn = values.values + k * values.stride + t * values.count](std::size_t i)
                               KAC_INLINED { add_deviation(drawn[i] - centre, sum[i], sum[stride + i]); });
      }
    }
  });
}

// Each chain has its sums in registers.
template <Precision Real>
void Monitor<Real>::add_few(const Values& values) {
  const auto [drawn, across, first, count, draws] = values;
  const Totals* const all = &totals(0);
  const std::size_t quantities = quantities_;
  const std::size_t stride = stride_;
  const std::size_t pitch = (pieces_ + 2) * stride;
  for (std::size_t i = 0; i < count; ++i) {
    Real* sum = sums(0) + first + i;
    if (draws == 1) {
      for (std::size_t k = 0; k < quantities; ++k, sum += pitch)
        add_deviation(drawn[k * across + i] - all[k].centre, sum[0], sum[stride]);
      continue;
    }
    for (std::size_t k = 0; k < quantities; ++k, sum += pitch) {
      auto [own_sum, own_square] = std::pair(sum[0], sum[stride]);
      for (std::size_t t = 0; t < draws; ++t)
        add_deviation(drawn[k * across + t * count + i] - all[k].centre, own_sum, own_square);
      sum[0] = own_sum;
      sum[stride] = own_square;
    }
  }
}

template <Precision Real>
void Monitor<Real>::commit(std::size_t draws) {
  if (draws == room()) close_stretch();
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
  add({values, 1, 0, 1, 1});
  commit(1);
}

template <Precision Real>
void Monitor<Real>::close_stretch() {
  Totals* const all = &totals(0);
  const std::size_t chains = chains_;
  const std::size_t stride = stride_;
  const std::size_t open = (full_pieces() + 2) * stride;
  const std::size_t pitch = (pieces_ + 2) * stride;
  Real* sum = sums(0);
  for (Totals& total : std::span(all, quantities_)) {
    if (chains == 1) {
      sum[open] += std::exchange(sum[0], 0);
      total.squares.add(std::exchange(sum[1], 0));
    } else {
      for (std::size_t i = 0; i < chains; ++i) sum[open + i] += sum[i];
      add_all(total.squares, sum + stride, chains);
      std::fill_n(sum, 2 * stride, Real(0));
    }
    sum += pitch;
  }
}

template <Precision Real>
void Monitor<Real>::merge_pieces(std::size_t quantity) {
  Real* const all = piece(quantity, 0);
  const std::size_t stride = stride_;
  const std::size_t half = pieces_ / 2;
  if (const std::size_t chains = chains_; chains == 1) {
    for (std::size_t j = 0; j < half; ++j) all[j] = all[2 * j] + all[2 * j + 1];
  } else {
    for (std::size_t j = 0; j < half; ++j) {
      const Real* const pair = all + 2 * j * stride;
      detail::each_index(chains, [=](std::size_t i) { all[j * stride + i] = pair[i] + pair[stride + i]; });
    }
  }
  std::fill_n(piece(quantity, pieces_ / 2), std::size_t{pieces_} / 2 * stride_, Real(0));
}

// Every draw is in a full piece.
template <Precision Real>
void Monitor<Real>::recentre(std::size_t quantity) {
  Compensated<Real> sum;
  const std::size_t run = pieces_a_run();
  for (std::size_t j = 0; j < full_pieces(); j += run) add_all(sum, piece(quantity, j), run * chains_);
  const Real count = to_real<Real>(draws_) * static_cast<Real>(chains_);

  // The sums move by just as much as the centre does, once that is rounded.
  auto& [centre, total] = totals(quantity);
  const Real moved = centre + sum.value() / count;
  const Real shift = moved - centre;
  centre = moved;
  total.add(shift * (count * shift - 2 * sum.value()));
  const Real excess = shift * to_real<Real>(std::uint64_t{1} << log_length_);
  for (std::size_t j = 0; j < full_pieces(); j += run) {
    for (Real& value : std::span(piece(quantity, j), run * chains_)) value -= excess;
  }
}

template class Monitor<float>;
template class Monitor<double>;

}  // namespace kac::core
