// Portable maths, on single values and on arrays.
#include "kac/math.hpp"
#include "math/log_sum_exp.hpp"
#include "math/map.hpp"
#include "platform/environment.hpp"

#define KAC_UNARY_BY(name, single)                                                                 \
  Real KAC_(name)(Real x) {                                                                        \
    return kac::core::in_default_environment([=] { return single(x); });                           \
  }                                                                                                \
  void KAC_(name##_array)(const Real* x, Real* result, size_t count) {                             \
    kac::core::in_default_environment([=] { kac::core::map<kac::name<Real>>(result, count, x); }); \
  }

#define KAC_UNARY(name) KAC_UNARY_BY(name, kac::name)

#define KAC_BINARY(name, first, second)                                                        \
  Real KAC_(name)(Real first, Real second) {                                                   \
    return kac::core::in_default_environment([=] { return kac::name(first, second); });        \
  }                                                                                            \
  void KAC_(name##_array)(const Real* first, const Real* second, Real* result, size_t count) { \
    kac::core::in_default_environment(                                                         \
        [=] { kac::core::map<kac::name<Real>>(result, count, first, second); });               \
  }

#define KAC_OF_ANGLE(name)                                                                             \
  Real KAC_(name)(Real x) {                                                                            \
    return kac::core::in_default_environment(                                                          \
        [=] { return kac::core::of_angle<kac::moderate::name<Real>, kac::name<Real>>(x); });           \
  }                                                                                                    \
  void KAC_(name##_array)(const Real* x, Real* result, size_t count) {                                 \
    kac::core::in_default_environment(                                                                 \
        [=] { kac::core::map_angles<kac::moderate::name<Real>, kac::name<Real>>(result, count, x); }); \
  }

KAC_UNARY(exp)
KAC_UNARY(expm1)
KAC_UNARY(log)
KAC_UNARY(log1p)
KAC_UNARY(sqrt)
KAC_UNARY_BY(lgamma, kac::core::lgamma_of_one)
KAC_UNARY(normal_cdf)
KAC_UNARY(normal_quantile)
KAC_OF_ANGLE(sin)
KAC_OF_ANGLE(cos)
KAC_OF_ANGLE(wrap_angle)
KAC_BINARY(pow, x, y)
KAC_BINARY(atan2, y, x)
KAC_BINARY(log_add_exp, a, b)

#undef KAC_UNARY_BY
#undef KAC_UNARY
#undef KAC_BINARY
#undef KAC_OF_ANGLE

Real KAC_(log_sum_exp)(const Real* x, size_t count) {
  return kac::core::in_default_environment([=] { return kac::core::log_sum_exp(x, count); });
}
