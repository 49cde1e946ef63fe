// Markov chains.
#include <array>
#include <new>

#include "../sized.hpp"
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
kac_status read_checked(const T* from, T& to) {
  const kac_status status = read_sized(from, to);
  return status != KAC_OK ? status : core::in_default_environment([&] { return Chains::check(to); }).status;
}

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
  Model model_copy;
  kac_chains_options options_copy;
  if (read_checked(model, model_copy) != KAC_OK || read_checked(options, options_copy) != KAC_OK) return 0;
  return Handle::bytes_for(Chains(model_copy, options_copy).bytes());
}

kac_status KAC_(chains_init)(KAC_(chains)** chains, void* buffer, size_t bytes, const Model* model,
                             const KAC_(kernel)* kernel, const kac_chains_options* options) {
  Model model_copy;
  KAC_(kernel) kernel_copy;
  kac_chains_options options_copy;
  kac_status status = chains == nullptr ? kac_status{KAC_NULL_ARGUMENT} : read_checked(model, model_copy);
  if (status == KAC_OK) status = read_checked(options, options_copy);
  if (status == KAC_OK) status = read_sized(kernel, kernel_copy);
  if (status == KAC_OK)
    status = core::in_default_environment([&] { return Chains::check(model_copy, kernel_copy); }).status;
  if (status != KAC_OK) return status;
  const Chains plan(model_copy, options_copy);
  if (status = Handle::check_buffer(buffer, bytes, plan.bytes()); status != KAC_OK) return status;

  auto* const handle = new (buffer) Handle(chains_kind, sizeof(Real));
  auto* const self = new (&handle->body<Chains>()) Chains(plan);
  core::Poison::note_copy(buffer, self);
  status = core::in_default_environment([&] { return self->build(kernel_copy, options_copy); }).status;
  if (status != KAC_OK) {
    std::memset(buffer, 0, sizeof(Handle));
    return status;
  }
  handle->binding<Chains::Host>() = {model_copy, kernel_copy.move, kernel_copy.log_proposal,
                                     kernel_copy.inside};
  handle->allow_team(self->markov().scratch_bytes());
  *chains = static_cast<KAC_(chains)*>(buffer);
  return KAC_(chains_reset)(*chains, options_copy.seed);
}

kac_status KAC_(chains_reset)(KAC_(chains)* chains, uint64_t seed) {
  return on_chains(chains, [=](Chains& self, const Chains::Host& host) { return self.reset(host, seed); });
}

kac_status KAC_(chains_set_model)(KAC_(chains)* chains, const Model* model) {
  return on_chains(chains, [=](Chains&, Chains::Host& host) {
    Model copy;
    if (const kac_status status = read_checked(model, copy); status != KAC_OK)
      return refusal(status, "model");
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
