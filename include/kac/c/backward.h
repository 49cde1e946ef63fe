/* Part of kac.h: backward sampling (Godsill, Doucet and West 2004). From the history of a filter it draws
 * paths of the state given all the observations, from the newest step to the oldest. Each state picks its
 * parent afresh, by the model's log_transition, so the paths do not merge as ancestral lines do. */

#ifndef KAC_C_BACKWARD_H
#define KAC_C_BACKWARD_H

/* How a parent is picked. Both have the same limit as the filter's count grows. */
typedef int32_t kac_backward_method;
enum {
  /* Metropolis-Hastings moves from the particle's own parent, which propose by the filter's weights (Bunch
   * and Godsill 2013; Dau and Chopin 2023). A path and step takes moves + 1 densities, and no bound is
   * needed. */
  KAC_BACKWARD_MCMC = 0,

  /* A draw among all the particles, which takes `count` densities for a path and step. */
  KAC_BACKWARD_EXACT = 1
};

typedef struct kac_backward_options {
  uint32_t size;
  uint32_t count; /* these three as in the history */
  uint32_t dimension;
  uint32_t payload_bytes;
  uint32_t capacity; /* in steps: at least the history's length */
  uint32_t paths;    /* by default, as many as the count */
  kac_backward_method method;
  uint32_t moves; /* of KAC_BACKWARD_MCMC: 2 by default */
} kac_backward_options;

/* Bytes for it: an index for each path at each step, a cloud of the paths and another of the count. */
#define KAC_BACKWARD_BYTES(count, dimension, payload_bytes, capacity, paths) \
  KAC_BACKWARD_BYTES_FOR(sizeof(double), count, dimension, payload_bytes, capacity, paths)
#define KACF_BACKWARD_BYTES(count, dimension, payload_bytes, capacity, paths) \
  KAC_BACKWARD_BYTES_FOR(sizeof(float), count, dimension, payload_bytes, capacity, paths)
#define KAC_BACKWARD_BYTES_FOR(real, count, dimension, payload_bytes, capacity, paths) \
  (KAC_SYSTEM_BYTES_FOR(real, paths, dimension, 0, payload_bytes, 0) + 192 +           \
   KAC_PARTICLES_BYTES_(real, count, dimension, payload_bytes) +                       \
   KAC_ROUND_UP_((uint64_t)(paths)*4, 64) * (capacity))

#endif

typedef struct KAC_(backward) KAC_(backward);

/* As the macro, or 0 if init would refuse the options. */
KAC_API size_t KAC_(backward_bytes)(const kac_backward_options* options);

/* Makes a sampler with no paths. Fails as history_init does, and with KAC_BAD_PARAMETER for the method. */
KAC_API kac_status KAC_(backward_init)(KAC_(backward)** sampler, void* buffer, size_t bytes,
                                       const kac_backward_options* options);
KAC_API const char* KAC_(backward_refusal)(const void* buffer, size_t bytes,
                                           const kac_backward_options* options);

/* Draws the paths' ends among the newest particles, in time linear in the count plus the paths. Given the
 * history the paths are independent. The seed may be the filter's own. The sampler keeps the pointer to
 * the history, whose states it reads in every later call. Fails, changing nothing, with:
 *  - KAC_TOO_EARLY if the history is empty, or KAC_FULL if it is longer than the capacity.
 *  - KAC_BAD_COUNT or KAC_BAD_DIMENSION if it is of another shape, or stores noise.
 *  - KAC_NOT_MARKOV if it follows interacting Kalman filters, or others whose weights depend on more than
 *    it stores.
 *  - KAC_OUT_OF_STEP if one of its steps was weighted again after it was last recorded.
 *  - KAC_BAD_HANDLE or KAC_BUSY, if that is its condition. */
KAC_API kac_status KAC_(backward_start)(KAC_(backward)* sampler, KAC_(history)* history, uint64_t seed);

/* Says where the history now is, after a restore of the sampler or a move of the history's buffer. The paths
 * stay as they are. Fails, changing nothing, with KAC_TOO_EARLY before a start, and with KAC_OUT_OF_STEP
 * unless the history is as it was then. */
KAC_API kac_status KAC_(backward_set_history)(KAC_(backward)* sampler, KAC_(history)* history);

/* The oldest step that the paths have reached, and the densities that this has taken. Both are 0 before a
 * start and on a bad handle. */
KAC_API uint64_t KAC_(backward_reached)(const KAC_(backward)* sampler);
KAC_API uint64_t KAC_(backward_densities)(const KAC_(backward)* sampler);

/* The rest fail with KAC_TOO_EARLY before a start, and with KAC_OUT_OF_STEP once the history has changed. */

/* Takes every path one step back. `control` is that of the move into the step that they had reached, and
 * may be null. The density is called for at most 512 pairs at a time, and must not depend on their
 * indices. Up to the latest step that a rejuvenator moved, whose particles' own parents say nothing, the
 * method is the exact one. Fails, leaving the paths as they were, with:
 *  - KAC_NEEDS_TRANSITION_DENSITY if the model has no log_transition, or injects particles.
 *  - KAC_BAD_DIMENSION if it is of another shape, and otherwise as filter_init does for a model.
 *  - KAC_BAD_STEP if they have reached the history's oldest step.
 *  - KAC_BAD_DENSITY if a density is NaN or +inf, or a path is left with no parent that could have led to
 *    it.
 *  - KAC_CALLBACK_FAILED. */
KAC_API kac_status KAC_(backward_step)(KAC_(backward)* sampler, const KAC_(filter_model)* model,
                                       const void* control);

/* Takes all the steps that are left, and stops at a failure. Only the controls of `series` are read, and it
 * may be null if there are none. Its entry 0 is of step `series_step`. Fails with KAC_BAD_STEP if it lacks a
 * control that is needed. */
KAC_API kac_status KAC_(backward_run)(KAC_(backward)* sampler, const KAC_(filter_model)* model,
                                      const kac_series* series, uint64_t series_step);

/* The law of a step that the paths have reached, given everything recorded, as a cloud for any estimate of
 * cloud.h. Its particle i is path i's state, its weights are equal, and cloud_ancestors gives the indices in
 * the history. It is valid until the next call on the sampler, and takes time linear in the paths. Fails with
 * KAC_BAD_STEP. */
KAC_API kac_status KAC_(backward_at)(KAC_(backward)* sampler, uint64_t step, KAC_(cloud)** cloud);

/* How many different particles the paths pass through at such a step, in time linear in the count plus the
 * paths. */
KAC_API kac_status KAC_(backward_distinct)(KAC_(backward)* sampler, uint64_t step, uint32_t* distinct);

/* These two fail with KAC_TOO_EARLY until the paths are whole. They use the history's one path, and so end
 * the life of any other. */

/* One path, in time linear in its length. Fails with KAC_BAD_PARAMETER if there is no such path. */
KAC_API kac_status KAC_(backward_path)(KAC_(backward)* sampler, uint32_t index, const KAC_(path)** path);

/* The mean of a function over the paths. Fails as cloud_expectation does. */
KAC_API kac_status KAC_(backward_expectation)(KAC_(backward)* sampler, KAC_(path_callback) function,
                                              void* context, KAC_REAL* expectation);
