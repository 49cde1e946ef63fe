// The baseline's random numbers: PCG, and the ziggurat of Marsaglia and Tsang (2000) with 256 layers.
#pragma once

#include <array>
#include <cmath>
#include <cstdint>
#include <pcg_random.hpp>

namespace baseline {
// The plain loops use this too, under other flags. A namespace for each build keeps the linker from mixing
// them.
inline namespace BUILD {

template <class Real>
class Random {
 public:
  Random() {
    const double tail_start = 3.6541528853610088;
    const double layer_area = 0.00492867323399;
    const auto density = [](double x) { return std::exp(-x * x / 2); };
    std::array<double, 257> edges = {layer_area / density(tail_start), tail_start};
    for (int i = 2; i < 256; ++i)
      edges[i] = std::sqrt(-2 * std::log(layer_area / edges[i - 1] + density(edges[i - 1])));
    for (int i = 0; i < 257; ++i) {
      edges_[i] = static_cast<Real>(edges[i]);
      heights_[i] = static_cast<Real>(density(edges[i]));
      steps_[i] = static_cast<Real>(edges[i] * (single ? 0x1p-23 : 0x1p-55));
    }
  }

  std::uint32_t word() { return static_cast<std::uint32_t>(engine_()); }

  Real uniform() {
    if constexpr (single) {
      return (static_cast<float>(static_cast<std::int32_t>(engine_() >> 8)) + 0.5F) * 0x1p-24F * 0.99999994F;
    } else {
      return (static_cast<double>(static_cast<std::int64_t>(engine_() >> 12)) + 0.5) * 0x1p-52;
    }
  }

  [[gnu::always_inline]] Real normal() {
    for (;;) {
      const auto bits = engine_();
      const int layer = bits & 255;
      const Real x =
          static_cast<Real>(static_cast<std::make_signed_t<decltype(engine_())>>(bits) >> 8) * steps_[layer];
      if (__builtin_expect(std::fabs(x) < edges_[layer + 1], 1)) return x;
      if (layer == 0) {
        Real excess = 0;
        Real height = 0;
        do {
          excess = -std::log(uniform()) / edges_[1];
          height = -std::log(uniform());
        } while (2 * height < excess * excess);
        return std::copysign(edges_[1] + excess, x);
      }
      if (heights_[layer] + (heights_[layer + 1] - heights_[layer]) * uniform() < std::exp(-x * x / 2))
        return x;
    }
  }

 private:
  static constexpr bool single = sizeof(Real) == 4;

  std::conditional_t<single, pcg32, pcg64> engine_{42};
  std::array<Real, 257> edges_;
  std::array<Real, 257> heights_;
  std::array<Real, 257> steps_;
};

}  // namespace BUILD
}  // namespace baseline
