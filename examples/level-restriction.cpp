// Level restriction: the law in a small set and its probability, by SMC and by a restricted chain.
#include <kac/kac.hpp>
#include <vector>

#include "support/example.hpp"

namespace {

using Point = kac::ConstState<double>;

// The set is |x| + |y| <= 0.1.
constexpr double level = -0.1;

struct Plane {
  using Real = double;
  static constexpr int dimension = 2, normals = 2, uniforms = 2;

  [[nodiscard]] static Real score(Point x) { return -(kac::abs(x[0]) + kac::abs(x[1])); }
  [[nodiscard]] static Real squared_radius(Point x) { return x[0] * x[0] + x[1] * x[1]; }
};

// Each law's Gibbs move draws one coordinate, chosen at random, given the other. It is reversible, so
// refusing it outside a set restricts the law to that set.
struct Disk : Plane {
  static constexpr const char* name = "uniform on the unit disk";
  static constexpr double exact_probability = 0.00636619772368, exact_mean = 0.00333333333333;

  static void start(kac::State<Real> x, kac::Noise<Real> noise) {
    const Real angle = 2 * kac::pi<Real> * noise.uniform(1);
    x[0] = kac::sqrt(noise.uniform(0)) * kac::cos(angle);
    x[1] = kac::sqrt(noise.uniform(0)) * kac::sin(angle);
  }
  [[nodiscard]] static Real log_base(Point x) { return squared_radius(x) <= 1 ? 0 : -kac::infinity<Real>; }
  static void gibbs(kac::State<Real> x, kac::Noise<Real> noise) {
    const std::size_t k = noise.uniform(0) < 0.5 ? 0 : 1;
    x[k] = (2 * noise.uniform(1) - 1) * kac::sqrt(1 - x[1 - k] * x[1 - k]);
  }
};

struct Gaussian : Plane {
  static constexpr const char* name = "standard Gaussian";
  static constexpr double exact_probability = 0.00317779988075, exact_mean = 0.00333111164039;

  static void start(kac::State<Real> x, kac::Noise<Real> noise) {
    x[0] = noise.normal(0);
    x[1] = noise.normal(1);
  }
  [[nodiscard]] static Real log_base(Point x) { return -squared_radius(x) / 2; }
  static void gibbs(kac::State<Real> x, kac::Noise<Real> noise) {
    x[noise.uniform(0) < 0.5 ? 0 : 1] = noise.normal(0);
  }
};

// A chain needs a first state in the set, and cannot give its probability.
template <class Law>
struct Restricted : Law {
  static void start(kac::State<double> x, kac::Noise<double> /*noise*/) { x[0] = x[1] = 0; }
  [[nodiscard]] static double log_density(Point x) { return Law::log_base(x); }
  [[nodiscard]] static bool inside(Point x) { return Law::score(x) >= level; }
  [[nodiscard]] static double track(Point x) { return Law::squared_radius(x); }
};

// For --plot: takes the stages one by one, and keeps a few particles of each.
void plot_stages(auto& sampler) {
  Table* levels = plot_table("levels", "stage,level,log_probability");
  Table* points = plot_table("points", "stage,x,y");
  for (int stage = 1; !sampler.done(); ++stage) {
    require(sampler.step());
    write_values(levels, stage, sampler.level(), sampler.log_z());
    for (std::size_t i = 0; i < sampler.count(); i += 1 + sampler.count() / 250)
      write_values(points, stage, sampler.column(0)[i], sampler.column(1)[i]);
  }
}

template <class Law>
void restrict_law(kac::KernelKind kind, std::size_t particles, std::uint64_t seed) {
  printf("%s, with %s moves\n", Law::name, kind == kac::KernelKind::gibbs ? "Gibbs" : "local");

  std::vector<std::byte> memory(kac::Sampler<Law>::bytes(particles));
  kac::Sampler<Law> sampler(memory, particles, {}, {.seed = seed, .kernel = {.kind = kind}, .level = level});
  if (plotting()) plot_stages(sampler);
  require(sampler.run());
  printf("  SMC levels:");
  for (const double used : sampler.schedule()) printf(" %.3g", used);
  printf("\n");
  report("  SMC probability", sampler.probability(), Law::exact_probability);
  report("  SMC mean squared radius",
         sampler.estimate_expectation([](Point x) { return Law::squared_radius(x); }), Law::exact_mean);

  static typename kac::Chain<Restricted<Law>>::Buffer chain_memory;
  kac::Chain<Restricted<Law>> chain(chain_memory, {}, {.kernel = {.kind = kind}, .seed = seed});
  require(chain.run(1000000));
  report("  chain mean squared radius", chain.estimate(), Law::exact_mean);
}

}  // namespace

int main(int argc, char** argv) {
  std::uint64_t particles = 65536;
  std::uint64_t seed = 1;
  add_integer("particles", &particles, 1, 10000000, "particles; best a square, for the waste-free chains");
  add_seed(&seed);
  parse_options(argc, argv,
                "Restricts two laws in the plane to |x| + |y| <= 0.1. The exact values are in closed form.");

  for (const kac::KernelKind kind : {kac::KernelKind::gibbs, kac::KernelKind::random_walk}) {
    restrict_law<Disk>(kind, particles, seed);
    restrict_law<Gaussian>(kind, particles, seed);
  }
  draw_picture();
  return exit_status();
}
