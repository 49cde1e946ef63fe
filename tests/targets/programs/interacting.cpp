// 100 interacting Kalman filters of the walk in one dimension, with a drift. Each particle is a step's drift.
#include <kac/interacting.hpp>
#include <optional>

#include "walk.h"

namespace {

// The drift has a tenth of a step's variance.
struct Drifting {
  using Real = float;
  static constexpr int dimension = 1, normals = 1, states = 1, observed = 1;

  static void start(kac::State<Real> x, kac::Noise<Real> noise) { move(x, noise); }
  static void move(kac::State<Real> x, kac::Noise<Real> noise) { x[0] = 0.31622777F * noise.normal(0); }
  static kac::Gaussian<Real, 1> initial(kac::ConstState<Real> x) { return {{x[0]}, {{0.9F}}}; }
  static kac::Linear<Real, 1> transition(kac::ConstState<Real> x) { return {{{1}}, {x[0]}, {{0.9F}}}; }
  static kac::Linear<Real, 1> sensor(kac::ConstState<Real> /*x*/) { return {{{1}}, {0}, {{1}}}; }
};

constexpr std::size_t count = 100;
using Filter = kac::InteractingKalman<Drifting, count>;
Filter::Buffer memory;
std::optional<Filter> filter;

}  // namespace

int program_start() {
  filter.emplace(memory, Drifting{}, kac::Options{.when = kac::When::every_step});
  return filter->step(walk_observations[0]).code();
}

int program_run(std::uint32_t* particle_steps) {
  *particle_steps = count * (walk_steps - 1);
  for (const float y : std::span(walk_observations).subspan(1)) {
    if (!filter->step(y).ok()) return 1;
  }
  return 0;
}

int program_check() { return walk_check(filter->log_likelihood(), filter->state().mean[0]); }
