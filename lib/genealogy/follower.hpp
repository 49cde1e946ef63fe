// What a history and a lineage share. Each follows a cloud by its counters, and has particles of its own that
// mirror the cloud's weights, so that every estimate of a cloud serves them too.
#pragma once

#include <span>

#include "estimates/cloud.hpp"

namespace kac::core {

class Keeper;

// Where a cloud was when it was last seen.
class Position {
 public:
  [[nodiscard]] bool is_set() const { return set_; }
  [[nodiscard]] std::uint64_t step() const { return step_; }
  [[nodiscard]] std::uint64_t resamplings() const { return resamplings_; }

  // Whether the cloud, which has moved on by a step, was weighted again before it left this one.
  template <Precision Real>
  [[nodiscard]] bool missed_weighting(const Particles<Real>& cloud) const {
    return set_ && cloud.progress.left_weightings != static_cast<std::uint32_t>(weightings_);
  }

  bool operator==(const Position&) const = default;

  // Returns the snapshot's.
  Position keep(Keeper& keeper);

  // Sets `parents` to the index that each particle's ancestor had here, or to null if none has changed. Fails
  // if the cloud no longer knows that. The mirror is as the cloud was here.
  template <Precision Real>
  Outcome find_parents(const System<Real>& cloud, const Particles<Real>& mirror,
                       const std::uint32_t*& parents) const {
    if (const Outcome outcome = Cloud<Real>::check(cloud, KAC_AFTER_WEIGHTING); outcome.failed())
      return outcome;
    const auto& progress = cloud.particles().progress;
    parents = nullptr;
    if (!set_) return {};
    const std::uint64_t resamplings = progress.resamplings - resamplings_;
    const std::uint32_t mark = progress.weightings == weightings_    ? progress.mark
                               : missed_weighting(cloud.particles()) ? 0
                                                                     : progress.left_mark;
    const bool same_weights = mark == mirror.progress.mark || mark == 0 || mirror.progress.mark == 0;
    const bool same_run = progress.key == key_ && weightings_ <= progress.weightings && same_weights;
    // Offspring of particles that were moved again since they were seen have other parents than those seen.
    const bool revised = progress.step != step_ && progress.left_revisions != revisions_;
    if (!same_run || revised || progress.step - step_ > 1 ||
        resamplings > (progress.ancestors_drawn ? 1 : 0)) {
      return refusal(KAC_OUT_OF_STEP, "cloud");
    }
    if (resamplings == 1) parents = cloud.particles().ancestors();
    return {};
  }

  template <Precision Real>
  void move_to(const Particles<Real>& cloud) {
    key_ = cloud.progress.key;
    step_ = cloud.progress.step;
    weightings_ = cloud.progress.weightings;
    resamplings_ = cloud.progress.resamplings;
    revisions_ = cloud.progress.revisions;
    set_ = true;
  }

 private:
  std::uint64_t key_ = 0;
  std::uint64_t step_ = 0;
  std::uint64_t weightings_ = 0;
  std::uint64_t resamplings_ = 0;
  std::uint32_t revisions_ = 0;
  bool set_ = false;
};

// Gives the mirror the cloud's weights, Z and counters. That leaves its spare column free for any use.
template <Precision Real>
void mirror_weights(Particles<Real>& cloud, Particles<Real>& mirror) {
  const bool spare_first = mirror.progress.spare_first;
  auto& progress = mirror.progress = cloud.progress;
  if (progress.after.slot != Slot::none) {
    std::copy_n(cloud.reals(progress.after.slot), cloud.settings.count, mirror.reals(Slot::own));
    std::copy_n(cloud.sums(), block_count(cloud.settings.count), mirror.sums());
    progress.after.slot = Slot::own;
  }
  progress.before = progress.after;
  progress.spare_first = spare_first;
  progress.cached = progress.ancestors_drawn = false;
  progress.ancestors_stored = true;
}

// The mirror's spare column, as room for an index a particle.
template <Precision Real>
std::uint32_t* spare_indices(Particles<Real>& mirror) {
  return reinterpret_cast<std::uint32_t*>(mirror.spare());
}

// to[i] = from[indices[i]]. The kernel for floats only moves their bits, and reads 32 past the end of `from`.
inline void gather_indices(const std::uint32_t* from, const std::uint32_t* indices, std::size_t count,
                           std::uint32_t* to) {
  kernels<float>().gather(reinterpret_cast<const float*>(from), indices, count, reinterpret_cast<float*>(to));
}

// Each particle takes its parent's label.
template <Precision Real>
void inherit(std::uint32_t* labels, const std::uint32_t* parents, Particles<Real>& mirror) {
  std::uint32_t* const old = spare_indices(mirror);
  std::copy_n(labels, mirror.settings.count, old);
  gather_indices(old, parents, mirror.settings.count, labels);
}

// How many different values `indices` holds. `seen` is room for a word for each value that it might.
inline std::uint32_t count_distinct(std::span<const std::uint32_t> indices, std::span<std::uint32_t> seen) {
  std::ranges::fill(seen, 0);
  for (const std::uint32_t index : indices) seen[index] = 1;
  return static_cast<std::uint32_t>(std::ranges::count(seen, 1U));
}

// The same for the mirror's ancestors.
template <Precision Real>
std::uint32_t count_ancestors(Particles<Real>& mirror) {
  return count_distinct({mirror.ancestors(), mirror.settings.count},
                        {spare_indices(mirror), mirror.settings.count});
}

}  // namespace kac::core
