// What surrounds the state in a snapshot: a header and a checksum. Every format version has these.
#pragma once

#include <span>

#include "platform/outcome.hpp"

namespace kac::core {

struct SnapshotHeader {
  char magic[8];
  std::uint64_t bytes;  // in all
  std::uint32_t format_version;
  std::uint32_t stream_version;
  std::uint32_t kind;
  std::uint32_t real_bytes;
};

inline constexpr std::size_t envelope_bytes = sizeof(SnapshotHeader) + sizeof(std::uint64_t);

// Writes the header and the checksum around a state that is in place.
void seal(std::span<std::byte> snapshot, std::uint32_t kind, std::uint32_t real_bytes);

// Reads the header of a whole and sound snapshot at the start of `bytes`.
kac_status unseal(std::span<const std::byte> bytes, SnapshotHeader& header);

}  // namespace kac::core
