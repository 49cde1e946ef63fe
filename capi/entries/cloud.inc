// Reading a cloud of weighted particles.
#include "../particle_object.hpp"
#include "estimates/moments.hpp"
#include "estimates/tallies.hpp"

namespace {

using Particles = core::Particles<Real>;
using Cloud = core::Cloud<Real>;

template <class Result, class Read>
Result read_cloud(const KAC_(cloud)* cloud, Result on_bad_handle, Read read) {
  return read_body<Real, Particles>(cloud, cloud_kind, on_bad_handle, read);
}

template <class Work>
kac_status on_cloud(KAC_(cloud)* cloud, kac_law law, Work work) {
  Handle* const handle = Handle::of<Real>(cloud, cloud_kind);
  if (handle == nullptr) return KAC_BAD_HANDLE;
  return call_on<Real>(*handle, [&]() -> Outcome {
    const core::System<Real> system = system_of<Real>(*handle, nullptr);
    const Outcome outcome = Cloud::check(system, law);
    return outcome.failed() ? outcome : work(Cloud(system, law));
  });
}

template <class Work>
kac_status on_column(KAC_(cloud)* cloud, kac_law law, uint32_t coordinate, Work work) {
  return on_cloud(cloud, law, [&](const Cloud& self) {
    if (coordinate >= self.dimension()) return refusal(KAC_BAD_COORDINATE, "coordinate");
    return work(self, self.particles().column(coordinate));
  });
}

}  // namespace

uint32_t KAC_(cloud_count)(const KAC_(cloud)* cloud) {
  return read_cloud<uint32_t>(cloud, 0, [](const Particles& self) { return self.settings.count; });
}

uint32_t KAC_(cloud_dimension)(const KAC_(cloud)* cloud) {
  return read_cloud<uint32_t>(cloud, 0, [](const Particles& self) { return self.settings.dimension; });
}

uint64_t KAC_(cloud_time)(const KAC_(cloud)* cloud) {
  return read_cloud<uint64_t>(cloud, 0, [](const Particles& self) { return self.progress.step; });
}

uint64_t KAC_(cloud_key)(const KAC_(cloud)* cloud) {
  return read_cloud<uint64_t>(
      cloud, 0, [](const Particles& self) { return self.key(core::Purpose::move, self.progress.step); });
}

Real KAC_(cloud_log_z)(const KAC_(cloud)* cloud) {
  return read_cloud(cloud, not_a_number<Real>, [](const Particles& self) { return self.log_z(); });
}

Real KAC_(cloud_log_z_increment)(const KAC_(cloud)* cloud) {
  return read_cloud(cloud, not_a_number<Real>,
                    [](const Particles& self) { return self.progress.log_z_increment; });
}

Real KAC_(cloud_effective_sample_size)(const KAC_(cloud)* cloud) {
  return read_cloud(cloud, not_a_number<Real>, [](const Particles& self) {
    return self.progress.after.totals.effective_sample_size(self.settings.count);
  });
}

uint64_t KAC_(cloud_resamplings)(const KAC_(cloud)* cloud) {
  return read_cloud<uint64_t>(cloud, 0, [](const Particles& self) { return self.progress.resamplings; });
}

Real* KAC_(cloud_column)(KAC_(cloud)* cloud, uint32_t coordinate) {
  return read_cloud<Real*>(cloud, nullptr, [=](Particles& self) {
    return coordinate < self.settings.dimension ? self.column(coordinate) : nullptr;
  });
}

void* KAC_(cloud_payloads)(KAC_(cloud)* cloud) {
  return read_cloud<void*>(cloud, nullptr, [](Particles& self) {
    return self.settings.payload_bytes != 0 ? self.payloads() : nullptr;
  });
}

const uint32_t* KAC_(cloud_ancestors)(KAC_(cloud)* cloud) {
  Handle* const handle = Handle::of<Real>(cloud, cloud_kind);
  return handle == nullptr ? nullptr : system_of<Real>(*handle, nullptr).ancestors();
}

kac_status KAC_(cloud_weights)(KAC_(cloud)* cloud, kac_law law, Real* weights, uint32_t count) {
  return on_cloud(cloud, law, [=](const Cloud& self) {
    KAC_REQUIRE_ARRAY(weights, count);
    if (count != self.count()) return refusal(KAC_BAD_COUNT, "count");
    self.write_weights(weights);
    return Outcome{};
  });
}

kac_status KAC_(cloud_log_weights)(KAC_(cloud)* cloud, kac_law law, Real* log_weights, uint32_t count) {
  return on_cloud(cloud, law, [=](const Cloud& self) {
    KAC_REQUIRE_ARRAY(log_weights, count);
    if (count != self.count()) return refusal(KAC_BAD_COUNT, "count");
    self.write_log_weights(log_weights);
    return Outcome{};
  });
}

kac_status KAC_(cloud_mean)(KAC_(cloud)* cloud, kac_law law, Real* mean) {
  return on_cloud(cloud, law, [=](const Cloud& self) {
    KAC_REQUIRE_ARRAY(mean, self.dimension());
    return core::Moments<Real>::mean(self, mean);
  });
}

kac_status KAC_(cloud_variance)(KAC_(cloud)* cloud, kac_law law, Real* mean, Real* variance) {
  return on_cloud(cloud, law, [=](const Cloud& self) {
    KAC_REQUIRE_ARRAY(mean, self.dimension());
    KAC_REQUIRE_ARRAY(variance, self.dimension());
    return core::Moments<Real>::variance(self, mean, variance);
  });
}

kac_status KAC_(cloud_covariance)(KAC_(cloud)* cloud, kac_law law, Real* mean, Real* covariance) {
  return on_cloud(cloud, law, [=](const Cloud& self) {
    KAC_REQUIRE_ARRAY(mean, self.dimension());
    KAC_REQUIRE_ARRAY(covariance, self.dimension());
    return core::Moments<Real>::covariance(self, mean, covariance);
  });
}

kac_status KAC_(cloud_quantiles)(KAC_(cloud)* cloud, kac_law law, uint32_t coordinate,
                                 const Real* probabilities, size_t count, Real* quantiles) {
  return on_column(cloud, law, coordinate, [=](const Cloud& self, const Real* column) {
    KAC_REQUIRE_ARRAY(probabilities, count);
    KAC_REQUIRE_ARRAY(quantiles, count);
    return core::Tallies<Real>::quantiles(self, column, {probabilities, count}, quantiles);
  });
}

kac_status KAC_(cloud_circular_mean)(KAC_(cloud)* cloud, kac_law law, uint32_t coordinate, Real* mean,
                                     Real* spread) {
  return on_column(cloud, law, coordinate, [=](const Cloud& self, const Real* column) {
    KAC_REQUIRE(mean);
    KAC_REQUIRE(spread);
    return core::Moments<Real>::circular_mean(self, column, *mean, *spread);
  });
}

kac_status KAC_(cloud_histogram)(KAC_(cloud)* cloud, kac_law law, uint32_t coordinate, Real low, Real high,
                                 uint32_t bins, Real* masses) {
  return on_column(cloud, law, coordinate, [=](const Cloud& self, const Real* column) {
    KAC_REQUIRE_ARRAY(masses, bins);
    return core::Tallies<Real>::histogram(self, column, low, high, {masses, bins});
  });
}

kac_status KAC_(cloud_expectation)(KAC_(cloud)* cloud, kac_law law, KAC_(value_callback) function,
                                   void* context, Real* expectation) {
  return on_cloud(cloud, law, [=](const Cloud& self) {
    KAC_REQUIRE(function);
    KAC_REQUIRE(expectation);
    return core::Moments<Real>::expectation(self, {function, context}, *expectation);
  });
}
