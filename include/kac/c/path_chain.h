/* Part of kac.h: Markov chains on the whole path of a hidden Markov model, given a series (Andrieu, Doucet
 * and Holenstein 2010). Each leaves the law of the path invariant, however few the particles. */

#ifndef KAC_C_PATH_CHAIN_H
#define KAC_C_PATH_CHAIN_H

/* The first three are particle Gibbs. A sweep runs a bootstrap filter in which particle 0 is frozen on the
 * current path, with multinomial resampling after each observation, and draws the next path from it. */
typedef int32_t kac_path_method;
enum {
  /* The next path is an ancestral line. */
  KAC_PARTICLE_GIBBS = 0,

  /* It is drawn backwards, each state by its weight times log_transition (Whiteley 2010). */
  KAC_BACKWARD_GIBBS = 1,

  /* The frozen particle alone draws its ancestors in that way (Lindsten, Jordan and Schoen 2014). */
  KAC_ANCESTOR_GIBBS = 2,

  /* Independent Metropolis-Hastings. A sweep runs the model's own filter, guided or not, and proposes one of
   * its lines, by the ratio of the estimates of the likelihood. */
  KAC_PIMH = 3,

  /* The same with a path from the prior, by the ratio of its likelihood. `count` are drawn at a time. */
  KAC_PRIOR_PATHS = 4
};

/* Bytes for a chain on a series of this length, whose options have this `quantities` field. */
#define KAC_PATH_CHAIN_BYTES(count, length, dimension, noises, payload_bytes, quantities) \
  KAC_PATH_CHAIN_BYTES_FOR(sizeof(double), count, length, dimension, noises, payload_bytes, quantities)
#define KACF_PATH_CHAIN_BYTES(count, length, dimension, noises, payload_bytes, quantities) \
  KAC_PATH_CHAIN_BYTES_FOR(sizeof(float), count, length, dimension, noises, payload_bytes, quantities)
#define KAC_PATH_CHAIN_BYTES_FOR(real, count, length, dimension, noises, payload_bytes, quantities)     \
  (KAC_SYSTEM_BYTES_FOR(real, count, dimension, noises, payload_bytes, 0) + 256 +                       \
   KAC_ARCHIVE_BYTES_(real, count, dimension, payload_bytes, length) +                                  \
   KAC_MONITOR_BYTES_(real, 1, (quantities) + (uint64_t)((quantities) == 0) * (length) * (dimension)) + \
   KAC_ROUND_UP_((uint64_t)(quantities) * (real), 64))

#endif

typedef struct KAC_(path_chain_options) {
  uint32_t size;
  uint32_t count; /* of particles: the one field with no default */
  uint64_t seed;
  kac_path_method method;

  /* These three as in kac_options, for the filter of KAC_PIMH. */
  kac_scheme scheme;
  kac_when when;
  float threshold;

  uint64_t burn_in;    /* sweeps that the estimates leave out; none by default */
  uint32_t quantities; /* that `track` writes; 0 without it */

  /* Both are optional, get the model's context, and return as the callbacks of block.h do. */

  /* For particle Gibbs, after each sweep: draws the parameters in the context given the path, or moves them
   * by any kernel that leaves that law invariant. */
  int32_t (*update)(void* context, const KAC_(path)* path, kac_generator* generator);

  /* Then writes the quantities to estimate. By default, number t * dimension + k is coordinate k at time t.
   */
  int32_t (*track)(void* context, const KAC_(path)* path, KAC_REAL* values);
} KAC_(path_chain_options);

typedef struct KAC_(path_chain) KAC_(path_chain);

/* As the macro, or 0 if init would refuse the arguments. */
KAC_API size_t KAC_(path_chain_bytes)(const KAC_(filter_model)* model, const kac_series* series,
                                      const KAC_(path_chain_options)* options);

/* Makes a chain that has no path yet. It copies the three structs, and keeps the pointers in them. Fails as
 * filter_init does, and with KAC_NEEDS_TRANSITION_DENSITY; KAC_BAD_KERNEL for an unknown method, or `update`
 * without particle Gibbs; KAC_BAD_COUNT for an empty series, or `track` without `quantities`; and
 * KAC_NULL_ARGUMENT for `quantities` without `track`. */
KAC_API kac_status KAC_(path_chain_init)(KAC_(path_chain)** chain, void* buffer, size_t bytes,
                                         const KAC_(filter_model)* model, const kac_series* series,
                                         const KAC_(path_chain_options)* options);
KAC_API const char* KAC_(path_chain_refusal)(const void* buffer, size_t bytes,
                                             const KAC_(filter_model)* model, const kac_series* series,
                                             const KAC_(path_chain_options)* options);

/* Forgets the path and the estimates, and starts again with another seed. */
KAC_API kac_status KAC_(path_chain_reset)(KAC_(path_chain)* chain, uint64_t seed);

/* Replaces the model's context, as after it has moved. Particle Gibbs may find other parameters there at each
 * sweep. The other two methods keep a likelihood, so for them it must describe the same model until a reset.
 */
KAC_API kac_status KAC_(path_chain_set_context)(KAC_(path_chain)* chain, void* context);

/* Sets the path of particle Gibbs, laid out as in KAC_(path): to start from, or after a move of the host's
 * own. It takes time linear in the length. Fails with KAC_BAD_KERNEL under the other methods, KAC_BAD_COUNT
 * unless `length` is the series', and KAC_BAD_STATE for a NaN. */
KAC_API kac_status KAC_(path_chain_set_path)(KAC_(path_chain)* chain, const KAC_REAL* states,
                                             const void* payloads, size_t length);

/* Takes sweeps, and stops at a failure. A chain with no path takes its first from a plain filter. A sweep
 * costs what a filter does, or for KAC_PRIOR_PATHS one particle of it. No result depends on how sweeps are
 * cut into calls. After any of these failures the chain has a whole path or none, and can carry on:
 *  - KAC_EXTINCT: no first path was found, or the frozen one has density zero, as has every other. Once there
 *    is a path, an extinct proposal is only a rejection.
 *  - KAC_BAD_WEIGHT or KAC_CALLBACK_FAILED. The fault gives the time in the series. */
KAC_API kac_status KAC_(path_chain_run)(KAC_(path_chain)* chain, uint64_t sweeps);

/* These take constant time. On a bad handle they return 0, NaN or null. */

/* The current path, which lies inside the chain and changes with it; null if there is none yet. */
KAC_API const KAC_(path)* KAC_(path_chain_path)(KAC_(path_chain)* chain);

/* The sweeps so far, and how many of them the estimates hold. */
KAC_API uint64_t KAC_(path_chain_sweeps)(const KAC_(path_chain)* chain);
KAC_API uint64_t KAC_(path_chain_draws)(const KAC_(path_chain)* chain);

/* Since the burn-in, the share of proposals that were accepted; for particle Gibbs, the share of the path's
 * states that were renewed. NaN before any. */
KAC_API KAC_REAL KAC_(path_chain_acceptance_rate)(const KAC_(path_chain)* chain);

/* The log-likelihood that was accepted with the current path; NaN for particle Gibbs. */
KAC_API KAC_REAL KAC_(path_chain_log_likelihood)(const KAC_(path_chain)* chain);

/* Estimates for one quantity, as those of chains.h are. */
KAC_API kac_status KAC_(path_chain_mean)(KAC_(path_chain)* chain, uint32_t quantity, KAC_REAL* mean);
KAC_API kac_status KAC_(path_chain_variance)(KAC_(path_chain)* chain, uint32_t quantity, KAC_REAL* variance);
KAC_API kac_status KAC_(path_chain_estimate)(KAC_(path_chain)* chain, uint32_t quantity,
                                             KAC_(estimate)* estimate);
KAC_API kac_status KAC_(path_chain_effective_sample_size)(KAC_(path_chain)* chain, uint32_t quantity,
                                                          KAC_REAL* size);
KAC_API kac_status KAC_(path_chain_r_hat)(KAC_(path_chain)* chain, uint32_t quantity, KAC_REAL* r_hat);
