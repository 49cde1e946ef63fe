// Snapshots: an object's state as bytes, to be restored into another that was made with the same model and
// options. An object's own `Buffer` is always large enough to hold one.
#pragma once

#include "object.hpp"

namespace kac {

// What became of a save: a status, and the part of the buffer that was written.
struct [[nodiscard]] Saved : Status {
  std::span<std::byte> bytes;
};

// What became of reading a snapshot. If that succeeded, `same_streams` says whether the run goes on with the
// random numbers of the release that saved it.
struct [[nodiscard]] SnapshotInfo : Status, kac_snapshot_info {};

// 0 if the object cannot be saved.
template <class Object>
std::size_t snapshot_bytes(const Object& object) {
  return KAC_FUNCTION(typename Object::Real, snapshot_bytes)(object.handle());
}

template <class Object>
Saved save(const Object& object, std::span<std::byte> buffer) {
  if (object.handle() == nullptr) return {object.status(), {}};
  std::size_t written = 0;
  const Status status(
      KAC_FUNCTION(typename Object::Real, save)(object.handle(), buffer.data(), buffer.size(), &written));
  return {status, buffer.first(written)};
}

// After KAC_SNAPSHOT_MISMATCH, object.fault().argument names the difference.
template <class Object>
SnapshotInfo restore(Object& object, std::span<const std::byte> snapshot) {
  kac_snapshot_info info = {0, 0, 0, 0, 0, ""};
  if (object.handle() == nullptr) return {object.status(), info};
  const Status status(
      KAC_FUNCTION(typename Object::Real, restore)(object.handle(), snapshot.data(), snapshot.size(), &info));
  return {status, info};
}

inline SnapshotInfo describe_snapshot(std::span<const std::byte> snapshot) {
  kac_snapshot_info info = {0, 0, 0, 0, 0, ""};
  const Status status(kac_describe_snapshot(snapshot.data(), snapshot.size(), &info));
  return {status, info};
}

}  // namespace kac
