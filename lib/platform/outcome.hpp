// The outcome of a call, with whatever is known of its cause.
#pragma once

#include <cstddef>
#include <cstdint>

#include "kac/kac.h"

namespace kac::core {

// It fits two registers, since every block of every step returns one.
struct [[nodiscard]] Outcome {
  kac_status status = KAC_OK;
  std::uint32_t particle = KAC_NO_PARTICLE;
  union Cause {
    const char* argument;  // null if none is at fault
    std::intptr_t code;    // in its place, with KAC_CALLBACK_FAILED
  } cause = {nullptr};

  [[nodiscard]] constexpr bool failed() const { return status != KAC_OK; }
};

// Not constexpr: g++ would pool the results of a whole file, and firmware would link them all.
inline Outcome refusal(kac_status status, const char* argument) {
  return {.status = status, .cause = {argument}};
}

constexpr Outcome fault_at(kac_status status, std::size_t particle) {
  return {.status = status, .particle = static_cast<std::uint32_t>(particle)};
}

// Of a callback that returned `code` for the block that begins at `first`.
constexpr Outcome callback_outcome(std::int32_t code, std::size_t first) {
  if (code == 0) return {};
  return {
      .status = KAC_CALLBACK_FAILED, .particle = static_cast<std::uint32_t>(first), .cause = {.code = code}};
}

}  // namespace kac::core
