// A sum over data inside a model, such as a log-likelihood.
#pragma once

#include <algorithm>
#include <iterator>

#include "real.hpp"

namespace kac {

// term(0) + ... + term(count - 1). A compiler may not reorder a plain loop's additions, so that loop stays
// scalar. Here term i joins partial sum i % 32, and those are added by halves: an order that vectorises, and
// is the same at every width. The terms are taken several at once, so none may depend on another.
template <class Term>
KAC_INLINE auto sum_over(std::size_t count, const Term& term) {
  using Real = std::remove_cvref_t<decltype(term(count))>;
  static_assert(Precision<Real>, "a term is a float or a double");
  constexpr std::size_t lanes = 32;
  Real partial[lanes] = {};
  for (std::size_t first = 0; first < count; first += lanes) {
    const std::size_t length = std::min(lanes, count - first);
#pragma omp simd
    for (std::size_t i = 0; i < length; ++i) partial[i] += term(first + i);
  }
  for (std::size_t half = lanes / 2; half > 0; half /= 2) {
    for (std::size_t i = 0; i < half; ++i) partial[i] += partial[i + half];
  }
  return partial[0];
}

// The same for term(item), over the items of an array, a span or a vector.
template <class Items, class Term>
requires requires(const Items& items) { std::data(items); }
KAC_INLINE auto sum_over(const Items& items, const Term& term) {
  const auto* const first = std::data(items);
  std::size_t bytes = sizeof *first;
#ifndef __clang__
  // g++ vectorises reads of structs of any number of fields only if it cannot see how far apart they are.
  if constexpr (sizeof *first > 2 * sizeof(term(*first))) asm("" : "+r"(bytes));
#endif
  return sum_over(
      std::size(items), [ =, &term ](std::size_t i) __attribute__((always_inline)) {
        return term(*reinterpret_cast<decltype(first)>(reinterpret_cast<const char*>(first) + i * bytes));
      });
}

}  // namespace kac
