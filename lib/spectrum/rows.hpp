// The rows of a non-negative matrix as running sums, which give both a row's mass and a draw from it.
//
// This state sits at the start of its own bytes, and finds its arrays by their offsets from there. They hold
// the whole of a dense matrix, or the latest row of one that a callback gives.
#pragma once

#include <algorithm>
#include <span>

#include "kac/precision.hpp"
#include "platform/layout.hpp"
#include "platform/outcome.hpp"
#include "weights/compensated.hpp"

namespace kac::core {

template <Precision Real>
using Matrix = KAC_TYPE(Real, matrix);

// The first sum to reach a positive point never belongs to a zero.
template <Precision Real>
KAC_INLINE Real point_in(Real mass, Real uniform) {
  return std::max(uniform * mass, std::numeric_limits<Real>::denorm_min());
}

// Moves each pointer, from the start of `length` sums, to the first that reaches its point. The searches are
// interleaved, since each waits on its own loads.
template <Precision Real, std::size_t Count>
KAC_INLINE void search_sums(const Real* (&sums)[Count], const Real (&points)[Count], std::size_t length) {
  for (std::size_t left = length; left > 1; left -= left / 2) {
#pragma GCC unroll 8
    for (std::size_t i = 0; i < Count; ++i)
      sums[i] += left / 2 * static_cast<std::size_t>(sums[i][left / 2 - 1] < points[i]);
  }
}

template <Precision Real>
struct Row {
  const Real* sums;
  const std::uint32_t* columns;  // null in a dense row
  std::uint32_t length;

  [[nodiscard]] Real mass() const { return length == 0 ? 0 : sums[length - 1]; }

  // From a row that has columns, and a positive mass.
  [[nodiscard]] std::uint32_t draw(Real uniform) const {
    const Real point = point_in(mass(), uniform);
    if (length > 16) {
      const Real* entry[] = {sums};
      search_sums(entry, {point}, length);
      return columns[entry[0] - sums];
    }
    // These comparisons need not wait for each other.
    std::uint32_t entry = 0;
    for (std::uint32_t k = 1; k < length; ++k) entry += static_cast<std::uint32_t>(sums[k - 1] < point);
    return columns[entry];
  }
};

template <Precision Real>
class RowSums {
 public:
  explicit RowSums(const Matrix<Real>& matrix) {
    Layout layout(this);
    layout.take<std::byte>(sums_offset);
    const bool dense = matrix.row == nullptr;
    layout.take<Real>(dense ? std::uint64_t{matrix.states} * matrix.states : matrix.row_length);
    columns_offset_ = layout.take<std::uint32_t>(dense ? 0 : matrix.row_length);
    bytes_ = layout.bytes();
  }

  [[nodiscard]] std::uint64_t bytes() const { return bytes_; }

  // Whether every row of a dense matrix is valid. It writes their sums, unless `table` is null.
  static bool add_up_dense(const Matrix<Real>& matrix, Real* table) {
    const std::size_t states = matrix.states;
    const std::size_t across = matrix.transpose != 0 ? states : 1;
    const std::size_t down = matrix.transpose != 0 ? 1 : states;
    for (std::size_t i = 0; i < states; ++i) {
      Real* const row = table == nullptr ? nullptr : table + i * states;
      if (!add_up(matrix.dense + i * down, across, states, row)) return false;
    }
    return true;
  }

  Real* sums() { return at_offset<Real>(this, sums_offset); }

  // Moves some valid states of a dense matrix, whose rows have mass, to columns.
  void draw_dense(std::size_t length, const Real* uniforms, std::span<std::uint32_t> states) {
    constexpr std::size_t together = 8;
    const Real* const table = sums();
    for (std::size_t first = 0; first < states.size(); first += together) {
      const std::size_t size = std::min(together, states.size() - first);
      const Real* entries[together];
      Real points[together];
      for (std::size_t i = 0; i < together; ++i) {
        const std::size_t particle = first + std::min(i, size - 1);
        entries[i] = table + states[particle] * length;
        points[i] = point_in(entries[i][length - 1], uniforms[particle]);
      }
      search_sums(entries, points, length);
      for (std::size_t i = 0; i < size; ++i)
        states[first + i] = static_cast<std::uint32_t>(entries[i] - (table + states[first + i] * length));
    }
  }

  // The callback's matrix may change between calls.
  void forget() { state_ = no_state; }

  Outcome read(const Matrix<Real>& matrix, std::uint32_t state, Row<Real>& row) {
    if (state >= matrix.states) return refusal(KAC_BAD_STATE, "state");
    if (matrix.row == nullptr) {
      row = {sums() + std::size_t{state} * matrix.states, nullptr, matrix.states};
      return {};
    }
    const Outcome outcome = state == state_ ? Outcome{} : fetch(matrix, state);
    row = {sums(), columns(), length_};
    return outcome;
  }

 private:
  static constexpr std::size_t sums_offset = cache_line;
  static constexpr std::uint32_t no_state = UINT32_MAX;

  // Compensation is slow, so it joins only runs of entries, which are summed plainly. A sum never falls, and
  // an entry of zero leaves it as it was.
  static bool add_up(const Real* entries, std::size_t stride, std::size_t length, Real* sums) {
    constexpr std::size_t run = 16;
    PositiveSum<Real> before;
    Real sum = 0;
    for (std::size_t first = 0; first < length; first += run) {
      Real unwanted[run];
      const std::span own(sums != nullptr ? sums + first : unwanted, std::min(run, length - first));
      Real within = 0;
      for (std::size_t k = 0; k < own.size(); ++k) {
        const Real entry = entries[(first + k) * stride];
        if (!(entry >= 0)) return false;
        own[k] = within += entry;
      }
      if (first == 0) {
        sum = within;
      } else {
        for (Real& part : own) part = sum = part > 0 ? detail::at_least(before.value() + part, sum) : sum;
      }
      if (first + run >= length) break;
      before.add(within);
    }
    return is_finite(sum);
  }

  std::uint32_t* columns() { return at_offset<std::uint32_t>(this, columns_offset_); }

  Outcome fetch(const Matrix<Real>& matrix, std::uint32_t state) {
    forget();
    length_ = 0;
    const std::int32_t code = matrix.row(matrix.context, state, columns(), sums(), &length_);
    if (code != 0) return callback_outcome(code, 0);
    if (length_ > matrix.row_length) return refusal(KAC_TOO_LARGE, "length");
    if (std::any_of(columns(), columns() + length_, [&](std::uint32_t j) { return j >= matrix.states; }))
      return refusal(KAC_BAD_PARAMETER, "columns");
    if (!add_up(sums(), 1, length_, sums())) return refusal(KAC_BAD_WEIGHT, "values");
    state_ = state;
    return {};
  }

  std::uint64_t columns_offset_;
  std::uint64_t bytes_;
  std::uint32_t state_ = no_state;
  std::uint32_t length_ = 0;
};

}  // namespace kac::core
