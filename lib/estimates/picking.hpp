// Visits the few elements that pass a test, with no branch for each of the rest.
#pragma once

#include <algorithm>
#include <array>
#include <bit>

#include "kac/vectorise.hpp"

namespace kac::core {

// All ones if the condition holds. g++ would make branches of the conditionals that masks replace.
template <class Word>
KAC_INLINE constexpr Word mask_if(bool condition) {
  return static_cast<Word>(0 - static_cast<Word>(condition));
}

// Not every instruction set can shift each lane by its own amount.
template <class Word>
inline constexpr auto single_bits = [] {
  std::array<Word, 8 * sizeof(Word)> bits{};
  for (std::size_t i = 0; i < bits.size(); ++i) bits[i] = Word{1} << i;
  return bits;
}();

// Calls visit(i), in order, for each i below `count` whose mask test(i) is set. `Word` is as wide as what is
// tested. It belongs inside `vectorised`.
template <class Word, class Test, class Visit>
KAC_INLINE void each_that(std::size_t count, Test test, Visit visit) {
  for (std::size_t first = 0; first < count; first += single_bits<Word>.size()) {
    const std::size_t size = std::min(single_bits<Word>.size(), count - first);
    const Word* const bits = single_bits<Word>.data();
    Word passed = 0;
    for (std::size_t i = 0; i < size; ++i) passed |= bits[i] & test(first + i);
    for (; passed != 0; passed &= passed - 1)
      visit(first + static_cast<std::size_t>(std::countr_zero(passed)));
  }
}

}  // namespace kac::core
