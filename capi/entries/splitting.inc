// Adaptive multilevel splitting.
#include "../model_object.hpp"
#include "splitting/splitting.hpp"

namespace {

using SplittingModel = KAC_(splitting_model);
using Particles = core::Particles<Real>;
using Splitting = core::Splitting<Real>;
using Ascent = core::Ascent<Real>;

constexpr std::size_t ascent_bytes = 2 * core::cache_line;
static_assert(sizeof(Ascent) <= ascent_bytes);

Ascent& ascent_of(Particles& particles) { return own_part<Ascent>(particles); }

template <class Work>
kac_status on_splitting(KAC_(splitting)* splitting, Work work) {
  return call_on_particles<Real>(
      splitting, splitting_kind, [&](Handle& handle, const core::System<Real>& system) {
        return work(Splitting(system, ascent_of(system.particles()), handle.binding<SplittingModel>()));
      });
}

template <class Result, class Read>
Result read_splitting(const KAC_(splitting)* splitting, Result on_bad_handle, Read read) {
  return read_body<Real, Particles>(splitting, splitting_kind, on_bad_handle, read);
}

struct SplittingPlan : SystemPlan<Real> {
  SplittingModel model{};
  kac_splitting_options own{};

  Outcome read(const SplittingModel* host_model, const kac_options* options,
               const kac_splitting_options* host_own) {
    Outcome outcome = read_sized(host_model, model, "model");
    if (!outcome.failed()) outcome = read_optional(host_own, own, "splitting_options");
    if (outcome.failed()) return outcome;
    KAC_REQUIRE_FIELD(model, start);
    KAC_REQUIRE_FIELD(model, move);
    KAC_REQUIRE_FIELD(model, score);
    if (!(own.quantile >= 0 && own.quantile < 1)) return refusal(KAC_BAD_PROBABILITY, "quantile");
    outcome = read_system(shape_of(model), options);
    settings.hidden = Splitting::hidden_columns;
    own_bytes = ascent_bytes;
    return outcome;
  }
};

}  // namespace

size_t KAC_(splitting_bytes)(const SplittingModel* model, const kac_options* options,
                             const kac_splitting_options* splitting_options) {
  return bytes_of<SplittingPlan>(model, options, splitting_options);
}

kac_status KAC_(splitting_init)(KAC_(splitting)** splitting, void* buffer, size_t bytes,
                                const SplittingModel* model, const kac_options* options,
                                const kac_splitting_options* splitting_options) {
  SplittingPlan plan;
  kac_status status = read_plan(plan, model, options, splitting_options).status;
  if (status == KAC_OK) status = plan.place(splitting_kind, splitting, buffer, bytes);
  if (status != KAC_OK) return status;
  Handle& handle = *Handle::of(buffer);
  handle.binding<SplittingModel>() = plan.model;
  return on_splitting(*splitting, [&](const Splitting& self) {
    new (&ascent_of(handle.body<Particles>()))
        Ascent{.quantile = plan.own.quantile == 0 ? 0.5F : plan.own.quantile};
    return self.reset(plan.seed);
  });
}

const char* KAC_(splitting_refusal)(const void* buffer, size_t bytes, const SplittingModel* model,
                                    const kac_options* options,
                                    const kac_splitting_options* splitting_options) {
  return refusal_of<SplittingPlan>(buffer, bytes, model, options, splitting_options);
}

kac_status KAC_(splitting_reset)(KAC_(splitting)* splitting, uint64_t seed) {
  return on_splitting(splitting, [=](const Splitting& self) { return self.reset(seed); });
}

kac_status KAC_(splitting_set_context)(KAC_(splitting)* splitting, void* context) {
  return call_on_particles<Real>(splitting, splitting_kind, [=](Handle& handle, const core::System<Real>&) {
    handle.binding<SplittingModel>().context = context;
    return Outcome{};
  });
}

kac_status KAC_(splitting_run)(KAC_(splitting)* splitting, uint64_t budget) {
  return on_splitting(splitting, [=](const Splitting& self) { return self.run(budget); });
}

Real KAC_(splitting_log_probability)(const KAC_(splitting)* splitting) {
  return read_splitting(splitting, not_a_number<Real>, [](Particles& self) {
    return ascent_of(self).finished ? self.log_z() : not_a_number<Real>;
  });
}

Real KAC_(splitting_level)(const KAC_(splitting)* splitting) {
  return read_splitting(splitting, not_a_number<Real>, [](Particles& self) { return ascent_of(self).level; });
}

uint64_t KAC_(splitting_levels)(const KAC_(splitting)* splitting) {
  return read_splitting<uint64_t>(splitting, 0, [](Particles& self) { return ascent_of(self).levels; });
}

uint64_t KAC_(splitting_moves)(const KAC_(splitting)* splitting) {
  return read_splitting<uint64_t>(splitting, 0, [](Particles& self) { return ascent_of(self).moves; });
}

const Real* KAC_(splitting_column)(const KAC_(splitting)* splitting, uint32_t coordinate) {
  return read_splitting<const Real*>(splitting, nullptr, [=](Particles& self) {
    return coordinate < self.settings.dimension ? self.column(coordinate) : nullptr;
  });
}

const void* KAC_(splitting_payloads)(const KAC_(splitting)* splitting) {
  return read_splitting<const void*>(splitting, nullptr, [](Particles& self) {
    return self.settings.payload_bytes != 0 ? self.payloads() : nullptr;
  });
}
