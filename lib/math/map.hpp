// Applies a function of the portable maths to arrays. `Function` is always a KAC_INLINE function.
#pragma once

#include "kac/math/angles.hpp"
#include "kac/math/lgamma.hpp"
#include "kac/vectorise.hpp"

namespace kac::core {

template <auto Function, Precision Real, class... Inputs>
void map(Real* result, std::size_t count, const Inputs*... inputs) {
  detail::for_each_long<Real>(count, [=]() KAC_INLINED {
    return [=](std::size_t i) KAC_INLINED { result[i] = Function(inputs[i]...); };
  });
}

template <Precision Real>
bool all_moderate(const Real* angles, std::size_t count) {
  using namespace detail;
  return vectorised([=]() KAC_INLINED {
    // The difference of the bits is negative for a larger size or a NaN.
    Bits<Real> signs = 0;
#pragma omp simd reduction(| : signs)
    for (std::size_t i = 0; i < count; ++i)
      signs |= to_bits(moderate::limit<Real>) - to_bits(kac::abs(angles[i]));
    return (signs & sign_mask<Real>) == 0;
  });
}

// The two functions give the same bits for moderate angles, so the choice shows only in the time.
template <auto Moderate, auto General, Precision Real>
void map_angles(Real* result, std::size_t count, const Real* angles) {
  if (all_moderate(angles, count)) {
    map<Moderate>(result, count, angles);
  } else {
    map<General>(result, count, angles);
  }
}

template <auto Moderate, auto General, Precision Real>
Real of_angle(Real angle) {
  return kac::abs(angle) <= moderate::limit<Real> ? Moderate(angle) : General(angle);
}

// One value can branch around the reflection, which is half the work.
template <Precision Real>
Real lgamma_of_one(Real x) {
  return x > 0 ? detail::lgamma_nonnegative(x) : kac::lgamma(x);
}

}  // namespace kac::core
