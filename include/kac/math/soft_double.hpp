// On an Arm core with no double-precision unit, a sum is a call to the compiler's library, and libgcc's
// misrounds some differences, such as 1 - x for x from 2^-33 to 2^-32. So a file that uses kac's maths sends
// those calls here instead.
#pragma once

#if defined(__ARM_EABI__) && !(defined(__ARM_FP) && (__ARM_FP & 8))
#include <algorithm>
#include <cstdint>

// Arm's run-time helpers take reals in the integer registers, so these can take their bits.
extern "C" {
std::uint64_t __adddf3(std::uint64_t a, std::uint64_t b);

// libgcc keeps one bit too few to round by if the exponents are 33 apart and the result falls below a power
// of two. That case is worked out here, in units of the result's last place.
[[gnu::used, gnu::noinline]] inline std::uint64_t kac_soft_add_(std::uint64_t a, std::uint64_t b) {
  constexpr std::uint64_t sign = std::uint64_t{1} << 63;
  constexpr std::uint64_t one = std::uint64_t{1} << 52;
  const auto exponent = [](std::uint64_t bits) { return std::max<std::uint64_t>(bits / one, 1); };
  const auto significand = [=](std::uint64_t bits) { return bits - (exponent(bits) - 1) * one; };
  const std::uint64_t small = std::min(a & ~sign, b & ~sign);
  const std::uint64_t large = std::max(a & ~sign, b & ~sign);
  if (((a ^ b) & sign) == 0 || exponent(large) != exponent(small) + 33 || exponent(large) == 0x7ff)
    return __adddf3(a, b);

  std::uint64_t difference = 2 * significand(large) - (significand(small) >> 32);
  if (difference > 2 * one) return __adddf3(a, b);
  // To the nearest, and a tie to the even.
  if ((small & UINT32_MAX) + difference % 2 > 0x80000000U) --difference;
  return (((a & ~sign) == large ? a : b) & sign) | ((exponent(large) - 2) * one + difference);
}

[[gnu::used]] inline std::uint64_t kac_soft_subtract_(std::uint64_t a, std::uint64_t b) {
  return kac_soft_add_(a, b ^ std::uint64_t{1} << 63);
}
}

// These aliases stay out of the symbol table. Link-time optimisation repeats the text.
asm(R"(
.ifndef .Lkac_soft_double
.set .Lkac_soft_double, 1
.weakref __aeabi_dadd, kac_soft_add_
.weakref __aeabi_dsub, kac_soft_subtract_
.endif
)");
#endif
