// The sites of one lattice walk, in 2.5 bytes each, and the search for those next to its head.
//
// Sites are kept in segments of 16. A segment has an anchor, a site within 8 steps of all its others, and a
// 16-bit code for each site. Codes repeat across the lattice, but never within 31 steps, so they tell sites
// apart exactly in a segment whose anchor is near the head. A far anchor rules out its own segment and, since
// a walk moves one unit a step, a run of earlier ones. All zeros is the walk of no steps.
#pragma once

#include <algorithm>
#include <array>

#include "estimates/picking.hpp"

namespace kac::core {

using Site = std::array<std::int32_t, 3>;

// Direction d is along axis d / 2, and backwards if d is odd.
inline constexpr unsigned most_directions = 6;

class Trail {
 public:
  static constexpr std::uint32_t bytes(std::uint32_t most_steps) {
    return segments(most_steps) * static_cast<std::uint32_t>(sizeof(Anchor) + sizeof(Codes));
  }

  KAC_INLINE Trail(void* payload, std::size_t payload_bytes)
      : anchors_(static_cast<Anchor*>(payload)),
        codes_(reinterpret_cast<Codes*>(anchors_ + payload_bytes / (sizeof(Anchor) + sizeof(Codes)))) {}

  KAC_INLINE void record(std::uint32_t step, const Site& site) {
    const std::uint32_t segment = step / length;
    const std::uint32_t place = step % length;
    // Places not reached yet repeat the first, so that a search can read whole segments.
    if (place == 0) codes_[segment].fill(code_of(site));
    codes_[segment][place] = code_of(site);
    if (place > reach) return;
    for (std::size_t axis = 0; axis < site.size(); ++axis)
      anchors_[segment][axis] = static_cast<std::int16_t>(site[axis]);
  }

  // Bit d is set if the neighbour in direction d of `head`, the site of `step`, has been visited.
  [[nodiscard]] KAC_INLINE unsigned blocked(std::uint32_t step, const Site& head) const {
    const std::uint16_t origin = code_of(head);
    Codes found{};
    const auto search = [&](const Codes& codes) KAC_INLINED {
      KAC_INDEPENDENT
      for (std::size_t i = 0; i < length; ++i)
        found[i] |= direction_bit(static_cast<std::uint16_t>(codes[i] - origin));
    };
    for (std::uint32_t end = step / length + 1; end != 0;) {
      const std::uint32_t first = end - std::min(end, window);
      each_that<std::uint32_t>(
          end - first,
          [&, anchors = anchors_ + first](std::size_t i)
              KAC_INLINED { return mask_if<std::uint32_t>(gap(anchors[i], head) <= 0); },
          [&, codes = codes_ + first](std::size_t i) KAC_INLINED { search(codes[i]); });
      if (first == 0) break;
      const auto too_far =
          static_cast<std::uint32_t>(std::max<std::int32_t>(gap(anchors_[first], head) - 1, 0)) / length;
      end = first - std::min(first, too_far);
    }
    std::uint64_t directions = 0;
    for (const std::uint64_t four : std::bit_cast<std::array<std::uint64_t, length / 4>>(found))
      directions |= four;
    directions |= directions >> 32;
    return static_cast<std::uint16_t>(directions | directions >> 16);
  }

  // Writes the sites of steps 0 to `steps`, `dimension` numbers each.
  void write(std::uint32_t steps, std::size_t dimension, std::int32_t* sites) const {
    Site site{};
    for (std::uint32_t step = 0; step <= steps; ++step) {
      const auto change = static_cast<std::uint16_t>(codes_[step / length][step % length] - code_of(site));
      if (change != 0) advance(site, static_cast<unsigned>(std::countr_zero(direction_bit(change))));
      sites = std::copy_n(site.begin(), dimension, sites);
    }
  }

  KAC_INLINE static void advance(Site& site, unsigned direction) {
    for (unsigned axis = 0; axis < site.size(); ++axis) {
      site[axis] += static_cast<int>(direction == 2 * axis) - static_cast<int>(direction == 2 * axis + 1);
    }
  }

 private:
  static constexpr std::uint32_t length = 16;
  static constexpr std::uint32_t reach = length / 2;

  // The anchors that are tested together, with no branch.
  static constexpr std::uint32_t window = 32;

  using Anchor = std::array<std::int16_t, 4>;
  using Codes = std::array<std::uint16_t, length>;

  static constexpr std::uint32_t segments(std::uint32_t most_steps) { return most_steps / length + 1; }

  KAC_INLINE static constexpr std::uint16_t code_of(const Site& site) {
    return static_cast<std::uint16_t>(site[0] + 32 * site[1] + 1024 * site[2]);
  }

  // The bit of the direction that changes a code by this much, or 0 if none does.
  KAC_INLINE static std::uint16_t direction_bit(std::uint16_t change) {
    const auto bit = [change](int step, int value) KAC_INLINED {
      return mask_if<std::uint16_t>(change == static_cast<std::uint16_t>(step)) & value;
    };
    return static_cast<std::uint16_t>(bit(1, 1) | bit(-1, 2) | bit(32, 4) | bit(-32, 8) | bit(1024, 16) |
                                      bit(-1024, 32));
  }

  // The steps by which a segment is too far to hold a neighbour of the site. Coordinates are read in pairs,
  // which vectorises.
  KAC_INLINE static std::int32_t gap(const Anchor& anchor, const Site& site) {
    const auto* const pairs = reinterpret_cast<const std::int32_t*>(anchor.data());
    const auto apart = [](std::int32_t a, std::int32_t b) KAC_INLINED { return __builtin_abs(a - b); };
    return apart(static_cast<std::int16_t>(pairs[0]), site[0]) + apart(pairs[0] >> 16, site[1]) +
           apart(static_cast<std::int16_t>(pairs[1]), site[2]) - static_cast<std::int32_t>(reach + 1);
  }

  Anchor* anchors_;
  Codes* codes_;
};

}  // namespace kac::core
