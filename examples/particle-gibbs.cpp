// Stochastic volatility with unknown parameters, by particle Gibbs with ancestor sampling.
#include <cinttypes>
#include <kac/kac.hpp>
#include <vector>

#include "support/returns.hpp"

namespace {

using Observations = std::vector<std::optional<double>>;

// The state is the logarithm of a return's variance, and an observation is log(y^2).
struct Volatility {
  using Real = double;
  static constexpr int dimension = 1, normals = 1;
  Real mu, rho, sigma;

  void start(kac::State<Real> x, kac::Noise<Real> noise) const {
    x[0] = mu + sigma / kac::sqrt(1 - rho * rho) * noise.normal(0);
  }
  void move(kac::State<Real> x, kac::Noise<Real> noise) const {
    x[0] = mu + rho * (x[0] - mu) + sigma * noise.normal(0);
  }
  [[nodiscard]] static Real log_density(Real x, Real log_square) {
    return -(x + kac::exp(log_square - x)) / 2;
  }
  [[nodiscard]] static Real log_potential(kac::ConstState<Real> x, Real log_square) {
    return log_density(x[0], log_square);
  }
  [[nodiscard]] Real log_transition(kac::ConstState<Real> from, kac::ConstState<Real> to) const {
    const Real miss = (to[0] - mu - rho * (from[0] - mu)) * (1 / sigma);
    return -miss * miss / 2;
  }

  // Draws each parameter in turn given the path, as Kim, Shephard and Chib 1998 do.
  void update(kac::Path<Real> path, kac::Generator& generator) {
    const Real first = path[0][0] - mu;
    const auto moves = static_cast<Real>(path.size() - 1);
    Real before = 0;
    Real after = 0;
    Real products = 0;
    Real sum = 0;
    for (std::size_t t = 1; t < path.size(); ++t) {
      const Real from = path[t - 1][0] - mu;
      const Real to = path[t][0] - mu;
      before += from * from;
      after += to * to;
      products += from * to;
      sum += to;
    }
    const Real squares = (1 - rho * rho) * first * first + after - 2 * rho * products + rho * rho * before;
    sigma = kac::sqrt((0.025 + squares / 2) / kac::Gamma<Real>{3 + moves / 2}.draw(generator));

    // The regression proposes rho, and the prior and the start decide.
    const auto rest = [&](Real r) {
      return 19.5 * kac::log1p(r) + kac::log1p(-r) - (1 - r * r) * first * first / (2 * sigma * sigma);
    };
    const Real proposed = kac::Normal<Real>{products / before, sigma / kac::sqrt(before)}.draw(generator);
    if (kac::log(kac::uniform<Real>(generator)) < rest(proposed) - rest(rho)) rho = proposed;

    const Real last = path.back()[0] - mu;
    const Real pull = (1 - rho * rho) * first + (1 - rho) * (sum - rho * (sum - last + first));
    const Real precision = (1 - rho * rho + moves * (1 - rho) * (1 - rho)) / (sigma * sigma) + 0.01;
    mu += kac::Normal<Real>{(pull / (sigma * sigma) - 0.01 * mu) / precision, 1 / kac::sqrt(precision)}.draw(
        generator);
  }
};

using Gibbs = kac::PathChain<Volatility, kac::PathMethod::ancestor_gibbs>;

// The path all but fixes sigma. So this Metropolis move stretches the two together (Yu and Meng 2011).
void stretch(Gibbs& gibbs, const Observations& observations, std::vector<double>& states,
             kac::Generator& generator) {
  Volatility& model = gibbs.model();
  const auto log_prior = [](double sigma) { return -5 * kac::log(sigma) - 0.025 / (sigma * sigma); };
  const double factor =
      kac::exp(4 / kac::sqrt(static_cast<double>(states.size())) * kac::normal<double>(generator));
  double log_ratio = log_prior(factor * model.sigma) - log_prior(model.sigma);
  const Gibbs::Path path = gibbs.path();
  for (std::size_t t = 0; t < states.size(); ++t) {
    states[t] = model.mu + factor * (path[t][0] - model.mu);
    if (const auto y = observations[t])
      log_ratio += Volatility::log_density(states[t], *y) - Volatility::log_density(path[t][0], *y);
  }
  if (kac::log(kac::uniform<double>(generator)) >= log_ratio) return;
  model.sigma *= factor;
  require(gibbs.set_path(states));
}

}  // namespace

int main(int argc, char** argv) {
  PosteriorSettings settings = {nullptr, nullptr, nullptr, false, 8, 2, 500, 6000, 1, 1};
  add_posterior_options(&settings);
  parse_options(argc, argv, volatility_posterior_help);
  if (settings.particles < 2) fail("--particles needs 2 or more, since one of them is frozen");

  const Returns<double> returns(settings);
  const Observations& observations = returns.log_squares;
  if (observations.size() < 2) fail("the series needs two returns or more");
  Draws* draws = open_draws(&settings, "mu,rho,sigma,last_state");

  const std::size_t bytes = Gibbs::bytes(settings.particles, observations.size());
  auto* memory = static_cast<std::byte*>(allocate(bytes, 1));
  std::vector<double> states(observations.size());
  const std::uint64_t sweeps = settings.warm_up + settings.draws * settings.thinning;
  double renewed = 0;
  for (std::size_t chain = 0; chain < settings.chains; ++chain) {
    kac::Generator generator(settings.seed, chain);
    const auto start = returns.start(generator);
    Gibbs gibbs({memory, bytes}, settings.particles, {start[0], start[1], start[2]}, observations,
                {.seed = kac::derive_key(~settings.seed, chain), .burn_in = settings.warm_up});
    for (std::uint64_t sweep = 1; sweep <= sweeps; ++sweep) {
      show_progress("sampling", chain * sweeps + sweep - 1, settings.chains * sweeps);
      require(gibbs.run(1));
      stretch(gibbs, observations, states, generator);
      const auto [mu, rho, sigma] = gibbs.model();
      if (sweep > settings.warm_up && (sweep - settings.warm_up) % settings.thinning == 0)
        add_draw(draws, chain, std::array{mu, rho, sigma, gibbs.path().back()[0]}.data());
    }
    renewed += gibbs.acceptance_rate() / static_cast<double>(settings.chains);
  }
  show_progress("sampling", settings.chains * sweeps, settings.chains * sweeps);

  printf("sampler: %" PRIu64 " particles, %" PRIu64 " chains of %" PRIu64 " draws, seed %" PRIu64
         ", %.2f of the path renewed in a sweep\n",
         settings.particles, settings.chains, settings.draws, settings.seed, renewed);
  const double exact[] = {BUNDLED_VOLATILITY_MEANS, UNKNOWN};
  report_posterior(draws, is_bundled(&settings) ? exact : nullptr);
  close_draws(draws);
  free(memory);
  draw_picture();
  return exit_status();
}
