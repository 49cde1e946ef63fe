// The law of the step a fixed lag behind the newest, in a ring (Kitagawa and Sato 2001), at a cost that does
// not grow with the lag.
//
// Each stored step but the newest has a link: for each particle of some later step, the index of its
// ancestor. A link starts as the parents of the next step, and is extended by composing it with the link
// where it ends. Steps fall in spans of half the lag. The first link of the newest span is kept extended to
// the newest step. Meanwhile the links of the span before are extended to its end, one at each step and the
// latest first. So a step extends at most two links, and at most three lead from the oldest step to the
// newest.
#pragma once

#include "genealogy/recording.hpp"
#include "genealogy/ring.hpp"

namespace kac::core {

// The lasting state, which finds its arrays by their offsets from itself.
template <Precision Real>
class Window {
 public:
  // Its indices follow it, on the next cache line.
  struct Link {
    std::uint32_t steps;  // that it crosses
    bool resampled;       // if not, each particle is its own ancestor, and the indices are not stored

    std::uint32_t* indices() { return at_offset<std::uint32_t>(this, cache_line); }
  };

  Window(const Settings& settings, std::uint32_t steps_behind, bool of_noise);

  // Past any limit if the frames would overflow.
  [[nodiscard]] std::uint64_t bytes() const { return bytes_; }

  // Of the step that is `age` before the newest.
  Link& link(std::uint32_t age);
  Stored<Real> stored(std::uint32_t age);

  [[nodiscard]] std::uint32_t full_span() const {
    return std::max<std::uint32_t>((ring.capacity() - 1) / 2, 1);
  }

  // How far a link has been extended, when the newest span has `newest` links.
  [[nodiscard]] std::uint32_t steps_of_link(std::uint32_t age, std::uint32_t newest) const {
    if (age <= newest) return age == newest ? age : 1;
    const std::uint32_t place = age - newest;
    if (place > full_span()) return place - full_span();
    return place == full_span() || place <= newest + 1 ? place : 1;
  }

  Ring ring;
  std::uint32_t span_length = 0;  // the links that the newest span has so far
  bool noise;

 private:
  static constexpr std::size_t frames_offset = 192;

  std::size_t stride_;
  std::uint64_t columns_offset_;
  std::uint64_t payloads_offset_;
  std::uint64_t frame_bytes_;
  std::uint64_t bytes_;
};

template <Precision Real>
class FixedLag {
 public:
  FixedLag(System<Real> mirror, Window<Real>& window) : mirror_(mirror), window_(&window) {}

  [[nodiscard]] Particles<Real>& mirror() const { return mirror_.particles(); }

  void reset() const;
  Outcome record(const System<Real>& cloud) const;

  // Turns the mirror to a step.
  Outcome look_back(std::uint64_t step) const;

 private:
  using Link = typename Window<Real>::Link;

  void add_link(const std::uint32_t* parents) const;
  void follow(Link& link, const std::uint32_t* parents) const;
  void extend(std::uint32_t age) const;

  System<Real> mirror_;
  Window<Real>* window_;
};

}  // namespace kac::core
