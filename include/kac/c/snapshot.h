/* Part of kac.h: snapshots. An object's state is saved as bytes that hold no pointer, and is restored into
 * another object at any address, in any process, on any machine. That one then carries on bit for bit.
 *
 * The target is made by its own init, which binds the host's callbacks and data again. It must have the same
 * kind, precision, sizes and options. Its seed, block length and team may differ. Payloads are copied as they
 * are, so they must hold no pointer. Every object but a team can be saved. */

#ifndef KAC_C_SNAPSHOT_H
#define KAC_C_SNAPSHOT_H

/* The format that this release writes. It reads this one and all before. */
#define KAC_SNAPSHOT_VERSION 1

typedef struct kac_snapshot_info {
  uint64_t bytes; /* of the snapshot, so the next one in a file starts this far on */
  uint32_t format_version;
  uint32_t stream_version; /* of the library that saved it */
  uint32_t real_bytes;     /* 4 for float and 8 for double */

  /* 0 if this library has another stream version. The snapshot still opens whole, and the run is as valid,
   * but it goes on with other random numbers than the library that saved it would have drawn. */
  uint32_t same_streams;
  const char* kind; /* "filter", "chains" and so on, in static storage */
} kac_snapshot_info;

/* Reads the snapshot at the start of `bytes` bytes, which need no alignment, in time linear in its length.
 * Fails with:
 *  - KAC_NOT_A_SNAPSHOT, or KAC_SNAPSHOT_TRUNCATED if only its start is there.
 *  - KAC_SNAPSHOT_DAMAGED if its checksum is wrong.
 *  - KAC_SNAPSHOT_TOO_NEW if a later release saved it in a later format. */
KAC_API kac_status kac_describe_snapshot(const void* snapshot, size_t bytes, kac_snapshot_info* info);

#endif

/* The length of a snapshot of the object as it stands, or 0 if saving would fail. It is never more than the
 * bytes that the object itself needs, so the object's size macro serves for a static buffer. At worst
 * it takes time linear in that length. */
KAC_API size_t KAC_(snapshot_bytes)(void* handle);

/* Writes a snapshot, in time linear in its length, and sets `written` to that unless it is null. The buffer
 * needs no alignment. A nest that is spread over ranks saves this rank's part, and sends nothing. Fails,
 * writing nothing, with KAC_BUFFER_TOO_SMALL, and with KAC_FAILED if the object awaits a reset. */
KAC_API kac_status KAC_(save)(void* handle, void* buffer, size_t bytes, size_t* written);

/* Gives the object the state in a snapshot, in time linear in its length, and fills in `info` unless that is
 * null. It revives an object that has failed. Pointers to the object's columns and paths must be read again.
 * Fails, changing nothing, as kac_describe_snapshot does, and with:
 *  - KAC_SNAPSHOT_MISMATCH if the object differs. The fault's `argument` names the first difference.
 *  - KAC_SNAPSHOT_DAMAGED if the checksum is right but no object could have that state. */
KAC_API kac_status KAC_(restore)(void* handle, const void* snapshot, size_t bytes, kac_snapshot_info* info);
