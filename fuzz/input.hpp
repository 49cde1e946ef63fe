// Turns a fuzzer's bytes into choices. Past their end it reads zeros, and zeros choose what is plainest.
//
// Compilers evaluate arguments in different orders, so read at most once in a call's arguments.
#pragma once

#include <algorithm>
#include <cstdint>
#include <cstring>
#include <limits>
#include <span>
#include <vector>

namespace fuzz {

class Input {
 public:
  explicit Input(std::span<const std::uint8_t> bytes) : bytes_(bytes) {}

  [[nodiscard]] bool empty() const { return bytes_.empty(); }

  std::uint8_t byte() {
    if (empty()) return 0;
    const std::uint8_t first = bytes_.front();
    bytes_ = bytes_.subspan(1);
    return first;
  }

  template <class T>
  T bits() {
    std::uint8_t bytes[sizeof(T)];
    for (std::uint8_t& next : bytes) next = byte();
    T value;
    std::memcpy(&value, bytes, sizeof value);
    return value;
  }

  bool flag() { return byte() % 2 != 0; }
  bool rarely() { return byte() >= 240; }

  std::uint32_t between(std::uint32_t low, std::uint32_t high) {
    return low + (high - low < 256 ? byte() : bits<std::uint16_t>()) % (high - low + 1);
  }

  template <class T, std::size_t Count>
  T pick(const T (&choices)[Count]) {
    return choices[between(0, Count - 1)];
  }

  // A multiple of 1/16 up to 5 either way, an edge of the precision, or any bits.
  template <class Real>
  Real real() {
    using Limits = std::numeric_limits<Real>;
    const std::uint8_t form = byte();
    const Real sign = form % 2 != 0 ? -1 : 1;
    if (form < 162) return sign * static_cast<Real>(form >> 1) / 16;
    if (form >= 224) return bits<Real>();
    return sign * pick<Real>({Limits::infinity(), Limits::quiet_NaN(), Limits::max(), Limits::min(),
                              Limits::denorm_min(), Limits::epsilon(), 1 / Limits::epsilon(),
                              1 - Limits::epsilon() / 2, Limits::max() / 4, 1e19F, 1e-19F, 1000});
  }

  // The rest read options. Each keeps to what is valid, unless the input is wild, and then rarely strays.
  bool wild = false;
  bool strays() { return wild && rarely(); }

  std::uint32_t size(std::uint32_t low, std::uint32_t high) {
    if (!strays()) return between(low, high);
    return pick<std::uint32_t>({0, 1, 33, 64, 65, 256, 257, 32767, 32768, 1 << 16, 1 << 20, (1 << 20) + 1,
                                1000000000, 1000000001, 1 << 30, (1 << 30) + 1, 1U << 31, UINT32_MAX});
  }

  // Of an enumeration.
  std::int32_t choice(std::int32_t last) {
    return strays() ? pick({-1, last + 1, INT32_MAX, INT32_MIN})
                    : static_cast<std::int32_t>(between(0, last));
  }

  template <class Real>
  Real setting(Real valid) {
    return strays() ? real<Real>() : valid;
  }

  template <class Real>
  Real default_or(Real valid) {
    return setting<Real>(flag() ? valid : 0);
  }

  template <class T>
  T* needed(T* pointer) {
    return strays() ? nullptr : pointer;
  }

  template <class T>
  T* optional(T* pointer) {
    return flag() ? pointer : nullptr;
  }

  // Zeros, and its size.
  template <class Struct>
  Struct sized() {
    Struct made{};
    made.size = strays() ? pick<std::uint32_t>({0, 4, sizeof made + 1, 2048}) : sizeof made;
    return made;
  }

 private:
  std::span<const std::uint8_t> bytes_;
};

}  // namespace fuzz
