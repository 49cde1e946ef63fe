// Particle objects that keep long-run estimates after their scratch.
#pragma once

#include "growth/growth.hpp"
#include "particle_object.hpp"

namespace kac::capi {

template <Precision Real>
core::Growth<Real>& growth_of(Handle& handle) {
  return own_part<core::Growth<Real>, Real>(handle);
}

// Runs work(handle, growth) as one call on an object whose particles are alive.
template <Precision Real, class Work>
kac_status call_on_growth(void* object, Kind kind, Work work) {
  return call_on_particles<Real>(object, kind, [&](Handle& handle, const core::System<Real>& system) {
    const Outcome outcome = core::Cloud<Real>::check(system, KAC_AFTER_WEIGHTING);
    return outcome.failed() ? outcome : work(handle, growth_of<Real>(handle));
  });
}

template <Precision Real>
kac_status read_growth(void* object, Kind kind,
                       Outcome (core::Growth<Real>::*read)(core::Estimate<Real>&) const,
                       core::Estimate<Real>* estimate) {
  return call_on_growth<Real>(object, kind, [=](Handle&, const core::Growth<Real>& growth) {
    KAC_REQUIRE(estimate);
    return (growth.*read)(*estimate);
  });
}

template <Precision Real>
kac_status read_masses(void* object, Kind kind, Real* values, Real* errors, std::uint32_t count) {
  return call_on_growth<Real>(object, kind, [=](Handle&, core::Growth<Real>& growth) {
    KAC_REQUIRE_ARRAY(values, count);
    if (count == 0 || count != growth.bins()) return refusal(KAC_BAD_COUNT, "count");
    return growth.masses(values, errors);
  });
}

}  // namespace kac::capi
