#include "timing.hpp"

#include <cmath>
#include <cstdio>

namespace bench {
namespace {

std::string selected_prefix;
std::size_t selected_n = 0;

double seconds(clockid_t clock) {
  timespec time{};
  clock_gettime(clock, &time);
  return static_cast<double>(time.tv_sec) + 1e-9 * static_cast<double>(time.tv_nsec);
}

struct Tally {
  Host host;
  double fastest = 1e30;  // in nanoseconds a unit
  double repeats = 0;
  double mean = 0;
  double squares = 0;

  void run(const Measurement& measurement) {
    const double before = seconds(measurement.clock);
    const auto [value, units] = host.run();
    const double taken = seconds(measurement.clock) - before;
    fastest = std::min(fastest, taken * 1e9 / (units > 0 ? units : measurement.units));
    const double change = value - mean;
    mean += change / ++repeats;
    squares += change * (value - mean);
  }
  [[nodiscard]] double squared_error() const { return squares / repeats / (repeats - 1); }
};

// Wide, because a few repeats give only a rough standard error.
bool agree(const Tally& a, const Tally& b) {
  const double error = std::sqrt(a.squared_error() + b.squared_error());
  return std::abs(a.mean - b.mean) <= 8 * error + 1e-3 * std::abs(b.mean) + 1e-5;
}

}  // namespace

void select(const std::string& prefix, std::size_t n) {
  selected_prefix = prefix + "-";
  selected_n = n;
}

bool is_selected(const std::string& name, std::size_t n) {
  const std::string words = name + "-";
  return (words.starts_with(selected_prefix) || selected_prefix.starts_with(words)) &&
         (selected_n == 0 || n == selected_n);
}

void measure(const Measurement& measurement, const Run& reference, Hosts hosts) {
  if (!is_selected(measurement.name, measurement.n)) return;
  std::vector<Tally> tallies;
  for (const Host& host : hosts) {
    if ((measurement.name + host.variant + "-").starts_with(selected_prefix)) tallies.push_back({host});
  }
  if (tallies.empty()) return;

  Tally baseline = {{"", reference}};
  const double end = seconds(measurement.clock) + measurement.seconds;
  while (baseline.repeats < measurement.least_repeats || seconds(measurement.clock) < end) {
    for (Tally& tally : tallies) tally.run(measurement);
    baseline.run(measurement);
  }
  for (const Tally& tally : tallies) {
    const std::string row = measurement.name + tally.host.variant + "," + tally.host.interface + ",f" +
                            std::to_string(8 * measurement.real_bytes) + "," + std::to_string(measurement.n);
    std::printf("%s,%.3f,%.3f,%.4f\n", row.c_str(), tally.fastest, baseline.fastest, tally.mean);
    std::fflush(stdout);
    if (measurement.same_value && !agree(tally, baseline))
      std::fprintf(stderr, "%s: the value is %g, but the plain loop's is %g\n", row.c_str(), tally.mean,
                   baseline.mean);
  }
}

}  // namespace bench
