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

inline Outcome check_ranks(std::uint32_t ranks) {
  return ranks == 0 || ranks > KAC_MAX_RANKS ? refusal(KAC_BAD_TRANSPORT, "ranks") : Outcome{};
}

inline Outcome read_transport(const kac_transport* host_transport, kac_transport& transport) {
  transport = {};
  transport.ranks = 1;
  if (read_optional(host_transport, transport, "transport").failed())
    return refusal(KAC_BAD_TRANSPORT, "transport");
  if (const Outcome outcome = check_ranks(transport.ranks); outcome.failed()) return outcome;
  if (transport.rank >= transport.ranks) return refusal(KAC_BAD_TRANSPORT, "rank");
  if (transport.ranks == 1) return {};
  if (transport.all_gather == nullptr) return refusal(KAC_BAD_TRANSPORT, "all_gather");
  if (transport.send == nullptr) return refusal(KAC_BAD_TRANSPORT, "send");
  return transport.receive == nullptr ? refusal(KAC_BAD_TRANSPORT, "receive") : Outcome{};
}

// No outer callback gains from a long block, and a short one needs little room for noise.
template <Precision Real>
Outcome read_outer(const kac_shape& shape, const kac_options* host_options, const char* argument,
                   std::uint64_t hidden, SystemPlan<Real>& plan) {
  kac_options options;
  if (const Outcome outcome = read_sized(host_options, options, argument); outcome.failed()) return outcome;
  options.size = sizeof options;
  options.block = 32;
  const Outcome outcome = plan.read_system(shape, &options);
  plan.settings.hidden = static_cast<std::uint32_t>(hidden);
  return outcome;
}

template <Precision Real>
struct NestPlan {
  SystemPlan<Real> outer;
  SystemPlan<Real> inner;
  std::uint64_t method_bytes = 0;

  // `shape` is the outer particles', but for their payloads. A bare field's name is of the outer options, so
  // the inner ones are named as a whole.
  Outcome read_nest(kac_shape shape, std::uint64_t hidden, const core::FilterModel<Real>& model,
                    const kac_options* outer_options, const kac_options* inner_options, std::uint32_t ranks) {
    Outcome outcome = inner.read_counted(shape_of(model), 1);
    if (!outcome.failed())
      outcome = blaming(inner.read_system(shape_of(model), inner_options).status, "inner");
    if (outcome.failed()) return outcome;
    const std::uint64_t member_bytes = core::Particles<Real>(inner.settings).bytes();
    if (member_bytes > KAC_MAX_PAYLOAD_BYTES) return refusal(KAC_TOO_LARGE, "inner");
    if (outcome = check_ranks(ranks); outcome.failed()) return outcome;
    shape.payload_bytes = static_cast<std::uint32_t>(core::Placement::payload_bytes(ranks, member_bytes));
    if (outcome = read_outer(shape, outer_options, "outer", hidden, outer); outcome.failed()) return outcome;
    outer.own_bytes = KAC_HANDLE_BYTES_ + inner.body_bytes() +
                      core::Placement::bytes(placement_sizes<Real>(ranks, outer.settings, member_bytes));
    return {};
  }

  [[nodiscard]] std::uint64_t body_bytes() const { return outer.body_bytes(); }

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

  // `status` is that of the arguments so far. No rank writes to its buffer unless all can, but one with no
  // transport cannot ask.
  template <class Object, class Model>
  kac_status place(kac_status status, core::Digest digest, Kind kind, Object** object, void* buffer,
                   std::size_t bytes, const NestBinding<Model>& binding) const {
    if (status == KAC_BAD_TRANSPORT) return status;
    if (status == KAC_OK && object == nullptr) status = KAC_NULL_ARGUMENT;
    if (status == KAC_OK) status = check_buffer(buffer, bytes, body_bytes());
    status = core::Ranks(binding.transport).agree({.status = status}, digest).status;
    if (status == KAC_OK) status = outer.place(kind, object, buffer, bytes);
    if (status != KAC_OK) return status;
    Handle& handle = *Handle::of(buffer);
    handle.binding<NestBinding<Model>>() = binding;
    void* spare = nullptr;
    status = inner.place(member_kind, &spare, &spare_of<Real>(handle), bytes_for(inner.body_bytes()));
    spare_of<Real>(handle).template binding<std::uint64_t>() = method_bytes;
    return status;
  }
};

}  // namespace kac::capi
