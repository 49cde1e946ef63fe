// Compiles a plain loop once for each instruction set, and runs the copy that the processor suits. The
// library and users' models both go through it, so neither needs a -march flag.
#pragma once

#include "kac.h"
#include "math/real.hpp"

#define KAC_AVX2_FEATURES "avx2,bmi,bmi2"
#ifdef __clang__
#define KAC_AVX512_FEATURES "avx512f,avx512dq,avx512bw,avx512vl,bmi,bmi2"
#define KAC_AVX512_TARGET gnu::target(KAC_AVX512_FEATURES), clang::min_vector_width(512)
#else
#define KAC_AVX512_FEATURES "avx512f,avx512dq,avx512bw,avx512vl,bmi,bmi2,prefer-vector-width=512"
#define KAC_AVX512_TARGET gnu::target(KAC_AVX512_FEATURES)
#endif

// Says that no iteration of the loop below depends on another.
#define KAC_INDEPENDENT _Pragma("omp simd")

// A model that cannot be vectorised is still a valid one.
#ifdef __clang__
#pragma clang diagnostic ignored "-Wpass-failed"
#endif

namespace kac::detail {

// Each works on its own copy of the closure, so a loop knows that its stores leave the captures alone.
template <class Work>
[[gnu::flatten, gnu::noinline]] auto run_plain(const Work& work) {
  return Work(work)();
}

#ifdef __x86_64__
template <class Work>
[[gnu::flatten, gnu::target(KAC_AVX2_FEATURES)]] auto run_avx2(const Work& work) {
  return Work(work)();
}

template <class Work>
[[gnu::flatten, KAC_AVX512_TARGET]] auto run_avx512(const Work& work) {
  return Work(work)();
}
#endif

// Runs `wide()` where AVX2 or AVX-512 is in use, and otherwise `plain()`. A file that defines
// KAC_PLAIN_LOOPS compiles only the latter, and so sooner.
template <class Plain, class Wide>
auto run_on_isa(const Plain& plain, [[maybe_unused]] const Wide& wide) {
#if defined(__x86_64__) && !defined(KAC_PLAIN_LOOPS)
  const kac_isa isa = kac_isa_in_use();
  if (isa == KAC_ISA_AVX2) return run_avx2(wide);
  if (isa == KAC_ISA_AVX512) return run_avx512(wide);
#endif
  return run_plain(plain);
}

// Runs `work()`, with all that it calls inlined and compiled for the instruction set in use.
template <class Work>
auto vectorised(const Work& work) {
  return run_on_isa(work, work);
}

}  // namespace kac::detail

// Marks a lambda for `vectorised`. Clang's `flatten` reaches only one call deep.
#define KAC_INLINED __attribute__((always_inline))

// The same for one that leads to a user's function, which must be inlined too however long it is. g++ cannot
// flatten a function that is always inlined.
#ifdef __clang__
#define KAC_FLATTENED __attribute__((always_inline, flatten))
#else
#define KAC_FLATTENED __attribute__((flatten))
#endif

namespace kac::detail {

// Calls `body(i)` for each i below `count`, in any order and several at once. It belongs inside `vectorised`.
template <class Body>
KAC_INLINE void each_index(std::size_t count, Body body) {
  KAC_INDEPENDENT
  for (std::size_t i = 0; i < count; ++i) body(i);
}

template <class Body>
void for_each_index(std::size_t count, const Body& body) {
  vectorised([count, &body]() KAC_INLINED { each_index(count, body); });
}

// As `each_index`, with the operations of several vectors interleaved, for a count that they divide. A long
// chain of dependent operations stalls the processor, and interleaving speeds a typical model up by a fifth.
template <Precision Real, std::size_t Vectors, class Body>
KAC_INLINE void each_interleaved(std::size_t count, Body body) {
#if defined(__clang__) && defined(__OPTIMIZE__)
#pragma clang loop vectorize(assume_safety) interleave_count(Vectors)
  for (std::size_t i = 0; i < count; ++i) body(i);
#else
  // g++ has no pragma for it, but it widens a loop until the narrowest type there fills a vector.
  using Narrow = std::conditional_t<sizeof(Real) == Vectors, std::uint8_t, std::uint16_t>;
  static_assert(sizeof(Narrow) * Vectors == sizeof(Real));
  Narrow narrow = 0;
  Narrow unknown = 0;
  asm("" : "+r"(unknown));
  KAC_INDEPENDENT
  for (std::size_t i = 0; i < count; ++i) {
    body(i);
    narrow ^= unknown;
  }
  asm volatile("" : : "r"(narrow));
#endif
}

// As `for_each_index`, for a body that may be long, such as a model's. `make_body()` returns it.
template <Precision Real, class MakeBody>
void for_each_long(std::size_t count, const MakeBody& make_body) {
  run_on_isa([count, make_body]() KAC_INLINED { each_index(count, make_body()); },
             [count, make_body]() KAC_INLINED {
               const auto body = make_body();
               const std::size_t whole = count / 64 * 64;
               each_interleaved<Real, 4>(whole, body);
               each_index(count - whole, [whole, body](std::size_t i) KAC_INLINED { body(whole + i); });
             });
}

}  // namespace kac::detail
