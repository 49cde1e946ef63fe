#include "snapshot/envelope.hpp"

#include <algorithm>

#include "snapshot/checksum.hpp"

namespace kac::core {
namespace {

// A transfer as text would spoil the first byte or the line ends.
constexpr char snapshot_magic[] = "\x89kac\r\n\x1a\n";

}  // namespace

void seal(std::span<std::byte> snapshot, std::uint32_t kind, std::uint32_t real_bytes) {
  SnapshotHeader header = {{}, snapshot.size(), KAC_SNAPSHOT_VERSION, KAC_STREAM_VERSION, kind, real_bytes};
  std::copy_n(snapshot_magic, sizeof header.magic, header.magic);
  std::memcpy(snapshot.data(), &header, sizeof header);
  const std::uint64_t sum = checksum(snapshot.first(snapshot.size() - sizeof sum));
  std::memcpy(snapshot.last(sizeof sum).data(), &sum, sizeof sum);
}

kac_status unseal(std::span<const std::byte> bytes, SnapshotHeader& header) {
  if (bytes.empty()) return KAC_SNAPSHOT_TRUNCATED;
  if (std::memcmp(bytes.data(), snapshot_magic, std::min(bytes.size(), sizeof header.magic)) != 0)
    return KAC_NOT_A_SNAPSHOT;
  if (bytes.size() < envelope_bytes) return KAC_SNAPSHOT_TRUNCATED;
  std::memcpy(&header, bytes.data(), sizeof header);
  if (header.bytes > bytes.size()) return KAC_SNAPSHOT_TRUNCATED;
  if (header.bytes < envelope_bytes) return KAC_SNAPSHOT_DAMAGED;
  const std::size_t summed = static_cast<std::size_t>(header.bytes) - sizeof(std::uint64_t);
  std::span<const std::byte> rest = bytes.subspan(summed);
  if (take_word<std::uint64_t>(rest) != checksum(bytes.first(summed)) || header.format_version == 0)
    return KAC_SNAPSHOT_DAMAGED;
  return header.format_version > KAC_SNAPSHOT_VERSION ? KAC_SNAPSHOT_TOO_NEW : KAC_OK;
}

}  // namespace kac::core
