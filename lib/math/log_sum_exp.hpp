// The logarithm of a sum of exponentials, in one order of summation whatever the vector width.
#pragma once

#include <array>

#include "kac/math/extended.hpp"
#include "kac/math/log1p.hpp"
#include "kac/vectorise.hpp"

namespace kac::core {

// Value i belongs to lane i mod this. It is part of the definition of the result.
inline constexpr std::size_t log_sum_lanes = 16;

// Calls `visit(lane, value)` on every value, in order within each lane.
template <Precision Real, class Visit>
KAC_INLINE void visit_by_lane(const Real* x, std::size_t count, Visit visit) {
  const std::size_t whole = count - count % log_sum_lanes;
  for (std::size_t first = 0; first < whole; first += log_sum_lanes) {
    KAC_INDEPENDENT
    for (std::size_t lane = 0; lane < log_sum_lanes; ++lane) visit(lane, x[first + lane]);
  }
  for (std::size_t lane = 0; lane < count % log_sum_lanes; ++lane) visit(lane, x[whole + lane]);
}

// The largest value that is not NaN.
template <Precision Real>
KAC_INLINE Real largest_number(const Real* x, std::size_t count) {
  std::array<Real, log_sum_lanes> tops;
  tops.fill(-infinity<Real>);
  visit_by_lane(x, count, [&](std::size_t lane, Real value) KAC_INLINED {
    tops[lane] = detail::at_least(tops[lane], value);
  });
  Real top = tops[0];
  for (const Real value : tops) top = detail::at_least(top, value);
  return top;
}

// The sum of e^(x - top), less 1. The term of the top itself stays out of the sums, where it would round away
// the digits of small terms.
template <Precision Real>
KAC_INLINE Real excess_over_top(const Real* x, std::size_t count, Real top) {
  std::array<Real, log_sum_lanes> sums{};
  std::array<Real, log_sum_lanes> carries{};   // Kahan's compensation
  std::array<Real, log_sum_lanes> withheld{};  // 1 once the lane has met the top
  visit_by_lane(x, count, [&](std::size_t lane, Real value) KAC_INLINED {
    // A mask, since g++ would make branches of two tests of one condition. Adding zero makes -0 equal +0.
    const detail::Bits<Real> at_top = detail::mask_equal(value + 0, top + 0);
    const Real met = detail::blend<Real>(at_top, 1, withheld[lane]);
    const Real term = kac::exp(detail::blend<Real>(at_top, 0, value - top)) - (met - withheld[lane]);
    const detail::Extended<Real> sum = detail::ordered_sum(sums[lane], term + carries[lane]);
    sums[lane] = sum.high;
    carries[lane] = sum.low;
    withheld[lane] = met;
  });

  for (std::size_t half = log_sum_lanes / 2; half > 0; half /= 2) {
    for (std::size_t lane = 0; lane < half; ++lane) {
      sums[lane] += sums[lane + half];
      withheld[lane] += withheld[lane + half];
    }
  }
  return sums[0] + (withheld[0] - 1);
}

template <Precision Real>
Real log_sum_exp(const Real* x, std::size_t count) {
  return detail::vectorised([=]() KAC_INLINED {
    const Real top = largest_number(x, count);
    return top + kac::log1p(excess_over_top(x, count, top));
  });
}

}  // namespace kac::core
