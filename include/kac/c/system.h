/* Part of kac.h: the particle system of a Feynman-Kac model. Particles start, are weighted by a potential,
 * are resampled when due, move, are weighted again, and so on. Read the results through its cloud. */

#ifndef KAC_C_SYSTEM_H
#define KAC_C_SYSTEM_H

/* What a particle holds, and the noise that it uses in a start or a move. */
typedef struct kac_shape {
  uint32_t size;
  uint32_t dimension; /* real coordinates */
  uint32_t normals;
  uint32_t uniforms;
  uint32_t payload_bytes; /* opaque bytes, which resampling copies as they are */
} kac_shape;

/* When particles are resampled, at the start of a move. Those not weighted since the last time are left
 * alone. */
typedef int32_t kac_when;
enum {
  KAC_BELOW_THRESHOLD = 0, /* when the effective sample size is below threshold * count */
  KAC_EVERY_STEP = 1,
  KAC_NEVER = 2
};

typedef struct kac_options {
  uint32_t size;
  uint32_t count; /* of particles: the one field with no default */
  uint64_t seed;
  kac_scheme scheme; /* KAC_SYSTEMATIC by default */
  kac_when when;     /* KAC_BELOW_THRESHOLD by default */
  float threshold;   /* up to 1; 0.5 by default */

  /* The most particles in a callback: a multiple of 32. The default is 512, or 480 with 16 noises or more. It
   * never changes a result. */
  uint32_t block;
} kac_options;

/* Bytes for a system whose particles use `noises` normals and uniforms in all, with the default block. */
#define KAC_SYSTEM_BYTES(count, dimension, noises, payload_bytes) \
  KAC_SYSTEM_BYTES_FOR(sizeof(double), count, dimension, noises, payload_bytes, 0)
#define KACF_SYSTEM_BYTES(count, dimension, noises, payload_bytes) \
  KAC_SYSTEM_BYTES_FOR(sizeof(float), count, dimension, noises, payload_bytes, 0)

/* The same for a real of `real` bytes and any block length. */
#define KAC_SYSTEM_BYTES_FOR(real, count, dimension, noises, payload_bytes, block)   \
  (KAC_HANDLE_BYTES_ + KAC_PARTICLES_BYTES_(real, count, dimension, payload_bytes) + \
   KAC_SCRATCH_BYTES_(real, count, noises, block))

/* The scratch for each worker of a team, which serves a filter too. */
#define KAC_SYSTEM_SCRATCH_BYTES_FOR(real, count, noises, block) \
  KAC_SCRATCH_BYTES_(real, count, noises, block)

/* Many columns of noise a power of two apart would crowd into a few sets of the cache. */
#define KAC_BLOCK_(count, noises, block)                                                              \
  KAC_SMALLER_((uint64_t)(block) + (uint64_t)((block) == 0) * (512 - (uint64_t)((noises) > 15) * 32), \
               KAC_ROUND_UP_(count, 32))
#define KAC_PARTICLES_BYTES_(real, count, dimension, payload_bytes)                                       \
  (256 + KAC_SUMS_BYTES_(real, count) + KAC_STRIDE_(count) * (((uint64_t)(dimension) + 2) * (real) + 4) + \
   KAC_ROUND_UP_((uint64_t)(count) * (payload_bytes), 64))
#define KAC_SCRATCH_BYTES_(real, count, noises, block) \
  KAC_LARGER_(KAC_WORKSPACE_BYTES_(real), KAC_BLOCK_(count, noises, block) * (noises) * (real))

#endif

typedef struct KAC_(system) KAC_(system);

/* As the macro, or 0 if init would refuse the shape or the options. */
KAC_API size_t KAC_(system_bytes)(const kac_shape* shape, const kac_options* options);

/* Makes a system at step 0, with equal weights and every coordinate and payload zero.
 * Fails with KAC_BAD_STRUCT_SIZE, KAC_BAD_COUNT, KAC_BAD_DIMENSION, KAC_BAD_SCHEME, KAC_BAD_THRESHOLD,
 * KAC_BAD_BLOCK, KAC_TOO_LARGE, KAC_BUFFER_TOO_SMALL or KAC_BUFFER_MISALIGNED. */
KAC_API kac_status KAC_(system_init)(KAC_(system)** system, void* buffer, size_t bytes,
                                     const kac_shape* shape, const kac_options* options);
KAC_API const char* KAC_(system_refusal)(const void* buffer, size_t bytes, const kac_shape* shape,
                                         const kac_options* options);

/* Puts the system back as init left it, with another seed. This also clears a failure or an extinction. */
KAC_API kac_status KAC_(system_reset)(KAC_(system)* system, uint64_t seed);

/* The system's particles and weights, valid for as long as it is. */
KAC_API KAC_(cloud)* KAC_(system_cloud)(KAC_(system)* system);

/* The calls below take time linear in the count, and share these failures:
 *  - KAC_BAD_WEIGHT: a log-potential was NaN or +inf. The weights and Z are as they were; a move is kept.
 *  - KAC_CALLBACK_FAILED from a potential: likewise.
 *  - KAC_CALLBACK_FAILED from a start or a move: the particles are half moved, and calls then fail with
 *    KAC_FAILED until a reset.
 *  - KAC_EXTINCT: every weight is zero, so log Z is -inf. It lasts until a reset.
 *  - KAC_BUSY: the call came from one of the system's own callbacks. */

/* Draws step 0. Fails with KAC_ALREADY_STARTED after a move or a weighting. */
KAC_API kac_status KAC_(system_start)(KAC_(system)* system, KAC_(move_callback) start, void* context);

/* Resamples if that is due, then moves to the next step. With a null callback the particles stay put, and the
 * host moves them itself through cloud_column and cloud_payloads. */
KAC_API kac_status KAC_(system_move)(KAC_(system)* system, KAC_(move_callback) move, void* context);

/* Multiplies each weight by a potential, whose logarithm the callback gives. A step may have any number of
 * them. */
KAC_API kac_status KAC_(system_weight)(KAC_(system)* system, KAC_(value_callback) log_potential,
                                       void* context);

/* The same from an array, whose `count` must be the system's (KAC_BAD_COUNT). */
KAC_API kac_status KAC_(system_add_log_weights)(KAC_(system)* system, const KAC_REAL* log_potentials,
                                                uint32_t count);

/* Takes `steps` steps, and stops at a failure. A step is a move and then a weighting, with the same result as
 * those calls but in one pass over memory. The first call on a system that is still as it started weights
 * step 0, with no move. So n steps estimate the mean of a product of n potentials. */
KAC_API kac_status KAC_(system_run)(KAC_(system)* system, KAC_(move_callback) move,
                                    KAC_(value_callback) log_potential, void* context, uint64_t steps);

/* Resamples now, whatever `when` says, unless the particles have not been weighted since the last time. */
KAC_API kac_status KAC_(system_resample)(KAC_(system)* system);
