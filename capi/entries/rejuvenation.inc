// Moves after resampling, by the user's kernel.
#include "../model_object.hpp"
#include "../mover_object.hpp"
#include "rejuvenation/rejuvenator.hpp"

namespace {

using Rejuvenator = core::Rejuvenator<Real>;
using Target = KAC_(rejuvenation_target);
using Kernel = KAC_(kernel);

struct RejuvenationBinding {
  Target target;
  Kernel kernel;  // only its callbacks are read
};

Outcome read_target(const Target* host_target, Target& target) {
  if (const Outcome outcome = read_sized(host_target, target, "target"); outcome.failed()) return outcome;
  if (target.moved == 0) target.moved = target.dimension;
  return target.moved > target.dimension ? refusal(KAC_BAD_DIMENSION, "moved") : Outcome{};
}

struct RejuvenatorPlan {
  RejuvenationBinding bound{};
  kac_rejuvenation_options options{};

  Outcome read(const Target* target, const kac_rejuvenation_options* host_options) {
    const Outcome outcome = read_target(target, bound.target);
    return outcome.failed() ? outcome
                            : read_mover_options<Real>(shape_of(bound.target), host_options, options);
  }

  Outcome read(const Target* host_target, const Kernel* host_kernel,
               const kac_rejuvenation_options* host_options) {
    auto& [target, kernel] = bound;
    Outcome outcome = read(host_target, host_options);
    if (!outcome.failed()) outcome = read_optional(host_kernel, kernel, "kernel");
    if (outcome.failed()) return outcome;
    if (kernel.move != nullptr && target.moved != target.dimension) return refusal(KAC_BAD_KERNEL, "moved");
    kac_shape shape = shape_of(target);
    shape.dimension = target.moved;
    return core::Markov<Real>::check(kernel, shape, target.log_density != nullptr);
  }

  [[nodiscard]] Rejuvenator body() const { return {shape_of(bound.target), bound.target.moved, options}; }
  [[nodiscard]] std::uint64_t body_bytes() const { return body().bytes(); }
};

}  // namespace

size_t KAC_(rejuvenator_bytes)(const Target* target, const kac_rejuvenation_options* options) {
  return bytes_of<RejuvenatorPlan>(target, options);
}

kac_status KAC_(rejuvenator_init)(KAC_(rejuvenator)** rejuvenator, void* buffer, size_t bytes,
                                  const Target* target, const Kernel* kernel,
                                  const kac_rejuvenation_options* options) {
  RejuvenatorPlan plan;
  if (const Outcome outcome = read_plan(plan, target, kernel, options); outcome.failed())
    return outcome.status;
  return place_body<Real>(rejuvenator_kind, rejuvenator, buffer, bytes, plan.body(),
                          [&](Rejuvenator& self, Handle& handle) {
                            handle.binding<RejuvenationBinding>() = plan.bound;
                            return self.furnish(plan.bound.kernel, plan.bound.target.log_density != nullptr);
                          });
}

const char* KAC_(rejuvenator_refusal)(const void* buffer, size_t bytes, const Target* target,
                                      const Kernel* kernel, const kac_rejuvenation_options* options) {
  return late_refusal_of<RejuvenatorPlan>(buffer, bytes, target, kernel, options);
}

kac_status KAC_(rejuvenator_reset)(KAC_(rejuvenator)* rejuvenator) {
  return call_on_mover<Real, Rejuvenator>(rejuvenator, rejuvenator_kind, nullptr,
                                          [](Rejuvenator& self, Handle&) {
                                            self.reset();
                                            return Outcome{};
                                          });
}

kac_status KAC_(rejuvenator_set_target)(KAC_(rejuvenator)* rejuvenator, const Target* target) {
  return call_on_mover<Real, Rejuvenator>(
      rejuvenator, rejuvenator_kind, nullptr, [=](Rejuvenator&, Handle& handle) {
        KAC_REQUIRE(target);
        Target& bound = handle.binding<RejuvenationBinding>().target;
        const auto read = [&](const Target* host_target, Target& copy) -> kac_status {
          if (const Outcome outcome = read_target(host_target, copy); outcome.failed()) return outcome.status;
          if (copy.moved != bound.moved) return KAC_BAD_DIMENSION;
          return (copy.log_density == nullptr) == (bound.log_density == nullptr) ? KAC_OK : KAC_BAD_KERNEL;
        };
        return rebind(bound, target, read, "target");
      });
}

kac_status KAC_(rejuvenator_move)(KAC_(rejuvenator)* rejuvenator, KAC_(cloud)* cloud) {
  return call_on_mover<Real, Rejuvenator>(
      rejuvenator, rejuvenator_kind, cloud, [=](Rejuvenator& self, Handle& handle) {
        const RejuvenationBinding& bound = handle.binding<RejuvenationBinding>();
        const Kind kind = Handle::of<Real>(cloud, system_kind) != nullptr ? system_kind : filter_kind;
        return with_other_cloud<Real>(
            cloud,
            [&](const core::System<Real>& system) {
              Outcome outcome = self.check(system);
              if (outcome.failed() || !self.is_wanted(system)) return outcome;
              if (outcome = self.prepare(system); outcome.failed()) return outcome;
              return self.move(system, {&bound.kernel, bound.target.context, bound.target.log_density},
                               core::Origin::kernel);
            },
            kind);
      });
}

Real KAC_(rejuvenator_acceptance_rate)(const KAC_(rejuvenator)* rejuvenator) {
  Handle* const handle = Handle::of<Real>(rejuvenator, rejuvenator_kind);
  return handle == nullptr ? not_a_number<Real> : handle->body<Rejuvenator>().acceptance();
}
