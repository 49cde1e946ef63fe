// What every object shares: a buffer to live in, and the status of its calls.
#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <utility>

#include "precision.hpp"
#include "refusal.hpp"

namespace kac {

class [[nodiscard]] Status {
 public:
  constexpr explicit Status(kac_status code) : code_(code) {}

  [[nodiscard]] constexpr bool ok() const { return code_ == KAC_OK; }
  [[nodiscard]] constexpr kac_status code() const { return code_; }
  [[nodiscard]] const char* message() const { return kac_status_message(code_); }

  constexpr bool operator==(kac_status code) const { return code_ == code; }

 private:
  kac_status code_;
};

// In place of a count, says that it is given at run time, along with a span of bytes.
inline constexpr std::size_t dynamic = std::dynamic_extent;

// Memory for one object, which must not outlive it.
template <std::size_t Bytes>
struct Buffer {
  alignas(KAC_ALIGNMENT) std::byte bytes[Bytes];
};

namespace detail {

// A size past 32 bits becomes one that the library refuses, rather than a smaller one that it would take.
constexpr std::uint32_t narrow(std::size_t size) {
  return size < UINT32_MAX ? static_cast<std::uint32_t>(size) : UINT32_MAX;
}

// Like the C size functions, 0 for a count or a size that no object can have.
constexpr std::size_t checked_bytes(std::size_t count, std::uint64_t bytes) {
  return count == 0 || count > KAC_MAX_COUNT || bytes > PTRDIFF_MAX ? 0 : static_cast<std::size_t>(bytes);
}

// The buffer of an object whose count is fixed. One with a dynamic count has none.
template <std::size_t Count, std::size_t Bytes>
struct FixedBuffer {
  static_assert(Bytes != 0, "the count must be from 1 to KAC_MAX_COUNT, and the object must fit in memory");
  using Type = Buffer<Bytes + (Bytes == 0 ? 1 : 0)>;
};
template <std::size_t Bytes>
struct FixedBuffer<dynamic, Bytes> {
  struct Type;
};

// A handle, or else the reason why there is none. It can be moved but not copied: a copy would share the
// buffer.
class Object {
 public:
  Object(Object&& other) noexcept
      : handle_(std::exchange(other.handle_, nullptr)), refusal_(other.refusal_) {}
  Object& operator=(Object&& other) noexcept {
    handle_ = std::exchange(other.handle_, nullptr);
    refusal_ = other.refusal_;
    return *this;
  }

  // Of the latest call that could fail, or of the constructor. An estimate that fails is NaN, and this says
  // why.
  Status status() const { return Status(fault().status); }

  // The same, with the step, particle or argument at fault.
  [[nodiscard]] kac_fault fault() const {
    const kac_fault* fault = kac_last_fault(handle_);
    return fault != nullptr ? *fault : kac_fault{refusal_.status, 0, 0, KAC_NO_PARTICLE, refusal_.argument};
  }

  // The C handle, for mixing the two interfaces. Null if the constructor failed.
  [[nodiscard]] void* handle() const { return handle_; }

 protected:
  Object() = default;
  ~Object() = default;

  // Calls a C init function.
  template <class Handle, class... Parameters, class... Arguments>
  void make(kac_status (*init)(Handle**, void*, std::size_t, Parameters...), std::span<std::byte> memory,
            Arguments... arguments) {
    Handle* handle = nullptr;
    const kac_status status = init(&handle, memory.data(), memory.size(), arguments...);
    adopt(handle, status);
    // A program that is optimised for size links no names.
#ifndef __OPTIMIZE_SIZE__
    if (handle == nullptr)
      refusal_.argument = refusal_function(handle)(memory.data(), memory.size(), arguments...);
#endif
  }

  void adopt(void* handle, kac_status status) {
    handle_ = handle;
    if (handle == nullptr) refusal_.status = status;
  }

  // For what a constructor itself refuses.
  void refuse(kac_status status, const char* argument) { refusal_ = {status, argument}; }

  // Calls a C function that takes the handle first.
  template <class Result, class Handle, class... Parameters, class... Arguments>
  Result read(Result (*function)(Handle*, Parameters...), Arguments... arguments) const {
    return function(static_cast<Handle*>(handle_), arguments...);
  }

  template <class Function, class... Arguments>
  Status call(Function function, Arguments... arguments) const {
    return Status(handle_ == nullptr ? refusal_.status : read(function, arguments...));
  }

 private:
  void* handle_ = nullptr;
  struct {
    kac_status status = KAC_BAD_HANDLE;
    const char* argument = "";
  } refusal_;
};

}  // namespace detail
}  // namespace kac
