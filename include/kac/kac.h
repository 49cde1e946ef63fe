/* kac: sequential Monte Carlo and MCMC in fixed memory. This is the whole C interface, in C99.
 *
 * Whatever depends on the precision is declared once, as KAC_(name) over KAC_REAL, and exists twice:
 * kac_name for double and kacf_name for float.
 *
 * These hold for every function unless its comment says otherwise:
 *  - It allocates nothing, keeps no pointer to its arguments, and never aborts.
 *  - It takes constant time. An init or a reset takes time linear in the object's bytes, and draws a start.
 *  - If it returns a status, it fails with KAC_NULL_ARGUMENT for a null pointer, KAC_BAD_HANDLE for an object
 *    of another kind or precision, and KAC_BUSY if a callback of that object calls it.
 *  - A call that refuses its arguments has changed nothing. A failure that lasts until a reset also ends with
 *    a restore.
 *  - It computes, and runs callbacks, with round-to-nearest, subnormals and no traps, and leaves the caller's
 *    floating-point modes as they were.
 *  - Any thread may call it, but one object takes one call at a time.
 */
#ifndef KAC_KAC_H
#define KAC_KAC_H

#include <stddef.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

#include "c/base.h"
#include "c/generator.h"
#include "c/object.h"
#include "c/series.h"
#include "c/team.h"
#include "c/transport.h"

#define KAC_REAL double
#define KAC_(name) kac_##name
#include "c/parts.h"
#undef KAC_REAL
#undef KAC_

#define KAC_REAL float
#define KAC_(name) kacf_##name
#include "c/parts.h"
#undef KAC_REAL
#undef KAC_

#ifdef __cplusplus
}
#endif

#endif
