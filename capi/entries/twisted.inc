// Twisted importance sampling.
#include "../model_object.hpp"
#include "twisting/twisted.hpp"

namespace {

using Twisted = core::Twisted<Real>;
using TwistedModel = KAC_(twisted_model);

Outcome read_twisted_model(const TwistedModel* host_model, TwistedModel& model) {
  if (const Outcome outcome = read_sized(host_model, model, "model"); outcome.failed()) return outcome;
  KAC_REQUIRE_FIELD(model, start);
  KAC_REQUIRE_FIELD(model, move);
  KAC_REQUIRE_FIELD(model, twist);
  return {};
}

Outcome rebind_twisted(TwistedModel& bound, const TwistedModel* model) {
  return rebind(bound, model, [](const TwistedModel* from, TwistedModel& to) {
    return read_twisted_model(from, to).status;
  });
}

// Takes up `model` first, unless that is null.
template <class Work>
kac_status on_twisted(KAC_(twisted)* twisted, const TwistedModel* model, Work work) {
  return call_on_particles<Real>(twisted, twisted_kind,
                                 [&](Handle& handle, const core::System<Real>& system) {
                                   auto& bound = handle.binding<TwistedModel>();
                                   const Outcome outcome = rebind_twisted(bound, model);
                                   return outcome.failed() ? outcome : work(Twisted(system, bound));
                                 });
}

struct TwistedPlan : SystemPlan<Real> {
  TwistedModel model{};

  Outcome read(const TwistedModel* host_model, const kac_options* options) {
    Outcome outcome = read_twisted_model(host_model, model);
    if (!outcome.failed()) outcome = read_system(shape_of(model), options);
    settings.hidden = 1;
    return outcome;
  }
};

}  // namespace

size_t KAC_(twisted_bytes)(const TwistedModel* model, const kac_options* options) {
  return bytes_of<TwistedPlan>(model, options);
}

kac_status KAC_(twisted_init)(KAC_(twisted)** twisted, void* buffer, size_t bytes, const TwistedModel* model,
                              const kac_options* options) {
  TwistedPlan plan;
  kac_status status = read_plan(plan, model, options).status;
  if (status == KAC_OK) status = plan.place(twisted_kind, twisted, buffer, bytes);
  if (status != KAC_OK) return status;
  Handle::of(buffer)->binding<TwistedModel>() = plan.model;
  return KAC_(twisted_reset)(*twisted, nullptr, plan.seed);
}

const char* KAC_(twisted_refusal)(const void* buffer, size_t bytes, const TwistedModel* model,
                                  const kac_options* options) {
  return refusal_of<TwistedPlan>(buffer, bytes, model, options);
}

kac_status KAC_(twisted_reset)(KAC_(twisted)* twisted, const TwistedModel* model, uint64_t seed) {
  return on_twisted(twisted, model, [=](const Twisted& self) { return self.reset(seed); });
}

KAC_(cloud)* KAC_(twisted_cloud)(KAC_(twisted)* twisted) { return reinterpret_cast<KAC_(cloud)*>(twisted); }

kac_status KAC_(twisted_run)(KAC_(twisted)* twisted, const TwistedModel* model, uint64_t steps) {
  return on_twisted(twisted, model, [=](const Twisted& self) { return self.run(steps); });
}

kac_status KAC_(twisted_expectation)(KAC_(twisted)* twisted, KAC_(value_callback) function, void* context,
                                     Real* expectation) {
  return on_twisted(twisted, nullptr, [=](const Twisted& self) {
    KAC_REQUIRE(function);
    KAC_REQUIRE(expectation);
    return self.expectation({function, context}, *expectation);
  });
}

kac_status KAC_(twisted_log_expectation)(KAC_(twisted)* twisted, KAC_(value_callback) function, void* context,
                                         Real* log_expectation) {
  return on_twisted(twisted, nullptr, [=](const Twisted& self) {
    KAC_REQUIRE(function);
    KAC_REQUIRE(log_expectation);
    return self.log_expectation({function, context}, *log_expectation);
  });
}

kac_status KAC_(twisted_conditional_expectation)(KAC_(twisted)* twisted, KAC_(value_callback) function,
                                                 void* context, KAC_(value_callback) event,
                                                 void* event_context, Real* expectation) {
  return on_twisted(twisted, nullptr, [=](const Twisted& self) {
    KAC_REQUIRE(function);
    KAC_REQUIRE(event);
    KAC_REQUIRE(expectation);
    return self.conditional_expectation({function, context}, {event, event_context}, *expectation);
  });
}

kac_status KAC_(twisted_condition)(KAC_(twisted)* twisted, KAC_(value_callback) event, void* context) {
  return on_twisted(twisted, nullptr, [=](const Twisted& self) {
    KAC_REQUIRE(event);
    return self.condition({event, context});
  });
}
