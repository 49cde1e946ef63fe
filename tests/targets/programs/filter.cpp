// The same filter in C++.
#include <kac/filter.hpp>
#include <numeric>
#include <optional>

#include "walk.h"

namespace {

struct Walk {
  using Real = float;
  static constexpr int dimension = DIMENSION, normals = DIMENSION;

  static void start(kac::State<Real> x, kac::Noise<Real> noise) { move(x, noise); }
  static void move(kac::State<Real> x, kac::Noise<Real> noise) {
    for (int k = 0; k < dimension; ++k) x[k] += noise.normal(k);
  }
  static Real log_potential(kac::ConstState<Real> x, Real y) {
    Real sum = x[0];
    for (int k = 1; k < dimension; ++k) sum += x[k];
    return walk_log_potential(sum, y);
  }
};

using Filter = kac::Filter<Walk, walk_particles, walk_block>;
Filter::Buffer memory;
std::optional<Filter> filter;

}  // namespace

int program_start() {
  filter = Filter(memory, {}, {.when = kac::When::every_step});
  return filter->step(walk_observations[0]).code();
}

int program_run(std::uint32_t* particle_steps) {
  *particle_steps = walk_particles * (walk_steps - 1);
  for (const float y : std::span(walk_observations).subspan(1)) {
    if (!filter->step(y).ok()) return 1;
  }
  return 0;
}

int program_check() {
  const Filter::Vector mean = filter->mean();
  return walk_check(filter->log_likelihood(), std::accumulate(mean.begin(), mean.end(), 0.0F) / SPREAD);
}
