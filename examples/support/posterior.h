// For examples that sample a posterior given a series: their options, their progress, the file of their draws
// and the table that sums those up.
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#include "series.h"

// With fewer draws of a chain there is no Monte Carlo error.
enum { MIN_DRAWS = 256, MAX_DRAWS = 100000000, MAX_CHAINS = 1000 };

// The posterior means of mu, rho and sigma for the bundled stochastic_volatility.csv, by a grid filter and
// quadrature. The start is stationary, mu ~ N(0, 10^2), (rho + 1) / 2 ~ Beta(20, 1.5) and
// sigma^2 ~ InverseGamma(2.5, 0.025).
#define BUNDLED_VOLATILITY_MEANS -1.2079, 0.95667, 0.13739

// The example sets the defaults. `warm_up` and `draws` are of each chain.
typedef struct {
  const char *file, *column, *output;
  bool demean;
  uint64_t particles, chains, warm_up, draws, thinning, seed;
} PosteriorSettings;

void add_posterior_options(PosteriorSettings* settings);

// Reads the user's file or else the bundled one, demeans it if asked, and says what it found.
Series open_posterior_series(const PosteriorSettings* settings, const char* bundled);

// Whether that is the bundled series as it stands, whose exact posterior may be known.
bool is_bundled(const PosteriorSettings* settings);

// If standard error is a terminal, shows there how far a phase such as "warm-up" has got, and the time left.
// Call it as often as you like, from done = 0. It clears its line at done = total, and print nothing till
// then.
void show_progress(const char* phase, uint64_t done, uint64_t total);

typedef struct Draws Draws;

// Room for the settings' chains and draws of some variables, named as in "mu,rho,sigma". With --output it
// also starts the CSV file, whose first columns are .chain, .iteration and .draw, each from 1. R reads that
// with posterior::as_draws_df(read.csv(path)).
Draws* open_draws(const PosteriorSettings* settings, const char* names);

// Takes the next draw of a chain, numbered from 0, with a value for each name. Chains may come in any order.
void add_draw(Draws* draws, size_t chain, const double* values);

// Once every draw is in, prints each variable's mean, Monte Carlo error, standard deviation, quantiles,
// effective sample size and R-hat. `exact` is null, or holds each one's exact mean or UNKNOWN. A mean that is
// more than 4.5 errors from that, or whose error cannot be trusted, counts as a miss. A name that ends in
// "__", as in Stan, is of a diagnostic, which only the file has. With --plot, the picture gets the draws and
// each NAME_mean and NAME_exact.
void report_posterior(const Draws* draws, const double* exact);

// Finishes the file.
void close_draws(Draws* draws);
