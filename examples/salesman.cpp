// The travelling salesman: a short tour by interacting simulated annealing.
#include <algorithm>
#include <array>
#include <kac/kac.hpp>
#include <vector>

#include "support/example.hpp"

namespace {

constexpr int most_cities = 1000;

// A particle is an order of the cities, and its energy is the length of that closed tour.
struct Salesman {
  using Real = double;
  using Payload = std::array<std::uint16_t, most_cities>;
  using State = kac::State<Real, Payload>;
  static constexpr int dimension = 0;
  int cities;
  const double* distances;

  [[nodiscard]] Real distance(int from, int to) const { return distances[from * cities + to]; }
  static int below(int bound, kac::Generator& generator) {
    return kac::Integer<float>{bound}.draw(generator);
  }

  void start(State x, kac::Noise<Real> noise) const {
    kac::Generator generator = noise.generator();
    for (int i = 0; i < cities; ++i) {
      x.payload()[i] = static_cast<std::uint16_t>(i);
      std::swap(x.payload()[i], x.payload()[below(i + 1, generator)]);
    }
  }

  [[nodiscard]] Real energy(kac::ConstState<Real, Payload> x) const {
    const Payload& tour = x.payload();
    Real length = distance(tour[cities - 1], tour[0]);
    for (int i = 1; i < cities; ++i) length += distance(tour[i - 1], tour[i]);
    return length;
  }

  // Metropolis steps that each reverse a stretch of the tour. Only two legs change, so they make their own
  // tests.
  void gibbs(State x, kac::Noise<Real> noise, const kac::Stage<Real>& stage) const {
    kac::Generator generator = noise.generator();
    Payload& tour = x.payload();
    for (int steps = 0; steps < cities; ++steps) {
      const auto [i, j] = std::minmax({below(cities, generator), below(cities, generator)});
      const int after = tour[j + 1 < cities ? j + 1 : 0];
      if (i == j) continue;
      const Real rise = distance(tour[i], tour[j]) + distance(tour[i + 1], after) -
                        distance(tour[i], tour[i + 1]) - distance(tour[j], after);
      if (kac::Bernoulli<Real>{kac::min(kac::exp(-stage.temperature * rise), 1.0)}.draw(generator) == 1)
        std::reverse(tour.begin() + i + 1, tour.begin() + j + 1);
    }
  }
};

// Of the bundled cities, by the recursion of Held and Karp: the least length, and log E exp(-length / 10).
constexpr double bundled_shortest = 304.570489238;
constexpr double bundled_log_z = -42.5921516781;

// For --plot: cools stage by stage, and keeps the lengths on the way and the best tour.
void plot_cooling(kac::Sampler<Salesman>& annealer, const Salesman& model, const Cities& cities) {
  Table* cooling = plot_table("cooling", "stage,mean,best");
  for (int stage = 1; !annealer.done(); ++stage) {
    require(annealer.step());
    write_values(cooling, stage, annealer.expectation([&](auto x) { return model.energy(x); }),
                 annealer.best_energy());
  }
  Table* tour = plot_table("tour", "city,x,y");
  for (int i = 0; i <= model.cities; ++i) {
    const int city = (*annealer.best_payload())[i % model.cities];
    write_values(tour, city + 1, cities.x[city], cities.y[city]);
  }
}

}  // namespace

int main(int argc, char** argv) {
  const char* file = nullptr;
  std::uint64_t particles = 256;
  std::uint64_t sweeps = 32;
  std::uint64_t seed = 1;
  add_file(&file);
  add_integer("particles", &particles, 1, 1000000, "tours that cool together");
  add_integer("sweeps", &sweeps, 1, 1000000, "of each tour at each temperature, of as many steps as cities");
  add_seed(&seed);
  parse_options(argc, argv,
                "Seeks the shortest tour of the cities in a TSPLIB EUC_2D FILE, or of 12 bundled ones.");

  Cities cities = file != nullptr ? read_tsplib(file, most_cities) : read_points(BUNDLED("cities.csv"));
  const Salesman model = {static_cast<int>(cities.count), cities.distances};
  const kac::Kernel<double> kernel = {.kind = kac::KernelKind::gibbs};
  std::vector<std::byte> memory(kac::Sampler<Salesman>::bytes(particles));
  kac::Sampler<Salesman> annealer(
      memory, particles, model,
      {.seed = seed, .form = kac::Form::annealing, .kernel = kernel, .moves = sweeps});
  plot_value("shortest", file == nullptr ? bundled_shortest : UNKNOWN);
  if (plotting()) plot_cooling(annealer, model, cities);
  require(annealer.run());

  printf("%d cities, frozen at beta %.3g\ntour:", model.cities, annealer.temperature());
  for (int i = 0; i < model.cities; ++i) printf(" %d", (*annealer.best_payload())[i] + 1);
  printf("\nlength: %.12g", annealer.best_energy());
  if (file == nullptr) printf(", exact %.12g", bundled_shortest);
  printf("\n");

  if (file == nullptr) {
    if (annealer.best_energy() > bundled_shortest + 1e-6) distrust("there is a shorter tour");
    // The same model, stopped at a temperature, gives its normalising constant.
    static kac::Sampler<Salesman, 4096>::Buffer more_memory;
    kac::Sampler<Salesman, 4096> sampler(
        more_memory, model, {.seed = seed, .kernel = kernel, .temperature = 0.1, .chains = kac::waste_free});
    require(sampler.run());
    report("log Z at beta 0.1", sampler.estimate_log_z(), bundled_log_z);
  }
  free_cities(&cities);
  draw_picture();
  return exit_status();
}
