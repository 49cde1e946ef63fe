/* Part of kac.h: the SMC sampler (Del Moral, Doucet and Jasra 2006) of a base law times factors h_0, h_1, ...
 * Its particles start as draws from the base law. Each stage weights them by some more of the current factor,
 * resamples them, and moves them by a Markov kernel. Z is the mean of the factors' product under the base
 * law. */

#ifndef KAC_C_SAMPLER_H
#define KAC_C_SAMPLER_H

/* How the factors come in. A temperature is an inverse one throughout: the power of the current factor. */
typedef int32_t kac_form;
enum {
  /* One factor, from temperature 0 to the final one. */
  KAC_TEMPERING = 0,

  /* Factors that sampler_add announces, each tempered from 0 to 1. A stage that completes a factor, and
   * leaves the effective sample size at its target or above, neither resamples nor moves, unless the
   * sampler has both a schedule and `fixed`. */
  KAC_DATA = 1,

  /* Tempering that keeps the best state seen, and goes on until the particles are frozen: until the share of
   * them that `threshold` gives have the same factor, the largest, to rounding. */
  KAC_ANNEALING = 2,

  /* The log-factor is a score, and the factor is the indicator of score >= level, for rising levels. A Gibbs
   * move that lands below the level is refused, so one that ignores the level must be reversible. */
  KAC_LEVELS = 3
};

/* As `chains`, asks for about the square root of the count. */
#define KAC_WASTE_FREE UINT32_MAX

/* Bytes for a sampler, with the arguments of the system's macros. */
#define KAC_SAMPLER_BYTES(count, dimension, noises, payload_bytes) \
  KAC_SAMPLER_BYTES_FOR(sizeof(double), count, dimension, noises, payload_bytes, 0)
#define KACF_SAMPLER_BYTES(count, dimension, noises, payload_bytes) \
  KAC_SAMPLER_BYTES_FOR(sizeof(float), count, dimension, noises, payload_bytes, 0)

/* The same for a real of `real` bytes and any capacity. */
#define KAC_SAMPLER_BYTES_FOR(real, count, dimension, noises, payload_bytes, capacity)            \
  (KAC_SYSTEM_BYTES_FOR(real, count, (uint64_t)(dimension) + 3, noises, payload_bytes, 0) + 384 + \
   KAC_ROUND_UP_(((uint64_t)(dimension)*2 + KAC_SCHEDULE_CAPACITY_(capacity)) * (real), 64) +     \
   KAC_ROUND_UP_(payload_bytes, 64) + KAC_KERNEL_BYTES_(real, count, dimension, noises, payload_bytes))
#define KAC_SCHEDULE_CAPACITY_(capacity) ((uint64_t)(capacity) + (uint64_t)((capacity) == 0) * 256)

/* The scratch for each worker of a team. */
#define KAC_SAMPLER_SCRATCH_BYTES_FOR(real, count, dimension, noises, payload_bytes) \
  KAC_LARGER_(KAC_SCRATCH_BYTES_(real, count, noises, 0),                            \
              KAC_KERNEL_SCRATCH_BYTES_(real, count, dimension, noises, payload_bytes))

#endif

typedef struct KAC_(sampler_model) {
  uint32_t size;
  uint32_t dimension; /* these four as in kac_shape */
  uint32_t normals;
  uint32_t uniforms;
  uint32_t payload_bytes;

  /* Passed to each callback, the kernel's too. The sampler keeps this pointer. */
  void* context;

  /* Draws the base law. */
  KAC_(move_callback) start;

  /* Its log-density, up to a constant. Leave it null if the kernel is reversible for the base law by itself:
   * pCN on its Gaussian, a symmetric proposal on a uniform law, a draw from the base law, or a Gibbs move.
   * Where it is -inf the factors are ignored, and may be NaN. */
  KAC_(value_callback) log_base;

  /* Writes log h_factor, which may be -inf: a log-likelihood, minus an energy, or a score. */
  int32_t (*log_factor)(void* context, const KAC_(block)* block, uint32_t factor, KAC_REAL* values);

  /* Optional: writes the sum of the log-factors below `factor`, if the model has a quicker way than one by
   * one. */
  int32_t (*log_product)(void* context, const KAC_(block)* block, uint32_t factor, KAC_REAL* values);
} KAC_(sampler_model);

typedef struct KAC_(sampler_options) {
  uint32_t size;
  uint32_t count; /* of particles: the one field with no default */
  uint64_t seed;
  kac_form form;
  kac_scheme scheme; /* KAC_SYSTEMATIC by default. Waste-free resampling is always stratified. */

  /* Where to end. Tempering ends at 1 by default, and annealing when it is frozen. The level counts as given.
   */
  KAC_REAL temperature;
  KAC_REAL level;

  /* Optional, and copied: a rising temperature or level for each stage. It ends at its last value, which the
   * field above must then equal or leave zero. Data follow it for each factor, and it must end at 1. */
  const KAC_REAL* schedule;
  uint32_t schedule_length;

  /* The room for a schedule, whether it is given or recorded; 256 by default. */
  uint32_t capacity;

  /* With no schedule, each stage goes as far as leaves this effective sample size, as a share of the count.
   * For levels that is the share that survive. Below 1; 0.9 by default for annealing, and otherwise 0.5. */
  float threshold;

  /* Fewer chains than particles make the sampler waste-free (Dau and Chopin 2022): it resamples only this
   * many particles, and the states of a chain from each are the new ones. Particle i is then on chain i %
   * chains. It must divide the count. The default is KAC_WASTE_FREE for levels, and otherwise the count. */
  uint32_t chains;

  /* Transitions of each particle in a stage or, if waste-free, between a chain's particles. By default the
   * resampled particles move until their factors stop drifting from where they began, for at most 4096
   * transitions, and waste-free chains then run for at least eight times as long. */
  uint32_t moves;

  /* If not 0, nothing is tuned: the kernel stays as given, and `moves` is 10 by default, or 1 if waste-free.
   * With a schedule too, Z is unbiased. By default the scale follows the acceptance rate, and a walk or a
   * Gaussian independent proposal takes its shape from the particles, unless it was given one. */
  uint32_t fixed;

  /* If not 0, a transition is the rejection chain's. The kernel aims at the law without the current factor,
   * and runs until a coin succeeds: the level's indicator, or (factor / bound) ^ temperature. `most_steps`
   * caps the steps of one transition in one call, and is 2^20 by default. */
  uint32_t rejection;
  uint32_t most_steps;
  KAC_REAL log_bound;
} KAC_(sampler_options);

typedef struct KAC_(sampler) KAC_(sampler);

/* As the macro, or 0 if init would refuse the model or the options. */
KAC_API size_t KAC_(sampler_bytes)(const KAC_(sampler_model)* model, const KAC_(sampler_options)* options);

/* Makes a sampler, which copies its arguments, and draws the base law. A null kernel is the default random
 * walk. Fails as filter_init does, and with KAC_BAD_KERNEL, KAC_BAD_SCHEDULE, KAC_BAD_PARAMETER,
 * KAC_BAD_PROBABILITY or KAC_NOT_POSITIVE_DEFINITE. The last leaves the buffer overwritten. */
KAC_API kac_status KAC_(sampler_init)(KAC_(sampler)** sampler, void* buffer, size_t bytes,
                                      const KAC_(sampler_model)* model, const KAC_(kernel)* kernel,
                                      const KAC_(sampler_options)* options);
KAC_API const char* KAC_(sampler_refusal)(const void* buffer, size_t bytes, const KAC_(sampler_model)* model,
                                          const KAC_(kernel)* kernel, const KAC_(sampler_options)* options);

/* Puts the sampler back as init left it, with another seed. */
KAC_API kac_status KAC_(sampler_reset)(KAC_(sampler)* sampler, uint64_t seed);

/* Replaces the model's context, as after it has moved. Until a reset it must describe the same law. */
KAC_API kac_status KAC_(sampler_set_context)(KAC_(sampler)* sampler, void* context);

/* The particles. A stage is one of their steps. The sampler keeps their densities, so change them only before
 * the first stage. When waste-free, a particle's ancestor is its chain's, and has not always kept its index.
 */
KAC_API KAC_(cloud)* KAC_(sampler_cloud)(KAC_(sampler)* sampler);

/* Announces `count` more factors, for step and run to take in. Fails with KAC_BAD_SCHEDULE unless the form is
 * KAC_DATA, and with KAC_TOO_LARGE past 2^32 - 1 factors. */
KAC_API kac_status KAC_(sampler_add)(KAC_(sampler)* sampler, uint32_t count);

/* Takes one stage, or does nothing if the sampler is done. A stage evaluates the model about count * moves
 * times, for every factor so far. It fails with:
 *  - KAC_BAD_DENSITY or KAC_CALLBACK_FAILED. At the first sight of a factor nothing is lost, and the stage
 *    can be tried again. During the moves, calls then fail with KAC_FAILED until a reset.
 *  - KAC_BOUND_EXCEEDED, likewise. sampler_largest_log_factor gives the value seen.
 *  - KAC_EXTINCT: no particle has any of the factor, or reaches the given level. It lasts until a reset.
 *  - KAC_STALLED: all particles have one score, below the final level. Nothing has changed.
 *  - KAC_CAP_REACHED: a rejection chain ran out of steps. The next call carries on with the stage, with no
 *    bias. Until it ends, estimates fail with KAC_FAILED. */
KAC_API kac_status KAC_(sampler_step)(KAC_(sampler)* sampler);

/* Takes stages until the sampler is done, or fails with KAC_CAP_REACHED after `most_stages`, and can then
 * carry on. With 0, the cap is 10000 stages of any one factor. */
KAC_API kac_status KAC_(sampler_run)(KAC_(sampler)* sampler, uint64_t most_stages);

/* These take constant time. On a bad handle they return 0, NaN or null. */

/* 1 once the particles have reached the final target. */
KAC_API int32_t KAC_(sampler_done)(const KAC_(sampler)* sampler);

/* The particles' target, as in KAC_(stage), and the kernel's scale. */
KAC_API uint32_t KAC_(sampler_factor)(const KAC_(sampler)* sampler);
KAC_API KAC_REAL KAC_(sampler_temperature)(const KAC_(sampler)* sampler);
KAC_API KAC_REAL KAC_(sampler_level)(const KAC_(sampler)* sampler);
KAC_API KAC_REAL KAC_(sampler_scale)(const KAC_(sampler)* sampler);

/* The current factor's temperatures or levels so far, as many as the capacity holds. Each adaptive level is
 * the next real above some particle's score. */
KAC_API const KAC_REAL* KAC_(sampler_schedule)(const KAC_(sampler)* sampler);
KAC_API uint32_t KAC_(sampler_schedule_length)(const KAC_(sampler)* sampler);

/* How many chains the particles lie on: the count, unless the sampler is waste-free. */
KAC_API uint32_t KAC_(sampler_chains)(const KAC_(sampler)* sampler);

/* The kernel's steps so far, by one particle each, and the share of its proposals that were accepted. */
KAC_API uint64_t KAC_(sampler_kernel_steps)(const KAC_(sampler)* sampler);
KAC_API KAC_REAL KAC_(sampler_acceptance_rate)(const KAC_(sampler)* sampler);

/* The largest log-factor that annealing has seen, or -inf; or the one that exceeded a rejection chain's
 * bound. */
KAC_API KAC_REAL KAC_(sampler_largest_log_factor)(const KAC_(sampler)* sampler);

/* The coordinates and the payload that annealing saw it at. Null before the first stage, and in other forms.
 */
KAC_API const KAC_REAL* KAC_(sampler_best_state)(const KAC_(sampler)* sampler);
KAC_API const void* KAC_(sampler_best_payload)(const KAC_(sampler)* sampler);

/* Estimates for the target reached so far, with standard errors from the spread between waste-free chains.
 * They take time linear in the count, and fail as a cloud's estimates do. KAC_DEGENERATE says that the
 * estimate was written but its error may be too small: there are fewer than 16 chains, they are short beside
 * their memory, or the weight fell on a few of them. Once a sampler that is not waste-free has moved, that is
 * the usual answer: take its error from repeats or from a lineage. */
KAC_API kac_status KAC_(sampler_log_z)(KAC_(sampler)* sampler, KAC_(estimate)* log_z);
KAC_API kac_status KAC_(sampler_expectation)(KAC_(sampler)* sampler, KAC_(value_callback) function,
                                             void* context, KAC_(estimate)* expectation);

/* Z itself: for levels, the probability of the final one. Also fails with KAC_TOO_EARLY unless the sampler is
 * done, and with KAC_BAD_RANGE if the precision can hold only its logarithm. */
KAC_API kac_status KAC_(sampler_probability)(KAC_(sampler)* sampler, KAC_(estimate)* probability);
