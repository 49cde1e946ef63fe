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

Ascent& ascent_of(Particles& particles) {
  return *core::at_offset<Ascent>(&particles, particles.bytes() + particles.scratch_bytes());
}

template <class Work>
kac_status on_splitting(KAC_(splitting)* splitting, Work work) {
  return call_on_particles<Real>(
      splitting, splitting_kind, [&](Handle& handle, const core::System<Real>& system) {
        return work(Splitting(system, ascent_of(system.particles()), handle.binding<SplittingModel>()));
      });
}

template <class Result, class Read>
Result read_splitting(const KAC_(splitting)* splitting, Result on_bad_handle, Read read) {
  Handle* const handle = Handle::of<Real>(splitting, splitting_kind);
  if (handle == nullptr) return on_bad_handle;
  return core::in_default_environment([&]() -> Result { return read(handle->body<Particles>()); });
}

struct SplittingPlan {
  SplittingModel model{};
  kac_splitting_options own{};
  SystemPlan<Real> system;

  kac_status read(const SplittingModel* host_model, const kac_options* options,
                  const kac_splitting_options* host_own) {
    kac_status status = read_sized(host_model, model);
    if (status == KAC_OK && host_own != nullptr) status = read_sized(host_own, own);
    if (status != KAC_OK) return status;
    if (model.start == nullptr || model.move == nullptr || model.score == nullptr) return KAC_NULL_ARGUMENT;
    if (!core::in_default_environment([&] { return own.quantile >= 0 && own.quantile < 1; }))
      return KAC_BAD_PROBABILITY;
    status = system.read(shape_of(model), options);
    system.settings.hidden = Splitting::hidden_columns;
    return status;
  }

  [[nodiscard]] std::uint64_t body_bytes() const { return system.body_bytes() + ascent_bytes; }
};

}  // namespace

size_t KAC_(splitting_bytes)(const SplittingModel* model, const kac_options* options,
                             const kac_splitting_options* splitting_options) {
  SplittingPlan plan;
  return plan.read(model, options, splitting_options) == KAC_OK ? Handle::bytes_for(plan.body_bytes()) : 0;
}

kac_status KAC_(splitting_init)(KAC_(splitting)** splitting, void* buffer, size_t bytes,
                                const SplittingModel* model, const kac_options* options,
                                const kac_splitting_options* splitting_options) {
  SplittingPlan plan;
  kac_status status = plan.read(model, options, splitting_options);
  if (status == KAC_OK) status = Handle::check_buffer(buffer, bytes, plan.body_bytes());
  if (status == KAC_OK) status = plan.system.place(splitting_kind, splitting, buffer, bytes);
  if (status != KAC_OK) return status;
  Handle& handle = *Handle::of(buffer);
  handle.binding<SplittingModel>() = plan.model;
  return on_splitting(*splitting, [&](const Splitting& self) {
    new (&ascent_of(handle.body<Particles>()))
        Ascent{.quantile = plan.own.quantile == 0 ? 0.5F : plan.own.quantile};
    return self.reset(plan.system.seed);
  });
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
