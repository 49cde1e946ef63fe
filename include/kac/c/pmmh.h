/* Part of kac.h: particle marginal Metropolis-Hastings (Andrieu, Doucet and Holenstein 2010). Chains on the
 * static parameters of a hidden Markov model, with a particle filter's estimate in place of the likelihood. A
 * chain keeps its estimate until it accepts another, so its target is the exact posterior for any count of
 * particles. No result depends on how a run is cut into calls.
 *
 * A draw is a row of quantities: the parameters; the estimate of their log-likelihood; and the coordinates of
 * the last state, drawn from the same filter. With `paths` it has those of every state, oldest first. */

#ifndef KAC_C_PMMH_H
#define KAC_C_PMMH_H

/* Bytes for PMMH. `parameters`, `prior_noises` and `instance_bytes` are the dimension, the normals and
 * uniforms in all, and that field, of the parameters. The next four are as for the filter. `noise_steps` is
 * the length of the series if there is a correlation, `path_steps` is that length with `paths`, and otherwise
 * they are 0. */
#define KAC_PMMH_BYTES(chains, parameters, prior_noises, instance_bytes, count, dimension, noises,       \
                       payload_bytes, noise_steps, path_steps)                                           \
  KAC_PMMH_BYTES_FOR(sizeof(double), chains, parameters, prior_noises, instance_bytes, count, dimension, \
                     noises, payload_bytes, noise_steps, path_steps)
#define KACF_PMMH_BYTES(chains, parameters, prior_noises, instance_bytes, count, dimension, noises,     \
                        payload_bytes, noise_steps, path_steps)                                         \
  KAC_PMMH_BYTES_FOR(sizeof(float), chains, parameters, prior_noises, instance_bytes, count, dimension, \
                     noises, payload_bytes, noise_steps, path_steps)
#define KAC_PMMH_BYTES_FOR(real, chains, parameters, prior_noises, instance_bytes, count, dimension, noises, \
                           payload_bytes, noise_steps, path_steps)                                           \
  (256 +                                                                                                     \
   KAC_CHAINS_BYTES_FOR(real, chains, parameters, 0, 0,                                                      \
                        KAC_PMMH_QUANTITIES(parameters, dimension, path_steps)) +                            \
   KAC_ROUND_UP_(((uint64_t)(chains) + 2) * (parameters) * (real), 64) +                                     \
   KAC_ROUND_UP_((uint64_t)(chains)*32, 64) +                                                                \
   (uint64_t)(chains)*2 * (KAC_PMMH_DRAW_BYTES_(real, parameters, dimension, payload_bytes, path_steps) +    \
                           KAC_KEPT_NOISE_BYTES_(real, count, noises, noise_steps)) +                        \
   KAC_ROUND_UP_((uint64_t)(prior_noises) * (real), 64) + KAC_ROUND_UP_(instance_bytes, 64) +                \
   KAC_PARTICLES_BYTES_(real, count, dimension, payload_bytes) +                                             \
   KAC_SCRATCH_BYTES_(real, count, noises, 0) +                                                              \
   (uint64_t)((noise_steps) != 0) *                                                                          \
       (KAC_ROUND_UP_(count, 32) * (noises) * (real) + KAC_ORDER_BYTES_(real, count, payload_bytes)) +       \
   (uint64_t)((path_steps) != 0) *                                                                           \
       (KAC_HISTORY_BYTES_FOR(real, count, dimension, payload_bytes, path_steps) - KAC_HANDLE_BYTES_))

/* The reals in a draw. */
#define KAC_PMMH_QUANTITIES(parameters, dimension, path_steps) \
  ((uint64_t)(parameters) + 1 + KAC_PMMH_STATES_(path_steps) * (dimension))

#define KAC_PMMH_STATES_(path_steps) ((uint64_t)(path_steps) + (uint64_t)((path_steps) == 0))
#define KAC_PMMH_DRAW_BYTES_(real, parameters, dimension, payload_bytes, path_steps)    \
  (KAC_ROUND_UP_(KAC_PMMH_QUANTITIES(parameters, dimension, path_steps) * (real), 64) + \
   KAC_ROUND_UP_(KAC_PMMH_STATES_(path_steps) * (payload_bytes), 64))
#define KAC_KEPT_NOISE_BYTES_(real, count, noises, steps) \
  (KAC_ROUND_UP_(steps, 32) * (8 + (real)) + KAC_ROUND_UP_(count, 32) * (noises) * (steps) * (real))
#define KAC_ORDER_BYTES_(real, count, payload_bytes)                   \
  (KAC_STRIDE_(count) * (16 + (real)) + KAC_SUMS_BYTES_(real, count) + \
   KAC_ROUND_UP_((uint64_t)(count) * (payload_bytes), 64))

/* The most starts that are tried for one chain. */
#define KAC_PMMH_MOST_STARTS 100

#endif

typedef struct KAC_(pmmh_options) {
  uint32_t size;
  uint32_t count; /* of the filter's particles: the one field with no default */
  uint64_t seed;
  kac_scheme scheme; /* these three as in kac_options */
  kac_when when;
  float threshold;

  uint32_t chains;  /* 1 by default */
  uint64_t warm_up; /* these three as in kac_chains_options */
  uint64_t burn_in;
  uint64_t thinning;

  /* Optional, and copied: a kernel without callbacks, in place of the random walk. It moves the parameters on
   * their free scale: log(x - lower), -log(upper - x), their sum, or x itself. Its `acceptance` is a share of
   * the rate that the filter's noise would leave to a step of length zero. */
  const KAC_(kernel)* kernel;

  /* Optional, and copied: the first parameters, as one row for all chains or a row for each. By default each
   * chain draws them from the prior. */
  const KAC_REAL* start;
  uint32_t start_rows;

  uint32_t paths; /* if not 0, a draw holds a whole path */

  /* Below 1. If it is above 0, each chain keeps the filter's noise, and proposes noise that has this
   * correlation with it (Deligiannidis, Doucet and Pitt 2018). The filter then sorts its particles and
   * resamples at every step, so `scheme` and `when` must allow that. The particles' own streams of a step are
   * kept with this probability, and are otherwise fresh. */
  KAC_REAL correlation;
} KAC_(pmmh_options);

/* How noisy the filter is at some parameters. */
typedef struct KAC_(pmmh_noise) {
  KAC_REAL deviation; /* the standard deviation of log Z */

  /* The same of the change in log Z from one noise to a proposed one. Without a correlation it is
   * about sqrt(2) deviations. With one, aim to have it near 1.4. */
  KAC_REAL ratio_deviation;

  /* The count, of at least 16, that brings the deviation to 1.2, which suits PMMH without a correlation
   * (Doucet, Pitt, Deligiannidis and Kohn 2015). It takes the variance to fall as 1 / count, so where it is
   * far above the count that was used, measure again. */
  uint32_t recommended_count;

  uint32_t extinctions; /* among the repeats. They raise the count, and are left out of the deviations. */
} KAC_(pmmh_noise);

typedef struct KAC_(pmmh) KAC_(pmmh);

/* As the macro, or 0 if init would refuse the arguments. */
KAC_API size_t KAC_(pmmh_bytes)(const KAC_(parameters)* parameters, const KAC_(filter_model)* model,
                                const kac_series* series, const KAC_(pmmh_options)* options);

/* Makes chains, which copy the four structs and keep the series' pointers, and starts them. `log_prior` and
 * `instantiate` are needed, and so is one of the two `start`s (KAC_NULL_ARGUMENT).
 * Fails as filter_init and chains_init do; with KAC_BAD_COUNT for an empty series or wrong `start_rows`;
 * KAC_BAD_RANGE for bad bounds or a start that is not between them; KAC_BAD_PROBABILITY for the correlation;
 * and KAC_BAD_SCHEME if that comes with KAC_NEVER or another scheme than KAC_SYSTEMATIC.
 * It also fails as pmmh_reset does, and the handle is then set. */
KAC_API kac_status KAC_(pmmh_init)(KAC_(pmmh)** pmmh, void* buffer, size_t bytes,
                                   const KAC_(parameters)* parameters, const KAC_(filter_model)* model,
                                   const kac_series* series, const KAC_(pmmh_options)* options);
KAC_API const char* KAC_(pmmh_refusal)(const void* buffer, size_t bytes, const KAC_(parameters)* parameters,
                                       const KAC_(filter_model)* model, const kac_series* series,
                                       const KAC_(pmmh_options)* options);

/* Starts again with another seed, and forgets the tuning, the estimates and any failure. It runs a filter for
 * each chain, and tries again while the prior or the likelihood is zero. Fails as pmmh_run does, or with
 * KAC_BAD_DENSITY, naming the chain, after KAC_PMMH_MOST_STARTS tries. It then awaits a reset. */
KAC_API kac_status KAC_(pmmh_reset)(KAC_(pmmh)* pmmh, uint64_t seed);

/* Replaces the context of the parameters, for a host that has moved it. */
KAC_API kac_status KAC_(pmmh_set_context)(KAC_(pmmh)* pmmh, void* context);

/* A transition runs one filter for each proposal that the prior allows, and rejects it if that goes extinct.
 * While the kernel is tuned, every eighth runs one more to gauge the noise, whose estimate is not kept.
 * The next three fail with KAC_BAD_DENSITY if the log-prior is NaN or +inf, and with the filter's
 * KAC_BAD_WEIGHT or KAC_CALLBACK_FAILED. They and the estimates then fail with KAC_FAILED until a reset. */

/* Takes up to `transitions` of the warm-up and burn-in. */
KAC_API kac_status KAC_(pmmh_warm_up)(KAC_(pmmh)* pmmh, uint64_t transitions);

/* Finishes the warm-up and burn-in, and then adds `draws` draws of each chain to the estimates. */
KAC_API kac_status KAC_(pmmh_run)(KAC_(pmmh)* pmmh, uint64_t draws);

/* Also writes them. Draw t of chain i is row t * chains + i, which is pmmh_quantities reals of `draws`, and a
 * payload for each of its states in `payloads`. Either may be null. `rows` must be a multiple of the chains
 * (KAC_BAD_COUNT). */
KAC_API kac_status KAC_(pmmh_sample)(KAC_(pmmh)* pmmh, size_t rows, KAC_REAL* draws, void* payloads);

/* Runs the filter `repeats` times at some parameters, or at the first chain's if they are null; or twice as
 * often with a correlation. The deviations are good to about 1 / sqrt(2 repeats) of themselves. The chains
 * are left as they were, even if it fails: with KAC_BAD_COUNT for fewer than 10 repeats, KAC_BAD_RANGE for
 * parameters that the bounds or the prior rule out, KAC_EXTINCT if too few filters survive, or as pmmh_run.
 */
KAC_API kac_status KAC_(pmmh_measure_noise)(KAC_(pmmh)* pmmh, const KAC_REAL* parameters, uint32_t repeats,
                                            KAC_(pmmh_noise)* noise);

/* These take constant time, and are as in chains.h. On a bad handle they return 0 or NaN. */
KAC_API uint32_t KAC_(pmmh_chains)(const KAC_(pmmh)* pmmh);
KAC_API uint32_t KAC_(pmmh_quantities)(const KAC_(pmmh)* pmmh);
KAC_API uint64_t KAC_(pmmh_warm_up_left)(const KAC_(pmmh)* pmmh);
KAC_API uint64_t KAC_(pmmh_draws)(const KAC_(pmmh)* pmmh);
KAC_API KAC_REAL KAC_(pmmh_acceptance_rate)(const KAC_(pmmh)* pmmh);
KAC_API KAC_REAL KAC_(pmmh_scale)(const KAC_(pmmh)* pmmh);
KAC_API KAC_REAL KAC_(pmmh_deviation)(const KAC_(pmmh)* pmmh, uint32_t parameter); /* on the free scale */

/* Estimates for one quantity of the draws, which cost and fail as those of chains.h do. */
KAC_API kac_status KAC_(pmmh_mean)(KAC_(pmmh)* pmmh, uint32_t quantity, KAC_REAL* mean);
KAC_API kac_status KAC_(pmmh_variance)(KAC_(pmmh)* pmmh, uint32_t quantity, KAC_REAL* variance);
KAC_API kac_status KAC_(pmmh_estimate)(KAC_(pmmh)* pmmh, uint32_t quantity, KAC_(estimate)* estimate);
KAC_API kac_status KAC_(pmmh_effective_sample_size)(KAC_(pmmh)* pmmh, uint32_t quantity, KAC_REAL* size);
KAC_API kac_status KAC_(pmmh_r_hat)(KAC_(pmmh)* pmmh, uint32_t quantity, KAC_REAL* r_hat);
