// Particles and weights in a snapshot. Sums of weights are worked out again, so they cannot disagree with the
// weights.
#pragma once

#include <numeric>

#include "resampling/resampler.hpp"
#include "snapshot/keeper.hpp"
#include "system/system.hpp"

namespace kac::core {

// Of a kac_shape, or of settings.
template <class Shape>
void keep_shape(Keeper& keeper, const Shape& shape) {
  keeper.same(shape.dimension, "dimension");
  keeper.same(shape.normals, "normals");
  keeper.same(shape.uniforms, "uniforms");
  keeper.same(shape.payload_bytes, "payload_bytes");
}

// The block length changes no result, so it is free to differ.
inline void keep_settings(Keeper& keeper, const Settings& settings) {
  keeper.same(settings.count, "count");
  keep_shape(keeper, settings);
  keeper.same(settings.hidden, "model");
  keeper.same(settings.scheme, "scheme");
  keeper.same(settings.when, "when");
  keeper.same(settings.threshold, "threshold");
}

// None is NaN or +inf, and some weight is not zero.
template <Precision Real>
void keep_log_weights(Keeper& keeper, Real* log_weights, std::size_t count) {
  const KeptArray<Real> kept = keeper.array(log_weights, count);
  keeper.require(kept.count_if([](Real value) { return value < infinity<Real>; }) == kept.size &&
                     kept.count_if([](Real value) { return value > -infinity<Real>; }) != 0,
                 "weights");
}

enum class KeptLaw : std::uint8_t { equal, weighted, extinct };

// A restored law goes into `slot`, and leaves its sums behind.
template <Precision Real>
KeptLaw keep_law(Keeper& keeper, const System<Real>& system, Law<Real>& law, Slot slot) {
  Particles<Real>& particles = system.particles();
  const std::size_t count = particles.settings.count;
  const KeptLaw weighted = law.totals.is_extinct() ? KeptLaw::extinct : KeptLaw::weighted;
  const KeptLaw kept = keeper.copy(law.slot == Slot::none ? KeptLaw::equal : weighted);
  keeper.require(kept <= KeptLaw::extinct, "weights");
  if (keeper.restores()) law = kept == KeptLaw::equal ? Law<Real>::equal(count) : Law<Real>{{}, slot};
  Real* const log_weights = particles.reals(law.slot);
  if (kept == KeptLaw::weighted) keep_log_weights(keeper, log_weights, count);
  if (!keeper.restores() || kept == KeptLaw::equal) return kept;

  if (kept == KeptLaw::extinct) std::fill_n(log_weights, count, -infinity<Real>);
  const Weights<Real> weights = {count, log_weights, nullptr, particles.sums()};
  for (std::size_t block = 0; block < block_count(count); ++block) {
    Real peak = 0;
    (void)weights.find_peak(block, peak);
    weights.sum_block(block, peak, system.workspace());
  }
  weights.add_up(law.totals);
  return kept;
}

// What a method needs to know of the particles in a snapshot.
template <Precision Real>
struct KeptCloud {
  std::uint64_t step;
  KeptLaw law;
  bool two_laws;  // a weighting lies between them
  KeptArray<Real> columns;
};

// All but the settings and the payloads. The ancestors are indices among so many parents.
template <Precision Real>
KeptCloud<Real> keep_cloud(Keeper& keeper, const System<Real>& system, std::uint32_t parents) {
  Particles<Real>& particles = system.particles();
  const Settings& settings = particles.settings;
  auto& progress = particles.progress;
  if (keeper.restores()) progress.broken = progress.spare_first = progress.cached = false;

  KeptCloud<Real> kept{};
  keeper.value(progress.key);
  kept.step = keeper.counter(progress.step);
  keeper.counter(progress.weightings);
  keeper.counter(progress.resamplings);
  keeper.value(progress.revisions);
  keeper.value(progress.left_revisions);
  keeper.value(progress.left_weightings);
  keeper.value(progress.mark);
  keeper.value(progress.left_mark);
  keeper.value(progress.origin, Origin::kernel, "origin");
  keeper.reals_of<Real>(&progress.log_unit);
  keeper.value(progress.log_z_increment);
  keeper.value(progress.begun);
  keeper.value(progress.just_resampled);
  const bool stored = keeper.value(progress.ancestors_stored);
  const bool drawn = keeper.value(progress.ancestors_drawn);

  kept.two_laws = keeper.copy(progress.before.slot != progress.after.slot);
  if (kept.two_laws) keep_law(keeper, system, progress.before, Slot::spare);
  kept.law = keep_law(keeper, system, progress.after, Slot::own);
  keeper.require(!kept.two_laws || kept.law != KeptLaw::equal, "weights");
  if (keeper.restores() && !kept.two_laws) progress.before = progress.after;

  kept.columns = keeper.columns(particles.column(0), particles.stride(), settings.columns(), settings.count);
  if (stored || drawn) {
    keeper.indices(particles.ancestors(), settings.count, parents, "ancestors");
  } else if (keeper.restores()) {
    std::iota(particles.ancestors(), particles.ancestors() + settings.count, 0U);
  }
  return kept;
}

inline void keep_payloads(Keeper& keeper, std::byte* payloads, std::size_t count, std::size_t bytes) {
  keeper.array(payloads, count * bytes);
}

// A system's particles, without the settings.
template <Precision Real>
KeptCloud<Real> keep_particles(Keeper& keeper, const System<Real>& system, std::uint32_t parents = 0) {
  const Settings& settings = system.particles().settings;
  const KeptCloud<Real> kept = keep_cloud(keeper, system, parents != 0 ? parents : settings.count);
  keep_payloads(keeper, system.particles().payloads(), settings.count, settings.payload_bytes);
  return kept;
}

template <Precision Real>
KeptCloud<Real> keep_system(Keeper& keeper, const System<Real>& system, std::uint32_t parents = 0) {
  keeper.refuse_to_save(system.particles().progress.broken);
  keep_settings(keeper, system.particles().settings);
  return keep_particles(keeper, system, parents);
}

// Each block has the logarithm of a unit, and its weights in that. The largest weight of all is one unit.
template <Precision Real>
void Resampler<Real>::keep(Keeper& keeper) {
  keeper.same(capacity_, "capacity");
  Weights<Real> weights = view(nullptr);
  weights.count = keeper.value(count_, capacity_, "count");
  Real largest = -infinity<Real>;
  bool reached = true;
  if (keeper.restores()) std::fill(weights.cache + count_, weights.cache + round_up(count_, padding), 0);
  for (std::size_t block = 0; block < block_count(weights.count); ++block) {
    Real* const own = weights.cache + block * weight_block;
    const Real peak = keeper.copy(keeper.saves() ? weights.blocks[block].peak : 0);
    const KeptArray<Real> kept = keeper.array(own, weights.length_of(block));
    keeper.require(
        peak < infinity<Real> && kept.count_if([](Real x) { return x >= 0 && x <= 1; }) == kept.size,
        "weights");
    const bool has_unit = kept.count_if([](Real weight) { return weight == 1; }) != 0;
    reached = peak > largest ? has_unit : reached || (peak == largest && has_unit);
    largest = std::max(largest, peak);
    if (keeper.restores())
      weights.record_block(block, kernels<Real>().sums(own, weights.length_of(block)), peak);
  }
  keeper.require(reached, "weights");
  if (keeper.restores()) (void)add_up();
}

}  // namespace kac::core
