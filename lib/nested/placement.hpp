// Where the members of a nest are stored. There are as many places as outer particles, and each rank has a
// run of them. A member's streams go by its particle's slot, so it can live in any place without changing a
// bit.
//
// In one process each outer payload is a member, and its place is its slot. Among several the payload is the
// number of the place, so a resampling copies only that. Every rank has these tables whole, and works out all
// of the others' moves.
#pragma once

#include "nested/ranks.hpp"
#include "platform/team.hpp"

namespace kac::core {

class Keeper;

class Placement {
 public:
  struct Sizes {
    std::uint32_t ranks;
    std::uint32_t count;
    std::size_t member_bytes;
    std::size_t row_bytes;  // of an outer particle's columns
  };

  // The payload of an outer particle, and what a rank needs beside the outer particles.
  static constexpr std::uint64_t payload_bytes(std::uint32_t ranks, std::uint64_t member_bytes) {
    return ranks == 1 ? member_bytes : sizeof(std::uint32_t);
  }
  static std::uint64_t bytes(const Sizes& sizes) { return Offsets(sizes).end; }

  Placement(Ranks ranks, const Sizes& sizes, std::byte* payloads, void* memory);

  [[nodiscard]] const Ranks& ranks() const { return ranks_; }

  // This rank's members, by their index among its places.
  [[nodiscard]] std::size_t held() const { return held_; }
  [[nodiscard]] std::size_t slot(std::size_t index) const {
    return ranks_.is_alone() ? index : slot_at_[first_ + index];
  }
  [[nodiscard]] std::byte* member(std::size_t index) const { return members_ + index * member_bytes_; }

  // Puts each member in the place of its slot's number.
  void reset() const;

  void keep(Keeper& keeper) const;

  // After a resampling of the outer particles, gives each that has a new ancestor a copy of its member.
  Outcome follow_selection(Team* team) const;

  // Gives every rank a copy of one member.
  Outcome copy_member(std::size_t slot, void* copy) const;

  // Each rank has written its own members' rows of some outer columns, and gets all the others.
  template <class Real>
  Outcome share_columns(Real* columns, std::size_t stride, std::size_t width) const {
    if (ranks_.is_alone()) return {};
    Real* const own = static_cast<Real*>(mail_);
    const std::size_t length = places_of(0) * width;
    std::fill(own + held_ * width, own + length, Real(0));
    for (std::size_t index = 0; index < held_; ++index) {
      for (std::size_t k = 0; k < width; ++k) own[index * width + k] = columns[k * stride + slot(index)];
    }
    const Outcome outcome = ranks_.all_gather(own, own + length, length * sizeof(Real));
    for (std::uint32_t rank = 0; rank < ranks_.count() && !outcome.failed(); ++rank) {
      const Real* row = own + length + rank * length;
      for (std::uint32_t place = first_of(rank); place < first_of(rank + 1); ++place, row += width) {
        for (std::size_t k = 0; k < width; ++k) columns[k * stride + slot_at_[place]] = row[k];
      }
    }
    return outcome;
  }

 private:
  struct Offsets {
    explicit Offsets(const Sizes& sizes);
    std::uint64_t slot_at = 0, notes = 0, mail = 0, members = 0, end = 0;
  };

  // The first ranks have one place more than the rest.
  [[nodiscard]] std::uint32_t first_of(std::uint32_t rank) const {
    return rank * least_ + std::min(rank, larger_);
  }
  [[nodiscard]] std::uint32_t places_of(std::uint32_t rank) const {
    return first_of(rank + 1) - first_of(rank);
  }
  [[nodiscard]] std::uint32_t rank_of(std::uint32_t place) const {
    return place < first_of(larger_) ? place / (least_ + 1) : (place - larger_) / least_;
  }

  [[nodiscard]] bool is_placed(std::uint32_t slot) const { return slot_at_[place_of_[slot]] == slot; }
  void put(std::uint32_t slot, std::uint32_t place, std::uint32_t source) const;
  void place_at_home() const;
  Outcome place_abroad() const;

  Ranks ranks_;
  std::uint32_t count_;
  std::uint32_t least_;
  std::uint32_t larger_;
  std::uint32_t first_;
  std::uint32_t held_;
  std::size_t member_bytes_;
  std::byte* members_;
  std::uint32_t* place_of_ = nullptr;
  std::uint32_t* slot_at_ = nullptr;

  // Scratch: each rank's next place to try; the place that each of this rank's is to be copied from; and
  // rows.
  std::uint32_t* cursors_ = nullptr;
  std::uint32_t* sources_ = nullptr;
  void* mail_ = nullptr;
};

}  // namespace kac::core
