/* Part of kac.h: more than one machine. Islands and SMC^2 can be spread over processes, called ranks, that
 * exchange bytes through a transport. kac/mpi.h has one for MPI. Each rank stores and runs its own share of
 * the inner filters, and all get the results that one process would.
 *
 * On a spread object, init and every call that returns a status, its nest's included, are collective: all the
 * ranks make the same calls in the same order, and get the same status. That is:
 *  - the failure of the first particle at fault, or else of the first rank. Only that rank's fault, or
 *    refusal, names an argument.
 *  - KAC_RANKS_DIFFER if their calls, sizes, options, seeds, priors' draws or missing observations differ.
 * The calls on its cloud, kac_set_team and a call that fails with KAC_BAD_HANDLE or KAC_BUSY concern one
 * rank. So do the two faults of the transport itself, after which the host must end the other ranks' calls:
 *  - KAC_BAD_TRANSPORT from init: its size, rank or ranks are invalid, or it lacks a function.
 *  - KAC_TRANSPORT_FAILED: one of its functions returned other than 0. */

#define KAC_MAX_RANKS (UINT32_C(1) << 20)

/* The functions run on the thread that called the library, and return once they are done with the memory. A
 * transport of one rank needs none. All the ranks must have one byte order and word size. */
typedef struct kac_transport {
  uint32_t size;
  uint32_t rank; /* this one, below `ranks` */
  uint32_t ranks;

  /* Passed to each function. The object keeps this pointer. */
  void* context;

  /* Every rank gives `bytes` at `own`, and gets those of rank r at all + r * bytes. */
  int32_t (*all_gather)(void* context, const void* own, void* all, size_t bytes);

  /* Messages between two ranks arrive in order. A send may wait for its receive, which has the same length.
   */
  int32_t (*send)(void* context, uint32_t to, const void* data, size_t bytes);
  int32_t (*receive)(void* context, uint32_t from, void* data, size_t bytes);
} kac_transport;
