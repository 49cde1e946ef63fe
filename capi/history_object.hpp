// What the objects that store a cloud's steps share.
#pragma once

#include "genealogy/history.hpp"
#include "particle_object.hpp"

namespace kac::capi {

template <Precision Real>
core::History<Real> history_of(Handle& handle) {
  return {system_of<Real>(handle), own_part<core::Archive<Real>, Real>(handle)};
}

// The options of a history or a fixed-lag smoother, but for their length.
template <Precision Real, class Options>
Outcome read_follower(const Options* host_options, Options& options, SystemPlan<Real>& mirror) {
  if (const Outcome outcome = read_sized(host_options, options, "options"); outcome.failed()) return outcome;
  if (options.noise != 0 && options.payload_bytes != 0) return refusal(KAC_BAD_DIMENSION, "payload_bytes");
  return mirror.read_mirror(options.count, options.dimension, options.payload_bytes);
}

// Only in a filter or a system is the noise of a step known to be what the model was given.
template <Precision Real, class Follower>
Outcome record_cloud(const Follower& follower, void* cloud, bool noise) {
  return with_other_cloud<Real>(cloud, [&](const core::System<Real>& other) {
    const bool plain =
        Handle::of<Real>(cloud, filter_kind) != nullptr || Handle::of<Real>(cloud, system_kind) != nullptr;
    return noise && !plain ? refusal(KAC_NOT_MODEL_NOISE, "cloud") : follower.record(other);
  });
}

// Turns an object's own cloud to a step, and hands it out.
template <class Smoother, class Cloud>
Outcome show_step(const Smoother& smoother, std::uint64_t step, void* object, Cloud** cloud) {
  KAC_REQUIRE(cloud);
  const Outcome outcome = smoother.look_back(step);
  if (!outcome.failed()) *cloud = static_cast<Cloud*>(object);
  return outcome;
}

template <class Smoother>
Outcome count_at_step(const Smoother& smoother, std::uint64_t step, std::uint32_t* distinct) {
  KAC_REQUIRE(distinct);
  const Outcome outcome = smoother.look_back(step);
  if (!outcome.failed()) *distinct = core::count_ancestors(smoother.mirror());
  return outcome;
}

}  // namespace kac::capi
