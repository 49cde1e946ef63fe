/* A filter in C. */
#include <kac/kac.h>

#include "walk.h"

/* The tests plant faults through these. */
#ifndef PLANTED
#define PLANTED
#endif
#ifndef INIT
#define INIT kacf_filter_bootstrap_init
#endif

static KAC_BUFFER(memory,
                  KAC_FILTER_BYTES_FOR(sizeof(float), walk_particles, DIMENSION, DIMENSION, 0, walk_block));
static kacf_filter* filter;

static int32_t move(void* context, const kacf_block* block, const void* control) {
  (void)context;
  (void)control;
  PLANTED;
  for (size_t k = 0; k < DIMENSION; ++k) {
    float* const x = block->state + k * block->stride;
    const float* const noise = block->normals + k * block->noise_stride;
    for (size_t i = 0; i < block->count; ++i) x[i] += noise[i];
  }
  return 0;
}

/* Particles begin at zero. */
static int32_t start(void* context, const kacf_block* block) { return move(context, block, NULL); }

static int32_t log_potential(void* context, const kacf_block* block, const void* observation, float* values) {
  (void)context;
  for (size_t i = 0; i < block->count; ++i) {
    float sum = block->state[i];
    for (size_t k = 1; k < DIMENSION; ++k) sum += block->state[k * block->stride + i];
    values[i] = walk_log_potential(sum, *(const float*)observation);
  }
  return 0;
}

int program_start(void) {
  static const kacf_filter_model model = {.size = sizeof model,
                                          .dimension = DIMENSION,
                                          .normals = DIMENSION,
                                          .start = start,
                                          .move = move,
                                          .log_potential = log_potential};
  static const kac_options options = {
      .size = sizeof options, .count = walk_particles, .when = KAC_EVERY_STEP, .block = walk_block};
  const kac_status status = INIT(&filter, memory, sizeof memory, &model, &options);
  return status != KAC_OK ? status : kacf_filter_step(filter, walk_observations, NULL);
}

int program_run(uint32_t* particle_steps) {
  kac_status status = KAC_OK;
  for (int t = 1; t < walk_steps && status == KAC_OK; ++t)
    status = kacf_filter_step(filter, walk_observations + t, NULL);
  *particle_steps = walk_particles * (walk_steps - 1);
  return status;
}

int program_check(void) {
  float mean[DIMENSION];
#ifdef SNAPSHOT
  static char saved[sizeof memory];
  if (kacf_save(filter, saved, sizeof saved, NULL) != KAC_OK ||
      kacf_filter_reset(filter, NULL, 1) != KAC_OK ||
      kacf_restore(filter, saved, sizeof saved, NULL) != KAC_OK)
    return 1;
#endif
  if (kacf_cloud_mean(kacf_filter_cloud(filter), KAC_AFTER_WEIGHTING, mean) != KAC_OK) return 1;
  for (size_t k = 1; k < DIMENSION; ++k) mean[0] += mean[k];
  return walk_check(kacf_cloud_log_z(kacf_filter_cloud(filter)), mean[0] / SPREAD);
}
