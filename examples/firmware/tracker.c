#include "tracker.h"

#include <math.h>

const float beacons[beacon_count][2] = {{0, 0}, {10, 0}, {5, 9}};

/* A particle is a position and a velocity. With blocks of 128, a step's noise fits in the scratch memory that
 * resampling needs anyway. */
enum { particles = 1000, dimension = 4, normals = 4, block_length = 128 };
static KAC_BUFFER(memory,
                  KAC_FILTER_BYTES_FOR(sizeof(float), particles, dimension, normals, 0, block_length));
static kacf_filter* filter;

/* The robot begins within a metre or so of (8, 4), at walking pace. */
static int32_t start(void* context, const kacf_block* block) {
  static const float mean[dimension] = {8, 4, 0, 0};
  (void)context;
  for (size_t k = 0; k < dimension; ++k) {
    for (size_t i = 0; i < block->count; ++i)
      block->state[k * block->stride + i] = mean[k] + 0.5F * block->normals[k * block->noise_stride + i];
  }
  return 0;
}

/* The acceleration is white noise, so each axis takes two normals. The control is the time that has passed.
 */
static int32_t move(void* context, const kacf_block* block, const void* control) {
  const float seconds = *(const float*)control;
  const float kick = 0.5F * sqrtf(seconds);
  (void)context;
  for (size_t axis = 0; axis < 2; ++axis) {
    float* const position = block->state + axis * block->stride;
    float* const velocity = position + 2 * block->stride;
    const float* const first = block->normals + axis * block->noise_stride;
    const float* const second = first + 2 * block->noise_stride;
    for (size_t i = 0; i < block->count; ++i) {
      position[i] += seconds * (velocity[i] + kick * (0.5F * first[i] + 0.28867513F * second[i]));
      velocity[i] += kick * first[i];
    }
  }
  return 0;
}

/* A range's error is Laplace's with a scale of 1/8 m, whose tails forgive an echo. A square root is the one
 * function of libm that gives the same bits everywhere. */
static int32_t log_potential(void* context, const kacf_block* block, const void* observation, float* values) {
  const float* const ranges = observation;
  const float log_of_4 = 1.3862944F;
  (void)context;
  for (size_t i = 0; i < block->count; ++i) {
    float sum = 0;
    for (size_t b = 0; b < beacon_count; ++b) {
      const float dx = block->state[i] - beacons[b][0];
      const float dy = block->state[block->stride + i] - beacons[b][1];
      sum += log_of_4 - 8 * fabsf(ranges[b] - sqrtf(dx * dx + dy * dy));
    }
    values[i] = sum;
  }
  return 0;
}

kac_status tracker_start(uint64_t seed) {
  static const kacf_filter_model model = {.size = sizeof model,
                                          .dimension = dimension,
                                          .normals = normals,
                                          .start = start,
                                          .move = move,
                                          .log_potential = log_potential};
  const kac_options options = {
      .size = sizeof options, .count = particles, .seed = seed, .block = block_length};
  return kacf_filter_bootstrap_init(&filter, memory, sizeof memory, &model, &options);
}

/* A NaN among the ranges gives KAC_BAD_WEIGHT, and the next step carries on from the prediction. */
kac_status tracker_step(const float ranges[beacon_count], float seconds, Estimate* estimate) {
  kacf_cloud* const cloud = kacf_filter_cloud(filter);
  float mean[dimension];
  kac_status status = kacf_filter_step(filter, ranges, &seconds);
  if (status == KAC_OK) status = kacf_cloud_mean(cloud, KAC_AFTER_WEIGHTING, mean);
  if (status == KAC_OK) *estimate = (Estimate){mean[0], mean[1], mean[2], mean[3], kacf_cloud_log_z(cloud)};
  return status;
}
