#include "system/system.hpp"

#include <cstring>
#include <numeric>
#include <utility>

#include "kac/random/discrete.hpp"
#include "system/sweeping.hpp"

namespace kac::core {

template <Precision Real>
void System<Real>::reset(std::uint64_t key) const {
  const Settings& settings = particles_->settings;
  auto& progress = particles_->progress;
  progress = {};
  progress.key = key;
  particles_->forget_weights();
  std::fill_n(particles_->column(0), settings.columns() * particles_->stride(), Real(0));
  std::fill_n(particles_->payloads(), std::size_t{settings.count} * settings.payload_bytes, std::byte{0});
}

template <Precision Real>
kac_status System<Real>::check_alive() const {
  if (particles_->progress.broken) return KAC_FAILED;
  return particles_->progress.after.totals.is_extinct() ? KAC_EXTINCT : KAC_OK;
}

template <Precision Real>
Outcome System<Real>::start(Move<Real> start) const {
  if (const kac_status status = check_alive(); status != KAC_OK) return {.status = status};
  if (particles_->progress.begun) return {.status = KAC_ALREADY_STARTED};
  return sweep(streams(), start, {});
}

template <Precision Real>
Outcome System<Real>::move(Move<Real> move) const {
  if (const kac_status status = check_alive(); status != KAC_OK) return {.status = status};
  return sweep(begin_step(), move, {});
}

template <Precision Real>
Outcome System<Real>::weighted_move(Values<Real> move) const {
  if (const kac_status status = check_alive(); status != KAC_OK) return {.status = status};
  const bool begun = std::exchange(particles_->progress.begun, true);
  const Outcome outcome = sweep(begun ? begin_step() : streams(), {}, move, true);
  particles_->progress.broken = outcome.failed() && outcome.status != KAC_EXTINCT;
  return outcome;
}

template <Precision Real>
Outcome System<Real>::weight(Values<Real> log_potential) const {
  if (const kac_status status = check_alive(); status != KAC_OK) return {.status = status};
  const Outcome outcome = sweep(streams(), {}, log_potential);
  if (outcome.status == KAC_OK || outcome.status == KAC_EXTINCT) particles_->progress.begun = true;
  return outcome;
}

template <Precision Real>
Outcome System<Real>::add_log_weights(const Real* log_potentials) const {
  const auto copy = [](void* context, const Block<Real>* block, Real* values) -> std::int32_t {
    std::copy_n(*static_cast<const Real**>(context) + block->first, block->count, values);
    return 0;
  };
  return weight({copy, &log_potentials});
}

template <Precision Real>
Outcome System<Real>::step(Move<Real> move, Values<Real> log_potential) const {
  if (const kac_status status = check_alive(); status != KAC_OK) return {.status = status};
  const bool begun = std::exchange(particles_->progress.begun, true);
  return sweep(begun ? begin_step() : streams(), begun ? move : Move<Real>{}, log_potential);
}

template <Precision Real>
bool System<Real>::is_depleted() const {
  const Settings& settings = particles_->settings;
  return particles_->progress.after.totals.effective_sample_size(settings.count) <
         static_cast<Real>(settings.threshold) * static_cast<Real>(settings.count);
}

template <Precision Real>
Outcome System<Real>::resample(std::size_t draws) const {
  if (const kac_status status = check_alive(); status != KAC_OK) return {.status = status};
  auto& progress = particles_->progress;
  // A host that follows the ancestors must not meet an earlier resampling's again.
  progress.ancestors_stored = false;
  resample_particles(draws);
  return {};
}

// The streams are a long chain of hashes, which the processor works out while it resamples.
template <Precision Real>
MoveStreams System<Real>::begin_step() const {
  auto& progress = particles_->progress;
  const MoveStreams next(*particles_, progress.step + 1);
  if (is_due()) resample_particles(particles_->settings.count);
  if (!std::exchange(progress.just_resampled, false)) progress.ancestors_stored = false;
  progress.begun = true;
  progress.log_z_increment = 0;
  progress.left_revisions = progress.revisions;
  progress.left_mark = progress.mark;
  progress.left_weightings = static_cast<std::uint32_t>(progress.weightings);
  progress.origin = Origin::noise;
  ++progress.step;
  return next;
}

template <Precision Real>
void System<Real>::copy_payloads(std::size_t draws) const {
  const std::size_t bytes = particles_->settings.payload_bytes;
  if (bytes == 0) return;
  std::uint32_t* const ancestors = particles_->ancestors();
  keep_survivors_in_place({ancestors, draws}, {reinterpret_cast<std::uint32_t*>(particles_->spare()),
                                               particles_->settings.count});
  std::byte* const payloads = particles_->payloads();
  Crew(team_, scratch_, draws, 1, least_quick_share * sizeof(Real) / bytes).run([=](const Share& share) {
    for (std::size_t i = share.first; i < share.end; ++i) {
      if (ancestors[i] != i) std::memcpy(payloads + i * bytes, payloads + ancestors[i] * bytes, bytes);
    }
  });
}

// Each column goes into the place just vacated, starting next to the spare. A gather reads a little past its
// column, which may be the head of that place, so under a team the head is written last.
template <Precision Real>
void System<Real>::gather_columns(std::size_t draws) const {
  const Crew crew(team_, scratch_, draws, noise_group, least_quick_share);
  const std::size_t head = crew.size() == 1 ? 0 : noise_group;
  const std::size_t columns = particles_->settings.columns();
  Real* vacant = particles_->spare();
  for (std::size_t k = 0; k < columns; ++k) {
    Real* const column = particles_->column(particles_->progress.spare_first ? k : columns - 1 - k);
    const auto gather = [=, ancestors = particles_->ancestors()](std::size_t first, std::size_t end) {
      kernels<Real>().gather(column, ancestors + first, end - first, vacant + first);
    };
    crew.run([&](const Share& share) { gather(std::max(share.first, head), share.end); });
    if (head != 0) gather(0, head);
    vacant = column;
  }
  particles_->progress.spare_first = !particles_->progress.spare_first;
}

template <Precision Real>
void System<Real>::resample_particles(std::size_t draws) const {
  const Settings& settings = particles_->settings;
  auto& progress = particles_->progress;
  if (progress.after.slot == Slot::none) return;

  const std::span ancestors(particles_->ancestors(), draws);
  if (selector_ != nullptr) {
    selector_->function(selector_->context);
  } else {
    Generator generator = resampling_stream();
    const Draw<Real> draw = weights_for(generator);
    settings.scheme == KAC_SYSTEMATIC ? draw_systematic(draw, ancestors)
                                      : schemes_(settings.scheme, draw, ancestors);
    copy_payloads(draws);
  }
  ++progress.resamplings;
  progress.log_unit.add(progress.after.totals.peak);
  progress.log_unit.add(progress.after.totals.log_mean);
  gather_columns(draws);
  for (std::size_t first = draws; first < settings.count; first += draws)
    std::ranges::copy(ancestors, particles_->ancestors() + first);

  particles_->forget_weights();
  progress.just_resampled = progress.ancestors_stored = progress.ancestors_drawn = true;
}

template <Precision Real>
Outcome System<Real>::sweep(MoveStreams&& streams, Move<Real> move, Values<Real> log_potential,
                            bool fused) const {
  Particles<Real>& particles = *particles_;
  const Sweeping<Real> sweeping = {particles,
                                   move,
                                   {particles, log_potential},
                                   particles.key(Purpose::potential, particles.progress.weightings),
                                   fused};
  const Swept swept =
      team_ == nullptr
          ? sweeping.take({0, particles.settings.count, scratch_, 0}, streams)
          : team_->sweep(
                *team_,
                {particles.settings, streams, sizeof(Real) / 4, scratch_, Sweeping<Real>::take_share,
                 sweeping.weighting.has_potential() ? Sweeping<Real>::sum_split : nullptr, &sweeping});
  if (swept.moved.failed()) {
    particles.progress.broken = true;
    return swept.moved;
  }
  return sweeping.weighting.finish(swept.weighed, scratch_);
}

template <Precision Real>
std::uint32_t System<Real>::pick(Generator& generator) const {
  if (particles_->progress.after.slot == Slot::none)
    return static_cast<std::uint32_t>(detail::integer_below(generator, particles_->settings.count));
  return draw_one(weights_for(generator));
}

template <Precision Real>
const std::uint32_t* System<Real>::ancestors() const {
  std::uint32_t* const ancestors = particles_->ancestors();
  if (!std::exchange(particles_->progress.ancestors_stored, true)) {
    std::iota(ancestors, ancestors + particles_->settings.count, 0U);
    particles_->progress.ancestors_drawn = false;
  }
  return ancestors;
}

template class System<float>;
template class System<double>;

}  // namespace kac::core
