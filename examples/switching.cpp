// A series that switches between a calm and a wild regime, by interacting Kalman filters.
#include <kac/kac.hpp>
#include <string>

#include "support/example.hpp"

namespace {

// The particle is the regime, 1 if wild. Given its path, the level and its readings are linear and Gaussian.
struct Switching {
  using Real = double;
  static constexpr int dimension = 1, uniforms = 1, states = 1, observed = 1;

  static void start(kac::State<Real> wild, kac::Noise<Real> noise) {
    wild[0] = noise.uniform(0) < 0.4 ? 1 : 0;
  }
  static void move(kac::State<Real> wild, kac::Noise<Real> noise) {
    wild[0] = noise.uniform(0) < (wild[0] == 1 ? 0.8 : 0.1) ? 1 : 0;
  }

  static kac::Gaussian<Real, 1> initial(kac::ConstState<Real> /*wild*/) { return {.covariance = {{1}}}; }
  static kac::Linear<Real, 1> transition(kac::ConstState<Real> wild) {
    return {.matrix = {{wild[0] == 1 ? 0.5 : 0.95}}, .covariance = {{wild[0] == 1 ? 2 : 0.1}}};
  }
  static kac::Linear<Real, 1> sensor(kac::ConstState<Real> wild) {
    return {.matrix = {{1}}, .covariance = {{wild[0] == 1 ? 1 : 0.25}}};
  }
};

constexpr std::size_t count = 10000;
constexpr std::size_t steps = 12;
constexpr std::size_t repeats = 64;

// By a Kalman filter for each of the 4096 paths of the regime.
constexpr double exact_filtered[steps] = {0.351464727, 0.185653243, 0.126354867, 0.083339048,
                                          0.768913260, 0.937611585, 0.519917332, 0.256804162,
                                          0.110591072, 0.069186845, 0.049551297, 0.332778980};
constexpr double exact_smoothed[steps] = {0.221540536, 0.187662741, 0.247351459, 0.438220511,
                                          0.975919832, 0.742970895, 0.206704023, 0.066835855,
                                          0.039789718, 0.056804426, 0.123006774, 0.332778980};

}  // namespace

int main(int argc, char** argv) {
  std::uint64_t seed = 1;
  add_seed(&seed);
  parse_options(argc, argv, "Finds when a bundled series was in its wild regime.");
  Series series = read_series(BUNDLED("switching.csv"), "y");

  static kac::InteractingKalman<Switching, count>::Buffer particles;
  static kac::History<Switching, count, steps>::Buffer past;
  kac::InteractingKalman<Switching, count> filter(particles, {});
  kac::History<Switching, count, steps> history(past);

  double filtered[steps][repeats];
  double smoothed[steps][repeats];
  std::size_t run = 0;
  const auto [log_likelihood, level] = kac::repeat<1>(repeats, seed, [&](std::uint64_t key) {
    require(filter.reset(key));
    require(history.reset());
    for (std::size_t t = 0; t < steps; ++t) {
      require(filter.step(series.values[t]));
      require(history.record(filter));
      filtered[t][run] = filter.mean()[0];
    }
    for (std::size_t t = steps; t-- > 0;) smoothed[t][run] = history.at(t).mean()[0];
    ++run;
    return std::array{filter.log_likelihood(), filter.state().mean[0]};
  });
  free_series(&series);

  report("log-likelihood", log_likelihood, -18.5995476);
  report("last level", level, 1.54878177);
  for (std::size_t t = 0; t < steps; ++t) {
    const std::string event = "P(wild at " + std::to_string(t) + ")";
    report_mean((event + " so far").c_str(), filtered[t], repeats, exact_filtered[t]);
    report_mean((event + " in hindsight").c_str(), smoothed[t], repeats, exact_smoothed[t]);
  }
  return exit_status();
}
