#include "models.h"

/* The most particles in a callback, by default. */
#define BLOCK 512

#define REAL double
#define KAC_(name) kac_##name
#include "models_host.inc"
#undef REAL
#undef KAC_

#define REAL float
#define KAC_(name) kacf_##name
#include "models_host.inc"
