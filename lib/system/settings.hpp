// A particle system's shape and options, checked and with defaults filled in.
#pragma once

#include "platform/outcome.hpp"

namespace kac::core {

struct Settings {
  std::uint32_t count;
  std::uint32_t dimension;
  std::uint32_t normals;
  std::uint32_t uniforms;
  std::uint32_t payload_bytes;
  std::uint32_t block;
  kac_scheme scheme;
  kac_when when;
  float threshold;
  std::uint32_t hidden = 0;  // columns after the coordinates, which a method keeps for itself

  [[nodiscard]] constexpr std::size_t columns() const { return std::size_t{dimension} + hidden; }
};

// Of a model, which starts with the same fields.
template <class Model>
kac_shape shape_of(const Model& model) {
  return {sizeof(kac_shape), model.dimension, model.normals, model.uniforms, model.payload_bytes};
}

Outcome make_settings(const kac_shape& shape, const kac_options& options, Settings& settings);

}  // namespace kac::core
