// Textbook draws and special functions, on libm, PCG and a ziggurat.
#pragma once

#include <algorithm>
#include <numbers>
#include <vector>

#include "../baseline/random.hpp"

namespace plain {

using baseline::Random;

// libm's sets signgam, which would keep the compiler from lifting it out of a loop as a programmer would.
template <class Real>
[[gnu::const, gnu::noinline]] Real log_gamma(Real x) {
  return std::lgamma(x);
}

template <class Real>
Real wrap_angle(Real x) {
  constexpr Real turn = 2 * std::numbers::pi_v<Real>;
  return x - turn * std::rint(x * (1 / turn));
}

template <class Real>
Real log_add_exp(Real a, Real b) {
  return std::max(a, b) + std::log1p(std::exp(-std::abs(a - b)));
}

template <class Real>
Real normal_cdf(Real x) {
  return std::erfc(x * (-1 / std::numbers::sqrt2_v<Real>)) / 2;
}

// Wichura's algorithm AS 241 (1988), without its third branch, which is for p below 1e-11.
template <class Real>
Real normal_quantile(Real p) {
  const auto horner = [](Real x, const std::array<double, 8>& coefficients) {
    Real sum = static_cast<Real>(coefficients[0]);
    for (std::size_t k = 1; k < 8; ++k) sum = sum * x + static_cast<Real>(coefficients[k]);
    return sum;
  };
  const Real q = p - Real(0.5);
  if (std::abs(q) <= Real(0.425)) {
    const Real r = Real(0.180625) - q * q;
    return q *
           horner(r, {2509.0809287301226727, 33430.575583588128105, 67265.770927008700853,
                      45921.953931549871457, 13731.693765509461125, 1971.5909503065514427,
                      133.14166789178437745, 3.387132872796366608}) /
           horner(r,
                  {5226.495278852545925, 28729.085735721942674, 39307.89580009271061, 21213.794301586595867,
                   5394.1960214247511077, 687.1870074920579083, 42.313330701600911252, 1});
  }
  const Real r = std::sqrt(-std::log(std::min(p, 1 - p))) - Real(1.6);
  return std::copysign(
      horner(r, {7.7454501427834140764e-4, 0.0227238449892691845833, 0.24178072517745061177,
                 1.27045825245236838258, 3.64784832476320460504, 5.7694972214606914055, 4.6303378461565452959,
                 1.42343711074968357734}) /
          horner(r, {1.05075007164441684324e-9, 5.475938084995344946e-4, 0.0151986665636164571966,
                     0.14810397642748007459, 0.68976733498510000455, 1.6763848301838038494,
                     2.05319162663775882187, 1}),
      q);
}

// Marsaglia and Tsang (2000).
template <class Real>
Real gamma(Random<Real>& random, Real shape) {
  const Real d = (shape < 1 ? shape + 1 : shape) - Real(1) / 3;
  const Real c = 1 / std::sqrt(9 * d);
  for (;;) {
    const Real x = random.normal();
    const Real root = 1 + c * x;
    const Real v = root * root * root;
    const Real u = random.uniform();
    if (v > 0 &&
        (u < 1 - Real(0.0331) * x * x * x * x || std::log(u) < x * x / 2 + d * (1 - v + std::log(v))))
      return shape < 1 ? d * v * std::pow(random.uniform(), 1 / shape) : d * v;
  }
}

// Inversion below a mean of 10, and then Hörmann's PTRS (1993).
template <class Real>
int poisson(Random<Real>& random, Real mean) {
  if (mean < 10) {
    int k = 0;
    Real mass = std::exp(-mean);
    for (Real u = random.uniform(); u > mass && k < 100; mass *= mean / static_cast<Real>(++k)) u -= mass;
    return k;
  }
  const Real b = Real(0.931) + Real(2.53) * std::sqrt(mean);
  const Real a = Real(-0.059) + Real(0.02483) * b;
  for (;;) {
    const Real u = random.uniform() - Real(0.5);
    const Real v = random.uniform();
    const Real us = Real(0.5) - std::abs(u);
    const Real x = (2 * a / us + b) * u + mean + Real(0.43);
    if (us >= Real(0.07) && v <= Real(0.9277) - Real(3.6224) / (b - 2)) return static_cast<int>(x);
    if (x < 0 || (us < Real(0.013) && v > us)) continue;
    const Real k = std::floor(x);
    const Real height = v * (Real(1.1239) + Real(1.1328) / (b - Real(3.4))) / (a / (us * us) + b);
    if (std::log(height) <= k * std::log(mean) - mean - log_gamma(k + 1)) return static_cast<int>(k);
  }
}

// The same, with his BTRS (1993). The probability is at most a half.
template <class Real>
int binomial(Random<Real>& random, Real trials, Real p) {
  const Real odds = p / (1 - p);
  if (trials * p < 10) {
    Real k = 0;
    Real mass = std::exp(trials * std::log1p(-p));
    for (Real u = random.uniform(); u > mass && k < std::min(trials, Real(100)); ++k) {
      u -= mass;
      mass *= odds * (trials - k) / (k + 1);
    }
    return static_cast<int>(k);
  }
  const Real sd = std::sqrt(trials * p * (1 - p));
  const Real b = Real(1.15) + Real(2.53) * sd;
  const Real a = Real(-0.0873) + Real(0.0248) * b + Real(0.01) * p;
  for (;;) {
    const Real u = random.uniform() - Real(0.5);
    const Real v = random.uniform();
    const Real us = Real(0.5) - std::abs(u);
    const Real x = (2 * a / us + b) * u + trials * p + Real(0.5);
    if (us >= Real(0.07) && v <= Real(0.92) - Real(4.2) / b) return static_cast<int>(x);
    if (x < 0 || x >= trials + 1) continue;
    // The four terms cancel, so they need double.
    const double k = std::floor(x);
    const double mode = std::floor((trials + 1) * p);
    const double log_ratio = log_gamma(mode + 1) + log_gamma(trials - mode + 1) - log_gamma(k + 1) -
                             log_gamma(trials - k + 1) + (k - mode) * std::log(odds);
    if (std::log(v * (Real(2.83) + Real(5.1) / b) * sd / (a / (us * us) + b)) <= log_ratio)
      return static_cast<int>(k);
  }
}

// One index in proportion to its weight.
template <class Real>
int categorical(Random<Real>& random, int count, const Real* weights, double sum) {
  int k = 0;
  for (double u = random.uniform() * sum; u > weights[k] && k < count - 1; ++k) u -= weights[k];
  return k;
}

// Many, by the guide table of Chen and Asau (1974).
class Table {
 public:
  template <class Real>
  void set(int count, const Real* weights) {
    ends_.resize(count);
    guide_.assign(count + 1, 0);
    double sum = 0;
    for (int i = 0; i < count; ++i) ends_[i] = sum += weights[i];
    const double scale = count / sum;
    for (int i = 0; i + 1 < count; ++i)
      guide_[std::min(static_cast<int>(ends_[i] *= scale) + 1, count)] = i + 1;
    for (int i = 1; i < count; ++i) guide_[i] = std::max(guide_[i], guide_[i - 1]);
    ends_.back() = count;
  }
  [[nodiscard]] int draw(double uniform) const {
    const double point = uniform * static_cast<double>(ends_.size());
    int i = guide_[static_cast<int>(point)];
    while (ends_[i] < point) ++i;
    return i;
  }

 private:
  std::vector<double> ends_;
  std::vector<int> guide_;
};

// Overwrites the lower triangle of a matrix, which is row after row, with its Cholesky factor.
template <class Real>
void cholesky(std::size_t size, Real* matrix) {
  for (std::size_t j = 0; j < size; ++j) {
    for (std::size_t k = 0; k <= j; ++k) {
      Real sum = matrix[j * size + k];
      for (std::size_t m = 0; m < k; ++m) sum -= matrix[j * size + m] * matrix[k * size + m];
      matrix[j * size + k] = j == k ? std::sqrt(sum) : sum / matrix[k * size + k];
    }
  }
}

// Adds a draw from N(0, L L'). It takes L column after column, so that the inner loop vectorises.
template <class Real, std::size_t Size>
void add_correlated(Random<Real>& random, const Real* __restrict columns, std::array<Real, Size>& x) {
  for (std::size_t k = 0; k < Size; ++k) {
    const Real normal = random.normal();
    for (std::size_t j = k; j < Size; ++j) x[j] += columns[k * Size + j] * normal;
  }
}

template <class Real>
std::vector<Real> transposed(std::size_t size, std::vector<Real> matrix) {
  for (std::size_t j = 0; j < size; ++j) {
    for (std::size_t k = 0; k < j; ++k) std::swap(matrix[j * size + k], matrix[k * size + j]);
  }
  return matrix;
}

// Unit variances, and a correlation of 0.2 between every pair.
template <class Real>
std::vector<Real> correlations(std::size_t size) {
  std::vector<Real> matrix(size * size, Real(0.2));
  for (std::size_t k = 0; k < size; ++k) matrix[k * size + k] = 1;
  return matrix;
}

}  // namespace plain
