// What must never change a result.
#include <cfenv>
#include <cstring>

#include "support/isa.hpp"
#include "support/walk.hpp"

namespace {

using kac::Scheme;
using support::Bytes;
using support::c_options;
using support::Memory;
using support::Walk;
using support::walk;
using support::Walking;

// The register that holds the floating-point modes, without its flags, and the bits that -Ofast sets in it.
#ifdef __SSE2__
constexpr std::uint64_t flush_subnormals = 0x8040;
std::uint64_t read_modes() { return __builtin_ia32_stmxcsr() & ~0x3fU; }
void write_modes(std::uint64_t modes) { __builtin_ia32_ldmxcsr(static_cast<unsigned>(modes)); }
#else
constexpr std::uint64_t flush_subnormals = 1 << 24;
std::uint64_t read_modes() {
  std::uint64_t modes = 0;
  asm volatile("mrs %0, fpcr" : "=r"(modes));
  return modes;
}
void write_modes(std::uint64_t modes) { asm volatile("msr fpcr, %0" : : "r"(modes)); }
#endif

// Results that pass through infinities, NaN and subnormals. The test itself only copies them.
template <class Real>
Bytes awkward_results() {
  constexpr Real tiny = std::numeric_limits<Real>::denorm_min();
  constexpr Real zero = -kac::infinity<Real>;
  static constexpr Real weights[] = {tiny, 0, 5 * tiny};
  static constexpr Real log_weights[][3] = {
      {zero, -87, Real(0.1)}, {0, kac::not_a_number<Real>, 0}, {zero, zero, zero}};
  Bytes bytes;
  support::Owned<kac::Resampler<Real>> resampler(3);
  const auto record = [&](kac::Status status) {
    const Real totals[] = {resampler.log_mean_weight(), resampler.effective_sample_size()};
    support::append(bytes, &status);
    support::append(bytes, &totals);
  };
  record(resampler.set_weights(weights));
  for (const auto& each : log_weights) record(resampler.set_log_weights(each));

  KAC_TYPE(Real, estimate) pooled[2] = {};
  REQUIRE(KAC_FUNCTION(Real, pool_means)(weights, 3, &pooled[0]) == KAC_OK);
  REQUIRE(KAC_FUNCTION(Real, pool_log_z)(log_weights[0], 3, &pooled[1]) == KAC_DEGENERATE);
  support::append(bytes, &pooled);

  kac_options options = c_options(300);
  options.threshold = kac::not_a_number<float>;
  REQUIRE(Walking<Real>::bytes(options) == 0);
  for (const Scheme scheme : support::schemes) {
    const Bytes more = walk<Real>(c_options(300, scheme));
    support::append(bytes, more.data(), more.size());
  }
  return bytes;
}

}  // namespace

TEST_CASE_TEMPLATE("Work split changes the result: the block length never does", Real, float, double) {
  for (const Scheme scheme : support::schemes) {
    kac_options options = c_options(1001, scheme);
    const Bytes expected = walk<Real>(options);
    for (const std::uint32_t block : {32, 96, 160, 256, 288, 512, 992, 1024, 1 << 20}) {
      INFO("scheme ", scheme, ", block ", block);
      options.block = block;
      CHECK(walk<Real>(options) == expected);
    }
  }
}

TEST_CASE_TEMPLATE("every instruction set gives the scalar one's bytes", Real, float, double) {
  kac_shape shape = Walk<Real>::shape;
  for (const std::uint32_t count : {1, 31, 257, 1001}) {
    for (const Scheme scheme : support::schemes) {
      for (const std::uint32_t payload_bytes : {0, 5}) {
        shape.payload_bytes = payload_bytes;
        Bytes scalar;
        support::on_every_isa([&] {
          const Bytes bytes = walk<Real>(c_options(count, scheme), shape);
          if (scalar.empty()) scalar = bytes;
          CHECK(bytes == scalar);
        });
      }
    }
  }
}

TEST_CASE_TEMPLATE("Resuming changes the result", Real, float, double) {
  for (const Scheme scheme : support::schemes) {
    const kac_options options = c_options(1001, scheme);
    const std::size_t bytes = Walking<Real>::bytes(options);
    Memory whole(bytes);
    Walking<Real> uninterrupted(whole.buffer(), options);
    const Bytes expected = uninterrupted.run(6);
    CHECK(KAC_FUNCTION(Real, cloud_resamplings)(uninterrupted.cloud()) > 0);
    // The copy lies at each place in a cache line, and the original is wiped.
    for (std::size_t offset = 0; offset < 64; offset += KAC_ALIGNMENT) {
      const std::uint64_t steps = 1 + offset / KAC_ALIGNMENT % 5;
      Memory original(bytes);
      Memory other(bytes + 128);
      Walking<Real>(original.buffer(), options).run(steps);
      std::byte* copy = other.buffer().data();
      copy += 64 - reinterpret_cast<std::uintptr_t>(copy) % 64 + offset;
      std::memcpy(copy, original.buffer().data(), bytes);
      std::ranges::fill(original.buffer(), std::byte{0});
      Walking<Real> resumed(copy);
      CHECK(resumed.run(6 - steps) == expected);
      CHECK(resumed.estimates() == uninterrupted.estimates());
    }
  }
}

TEST_CASE_TEMPLATE("Trapping hosts: any modes give the same bytes, and are left as they were", Real, float,
                   double) {
  const Bytes expected = awkward_results<Real>();
  void (*const hosts[])() = {
      [] { feenableexcept(FE_INVALID | FE_DIVBYZERO | FE_OVERFLOW); },
      [] { feenableexcept(FE_ALL_EXCEPT); },
      [] { write_modes(read_modes() | flush_subnormals); },
      [] { std::fesetround(FE_UPWARD); },
      [] { std::fesetround(FE_DOWNWARD); },
      [] { std::fesetround(FE_TOWARDZERO); },
  };
  support::on_every_isa([&] {
    for (const auto set_modes : hosts) {
      std::fenv_t original;
      std::fegetenv(&original);
      std::feclearexcept(FE_ALL_EXCEPT);
      set_modes();
      const std::uint64_t before = read_modes();
      const Bytes bytes = awkward_results<Real>();
      const std::uint64_t after = read_modes();
      std::fesetenv(&original);
      CHECK(bytes == expected);
      CHECK(after == before);
    }
  });
}

TEST_CASE_TEMPLATE("a run equals its moves and weightings, whatever is read in between", Real, float,
                   double) {
  for (const Scheme scheme : support::schemes) {
    const kac_options options = c_options(1001, scheme);
    Memory first(Walking<Real>::bytes(options));
    Memory second(Walking<Real>::bytes(options));
    Walking<Real> by_parts(first.buffer(), options);
    for (int step = 0; step < 8; ++step) {
      if (step > 0)
        REQUIRE(KAC_FUNCTION(Real, system_move)(by_parts.system(), Walk<Real>::move, nullptr) == KAC_OK);
      by_parts.estimates();
      REQUIRE(KAC_FUNCTION(Real, system_weight)(by_parts.system(), Walk<Real>::log_potential, nullptr) ==
              KAC_OK);
      by_parts.estimates();
      CHECK(Walking<Real>(second.buffer(), options).run(step + 1) == by_parts.snapshot());
    }
  }
}

TEST_CASE_TEMPLATE("Clones share a stream: a reset gives a seed's own bytes, and no other's", Real, float,
                   double) {
  kac_options options = c_options(300);
  Memory first(Walking<Real>::bytes(options));
  Memory second(Walking<Real>::bytes(options));
  Walking<Real> reused(first.buffer(), options);
  reused.run(5);
  std::vector<Bytes> seen = {reused.estimates()};
  for (const std::uint64_t seed : {std::uint64_t{1}, std::uint64_t{1} << 32, ~std::uint64_t{0}}) {
    REQUIRE(KAC_FUNCTION(Real, system_reset)(reused.system(), seed) == KAC_OK);
    REQUIRE(KAC_FUNCTION(Real, system_start)(reused.system(), Walk<Real>::move, nullptr) == KAC_OK);
    options.seed = seed;
    CHECK(reused.run(5) == Walking<Real>(second.buffer(), options).run(5));
    const Bytes estimates = reused.estimates();
    CHECK(std::ranges::count(seen, estimates) == 0);
    seen.push_back(estimates);
  }
}

TEST_CASE("a buffer that serves some noises serves fewer") {
  for (const std::uint32_t count : {32, 480, 481, 5000}) {
    const kac_options options = {sizeof options, count, 0, 0, 0, 0, 0};
    std::size_t fewer = 0;
    for (std::uint32_t noises = 0; noises < 40; ++noises) {
      const kac_shape shape = {sizeof shape, 1, noises / 2, noises - noises / 2, 0};
      const std::size_t bytes = kac_system_bytes(&shape, &options);
      CHECK(bytes == KAC_SYSTEM_BYTES(count, 1, noises, 0));
      CHECK(bytes >= std::exchange(fewer, bytes));
    }
  }
}
