#include "chains/warm_up.hpp"

#include <cstring>

#include "weights/fixed.hpp"

namespace kac::core {
namespace {

// A walk's memory grows with the dimension, unless a transition is a sweep of the coordinates.
std::uint64_t slowness(kac_kernel_kind kind, std::uint32_t dimension) {
  return kind == KAC_RANDOM_WALK ? dimension : 1;
}

// Stages end at these 32nds of the warm-up. A spread that is too small grows by a like factor in a short
// stage and in a long one, so most are short. The last ones refine it, and what remains is for the scale.
constexpr std::uint64_t parts = 32;
constexpr std::uint8_t stage_ends[] = {1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 16, 19, 26};
constexpr std::uint64_t last_stage_end = 26;

// More would cost time and add little.
constexpr std::size_t most_observed_chains = 128;

}  // namespace

template <Precision Real>
std::uint64_t WarmUp<Real>::default_length(kac_kernel_kind kind, std::uint32_t dimension,
                                           std::uint32_t count) {
  return (1000 + 2000 / count) * slowness(kind, dimension);
}

template <Precision Real>
WarmUp<Real>::WarmUp(std::uint32_t dimension) : dimension_(dimension) {
  static_assert(sizeof(WarmUp) <= arrays_offset);
  Layout layout(this);
  layout.take<std::byte>(arrays_offset);
  layout.take<Real>(std::uint64_t{dimension} * 3 + 2 * KAC_LEARNED_(dimension));
  bytes_ = layout.bytes();
}

template <Precision Real>
void WarmUp<Real>::plan(const Markov<Real>& markov, std::uint64_t length, bool learns) {
  length_ = length;
  learns_ = learns;
  dense_ = markov.kind() == KAC_RANDOM_WALK && dimension_ <= KAC_MAX_LEARNED_DIMENSION;
  first_scale_ = markov.scale();
}

template <Precision Real>
void WarmUp<Real>::reset(Markov<Real>& markov) {
  Poison::lift(this, bytes_);
  std::memset(means(), 0, static_cast<std::size_t>(bytes_ - arrays_offset));
  observed_ = 0;
  stage_start_ = 0;
  markov.set_scale(first_scale_);
  if (learns_) markov.forget_spread();
}

template <Precision Real>
void WarmUp<Real>::end_round(Markov<Real>& markov, Walkers<Real> walkers, std::size_t count,
                             std::uint64_t done) {
  // A steady gain crosses orders of magnitude quickly. One that then falls as 1 / rounds averages the noise
  // away.
  const std::uint64_t settling = length_ / round * (learns_ ? last_stage_end : parts / 2) / parts * round;
  markov.tune(done <= settling ? 2 : 3 / (to_real<Real>((done - settling) / round) + 2));
  if (!learns_ || done > settling) return;

  for (std::size_t i = 0; i < std::min(count, most_observed_chains); ++i)
    observe(walkers.state + i, walkers.stride);
  const bool ends = std::ranges::any_of(
      stage_ends, [&](std::uint64_t end) { return done == length_ / round * end / parts * round; });
  // A stage too short to see the target runs on into the next.
  if (!ends || (done - stage_start_) < 16 * slowness(markov.kind(), dimension_) || observed_ < 8) return;
  end_stage(markov);
  stage_start_ = done;
  observed_ = 0;
}

// Welford's update, on averages rather than sums.
template <Precision Real>
void WarmUp<Real>::observe(const Real* state, std::size_t stride) {
  const bool first = observed_ == 0;
  const Real weight = 1 / ++observed_;
  const auto update = [=](Real& average, Real product) {
    average = first ? 0 : average + weight * ((1 - weight) * product - average);
  };
  for (std::size_t j = 0; j < dimension_; ++j) {
    const Real away = deviation()[j] = state[j * stride] - means()[j];
    means()[j] = first ? state[j * stride] : means()[j] + weight * away;
    update(variances()[j], away * away);
    for (std::size_t k = 0; dense_ && k < j; ++k)
      update(covariances()[j * dimension_ + k], away * deviation()[k]);
  }
}

template <Precision Real>
void WarmUp<Real>::end_stage(Markov<Real>& markov) {
  const auto is_usable = [](Real variance) {
    return variance >= std::numeric_limits<Real>::min() && is_finite(variance);
  };
  // Chains that have not moved show nothing, and their scale goes on shrinking.
  if (std::none_of(variances(), variances() + dimension_, is_usable)) return;
  const bool all_usable = std::all_of(variances(), variances() + dimension_, is_usable);
  for (std::size_t k = 0; k < dimension_; ++k) {
    if (is_usable(variances()[k])) markov.deviations()[k] = kac::sqrt(variances()[k]);
  }
  if (dense_ && all_usable) {
    adopt_covariance(markov);
  } else {
    markov.adopt_deviations();
  }
  markov.set_scale(markov.default_scale());
}

// A stage's correlations are noisy, and singular if it is short, so they are averaged with the earlier ones.
// It takes about dimension^2 states of a random walk to know them.
template <Precision Real>
void WarmUp<Real>::adopt_covariance(Markov<Real>& markov) {
  const Real weight = observed_ / (observed_ + static_cast<Real>(dimension_ * dimension_));
  Real* const matrix = markov.matrix();
  for (std::size_t j = 0; j < dimension_; ++j) {
    matrix[j * dimension_ + j] = variances()[j];
    for (std::size_t k = 0; k < j; ++k) {
      const Real size = markov.deviations()[j] * markov.deviations()[k];
      Real& correlation = correlations()[j * dimension_ + k];
      correlation += weight * (covariances()[j * dimension_ + k] / size - correlation);
      matrix[j * dimension_ + k] = matrix[k * dimension_ + j] = correlation * size;
    }
  }
  markov.adopt_covariance();
}

template class WarmUp<float>;
template class WarmUp<double>;

}  // namespace kac::core
