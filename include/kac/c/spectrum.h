/* Part of kac.h: the top eigenvalue of a non-negative matrix Q, and its left eigenvector v, with v Q = lambda
 * v and entries that sum to 1. A particle is a row's index. A step weights it by the row's sum, and moves it
 * to a column in proportion to the entries. Only the states that the start can reach count. */

#ifndef KAC_C_SPECTRUM_H
#define KAC_C_SPECTRUM_H

typedef struct kac_spectrum_options {
  uint32_t size;
  uint32_t burn_in; /* see growth.h; KAC_DEFAULT_BURN_IN by default */

  /* The particles start uniformly on `starts` states from this one: by default, on it and all that follow. */
  uint32_t first_start;
  uint32_t starts;
} kac_spectrum_options;

/* Bytes for a dense matrix, and for one given by rows. */
#define KAC_DENSE_SPECTRUM_BYTES(count, states) KAC_DENSE_SPECTRUM_BYTES_FOR(sizeof(double), count, states, 0)
#define KACF_DENSE_SPECTRUM_BYTES(count, states) KAC_DENSE_SPECTRUM_BYTES_FOR(sizeof(float), count, states, 0)
#define KAC_DENSE_SPECTRUM_BYTES_FOR(real, count, states, block) \
  (KAC_SPECTRUM_BYTES_FOR(real, count, 0, states, block) +       \
   KAC_ROUND_UP_((uint64_t)(states) * (states) * (real), 64))

#define KAC_SPECTRUM_BYTES(count, row_length, tracked) \
  KAC_SPECTRUM_BYTES_FOR(sizeof(double), count, row_length, tracked, 0)
#define KACF_SPECTRUM_BYTES(count, row_length, tracked) \
  KAC_SPECTRUM_BYTES_FOR(sizeof(float), count, row_length, tracked, 0)
#define KAC_SPECTRUM_BYTES_FOR(real, count, row_length, tracked, block)                        \
  (KAC_SYSTEM_BYTES_FOR(real, count, 0, 1, 4, block) + KAC_GROWTH_BYTES_(real, tracked) + 64 + \
   KAC_ROUND_UP_((uint64_t)(row_length) * (real), 64) + KAC_ROUND_UP_(UINT64_C(4) * (row_length), 64))

#endif

/* A square matrix of `states` rows. Set either `dense` or `row`, and leave the other's fields zero. */
typedef struct KAC_(matrix) {
  uint32_t size;
  uint32_t states;

  /* Entry (i, j) is dense[i * states + j]. Init copies them. */
  const KAC_REAL* dense;
  uint32_t transpose; /* if not 0, the transpose is used, which gives the right eigenvector */

  uint32_t row_length; /* the most entries in a row */
  uint32_t tracked;    /* the eigenvector is kept for states 0 .. tracked - 1; by default for none */

  /* Writes the entries of one row, in any order, and their number, which starts at 0. Repeated columns add
   * up. It is called up to twice a particle a step, and returns as any callback does. */
  int32_t (*row)(void* context, uint32_t state, uint32_t* columns, KAC_REAL* values, uint32_t* length);
  void* context; /* the spectrum keeps this pointer */
} KAC_(matrix);

typedef struct KAC_(spectrum) KAC_(spectrum);

/* As the macros, or 0 if init would refuse the sizes or the options. It reads no entry. */
KAC_API size_t KAC_(spectrum_bytes)(const KAC_(matrix)* matrix, const kac_options* options,
                                    const kac_spectrum_options* spectrum_options);

/* Makes a spectrum and draws step 0. `spectrum_options` may be null. Fails as system_init does, and with
 *  - KAC_BAD_WEIGHT if a dense entry is negative, NaN or infinite, or a row's sum overflows,
 *  - KAC_BAD_DIMENSION for no states or a row_length of 0, and KAC_TOO_LARGE past 2^20 dense states,
 *  - KAC_BAD_PARAMETER if fields of both forms are set, or the starts or `tracked` pass the last state. */
KAC_API kac_status KAC_(spectrum_init)(KAC_(spectrum)** spectrum, void* buffer, size_t bytes,
                                       const KAC_(matrix)* matrix, const kac_options* options,
                                       const kac_spectrum_options* spectrum_options);
KAC_API const char* KAC_(spectrum_refusal)(const void* buffer, size_t bytes, const KAC_(matrix)* matrix,
                                           const kac_options* options,
                                           const kac_spectrum_options* spectrum_options);

/* Starts again with another seed. */
KAC_API kac_status KAC_(spectrum_reset)(KAC_(spectrum)* spectrum, uint64_t seed);

/* Replaces the context of `row`, for one that has moved. */
KAC_API kac_status KAC_(spectrum_set_context)(KAC_(spectrum)* spectrum, void* context);

/* The particles, whose payloads are their states as uint32_t. After n steps from a start law s, Z estimates
 * the sum of s Q^n without bias, and the particles' law is s Q^n / Z. */
KAC_API KAC_(cloud)* KAC_(spectrum_cloud)(KAC_(spectrum)* spectrum);

/* Takes `steps` steps, and stops at a failure. A particle on a row of zeros is replaced at once, and
 * KAC_EXTINCT says that all were on one. A bad row names a particle that is on it: KAC_BAD_WEIGHT for its
 * values, as in init, KAC_BAD_PARAMETER for a column past the last, and KAC_TOO_LARGE for its length. A step
 * costs count * log(states) for a dense matrix, and count * row_length by rows. */
KAC_API kac_status KAC_(spectrum_run)(KAC_(spectrum)* spectrum, uint64_t steps);

/* These fail as growth.h describes. */
KAC_API kac_status KAC_(spectrum_eigenvalue)(KAC_(spectrum)* spectrum, KAC_(estimate)* eigenvalue);
KAC_API kac_status KAC_(spectrum_log_eigenvalue)(KAC_(spectrum)* spectrum, KAC_(estimate)* log_eigenvalue);

/* Writes the left eigenvector and, unless `errors` is null, each entry's standard error. `count` must be the
 * number of dense or tracked states (KAC_BAD_COUNT). A state that no particle visited gets 0 for both. It
 * takes time linear in the count. */
KAC_API kac_status KAC_(spectrum_eigenvector)(KAC_(spectrum)* spectrum, KAC_REAL* entries, KAC_REAL* errors,
                                              uint32_t count);
