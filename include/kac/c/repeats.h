/* Part of kac.h: estimates with their errors, from independent repeats. */

#ifndef KAC_C_REPEATS_H
#define KAC_C_REPEATS_H

#define KAC_MAX_QUANTITIES 8

typedef struct kac_repeat_options {
  uint32_t size;
  uint32_t repeats; /* 32 by default */
  uint64_t seed;    /* repeat r gets kac_derive_key(seed, r) */

  /* A run gives this many values of log Z, and then this many other estimates. */
  uint32_t log_zs;
  uint32_t means;
} kac_repeat_options;

#endif

typedef struct KAC_(estimate) {
  KAC_REAL value;
  KAC_REAL error; /* one standard error */
} KAC_(estimate);

/* The mean of `count` independent estimates, and its standard error, in linear time as is the next.
 * Fails with KAC_BAD_COUNT for fewer than two, and KAC_BAD_PARAMETER if one is not finite. */
KAC_API kac_status KAC_(pool_means)(const KAC_REAL* estimates, size_t count, KAC_(estimate)* pooled);

/* The logarithm of the mean of `count` independent estimates of Z, given as logarithms, and its standard
 * error. It is Z that is unbiased, so the mean of the logarithms would be too low. Fails with
 * KAC_BAD_COUNT for fewer than two, KAC_BAD_WEIGHT for a NaN or +inf, and KAC_EXTINCT if all are -inf.
 *
 * It writes the estimate but returns KAC_DEGENERATE if the finite logarithms have a standard deviation above
 * 1, or if some are -inf and fewer than ten are not. The value may then be too low by far more than its
 * error: use more particles in each run. */
KAC_API kac_status KAC_(pool_log_z)(const KAC_REAL* log_z, size_t count, KAC_(estimate)* pooled);

/* Runs anything from a seed, and writes its estimates. It returns as the callbacks of block.h do. */
typedef int32_t (*KAC_(repeat_callback))(void* context, uint64_t seed, KAC_REAL* values);

/* Makes independent runs, one after another, and pools each of their quantities as the two calls above would,
 * with no buffer. It writes an estimate for each quantity, NaN if that failed, and unless `statuses` is null
 * the status of each. It returns the first of those failures, or else KAC_DEGENERATE if any is.
 *
 * It fails, writing nothing, with KAC_CALLBACK_FAILED, KAC_BAD_STRUCT_SIZE, KAC_BAD_COUNT for one repeat or
 * no quantity, and KAC_TOO_LARGE past KAC_MAX_QUANTITIES. */
KAC_API kac_status KAC_(repeat)(KAC_(repeat_callback) run, void* context, const kac_repeat_options* options,
                                KAC_(estimate)* pooled, kac_status* statuses);
