// Standard exponentials by a ziggurat, with their true probabilities at both ends.
#pragma once

#include "layers.hpp"
#include "lazy.hpp"

namespace kac::detail {

struct ExponentialCurve {
  static constexpr std::size_t layers = 256;
  static constexpr double tail_start = 7.69711747013104972;
  static constexpr double area = 0.0039496598225815571993;

  template <Precision Real>
  KAC_INLINE_FOR_SPEED static constexpr Real at(Real x) {
    return kac::exp(-x);
  }
  static constexpr double inverse(double height, double /*guess*/) { return -log_normal_number(height); }
};

// The law has no memory, so a draw that lands in the tail starts again from there.
template <Precision Real, Engine G>
KAC_INLINE_FOR_SPEED Real standard_exponential(G& generator) {
  using Steps = Layers<Real, ExponentialCurve>;
  Real start = 0;
  for (int attempt = 0; attempt < most_attempts; ++attempt) {
    const auto bits = draw_bits<Bits<Real>>(generator);
    const std::size_t layer = Steps::layer_of(bits);
    // The middle of the cell that the other bits choose.
    const auto place = static_cast<Bits<Real>>(bits - layer + Steps::layers / 2);
    const Real x = fine_uniform<Real>(generator, place) * Steps::edge(layer);
    if (x < Steps::edge(layer + 1)) [[likely]]
      return start + x;
    if (layer == 0) {
      start += Steps::edge(1);
    } else if (Steps::is_under(layer, x, uniform<Real>(generator))) {
      return start + x;
    }
  }
  return not_a_number<Real>;
}

}  // namespace kac::detail
