// The Kalman filter and smoother.
#include "../hidden_markov.hpp"
#include "../linear_model.hpp"
#include "kalman/kalman.hpp"

namespace {

using Kalman = core::Kalman<Real>;
using KalmanModel = KAC_(kalman_model);

template <class Work>
kac_status on_kalman(KAC_(kalman)* kalman, Work work) {
  Handle* const handle = Handle::of<Real>(kalman, kalman_kind);
  if (handle == nullptr) return KAC_BAD_HANDLE;
  auto& self = handle->body<Kalman>();
  return handle->call([&]() -> Outcome { return work(self); }, [&] { return self.time(); });
}

template <class Result>
Result read_kalman(const KAC_(kalman)* kalman, Result on_bad_handle, Result (Kalman::*read)() const) {
  return read_body<Real, Kalman>(kalman, kalman_kind, on_bad_handle,
                                 [=](const Kalman& self) { return (self.*read)(); });
}

Outcome read_kalman_model(const KalmanModel* host_model, KalmanModel& model) {
  if (const Outcome outcome = read_linear_sizes(host_model, model, "model"); outcome.failed()) return outcome;
  return model.controls > KAC_MAX_LINEAR ? refusal(KAC_TOO_LARGE, "controls") : Outcome{};
}

struct KalmanPlan {
  KalmanModel model;
  std::uint32_t window = 0;

  Outcome read(const KalmanModel* host_model, std::uint32_t steps) {
    if (const Outcome outcome = read_kalman_model(host_model, model); outcome.failed()) return outcome;
    window = steps;
    return steps > KAC_MAX_COUNT ? refusal(KAC_TOO_LARGE, "window") : Outcome{};
  }

  [[nodiscard]] std::uint64_t body_bytes() const { return Kalman(model, window).bytes(); }
  [[nodiscard]] Outcome check_entries() const { return Kalman::check_matrices(model); }
};

}  // namespace

size_t KAC_(kalman_bytes)(const KalmanModel* model, uint32_t window) {
  return bytes_of<KalmanPlan>(model, window);
}

kac_status KAC_(kalman_init)(KAC_(kalman)** kalman, void* buffer, size_t bytes, const KalmanModel* model,
                             uint32_t window) {
  KalmanPlan plan;
  if (const Outcome outcome = admit(plan, buffer, bytes, model, window); outcome.failed())
    return outcome.status;
  return place_body<Real>(kalman_kind, kalman, buffer, bytes, Kalman(plan.model, window),
                          [&](Kalman& self, Handle&) { return self.reset(&plan.model); });
}

const char* KAC_(kalman_refusal)(const void* buffer, size_t bytes, const KalmanModel* model,
                                 uint32_t window) {
  return late_refusal_of<KalmanPlan>(buffer, bytes, model, window);
}

kac_status KAC_(kalman_reset)(KAC_(kalman)* kalman, const KalmanModel* model) {
  return on_kalman(kalman, [=](Kalman& self) {
    if (model == nullptr) return self.reset(nullptr);
    KalmanModel copy;
    const Outcome outcome = read_kalman_model(model, copy);
    return outcome.failed() ? outcome : self.reset(&copy);
  });
}

kac_status KAC_(kalman_set_transition)(KAC_(kalman)* kalman, const KAC_(kalman_map)* transition,
                                       const Real* control_matrix) {
  return on_kalman(kalman, [=](Kalman& self) {
    KAC_REQUIRE(transition);
    return self.set_transition(*transition, control_matrix);
  });
}

kac_status KAC_(kalman_set_sensor)(KAC_(kalman)* kalman, const KAC_(kalman_map)* sensor) {
  return on_kalman(kalman, [=](Kalman& self) {
    KAC_REQUIRE(sensor);
    return self.set_sensor(*sensor);
  });
}

kac_status KAC_(kalman_predict)(KAC_(kalman)* kalman, const Real* control) {
  return on_kalman(kalman, [=](Kalman& self) { return self.predict(control); });
}

kac_status KAC_(kalman_update)(KAC_(kalman)* kalman, const Real* observation) {
  return on_kalman(kalman, [=](Kalman& self) { return self.update(observation); });
}

kac_status KAC_(kalman_step)(KAC_(kalman)* kalman, const Real* observation, const Real* control) {
  return on_kalman(kalman, [=](Kalman& self) { return self.step(observation, control); });
}

kac_status KAC_(kalman_run)(KAC_(kalman)* kalman, const kac_series* series) {
  return on_kalman(kalman, [=](Kalman& self) {
    return with_series(series, [&](const core::Series& copy) { return self.run(copy); });
  });
}

uint64_t KAC_(kalman_time)(const KAC_(kalman)* kalman) {
  return read_kalman<uint64_t>(kalman, 0, &Kalman::time);
}

uint64_t KAC_(kalman_first_time)(const KAC_(kalman)* kalman) {
  return read_kalman<uint64_t>(kalman, 0, &Kalman::first_time);
}

Real KAC_(kalman_log_likelihood)(const KAC_(kalman)* kalman) {
  return read_kalman(kalman, not_a_number<Real>, &Kalman::log_likelihood);
}

Real KAC_(kalman_log_likelihood_increment)(const KAC_(kalman)* kalman) {
  return read_kalman(kalman, not_a_number<Real>, &Kalman::log_likelihood_increment);
}

kac_status KAC_(kalman_state)(KAC_(kalman)* kalman, Real* mean, Real* covariance) {
  return on_kalman(kalman, [=](Kalman& self) {
    KAC_REQUIRE(mean);
    return self.filtered({self.time(), 1, mean, covariance, 0});
  });
}

kac_status KAC_(kalman_forecast)(KAC_(kalman)* kalman, Real* mean, Real* covariance) {
  return on_kalman(kalman, [=](Kalman& self) {
    KAC_REQUIRE(mean);
    return self.forecast(mean, covariance);
  });
}

kac_status KAC_(kalman_filtered)(KAC_(kalman)* kalman, uint64_t first, size_t count, Real* means,
                                 Real* covariances, size_t stride) {
  return on_kalman(kalman, [=](Kalman& self) {
    KAC_REQUIRE_ARRAY(means, count);
    return self.filtered({first, count, means, covariances, stride});
  });
}

kac_status KAC_(kalman_smoothed)(KAC_(kalman)* kalman, uint64_t first, size_t count, Real* means,
                                 Real* covariances, size_t stride) {
  return on_kalman(kalman, [=](Kalman& self) {
    KAC_REQUIRE_ARRAY(means, count);
    return self.smoothed({first, count, means, covariances, stride});
  });
}
