// The standard normal beyond a point `a`: its far tail in closed form, and draws by rejection.
#pragma once

#include "exponential.hpp"

namespace kac::detail {

// From here out the tail is taken in logarithms, by a series that is then exact to rounding.
template <Precision Real>
inline constexpr Real far_tail = by_precision<Real>(8.0F, 35.0);

// x Phi(-x) / phi(x) in the far tail (Abramowitz and Stegun 26.2.12).
template <Precision Real>
KAC_INLINE Real mills_series(Real x) {
  const Real r = 1 / (x * x);
  return 1 - r * (1 - 3 * r * (1 - 5 * r * (1 - 7 * r * (1 - 9 * r * (1 - 11 * r)))));
}

// Phi(-b) / Phi(-a) in the far tail, without its factor exp((a^2 - b^2) / 2).
template <Precision Real>
KAC_INLINE Real mills_ratio(Real a, Real b) {
  return mills_series(b) * a / (mills_series(a) * b);
}

// With that factor. Far out, b - a has lost the digits of the width.
template <Precision Real>
KAC_INLINE Real far_tail_ratio(Real a, Real b, Real width) {
  return kac::exp(-width * (a / 2 + b / 2)) * mills_ratio(a, b);
}

// x - a, for the x whose tail is `share` of a's, by one step of Newton's method on q = (x^2 - a^2) / 2.
template <Precision Real>
KAC_INLINE Real far_tail_excess(Real a, Real share) {
  const Real fall = -kac::log(share);
  const Real q = fall * mills_series(a);
  const Real x = a * kac::sqrt(1 + 2 * q / (a * a));
  const Real better = q - (q - fall - kac::log(mills_ratio(a, x))) * mills_series(x);
  return 2 * better / (a * (1 + kac::sqrt(1 + 2 * better / (a * a))));
}

// True with probability e^-fall.
template <Precision Real, Engine G>
KAC_INLINE bool survives(G& generator, Real fall) {
  const LazyUniform<Real> u(draw_bits<std::uint32_t>(generator));
  return fall <= u.headroom() || u.completed(generator) < kac::exp(-fall);
}

// How far a draw lies along a narrow interval, as a share of its width.
template <Precision Real, Engine G>
KAC_INLINE Real share_by_uniforms(G& generator, Real a, Real width) {
  const Real mode = at_least(a, Real(0));
  for (int attempt = 0; attempt < most_attempts; ++attempt) {
    const Real share = uniform<Real>(generator);
    const Real past_mode = (a - mode) + share * width;
    if (survives(generator, past_mode * (mode + past_mode / 2))) return share;
  }
  return not_a_number<Real>;
}

template <Precision Real, Engine G>
KAC_INLINE Real normal_between(G& generator, Real a, Real b) {
  for (int attempt = 0; attempt < most_attempts; ++attempt) {
    if (const Real z = normal<Real>(generator); all(z >= a, z <= b)) return z;
  }
  return not_a_number<Real>;
}

// How far a draw lies past an `a` that is not negative.
template <Precision Real, Engine G>
KAC_INLINE Real excess_by_exponentials(G& generator, Real a, Real width) {
  // The rate that best covers the tail. Far out that is a, whose square may overflow.
  const Real rate = a > 4096 ? a : a / 2 + kac::sqrt(a * a / 4 + 1);
  for (int attempt = 0; attempt < most_attempts; ++attempt) {
    const Real excess = standard_exponential<Real>(generator) / rate;
    const Real gap = excess - (rate - a);
    if (excess <= width && survives(generator, gap * gap / 2)) return excess;
  }
  return not_a_number<Real>;
}

}  // namespace kac::detail
