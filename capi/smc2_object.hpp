// Where SMC^2 keeps its ledger.
#pragma once

#include "nested/particle_likelihood.hpp"
#include "parameter_object.hpp"

namespace kac::capi {

// It follows the spare filter and the caller's bench.
template <Precision Real>
core::ParameterLedger<Real>& smc2_ledger(Handle& handle) {
  const std::uint64_t bench = core::ParticleLikelihood<Real>::bench_bytes(
      handle.body<core::Particles<Real>>().settings,
      handle.binding<NestBinding<core::Family<Real>>>().model.parameters);
  return *core::at_offset<core::ParameterLedger<Real>>(&own_part<std::byte, Real>(spare_of<Real>(handle)),
                                                       bench);
}

}  // namespace kac::capi
