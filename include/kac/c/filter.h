/* Part of kac.h: the particle filter for a hidden Markov model: bootstrap (Gordon, Salmond and Smith 1993),
 * guided or auxiliary (Pitt and Shephard 1999), as the model chooses. It is a particle system whose
 * potentials are the likelihoods of observations, and it fails as system.h describes. */

#ifndef KAC_C_FILTER_H
#define KAC_C_FILTER_H

/* Bytes for a filter, with the arguments of the system's macros. */
#define KAC_FILTER_BYTES(count, dimension, noises, payload_bytes) \
  KAC_FILTER_BYTES_FOR(sizeof(double), count, dimension, noises, payload_bytes, 0)
#define KACF_FILTER_BYTES(count, dimension, noises, payload_bytes) \
  KAC_FILTER_BYTES_FOR(sizeof(float), count, dimension, noises, payload_bytes, 0)
#define KAC_FILTER_BYTES_FOR(real, count, dimension, noises, payload_bytes, block) \
  KAC_SYSTEM_BYTES_FOR(real, count, dimension, noises, payload_bytes, block)

#endif

/* Observations and controls are of any type: the filter only passes their addresses on. */
typedef struct KAC_(filter_model) {
  uint32_t size;
  uint32_t dimension; /* these four as in kac_shape */
  uint32_t normals;
  uint32_t uniforms;
  uint32_t payload_bytes;

  /* Passed to each callback. The filter keeps this pointer. */
  void* context;

  /* Draws the state at time 0. */
  int32_t (*start)(void* context, const KAC_(block)* block);

  /* Draws the next state in place. */
  int32_t (*move)(void* context, const KAC_(block)* block, const void* control);

  /* Writes the log-density of the observation given each particle. */
  int32_t (*log_potential)(void* context, const KAC_(block)* block, const void* observation,
                           KAC_REAL* log_potentials);

  /* The rest are optional. A step that has an observation uses the next three, and Z stays unbiased. */

  /* In place of `start` and `move`, each draws from a proposal that has seen the observation, and writes the
   * log of the model's density of that draw over the proposal's. A NaN or +inf leaves the filter failed. */
  int32_t (*propose_start)(void* context, const KAC_(block)* block, const void* observation,
                           KAC_REAL* log_ratios);
  int32_t (*propose)(void* context, const KAC_(block)* block, const void* observation, const void* control,
                     KAC_REAL* log_ratios);

  /* Writes a guess at the log-density of the next observation given each particle, which resampling then
   * follows. It may be -inf only where the truth is. It is called before and after resampling, with the step
   * of the observation, and must depend on neither a particle's index nor its stream. */
  int32_t (*look_ahead)(void* context, const KAC_(block)* block, const void* observation, const void* control,
                        KAC_REAL* values);

  /* Writes the log-density, up to a constant, that `move` takes particle i of `from` to particle i of `to`.
   * Only backward sampling needs it. */
  int32_t (*log_transition)(void* context, const KAC_(block)* from, const KAC_(block)* to,
                            const void* control, KAC_REAL* values);

  /* With this probability, from 0 to 1, a particle is drawn afresh rather than moved: by `inject`, or without
   * that by `start`. Each begins from zeros. The model's transition is then that mixture, and Z refers to it.
   */
  KAC_REAL injection;
  int32_t (*inject)(void* context, const KAC_(block)* block, const void* control);
} KAC_(filter_model);

typedef struct KAC_(filter) KAC_(filter);

/* As the macro, or 0 if init would refuse the model or the options. */
KAC_API size_t KAC_(filter_bytes)(const KAC_(filter_model)* model, const kac_options* options);

/* Makes a filter, which copies `model`, and draws the state at time 0. Fails as system_init does, and with
 * KAC_BAD_PROBABILITY. After KAC_CALLBACK_FAILED the handle is set, and the filter awaits a reset. */
KAC_API kac_status KAC_(filter_init)(KAC_(filter)** filter, void* buffer, size_t bytes,
                                     const KAC_(filter_model)* model, const kac_options* options);
KAC_API const char* KAC_(filter_refusal)(const void* buffer, size_t bytes, const KAC_(filter_model)* model,
                                         const kac_options* options);

/* The same filter, with the same results, for firmware: a program that makes its filters only in this way
 * links neither guided steps, injection nor any scheme but the systematic one. Options or a model that ask
 * for those, now or later, fail with KAC_NOT_BOOTSTRAP. */
KAC_API kac_status KAC_(filter_bootstrap_init)(KAC_(filter)** filter, void* buffer, size_t bytes,
                                               const KAC_(filter_model)* model, const kac_options* options);
KAC_API const char* KAC_(filter_bootstrap_refusal)(const void* buffer, size_t bytes,
                                                   const KAC_(filter_model)* model,
                                                   const kac_options* options);

/* Starts again from time 0 with another seed and, unless `model` is null, another model. That must have the
 * same shape (KAC_BAD_DIMENSION). */
KAC_API kac_status KAC_(filter_reset)(KAC_(filter)* filter, const KAC_(filter_model)* model, uint64_t seed);

/* Replaces the model with one of the same shape (KAC_BAD_DIMENSION), and carries on. */
KAC_API kac_status KAC_(filter_set_model)(KAC_(filter)* filter, const KAC_(filter_model)* model);

/* The filter's particles and weights. Their log Z is the log-likelihood of the observations so far. */
KAC_API KAC_(cloud)* KAC_(filter_cloud)(KAC_(filter)* filter);

/* The calls below take time linear in the count for each step, and fail as a system's do. */

/* Moves to the next time, after resampling if that is due. `control` is whatever the model's move takes, such
 * as an input or a time step, and may be null. */
KAC_API kac_status KAC_(filter_predict)(KAC_(filter)* filter, const void* control);

/* Takes in an observation of the current time, which may have any number. Null is a missing one. */
KAC_API kac_status KAC_(filter_update)(KAC_(filter)* filter, const void* observation);

/* Takes in the next observation of a series: predicts and then updates, guided if the model is. The first
 * observation is of time 0, so on a filter that has neither predicted nor updated this only updates. */
KAC_API kac_status KAC_(filter_step)(KAC_(filter)* filter, const void* observation, const void* control);

/* Steps through a series, and stops at a failure. */
KAC_API kac_status KAC_(filter_run)(KAC_(filter)* filter, const kac_series* series);
