// A run with memory of its own, and snapshots as vectors.
#pragma once

#include <cstring>
#include <string_view>

#include "../../lib/snapshot/checksum.hpp"
#include "problems.hpp"
#include "support/objects.hpp"

namespace snapshot_test {

using Snapshot = std::vector<std::byte>;

template <class Real>
class HostedRun : support::Memory, public Run<Real> {
 public:
  // The seed also moves it within a cache line.
  HostedRun(const typename Run<Real>::Problem& problem, std::uint64_t own_seed, std::uint32_t own_count = 12)
      : Memory(std::size_t{own_count} * 5000 + 100000),
        Run<Real>(problem, buffer().subspan(own_seed % 8 * KAC_ALIGNMENT), own_seed, own_count) {
    REQUIRE(this->status == KAC_OK);
  }

  Snapshot snapshot() {
    std::size_t bytes = 0;
    for (void* const handle : this->handles()) bytes += KAC_FUNCTION(Real, snapshot_bytes)(handle);
    Snapshot all(bytes);
    REQUIRE(this->save(all) == bytes);
    REQUIRE(this->status == KAC_OK);
    return all;
  }
};

template <class Real>
const auto& problem_named(std::string_view name) {
  const auto* found = std::ranges::find(Problems<Real>::all, name, &Run<Real>::Problem::name);
  REQUIRE(found != std::end(Problems<Real>::all));
  return *found;
}

// Where the header has its fields.
inline constexpr std::size_t length_at = 8, format_at = 16, streams_at = 20, kind_at = 24, state_at = 32;

// Alters one snapshot, and mends its checksum.
template <class T>
void forge(std::span<std::byte> snapshot, std::size_t offset, T value) {
  std::memcpy(&snapshot[offset], &value, sizeof value);
  const std::uint64_t sum = kac::core::checksum(snapshot.first(snapshot.size() - sizeof sum));
  std::memcpy(snapshot.last(sizeof sum).data(), &sum, sizeof sum);
}

}  // namespace snapshot_test
