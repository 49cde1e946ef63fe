// Weighted means of the particles' coordinates, and of functions of them.
#pragma once

#include "estimates/cloud.hpp"

namespace kac::core {

template <Precision Real>
struct Moments {
  static Outcome mean(const Cloud<Real>& cloud, Real* mean);
  // The column is padded, as the particles' own are.
  static Outcome column_mean(const Cloud<Real>& cloud, const Real* column, Real& mean);
  static Outcome variance(const Cloud<Real>& cloud, Real* mean, Real* variance);
  static Outcome covariance(const Cloud<Real>& cloud, Real* mean, Real* covariance);
  static Outcome circular_mean(const Cloud<Real>& cloud, const Real* angles, Real& mean, Real& spread);
  static Outcome expectation(const Cloud<Real>& cloud, Values<Real> function, Real& expectation);
};

}  // namespace kac::core
