/* The model of every filter here: a standard Gaussian random walk from N(0, I), whose coordinates add up to
 * what is observed, but for noise of variance DIMENSION. */
#ifndef KAC_TESTS_WALK_H
#define KAC_TESTS_WALK_H

#include "program.h"

#ifndef DIMENSION
#define DIMENSION 4
#endif
#define SPREAD (DIMENSION == 4 ? 2.0F : 1.0F) /* the square root of DIMENSION, which is 1 or 4 */

#ifndef BLOCK
#define BLOCK 128
#endif

enum { walk_particles = 1000, walk_block = BLOCK, walk_steps = 10 };

/* In units of SPREAD, in which the sum is the same walk in each dimension. */
static const float walk_observations[walk_steps] = {0, 1, 0.5F, 1.5F, 1, 2, 2.5F, 2, 1, 1.5F};

/* By the Kalman filter. */
#define WALK_LOG_LIKELIHOOD (-14.75994F)
#define WALK_MEAN 1.46442F

/* Whether a filter's estimates, in those units, are within four standard errors. Those are about 0.07 and
 * 0.03. */
static inline int walk_check(float log_likelihood, float mean) {
  const float miss = log_likelihood - WALK_LOG_LIKELIHOOD;
  return miss * miss < 0.28F * 0.28F && (mean - WALK_MEAN) * (mean - WALK_MEAN) < 0.12F * 0.12F ? 0 : 1;
}

static inline float walk_log_potential(float sum, float observation) {
  const float miss = observation - sum * (1 / SPREAD);
  return -0.5F * miss * miss - 0.9189385F;
}

#endif
