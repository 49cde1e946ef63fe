// Correctly rounded sums of doubles, for the cores that kac/math/soft_double.hpp describes.
#include <algorithm>
#include <utility>

#include "kac/kac.h"
#include "kac/math/real.hpp"

#ifdef KAC_SOFT_DOUBLE
// Arm's run-time helpers take reals in the integer registers, so these can take their bits.
extern "C" {
std::uint64_t __adddf3(std::uint64_t a, std::uint64_t b);

// libgcc keeps one bit too few to round by if the exponents are 33 apart and the result falls below a power
// of two. That case is worked out here, in units of the result's last place.
KAC_API std::uint64_t kac_soft_add_(std::uint64_t a, std::uint64_t b) {
  using namespace kac::detail;
  constexpr std::uint64_t sign = sign_mask<double>;
  constexpr std::uint64_t one = fraction_mask<double> + 1;
  const auto [small, large] = std::minmax({a & ~sign, b & ~sign});
  const auto exponent = [](std::uint64_t bits) { return std::max<std::uint64_t>(bits / one, 1); };
  if (((a ^ b) & sign) == 0 || exponent(large) != exponent(small) + 33 ||
      large >= to_bits(kac::infinity<double>))
    return __adddf3(a, b);

  const auto significand = [=](std::uint64_t bits) { return bits - (exponent(bits) - 1) * one; };
  std::uint64_t difference = 2 * significand(large) - (significand(small) >> 32);
  if (difference > 2 * one) return __adddf3(a, b);
  // To the nearest, and a tie to the even.
  if ((small & UINT32_MAX) + difference % 2 > 0x80000000U) --difference;
  return (((a & ~sign) == large ? a : b) & sign) | ((exponent(large) - 2) * one + difference);
}

KAC_API std::uint64_t kac_soft_subtract_(std::uint64_t a, std::uint64_t b) {
  return kac_soft_add_(a, b ^ kac::detail::sign_mask<double>);
}
}
#endif
