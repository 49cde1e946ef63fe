// The Kalman filter and smoother.
#pragma once

#include "object.hpp"
#include "reading.hpp"

namespace kac {

// A control u adds control_matrix u to the transition's offset.
template <Precision Real, std::size_t States, std::size_t Observed, std::size_t Controls = 0>
struct KalmanModel {
  Gaussian<Real, States> initial{};
  Linear<Real, States> transition{};
  Linear<Real, Observed, States> sensor{};
  Real control_matrix[States][Controls == 0 ? 1 : Controls]{};
};

// It stores its latest `Window` steps, for smoothing. A law that cannot be given is NaN, and status() says
// why.
template <Precision R, std::size_t States, std::size_t Observed, std::size_t Controls = 0,
          std::size_t Window = 0>
class Kalman : public detail::Object {
  static_assert(States != 0 && Observed != 0 && std::max({States, Observed, Controls}) <= KAC_MAX_LINEAR,
                "a state and an observation have from 1 to 64 components, and a control up to 64");

 public:
  using Real = R;
  using Model = KalmanModel<Real, States, Observed, Controls>;
  using State = Gaussian<Real, States>;
  using Observation = Reading<Real, Observed>;
  using Control = Reading<Real, Controls>;

  static constexpr std::size_t bytes(std::size_t window = Window) {
    return detail::checked_bytes(std::max<std::size_t>(window, 1),
                                 KAC_KALMAN_BYTES_FOR(sizeof(Real), States, Observed, Controls, window));
  }
  using Buffer = typename detail::FixedBuffer<Window, bytes(Window)>::Type;

  Kalman(Buffer& memory, const Model& model) : Kalman(memory.bytes, Window, model) {}
  Kalman(std::span<std::byte> memory, std::size_t window, const Model& model) {
    const CModel c_model = to_c(model);
    make(KAC_FUNCTION(Real, kalman_init), memory, &c_model, detail::narrow(window));
  }

  // Starts again from time 0, with the matrices as they stand or with another model.
  Status reset() { return call(KAC_FUNCTION(Real, kalman_reset), nullptr); }
  Status reset(const Model& model) {
    const CModel c_model = to_c(model);
    return call(KAC_FUNCTION(Real, kalman_reset), &c_model);
  }

  // Replace the matrices for the calls to come.
  Status set_transition(const Linear<Real, States>& transition) {
    const CMap map = to_c(transition);
    return call(KAC_FUNCTION(Real, kalman_set_transition), &map, nullptr);
  }
  Status set_transition(const Linear<Real, States>& transition,
                        const decltype(Model::control_matrix)& control_matrix) {
    const CMap map = to_c(transition);
    return call(KAC_FUNCTION(Real, kalman_set_transition), &map, flat(control_matrix));
  }
  Status set_sensor(const Linear<Real, Observed, States>& sensor) {
    const CMap map = to_c(sensor);
    return call(KAC_FUNCTION(Real, kalman_set_sensor), &map);
  }

  // Moves to the next time.
  Status predict() { return call(KAC_FUNCTION(Real, kalman_predict), nullptr); }
  Status predict(const Control& control) { return call(KAC_FUNCTION(Real, kalman_predict), control.data()); }

  // Takes in an observation of the current time.
  Status update(const Observation& observation) {
    return call(KAC_FUNCTION(Real, kalman_update), observation.data());
  }

  // Takes in the next observation of a series. It predicts first, unless this is the first, which is of time
  // 0.
  Status step(const Observation& observation) {
    return call(KAC_FUNCTION(Real, kalman_step), observation.data(), nullptr);
  }
  Status step(const Observation& observation, const Control& control) {
    return call(KAC_FUNCTION(Real, kalman_step), observation.data(), control.data());
  }

  // Steps through a Series or an array of observations, and stops at a failure.
  template <class Observations>
  Status run(const Observations& observations) {
    return run_series(detail::as_series(observations));
  }

  // The current time, and the oldest that is stored.
  [[nodiscard]] std::uint64_t time() const { return read(KAC_FUNCTION(Real, kalman_time)); }
  [[nodiscard]] std::uint64_t first_time() const { return read(KAC_FUNCTION(Real, kalman_first_time)); }

  // Of all the observations so far, and of those of the current time.
  [[nodiscard]] Real log_likelihood() const { return read(KAC_FUNCTION(Real, kalman_log_likelihood)); }
  [[nodiscard]] Real log_likelihood_increment() const {
    return read(KAC_FUNCTION(Real, kalman_log_likelihood_increment));
  }

  // The law of the current state, and that of an observation of it.
  State state() { return law_by<States>(KAC_FUNCTION(Real, kalman_state)); }
  Gaussian<Real, Observed> forecast() { return law_by<Observed>(KAC_FUNCTION(Real, kalman_forecast)); }

  // The law of a stored state, given the observations up to its time or given all so far.
  State filtered(std::uint64_t time) { return law_at(KAC_FUNCTION(Real, kalman_filtered), time); }
  State smoothed(std::uint64_t time) { return law_at(KAC_FUNCTION(Real, kalman_smoothed), time); }

  // The same for successive times, in one backward pass.
  Status filtered(std::uint64_t first, std::span<State> laws) {
    return laws_from(KAC_FUNCTION(Real, kalman_filtered), first, laws);
  }
  Status smoothed(std::uint64_t first, std::span<State> laws) {
    return laws_from(KAC_FUNCTION(Real, kalman_smoothed), first, laws);
  }

 private:
  using CModel = KAC_TYPE(Real, kalman_model);
  using CMap = KAC_TYPE(Real, kalman_map);

  static const Real* flat(const auto& matrix) { return reinterpret_cast<const Real*>(&matrix); }

  template <std::size_t Rows>
  static CMap to_c(const Linear<Real, Rows, States>& map) {
    return {flat(map.matrix), map.offset, flat(map.covariance)};
  }

  static CModel to_c(const Model& model) {
    return {sizeof(CModel),
            States,
            Observed,
            Controls,
            model.initial.mean,
            flat(model.initial.covariance),
            to_c(model.transition),
            to_c(model.sensor),
            flat(model.control_matrix)};
  }

  template <class Value, class... Input>
  Status run_series(const Series<Value, Input...>& series) {
    static_assert(
        detail::is_reals<Value, Real, Observed> &&
            ((detail::is_reals<Input, Real, Controls> && !detail::is_optional<Input>)&&...),
        "a series' observations and controls are each a Real, or an array of Real of the right size");
    return call(KAC_FUNCTION(Real, kalman_run), series.c_series());
  }

  template <std::size_t Size, class Function>
  Gaussian<Real, Size> law_by(Function function) {
    return detail::gaussian_by<Real, Size>(
        [&](Real* mean, Real* covariance) { return call(function, mean, covariance); });
  }

  template <class Function>
  State law_at(Function function, std::uint64_t time) {
    return detail::gaussian_by<Real, States>(
        [&](Real* mean, Real* covariance) { return call(function, time, 1U, mean, covariance, 0U); });
  }

  template <class Function>
  Status laws_from(Function function, std::uint64_t first, std::span<State> laws) {
    Real* const means = reinterpret_cast<Real*>(laws.data());
    return call(function, first, laws.size(), means, laws.empty() ? nullptr : means + States,
                sizeof(State) / sizeof(Real));
  }
};

}  // namespace kac
