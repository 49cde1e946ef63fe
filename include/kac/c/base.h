/* Part of kac.h: versions, statuses and the choice of instruction set. */

#if defined(__GNUC__)
#define KAC_API __attribute__((visibility("default")))
#else
#define KAC_API
#endif

/* The release, as major * 10000 + minor * 100 + patch. */
#define KAC_VERSION 100

/* The number in the soname. A program runs with any later library that has the same one. */
#define KAC_ABI_VERSION 0

/* Names the bits that a seed gives. Releases with one stream version compute identical results. */
#define KAC_STREAM_VERSION 2

/* The same three, of the library that is linked. */
KAC_API uint32_t kac_version(void);
KAC_API uint32_t kac_abi_version(void);
KAC_API uint32_t kac_stream_version(void);

/* What a call did. The values never change. */
typedef int32_t kac_status;
enum {
  KAC_OK = 0,

  /* Arguments that were refused. */
  KAC_NULL_ARGUMENT = 1,
  KAC_BAD_HANDLE = 2,
  KAC_BAD_STRUCT_SIZE = 3,
  KAC_BUFFER_TOO_SMALL = 4,
  KAC_BUFFER_MISALIGNED = 5,
  KAC_TOO_LARGE = 6,
  KAC_BAD_COUNT = 7,
  KAC_BAD_DIMENSION = 8,
  KAC_BAD_BLOCK = 9,
  KAC_BAD_SCHEME = 10,
  KAC_BAD_THRESHOLD = 11,
  KAC_BAD_COORDINATE = 12,
  KAC_BAD_PROBABILITY = 13,
  KAC_BAD_RANGE = 14,
  KAC_BAD_PARAMETER = 15,
  KAC_NOT_POSITIVE_DEFINITE = 16,
  KAC_BAD_LAW = 17,
  KAC_UNSUPPORTED_ISA = 18,
  KAC_BAD_KERNEL = 19,
  KAC_BAD_SCHEDULE = 20,
  KAC_BAD_STEP = 21,
  KAC_NEEDS_MULTINOMIAL = 22,
  KAC_NEEDS_TRANSITION_DENSITY = 23,
  KAC_CANNOT_SHARE = 24,
  KAC_NOT_MARKOV = 25,
  KAC_BAD_COVARIANCE = 30,
  KAC_BAD_MATRIX = 31,
  KAC_BAD_OBSERVATION = 32,
  KAC_NEEDS_INDEPENDENCE = 35,
  KAC_NOT_MODEL_NOISE = 45,
  KAC_NOT_BOOTSTRAP = 46,
  KAC_BAD_TRANSPORT = 50,
  KAC_RANKS_DIFFER = 51,
  KAC_NOT_A_SNAPSHOT = 60,
  KAC_SNAPSHOT_TRUNCATED = 61,
  KAC_SNAPSHOT_DAMAGED = 62,
  KAC_SNAPSHOT_TOO_NEW = 63,
  KAC_SNAPSHOT_MISMATCH = 64,

  /* Calls that came at the wrong time. */
  KAC_BUSY = 100,
  KAC_FAILED = 101,
  KAC_ALREADY_STARTED = 102,
  KAC_TOO_EARLY = 103,
  KAC_OUT_OF_STEP = 104,
  KAC_FULL = 105,

  /* What a run met. */
  KAC_EXTINCT = 200,
  KAC_BAD_WEIGHT = 201,
  KAC_CALLBACK_FAILED = 202,
  KAC_BAD_STATE = 203,
  KAC_DEGENERATE = 204,
  KAC_CAP_REACHED = 205,
  KAC_BOUND_EXCEEDED = 206,
  KAC_BAD_DENSITY = 207,
  KAC_STALLED = 208,
  KAC_IMPOSSIBLE = 210,
  KAC_OVERFLOW = 211,
  KAC_TRANSPORT_FAILED = 230
};

/* A sentence on the status, in static storage. An unknown value gets one that says so. */
KAC_API const char* kac_status_message(kac_status status);

/* Instruction sets. All give the same bits, and the library picks the fastest that the processor has. */
typedef int32_t kac_isa;
enum { KAC_ISA_SCALAR = 0, KAC_ISA_SSE2 = 1, KAC_ISA_AVX2 = 2, KAC_ISA_AVX512 = 3, KAC_ISA_NEON = 4 };

/* The instruction set in use. */
KAC_API kac_isa kac_isa_in_use(void);

/* Overrides the choice for the whole process, for tests and measurements.
 * Fails with KAC_UNSUPPORTED_ISA if this build or this processor lacks it. */
KAC_API kac_status kac_use_isa(kac_isa isa);

/* "scalar", "sse2", "avx2", "avx512", "neon" or "unknown", in static storage. */
KAC_API const char* kac_isa_name(kac_isa isa);
