/* Part of kac.h: SMC^2 (Chopin, Jacob and Papaspiliopoulos 2013), an SMC sampler of the static parameters of
 * a hidden Markov model. Each parameter particle carries a particle filter, is weighted by its likelihood,
 * and is moved by particle marginal Metropolis-Hastings.
 *
 * An observation that would take the effective sample size below its threshold is tempered in. Each such
 * stage resamples the parameters, and moves them by an independent proposal and by a random walk in turn.
 * Both take their shape from the particles, on the free scale. */

#ifndef KAC_C_SMC2_H
#define KAC_C_SMC2_H

/* Bytes for `count` particles of `parameters` reals, whose prior uses `prior_noises` normals and uniforms.
 * The rest are the arguments of the filter's macros. */
#define KAC_SMC2_BYTES(count, parameters, prior_noises, instance_bytes, particles, dimension, noises,       \
                       payload_bytes)                                                                       \
  KAC_SMC2_BYTES_FOR(sizeof(double), count, parameters, prior_noises, instance_bytes, particles, dimension, \
                     noises, payload_bytes)
#define KACF_SMC2_BYTES(count, parameters, prior_noises, instance_bytes, particles, dimension, noises,     \
                        payload_bytes)                                                                     \
  KAC_SMC2_BYTES_FOR(sizeof(float), count, parameters, prior_noises, instance_bytes, particles, dimension, \
                     noises, payload_bytes)
#define KAC_SMC2_BYTES_FOR(real, count, parameters, prior_noises, instance_bytes, particles, dimension,    \
                           noises, payload_bytes)                                                          \
  (KAC_NEST_BYTES_(real, count, KAC_SMC2_COLUMNS_(parameters), prior_noises, particles, dimension, noises, \
                   payload_bytes) +                                                                        \
   KAC_SMC2_LEDGER_BYTES_(real, parameters, KAC_SMC2_COLUMNS_(parameters)) +                               \
   KAC_ROUND_UP_(instance_bytes, 64) + KAC_ROUND_UP_((uint64_t)(parameters) * (real), 64))

/* The same for each of `ranks` that it is spread over. */
#define KAC_SPREAD_SMC2_BYTES_FOR(real, ranks, count, parameters, prior_noises, instance_bytes, particles, \
                                  dimension, noises, payload_bytes)                                        \
  KAC_SPREAD_BYTES_(KAC_SMC2_BYTES_FOR(real, count, parameters, prior_noises, instance_bytes, particles,   \
                                       dimension, noises, payload_bytes),                                  \
                    real, ranks, count, KAC_SMC2_COLUMNS_(parameters),                                     \
                    KAC_PARTICLES_BYTES_(real, particles, dimension, payload_bytes))

/* The scratch for each worker of a team, which holds a spare filter and an instance. */
#define KAC_SMC2_SCRATCH_BYTES_FOR(real, parameters, instance_bytes, particles, dimension, noises, \
                                   payload_bytes)                                                  \
  (KAC_SCRATCH_BYTES_(real, particles, noises, 0) +                                                \
   KAC_SMC2_TILE_BYTES_(real, KAC_SMC2_COLUMNS_(parameters)) + KAC_ROUND_UP_(instance_bytes, 64) + \
   KAC_ROUND_UP_((uint64_t)(parameters) * (real), 64) +                                            \
   KAC_PARTICLES_BYTES_(real, particles, dimension, payload_bytes))

#define KAC_SMC2_TILE_BYTES_(real, columns) (((columns) + 1) * 32 * (real))
#define KAC_SMC2_COLUMNS_(parameters) (UINT64_C(3) * (parameters) + 4)
#define KAC_SMC2_LEDGER_BYTES_(real, parameters, columns)                              \
  (256 + KAC_ROUND_UP_((UINT64_C(2) * (parameters) + 5) * (parameters) * (real), 64) + \
   KAC_SMC2_TILE_BYTES_(real, columns))

/* What has been done since the latest reset. */
typedef struct kac_smc2_progress {
  uint64_t observations; /* taken in, missing ones included */
  uint64_t stages;       /* of resampling and moving */
  uint64_t moves;        /* of each particle, in all */
  uint64_t acceptances;  /* among the count * moves proposals */
  uint64_t latest_moves; /* these two of the latest stage alone */
  uint64_t latest_acceptances;
  uint64_t inner_steps; /* of one inner particle, or one Kalman filter, by one observation: moves included */
} kac_smc2_progress;

#endif

typedef struct KAC_(smc2_moves) {
  uint32_t size;

  /* Of each particle in a stage. By default they move until at most a fifth are where they began, and no
   * parameter has a correlation above a fifth with where it began; or until `most_moves`, 100 by default. */
  uint32_t moves;
  uint32_t most_moves;

  /* Optional, and copied: the positive standard deviations of a random walk on the free scale. Nothing is
   * then tuned or tempered, and `moves` is 10 by default. The evidence is then unbiased, unless a threshold
   * decides when to move. */
  const KAC_REAL* deviations;
} KAC_(smc2_moves);

typedef struct KAC_(smc2) KAC_(smc2);

/* `outer` gives the number of parameter particles, the seed, and when and how they are resampled and moved.
 * `inner` gives the particles of each filter, their resampling and the block. The outer block and the inner
 * seed are not used. One filter may take up to KAC_MAX_PAYLOAD_BYTES (KAC_TOO_LARGE).
 *
 * As the macro if the block is the default, or 0 if init would refuse these arguments. */
KAC_API size_t KAC_(smc2_bytes)(const KAC_(parameters)* parameters, const KAC_(filter_model)* model,
                                const kac_options* outer, const kac_options* inner);

/* Makes a sampler, which copies its arguments, and draws the prior and each filter's state at time 0.
 * `moves` may be null. A draw on a bound, or of density zero, gets weight zero. Fails as filter_init does,
 * and with:
 *  - KAC_BAD_RANGE for bounds, KAC_BAD_PARAMETER for deviations, or KAC_BAD_THRESHOLD for an outer
 *    threshold of 1 when observations are tempered in.
 *  - KAC_BAD_STATE for a draw that is NaN or past a bound, KAC_BAD_DENSITY, or KAC_EXTINCT. The handle is
 *    then set, and the sampler awaits a reset. */
KAC_API kac_status KAC_(smc2_init)(KAC_(smc2)** smc2, void* buffer, size_t bytes,
                                   const KAC_(parameters)* parameters, const KAC_(filter_model)* model,
                                   const kac_options* outer, const kac_options* inner,
                                   const KAC_(smc2_moves)* moves);
KAC_API const char* KAC_(smc2_refusal)(const void* buffer, size_t bytes, const KAC_(parameters)* parameters,
                                       const KAC_(filter_model)* model, const kac_options* outer,
                                       const kac_options* inner, const KAC_(smc2_moves)* moves);

/* As the three above, for one rank's share of the filters. transport.h has the rules. Init copies the
 * transport, and null is one process. */
KAC_API size_t KAC_(smc2_spread_bytes)(const KAC_(parameters)* parameters, const KAC_(filter_model)* model,
                                       const kac_options* outer, const kac_options* inner, uint32_t ranks);
KAC_API kac_status KAC_(smc2_spread_init)(KAC_(smc2)** smc2, void* buffer, size_t bytes,
                                          const KAC_(parameters)* parameters, const KAC_(filter_model)* model,
                                          const kac_options* outer, const kac_options* inner,
                                          const KAC_(smc2_moves)* moves, const kac_transport* transport);
KAC_API const char* KAC_(smc2_spread_refusal)(const void* buffer, size_t bytes,
                                              const KAC_(parameters)* parameters,
                                              const KAC_(filter_model)* model, const kac_options* outer,
                                              const kac_options* inner, const KAC_(smc2_moves)* moves,
                                              const kac_transport* transport);

/* Puts the sampler back as init left it, with another seed. */
KAC_API kac_status KAC_(smc2_reset)(KAC_(smc2)* smc2, uint64_t seed);

/* Replaces the callbacks and contexts, as after they have moved. The sizes must be the same
 * (KAC_BAD_DIMENSION), the bounds stay as they were, and until a reset the law must too. */
KAC_API kac_status KAC_(smc2_set_model)(KAC_(smc2)* smc2, const KAC_(parameters)* parameters,
                                        const KAC_(filter_model)* model);

/* The posterior of the parameters, to be read only. Its log Z is the log-evidence of the observations so far.
 * A step may resample several times, and the ancestors are those of the last. */
KAC_API KAC_(cloud)* KAC_(smc2_cloud)(KAC_(smc2)* smc2);

/* The law of the state, with the parameters integrated out. */
KAC_API KAC_(nest)* KAC_(smc2_nest)(KAC_(smc2)* smc2);

/* Points into the sampler. Null on a bad handle. */
KAC_API const kac_smc2_progress* KAC_(smc2_report)(const KAC_(smc2)* smc2);

/* `series` is the whole series so far, from time 0, whose earlier part must not have changed. The first
 * call takes in its next observation, if there is one, and the second all that are new. An observation
 * costs a step of every filter, and each move a run of a filter through the series so far. It has at most
 * 1000 stages. A proposal outside the prior's support runs no filter, and an extinct filter is a
 * rejection, or a weight of zero. They fail with:
 *  - KAC_OUT_OF_STEP: the series is shorter than what has been taken in. Nothing has changed.
 *  - KAC_BAD_WEIGHT, KAC_BAD_DENSITY or KAC_CALLBACK_FAILED, which name the first parameter particle at
 *    fault. The others still take that step or move, and calls then fail with KAC_FAILED until a reset.
 *  - KAC_EXTINCT: every filter is. It lasts until a reset.
 *  - KAC_DEGENERATE: the call did its work, but since the latest reset an observation has run out of
 *    stages, or a stage out of moves with most particles still unmoved. The filters need more particles. */
KAC_API kac_status KAC_(smc2_step)(KAC_(smc2)* smc2, const kac_series* series);
KAC_API kac_status KAC_(smc2_run)(KAC_(smc2)* smc2, const kac_series* series);
