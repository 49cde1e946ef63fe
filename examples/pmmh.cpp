// Stochastic volatility with unknown parameters, by particle marginal Metropolis-Hastings.
#include <cinttypes>
#include <kac/kac.hpp>
#include <vector>

#include "support/returns.hpp"

namespace {

// The state is the logarithm of a return's variance, and an observation is log(y^2). This model serves
// kac::Filter as it stands.
struct Volatility {
  using Real = float;
  static constexpr int dimension = 1, normals = 1;
  Real mu, rho, sigma;

  void start(kac::State<Real> x, kac::Noise<Real> noise) const {
    x[0] = mu + sigma / kac::sqrt((1 - rho) * (1 + rho)) * noise.normal(0);
  }
  void move(kac::State<Real> x, kac::Noise<Real> noise) const {
    x[0] = mu + rho * (x[0] - mu) + sigma * noise.normal(0);
  }
  [[nodiscard]] static Real log_potential(kac::ConstState<Real> x, Real log_square) {
    return -(x[0] + kac::exp(log_square - x[0]) + kac::log_2pi<Real>) / 2;
  }
};

// After Kim, Shephard and Chib 1998. The densities are of mu, rho and sigma themselves.
struct Prior {
  using Real = float;
  static constexpr int dimension = 3;
  static constexpr std::array<Real, 3> lower = {-kac::infinity<Real>, -1, 0};
  static constexpr std::array<Real, 3> upper = {kac::infinity<Real>, 1, kac::infinity<Real>};

  [[nodiscard]] static Real log_prior(kac::ConstState<Real> theta) {
    const auto [mu, rho, sigma] = model(theta);
    return -mu * mu / 200 + 19 * kac::log1p(rho) + kac::log1p(-rho) / 2 - 6 * kac::log(sigma) -
           0.025F / (sigma * sigma);
  }
  [[nodiscard]] static Volatility model(kac::ConstState<Real> theta) {
    return {theta[0], theta[1], theta[2]};
  }
};

using Pmmh = kac::Pmmh<Prior>;

void sample(Pmmh& pmmh, const PosteriorSettings& settings, Draws* draws) {
  for (std::uint64_t t = 0; t < settings.warm_up; ++t) {
    show_progress("warm-up", t, settings.warm_up);
    require(pmmh.warm_up(1));
  }
  std::vector<float> rows(settings.chains * pmmh.quantities());
  for (std::uint64_t t = 0; t < settings.draws; ++t) {
    show_progress("sampling", t, settings.draws);
    require(pmmh.sample(rows));
    for (std::size_t chain = 0; chain < settings.chains; ++chain) {
      const float* row = &rows[chain * pmmh.quantities()];
      const double values[] = {row[0], row[1], row[2], row[pmmh.last_state()], row[Pmmh::log_likelihood]};
      add_draw(draws, chain, values);
    }
  }
  show_progress("sampling", settings.draws, settings.draws);
}

}  // namespace

int main(int argc, char** argv) {
  PosteriorSettings settings = {nullptr, nullptr, nullptr, false, 128, 2, 600, 3500, 1, 1};
  double correlation = 0;
  add_posterior_options(&settings);
  add_real("correlation", &correlation, NOT_NEGATIVE,
           "of the filter's noise: 0, or about 0.99 for a long series");
  parse_options(argc, argv, volatility_posterior_help);
  if (static_cast<float>(correlation) >= 1) fail("--correlation needs a number below 1");

  const Returns<float> returns(settings);
  const auto& observations = returns.log_squares;
  std::vector<float> start;
  kac::Generator generator(settings.seed);
  for (std::size_t chain = 0; chain < settings.chains; ++chain) {
    for (const float value : returns.start(generator)) start.push_back(value);
  }
  Draws* draws = open_draws(&settings, "mu,rho,sigma,last_state,log_likelihood__");

  const std::size_t bytes =
      Pmmh::bytes(settings.particles, settings.chains, correlation > 0 ? observations.size() : 0);
  auto* memory = static_cast<std::byte*>(allocate(bytes, 1));
  Pmmh pmmh({memory, bytes}, settings.particles, settings.chains, Prior{}, observations,
            {.seed = settings.seed,
             .warm_up = settings.warm_up,
             .thinning = settings.thinning,
             .start = start,
             .correlation = static_cast<float>(correlation)});
  require(pmmh.status());
  sample(pmmh, settings, draws);

  printf("sampler: %" PRIu64 " particles, %" PRIu64 " chains of %" PRIu64 " draws, seed %" PRIu64
         ", acceptance %.3f\n",
         settings.particles, settings.chains, settings.draws, settings.seed, pmmh.acceptance_rate());
  const auto noise = pmmh.measure_noise(std::array{pmmh.mean(0), pmmh.mean(1), pmmh.mean(2)});
  require(noise.status);
  printf("noise at the mean: sd %.2f in log Z and %.2f in its ratios; without correlation, use about %" PRIu32
         " particles\n",
         noise.deviation, noise.ratio_deviation, noise.recommended_count);
  const double exact[] = {BUNDLED_VOLATILITY_MEANS, UNKNOWN, UNKNOWN};
  report_posterior(draws, is_bundled(&settings) ? exact : nullptr);
  close_draws(draws);
  free(memory);
  draw_picture();
  return exit_status();
}
