// Moments of the mixture of the particles' Gaussians, under a cloud's weights.
#pragma once

#include "estimates/moments.hpp"
#include "kalman/batch.hpp"
#include "kalman/single.hpp"

namespace kac::core {

// Writes `states` means and, unless `covariance` is null, states^2 covariances. A failure writes nothing,
// unless it is an overflow.
template <Precision Real>
Outcome mixture_moments(const Cloud<Real>& cloud, Gaussians<Real> filters, std::size_t states, Real* mean,
                        Real* covariance) {
  const auto column = [=](std::size_t k) -> const Real* { return filters.columns + k * filters.stride; };
  const auto factor = [=](std::size_t i, std::size_t j) { return column(states + triangle_entries(j) + i); };
  // A filter that has failed is NaN throughout, so if any mean fails the first does.
  for (std::size_t i = 0; i < states; ++i) {
    if (const Outcome outcome = Moments<Real>::column_mean(cloud, column(i), mean[i]); outcome.failed())
      return outcome;
  }
  for (std::size_t j = 0; j < states && covariance != nullptr; ++j) {
    for (std::size_t i = 0; i <= j; ++i) {
      Compensated<Real> sum;
      cloud.for_each_block([&](std::size_t first, std::size_t length, const Real* weights) {
        const auto add = [&](auto term) { sum.add(cloud.weighted_sum(weights, length, term)); };
        // The spread of the means, and then the terms of U D U'.
        add([a = column(i) + first, b = column(j) + first, centre_a = mean[i], centre_b = mean[j],
             u = factor(i, j) + first, d = factor(j, j) + first, diagonal = i == j](std::size_t p)
                KAC_INLINED {
                  const Real entry = u[p];
                  return (a[p] - centre_a) * (b[p] - centre_b) + (diagonal ? 1 : entry) * d[p];
                });
        for (std::size_t k = j + 1; k < states; ++k) {
          add([a = factor(i, k) + first, b = factor(j, k) + first, d = factor(k, k) + first](std::size_t p)
                  KAC_INLINED { return a[p] * (d[p] * b[p]); });
        }
      });
      covariance[i * states + j] = covariance[j * states + i] = sum.value();
    }
  }
  return check_moments(states, mean, covariance);
}

}  // namespace kac::core
