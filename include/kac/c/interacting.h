/* Part of kac.h: interacting Kalman filters, or the Rao-Blackwellised particle filter (Chen and Liu 2000).
 * Each particle is a regime, which is any Markov chain, with a Kalman filter of the linear state given that
 * regime's past. It is weighted by its predictive likelihood.
 *
 * Calls fail as system.h and linear.h describe, and name the particle at fault. A fault of the sensor refuses
 * the weighting, and leaves weights and filters as they were. One of the initial law or the transition is a
 * move that failed half way, and needs a reset. A step takes time count * states^2 * (states + observed), and
 * count * observed^2 * (states + observed) for the sensor's noise. */

#ifndef KAC_C_INTERACTING_H
#define KAC_C_INTERACTING_H

/* Bytes, with the arguments of the system's macros for the regime, and then the linear model's sizes. */
#define KAC_INTERACTING_BYTES(count, dimension, noises, payload_bytes, states, observed) \
  KAC_INTERACTING_BYTES_FOR(sizeof(double), count, dimension, noises, payload_bytes, states, observed, 0)
#define KACF_INTERACTING_BYTES(count, dimension, noises, payload_bytes, states, observed) \
  KAC_INTERACTING_BYTES_FOR(sizeof(float), count, dimension, noises, payload_bytes, states, observed, 0)
#define KAC_INTERACTING_BYTES_FOR(real, count, dimension, noises, payload_bytes, states, observed, block) \
  (KAC_SYSTEM_BYTES_FOR(real, count, KAC_GAUSSIAN_(states) + (dimension), noises, payload_bytes, block) + \
   KAC_STRIDE_(count) * KAC_GAUSSIAN_(states) * (real) + KAC_LINEAR_SCRATCH_BYTES_(real, states, observed))

#endif

/* These fields are as in a filter's model. At each time the regime is drawn first, and the linear model then
 * sees the new one. Both get the same control. */
typedef struct KAC_(regime_model) {
  uint32_t size;
  uint32_t dimension;
  uint32_t normals;
  uint32_t uniforms;
  uint32_t payload_bytes;
  void* context;
  int32_t (*start)(void* context, const KAC_(block)* block);
  int32_t (*move)(void* context, const KAC_(block)* block, const void* control);
} KAC_(regime_model);

typedef struct KAC_(interacting) KAC_(interacting);

/* As the macro, or 0 if init would refuse the models or the options. */
KAC_API size_t KAC_(interacting_bytes)(const KAC_(regime_model)* regime, const KAC_(linear_model)* linear,
                                       const kac_options* options);

/* Copies both models and draws time 0. Fails as system_init does. After a fault of the start or of the
 * initial law the handle is set, and awaits a reset. */
KAC_API kac_status KAC_(interacting_init)(KAC_(interacting)** filter, void* buffer, size_t bytes,
                                          const KAC_(regime_model)* regime, const KAC_(linear_model)* linear,
                                          const kac_options* options);
KAC_API const char* KAC_(interacting_refusal)(const void* buffer, size_t bytes,
                                              const KAC_(regime_model)* regime,
                                              const KAC_(linear_model)* linear, const kac_options* options);

/* Replaces the models that are not null by others of the same sizes (KAC_BAD_DIMENSION), and carries on. */
KAC_API kac_status KAC_(interacting_set_model)(KAC_(interacting)* filter, const KAC_(regime_model)* regime,
                                               const KAC_(linear_model)* linear);

/* Starts again from time 0 with another seed. */
KAC_API kac_status KAC_(interacting_reset)(KAC_(interacting)* filter, uint64_t seed);

/* The regimes and their weights. Their log Z is the log-likelihood of the observations so far. */
KAC_API KAC_(cloud)* KAC_(interacting_cloud)(KAC_(interacting)* filter);

/* As a filter's calls, for observations that are arrays of reals. */
KAC_API kac_status KAC_(interacting_predict)(KAC_(interacting)* filter, const void* control);
KAC_API kac_status KAC_(interacting_update)(KAC_(interacting)* filter, const KAC_REAL* observation);
KAC_API kac_status KAC_(interacting_step)(KAC_(interacting)* filter, const KAC_REAL* observation,
                                          const void* control);
KAC_API kac_status KAC_(interacting_run)(KAC_(interacting)* filter, const kac_series* series);

/* The mean of the linear state and, unless that argument is null, its covariance: of the whole mixture, in
 * time count * states^3, or given one particle (KAC_BAD_PARAMETER if there is no such one). Before weighting,
 * the filters too are as they were before the latest observation. They fail as a cloud's estimates do. */
KAC_API kac_status KAC_(interacting_state)(KAC_(interacting)* filter, kac_law law, KAC_REAL* mean,
                                           KAC_REAL* covariance);
KAC_API kac_status KAC_(interacting_particle)(KAC_(interacting)* filter, kac_law law, uint32_t particle,
                                              KAC_REAL* mean, KAC_REAL* covariance);
