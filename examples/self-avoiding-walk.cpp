// Self-avoiding walks: how many there are, and how far they reach, up to thousands of steps.
#include <cmath>
#include <kac/kac.hpp>
#include <vector>

#include "support/example.hpp"

namespace {

struct Settings {
  std::uint64_t steps = 0, count = 5000, repeats = 32, seed = 1;
};

struct Exact {
  double log_count = UNKNOWN, end_to_end = UNKNOWN, path_average = UNKNOWN;
};

template <std::size_t Dimension>
void grow(std::size_t steps, const Settings& settings, const Exact& exact = {}) {
  using Walks = kac::Walks<double, Dimension>;
  std::vector<std::byte> memory(Walks::bytes(settings.count, steps));
  Walks walks(memory, settings.count, steps);
  const auto [log_count, end_to_end, path_average] =
      kac::repeat<1>(settings.repeats, settings.seed, [&](std::uint64_t key) {
        require(walks.reset(key));
        require(walks.run(steps));
        return std::array{walks.log_count(), walks.end_to_end(), walks.path_average()};
      });
  printf("%zu steps, in %zu bytes\n", steps, memory.size());
  report("  log of the number of walks", log_count, exact.log_count);
  report("  mean squared end-to-end distance", end_to_end, exact.end_to_end);
  report("  its mean along the path", path_average, exact.path_average);
  if (!plotting()) return;

  // After resampling, a walk picked at random is a fair draw.
  kac::Generator generator(settings.seed);
  std::vector<typename Walks::Site> sites(steps + 1);
  require(walks.resample());
  require(walks.sites(kac::Integer<double>{static_cast<int>(settings.count)}.draw(generator), sites));
  Table* walk = plot_table("walk", "x,y,z");
  for (const auto& site : sites) write_values(walk, site[0], site[1], Dimension == 3 ? site.back() : 0);
  plot_value("dimension", Dimension);
  plot_value("end_to_end", end_to_end.value);
}

}  // namespace

int main(int argc, char** argv) {
  Settings settings;
  bool cubic = false;
  add_integer("steps", &settings.steps, 0, KAC_MAX_WALK_STEPS,
              "of each walk; 0 for 16 and 71, whose answers are known");
  add_flag("cubic", &cubic, "use the cubic lattice, not the square one");
  add_integer("particles", &settings.count, 100, 1000000, "walks in each run");
  add_repeats(&settings.repeats);
  add_seed(&settings.seed);
  parse_options(argc, argv, "Counts self-avoiding walks, and measures their size.");

  if (cubic) {
    grow<3>(settings.steps == 0 ? 71 : settings.steps, settings);
  } else if (settings.steps != 0) {
    grow<2>(settings.steps, settings);
  } else {
    grow<2>(16, settings, {std::log(17245332), 51.9925007, 24.1526706});   // by enumeration
    grow<2>(71, settings, {std::log(4190893020903935054619120005916.0)});  // OEIS A001411
  }
  draw_picture();
  return exit_status();
}
