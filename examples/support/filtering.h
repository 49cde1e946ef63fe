// For examples that filter a series several times over: their options, and whether to trust the result.
#pragma once

#include <kac/kac.h>
#include <stdbool.h>

#include "series.h"
#include "table.h"

typedef struct {
  const char *file, *column, *track;
  uint64_t particles, repeats, seed;
} FilterSettings;

FilterSettings filter_settings(uint64_t particles);
void add_filter_options(FilterSettings* settings);

// Reads the user's file, or else the bundled one, and says what it found.
Series open_series(const FilterSettings* settings, const char* bundled);

// The table of t, y, mean, sd, q05, q95 and effective_sample_size, for --track and --plot. Else it is null.
Table* open_track(const FilterSettings* settings, const Series* series);

// The observation that left the smallest effective sample. It starts as zeros.
typedef struct {
  size_t line;
  double sample_size;
} Watch;

// Takes the outcome of the step for the observation on `line`, and fails if the step did.
void watch_step(Watch* watch, size_t line, kac_status status, double effective_sample_size);

// Pools and reports one estimate from each repeat. If they cannot be trusted it says why, and returns false.
bool report_log_likelihood(const double* estimates, const FilterSettings* settings, const Watch* watch,
                           double exact);
