// Lays parts out one after another, so that one routine both sizes a buffer and carves it.
#pragma once

#include <cstddef>
#include <cstdint>

#include "platform/poison.hpp"

namespace kac::core {

inline constexpr std::size_t cache_line = 64;

class Layout {
 public:
  Layout() = default;

  // For the parts that follow `owner`, whose gaps can then be poisoned.
  template <class Owner>
  explicit Layout([[maybe_unused]] const Owner* owner) {
#ifdef KAC_POISONS
    owner_ = owner;
    gaps_ = &(latest_gaps<Owner> = {});
#endif
  }

  // Sets aside `count` values on a cache line of their own, and returns their offset.
  template <class T>
  std::uint64_t take(std::uint64_t count) {
    const std::uint64_t offset = bytes_;
    bytes_ += (count * sizeof(T) + cache_line - 1) / cache_line * cache_line;
#ifdef KAC_POISONS
    if (owner_ != nullptr) {
      Gaps gap;
      for (Gaps* list : {&gap, gaps_})
        list->add(offset + count * sizeof(T), bytes_ - offset - count * sizeof(T));
      Poison::note(owner_, gap);
    }
#endif
    return offset;
  }

  [[nodiscard]] std::uint64_t bytes() const { return bytes_; }

 private:
  std::uint64_t bytes_ = 0;
#ifdef KAC_POISONS
  const void* owner_ = nullptr;
  Gaps* gaps_ = nullptr;
#endif
};

template <class T>
T* at_offset(void* base, std::uint64_t offset) {
  return reinterpret_cast<T*>(static_cast<std::byte*>(base) + static_cast<std::size_t>(offset));
}

}  // namespace kac::core
