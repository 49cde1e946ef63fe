// Trackers of constant velocity, by a call for each step and by one for all. The value is the log-likelihood
// of a step.
#include "baseline/baseline.hpp"
#include "kac/kac.hpp"
#include "timing.hpp"

namespace bench {
namespace {

template <class Real, std::size_t Axes>
kac::KalmanModel<Real, 2 * Axes, Axes> tracker(Real noise) {
  kac::KalmanModel<Real, 2 * Axes, Axes> model;
  for (std::size_t p = 0, v = Axes; p < Axes; ++p, ++v) {
    model.initial.covariance[p][p] = model.initial.covariance[v][v] = 1;
    model.transition.matrix[p][p] = model.transition.matrix[p][v] = model.transition.matrix[v][v] = 1;
    model.transition.covariance[p][p] = noise / 3;
    model.transition.covariance[p][v] = model.transition.covariance[v][p] = noise / 2;
    model.transition.covariance[v][v] = noise;
    model.sensor.matrix[p][p] = model.sensor.covariance[p][p] = 1;
  }
  return model;
}

template <class Real, std::size_t Axes>
struct Workload {
  kac::KalmanModel<Real, 2 * Axes, Axes> model = tracker<Real, Axes>(Real(0.1));
  std::vector<std::array<Real, Axes>> series;

  explicit Workload(std::size_t steps) : series(steps) {
    kac::Generator generator(1);
    for (auto& y : series) KAC_FUNCTION(Real, fill_normal)(&generator, y.data(), Axes);
  }

  [[nodiscard]] double by_hand() const {
    return baseline::kalman<Real, 2 * Axes, Axes>(model.transition.matrix[0], model.transition.covariance[0],
                                                  model.sensor.matrix[0], model.sensor.covariance[0], series);
  }
};

template <class Real, std::size_t Axes>
void single() {
  constexpr int steps = 2000;
  const Workload<Real, Axes> work(steps);
  using Kalman = kac::Kalman<Real, 2 * Axes, Axes>;
  typename Kalman::Buffer memory;
  Kalman kalman(memory, work.model);
  const auto from_cpp = [&] {
    require(kalman.reset());
    for (const auto& y : work.series) require(kalman.step(y));
    return static_cast<double>(kalman.log_likelihood()) / steps;
  };
  const auto by_run = [&] {
    require(kalman.reset());
    require(kalman.run(work.series));
    return static_cast<double>(kalman.log_likelihood()) / steps;
  };
  compare<Real>("kalman", 2 * Axes, steps, [&] { return work.by_hand(); },
                {{"cpp", from_cpp}, {"cpp", by_run, "-run"}});
}

// A tracker in the plane, whose noise is ten times as large at a step in five.
template <class R>
struct Manoeuvring {
  using Real = R;
  static constexpr int dimension = 1, uniforms = 1, states = 4, observed = 2;

  static void start(kac::State<Real> x, kac::Noise<Real> noise) { move(x, noise); }
  static void move(kac::State<Real> x, kac::Noise<Real> noise) {
    x[0] = noise.uniform(0) < Real(0.2) ? 1 : Real(0.1);
  }
  static kac::Gaussian<Real, 4> initial(kac::ConstState<Real> /*x*/) {
    return {.covariance = {{1}, {0, 1}, {0, 0, 1}, {0, 0, 0, 1}}};
  }
  static kac::Linear<Real, 4> transition(kac::ConstState<Real> x) {
    const Real q = x[0];
    return {.matrix = {{1, 0, 1, 0}, {0, 1, 0, 1}, {0, 0, 1, 0}, {0, 0, 0, 1}},
            .covariance = {{q / 3, 0, q / 2, 0}, {0, q / 3, 0, q / 2}, {q / 2, 0, q, 0}, {0, q / 2, 0, q}}};
  }
  static kac::Linear<Real, 2, 4> sensor(kac::ConstState<Real> /*x*/) {
    return {.matrix = {{1}, {0, 1}}, .covariance = {{1}, {0, 1}}};
  }
};

// The baseline takes as many steps of one filter, with no regimes, weights or resampling.
template <class Real>
void many() {
  constexpr int count = 1024;
  constexpr int steps = 50;
  const Workload<Real, 2> work(steps);
  const Workload<Real, 2> as_long(std::size_t{count} * steps);
  using Filter = kac::InteractingKalman<Manoeuvring<Real>>;
  std::vector<std::byte> memory(Filter::bytes(count));
  Filter filter(memory, count, {});
  std::uint64_t seed = 0;
  const auto from_cpp = [&] {
    require(filter.reset(++seed));
    require(filter.run(work.series));
    return static_cast<double>(filter.log_likelihood()) / steps;
  };
  compare<Real>("interacting", count, count * steps, [&] { return as_long.by_hand(); }, {{"cpp", from_cpp}});
}

}  // namespace

void kalman() {
  single<float, 1>();
  single<float, 2>();
  single<float, 3>();
  single<double, 1>();
  single<double, 2>();
  single<double, 3>();
}

void interacting() {
  many<float>();
  many<double>();
}

}  // namespace bench
