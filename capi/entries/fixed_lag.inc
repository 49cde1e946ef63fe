// The fixed-lag smoother.
#include "../history_object.hpp"
#include "smoothing/fixed_lag.hpp"

namespace {

using Window = core::Window<Real>;
using FixedLag = core::FixedLag<Real>;

template <class Work>
kac_status on_fixed_lag(KAC_(fixed_lag)* smoother, Work work) {
  return call_on_particles<Real>(smoother, fixed_lag_kind,
                                 [&](Handle& handle, const core::System<Real>& mirror) {
                                   return work(FixedLag(mirror, own_part<Window, Real>(handle)));
                                 });
}

const Window* window_of(const KAC_(fixed_lag)* smoother) {
  return find_own_part<Window, Real>(smoother, fixed_lag_kind);
}

struct FixedLagPlan : SystemPlan<Real> {
  kac_fixed_lag_options options{};

  Outcome read(const kac_fixed_lag_options* host_options) {
    if (const Outcome outcome = read_follower(host_options, options, *this); outcome.failed()) return outcome;
    if (options.lag > KAC_MAX_COUNT) return refusal(KAC_TOO_LARGE, "lag");
    own_bytes = window().bytes();
    return {};
  }

  [[nodiscard]] Window window() const { return {settings, options.lag, options.noise != 0}; }
};

}  // namespace

size_t KAC_(fixed_lag_bytes)(const kac_fixed_lag_options* options) { return bytes_of<FixedLagPlan>(options); }

kac_status KAC_(fixed_lag_init)(KAC_(fixed_lag)** smoother, void* buffer, size_t bytes,
                                const kac_fixed_lag_options* options) {
  FixedLagPlan plan;
  kac_status status = read_plan(plan, options).status;
  if (status == KAC_OK) status = plan.place(fixed_lag_kind, smoother, buffer, bytes);
  if (status != KAC_OK) return status;
  new (&own_part<Window, Real>(*Handle::of(buffer))) Window(plan.window());
  return KAC_(fixed_lag_reset)(*smoother);
}

const char* KAC_(fixed_lag_refusal)(const void* buffer, size_t bytes, const kac_fixed_lag_options* options) {
  return refusal_of<FixedLagPlan>(buffer, bytes, options);
}

kac_status KAC_(fixed_lag_reset)(KAC_(fixed_lag)* smoother) {
  return on_fixed_lag(smoother, [](const FixedLag& self) {
    self.reset();
    return Outcome{};
  });
}

kac_status KAC_(fixed_lag_record)(KAC_(fixed_lag)* smoother, KAC_(cloud)* cloud) {
  return on_fixed_lag(smoother, [=](const FixedLag& self) {
    return record_cloud<Real>(self, cloud, window_of(smoother)->noise);
  });
}

uint64_t KAC_(fixed_lag_first_step)(const KAC_(fixed_lag)* smoother) {
  const Window* const window = window_of(smoother);
  return window == nullptr ? 0 : window->ring.first_step();
}

uint32_t KAC_(fixed_lag_length)(const KAC_(fixed_lag)* smoother) {
  const Window* const window = window_of(smoother);
  return window == nullptr ? 0 : window->ring.length();
}

kac_status KAC_(fixed_lag_at)(KAC_(fixed_lag)* smoother, uint64_t step, KAC_(cloud)** cloud) {
  return on_fixed_lag(smoother, [=](const FixedLag& self) { return show_step(self, step, smoother, cloud); });
}

kac_status KAC_(fixed_lag_distinct)(KAC_(fixed_lag)* smoother, uint64_t step, uint32_t* distinct) {
  return on_fixed_lag(smoother, [=](const FixedLag& self) { return count_at_step(self, step, distinct); });
}
