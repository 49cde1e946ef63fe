#include "nested/placement.hpp"

#include <cstring>
#include <numeric>

namespace kac::core {
namespace {

constexpr std::uint32_t vacant = UINT32_MAX;

}  // namespace

Placement::Offsets::Offsets(const Sizes& sizes) {
  if (sizes.ranks == 1) return;
  const std::uint64_t most = (sizes.count + sizes.ranks - 1) / sizes.ranks;
  Layout layout;
  slot_at = layout.take<std::uint32_t>(sizes.count);
  notes = layout.take<std::uint32_t>(sizes.ranks + most);
  mail = layout.take<std::byte>((sizes.ranks + 1) * most * sizes.row_bytes);
  members = layout.take<std::byte>(most * sizes.member_bytes);
  end = layout.bytes();
}

Placement::Placement(Ranks ranks, const Sizes& sizes, std::byte* payloads, void* memory)
    : ranks_(ranks),
      count_(sizes.count),
      least_(sizes.count / sizes.ranks),
      larger_(sizes.count % sizes.ranks),
      first_(first_of(ranks.own())),
      held_(places_of(ranks.own())),
      member_bytes_(sizes.member_bytes),
      members_(payloads) {
  if (ranks.is_alone()) return;
  const Offsets offsets(sizes);
  members_ = at_offset<std::byte>(memory, offsets.members);
  place_of_ = reinterpret_cast<std::uint32_t*>(payloads);
  slot_at_ = at_offset<std::uint32_t>(memory, offsets.slot_at);
  cursors_ = at_offset<std::uint32_t>(memory, offsets.notes);
  sources_ = cursors_ + sizes.ranks;
  mail_ = at_offset<std::byte>(memory, offsets.mail);
}

void Placement::reset() const {
  if (ranks_.is_alone()) return;
  std::iota(place_of_, place_of_ + count_, 0U);
  std::iota(slot_at_, slot_at_ + count_, 0U);
}

// The resampling has left each survivor in its slot, and given each other slot its donor's place.
Outcome Placement::follow_selection(Team* team) const {
  if (ranks_.is_alone()) return {};
  for (std::uint32_t place = 0; place < count_; ++place) {
    if (place_of_[slot_at_[place]] != place) slot_at_[place] = vacant;
  }
  std::iota(sources_, sources_ + held_, first_);
  place_at_home();
  if (const Outcome outcome = place_abroad(); outcome.failed() || held_ == 0) return outcome;
  Crew(team, nullptr, held_, 1, least_quick_share * sizeof(float) / member_bytes_)
      .run([&](const Share& share) {
        for (std::size_t index = share.first; index < share.end; ++index) {
          const std::size_t source = sources_[index] - first_;
          if (source != index) std::memcpy(member(index), member(source), member_bytes_);
        }
      });
  return {};
}

void Placement::put(std::uint32_t slot, std::uint32_t place, std::uint32_t source) const {
  place_of_[slot] = place;
  slot_at_[place] = slot;
  if (rank_of(place) == ranks_.own()) sources_[place - first_] = source;
}

// Copies stay on their donor's rank while it has room.
void Placement::place_at_home() const {
  for (std::uint32_t rank = 0; rank < ranks_.count(); ++rank) cursors_[rank] = first_of(rank);
  for (std::uint32_t slot = 0; slot < count_; ++slot) {
    if (is_placed(slot)) continue;
    const std::uint32_t donor = place_of_[slot];
    const std::uint32_t home = rank_of(donor);
    std::uint32_t& place = cursors_[home];
    while (place < first_of(home + 1) && slot_at_[place] != vacant) ++place;
    if (place < first_of(home + 1)) put(slot, place, donor);
  }
}

// The rest fill the places that are left, in order. One donor's copies come together, so it goes to a rank
// once. All the ranks take the messages in one order, so none waits on another that waits on it.
Outcome Placement::place_abroad() const {
  std::uint32_t place = 0;
  std::uint32_t sent = vacant;
  std::uint32_t arrival = 0;
  Outcome outcome;
  for (std::uint32_t slot = 0; slot < count_ && !outcome.failed(); ++slot) {
    if (is_placed(slot)) continue;
    while (slot_at_[place] != vacant) ++place;
    const std::uint32_t donor = place_of_[slot];
    const std::uint32_t from = rank_of(donor);
    const std::uint32_t to = rank_of(place);
    if (donor != sent || to != rank_of(arrival)) {
      sent = donor;
      arrival = place;
      if (from == ranks_.own()) outcome = ranks_.send(to, member(donor - first_), member_bytes_);
      if (to == ranks_.own()) outcome = ranks_.receive(from, member(place - first_), member_bytes_);
    }
    put(slot, place, arrival);
  }
  return outcome;
}

Outcome Placement::copy_member(std::size_t slot, void* copy) const {
  const auto place = ranks_.is_alone() ? static_cast<std::uint32_t>(slot) : place_of_[slot];
  Poison::lift(copy, member_bytes_);
  if (rank_of(place) == ranks_.own()) std::memcpy(copy, member(place - first_), member_bytes_);
  return ranks_.broadcast(rank_of(place), copy, member_bytes_);
}

}  // namespace kac::core
