// Interacting Kalman filters.
#include "../hidden_markov.hpp"
#include "../linear_model.hpp"
#include "kalman/interacting.hpp"

namespace {

using Interacting = core::Interacting<Real>;
using InteractingModel = core::InteractingModel<Real>;
using RegimeModel = KAC_(regime_model);
using LinearModel = KAC_(linear_model);

template <class Work>
kac_status on_interacting(KAC_(interacting)* filter, Work work) {
  return call_on_particles<Real>(
      filter, interacting_kind, [&](Handle& handle, const core::System<Real>& system) {
        return work(
            Interacting(system, handle.binding<InteractingModel>(), &own_part<std::byte, Real>(handle)));
      });
}

Outcome read_regime(const RegimeModel* host_model, RegimeModel& model) {
  if (const Outcome outcome = read_sized(host_model, model, "regime"); outcome.failed()) return outcome;
  KAC_REQUIRE_FIELD(model, start);
  KAC_REQUIRE_FIELD(model, move);
  return {};
}

struct InteractingPlan : SystemPlan<Real> {
  InteractingModel model{};

  Outcome read(const RegimeModel* regime, const LinearModel* linear, const kac_options* options) {
    Outcome outcome = read_regime(regime, model.regime);
    if (!outcome.failed()) outcome = read_linear_model(linear, model.linear, "linear");
    if (!outcome.failed()) outcome = read_system(shape_of(model.regime), options);
    if (outcome.failed()) return outcome;
    settings.hidden = core::KalmanBatch<Real>::columns(model.linear.states);
    own_bytes = Interacting::own_bytes(settings, model.linear);
    return {};
  }
};

}  // namespace

size_t KAC_(interacting_bytes)(const RegimeModel* regime, const LinearModel* linear,
                               const kac_options* options) {
  return bytes_of<InteractingPlan>(regime, linear, options);
}

kac_status KAC_(interacting_init)(KAC_(interacting)** filter, void* buffer, size_t bytes,
                                  const RegimeModel* regime, const LinearModel* linear,
                                  const kac_options* options) {
  InteractingPlan plan;
  kac_status status = read_plan(plan, regime, linear, options).status;
  if (status == KAC_OK) status = plan.place(interacting_kind, filter, buffer, bytes);
  if (status != KAC_OK) return status;
  Handle::of(buffer)->binding<InteractingModel>() = plan.model;
  return KAC_(interacting_reset)(*filter, plan.seed);
}

const char* KAC_(interacting_refusal)(const void* buffer, size_t bytes, const RegimeModel* regime,
                                      const LinearModel* linear, const kac_options* options) {
  return refusal_of<InteractingPlan>(buffer, bytes, regime, linear, options);
}

kac_status KAC_(interacting_set_model)(KAC_(interacting)* filter, const RegimeModel* regime,
                                       const LinearModel* linear) {
  return call_on_particles<Real>(filter, interacting_kind, [=](Handle& handle, const core::System<Real>&) {
    auto& bound = handle.binding<InteractingModel>();
    LinearModel copy = bound.linear;
    if (linear != nullptr) {
      if (const Outcome outcome = read_linear_model(linear, copy, "linear"); outcome.failed()) return outcome;
    }
    if (copy.states != bound.linear.states || copy.observed != bound.linear.observed)
      return refusal(KAC_BAD_DIMENSION, "linear");
    const auto read = [](const RegimeModel* from, RegimeModel& to) { return read_regime(from, to).status; };
    const Outcome outcome = rebind(bound.regime, regime, read, "regime");
    if (!outcome.failed()) bound.linear = copy;
    return outcome;
  });
}

kac_status KAC_(interacting_reset)(KAC_(interacting)* filter, uint64_t seed) {
  return on_interacting(filter, [=](const Interacting& self) { return self.reset(seed); });
}

KAC_(cloud)* KAC_(interacting_cloud)(KAC_(interacting)* filter) {
  return reinterpret_cast<KAC_(cloud)*>(filter);
}

kac_status KAC_(interacting_predict)(KAC_(interacting)* filter, const void* control) {
  return on_interacting(filter, [=](const Interacting& self) { return self.predict(control); });
}

kac_status KAC_(interacting_update)(KAC_(interacting)* filter, const Real* observation) {
  return on_interacting(filter, [=](const Interacting& self) { return self.update(observation); });
}

kac_status KAC_(interacting_step)(KAC_(interacting)* filter, const Real* observation, const void* control) {
  return on_interacting(filter, [=](const Interacting& self) { return self.step(observation, control); });
}

kac_status KAC_(interacting_run)(KAC_(interacting)* filter, const kac_series* series) {
  return on_interacting(filter, [=](const Interacting& self) {
    return with_series(series, [&](const core::Series& copy) { return self.run(copy); });
  });
}

kac_status KAC_(interacting_state)(KAC_(interacting)* filter, kac_law law, Real* mean, Real* covariance) {
  return on_interacting(filter, [=](const Interacting& self) {
    KAC_REQUIRE(mean);
    return self.state(law, mean, covariance);
  });
}

kac_status KAC_(interacting_particle)(KAC_(interacting)* filter, kac_law law, uint32_t particle, Real* mean,
                                      Real* covariance) {
  return on_interacting(filter, [=](const Interacting& self) {
    KAC_REQUIRE(mean);
    return self.particle(law, particle, mean, covariance);
  });
}
