// A posterior in the plane, whose prior is N(0, I) and whose likelihood is exp(-5 |x - 1|^2).
#pragma once

#include <kac/kac.hpp>

#include "program.h"

struct Posterior {
  using Real = float;
  static constexpr int dimension = 2, normals = 2;

  static void start(kac::State<Real> x, kac::Noise<Real> noise) {
    x[0] = noise.normal(0);
    x[1] = noise.normal(1);
  }
  static Real log_base(kac::ConstState<Real> x) { return -(x[0] * x[0] + x[1] * x[1]) / 2; }
  static Real log_factor(kac::ConstState<Real> x) {
    return -5 * ((x[0] - 1) * (x[0] - 1) + (x[1] - 1) * (x[1] - 1));
  }
};

// Each coordinate's mean is 10/11, by completing the square.
inline int check_mean(const kac::Estimate<float>& mean) {
  return mean.error < 0.05F && kac::abs(mean.value - 10.0F / 11) < 4 * mean.error ? 0 : 1;
}
