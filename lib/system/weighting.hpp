// One multiplication of the weights by a potential, taken a block at a time. The new log-weights go into
// whichever real the old ones do not use, so the old ones survive a refusal, and stay on as the law before
// weighting.
#pragma once

#include <utility>

#include "kac/vectorise.hpp"
#include "system/system.hpp"

namespace kac::core {

template <Precision Real>
class Weighting {
 public:
  Weighting(Particles<Real>& particles, Values<Real> log_potential)
      : particles_(particles),
        log_potential_(log_potential),
        old_(particles.progress.after),
        slot_(old_.slot == Slot::own ? Slot::spare : Slot::own),
        // Equal weights leave both reals free, and the second saves resampling an exponential.
        weights_{particles.settings.count, particles.reals(slot_),
                 old_.slot == Slot::none ? particles.spare() : nullptr, particles.sums()} {}

  [[nodiscard]] bool has_potential() const { return log_potential_.function != nullptr; }

  // Takes the next particles of a share, and sums each block of weights that they complete within it.
  // `unsummed` is the first such block that is still to come.
  Outcome take(const Block<Real>& block, std::size_t& unsummed, void* scratch) const {
    Real* const log_weights = particles_.reals(slot_) + block.first;
    const std::int32_t code = log_potential_.function(log_potential_.context, &block, log_weights);
    if (code != 0) return callback_outcome(code, block.first);
    if (old_.slot != Slot::none) {
      // Taking out the old peak keeps log-weights small, and so precise, however long they go without
      // resampling.
      const Real* const old = particles_.reals(old_.slot) + block.first;
      const Real peak = old_.totals.peak;
      detail::for_each_index(block.count,
                             [=](std::size_t i) KAC_INLINED { log_weights[i] += old[i] - peak; });
    }
    const std::size_t end = block.first + block.count;
    const std::size_t ready =
        std::max(unsummed, end == weights_.count ? block_count(end) : end / weight_block);
    return sum_blocks(weights_, std::exchange(unsummed, ready), ready, scratch);
  }

  // Sums a block that no one share completed.
  Outcome sum_block(std::size_t block, void* scratch) const {
    return sum_blocks(weights_, block, block + 1, scratch);
  }

  KAC_INLINE_FOR_SPEED Outcome finish(const Outcome& outcome, void* scratch) const {
    auto& progress = particles_.progress;
    progress.before = old_;
    if (!has_potential()) return {};
    if (outcome.failed()) return undo(outcome, scratch);
    const Law<Real>& old = progress.before;
    Totals<Real>& totals = progress.after.totals;
    weights_.add_up(totals);
    progress.after.slot = slot_;
    progress.cached = weights_.cache != nullptr;
    if (old.slot != Slot::none) progress.log_unit.add(old.totals.peak);
    progress.log_z_increment += totals.peak + (totals.log_mean - old.totals.log_mean);
    ++progress.weightings;
    progress.mark = mark_of(totals);
    return {.status = totals.is_extinct() ? KAC_EXTINCT : KAC_OK};
  }

 private:
  static std::uint32_t mark_of(const Totals<Real>& totals) {
    const std::uint64_t bits = detail::to_bits(totals.peak) + 3 * detail::to_bits(totals.log_mean);
    return static_cast<std::uint32_t>(bits ^ bits >> 32) | 1;
  }

  static Outcome sum_blocks(const Weights<Real>& weights, std::size_t first, std::size_t end, void* scratch) {
    for (std::size_t block = first; block < end; ++block) {
      Real peak = 0;
      if (const Outcome outcome = weights.find_peak(block, peak); outcome.failed()) return outcome;
      weights.sum_block(block, peak, *static_cast<Workspace<Real>*>(scratch));
    }
    return {};
  }

  // Only the sums and the cache were overwritten, and the log-weights give the same sums again.
  Outcome undo(const Outcome& outcome, void* scratch) const {
    particles_.progress.cached = false;
    if (old_.slot != Slot::none) {
      const Weights<Real> weights = particles_.weights();
      (void)sum_blocks(weights, 0, block_count(weights.count), scratch);
      weights.add_up(particles_.progress.after.totals);
    }
    return outcome;
  }

  Particles<Real>& particles_;
  Values<Real> log_potential_;
  const Law<Real>& old_;  // until `finish` replaces it
  Slot slot_;
  Weights<Real> weights_;
};

}  // namespace kac::core
