/* Part of kac.h: what the genealogy gives with no stored history. A lineage follows a cloud, as a history
 * does, and keeps for each particle some sums along its ancestral line, and its Eve: its ancestor among the
 * first particles. The Eves give standard errors from a single run (Chan and Lai 2013; Lee and Whiteley
 * 2018). */

#ifndef KAC_C_LINEAGE_H
#define KAC_C_LINEAGE_H

typedef struct kac_lineage_options {
  uint32_t size;
  uint32_t count; /* as in the cloud to be followed */
  uint32_t sums;  /* for each particle; errors alone need none */
} kac_lineage_options;

/* Bytes for a lineage: about (sums + 3) reals and an index for each particle, however many the steps. */
#define KAC_LINEAGE_BYTES(count, sums) KAC_LINEAGE_BYTES_FOR(sizeof(double), count, sums)
#define KACF_LINEAGE_BYTES(count, sums) KAC_LINEAGE_BYTES_FOR(sizeof(float), count, sums)
#define KAC_LINEAGE_BYTES_FOR(real, count, sums) \
  (KAC_SYSTEM_BYTES_FOR(real, count, (uint64_t)(sums) + 1, 0, 0, 0) + 128)

/* An error is trusted while 1 / (the sum of the squared weights of the Eves' families) is at least this. */
#define KAC_LEAST_EVES 16

#endif

/* Updates the sums of a block's particles in place, and leaves the particles alone. Sum k of its particle i
 * is sums[k * block->stride + i]. Any update will do, such as a running maximum, or a copy of the state to
 * compare with at the next step. It returns as the callbacks of block.h do. */
typedef int32_t (*KAC_(sums_callback))(void* context, const KAC_(block)* block, KAC_REAL* sums);

typedef struct KAC_(lineage) KAC_(lineage);

/* As the macro, or 0 if init would refuse the options. */
KAC_API size_t KAC_(lineage_bytes)(const kac_lineage_options* options);

/* Makes a lineage whose sums are zero. Fails with KAC_BAD_STRUCT_SIZE, KAC_BAD_COUNT, KAC_TOO_LARGE,
 * KAC_BUFFER_TOO_SMALL or KAC_BUFFER_MISALIGNED. */
KAC_API kac_status KAC_(lineage_init)(KAC_(lineage)** lineage, void* buffer, size_t bytes,
                                      const kac_lineage_options* options);
KAC_API const char* KAC_(lineage_refusal)(const void* buffer, size_t bytes,
                                          const kac_lineage_options* options);

/* Puts it back as init left it, to follow another run. */
KAC_API kac_status KAC_(lineage_reset)(KAC_(lineage)* lineage);

/* Catches up with the cloud: each particle inherits its parent's sums and Eve. Call it after every step, and
 * as often within a step as you like. It takes time linear in the count, and fails as history_record does. */
KAC_API kac_status KAC_(lineage_follow)(KAC_(lineage)* lineage, KAC_(cloud)* cloud);

/* Follows, and then updates the sums. After KAC_CALLBACK_FAILED they are half updated, and calls fail with
 * KAC_FAILED until a reset. */
KAC_API kac_status KAC_(lineage_add)(KAC_(lineage)* lineage, KAC_(cloud)* cloud, KAC_(sums_callback) update,
                                     void* context);

/* A cloud whose coordinates are the sums, whose weights are those last followed, and whose cloud_ancestors
 * are the Eves. So cloud_mean gives the expectations of the sums, under any scheme. */
KAC_API KAC_(cloud)* KAC_(lineage_cloud)(KAC_(lineage)* lineage);

/* How many Eves have descendants, in time linear in the count. */
KAC_API kac_status KAC_(lineage_eves)(KAC_(lineage)* lineage, uint32_t* eves);

/* Estimates with their standard errors. Each follows the cloud first, and takes time linear in the count. The
 * first particles must be independent draws, and so must each particle's moves. They fail with:
 *  - KAC_NEEDS_MULTINOMIAL unless the cloud resamples by that scheme, at whatever times, or never resamples.
 *  - KAC_OUT_OF_STEP if it had been resampled before it was first followed.
 *  - KAC_BAD_COORDINATE, KAC_BAD_STATE or KAC_CALLBACK_FAILED, as the estimates of cloud.h do.
 *  - KAC_DEGENERATE if the weight rests on fewer than KAC_LEAST_EVES, or if the variance came out negative,
 *    which makes the error NaN. The estimate is still written. Use more particles, or independent repeats. */

/* Log Z. */
KAC_API kac_status KAC_(lineage_log_z)(KAC_(lineage)* lineage, KAC_(cloud)* cloud, KAC_(estimate)* log_z);

/* The weighted mean of one of the cloud's coordinates, of a function of its particles, and of one of the
 * sums. */
KAC_API kac_status KAC_(lineage_mean)(KAC_(lineage)* lineage, KAC_(cloud)* cloud, uint32_t coordinate,
                                      KAC_(estimate)* mean);
KAC_API kac_status KAC_(lineage_expectation)(KAC_(lineage)* lineage, KAC_(cloud)* cloud,
                                             KAC_(value_callback) function, void* context,
                                             KAC_(estimate)* expectation);
KAC_API kac_status KAC_(lineage_sum)(KAC_(lineage)* lineage, KAC_(cloud)* cloud, uint32_t sum,
                                     KAC_(estimate)* mean);

/* The V behind the error of log Z, which may be negative. If the times of resampling are fixed, V times the
 * square of the estimate of Z is unbiased for that estimate's variance, however few Eves are left. So this is
 * KAC_DEGENERATE only if V is not finite, as with one particle. */
KAC_API kac_status KAC_(lineage_relative_variance)(KAC_(lineage)* lineage, KAC_(cloud)* cloud,
                                                   KAC_REAL* variance);
