// A running sum in twice the precision, for firmware that has no wider type.
#pragma once

#include "kac/math/real.hpp"

namespace kac::core {

template <Precision Real>
class Compensated {
 public:
  // Knuth's two-sum finds what the addition rounded away.
  KAC_INLINE_FOR_SPEED constexpr void add(Real term) {
    const Real sum = high_ + term;
    if (!is_finite(sum)) {
      high_ = sum;
      low_ = 0;
      return;
    }
    const Real absorbed = sum - high_;
    const Real lost = ((high_ - (sum - absorbed)) + (term - absorbed)) + low_;
    high_ = sum + lost;
    low_ = lost - (high_ - sum);
  }

  constexpr void scale(Real factor) {
    high_ *= factor;
    low_ *= factor;
  }

  [[nodiscard]] constexpr Real value() const { return high_; }

 private:
  Real high_ = 0;
  Real low_ = 0;
};

// Cheaper, for finite terms of one sign (Kahan 1965).
template <Precision Real>
class PositiveSum {
 public:
  constexpr void add(Real term) { add(term, sum_, lost_); }

  // For a sum whose two parts are kept elsewhere.
  KAC_INLINE static constexpr void add(Real term, Real& sum, Real& lost) {
    const Real owed = term + lost;
    const Real next = sum + owed;
    lost = owed - (next - sum);
    sum = next;
  }

  [[nodiscard]] constexpr Real value() const { return sum_; }

 private:
  Real sum_ = 0;
  Real lost_ = 0;
};

}  // namespace kac::core
