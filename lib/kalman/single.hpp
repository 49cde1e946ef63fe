// The algebra's types for a single filter, and what is read from them.
#pragma once

#include "kalman/lanes.hpp"
#include "platform/outcome.hpp"

namespace kac::core {

template <Precision Real>
using Single = Lanes<Real, 1>;

template <Precision Real>
KAC_INLINE bool all_finite(const Real* values, std::size_t count) {
  bool finite = true;
  for (std::size_t i = 0; i < count; ++i) finite = is_finite(values[i]) && finite;
  return finite;
}

// Factors that are finite can multiply out to moments that are not. `covariance` may be null.
template <Precision Real>
Outcome check_moments(std::size_t size, const Real* mean, const Real* covariance) {
  const bool finite =
      all_finite(mean, size) && (covariance == nullptr || all_finite(covariance, size * size));
  return {.status = finite ? KAC_OK : KAC_OVERFLOW};
}

// Writes the mean and, unless `covariance` is null, the product U D U'.
template <Precision Real>
Outcome write_moments(typename Single<Real>::Gaussian law, std::size_t size, Real* mean, Real* covariance) {
  std::copy_n(law.mean[0], size, mean);
  for (std::size_t j = 0; j < size && covariance != nullptr; ++j) {
    for (std::size_t i = 0; i <= j; ++i) {
      Real sum = *law.factors(j, j) * (i == j ? 1 : *law.factors(i, j));
      for (std::size_t k = j + 1; k < size; ++k)
        sum += *law.factors(i, k) * (*law.factors(k, k) * *law.factors(j, k));
      covariance[i * size + j] = covariance[j * size + i] = sum;
    }
  }
  return check_moments(size, mean, covariance);
}

}  // namespace kac::core
