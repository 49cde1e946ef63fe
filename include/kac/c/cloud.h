/* Part of kac.h: the weighted particles of a system or a filter, and estimates from them. A cloud is a view
 * of its object, whose buffer, fault record and one-call-at-a-time rule it shares. */

#ifndef KAC_C_CLOUD_H
#define KAC_C_CLOUD_H

/* Which weights an estimate uses. The two agree after a move, a resampling, or a weighting that was refused.
 */
typedef int32_t kac_law;
enum {
  KAC_AFTER_WEIGHTING = 0, /* the weights as they stand: a filter's filtered law */
  KAC_BEFORE_WEIGHTING = 1 /* without the latest potential: its predicted law */
};

#endif

typedef struct KAC_(cloud) KAC_(cloud);

/* These take constant time. On a bad handle they return 0, NaN or null. */

/* How many particles there are, and how many coordinates each has. */
KAC_API uint32_t KAC_(cloud_count)(const KAC_(cloud)* cloud);
KAC_API uint32_t KAC_(cloud_dimension)(const KAC_(cloud)* cloud);

/* The number of moves made. */
KAC_API uint64_t KAC_(cloud_time)(const KAC_(cloud)* cloud);

/* The key of this step's move, for a host that moves the particles itself. Stream i of it is particle i's. */
KAC_API uint64_t KAC_(cloud_key)(const KAC_(cloud)* cloud);

/* The logarithm of an unbiased estimate of Z, the mean of the product of all potentials so far. It is summed
 * in twice the precision, so it does not drift. */
KAC_API KAC_REAL KAC_(cloud_log_z)(const KAC_(cloud)* cloud);

/* What the current step's potentials have added to log Z. */
KAC_API KAC_REAL KAC_(cloud_log_z_increment)(const KAC_(cloud)* cloud);

/* (sum of w)^2 / (sum of w^2): from 1 to the count, or 0 when extinct. */
KAC_API KAC_REAL KAC_(cloud_effective_sample_size)(const KAC_(cloud)* cloud);

/* How many times the particles have been resampled. */
KAC_API uint64_t KAC_(cloud_resamplings)(const KAC_(cloud)* cloud);

/* One coordinate of every particle, to read or write; null if there is no such coordinate. Resampling moves
 * the columns, so ask again after each move or resampling. */
KAC_API KAC_REAL* KAC_(cloud_column)(KAC_(cloud)* cloud, uint32_t coordinate);

/* Every payload, back to back, to read or write; null if there are none. They never move. */
KAC_API void* KAC_(cloud_payloads)(KAC_(cloud)* cloud);

/* For each particle, its parent's index before the latest resampling. After a move these are the parents at
 * the step before, whether the move resampled or the host did just ahead of it, and each particle is its own
 * parent if neither did. With payloads, every particle that has offspring keeps its index. Linear time at
 * worst, and valid until the next move or resampling. */
KAC_API const uint32_t* KAC_(cloud_ancestors)(KAC_(cloud)* cloud);

/* Estimates take time linear in the count for each number that they write, and ignore particles of weight
 * zero. They fail, writing nothing, with KAC_BAD_LAW, KAC_BAD_COORDINATE, KAC_EXTINCT, KAC_FAILED, KAC_BUSY,
 * or KAC_BAD_STATE, which names a particle that holds NaN. */

/* Write weights that sum to 1, or their logarithms. `count` must be the cloud's (KAC_BAD_COUNT). */
KAC_API kac_status KAC_(cloud_weights)(KAC_(cloud)* cloud, kac_law law, KAC_REAL* weights, uint32_t count);
KAC_API kac_status KAC_(cloud_log_weights)(KAC_(cloud)* cloud, kac_law law, KAC_REAL* log_weights,
                                           uint32_t count);

/* Each writes `dimension` means. The second adds as many variances, and the third dimension^2 covariances.
 * These are moments of the weighted particles, with no correction for the sample size. An infinite
 * coordinate is a KAC_BAD_STATE too. */
KAC_API kac_status KAC_(cloud_mean)(KAC_(cloud)* cloud, kac_law law, KAC_REAL* mean);
KAC_API kac_status KAC_(cloud_variance)(KAC_(cloud)* cloud, kac_law law, KAC_REAL* mean, KAC_REAL* variance);
KAC_API kac_status KAC_(cloud_covariance)(KAC_(cloud)* cloud, kac_law law, KAC_REAL* mean,
                                          KAC_REAL* covariance);

/* For each of `count` probabilities p, the least value of the coordinate that has weight p or more at or
 * below it. Fails with KAC_BAD_PROBABILITY. */
KAC_API kac_status KAC_(cloud_quantiles)(KAC_(cloud)* cloud, kac_law law, uint32_t coordinate,
                                         const KAC_REAL* probabilities, size_t count, KAC_REAL* quantiles);

/* The mean direction of an angle in radians, in [-pi, pi], and its circular standard deviation sqrt(-2 log
 * R), where R is the length of the mean unit vector. An infinite angle is a KAC_BAD_STATE too. */
KAC_API kac_status KAC_(cloud_circular_mean)(KAC_(cloud)* cloud, kac_law law, uint32_t coordinate,
                                             KAC_REAL* mean, KAC_REAL* spread);

/* The weight in each of `bins` equal bins from `low` to `high`. A bin holds its lower edge, and the last also
 * `high`. Weight outside them is left out. A pass serves 256 bins or more. Fails with KAC_BAD_RANGE,
 * KAC_BAD_COUNT or, past 2^20 bins, KAC_TOO_LARGE. */
KAC_API kac_status KAC_(cloud_histogram)(KAC_(cloud)* cloud, kac_law law, uint32_t coordinate, KAC_REAL low,
                                         KAC_REAL high, uint32_t bins, KAC_REAL* masses);

/* The weighted mean of a function of the particles. Fails with KAC_CALLBACK_FAILED, and with KAC_BAD_STATE if
 * the function is NaN at a particle that has weight. */
KAC_API kac_status KAC_(cloud_expectation)(KAC_(cloud)* cloud, kac_law law, KAC_(value_callback) function,
                                           void* context, KAC_REAL* expectation);
