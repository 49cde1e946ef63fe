/* Part of kac.h: moves after resampling (Gilks and Berzuini 2001). Resampling leaves copies of few particles,
 * and a kernel that keeps their law makes them differ again. Time does not advance, and Z does not change. A
 * rejuvenator runs the user's kernel; a refresher needs only the filter's model. */

#ifndef KAC_C_REJUVENATION_H
#define KAC_C_REJUVENATION_H

typedef struct kac_rejuvenation_options {
  uint32_t size;
  uint32_t count; /* as in the filter */
  uint32_t moves; /* of each particle in a call: 2 by default */

  /* If not 0, particles move only at the steps where the filter's rule calls for a resampling. That is
   * cheaper, but under a threshold the choice depends on the particles, which gives Z a bias of order 1 /
   * count. */
  uint32_t sparing;

  /* If not 0, a rejuvenator's kernel stays as given, and Z is exactly unbiased. By default its scale follows
   * the acceptance rate, and a Gaussian kernel that was given no shape takes that of the particles. */
  uint32_t fixed;
} kac_rejuvenation_options;

/* Bytes for a rejuvenator whose kernel moves `moved` of the coordinates, with `noises` normals and uniforms:
 * moved + 1 for each particle, and room for at most 512 particles. */
#define KAC_REJUVENATOR_BYTES(count, dimension, moved, noises, payload_bytes) \
  KAC_REJUVENATOR_BYTES_FOR(sizeof(double), count, dimension, moved, noises, payload_bytes)
#define KACF_REJUVENATOR_BYTES(count, dimension, moved, noises, payload_bytes) \
  KAC_REJUVENATOR_BYTES_FOR(sizeof(float), count, dimension, moved, noises, payload_bytes)
#define KAC_REJUVENATOR_BYTES_FOR(real, count, dimension, moved, noises, payload_bytes)                  \
  (KAC_HANDLE_BYTES_ + 192 + KAC_KERNEL_BYTES_(real, count, moved, noises, payload_bytes) +              \
   KAC_TILE_(count, moved) * ((uint64_t)(moved) + 1 + (uint64_t)((moved) < (dimension)) * (dimension)) * \
       (real))

/* Bytes for a refresher, with the arguments of the filter's macros: a copy of the particles beside that. */
#define KAC_REFRESHER_BYTES(count, dimension, noises, payload_bytes) \
  KAC_REFRESHER_BYTES_FOR(sizeof(double), count, dimension, noises, payload_bytes)
#define KACF_REFRESHER_BYTES(count, dimension, noises, payload_bytes) \
  KAC_REFRESHER_BYTES_FOR(sizeof(float), count, dimension, noises, payload_bytes)
#define KAC_REFRESHER_BYTES_FOR(real, count, dimension, noises, payload_bytes)                \
  (KAC_REJUVENATOR_BYTES_FOR(real, count, dimension, dimension, noises, payload_bytes) + 64 + \
   KAC_STRIDE_(count) * ((uint64_t)(dimension) * (real) + 4) +                                \
   KAC_ROUND_UP_((uint64_t)(count) * (payload_bytes), 64))

#endif

/* What a rejuvenator's kernel keeps invariant: the law of a particle given the observations so far. */
typedef struct KAC_(rejuvenation_target) {
  uint32_t size;
  uint32_t dimension; /* as in the filter */
  uint32_t normals;   /* these two for the kernel's own move */
  uint32_t uniforms;
  uint32_t payload_bytes; /* as in the filter */

  /* If not 0, a kernel with no move of the user's changes only this many coordinates, the first ones. */
  uint32_t moved;

  /* Passed to the callbacks, the kernel's too, which see whole particles, at most 512 at a time. The
   * rejuvenator keeps this pointer. */
  void* context;

  /* The logarithm of that law's density, up to terms in what the kernel leaves alone. Without it the law is
   * whatever the kernel's move keeps by itself, as kernel.h describes. */
  KAC_(value_callback) log_density;
} KAC_(rejuvenation_target);

typedef struct KAC_(rejuvenator) KAC_(rejuvenator);

/* As the macro, or 0 if init would refuse the target or the options. */
KAC_API size_t KAC_(rejuvenator_bytes)(const KAC_(rejuvenation_target)* target,
                                       const kac_rejuvenation_options* options);

/* Makes a rejuvenator, which copies its arguments. A null kernel is the random walk. Fails as system_init
 * does, and with KAC_BAD_KERNEL, KAC_BAD_PARAMETER, KAC_BAD_PROBABILITY or KAC_NOT_POSITIVE_DEFINITE for the
 * kernel. */
KAC_API kac_status KAC_(rejuvenator_init)(KAC_(rejuvenator)** rejuvenator, void* buffer, size_t bytes,
                                          const KAC_(rejuvenation_target)* target, const KAC_(kernel)* kernel,
                                          const kac_rejuvenation_options* options);
KAC_API const char* KAC_(rejuvenator_refusal)(const void* buffer, size_t bytes,
                                              const KAC_(rejuvenation_target)* target,
                                              const KAC_(kernel)* kernel,
                                              const kac_rejuvenation_options* options);

/* Forgets the tuning and the counts, for another run. */
KAC_API kac_status KAC_(rejuvenator_reset)(KAC_(rejuvenator)* rejuvenator);

/* Replaces the target with one of the same shape (KAC_BAD_DIMENSION), which has a log-density if that had one
 * (KAC_BAD_KERNEL), and carries on. */
KAC_API kac_status KAC_(rejuvenator_set_target)(KAC_(rejuvenator)* rejuvenator,
                                                const KAC_(rejuvenation_target)* target);

/* Resamples the cloud of a filter or a system if its rule calls for that, and moves its particles, in time
 * linear in the count times the moves. Call it after a step's last weighting, and before a follower
 * records the step. Its streams come from the cloud's seed. It fails:
 *  - changing nothing, with KAC_BAD_COUNT or KAC_BAD_DIMENSION for a cloud of another shape; with
 *    KAC_BAD_STATE if it is to fit a shape to a NaN; and with KAC_EXTINCT, KAC_FAILED, KAC_BUSY or
 *    KAC_BAD_HANDLE, if that is the cloud's condition.
 *  - leaving the cloud failed until it is reset, with KAC_CALLBACK_FAILED or KAC_BAD_DENSITY. */
KAC_API kac_status KAC_(rejuvenator_move)(KAC_(rejuvenator)* rejuvenator, KAC_(cloud)* cloud);

/* The share of proposals accepted in the latest call that moved. NaN before that, and on a bad handle. */
KAC_API KAC_REAL KAC_(rejuvenator_acceptance_rate)(const KAC_(rejuvenator)* rejuvenator);

/* A refresher takes a filter's steps for it, and keeps the particles of the step before. Its move draws the
 * latest transition afresh from a particle's parent, or the start at time 0, and accepts by the ratio of the
 * potentials, which must not be random. Z stays exactly unbiased, and ancestral lines stay valid. */
typedef struct KAC_(refresher) KAC_(refresher);

/* As the macro, or 0 if init would refuse the shape, which is the model's, or the options. */
KAC_API size_t KAC_(refresher_bytes)(const kac_shape* shape, const kac_rejuvenation_options* options);

/* Fails as system_init does. A refresher carries nothing from one step to the next, so it needs no reset. */
KAC_API kac_status KAC_(refresher_init)(KAC_(refresher)** refresher, void* buffer, size_t bytes,
                                        const kac_shape* shape, const kac_rejuvenation_options* options);
KAC_API const char* KAC_(refresher_refusal)(const void* buffer, size_t bytes, const kac_shape* shape,
                                            const kac_rejuvenation_options* options);

/* As filter_step and filter_run, and then after each observation as rejuvenator_move, except that an
 * auxiliary filter is left to resample by its look ahead. A failure of either is recorded in the refresher.
 */
KAC_API kac_status KAC_(refresher_step)(KAC_(refresher)* refresher, KAC_(filter)* filter,
                                        const void* observation, const void* control);
KAC_API kac_status KAC_(refresher_run)(KAC_(refresher)* refresher, KAC_(filter)* filter,
                                       const kac_series* series);

/* As rejuvenator_acceptance_rate. */
KAC_API KAC_REAL KAC_(refresher_acceptance_rate)(const KAC_(refresher)* refresher);
