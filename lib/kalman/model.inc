// A single filter's layout, and the checking and storing of its matrices.
#include "kalman/kalman.hpp"
#include "kalman/update.hpp"

namespace kac::core {
namespace {

// Null stands for zeros.
template <Precision Real>
void store(const Real* given, std::size_t count, Real* target) {
  for (std::size_t i = 0; i < count; ++i) target[i] = given == nullptr ? 0 : given[i];
}

template <class Map>
Outcome check_map(const Map& map, std::size_t rows, std::size_t states, const char* name) {
  if (map.matrix == nullptr) return refusal(KAC_NULL_ARGUMENT, name);
  const bool finite =
      all_finite(map.matrix, rows * states) && (map.offset == nullptr || all_finite(map.offset, rows));
  return finite ? Outcome{} : refusal(KAC_BAD_MATRIX, name);
}

template <Precision Real>
Outcome check_controls(const Real* matrix, std::size_t entries) {
  return matrix == nullptr || all_finite(matrix, entries) ? Outcome{}
                                                          : refusal(KAC_BAD_MATRIX, "control_matrix");
}

}  // namespace

template <Precision Real>
Outcome Kalman<Real>::check_matrices(const Model& model) {
  const std::size_t n = model.states;
  if (model.controls != 0 && model.control_matrix == nullptr)
    return refusal(KAC_NULL_ARGUMENT, "control_matrix");
  if (model.initial_mean != nullptr && !all_finite(model.initial_mean, n))
    return refusal(KAC_BAD_MATRIX, "initial");
  Outcome outcome = check_map(model.sensor, model.observed, n, "sensor");
  if (!outcome.failed()) outcome = check_controls(model.control_matrix, n * model.controls);
  return outcome.failed() ? outcome : check_map(model.transition, n, n, "transition");
}

template <Precision Real>
Kalman<Real>::Kalman(const Model& sizes, std::uint32_t window)
    : states_(sizes.states), observed_(sizes.observed), controls_(sizes.controls), window_(window) {
  static_assert(sizeof(Kalman) <= reals_offset);
  const std::size_t n = states_;
  const std::size_t m = observed_;
  const std::size_t entries[steps] = {gaussian_entries(n),
                                      n * n,
                                      n,
                                      triangle_entries(n),
                                      n * controls_,
                                      m * n,
                                      m,
                                      m * m,
                                      m * n,
                                      triangle_entries(m),
                                      KAC_KALMAN_SCRATCH_(std::max(n, m))};
  for (std::size_t k = 0; k < steps; ++k)
    offsets_[k + 1] = offsets_[k] + static_cast<std::uint32_t>(entries[k]);
}

template <Precision Real>
std::uint64_t Kalman<Real>::bytes() const {
  return reals_offset +
         sizeof(Real) * (offsets_[steps] + std::uint64_t{slots()} * gaussian_entries(carried() + states_));
}

template <Precision Real>
bool Kalman<Real>::factor(const Real* covariance, const Rows& rows, Real* factors) {
  Real bad = 0;
  if (covariance == nullptr) {
    std::fill_n(factors, triangle_entries(rows.count), Real(0));
  } else {
    Factoring<One>::factor({const_cast<Real*>(covariance), rows.among}, rows, {factors}, &bad);
  }
  return bad == 0;
}

// Leaves the factors of the noise in the scratch.
template <Precision Real>
Outcome Kalman<Real>::check(const Map& map, std::size_t rows, const char* name) {
  if (const Outcome outcome = check_map(map, rows, states_, name); outcome.failed()) return outcome;
  return factor(map.covariance, Rows::all(rows), part(scratch)) ? Outcome{}
                                                                : refusal(KAC_BAD_COVARIANCE, name);
}

template <Precision Real>
Outcome Kalman<Real>::set_transition(const Map& transition, const Real* controls) {
  const std::size_t n = states_;
  if (const Outcome outcome = check_controls(controls, n * controls_); outcome.failed()) return outcome;
  if (const Outcome outcome = check(transition, n, "transition"); outcome.failed()) return outcome;
  store(transition.matrix, n * n, part(transition_matrix));
  store(transition.offset, n, part(transition_offset));
  store(part(scratch), triangle_entries(n), part(transition_noise));
  if (controls != nullptr) store(controls, n * controls_, part(control_matrix));
  return {};
}

template <Precision Real>
Outcome Kalman<Real>::set_sensor(const Map& sensor) {
  const std::size_t m = observed_;
  if (const Outcome outcome = check(sensor, m, "sensor"); outcome.failed()) return outcome;
  store(sensor.matrix, m * states_, part(sensor_matrix));
  store(sensor.offset, m, part(sensor_offset));
  store(sensor.covariance, m * m, part(sensor_covariance));
  separate(Rows::all(m));
  return {};
}

// The factors of these rows' noise are in the scratch.
template <Precision Real>
void Kalman<Real>::separate(const Rows& rows) {
  rows_ = rows;
  store(part(scratch), triangle_entries(rows.count), part(separated_noise));
  const Sensor<One> sensor = {{part(separated_noise)}, {part(separated_matrix), states_}};
  sensor.separate_matrix({part(sensor_matrix), states_}, rows);
}

template <Precision Real>
Outcome Kalman<Real>::prepare(const Real* observation) {
  if (const Outcome outcome = check_observation(observation, observed_); outcome.failed()) return outcome;
  const Rows rows = Rows::present(observation, observed_);
  if (rows == rows_) return {};
  if (!factor(part(sensor_covariance), rows, part(scratch))) return refusal(KAC_BAD_COVARIANCE, "sensor");
  separate(rows);
  return {};
}

// Whatever can be refused comes before the first change.
template <Precision Real>
Outcome Kalman<Real>::set_model(const Model& model) {
  if (model.states != states_ || model.observed != observed_ || model.controls != controls_)
    return refusal(KAC_BAD_DIMENSION, "model");
  if (const Outcome outcome = check_matrices(model); outcome.failed()) return outcome;
  Real* const factors = part(scratch) + triangle_entries(std::max(states_, observed_));
  if (!factor(model.initial_covariance, Rows::all(states_), factors))
    return refusal(KAC_BAD_COVARIANCE, "initial");
  if (const Outcome outcome = check(model.sensor, observed_, "sensor"); outcome.failed()) return outcome;
  if (const Outcome outcome = set_transition(model.transition, model.control_matrix); outcome.failed())
    return outcome;
  store(model.initial_mean, states_, part(initial));
  store(factors, triangle_entries(states_), part(initial) + states_);
  return set_sensor(model.sensor);
}

template <Precision Real>
Outcome Kalman<Real>::reset(const Model* model) {
  if (const Outcome outcome = model == nullptr ? Outcome{} : set_model(*model); outcome.failed())
    return outcome;
  newest_slot_ = 0;
  time_ = 0;
  deviance_ = {};
  step_deviance_ = 0;
  spread_ = step_spread_ = 1;
  begun_ = false;
  std::fill(slot(0), slot(1), Real(0));
  const Gaussian given = Gaussian::at(part(initial), states_);
  const Gaussian state = Gaussian::at(slot(0), carried() + states_).from(carried());
  for (std::size_t j = 0; j < states_; ++j) {
    *state.mean[j] = *given.mean[j];
    std::copy_n(given.factors(0, j), j + 1, state.factors(0, j));
  }
  return {};
}

}  // namespace kac::core
