// What the methods for rare events and long runs keep beside their particles, in a snapshot.
#pragma once

#include "confinement/confinement.hpp"
#include "snapshot/particles.hpp"
#include "spectrum/spectrum.hpp"
#include "splitting/splitting.hpp"

namespace kac::core {

template <Precision Real>
void Growth<Real>::keep(Keeper& keeper) {
  keeper.same(spacing_, "burn_in");
  keeper.same(bins_, "bins");
  keeper.counter(progress_.stretches);
  keeper.value(progress_.position, spacing_ - 1, "step");
  keeper.reals_of<Real>(&progress_.rate);
  keeper.value(progress_.largest_growth);
  keeper.array(progress_.log_weights, 2);
  keeper.array(progress_.step_weights, 2);
  for (Batches<Real>* const batches : {&progress_.growth, &progress_.total, &progress_.expectation})
    keeper.reals_of<Real>(batches);
  keeper.value(progress_.last_growth);
  keeper.value(progress_.squared_changes);
  keeper.reals_of<Real>(bin_batches(), bins_);
}

template <Precision Real>
void keep_confinement(Keeper& keeper, const System<Real>& system, Growth<Real>& growth,
                      const ConfinementProblem<Real>& problem) {
  keeper.same(problem.kills(), "model");
  keeper.same(problem.options.coordinate, "coordinate");
  keeper.same(problem.options.low, "low");
  keeper.same(problem.options.high, "high");
  keep_system(keeper, system);
  growth.keep(keeper);
}

// The matrix is the host's, as a model is.
template <Precision Real>
void keep_spectrum(Keeper& keeper, const System<Real>& system, Growth<Real>& growth,
                   const SpectrumProblem<Real>& problem) {
  keeper.same(problem.matrix.states, "states");
  keep_system(keeper, system);
  growth.keep(keeper);
}

// A head is within reach of the origin, and its blocked directions are a set of six bits.
template <Precision Real>
void keep_walks(Keeper& keeper, const System<Real>& system, std::uint32_t most_steps) {
  const Settings& settings = system.particles().settings;
  keeper.same(most_steps, "most_steps");
  const KeptCloud<Real> kept = keep_system(keeper, system);
  if (!keeper.require(kept.step <= most_steps, "step") || keeper.outcome().failed()) return;
  for (std::size_t i = 0; i < settings.count && kept.columns.size != 0; ++i) {
    Real distance = 0;
    for (std::size_t k = 0; k < settings.dimension; ++k)
      distance += kac::abs(kept.columns[k * settings.count + i]);
    const Real blocked = kept.columns[std::size_t{settings.dimension} * settings.count + i];
    keeper.require(
        distance <= static_cast<Real>(static_cast<std::uint32_t>(kept.step)) && blocked >= 0 && blocked < 64,
        "walks");
  }
}

template <Precision Real>
void keep_splitting(Keeper& keeper, const System<Real>& system, Ascent<Real>& ascent) {
  keeper.same(ascent.quantile, "quantile");
  keep_system(keeper, system);
  keeper.value(ascent.level);
  keeper.value(ascent.running, system.particles().settings.count, "running");
  keeper.value(ascent.finished);
  keeper.counter(ascent.levels);
  keeper.counter(ascent.moves);
}

}  // namespace kac::core
