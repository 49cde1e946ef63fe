// The SMC sampler of the parameters of a linear Gaussian model.
#include "../linear_model.hpp"
#include "../parameter_object.hpp"
#include "kalman/mixture.hpp"
#include "nested/kalman_likelihood.hpp"

namespace {

using KalmanSampler = core::ParameterSampler<Real, core::KalmanLikelihood<Real>>;

struct LinearFamily : LinearBinding<Real> {
  Outcome read(const KAC_(parameters)* host_parameters, const KAC_(linear_model)* host_model) {
    Outcome outcome = read_parameters<Real>(host_parameters, parameters);
    if (!outcome.failed()) outcome = check_prior(parameters);
    return outcome.failed() ? outcome : read_linear_model(host_model, model, "model");
  }
};

struct KalmanSamplerPlan : SystemPlan<Real> {
  LinearFamily family;
  LedgerPlan<Real> ledger;

  Outcome read(const KAC_(parameters)* parameters, const KAC_(linear_model)* model,
               const kac_options* options) {
    Outcome outcome = family.read(parameters, model);
    if (outcome.failed()) return outcome;
    const std::uint64_t hidden = LedgerPlan<Real>::hidden_columns(family.parameters.dimension) +
                                 core::KalmanBatch<Real>::columns(family.model.states);
    outcome = read_outer(prior_shape(family.parameters), options, "options", hidden, *this);
    if (!outcome.failed())
      own_bytes = core::ParameterLedger<Real>(settings).bytes() + filters_scratch_bytes();
    return outcome;
  }

  Outcome read(const KAC_(parameters)* parameters, const KAC_(linear_model)* model,
               const kac_options* options, const KAC_(smc2_moves)* moves) {
    const Outcome outcome = read(parameters, model, options);
    return outcome.failed() ? outcome : ledger.read(moves, settings);
  }

  [[nodiscard]] std::uint64_t filters_scratch_bytes() const {
    return core::KalmanLikelihood<Real>::scratch_bytes(settings, family.model);
  }
};

core::ParameterLedger<Real>& kalman_ledger(Handle& handle) {
  return own_part<core::ParameterLedger<Real>, Real>(handle);
}

template <class Work>
kac_status on_kalman_sampler(KAC_(kalman_sampler)* sampler, Work work) {
  return call_on_particles<Real>(
      sampler, kalman_sampler_kind, [&](Handle& handle, const core::System<Real>& system) {
        const LinearFamily& family = handle.binding<LinearFamily>();
        auto& ledger = kalman_ledger(handle);
        // Only the filters' work is worth sharing.
        const core::System<Real> alone(system.particles(), &system.workspace());
        return work(KalmanSampler(alone, ledger, family.parameters, {system, ledger.end(), family.model}));
      });
}

kac_status kalman_take_in(KAC_(kalman_sampler)* sampler, const kac_series* series, std::size_t most) {
  return on_kalman_sampler(sampler, [=](const KalmanSampler& self) {
    return with_series(series, [&](const core::Series& copy) { return self.run(copy, most); });
  });
}

}  // namespace

size_t KAC_(kalman_sampler_bytes)(const KAC_(parameters)* parameters, const KAC_(linear_model)* model,
                                  const kac_options* options) {
  return bytes_of<KalmanSamplerPlan>(parameters, model, options);
}

kac_status KAC_(kalman_sampler_init)(KAC_(kalman_sampler)** sampler, void* buffer, size_t bytes,
                                     const KAC_(parameters)* parameters, const KAC_(linear_model)* model,
                                     const kac_options* options, const KAC_(smc2_moves)* moves) {
  KalmanSamplerPlan plan;
  kac_status status = read_plan(plan, parameters, model, options, moves).status;
  if (status == KAC_OK) status = plan.place(kalman_sampler_kind, sampler, buffer, bytes);
  if (status != KAC_OK) return status;
  Handle& handle = *Handle::of(buffer);
  handle.binding<LinearFamily>() = plan.family;
  handle.allow_team(std::max<std::uint64_t>(sizeof(core::Workspace<Real>), plan.filters_scratch_bytes()));
  plan.ledger.place(&kalman_ledger(handle), plan.settings, plan.family.parameters);
  return KAC_(kalman_sampler_reset)(*sampler, plan.seed);
}

const char* KAC_(kalman_sampler_refusal)(const void* buffer, size_t bytes, const KAC_(parameters)* parameters,
                                         const KAC_(linear_model)* model, const kac_options* options,
                                         const KAC_(smc2_moves)* moves) {
  return refusal_of<KalmanSamplerPlan>(buffer, bytes, parameters, model, options, moves);
}

kac_status KAC_(kalman_sampler_reset)(KAC_(kalman_sampler)* sampler, uint64_t seed) {
  return on_kalman_sampler(sampler, [=](const KalmanSampler& self) { return self.reset(seed); });
}

kac_status KAC_(kalman_sampler_set_model)(KAC_(kalman_sampler)* sampler, const KAC_(parameters)* parameters,
                                          const KAC_(linear_model)* model) {
  return call_on_particles<Real>(
      sampler, kalman_sampler_kind, [=](Handle& handle, const core::System<Real>&) {
        LinearFamily copy;
        auto& bound = handle.binding<LinearFamily>();
        if (const Outcome outcome = copy.read(parameters, model); outcome.failed()) return outcome;
        if (!have_one_shape(copy.parameters, bound.parameters))
          return refusal(KAC_BAD_DIMENSION, "parameters");
        if (copy.model.states != bound.model.states || copy.model.observed != bound.model.observed)
          return refusal(KAC_BAD_DIMENSION, "model");
        bound = copy;
        return Outcome{};
      });
}

KAC_(cloud)* KAC_(kalman_sampler_cloud)(KAC_(kalman_sampler)* sampler) {
  return reinterpret_cast<KAC_(cloud)*>(sampler);
}

const kac_smc2_progress* KAC_(kalman_sampler_report)(const KAC_(kalman_sampler)* sampler) {
  Handle* const handle = Handle::of<Real>(sampler, kalman_sampler_kind);
  return handle == nullptr ? nullptr : &kalman_ledger(*handle).progress.counts;
}

kac_status KAC_(kalman_sampler_step)(KAC_(kalman_sampler)* sampler, const kac_series* series) {
  return kalman_take_in(sampler, series, 1);
}

kac_status KAC_(kalman_sampler_run)(KAC_(kalman_sampler)* sampler, const kac_series* series) {
  return kalman_take_in(sampler, series, SIZE_MAX);
}

kac_status KAC_(kalman_sampler_state)(KAC_(kalman_sampler)* sampler, Real* mean, Real* covariance) {
  return call_on_particles<Real>(
      sampler, kalman_sampler_kind, [=](Handle& handle, const core::System<Real>& system) {
        KAC_REQUIRE(mean);
        if (const Outcome outcome = core::Cloud<Real>::check(system, KAC_AFTER_WEIGHTING); outcome.failed())
          return outcome;
        const auto rows = core::ParameterRows<Real>::of(system.particles());
        return core::mixture_moments<Real>({system, KAC_AFTER_WEIGHTING}, {rows.filters(), rows.stride},
                                           handle.binding<LinearFamily>().model.states, mean, covariance);
      });
}
