#include "sampler/schedule.hpp"

#include <utility>

#include "estimates/moments.hpp"
#include "estimates/tallies.hpp"
#include "kac/math/exp.hpp"
#include "sampler/strands.hpp"

namespace kac::core {
namespace {

template <Precision Real>
Real next_above(Real x) {
  if (x == 0) return std::numeric_limits<Real>::denorm_min();
  return detail::from_bits<Real>(x > 0 ? detail::to_bits(x) + 1 : detail::to_bits(x) - 1);
}

template <Precision Real>
std::size_t count_at_least(const Real* values, std::size_t count, Real bound) {
  return static_cast<std::size_t>(detail::vectorised([=]() KAC_INLINED {
    return std::count_if(values, values + count, [=](Real value) KAC_INLINED { return value >= bound; });
  }));
}

// The effective sample size that a rise in temperature would leave. At zero, this is its limit from above.
template <Precision Real>
Real sample_size_after(const System<Real>& system, const Real* factors, Real rise) {
  Particles<Real>& particles = system.particles();
  const std::size_t count = particles.settings.count;
  const Law<Real> law = particles.progress.after;
  Real* const logs = system.workspace().weights;
  Totals<Real> totals = Totals<Real>::extinct();
  for (std::size_t first = 0; first < count; first += weight_block) {
    const std::size_t length = std::min(weight_block, count - first);
    detail::for_each_index(length, [=, own = factors + first](std::size_t i) KAC_INLINED {
      logs[i] = own[i] > -infinity<Real> ? rise * own[i] : -infinity<Real>;
    });
    if (law.slot != Slot::none) {
      detail::for_each_index(length, [=, old = particles.reals(law.slot) + first](std::size_t i)
                                         KAC_INLINED { logs[i] += old[i] - law.totals.peak; });
    }
    const Real peak = std::max(kernels<Real>().peak(logs, length), totals.peak);
    if (peak == -infinity<Real>) continue;
    const Sums<Real> sums = kernels<Real>().exponentiate(logs, length, peak, logs);
    const Real shrink = peak == totals.peak ? 1 : kac::exp(totals.peak - peak);
    totals = {peak, totals.sum * shrink + sums.sum, totals.squares * shrink * shrink + sums.squares, 0};
  }
  return totals.effective_sample_size(count);
}

// The rise, up to `most`, at which loss(rise) meets the goal. A loss grows much as a power of the rise does,
// so this is the secant method on their logarithms, with bisection wherever that strays or lingers.
template <Precision Real, class Loss>
Real solve(Loss loss_at, Real goal, Real rise, Real most) {
  constexpr Real tolerance = 2e-6F;
  constexpr Real leap = 256;
  Real low = 0;
  Real high = infinity<Real>;
  Real last_rise = 0;
  Real last_loss = 0;
  for (int tries = 0; tries < 400; ++tries) {
    const Real loss = loss_at(rise);
    if (kac::abs(loss - goal) <= tolerance || (loss < goal && rise == most)) return rise;
    (loss < goal ? low : high) = rise;
    if (high - low <= tolerance * low) break;
    const Real power = tries == 0 ? 2 : kac::log(loss / last_loss) / kac::log(rise / last_rise);
    Real next = rise * std::clamp(kac::exp(kac::log(goal / loss) / power), 1 / leap, leap);
    if (!(low < next && next < high) || tries >= 12) {
      next = low == 0 ? high / leap : high > most ? low * leap : kac::sqrt(low) * kac::sqrt(high);
    }
    last_loss = loss;
    last_rise = std::exchange(rise, std::min(next, most));
  }
  return low;
}

}  // namespace

// Jasra, Stephens, Doucet and Tsagaris 2011.
template <Precision Real>
Real Schedule<Real>::next_temperature(const System<Real>& system, const Real* factors, Real current, Real end,
                                      Real latest_rise) {
  const Settings& settings = system.particles().settings;
  constexpr Real largest = std::numeric_limits<Real>::max();
  const auto share = static_cast<Real>(settings.threshold);
  const Real start = count_at_least(factors, settings.count, -largest) == settings.count
                         ? system.particles().progress.after.totals.effective_sample_size(settings.count)
                         : sample_size_after(system, factors, Real(0));
  const Real most = std::min(end - current, largest / 2);
  // Any rise loses the particles whose factor is zero. If the rest are too few, the share is of them.
  const Real wanted = share * static_cast<Real>(settings.count);
  const Real target = start > wanted ? wanted : share * start;
  if (end == infinity<Real>) {
    // On a plateau no rise is enough, so take one of the factors' own size.
    const Real peak = kernels<Real>().peak(factors, settings.count);
    if (static_cast<Real>(count_at_least(factors, settings.count, peak)) >= target)
      return std::max(current + 1 / (1 + kac::abs(peak)), next_above(current));
  }
  const auto loss_at = [&](Real rise) { return kac::log(start / sample_size_after(system, factors, rise)); };
  const Real guess = std::min(latest_rise > 0 ? latest_rise : 1, most);
  const Real rise = start == 0 ? guess : solve(loss_at, kac::log(start / target), guess, most);
  return rise == end - current ? end : std::clamp(current + rise, next_above(current), end);
}

// Particles that lack their share of large factors allow a longer step, so the steps that err low count for
// more. To order 1 / N, the bias is the covariance of the rise with the slope of log Z's error. Take weights
// W, an effective sample size M, and factors less their mean g. A particle adds W g to that slope, and
// M W^2 - 2 W + 1 / N to the loss that sets the rise, whose own slope is 2 M sum W^2 g. For independent
// Gaussian factors and a threshold of a half, log Z lacks 2 / N: twice the variance that the stage adds.
template <Precision Real>
void Schedule<Real>::correct_log_z(const System<Real>& system, const Real* factors, std::size_t chains) {
  const Cloud<Real> cloud(system, KAC_AFTER_WEIGHTING);
  Real mean = 0;
  (void)Moments<Real>::column_mean(cloud, factors, mean);
  const Totals<Real>& totals = cloud.particles().progress.after.totals;
  const Real size = totals.effective_sample_size(cloud.count());
  const Real share = 1 / static_cast<Real>(cloud.count());
  Compensated<Real> half_slope;
  Compensated<Real> covariance;
  const auto add_terms = [&](std::size_t first, std::size_t width, Real* terms, Real* slopes, Real* losses) {
    detail::for_each_index(width,
                           [=, own = factors + first, unit = 1 / totals.sum](std::size_t i) KAC_INLINED {
                             const Real weight = terms[i] * unit;
                             const Real product = weight * (own[i] - mean);
                             const Real slope = weight > 0 ? product : 0;
                             slopes[i] += slope;
                             losses[i] += (size * weight - 2) * weight + share;
                             terms[i] = size * weight * slope;
                           });
    half_slope.add(padded_sum(terms, width));
  };
  const auto add_chains = [&](std::size_t, std::size_t width, Real* slopes, const Real* losses) {
    detail::for_each_index(width, [=](std::size_t i) KAC_INLINED { slopes[i] *= losses[i]; });
    covariance.add(padded_sum(slopes, width));
  };
  Strands<Real>(system, chains).sum_chains(add_terms, add_chains);

  // The ratio is a kind of mean of the chains' weights, less 2 / M, so only noise takes it past their range.
  const Real ratio = covariance.value() / half_slope.value();
  if (!(half_slope.value() > 0 && is_finite(ratio))) return;
  const Real heaviest = 1 / kac::sqrt(size * share * static_cast<Real>(chains));
  const Real shortfall = std::clamp(ratio, -2 / size, heaviest - 2 / size) / 2;
  cloud.particles().progress.log_unit.add(shortfall);
  cloud.particles().progress.log_z_increment += shortfall;
}

// Those that tie with the quantile all go, since to keep the one that set a level would bias the probability
// (Brehier, Gazeau, Goudenege, Lelievre and Rousset 2016).
template <Precision Real>
Outcome Schedule<Real>::next_level(const System<Real>& system, const Real* scores, Real end, Real& level) {
  const Settings& settings = system.particles().settings;
  const Real lost = 1 - static_cast<Real>(settings.threshold);
  Real cut = 0;
  const Outcome outcome = Tallies<Real>::quantiles({system, KAC_AFTER_WEIGHTING}, scores, {&lost, 1}, &cut);
  if (outcome.failed()) return outcome;
  if (cut < end && cut == kernels<Real>().peak(scores, settings.count)) {
    // That would leave none, so only the best stay.
    const Real* below = nullptr;
    for (const Real& score : std::span(scores, settings.count)) {
      if (score < cut && (below == nullptr || score > *below)) below = &score;
    }
    if (below == nullptr) return {.status = KAC_STALLED};
    cut = *below;
  }
  level = std::min(next_above(cut), end);
  return {};
}

// Near an optimum of zero, rounding alone would never make a tie, so the first temperature gives a scale too.
template <Precision Real>
bool Schedule<Real>::is_frozen(const System<Real>& system, const Real* factors, Real first_temperature) {
  const Settings& settings = system.particles().settings;
  constexpr Real epsilon = std::numeric_limits<Real>::epsilon();
  const Real peak = kernels<Real>().peak(factors, settings.count);
  const Real rounding = 8 * epsilon * (kac::abs(peak) + epsilon / first_temperature);
  return static_cast<Real>(count_at_least(factors, settings.count, peak - rounding)) >=
         static_cast<Real>(settings.threshold) * static_cast<Real>(settings.count);
}

template struct Schedule<float>;
template struct Schedule<double>;

}  // namespace kac::core
