// The laws that are read from a single filter.
#include "kalman/kalman.hpp"
#include "kalman/predict.hpp"

namespace kac::core {

template <Precision Real>
Outcome Kalman<Real>::check_output(const Output& output) const {
  if (output.first < first_time() || output.first > time_) return refusal(KAC_BAD_STEP, "first");
  if (output.count > time_ - output.first + 1) return refusal(KAC_BAD_STEP, "count");
  const std::size_t least = std::size_t{states_} * (output.covariances == nullptr ? 1 : states_);
  return output.stride != 0 && output.stride < least ? refusal(KAC_BAD_PARAMETER, "stride") : Outcome{};
}

template <Precision Real>
Outcome Kalman<Real>::write(const Output& output, std::uint64_t time, Gaussian law) const {
  const auto index = static_cast<std::size_t>(time - output.first);
  const auto at = [&](Real* values, std::size_t packed) {
    return values == nullptr ? nullptr : values + index * (output.stride == 0 ? packed : output.stride);
  };
  return write_moments<Real>(law, states_, at(output.means, states_),
                             at(output.covariances, std::size_t{states_} * states_));
}

template <Precision Real>
Outcome Kalman<Real>::filtered(const Output& output) {
  if (const Outcome outcome = check_output(output); outcome.failed()) return outcome;
  for (std::uint64_t t = output.first; t < output.first + output.count; ++t) {
    if (const Outcome outcome = write(output, t, stored(t).from(carried())); outcome.failed()) return outcome;
  }
  return {};
}

// A stored state is its mean plus U e, and the rows above it give the e of the time before as a linear map of
// this e, plus a noise that no later observation sees. So the smoother follows e backwards, by predictions.
// Unlike the recursion of Rauch, Tung and Striebel it inverts and subtracts no covariance.
template <Precision Real>
Outcome Kalman<Real>::smoothed(const Output& output) {
  if (const Outcome outcome = check_output(output); outcome.failed()) return outcome;
  const std::size_t n = states_;
  const Gaussian parts = Gaussian::at(part(scratch), n);
  const Gaussian state = Gaussian::at(parts.factors(0, n), n);
  const typename One::Factors no_noise = {state.factors(0, n)};
  const typename One::Matrix matrix = {no_noise(0, n), n};
  const Prediction<One> prediction(n, 0, matrix[n][0]);
  const auto map_parts = [&](auto entry, typename One::Vector offset, typename One::Factors noise,
                             Gaussian to) {
    for (std::size_t i = 0; i < n; ++i) {
      for (std::size_t j = 0; j < n; ++j) *matrix[i][j] = entry(i, j);
    }
    prediction(parts, {matrix, offset, noise}, to);
  };

  std::fill(part(scratch), matrix.entries, Real(0));
  for (std::size_t j = 0; j < n; ++j) *parts.factors(j, j) = *stored(time_).from(carried()).factors(j, j);
  for (std::uint64_t t = time_;; --t) {
    const Gaussian joint = stored(t);
    const Gaussian own = joint.from(carried());
    if (t - output.first < output.count) {
      const auto unit_upper = [&](std::size_t i, std::size_t j) {
        return i < j ? *own.factors(i, j) : Real(i == j ? 1 : 0);
      };
      map_parts(unit_upper, own.mean, no_noise, state);
      if (const Outcome outcome = write(output, t, state); outcome.failed()) return outcome;
    }
    if (t == output.first) return {};
    map_parts([&](std::size_t i, std::size_t j) { return *joint.factors(i, n + j); }, joint.mean,
              joint.factors, parts);
  }
}

template <Precision Real>
Outcome Kalman<Real>::forecast(Real* mean, Real* covariance) {
  const std::size_t n = states_;
  const std::size_t m = observed_;
  const Gaussian state = stored(time_).from(carried());
  const typename One::Matrix given = {part(sensor_matrix), n};
  const typename One::Matrix loadings = {part(scratch), n};
  for (std::size_t i = 0; i < m; ++i) {
    mean[i] = part(sensor_offset)[i];
    for (std::size_t k = 0; k < n; ++k) mean[i] += *given[i][k] * *state.mean[k];
    One::load(given[i], state.factors, n, loadings[i]);
    for (std::size_t j = 0; j <= i && covariance != nullptr; ++j) {
      Real sum = part(sensor_covariance)[j * m + i];
      for (std::size_t k = 0; k < n; ++k) sum += *loadings[i][k] * (*state.factors(k, k) * *loadings[j][k]);
      covariance[i * m + j] = covariance[j * m + i] = sum;
    }
  }
  return check_moments(m, mean, covariance);
}

}  // namespace kac::core
