// Resampling from a caller's own weights.
#include "../borrow.hpp"
#include "../making.hpp"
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
  return read_body<Real, Resampler>(resampler, resampler_kind, not_a_number<Real>,
                                    [=](const Resampler& self) { return (self.*read)(); });
}

struct ResamplerPlan {
  std::uint32_t capacity = 0;

  Outcome read(std::uint32_t count) {
    capacity = count;
    return check_count(count, KAC_MAX_COUNT, "capacity");
  }

  [[nodiscard]] std::uint64_t body_bytes() const { return Resampler(capacity).bytes(); }
};

}  // namespace

size_t KAC_(resampler_bytes)(uint32_t capacity) { return bytes_of<ResamplerPlan>(capacity); }

kac_status KAC_(resampler_init)(KAC_(resampler)** resampler, void* buffer, size_t bytes, uint32_t capacity) {
  if (const Outcome outcome = ResamplerPlan().read(capacity); outcome.failed()) return outcome.status;
  return place_body<Real>(resampler_kind, resampler, buffer, bytes, Resampler(capacity),
                          [](Resampler&, Handle& handle) {
                            handle.allow_team(sizeof(core::Workspace<Real>));
                            return Outcome{};
                          });
}

const char* KAC_(resampler_refusal)(const void* buffer, size_t bytes, uint32_t capacity) {
  return refusal_of<ResamplerPlan>(buffer, bytes, capacity);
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
