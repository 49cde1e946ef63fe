/* Three models that kac was not tuned to: their constants, and their hosts in C. */
#ifndef MODELS_H
#define MODELS_H

#include "kac/kac.h"

/* A robot has a position and a heading. A control is a distance and a turn, and an observation is a range and
 * a bearing to each landmark. Each line of robot.txt is one. */
#define LANDMARKS 3
#define LANDMARK_X \
  { 10, -4, -6 }
#define LANDMARK_Y \
  { 2, 14, -5 }
#define DISTANCE 0.5
#define TURN 0.12
#define DISTANCE_SD 0.05
#define TURN_SD 0.03
#define RANGE_SD 0.3
#define BEARING_SD 0.1

/* An epidemic has the numbers susceptible, infectious and newly infected. Each day some cases come from
 * abroad, and a Poisson number is reported. */
#define POPULATION 10000
#define FIRST_CASES 20
#define CONTACTS 0.4
#define RECOVERY 0.15
#define IMPORTS 0.5
#define REPORTED 0.3
#define FALSE_REPORTS 0.1

/* A logistic regression has the prior N(0, I). A row of its data is the covariates and then the outcome. */
#define COVARIATES 8
#define ROWS 200

typedef struct regression {
  const void* rows;
  size_t batch; /* the rows of a factor */
} regression;

#ifdef __cplusplus
extern "C" {
#endif

kac_filter_model kac_bench_robot(void);
kacf_filter_model kacf_bench_robot(void);
kac_filter_model kac_bench_epidemic(void);
kacf_filter_model kacf_bench_epidemic(void);
kac_sampler_model kac_bench_logistic(regression* data);
kacf_sampler_model kacf_bench_logistic(regression* data);
kac_chains_model kac_bench_logistic_posterior(regression* data);
kacf_chains_model kacf_bench_logistic_posterior(regression* data);

#ifdef __cplusplus
}
#endif

#endif
