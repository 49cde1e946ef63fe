// The posterior of the parameter and of the states, against Kalman filters and quadrature.
#include "models.hpp"
#include "reference/parameters.hpp"
#include "support/statistics.hpp"

namespace pmmh_tests {
namespace {

struct Posterior {
  double mean = 0, sd = 0, last_state = 0, first_state = 0;
};

// Of the state and of a copy of the first one, which gives that one's smoothed mean.
struct Kalman {
  double mean, variance, first = mean, covariance = variance, log_likelihood = 0;

  void predict(double coefficient, double push, double sd) {
    mean = coefficient * mean + push;
    variance = coefficient * coefficient * variance + sd * sd;
    covariance *= coefficient;
  }
  void update(double y, double sd) {
    const double total = variance + sd * sd;
    const double away = y - mean;
    log_likelihood -= (away * away / total + std::log(total)) / 2;
    mean += variance / total * away;
    first += covariance / total * away;
    covariance *= sd * sd / total;
    variance *= sd * sd / total;
  }
};

// By the midpoint rule. A NaN is missing. With a floor, only the parameter's law is right, for one
// observation.
template <class M, class Real = typename M::Real>
Posterior integrate(const Prior<M>& prior, const std::vector<Real>& ys,
                    const std::vector<double>& pushes = {}) {
  const double from = std::max<double>(prior.lower[0], -7);
  const double to = std::min<double>({prior.upper[0], prior.ceiling, 7});
  Posterior sums;
  double total = 0;
  for (int i = 0; i < 2000; ++i) {
    const auto theta = static_cast<Real>(from + (to - from) * (i + 0.5) / 2000);
    const M model = prior.model({&theta, 1, nullptr, 0, 0});
    Kalman kalman = {model.origin, model.start_sd * model.start_sd};
    for (std::size_t t = 0; t < ys.size(); ++t) {
      if (t != 0) kalman.predict(model.coefficient, pushes.empty() ? 0 : pushes[t], model.state_sd);
      if (!std::isnan(ys[t])) kalman.update(ys[t], model.sensor_sd);
    }
    const double weight = std::exp(kalman.log_likelihood - std::pow((theta - prior.mean) / prior.sd, 2) / 2) *
                          std::erfc((model.floor - kalman.mean) / std::sqrt(2 * kalman.variance));
    total += weight;
    sums = {sums.mean + weight * theta, sums.sd + weight * theta * theta,
            sums.last_state + weight * kalman.mean, sums.first_state + weight * kalman.first};
  }
  const double mean = sums.mean / total;
  return {mean, std::sqrt(sums.sd / total - mean * mean), sums.last_state / total, sums.first_state / total};
}

template <class M>
void check_estimate(Sampler<M>& pmmh, std::size_t quantity, double exact, double largest_error) {
  const auto estimate = pmmh.estimate(quantity);
  INFO("quantity ", quantity, ": ", estimate.value, " +- ", estimate.error, ", exact ", exact);
  REQUIRE(estimate.status == KAC_OK);
  CHECK(std::abs(estimate.value - exact) <= support::allowed_errors * estimate.error);
  CHECK(estimate.error <= largest_error);
}

constexpr std::size_t chains = 32;

// The mean is known to 3% of a standard deviation, and the variance to 5%. The errors of the latter come from
// the chains, which are independent.
template <class M>
void check_parameter(Sampler<M>& pmmh, std::size_t draws, const Posterior& exact) {
  const auto rows = pmmh.take(draws);
  check_estimate(pmmh, 0, exact.mean, 0.03 * exact.sd);
  support::Sample variances;
  for (std::size_t chain = 0; chain < chains; ++chain) {
    support::Sample squares;
    for (std::size_t t = 0; t < draws; ++t)
      squares.add(std::pow((rows[(t * chains + chain) * pmmh.quantities()] - exact.mean) / exact.sd, 2));
    variances.add(squares.mean());
  }
  support::check_mean(variances, 1, 0.05);
  CHECK(pmmh.r_hat() < 1.1);
}

template <class M>
void check_posterior(Sampler<M>& pmmh, std::size_t draws, const Posterior& exact) {
  check_parameter(pmmh, draws, exact);
  check_estimate(pmmh, pmmh.last_state(), exact.last_state, 0.04);
}

// The bounds cut the likelihood, and the prior pulls against it.
template <class M>
Prior<M> informative() {
  return {.mean = 0.8F, .sd = 0.3F, .lower = {-0.2F}, .upper = {0.9F}};
}

}  // namespace

TEST_CASE_TEMPLATE("PMMH finds an unknown coefficient, state noise and sensor noise", Real, float, double) {
  using Model = Linear<Real>;
  struct Case {
    const char* name;
    Prior<Model> prior;
    std::span<const reference::ParameterPosterior> exact;
  };
  const Case cases[] = {
      {"unknown_coefficient", {}, reference::unknown_coefficient},
      {"unknown_state_noise", {.unknown = &Model::state_sd, .lower = {0}}, reference::unknown_state_noise},
      {"unknown_sensor_noise",
       {.unknown = &Model::sensor_sd, .lower = {0}},
       reference::unknown_sensor_noise}};
  for (const Case& one : cases) {
    INFO(std::string(one.name));
    // Of 50 observations in float, and of 10 in double.
    const reference::ParameterPosterior& known = one.exact[std::same_as<Real, float> ? 1 : 0];
    const Posterior exact = {known.theta_mean, known.theta_sd, known.last_state_mean};
    const auto ys = observations<Real>(one.name, known.n);
    const Posterior here = integrate(one.prior, ys);
    CHECK(std::abs(here.mean - exact.mean) + std::abs(here.sd - exact.sd) +
              std::abs(here.last_state - exact.last_state) <
          1e-5);
    Sampler<Model> pmmh(64, chains, one.prior, ys, {.seed = 1, .warm_up = 200});
    check_posterior(pmmh, 600, exact);
  }
}

TEST_CASE("PMMH is exact with two particles, under a prior that matters") {
  using Real = float;
  const auto ys = observations<Real>("unknown_coefficient", 4);
  auto prior = informative<Linear<Real>>();
  SUBCASE("between two bounds") {}
  SUBCASE("below one") { prior.lower = {-kac::infinity<Real>}; }
  SUBCASE("whose support ends before its bounds") { prior.ceiling = 0.6F; }
  const Posterior exact = integrate(prior, ys);
  for (const Real correlation : {0.0F, 0.7F}) {
    Sampler<Linear<Real>> pmmh(2, chains, prior, ys, {.seed = 2, .warm_up = 300, .correlation = correlation});
    check_posterior(pmmh, 2000, exact);
  }
}

TEST_CASE_TEMPLATE("PMMH counts the first datum", Real, float, double) {
  const std::vector<Real> ys = {0};
  Sampler<Linear<Real>> pmmh(1, chains, {.unknown = &Linear<Real>::origin, .known = {.start_sd = 0}}, ys,
                             {.seed = 3});
  check_parameter(pmmh, 2000, {0, std::sqrt(0.5)});

  // The likelihood is exact here, so the mean of its inverse is that of the evidence. Within |theta| < 1 that
  // has a finite variance.
  const auto rows = pmmh.take(2000);
  support::Sample inverses;
  for (std::size_t chain = 0; chain < chains; ++chain) {
    support::Sample own;
    for (std::size_t i = 3 * chain; i < rows.size(); i += 3 * chains)
      own.add(std::abs(rows[i]) < 1 ? std::exp(-rows[i + 1]) : 0);
    inverses.add(own.mean() / std::erf(std::sqrt(0.5)));
  }
  support::check_mean(inverses, std::exp(1.265512), 0.03);
}

TEST_CASE("PMMH rejects an extinct filter, under every Gaussian kernel") {
  const std::vector<double> ys = {0};
  const Prior<Linear<double>> prior = {.unknown = &Linear<double>::origin, .known = {.floor = 0}};
  using enum kac::KernelKind;
  for (const auto kind : {random_walk, guided_walk, pcn, independence}) {
    Sampler<Linear<double>> pmmh(1, chains, prior, ys, {.seed = 4, .warm_up = 300, .kernel = {.kind = kind}});
    check_parameter(pmmh, 2000, integrate(prior, ys));
  }
}

TEST_CASE("PMMH takes guides, gaps and controls, and draws whole paths") {
  auto ys = observations<double>("unknown_coefficient", 8);
  const std::vector<double> pushes = {9, 0.5, -1, 0.3, 1, -0.5, 0, 0.7};
  const auto prior = informative<Guided>();
  SUBCASE("with a gap inside") { ys[3] = NAN; }
  SUBCASE("with gaps at the ends") { ys[0] = ys[7] = NAN; }
  std::vector<std::optional<double>> gappy(ys.size());
  std::ranges::transform(ys, gappy.begin(),
                         [](double y) { return std::isnan(y) ? std::nullopt : std::optional(y); });
  const Posterior exact = integrate(prior, ys, pushes);
  for (const double correlation : {0.0, 0.8}) {
    Sampler<Guided> pmmh(4, chains, prior, kac::Series(gappy, pushes),
                         {.seed = 5, .warm_up = 200, .correlation = correlation, .paths = true});
    check_posterior(pmmh, 800, exact);
    check_estimate(pmmh, pmmh.state(0), exact.first_state, 0.03);
  }
}

TEST_CASE("the correlated PMMH is exact with uniforms, payloads and the particles' own streams") {
  const auto ys = observations<float>("unknown_coefficient", 10);
  auto prior = informative<Halves>();
  for (const bool own_stream : {false, true}) {
    prior.known.own_stream = own_stream;
    Sampler<Halves> pmmh(6, chains, prior, ys, {.seed = 6, .warm_up = 200, .correlation = 0.8F});
    const Posterior exact = integrate(prior, ys);
    check_parameter(pmmh, 1000, exact);
    check_estimate(pmmh, pmmh.last_state(0), exact.last_state / 2, 0.03);
  }
}

TEST_CASE("the correlated PMMH mixes with a filter too small for the plain one") {
  const auto ys = observations<float>("unknown_coefficient", 50);
  Sampler<Linear<float>> pmmh(8, chains, {}, ys, {.seed = 7, .warm_up = 300, .correlation = 0.9F});
  CHECK(pmmh.measure_noise(std::array{0.43F}).deviation > 1.7);
  check_parameter(pmmh, 800,
                  {reference::unknown_coefficient[1].theta_mean, reference::unknown_coefficient[1].theta_sd});
}

}  // namespace pmmh_tests
