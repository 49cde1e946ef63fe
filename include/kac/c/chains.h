/* Part of kac.h: one Markov chain or a batch of independent ones, under any kernel of kernel.h, with running
 * estimates. Chains warm up, burn in, and then give draws. No result depends on how that is cut into calls.
 */

#ifndef KAC_C_CHAINS_H
#define KAC_C_CHAINS_H

#define KAC_NO_WARM_UP UINT64_MAX

typedef struct kac_chains_options {
  uint32_t size;
  uint32_t count; /* of chains; 1 by default */
  uint64_t seed;

  /* Transitions that tune the kernel's scale, or KAC_NO_WARM_UP. A random or guided walk that was given no
   * deviations or covariance also learns them. The kernel is then frozen. The default is
   * 1000 + 2000 / count, times the dimension for a random walk. */
  uint64_t warm_up;

  uint64_t burn_in;  /* transitions of the frozen kernel that are dropped too; none by default */
  uint64_t thinning; /* transitions to a draw; 1 by default */

  /* For a rejection chain, the most steps of the kernel that a call spends on one transition; 10^6 by
   * default. */
  uint64_t most_steps;
} kac_chains_options;

/* Bytes for chains whose model uses `noises` normals and uniforms in all, and has this `quantities` field. */
#define KAC_CHAINS_BYTES(count, dimension, noises, payload_bytes, quantities) \
  KAC_CHAINS_BYTES_FOR(sizeof(double), count, dimension, noises, payload_bytes, quantities)
#define KACF_CHAINS_BYTES(count, dimension, noises, payload_bytes, quantities) \
  KAC_CHAINS_BYTES_FOR(sizeof(float), count, dimension, noises, payload_bytes, quantities)
#define KAC_CHAINS_BYTES_FOR(real, count, dimension, noises, payload_bytes, quantities)                    \
  (KAC_HANDLE_BYTES_ + 256 + KAC_KERNEL_BYTES_(real, count, dimension, noises, payload_bytes) +            \
   KAC_WARM_UP_BYTES_(real, dimension) +                                                                   \
   KAC_MONITOR_BYTES_(real, count, (quantities) + (uint64_t)((quantities) == 0) * (dimension)) +           \
   KAC_WALKERS_BYTES_(real, count, dimension, payload_bytes) +                                             \
   KAC_WALKERS_BYTES_(real, KAC_TRACE_(real, count, dimension, payload_bytes), dimension, payload_bytes) + \
   KAC_TILE_(count, dimension) * (quantities) * (real))

/* The scratch for each worker of a team. */
#define KAC_CHAINS_SCRATCH_BYTES_FOR(real, count, dimension, noises, payload_bytes) \
  KAC_KERNEL_SCRATCH_BYTES_(real, count, dimension, noises, payload_bytes)

/* Past this dimension, warm-up learns deviations but no correlations. */
#define KAC_MAX_LEARNED_DIMENSION 32

#define KAC_ROWS_(count) ((uint64_t)(count) + (uint64_t)((count) >= 256) * 16)
#define KAC_WALKERS_BYTES_(real, count, dimension, payload_bytes)               \
  (KAC_ROUND_UP_(KAC_ROWS_(count) * ((uint64_t)(dimension) + 1) * (real), 64) + \
   KAC_ROUND_UP_((uint64_t)(count) * (payload_bytes), 64))
#define KAC_TRACE_(real, count, dimension, payload_bytes) \
  (UINT64_C(128) * ((count) <= 64 && (uint64_t)(dimension) * (real) + (payload_bytes) <= 128))
#define KAC_LEARNED_(dimension) \
  ((uint64_t)((dimension) <= KAC_MAX_LEARNED_DIMENSION) * (dimension) * (dimension))
#define KAC_WARM_UP_BYTES_(real, dimension) \
  (64 + KAC_ROUND_UP_(((uint64_t)(dimension)*3 + 2 * KAC_LEARNED_(dimension)) * (real), 64))
#define KAC_PIECES_(count) (4 * (15 / KAC_LARGER_((uint64_t)(count), 1) + 1))
#define KAC_MONITOR_BYTES_(real, count, quantities)            \
  (64 + KAC_ROUND_UP_((uint64_t)(quantities)*3 * (real), 64) + \
   KAC_ROUND_UP_(KAC_ROWS_(count) * (KAC_PIECES_(count) + 2) * (quantities) * (real), 64))

#endif

/* Every callback is optional. A block's `step` counts the kernel's steps from 1, and is 0 outside them. */
typedef struct KAC_(chains_model) {
  uint32_t size;
  uint32_t dimension; /* these four as in kac_shape; the noise serves `start` and the kernel's `move` */
  uint32_t normals;
  uint32_t uniforms;
  uint32_t payload_bytes;
  uint32_t quantities; /* that `track` writes; 0 without it */

  /* Passed to each callback, and to the kernel's. The object keeps this pointer. */
  void* context;

  /* Draws the first states. Without it they are zero, until the host edits them. */
  KAC_(move_callback) start;

  /* At most one of these, up to a constant: the log-density of the kernel's target; or the same relative to
   * the law that the proposal is reversible for, such as pCN's N(m, C) or the law of independent proposals.
   */
  KAC_(value_callback) log_density;
  KAC_(value_callback) log_likelihood;

  /* Writes the quantities to estimate, number k of row i at values[k * stride + i]. By default they are the
   * coordinates. A row is any draw of any chain, so only its state and payload have a meaning. */
  int32_t (*track)(void* context, const KAC_(block)* block, KAC_REAL* values, size_t stride);

  /* Either of these makes a rejection chain. A transition then steps the kernel, whose target is q, until a
   * coin succeeds. With M = exp(log_bound), its probability is exp(log_target - log_density) / M, and the
   * chain's target is exp(log_target); or it is exp(log_coin) / M, and the target is q times that. */
  KAC_(value_callback) log_target;
  KAC_(value_callback) log_coin;
  KAC_REAL log_bound;
} KAC_(chains_model);

typedef struct KAC_(chains) KAC_(chains);

/* As the macro, or 0 if init would refuse the model or the options. */
KAC_API size_t KAC_(chains_bytes)(const KAC_(chains_model)* model, const kac_chains_options* options);

/* Makes chains, which copy `model` and `kernel`, and draws their first states.
 * Fails with KAC_BAD_STRUCT_SIZE, KAC_BAD_DIMENSION, KAC_TOO_LARGE, KAC_BUFFER_TOO_SMALL,
 * KAC_BUFFER_MISALIGNED, KAC_BAD_KERNEL; KAC_NULL_ARGUMENT for `quantities` without `track` or `log_target`
 * without `log_density`; KAC_BAD_COUNT for `track` without `quantities`; KAC_BAD_PARAMETER or
 * KAC_BAD_PROBABILITY for a number out of range or two callbacks that exclude each other; and
 * KAC_NOT_POSITIVE_DEFINITE, the one refusal that overwrites the buffer.
 * It also fails as chains_reset does, and the handle is then set. */
KAC_API kac_status KAC_(chains_init)(KAC_(chains)** chains, void* buffer, size_t bytes,
                                     const KAC_(chains_model)* model, const KAC_(kernel)* kernel,
                                     const kac_chains_options* options);
KAC_API const char* KAC_(chains_refusal)(const void* buffer, size_t bytes, const KAC_(chains_model)* model,
                                         const KAC_(kernel)* kernel, const kac_chains_options* options);

/* Starts again with another seed, and forgets the tuning, the estimates and any failure. If the model has a
 * `start`, this fails as chains_refresh does, or with KAC_CALLBACK_FAILED from it, and then awaits a reset.
 */
KAC_API kac_status KAC_(chains_reset)(KAC_(chains)* chains, uint64_t seed);

/* Replaces the context, the callbacks and the bound. The model must have the same shape and quantities
 * (KAC_BAD_DIMENSION) and set the same callbacks (KAC_BAD_PARAMETER). If its target differs, refresh or
 * reset.
 */
KAC_API kac_status KAC_(chains_set_model)(KAC_(chains)* chains, const KAC_(chains_model)* model);

/* One coordinate of every chain, or every payload back to back; null if there is none. They never move. */
KAC_API const KAC_REAL* KAC_(chains_column)(const KAC_(chains)* chains, uint32_t coordinate);
KAC_API const void* KAC_(chains_payloads)(const KAC_(chains)* chains);

/* The same, to write until the chains next move. They refresh themselves before they do. */
KAC_API KAC_REAL* KAC_(chains_edit_column)(KAC_(chains)* chains, uint32_t coordinate);
KAC_API void* KAC_(chains_edit_payloads)(KAC_(chains)* chains);

/* Evaluates the log-density afresh at each chain's state, in linear time. Fails with KAC_CALLBACK_FAILED, or
 * KAC_BAD_DENSITY, which names a chain whose density is zero, infinite or NaN. The host may then edit it and
 * carry on. */
KAC_API kac_status KAC_(chains_refresh)(KAC_(chains)* chains);

/* The next three take time linear in the transitions and the count, and share these failures:
 *  - Those of chains_refresh, after an edit.
 *  - KAC_CAP_REACHED: a rejection chain has spent `most_steps` on one transition. The next call carries on
 *    with that transition, as if it had never stopped. chains_draws tells how far this one got.
 *  - KAC_BOUND_EXCEEDED: a coin's probability was above 1 by more than rounding. See chains_largest_log_coin.
 *  - KAC_BAD_DENSITY: a log-density, a ratio or a coin was NaN, or one of the first two +inf.
 *  - KAC_CALLBACK_FAILED.
 * After the last three, these calls and the estimates fail with KAC_FAILED until a reset. */

/* Takes up to `transitions` of the warm-up and burn-in, for a host that wants them a little at a time. */
KAC_API kac_status KAC_(chains_warm_up)(KAC_(chains)* chains, uint64_t transitions);

/* Finishes the warm-up and burn-in, and then adds `draws` draws of each chain to the estimates. */
KAC_API kac_status KAC_(chains_run)(KAC_(chains)* chains, uint64_t draws);

/* Also writes them. Draw t of chain i is row t * count + i, which is `dimension` reals of `states` and one
 * payload of `payloads`. Either may be null. `rows` must be a multiple of the count (KAC_BAD_COUNT). */
KAC_API kac_status KAC_(chains_sample)(KAC_(chains)* chains, size_t rows, KAC_REAL* states, void* payloads);

/* These take constant time. On a bad handle they return 0 or NaN. */

/* How many chains there are. */
KAC_API uint32_t KAC_(chains_count)(const KAC_(chains)* chains);

/* The transitions of warm-up and burn-in that are still to come. */
KAC_API uint64_t KAC_(chains_warm_up_left)(const KAC_(chains)* chains);

/* Of each chain, so far. */
KAC_API uint64_t KAC_(chains_draws)(const KAC_(chains)* chains);

/* The kernel's steps over all chains, and the share of its proposals that were accepted, or NaN before any.
 * Both start afresh when the warm-up and burn-in end. */
KAC_API uint64_t KAC_(chains_steps)(const KAC_(chains)* chains);
KAC_API KAC_REAL KAC_(chains_acceptance_rate)(const KAC_(chains)* chains);

/* The kernel's scale and one of its standard deviations, as tuned so far. */
KAC_API KAC_REAL KAC_(chains_scale)(const KAC_(chains)* chains);
KAC_API KAC_REAL KAC_(chains_deviation)(const KAC_(chains)* chains, uint32_t coordinate);

/* The logarithm of the largest probability that a coin has had, or -inf. After KAC_BOUND_EXCEEDED it is the
 * value at fault, and `log_bound` must rise by at least as much. */
KAC_API KAC_REAL KAC_(chains_largest_log_coin)(const KAC_(chains)* chains);

/* Estimates for one quantity, from every draw of every chain, in time linear in the count. They fail, writing
 * nothing, with KAC_BAD_COORDINATE, KAC_TOO_EARLY, KAC_FAILED, KAC_BUSY, or KAC_BAD_STATE if the quantity has
 * been NaN or infinite, or its square has overflowed. */

/* These need one draw, and two. */
KAC_API kac_status KAC_(chains_mean)(KAC_(chains)* chains, uint32_t quantity, KAC_REAL* mean);
KAC_API kac_status KAC_(chains_variance)(KAC_(chains)* chains, uint32_t quantity, KAC_REAL* variance);

/* The rest need 256 draws of one chain, and fewer of more, down to 16. They fail with KAC_DEGENERATE if the
 * quantity has never varied. */

/* The mean with its Monte Carlo standard error, by batch means. It is also KAC_DEGENERATE if a batch holds
 * fewer than 5 effective draws, if the chains disagree or are still drifting, or if one or two batches make
 * up the whole error. Under KAC_DEGENERATE both numbers are still written, and the error is 0 if the
 * quantity has never varied. */
KAC_API kac_status KAC_(chains_estimate)(KAC_(chains)* chains, uint32_t quantity, KAC_(estimate)* estimate);

/* The variance over the squared error. Where the estimate is KAC_DEGENERATE, this is too high. */
KAC_API kac_status KAC_(chains_effective_sample_size)(KAC_(chains)* chains, uint32_t quantity,
                                                      KAC_REAL* size);

/* Split R-hat (Gelman and others 2013): near 1 if the two parts of every chain all agree. */
KAC_API kac_status KAC_(chains_r_hat)(KAC_(chains)* chains, uint32_t quantity, KAC_REAL* r_hat);
