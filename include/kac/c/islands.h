/* Part of kac.h: the island model (Verge, Dubarry, Del Moral and Moulines 2015). It is a particle system
 * whose particles are particle systems, each weighted by its mean potential. Z is unbiased for any sizes. */

#ifndef KAC_C_ISLANDS_H
#define KAC_C_ISLANDS_H

/* Bytes for `islands` filters, each with the arguments of the filter's macros. */
#define KAC_ISLANDS_BYTES(islands, particles, dimension, noises, payload_bytes) \
  KAC_ISLANDS_BYTES_FOR(sizeof(double), islands, particles, dimension, noises, payload_bytes)
#define KACF_ISLANDS_BYTES(islands, particles, dimension, noises, payload_bytes) \
  KAC_ISLANDS_BYTES_FOR(sizeof(float), islands, particles, dimension, noises, payload_bytes)
#define KAC_ISLANDS_BYTES_FOR(real, islands, particles, dimension, noises, payload_bytes) \
  KAC_NEST_BYTES_(real, islands, 1, 0, particles, dimension, noises, payload_bytes)

/* The same for each of `ranks` that they are spread over. */
#define KAC_SPREAD_ISLANDS_BYTES_FOR(real, ranks, islands, particles, dimension, noises, payload_bytes)      \
  KAC_SPREAD_BYTES_(KAC_ISLANDS_BYTES_FOR(real, islands, particles, dimension, noises, payload_bytes), real, \
                    ranks, islands, 1, KAC_PARTICLES_BYTES_(real, particles, dimension, payload_bytes))

/* The scratch for each worker of a team. */
#define KAC_ISLANDS_SCRATCH_BYTES_FOR(real, particles, noises) KAC_SCRATCH_BYTES_(real, particles, noises, 0)

#endif

typedef struct KAC_(islands) KAC_(islands);

/* `outer` gives the number of islands, the seed, and the selection between islands, which KAC_NEVER leaves
 * independent. `inner` gives the particles of each, their resampling and the block. The outer block and the
 * inner seed are not used. One island may take up to KAC_MAX_PAYLOAD_BYTES (KAC_TOO_LARGE).
 *
 * As the macro if the block is the default, or 0 if init would refuse the arguments. */
KAC_API size_t KAC_(islands_bytes)(const KAC_(filter_model)* model, const kac_options* outer,
                                   const kac_options* inner);

/* These four are as the filter's, and fail as those do. */
KAC_API kac_status KAC_(islands_init)(KAC_(islands)** islands, void* buffer, size_t bytes,
                                      const KAC_(filter_model)* model, const kac_options* outer,
                                      const kac_options* inner);
KAC_API const char* KAC_(islands_refusal)(const void* buffer, size_t bytes, const KAC_(filter_model)* model,
                                          const kac_options* outer, const kac_options* inner);
KAC_API kac_status KAC_(islands_reset)(KAC_(islands)* islands, const KAC_(filter_model)* model,
                                       uint64_t seed);
KAC_API kac_status KAC_(islands_set_model)(KAC_(islands)* islands, const KAC_(filter_model)* model);

/* As islands_bytes, islands_init and islands_refusal, for one rank's share of the islands. transport.h has
 * the rules. Init copies the transport, and null is one process. */
KAC_API size_t KAC_(islands_spread_bytes)(const KAC_(filter_model)* model, const kac_options* outer,
                                          const kac_options* inner, uint32_t ranks);
KAC_API kac_status KAC_(islands_spread_init)(KAC_(islands)** islands, void* buffer, size_t bytes,
                                             const KAC_(filter_model)* model, const kac_options* outer,
                                             const kac_options* inner, const kac_transport* transport);
KAC_API const char* KAC_(islands_spread_refusal)(const void* buffer, size_t bytes,
                                                 const KAC_(filter_model)* model, const kac_options* outer,
                                                 const kac_options* inner, const kac_transport* transport);

/* The islands as particles with no coordinates: their weights, ancestors and log Z. Leave the payloads alone.
 */
KAC_API KAC_(cloud)* KAC_(islands_cloud)(KAC_(islands)* islands);

/* The law of the state. */
KAC_API KAC_(nest)* KAC_(islands_nest)(KAC_(islands)* islands);

/* A step selects between islands if that is due, and then takes a filter's step on each. It takes time linear
 * in the number of all the particles. An extinct island has weight zero, and KAC_EXTINCT says that all are.
 * KAC_BAD_WEIGHT and KAC_CALLBACK_FAILED name the first island at fault. The others still take the step, and
 * calls then fail with KAC_FAILED until a reset. */
KAC_API kac_status KAC_(islands_step)(KAC_(islands)* islands, const void* observation, const void* control);
KAC_API kac_status KAC_(islands_run)(KAC_(islands)* islands, const kac_series* series);

/* Takes steps of a plain Feynman-Kac model, as system_run does: `move` gets a null control, and
 * `log_potential` a null observation. */
KAC_API kac_status KAC_(islands_iterate)(KAC_(islands)* islands, uint64_t steps);

/* Log Z with its standard error, from the spread between islands, in time linear in their number. Fails as
 * pool_log_z does, with KAC_FAILED, and with KAC_NEEDS_INDEPENDENCE once there has been a selection. */
KAC_API kac_status KAC_(islands_log_z)(KAC_(islands)* islands, KAC_(estimate)* log_z);
