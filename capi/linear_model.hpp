// Reads the description of a linear Gaussian model.
#pragma once

#include "sized.hpp"

namespace kac::capi {

// Of a model whose matrices are given, or are written by callbacks.
template <class Model>
Outcome read_linear_sizes(const Model* host_model, Model& model, const char* argument) {
  if (const Outcome outcome = read_sized(host_model, model, argument); outcome.failed()) return outcome;
  if (model.states == 0) return refusal(KAC_BAD_DIMENSION, "states");
  if (model.observed == 0) return refusal(KAC_BAD_DIMENSION, "observed");
  if (model.states > KAC_MAX_LINEAR) return refusal(KAC_TOO_LARGE, "states");
  return model.observed > KAC_MAX_LINEAR ? refusal(KAC_TOO_LARGE, "observed") : Outcome{};
}

template <class Model>
Outcome read_linear_model(const Model* host_model, Model& model, const char* argument) {
  if (const Outcome outcome = read_linear_sizes(host_model, model, argument); outcome.failed())
    return outcome;
  KAC_REQUIRE_FIELD(model, initial);
  KAC_REQUIRE_FIELD(model, transition);
  KAC_REQUIRE_FIELD(model, sensor);
  return {};
}

}  // namespace kac::capi
