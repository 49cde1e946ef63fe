// The particle filter.
#include "../hidden_markov.hpp"

namespace {

using Filter = core::Filter<Real>;
using FilterModel = KAC_(filter_model);

// Every filter links this, so it gives no name.
kac_status read_any_model(const FilterModel* host_model, FilterModel& model, bool bootstrap) {
  const kac_status status = read_filter_model(host_model, model).status;
  if (status == KAC_OK && bootstrap && Filter::needs_extras(model)) return KAC_NOT_BOOTSTRAP;
  return status;
}

// Other objects read only the model.
struct FilterBinding {
  FilterModel model;
  const Filter::Extras* extras;  // null for a filter that is to stay a bootstrap one

  // Replaces the model, unless `host_model` is null.
  Outcome rebind(const FilterModel* host_model) {
    return kac::capi::rebind(model, host_model, [this](const FilterModel* from, FilterModel& to) {
      return read_any_model(from, to, extras == nullptr);
    });
  }
};

struct FilterPlan : SystemPlan<Real> {
  FilterModel model;

  KAC_INLINE Outcome read(const FilterModel* host_model, const kac_options* options, bool bootstrap) {
    Outcome outcome = blaming(read_any_model(host_model, model, bootstrap), "model");
    if (!outcome.failed()) outcome = read_system(shape_of(model), options);
    const bool unlinked = !outcome.failed() && bootstrap && settings.scheme != KAC_SYSTEMATIC;
    return unlinked ? refusal(KAC_NOT_BOOTSTRAP, "scheme") : outcome;
  }
};

Filter filter_of(Handle& handle) {
  const auto& [model, extras] = handle.binding<FilterBinding>();
  return {system_of<Real>(handle, extras != nullptr ? extras->schemes : nullptr), model, extras};
}

template <class Work>
kac_status on_filter_handle(KAC_(filter)* filter, Work work) {
  Handle* const handle = Handle::of<Real>(filter, filter_kind);
  if (handle == nullptr) return KAC_BAD_HANDLE;
  return call_on<Real>(*handle, [&]() -> Outcome { return work(*handle); });
}

template <class Work>
kac_status on_filter(KAC_(filter)* filter, Work work) {
  return on_filter_handle(filter, [&](Handle& handle) { return work(filter_of(handle)); });
}

// Its copies are off the stack by the time that the particles are drawn. It takes only the status of the
// plan, which is inlined, so only a program that asks for a refusal links the names.
[[gnu::noinline]] kac_status place_filter(KAC_(filter)** filter, void* buffer, size_t bytes,
                                          const FilterModel* model, const kac_options* options,
                                          const Filter::Extras* extras, uint64_t& seed) {
  FilterPlan plan;
  kac_status status =
      core::in_default_environment([&] { return plan.read(model, options, extras == nullptr).status; });
  if (status == KAC_OK) status = plan.place_for_team(filter_kind, filter, buffer, bytes);
  if (status != KAC_OK) return status;
  auto& binding = Handle::of(buffer)->binding<FilterBinding>();
  binding.model = plan.model;
  binding.extras = extras;
  seed = plan.seed;
  return KAC_OK;
}

kac_status init_filter(KAC_(filter)** filter, void* buffer, size_t bytes, const FilterModel* model,
                       const kac_options* options, const Filter::Extras* extras) {
  uint64_t seed = 0;
  const kac_status status = place_filter(filter, buffer, bytes, model, options, extras, seed);
  return status != KAC_OK ? status : KAC_(filter_reset)(*filter, nullptr, seed);
}

const char* refusal_of_filter(const void* buffer, size_t bytes, const FilterModel* model,
                              const kac_options* options, bool bootstrap) {
  FilterModel copy;
  const Outcome outcome = core::in_default_environment([&] { return read_filter_model(model, copy); });
  return outcome.failed() ? argument_of(outcome)
                          : refusal_of<FilterPlan>(buffer, bytes, model, options, bootstrap);
}

}  // namespace

size_t KAC_(filter_bytes)(const FilterModel* model, const kac_options* options) {
  return bytes_of<FilterPlan>(model, options, false);
}

kac_status KAC_(filter_init)(KAC_(filter)** filter, void* buffer, size_t bytes, const FilterModel* model,
                             const kac_options* options) {
  return init_filter(filter, buffer, bytes, model, options, Filter::all_extras());
}

const char* KAC_(filter_refusal)(const void* buffer, size_t bytes, const FilterModel* model,
                                 const kac_options* options) {
  return refusal_of_filter(buffer, bytes, model, options, false);
}

kac_status KAC_(filter_bootstrap_init)(KAC_(filter)** filter, void* buffer, size_t bytes,
                                       const FilterModel* model, const kac_options* options) {
  return init_filter(filter, buffer, bytes, model, options, nullptr);
}

const char* KAC_(filter_bootstrap_refusal)(const void* buffer, size_t bytes, const FilterModel* model,
                                           const kac_options* options) {
  return refusal_of_filter(buffer, bytes, model, options, true);
}

kac_status KAC_(filter_reset)(KAC_(filter)* filter, const FilterModel* model, uint64_t seed) {
  return on_filter_handle(filter, [=](Handle& handle) {
    const Outcome outcome = handle.binding<FilterBinding>().rebind(model);
    return outcome.failed() ? outcome : filter_of(handle).reset(seed);
  });
}

kac_status KAC_(filter_set_model)(KAC_(filter)* filter, const FilterModel* model) {
  return on_filter_handle(filter, [=](Handle& handle) {
    KAC_REQUIRE(model);
    return handle.binding<FilterBinding>().rebind(model);
  });
}

KAC_(cloud)* KAC_(filter_cloud)(KAC_(filter)* filter) { return reinterpret_cast<KAC_(cloud)*>(filter); }

kac_status KAC_(filter_predict)(KAC_(filter)* filter, const void* control) {
  return on_filter(filter, [=](const Filter& self) { return self.predict(control); });
}

kac_status KAC_(filter_update)(KAC_(filter)* filter, const void* observation) {
  return on_filter(filter, [=](const Filter& self) { return self.update(observation); });
}

kac_status KAC_(filter_step)(KAC_(filter)* filter, const void* observation, const void* control) {
  return on_filter(filter, [=](const Filter& self) { return self.step(observation, control); });
}

kac_status KAC_(filter_run)(KAC_(filter)* filter, const kac_series* series) {
  return on_filter(filter, [=](const Filter& self) {
    return with_series(series, [&](const core::Series& copy) { return self.run(copy); });
  });
}
