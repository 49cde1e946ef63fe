#include "rejuvenation/refresher.hpp"

#include <new>
#include <numeric>

#include "genealogy/recording.hpp"
#include "system/moving.hpp"

namespace kac::core {

// The kernel's callbacks. They call the model in blocks no longer than the filter's own.
template <Precision Real>
struct Refresher<Real>::Redraw {
  Refresher& refresher;
  const Particles<Real>& particles;
  Move<Real> transition;
  Values<Real> potential;

  template <class Call>
  std::int32_t in_parts(const Block<Real>& block, Call call) const {
    const std::size_t most = particles.settings.block;
    std::int32_t code = 0;
    for (std::size_t done = 0; done < block.count && code == 0; done += most)
      code = call(done, std::min(most, block.count - done));
    return code;
  }

  static std::int32_t move(void* context, const Block<Real>* block, const Stage<Real>* /*stage*/,
                           Real* /*log_ratios*/) {
    const Redraw& self = *static_cast<Redraw*>(context);
    gather_particles<Real>({self.refresher.columns(), self.particles.stride(), self.refresher.payloads()},
                           {self.refresher.parents() + block->first, block->count},
                           {block->state, block->stride, static_cast<std::byte*>(block->payloads)},
                           self.particles.settings);
    return self.in_parts(*block, [&](std::size_t done, std::size_t count) {
      const Block<Real> part = part_of(*block, done, count);
      return self.transition.function(self.transition.context, &part);
    });
  }

  static std::int32_t log_density(void* context, const Block<Real>* block, Real* values) {
    const Redraw& self = *static_cast<Redraw*>(context);
    return self.in_parts(*block, [&](std::size_t done, std::size_t count) {
      const Walkers<Real> rows = {block->state + done, block->stride,
                                  static_cast<std::byte*>(block->payloads) + done * block->payload_bytes};
      Block<Real> part = block_of(rows, block->first + done, count, block->payload_bytes, block->step);
      part.key = block->key;
      return self.potential.function(self.potential.context, &part, values + done);
    });
  }
};

template <Precision Real>
Refresher<Real>::Refresher(const kac_shape& shape, const kac_rejuvenation_options& options) : shape_(shape) {
  static_assert(sizeof(Refresher) <= cache_line);
  Layout layout(this);
  layout.take<Refresher>(1);
  layout.take<Real>(KAC_STRIDE_(options.count) * shape.dimension);
  parents_offset_ = layout.take<std::uint32_t>(KAC_STRIDE_(options.count));
  payloads_offset_ = layout.take<std::byte>(std::uint64_t{options.count} * shape.payload_bytes);
  rejuvenator_offset_ = layout.take<std::byte>(Rejuvenator<Real>(shape, shape.dimension, options).bytes());
  bytes_ = layout.bytes();
}

template <Precision Real>
Outcome Refresher<Real>::furnish(const kac_rejuvenation_options& options) {
  KernelDescription<Real> kernel{};
  kernel.kind = KAC_PROPOSAL;
  kernel.move = Redraw::move;
  return (new (&rejuvenator()) Rejuvenator<Real>(shape_, shape_.dimension, options))->furnish(kernel, true);
}

template <Precision Real>
Outcome Refresher<Real>::check(const System<Real>& cloud) {
  const Settings& settings = cloud.particles().settings;
  if (settings.normals != shape_.normals || settings.uniforms != shape_.uniforms)
    return refusal(KAC_BAD_DIMENSION, "cloud");
  return rejuvenator().check(cloud);
}

// A start begins from zeros.
template <Precision Real>
void Refresher<Real>::keep_parents(Particles<Real>& particles) {
  const std::size_t reals = shape_.dimension * particles.stride();
  const std::size_t bytes = std::size_t{particles.settings.count} * shape_.payload_bytes;
  if (particles.progress.begun) {
    std::copy_n(particles.column(0), reals, columns());
    std::copy_n(particles.payloads(), bytes, payloads());
  } else {
    std::fill_n(columns(), reals, 0);
    std::fill_n(payloads(), bytes, std::byte{0});
  }
}

template <Precision Real>
Outcome Refresher<Real>::step(const System<Real>& cloud, Step<Real> step) {
  const Filter<Real> filter(cloud, *step.model);
  if (step.observation == nullptr) return filter.step(nullptr, step.control);

  Particles<Real>& particles = cloud.particles();
  const bool starts = !particles.progress.begun;
  const std::uint64_t resamplings = particles.progress.resamplings;
  keep_parents(particles);
  const Outcome outcome = filter.step(step.observation, step.control);
  if (outcome.failed() || !rejuvenator().is_wanted(cloud)) return outcome;

  // Each particle is followed back through the step's own resampling, and through one that is due now. An
  // auxiliary filter's next resampling is better than this one would be.
  if (particles.progress.resamplings != resamplings) {
    std::copy_n(particles.ancestors(), particles.settings.count, parents());
  } else {
    std::iota(parents(), parents() + particles.settings.count, 0U);
  }
  if (step.model->look_ahead == nullptr && Rejuvenator<Real>::needs_resampling(cloud)) {
    (void)cloud.resample();
    inherit(parents(), particles.ancestors(), particles);
  }

  const Move<Real> transition = starts ? Move<Real>{step.model->start, step.model->context} : step.move();
  Redraw redraw = {*this, particles, transition, step.log_potential()};
  KernelDescription<Real> kernel{};
  kernel.move = Redraw::move;
  return rejuvenator().move(cloud, {&kernel, &redraw, Redraw::log_density}, Origin::parents);
}

template class Refresher<float>;
template class Refresher<double>;

}  // namespace kac::core
