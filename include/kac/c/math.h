/* Part of kac.h: maths that gives the same bits on every target. docs/maths.md has the measured errors.
 *
 * Zeros, infinities, subnormals and NaN are treated as in C99. Nothing sets errno, and nothing fails: an
 * argument outside the domain gives NaN.
 *
 * name_array sets result[i] to name(x[i]) for each i below count, with the same bits, in linear time. The
 * result may be the same array as an argument, but may not otherwise overlap one. With a count of zero the
 * pointers may be null.
 */

/* e^x, and e^x - 1. */
KAC_API KAC_REAL KAC_(exp)(KAC_REAL x);
KAC_API void KAC_(exp_array)(const KAC_REAL* x, KAC_REAL* result, size_t count);
KAC_API KAC_REAL KAC_(expm1)(KAC_REAL x);
KAC_API void KAC_(expm1_array)(const KAC_REAL* x, KAC_REAL* result, size_t count);

/* log x, and log(1 + x). */
KAC_API KAC_REAL KAC_(log)(KAC_REAL x);
KAC_API void KAC_(log_array)(const KAC_REAL* x, KAC_REAL* result, size_t count);
KAC_API KAC_REAL KAC_(log1p)(KAC_REAL x);
KAC_API void KAC_(log1p_array)(const KAC_REAL* x, KAC_REAL* result, size_t count);

/* x^y, and the correctly rounded square root. */
KAC_API KAC_REAL KAC_(pow)(KAC_REAL x, KAC_REAL y);
KAC_API void KAC_(pow_array)(const KAC_REAL* x, const KAC_REAL* y, KAC_REAL* result, size_t count);
KAC_API KAC_REAL KAC_(sqrt)(KAC_REAL x);
KAC_API void KAC_(sqrt_array)(const KAC_REAL* x, KAC_REAL* result, size_t count);

/* In radians, of any size. An array that holds an angle beyond 2^12 in float or 2^26 in double takes a few
 * times as long. */
KAC_API KAC_REAL KAC_(sin)(KAC_REAL x);
KAC_API void KAC_(sin_array)(const KAC_REAL* x, KAC_REAL* result, size_t count);
KAC_API KAC_REAL KAC_(cos)(KAC_REAL x);
KAC_API void KAC_(cos_array)(const KAC_REAL* x, KAC_REAL* result, size_t count);

/* x less the nearest whole number of turns, in [-pi, pi]. It costs as sin does. */
KAC_API KAC_REAL KAC_(wrap_angle)(KAC_REAL x);
KAC_API void KAC_(wrap_angle_array)(const KAC_REAL* x, KAC_REAL* result, size_t count);

/* The angle of the point (x, y), in [-pi, pi]. */
KAC_API KAC_REAL KAC_(atan2)(KAC_REAL y, KAC_REAL x);
KAC_API void KAC_(atan2_array)(const KAC_REAL* y, const KAC_REAL* x, KAC_REAL* result, size_t count);

/* log |Gamma(x)|. It does not set signgam. */
KAC_API KAC_REAL KAC_(lgamma)(KAC_REAL x);
KAC_API void KAC_(lgamma_array)(const KAC_REAL* x, KAC_REAL* result, size_t count);

/* The standard normal distribution function, with a small relative error through the lower tail. */
KAC_API KAC_REAL KAC_(normal_cdf)(KAC_REAL x);
KAC_API void KAC_(normal_cdf_array)(const KAC_REAL* x, KAC_REAL* result, size_t count);

/* Its inverse: -infinity at 0, and infinity at 1. */
KAC_API KAC_REAL KAC_(normal_quantile)(KAC_REAL x);
KAC_API void KAC_(normal_quantile_array)(const KAC_REAL* x, KAC_REAL* result, size_t count);

/* log(e^a + e^b), without overflow or underflow on the way. */
KAC_API KAC_REAL KAC_(log_add_exp)(KAC_REAL a, KAC_REAL b);
KAC_API void KAC_(log_add_exp_array)(const KAC_REAL* a, const KAC_REAL* b, KAC_REAL* result, size_t count);

/* The logarithm of the sum of e^x[i], in two passes. It is NaN if any value is NaN, else infinity if any is
 * infinity, and -infinity if all are -infinity or there are none. The error does not grow with the count. */
KAC_API KAC_REAL KAC_(log_sum_exp)(const KAC_REAL* x, size_t count);
