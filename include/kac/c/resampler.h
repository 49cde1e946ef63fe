/* Part of kac.h: resampling from a caller's own weights. */

#ifndef KAC_C_RESAMPLER_H
#define KAC_C_RESAMPLER_H

/* Under every scheme a particle's expected number of offspring is its share of the weight times the number of
 * draws, and a particle of weight zero has none. All but the last give ancestors in increasing order. */
typedef int32_t kac_scheme;
enum {
  KAC_SYSTEMATIC = 0,  /* evenly spaced points with one offset: the fastest, and usually the least noisy */
  KAC_STRATIFIED = 1,  /* one random point in each equal stratum */
  KAC_RESIDUAL = 2,    /* the whole part of each expected count, and multinomial draws for the rest */
  KAC_MULTINOMIAL = 3, /* independent draws */
  /* Del Moral's selection: particle i stays in slot i with probability w[i] / max w, and is otherwise
   * replaced by an independent weighted draw. It needs as many draws as weights. */
  KAC_ACCEPT_OR_RECYCLE = 4
};

/* Bytes for a resampler of up to `capacity` weights. */
#define KAC_RESAMPLER_BYTES(capacity) KAC_RESAMPLER_BYTES_FOR(sizeof(double), capacity)
#define KACF_RESAMPLER_BYTES(capacity) KAC_RESAMPLER_BYTES_FOR(sizeof(float), capacity)
#define KAC_RESAMPLER_BYTES_FOR(real, capacity)                                                \
  (KAC_HANDLE_BYTES_ + 64 + KAC_SUMS_BYTES_(real, capacity) + KAC_STRIDE_(capacity) * (real) + \
   KAC_WORKSPACE_BYTES_(real))

/* The scratch for each worker of a team. */
#define KAC_RESAMPLER_SCRATCH_BYTES_FOR(real) KAC_WORKSPACE_BYTES_(real)

#endif

typedef struct KAC_(resampler) KAC_(resampler);

/* As the macro, or 0 if the capacity is zero or too large. */
KAC_API size_t KAC_(resampler_bytes)(uint32_t capacity);

/* Makes a resampler that holds no weights yet.
 * Fails with KAC_BAD_COUNT, KAC_TOO_LARGE, KAC_BUFFER_TOO_SMALL or KAC_BUFFER_MISALIGNED. */
KAC_API kac_status KAC_(resampler_init)(KAC_(resampler)** resampler, void* buffer, size_t bytes,
                                        uint32_t capacity);
KAC_API const char* KAC_(resampler_refusal)(const void* buffer, size_t bytes, uint32_t capacity);

/* Each copies in `count` weights, which need not sum to 1, in time linear in the count.
 * KAC_BAD_WEIGHT names a weight that is NaN, +inf or negative, and KAC_BAD_COUNT a count that is zero or past
 * the capacity. KAC_EXTINCT says that all are zero: they are taken, and nothing can be drawn. */
KAC_API kac_status KAC_(resampler_set_weights)(KAC_(resampler)* resampler, const KAC_REAL* weights,
                                               uint32_t count);
KAC_API kac_status KAC_(resampler_set_log_weights)(KAC_(resampler)* resampler, const KAC_REAL* log_weights,
                                                   uint32_t count);

/* The logarithm of the mean weight, and (sum of w)^2 / (sum of w^2). NaN on a bad handle. */
KAC_API KAC_REAL KAC_(resampler_log_mean_weight)(const KAC_(resampler)* resampler);
KAC_API KAC_REAL KAC_(resampler_effective_sample_size)(const KAC_(resampler)* resampler);

/* Writes the indices, from 0, of `draws` ancestors, in time linear in the count and the draws. The weights
 * stay. Fails with KAC_BAD_SCHEME, KAC_BAD_COUNT, KAC_TOO_LARGE, or KAC_EXTINCT if it holds no positive
 * weight. */
KAC_API kac_status KAC_(resampler_draw)(KAC_(resampler)* resampler, kac_scheme scheme,
                                        kac_generator* generator, uint32_t* ancestors, uint32_t draws);
