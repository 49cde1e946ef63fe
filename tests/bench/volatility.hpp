// The stochastic volatility model of several workloads, and its series.
#pragma once

#include <fstream>
#include <iterator>

#include "kac/kac.hpp"
#include "timing.hpp"
#include "volatility.h"

namespace bench {

template <class R>
struct Volatility {
  using Real = R;
  static constexpr int dimension = 1, normals = 1;
  Real mu = Real(MU), rho = Real(RHO), sigma = Real(SIGMA), start_sigma = Real(START_SIGMA);

  void start(kac::State<Real> x, kac::Noise<Real> noise) const { x[0] = mu + start_sigma * noise.normal(0); }
  void move(kac::State<Real> x, kac::Noise<Real> noise) const {
    x[0] = mu + rho * (x[0] - mu) + sigma * noise.normal(0);
  }
  Real log_potential(kac::ConstState<Real> x, Real y) const {
    return -(x[0] + y * y * kac::exp(-x[0]) + kac::log_2pi<Real>) / 2;
  }
};

inline std::vector<double> volatility_series() {
  std::ifstream file(DATA "/volatility.txt");
  std::vector<double> series(std::istream_iterator<double>(file), {});
  if (series.empty()) throw std::runtime_error("cannot read " DATA "/volatility.txt");
  return series;
}

// A prior of its parameters: uniform, and narrow enough that a run takes well under a second.
template <class R>
struct Box {
  using Real = R;
  static constexpr int dimension = 3, uniforms = 3;
  static constexpr std::array<Real, 3> lower = {-2, Real(0.9), Real(0.1)};
  static constexpr std::array<Real, 3> upper = {0, Real(0.99), Real(0.3)};

  static void start(kac::State<Real> theta, kac::Noise<Real> noise) {
    for (std::size_t k = 0; k < 3; ++k) theta[k] = lower[k] + (upper[k] - lower[k]) * noise.uniform(k);
  }
  static Real log_prior(kac::ConstState<Real> /*theta*/) { return 0; }
  static Volatility<Real> model(kac::ConstState<Real> theta) {
    return {theta[0], theta[1], theta[2], theta[2] / kac::sqrt(1 - theta[1] * theta[1])};
  }
};

}  // namespace bench
