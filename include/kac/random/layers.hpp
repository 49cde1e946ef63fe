// The layers of a ziggurat (Marsaglia and Tsang 2000), which cover a falling curve whose height at zero is 1.
#pragma once

#include <array>

#include "../math/real.hpp"

namespace kac::detail {

// A curve has `layers` of one `area`, a `tail_start`, its height `at(x)`, and the `inverse(height, guess)`.
template <Precision Real, class Curve>
class Layers : public Curve {
 public:
  using Curve::layers;

  // Layer i is edges[i] wide, and lies between heights[i] and heights[i + 1]. Layer 0 stands for the tail
  // too. For float they exist only at compile time, and firmware keeps just the rounded edges.
  struct Tables {
    std::array<double, layers + 1> edges;
    std::array<double, layers + 1> heights;
  };

  static constexpr Tables tables = [] {
    Tables made{};
    made.edges[1] = Curve::tail_start;
    made.heights[1] = Curve::at(Curve::tail_start);
    made.edges[0] = Curve::area / made.heights[1];
    for (std::size_t i = 2; i < layers; ++i) {
      made.heights[i] = made.heights[i - 1] + Curve::area / made.edges[i - 1];
      made.edges[i] = Curve::inverse(made.heights[i], made.edges[i - 1]);
    }
    made.heights[layers] = 1;
    return made;
  }();

  KAC_INLINE static constexpr std::size_t layer_of(Bits<Real> bits) { return bits % layers; }

  KAC_INLINE static Real edge(std::size_t layer) {
    if constexpr (is_float<Real>) {
      return rounded_edges[layer];
    } else {
      return tables.edges[layer];
    }
  }

  // Whether the point at x, and a share of the way up a layer, is under the curve.
  [[gnu::noinline, gnu::const]] static bool is_under(std::size_t layer, Real x, Real share) {
    const Real low = height(layer);
    return low + share * (height(layer + 1) - low) < Curve::at(x);
  }

 private:
  static constexpr auto rounded_edges = [] {
    std::array<Real, layers + 1> rounded{};
    for (std::size_t i = 0; i <= layers; ++i) rounded[i] = static_cast<Real>(tables.edges[i]);
    return rounded;
  }();

  KAC_INLINE static Real height(std::size_t layer) {
    if constexpr (is_float<Real>) {
      return Curve::at(edge(layer));
    } else {
      return tables.heights[layer];
    }
  }
};

}  // namespace kac::detail
