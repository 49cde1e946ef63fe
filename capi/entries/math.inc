// Portable maths, on single values and on arrays.
#include "kac/math.hpp"
#include "math/log_sum_exp.hpp"
#include "math/map.hpp"
#include "platform/environment.hpp"

#define KAC_UNARY_BY(name, single, array)                                     \
  Real KAC_(name)(Real x) { return core::in_default_environment<single>(x); } \
  void KAC_(name##_array)(const Real* x, Real* result, size_t count) {        \
    core::in_default_environment<array>(result, count, x);                    \
  }

#define KAC_MAP(name) (core::map<kac::name<Real>, Real, Real>)
#define KAC_UNARY(name) KAC_UNARY_BY(name, kac::name<Real>, KAC_MAP(name))
#define KAC_OF_ANGLE(name) \
  KAC_UNARY_BY(name, kac::name<Real>, (core::map_angles<kac::moderate::name<Real>, kac::name<Real>, Real>))

#define KAC_BINARY_BY(name, single, first, second)                                                         \
  Real KAC_(name)(Real first, Real second) { return core::in_default_environment<single>(first, second); } \
  void KAC_(name##_array)(const Real* first, const Real* second, Real* result, size_t count) {             \
    core::in_default_environment<core::map<kac::name<Real>, Real, Real, Real>>(result, count, first,       \
                                                                               second);                    \
  }
#define KAC_BINARY(name, first, second) KAC_BINARY_BY(name, kac::name<Real>, first, second)

KAC_UNARY(exp)
KAC_UNARY(expm1)
KAC_UNARY(log)
KAC_UNARY(log1p)
KAC_UNARY(sqrt)
KAC_UNARY_BY(lgamma, core::lgamma_of_one<Real>, KAC_MAP(lgamma))
KAC_UNARY(normal_cdf)
KAC_UNARY(normal_quantile)
KAC_OF_ANGLE(sin)
KAC_OF_ANGLE(cos)
KAC_UNARY_BY(wrap_angle, kac::wrap_angle<Real>, core::wrap_angles<Real>)
KAC_BINARY_BY(pow, core::pow_of_one<Real>, x, y)
KAC_BINARY(atan2, y, x)
KAC_BINARY(log_add_exp, a, b)

#undef KAC_UNARY_BY
#undef KAC_MAP
#undef KAC_UNARY
#undef KAC_BINARY_BY
#undef KAC_BINARY
#undef KAC_OF_ANGLE

Real KAC_(log_sum_exp)(const Real* x, size_t count) {
  return core::in_default_environment<core::log_sum_exp<Real>>(x, count);
}
