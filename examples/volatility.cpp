// Stochastic volatility: the likelihood of a series of returns, by a bootstrap filter in C++.
#include <cmath>
#include <kac/kac.hpp>
#include <vector>

#include "support/example.hpp"

namespace {

// The state is the logarithm of a return's variance. It reverts to mu, and starts from its stationary law.
struct Volatility {
  using Real = double;
  static constexpr int dimension = 1, normals = 1;
  Real mu = -1.02, rho = 0.9702, sigma = 0.178;

  void start(kac::State<Real> x, kac::Noise<Real> noise) const {
    x[0] = mu + sigma / kac::sqrt(1 - rho * rho) * noise.normal(0);
  }
  void move(kac::State<Real> x, kac::Noise<Real> noise) const {
    x[0] = mu + rho * (x[0] - mu) + sigma * noise.normal(0);
  }
  [[nodiscard]] static Real log_potential(kac::ConstState<Real> x, Real y) {
    return -(x[0] + y * y * kac::exp(-x[0]) + kac::log_2pi<Real>) / 2;
  }

  bool operator==(const Volatility&) const = default;
};

// Of the bundled series under the parameters above, by a filter on a grid of 601 points.
constexpr double bundled_log_likelihood = -421.93835;

void filter_series(kac::Filter<Volatility>& filter, const Series& series, Watch& watch, Table* track) {
  for (std::size_t t = 0; t < series.length; ++t) {
    const double y = series.values[t];
    const kac::Status status = std::isnan(y) ? filter.step(kac::missing) : filter.step(y);
    watch_step(&watch, series.lines[t], status.code(), filter.effective_sample_size());
    if (track == nullptr) continue;
    write_row(track, {static_cast<double>(t), y, filter.mean()[0], kac::sqrt(filter.variance()[0]),
                      filter.quantile(0, 0.05), filter.quantile(0, 0.95), filter.effective_sample_size()});
  }
}

}  // namespace

int main(int argc, char** argv) {
  Volatility model;
  bool demean = false;
  FilterSettings settings = filter_settings(6000);
  add_real("mu", &model.mu, ANY_REAL, "the mean of the log-variance");
  add_real("rho", &model.rho, CORRELATION, "its persistence");
  add_real("sigma", &model.sigma, NOT_NEGATIVE, "the standard deviation of its shocks");
  add_flag("demean", &demean, "subtract the series' mean first");
  add_filter_options(&settings);
  parse_options(argc, argv,
                "Filters the returns in FILE, or a bundled series, under the model\n"
                "  x[t] = mu + rho (x[t-1] - mu) + N(0, sigma^2),  y[t] ~ N(0, exp(x[t])).");

  Series series = open_series(&settings, BUNDLED("stochastic_volatility.csv"));
  if (demean) printf("subtracted mean: %g\n", subtract_mean(&series));
  printf("model: mu %.9g, rho %.9g, sigma %.9g\n", model.mu, model.rho, model.sigma);

  std::vector<std::byte> memory(kac::Filter<Volatility>::bytes(settings.particles));
  kac::Filter<Volatility> filter(memory, settings.particles, model);

  Table* track = open_track(&settings, &series);
  Watch watch = {};
  std::vector<double> log_likelihoods(settings.repeats);
  for (std::size_t repeat = 0; repeat < settings.repeats; ++repeat) {
    require(filter.reset(kac::derive_key(settings.seed, repeat)));
    filter_series(filter, series, watch, repeat == 0 ? track : nullptr);
    log_likelihoods[repeat] = filter.log_likelihood();
  }
  close_table(track);
  free_series(&series);

  const bool known =
      settings.file == nullptr && settings.column == nullptr && !demean && model == Volatility{};
  report_log_likelihood(log_likelihoods.data(), &settings, &watch, known ? bundled_log_likelihood : UNKNOWN);
  draw_picture();
  return exit_status();
}
