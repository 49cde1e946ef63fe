/* Part of kac.h: a Markov chain X conditioned to stay in a set. With S_n the event that X_0 .. X_n are all
 * inside, it estimates P(S_n), the law of X_n given S_n, the rate at which P(S_n) decays, and the
 * quasi-stationary law. */

#ifndef KAC_C_CONFINEMENT_H
#define KAC_C_CONFINEMENT_H

/* Bytes for a confinement, with the arguments of the system's macros and the bins of its histogram. */
#define KAC_CONFINEMENT_BYTES(count, dimension, noises, payload_bytes, bins) \
  KAC_CONFINEMENT_BYTES_FOR(sizeof(double), count, dimension, noises, payload_bytes, bins, 0)
#define KACF_CONFINEMENT_BYTES(count, dimension, noises, payload_bytes, bins) \
  KAC_CONFINEMENT_BYTES_FOR(sizeof(float), count, dimension, noises, payload_bytes, bins, 0)
#define KAC_CONFINEMENT_BYTES_FOR(real, count, dimension, noises, payload_bytes, bins, block) \
  (KAC_SYSTEM_BYTES_FOR(real, count, dimension, noises, payload_bytes, block) + KAC_GROWTH_BYTES_(real, bins))

#endif

/* A model works in one of two ways, which estimate the same quantities at the same steps:
 *  - By killing: `move` is the free chain's, and `inside` is needed. Particles are resampled at every
 *    step.
 *  - By conditioned moves, if `log_staying` is set: `move` draws the next state given that it is inside.
 *    `inside` is then optional, and applies to the start alone: `log_staying` of a start outside is
 *    ignored.
 * Neither ever moves a particle that is outside, or that cannot stay. */
typedef struct KAC_(confinement_model) {
  uint32_t size;
  uint32_t dimension; /* these four as in kac_shape */
  uint32_t normals;
  uint32_t uniforms;
  uint32_t payload_bytes;

  /* Passed to each callback. The confinement keeps this pointer. */
  void* context;

  KAC_(move_callback) start;
  KAC_(move_callback) move;
  KAC_(value_callback) inside;      /* writes 1 or 0 */
  KAC_(value_callback) log_staying; /* the log-probability that the free chain's next state is inside */
  KAC_(value_callback) observable;  /* optional: a function to average under the quasi-stationary law */
} KAC_(confinement_model);

typedef struct KAC_(confinement_options) {
  uint32_t size;
  uint32_t burn_in; /* see growth.h; KAC_DEFAULT_BURN_IN by default */

  /* The histogram of the quasi-stationary law, with bins as in cloud_histogram. By default there is none. */
  uint32_t bins;
  uint32_t coordinate;
  KAC_REAL low;
  KAC_REAL high;
} KAC_(confinement_options);

typedef struct KAC_(confinement) KAC_(confinement);

/* As the macro, or 0 if init would refuse the model or the options. */
KAC_API size_t KAC_(confinement_bytes)(const KAC_(confinement_model)* model, const kac_options* options,
                                       const KAC_(confinement_options)* confinement_options);

/* Makes a confinement, which copies `model`, and draws step 0. `confinement_options` may be null. Fails as
 * system_init does, and for the histogram as cloud_histogram does. If step 0 fails as a step of run can, the
 * handle is set. */
KAC_API kac_status KAC_(confinement_init)(KAC_(confinement)** confinement, void* buffer, size_t bytes,
                                          const KAC_(confinement_model)* model, const kac_options* options,
                                          const KAC_(confinement_options)* confinement_options);
KAC_API const char* KAC_(confinement_refusal)(const void* buffer, size_t bytes,
                                              const KAC_(confinement_model)* model,
                                              const kac_options* options,
                                              const KAC_(confinement_options)* confinement_options);

/* Starts again with another seed. */
KAC_API kac_status KAC_(confinement_reset)(KAC_(confinement)* confinement, uint64_t seed);

/* Replaces the model's context, for one that has moved. */
KAC_API kac_status KAC_(confinement_set_context)(KAC_(confinement)* confinement, void* context);

/* After n steps the cloud's Z estimates P(S_n) without bias, and its law after weighting is that of X_n given
 * S_n. A history that records it after each step holds the law of the path given S_n. */
KAC_API KAC_(cloud)* KAC_(confinement_cloud)(KAC_(confinement)* confinement);

/* Takes `steps` steps, each linear in the count, and stops at a failure, which lasts until a reset:
 *  - KAC_EXTINCT: no particle survived, so the estimate of P(S_n) is 0.
 *  - KAC_BAD_WEIGHT: `inside` was neither 0 nor 1, or was asked of a NaN; or `log_staying` was NaN or
 *    positive.
 *  - KAC_BAD_STATE: the observable, or the histogram's coordinate, was NaN.
 *  - KAC_CALLBACK_FAILED. */
KAC_API kac_status KAC_(confinement_run)(KAC_(confinement)* confinement, uint64_t steps);

/* The rest fail as growth.h describes. The top eigenvalue is the limit of P(S_n)^(1 / n), and minus its
 * logarithm is the rate of decay. */
KAC_API kac_status KAC_(confinement_eigenvalue)(KAC_(confinement)* confinement, KAC_(estimate)* eigenvalue);
KAC_API kac_status KAC_(confinement_log_eigenvalue)(KAC_(confinement)* confinement,
                                                    KAC_(estimate)* log_eigenvalue);

/* The quasi-stationary law is the left eigenvector. This is the observable's mean under it, and fails with
 * KAC_NULL_ARGUMENT if the model has none. */
KAC_API kac_status KAC_(confinement_stationary_mean)(KAC_(confinement)* confinement, KAC_(estimate)* mean);

/* Its mass in each bin and, unless `errors` is null, their standard errors, in linear time. `bins` must be
 * the options' (KAC_BAD_COUNT). */
KAC_API kac_status KAC_(confinement_stationary_histogram)(KAC_(confinement)* confinement, KAC_REAL* masses,
                                                          KAC_REAL* errors, uint32_t bins);
