// The loop of a hand-written particle method: an array of particles, their weights, and systematic
// resampling.
#pragma once

#include "../baseline/weights.hpp"
#include "kac/particle.hpp"
#include "laws.hpp"

namespace plain {

template <class Real, class Particle>
struct Cloud {
  explicit Cloud(std::uint32_t particles) : count(static_cast<int>(particles)) {}

  void reset() {
    log_z = earlier_log_z = 0;
    due = false;
    std::fill(log_weights.begin(), log_weights.end(), Real(0));
  }

  // Resamples if that is due. Then `step` moves each particle, and returns its log-potential.
  template <class Step>
  void advance(Step step) {
    resampled = due;
    if (due) resample();
    for (int i = 0; i < count; ++i) log_weights[i] += step(x[i]);
    weigh();
  }

  void weigh() {
    total = baseline::normalise(count, log_weights.data(), weights.data());
    log_z = earlier_log_z + total.peak + std::log(total.sum / count);
    due = threshold >= 1 || total.sum * total.sum < threshold * count * squares();
  }

  void resample() {
    baseline::systematic(count, weights.data(), total.sum, random.uniform(), ancestors.data());
    if constexpr (is_large) {
      copy_over_the_dead();
    } else {
      for (int i = 0; i < count; ++i) spare[i] = x[ancestors[i]];
      x.swap(spare);
    }
    const double so_far = log_z;
    reset();
    log_z = earlier_log_z = so_far;
  }

  template <class Function>
  double mean(Function function) const {
    double sum = 0;
    for (int i = 0; i < count; ++i) sum += weights[i] * function(x[i]);
    return sum / total.sum;
  }

  static constexpr bool is_large = sizeof(Particle) > 256 || !std::is_trivially_copyable_v<Particle>;

  int count;
  double threshold = 0.5;
  Random<Real> random;
  std::vector<Particle> x = std::vector<Particle>(count);
  std::vector<Particle> spare = std::vector<Particle>(is_large ? 0 : count);
  std::vector<Real> log_weights = std::vector<Real>(count);
  std::vector<Real> weights = log_weights;
  std::vector<int> ancestors = std::vector<int>(count + 1);
  baseline::Total<Real> total{};
  double log_z = 0;
  double earlier_log_z = 0;  // at the latest resampling
  bool due = false;
  bool resampled = false;  // in the latest step

 private:
  [[nodiscard]] double squares() const {
    double sum = 0;
    for (const Real weight : weights) sum += weight * weight;
    return sum;
  }

  // A particle with offspring stays where it is.
  void copy_over_the_dead() {
    std::vector<Real>& alive = log_weights;
    std::fill(alive.begin(), alive.end(), Real(0));
    for (int i = 0; i < count; ++i) alive[ancestors[i]] = 1;
    for (int i = 1, slot = 0; i < count; ++i) {
      if (ancestors[i] != ancestors[i - 1]) continue;
      while (alive[slot] != 0) ++slot;
      x[slot++] = x[ancestors[i]];
    }
  }
};

// Merges the weights with rising points, of which point(i) gives number i on a scale from 0 to `draws`.
template <class Real, class Point>
void merge(int count, const Real* weights, double sum, int draws, int* ancestors, Point point) {
  const double scale = sum / draws;
  double end = weights[0];
  for (int i = 0, j = 0; i < draws; ++i) {
    for (const double next = point(i) * scale; end < next && j < count - 1;) end += weights[++j];
    ancestors[i] = j;
  }
}

// These two let a loop share a model that is only arithmetic with kac. The compiler sees through both.

template <class Real, std::size_t Dimension>
kac::State<Real> state(std::array<Real, Dimension>& x) {
  return {x.data(), 1, nullptr, 0, 0};
}

template <class M, class Real = typename M::Real>
class Normals {
 public:
  [[gnu::always_inline]] explicit Normals(Random<Real>& random) {
    for (Real& value : values_) value = random.normal();
  }
  operator kac::Noise<Real>() const {  // NOLINT(google-explicit-constructor)
    return {{values_.data(), values_.size()}, {nullptr, 0}, 1, 0, 0};
  }

 private:
  std::array<Real, M::normals> values_;
};

template <class M>
using Point = std::array<typename M::Real, M::dimension>;

}  // namespace plain
