// Objects whose body is a particle system: its lasting state, then its scratch, and then whatever else the
// object keeps.
#pragma once

#include "making.hpp"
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
Part& own_part(core::Particles<Real>& particles) {
  return *core::at_offset<Part>(&particles, particles.bytes() + particles.scratch_bytes());
}

template <class Part, Precision Real>
Part& own_part(Handle& handle) {
  return own_part<Part>(handle.body<core::Particles<Real>>());
}

// The same, or null for a bad handle.
template <class Part, Precision Real>
Part* find_own_part(const void* object, Kind kind) {
  Handle* const handle = Handle::of<Real>(object, kind);
  return handle == nullptr ? nullptr : &own_part<Part, Real>(*handle);
}

// The part of a plan that concerns the particles.
template <Precision Real>
struct SystemPlan {
  core::Settings settings{};
  std::uint64_t seed = 0;
  std::uint64_t own_bytes = 0;

  KAC_INLINE Outcome read_system(const kac_shape& shape, const kac_options* host_options) {
    kac_options options;
    if (const Outcome outcome = read_sized(host_options, options, "options"); outcome.failed())
      return outcome;
    seed = options.seed;
    return core::make_settings(shape, options, settings);
  }

  // For an object that has a count, but none of a system's other options.
  Outcome read_counted(const kac_shape& shape, std::uint32_t count) {
    kac_options options{};
    options.count = count;
    return core::make_settings(shape, options, settings);
  }

  // For particles that mirror another cloud's, and so never move or resample by themselves.
  Outcome read_mirror(std::uint32_t count, std::uint32_t dimension, std::uint32_t payload_bytes) {
    return read_counted({sizeof(kac_shape), dimension, 0, 0, payload_bytes}, count);
  }

  [[nodiscard]] std::uint64_t scratch_bytes() const {
    return core::Particles<Real>(settings).scratch_bytes();
  }
  [[nodiscard]] std::uint64_t body_bytes() const {
    const core::Particles<Real> particles(settings);
    return particles.bytes() + particles.scratch_bytes() + own_bytes;
  }

  // As capi::place. The particles are made before furnish(handle), and are still to be reset.
  template <class Object, class Furnish>
  kac_status place(Kind kind, Object** object, void* buffer, std::size_t bytes, Furnish furnish) const {
    return capi::place<Real>(kind, object, buffer, bytes, body_bytes(), [&](Handle& handle) {
      new (&handle.body<core::Particles<Real>>()) core::Particles<Real>(settings);
      return furnish(handle);
    });
  }

  template <class Object>
  kac_status place(Kind kind, Object** object, void* buffer, std::size_t bytes) const {
    return place(kind, object, buffer, bytes, [](Handle&) { return Outcome{}; });
  }

  // For an object whose callbacks can run on several threads.
  template <class Object>
  kac_status place_for_team(Kind kind, Object** object, void* buffer, std::size_t bytes) const {
    return place(kind, object, buffer, bytes, [](Handle& handle) {
      handle.allow_team(handle.body<core::Particles<Real>>().scratch_bytes());
      return Outcome{};
    });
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
