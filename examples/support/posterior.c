#include "posterior.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>
#include <unistd.h>

#include "filtering.h"
#include "options.h"
#include "picture.h"
#include "report.h"
#include "table.h"

void add_posterior_options(PosteriorSettings* settings) {
  add_file(&settings->file);
  add_text("column", &settings->column, "NAME", "the column to read, by name or by number from 1");
  add_flag("demean", &settings->demean, "subtract the series' mean first");
  add_text("output", &settings->output, "CSV", "write the draws to this file");
  add_integer("particles", &settings->particles, 1, KAC_MAX_COUNT, "particles in the filter");
  add_integer("chains", &settings->chains, 1, MAX_CHAINS, "independent chains");
  add_integer("warm-up", &settings->warm_up, 0, MAX_DRAWS, "transitions of each chain that are dropped");
  add_integer("draws", &settings->draws, MIN_DRAWS, MAX_DRAWS, "draws of each chain");
  add_integer("thinning", &settings->thinning, 1, MAX_DRAWS, "transitions to a draw");
  add_seed(&settings->seed);
}

Series open_posterior_series(const PosteriorSettings* settings, const char* bundled) {
  Series series = open_series(&(FilterSettings){.file = settings->file, .column = settings->column}, bundled);
  if (settings->demean) printf("subtracted mean: %g\n", subtract_mean(&series));
  return series;
}

bool is_bundled(const PosteriorSettings* settings) {
  return settings->file == NULL && settings->column == NULL && !settings->demean;
}

void show_progress(const char* phase, uint64_t done, uint64_t total) {
  static double began = 0;
  static double shown = 0;
  if (!isatty(STDERR_FILENO)) return;
  struct timespec clock;
  clock_gettime(CLOCK_MONOTONIC, &clock);
  const double now = (double)clock.tv_sec + 1e-9 * (double)clock.tv_nsec;
  if (done == 0) began = shown = now;
  if (done < total && now - shown < 0.1) return;
  shown = now;
  fflush(stdout);
  const double share = (double)done / (double)total;
  char line[64] = "";
  if (done < total)
    snprintf(line, sizeof line, "%s: %.0f%%, %.0f s left", phase, 100 * share,
             (now - began) * (1 / share - 1));
  fprintf(stderr, "%-48s\r", line);
}

enum { INDICES = 3, MOST_PLOTTED = 20000 };

struct Draws {
  const char* names;
  size_t variables, chains, length;
  size_t* taken;   // of each chain
  double* values;  // by variable, then by draw, then by chain
  double* row;
  Table *table, *plotted;
};

Draws* open_draws(const PosteriorSettings* settings, const char* names) {
  Draws* draws = allocate(1, sizeof *draws);
  *draws = (Draws){.names = names, .variables = 1, .chains = settings->chains, .length = settings->draws};
  for (const char* letter = names; *letter != '\0'; ++letter) draws->variables += *letter == ',';
  draws->taken = allocate(draws->chains, sizeof(size_t));
  draws->values = allocate(draws->length, draws->variables * draws->chains * sizeof(double));
  draws->row = allocate(INDICES + draws->variables, sizeof(double));
  char header[1024];
  snprintf(header, sizeof header, ".chain,.iteration,.draw,%s", names);
  draws->table = open_table(settings->output, header, settings->file);
  draws->plotted = plot_table("draws", header);
  return draws;
}

static double* values_of(const Draws* draws, size_t variable) {
  return draws->values + variable * draws->length * draws->chains;
}

void add_draw(Draws* draws, size_t chain, const double* values) {
  if (chain >= draws->chains || draws->taken[chain] == draws->length) fail("there is no room for this draw");
  const size_t t = draws->taken[chain]++;
  for (size_t k = 0; k < draws->variables; ++k) values_of(draws, k)[t * draws->chains + chain] = values[k];
}

// A chain at a time, as readers of such files expect.
static void write_draws(const Draws* draws, Table* table, size_t stride) {
  draws->row[2] = 0;
  for (size_t chain = 0; table != NULL && chain < draws->chains; ++chain) {
    for (size_t t = 0; t < draws->taken[chain]; t += stride) {
      draws->row[0] = (double)(chain + 1);
      draws->row[1] = (double)(t + 1);
      ++draws->row[2];
      for (size_t k = 0; k < draws->variables; ++k)
        draws->row[INDICES + k] = values_of(draws, k)[t * draws->chains + chain];
      write_row(table, draws->row);
    }
  }
}

void close_draws(Draws* draws) {
  write_draws(draws, draws->table, 1);
  write_draws(draws, draws->plotted, 1 + (draws->chains * draws->length - 1) / MOST_PLOTTED);
  close_table(draws->table);
  free(draws->taken);
  free(draws->values);
  free(draws->row);
  free(draws);
}

// Chains that repeat the stored draws give the library's estimates for them, whatever method made them.
static int32_t replay(void* context, const kac_block* block, const kac_stage* stage, double* log_ratios) {
  (void)stage;
  const Draws* draws = context;
  for (size_t i = 0; i < block->count; ++i) {
    log_ratios[i] = 0;
    for (size_t k = 0; k < draws->variables; ++k) {
      block->state[k * block->stride + i] =
          values_of(draws, k)[(block->step - 1) * draws->chains + block->first + i];
    }
  }
  return 0;
}

static kac_chains* replay_all(Draws* draws) {
  const kac_chains_model model = {
      .size = sizeof model, .dimension = (uint32_t)draws->variables, .context = draws};
  const kac_kernel kernel = {.size = sizeof kernel, .kind = KAC_GIBBS, .move = replay};
  const kac_chains_options options = {
      .size = sizeof options, .count = (uint32_t)draws->chains, .warm_up = KAC_NO_WARM_UP};
  const size_t bytes = kac_chains_bytes(&model, &options);
  kac_chains* chains = NULL;
  require(kac_chains_init(&chains, allocate(bytes, 1), bytes, &model, &kernel, &options));
  require(kac_chains_run(chains, draws->length));
  return chains;
}

static int compare(const void* one, const void* other) {
  return (*(const double*)one > *(const double*)other) - (*(const double*)one < *(const double*)other);
}

static void print_quantiles(const double* values, size_t count) {
  double* sorted = memcpy(allocate(count, sizeof *values), values, count * sizeof *values);
  qsort(sorted, count, sizeof *sorted, compare);
  printf(" %10.5g %10.5g %10.5g", sorted[count / 20], sorted[count / 2], sorted[count - 1 - count / 20]);
  free(sorted);
}

static void plot_summary(const char* name, const char* summary, double value) {
  char variable[128];
  snprintf(variable, sizeof variable, "%s_%s", name, summary);
  plot_value(variable, value);
}

static void report_variable(const Draws* draws, kac_chains* chains, uint32_t k, const char* name,
                            double exact) {
  kac_estimate mean = {NAN, NAN};
  double variance = NAN;
  double size = NAN;
  double r_hat = NAN;
  require(kac_chains_mean(chains, k, &mean.value));
  require(kac_chains_variance(chains, k, &variance));
  const bool trusted = kac_chains_estimate(chains, k, &mean) == KAC_OK;
  (void)kac_chains_effective_sample_size(chains, k, &size);
  (void)kac_chains_r_hat(chains, k, &r_hat);
  printf("%-14s %10.5g +- %-8.2g %8.4g", name, mean.value, mean.error, sqrt(variance));
  print_quantiles(values_of(draws, k), draws->length * draws->chains);
  printf(" %7.0f %6.3f", size, r_hat);
  if (!isnan(exact)) printf(" %10.5g", exact);
  printf("\n");
  plot_summary(name, "mean", mean.value);
  plot_summary(name, "exact", exact);
  if (trusted) check_against(name, mean.value, mean.error, exact);
  if (!trusted) distrust("%s has not mixed: raise --draws, --warm-up or --particles", name);
}

void report_posterior(const Draws* draws, const double* exact) {
  Draws context = *draws;
  kac_chains* chains = replay_all(&context);
  printf("%-14s %10s    %-8s %8s %10s %10s %10s %7s %6s%s\n", "", "mean", "error", "sd", "5%", "median",
         "95%", "ESS", "R-hat", exact != NULL ? "      exact" : "");
  const char* names = draws->names;
  for (uint32_t k = 0; k < draws->variables; ++k) {
    char name[64];
    const size_t length = strcspn(names, ",");
    snprintf(name, sizeof name, "%.*s", (int)length, names);
    names += length + 1;
    if (strstr(name, "__") == NULL)
      report_variable(draws, chains, k, name, exact != NULL ? exact[k] : UNKNOWN);
  }
  free(chains);
}
