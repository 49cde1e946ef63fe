// Block callbacks whose context is the model itself, for the objects that keep them between calls.
#pragma once

#include "model.hpp"

namespace kac::detail {

// The callback that runs code(model, x, noise) for each particle. The code captures nothing.
template <class M, class Code>
KAC_TYPE(RealOf<M>, move_callback) move_by(Code /*code*/) {
  return [](void* context, const typename Traits<M>::Block* block) {
    auto code = [model = Held(*static_cast<const M*>(context))](auto x, auto noise)
                    KAC_FLATTENED { Code()(*model, x, noise); };
    return move_each<M, decltype(code)>(&code, block);
  };
}

// The same for the value code(model, x).
template <class M, class Code>
KAC_TYPE(RealOf<M>, value_callback) value_by(Code /*code*/) {
  return [](void* context, const typename Traits<M>::Block* block, RealOf<M>* values) {
    auto code = [model = Held(*static_cast<const M*>(context))](auto x)
                    KAC_FLATTENED { return Code()(*model, x); };
    return value_each<M, decltype(code)>(&code, block, values);
  };
}

// A C model with its size, shape, context and start filled in.
template <class M, class CModel>
CModel shaped_model(M* model) {
  CModel c_model{};
  c_model.size = sizeof c_model;
  c_model.dimension = Traits<M>::shape.dimension;
  c_model.normals = Traits<M>::shape.normals;
  c_model.uniforms = Traits<M>::shape.uniforms;
  c_model.payload_bytes = Traits<M>::shape.payload_bytes;
  c_model.context = model;
  c_model.start = [](void* context, const typename Traits<M>::Block* block) {
    auto code = start_code(*static_cast<const M*>(context));
    return move_each<M, decltype(code)>(&code, block);
  };
  return c_model;
}

}  // namespace kac::detail
