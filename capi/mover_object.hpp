// What the objects that move another's particles share.
#pragma once

#include "particle_object.hpp"

namespace kac::capi {

// Checks the count and the shape as a system would.
template <Precision Real>
Outcome read_mover_options(const kac_shape& shape, const kac_rejuvenation_options* host_options,
                           kac_rejuvenation_options& options) {
  const Outcome outcome = read_sized(host_options, options, "options");
  return outcome.failed() ? outcome : SystemPlan<Real>().read_counted(shape, options.count);
}

// Runs work(body, handle) as one call, whose fault names the step of `cloud`.
template <Precision Real, class Body, class Work>
kac_status call_on_mover(void* object, Kind kind, const void* cloud, Work work) {
  Handle* const handle = Handle::of<Real>(object, kind);
  if (handle == nullptr) return KAC_BAD_HANDLE;
  return handle->call(
      [&]() -> Outcome { return work(handle->body<Body>(), *handle); },
      [=] { return KAC_FUNCTION(Real, cloud_time)(static_cast<const KAC_TYPE(Real, cloud)*>(cloud)); });
}

}  // namespace kac::capi
