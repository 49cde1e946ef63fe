// What targets state their properties with.
#pragma once

#include <cstddef>
#include <cstdint>
#include <cstring>
#include <limits>
#include <stdexcept>

#include "kac/kac.h"

namespace fuzz {

// Uncaught, it stops libFuzzer. A unit test reports it and carries on.
inline void expect(bool holds, const char* property) {
  if (!holds) throw std::logic_error(property);
}

// Whether a status is of bad arguments, or of a call at the wrong time.
inline bool is_refusal(kac_status status) { return status != KAC_OK && status < KAC_EXTINCT; }

// A hash, in which all NaNs count as one, since their sign and payload are not promised.
class Digest {
 public:
  // Null adds nothing.
  template <class T>
  void add(const T* values, std::size_t count) {
    for (std::size_t i = 0; values != nullptr && i < count; ++i) {
      const T value = values[i] == values[i] ? values[i] : std::numeric_limits<T>::quiet_NaN();
      std::uint64_t word = 0;
      std::memcpy(&word, &value, sizeof value);
      value_ = (value_ ^ word) * 0x100000001b3;
      value_ ^= value_ >> 32;
    }
  }

  void add_bytes(const void* bytes, std::size_t count) {
    add(static_cast<const std::uint8_t*>(bytes), count);
  }

  template <class... T>
  void add_each(T... values) {
    (add(&values, 1), ...);
  }

  [[nodiscard]] std::uint64_t value() const { return value_; }

 private:
  std::uint64_t value_ = 0xcbf29ce484222325;
};

inline constexpr kac_isa vector_isas[] = {KAC_ISA_SSE2, KAC_ISA_AVX2, KAC_ISA_AVX512, KAC_ISA_NEON};

// Calls run() on the scalar path, and then on each other that this processor has.
template <class Run>
void expect_same_on_every_isa(Run run) {
  kac_use_isa(KAC_ISA_SCALAR);
  const auto on_scalar = run();
  for (const kac_isa isa : vector_isas) {
    if (kac_use_isa(isa) == KAC_OK) expect(run() == on_scalar, "every instruction set equals the scalar one");
  }
}

}  // namespace fuzz
