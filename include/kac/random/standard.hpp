// Single standard uniforms and normals, from kac's generator or from one of the PCG package's engines.
#pragma once

#include "generator.hpp"
#include "transforms.hpp"
#include "ziggurat.hpp"

namespace kac {

// Uniform on the open interval (0, 1).
template <Precision Real, Engine G>
KAC_INLINE constexpr Real uniform(G& generator) {
  return detail::uniform_from<Real>(detail::draw_bits<detail::Bits<Real>>(generator));
}

template <Precision Real, Engine G>
KAC_INLINE Real normal(G& generator) {
  if constexpr (detail::is_float<Real>) {
    return detail::Ziggurat<Real>::normal(detail::draw_bits<std::uint32_t>(generator), generator);
  } else {
    return detail::Ziggurat<Real>::normal(detail::draw_bits<std::uint64_t>(generator));
  }
}

}  // namespace kac
