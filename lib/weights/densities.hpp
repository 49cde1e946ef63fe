// A log-density may be -infinity, but neither NaN nor +infinity.
#pragma once

#include "kernels/kernels.hpp"
#include "platform/outcome.hpp"

namespace kac::core {

// Names the first that is refused, among those of the particles from `first` on. A few are quicker to read
// one by one.
template <Precision Real>
KAC_INLINE Outcome check_densities(const Real* values, std::size_t first, std::size_t count,
                                   bool few = false) {
  if (!few && kernels<Real>().peak(values, count) < infinity<Real>) return {};
  for (std::size_t i = 0; i < count; ++i) {
    if (!(values[i] < infinity<Real>)) return fault_at(KAC_BAD_DENSITY, first + i);
  }
  return {};
}

}  // namespace kac::core
