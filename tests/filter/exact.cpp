// Filters against exact answers. A mean over the particles has a bias of order 1 / N, but its product with
// the estimate of Z has none at any N. So every check here is of such a product, and needs no allowance for
// bias.
#include "reference/exact.hpp"

#include "models.hpp"
#include "reference/series.hpp"
#include "support/statistics.hpp"

namespace {

using reference::Filtered;
using support::check_mean;
using support::Sample;

template <class Real>
std::vector<std::optional<Real>> scalar_series(const char* name, const char* heading) {
  std::vector<std::optional<Real>> series;
  for (const double y : reference::column(name, heading)) {
    series.push_back(std::isnan(y) ? std::nullopt : std::optional(static_cast<Real>(y)));
  }
  return series;
}

template <class Real>
auto tracker_series(const std::string& suffix) {
  const std::vector<double> first = reference::column("tracker", "y1" + suffix);
  const std::vector<double> second = reference::column("tracker", "y2" + suffix);
  std::vector<std::optional<std::array<Real, 2>>> series(first.size());
  for (std::size_t t = 0; t < series.size(); ++t) {
    if (!std::isnan(first[t])) series[t] = {static_cast<Real>(first[t]), static_cast<Real>(second[t])};
  }
  return series;
}

// Repeated estimates of one law. The moments are taken about the exact mean, in exact standard deviations.
template <std::size_t Dimension>
class Comparison {
 public:
  explicit Comparison(const Filtered<Dimension>& exact) : exact_(exact) {}

  template <class Cloud>
  void add(Cloud& cloud, double log_z, kac::Law law = kac::Law::after_weighting) {
    const double ratio = std::exp(log_z - exact_.log_likelihood);
    const auto mean = cloud.mean(law);
    const auto variance = cloud.variance(law);
    z_.add(ratio);
    for (std::size_t k = 0; k < Dimension; ++k) {
      const double unit = knows_variance() ? exact_.variance[k] : 1;
      const double miss = mean[k] - exact_.mean[k];
      first_[k].add(ratio * miss / std::sqrt(unit));
      second_[k].add(ratio * ((variance[k] + miss * miss) / unit - 1));
    }
  }

  void check(double largest_error) const {
    INFO("time ", exact_.t);
    check_mean(z_, 1, largest_error);
    for (std::size_t k = 0; k < Dimension; ++k) {
      check_mean(first_[k], 0, largest_error);
      if (knows_variance()) check_mean(second_[k], 0, largest_error);
    }
  }

 private:
  [[nodiscard]] bool knows_variance() const { return exact_.variance[0] != 0; }

  Filtered<Dimension> exact_;
  Sample z_;
  Sample first_[Dimension];
  Sample second_[Dimension];
};

struct Effort {
  std::size_t particles;
  std::uint64_t runs;
  double largest_error;
};

template <class Model, class Series>
void check_filter(const Series& series, std::span<const Filtered<Model::dimension>> exact, Effort effort,
                  const kac::Options& options = {}) {
  Filter<Model> filter(effort.particles, Model{}, options);
  std::vector<Comparison<Model::dimension>> comparisons(exact.begin(), exact.end());
  for (std::uint64_t run = 0; run < effort.runs; ++run) {
    REQUIRE(filter.reset(options.seed + run).ok());
    std::size_t done = 0;
    for (std::size_t k = 0; k < exact.size(); done = exact[k++].t + 1) {
      REQUIRE(filter.run(std::span(series).subspan(done, exact[k].t + 1 - done)).ok());
      comparisons[k].add(filter, filter.log_likelihood());
    }
  }
  for (const auto& comparison : comparisons) comparison.check(effort.largest_error);
}

// Undoes Kalman's update by the observation y, whose noise has variance 0.64.
Filtered<1> predicted(const Filtered<1>& filtered, double y) {
  const double variance = 1 / (1 / filtered.variance[0] - 1 / 0.64);
  const double mean = variance * (filtered.mean[0] / filtered.variance[0] - y / 0.64);
  const double total = variance + 0.64;
  const double log_density = -((y - mean) * (y - mean) / total + std::log(total) + kac::log_2pi<double>) / 2;
  return {filtered.t, filtered.log_likelihood - log_density, {mean}, {variance}};
}

}  // namespace

TEST_CASE_TEMPLATE("Z is unbiased on the linear Gaussian series under every scheme and rule", Real, float,
                   double) {
  const auto series = scalar_series<Real>("linear_gaussian", "y");
  under_every_scheme_and_rule([&](const kac::Options& options) {
    // Weights that are never resampled need more particles to tame their tail.
    const Effort effort = options.when == kac::When::never ? Effort{512, 1500, 0.05} : Effort{12, 6000, 0.03};
    check_filter<LinearGaussian<Real>>(series, std::span(reference::linear_gaussian).first(2), effort,
                                       options);
  });
}

TEST_CASE_TEMPLATE("the linear Gaussian filter follows Kalman's, with and without gaps", Real, float,
                   double) {
  const auto series = scalar_series<Real>("linear_gaussian", "y");
  const auto gaps = scalar_series<Real>("linear_gaussian", "y_gaps");
  for (const kac::Scheme scheme : support::schemes) {
    CAPTURE(scheme);
    const kac::Options options = {.seed = static_cast<std::uint64_t>(scheme) << 32, .scheme = scheme};
    check_filter<LinearGaussian<Real>>(series, reference::linear_gaussian, {1000, 150, 0.05}, options);
  }
  check_filter<LinearGaussian<Real>>(gaps, reference::linear_gaussian_gaps, {1000, 600, 0.02});
}

TEST_CASE_TEMPLATE("the tracker follows Kalman's, with and without gaps", Real, float, double) {
  check_filter<Tracker<Real>>(tracker_series<Real>(""), reference::tracker, {4000, 200, 0.1});
  check_filter<Tracker<Real>>(tracker_series<Real>("_gaps"), reference::tracker_gaps, {4000, 200, 0.1});
}

TEST_CASE_TEMPLATE("the volatility filter follows the grid filter", Real, float, double) {
  check_filter<Volatility<Real>>(scalar_series<Real>("stochastic_volatility", "y"),
                                 reference::stochastic_volatility, {1000, 400, 0.02});
}

TEST_CASE_TEMPLATE("the law before weighting is Kalman's prediction", Real, float, double) {
  const auto series = scalar_series<Real>("linear_gaussian", "y");
  const Filtered<1> exact = predicted(reference::linear_gaussian[1], *series[9]);
  for (const kac::When when : {kac::When::every_step, kac::When::below_threshold, kac::When::never}) {
    Filter<LinearGaussian<Real>> filter(600, LinearGaussian<Real>{}, kac::Options{.when = when});
    Comparison<1> comparison(exact);
    for (std::uint64_t seed = 0; seed < 2000; ++seed) {
      REQUIRE((filter.reset(seed).ok() && filter.run(std::span(series).first(10)).ok()));
      comparison.add(filter, filter.log_z() - filter.log_z_increment(), kac::Law::before_weighting);
    }
    comparison.check(when == kac::When::never ? 0.03 : 0.004);
  }
}

TEST_CASE_TEMPLATE("Missing first observation", Real, float, double) {
  Filter<LinearGaussian<Real>> filter(1000, LinearGaussian<Real>{1, 1, 1});
  Sample z;
  for (std::uint64_t seed = 0; seed < 1000; ++seed) {
    REQUIRE((filter.reset(seed).ok() && filter.step(kac::missing).ok()));
    REQUIRE((filter.time() == 0 && filter.log_likelihood() == 0));
    REQUIRE(filter.step(Real(0)).ok());
    z.add(std::exp(filter.log_likelihood() + 1.468245));
  }
  check_mean(z, 1, 0.001);
}

TEST_CASE_TEMPLATE(
    "guided and auxiliary filters are unbiased with five particles under every scheme and rule", Real, float,
    double) {
  const auto series = scalar_series<Real>("linear_gaussian", "y");
  // At time 0 their Z has no Monte Carlo error at all, which guided.cpp checks.
  const auto first_ten = std::span(reference::linear_gaussian).subspan(1, 1);
  under_every_scheme_and_rule([&](const kac::Options& options) {
    check_filter<Auxiliary<Guided<Real>>>(series, first_ten, {5, 4000, 0.05}, options);
  });
  check_filter<Guided<Real>>(series, first_ten, {5, 40'000, 0.01});
  check_filter<Auxiliary<LinearGaussian<Real>>>(series, first_ten, {20, 40'000, 0.02});
}

TEST_CASE_TEMPLATE("a guided auxiliary filter finds the filtered laws, with and without gaps", Real, float,
                   double) {
  using Model = Auxiliary<Guided<Real>>;
  check_filter<Model>(scalar_series<Real>("linear_gaussian", "y"),
                      std::span(reference::linear_gaussian).subspan(1), {300, 400, 0.02});
  check_filter<Model>(scalar_series<Real>("linear_gaussian", "y_gaps"), reference::linear_gaussian_gaps,
                      {300, 400, 0.02});
}

TEST_CASE_TEMPLATE("before weighting, a guided auxiliary filter has the predicted law", Real, float, double) {
  // The sensor is vague, since a proposal from a sharp one seldom reaches the predicted law's tails.
  Auxiliary<Guided<Real>> model;
  model.noise_variance = 9;
  Filter<Auxiliary<Guided<Real>>> filter(2000, model, kac::Options{.when = kac::When::every_step});
  const double variance = 0.81 * 0.9 + 0.49;
  Sample first;
  Sample second;
  for (std::uint64_t seed = 0; seed < 200; ++seed) {
    REQUIRE((filter.reset(seed).ok() && filter.run(std::array<Real, 2>{5, -4}).ok()));
    first.add(filter.mean(kac::Law::before_weighting)[0]);
    second.add(filter.variance(kac::Law::before_weighting)[0]);
  }
  check_mean(first, 0.9 * 0.5, 0.005);
  check_mean(second, variance, 0.01);
}

// With injection at rate p, a path that was last drawn afresh at time s forgets the observations before s.
TEST_CASE_TEMPLATE("with injection, Z is that of the mixture transition", Real, float, double) {
  const std::array<Real, 6> series = {2, 2.5, 3, -1, -0.5, 0};
  const double rate = 0.2;
  std::array<double, 7> z = {1};
  for (std::size_t s = 0; s < series.size(); ++s) {
    double mean = 0;
    double variance = 1;
    double weight = z[s] * (s == 0 ? 1 : rate);
    for (std::size_t t = s; t < series.size(); ++t) {
      const double total = variance + 0.64;
      const double miss = series[t] - mean;
      z[t + 1] += weight *= std::exp(-(miss * miss / total + std::log(total) + kac::log_2pi<double>) / 2);
      weight *= 1 - rate;
      mean = 0.9 * (mean + variance / total * miss);
      variance = 0.81 * variance * 0.64 / total + 0.49;
    }
  }
  const auto check = [&]<class Base>() {
    Filter<Injecting<Base>> filter(100, Injecting<Base>{{}, static_cast<Real>(rate)});
    Sample ratio;
    for (std::uint64_t seed = 0; seed < 10'000; ++seed) {
      REQUIRE((filter.reset(seed).ok() && filter.run(series).ok()));
      ratio.add(std::exp(filter.log_likelihood()) / z.back());
    }
    check_mean(ratio, 1, 0.01);
  };
  check.template operator()<LinearGaussian<Real>>();
  check.template operator()<Guided<Real>>();
}
