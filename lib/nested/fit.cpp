#include "nested/fit.hpp"

#include "kac/random/cholesky.hpp"
#include "sampler/shape.hpp"

namespace kac::core {
namespace {

// Returns whether the factor was written too.
template <Precision Real>
bool fit_half(const System<Real>& system, ParameterLedger<Real>& ledger, std::size_t half) {
  const auto rows = ParameterRows<Real>::of(system.particles());
  const std::size_t count = system.particles().settings.count;
  const ProposalShape<Real> shape = ledger.shape(half);
  CloudPart<Real> part(system, half == 0 ? Subset{0, count / 2} : Subset{count / 2, count});
  if (!gives_covariance(part.sample_size(), rows.dimension)) part = {system, {0, count}};
  const Columns<Real> columns = {rows.free(0), rows.stride, rows.dimension};
  auto sums = part.sums();
  sums.write_means(columns, shape.centre);
  if (!gives_deviations(part.sample_size())) return false;
  sums.write_covariance(columns, shape.centre, shape.factor);
  widen(shape.factor, rows.dimension);
  take_deviations(shape.factor, rows.dimension + 1, std::span(ledger.deviations(), rows.dimension));
  return gives_covariance(part.sample_size(), rows.dimension) &&
         cholesky(shape.factor, rows.dimension, shape.factor);
}

}  // namespace

template <Precision Real>
void ParameterFit<Real>::shape(const System<Real>& system, ParameterLedger<Real>& ledger) {
  const std::size_t dimension = system.particles().settings.dimension;
  for (std::size_t half = 0; half < 2; ++half) {
    if (!ledger.plan.fixed && fit_half(system, ledger, half)) continue;
    Real* const factor = ledger.shape(half).factor;
    std::fill_n(factor, dimension * dimension, Real(0));
    for (std::size_t k = 0; k < dimension; ++k) factor[k * dimension + k] = ledger.deviations()[k];
  }
}

template <Precision Real>
Real ParameterFit<Real>::unmoved(const System<Real>& system) {
  const auto rows = ParameterRows<Real>::of(system.particles());
  const std::uint32_t count = system.particles().settings.count;
  std::uint32_t still = 0;
  for (std::size_t i = 0; i < count; ++i) {
    std::size_t k = 0;
    while (k < rows.dimension && rows.free(k)[i] == rows.origin(k)[i]) ++k;
    if (k == rows.dimension) ++still;
  }
  return static_cast<Real>(still) / static_cast<Real>(count);
}

template <Precision Real>
Real ParameterFit<Real>::correlation(const System<Real>& system) {
  const auto rows = ParameterRows<Real>::of(system.particles());
  const Cloud<Real> cloud(system, KAC_AFTER_WEIGHTING);
  ColumnSums<Real> sums(cloud);
  Real largest = 0;
  for (std::size_t k = 0; k < rows.dimension; ++k) {
    Real mean[2];
    Real covariance[4];
    const Columns<Real> then_and_now = {rows.origin(k), rows.dimension * rows.stride, 2};
    sums.write_means(then_and_now, mean);
    sums.write_covariance(then_and_now, mean, covariance);
    const Real unit = kac::sqrt(covariance[0]) * kac::sqrt(covariance[3]);
    if (unit > 0) largest = std::max(largest, covariance[1] / unit);
  }
  return largest;
}

template struct ParameterFit<float>;
template struct ParameterFit<double>;

}  // namespace kac::core
