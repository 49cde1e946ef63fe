// Resampling from a caller's own weights.
#include <new>

#include "../borrow.hpp"
#include "../handle.hpp"
#include "resampling/resampler.hpp"

namespace {

using Resampler = core::Resampler<Real>;

template <class Work>
kac_status on_resampler(KAC_(resampler)* resampler, Work work) {
  Handle* const handle = Handle::of<Real>(resampler, resampler_kind);
  if (handle == nullptr) return KAC_BAD_HANDLE;
  return handle->call([&]() -> Outcome { return work(handle->body<Resampler>(), handle->team()); },
                      [] { return uint64_t{0}; });
}

Real read_resampler(const KAC_(resampler)* resampler, Real (Resampler::*read)() const) {
  Handle* const handle = Handle::of<Real>(resampler, resampler_kind);
  if (handle == nullptr) return not_a_number<Real>;
  return core::in_default_environment([&] { return (handle->body<Resampler>().*read)(); });
}

}  // namespace

size_t KAC_(resampler_bytes)(uint32_t capacity) {
  return capacity == 0 || capacity > KAC_MAX_COUNT ? 0 : Handle::bytes_for(Resampler(capacity).bytes());
}

kac_status KAC_(resampler_init)(KAC_(resampler)** resampler, void* buffer, size_t bytes, uint32_t capacity) {
  if (resampler == nullptr) return KAC_NULL_ARGUMENT;
  if (capacity == 0) return KAC_BAD_COUNT;
  if (capacity > KAC_MAX_COUNT) return KAC_TOO_LARGE;
  const Resampler body(capacity);
  if (const kac_status status = Handle::check_buffer(buffer, bytes, body.bytes()); status != KAC_OK)
    return status;
  auto* handle = new (buffer) Handle(resampler_kind, sizeof(Real));
  core::Poison::note_copy(buffer, new (&handle->body<Resampler>()) Resampler(body));
  handle->allow_team(sizeof(core::Workspace<Real>));
  *resampler = static_cast<KAC_(resampler)*>(buffer);
  return KAC_OK;
}

kac_status KAC_(resampler_set_weights)(KAC_(resampler)* resampler, const Real* weights, uint32_t count) {
  return on_resampler(resampler, [=](Resampler& self, core::Team*) {
    KAC_REQUIRE_ARRAY(weights, count);
    return self.set_weights({weights, count});
  });
}

kac_status KAC_(resampler_set_log_weights)(KAC_(resampler)* resampler, const Real* log_weights,
                                           uint32_t count) {
  return on_resampler(resampler, [=](Resampler& self, core::Team* team) {
    KAC_REQUIRE_ARRAY(log_weights, count);
    return self.set_log_weights({log_weights, count}, team);
  });
}

Real KAC_(resampler_log_mean_weight)(const KAC_(resampler)* resampler) {
  return read_resampler(resampler, &Resampler::log_mean_weight);
}

Real KAC_(resampler_effective_sample_size)(const KAC_(resampler)* resampler) {
  return read_resampler(resampler, &Resampler::effective_sample_size);
}

kac_status KAC_(resampler_draw)(KAC_(resampler)* resampler, kac_scheme scheme, kac_generator* generator,
                                uint32_t* ancestors, uint32_t draws) {
  return on_resampler(resampler, [=](Resampler& self, core::Team* team) {
    KAC_REQUIRE(generator);
    KAC_REQUIRE_ARRAY(ancestors, draws);
    Borrowed borrowed(generator);
    return self.draw(scheme, borrowed, {ancestors, draws}, team);
  });
}
