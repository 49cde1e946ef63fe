// A filter, islands and SMC^2 on two OpenMP threads, each beside itself on one.
#include <kac/openmp.h>

#include "volatility.hpp"

namespace bench {
namespace {

// The same model, whose step takes 64 parts, each through a sine.
template <class Real>
struct Costly : Volatility<Real> {
  void move(kac::State<Real> x, kac::Noise<Real> noise) const {
    for (int part = 0; part < 64; ++part) x[0] += (1 - this->rho) / 64 * kac::sin(this->mu - x[0]);
    x[0] += this->sigma * noise.normal(0);
  }
};

// Times run(), which starts the object afresh and returns its estimate.
template <class Real>
void compare_with_team(const char* workload, std::size_t n, double units, const kac::detail::Object& object,
                       const Run& run) {
  std::vector<std::byte> memory(kac::Team<>::bytes(2, kac_scratch_bytes(object.handle())));
  const kac::Team<> team(memory, 2, kac_openmp_for);
  const auto timed = [&](bool shared) {
    require(shared ? team.serve(object) : kac::Team<>::dismiss(object));
    return run();
  };
  compare<Real>(
      workload, n, units, [&] { return timed(false); }, {{"cpp", [&] { return timed(true); }}},
      CLOCK_MONOTONIC);
  require(kac::Team<>::dismiss(object));
}

template <class Object, class Real>
double log_z_of_run(Object& object, std::uint64_t seed, const std::vector<Real>& observations) {
  require(object.reset(seed));
  require(object.run(observations));
  return object.log_z();
}

template <class Model, class Real = typename Model::Real>
void on_two_threads(const std::vector<double>& series, std::size_t count, std::size_t steps) {
  using Filter = kac::Filter<Model>;
  const std::vector<Real> observations(series.begin(), series.begin() + static_cast<std::ptrdiff_t>(steps));
  std::vector<std::byte> memory(Filter::bytes(count));
  Filter filter(memory, count, {}, {.when = kac::When::every_step});
  std::uint64_t seed = 0;
  compare_with_team<Real>("threads", count, static_cast<double>(steps * count), filter,
                          [&] { return log_z_of_run(filter, ++seed, observations); });
}

// For each inner particle-step. One seed makes every run take as many.
template <class Real>
void nests_on_two_threads(const std::vector<double>& series, kac::Counts counts) {
  const std::vector<Real> observations(series.begin(), series.end());
  const kac::InnerOptions inner = {.when = kac::When::every_step};

  using Islands = kac::Islands<Volatility<Real>>;
  std::vector<std::byte> memory(Islands::bytes(counts));
  Islands islands(memory, counts, {}, {.inner = inner});
  compare_with_team<Real>("threads-islands", counts.inner,
                          static_cast<double>(series.size() * counts.outer * counts.inner), islands,
                          [&] { return log_z_of_run(islands, 1, observations); });

  using Smc2 = kac::Smc2<Box<Real>>;
  std::vector<std::byte> smc2_memory(Smc2::bytes(counts));
  Smc2 smc2(smc2_memory, counts, {}, {.inner = inner});
  const auto run = [&] { return log_z_of_run(smc2, 1, observations); };
  run();
  compare_with_team<Real>("threads-smc2", counts.inner, static_cast<double>(smc2.progress().inner_steps),
                          smc2, run);
}

}  // namespace

void threads() {
  const std::vector<double> series = volatility_series();
  on_two_threads<Volatility<float>>(series, 1 << 18, 50);
  on_two_threads<Volatility<double>>(series, 1 << 18, 50);
  on_two_threads<Costly<float>>(series, 1024, 100);
  on_two_threads<Costly<double>>(series, 1024, 100);
  nests_on_two_threads<float>(series, {32, 1024});
  nests_on_two_threads<double>(series, {32, 1024});
}

}  // namespace bench
