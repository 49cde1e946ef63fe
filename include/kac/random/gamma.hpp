// The gamma distribution, from whose draws the beta and Student's t are also made.
#pragma once

#include "exponential.hpp"
#include "saddle_point.hpp"

namespace kac {
namespace detail {

// One trial of Marsaglia and Tsang (2000): d (1 + w)^3 for a normal w. A shape below 1 has 1 added.
template <Precision Real>
class GammaTrial {
 public:
  KAC_INLINE GammaTrial(Real shape, Real normal)
      : d_(shape + (shape < 1 ? Real(2) / 3 : Real(-1) / 3)),
        z_(normal),
        w_(normal * (Real(1) / 3 / kac::sqrt(d_))) {}

  // The chance of acceptance is exp(-3 d (w^4 / 4 - w^5 / 5 + ...)), and so at least
  // 1 - (z w)^2 / (12 min(1, 1 + w)). Unlike their squeeze, this one tightens as the shape grows.
  [[nodiscard]] KAC_INLINE bool is_squeezed(LazyUniform<Real> u) const {
    return (z_ * w_) * (z_ * w_) < u.headroom() * (12 + 6 * (w_ - kac::abs(w_)));
  }

  // Their test, written as a deviance so that it holds for huge shapes.
  template <Engine G>
  KAC_INLINE bool passes(G& generator, LazyUniform<Real> u) const {
    return w_ > -1 && log_normal_number(u.completed(generator)) <
                          z_ * z_ / 2 - d_ * drawn_deviance<Real>(1, 0, -excess(), cube());
  }

  // A narrow law needs the sum, which rounds less. In a wide one it may cancel.
  [[nodiscard]] KAC_INLINE Real value() const { return d_ < 1024 ? d_ * cube() : d_ + d_ * excess(); }

 private:
  [[nodiscard]] KAC_INLINE Real cube() const { return (1 + w_) * (1 + w_) * (1 + w_); }
  [[nodiscard]] KAC_INLINE Real excess() const { return w_ * (3 + w_ * (3 + w_)); }

  Real d_;
  Real z_;
  Real w_;
};

template <Precision Real, Engine G>
KAC_INLINE_FOR_SPEED Real marsaglia_tsang(G& generator, Real shape) {
  for (int attempt = 0; attempt < most_attempts; ++attempt) {
    const GammaTrial<Real> trial(shape, normal<Real>(generator));
    const LazyUniform<Real> u(draw_bits<std::uint32_t>(generator));
    if (trial.is_squeezed(u)) [[likely]]
      return trial.value();
    if (trial.passes(generator, u)) return trial.value();
  }
  return not_a_number<Real>;
}

// A draw of unit scale, as factor * e^(-exponential / shape). The parts stay apart because for a tiny shape
// their product underflows. For a shape of 1 or more the exponential is zero.
template <Precision Real>
struct GammaParts {
  Real factor;
  Real exponential;
};

template <Precision Real, Engine G>
KAC_INLINE Real gamma_exponential(G& generator, Real shape) {
  return shape < 1 ? standard_exponential<Real>(generator) : 0;
}

template <Precision Real, Engine G>
KAC_INLINE GammaParts<Real> gamma_parts(G& generator, Real shape) {
  const Real exponential = gamma_exponential(generator, shape);
  return {marsaglia_tsang(generator, shape), exponential};
}

template <Precision Real>
KAC_INLINE Real gamma_draw(GammaParts<Real> parts, Real shape, Real scale) {
  const Real root = shape < 1 ? kac::exp(parts.exponential / (-2 * shape)) : 1;
  return at_least((parts.factor * root) * (scale * root), std::numeric_limits<Real>::denorm_min());
}

template <Precision Real>
KAC_INLINE Real gamma_log_density(Real x, Real shape, Real scale, Real peak, Real log_scale) {
  const Real y = x / scale;
  const Real rounding = difference_of({x, 0}, extended_product(y, scale)) / scale;
  const Real difference = (shape - y) - (is_finite(rounding) ? rounding : 0);
  const Real inside =
      (peak - log_scale) - deviance<1>(shape, difference, unbounded(shape) * unbounded(scale) / unbounded(x));
  return vanishing_if(y == infinity<Real>, vanishing_if(x < 0, inside));
}

}  // namespace detail

// The mean is shape * scale.
template <Precision Real>
struct Gamma {
  Real shape;
  Real scale = 1;

  [[nodiscard]] KAC_INLINE bool valid() const {
    return detail::at_most(shape, scale) > detail::zero_if_finite(shape, scale);
  }

  // Never zero, where the density may be infinite: a draw that underflows is the least positive real.
  template <Engine G>
  KAC_INLINE_FOR_SPEED Real draw(G& generator) const {
    if (!valid()) return not_a_number<Real>;
    return detail::gamma_draw(detail::gamma_parts(generator, shape), shape, scale);
  }

  [[nodiscard]] KAC_INLINE Real log_density(Real x) const {
    using namespace detail;
    return or_nan(valid(), gamma_log_density(x, shape, scale, log_peak(shape), kac::log(scale)));
  }
};

}  // namespace kac
