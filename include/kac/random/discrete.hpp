// The bounded integer and the Bernoulli trial. Both are drawn exactly.
#pragma once

#include "lazy.hpp"
#include "wide.hpp"

namespace kac {
namespace detail {

template <Precision Real>
KAC_INLINE constexpr Real log_count(Count<Real> count) {
  return log_normal_number(extended_count<Real>(count).high);
}

template <Precision Real>
KAC_INLINE constexpr Real integer_log_density(Count<Real> k, Count<Real> bound, Real log_bound) {
  return vanishing_if(!all(k >= 0, k < bound), -log_bound);
}

template <Precision Real>
KAC_INLINE constexpr Real log_complement(Real probability) {
  return kac::log1p(-probability);
}

template <Precision Real>
KAC_INLINE constexpr Real bernoulli_log_density(Count<Real> k, Real log_success, Real log_failure) {
  return vanishing_if(!all(k >= 0, k <= 1), choose(k == 1, log_success, log_failure));
}

}  // namespace detail

// Uniform on 0, 1, ..., bound - 1.
template <Precision Real>
struct Integer {
  Count<Real> bound;

  [[nodiscard]] KAC_INLINE bool valid() const { return bound > 0; }

  template <Engine G>
  KAC_INLINE Count<Real> draw(G& generator) const {
    if (!valid()) return no_count;
    return static_cast<Count<Real>>(detail::integer_below(generator, static_cast<std::uint64_t>(bound)));
  }

  [[nodiscard]] KAC_INLINE Real log_density(Count<Real> k) const {
    using namespace detail;
    return or_nan(valid(), integer_log_density(k, bound, log_count<Real>(bound)));
  }
};

// 1 with the given probability, however small, and otherwise 0.
template <Precision Real>
struct Bernoulli {
  Real probability;

  [[nodiscard]] KAC_INLINE bool valid() const { return detail::is_probability(probability); }

  template <Engine G>
  KAC_INLINE Count<Real> draw(G& generator) const {
    if (!valid()) [[unlikely]]
      return no_count;
    return Count<Real>{detail::happens(generator, probability)};
  }

  [[nodiscard]] KAC_INLINE Real log_density(Count<Real> k) const {
    using namespace detail;
    return or_nan(valid(), bernoulli_log_density(k, kac::log(probability), log_complement(probability)));
  }
};

}  // namespace kac
