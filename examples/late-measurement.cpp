// A tracker whose precise fixes arrive late: it rewinds to a snapshot, takes the fix in, and replays.
#include <cmath>
#include <kac/kac.hpp>
#include <vector>

#include "support/example.hpp"

namespace {

struct Reading {
  double position, variance;
};

// A position that drifts by N(0, 1) at each step.
struct Drift {
  using Real = double;
  static constexpr int dimension = 1, normals = 1;

  static void start(kac::State<Real> x, kac::Noise<Real> noise) { x[0] = noise.normal(0); }
  static void move(kac::State<Real> x, kac::Noise<Real> noise) { x[0] += noise.normal(0); }
  static Real log_potential(kac::ConstState<Real> x, const Reading& seen) {
    const Real gap = seen.position - x[0];
    return -(gap * gap / seen.variance + kac::log(2 * kac::pi<Real> * seen.variance)) / 2;
  }
};

using Filter = kac::Filter<Drift, 2000>;

// A rough reading comes at every step, on time. A fix is taken at every fifth, and arrives three steps later.
constexpr std::size_t steps = 59, fix_every = 5, delay = 3;

struct Readings {
  Reading rough, fix;
};

// It keeps the last few steps: what was read, and the filter as it then stood.
class Tracker {
 public:
  explicit Tracker(std::uint64_t seed) : filter(memory_, Drift{}, {.seed = seed}) {}

  void take_rough(std::size_t t, const Reading& rough) {
    past(t).rough = rough;
    require(filter.step(rough));
    require(kac::save(filter, past(t).snapshot.bytes));
  }

  // Fixes arrive in the order in which they were taken, so none is among the steps that are replayed.
  void take_late_fix(std::size_t taken, std::size_t now, const Reading& fix) {
    require(kac::restore(filter, past(taken).snapshot.bytes));
    require(filter.update(fix));
    for (std::size_t t = taken + 1; t <= now; ++t) take_rough(t, past(t).rough);
  }

 private:
  struct Past {
    Reading rough;
    Filter::Buffer snapshot;
  };
  Past& past(std::size_t t) { return past_[t % (delay + 1)]; }

  Past past_[delay + 1] = {};
  Filter::Buffer memory_ = {};

 public:
  Filter filter;
};

std::vector<Readings> simulate(kac::Generator generator) {
  std::vector<Readings> all(steps);
  double position = 0;
  for (Readings& now : all) {
    position += kac::normal<double>(generator);
    now.rough = {position + 3 * kac::normal<double>(generator), 9};
    now.fix = {position + kac::normal<double>(generator) / 2, 0.25};
  }
  return all;
}

// The log-likelihood and the last position, by a Kalman filter that has every reading on time.
std::array<double, 2> exact_answers(const std::vector<Readings>& all) {
  double mean = 0;
  double variance = 0;
  double log_likelihood = 0;
  const auto update = [&](const Reading& seen) {
    const double total = variance + seen.variance;
    log_likelihood -= (std::pow(seen.position - mean, 2) / total + std::log(2 * kac::pi<double> * total)) / 2;
    mean += variance / total * (seen.position - mean);
    variance *= seen.variance / total;
  };
  for (std::size_t t = 0; t < steps; ++t) {
    ++variance;
    update(all[t].rough);
    if (t % fix_every == 0) update(all[t].fix);
  }
  return {log_likelihood, mean};
}

std::array<double, 2> track_on_time(const std::vector<Readings>& all, std::uint64_t seed) {
  static Filter::Buffer memory;
  Filter filter(memory, Drift{}, {.seed = seed});
  for (std::size_t t = 0; t < steps; ++t) {
    require(filter.step(all[t].rough));
    if (t % fix_every == 0) require(filter.update(all[t].fix));
  }
  return {filter.log_likelihood(), filter.mean()[0]};
}

std::array<double, 2> track_late(const std::vector<Readings>& all, std::uint64_t seed) {
  Tracker tracker(seed);
  for (std::size_t t = 0; t < steps; ++t) {
    tracker.take_rough(t, all[t].rough);
    if (t % fix_every == delay) tracker.take_late_fix(t - delay, t, all[t - delay].fix);
  }
  return {tracker.filter.log_likelihood(), tracker.filter.mean()[0]};
}

}  // namespace

int main(int argc, char** argv) {
  std::uint64_t seed = 1;
  add_integer("seed", &seed, 0, UINT64_MAX, "of the readings and the filters");
  parse_options(argc, argv, "Tracks a simulated target, with fixes that arrive three steps late.");
  const std::vector<Readings> all = simulate(kac::Generator(seed));

  int differences = 0;
  const auto [log_likelihood, position] = kac::repeat<1>(32, seed, [&](std::uint64_t key) {
    const std::array<double, 2> late = track_late(all, key);
    differences += late == track_on_time(all, key) ? 0 : 1;
    return late;
  });
  const auto [exact_log_likelihood, exact_position] = exact_answers(all);
  report("log-likelihood", log_likelihood, exact_log_likelihood);
  report("last position", position, exact_position);
  if (differences != 0) distrust("%d runs differ from a tracker that had its fixes on time", differences);
  if (differences == 0) printf("every run has the same bits as a tracker that had its fixes on time\n");
  return exit_status();
}
