// A coin whose probability may be far below the resolution of one draw.
#pragma once

#include "kac/random/box_muller.hpp"
#include "kac/random/generator.hpp"

namespace kac::core {

// One exponential draw resolves its own tail only so far. Past this, the law's lack of memory lets a fresh
// one take over.
inline constexpr int coin_reach = 6;

// Whether a standard exponential exceeds `level`, which has probability e^-level however small that is.
// Further draws come from stream `index` of `key`.
template <Precision Real>
bool exceeds(Real exponential, Real level, std::uint64_t key, std::size_t index) {
  // Each test by itself would be mispredicted.
  if (detail::at_most(exponential, level) <= coin_reach) [[likely]]
    return exponential > level;
  Generator generator(key, index);
  for (int draws = 0; draws < 200 && level > coin_reach && exponential > coin_reach; ++draws) {
    level -= coin_reach;
    exponential = detail::exponential_from(generator(), 0.5F);
  }
  return exponential > level;
}

}  // namespace kac::core
