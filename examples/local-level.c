// A random walk seen through noise: a bootstrap filter in plain C, beside the exact Kalman filter.
#include <kac/kac.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>

#include "support/example.h"

typedef struct {
  double initial_mean, initial_variance, state_variance, observation_variance;
} LocalLevel;

static int32_t start(void* context, const kac_block* block) {
  const LocalLevel* model = context;
  const double mean = model->initial_mean;
  const double deviation = kac_sqrt(model->initial_variance);
  for (size_t i = 0; i < block->count; ++i) block->state[i] = mean + deviation * block->normals[i];
  return 0;
}

static int32_t move(void* context, const kac_block* block, const void* control) {
  const LocalLevel* model = context;
  const double deviation = kac_sqrt(model->state_variance);
  (void)control;
  for (size_t i = 0; i < block->count; ++i) block->state[i] += deviation * block->normals[i];
  return 0;
}

static double log_normal_peak(double variance) { return -kac_log(6.283185307179586 * variance) / 2; }

static int32_t log_potential(void* context, const kac_block* block, const void* observation, double* values) {
  const LocalLevel* model = context;
  const double y = *(const double*)observation;
  const double peak = log_normal_peak(model->observation_variance);
  const double precision = 1 / model->observation_variance;
  for (size_t i = 0; i < block->count; ++i) {
    const double residual = y - block->state[i];
    values[i] = peak - precision * residual * residual / 2;
  }
  return 0;
}

static void filter_series(kac_filter* filter, const Series* series, Watch* watch, Table* track) {
  kac_cloud* cloud = kac_filter_cloud(filter);
  for (size_t t = 0; t < series->length; ++t) {
    const double y = series->values[t];
    const kac_status status = kac_filter_step(filter, isnan(y) ? NULL : &y, NULL);
    const double sample_size = kac_cloud_effective_sample_size(cloud);
    watch_step(watch, series->lines[t], status, sample_size);
    if (track == NULL) continue;
    double mean = 0;
    double variance = 0;
    double band[2];
    require(kac_cloud_variance(cloud, KAC_AFTER_WEIGHTING, &mean, &variance));
    require(kac_cloud_quantiles(cloud, KAC_AFTER_WEIGHTING, 0, (double[]){0.05, 0.95}, 2, band));
    write_row(track, (double[]){(double)t, y, mean, kac_sqrt(variance), band[0], band[1], sample_size});
  }
}

typedef struct {
  double log_likelihood, mean, variance;
} Kalman;

static Kalman kalman_filter(const LocalLevel* model, const Series* series) {
  Kalman state = {0, model->initial_mean, model->initial_variance};
  Table* track = plot_table("exact", "t,mean,variance");
  for (size_t t = 0; t < series->length; ++t) {
    if (t > 0) state.variance += model->state_variance;
    if (!isnan(series->values[t])) {
      const double residual = series->values[t] - state.mean;
      const double variance = state.variance + model->observation_variance;
      state.log_likelihood += log_normal_peak(variance) - residual * residual / variance / 2;
      state.mean += state.variance / variance * residual;
      state.variance *= model->observation_variance / variance;
    }
    write_row(track, (double[]){(double)t, state.mean, state.variance});
  }
  return state;
}

int main(int argc, char** argv) {
  LocalLevel level = {0, 1, 0.49, 0.64};
  FilterSettings settings = filter_settings(30000);
  needed_with_file(add_real("initial-mean", &level.initial_mean, ANY_REAL, "the mean of x[0]"));
  needed_with_file(add_real("initial-variance", &level.initial_variance, NOT_NEGATIVE, "its variance"));
  needed_with_file(add_real("state-variance", &level.state_variance, NOT_NEGATIVE, "q"));
  needed_with_file(add_real("observation-variance", &level.observation_variance, POSITIVE, "r"));
  add_filter_options(&settings);
  parse_options(argc, argv,
                "Filters the series in FILE, or a bundled one, under the model\n"
                "  x[t] = x[t-1] + N(0, q),  y[t] = x[t] + N(0, r).");

  Series series = open_series(&settings, BUNDLED("linear_gaussian.csv"));
  printf("model: x[0] ~ N(%.9g, %.9g), state variance %.9g, observation variance %.9g\n", level.initial_mean,
         level.initial_variance, level.state_variance, level.observation_variance);

  const kac_filter_model model = {.size = sizeof model,
                                  .dimension = 1,
                                  .normals = 1,
                                  .context = &level,
                                  .start = start,
                                  .move = move,
                                  .log_potential = log_potential};
  const kac_options options = {.size = sizeof options, .count = (uint32_t)settings.particles};
  // A count fixed at compile time needs no heap: static KAC_BUFFER(memory, KAC_FILTER_BYTES(1024, 1, 1, 0));
  const size_t bytes = kac_filter_bytes(&model, &options);
  void* memory = allocate(bytes, 1);
  kac_filter* filter = NULL;
  require(kac_filter_init(&filter, memory, bytes, &model, &options));

  Table* track = open_track(&settings, &series);
  Watch watch = {0};
  static double log_likelihoods[MAX_REPEATS];
  static double last_means[MAX_REPEATS];
  for (size_t repeat = 0; repeat < settings.repeats; ++repeat) {
    require(kac_filter_reset(filter, NULL, kac_derive_key(settings.seed, repeat)));
    filter_series(filter, &series, &watch, repeat == 0 ? track : NULL);
    log_likelihoods[repeat] = kac_cloud_log_z(kac_filter_cloud(filter));
    require(kac_cloud_mean(kac_filter_cloud(filter), KAC_AFTER_WEIGHTING, &last_means[repeat]));
  }
  close_table(track);

  const Kalman exact = kalman_filter(&level, &series);
  if (report_log_likelihood(log_likelihoods, &settings, &watch, exact.log_likelihood)) {
    report_mean("last filtered mean", last_means, settings.repeats, exact.mean);
  }
  free(memory);
  free_series(&series);
  draw_picture();
  return exit_status();
}
