#include "system/shared_sweep.hpp"

namespace kac::core {
namespace {

// After a failed callback some log-weights are unwritten, so that comes before any bad weight.
Swept join_swept(const Swept& first, const Swept& next) {
  const bool keeps = first.weighed.status == KAC_CALLBACK_FAILED ||
                     (first.weighed.failed() && next.weighed.status != KAC_CALLBACK_FAILED);
  return {first.moved.failed() ? first.moved : next.moved, keeps ? first.weighed : next.weighed};
}

}  // namespace

Swept share_sweep(Team& team, const SharedSweep& sweep) {
  const Crew crew(&team, sweep.scratch, sweep.settings.count, noise_group);
  const auto take = [&](const Share& share) {
    MoveStreams streams = sweep.streams;
    if (share.first != 0) streams.skip(sweep.settings, std::uint64_t{share.first} * sweep.words_per_real);
    return sweep.take(sweep.work, share, streams);
  };
  const Swept swept = crew.gather(take, join_swept);
  if (sweep.sum_block == nullptr || swept.moved.failed() || swept.weighed.status == KAC_CALLBACK_FAILED)
    return swept;
  // The first bad weight is the one named.
  for (std::uint32_t worker = 1; worker < crew.size(); ++worker) {
    const std::size_t boundary = crew.share(worker).first;
    const std::size_t block = boundary / weight_block;
    if (boundary % weight_block == 0 || block * weight_block > swept.weighed.particle) continue;
    const Outcome split = sweep.sum_block(sweep.work, block, sweep.scratch);
    if (split.particle < swept.weighed.particle) return {{}, split};
  }
  return swept;
}

}  // namespace kac::core
