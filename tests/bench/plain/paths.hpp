// A hand-written history of particles of one coordinate, and the methods that draw paths from it.
#pragma once

#include "markov.hpp"

namespace plain {

// The model M gives log_step(from, to). Each estimate is the mean of the state over time.
template <class M, class Real = typename M::Real>
struct History {
  int count;
  int length;
  Random<Real> random{};
  std::vector<Real> states = std::vector<Real>(std::size_t{1} * count * length);
  std::vector<Real> log_weights = states;
  std::vector<int> parents = std::vector<int>(states.size());
  std::vector<Real> scratch = std::vector<Real>(count + 1);
  std::vector<Real> weights = scratch;
  std::vector<int> indices = std::vector<int>(count);
  std::vector<Real> path = std::vector<Real>(length);
  Table table{};

  [[nodiscard]] std::size_t at(int t, int i = 0) const { return std::size_t{1} * t * count + i; }

  void record(const Cloud<Real, Point<M>>& cloud, int t) {
    for (int i = 0; i < count; ++i) states[at(t, i)] = cloud.x[i][0];
    for (int i = 0; i < count; ++i) parents[at(t, i)] = cloud.resampled ? cloud.ancestors[i] : i;
    std::copy_n(cloud.log_weights.data(), count, &log_weights[at(t)]);
  }

  double weigh(int t) { return baseline::normalise(count, &log_weights[at(t)], weights.data()).sum; }

  // A particle of step t, by its weight times the density of its move to `next`.
  int draw_parent(int t, Real next) {
    for (int i = 0; i < count; ++i) scratch[i] = log_weights[at(t, i)] + M::log_step(states[at(t, i)], next);
    return categorical(random, count, weights.data(),
                       baseline::normalise(count, scratch.data(), weights.data()).sum);
  }

  // Over the ancestral lines of all the newest particles.
  double mean_of_lines() {
    const double sum = weigh(length - 1);
    for (int i = 0; i < count; ++i) indices[i] = i;
    double total = 0;
    for (int t = length - 1; t >= 0; --t) {
      for (int i = 0; i < count; ++i) {
        total += weights[i] * states[at(t, indices[i])];
        indices[i] = parents[at(t, indices[i])];
      }
    }
    return total / sum / length;
  }

  // Draws one line, or one path by exact backward sampling.
  void draw_path(bool backward) {
    int i = categorical(random, count, weights.data(), weigh(length - 1));
    for (int t = length - 1; t >= 0; --t) {
      path[t] = states[at(t, i)];
      if (t != 0) i = backward ? draw_parent(t - 1, path[t]) : parents[at(t, i)];
    }
  }

  [[nodiscard]] double mean_of_path() const {
    double total = 0;
    for (const Real x : path) total += x;
    return total / length;
  }

  // As many paths as particles, with two Metropolis-Hastings moves on each parent.
  double mean_by_backward_moves() {
    double total = 0;
    for (int t = length - 1; t >= 0; --t) {
      weigh(t);
      table.set(count, weights.data());
      for (int& index : indices) {
        index = t == length - 1 ? table.draw(random.uniform()) : move_parent(t, index);
        total += states[at(t, index)];
      }
    }
    return total / count / length;
  }

  int move_parent(int t, int child) {
    const Real next = states[at(t + 1, child)];
    int parent = parents[at(t + 1, child)];
    Real log_density = M::log_step(states[at(t, parent)], next);
    for (int move = 0; move < 2; ++move) {
      const int proposal = table.draw(random.uniform());
      const Real proposed = M::log_step(states[at(t, proposal)], next);
      const bool accepted = accepts(random, proposed - log_density);
      parent = accepted ? proposal : parent;
      log_density = accepted ? proposed : log_density;
    }
    return parent;
  }

  // A sweep of particle Gibbs, in which particle 0 is frozen on the path.
  template <class Readings>
  void sweep(const Readings& readings, kac_path_method method) {
    for (int t = 0; t < length; ++t) {
      Real* const x = &states[at(t)];
      int* const ancestors = &parents[at(t)];
      if (t == 0) {
        for (int i = 1; i < count; ++i) x[i] = random.normal();
      } else {
        baseline::multinomial(random, count, count - 1, weights.data(), weigh(t - 1), scratch.data(),
                              ancestors + 1);
        for (int i = 1; i < count; ++i) x[i] = M::kept * x[ancestors[i] - count] + M::sd * random.normal();
        ancestors[0] = method == KAC_ANCESTOR_GIBBS ? draw_parent(t - 1, path[t]) : 0;
      }
      x[0] = path[t];
      const auto y = readings[t];
      for (int i = 0; i < count; ++i) log_weights[at(t, i)] = M::log_sensor(x[i], y);
    }
    draw_path(method == KAC_BACKWARD_GIBBS);
  }
};

}  // namespace plain
