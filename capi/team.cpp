// Teams of workers.
#include <new>

#include "handle.hpp"
#include "system/shared_sweep.hpp"

using kac::capi::Handle;
using kac::core::Crew;
using kac::core::Team;

size_t kac_team_bytes(uint32_t workers, size_t scratch) {
  if (workers == 0 || workers > KAC_MAX_WORKERS || scratch > PTRDIFF_MAX / workers) return 0;
  return Handle::bytes_for(KAC_TEAM_BYTES(workers, scratch) - KAC_HANDLE_BYTES_);
}

kac_status kac_team_init(kac_team** team, void* buffer, size_t bytes, uint32_t workers,
                         kac_parallel_for parallel_for, void* context) {
  static_assert(sizeof(Team) <= kac::core::cache_line);
  if (team == nullptr || parallel_for == nullptr) return KAC_NULL_ARGUMENT;
  if (workers == 0) return KAC_BAD_COUNT;
  if (workers > KAC_MAX_WORKERS) return KAC_TOO_LARGE;
  const std::size_t least = kac_team_bytes(workers, 0);
  if (const kac_status status = Handle::check_buffer(buffer, bytes, least - KAC_HANDLE_BYTES_);
      status != KAC_OK)
    return status;
  const std::size_t scratch = (bytes - least) / workers / Team::report_bytes * Team::report_bytes;
  new (&(new (buffer) Handle(kac::capi::team_kind, 1))->body<Team>())
      Team{parallel_for, context, workers, scratch, Crew::size_for, Crew::deal, kac::core::share_sweep};
  *team = static_cast<kac_team*>(buffer);
  return KAC_OK;
}

size_t kac_scratch_bytes(const void* handle) {
  const Handle* const object = Handle::of(handle);
  return object == nullptr ? 0 : object->scratch_bytes();
}

kac_status kac_set_team(void* handle, kac_team* team) {
  Handle* const object = Handle::of(handle);
  Handle* const workers = Handle::of<std::byte>(team, kac::capi::team_kind);
  if (object == nullptr || (team != nullptr && workers == nullptr)) return KAC_BAD_HANDLE;
  return object->set_team(team == nullptr ? nullptr : &workers->body<Team>());
}
