/* Part of kac.h: arrays of standard noise, drawn in linear time with vector instructions.
 *
 * A fill draws whole groups of 32 values and drops what is left of the last. So a short fill is the start of
 * a longer one, and fills of multiples of 32 join up. The pointers must be valid. */

/* Uniform on the open interval (0, 1), on a grid of 2^-31 in float and 2^-62 in double before rounding. */
KAC_API void KAC_(fill_uniform)(kac_generator* generator, KAC_REAL* values, size_t count);

/* Standard normal, reaching 7.3 standard deviations in float and about 9 in double. */
KAC_API void KAC_(fill_normal)(kac_generator* generator, KAC_REAL* values, size_t count);
