// Moves after resampling.
#include "../hidden_markov.hpp"
#include "rejuvenation/refresher.hpp"

namespace {

using Rejuvenator = core::Rejuvenator<Real>;
using Refresher = core::Refresher<Real>;
using Target = KAC_(rejuvenation_target);
using Kernel = KAC_(kernel);

struct RejuvenationBinding {
  Target target;
  Kernel kernel;  // only its callbacks are read
};

// Checks the count and the shape as a system would.
kac_status read_options(const kac_shape& shape, const kac_rejuvenation_options* host_options,
                        kac_rejuvenation_options& options) {
  if (const kac_status status = read_sized(host_options, options); status != KAC_OK) return status;
  kac_options counted{};
  counted.size = sizeof counted;
  counted.count = options.count;
  return SystemPlan<Real>().read(shape, &counted);
}

kac_status read_target(const Target* host_target, Target& target) {
  if (const kac_status status = read_sized(host_target, target); status != KAC_OK) return status;
  if (target.moved == 0) target.moved = target.dimension;
  return target.moved > target.dimension ? KAC_BAD_DIMENSION : KAC_OK;
}

kac_status read_kernel(const Kernel* host_kernel, const Target& target, Kernel& kernel) {
  if (host_kernel != nullptr) {
    if (const kac_status status = read_sized(host_kernel, kernel); status != KAC_OK) return status;
  }
  if (kernel.move != nullptr && target.moved != target.dimension) return KAC_BAD_KERNEL;
  kac_shape shape = shape_of(target);
  shape.dimension = target.moved;
  return core::in_default_environment(
             [&] { return core::Markov<Real>::check(kernel, shape, target.log_density != nullptr); })
      .status;
}

// Makes an object whose body starts as `body`. It has no handle until furnish(body) has passed.
template <class Object, class Body, class Furnish>
kac_status place(Kind kind, Object** object, void* buffer, size_t bytes, const Body& body, Furnish furnish) {
  if (object == nullptr) return KAC_NULL_ARGUMENT;
  kac_status status = Handle::check_buffer(buffer, bytes, body.bytes());
  if (status != KAC_OK) return status;
  auto* const handle = new (buffer) Handle(kind, sizeof(Real));
  status = core::in_default_environment([&] {
             return furnish(*new (&handle->template body<Body>()) Body(body));
           }).status;
  if (status != KAC_OK) {
    std::memset(buffer, 0, sizeof(Handle));
    return status;
  }
  core::Poison::note_copy(buffer, &handle->template body<Body>());
  *object = static_cast<Object*>(buffer);
  return KAC_OK;
}

// Runs work(body, handle) as one call, whose fault names the step of `cloud`.
template <class Body, class Work>
kac_status on_body(void* object, Kind kind, const void* cloud, Work work) {
  Handle* const handle = Handle::of<Real>(object, kind);
  if (handle == nullptr) return KAC_BAD_HANDLE;
  return handle->call([&]() -> Outcome { return work(handle->body<Body>(), *handle); },
                      [=] { return KAC_(cloud_time)(static_cast<const KAC_(cloud)*>(cloud)); });
}

// Runs work(refresher, system, model).
template <class Work>
kac_status on_refresher(KAC_(refresher)* refresher, KAC_(filter)* filter, Work work) {
  return on_body<Refresher>(refresher, refresher_kind, filter, [&](Refresher& self, Handle&) {
    return with_other_cloud<Real>(
        filter,
        [&](const core::System<Real>& system) {
          const Outcome outcome = self.check(system);
          return outcome.failed() ? outcome
                                  : work(self, system, Handle::of(filter)->binding<KAC_(filter_model)>());
        },
        filter_kind, "filter");
  });
}

}  // namespace

size_t KAC_(rejuvenator_bytes)(const Target* target, const kac_rejuvenation_options* options) {
  Target copy;
  kac_rejuvenation_options chosen;
  if (read_target(target, copy) != KAC_OK || read_options(shape_of(copy), options, chosen) != KAC_OK)
    return 0;
  return Handle::bytes_for(Rejuvenator(shape_of(copy), copy.moved, chosen).bytes());
}

kac_status KAC_(rejuvenator_init)(KAC_(rejuvenator)** rejuvenator, void* buffer, size_t bytes,
                                  const Target* target, const Kernel* kernel,
                                  const kac_rejuvenation_options* options) {
  RejuvenationBinding bound{};
  kac_rejuvenation_options chosen;
  kac_status status = read_target(target, bound.target);
  if (status == KAC_OK) status = read_options(shape_of(bound.target), options, chosen);
  if (status == KAC_OK) status = read_kernel(kernel, bound.target, bound.kernel);
  if (status != KAC_OK) return status;
  return place(rejuvenator_kind, rejuvenator, buffer, bytes,
               Rejuvenator(shape_of(bound.target), bound.target.moved, chosen), [&](Rejuvenator& self) {
                 Handle::of(buffer)->binding<RejuvenationBinding>() = bound;
                 return self.furnish(bound.kernel, bound.target.log_density != nullptr);
               });
}

kac_status KAC_(rejuvenator_reset)(KAC_(rejuvenator)* rejuvenator) {
  return on_body<Rejuvenator>(rejuvenator, rejuvenator_kind, nullptr, [](Rejuvenator& self, Handle&) {
    self.reset();
    return Outcome{};
  });
}

kac_status KAC_(rejuvenator_set_target)(KAC_(rejuvenator)* rejuvenator, const Target* target) {
  return on_body<Rejuvenator>(rejuvenator, rejuvenator_kind, nullptr, [=](Rejuvenator&, Handle& handle) {
    KAC_REQUIRE(target);
    Target& bound = handle.binding<RejuvenationBinding>().target;
    return rebind(bound, target, [&](const Target* host_target, Target& copy) -> kac_status {
      if (const kac_status status = read_target(host_target, copy); status != KAC_OK) return status;
      if (copy.moved != bound.moved) return KAC_BAD_DIMENSION;
      return (copy.log_density == nullptr) == (bound.log_density == nullptr) ? KAC_OK : KAC_BAD_KERNEL;
    });
  });
}

kac_status KAC_(rejuvenator_move)(KAC_(rejuvenator)* rejuvenator, KAC_(cloud)* cloud) {
  return on_body<Rejuvenator>(rejuvenator, rejuvenator_kind, cloud, [=](Rejuvenator& self, Handle& handle) {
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

size_t KAC_(refresher_bytes)(const kac_shape* shape, const kac_rejuvenation_options* options) {
  kac_shape copy;
  kac_rejuvenation_options chosen;
  if (read_sized(shape, copy) != KAC_OK || read_options(copy, options, chosen) != KAC_OK) return 0;
  return Handle::bytes_for(Refresher(copy, chosen).bytes());
}

kac_status KAC_(refresher_init)(KAC_(refresher)** refresher, void* buffer, size_t bytes,
                                const kac_shape* shape, const kac_rejuvenation_options* options) {
  kac_shape copy;
  kac_rejuvenation_options chosen;
  kac_status status = read_sized(shape, copy);
  if (status == KAC_OK) status = read_options(copy, options, chosen);
  if (status != KAC_OK) return status;
  return place(refresher_kind, refresher, buffer, bytes, Refresher(copy, chosen),
               [&](Refresher& self) { return self.furnish(chosen); });
}

kac_status KAC_(refresher_step)(KAC_(refresher)* refresher, KAC_(filter)* filter, const void* observation,
                                const void* control) {
  return on_refresher(refresher, filter, [=](Refresher& self, const auto& system, const auto& model) {
    return self.step(system, {&model, observation, control});
  });
}

kac_status KAC_(refresher_run)(KAC_(refresher)* refresher, KAC_(filter)* filter, const kac_series* series) {
  return on_refresher(refresher, filter, [=](Refresher& self, const auto& system, const auto& model) {
    core::Series copy;
    if (const kac_status status = read_series(series, copy); status != KAC_OK)
      return refusal(status, "series");
    return copy.for_each([&](const void* observation, const void* control) {
      return self.step(system, {&model, observation, control});
    });
  });
}

Real KAC_(refresher_acceptance_rate)(const KAC_(refresher)* refresher) {
  Handle* const handle = Handle::of<Real>(refresher, refresher_kind);
  return handle == nullptr ? not_a_number<Real> : handle->body<Refresher>().rejuvenator().acceptance();
}
