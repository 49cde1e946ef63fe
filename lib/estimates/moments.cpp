#include "estimates/moments.hpp"

#include "estimates/column_sums.hpp"
#include "kac/math.hpp"

namespace kac::core {
namespace {

template <Precision Real>
constexpr Real largest = std::numeric_limits<Real>::max();

template <Precision Real>
KAC_INLINE bool all_finite(const Real* values, std::size_t count) {
  for (const Real value : std::span(values, count)) {
    if (!is_finite(value)) return false;
  }
  return true;
}

// Of `count` columns, a stride apart. The first means wait on the stack, so their faults show before anything
// is written, and only later ones need a pass to check them. Firmware checks them all, which takes less code.
template <Precision Real>
Outcome means_by_batches(const Cloud<Real>& cloud, const Real* columns, std::size_t count, Real* mean) {
  constexpr std::size_t batch = ColumnSums<Real>::batch;
  constexpr std::size_t unchecked = has_vector_kernels ? 4 * batch : 0;
  const std::size_t stride = cloud.particles().stride();
  const auto check = [&](std::size_t from, std::size_t to) {
    Outcome outcome;
    for (std::size_t k = from; k < to && !outcome.failed(); ++k)
      outcome = cloud.check_column(columns + k * stride, largest<Real>);
    return outcome;
  };
  // Either way, the first bad column is the one that is named.
  if (const Outcome outcome = check(unchecked, count); outcome.failed())
    return unchecked == 0 ? outcome : check(0, count);
  ColumnSums<Real> sums(cloud);
  Real waiting[std::max<std::size_t>(unchecked, 1)];
  for (std::size_t done = 0; done < count; done += batch) {
    const std::size_t size = std::min(batch, count - done);
    const Columns<Real> some = {columns + done * stride, stride, size};
    const Real* const guesses = sums.guess_means(some);
    const Real* const rests = sums.rests(some);
    if (done < unchecked && !all_finite(rests, size)) {
      if (const Outcome outcome = check(done, done + size); outcome.failed()) return outcome;
    }
    Real* const to = done < unchecked ? waiting : mean;
    for (std::size_t k = 0; k < size; ++k) to[done + k] = guesses[k] + rests[k];
  }
  std::copy_n(waiting, std::min(unchecked, count), mean);
  return {};
}

// A cloud of one block gets the same bits in less time, unless a sum is not finite.
template <Precision Real>
KAC_INLINE Outcome column_means(const Cloud<Real>& cloud, const Real* columns, std::size_t count,
                                Real* mean) {
  if (!has_vector_kernels || cloud.count() > weight_block || 2 * count > weight_block)
    return means_by_batches(cloud, columns, count, mean);
  const BlockWeights<Real> weights = cloud.block_weights(cloud.first(), cloud.count());
  const WeightedRows<Real> rows = {weights.unscaled, weights.scale, cloud.count(), count};
  Real* const guesses = cloud.room();
  Real* const rests = guesses + count;
  const auto sum_deviations = kernels<Real>().sum_deviations;
  sum_deviations(rows, {columns + cloud.first(), cloud.particles().stride(), nullptr}, guesses);
  sum_deviations(rows, {columns + cloud.first(), cloud.particles().stride(), guesses}, rests);
  if (!all_finite(rests, count)) return means_by_batches(cloud, columns, count, mean);
  for (std::size_t k = 0; k < count; ++k) mean[k] = guesses[k] + rests[k];
  return {};
}

// The weighted sum of some values, which are padded.
template <Precision Real>
Real dot(const Real* weights, Real scale, const Real* values, std::size_t count) {
  Real sum = 0;
  kernels<Real>().sum_deviations({weights, scale, count, 1}, {values, 0, nullptr}, &sum);
  return sum;
}

// What one block adds to an expectation.
template <Precision Real>
KAC_INLINE_FOR_SPEED Outcome block_expectation(const Cloud<Real>& cloud, Values<Real> function,
                                               std::size_t first, Real& part) {
  const std::size_t length = std::min(weight_block, cloud.end() - first);
  const BlockWeights<Real> weights = cloud.block_weights(first, length);
  Real* const values = cloud.room();
  if (const Outcome outcome = cloud.evaluate(function, first, length, values); outcome.failed())
    return outcome;
  const Real sum = dot(weights.unscaled, weights.scale, values, length);
  for (std::size_t i = 0; is_nan(sum) && i < length; ++i) {
    if (weights[i] > 0 && is_nan(values[i])) return fault_at(KAC_BAD_STATE, first + i);
  }
  part = sum;
  return {};
}

// `Moderate` says that the quicker sine serves every angle that has weight.
template <bool Moderate, Precision Real>
void mean_direction(const Cloud<Real>& cloud, const Real* angles, Real& direction, Real& shortfall) {
  constexpr std::size_t half = weight_block / 2;
  const auto sin = [](Real x) KAC_INLINED { return Moderate ? moderate::sin(x) : kac::sin(x); };
  const auto cos = [](Real x) KAC_INLINED { return Moderate ? moderate::cos(x) : kac::cos(x); };
  Real* const room = cloud.room();
  Compensated<Real> sine;
  Compensated<Real> cosine;
  cloud.for_each_unscaled([&](std::size_t first, std::size_t length, const BlockWeights<Real>& weights) {
    for (std::size_t done = 0; done < length; done += half) {
      const std::size_t size = std::min(half, length - done);
      detail::for_each_index(size, [=, own = angles + first + done](std::size_t i) KAC_INLINED {
        const Real angle = own[i];
        room[i] = sin(angle);
        room[half + i] = cos(angle);
      });
      sine.add(dot(weights.unscaled + done, weights.scale, room, size));
      cosine.add(dot(weights.unscaled + done, weights.scale, room + half, size));
    }
  });
  direction = kac::atan2(sine.value(), cosine.value());
  shortfall = 1 - kac::sqrt(sine.value() * sine.value() + cosine.value() * cosine.value());
  if (shortfall >= Real(0.25)) return;

  // That subtraction would hide a narrow spread.
  Compensated<Real> sum;
  cloud.for_each_unscaled([&](std::size_t first, std::size_t length, const BlockWeights<Real>& weights) {
    detail::for_each_index(length, [=, centre = direction](std::size_t i) KAC_INLINED {
      const Real half_chord = sin((angles[first + i] - centre) / 2);
      room[i] = 2 * half_chord * half_chord;
    });
    sum.add(dot(weights.unscaled, weights.scale, room, length));
  });
  shortfall = sum.value();
}

}  // namespace

template <Precision Real>
Outcome Moments<Real>::mean(const Cloud<Real>& cloud, Real* mean) {
  return column_means(cloud, cloud.particles().column(0), cloud.dimension(), mean);
}

template <Precision Real>
Outcome Moments<Real>::column_mean(const Cloud<Real>& cloud, const Real* column, Real& mean) {
  return column_means(cloud, column, 1, &mean);
}

template <Precision Real>
Outcome Moments<Real>::variance(const Cloud<Real>& cloud, Real* mean, Real* variance) {
  if (const Outcome outcome = Moments::mean(cloud, mean); outcome.failed()) return outcome;
  ColumnSums<Real>(cloud).write_variances(coordinates_of(cloud.particles(), cloud.dimension()), mean,
                                          variance);
  return {};
}

template <Precision Real>
Outcome Moments<Real>::covariance(const Cloud<Real>& cloud, Real* mean, Real* covariance) {
  if (const Outcome outcome = Moments::mean(cloud, mean); outcome.failed()) return outcome;
  ColumnSums<Real>(cloud).write_covariance(coordinates_of(cloud.particles(), cloud.dimension()), mean,
                                           covariance);
  return {};
}

template <Precision Real>
Outcome Moments<Real>::circular_mean(const Cloud<Real>& cloud, const Real* angles, Real& mean, Real& spread) {
  Real shortfall = 0;  // 1 - R
  if (!cloud.check_column(angles, moderate::limit<Real>).failed()) {
    mean_direction<true>(cloud, angles, mean, shortfall);
  } else if (const Outcome outcome = cloud.check_column(angles, largest<Real>); outcome.failed()) {
    return outcome;
  } else {
    mean_direction<false>(cloud, angles, mean, shortfall);
  }
  spread = kac::sqrt(-2 * kac::log1p(-std::min(shortfall, Real(1))));
  return {};
}

template <Precision Real>
Outcome Moments<Real>::expectation(const Cloud<Real>& cloud, Values<Real> function, Real& expectation) {
  if (cloud.count() <= weight_block) return block_expectation(cloud, function, cloud.first(), expectation);
  Compensated<Real> sum;
  for (std::size_t first = cloud.first(); first < cloud.end(); first += weight_block) {
    Real part = 0;
    if (const Outcome outcome = block_expectation(cloud, function, first, part); outcome.failed())
      return outcome;
    sum.add(part);
  }
  expectation = sum.value();
  return {};
}

template struct Moments<float>;
template struct Moments<double>;

}  // namespace kac::core
