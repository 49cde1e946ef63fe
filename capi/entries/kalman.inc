// The Kalman filter and smoother.
#include <new>

#include "../hidden_markov.hpp"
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
  Handle* const handle = Handle::of<Real>(kalman, kalman_kind);
  if (handle == nullptr) return on_bad_handle;
  return core::in_default_environment([&] { return (handle->body<Kalman>().*read)(); });
}

kac_status read_kalman_model(const KalmanModel* host_model, KalmanModel& model) {
  if (const kac_status status = read_sized(host_model, model); status != KAC_OK) return status;
  if (model.states == 0 || model.observed == 0) return KAC_BAD_DIMENSION;
  return std::max({model.states, model.observed, model.controls}) > KAC_MAX_LINEAR ? KAC_TOO_LARGE : KAC_OK;
}

}  // namespace

size_t KAC_(kalman_bytes)(const KalmanModel* model, uint32_t window) {
  KalmanModel copy;
  if (read_kalman_model(model, copy) != KAC_OK || window > KAC_MAX_COUNT) return 0;
  return Handle::bytes_for(Kalman(copy, window).bytes());
}

kac_status KAC_(kalman_init)(KAC_(kalman)** kalman, void* buffer, size_t bytes, const KalmanModel* model,
                             uint32_t window) {
  if (kalman == nullptr) return KAC_NULL_ARGUMENT;
  KalmanModel copy;
  if (const kac_status status = read_kalman_model(model, copy); status != KAC_OK) return status;
  if (window > KAC_MAX_COUNT) return KAC_TOO_LARGE;
  const Kalman body(copy, window);
  if (const kac_status status = Handle::check_buffer(buffer, bytes, body.bytes()); status != KAC_OK)
    return status;
  auto* handle = new (buffer) Handle(kalman_kind, sizeof(Real));
  new (&handle->body<Kalman>()) Kalman(body);
  // Checking a covariance takes scratch, which only the buffer can give.
  const kac_status status = KAC_(kalman_reset)(static_cast<KAC_(kalman)*>(buffer), &copy);
  if (status == KAC_OK) {
    *kalman = static_cast<KAC_(kalman)*>(buffer);
  } else {
    std::memset(buffer, 0, sizeof(Handle));
  }
  return status;
}

kac_status KAC_(kalman_reset)(KAC_(kalman)* kalman, const KalmanModel* model) {
  return on_kalman(kalman, [=](Kalman& self) {
    if (model == nullptr) return self.reset(nullptr);
    KalmanModel copy;
    const kac_status status = read_kalman_model(model, copy);
    return status != KAC_OK ? refusal(status, "model") : self.reset(&copy);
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
    core::Series copy;
    const kac_status status = read_series(series, copy);
    return status != KAC_OK ? refusal(status, "series") : self.run(copy);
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
