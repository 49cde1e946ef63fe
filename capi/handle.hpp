// The start of every object's buffer, and the checks that every call on an object makes.
#pragma once

#include <cstddef>

#include "kac/math/real.hpp"
#include "platform/team.hpp"

namespace kac::capi {

using core::Outcome;
using core::refusal;

// A refusal of this argument, unless the status is KAC_OK.
inline Outcome blaming(kac_status status, const char* argument) {
  return status != KAC_OK ? refusal(status, argument) : Outcome{};
}

// "" if none is at fault.
KAC_INLINE const char* argument_of(const Outcome& outcome) {
  return outcome.status == KAC_CALLBACK_FAILED || outcome.cause.argument == nullptr ? ""
                                                                                    : outcome.cause.argument;
}

// The body of each kind from `cloud_kind` on starts with its particles, so a call on a cloud takes any of
// them. Snapshots store these numbers.
enum Kind : std::uint16_t {
  resampler_kind = 1,
  chains_kind = 2,
  path_chain_kind = 3,
  team_kind = 4,
  splitting_kind = 5,
  kalman_kind = 10,
  pmmh_kind = 30,
  rejuvenator_kind = 40,
  refresher_kind = 41,

  cloud_kind = 100,
  system_kind = 101,
  filter_kind = 102,
  sampler_kind = 103,
  twisted_kind = 104,
  confinement_kind = 105,
  spectrum_kind = 106,
  walks_kind = 107,
  history_kind = 108,
  lineage_kind = 109,
  interacting_kind = 110,
  islands_kind = 120,
  smc2_kind = 121,
  kalman_sampler_kind = 122,
  member_kind = 123,
  fixed_lag_kind = 140,
  backward_kind = 141,
};

// Pointers to the host's callbacks follow the handle, and then the object's own bytes, which hold none.
class Handle {
 public:
  static constexpr std::size_t binding_bytes = core::Poison::offset - core::cache_line;

  Handle(Kind kind, std::size_t real_bytes)
      : kind_(kind),
        real_bytes_(static_cast<std::uint8_t>(real_bytes)),
        body_offset_(static_cast<std::uint32_t>(KAC_HANDLE_BYTES_ - address_of(this) % core::cache_line)) {
    static_assert(core::Poison::offset + sizeof(core::Poison) <=
                  KAC_HANDLE_BYTES_ - core::cache_line + KAC_ALIGNMENT);
    core::Poison::place(this);
  }

  // Null unless `object` is a handle.
  static Handle* of(const void* object) {
    auto* handle = static_cast<Handle*>(const_cast<void*>(object));
    return handle != nullptr && is_aligned(handle) && handle->magic_ == magic ? handle : nullptr;
  }

  // Null unless it is also of this kind and precision.
  template <class Real>
  static Handle* of(const void* object, Kind kind) {
    Handle* handle = of(object);
    if (handle == nullptr || handle->real_bytes_ != sizeof(Real)) return nullptr;
    return handle->kind_ == kind || (kind == cloud_kind && handle->kind_ > cloud_kind) ? handle : nullptr;
  }

  static bool is_aligned(const void* buffer) { return address_of(buffer) % KAC_ALIGNMENT == 0; }

  // For an init that refuses an argument after it has made the handle. This is then no handle, but keeps the
  // name.
  void withdraw(const char* argument) {
    magic_ = withdrawn_magic;
    fault_.argument = argument;
  }

  // That name, or "", from a buffer that has room for a handle.
  static const char* withdrawn_for(const void* buffer) {
    const auto* const handle = static_cast<const Handle*>(buffer);
    return handle->magic_ == withdrawn_magic ? handle->fault_.argument : "";
  }

  template <class T>
  T& binding() {
    static_assert(sizeof(Handle) <= core::cache_line && sizeof(T) <= binding_bytes);
    return *core::at_offset<T>(this, core::cache_line);
  }

  template <class T>
  T& body() {
    return *core::at_offset<T>(this, body_offset_);
  }

  [[nodiscard]] Kind kind() const { return kind_; }
  [[nodiscard]] const kac_fault& fault() const { return fault_; }

  // An object can use a team once it has said what each worker needs.
  void allow_team(std::uint64_t scratch_bytes) { scratch_bytes_ = static_cast<std::size_t>(scratch_bytes); }
  [[nodiscard]] std::size_t scratch_bytes() const { return scratch_bytes_; }
  [[nodiscard]] core::Team* team() const { return team_; }

  // It does not touch the old team, whose memory may be gone.
  kac_status set_team(core::Team* team) {
    if (busy_) return KAC_BUSY;
    kac_status status = KAC_OK;
    if (team != nullptr && scratch_bytes_ == 0) status = KAC_CANNOT_SHARE;
    if (team != nullptr && scratch_bytes_ > team->scratch_bytes) status = KAC_BUFFER_TOO_SMALL;
    if (status == KAC_OK) team_ = team;
    fault_ = {status, 0, fault_.step, KAC_NO_PARTICLE, status == KAC_OK ? "" : "team"};
    return status;
  }

  // Runs `work`, which returns an Outcome, and records that along with the step that `step_reached` gives.
  template <class Work, class StepReached>
  kac_status call(const Work& work, StepReached step_reached) {
    if (!enter()) return KAC_BUSY;
    const Outcome outcome = core::in_default_environment(work);
    return leave(outcome, step_reached());
  }

 private:
  static constexpr std::uint32_t magic = 0x2163616b;
  static constexpr std::uint32_t withdrawn_magic = 0x3f63616b;

  static std::uintptr_t address_of(const void* pointer) { return reinterpret_cast<std::uintptr_t>(pointer); }

  bool enter() {
    if (busy_ || (team_ != nullptr && team_->busy)) return false;
    set_busy(true);
    return true;
  }

  kac_status leave(const Outcome& outcome, std::uint64_t step) {
    set_busy(false);
    const bool has_code = outcome.status == KAC_CALLBACK_FAILED;
    fault_ = {outcome.status, has_code ? static_cast<std::int32_t>(outcome.cause.code) : 0, step,
              outcome.particle, argument_of(outcome)};
    return outcome.status;
  }

  void set_busy(bool busy) {
    busy_ = busy;
    core::Poison::set(this, busy);
    if (team_ != nullptr) team_->busy = busy;
  }

  std::uint32_t magic_ = magic;
  Kind kind_;
  std::uint8_t real_bytes_;
  bool busy_ = false;
  std::uint32_t body_offset_;
  kac_fault fault_ = {KAC_OK, 0, 0, KAC_NO_PARTICLE, ""};
  core::Team* team_ = nullptr;
  std::size_t scratch_bytes_ = 0;
};

// Returns read(body), or else `otherwise` for a bad handle.
template <class Real, class Body, class Result, class Read>
Result read_body(const void* object, Kind kind, Result otherwise, Read read) {
  Handle* const handle = Handle::of<Real>(object, kind);
  if (handle == nullptr) return otherwise;
  return core::in_default_environment([&]() -> Result { return read(handle->body<Body>()); });
}

// Returns a refusal that names the argument, if it is null.
#define KAC_REQUIRE(argument) \
  if ((argument) == nullptr) return ::kac::core::refusal(KAC_NULL_ARGUMENT, #argument)

// The same for a field of a struct.
#define KAC_REQUIRE_FIELD(object, field) \
  if ((object).field == nullptr) return ::kac::core::refusal(KAC_NULL_ARGUMENT, #field)

// The same for an array, unless it is empty: an empty vector's data are null, and its fault is its count.
#define KAC_REQUIRE_ARRAY(argument, count) \
  if ((count) != 0) KAC_REQUIRE(argument)

}  // namespace kac::capi
