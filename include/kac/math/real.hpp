// The two precisions, and the operations on their bits that the portable maths is built from.
#pragma once

#include <bit>
#include <cfloat>
#include <concepts>
#include <cstddef>
#include <cstdint>
#include <limits>
#include <type_traits>

#include "soft_double.hpp"

#if defined(__FAST_MATH__) || defined(__ASSOCIATIVE_MATH__) || __FINITE_MATH_ONLY__
#error "kac's inline maths is wrong under -ffast-math and -Ofast: build this file with -fno-fast-math"
#endif
#if FLT_EVAL_METHOD == 2
#error "kac needs each operation rounded to its type: build with -msse2 -mfpmath=sse"
#endif

// A loop vectorises only if all that it calls is inlined. Unoptimised builds keep the calls, and their
// frames.
#ifdef __OPTIMIZE__
#define KAC_INLINE [[gnu::always_inline]] inline
#else
#define KAC_INLINE inline
#endif

// For a longer function that firmware should have one copy of.
#ifdef __OPTIMIZE_SIZE__
#define KAC_INLINE_FOR_SPEED [[gnu::noinline]] inline
#else
#define KAC_INLINE_FOR_SPEED KAC_INLINE
#endif

namespace kac {

template <class Real>
concept Precision = std::same_as<Real, float> || std::same_as<Real, double>;

template <Precision Real>
inline constexpr Real infinity = std::numeric_limits<Real>::infinity();
template <Precision Real>
inline constexpr Real not_a_number = std::numeric_limits<Real>::quiet_NaN();
template <Precision Real>
inline constexpr Real pi = Real(3.14159265358979323846);
template <Precision Real>
inline constexpr Real log_2pi = Real(1.83787706640934548356);

namespace detail {

template <Precision Real>
inline constexpr bool is_float = std::same_as<Real, float>;

// The constant that suits the precision.
template <Precision Real, class ForFloat, class ForDouble>
consteval auto by_precision(ForFloat for_float, ForDouble for_double) {
  if constexpr (is_float<Real>) {
    return for_float;
  } else {
    return for_double;
  }
}

template <Precision Real>
using Bits = std::conditional_t<is_float<Real>, std::uint32_t, std::uint64_t>;

template <Precision Real>
inline constexpr int fraction_bits = std::numeric_limits<Real>::digits - 1;
template <Precision Real>
inline constexpr int exponent_bias = std::numeric_limits<Real>::max_exponent - 1;
template <Precision Real>
inline constexpr Bits<Real> fraction_mask = (Bits<Real>{1} << fraction_bits<Real>)-1;
template <Precision Real>
inline constexpr Bits<Real> sign_mask = Bits<Real>{1} << (8 * sizeof(Real) - 1);

template <Precision Real>
KAC_INLINE constexpr Bits<Real> to_bits(Real x) {
  return __builtin_bit_cast(Bits<Real>, x);
}

template <Precision Real>
KAC_INLINE constexpr Real from_bits(Bits<Real> bits) {
  return __builtin_bit_cast(Real, bits);
}

// 2^exponent, for the exponent of a normal number.
template <Precision Real>
KAC_INLINE constexpr Real power_of_two(int exponent) {
  return from_bits<Real>(static_cast<Bits<Real>>(exponent + exponent_bias<Real>) << fraction_bits<Real>);
}

// Adding this rounds a number of moderate size to an integer, and leaves that integer in the low bits. Unlike
// a conversion, it vectorises in both precisions on every target.
template <Precision Real>
inline constexpr Real rounder = Real(1.5) * power_of_two<Real>(fraction_bits<Real>);

// An integer below 2^fraction_bits as a real, by the same device.
template <Precision Real>
KAC_INLINE constexpr Real small_integer(Bits<Real> value) {
  constexpr Real unit = power_of_two<Real>(fraction_bits<Real>);
  return from_bits<Real>(value | to_bits(unit)) - unit;
}

// Both return `x` when it is NaN, and each is one instruction on x86.
template <Precision Real>
KAC_INLINE constexpr Real at_least(Real x, Real bound) {
  return bound > x ? bound : x;
}
template <Precision Real>
KAC_INLINE constexpr Real at_most(Real x, Real bound) {
  return bound < x ? bound : x;
}

// A Cortex-M may have no square root instruction for a precision, and the compiler would then call libm.
#if defined(__arm__) && !defined(__ARM_FP)
template <Precision Real>
inline constexpr bool has_sqrt_instruction = false;
#elif defined(__arm__)
template <Precision Real>
inline constexpr bool has_sqrt_instruction = (__ARM_FP & sizeof(Real)) != 0;
#else
template <Precision Real>
inline constexpr bool has_sqrt_instruction = true;
#endif

// The correctly rounded square root, one binary digit at a time. The last digit rounds, and is never a tie.
template <Precision Real>
constexpr Real sqrt_by_digits(Real x) {
  if (!(x > 0 && x < infinity<Real>)) return x < 0 ? not_a_number<Real> : x;
  const int scale = x < std::numeric_limits<Real>::min() ? 64 : 0;
  const Bits<Real> bits = to_bits(x * power_of_two<Real>(scale));
  const int exponent = static_cast<int>(bits >> fraction_bits<Real>) - exponent_bias<Real> - scale;
  constexpr Bits<Real> one = fraction_mask<Real> + 1;
  Bits<Real> remainder = ((bits & fraction_mask<Real>) | one) << (1 + (exponent & 1));
  Bits<Real> root = 0;
  for (Bits<Real> digit = 2 * one; digit != 0; digit /= 2, remainder *= 2) {
    if (2 * root + digit > remainder) continue;
    remainder -= 2 * root + digit;
    root += digit;
  }
  return from_bits<Real>(to_bits(power_of_two<Real>(exponent >> 1)) - one + (root + 1) / 2);
}

}  // namespace detail

// Masking the bits would take scalar code through an integer register and back.
template <Precision Real>
KAC_INLINE constexpr Real abs(Real x) {
  if constexpr (detail::is_float<Real>) {
    return __builtin_fabsf(x);
  } else {
    return __builtin_fabs(x);
  }
}

template <Precision Real>
KAC_INLINE constexpr bool is_nan(Real x) {
  return __builtin_isnan(x);
}

template <Precision Real>
KAC_INLINE constexpr bool is_finite(Real x) {
  return abs(x) < infinity<Real>;
}

// IEEE 754 rounds the square root correctly, so the hardware's is portable.
template <Precision Real>
KAC_INLINE Real sqrt(Real x) {
  if constexpr (!detail::has_sqrt_instruction<Real>) {
    return detail::sqrt_by_digits(x);
  } else if constexpr (detail::is_float<Real>) {
    return __builtin_sqrtf(x);
  } else {
    return __builtin_sqrt(x);
  }
}

}  // namespace kac
