// Saving and restoring, of every kind of object.
#include "../smc2_object.hpp"
#include "rejuvenation/refresher.hpp"
#include "snapshot/envelope.hpp"
#include "snapshot/kalman.hpp"
#include "snapshot/nests.hpp"
#include "snapshot/particle_mcmc.hpp"
#include "snapshot/rare_events.hpp"
#include "snapshot/sampler.hpp"

namespace {

using core::Keeper;

// Of an object whose body starts with particles. Nothing here resamples, so no scheme is linked for it.
void keep_particle_object(Keeper& keeper, Handle& handle) {
  using namespace core;
  const core::System<Real> system = system_of<Real>(handle, nullptr);
  const std::size_t dimension = system.particles().settings.dimension;
  switch (handle.kind()) {
    case sampler_kind: return keep_sampler(keeper, system, own_part<core::Ledger<Real>, Real>(handle));
    case path_chain_kind: return own_part<core::PathChain<Real>, Real>(handle).keep(keeper, system);
    case splitting_kind: return keep_splitting(keeper, system, own_part<core::Ascent<Real>, Real>(handle));
    case confinement_kind:
      return keep_confinement(keeper, system, own_part<core::Growth<Real>, Real>(handle),
                              handle.binding<core::ConfinementProblem<Real>>());
    case spectrum_kind:
      return keep_spectrum(keeper, system, own_part<core::Growth<Real>, Real>(handle),
                           handle.binding<SpectrumProblem<Real>>());
    case walks_kind: return keep_walks(keeper, system, handle.binding<kac_lattice>().most_steps);
    case history_kind: return keep_history(keeper, system, own_part<core::Archive<Real>, Real>(handle));
    case lineage_kind: return keep_lineage(keeper, system, own_part<Descent, Real>(handle));
    case fixed_lag_kind: return keep_fixed_lag(keeper, system, own_part<core::Window<Real>, Real>(handle));
    case backward_kind: return keep_backward(keeper, system, own_part<core::Trellis<Real>, Real>(handle));
    case interacting_kind:
      return core::Interacting<Real>(system, handle.binding<core::InteractingModel<Real>>(),
                                     &own_part<std::byte, Real>(handle))
          .keep(keeper);
    case islands_kind: return nest_of<Real>(handle, nullptr).keep(keeper);
    case smc2_kind:
      nest_of<Real>(handle, nullptr).keep(keeper);
      return keep_parameter_ledger(keeper, smc2_ledger<Real>(handle), dimension);
    case kalman_sampler_kind:
      keeper.same(handle.binding<LinearBinding<Real>>().model.observed, "observed");
      keep_system(keeper, system);
      return keep_parameter_ledger(keeper, own_part<ParameterLedger<Real>, Real>(handle), dimension);
    case system_kind:
    case filter_kind:
    case twisted_kind: keep_system(keeper, system); return;
    default: return keeper.refuse(KAC_BAD_HANDLE, "handle");
  }
}

void keep_object(Keeper& keeper, Handle& handle) {
  switch (handle.kind()) {
    case resampler_kind: return handle.body<core::Resampler<Real>>().keep(keeper);
    case chains_kind: return handle.body<core::Chains<Real>>().keep(keeper);
    case kalman_kind: return handle.body<core::Kalman<Real>>().keep(keeper);
    case rejuvenator_kind: return handle.body<core::Rejuvenator<Real>>().keep(keeper);
    case refresher_kind: return handle.body<core::Refresher<Real>>().rejuvenator().keep(keeper);
    case pmmh_kind: {
      const auto& host = handle.binding<core::PmmhHost<Real>>();
      return core::Pmmh<Real>(handle.body<core::PmmhPlan<Real>>(), host).keep(keeper, host.series.length);
    }
    default: return keep_particle_object(keeper, handle);
  }
}

// One pass over the state, which is `bytes` long. It leaves `bytes` at the length that it took.
Outcome pass_over(Handle& handle, Keeper::Pass pass, const std::byte* state, std::size_t& bytes) {
  Keeper keeper(pass, state, bytes);
  keep_object(keeper, handle);
  keeper.require(keeper.position() == bytes, "length");
  bytes = keeper.position();
  return keeper.outcome();
}

Outcome measure_snapshot(Handle& handle, std::size_t& bytes) {
  bytes = SIZE_MAX;
  const Outcome outcome = pass_over(handle, Keeper::Pass::measure, nullptr, bytes);
  bytes += core::envelope_bytes;
  return outcome;
}

std::uint64_t step_of(Handle& handle) {
  switch (handle.kind()) {
    case resampler_kind:
    case rejuvenator_kind:
    case refresher_kind: return 0;
    case chains_kind: return handle.body<core::Chains<Real>>().transitions();
    case kalman_kind: return handle.body<core::Kalman<Real>>().time();
    case pmmh_kind: return handle.body<core::PmmhPlan<Real>>().chains().transitions();
    default: return handle.body<core::Particles<Real>>().progress.step;
  }
}

// Runs work(handle), which returns an Outcome, as one call.
template <class Work>
kac_status on_saveable(void* object, Work work) {
  const Handle* const any = Handle::of(object);
  Handle* const handle = any == nullptr ? nullptr : Handle::of<Real>(object, any->kind());
  if (handle == nullptr) return KAC_BAD_HANDLE;
  return handle->call([&]() -> Outcome { return work(*handle); }, [=] { return step_of(*handle); });
}

}  // namespace

size_t KAC_(snapshot_bytes)(void* handle) {
  std::size_t bytes = 0;
  return on_saveable(handle, [&](Handle& object) { return measure_snapshot(object, bytes); }) == KAC_OK
             ? bytes
             : 0;
}

kac_status KAC_(save)(void* handle, void* buffer, size_t bytes, size_t* written) {
  return on_saveable(handle, [=](Handle& object) {
    std::size_t needed = 0;
    if (const Outcome outcome = measure_snapshot(object, needed); outcome.failed()) return outcome;
    if (bytes < needed) return refusal(KAC_BUFFER_TOO_SMALL, "buffer");
    KAC_REQUIRE(buffer);
    auto* const snapshot = static_cast<std::byte*>(buffer);
    std::size_t state_bytes = needed - core::envelope_bytes;
    (void)pass_over(object, Keeper::Pass::write, snapshot + sizeof(core::SnapshotHeader), state_bytes);
    core::seal({snapshot, needed}, object.kind(), sizeof(Real));
    if (written != nullptr) *written = needed;
    return Outcome{};
  });
}

kac_status KAC_(restore)(void* handle, const void* snapshot, size_t bytes, kac_snapshot_info* info) {
  return on_saveable(handle, [=](Handle& object) {
    kac_snapshot_info found;
    if (const kac_status status = kac_describe_snapshot(snapshot, bytes, &found); status != KAC_OK)
      return refusal(status, "snapshot");
    core::SnapshotHeader header;
    std::memcpy(&header, snapshot, sizeof header);
    if (header.kind != object.kind()) return refusal(KAC_SNAPSHOT_MISMATCH, "kind");
    if (header.real_bytes != sizeof(Real)) return refusal(KAC_SNAPSHOT_MISMATCH, "precision");

    const std::byte* const state = static_cast<const std::byte*>(snapshot) + sizeof header;
    std::size_t state_bytes = static_cast<std::size_t>(header.bytes) - core::envelope_bytes;
    if (const Outcome outcome = pass_over(object, Keeper::Pass::check, state, state_bytes); outcome.failed())
      return outcome;
    if (info != nullptr) *info = found;
    return pass_over(object, Keeper::Pass::restore, state, state_bytes);
  });
}
