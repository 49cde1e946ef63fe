// Reads the descriptions of a hidden Markov model, of its parameters and of a series.
#pragma once

#include "model_object.hpp"
#include "parameters/bounds.hpp"
#include "parameters/family.hpp"

namespace kac::capi {

// It is inlined, so that a caller which takes only the status links none of the names.
template <class Model>
KAC_INLINE Outcome read_filter_model(const Model* host_model, Model& model) {
  if (const Outcome outcome = read_sized(host_model, model, "model"); outcome.failed()) return outcome;
  KAC_REQUIRE_FIELD(model, start);
  KAC_REQUIRE_FIELD(model, move);
  KAC_REQUIRE_FIELD(model, log_potential);
  return model.injection >= 0 && model.injection <= 1 ? Outcome{} : refusal(KAC_BAD_PROBABILITY, "injection");
}

template <class Model>
Outcome rebind_filter_model(Model& bound, const Model* model) {
  return rebind(bound, model,
                [](const Model* from, Model& to) { return read_filter_model(from, to).status; });
}

inline Outcome read_series(const kac_series* host_series, core::Series& series) {
  if (const Outcome outcome = read_sized<kac_series>(host_series, series, "series"); outcome.failed())
    return outcome;
  // In silence, a length that was left out would do nothing, and a stride would repeat the first entry.
  if (series.length == 0)
    return series.observations == nullptr ? Outcome{} : refusal(KAC_BAD_COUNT, "length");
  if (series.observations == nullptr) return refusal(KAC_NULL_ARGUMENT, "series");
  if (series.length == 1) return {};
  if (series.stride == 0) return refusal(KAC_BAD_COUNT, "stride");
  const bool repeats = series.controls != nullptr && series.control_stride == 0;
  return repeats ? refusal(KAC_BAD_COUNT, "control_stride") : Outcome{};
}

// Returns work(series), once that is checked.
template <class Work>
Outcome with_series(const kac_series* host_series, Work work) {
  core::Series series;
  const Outcome outcome = read_series(host_series, series);
  return outcome.failed() ? outcome : work(series);
}

// A filter's model has fields of the same names as the first few, so those are given in full. Each method
// checks for the other callbacks that it needs.
template <Precision Real>
Outcome read_parameters(const core::Parameters<Real>* host_parameters, core::Parameters<Real>& parameters) {
  if (const Outcome outcome = read_sized(host_parameters, parameters, "parameters"); outcome.failed())
    return outcome;
  if (parameters.dimension == 0) return refusal(KAC_BAD_DIMENSION, "parameters.dimension");
  if (parameters.dimension > KAC_MAX_DIMENSION) return refusal(KAC_TOO_LARGE, "parameters.dimension");
  if (std::uint64_t{parameters.normals} + parameters.uniforms > KAC_MAX_DIMENSION)
    return refusal(KAC_TOO_LARGE, "parameters.normals");
  if (parameters.instance_bytes > KAC_MAX_INSTANCE_BYTES) return refusal(KAC_TOO_LARGE, "instance_bytes");
  KAC_REQUIRE_FIELD(parameters, log_prior);
  if (parameters.lower == nullptr && parameters.upper == nullptr) return {};
  for (std::size_t k = 0; k < parameters.dimension; ++k) {
    const auto [lower, upper] = core::Bounds<Real>::of(parameters.lower, parameters.upper, k);
    const bool overflows = is_finite(lower) && is_finite(upper) && !is_finite(upper - lower);
    if (!(lower < upper) || overflows)
      return refusal(KAC_BAD_RANGE, lower < infinity<Real> ? "upper" : "lower");
  }
  return {};
}

// For a method that runs a filter at each of many parameters.
template <Precision Real>
Outcome read_family(const core::Parameters<Real>* parameters, const core::FilterModel<Real>* model,
                    core::Family<Real>& family) {
  if (const Outcome outcome = read_parameters<Real>(parameters, family.parameters); outcome.failed())
    return outcome;
  KAC_REQUIRE_FIELD(family.parameters, instantiate);
  return read_filter_model(model, family.model);
}

}  // namespace kac::capi
