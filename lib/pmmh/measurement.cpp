// Measures the noise of log Z, and recommends a count of particles.
#include "pmmh/pmmh.hpp"

namespace kac::core {
namespace {

// Of the values that are finite (Welford 1962).
template <Precision Real>
struct Spread {
  std::uint32_t count = 0;
  Real mean = 0;
  Real squares = 0;

  void add(Real value) {
    if (!is_finite(value)) return;
    const Real away = value - mean;
    mean += away / static_cast<Real>(++count);
    squares += away * (value - mean);
  }
  [[nodiscard]] Real variance() const { return squares / static_cast<Real>(count - 1); }
};

// Log Z is roughly normal, so 1 + var(Z) / Z^2 is e to its variance, and extinctions divide that by the
// chance of survival.
template <Precision Real>
std::uint32_t recommend(std::uint32_t count, Real variance, Real survival) {
  constexpr Real aim = Real(1.2);
  const Real wanted = static_cast<Real>(count) * (variance - kac::log(survival)) / (aim * aim);
  if (!(wanted < static_cast<Real>(KAC_MAX_COUNT))) return KAC_MAX_COUNT;
  return std::max(static_cast<std::uint32_t>(wanted) + 1, std::uint32_t{16});
}

}  // namespace

template <Precision Real>
Outcome Pmmh<Real>::measure_noise(const Real* parameters, std::uint32_t repeats, PmmhNoise<Real>& noise) {
  if (repeats < 10) return refusal(KAC_BAD_COUNT, "repeats");
  if (parameters == nullptr && check_alive().failed()) return check_alive();
  const Record record = spare(0);
  std::copy_n(parameters != nullptr ? parameters : own(0).quantities, plan_.parameters, record.quantities);
  Real log_prior = 0;
  if (const Outcome outcome = likelihood_.log_prior(record, 0, log_prior); outcome.failed()) return outcome;
  if (log_prior == -infinity<Real>) return refusal(KAC_BAD_RANGE, "parameters");

  Spread<Real> estimates;
  Spread<Real> changes;
  Real before = -infinity<Real>;
  // An odd run takes its noise from the one before, so only a correlation has any.
  const std::uint64_t gap = plan_.correlation > 0 ? 1 : 2;
  for (std::uint64_t run = 0; run < 2 * std::uint64_t{repeats}; run += gap) {
    const bool fresh = run % 2 == 0;
    const Outcome outcome =
        likelihood_.estimate(record, fresh ? nullptr : &record, derive_key(key(Stream::measurement), run));
    if (outcome.failed()) return outcome;
    const Real log_z = likelihood_.log_likelihood(record);
    if (fresh) estimates.add(log_z);
    if (!fresh || plan_.correlation == 0) changes.add(log_z - before);
    before = log_z;
  }
  if (estimates.count < 2 || changes.count < 2) return {.status = KAC_EXTINCT};
  noise = {.deviation = kac::sqrt(estimates.variance()),
           .ratio_deviation = kac::sqrt(changes.variance()),
           .recommended_count = recommend(plan_.settings.count, estimates.variance(),
                                          static_cast<Real>(estimates.count) / static_cast<Real>(repeats)),
           .extinctions = repeats - estimates.count};
  return {};
}

template Outcome Pmmh<float>::measure_noise(const float*, std::uint32_t, PmmhNoise<float>&);
template Outcome Pmmh<double>::measure_noise(const double*, std::uint32_t, PmmhNoise<double>&);

}  // namespace kac::core
