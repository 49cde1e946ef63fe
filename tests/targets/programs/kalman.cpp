// A Kalman filter of the walk in four dimensions.
#include <kac/kalman.hpp>
#include <numeric>
#include <optional>

#include "walk.h"

namespace {

using Kalman = kac::Kalman<float, 4, 1>;
Kalman::Buffer memory;
std::optional<Kalman> kalman;

}  // namespace

int program_start() {
  static constexpr kac::KalmanModel<float, 4, 1> model = {
      .initial = {.covariance = {{1}, {0, 1}, {0, 0, 1}, {0, 0, 0, 1}}},
      .transition = {.matrix = {{1}, {0, 1}, {0, 0, 1}, {0, 0, 0, 1}},
                     .covariance = {{1}, {0, 1}, {0, 0, 1}, {0, 0, 0, 1}}},
      .sensor = {.matrix = {{0.5F, 0.5F, 0.5F, 0.5F}}, .covariance = {{1}}}};
  kalman.emplace(memory, model);
  return kalman->step(walk_observations[0]).code();
}

int program_run(std::uint32_t* particle_steps) {
  *particle_steps = walk_steps - 1;
  for (const float y : std::span(walk_observations).subspan(1)) {
    if (!kalman->step(y).ok()) return 1;
  }
  return 0;
}

int program_check() { return walk_check(kalman->log_likelihood(), kalman->state().mean[0] * 4 / SPREAD); }
