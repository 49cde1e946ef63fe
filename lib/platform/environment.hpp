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
// through keeps the work after the check, and between the two writes.
template <auto Function, class... Arguments>
[[gnu::noinline]] auto call_opaquely(Arguments... arguments) {
  asm volatile("" : : : "memory");
  return Function(arguments...);
}

class DefaultModes {
 public:
  explicit DefaultModes(FloatModes host) : host_(host) { write_modes(default_modes); }
  ~DefaultModes() { write_modes(host_); }
  DefaultModes(const DefaultModes&) = delete;
  DefaultModes& operator=(const DefaultModes&) = delete;

 private:
  FloatModes host_;
};

// Out of line, so that the usual call saves no registers for it.
template <class Result, class... Arguments>
[[gnu::noinline, gnu::cold]] Result call_in_default_modes(Arguments... arguments, FloatModes host,
                                                          Result (*function)(Arguments...)) {
  const DefaultModes modes(host);
  return function(arguments...);
}

// Returns `Function(arguments...)`. Every entry point that computes with reals, or compares them, does so in
// here. Where the host has the default modes this is a check and a jump, and the arguments stay in registers.
template <auto Function, class... Arguments>
auto in_default_environment(Arguments... arguments) {
  constexpr auto function = call_opaquely<Function, Arguments...>;
  const FloatModes host = read_modes();
  if ((host & ~sticky_flags) == default_modes) [[likely]]
    return function(arguments...);
  return call_in_default_modes<decltype(function(arguments...)), Arguments...>(arguments..., host, function);
}

template <class Work>
[[gnu::always_inline]] inline auto run_work(const Work* work) {
  return (*work)();
}

// Returns `work()`, in the same way.
template <class Work>
auto in_default_environment(const Work& work) {
  return in_default_environment<run_work<Work>>(&work);
}
#else
// Firmware owns its processor, whose modes are the defaults from reset.
template <auto Function, class... Arguments>
auto in_default_environment(Arguments... arguments) {
  return Function(arguments...);
}

template <class Work>
auto in_default_environment(const Work& work) {
  return work();
}
#endif

}  // namespace kac::core
