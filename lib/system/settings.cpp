#include "system/settings.hpp"

#include "random/noise.hpp"
#include "resampling/schemes.hpp"

namespace kac::core {

Outcome make_settings(const kac_shape& shape, const kac_options& options, Settings& settings) {
  if (options.count == 0) return refusal(KAC_BAD_COUNT, "count");
  if (shape.dimension == 0 && shape.payload_bytes == 0) return refusal(KAC_BAD_DIMENSION, "dimension");
  if (options.count > KAC_MAX_COUNT) return refusal(KAC_TOO_LARGE, "count");
  if (shape.dimension > KAC_MAX_DIMENSION) return refusal(KAC_TOO_LARGE, "dimension");
  if (std::uint64_t{shape.normals} + shape.uniforms > KAC_MAX_DIMENSION)
    return refusal(KAC_TOO_LARGE, "normals");
  if (shape.payload_bytes > KAC_MAX_PAYLOAD_BYTES) return refusal(KAC_TOO_LARGE, "payload_bytes");
  if (options.block > KAC_MAX_DIMENSION) return refusal(KAC_TOO_LARGE, "block");
  if (options.block % noise_group != 0) return refusal(KAC_BAD_BLOCK, "block");
  if (!is_scheme(options.scheme)) return refusal(KAC_BAD_SCHEME, "scheme");
  if (options.when < KAC_BELOW_THRESHOLD || options.when > KAC_NEVER) return refusal(KAC_BAD_SCHEME, "when");
  if (!(options.threshold >= 0 && options.threshold <= 1)) return refusal(KAC_BAD_THRESHOLD, "threshold");
  settings = {.count = options.count,
              .dimension = shape.dimension,
              .normals = shape.normals,
              .uniforms = shape.uniforms,
              .payload_bytes = shape.payload_bytes,
              .block = static_cast<std::uint32_t>(
                  KAC_BLOCK_(options.count, shape.normals + shape.uniforms, options.block)),
              .scheme = options.scheme,
              .when = options.when,
              .threshold = options.threshold == 0 ? 0.5F : options.threshold};
  return {};
}

}  // namespace kac::core
