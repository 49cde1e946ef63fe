// Normals by the ziggurat (Marsaglia and Tsang 2000), one from as many bits as a real has. The rare draw that
// needs more takes them from a stream keyed by its own, so a double has a fixed place in its stream and fills
// vectorise. Floats come from here only singly, and their table is 1 KiB.
#pragma once

#include "../math/log.hpp"
#include "generator.hpp"
#include "layers.hpp"
#include "transforms.hpp"

namespace kac::detail {

template <Precision Real>
struct NormalCurve {
  static constexpr std::size_t layers = by_precision<Real>(256, 1024);
  static constexpr double tail_start = by_precision<Real>(3.6541528853610088, 4.0388498461095045227);
  static constexpr double area = by_precision<Real>(0.004928673233974655, 0.0012263246463530880729);

  template <Precision Argument>
  KAC_INLINE_FOR_SPEED static constexpr Argument at(Argument x) {
    return kac::exp(-x * x / 2);
  }
  static constexpr double inverse(double height, double guess) {
    const double square = -2 * log_normal_number(height);
    for (int newton = 0; newton < 6; ++newton) guess = (guess + square / guess) / 2;
    return guess;
  }
};

template <Precision Real>
class Ziggurat : public Layers<Real, NormalCurve<Real>> {
  using Base = Layers<Real, NormalCurve<Real>>;

 public:
  using Base::edge, Base::layer_of;

  // From 2 to 4. Less 3, it is the signed place across the layer.
  template <class Word>
  KAC_INLINE static constexpr void to_place(Word& bits) {
    bits = bits >> 12 | to_bits(Real(2));
  }

  // A float has too few bits to key a stream that fills the tail, so its rare draws take `more`.
  template <Engine... G>
  KAC_INLINE static Real normal(Bits<Real> bits, G&... more) {
    const Real x = candidate(bits);
    if (abs(x) < edge(layer_of(bits) + 1)) [[likely]]
      return x;
    return settle(bits, draw_bits<std::uint64_t>(more)...);
  }

  // A candidate for the tail (Marsaglia 1964), or 0 if it is refused.
  static Real tail_candidate(Bits<Real> excess_bits, Bits<Real> height_bits) {
    constexpr auto start = static_cast<Real>(Base::tail_start);
    const Real excess = -log_normal_number(uniform_from<Real>(excess_bits)) / start;
    return -2 * log_normal_number(uniform_from<Real>(height_bits)) > excess * excess ? start + excess : 0;
  }

  // For the candidates that lie past the edge of the layer above: 1.5% in float and 0.4% in double.
  [[gnu::noinline, gnu::const]] static Real settle(Bits<Real> bits, std::uint64_t stream = 0) {
    Generator generator(bits, stream);
    const auto more_bits = [&generator] { return draw_bits<Bits<Real>>(generator); };
    Real x = candidate(bits);
    // Each attempt succeeds at least nine times in ten, but for the first.
    for (int attempt = 0; attempt < 100; ++attempt) {
      const std::size_t layer = layer_of(bits);
      if (abs(x) < edge(layer + 1)) break;
      const Bits<Real> height_bits = more_bits();
      if (layer == 0) {
        const Real tail = tail_candidate(more_bits(), height_bits);
        if (tail != 0) return x < 0 ? -tail : tail;
        continue;
      }
      if (Base::is_under(layer, x, uniform_from<Real>(height_bits))) break;
      bits = more_bits();
      x = candidate(bits);
    }
    return x;
  }

 private:
  KAC_INLINE static Real candidate(Bits<Real> bits) {
    const Real width = edge(layer_of(bits));
    if constexpr (is_float<Real>) {
      // The odd numbers of 25 bits: each is a float, and they lie evenly about zero.
      return static_cast<Real>(static_cast<std::int32_t>(bits) >> 7 | 1) * (0x1p-24F * width);
    } else {
      to_place(bits);
      return (from_bits<Real>(bits) - 3) * width;
    }
  }
};

}  // namespace kac::detail
