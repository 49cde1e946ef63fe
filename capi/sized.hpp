// Structs that start with their size, so that a host and a library of different ages agree on them.
#pragma once

#include <cstddef>
#include <cstring>
#include <type_traits>

#include "handle.hpp"

namespace kac::capi {

// Copies the fields that the host knows of, and leaves the rest zero: their defaults. Fields that this
// library does not know of must be zero too, or it would ignore what the host asked for.
inline kac_status copy_sized(const void* from, void* to, std::size_t known) {
  constexpr std::size_t largest = 1024;
  if (from == nullptr) return KAC_NULL_ARGUMENT;
  const std::size_t size = *static_cast<const std::uint32_t*>(from);
  if (size < 2 * sizeof(std::uint32_t) || size > largest || size % sizeof(std::uint32_t) != 0)
    return KAC_BAD_STRUCT_SIZE;
  for (std::size_t i = known; i < size; ++i) {
    if (static_cast<const unsigned char*>(from)[i] != 0) return KAC_BAD_STRUCT_SIZE;
  }
  if (size >= known) {
    std::memcpy(to, from, known);
  } else {
    std::memcpy(std::memset(to, 0, known), from, size);
  }
  return KAC_OK;
}

// A refusal names the struct as `argument`.
template <class T>
Outcome read_sized(const T* from, T& to, const char* argument) {
  static_assert(std::is_same_v<decltype(T::size), std::uint32_t> && offsetof(T, size) == 0);
  return blaming(copy_sized(from, &to, sizeof(T)), argument);
}

// Null leaves `to` as it is.
template <class T>
Outcome read_optional(const T* from, T& to, const char* argument) {
  return from == nullptr ? Outcome{} : read_sized(from, to, argument);
}

}  // namespace kac::capi
