// Takes whole quarter turns off an angle of any size, and loses no digit of what is left.
#pragma once

#include <array>

#include "extended.hpp"

namespace kac::detail {

// angle = quadrant pi/2 + offset, modulo whole turns, with |offset| at most a little over pi/4.
template <Precision Real>
struct ReducedAngle {
  Real offset;
  Bits<Real> quadrant;  // in the two lowest bits
};

template <Precision Real>
inline constexpr Real moderate_limit = by_precision<Real>(0x1p12F, 0x1p26);

// pi/2 in four parts. The first three are short, so their products with a moderate count are exact. The first
// two have no bit below the last place of 1/2, so subtracting those products is exact too.
template <Precision Real>
inline constexpr auto half_pi_parts =
    by_precision<Real>(std::array{0x1.922p+0F, -0x1.2cp-18F, 0x1.11p-26F, 0x1.68c234p-39F},
                       std::array{0x1.921fb54p+0, 0x1.10b462p-30, -0x1.cb3b398p-55, -0x1.d747f23e32ed7p-83});

// Cody and Waite's reduction, for 0 <= angle <= moderate_limit.
template <Precision Real>
KAC_INLINE constexpr ReducedAngle<Real> reduce_moderate(Real angle) {
  constexpr auto& parts = half_pi_parts<Real>;
  const Real shifted = angle * Real(0.63661977236758134308) + rounder<Real>;
  const Real count = shifted - rounder<Real>;
  const Extended<Real> rest = ordered_sum((angle - count * parts[0]) - count * parts[1], count * -parts[2]);
  return {rest.high + (rest.low - count * parts[3]), to_bits(shifted)};
}

// Huge angles are multiplied out in digits so short that a sum of three products of them is exact.
template <Precision Real>
inline constexpr int digit_bits = (fraction_bits<Real> + 1) / 2;

// 1 / (2 pi) in base 2^digit_bits from the units on, with signed digits.
template <Precision Real>
inline constexpr auto turn_digits = by_precision<Real>(
    std::to_array<float>({0, 652, -415, -583, 913, 85, -1409, 157, 1524, 2005, -713, 1795, 1753, -1450, 1615,
                          270, 1040}),
    std::to_array<double>({0,         10680707,  28915984,  22192066,  30798973,  20241857,  -9598378,
                           26461241,  1081236,   23309279,  -17885817, -9287964,  -24079499, -18872759,
                           12298279,  18424272,  -7898425,  11610535,  16491017,  -10530068, -19848902,
                           27029543,  -19825159, 1284381,   26108117,  -12979043, -32408017, -2125180,
                           -20447706, -8698,     -27246659, -17753930, -24995000, -9619841,  -12804308,
                           10188020,  26204584,  -27268563, 30711531,  8306271,   6213442,   -12978294,
                           21646250,  -20990469, 4711255,   17323523}));

// Each digit with the next as its fraction, which halves the look-ups.
template <Precision Real>
inline constexpr auto turn_digit_pairs = [] {
  std::array<Real, turn_digits<Real>.size() - 1> pairs{};
  for (std::size_t i = 0; i < pairs.size(); ++i) {
    pairs[i] = turn_digits<Real>[i] + turn_digits<Real>[i + 1] * power_of_two<Real>(-digit_bits<Real>);
  }
  return pairs;
}();

// x = whole + rest / 2^digit_bits.
template <Precision Real>
struct LeadingDigit {
  Real whole;
  Real rest;
};

template <Precision Real>
KAC_INLINE constexpr LeadingDigit<Real> leading_digit(Real x) {
  const Real whole = (x + rounder<Real>)-rounder<Real>;
  return {whole, (x - whole) * power_of_two<Real>(digit_bits<Real>)};
}

// An angle as three digits, the lowest of which has the weight 2^(digit_bits (place - 1)).
template <Precision Real>
struct AngleDigits {
  Real low;
  Real middle;
  Real high;
  Bits<Real> place;
};

template <Precision Real>
KAC_INLINE constexpr AngleDigits<Real> angle_digits(Real angle) {
  constexpr int width = digit_bits<Real>;
  // place = floor(exponent of the last bit / width) + 1.
  constexpr Real origin = exponent_bias<Real> + fraction_bits<Real> - Real(width + 1) / 2;
  const Real exponent = small_integer<Real>(to_bits(angle) >> fraction_bits<Real>);
  const Real shifted = (exponent - origin) * (Real(1) / width) + rounder<Real>;
  const Real scale_exponent =
      (rounder<Real> + (exponent_bias<Real> - width)) - (shifted - rounder<Real>)*width;
  const auto [high, rest] =
      leading_digit(angle * from_bits<Real>(to_bits(scale_exponent) << fraction_bits<Real>));
  const auto [middle, low] = leading_digit(rest);
  return {low, middle, high, to_bits(shifted) & 63};
}

// Payne and Hanek's reduction (1983), for angle >= moderate_limit: the digits of 1 / (2 pi) that give only
// whole turns are skipped, and the next eight are enough for the closest that any angle comes to a quadrant.
template <Precision Real>
[[gnu::noinline, gnu::const]] constexpr ReducedAngle<Real> reduce_huge(Real angle) {
  const AngleDigits<Real> digits = angle_digits(angle);
  const auto [d1, d2] = leading_digit(turn_digit_pairs<Real>[digits.place]);
  const auto [d3, d4] = leading_digit(turn_digit_pairs<Real>[digits.place + 2]);
  const auto [d5, d6] = leading_digit(turn_digit_pairs<Real>[digits.place + 4]);
  const auto [d7, d8] = leading_digit(turn_digit_pairs<Real>[digits.place + 6]);
  // One column of the long multiplication, in quarter turns.
  const auto column = [digits](int number, Real a, Real b, Real c) __attribute__((always_inline)) {
    return (digits.low * a + digits.middle * b + digits.high * c) *
           power_of_two<Real>(2 - number * digit_bits<Real>);
  };

  const Real first = column(1, d1, d2, d3);
  const Real second = column(2, d2, d3, d4);
  const Real shifted = (first + second) + rounder<Real>;
  const Real fraction = (first - (shifted - rounder<Real>)) + second;
  const Extended<Real> third = ordered_sum(fraction, column(3, d3, d4, d5));
  const Extended<Real> fourth = ordered_sum(third.high, column(4, d4, d5, d6));
  const Real low = (third.low + fourth.low) + (column(5, d5, d6, d7) + column(6, d6, d7, d8));
  const Extended<Real> offset = extended_product(Extended<Real>{fourth.high, low}, half_pi<Real>);
  return {offset.high + offset.low, to_bits(shifted)};
}

// For an angle whose sign bit is clear. Infinity and NaN give a NaN offset. The branch keeps most loops
// scalar, but a vector that took both roads in every lane would be slower still.
template <Precision Real>
KAC_INLINE constexpr ReducedAngle<Real> reduce(Real angle) {
  if (angle > moderate_limit<Real>) [[unlikely]]
    return reduce_huge(angle);
  return reduce_moderate(angle);
}

}  // namespace kac::detail
