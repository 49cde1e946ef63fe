// Objects whose body is a particle system: its lasting state, then its scratch, and then whatever else the
// object keeps.
#pragma once

#include <new>

#include "handle.hpp"
#include "sized.hpp"
#include "system/system.hpp"

namespace kac::capi {

// `schemes` is as core::System takes it.
template <Precision Real>
core::System<Real> system_of(Handle& handle, core::DrawAncestors<Real> schemes = core::draw_ancestors<Real>) {
  auto& particles = handle.body<core::Particles<Real>>();
  return {particles, core::at_offset<std::byte>(&particles, particles.bytes()), nullptr, handle.team(),
          schemes};
}

// What the object keeps after its scratch.
template <class Part, Precision Real>
Part& own_part(Handle& handle) {
  auto& particles = handle.body<core::Particles<Real>>();
  return *core::at_offset<Part>(&particles, particles.bytes() + particles.scratch_bytes());
}

// What init needs, once the shape and options have passed their checks.
template <Precision Real>
struct SystemPlan {
  core::Settings settings{};
  std::uint64_t seed = 0;
  std::uint64_t own_bytes = 0;

  kac_status read(const kac_shape& shape, const kac_options* host_options) {
    kac_options options;
    if (const kac_status status = read_sized(host_options, options); status != KAC_OK) return status;
    seed = options.seed;
    return core::in_default_environment([&] { return core::make_settings(shape, options, settings); }).status;
  }

  // For particles that mirror another cloud's, and so never move or resample by themselves.
  kac_status read_mirror(std::uint32_t count, std::uint32_t dimension, std::uint32_t payload_bytes) {
    kac_options options{};
    options.size = sizeof options;
    options.count = count;
    return read({sizeof(kac_shape), dimension, 0, 0, payload_bytes}, &options);
  }

  [[nodiscard]] std::uint64_t body_bytes() const {
    const core::Particles<Real> particles(settings);
    return particles.bytes() + particles.scratch_bytes() + own_bytes;
  }

  // As `place`, for an object whose callbacks can run on several threads.
  template <class Object>
  kac_status place_for_team(Kind kind, Object** object, void* buffer, std::size_t bytes) const {
    const kac_status status = place(kind, object, buffer, bytes);
    if (status == KAC_OK) Handle::of(buffer)->allow_team(core::Particles<Real>(settings).scratch_bytes());
    return status;
  }

  // The particles are still to be reset.
  template <class Object>
  kac_status place(Kind kind, Object** object, void* buffer, std::size_t bytes) const {
    if (object == nullptr) return KAC_NULL_ARGUMENT;
    if (const kac_status status = Handle::check_buffer(buffer, bytes, body_bytes()); status != KAC_OK)
      return status;
    auto* handle = new (buffer) Handle(kind, sizeof(Real));
    new (&handle->template body<core::Particles<Real>>()) core::Particles<Real>(settings);
    *object = static_cast<Object*>(buffer);
    return KAC_OK;
  }
};

// Runs `work()` as one call on an object whose body starts with particles.
template <Precision Real, class Work>
kac_status call_on(Handle& handle, const Work& work) {
  return handle.call(work, [&] { return handle.body<core::Particles<Real>>().progress.step; });
}

// Runs work(handle, system), which returns an Outcome, as one call on the object.
template <Precision Real, class Work>
kac_status call_on_particles(void* object, Kind kind, Work work) {
  Handle* const handle = Handle::of<Real>(object, kind);
  if (handle == nullptr) return KAC_BAD_HANDLE;
  const core::System<Real> system = system_of<Real>(*handle);
  return call_on<Real>(*handle, [&]() -> Outcome { return work(*handle, system); });
}

// Runs work(system) on a cloud that is an argument of a call on another object. The cloud is busy meanwhile.
template <Precision Real, class Work>
Outcome with_other_cloud(void* cloud, Work work, Kind kind = cloud_kind, const char* argument = "cloud") {
  Outcome outcome;
  const kac_status status =
      call_on_particles<Real>(cloud, kind, [&](Handle&, const core::System<Real>& system) {
        outcome = work(system);
        return Outcome{};
      });
  return status != KAC_OK ? refusal(status, argument) : outcome;
}

}  // namespace kac::capi
