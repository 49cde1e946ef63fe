// All that a sampler does with its kernel: the particles' densities, the tuning, and a stage's moves.
#pragma once

#include "sampler/aim.hpp"

namespace kac::core {

template <Precision Real>
class Mover {
 public:
  Mover(const System<Real>& system, Ledger<Real>& ledger, const SamplerBinding<Real>& binding)
      : system_(system), particles_(system.particles()), ledger_(ledger), binding_(binding) {}

  // Makes the next factor the current one, at temperature zero. After a failure it can be tried again.
  Outcome begin_factor() const;

  // Resamples the particles, and plans their moves.
  Outcome prepare() const;

  // Makes the moves that are left of the stage.
  Outcome move() const;

 private:
  Outcome read_factor(std::size_t first, std::size_t count) const;
  Outcome move_round(const Target<Real>& target) const;
  Outcome move_rows(const Target<Real>& target, std::size_t first, std::size_t end) const;
  Outcome move_tile(const Target<Real>& target) const;
  [[nodiscard]] std::size_t middle() const;
  void plan_next_round() const;
  void extend_chains() const;
  template <int Direction>
  [[nodiscard]] Real distance() const;
  [[nodiscard]] Real drift() const;
  void keep_best(std::size_t first, std::size_t count) const;
  [[nodiscard]] Walkers<Real> rows_from(std::size_t first) const;

  System<Real> system_;
  Particles<Real>& particles_;
  Ledger<Real>& ledger_;
  const SamplerBinding<Real>& binding_;
};

}  // namespace kac::core
