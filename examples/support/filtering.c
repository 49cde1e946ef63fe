#include "filtering.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>

#include "options.h"
#include "picture.h"
#include "report.h"

// Below this, much of the likelihood may lie where no repeat had a particle, however well they agree.
static const double least_sample_size = 5;

FilterSettings filter_settings(uint64_t particles) {
  return (FilterSettings){.particles = particles, .repeats = 32, .seed = 1};
}

void add_filter_options(FilterSettings* settings) {
  add_file(&settings->file);
  add_text("column", &settings->column, "NAME", "the column to read, by name or by number from 1");
  add_text("track", &settings->track, "CSV", "write the first repeat's filtered track to this file");
  add_integer("particles", &settings->particles, 1, KAC_MAX_COUNT, "particles in the filter");
  add_repeats(&settings->repeats);
  add_seed(&settings->seed);
}

Series open_series(const FilterSettings* settings, const char* bundled) {
  const Series series = read_series(settings->file != NULL ? settings->file : bundled, settings->column);
  printf("series: %s%s, column %s, %zu steps, %zu missing\n", settings->file != NULL ? "" : "bundled ",
         settings->file != NULL ? settings->file : strrchr(bundled, '/') + 1, series.column, series.length,
         series.missing);
  return series;
}

Table* open_track(const FilterSettings* settings, const Series* series) {
  static const char header[] = "t,y,mean,sd,q05,q95,effective_sample_size";
  plot_value("particles", (double)settings->particles);
  return copy_rows(open_table(settings->track, header, series->path), plot_table("track", header));
}

void watch_step(Watch* watch, size_t line, kac_status status, double effective_sample_size) {
  if (status != KAC_OK) {
    fail("the filter stopped at line %zu, so check that value and the parameters: %s", line,
         kac_status_message(status));
  }
  if (watch->line == 0 || effective_sample_size < watch->sample_size) {
    *watch = (Watch){line, effective_sample_size};
  }
}

bool report_log_likelihood(const double* estimates, const FilterSettings* settings, const Watch* watch,
                           double exact) {
  printf("filter: %" PRIu64 " particles, %" PRIu64 " repeats, seed %" PRIu64 "\n", settings->particles,
         settings->repeats, settings->seed);
  kac_estimate pooled;
  const kac_status status = kac_pool_log_z(estimates, settings->repeats, &pooled);
  if (status != KAC_DEGENERATE) require(status);
  if (status == KAC_OK && watch->sample_size >= least_sample_size) {
    report("log-likelihood", pooled.value, pooled.error, exact);
    return true;
  }
  printf("log-likelihood: unreliable");
  if (!isnan(exact)) printf(", exact %.9g", exact);
  printf("\n");
  distrust(
      "The repeats give %.6g, which may be far too low. They %s, and\n"
      "line %zu left an effective sample of %.3g particles (at least %g is sound). Check that value, and\n"
      "that the parameters suit the scale of the series; or else raise --particles.",
      pooled.value, status == KAC_OK ? "agree" : "spread too widely", watch->line, watch->sample_size,
      least_sample_size);
  return false;
}
