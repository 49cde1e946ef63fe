// Under AddressSanitizer, the gaps that rounding leaves between the parts of a buffer are poisoned during
// each call. In any other build all of this is empty.
//
// An object has no destroy call and may be copied between calls, so it carries a list of its gaps, in bytes
// of its handle that nothing else uses. The list is gathered while init lays the parts out.
#pragma once

#include <cstddef>
#include <cstdint>

#if defined(__SANITIZE_ADDRESS__)
#define KAC_POISONS
#elif defined(__has_feature)
#if __has_feature(address_sanitizer)
#define KAC_POISONS
#endif
#endif

#ifdef KAC_POISONS
#include <sanitizer/asan_interface.h>

#include <span>
#endif

namespace kac::core {

#ifdef KAC_POISONS

// Gaps of under 64 bytes, within 64 MB of some origin. Those that do not fit are left out.
class Gaps {
 public:
  void add(std::uint64_t offset, std::uint64_t bytes) {
    if (bytes != 0 && offset < 1U << 26 && count_ < std::size(gaps_))
      gaps_[count_++] = static_cast<std::uint32_t>(offset << 6 | bytes);
  }

  template <class Visit>
  void for_each(Visit visit) const {
    for (const std::uint32_t gap : std::span(gaps_, count_)) visit(gap >> 6, gap % 64);
  }

  void add(std::uint64_t origin, const Gaps& others) {
    others.for_each([&](std::uint64_t offset, std::uint64_t bytes) { add(origin + offset, bytes); });
  }

 private:
  std::uint32_t count_ = 0;
  std::uint32_t gaps_[16] = {};
};

// Of the latest part of each type that this thread laid out.
template <class Part>
inline thread_local Gaps latest_gaps;

// It sits in a handle, at this offset from the start of the buffer.
class Poison {
 public:
  static constexpr std::size_t offset = 384;

  // Starts to gather for a buffer, unless that lies within the one in hand, as a nest's spare filter does.
  static void gather(const void* buffer, std::uint64_t bytes) {
    if (gathering().offset_of(buffer) == 0) gathering() = {address_of(buffer), bytes, {}};
  }

  // Takes in the gaps of a part, unless it is outside the buffer: a temporary, laid out only for its size.
  static void note(const void* part, const Gaps& gaps) {
    if (const std::uint64_t start = gathering().offset_of(part); start != 0)
      gathering().gaps.add(start, gaps);
  }

  // For a part that init has copied into `buffer` from such a temporary.
  template <class Part>
  static void note_copy(void* buffer, const Part* part) {
    if (gathering().buffer != address_of(buffer)) return;
    gathering().gaps.add(address_of(part) - address_of(buffer), latest_gaps<Part>);
    of(buffer).gaps_ = gathering().gaps;
  }

  static void place(void* buffer) {
    of(buffer).gaps_ = {};
    of(buffer).unfinished_at_ = static_cast<std::uint32_t>(address_of(buffer));
  }

  // At the start and the end of a call. The first call ends the gathering.
  static void set(void* buffer, bool poisoned) {
    Poison& self = of(buffer);
    if (gathering().buffer == address_of(buffer) &&
        self.unfinished_at_ == static_cast<std::uint32_t>(address_of(buffer))) {
      self.gaps_ = gathering().gaps;
      gathering() = {};
    }
    self.unfinished_at_ = 1;
    self.gaps_.for_each([=](std::size_t at, std::size_t bytes) {
      (poisoned ? __asan_poison_memory_region : __asan_unpoison_memory_region)(
          static_cast<char*>(buffer) + at, bytes);
    });
  }

  // For the rest of the call, before several parts are cleared or copied in one piece.
  static void lift(const void* first, std::uint64_t bytes) { __asan_unpoison_memory_region(first, bytes); }

 private:
  struct Gathering {
    std::uintptr_t buffer;
    std::uint64_t bytes;
    Gaps gaps;

    // 0 if it is outside.
    [[nodiscard]] std::uint64_t offset_of(const void* part) const {
      return address_of(part) - buffer < bytes ? address_of(part) - buffer : 0;
    }
  };

  static Gathering& gathering() {
    static thread_local Gathering current = {};
    return current;
  }

  static std::uintptr_t address_of(const void* pointer) { return reinterpret_cast<std::uintptr_t>(pointer); }
  static Poison& of(void* buffer) { return *reinterpret_cast<Poison*>(static_cast<char*>(buffer) + offset); }

  // The address that it was made at, until its first call. So a copy never takes another object's gaps.
  std::uint32_t unfinished_at_;
  Gaps gaps_;
};

#else

struct Poison {
  static constexpr std::size_t offset = 384;

  static void gather(const void* /*buffer*/, std::uint64_t /*bytes*/) {}
  static void note_copy(void* /*buffer*/, const void* /*part*/) {}
  static void place(void* /*buffer*/) {}
  static void set(void* /*buffer*/, bool /*poisoned*/) {}
  static void lift(const void* /*first*/, std::uint64_t /*bytes*/) {}
};

#endif

}  // namespace kac::core
