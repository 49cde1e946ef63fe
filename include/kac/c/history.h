/* Part of kac.h: the stored past of a cloud, for ancestral lines and the laws of paths. A history is an
 * object of its own, which follows a system, a filter or any other cloud. */

#ifndef KAC_C_HISTORY_H
#define KAC_C_HISTORY_H

typedef struct kac_history_options {
  uint32_t size;
  uint32_t count; /* these three as in the cloud to be followed */
  uint32_t dimension;
  uint32_t payload_bytes;
  uint32_t capacity; /* in steps. Step 0 is one, so n moves need n + 1. */
  uint32_t ring;     /* if not 0, a full history drops its oldest step; by default it refuses the new one */

  /* If not 0, it stores the noise that drove each particle's start or move, in place of its state. The
   * coordinates are the normals and then the uniforms, `dimension` is their number, and there is no payload.
   */
  uint32_t noise;
} kac_history_options;

/* Bytes for a history: about (dimension + 1) reals, an index and a payload for each particle at each step. */
#define KAC_HISTORY_BYTES(count, dimension, payload_bytes, capacity) \
  KAC_HISTORY_BYTES_FOR(sizeof(double), count, dimension, payload_bytes, capacity)
#define KACF_HISTORY_BYTES(count, dimension, payload_bytes, capacity) \
  KAC_HISTORY_BYTES_FOR(sizeof(float), count, dimension, payload_bytes, capacity)
#define KAC_HISTORY_BYTES_FOR(real, count, dimension, payload_bytes, capacity) \
  (KAC_SYSTEM_BYTES_FOR(real, count, dimension, 0, payload_bytes, 0) +         \
   KAC_ARCHIVE_BYTES_(real, count, dimension, payload_bytes, capacity))

#define KAC_ARCHIVE_BYTES_(real, count, dimension, payload_bytes, capacity)     \
  (192 + KAC_FRAME_BYTES_(real, count, dimension, payload_bytes) * (capacity) + \
   KAC_ROUND_UP_((uint64_t)(capacity)*4, 64) +                                  \
   KAC_ROUND_UP_((uint64_t)(capacity) * (dimension) * (real), 64) +             \
   KAC_ROUND_UP_((uint64_t)(capacity) * (payload_bytes), 64))
#define KAC_FRAME_BYTES_(real, count, dimension, payload_bytes)      \
  (KAC_STRIDE_(count) * (((uint64_t)(dimension) + 1) * (real) + 4) + \
   KAC_ROUND_UP_((uint64_t)(count) * (payload_bytes), 64))
#define KAC_MAX_HISTORY_BYTES_ (UINT64_C(1) << 60)

#endif

/* A particle and its ancestors at the stored steps, oldest first. Entry t is of step first_step + t. */
typedef struct KAC_(path) {
  uint64_t first_step;
  size_t length;

  /* The index that the ancestor had among the particles of its step. */
  const uint32_t* indices;

  /* Its coordinate k is states[t * dimension + k]. */
  const KAC_REAL* states;
  size_t dimension;

  /* Its payload is at (const char*)payloads + t * payload_bytes. */
  const void* payloads;
  size_t payload_bytes;
} KAC_(path);

/* Writes the value of a function at one path, and returns as the callbacks of block.h do. */
typedef int32_t (*KAC_(path_callback))(void* context, const KAC_(path)* path, KAC_REAL* value);

typedef struct KAC_(history) KAC_(history);

/* As the macro, or 0 if init would refuse the options. */
KAC_API size_t KAC_(history_bytes)(const kac_history_options* options);

/* Makes an empty history. Fails with KAC_BAD_STRUCT_SIZE, KAC_BAD_COUNT (the count or the capacity),
 * KAC_BAD_DIMENSION, KAC_TOO_LARGE, KAC_BUFFER_TOO_SMALL or KAC_BUFFER_MISALIGNED. */
KAC_API kac_status KAC_(history_init)(KAC_(history)** history, void* buffer, size_t bytes,
                                      const kac_history_options* options);
KAC_API const char* KAC_(history_refusal)(const void* buffer, size_t bytes,
                                          const kac_history_options* options);

/* Empties it, to follow another run. */
KAC_API kac_status KAC_(history_reset)(KAC_(history)* history);

/* Stores the cloud's step: its particles, their parents and their weights. Call it after every step,
 * starting from any. Calling it again within a step, after another weighting or a resampling, replaces
 * that step. It takes time linear in the count, and fails, storing nothing, with:
 *  - KAC_OUT_OF_STEP if the cloud has since moved twice, been resampled twice, gone back or changed its
 *    seed. Also if it is another run of that seed, or if the particles of the step before were
 *    rejuvenated after they were recorded.
 *  - KAC_NOT_MODEL_NOISE if it stores noise, and the step was drawn by a proposal, with injection or by a
 *    rejuvenation, or the cloud is neither a filter nor a system.
 *  - KAC_FULL if there is no room, and the history is not a ring.
 *  - KAC_BAD_COUNT or KAC_BAD_DIMENSION for a cloud of another shape.
 *  - KAC_EXTINCT, KAC_FAILED, KAC_BUSY or KAC_BAD_HANDLE, if that is the cloud's condition. */
KAC_API kac_status KAC_(history_record)(KAC_(history)* history, KAC_(cloud)* cloud);

/* The oldest step that is stored, and how many are. Both are 0 on a bad handle. */
KAC_API uint64_t KAC_(history_first_step)(const KAC_(history)* history);
KAC_API uint32_t KAC_(history_length)(const KAC_(history)* history);

/* The particles of a stored step as they were recorded: a coordinate, the payloads, the logarithms of weights
 * that sum to 1, and each one's index at the step before (its own, at the first step recorded). Null if there
 * is no such step, coordinate or payload. They take constant time, and are valid until the next record. */
KAC_API const KAC_REAL* KAC_(history_column)(KAC_(history)* history, uint64_t step, uint32_t coordinate);
KAC_API const void* KAC_(history_payloads)(KAC_(history)* history, uint64_t step);
KAC_API const KAC_REAL* KAC_(history_log_weights)(KAC_(history)* history, uint64_t step);
KAC_API const uint32_t* KAC_(history_parents)(KAC_(history)* history, uint64_t step);

/* The law of a stored step given everything recorded, as a cloud for any estimate of cloud.h. Its particle i
 * is the ancestor at that step of the newest particle i, with the newest weight, and cloud_ancestors gives
 * that ancestor's index. A history has one such cloud, which the next call of this, of history_distinct or of
 * history_record turns to another step.
 *
 * It takes time linear in the count for each step back from the step last shown, or else from the newest. So
 * visit steps from the newest to the oldest. Fails with KAC_BAD_STEP. */
KAC_API kac_status KAC_(history_at)(KAC_(history)* history, uint64_t step, KAC_(cloud)** cloud);

/* How many particles of a stored step are ancestors of the newest ones. An estimate at that step rests on no
 * more draws than this. It costs and fails as history_at does. */
KAC_API kac_status KAC_(history_distinct)(KAC_(history)* history, uint64_t step, uint32_t* distinct);

/* The rest fail with KAC_TOO_EARLY on an empty history. A path that they give lies inside the history, and is
 * valid until the next of these three calls. */

/* The ancestral line of one of the newest particles, in time linear in the length. Fails with
 * KAC_BAD_PARAMETER if there is no such particle. */
KAC_API kac_status KAC_(history_line)(KAC_(history)* history, uint32_t particle, const KAC_(path)** path);

/* The line of a particle drawn by the newest weights, in time linear in the count plus the length. */
KAC_API kac_status KAC_(history_draw)(KAC_(history)* history, kac_generator* generator,
                                      const KAC_(path)** path);

/* The mean of a function of the lines under the newest weights, in time linear in the count times the length.
 * Fails as cloud_expectation does. */
KAC_API kac_status KAC_(history_expectation)(KAC_(history)* history, KAC_(path_callback) function,
                                             void* context, KAC_REAL* expectation);
