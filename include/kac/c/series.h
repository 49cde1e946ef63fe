/* Part of kac.h: a view of a whole series, whose observations and controls are of any type. A call that
 * takes one also fails with KAC_BAD_STRUCT_SIZE, and as its fields say. */

typedef struct kac_series {
  uint32_t size;

  /* An empty series has null `observations` too. With any others, a length of 0 is taken to have been left
   * out, and is KAC_BAD_COUNT. */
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
