// Markov chains.
#include <array>

#include "../making.hpp"
#include "chains/chains.hpp"

namespace {

using Chains = core::Chains<Real>;
using Model = KAC_(chains_model);
using Monitor = core::Monitor<Real>;

// Runs work(chains, host), which returns an Outcome, as one call on the object.
template <class Work>
kac_status on_chains(KAC_(chains)* chains, Work work) {
  Handle* const handle = Handle::of<Real>(chains, chains_kind);
  if (handle == nullptr) return KAC_BAD_HANDLE;
  auto& self = handle->body<Chains>();
  auto& host = handle->binding<Chains::Host>();
  return handle->call(
      [&]() -> Outcome {
        host.team = handle->team();
        return work(self, host);
      },
      [&] { return self.transitions(); });
}

template <class Result, class Read>
Result read_chains(const KAC_(chains)* chains, Result otherwise, Read read) {
  Handle* const handle = Handle::of<Real>(chains, chains_kind);
  return handle == nullptr ? otherwise : read(handle->body<Chains>());
}

template <class Result>
kac_status estimate_by(Outcome (Monitor::*estimator)(std::size_t, Result&), KAC_(chains)* chains,
                       std::uint32_t quantity, Result* result) {
  return on_chains(chains, [=](Chains& self, const Chains::Host&) {
    KAC_REQUIRE(result);
    return self.broken() ? Outcome{.status = KAC_FAILED} : (self.monitor().*estimator)(quantity, *result);
  });
}

// Copies a struct of the host's, and checks it.
template <class T>
Outcome read_checked(const T* from, T& to, const char* argument) {
  const Outcome outcome = read_sized(from, to, argument);
  return outcome.failed() ? outcome : Chains::check(to);
}

struct ChainsPlan {
  Model model;
  KAC_(kernel) kernel;
  kac_chains_options options;

  Outcome read(const Model* host_model, const kac_chains_options* host_options) {
    const Outcome outcome = read_checked(host_model, model, "model");
    return outcome.failed() ? outcome : read_checked(host_options, options, "options");
  }

  Outcome read(const Model* host_model, const KAC_(kernel)* host_kernel,
               const kac_chains_options* host_options) {
    Outcome outcome = read(host_model, host_options);
    if (!outcome.failed()) outcome = read_sized(host_kernel, kernel, "kernel");
    return outcome.failed() ? outcome : Chains::check(model, kernel);
  }

  [[nodiscard]] std::uint64_t body_bytes() const { return Chains(model, options).bytes(); }
};

// Which callbacks a model sets.
std::array<bool, 5> callbacks_of(const Model& model) {
  return {model.start != nullptr, model.log_density != nullptr, model.log_likelihood != nullptr,
          model.log_target != nullptr, model.log_coin != nullptr};
}

std::array<std::uint32_t, 5> sizes_of(const Model& model) {
  return {model.dimension, model.normals, model.uniforms, model.payload_bytes, model.quantities};
}

template <class Pointer>
Pointer* for_editing(KAC_(chains)* chains, const Pointer* values) {
  if (values != nullptr) Handle::of(chains)->body<Chains>().mark_edited();
  return const_cast<Pointer*>(values);
}

}  // namespace

size_t KAC_(chains_bytes)(const Model* model, const kac_chains_options* options) {
  return bytes_of<ChainsPlan>(model, options);
}

kac_status KAC_(chains_init)(KAC_(chains)** chains, void* buffer, size_t bytes, const Model* model,
                             const KAC_(kernel)* kernel, const kac_chains_options* options) {
  ChainsPlan plan;
  if (const Outcome outcome = read_plan(plan, model, kernel, options); outcome.failed())
    return outcome.status;
  const auto furnish = [&](Chains& self, Handle& handle) {
    const Outcome outcome = self.build(plan.kernel, plan.options);
    handle.binding<Chains::Host>() = {plan.model, plan.kernel.move, plan.kernel.log_proposal,
                                      plan.kernel.inside};
    handle.allow_team(self.markov().scratch_bytes());
    return outcome;
  };
  const kac_status status =
      place_body<Real>(chains_kind, chains, buffer, bytes, Chains(plan.model, plan.options), furnish);
  return status != KAC_OK ? status : KAC_(chains_reset)(*chains, plan.options.seed);
}

const char* KAC_(chains_refusal)(const void* buffer, size_t bytes, const Model* model,
                                 const KAC_(kernel)* kernel, const kac_chains_options* options) {
  return late_refusal_of<ChainsPlan>(buffer, bytes, model, kernel, options);
}

kac_status KAC_(chains_reset)(KAC_(chains)* chains, uint64_t seed) {
  return on_chains(chains, [=](Chains& self, const Chains::Host& host) { return self.reset(host, seed); });
}

kac_status KAC_(chains_set_model)(KAC_(chains)* chains, const Model* model) {
  return on_chains(chains, [=](Chains&, Chains::Host& host) {
    Model copy;
    if (const Outcome outcome = read_checked(model, copy, "model"); outcome.failed()) return outcome;
    if (sizes_of(copy) != sizes_of(host.model)) return refusal(KAC_BAD_DIMENSION, "model");
    if (callbacks_of(copy) != callbacks_of(host.model)) return refusal(KAC_BAD_PARAMETER, "model");
    host.model = copy;
    return Outcome{};
  });
}

const Real* KAC_(chains_column)(const KAC_(chains)* chains, uint32_t coordinate) {
  return read_chains<const Real*>(chains, nullptr, [=](Chains& self) {
    return coordinate < self.shape().dimension ? self.walkers().state + coordinate * self.walkers().stride
                                               : nullptr;
  });
}

const void* KAC_(chains_payloads)(const KAC_(chains)* chains) {
  return read_chains<const void*>(chains, nullptr, [](Chains& self) {
    return self.shape().payload_bytes != 0 ? self.walkers().payloads : nullptr;
  });
}

Real* KAC_(chains_edit_column)(KAC_(chains)* chains, uint32_t coordinate) {
  return for_editing(chains, KAC_(chains_column)(chains, coordinate));
}

void* KAC_(chains_edit_payloads)(KAC_(chains)* chains) {
  return for_editing(chains, KAC_(chains_payloads)(chains));
}

kac_status KAC_(chains_refresh)(KAC_(chains)* chains) {
  return on_chains(chains, [](Chains& self, const Chains::Host& host) { return self.refresh(host); });
}

kac_status KAC_(chains_warm_up)(KAC_(chains)* chains, uint64_t transitions) {
  return on_chains(chains,
                   [=](Chains& self, const Chains::Host& host) { return self.warm_up(host, transitions); });
}

kac_status KAC_(chains_run)(KAC_(chains)* chains, uint64_t draws) {
  return on_chains(chains, [=](Chains& self, const Chains::Host& host) { return self.run(host, draws, {}); });
}

kac_status KAC_(chains_sample)(KAC_(chains)* chains, size_t rows, Real* states, void* payloads) {
  return on_chains(chains, [=](Chains& self, const Chains::Host& host) {
    if (rows % self.count() != 0) return refusal(KAC_BAD_COUNT, "rows");
    return self.run(host, rows / self.count(), {states, static_cast<std::byte*>(payloads)});
  });
}

uint32_t KAC_(chains_count)(const KAC_(chains)* chains) {
  return read_chains<uint32_t>(chains, 0, [](Chains& self) { return self.count(); });
}

uint64_t KAC_(chains_warm_up_left)(const KAC_(chains)* chains) {
  return read_chains<uint64_t>(chains, 0, [](Chains& self) { return self.warm_up_left(); });
}

uint64_t KAC_(chains_draws)(const KAC_(chains)* chains) {
  return read_chains<uint64_t>(chains, 0, [](Chains& self) { return self.monitor().draws(); });
}

uint64_t KAC_(chains_steps)(const KAC_(chains)* chains) {
  return read_chains<uint64_t>(chains, 0, [](Chains& self) { return self.markov().counts.steps; });
}

Real KAC_(chains_acceptance_rate)(const KAC_(chains)* chains) {
  return read_chains(chains, not_a_number<Real>, [](Chains& self) {
    return core::in_default_environment([&] { return self.acceptance_rate(); });
  });
}

Real KAC_(chains_scale)(const KAC_(chains)* chains) {
  return read_chains(chains, not_a_number<Real>, [](Chains& self) { return self.markov().scale(); });
}

Real KAC_(chains_deviation)(const KAC_(chains)* chains, uint32_t coordinate) {
  return read_chains(chains, not_a_number<Real>, [=](Chains& self) { return self.deviation(coordinate); });
}

Real KAC_(chains_largest_log_coin)(const KAC_(chains)* chains) {
  return read_chains(chains, not_a_number<Real>, [](Chains& self) { return self.markov().largest_log_coin; });
}

kac_status KAC_(chains_mean)(KAC_(chains)* chains, uint32_t quantity, Real* mean) {
  return estimate_by(&Monitor::mean, chains, quantity, mean);
}

kac_status KAC_(chains_variance)(KAC_(chains)* chains, uint32_t quantity, Real* variance) {
  return estimate_by(&Monitor::variance, chains, quantity, variance);
}

kac_status KAC_(chains_estimate)(KAC_(chains)* chains, uint32_t quantity, KAC_(estimate)* estimate) {
  return estimate_by(&Monitor::estimate, chains, quantity, estimate);
}

kac_status KAC_(chains_effective_sample_size)(KAC_(chains)* chains, uint32_t quantity, Real* size) {
  return estimate_by(&Monitor::effective_sample_size, chains, quantity, size);
}

kac_status KAC_(chains_r_hat)(KAC_(chains)* chains, uint32_t quantity, Real* r_hat) {
  return estimate_by(&Monitor::r_hat, chains, quantity, r_hat);
}
