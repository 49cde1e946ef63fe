/* Part of kac.h: more than one core. The library starts no threads. A team holds the host's parallel-for and
 * some scratch memory for each worker, and an object that has a team shares its work out. Its results are the
 * same bytes for any number of workers. */

/* Calls task(job, worker) once for each worker below `workers`, and returns when all have. No task waits for
 * another, so they may run in any order, on any threads or on one. kac/openmp.h has one for OpenMP. */
typedef void (*kac_task)(void* job, uint32_t worker);
typedef void (*kac_parallel_for)(void* context, uint32_t workers, kac_task task, void* job);

#define KAC_MAX_WORKERS 4096

/* Bytes for a team whose workers each have `scratch` bytes. A kind of object that can use a team has a macro
 * for its scratch. */
#define KAC_TEAM_BYTES(workers, scratch) \
  (KAC_HANDLE_BYTES_ + 64 + (uint64_t)(workers) * (128 + KAC_ROUND_UP_(scratch, 128)))

typedef struct kac_team kac_team;

/* As the macro, or 0 if the workers are none or too many, or the bytes overflow. */
KAC_API size_t kac_team_bytes(uint32_t workers, size_t scratch);

/* Makes a team, whose workers share the rest of the buffer equally. It keeps `context`. Fails with
 * KAC_BAD_COUNT, KAC_TOO_LARGE, KAC_BUFFER_TOO_SMALL or KAC_BUFFER_MISALIGNED. */
KAC_API kac_status kac_team_init(kac_team** team, void* buffer, size_t bytes, uint32_t workers,
                                 kac_parallel_for parallel_for, void* context);
KAC_API const char* kac_team_refusal(const void* buffer, size_t bytes, uint32_t workers,
                                     kac_parallel_for parallel_for, void* context);

/* The scratch that an object of any kind needs for each worker, or 0 if it cannot use a team. */
KAC_API size_t kac_scratch_bytes(const void* handle);

/* Gives an object a team, or with null takes it away. The object keeps this pointer. From then on the model's
 * callbacks run on several threads at once, each for other particles, so they may write only to their block.
 *
 * One team can serve several objects, but one call at a time: a call from a callback fails with KAC_BUSY.
 * This fails with KAC_CANNOT_SHARE, KAC_BUFFER_TOO_SMALL if the team has too little scratch, or
 * KAC_BAD_HANDLE. */
KAC_API kac_status kac_set_team(void* handle, kac_team* team);
