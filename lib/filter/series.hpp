// A host's series, once it is checked.
#pragma once

#include <cstddef>

#include "platform/outcome.hpp"

namespace kac::core {

struct Series : kac_series {
  // Null if it is missing.
  [[nodiscard]] const void* observation(std::size_t t) const {
    const void* const value = static_cast<const std::byte*>(observations) + t * stride;
    const bool absent =
        (missing != nullptr && missing[t] != 0) || (is_missing != nullptr && is_missing(value) != 0);
    return absent ? nullptr : value;
  }

  [[nodiscard]] const void* control(std::size_t t) const {
    return controls == nullptr ? nullptr : static_cast<const std::byte*>(controls) + t * control_stride;
  }

  // Calls step(observation, control) for each time, and stops at a failure.
  template <class Step>
  Outcome for_each(Step step) const {
    for (std::size_t t = 0; t < length; ++t) {
      if (const Outcome outcome = step(observation(t), control(t)); outcome.failed()) return outcome;
    }
    return {};
  }

  // Its first `count` observations.
  [[nodiscard]] Series head(std::size_t count) const {
    Series part = *this;
    part.length = count;
    return part;
  }
};

}  // namespace kac::core
