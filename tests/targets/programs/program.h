/* A program whose footprint is measured. Each call returns 0, or else it has failed. */
#ifndef KAC_TESTS_PROGRAM_H
#define KAC_TESTS_PROGRAM_H

#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

int program_start(void);

/* The part whose instructions are counted. It writes how many steps of one particle or chain it took. */
int program_run(uint32_t* particle_steps);

/* Reads the estimates, and compares them with exact ones. */
int program_check(void);

#ifdef __cplusplus
}
#endif

#endif
