/* Part of kac.h: twisted importance sampling, for rare events of a Markov chain. The particles move as the
 * chain does, and are weighted by exp(V_t(x_t) - V_(t-1)(x_(t-1))), so selection favours those whose V rises.
 * The estimates here undo that twist, and so are of the chain's original law. */

#ifndef KAC_C_TWISTED_H
#define KAC_C_TWISTED_H

/* Bytes for a twisted system, with the arguments of the system's macros. V takes one more column. */
#define KAC_TWISTED_BYTES(count, dimension, noises, payload_bytes) \
  KAC_TWISTED_BYTES_FOR(sizeof(double), count, dimension, noises, payload_bytes, 0)
#define KACF_TWISTED_BYTES(count, dimension, noises, payload_bytes) \
  KAC_TWISTED_BYTES_FOR(sizeof(float), count, dimension, noises, payload_bytes, 0)
#define KAC_TWISTED_BYTES_FOR(real, count, dimension, noises, payload_bytes, block) \
  KAC_SYSTEM_BYTES_FOR(real, count, (uint64_t)(dimension) + 1, noises, payload_bytes, block)

#endif

typedef struct KAC_(twisted_model) {
  uint32_t size;
  uint32_t dimension; /* these four as in kac_shape */
  uint32_t normals;
  uint32_t uniforms;
  uint32_t payload_bytes;

  /* Passed to each callback. The system keeps this pointer. */
  void* context;

  /* The chain: its state at step 0, and its move. */
  KAC_(move_callback) start;
  KAC_(move_callback) move;

  /* Writes V_t(x), where t is the block's step. It must be finite. */
  KAC_(value_callback) twist;
} KAC_(twisted_model);

typedef struct KAC_(twisted) KAC_(twisted);

/* As the macro, or 0 if init would refuse the model or the options. */
KAC_API size_t KAC_(twisted_bytes)(const KAC_(twisted_model)* model, const kac_options* options);

/* Makes a twisted system, which copies `model`, draws step 0 and weights it by exp(V_0). Fails as system_init
 * does, or as twisted_run does, and then the handle is set. */
KAC_API kac_status KAC_(twisted_init)(KAC_(twisted)** twisted, void* buffer, size_t bytes,
                                      const KAC_(twisted_model)* model, const kac_options* options);
KAC_API const char* KAC_(twisted_refusal)(const void* buffer, size_t bytes, const KAC_(twisted_model)* model,
                                          const kac_options* options);

/* Starts again from step 0 with another seed and, unless `model` is null, another model. That must have the
 * same shape (KAC_BAD_DIMENSION). */
KAC_API kac_status KAC_(twisted_reset)(KAC_(twisted)* twisted, const KAC_(twisted_model)* model,
                                       uint64_t seed);

/* The particles under the twisted law: the original one times exp(V_t). Their Z is the mean of exp(V_t). */
KAC_API KAC_(cloud)* KAC_(twisted_cloud)(KAC_(twisted)* twisted);

/* Makes `steps` moves, each in time linear in the count. `model` is null, or takes over as in a reset. Fails
 * with KAC_CALLBACK_FAILED, or KAC_BAD_WEIGHT if V is not finite. After either, calls fail with KAC_FAILED
 * until a reset. */
KAC_API kac_status KAC_(twisted_run)(KAC_(twisted)* twisted, const KAC_(twisted_model)* model,
                                     uint64_t steps);

/* Estimates at the current step, under the original law, in time linear in the count. An event is a function
 * that is 1 inside it and 0 outside, so its expectation is its probability. They fail with
 * KAC_CALLBACK_FAILED, or KAC_BAD_STATE if a function is not finite at a particle that counts. */

/* The expectation, which is unbiased, and its logarithm, which neither overflows nor underflows. If the
 * function is 0 at every particle they write 0 and -inf, which still belong in a pool of repeats, and return
 * KAC_EXTINCT. A negative expectation has no logarithm (KAC_BAD_PARAMETER). */
KAC_API kac_status KAC_(twisted_expectation)(KAC_(twisted)* twisted, KAC_(value_callback) function,
                                             void* context, KAC_REAL* expectation);
KAC_API kac_status KAC_(twisted_log_expectation)(KAC_(twisted)* twisted, KAC_(value_callback) function,
                                                 void* context, KAC_REAL* log_expectation);

/* The expectation given an event, which has a bias of order 1 / count. Fails with KAC_EXTINCT if no particle
 * is in the event. */
KAC_API kac_status KAC_(twisted_conditional_expectation)(KAC_(twisted)* twisted,
                                                         KAC_(value_callback) function, void* context,
                                                         KAC_(value_callback) event, void* event_context,
                                                         KAC_REAL* expectation);

/* Takes the twist out of the weights, and restricts them to an event. The cloud then has the original law
 * given the event, and its Z is the event's probability. So a history gives conditioned paths, and a lineage
 * the probability's error. Further steps twist again, and their estimates count only the paths that met the
 * event. Fails as system_weight does. */
KAC_API kac_status KAC_(twisted_condition)(KAC_(twisted)* twisted, KAC_(value_callback) event, void* context);
