#include "smoothing/fixed_lag.hpp"

#include <numeric>

namespace kac::core {

template <Precision Real>
Window<Real>::Window(const Settings& settings, std::uint32_t steps_behind, bool of_noise)
    : ring(steps_behind + 1),
      noise(of_noise),
      stride_(static_cast<std::size_t>(KAC_STRIDE_(settings.count))) {
  static_assert(sizeof(Window) <= frames_offset);
  Layout frame;
  frame.take<Link>(1);
  frame.take<std::uint32_t>(stride_);
  columns_offset_ = frame.take<Real>(std::uint64_t{stride_} * settings.dimension);
  payloads_offset_ = frame.take<std::byte>(std::uint64_t{settings.count} * settings.payload_bytes);
  frame_bytes_ = frame.bytes();
  // A gather reads a little way past its array.
  constexpr std::size_t slack = 256;
  bytes_ = ring.bytes_for(frame_bytes_) + frames_offset + slack;
}

template <Precision Real>
typename Window<Real>::Link& Window<Real>::link(std::uint32_t age) {
  return *at_offset<Link>(this, frames_offset + ring.slot(age) * frame_bytes_);
}

template <Precision Real>
Stored<Real> Window<Real>::stored(std::uint32_t age) {
  Link* const frame = &link(age);
  return {at_offset<Real>(frame, columns_offset_), stride_, at_offset<std::byte>(frame, payloads_offset_)};
}

template <Precision Real>
void FixedLag<Real>::reset() const {
  mirror_.reset(0);
  (void)mirror_.ancestors();  // fills them in, as a record says that they are
  window_->ring.clear();
  window_->span_length = 0;
}

// Makes a link that ends at some particles end at their offspring.
template <Precision Real>
void FixedLag<Real>::follow(Link& link, const std::uint32_t* parents) const {
  if (parents == nullptr) return;
  if (link.resampled) return inherit(link.indices(), parents, mirror());
  std::copy_n(parents, mirror().settings.count, link.indices());
  link.resampled = true;
}

template <Precision Real>
void FixedLag<Real>::extend(std::uint32_t age) const {
  Link& link = window_->link(age);
  Link& next = window_->link(age - link.steps);
  follow(link, next.resampled ? next.indices() : nullptr);
  link.steps += next.steps;
}

// For the step that has just ceased to be the newest.
template <Precision Real>
void FixedLag<Real>::add_link(const std::uint32_t* parents) const {
  const std::uint32_t full_span = window_->full_span();
  const std::uint32_t length = window_->span_length = window_->span_length % full_span + 1;
  follow(window_->link(1) = {1, false}, parents);
  if (length > 1) extend(length);
  // The first and last links of the span before already reach its end.
  const std::uint32_t age = 2 * length + 1;
  if (length + 1 < full_span && age < window_->ring.length()) extend(age);
}

template <Precision Real>
Outcome FixedLag<Real>::record(const System<Real>& cloud) const {
  Ring& ring = window_->ring;
  Recording<Real> recording(cloud, mirror(), ring.position, window_->noise);
  if (const Outcome outcome = recording.check(); outcome.failed()) return outcome;
  if (!recording.again()) ring.advance();
  ring.position.move_to(cloud.particles());
  recording.store(window_->stored(0));
  if (ring.length() == 1) return {};
  if (recording.again()) {
    follow(window_->link(1), recording.parents());
    if (window_->span_length > 1) follow(window_->link(window_->span_length), recording.parents());
  } else {
    add_link(recording.parents());
  }
  return {};
}

template <Precision Real>
Outcome FixedLag<Real>::look_back(std::uint64_t step) const {
  if (!window_->ring.holds(step)) return refusal(KAC_BAD_STEP, "step");
  const std::size_t count = mirror().settings.count;
  std::uint32_t* const ancestors = mirror().ancestors();
  const std::uint32_t* found = nullptr;
  for (std::uint32_t age = window_->ring.age(step); age != 0; age -= window_->link(age).steps) {
    Link& link = window_->link(age);
    if (!link.resampled) continue;
    std::uint32_t* const room = found == spare_indices(mirror()) ? ancestors : spare_indices(mirror());
    if (found != nullptr) gather_indices(found, link.indices(), count, room);
    found = found != nullptr ? room : link.indices();
  }
  if (found == nullptr) {
    std::iota(ancestors, ancestors + count, 0U);
  } else if (found != ancestors) {
    std::copy_n(found, count, ancestors);
  }
  gather_particles(window_->stored(window_->ring.age(step)), {ancestors, count}, mirror());
  mirror().progress.step = step;
  return {};
}

template class Window<float>;
template class Window<double>;
template class FixedLag<float>;
template class FixedLag<double>;

}  // namespace kac::core
