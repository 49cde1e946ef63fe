// Markov chains on whole paths.
#include "../hidden_markov.hpp"
#include "paths/path_chain.hpp"

namespace {

using PathChain = core::PathChain<Real>;
using PathOptions = KAC_(path_chain_options);
using PathMonitor = core::Monitor<Real>;

struct PathBinding {
  PathChain::Host host;
  KAC_(path) path;
};

struct PathChainPlan : SystemPlan<Real> {
  PathChain::Host host{};
  PathOptions options{};

  Outcome read(const KAC_(filter_model)* model, const kac_series* series, const PathOptions* host_options) {
    Outcome outcome = read_filter_model(model, host.model);
    if (!outcome.failed()) outcome = read_series(series, host.series);
    if (!outcome.failed()) outcome = read_sized(host_options, options, "options");
    const kac_options of_system = {
        sizeof of_system, options.count, options.seed, options.scheme, options.when, options.threshold, 0};
    if (!outcome.failed()) outcome = read_system(shape_of(host.model), &of_system);
    if (!outcome.failed()) outcome = PathChain::prepare(host, options, settings);
    if (!outcome.failed()) own_bytes = chain().bytes();
    return outcome;
  }

  [[nodiscard]] PathChain chain() const { return {settings, host.series.length, options}; }
};

// Runs work(chain, host, system) as one call.
template <class Work>
kac_status on_path_chain(KAC_(path_chain)* chain, Work work) {
  return call_on_particles<Real>(
      chain, path_chain_kind, [&](Handle& handle, const core::System<Real>& system) {
        return work(own_part<PathChain, Real>(handle), handle.binding<PathBinding>().host, system);
      });
}

// Null on a bad handle.
PathChain* path_chain_of(const KAC_(path_chain)* chain) {
  return find_own_part<PathChain, Real>(chain, path_chain_kind);
}

template <class Result>
kac_status estimate_on_paths(Outcome (PathMonitor::*estimate)(std::size_t, Result&), KAC_(path_chain)* chain,
                             uint32_t quantity, Result* result) {
  return on_path_chain(chain, [=](PathChain& self, const auto&, const auto&) {
    KAC_REQUIRE(result);
    if (quantity >= self.monitor().quantities()) return refusal(KAC_BAD_COORDINATE, "quantity");
    return (self.monitor().*estimate)(quantity, *result);
  });
}

}  // namespace

size_t KAC_(path_chain_bytes)(const KAC_(filter_model)* model, const kac_series* series,
                              const PathOptions* options) {
  return bytes_of<PathChainPlan>(model, series, options);
}

kac_status KAC_(path_chain_init)(KAC_(path_chain)** chain, void* buffer, size_t bytes,
                                 const KAC_(filter_model)* model, const kac_series* series,
                                 const PathOptions* options) {
  PathChainPlan plan;
  kac_status status = read_plan(plan, model, series, options).status;
  if (status == KAC_OK) status = plan.place(path_chain_kind, chain, buffer, bytes);
  if (status != KAC_OK) return status;
  Handle& handle = *Handle::of(buffer);
  handle.binding<PathBinding>() = {plan.host, {}};
  (new (&own_part<PathChain, Real>(handle)) PathChain(plan.chain()))->build(plan.settings);
  return KAC_(path_chain_reset)(*chain, plan.options.seed);
}

const char* KAC_(path_chain_refusal)(const void* buffer, size_t bytes, const KAC_(filter_model)* model,
                                     const kac_series* series, const PathOptions* options) {
  return refusal_of<PathChainPlan>(buffer, bytes, model, series, options);
}

kac_status KAC_(path_chain_reset)(KAC_(path_chain)* chain, uint64_t seed) {
  return on_path_chain(chain, [=](PathChain& self, const auto&, const core::System<Real>& system) {
    system.reset(seed);
    self.reset(seed);
    return Outcome{};
  });
}

kac_status KAC_(path_chain_set_context)(KAC_(path_chain)* chain, void* context) {
  return on_path_chain(chain, [=](PathChain&, PathChain::Host& host, const auto&) {
    host.model.context = context;
    return Outcome{};
  });
}

kac_status KAC_(path_chain_set_path)(KAC_(path_chain)* chain, const Real* states, const void* payloads,
                                     size_t length) {
  return on_path_chain(chain, [=](PathChain& self, const PathChain::Host& host, const auto&) {
    if (length != host.series.length) return refusal(KAC_BAD_COUNT, "length");
    KAC_REQUIRE_ARRAY(states, host.model.dimension);
    KAC_REQUIRE_ARRAY(payloads, host.model.payload_bytes);
    return self.set_path(host, states, static_cast<const std::byte*>(payloads));
  });
}

kac_status KAC_(path_chain_run)(KAC_(path_chain)* chain, uint64_t sweeps) {
  return on_path_chain(chain,
                       [=](PathChain& self, const PathChain::Host& host, const core::System<Real>& system) {
                         return self.run(system, host, sweeps);
                       });
}

const KAC_(path)* KAC_(path_chain_path)(KAC_(path_chain)* chain) {
  PathChain* const self = path_chain_of(chain);
  if (self == nullptr || !self->has_path()) return nullptr;
  auto& binding = Handle::of(chain)->binding<PathBinding>();
  binding.path = self->path(binding.host);
  return &binding.path;
}

uint64_t KAC_(path_chain_sweeps)(const KAC_(path_chain)* chain) {
  const PathChain* const self = path_chain_of(chain);
  return self == nullptr ? 0 : self->sweeps();
}

uint64_t KAC_(path_chain_draws)(const KAC_(path_chain)* chain) {
  PathChain* const self = path_chain_of(chain);
  return self == nullptr ? 0 : self->monitor().draws();
}

Real KAC_(path_chain_acceptance_rate)(const KAC_(path_chain)* chain) {
  const PathChain* const self = path_chain_of(chain);
  return self == nullptr ? not_a_number<Real>
                         : core::in_default_environment([=] { return self->acceptance_rate(); });
}

Real KAC_(path_chain_log_likelihood)(const KAC_(path_chain)* chain) {
  const PathChain* const self = path_chain_of(chain);
  return self == nullptr ? not_a_number<Real> : self->log_likelihood();
}

kac_status KAC_(path_chain_mean)(KAC_(path_chain)* chain, uint32_t quantity, Real* mean) {
  return estimate_on_paths(&PathMonitor::mean, chain, quantity, mean);
}

kac_status KAC_(path_chain_variance)(KAC_(path_chain)* chain, uint32_t quantity, Real* variance) {
  return estimate_on_paths(&PathMonitor::variance, chain, quantity, variance);
}

kac_status KAC_(path_chain_estimate)(KAC_(path_chain)* chain, uint32_t quantity, KAC_(estimate)* estimate) {
  return estimate_on_paths(&PathMonitor::estimate, chain, quantity, estimate);
}

kac_status KAC_(path_chain_effective_sample_size)(KAC_(path_chain)* chain, uint32_t quantity, Real* size) {
  return estimate_on_paths(&PathMonitor::effective_sample_size, chain, quantity, size);
}

kac_status KAC_(path_chain_r_hat)(KAC_(path_chain)* chain, uint32_t quantity, Real* r_hat) {
  return estimate_on_paths(&PathMonitor::r_hat, chain, quantity, r_hat);
}
