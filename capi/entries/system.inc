// The particle system.
#include "../particle_object.hpp"

namespace {

using System = core::System<Real>;

template <class Work>
kac_status on_system(KAC_(system)* system, Work work) {
  return call_on_particles<Real>(system, system_kind,
                                 [&](Handle&, const System& self) { return work(self); });
}

struct BareSystemPlan : SystemPlan<Real> {
  Outcome read(const kac_shape* host_shape, const kac_options* options) {
    kac_shape shape;
    const Outcome outcome = read_sized(host_shape, shape, "shape");
    return outcome.failed() ? outcome : read_system(shape, options);
  }
};

}  // namespace

size_t KAC_(system_bytes)(const kac_shape* shape, const kac_options* options) {
  return bytes_of<BareSystemPlan>(shape, options);
}

kac_status KAC_(system_init)(KAC_(system)** system, void* buffer, size_t bytes, const kac_shape* shape,
                             const kac_options* options) {
  BareSystemPlan plan;
  kac_status status = read_plan(plan, shape, options).status;
  if (status == KAC_OK) status = plan.place_for_team(system_kind, system, buffer, bytes);
  return status != KAC_OK ? status : KAC_(system_reset)(*system, plan.seed);
}

const char* KAC_(system_refusal)(const void* buffer, size_t bytes, const kac_shape* shape,
                                 const kac_options* options) {
  return refusal_of<BareSystemPlan>(buffer, bytes, shape, options);
}

kac_status KAC_(system_reset)(KAC_(system)* system, uint64_t seed) {
  return on_system(system, [=](const System& self) {
    self.reset(seed);
    return Outcome{};
  });
}

KAC_(cloud)* KAC_(system_cloud)(KAC_(system)* system) { return reinterpret_cast<KAC_(cloud)*>(system); }

kac_status KAC_(system_start)(KAC_(system)* system, KAC_(move_callback) start, void* context) {
  return on_system(system, [=](const System& self) {
    KAC_REQUIRE(start);
    return self.start({start, context});
  });
}

kac_status KAC_(system_move)(KAC_(system)* system, KAC_(move_callback) move, void* context) {
  return on_system(system, [=](const System& self) { return self.move({move, context}); });
}

kac_status KAC_(system_weight)(KAC_(system)* system, KAC_(value_callback) log_potential, void* context) {
  return on_system(system, [=](const System& self) {
    KAC_REQUIRE(log_potential);
    return self.weight({log_potential, context});
  });
}

kac_status KAC_(system_add_log_weights)(KAC_(system)* system, const Real* log_potentials, uint32_t count) {
  return on_system(system, [=](const System& self) {
    KAC_REQUIRE_ARRAY(log_potentials, count);
    if (count != self.particles().settings.count) return refusal(KAC_BAD_COUNT, "count");
    return self.add_log_weights(log_potentials);
  });
}

kac_status KAC_(system_run)(KAC_(system)* system, KAC_(move_callback) move,
                            KAC_(value_callback) log_potential, void* context, uint64_t steps) {
  return on_system(system, [=](const System& self) {
    KAC_REQUIRE(move);
    KAC_REQUIRE(log_potential);
    Outcome outcome;
    for (uint64_t done = 0; done < steps && !outcome.failed(); ++done) {
      outcome = self.step({move, context}, {log_potential, context});
    }
    return outcome;
  });
}

kac_status KAC_(system_resample)(KAC_(system)* system) {
  return on_system(system, [](const System& self) { return self.resample(); });
}
