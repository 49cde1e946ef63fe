// How time and memory grow with the particles and with the steps, and whether the results stay right.
#include <cmath>
#include <cstdio>
#include <cstdlib>
#include <kac/kac.hpp>

#include "timing.hpp"

namespace {

using bench::require;
using kac::ConstState;
using kac::Noise;
using kac::State;

double processor_seconds() { return static_cast<double>(std::clock()) / CLOCKS_PER_SEC; }

// x' = x / 2 + N(0, 1) from N(0, 1), and each observation of it is 1, with unit noise.
template <class R>
struct Level {
  using Real = R;
  static constexpr int dimension = 1, normals = 1;
  static void start(State<Real> x, Noise<Real> noise) { x[0] = noise.normal(0); }
  static void move(State<Real> x, Noise<Real> noise) { x[0] = x[0] / 2 + noise.normal(0); }
  static Real log_potential(ConstState<Real> x, Real y) { return -(x[0] - y) * (x[0] - y) / 2; }
};

// Kalman's filter of that model, and of the state one step back.
struct Exact {
  double mean = 0, variance = 1, previous = 0;
  long double log_z = 0;
  bool begun = false;

  void step() {
    const double predicted = begun ? variance / 4 + 1 : 1;
    const double surprise = 1 - mean / 2;
    previous = mean + variance / 2 * surprise / (predicted + 1);
    log_z -= (surprise * surprise / (predicted + 1) + std::log(predicted + 1)) / 2;
    variance = predicted / (predicted + 1);
    mean = mean / 2 + variance * surprise;
    begun = true;
  }
};

// theta is N(0, 1), and each observation of it is 0, with unit noise.
template <class R>
struct Zeros {
  using Real = R;
  static constexpr int dimension = 1, normals = 1;
  static void start(State<Real> x, Noise<Real> noise) { x[0] = noise.normal(0); }
  static Real log_base(ConstState<Real> x) { return -x[0] * x[0] / 2; }
  static Real log_factor(ConstState<Real> x, std::size_t /*k*/) { return log_base(x); }
  static Real log_product(ConstState<Real> x, std::size_t k) { return static_cast<Real>(k) * log_base(x); }
};

// N(100, 1): a float sum of its draws would stop growing.
template <class R>
struct Offset {
  using Real = R;
  static constexpr int dimension = 1, normals = 1;
  static void start(State<Real> x, Noise<Real> noise) { x[0] = 100 + noise.normal(0); }
  static Real log_density(ConstState<Real> x) { return -(x[0] - 100) * (x[0] - 100) / 2; }
};

// An estimate less the exact value, and how large its noise and its bias may make that.
struct Miss {
  double error;
  double allowed;
};

struct Row {
  double seconds;
  std::size_t bytes;
  bool counted;  // whether the object has the exact counts of particles and steps
  Miss total;    // of log Z or, for chains, of the variance
  Miss mean;
};

// Particles have a bias of order 1 / N, which no number of steps averages away.
double allowance(std::size_t count, std::size_t draws) {
  return 5 / std::sqrt(static_cast<double>(draws)) + 1 / static_cast<double>(count);
}

enum class Follower : std::uint8_t { none, history, fixed_lag };

// The history is whole up to two million steps, and then a ring. Only the library's calls are timed.
template <class Real, Follower Kind>
Row filtering(std::size_t count, std::size_t steps) {
  using Model = Level<Real>;
  constexpr std::size_t lag = 4;
  const std::size_t capacity = std::min<std::size_t>(steps, 2'000'000);
  std::vector<std::byte> memory(kac::Filter<Model>::bytes(count));
  std::vector<std::byte> past(Kind == Follower::history ? kac::History<Model>::bytes(count, capacity) : 0);
  std::vector<std::byte> window(Kind == Follower::fixed_lag ? kac::FixedLag<Model>::bytes(count, lag) : 0);
  const double start = processor_seconds();
  kac::Filter<Model> filter(memory, count, {});
  kac::History<Model> history(past, count, capacity, kac::Overflow::drop_oldest);
  kac::FixedLag<Model> smoother(window, count, lag);
  double means = 0;
  double increments = 0;
  for (std::size_t t = 0; t < steps; ++t) {
    require(filter.step(Real(1)));
    increments += filter.log_z_increment();
    if (Kind == Follower::none) means += filter.mean()[0];
    if (Kind == Follower::history) require(history.record(filter));
    if (Kind == Follower::fixed_lag) require(smoother.record(filter));
    if (Kind != Follower::none && t != 0)
      means += (Kind == Follower::history ? history.at(t - 1) : smoother.at(t - 1)).mean()[0];
  }
  const double taken = processor_seconds() - start;

  Exact exact;
  for (std::size_t t = 0; t < steps; ++t) {
    exact.step();
    means -= Kind == Follower::none ? exact.mean : exact.previous * (t != 0 ? 1 : 0);
  }
  const auto length = static_cast<double>(steps);
  const bool counted = filter.count() == count && filter.time() == steps - 1 &&
                       std::abs(filter.log_z() / increments - 1) < 1e-6 &&
                       (Kind != Follower::history || history.first_step() == steps - capacity) &&
                       (Kind != Follower::fixed_lag || smoother.first_step() == steps - 1 - lag);
  const double allowed = allowance(count, count * steps);
  return {taken,
          memory.size() + past.size() + window.size(),
          counted,
          {static_cast<double>(filter.log_z() - exact.log_z) / length, allowed},
          {means / length, allowed}};
}

// Each step takes in a datum. The mean is that of theta^2, as a share of its exact value.
template <class Real>
Row sampling(std::size_t count, std::size_t steps) {
  std::vector<std::byte> memory(kac::Sampler<Zeros<Real>>::bytes(count));
  const double start = processor_seconds();
  kac::Sampler<Zeros<Real>> sampler(memory, count, {}, {.moves = 10});
  require(sampler.add(steps));
  require(sampler.run());
  const double taken = processor_seconds() - start;
  const auto precision = static_cast<double>(steps + 1);
  const double allowed = allowance(count, count);
  return {taken,
          memory.size(),
          sampler.count() == count && sampler.factor() == steps - 1,
          {sampler.log_z() + std::log(precision) / 2, allowed * std::sqrt(std::log(precision))},
          {sampler.expectation([](auto x) { return x[0] * x[0]; }) * precision - 1, 2 * allowed}};
}

template <class Real>
Row walking(std::size_t count, std::size_t steps) {
  std::vector<std::byte> memory(kac::Chains<Offset<Real>>::bytes(count));
  const double start = processor_seconds();
  kac::Chains<Offset<Real>> chains(memory, count, {}, {.warm_up = 0});
  require(chains.run(steps));
  const double taken = processor_seconds() - start;
  // The walk's autocorrelation time is below 5.
  const double allowed = 5 * std::sqrt(5 / static_cast<double>(count * steps));
  return {taken,
          memory.size(),
          chains.draws() == steps,
          {chains.variance(0) - 1.0, 1.5 * allowed},
          {chains.mean(0) - 100.0, allowed}};
}

struct Method {
  const char* name;
  Row (*run)(std::size_t count, std::size_t steps);
  std::size_t few;  // the count while the steps grow
};

template <class Real>
bool scale(std::size_t largest) {
  constexpr Method methods[] = {{"filter", filtering<Real, Follower::none>, 64},
                                {"history", filtering<Real, Follower::history>, 32},
                                {"fixed-lag", filtering<Real, Follower::fixed_lag>, 32},
                                {"sampler", sampling<Real>, 128},
                                {"chains", walking<Real>, 1}};
  bool all_right = true;
  for (const Method& method : methods) {
    for (const bool wide : {true, false}) {
      for (std::size_t size = 20'000; size <= largest; size *= 10) {
        const std::size_t count = wide ? size : method.few;
        const std::size_t steps = wide ? 5 : size;
        const Row row = method.run(count, steps);
        const bool right = row.counted && std::abs(row.total.error) <= row.total.allowed &&
                           std::abs(row.mean.error) <= row.mean.allowed;
        std::printf("%s,f%zu,%zu,%zu,%.2f,%zu,%.1e,%.1e,%s\n", method.name, 8 * sizeof(Real), count, steps,
                    row.seconds * 1e9 / static_cast<double>(count * steps), row.bytes, row.total.error,
                    row.mean.error, right ? "right" : "WRONG");
        std::fflush(stdout);
        all_right = all_right && right;
      }
    }
  }
  return all_right;
}

}  // namespace

int main(int argc, char** argv) try {
  const std::size_t largest = argc > 1 ? std::strtoull(argv[1], nullptr, 10) : 20'000'000;
  std::puts("method,precision,count,steps,ns_per_particle_step,bytes,total_error,mean_error,verdict");
  const bool in_float = scale<float>(largest);
  return scale<double>(largest) && in_float ? 0 : 1;
} catch (const std::exception& failure) {
  std::fprintf(stderr, "%s\n", failure.what());
  return 1;
}
