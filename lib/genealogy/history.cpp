#include "genealogy/history.hpp"

#include <numeric>

namespace kac::core {

template <Precision Real>
Archive<Real>::Archive(const Settings& settings, std::uint32_t steps, bool is_ring, bool of_noise)
    : ring(steps),
      drops_oldest(is_ring),
      noise(of_noise),
      stride_(static_cast<std::size_t>(KAC_STRIDE_(settings.count))) {
  static_assert(sizeof(Archive) <= frames_offset);
  const std::uint64_t stride = stride_;
  const std::uint64_t capacity = steps;
  Layout frame;
  frame.take<Real>(stride * settings.dimension);
  log_weights_offset_ = frame.take<Real>(stride);
  parents_offset_ = frame.take<std::uint32_t>(stride);
  payloads_offset_ = frame.take<std::byte>(std::uint64_t{settings.count} * settings.payload_bytes);
  frame_bytes_ = frame.bytes();

  Layout layout(this);
  layout.take<std::byte>(frames_offset + ring.bytes_for(frame_bytes_));
  // A gather from the last frame's parents reads into the first line of these.
  line_indices_offset_ = layout.take<std::uint32_t>(KAC_ROUND_UP_(capacity, 16));
  line_states_offset_ = layout.take<Real>(capacity * settings.dimension);
  line_payloads_offset_ = layout.take<std::byte>(capacity * settings.payload_bytes);
  bytes_ = layout.bytes();
}

template <Precision Real>
typename Archive<Real>::Line Archive<Real>::line() {
  return {at_offset<std::uint32_t>(this, line_indices_offset_), at_offset<Real>(this, line_states_offset_),
          at_offset<std::byte>(this, line_payloads_offset_)};
}

template <Precision Real>
void Archive<Real>::fill_line(const Settings& settings, std::size_t first, std::size_t length) {
  const Line to = line();
  const Frame front = slot(0);
  const auto frame_bytes = static_cast<std::size_t>(frame_bytes_);
  const std::size_t end = ring.capacity() * frame_bytes;
  // Calls copy(t, offset), with the bytes from the first slot to that of entry t.
  const auto for_each_entry = [=](auto copy) {
    for (std::size_t t = 0, offset = first * frame_bytes; t < length; ++t, offset += frame_bytes) {
      if (offset == end) offset = 0;
      copy(t, offset);
    }
  };
  for (std::size_t k = 0, dimension = settings.dimension; k < dimension; ++k) {
    for_each_entry([=, column = front.columns + k * front.stride](std::size_t t, std::size_t offset) {
      to.states[t * dimension + k] = at_offset<Real>(column, offset)[to.indices[t]];
    });
  }
  if (const std::size_t bytes = settings.payload_bytes; bytes != 0) {
    for_each_entry([=](std::size_t t, std::size_t offset) {
      std::copy_n(front.payloads + offset + to.indices[t] * bytes, bytes, to.payloads + t * bytes);
    });
  }
}

template <Precision Real>
void History<Real>::reset() const {
  mirror_.reset(0);
  archive_->ring.clear();
  archive_->detached_step = archive_->misweighted_step = 0;
}

template <Precision Real>
Outcome History<Real>::record(const System<Real>& cloud) const {
  Archive<Real>& archive = *archive_;
  Ring& ring = archive.ring;
  const Particles<Real>& particles = cloud.particles();
  const std::uint64_t step = particles.progress.step;
  Recording<Real> recording(cloud, mirror(), ring.position, archive.noise);
  if (const Outcome outcome = recording.check(); outcome.failed()) return outcome;
  if (!recording.again()) {
    if (ring.length() == ring.capacity() && !archive.drops_oldest) return {.status = KAC_FULL};
    if (ring.position.missed_weighting(particles)) archive.misweighted_step = step;
    ring.advance();
  }
  archive.partial = particles.settings.hidden != 0;
  if (particles.progress.origin == Origin::kernel) archive.detached_step = step;
  ring.position.move_to(particles);

  const auto frame = archive.frame(step);
  const std::uint32_t* const parents = recording.parents();
  if (recording.again()) {
    if (parents != nullptr) inherit(frame.parents, parents, mirror());
  } else if (parents != nullptr) {
    std::copy_n(parents, particles.settings.count, frame.parents);
  } else {
    std::iota(frame.parents, frame.parents + particles.settings.count, 0U);
  }
  recording.store(frame);
  Cloud<Real>(cloud, KAC_AFTER_WEIGHTING).write_log_weights(frame.log_weights);
  show_newest();
  return {};
}

template <Precision Real>
void History<Real>::show_newest() const {
  const Settings& settings = mirror().settings;
  mirror().progress.step = archive_->ring.position.step();
  const auto frame = archive_->frame(mirror().progress.step);
  std::iota(mirror().ancestors(), mirror().ancestors() + settings.count, 0U);
  std::copy_n(frame.columns, settings.dimension * mirror().stride(), mirror().column(0));
  std::copy_n(frame.payloads, std::size_t{settings.count} * settings.payload_bytes, mirror().payloads());
}

template <Precision Real>
Outcome History<Real>::look_back(std::uint64_t step) const {
  if (!archive_->ring.holds(step)) return refusal(KAC_BAD_STEP, "step");
  std::uint64_t& shown = mirror().progress.step;
  if (step > shown) show_newest();
  const std::size_t count = mirror().settings.count;
  std::uint32_t* const ancestors = mirror().ancestors();
  for (; shown > step; --shown) {
    std::transform(
        ancestors, ancestors + count, ancestors,
        [parents = archive_->frame(shown).parents](std::uint32_t child) { return parents[child]; });
  }
  gather_particles(archive_->frame(step), {ancestors, count}, mirror());
  return {};
}

template <Precision Real>
Path<Real> History<Real>::fill_line() const {
  const std::size_t dimension = mirror().settings.dimension;
  const std::size_t bytes = mirror().settings.payload_bytes;
  const Ring& ring = archive_->ring;
  const auto line = archive_->line();
  archive_->fill_line(mirror().settings, ring.slot(ring.length() - 1), ring.length());
  return {ring.first_step(), ring.length(), line.indices, line.states, dimension, line.payloads, bytes};
}

template <Precision Real>
Path<Real> History<Real>::line_of(std::uint32_t particle) const {
  for (std::size_t t = archive_->ring.length(); t-- != 0;) {
    archive_->line().indices[t] = particle;
    particle = archive_->frame(archive_->ring.first_step() + t).parents[particle];
  }
  return fill_line();
}

template <Precision Real>
Outcome History<Real>::trace(std::uint32_t particle, Path<Real>& path) const {
  if (const Outcome outcome = check_recorded(); outcome.failed()) return outcome;
  if (particle >= mirror().settings.count) return refusal(KAC_BAD_PARAMETER, "particle");
  path = line_of(particle);
  return {};
}

template <Precision Real>
Outcome History<Real>::draw(Generator& generator, Path<Real>& path) const {
  if (const Outcome outcome = check_recorded(); outcome.failed()) return outcome;
  return trace(mirror_.pick(generator), path);
}

template <Precision Real>
Outcome History<Real>::expectation(PathFunction<Real> function, Real& expectation) const {
  if (const Outcome outcome = check_recorded(); outcome.failed()) return outcome;
  return expect_over_paths(
      mirror_, [this](std::uint32_t particle) { return line_of(particle); }, function, expectation);
}

template class Archive<float>;
template class Archive<double>;
template class History<float>;
template class History<double>;

}  // namespace kac::core
