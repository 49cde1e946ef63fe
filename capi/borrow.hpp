// Lends a C generator to C++ code.
#pragma once

#include "kac/random/generator.hpp"

namespace kac::capi {

// A copy that writes its state back when it goes out of scope. Nothing changes the increment.
class Borrowed : public Generator {
 public:
  explicit Borrowed(kac_generator* owner) : Generator(halves_of(*owner)), owner_(owner) {}
  ~Borrowed() { owner_->state = state; }
  Borrowed(const Borrowed&) = delete;
  Borrowed& operator=(const Borrowed&) = delete;

 private:
  // g++ would read both halves at once, which stalls if the last call has just stored one.
  static kac_generator halves_of(const kac_generator& generator) {
    std::uint64_t first = generator.state;
    asm("" : "+r"(first));
    return {first, generator.increment};
  }

  kac_generator* owner_;
};

}  // namespace kac::capi
