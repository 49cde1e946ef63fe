#include "genealogy/recording.hpp"

#include "system/moving.hpp"

namespace kac::core {

template <Precision Real>
Outcome Recording<Real>::check() {
  const Settings& given = cloud_.particles().settings;
  const Settings& kept = mirror_.settings;
  if (given.count != kept.count) return refusal(KAC_BAD_COUNT, "cloud");
  const bool fits = noise_ ? given.normals + given.uniforms == kept.dimension
                           : given.dimension == kept.dimension && given.payload_bytes == kept.payload_bytes;
  if (!fits) return refusal(KAC_BAD_DIMENSION, "cloud");
  const Outcome outcome = position_.find_parents(cloud_, mirror_, parents_);
  return noise_ && !outcome.failed() ? check_noise() : outcome;
}

template <Precision Real>
Outcome Recording<Real>::check_noise() const {
  const auto& progress = cloud_.particles().progress;
  if (progress.origin != Origin::noise) return refusal(KAC_NOT_MODEL_NOISE, "cloud");
  // With no position to count from, the cloud may have been resampled any number of times since its move.
  const bool traceable = position_.is_set() || !progress.just_resampled ||
                         (progress.resamplings == 1 && progress.ancestors_drawn);
  return traceable ? Outcome{} : refusal(KAC_OUT_OF_STEP, "cloud");
}

// The noise of a move depends on the seed and the step alone, so the cloud need not have kept it.
template <Precision Real>
void Recording<Real>::draw_noise(Real* columns) const {
  const Settings& settings = cloud_.particles().settings;
  auto* const scratch = reinterpret_cast<Real*>(&cloud_.workspace());
  MoveStreams streams(cloud_.particles(), cloud_.particles().progress.step);
  for (std::size_t first = 0; first < settings.count; first += settings.block) {
    Block<Real> block{};
    block.count = std::min<std::size_t>(settings.block, settings.count - first);
    add_noise<Real>(block, settings, streams, scratch);
    // In the scratch, the uniforms follow the normals.
    for (std::size_t k = 0; k < mirror_.settings.dimension; ++k)
      std::copy_n(scratch + k * block.noise_stride, block.count, columns + k * mirror_.stride() + first);
  }
}

// A particle that was resampled after its move has its ancestor's noise.
template <Precision Real>
void Recording<Real>::store_noise(const Stored<Real>& to) const {
  const std::size_t dimension = mirror_.settings.dimension;
  if (again_) {
    if (parents_ == nullptr) return;
    std::copy_n(to.columns, dimension * to.stride, mirror_.column(0));
  } else if (cloud_.particles().progress.just_resampled) {
    draw_noise(mirror_.column(0));
  } else {
    return draw_noise(to.columns);
  }
  for (std::size_t k = 0; k < dimension; ++k) {
    kernels<Real>().gather(mirror_.column(k), cloud_.particles().ancestors(), mirror_.settings.count,
                           to.columns + k * to.stride);
  }
}

template <Precision Real>
void Recording<Real>::store(const Stored<Real>& to) const {
  Particles<Real>& particles = cloud_.particles();
  const Settings& settings = mirror_.settings;
  if (noise_) {
    store_noise(to);
  } else {
    std::copy_n(particles.column(0), settings.dimension * to.stride, to.columns);
    std::copy_n(particles.payloads(), std::size_t{settings.count} * settings.payload_bytes, to.payloads);
  }
  mirror_weights(particles, mirror_);
}

template class Recording<float>;
template class Recording<double>;

}  // namespace kac::core
