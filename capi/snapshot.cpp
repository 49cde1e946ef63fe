// What a snapshot says of itself.
#include "handle.hpp"
#include "snapshot/envelope.hpp"

namespace {

// Null for a kind that has no snapshots.
const char* name_of_kind(std::uint32_t kind) {
  using namespace kac::capi;
  switch (kind) {
    case resampler_kind: return "resampler";
    case chains_kind: return "chains";
    case path_chain_kind: return "path_chain";
    case splitting_kind: return "splitting";
    case kalman_kind: return "kalman";
    case pmmh_kind: return "pmmh";
    case rejuvenator_kind: return "rejuvenator";
    case refresher_kind: return "refresher";
    case system_kind: return "system";
    case filter_kind: return "filter";
    case sampler_kind: return "sampler";
    case twisted_kind: return "twisted";
    case confinement_kind: return "confinement";
    case spectrum_kind: return "spectrum";
    case walks_kind: return "walks";
    case history_kind: return "history";
    case lineage_kind: return "lineage";
    case interacting_kind: return "interacting";
    case islands_kind: return "islands";
    case smc2_kind: return "smc2";
    case kalman_sampler_kind: return "kalman_sampler";
    case fixed_lag_kind: return "fixed_lag";
    case backward_kind: return "backward";
    default: return nullptr;
  }
}

}  // namespace

kac_status kac_describe_snapshot(const void* snapshot, size_t bytes, kac_snapshot_info* info) {
  if (info == nullptr || (snapshot == nullptr && bytes != 0)) return KAC_NULL_ARGUMENT;
  kac::core::SnapshotHeader header{};
  const kac_status status = kac::core::unseal({static_cast<const std::byte*>(snapshot), bytes}, header);
  if (status != KAC_OK) return status;
  const char* const kind = name_of_kind(header.kind);
  if (kind == nullptr) return KAC_SNAPSHOT_TOO_NEW;
  *info = {.bytes = header.bytes,
           .format_version = header.format_version,
           .stream_version = header.stream_version,
           .real_bytes = header.real_bytes,
           .same_streams = header.stream_version == KAC_STREAM_VERSION ? 1U : 0U,
           .kind = kind};
  return KAC_OK;
}
