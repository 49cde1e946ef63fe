/* Part of kac.h: a view of a whole series, whose observations and controls are of any type. */

typedef struct kac_series {
  uint32_t size;
  size_t length;

  /* Observation t is at (const char*)observations + t * stride. With a length above 1, a stride of 0 is
   * KAC_BAD_COUNT. */
  const void* observations;
  size_t stride;

  /* Both optional: it is missing if missing[t] is not 0, or if is_missing does not return 0 for it. */
  const uint8_t* missing;
  int32_t (*is_missing)(const void* observation);

  /* Optional: control t, laid out likewise, is for the move that leads to observation t. */
  const void* controls;
  size_t control_stride;
} kac_series;
