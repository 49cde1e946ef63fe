/* Part of kac.h: the normal of `mean` and a positive `sd`, restricted to low < high. Either bound may be
 * infinite, and both may lie any distance into a tail. Calls, costs and failures are as in distributions.h.
 */

/* Draws and log-densities. */
KAC_API kac_status KAC_(truncated_normal_draw)(kac_generator* generator, KAC_REAL mean, KAC_REAL sd,
                                               KAC_REAL low, KAC_REAL high, KAC_REAL* value);
KAC_API kac_status KAC_(truncated_normal_fill)(kac_generator* generator, const KAC_REAL* mean,
                                               size_t mean_step, const KAC_REAL* sd, size_t sd_step,
                                               const KAC_REAL* low, size_t low_step, const KAC_REAL* high,
                                               size_t high_step, KAC_REAL* values, size_t count);
KAC_API kac_status KAC_(truncated_normal_log_density)(const KAC_REAL* x, size_t x_step, const KAC_REAL* mean,
                                                      size_t mean_step, const KAC_REAL* sd, size_t sd_step,
                                                      const KAC_REAL* low, size_t low_step,
                                                      const KAC_REAL* high, size_t high_step,
                                                      KAC_REAL* results, size_t count);

/* The value that has probability p at or below it, or NaN unless p is from 0 to 1. It turns a block's
 * uniforms into draws, with vector instructions. */
KAC_API kac_status KAC_(truncated_normal_quantile)(const KAC_REAL* p, size_t p_step, const KAC_REAL* mean,
                                                   size_t mean_step, const KAC_REAL* sd, size_t sd_step,
                                                   const KAC_REAL* low, size_t low_step, const KAC_REAL* high,
                                                   size_t high_step, KAC_REAL* results, size_t count);

/* The logarithm of the normal's probability of the interval. */
KAC_API kac_status KAC_(truncated_normal_log_mass)(const KAC_REAL* mean, size_t mean_step, const KAC_REAL* sd,
                                                   size_t sd_step, const KAC_REAL* low, size_t low_step,
                                                   const KAC_REAL* high, size_t high_step, KAC_REAL* results,
                                                   size_t count);
