// One pass over the particles, which moves them, weights them or does both.
#pragma once

#include "system/shared_sweep.hpp"
#include "system/weighting.hpp"

namespace kac::core {

// Each block is weighted straight after its move, while it is in cache. After a refusal the moves go on.
template <Precision Real>
struct Sweeping {
  Particles<Real>& particles;
  Move<Real> move;
  Weighting<Real> weighting;
  std::uint64_t key;
  bool fused;

  KAC_INLINE_FOR_SPEED Swept take(const Share& share, MoveStreams& streams) const {
    Swept swept;
    std::size_t unsummed = block_count(share.first);
    for (std::size_t first = share.first; first < share.end; first += particles.settings.block) {
      const std::size_t count = std::min<std::size_t>(particles.settings.block, share.end - first);
      Block<Real> block = particles.block(first, count, key);
      if (move.function != nullptr || fused)
        add_noise<Real>(block, particles.settings, streams, share.scratch);
      if (move.function != nullptr) {
        if (const std::int32_t code = move.function(move.context, &block); code != 0) {
          swept.moved = callback_outcome(code, first);
          break;
        }
        block.normals = block.uniforms = nullptr;
        block.noise_stride = 0;
        block.key = key;
      }
      if (weighting.has_potential() && !swept.weighed.failed())
        swept.weighed = weighting.take(block, unsummed, share.scratch);
    }
    return swept;
  }

  static Swept take_share(const void* sweeping, const Share& share, MoveStreams& streams) {
    return static_cast<const Sweeping*>(sweeping)->take(share, streams);
  }
  static Outcome sum_split(const void* sweeping, std::size_t block, void* scratch) {
    return static_cast<const Sweeping*>(sweeping)->weighting.sum_block(block, scratch);
  }
};

}  // namespace kac::core
