/* Part of kac.h: the Kalman filter and smoother (Kalman 1960), for the model
 *
 *   x_0 ~ N(initial_mean, initial_covariance)
 *   x_t = matrix x_{t-1} + offset + control_matrix u_t + noise     (transition)
 *   y_t = matrix x_t + offset + noise                              (sensor)
 *
 * linear.h describes the noises, missing components and failures. A control that is not finite is a
 * KAC_BAD_MATRIX. An observation of likelihood zero is a KAC_IMPOSSIBLE. A call that fails changes nothing,
 * except that a run keeps the steps before its failure. Below, n is `states` and m is `observed`. */

#ifndef KAC_C_KALMAN_H
#define KAC_C_KALMAN_H

/* Bytes for a filter that stores its latest `window` steps, for smoothing. A window of 0 stores none. */
#define KAC_KALMAN_BYTES(states, observed, controls, window) \
  KAC_KALMAN_BYTES_FOR(sizeof(double), states, observed, controls, window)
#define KACF_KALMAN_BYTES(states, observed, controls, window) \
  KAC_KALMAN_BYTES_FOR(sizeof(float), states, observed, controls, window)
#define KAC_KALMAN_BYTES_FOR(real, states, observed, controls, window)                                       \
  (KAC_HANDLE_BYTES_ + 256 +                                                                                 \
   (real) *                                                                                                  \
       (KAC_KALMAN_MODEL_((uint64_t)(states), (uint64_t)(observed), controls) +                              \
        KAC_GAUSSIAN_(states) * ((window) == 0 ? 1 : 0) + KAC_GAUSSIAN_(UINT64_C(2) * (states)) * (window) + \
        KAC_KALMAN_SCRATCH_(KAC_LINEAR_ROWS_(states, observed))))

#define KAC_KALMAN_MODEL_(n, m, controls) \
  (2 * KAC_GAUSSIAN_(n) + (n) * ((n) + (controls)) + KAC_GAUSSIAN_(m) + (m) * (2 * (n) + (m)))
#define KAC_KALMAN_SCRATCH_(rows) ((rows) * (6 * (rows) + 10))

#endif

/* Matrices go row after row. A null offset or covariance is zero. */
typedef struct KAC_(kalman_map) {
  const KAC_REAL* matrix; /* with `states` columns */
  const KAC_REAL* offset;
  const KAC_REAL* covariance; /* both triangles */
} KAC_(kalman_map);

typedef struct KAC_(kalman_model) {
  uint32_t size;
  uint32_t states;   /* components of x */
  uint32_t observed; /* components of y */
  uint32_t controls; /* components of u, if any */

  /* Null is zero, so a start with no covariance is known exactly. */
  const KAC_REAL* initial_mean;
  const KAC_REAL* initial_covariance;

  KAC_(kalman_map) transition;
  KAC_(kalman_map) sensor;
  const KAC_REAL* control_matrix; /* with `controls` columns */
} KAC_(kalman_model);

typedef struct KAC_(kalman) KAC_(kalman);

/* As the macro, or 0 if init would refuse the sizes. */
KAC_API size_t KAC_(kalman_bytes)(const KAC_(kalman_model)* model, uint32_t window);

/* Makes a filter at time 0, which copies the matrices. It takes time n^3 + m^2 (m + n), as a reset with a
 * model does. Also fails with KAC_BAD_STRUCT_SIZE, KAC_BAD_DIMENSION, KAC_TOO_LARGE, KAC_BUFFER_TOO_SMALL or
 * KAC_BUFFER_MISALIGNED. KAC_BAD_COVARIANCE overwrites the buffer. */
KAC_API kac_status KAC_(kalman_init)(KAC_(kalman)** kalman, void* buffer, size_t bytes,
                                     const KAC_(kalman_model)* model, uint32_t window);
KAC_API const char* KAC_(kalman_refusal)(const void* buffer, size_t bytes, const KAC_(kalman_model)* model,
                                         uint32_t window);

/* Starts again from time 0, with the matrices as they stand or, unless `model` is null, with that model. It
 * must have the same sizes (KAC_BAD_DIMENSION). */
KAC_API kac_status KAC_(kalman_reset)(KAC_(kalman)* kalman, const KAC_(kalman_model)* model);

/* Replace the matrices for the calls to come, in time n^3 and m^2 (m + n). A null `control_matrix` keeps the
 * old one. */
KAC_API kac_status KAC_(kalman_set_transition)(KAC_(kalman)* kalman, const KAC_(kalman_map)* transition,
                                               const KAC_REAL* control_matrix);
KAC_API kac_status KAC_(kalman_set_sensor)(KAC_(kalman)* kalman, const KAC_(kalman_map)* sensor);

/* Moves to the next time, in time n^3. A null control is zero. */
KAC_API kac_status KAC_(kalman_predict)(KAC_(kalman)* kalman, const KAC_REAL* control);

/* Takes in an observation of the current time, which may have any number. Null is a missing one. It takes
 * time m n^2, and m^2 (m + n) more when other components are missing than last time. */
KAC_API kac_status KAC_(kalman_update)(KAC_(kalman)* kalman, const KAC_REAL* observation);

/* Takes in the next observation of a series: predicts and then updates. The first observation is of time 0,
 * so on a filter that has neither predicted nor updated this only updates. */
KAC_API kac_status KAC_(kalman_step)(KAC_(kalman)* kalman, const KAC_REAL* observation,
                                     const KAC_REAL* control);

/* Steps through a series whose observations and controls are arrays of reals, and stops at a failure. */
KAC_API kac_status KAC_(kalman_run)(KAC_(kalman)* kalman, const kac_series* series);

/* The current time, and the oldest that is stored. On a bad handle these four return 0 or NaN. */
KAC_API uint64_t KAC_(kalman_time)(const KAC_(kalman)* kalman);
KAC_API uint64_t KAC_(kalman_first_time)(const KAC_(kalman)* kalman);

/* Of all the observations so far, summed in twice the precision; and what the current time has added to it.
 */
KAC_API KAC_REAL KAC_(kalman_log_likelihood)(const KAC_(kalman)* kalman);
KAC_API KAC_REAL KAC_(kalman_log_likelihood_increment)(const KAC_(kalman)* kalman);

/* The calls below write means and, unless that argument is null, full covariances. */

/* The law of the current state, and that of an observation of it, in time n^3 and m n (m + n). */
KAC_API kac_status KAC_(kalman_state)(KAC_(kalman)* kalman, KAC_REAL* mean, KAC_REAL* covariance);
KAC_API kac_status KAC_(kalman_forecast)(KAC_(kalman)* kalman, KAC_REAL* mean, KAC_REAL* covariance);

/* The laws of the states at `count` times from `first` on, given the observations up to each or given all so
 * far. They must be stored, or be the current one (KAC_BAD_STEP). The means of successive times are `stride`
 * reals apart, and so are the covariances; 0 packs each array. Smoothing takes time n^3 for each step from
 * `first` to now, and the filter can carry on afterwards. */
KAC_API kac_status KAC_(kalman_filtered)(KAC_(kalman)* kalman, uint64_t first, size_t count, KAC_REAL* means,
                                         KAC_REAL* covariances, size_t stride);
KAC_API kac_status KAC_(kalman_smoothed)(KAC_(kalman)* kalman, uint64_t first, size_t count, KAC_REAL* means,
                                         KAC_REAL* covariances, size_t stride);
