// The continuous distributions that are a standard draw, shifted and scaled.
#pragma once

#include "exponential.hpp"

namespace kac {
namespace detail {

template <Precision Real>
KAC_INLINE constexpr Real uniform_draw(Real u, Real low, Real high) {
  return at_most(low + (high - low) * u, high);
}

template <Precision Real>
KAC_INLINE constexpr Real log_width(Real low, Real high) {
  return kac::log(high - low);
}

template <Precision Real>
KAC_INLINE constexpr Real uniform_log_density(Real x, Real low, Real high, Real log_width) {
  return or_nan(!is_nan(x), vanishing_if(!all(x >= low, x <= high), -log_width));
}

template <Precision Real>
KAC_INLINE constexpr Real normal_draw(Real z, Real mean, Real sd) {
  return mean + sd * z;
}

template <Precision Real>
KAC_INLINE constexpr Real normal_log_density(Real x, Real mean, Real sd, Real log_sd) {
  const Real z = (x - mean) / sd;
  return -z / 2 * z - (log_sd + log_2pi<Real> / 2);
}

template <Precision Real>
KAC_INLINE constexpr Real exponential_log_density(Real x, Real rate, Real log_rate) {
  return vanishing_if(x < 0, log_rate - rate * x);
}

}  // namespace detail

// Uniform on [low, high], an interval of positive and finite width. Only rounding reaches its ends.
template <Precision Real>
struct Uniform {
  Real low = 0;
  Real high = 1;

  [[nodiscard]] KAC_INLINE bool valid() const { return detail::is_positive(high - low); }

  template <Engine G>
  KAC_INLINE Real draw(G& generator) const {
    return detail::or_nan(valid(), detail::uniform_draw(uniform<Real>(generator), low, high));
  }

  [[nodiscard]] KAC_INLINE Real log_density(Real x) const {
    using namespace detail;
    return or_nan(valid(), uniform_log_density(x, low, high, log_width(low, high)));
  }
};

template <Precision Real>
struct Normal {
  Real mean = 0;
  Real sd = 1;

  [[nodiscard]] KAC_INLINE bool valid() const { return sd > detail::zero_if_finite(mean, sd); }

  template <Engine G>
  KAC_INLINE Real draw(G& generator) const {
    return detail::or_nan(valid(), detail::normal_draw(normal<Real>(generator), mean, sd));
  }

  [[nodiscard]] KAC_INLINE Real log_density(Real x) const {
    return detail::or_nan(valid(), detail::normal_log_density(x, mean, sd, kac::log(sd)));
  }
};

// The mean is 1 / rate.
template <Precision Real>
struct Exponential {
  Real rate = 1;

  [[nodiscard]] KAC_INLINE bool valid() const { return detail::is_positive(rate); }

  template <Engine G>
  KAC_INLINE Real draw(G& generator) const {
    return detail::or_nan(valid(), detail::standard_exponential<Real>(generator) / rate);
  }

  [[nodiscard]] KAC_INLINE Real log_density(Real x) const {
    return detail::or_nan(valid(), detail::exponential_log_density(x, rate, kac::log(rate)));
  }
};

}  // namespace kac
