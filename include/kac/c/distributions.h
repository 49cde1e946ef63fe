/* Part of kac.h: draws from distributions, and their log-densities.
 *
 * Each distribution has three calls:
 *  - NAME_draw writes one draw to `value`, with the same bits as its C++ type.
 *  - NAME_fill writes `count` draws to `values`, as that many calls of NAME_draw would. But the gamma, beta,
 *    Student's t, binomial and Poisson, and the normal in float, draw each whole group of 32 together, which
 *    is faster and gives other values. Fills that are cut at multiples of 32 always join up.
 *  - NAME_log_density writes `count` normalised log-densities to `results`, with vector instructions and the
 *    same bits as its C++ type. One is -infinity if its x is outside the support, and NaN if its x is NaN.
 *
 * In the last two each argument is a pointer and a step, and element i takes pointer[i * step]. So a step of
 * 1 gives each particle its own value, and a step of 0 shares one among all. For an observation y against a
 * column of means:
 *
 *     kac_normal_log_density(&y, 0, means, 1, &sd, 0, log_weights, count);
 *
 * The output may be an argument whose step is 1, and must not overlap one otherwise.
 *
 * Parameters must be finite. If any element's are outside their domain, a call fails with KAC_BAD_PARAMETER,
 * or with the status that its comment names. It fails with KAC_NULL_ARGUMENT for a null pointer, unless
 * `count` is zero. After a failure neither the output nor the generator has changed.
 *
 * A draw takes constant expected time unless its comment says otherwise. */

#ifndef KAC_C_DISTRIBUTIONS_SHARED
#define KAC_C_DISTRIBUTIONS_SHARED
/* A number of events, as wide as the real. */
typedef int64_t kac_count;
typedef int32_t kacf_count;
#endif

/* Uniform between `low` and `high`. Fails with KAC_BAD_RANGE unless high - low is positive and finite. */
KAC_API kac_status KAC_(uniform_draw)(kac_generator* generator, KAC_REAL low, KAC_REAL high, KAC_REAL* value);
KAC_API kac_status KAC_(uniform_fill)(kac_generator* generator, const KAC_REAL* low, size_t low_step,
                                      const KAC_REAL* high, size_t high_step, KAC_REAL* values, size_t count);
KAC_API kac_status KAC_(uniform_log_density)(const KAC_REAL* x, size_t x_step, const KAC_REAL* low,
                                             size_t low_step, const KAC_REAL* high, size_t high_step,
                                             KAC_REAL* results, size_t count);

/* Normal, with a positive standard deviation. */
KAC_API kac_status KAC_(normal_draw)(kac_generator* generator, KAC_REAL mean, KAC_REAL sd, KAC_REAL* value);
KAC_API kac_status KAC_(normal_fill)(kac_generator* generator, const KAC_REAL* mean, size_t mean_step,
                                     const KAC_REAL* sd, size_t sd_step, KAC_REAL* values, size_t count);
KAC_API kac_status KAC_(normal_log_density)(const KAC_REAL* x, size_t x_step, const KAC_REAL* mean,
                                            size_t mean_step, const KAC_REAL* sd, size_t sd_step,
                                            KAC_REAL* results, size_t count);

/* Exponential, with a positive rate. The mean is 1 / rate. */
KAC_API kac_status KAC_(exponential_draw)(kac_generator* generator, KAC_REAL rate, KAC_REAL* value);
KAC_API kac_status KAC_(exponential_fill)(kac_generator* generator, const KAC_REAL* rate, size_t rate_step,
                                          KAC_REAL* values, size_t count);
KAC_API kac_status KAC_(exponential_log_density)(const KAC_REAL* x, size_t x_step, const KAC_REAL* rate,
                                                 size_t rate_step, KAC_REAL* results, size_t count);

/* Gamma, with a positive shape and scale. The mean is their product. A draw is never 0. */
KAC_API kac_status KAC_(gamma_draw)(kac_generator* generator, KAC_REAL shape, KAC_REAL scale,
                                    KAC_REAL* value);
KAC_API kac_status KAC_(gamma_fill)(kac_generator* generator, const KAC_REAL* shape, size_t shape_step,
                                    const KAC_REAL* scale, size_t scale_step, KAC_REAL* values, size_t count);
KAC_API kac_status KAC_(gamma_log_density)(const KAC_REAL* x, size_t x_step, const KAC_REAL* shape,
                                           size_t shape_step, const KAC_REAL* scale, size_t scale_step,
                                           KAC_REAL* results, size_t count);

/* Beta, with positive shapes. The mean is alpha / (alpha + beta). A draw is never 0 or 1. */
KAC_API kac_status KAC_(beta_draw)(kac_generator* generator, KAC_REAL alpha, KAC_REAL beta, KAC_REAL* value);
KAC_API kac_status KAC_(beta_fill)(kac_generator* generator, const KAC_REAL* alpha, size_t alpha_step,
                                   const KAC_REAL* beta, size_t beta_step, KAC_REAL* values, size_t count);
KAC_API kac_status KAC_(beta_log_density)(const KAC_REAL* x, size_t x_step, const KAC_REAL* alpha,
                                          size_t alpha_step, const KAC_REAL* beta, size_t beta_step,
                                          KAC_REAL* results, size_t count);

/* Student's t, with positive degrees of freedom and scale. A draw is never infinite. */
KAC_API kac_status KAC_(student_t_draw)(kac_generator* generator, KAC_REAL degrees, KAC_REAL location,
                                        KAC_REAL scale, KAC_REAL* value);
KAC_API kac_status KAC_(student_t_fill)(kac_generator* generator, const KAC_REAL* degrees,
                                        size_t degrees_step, const KAC_REAL* location, size_t location_step,
                                        const KAC_REAL* scale, size_t scale_step, KAC_REAL* values,
                                        size_t count);
KAC_API kac_status KAC_(student_t_log_density)(const KAC_REAL* x, size_t x_step, const KAC_REAL* degrees,
                                               size_t degrees_step, const KAC_REAL* location,
                                               size_t location_step, const KAC_REAL* scale, size_t scale_step,
                                               KAC_REAL* results, size_t count);

/* Uniform on 0, 1, ..., bound - 1. Fails with KAC_BAD_RANGE unless the bound is positive. */
KAC_API kac_status KAC_(integer_draw)(kac_generator* generator, KAC_(count) bound, KAC_(count)* value);
KAC_API kac_status KAC_(integer_fill)(kac_generator* generator, const KAC_(count)* bound, size_t bound_step,
                                      KAC_(count)* values, size_t count);
KAC_API kac_status KAC_(integer_log_density)(const KAC_(count)* x, size_t x_step, const KAC_(count)* bound,
                                             size_t bound_step, KAC_REAL* results, size_t count);

/* 1 with exactly the given probability, and otherwise 0. Fails with KAC_BAD_PROBABILITY. */
KAC_API kac_status KAC_(bernoulli_draw)(kac_generator* generator, KAC_REAL probability, KAC_(count)* value);
KAC_API kac_status KAC_(bernoulli_fill)(kac_generator* generator, const KAC_REAL* probability,
                                        size_t probability_step, KAC_(count)* values, size_t count);
KAC_API kac_status KAC_(bernoulli_log_density)(const KAC_(count)* x, size_t x_step,
                                               const KAC_REAL* probability, size_t probability_step,
                                               KAC_REAL* results, size_t count);

/* Binomial, with zero or more trials. Fails with KAC_BAD_PROBABILITY, too. */
KAC_API kac_status KAC_(binomial_draw)(kac_generator* generator, KAC_(count) trials, KAC_REAL probability,
                                       KAC_(count)* value);
KAC_API kac_status KAC_(binomial_fill)(kac_generator* generator, const KAC_(count)* trials,
                                       size_t trials_step, const KAC_REAL* probability,
                                       size_t probability_step, KAC_(count)* values, size_t count);
KAC_API kac_status KAC_(binomial_log_density)(const KAC_(count)* x, size_t x_step, const KAC_(count)* trials,
                                              size_t trials_step, const KAC_REAL* probability,
                                              size_t probability_step, KAC_REAL* results, size_t count);

/* Poisson, with a mean from 0 to 2e9 in float and to 9e18 in double. */
KAC_API kac_status KAC_(poisson_draw)(kac_generator* generator, KAC_REAL mean, KAC_(count)* value);
KAC_API kac_status KAC_(poisson_fill)(kac_generator* generator, const KAC_REAL* mean, size_t mean_step,
                                      KAC_(count)* values, size_t count);
KAC_API kac_status KAC_(poisson_log_density)(const KAC_(count)* x, size_t x_step, const KAC_REAL* mean,
                                             size_t mean_step, KAC_REAL* results, size_t count);

/* An index below `categories`, in proportion to its weight. The weights of element i start at
 * weights[i * weights_step], and need not add up to 1. Each element takes time linear in `categories`, but
 * weights of step 0 are summed only once. The output must not overlap the weights.
 * Fails with KAC_BAD_COUNT for no categories, KAC_TOO_LARGE for 2^31 or more, KAC_BAD_WEIGHT for a weight
 * that is negative, infinite or NaN, and KAC_EXTINCT if all are zero. */
KAC_API kac_status KAC_(categorical_draw)(kac_generator* generator, size_t categories,
                                          const KAC_REAL* weights, KAC_(count)* value);
KAC_API kac_status KAC_(categorical_fill)(kac_generator* generator, size_t categories,
                                          const KAC_REAL* weights, size_t weights_step, KAC_(count)* values,
                                          size_t count);
KAC_API kac_status KAC_(categorical_log_density)(const KAC_(count)* x, size_t x_step, size_t categories,
                                                 const KAC_REAL* weights, size_t weights_step,
                                                 KAC_REAL* results, size_t count);

/* Writes the lower triangular L with L L' = `matrix` to `factor`, which may be `matrix` itself. These two and
 * `scratch` each hold dimension^2 reals, row after row. Takes time cubic in the dimension.
 * Fails with KAC_BAD_DIMENSION for a dimension of zero, KAC_TOO_LARGE if the size overflows, and
 * KAC_NOT_POSITIVE_DEFINITE unless the matrix is finite, symmetric to half the digits, and positive definite
 * by more than rounding. */
KAC_API kac_status KAC_(cholesky)(size_t dimension, const KAC_REAL* matrix, KAC_REAL* scratch,
                                  KAC_REAL* factor);

/* Multivariate normal, with the covariance whose Cholesky factor is `factor`. Each element takes time
 * quadratic in the dimension. Vector instructions work across elements, for log-densities in up to 128
 * dimensions.
 *
 * Points are stored as particles are, a column for each coordinate: coordinate j of element i is
 * pointer[j * stride + i]. A stride of 0 instead shares one point among all, with coordinate j at pointer[j].
 * Draws may overwrite their own means. `scratch` holds `dimension` reals.
 *
 * Fails with KAC_BAD_DIMENSION and KAC_TOO_LARGE as above, KAC_NOT_POSITIVE_DEFINITE unless the factor's
 * lower triangle is finite and its diagonal positive, and KAC_BAD_COUNT if the stride of several columns is
 * below `count`. */
KAC_API kac_status KAC_(multivariate_normal_draw)(kac_generator* generator, size_t dimension,
                                                  const KAC_REAL* mean, const KAC_REAL* factor,
                                                  KAC_REAL* value);
KAC_API kac_status KAC_(multivariate_normal_fill)(kac_generator* generator, size_t dimension,
                                                  const KAC_REAL* mean, size_t mean_stride,
                                                  const KAC_REAL* factor, KAC_REAL* values,
                                                  size_t values_stride, size_t count);
KAC_API kac_status KAC_(multivariate_normal_log_density)(const KAC_REAL* x, size_t x_stride, size_t dimension,
                                                         const KAC_REAL* mean, size_t mean_stride,
                                                         const KAC_REAL* factor, KAC_REAL* scratch,
                                                         KAC_REAL* results, size_t count);
