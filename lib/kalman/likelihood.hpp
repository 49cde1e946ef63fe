// A product of normal densities, kept so that it takes one logarithm in all.
#pragma once

#include "kac/math/log.hpp"

namespace kac::core {

// Its logarithm is -(deviance + log(spread)) / 2, where the spread stays between sqrt(1/2) and sqrt(2).
template <Precision Real>
struct NormalProduct {
  // Multiplies a spread by a variance, and returns the logarithm of the power of two that it sheds.
  KAC_INLINE static Real widen(Real& spread, Real variance) {
    const detail::LogParts<Real> parts = detail::log_parts(spread * variance);
    spread = 1 + parts.excess;
    return parts.exponent * Real(0.69314718055994530942);
  }

  KAC_INLINE static Real logarithm(Real deviance, Real spread) {
    return 0 - (deviance + detail::log_normal_number(spread)) / 2;
  }
};

}  // namespace kac::core
