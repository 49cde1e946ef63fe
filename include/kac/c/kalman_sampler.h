/* Part of kac.h: the SMC sampler of the static parameters of a linear Gaussian model (Chopin 2002). It is
 * SMC^2 with a Kalman filter for each parameter particle, so its likelihoods are exact. Each call is as
 * smc2.h describes its namesake, and also fails as linear.h describes. The exception is KAC_OVERFLOW after
 * time 0: such parameters have a likelihood of zero. */

#ifndef KAC_C_KALMAN_SAMPLER_H
#define KAC_C_KALMAN_SAMPLER_H

/* Bytes for `count` particles of `parameters` reals, whose prior uses `prior_noises` normals and uniforms. */
#define KAC_KALMAN_SAMPLER_BYTES(count, parameters, prior_noises, states, observed) \
  KAC_KALMAN_SAMPLER_BYTES_FOR(sizeof(double), count, parameters, prior_noises, states, observed)
#define KACF_KALMAN_SAMPLER_BYTES(count, parameters, prior_noises, states, observed) \
  KAC_KALMAN_SAMPLER_BYTES_FOR(sizeof(float), count, parameters, prior_noises, states, observed)
#define KAC_KALMAN_SAMPLER_BYTES_FOR(real, count, parameters, prior_noises, states, observed)                \
  (KAC_SYSTEM_BYTES_FOR(real, count, KAC_SMC2_COLUMNS_(parameters) + KAC_GAUSSIAN_(states), prior_noises, 0, \
                        32) +                                                                                \
   KAC_SMC2_LEDGER_BYTES_(real, parameters, KAC_SMC2_COLUMNS_(parameters) + KAC_GAUSSIAN_(states)) +         \
   KAC_LINEAR_SCRATCH_BYTES_(real, states, observed))

/* The scratch for each worker of a team. */
#define KAC_KALMAN_SAMPLER_SCRATCH_BYTES_FOR(real, parameters, states, observed)                  \
  KAC_LARGER_(KAC_WORKSPACE_BYTES_(real),                                                         \
              KAC_SMC2_TILE_BYTES_(real, KAC_SMC2_COLUMNS_(parameters) + KAC_GAUSSIAN_(states)) + \
                  KAC_LINEAR_SCRATCH_BYTES_(real, states, observed))

#endif

typedef struct KAC_(kalman_sampler) KAC_(kalman_sampler);

/* The model's particles are the parameters, so `instantiate` is not used. */
KAC_API size_t KAC_(kalman_sampler_bytes)(const KAC_(parameters)* parameters, const KAC_(linear_model)* model,
                                          const kac_options* options);
KAC_API kac_status KAC_(kalman_sampler_init)(KAC_(kalman_sampler)** sampler, void* buffer, size_t bytes,
                                             const KAC_(parameters)* parameters,
                                             const KAC_(linear_model)* model, const kac_options* options,
                                             const KAC_(smc2_moves)* moves);
KAC_API const char* KAC_(kalman_sampler_refusal)(const void* buffer, size_t bytes,
                                                 const KAC_(parameters)* parameters,
                                                 const KAC_(linear_model)* model, const kac_options* options,
                                                 const KAC_(smc2_moves)* moves);
KAC_API kac_status KAC_(kalman_sampler_reset)(KAC_(kalman_sampler)* sampler, uint64_t seed);
KAC_API kac_status KAC_(kalman_sampler_set_model)(KAC_(kalman_sampler)* sampler,
                                                  const KAC_(parameters)* parameters,
                                                  const KAC_(linear_model)* model);
KAC_API KAC_(cloud)* KAC_(kalman_sampler_cloud)(KAC_(kalman_sampler)* sampler);
KAC_API const kac_smc2_progress* KAC_(kalman_sampler_report)(const KAC_(kalman_sampler)* sampler);

/* Each observation is `observed` reals. KAC_BAD_OBSERVATION stops before that one, and changes nothing. */
KAC_API kac_status KAC_(kalman_sampler_step)(KAC_(kalman_sampler)* sampler, const kac_series* series);
KAC_API kac_status KAC_(kalman_sampler_run)(KAC_(kalman_sampler)* sampler, const kac_series* series);

/* The law of the state, with the parameters integrated out: `states` means and, unless `covariance` is null,
 * states^2 covariances. It costs and fails as the cloud's estimates do. */
KAC_API kac_status KAC_(kalman_sampler_state)(KAC_(kalman_sampler)* sampler, KAC_REAL* mean,
                                              KAC_REAL* covariance);
