// Reads the descriptions of a hidden Markov model, of its parameters and of a series.
#pragma once

#include "model_object.hpp"
#include "parameters/bounds.hpp"
#include "parameters/family.hpp"

namespace kac::capi {

template <class Model>
kac_status read_filter_model(const Model* host_model, Model& model) {
  if (const kac_status status = read_sized(host_model, model); status != KAC_OK) return status;
  if (model.start == nullptr || model.move == nullptr || model.log_potential == nullptr)
    return KAC_NULL_ARGUMENT;
  return core::in_default_environment(
      [&] { return model.injection >= 0 && model.injection <= 1 ? KAC_OK : KAC_BAD_PROBABILITY; });
}

inline kac_status read_series(const kac_series* host_series, core::Series& series) {
  if (const kac_status status = read_sized<kac_series>(host_series, series); status != KAC_OK) return status;
  if (series.length != 0 && series.observations == nullptr) return KAC_NULL_ARGUMENT;
  // A stride that was left out would repeat the first entry in silence.
  const bool repeats = series.stride == 0 || (series.controls != nullptr && series.control_stride == 0);
  return series.length > 1 && repeats ? KAC_BAD_COUNT : KAC_OK;
}

// Each method checks for the callbacks that it needs.
template <Precision Real>
kac_status read_parameters(const core::Parameters<Real>* host_parameters,
                           core::Parameters<Real>& parameters) {
  if (const kac_status status = read_sized(host_parameters, parameters); status != KAC_OK) return status;
  if (parameters.dimension == 0) return KAC_BAD_DIMENSION;
  if (parameters.dimension > KAC_MAX_DIMENSION || parameters.instance_bytes > KAC_MAX_INSTANCE_BYTES ||
      std::uint64_t{parameters.normals} + parameters.uniforms > KAC_MAX_DIMENSION) {
    return KAC_TOO_LARGE;
  }
  if (parameters.lower == nullptr && parameters.upper == nullptr) return KAC_OK;
  return core::in_default_environment([&] {
    for (std::size_t k = 0; k < parameters.dimension; ++k) {
      const auto [lower, upper] = core::Bounds<Real>::of(parameters.lower, parameters.upper, k);
      const bool overflows = is_finite(lower) && is_finite(upper) && !is_finite(upper - lower);
      if (!(lower < upper) || overflows) return KAC_BAD_RANGE;
    }
    return KAC_OK;
  });
}

}  // namespace kac::capi
