// The baseline's weighting and resampling.
#pragma once

#include <algorithm>
#include <cstring>

#include "random.hpp"

namespace baseline {
inline namespace BUILD {

template <class Real>
struct Total {
  Real peak;
  double sum;
};

// weights = exp(log_weights - peak).
template <class Real>
Total<Real> normalise(int count, const Real* __restrict log_weights, Real* __restrict weights) {
  Real peak = log_weights[0];
  for (int i = 0; i < count; ++i) peak = std::max(peak, log_weights[i]);
  double sum = 0;
  for (int i = 0; i < count; ++i) {
    weights[i] = std::exp(log_weights[i] - peak);
    sum += weights[i];
  }
  return {peak, sum};
}

// `ancestors` has one slot to spare.
template <class Real>
void systematic(int count, const Real* __restrict weights, double sum, double uniform,
                int* __restrict ancestors) {
  std::memset(ancestors, 0, count * sizeof(int));
  const double scale = count / sum;
  double position = 1 - uniform;
  for (int j = 1; j < count; ++j) {
    position += weights[j - 1] * scale;
    ancestors[std::min(static_cast<int>(position), count)] = j;
  }
  int latest = 0;
  for (int i = 0; i < count; ++i) ancestors[i] = latest = std::max(latest, ancestors[i]);
}

// Sorted draws by exponential spacings, of which there is one more.
template <class Real>
void multinomial(Random<Real>& random, int count, int draws, const Real* __restrict weights, double sum,
                 Real* __restrict spacings, int* __restrict ancestors) {
  for (int i = 0; i <= draws; ++i) spacings[i] = random.uniform();
  double length = 0;
  for (int i = 0; i <= draws; ++i) {
    spacings[i] = -std::log(spacings[i]);
    length += spacings[i];
  }
  const double scale = sum / length;
  double point = 0;
  double end = weights[0];
  int j = 0;
  for (int i = 0; i < draws; ++i) {
    point += spacings[i] * scale;
    while (end < point && j < count - 1) end += weights[++j];
    ancestors[i] = j;
  }
}

}  // namespace BUILD
}  // namespace baseline
