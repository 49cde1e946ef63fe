/* Part of kac.h: Markov kernels. One description serves a chain, a batch of chains and a sampler's moves. Its
 * callbacks get the context of the model that it is used with. */

#ifndef KAC_C_KERNEL_H
#define KAC_C_KERNEL_H

/* Below, s is the scale, Z is N(0, C), and m and C are the kernel's mean and covariance: 0 and I unless they
 * are given or tuned. All but the last accept by the Metropolis-Hastings ratio of the model's log-density. */
typedef int32_t kac_kernel_kind;
enum {
  /* Proposes x + s Z. */
  KAC_RANDOM_WALK = 0,

  /* Gustafson's guided walk. Each coordinate in turn proposes x + p s |Z|, where p is its own direction, +1
   * or -1, which it keeps on acceptance and flips on rejection. Only the diagonal of C counts. */
  KAC_GUIDED_WALK = 1,

  /* Proposes m + sqrt(1 - s^2) (x - m) + s Z, which is reversible for N(m, C): preconditioned Crank-Nicolson.
   */
  KAC_PCN = 2,

  /* Proposes a draw by `move`, whose log-density is `log_proposal`; or, with neither callback, m + Z. */
  KAC_INDEPENDENCE = 3,

  /* Proposes by `move`. */
  KAC_PROPOSAL = 4,

  /* `move` leaves the target invariant by itself, as a Gibbs sweep does. */
  KAC_GIBBS = 5
};

/* Past this dimension a kernel's covariance is diagonal. */
#define KAC_MAX_DENSE_DIMENSION 256

/* The bytes that a kernel adds to an object of `count` chains or particles. */
#define KAC_KERNEL_BYTES_(real, count, dimension, noises, payload_bytes)           \
  (KAC_ROUND_UP_(((uint64_t)(dimension)*2 + KAC_DENSE_(dimension)) * (real), 64) + \
   KAC_ROUND_UP_((KAC_ROUND_UP_(count, 128) / 128) * 8, 64) +                      \
   KAC_ROUND_UP_((uint64_t)(count) * ((dimension) + 1), 64) +                      \
   KAC_KERNEL_SCRATCH_BYTES_(real, count, dimension, noises, payload_bytes))
#define KAC_KERNEL_SCRATCH_BYTES_(real, count, dimension, noises, payload_bytes)                            \
  (192 + KAC_TILE_(count, dimension) * (KAC_NOISE_COLUMNS_(dimension, noises) + (dimension) + 4) * (real) + \
   KAC_ROUND_UP_(KAC_SMALLER_(KAC_TILE_(count, dimension), (uint64_t)(count)) * (payload_bytes), 64))
#define KAC_DENSE_(dimension) ((uint64_t)((dimension) <= KAC_MAX_DENSE_DIMENSION) * (dimension) * (dimension))
#define KAC_TILE_(count, dimension) \
  KAC_SMALLER_(KAC_ROUND_UP_(count, 128), UINT64_C(128) << (((dimension) <= 8) + ((dimension) <= 2)))
#define KAC_NOISE_COLUMNS_(dimension, noises) \
  (KAC_LARGER_((uint64_t)(dimension)*2, (uint64_t)(noises) + 1) + 1)

#endif

/* What a user's move is aiming at. In a sampler, that is the base law times factors 0 to factor - 1, times
 * the current factor to the power `temperature` or else cut off below `level`. A chain has temperature 1 and
 * level -inf. */
typedef struct KAC_(stage) {
  KAC_REAL scale; /* the kernel's, as tuned so far */
  KAC_REAL temperature;
  KAC_REAL level;
  uint32_t factor;
} KAC_(stage);

typedef struct KAC_(kernel) {
  uint32_t size;
  kac_kernel_kind kind;

  /* Where tuning starts. The default is 2.38 / sqrt(dimension) for the random walk, 1.7 for the guided walk,
   * 0.5 for pCN, whose scale is at most 1, and 1 for a user's move. */
  KAC_REAL scale;

  /* The acceptance rate that tuning aims at. The default is 0.234 + 0.206 / dimension for the random walk and
   * pCN, and 0.55 for the guided walk. A user's proposal is tuned only if this is set. */
  KAC_REAL acceptance;

  /* Optional, and copied: `dimension` means; and either as many standard deviations or a whole covariance,
   * which init factors in time dimension^3. */
  const KAC_REAL* mean;
  const KAC_REAL* deviations;
  const KAC_REAL* covariance;

  /* Changes the block in place, with the noise that the model declares. A proposal from x to y that is not
   * symmetric also writes log q(x | y) - log q(y | x) to `log_ratios`, which come as zeros. If the model has
   * no log-density, the target is whatever law the proposal is reversible for. */
  int32_t (*move)(void* context, const KAC_(block)* block, const KAC_(stage)* stage, KAC_REAL* log_ratios);
  KAC_(value_callback) log_proposal;

  /* Optional: restricts the target to the set where this is not zero, by refusing moves that leave it. A
   * KAC_GIBBS move must then be reversible, as a random scan is and a fixed sweep is not. */
  KAC_(value_callback) inside;
} KAC_(kernel);
