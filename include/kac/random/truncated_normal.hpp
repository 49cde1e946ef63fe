// The normal distribution restricted to an interval, drawn by inversion from one uniform.
#pragma once

#include "elementary.hpp"

namespace kac {
namespace detail {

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

}  // namespace detail

// Either bound may be infinite, and both may lie any distance into a tail.
template <Precision Real>
struct TruncatedNormal {
  Real mean = 0;  // these two are of the normal before truncation
  Real sd = 1;
  Real low = -infinity<Real>;
  Real high = infinity<Real>;

  [[nodiscard]] KAC_INLINE bool valid() const {
    return detail::all(is_finite(mean), detail::is_positive(sd), low < high);
  }

  // The value that has probability p at or below it. Of a uniform p, it is a draw.
  [[nodiscard]] KAC_INLINE Real quantile(Real p) const {
    using namespace detail;
    const bool mirrored = leans_low();
    const Real a = near_end();
    const Real b = far_end();
    const Real u = choose(mirrored, 1 - p, p);
    const Real v = choose(mirrored, p, 1 - p);

    // Each side's probability is a sum of positive terms, and the smaller is the one inverted.
    const Real tail_a = normal_cdf(-abs(a));
    const Real tail_b = normal_cdf(-b);
    const Real below = v * choose(a < 0, tail_a, 1 - tail_a) + u * (1 - tail_b);
    const Real above = v * choose(a < 0, 1 - tail_a, tail_a) + u * tail_b;
    const Real near = times_sign(normal_quantile(at_most(below, above)), above - below);
    const Real far = far_tail_excess(a, v + u * far_tail_ratio(a, b, width()));

    // Far out it is measured from the bound, since its distance from the mean would round the draw away.
    const bool is_near = a < far_tail<Real>;
    const Real x =
        choose(is_near, mean, near_bound()) + choose(mirrored, -sd, sd) * choose(is_near, near, far);
    const Real within = choose(p == 0, low, choose(p == 1, high, at_most(at_least(x, low), high)));
    return or_nan(all(valid(), is_probability(p)), within);
  }

  // The logarithm of the normal's probability of the interval.
  [[nodiscard]] KAC_INLINE Real log_mass() const {
    const Mass mass = this->mass();
    const Real at_density =
        detail::choose(mass.by_density, mass.at / 2 * mass.at + log_2pi<Real> / 2, Real(0));
    const Real one_sided = kac::log(detail::choose(mass.narrow, width(), Real(1)) * mass.factor) - at_density;
    return detail::or_nan(valid(), detail::choose(mass.two_sided, kac::log1p(-mass.outside), one_sided));
  }

  template <Engine G>
  KAC_INLINE Real draw(G& generator) const {
    return quantile(uniform<Real>(generator));
  }

  [[nodiscard]] KAC_INLINE Real log_density(Real x) const {
    using namespace detail;
    const Mass mass = this->mass();
    const Real z = (x - mean) / sd;
    // The squares of z and of `at` would cancel, or both overflow.
    const Real excess = abs(x - near_bound()) / sd - choose(mass.narrow, width() / 2, Real(0));
    const Real fall =
        choose(mass.by_density, excess * mass.at + excess / 2 * excess, z / 2 * z + log_2pi<Real> / 2);
    const Real log_scale = kac::log(choose(mass.narrow, high - low, sd)) +
                           kac::log(choose(mass.two_sided, 1 - mass.outside, mass.factor));
    return or_nan(all(valid(), !is_nan(x)),
                  vanishing_if(!all(x >= low, x <= high, is_finite(x)), -fall - log_scale));
  }

 private:
  struct Mass {
    bool two_sided;   // then it is 1 - outside, and otherwise `factor`:
    bool by_density;  // times the standard density at `at`,
    bool narrow;      // and times the width
    Real outside;
    Real factor;
    Real at;
  };

  [[nodiscard]] KAC_INLINE Mass mass() const {
    using namespace detail;
    const Real a = near_end();
    const Real b = far_end();
    const Real tail_a = normal_cdf(-abs(a));
    const Real tail_b = normal_cdf(-b);

    // Across a narrow interval the tails would cancel, so the density is expanded about its middle.
    const Real width = this->width();
    const Real middle = a / 2 + b / 2;
    const bool narrow = width * (1 + middle) < by_precision<Real>(0.4F, 0.02);
    const Real w2 = width * width;
    const Real m2 = (width * middle) * (width * middle);
    const Real curved = 1 + (m2 - w2) / 24 + (m2 * m2 - 6 * m2 * w2 + 3 * w2 * w2) / 1920;

    const bool by_density = !all(!narrow, a < far_tail<Real>);
    const Real far = mills_series(a) / a * (1 - far_tail_ratio(a, b, width));
    return {.two_sided = all(a < 0, !narrow),
            .by_density = by_density,
            .narrow = narrow,
            .outside = tail_a + tail_b,
            .factor = choose(by_density, choose(narrow, curved, far), tail_a - tail_b),
            .at = choose(narrow, middle, a)};
  }

  // The interval in standard units, mirrored if need be so that most of it is above zero.
  [[nodiscard]] KAC_INLINE bool leans_low() const { return mean - low > high - mean; }
  [[nodiscard]] KAC_INLINE Real near_bound() const { return detail::choose(leans_low(), high, low); }
  [[nodiscard]] KAC_INLINE Real width() const { return (high - low) / sd; }
  [[nodiscard]] KAC_INLINE Real near_end() const {
    return detail::at_most(detail::choose(leans_low(), mean - high, low - mean) / sd,
                           std::numeric_limits<Real>::max());
  }
  [[nodiscard]] KAC_INLINE Real far_end() const {
    return detail::choose(leans_low(), mean - low, high - mean) / sd;
  }
};

}  // namespace kac
