/* Part of kac.h: what every object shares.
 *
 * An object lives in a buffer that the caller gives to its init function, and needs no destroy call: it ends
 * when the buffer is reused. Its handle is the buffer's address. Between calls the bytes can be copied to
 * another aligned address in the same process, and the copy is an object that carries on as the original
 * would. Any other copy needs a snapshot.
 *
 * A struct that the caller fills starts with `size`, to be set to its sizeof. A field left zero takes its
 * default.
 *
 * An init that is refused makes no object, so it has no fault. To learn what it refused, give the same
 * arguments, but for the handle, to the function that is declared after it:
 *
 *   if (kac_filter_init(&filter, memory, bytes, &model, &options) != KAC_OK)
 *     puts(kac_filter_refusal(memory, bytes, &model, &options));
 *
 * That cannot fail, writes nothing, calls no callback or transport, and is quicker than the init. It returns
 * a name in static storage: of a field, such as "count" or "log_potential"; of a struct that is null or has
 * the wrong `size`; or "buffer". It is "" if none of these was at fault. With a null buffer it tells why a
 * size function gave 0.
 *
 * A refused init leaves the handle and the buffer as they were, and so any object there. The one exception is
 * a covariance that cannot be factored, since only the buffer has the room to try: that ends the object. */

/* A buffer's address is a multiple of this, as malloc's results are. */
#define KAC_ALIGNMENT 8

/* Declares an aligned buffer: static KAC_BUFFER(memory, KAC_FILTER_BYTES(1024, 1, 1, 0)); */
#define KAC_BUFFER(name, bytes) uint64_t name[((bytes) + 7) / 8]

/* Limits. Past them a call fails with KAC_TOO_LARGE, and a size function returns 0. */
#define KAC_MAX_COUNT UINT32_C(1000000000)
#define KAC_MAX_DIMENSION (UINT32_C(1) << 20) /* also of the noises a step, and of a block's length */
#define KAC_MAX_PAYLOAD_BYTES (UINT32_C(1) << 30)

#define KAC_NO_PARTICLE UINT32_MAX

/* What went wrong in a call. */
typedef struct kac_fault {
  kac_status status;
  int32_t code;      /* what a callback that failed returned */
  uint64_t step;     /* the step that the object had reached */
  uint32_t particle; /* the particle at fault, the first of a failed callback's block, or KAC_NO_PARTICLE */
  const char* argument; /* the name of a refused argument, in static storage, or "" */
} kac_fault;

/* The outcome of the latest call on an object of any kind that returned a status. The result points into the
 * object. Null if `handle` is not an object. */
KAC_API const kac_fault* kac_last_fault(const void* handle);

/* The pieces that the size macros are made of. All are 64-bit, so none overflows within the limits. */
#define KAC_ROUND_UP_(value, unit) (((uint64_t)(value) + ((unit)-1)) / (unit) * (unit))
#define KAC_LARGER_(a, b) ((a) > (b) ? (a) : (b))
#define KAC_SMALLER_(a, b) ((a) < (b) ? (a) : (b))
#define KAC_HANDLE_BYTES_ 512
#define KAC_WORKSPACE_BYTES_(real) (UINT64_C(512) * (real))
#define KAC_SUMS_BYTES_(real, count) KAC_ROUND_UP_(KAC_ROUND_UP_(count, 256) / 256 * (8 + 4 * (real)), 64)
/* An odd multiple of 16, so that columns start in different cache sets. */
#define KAC_STRIDE_(count) (KAC_ROUND_UP_(count, 16) | 16)
