/* Part of kac.h: the fixed-lag smoother, for endless streams. It follows a cloud as a history does, and gives
 * the law of the step that is `lag` behind the newest. No step costs more for a longer lag. */

#ifndef KAC_C_FIXED_LAG_H
#define KAC_C_FIXED_LAG_H

typedef struct kac_fixed_lag_options {
  uint32_t size;
  uint32_t count; /* these three as in the cloud to be followed */
  uint32_t dimension;
  uint32_t payload_bytes;
  uint32_t lag;   /* in steps, up to KAC_MAX_COUNT */
  uint32_t noise; /* as in kac_history_options */
} kac_fixed_lag_options;

/* Bytes for it: about `dimension` reals, an index and a payload for each particle at each of lag + 1 steps.
 */
#define KAC_FIXED_LAG_BYTES(count, dimension, payload_bytes, lag) \
  KAC_FIXED_LAG_BYTES_FOR(sizeof(double), count, dimension, payload_bytes, lag)
#define KACF_FIXED_LAG_BYTES(count, dimension, payload_bytes, lag) \
  KAC_FIXED_LAG_BYTES_FOR(sizeof(float), count, dimension, payload_bytes, lag)
#define KAC_FIXED_LAG_BYTES_FOR(real, count, dimension, payload_bytes, lag)  \
  (KAC_SYSTEM_BYTES_FOR(real, count, dimension, 0, payload_bytes, 0) + 448 + \
   KAC_LAG_FRAME_BYTES_(real, count, dimension, payload_bytes) * ((uint64_t)(lag) + 1))

#define KAC_LAG_FRAME_BYTES_(real, count, dimension, payload_bytes) \
  (64 + KAC_STRIDE_(count) * ((uint64_t)(dimension) * (real) + 4) + \
   KAC_ROUND_UP_((uint64_t)(count) * (payload_bytes), 64))

#endif

typedef struct KAC_(fixed_lag) KAC_(fixed_lag);

/* As the macro, or 0 if init would refuse the options. */
KAC_API size_t KAC_(fixed_lag_bytes)(const kac_fixed_lag_options* options);

/* Makes an empty smoother. Fails as history_init does. */
KAC_API kac_status KAC_(fixed_lag_init)(KAC_(fixed_lag)** smoother, void* buffer, size_t bytes,
                                        const kac_fixed_lag_options* options);
KAC_API const char* KAC_(fixed_lag_refusal)(const void* buffer, size_t bytes,
                                            const kac_fixed_lag_options* options);

/* Empties it, to follow another run. */
KAC_API kac_status KAC_(fixed_lag_reset)(KAC_(fixed_lag)* smoother);

/* Stores the cloud's step, and drops the one that is now more than the lag behind. Call it after every step.
 * It takes time linear in the count, and repeats and fails as history_record does, but is never full. */
KAC_API kac_status KAC_(fixed_lag_record)(KAC_(fixed_lag)* smoother, KAC_(cloud)* cloud);

/* The oldest step that is stored, and how many are. Once there are lag + 1, the oldest is the lag behind the
 * newest. Both are 0 on a bad handle. */
KAC_API uint64_t KAC_(fixed_lag_first_step)(const KAC_(fixed_lag)* smoother);
KAC_API uint32_t KAC_(fixed_lag_length)(const KAC_(fixed_lag)* smoother);

/* The cloud that history_at would give, valid until the next call on the smoother. For the oldest step it
 * takes time linear in the count. For another, such as at the end of a stream, that is at worst times half
 * the lag. Fails with KAC_BAD_STEP. */
KAC_API kac_status KAC_(fixed_lag_at)(KAC_(fixed_lag)* smoother, uint64_t step, KAC_(cloud)** cloud);

/* As history_distinct. It costs and fails as fixed_lag_at does. */
KAC_API kac_status KAC_(fixed_lag_distinct)(KAC_(fixed_lag)* smoother, uint64_t step, uint32_t* distinct);
