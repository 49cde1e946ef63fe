/* Part of kac.h: the chance that a Markov chain reaches a set B before a set A, by adaptive multilevel
 * splitting. Replicas of the chain run until their score passes a level, or they enter A and are replaced by
 * copies of the rest. Then the level rises. The estimate is unbiased for any score and any count, ties
 * included, and paths may be of any length. */

#ifndef KAC_C_SPLITTING_H
#define KAC_C_SPLITTING_H

typedef struct kac_splitting_options {
  uint32_t size;

  /* Each level is this quantile of the replicas' scores: above 0 and below 1, and 0.5 by default. At 1 /
   * count or less it is the least score, which gives the last-particle algorithm. */
  float quantile;
} kac_splitting_options;

/* Bytes for a splitting, with the arguments of the system's macros. */
#define KAC_SPLITTING_BYTES(count, dimension, noises, payload_bytes) \
  KAC_SPLITTING_BYTES_FOR(sizeof(double), count, dimension, noises, payload_bytes, 0)
#define KACF_SPLITTING_BYTES(count, dimension, noises, payload_bytes) \
  KAC_SPLITTING_BYTES_FOR(sizeof(float), count, dimension, noises, payload_bytes, 0)
#define KAC_SPLITTING_BYTES_FOR(real, count, dimension, noises, payload_bytes, block) \
  (KAC_SYSTEM_BYTES_FOR(real, count, (uint64_t)(dimension) + 1, noises, payload_bytes, block) + 128)

#endif

/* Replicas wait for each other and change places, so a block's `step` and `first` tell nothing of a replica's
 * time or identity. A chain that needs its time keeps it in its state. */
typedef struct KAC_(splitting_model) {
  uint32_t size;
  uint32_t dimension; /* these four as in kac_shape */
  uint32_t normals;
  uint32_t uniforms;
  uint32_t payload_bytes;

  /* Passed to each callback. The splitting keeps this pointer. */
  void* context;

  KAC_(move_callback) start;
  KAC_(move_callback) move;

  /* Writes -infinity for a state in A, +infinity for one in B, and otherwise a number that grows towards B.
   * The start is scored too. */
  KAC_(value_callback) score;
} KAC_(splitting_model);

typedef struct KAC_(splitting) KAC_(splitting);

/* As the macro, or 0 if init would refuse the model or the options. */
KAC_API size_t KAC_(splitting_bytes)(const KAC_(splitting_model)* model, const kac_options* options,
                                     const kac_splitting_options* splitting_options);

/* Makes a splitting, which copies `model`, and draws the starts. `splitting_options` may be null, and the
 * options' `when` and `threshold` play no part. Fails as system_init does, and with KAC_BAD_PROBABILITY for
 * the quantile. If a callback fails as in run, the handle is set. */
KAC_API kac_status KAC_(splitting_init)(KAC_(splitting)** splitting, void* buffer, size_t bytes,
                                        const KAC_(splitting_model)* model, const kac_options* options,
                                        const kac_splitting_options* splitting_options);
KAC_API const char* KAC_(splitting_refusal)(const void* buffer, size_t bytes,
                                            const KAC_(splitting_model)* model, const kac_options* options,
                                            const kac_splitting_options* splitting_options);

/* Starts again with another seed. */
KAC_API kac_status KAC_(splitting_reset)(KAC_(splitting)* splitting, uint64_t seed);

/* Replaces the model's context, for one that has moved. */
KAC_API kac_status KAC_(splitting_set_context)(KAC_(splitting)* splitting, void* context);

/* Runs until every replica is in B, which is KAC_OK, or until it has made `budget` moves of single replicas,
 * which it may pass by less than the count. Each level adds time linear in the count. Otherwise it returns:
 *  - KAC_CAP_REACHED: call it again to go on. How a run is split never changes its result.
 *  - KAC_EXTINCT: every replica entered A. The estimate is 0, and belongs in any mean over runs.
 *  - KAC_BAD_DENSITY for a NaN score, or KAC_CALLBACK_FAILED; and then KAC_FAILED until a reset. */
KAC_API kac_status KAC_(splitting_run)(KAC_(splitting)* splitting, uint64_t budget);

/* These take constant time. On a bad handle they return 0, NaN or null. */

/* The logarithm of the estimate, or NaN until a run has returned KAC_OK or KAC_EXTINCT. */
KAC_API KAC_REAL KAC_(splitting_log_probability)(const KAC_(splitting)* splitting);

/* The current level, which is the largest finite number once only B is above it; the number of levels so far;
 * and the number of moves. */
KAC_API KAC_REAL KAC_(splitting_level)(const KAC_(splitting)* splitting);
KAC_API uint64_t KAC_(splitting_levels)(const KAC_(splitting)* splitting);
KAC_API uint64_t KAC_(splitting_moves)(const KAC_(splitting)* splitting);

/* One coordinate of every replica, and their payloads; null if there is none. After KAC_OK they are equally
 * weighted states at the first entry to B, given that it comes before A. Valid until the next run or reset.
 */
KAC_API const KAC_REAL* KAC_(splitting_column)(const KAC_(splitting)* splitting, uint32_t coordinate);
KAC_API const void* KAC_(splitting_payloads)(const KAC_(splitting)* splitting);
