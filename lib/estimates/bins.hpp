// Equal bins from `low` to `high`. Each holds its lower edge, and the last also `high`.
#pragma once

#include "estimates/picking.hpp"

namespace kac::core {

template <Precision Real>
struct Bins {
  Real low;
  Real high;
  std::uint32_t count;

  // `inside` if they hold the value, and otherwise `outside`.
  [[nodiscard]] KAC_INLINE Real choose(Real value, Real inside, Real outside) const {
    using namespace detail;
    const Bits<Real> held = mask_if<Bits<Real>>(value >= low) & mask_if<Bits<Real>>(value <= high);
    return from_bits<Real>((to_bits(inside) & held) | (to_bits(outside) & ~held));
  }

  // The bin of a value, or else `outside`. Dividing last puts whole numbers on whole edges exactly.
  [[nodiscard]] KAC_INLINE std::uint32_t place(Real value, std::uint32_t outside) const {
    const auto real = [](std::uint32_t bin)
                          KAC_INLINED { return static_cast<Real>(static_cast<std::int32_t>(bin)); };
    const Real inside = detail::at_most((value - low) * real(count) / (high - low), real(count - 1));
    return static_cast<std::uint32_t>(static_cast<std::int32_t>(choose(value, inside, real(outside))));
  }
};

}  // namespace kac::core
