// The normal distribution restricted to an interval.
#pragma once

#include "elementary.hpp"
#include "normal_tail.hpp"

namespace kac {
namespace detail {

// The library's array calls take the log-density in its two parts.
template <Precision Real>
struct TruncatedTerms;

}  // namespace detail

// Either bound may be infinite, and both may lie any distance into a tail.
template <Precision Real>
struct TruncatedNormal {
  Real mean = 0;  // these two are of the normal before truncation
  Real sd = 1;
  Real low = -infinity<Real>;
  Real high = infinity<Real>;

  [[nodiscard]] KAC_INLINE bool valid() const {
    return detail::all(sd > detail::zero_if_finite(mean, sd), low < high);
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
    Mass mass = this->mass();
    const Real at_density =
        detail::choose(mass.by_density, mass.at / 2 * mass.at + log_2pi<Real> / 2, Real(0));
    const Real one_sided = kac::log(detail::choose(mass.narrow, width(), Real(1)) * mass.factor) - at_density;
    return detail::or_nan(valid(), detail::choose(mass.two_sided, kac::log1p(-mass.outside), one_sided));
  }

  // By rejection from a normal, a uniform or an exponential, whichever suits the interval (Robert 1995).
  template <Engine G>
  KAC_INLINE_FOR_SPEED Real draw(G& generator) const {
    using namespace detail;
    if (!valid()) return not_a_number<Real>;
    const Real a = near_end();
    const Real inwards = choose<Real>(leans_low(), -1, 1);
    Real x = 0;
    if (width() + 2 * (width() * at_least(a, Real(0))) < Real(2.5)) {
      x = near_bound() + inwards * (high - low) * share_by_uniforms(generator, a, width());
    } else if (a < 0) {
      x = mean + inwards * sd * normal_between(generator, a, far_end());
    } else {
      x = near_bound() + inwards * sd * excess_by_exponentials(generator, a, width());
    }
    return at_most(at_least(x, low), high);
  }

  [[nodiscard]] KAC_INLINE Real log_density(Real x) const {
    return detail::or_nan(valid(), log_density_given(x, log_scale()));
  }

 private:
  friend struct detail::TruncatedTerms<Real>;

  [[nodiscard]] KAC_INLINE Real log_scale() const {
    using namespace detail;
    Mass mass = this->mass();
    return kac::log(choose(mass.narrow, high - low, sd)) +
           kac::log(choose(mass.two_sided, 1 - mass.outside, mass.factor));
  }

  [[nodiscard]] KAC_INLINE Real log_density_given(Real x, Real log_scale) const {
    using namespace detail;
    Mass mass = this->mass();
    const Real z = (x - mean) / sd;
    // The squares of z and of `at` would cancel, or both overflow.
    const Real excess = abs(x - near_bound()) / sd - choose(mass.narrow, width() / 2, Real(0));
    const Real fall =
        choose(mass.by_density, excess * mass.at + excess / 2 * excess, z / 2 * z + log_2pi<Real> / 2);
    return or_nan(!is_nan(x), vanishing_if(!all(x >= low, x <= high, is_finite(x)), -fall - log_scale));
  }

  // g++ keeps a const one in memory, and then cannot vectorise its loop.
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
