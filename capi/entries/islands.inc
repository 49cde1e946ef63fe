// The island model.
#include "../nest_object.hpp"
#include "nested/islands.hpp"

namespace {

using Islands = core::Islands<Real>;
using FilterModel = KAC_(filter_model);
using IslandsBinding = NestBinding<FilterModel>;

struct IslandsPlan : NestPlan<Real> {
  IslandsBinding binding{};

  Outcome read(const FilterModel* model, const kac_options* outer_options, const kac_options* inner_options,
               std::uint32_t ranks) {
    if (const Outcome outcome = read_filter_model(model, binding.model); outcome.failed()) return outcome;
    return read_nest({sizeof(kac_shape), 0, 0, 0, 0}, 1, binding.model, outer_options, inner_options, ranks);
  }

  Outcome read(const FilterModel* model, const kac_options* outer_options, const kac_options* inner_options,
               const kac_transport* transport) {
    const Outcome outcome = read_transport(transport, binding.transport);
    return outcome.failed() ? outcome : read(model, outer_options, inner_options, binding.transport.ranks);
  }
};

// Once the ranks agree on the task, replaces the model, unless that is null, and calls work(islands).
template <class Work>
kac_status on_islands(KAC_(islands)* islands, NestTask task, std::uint64_t detail, Outcome arguments,
                      const FilterModel* model, Work work) {
  return call_on_nest<Real>(islands, islands_kind, [&](Handle& handle, const core::Nest<Real>& nest) {
    FilterModel& bound = handle.binding<IslandsBinding>().model;
    FilterModel next = bound;
    const Outcome own = arguments.failed() ? arguments : rebind_filter_model(next, model);
    if (const Outcome outcome = nest.agree(task, detail, own); outcome.failed()) return outcome;
    bound = next;
    return work(Islands(nest, bound));
  });
}

}  // namespace

size_t KAC_(islands_bytes)(const FilterModel* model, const kac_options* outer, const kac_options* inner) {
  return KAC_(islands_spread_bytes)(model, outer, inner, 1);
}

size_t KAC_(islands_spread_bytes)(const FilterModel* model, const kac_options* outer,
                                  const kac_options* inner, uint32_t ranks) {
  return bytes_of<IslandsPlan>(model, outer, inner, ranks);
}

kac_status KAC_(islands_init)(KAC_(islands)** islands, void* buffer, size_t bytes, const FilterModel* model,
                              const kac_options* outer, const kac_options* inner) {
  return KAC_(islands_spread_init)(islands, buffer, bytes, model, outer, inner, nullptr);
}

const char* KAC_(islands_refusal)(const void* buffer, size_t bytes, const FilterModel* model,
                                  const kac_options* outer, const kac_options* inner) {
  return KAC_(islands_spread_refusal)(buffer, bytes, model, outer, inner, nullptr);
}

kac_status KAC_(islands_spread_init)(KAC_(islands)** islands, void* buffer, size_t bytes,
                                     const FilterModel* model, const kac_options* outer,
                                     const kac_options* inner, const kac_transport* transport) {
  IslandsPlan plan;
  kac_status status = read_plan(plan, model, outer, inner, transport).status;
  status = plan.place(status, plan.digest(islands_kind), islands_kind, islands, buffer, bytes, plan.binding);
  if (status != KAC_OK) return status;
  Handle::of(buffer)->allow_team(plan.inner.scratch_bytes());
  return KAC_(islands_reset)(*islands, nullptr, plan.outer.seed);
}

const char* KAC_(islands_spread_refusal)(const void* buffer, size_t bytes, const FilterModel* model,
                                         const kac_options* outer, const kac_options* inner,
                                         const kac_transport* transport) {
  return refusal_of<IslandsPlan>(buffer, bytes, model, outer, inner, transport);
}

kac_status KAC_(islands_reset)(KAC_(islands)* islands, const FilterModel* model, uint64_t seed) {
  return on_islands(islands, NestTask::reset, seed, {}, model,
                    [=](const Islands& self) { return self.reset(seed); });
}

kac_status KAC_(islands_set_model)(KAC_(islands)* islands, const FilterModel* model) {
  return on_islands(islands, NestTask::set_model, 0, required(model, "model"), model,
                    [](const Islands&) { return Outcome{}; });
}

KAC_(cloud)* KAC_(islands_cloud)(KAC_(islands)* islands) { return reinterpret_cast<KAC_(cloud)*>(islands); }
KAC_(nest)* KAC_(islands_nest)(KAC_(islands)* islands) { return reinterpret_cast<KAC_(nest)*>(islands); }

kac_status KAC_(islands_step)(KAC_(islands)* islands, const void* observation, const void* control) {
  return on_islands(islands, NestTask::step, observation == nullptr ? 0 : 1, {}, nullptr,
                    [=](const Islands& self) { return self.step(observation, control); });
}

kac_status KAC_(islands_run)(KAC_(islands)* islands, const kac_series* series) {
  core::Series copy{};
  const Outcome read = read_series(series, copy);
  return on_islands(islands, NestTask::run, copy.length, read, nullptr,
                    [&](const Islands& self) { return self.run(copy); });
}

kac_status KAC_(islands_iterate)(KAC_(islands)* islands, uint64_t steps) {
  return on_islands(islands, NestTask::iterate, steps, {}, nullptr,
                    [=](const Islands& self) { return self.iterate(steps); });
}

kac_status KAC_(islands_log_z)(KAC_(islands)* islands, KAC_(estimate)* log_z) {
  return on_islands(islands, NestTask::log_z, 0, required(log_z, "log_z"), nullptr,
                    [=](const Islands& self) { return self.log_z(*log_z); });
}
