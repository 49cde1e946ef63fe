/* Part of kac.h: a particle system whose particles each carry a particle filter, and are weighted by its
 * likelihood. A nest is a view of islands or of SMC^2, whose buffer, fault record and one-call-at-a-time rule
 * it shares. It gives the law of the state, pooled over all the filters. */

#ifndef KAC_C_NEST_H
#define KAC_C_NEST_H

/* The outer system, with `columns` reals and `outer_noises` a particle, and then one spare filter. */
#define KAC_NEST_BYTES_(real, count, columns, outer_noises, particles, dimension, noises, payload_bytes) \
  (KAC_SYSTEM_BYTES_FOR(real, count, columns, outer_noises,                                              \
                        KAC_PARTICLES_BYTES_(real, particles, dimension, payload_bytes), 32) +           \
   KAC_SYSTEM_BYTES_FOR(real, particles, dimension, noises, payload_bytes, 0))

/* One rank's part of a nest that takes `whole` bytes in one process. It has two tables of places, room to
 * gather the outer columns, and its share of the filters. */
#define KAC_SPREAD_BYTES_(whole, real, ranks, count, columns, filter_bytes)             \
  ((whole) + (uint64_t)((ranks) > 1) * KAC_PLACES_BYTES_(real, ranks, count, columns) - \
   ((count)-KAC_RANK_SHARE_(count, ranks)) * (filter_bytes))
#define KAC_RANK_SHARE_(count, ranks) (((uint64_t)(count) + (ranks)-1) / (ranks))
#define KAC_PLACES_BYTES_(real, ranks, count, columns)                \
  (2 * KAC_ROUND_UP_(UINT64_C(4) * (count), 64) +                     \
   KAC_ROUND_UP_(4 * (KAC_RANK_SHARE_(count, ranks) + (ranks)), 64) + \
   KAC_ROUND_UP_(KAC_RANK_SHARE_(count, ranks) * ((ranks) + 1) * (columns) * (real), 64))

#endif

typedef struct KAC_(nest) KAC_(nest);

/* As the cloud's estimates after weighting, over every particle of every filter. They take time linear in the
 * number of those for each number that they write. A fault names the outer particle. */
KAC_API kac_status KAC_(nest_mean)(KAC_(nest)* nest, KAC_REAL* mean);
KAC_API kac_status KAC_(nest_variance)(KAC_(nest)* nest, KAC_REAL* mean, KAC_REAL* variance);
KAC_API kac_status KAC_(nest_covariance)(KAC_(nest)* nest, KAC_REAL* mean, KAC_REAL* covariance);
KAC_API kac_status KAC_(nest_expectation)(KAC_(nest)* nest, KAC_(value_callback) function, void* context,
                                          KAC_REAL* expectation);

/* Gives a copy of one outer particle's filter, in time linear in its size. It is valid until the next step,
 * reset or call of this. Fails with KAC_BAD_PARAMETER if there is no such particle, and with KAC_FAILED. */
KAC_API kac_status KAC_(nest_member)(KAC_(nest)* nest, uint32_t index, KAC_(cloud)** cloud);
