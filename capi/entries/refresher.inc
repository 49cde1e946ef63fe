// Moves after resampling, by the filter's own model.
#include "../hidden_markov.hpp"
#include "../mover_object.hpp"
#include "rejuvenation/refresher.hpp"

namespace {

using Refresher = core::Refresher<Real>;

struct RefresherPlan {
  kac_shape shape{};
  kac_rejuvenation_options options{};

  Outcome read(const kac_shape* host_shape, const kac_rejuvenation_options* host_options) {
    const Outcome outcome = read_sized(host_shape, shape, "shape");
    return outcome.failed() ? outcome : read_mover_options<Real>(shape, host_options, options);
  }

  [[nodiscard]] Refresher body() const { return {shape, options}; }
  [[nodiscard]] std::uint64_t body_bytes() const { return body().bytes(); }
};

// Runs work(refresher, system, model).
template <class Work>
kac_status on_refresher(KAC_(refresher)* refresher, KAC_(filter)* filter, Work work) {
  return call_on_mover<Real, Refresher>(refresher, refresher_kind, filter, [&](Refresher& self, Handle&) {
    return with_other_cloud<Real>(
        filter,
        [&](const core::System<Real>& system) {
          const Outcome outcome = self.check(system);
          return outcome.failed() ? outcome
                                  : work(self, system, Handle::of(filter)->binding<KAC_(filter_model)>());
        },
        filter_kind, "filter");
  });
}

}  // namespace

size_t KAC_(refresher_bytes)(const kac_shape* shape, const kac_rejuvenation_options* options) {
  return bytes_of<RefresherPlan>(shape, options);
}

kac_status KAC_(refresher_init)(KAC_(refresher)** refresher, void* buffer, size_t bytes,
                                const kac_shape* shape, const kac_rejuvenation_options* options) {
  RefresherPlan plan;
  if (const Outcome outcome = read_plan(plan, shape, options); outcome.failed()) return outcome.status;
  return place_body<Real>(refresher_kind, refresher, buffer, bytes, plan.body(),
                          [&](Refresher& self, Handle&) { return self.furnish(plan.options); });
}

const char* KAC_(refresher_refusal)(const void* buffer, size_t bytes, const kac_shape* shape,
                                    const kac_rejuvenation_options* options) {
  return refusal_of<RefresherPlan>(buffer, bytes, shape, options);
}

kac_status KAC_(refresher_step)(KAC_(refresher)* refresher, KAC_(filter)* filter, const void* observation,
                                const void* control) {
  return on_refresher(refresher, filter, [=](Refresher& self, const auto& system, const auto& model) {
    return self.step(system, {&model, observation, control});
  });
}

kac_status KAC_(refresher_run)(KAC_(refresher)* refresher, KAC_(filter)* filter, const kac_series* series) {
  return on_refresher(refresher, filter, [=](Refresher& self, const auto& system, const auto& model) {
    core::Series copy;
    if (const Outcome outcome = read_series(series, copy); outcome.failed()) return outcome;
    return copy.for_each([&](const void* observation, const void* control) {
      return self.step(system, {&model, observation, control});
    });
  });
}

Real KAC_(refresher_acceptance_rate)(const KAC_(refresher)* refresher) {
  Handle* const handle = Handle::of<Real>(refresher, refresher_kind);
  return handle == nullptr ? not_a_number<Real> : handle->body<Refresher>().rejuvenator().acceptance();
}
