// Teams of workers.
#include "making.hpp"
#include "system/shared_sweep.hpp"

using kac::capi::Handle;
using kac::core::Crew;
using kac::core::Outcome;
using kac::core::Team;

namespace {

// Its bytes leave out the scratch, which is whatever else the buffer has.
struct TeamPlan {
  std::uint32_t workers = 0;

  Outcome read(std::uint32_t count, kac_parallel_for parallel_for) {
    KAC_REQUIRE(parallel_for);
    workers = count;
    return kac::capi::check_count(count, KAC_MAX_WORKERS, "workers");
  }

  [[nodiscard]] std::uint64_t body_bytes() const { return KAC_TEAM_BYTES(workers, 0) - KAC_HANDLE_BYTES_; }
};

}  // namespace

size_t kac_team_bytes(uint32_t workers, size_t scratch) {
  if (workers == 0 || workers > KAC_MAX_WORKERS || scratch > PTRDIFF_MAX / workers) return 0;
  return kac::capi::bytes_for(KAC_TEAM_BYTES(workers, scratch) - KAC_HANDLE_BYTES_);
}

kac_status kac_team_init(kac_team** team, void* buffer, size_t bytes, uint32_t workers,
                         kac_parallel_for parallel_for, void* context) {
  static_assert(sizeof(Team) <= kac::core::cache_line);
  TeamPlan plan;
  if (const Outcome outcome = plan.read(workers, parallel_for); outcome.failed()) return outcome.status;
  return kac::capi::place<std::byte>(
      kac::capi::team_kind, team, buffer, bytes, plan.body_bytes(), [&](Handle& handle) {
        const std::size_t spare = bytes - kac::capi::bytes_for(plan.body_bytes());
        const std::size_t scratch = spare / workers / Team::report_bytes * Team::report_bytes;
        new (&handle.body<Team>())
            Team{parallel_for, context, workers, scratch, Crew::size_for, Crew::deal, kac::core::share_sweep};
        return Outcome{};
      });
}

const char* kac_team_refusal(const void* buffer, size_t bytes, uint32_t workers,
                             kac_parallel_for parallel_for, void* /*context*/) {
  return kac::capi::refusal_of<TeamPlan>(buffer, bytes, workers, parallel_for);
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
