// Objects whose particles each carry a filter. After the outer scratch comes the spare filter, laid out as an
// object of its own so that it can be lent as a cloud. Then comes what the method keeps, and last the
// placement of a nest that is spread over ranks.
#pragma once

#include "hidden_markov.hpp"
#include "nested/nest.hpp"

namespace kac::capi {

template <Precision Real>
Handle& spare_of(Handle& handle) {
  return own_part<Handle, Real>(handle);
}

using core::NestTask;

// The transport comes first, so that it can be found without knowing the method.
template <class Model>
struct NestBinding {
  kac_transport transport;
  Model model;
};

template <Precision Real>
core::Placement::Sizes placement_sizes(std::uint32_t ranks, const core::Settings& outer,
                                       std::uint64_t member_bytes) {
  return {ranks, outer.count, static_cast<std::size_t>(member_bytes), outer.columns() * sizeof(Real)};
}

// The spare has no callbacks, so its binding is free to hold the number of bytes that the method keeps.
template <Precision Real>
core::Nest<Real> nest_of(Handle& handle, core::DrawAncestors<Real> schemes = core::draw_ancestors<Real>) {
  Handle& spare_handle = spare_of<Real>(handle);
  const core::System<Real> outer = system_of<Real>(handle, schemes);
  const core::System<Real> spare = system_of<Real>(spare_handle, schemes);
  const core::Ranks ranks(handle.binding<kac_transport>());
  const auto sizes =
      placement_sizes<Real>(ranks.count(), outer.particles().settings, spare.particles().bytes());
  void* const memory = core::at_offset<std::byte>(&own_part<std::byte, Real>(spare_handle),
                                                  spare_handle.binding<std::uint64_t>());
  return {outer, spare, {ranks, sizes, outer.particles().payloads(), memory}};
}

// Runs work(handle, nest), which returns an Outcome, as one call on the object.
template <Precision Real, class Work>
kac_status call_on_nest(void* object, Kind kind, Work work) {
  return call_on_particles<Real>(object, kind, [&](Handle& handle, const core::System<Real>&) {
    return work(handle, nest_of<Real>(handle));
  });
}

// A rank cannot return at a bad argument, since the others wait to hear from it. So these give outcomes.
template <class Pointer>
Outcome required(Pointer pointer, const char* name) {
  return pointer == nullptr ? refusal(KAC_NULL_ARGUMENT, name) : Outcome{};
}

inline Outcome take_series(const kac_series* series, core::Series& copy) {
  const kac_status status = read_series(series, copy);
  return status != KAC_OK ? refusal(status, "series") : Outcome{};
}

inline kac_status read_transport(const kac_transport* host_transport, kac_transport& transport) {
  transport = {};
  transport.ranks = 1;
  if (host_transport == nullptr) return KAC_OK;
  if (read_sized(host_transport, transport) != KAC_OK) return KAC_BAD_TRANSPORT;
  const bool whole =
      transport.all_gather != nullptr && transport.send != nullptr && transport.receive != nullptr;
  const bool counted = transport.rank < transport.ranks && transport.ranks <= KAC_MAX_RANKS;
  return counted && (whole || transport.ranks == 1) ? KAC_OK : KAC_BAD_TRANSPORT;
}

// No outer callback gains from a long block, and a short one needs little room for noise.
template <Precision Real>
kac_status read_outer(const kac_shape& shape, const kac_options* host_options, std::uint64_t hidden,
                      SystemPlan<Real>& plan) {
  kac_options options;
  if (const kac_status status = read_sized(host_options, options); status != KAC_OK) return status;
  options.size = sizeof options;
  options.block = 32;
  const kac_status status = plan.read(shape, &options);
  plan.settings.hidden = static_cast<std::uint32_t>(hidden);
  return status;
}

template <Precision Real>
struct NestPlan {
  SystemPlan<Real> outer;
  SystemPlan<Real> inner;
  std::uint64_t member_bytes = 0;
  std::uint64_t method_bytes = 0;

  // `shape` is the outer particles', but for their payloads.
  kac_status read(kac_shape shape, std::uint64_t hidden, const core::FilterModel<Real>& model,
                  const kac_options* outer_options, const kac_options* inner_options, std::uint32_t ranks) {
    if (const kac_status status = inner.read(shape_of(model), inner_options); status != KAC_OK) return status;
    member_bytes = core::Particles<Real>(inner.settings).bytes();
    if (member_bytes > KAC_MAX_PAYLOAD_BYTES) return KAC_TOO_LARGE;
    if (ranks == 0 || ranks > KAC_MAX_RANKS) return KAC_BAD_TRANSPORT;
    shape.payload_bytes = static_cast<std::uint32_t>(core::Placement::payload_bytes(ranks, member_bytes));
    if (const kac_status status = read_outer(shape, outer_options, hidden, outer); status != KAC_OK)
      return status;
    outer.own_bytes = KAC_HANDLE_BYTES_ + inner.body_bytes() +
                      core::Placement::bytes(placement_sizes<Real>(ranks, outer.settings, member_bytes));
    return KAC_OK;
  }

  void keep(std::uint64_t bytes) {
    method_bytes += bytes;
    outer.own_bytes += bytes;
  }

  // All that the ranks must have alike, but for the method's own options.
  [[nodiscard]] core::Digest digest(Kind kind) const {
    core::Digest digest = {static_cast<std::uint64_t>(NestTask::init),
                           kind,
                           sizeof(Real),
                           sizeof(void*),
                           KAC_STREAM_VERSION,
                           outer.seed,
                           method_bytes};
    digest.add(&outer.settings);
    digest.add(&inner.settings);
    return digest;
  }

  // `status` is that of the arguments so far. No rank writes to its buffer unless all can.
  template <class Object, class Model>
  kac_status place(kac_status status, core::Digest digest, Kind kind, Object** object, void* buffer,
                   std::size_t bytes, const NestBinding<Model>& binding) const {
    if (status == KAC_OK && object == nullptr) status = KAC_NULL_ARGUMENT;
    if (status == KAC_OK) status = Handle::check_buffer(buffer, bytes, outer.body_bytes());
    status = core::Ranks(binding.transport).agree({.status = status}, digest).status;
    if (status == KAC_OK) status = outer.place(kind, object, buffer, bytes);
    if (status != KAC_OK) return status;
    Handle& handle = *Handle::of(buffer);
    handle.binding<NestBinding<Model>>() = binding;
    void* spare = nullptr;
    status = inner.place(member_kind, &spare, &spare_of<Real>(handle), Handle::bytes_for(inner.body_bytes()));
    spare_of<Real>(handle).template binding<std::uint64_t>() = method_bytes;
    return status;
  }
};

}  // namespace kac::capi
