// One pass over an object's lasting state. Each part has a single `keep` that lists its values in their
// order, and that list sizes, writes, checks and restores a snapshot. So it is the format.
//
// A check changes nothing, and only a snapshot that has passed it is restored. What comes next must therefore
// depend on the values that the keeper returns, and not on the object's own.
#pragma once

#include <bit>
#include <cstring>
#include <type_traits>

#include "platform/outcome.hpp"

namespace kac::core {

static_assert(std::endian::native == std::endian::little, "kac supports little-endian machines only");

// An array in a snapshot, which may lie at any address. It is empty unless it is being checked.
template <class T>
struct KeptArray {
  const std::byte* bytes = nullptr;
  std::size_t size = 0;

  T operator[](std::size_t i) const {
    T value;
    std::memcpy(&value, bytes + i * sizeof(T), sizeof(T));
    return value;
  }

  template <class Test>
  [[nodiscard]] std::size_t count_if(Test test) const {
    std::size_t count = 0;
    for (std::size_t i = 0; i < size; ++i) count += test((*this)[i]) ? 1 : 0;
    return count;
  }
};

class Keeper {
 public:
  enum class Pass : std::uint8_t { measure, write, check, restore };

  // Only a write changes the bytes.
  Keeper(Pass pass, const std::byte* bytes, std::size_t size)
      : bytes_(const_cast<std::byte*>(bytes)), size_(size), pass_(pass) {}

  [[nodiscard]] bool saves() const { return pass_ <= Pass::write; }
  [[nodiscard]] bool restores() const { return pass_ == Pass::restore; }
  [[nodiscard]] std::size_t position() const { return position_; }
  Outcome outcome() const { return outcome_; }

  // Values that the snapshot replaces. Each returns the snapshot's.
  template <class T>
  T value(T& own) {
    const T kept = copy(saves() ? own : T{});
    if (restores()) own = kept;
    return kept;
  }

  // One past `most` is refused, and is returned as zero.
  template <class T>
  T value(T& own, std::type_identity_t<T> most, const char* name) {
    const T kept = value(own);
    return require(kept <= most, name) ? kept : T{};
  }

  // No run counts this high, so sums of counters cannot overflow.
  std::uint64_t counter(std::uint64_t& own) { return value(own, UINT64_MAX >> 2, "counter"); }

  // A value that the object does not store as such.
  template <class T>
  T copy(T own) {
    static_assert(std::is_arithmetic_v<T> || std::is_enum_v<T>);
    if constexpr (std::is_same_v<T, bool>) {
      const std::uint8_t byte = copy<std::uint8_t>(own ? 1 : 0);
      return require(byte <= 1, "flag") && byte != 0;
    } else {
      transfer(&own, sizeof own, !saves());
      return own;
    }
  }

  template <class T>
  KeptArray<T> array(T* own, std::size_t count) {
    const std::byte* const kept = transfer(own, count * sizeof(T), restores());
    return pass_ == Pass::check && kept != nullptr ? KeptArray<T>{kept, count} : KeptArray<T>{};
  }

  // Columns that lie a stride apart, and follow each other in the snapshot.
  template <class T>
  KeptArray<T> columns(T* own, std::size_t stride, std::size_t columns, std::size_t rows) {
    KeptArray<T> all;
    for (std::size_t k = 0; k < columns; ++k) {
      const KeptArray<T> column = array(own + k * stride, rows);
      all = {k == 0 ? column.bytes : all.bytes, all.size + column.size};
    }
    return all;
  }

  KeptArray<std::uint32_t> indices(std::uint32_t* own, std::size_t count, std::uint32_t end,
                                   const char* name) {
    const KeptArray<std::uint32_t> kept = array(own, count);
    require(kept.count_if([=](std::uint32_t index) { return index >= end; }) == 0, name);
    return kept;
  }

  // Structs that hold nothing but reals.
  template <class Real, class T>
  void reals_of(T* own, std::size_t count = 1) {
    static_assert(std::is_trivially_copyable_v<T> && alignof(T) == alignof(Real));
    array(reinterpret_cast<Real*>(own), count * (sizeof(T) / sizeof(Real)));
  }

  // Sizes and options, which the object must share with the snapshot.
  template <class T>
  void same(T own, const char* name) {
    same(&own, 1, name);
  }

  template <class T>
  void same(const T* own, std::size_t count, const char* name) {
    const std::byte* const kept = transfer(const_cast<T*>(own), count * sizeof(T), false);
    if (pass_ == Pass::check && kept != nullptr && std::memcmp(kept, own, count * sizeof(T)) != 0)
      refuse(KAC_SNAPSHOT_MISMATCH, name);
  }

  // What later calls rely on, to stay within their arrays and to end.
  bool require(bool holds, const char* name) {
    if (pass_ == Pass::check && !holds) refuse(KAC_SNAPSHOT_DAMAGED, name);
    return holds || pass_ != Pass::check;
  }

  // A failed object has no state worth keeping, and must not replace a good snapshot.
  void refuse_to_save(bool failed) {
    if (saves() && failed) refuse(KAC_FAILED, "");
  }

  // The first refusal counts, and no value is read or written after it.
  void refuse(kac_status status, const char* name) {
    if (!outcome_.failed()) outcome_ = refusal(status, name);
  }

 private:
  // Returns where the bytes lie in the snapshot, or null if that is not being read.
  [[gnu::noinline]] const std::byte* transfer(void* own, std::size_t bytes, bool reads) {
    if (bytes == 0 || outcome_.failed() || !require(bytes <= size_ - position_, "length")) return nullptr;
    position_ += bytes;
    if (pass_ == Pass::measure) return nullptr;
    std::byte* const kept = bytes_ + (position_ - bytes);
    if (pass_ == Pass::write) std::memcpy(kept, own, bytes);
    if (reads) std::memcpy(own, kept, bytes);
    return kept;
  }

  std::byte* bytes_;
  std::size_t size_;
  std::size_t position_ = 0;
  Pass pass_;
  Outcome outcome_;
};

}  // namespace kac::core
