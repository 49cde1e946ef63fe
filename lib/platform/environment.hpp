// The default floating-point environment, for the length of a call. A host linked with -Ofast flushes
// subnormals, which would change the bits, and a host that traps would stop on results that branch-free code
// discards.
#pragma once

#include <cstdint>

namespace kac::core {

#if defined(__SSE2__)
using FloatModes = std::uint32_t;
inline constexpr FloatModes default_modes = 0x1f80;
inline constexpr FloatModes sticky_flags = 0x3f;

inline FloatModes read_modes() {
  FloatModes modes = 0;
  asm volatile("stmxcsr %0" : "=m"(modes));
  return modes;
}
inline void write_modes(FloatModes modes) { asm volatile("ldmxcsr %0" : : "m"(modes) : "memory"); }
#elif defined(__aarch64__)
using FloatModes = std::uint64_t;
inline constexpr FloatModes default_modes = 0;
inline constexpr FloatModes sticky_flags = 0;

inline FloatModes read_modes() {
  FloatModes modes = 0;
  asm volatile("mrs %0, fpcr" : "=r"(modes));
  return modes;
}
inline void write_modes(FloatModes modes) { asm volatile("msr fpcr, %0" : : "r"(modes) : "memory"); }
#endif

#if defined(__SSE2__) || defined(__aarch64__)
// The compiler does not know that arithmetic depends on the modes. A call that it can neither inline nor see
// through keeps the work between the two writes.
template <class Work>
[[gnu::noinline]] auto call_opaquely(const Work* work) {
  asm volatile("" : "+r"(work) : : "memory");
  return (*work)();
}

class DefaultModes {
 public:
  DefaultModes() : host_(read_modes()) {
    if (differs()) write_modes(default_modes);
  }
  ~DefaultModes() {
    if (differs()) write_modes(host_);
  }
  DefaultModes(const DefaultModes&) = delete;
  DefaultModes& operator=(const DefaultModes&) = delete;

 private:
  [[nodiscard]] bool differs() const { return (host_ & ~sticky_flags) != default_modes; }

  FloatModes host_;
};

// Returns `work()`. Every entry point that computes with reals, or compares them, does so in here.
template <class Work>
auto in_default_environment(const Work& work) {
  const DefaultModes modes;
  return call_opaquely(&work);
}
#else
// Firmware owns its processor, whose modes are the defaults from reset.
template <class Work>
auto in_default_environment(const Work& work) {
  return work();
}
#endif

}  // namespace kac::core
