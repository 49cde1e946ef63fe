// Particles of different Eves are all but independent, so the spread between the Eves' families gives the
// variance of an estimate (Chan and Lai 2013). Each multinomial draw of N particles merges two given lines
// with probability 1 / N, and making up for that leaves the variance of Z unbiased (Lee and Whiteley 2018).
#include "genealogy/lineage.hpp"

#include <numeric>

#include "estimates/moments.hpp"

namespace kac::core {

template <Precision Real>
void Lineage<Real>::reset() const {
  mirror_.reset(0);
  std::iota(mirror().ancestors(), mirror().ancestors() + mirror().settings.count, 0U);
  *descent_ = {};
}

template <Precision Real>
Outcome Lineage<Real>::follow(const System<Real>& cloud) const {
  Particles<Real>& particles = cloud.particles();
  const std::size_t count = mirror().settings.count;
  if (mirror().progress.broken) return {.status = KAC_FAILED};
  if (particles.settings.count != count) return refusal(KAC_BAD_COUNT, "cloud");
  const std::uint32_t* parents = nullptr;
  if (const Outcome outcome = descent_->position.find_parents(cloud, mirror(), parents); outcome.failed())
    return outcome;
  if (!descent_->position.is_set()) descent_->from_the_start = particles.progress.resamplings == 0;
  descent_->position.move_to(particles);
  mirror_weights(particles, mirror());
  if (parents == nullptr) return {};
  inherit(mirror().ancestors(), parents, mirror());
  for (std::size_t k = 0; k < mirror().settings.dimension; ++k) {
    kernels<Real>().gather(mirror().column(k), parents, count, mirror().spare());
    std::copy_n(mirror().spare(), count, mirror().column(k));
  }
  return {};
}

template <Precision Real>
Outcome Lineage<Real>::add(const System<Real>& cloud, SumsUpdate<Real> update) const {
  const Outcome outcome =
      Cloud<Real>(cloud, KAC_AFTER_WEIGHTING)
          .for_each_callback(0, mirror().settings.count, [&](const Block<Real>& block) {
            return update.function(update.context, &block, mirror().column(0) + block.first);
          });
  mirror().progress.broken = outcome.failed();
  return outcome;
}

template <Precision Real>
Outcome Lineage<Real>::check_errors(const System<Real>& cloud) const {
  const Particles<Real>& particles = cloud.particles();
  const bool unresampled = particles.settings.when == KAC_NEVER && particles.progress.resamplings == 0;
  if (particles.settings.scheme != KAC_MULTINOMIAL && !unresampled)
    return refusal(KAC_NEEDS_MULTINOMIAL, "cloud");
  return descent_->from_the_start ? Outcome{} : refusal(KAC_OUT_OF_STEP, "cloud");
}

// The Euclidean norm, over the Eves, of (the sum of weight * value over her family) - centre.
template <Precision Real>
template <class Value>
Real Lineage<Real>::norm_over_eves(Value value, Real centre) const {
  const std::span sums(mirror().spare(), mirror().settings.count);
  const std::uint32_t* const eves = mirror().ancestors();
  std::ranges::fill(sums, -centre);
  weighted().for_each_block([&](std::size_t first, std::size_t length, const Real* weights) {
    for (std::size_t i = 0; i < length; ++i) {
      if (weights[i] > 0) sums[eves[first + i]] += weights[i] * value(first + i);
    }
  });
  Real unit = std::numeric_limits<Real>::min();
  for (const Real sum : sums) unit = std::max(unit, kac::abs(sum));
  PositiveSum<Real> squares;
  for (const Real sum : sums) squares.add((sum / unit) * (sum / unit));
  return unit * kac::sqrt(squares.value());
}

// The sum of the squares of the families' weights, less its least value of 1 / N, with no cancellation.
template <Precision Real>
Real Lineage<Real>::imbalance() const {
  const Real norm =
      norm_over_eves([](std::size_t) { return Real(1); }, 1 / static_cast<Real>(mirror().settings.count));
  return norm * norm;
}

// The logarithm of (N / (N - 1))^draws.
template <Precision Real>
Real Lineage<Real>::log_inflation(std::uint64_t draws) const {
  return to_real<Real>(draws) * kac::log1p(1 / static_cast<Real>(mirror().settings.count - 1));
}

template <Precision Real>
Real Lineage<Real>::variance_of_z(Real imbalance) const {
  const std::uint64_t resamplings = mirror().progress.resamplings;
  return kac::exp(log_inflation(resamplings + 1)) * imbalance - kac::expm1(log_inflation(resamplings));
}

template <Precision Real>
Outcome Lineage<Real>::judge(Estimate<Real> estimate, Real imbalance) const {
  const Real effective_eves = 1 / (imbalance + 1 / static_cast<Real>(mirror().settings.count));
  return {.status = effective_eves >= KAC_LEAST_EVES && is_finite(estimate.error) ? KAC_OK : KAC_DEGENERATE};
}

template <Precision Real>
Outcome Lineage<Real>::relative_variance(Real& variance) const {
  variance = variance_of_z(imbalance());
  return {.status = is_finite(variance) ? KAC_OK : KAC_DEGENERATE};
}

template <Precision Real>
Outcome Lineage<Real>::log_z(Estimate<Real>& estimate) const {
  const Real excess = imbalance();
  estimate = {mirror().log_z(), kac::sqrt(variance_of_z(excess))};
  return judge(estimate, excess);
}

template <Precision Real>
Outcome Lineage<Real>::mean(const Real* column, Estimate<Real>& estimate) const {
  Real mean = 0;
  if (const Outcome outcome = Moments<Real>::column_mean(weighted(), column, mean); outcome.failed())
    return outcome;
  const Real norm = norm_over_eves([=](std::size_t i) { return column[i] - mean; }, 0);
  estimate = {mean, norm * kac::exp(log_inflation(mirror().progress.resamplings + 1) / 2)};
  return judge(estimate, imbalance());
}

template <Precision Real>
Outcome Lineage<Real>::expectation(const System<Real>& cloud, Values<Real> function,
                                   Estimate<Real>& estimate) const {
  Real* const values = mirror().column(mirror().settings.dimension);
  const Outcome outcome =
      Cloud<Real>(cloud, KAC_AFTER_WEIGHTING).evaluate(function, 0, mirror().settings.count, values);
  return outcome.failed() ? outcome : mean(values, estimate);
}

template class Lineage<float>;
template class Lineage<double>;

}  // namespace kac::core
