// Self-avoiding walks.
#include "../particle_object.hpp"
#include "walks/walks.hpp"

namespace {

using Walks = core::Walks<Real>;

template <class Work>
kac_status on_walks(KAC_(walks)* walks, Work work) {
  return call_on_particles<Real>(walks, walks_kind, [&](Handle& handle, const core::System<Real>& system) {
    return work(Walks(system, handle.binding<kac_lattice>().most_steps));
  });
}

struct WalksPlan : SystemPlan<Real> {
  kac_lattice lattice{};

  Outcome read(const kac_lattice* host_lattice, const kac_options* options) {
    if (const Outcome outcome = read_sized(host_lattice, lattice, "lattice"); outcome.failed())
      return outcome;
    if (lattice.dimension == 0) lattice.dimension = 2;
    if (lattice.dimension != 2 && lattice.dimension != 3) return refusal(KAC_BAD_DIMENSION, "dimension");
    Outcome outcome = check_count(lattice.most_steps, KAC_MAX_WALK_STEPS, "most_steps");
    if (outcome.failed()) return outcome;
    outcome = read_system(
        {sizeof(kac_shape), lattice.dimension, 0, 1, core::Trail::bytes(lattice.most_steps)}, options);
    settings.hidden = Walks::hidden_columns;
    return outcome;
  }
};

}  // namespace

size_t KAC_(walks_bytes)(const kac_lattice* lattice, const kac_options* options) {
  return bytes_of<WalksPlan>(lattice, options);
}

kac_status KAC_(walks_init)(KAC_(walks)** walks, void* buffer, size_t bytes, const kac_lattice* lattice,
                            const kac_options* options) {
  WalksPlan plan;
  kac_status status = read_plan(plan, lattice, options).status;
  if (status == KAC_OK) status = plan.place(walks_kind, walks, buffer, bytes);
  if (status != KAC_OK) return status;
  Handle::of(buffer)->binding<kac_lattice>() = plan.lattice;
  return KAC_(walks_reset)(*walks, plan.seed);
}

const char* KAC_(walks_refusal)(const void* buffer, size_t bytes, const kac_lattice* lattice,
                                const kac_options* options) {
  return refusal_of<WalksPlan>(buffer, bytes, lattice, options);
}

kac_status KAC_(walks_reset)(KAC_(walks)* walks, uint64_t seed) {
  return on_walks(walks, [=](Walks self) {
    self.system().reset(seed);
    return Outcome{};
  });
}

KAC_(cloud)* KAC_(walks_cloud)(KAC_(walks)* walks) { return reinterpret_cast<KAC_(cloud)*>(walks); }

kac_status KAC_(walks_run)(KAC_(walks)* walks, uint64_t steps) {
  return on_walks(walks, [=](Walks self) { return self.run(steps); });
}

kac_status KAC_(walks_resample)(KAC_(walks)* walks) {
  return on_walks(walks, [](Walks self) { return self.system().resample(); });
}

kac_status KAC_(walks_end_to_end)(KAC_(walks)* walks, Real* mean) {
  return on_walks(walks, [=](Walks self) {
    KAC_REQUIRE(mean);
    return self.end_to_end(*mean);
  });
}

kac_status KAC_(walks_path_average)(KAC_(walks)* walks, Real* mean) {
  return on_walks(walks, [=](Walks self) {
    KAC_REQUIRE(mean);
    return self.path_average(*mean);
  });
}

kac_status KAC_(walks_sites)(KAC_(walks)* walks, uint32_t walk, int32_t* sites, size_t count) {
  return on_walks(walks, [=](Walks self) {
    KAC_REQUIRE_ARRAY(sites, count);
    return self.sites(walk, sites, count);
  });
}
