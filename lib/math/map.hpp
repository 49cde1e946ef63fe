// Applies a function of the portable maths to arrays. `Function` is always a KAC_INLINE function.
#pragma once

#include "kac/math/angles.hpp"
#include "kac/math/lgamma.hpp"
#include "kac/math/pow.hpp"
#include "kac/vectorise.hpp"

namespace kac::core {

template <auto Function, Precision Real, class... Inputs>
void map(Real* result, std::size_t count, const Inputs*... inputs) {
  detail::for_each_long<Real>(count, [=]() KAC_INLINED {
    return [=](std::size_t i) KAC_INLINED { result[i] = Function(inputs[i]...); };
  });
}

template <Precision Real>
bool all_within(Real limit, const Real* angles, std::size_t count) {
  using namespace detail;
  return vectorised([=]() KAC_INLINED {
    // The difference of the bits is negative for a larger size or a NaN.
    Bits<Real> signs = 0;
#pragma omp simd reduction(| : signs)
    for (std::size_t i = 0; i < count; ++i) signs |= to_bits(limit) - to_bits(kac::abs(angles[i]));
    return (signs & sign_mask<Real>) == 0;
  });
}

// The two functions give the same bits for moderate angles, so the choice shows only in the time.
template <auto Moderate, auto General, Precision Real>
void map_angles(Real* result, std::size_t count, const Real* angles) {
  if (all_within(moderate::limit<Real>, angles, count)) {
    map<Moderate>(result, count, angles);
  } else {
    map<General>(result, count, angles);
  }
}

template <Precision Real>
void wrap_angles(Real* result, std::size_t count, const Real* angles) {
  if (all_within(detail::one_turn_limit<Real>, angles, count)) {
    map<detail::wrap_one_turn<Real>>(result, count, angles);
  } else {
    map_angles<moderate::wrap_angle<Real>, kac::wrap_angle<Real>>(result, count, angles);
  }
}

// One value can branch around the reflection, which is half the work.
template <Precision Real>
Real lgamma_of_one(Real x) {
  return x > 0 ? detail::lgamma_nonnegative(x) : kac::lgamma(x);
}

// And around the special cases of a power.
template <Precision Real>
Real pow_of_one(Real x, Real y) {
  using namespace detail;
  if (x >= std::numeric_limits<Real>::min() && x < infinity<Real> && kac::abs(y) < largest_power<Real>) {
    const Extended<Real> product = extended_product(extended_log(log_parts(x)), y);
    if (kac::abs(product.high) < exp_reach<Real>) return exp_of(product);
  }
  return kac::pow(x, y);
}

}  // namespace kac::core
