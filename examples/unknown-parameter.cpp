// An unknown coefficient, state noise or sensor noise, by an SMC sampler with exact Kalman likelihoods.
#include <kac/kac.hpp>
#include <vector>

#include "support/example.hpp"

namespace {

enum class Role { coefficient, state_noise, sensor_noise };

// x[t] = a x[t-1] + N(0, b^2) and y[t] = x[t] + N(0, c^2). One of a, b and c is theta, and the others are 1.
// Theta is standard normal, and a standard deviation is folded to be positive.
struct Unknown {
  using Real = double;
  static constexpr int dimension = 1, normals = 1, states = 1, observed = 1;
  Role role;
  std::array<Real, 1> lower = {role == Role::coefficient ? -kac::infinity<Real> : 0};

  void start(kac::State<Real> theta, kac::Noise<Real> noise) const {
    theta[0] = role == Role::coefficient ? noise.normal(0) : kac::abs(noise.normal(0));
  }
  [[nodiscard]] static Real log_prior(kac::ConstState<Real> theta) { return -theta[0] * theta[0] / 2; }

  [[nodiscard]] static kac::Gaussian<Real, 1> initial(kac::ConstState<Real> /*theta*/) {
    return {.covariance = {{1}}};
  }
  [[nodiscard]] kac::Linear<Real, 1> transition(kac::ConstState<Real> theta) const {
    const Real value = theta[0];
    return {.matrix = {{role == Role::coefficient ? value : 1}},
            .covariance = {{role == Role::state_noise ? value * value : 1}}};
  }
  [[nodiscard]] kac::Linear<Real, 1> sensor(kac::ConstState<Real> theta) const {
    const Real value = theta[0];
    return {.matrix = {{1}}, .covariance = {{role == Role::sensor_noise ? value * value : 1}}};
  }
};

// Given all 100 observations, by Kalman's recursions and quadrature.
struct Case {
  const char *title, *path;
  Role role;
  std::array<double, 4> exact;
};
constexpr std::array names = {"  log evidence", "  mean", "  standard deviation", "  last state"};
constexpr std::array<Case, 3> cases = {{
    {"coefficient",
     BUNDLED("unknown_coefficient.csv"),
     Role::coefficient,
     {-180.84393, 0.74859051, 0.08435303, 2.2915023}},
    {"state noise",
     BUNDLED("unknown_state_noise.csv"),
     Role::state_noise,
     {-172.18161, 0.6243349, 0.10221534, -9.7411763}},
    {"sensor noise",
     BUNDLED("unknown_sensor_noise.csv"),
     Role::sensor_noise,
     {-217.28709, 1.3810656, 0.13991048, 2.5195946}},
}};

}  // namespace

int main(int argc, char** argv) {
  std::uint64_t particles = 2000;
  std::uint64_t repeats = 24;
  std::uint64_t seed = 1;
  add_integer("particles", &particles, 1, 10000000, "parameter particles");
  add_repeats(&repeats);
  add_seed(&seed);
  parse_options(argc, argv,
                "Infers one parameter of a linear Gaussian model, from each of three bundled series.");

  std::vector<std::byte> memory(kac::KalmanSampler<Unknown>::bytes(particles));
  for (const Case& problem : cases) {
    Series series = read_series(problem.path, "y");
    kac::KalmanSampler<Unknown> sampler(memory, particles, {problem.role});
    const auto estimates = kac::repeat<1>(repeats, seed, [&](std::uint64_t key) {
      require(sampler.reset(key));
      require(sampler.run(std::span(series.values, series.length)));
      return std::array{sampler.log_evidence(), sampler.mean()[0], kac::sqrt(sampler.variance()[0]),
                        sampler.state().mean[0]};
    });
    printf("unknown %s\n", problem.title);
    for (std::size_t k = 0; k < names.size(); ++k) report(names[k], estimates[k], problem.exact[k]);
    free_series(&series);
  }
  return exit_status();
}
