// A Gaussian walk confined to an interval: its survival, path law and decay, in both ways.
#include <kac/kac.hpp>

#include "support/example.hpp"

namespace {

// Steps of N(0, 0.01) from 0, killed outside [-1, 1].
struct Killed {
  using Real = float;
  static constexpr int dimension = 1, normals = 1;

  static void start(kac::State<Real> x, kac::Noise<Real> /*noise*/) { x[0] = 0; }
  static void move(kac::State<Real> x, kac::Noise<Real> noise) { x[0] += 0.1F * noise.normal(0); }
  static bool inside(kac::ConstState<Real> x) { return kac::abs(x[0]) <= 1; }
  static Real observable(kac::ConstState<Real> x) { return x[0] * x[0]; }
};

// The same walk, with each step drawn given that it stays. KAC_INLINE lets long functions vectorise.
struct Conditioned {
  using Real = float;
  static constexpr int dimension = 1, uniforms = 1;

  KAC_INLINE static kac::TruncatedNormal<Real> next(Real x) {
    return {.mean = x, .sd = 0.1F, .low = -1, .high = 1};
  }
  static void start(kac::State<Real> x, kac::Noise<Real> /*noise*/) { x[0] = 0; }
  KAC_INLINE static void move_inside(kac::State<Real> x, kac::Noise<Real> noise) {
    x[0] = next(x[0]).quantile(noise.uniform(0));
  }
  KAC_INLINE static Real log_staying(kac::ConstState<Real> x) { return next(x[0]).log_mass(); }
  static Real observable(kac::ConstState<Real> x) { return x[0] * x[0]; }
};

// For --plot: one whole path of a run, and the middles and ends of many.
void plot_paths(auto& history, std::uint64_t key, Table* paths, Table* places) {
  kac::Generator generator(key);
  for (int draw = 0; draw < 500; ++draw) {
    const auto path = history.draw(generator);
    write_values(places, path[50][0], path[100][0]);
    for (std::size_t t = 0; draw == 0 && t < path.size(); ++t) write_values(paths, t, path[t][0]);
  }
}

// The exact values are by Gauss-Legendre quadrature.
template <class Model>
void study(std::uint64_t seed) {
  static typename kac::Confinement<Model, 2000>::Buffer memory;
  static typename kac::History<Model, 2000, 101>::Buffer history_memory;
  kac::Confinement<Model, 2000> walk(memory, {});
  kac::History<Model, 2000, 101> history(history_memory);
  Table* paths = plot_table("paths", "t,x");
  Table* places = plot_table("places", "middle,end");

  const auto [survival, end, middle] = kac::repeat<1>(32, seed, [&](std::uint64_t key) {
    require(walk.reset(key));
    require(history.reset());
    require(history.record(walk));
    for (int step = 0; step < 100; ++step) {
      require(walk.run(1));
      require(history.record(walk));
    }
    if (plotting()) plot_paths(history, key, paths, places);
    const auto square = [](auto x) { return x[0] * x[0]; };
    return std::array{walk.log_survival(), walk.expectation(square), history.at(50).expectation(square)};
  });
  report("  log P(inside for 100 steps)", survival, -0.862838119);
  report("  E X[100]^2 given that", end, 0.209743070);
  report("  E X[50]^2 given that", middle, 0.144979865);

  require(walk.run(8092));
  report("  top eigenvalue", walk.eigenvalue(), 0.989045049);
  report("  quasi-stationary E X^2", walk.stationary_mean(), 0.209782473);
}

}  // namespace

int main(int argc, char** argv) {
  std::uint64_t seed = 1;
  add_seed(&seed);
  parse_options(argc, argv, "Confines a walk with steps of N(0, 0.01) to [-1, 1].");
  printf("by killing\n");
  study<Killed>(seed);
  printf("by conditioned moves\n");
  study<Conditioned>(seed);
  draw_picture();
  return exit_status();
}
