// Which of some slots holds each of the latest steps of a cloud.
#pragma once

#include "genealogy/follower.hpp"

namespace kac::core {

class Ring {
 public:
  explicit Ring(std::uint32_t capacity) : capacity_(capacity) {}

  // Of a frame in every slot. It is past any limit if it would overflow.
  [[nodiscard]] std::uint64_t bytes_for(std::uint64_t frame_bytes) const {
    return frame_bytes > KAC_MAX_HISTORY_BYTES_ / capacity_ ? std::uint64_t{1} << 63
                                                            : frame_bytes * capacity_;
  }

  [[nodiscard]] std::uint32_t capacity() const { return capacity_; }
  [[nodiscard]] std::uint32_t length() const { return length_; }
  [[nodiscard]] std::uint64_t first_step() const { return length_ == 0 ? 0 : position.step() + 1 - length_; }
  [[nodiscard]] bool holds(std::uint64_t step) const { return step - first_step() < length_; }

  // How far a step that it holds is behind the newest.
  [[nodiscard]] std::uint32_t age(std::uint64_t step) const {
    return static_cast<std::uint32_t>(position.step() - step);
  }
  [[nodiscard]] std::uint32_t slot(std::uint32_t age) const {
    return age <= newest_slot_ ? newest_slot_ - age : capacity_ - (age - newest_slot_);
  }

  // Takes a slot for a new step: the oldest one's, if all are in use.
  void advance() {
    if (++newest_slot_ == capacity_) newest_slot_ = 0;
    if (length_ < capacity_) ++length_;
  }

  void clear() { *this = Ring(capacity_); }

  // Returns the snapshot's position and length.
  Ring keep(Keeper& keeper);

  Position position;  // of the newest step

 private:
  std::uint32_t capacity_;
  std::uint32_t length_ = 0;
  std::uint32_t newest_slot_ = 0;
};

}  // namespace kac::core
