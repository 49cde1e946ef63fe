// Objects that keep a copy of a model: a sized struct that starts with the fields of kac_shape.
#pragma once

#include "particle_object.hpp"

namespace kac::capi {

using core::shape_of;

// Replaces `bound` with a model of the same shape, through read(host_model, copy), which returns a status.
// Null leaves it alone.
template <class Model, class Read>
Outcome rebind(Model& bound, const Model* model, Read read, const char* argument = "model") {
  if (model == nullptr) return {};
  Model copy;
  if (const kac_status status = read(model, copy); status != KAC_OK) return refusal(status, argument);
  if (copy.dimension != bound.dimension || copy.normals != bound.normals || copy.uniforms != bound.uniforms ||
      copy.payload_bytes != bound.payload_bytes) {
    return refusal(KAC_BAD_DIMENSION, argument);
  }
  bound = copy;
  return {};
}

}  // namespace kac::capi
