// Path sums and single-run errors.
#include "../particle_object.hpp"
#include "genealogy/lineage.hpp"

namespace {

using Lineage = core::Lineage<Real>;
using System = core::System<Real>;

template <class Work>
kac_status on_lineage(KAC_(lineage)* lineage, Work work) {
  return call_on_particles<Real>(lineage, lineage_kind, [&](Handle& handle, const System& mirror) {
    return work(Lineage(mirror, own_part<core::Descent, Real>(handle)));
  });
}

// Runs work(cloud) once the lineage has caught up with the cloud.
template <class Work>
Outcome following(const Lineage& self, KAC_(cloud)* cloud, Work work) {
  return with_other_cloud<Real>(cloud, [&](const System& other) {
    const Outcome outcome = self.follow(other);
    return outcome.failed() ? outcome : work(other);
  });
}

// Runs work(lineage, cloud), which writes `result`, if the Eves give valid errors.
template <class Work>
kac_status with_errors(KAC_(lineage)* lineage, KAC_(cloud)* cloud, const void* result, Work work) {
  return on_lineage(lineage, [&](const Lineage& self) {
    KAC_REQUIRE(result);
    return following(self, cloud, [&](const System& other) {
      const Outcome outcome = self.check_errors(other);
      return outcome.failed() ? outcome : work(self, other);
    });
  });
}

struct LineagePlan : SystemPlan<Real> {
  Outcome read(const kac_lineage_options* host_options) {
    kac_lineage_options options;
    if (const Outcome outcome = read_sized(host_options, options, "options"); outcome.failed())
      return outcome;
    if (options.sums > KAC_MAX_DIMENSION) return refusal(KAC_TOO_LARGE, "sums");
    // Unlike a system, a lineage may have no coordinates.
    const Outcome outcome = read_mirror(options.count, 1, 0);
    settings.dimension = options.sums;
    settings.hidden = 1;
    own_bytes = 2 * core::cache_line;
    static_assert(sizeof(core::Descent) <= 2 * core::cache_line);
    return outcome;
  }
};

}  // namespace

size_t KAC_(lineage_bytes)(const kac_lineage_options* options) { return bytes_of<LineagePlan>(options); }

kac_status KAC_(lineage_init)(KAC_(lineage)** lineage, void* buffer, size_t bytes,
                              const kac_lineage_options* options) {
  LineagePlan plan;
  kac_status status = read_plan(plan, options).status;
  if (status == KAC_OK) status = plan.place(lineage_kind, lineage, buffer, bytes);
  return status != KAC_OK ? status : KAC_(lineage_reset)(*lineage);
}

const char* KAC_(lineage_refusal)(const void* buffer, size_t bytes, const kac_lineage_options* options) {
  return refusal_of<LineagePlan>(buffer, bytes, options);
}

kac_status KAC_(lineage_reset)(KAC_(lineage)* lineage) {
  return on_lineage(lineage, [](const Lineage& self) {
    self.reset();
    return Outcome{};
  });
}

kac_status KAC_(lineage_follow)(KAC_(lineage)* lineage, KAC_(cloud)* cloud) {
  return on_lineage(lineage, [=](const Lineage& self) {
    return following(self, cloud, [](const System&) { return Outcome{}; });
  });
}

kac_status KAC_(lineage_add)(KAC_(lineage)* lineage, KAC_(cloud)* cloud, KAC_(sums_callback) update,
                             void* context) {
  return on_lineage(lineage, [=](const Lineage& self) {
    KAC_REQUIRE(update);
    return following(self, cloud, [&](const System& other) { return self.add(other, {update, context}); });
  });
}

KAC_(cloud)* KAC_(lineage_cloud)(KAC_(lineage)* lineage) { return reinterpret_cast<KAC_(cloud)*>(lineage); }

kac_status KAC_(lineage_eves)(KAC_(lineage)* lineage, uint32_t* eves) {
  return on_lineage(lineage, [=](const Lineage& self) {
    KAC_REQUIRE(eves);
    *eves = core::count_ancestors(self.mirror());
    return Outcome{};
  });
}

kac_status KAC_(lineage_log_z)(KAC_(lineage)* lineage, KAC_(cloud)* cloud, KAC_(estimate)* log_z) {
  return with_errors(lineage, cloud, log_z,
                     [=](const Lineage& self, const System&) { return self.log_z(*log_z); });
}

kac_status KAC_(lineage_mean)(KAC_(lineage)* lineage, KAC_(cloud)* cloud, uint32_t coordinate,
                              KAC_(estimate)* mean) {
  return with_errors(lineage, cloud, mean, [=](const Lineage& self, const System& other) {
    if (coordinate >= other.particles().settings.dimension) return refusal(KAC_BAD_COORDINATE, "coordinate");
    return self.mean(other.particles().column(coordinate), *mean);
  });
}

kac_status KAC_(lineage_expectation)(KAC_(lineage)* lineage, KAC_(cloud)* cloud,
                                     KAC_(value_callback) function, void* context,
                                     KAC_(estimate)* expectation) {
  return with_errors(lineage, cloud, expectation, [=](const Lineage& self, const System& other) {
    KAC_REQUIRE(function);
    return self.expectation(other, {function, context}, *expectation);
  });
}

kac_status KAC_(lineage_sum)(KAC_(lineage)* lineage, KAC_(cloud)* cloud, uint32_t sum, KAC_(estimate)* mean) {
  return with_errors(lineage, cloud, mean, [=](const Lineage& self, const System&) {
    if (sum >= self.mirror().settings.dimension) return refusal(KAC_BAD_COORDINATE, "sum");
    return self.mean(self.mirror().column(sum), *mean);
  });
}

kac_status KAC_(lineage_relative_variance)(KAC_(lineage)* lineage, KAC_(cloud)* cloud, Real* variance) {
  return with_errors(lineage, cloud, variance,
                     [=](const Lineage& self, const System&) { return self.relative_variance(*variance); });
}
