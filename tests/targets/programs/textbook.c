/* The same filter as a textbook would have it, on newlib's maths. It uses both of Box and Muller's normals, a
 * generator that is cheaper than kac's, and systematic resampling, and checks nothing. */
#include <math.h>

#include "walk.h"

typedef struct Particle {
  float x[DIMENSION];
} Particle;

static Particle clouds[2][walk_particles];
static Particle* cloud;
static float weights[walk_particles];
static float total;
static float log_likelihood;
static uint32_t bits;

/* Marsaglia's xorshift32. */
static float uniform(void) {
  bits ^= bits << 13;
  bits ^= bits >> 17;
  bits ^= bits << 5;
  return ((float)(bits >> 9) + 0.5F) * 0x1p-23F;
}

static float normal(void) {
  static float spare;
  static int has_spare;
  has_spare ^= 1;
  if (has_spare == 0) return spare;
  const float radius = sqrtf(-2 * logf(uniform()));
  const float angle = 6.2831853F * uniform();
  spare = radius * sinf(angle);
  return radius * cosf(angle);
}

static void resample(void) {
  Particle* const next = cloud == clouds[0] ? clouds[1] : clouds[0];
  const float gap = total / walk_particles;
  float point = gap * uniform();
  float reached = weights[0];
  for (int i = 0, parent = 0; i < walk_particles; ++i) {
    while (reached < point && parent < walk_particles - 1) reached += weights[++parent];
    next[i] = cloud[parent];
    point += gap;
  }
  cloud = next;
}

static float sum_of(const Particle* particle) {
  float sum = particle->x[0];
  for (int k = 1; k < DIMENSION; ++k) sum += particle->x[k];
  return sum;
}

static void move_and_weigh(float observation) {
  float peak = -INFINITY;
  for (int i = 0; i < walk_particles; ++i) {
    for (int k = 0; k < DIMENSION; ++k) cloud[i].x[k] += normal();
    weights[i] = walk_log_potential(sum_of(&cloud[i]), observation);
    if (weights[i] > peak) peak = weights[i];
  }
  float sum = 0;
  for (int i = 0; i < walk_particles; ++i) sum += weights[i] = expf(weights[i] - peak);
  total = sum;
  log_likelihood += peak + logf(total / walk_particles);
}

int program_start(void) {
  bits = 2463534242U;
  cloud = clouds[0];
  move_and_weigh(walk_observations[0]);
  return 0;
}

int program_run(uint32_t* particle_steps) {
  for (int t = 1; t < walk_steps; ++t) {
    resample();
    move_and_weigh(walk_observations[t]);
  }
  *particle_steps = walk_particles * (walk_steps - 1);
  return 0;
}

int program_check(void) {
  float sum = 0;
  for (int i = 0; i < walk_particles; ++i) sum += weights[i] * sum_of(&cloud[i]);
  return walk_check(log_likelihood, sum / total / SPREAD);
}
