// What follows a cloud, in a snapshot: histories, fixed-lag smoothers, lineages and backward samplers. Stored
// steps go newest first, wherever they lie in their ring.
#pragma once

#include "genealogy/lineage.hpp"
#include "smoothing/backward_sampler.hpp"
#include "smoothing/fixed_lag.hpp"
#include "snapshot/particles.hpp"

namespace kac::core {

inline Position Position::keep(Keeper& keeper) {
  Position kept;
  kept.set_ = keeper.value(set_);
  kept.key_ = keeper.value(key_);
  kept.step_ = keeper.counter(step_);
  kept.weightings_ = keeper.counter(weightings_);
  kept.resamplings_ = keeper.counter(resamplings_);
  kept.revisions_ = keeper.value(revisions_);
  return kept;
}

inline Ring Ring::keep(Keeper& keeper) {
  Ring kept(capacity_);
  kept.position = position.keep(keeper);
  kept.length_ = keeper.value(length_, capacity_, "length");
  keeper.require(kept.position.is_set() == (kept.length_ != 0) && kept.length_ <= kept.position.step() + 1,
                 "length");
  return kept;
}

template <Precision Real>
void keep_stored(Keeper& keeper, const Stored<Real>& stored, const Settings& settings) {
  keeper.columns(stored.columns, stored.stride, settings.dimension, settings.count);
  keep_payloads(keeper, stored.payloads, settings.count, settings.payload_bytes);
}

// An extinct cloud is never followed.
template <Precision Real>
KeptCloud<Real> keep_mirror(Keeper& keeper, const System<Real>& mirror, std::uint32_t parents = 0) {
  const KeptCloud<Real> kept = keep_system(keeper, mirror, parents);
  keeper.require(kept.law != KeptLaw::extinct && !kept.two_laws, "weights");
  return kept;
}

template <Precision Real>
void keep_history(Keeper& keeper, const System<Real>& mirror, Archive<Real>& archive) {
  const Settings& settings = mirror.particles().settings;
  const std::uint64_t shown = keep_mirror(keeper, mirror).step;
  keeper.same(archive.ring.capacity(), "capacity");
  keeper.same(archive.drops_oldest, "ring");
  keeper.same(archive.noise, "noise");
  keeper.value(archive.partial);
  keeper.counter(archive.detached_step);
  keeper.counter(archive.misweighted_step);
  const Ring ring = archive.ring.keep(keeper);
  keeper.require(ring.length() == 0 || ring.holds(shown), "step");
  for (std::uint32_t age = 0; age < ring.length(); ++age) {
    const auto frame = archive.slot(archive.ring.slot(age));
    keep_stored<Real>(keeper, frame, settings);
    keep_log_weights(keeper, frame.log_weights, settings.count);
    keeper.indices(frame.parents, settings.count, settings.count, "parents");
  }
}

template <Precision Real>
void keep_fixed_lag(Keeper& keeper, const System<Real>& mirror, Window<Real>& window) {
  const Settings& settings = mirror.particles().settings;
  keep_mirror(keeper, mirror);
  keeper.same(window.ring.capacity() - 1, "lag");
  keeper.same(window.noise, "noise");
  const std::uint32_t length = window.ring.keep(keeper).length();
  const std::uint32_t span = keeper.value(window.span_length, window.full_span(), "links");
  keeper.require(length > 1 ? span != 0 && span < length : span == 0, "links");
  for (std::uint32_t age = 0; age < length; ++age) {
    keep_stored(keeper, window.stored(age), settings);
    if (age == 0) continue;
    auto& link = window.link(age);
    keeper.require(keeper.value(link.steps) == window.steps_of_link(age, span), "links");
    if (keeper.value(link.resampled))
      keeper.indices(link.indices(), settings.count, settings.count, "parents");
  }
}

template <Precision Real>
void keep_lineage(Keeper& keeper, const System<Real>& mirror, Descent& descent) {
  keep_mirror(keeper, mirror);
  descent.position.keep(keeper);
  keeper.value(descent.from_the_start);
}

// Of the room, only the counter that numbers its callbacks' keys lasts.
template <Precision Real>
void keep_backward(Keeper& keeper, const System<Real>& mirror, Trellis<Real>& trellis) {
  Particles<Real>& room = trellis.room();
  keeper.same(room.settings.count, "count");
  keeper.same(mirror.particles().settings.count, "paths");
  keeper.same(trellis.capacity, "capacity");
  keeper.same(trellis.moves, "moves");
  keeper.require(
      keep_mirror(keeper, mirror, std::max(room.settings.count, mirror.particles().settings.count)).law ==
          KeptLaw::equal,
      "weights");
  const Position position = trellis.position.keep(keeper);
  keeper.value(trellis.log_z);
  keeper.value(trellis.key);
  keeper.counter(trellis.densities);
  const std::uint64_t reached = keeper.value(trellis.reached, position.step(), "step");
  const std::uint64_t first = keeper.value(trellis.first_step, reached, "step");
  if (keeper.restores()) mirror.on(room).reset(trellis.key);
  keeper.counter(room.progress.weightings);
  if (!keeper.require(position.step() - first < trellis.capacity, "step") || !position.is_set()) return;
  for (std::uint64_t age = 0; age <= position.step() - reached; ++age)
    keeper.indices(trellis.row(age), mirror.particles().settings.count, room.settings.count, "paths");
}

}  // namespace kac::core
