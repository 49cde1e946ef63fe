/* Part of kac.h: self-avoiding walks from the origin of the square or the cubic lattice. A particle is a
 * whole walk. It steps to a free neighbour, and is weighted by how many there were. */

#ifndef KAC_C_WALKS_H
#define KAC_C_WALKS_H

#define KAC_MAX_WALK_STEPS 32767

typedef struct kac_lattice {
  uint32_t size;
  uint32_t most_steps; /* from 1 to KAC_MAX_WALK_STEPS, with no default */
  uint32_t dimension;  /* 2, the default, or 3 */
} kac_lattice;

/* Bytes for `count` walks, about 2.5 for each step of each. `dimension` is 2 or 3. */
#define KAC_WALKS_BYTES(count, dimension, most_steps) \
  KAC_WALKS_BYTES_FOR(sizeof(double), count, dimension, most_steps, 0)
#define KACF_WALKS_BYTES(count, dimension, most_steps) \
  KAC_WALKS_BYTES_FOR(sizeof(float), count, dimension, most_steps, 0)
#define KAC_WALKS_BYTES_FOR(real, count, dimension, most_steps, block) \
  KAC_SYSTEM_BYTES_FOR(real, count, (dimension) + 2, 1, ((uint64_t)(most_steps) / 16 + 1) * 40, block)

#endif

typedef struct KAC_(walks) KAC_(walks);

/* As the macro, or 0 if init would refuse the lattice or the options. */
KAC_API size_t KAC_(walks_bytes)(const kac_lattice* lattice, const kac_options* options);

/* Makes walks of no steps. Fails as system_init does, and for the lattice with KAC_BAD_DIMENSION,
 * KAC_BAD_COUNT or KAC_TOO_LARGE. */
KAC_API kac_status KAC_(walks_init)(KAC_(walks)** walks, void* buffer, size_t bytes,
                                    const kac_lattice* lattice, const kac_options* options);
KAC_API const char* KAC_(walks_refusal)(const void* buffer, size_t bytes, const kac_lattice* lattice,
                                        const kac_options* options);

/* Starts again with another seed. */
KAC_API kac_status KAC_(walks_reset)(KAC_(walks)* walks, uint64_t seed);

/* After n steps the cloud's Z estimates the number of walks of n steps, without bias, and its weights make
 * the walks uniform among them. Its coordinates are the walks' ends. Write to neither those nor the payloads.
 */
KAC_API KAC_(cloud)* KAC_(walks_cloud)(KAC_(walks)* walks);

/* Adds `steps` steps to every walk, each in time linear in the count, and at worst in the length too. Refuses
 * with KAC_FULL to pass `most_steps`. KAC_EXTINCT says that every walk was trapped, and lasts until a reset.
 */
KAC_API kac_status KAC_(walks_run)(KAC_(walks)* walks, uint64_t steps);

/* Resamples now, so that every walk is self-avoiding and of equal weight, in time linear in the bytes. Fails
 * with KAC_EXTINCT. */
KAC_API kac_status KAC_(walks_resample)(KAC_(walks)* walks);

/* With R_k the distance from the origin after k steps, the means of R_n^2 and of (R_1^2 + ... + R_n^2) / n.
 * Each takes time linear in the count, and fails with KAC_EXTINCT. */
KAC_API kac_status KAC_(walks_end_to_end)(KAC_(walks)* walks, KAC_REAL* mean);
KAC_API kac_status KAC_(walks_path_average)(KAC_(walks)* walks, KAC_REAL* mean);

/* Writes the n + 1 sites of one walk, one after another and in linear time, so `count` must be (n + 1) *
 * dimension (KAC_BAD_COUNT). A walk of weight zero was trapped, and repeats its last site. Fails with
 * KAC_BAD_PARAMETER if there is no such walk. */
KAC_API kac_status KAC_(walks_sites)(KAC_(walks)* walks, uint32_t walk, int32_t* sites, size_t count);
