// One pass over the particles, as a team sees it. Nothing here depends on the precision.
#pragma once

#include "platform/team.hpp"
#include "system/moving.hpp"

namespace kac::core {

// What became of a share of a sweep, or of several in order.
struct Swept {
  Outcome moved;
  Outcome weighed;
};

struct SharedSweep {
  const Settings& settings;
  const MoveStreams& streams;
  std::size_t words_per_real;
  void* scratch;

  // Moves and weights a share, whose noise is next in the streams.
  Swept (*take)(const void* work, const Share& share, MoveStreams& streams);

  // Sums a block of weights that several shares split. Null if nothing is weighted.
  Outcome (*sum_block)(const void* work, std::size_t block, void* scratch);

  const void* work;
};

// Only a team refers to this.
Swept share_sweep(Team& team, const SharedSweep& sweep);

}  // namespace kac::core
