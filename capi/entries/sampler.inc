// The SMC sampler.
#include "../particle_object.hpp"
#include "sampler/sampler.hpp"

namespace {

using Sampler = core::Sampler<Real>;
using Ledger = core::Ledger<Real>;
using Binding = core::SamplerBinding<Real>;
using SamplerModel = KAC_(sampler_model);
using SamplerOptions = KAC_(sampler_options);

template <class Work>
kac_status on_sampler(KAC_(sampler)* sampler, Work work) {
  return call_on_particles<Real>(
      sampler, sampler_kind, [&](Handle& handle, const core::System<Real>& system) {
        return work(Sampler(system, own_part<Ledger, Real>(handle), handle.binding<Binding>()));
      });
}

template <class Result, class Read>
Result read_ledger(const KAC_(sampler)* sampler, Result on_bad_handle, Read read) {
  Ledger* const ledger = find_own_part<Ledger, Real>(sampler, sampler_kind);
  if (ledger == nullptr) return on_bad_handle;
  return core::in_default_environment([&]() -> Result { return read(*ledger); });
}

bool has_best(const Ledger& ledger) {
  return ledger.plan.form == KAC_ANNEALING && ledger.progress.largest > -infinity<Real>;
}

struct SamplerPlan : SystemPlan<Real> {
  SamplerModel model{};
  KAC_(kernel) kernel{};
  SamplerOptions options{};
  core::Plan<Real> plan{};

  Outcome read(const SamplerModel* host_model, const SamplerOptions* host_options) {
    Outcome outcome = read_sized(host_model, model, "model");
    if (!outcome.failed()) outcome = read_sized(host_options, options, "options");
    if (outcome.failed()) return outcome;
    KAC_REQUIRE_FIELD(model, start);
    KAC_REQUIRE_FIELD(model, log_factor);
    const kac_options shared = {
        sizeof shared, options.count, options.seed, options.scheme, 0, options.threshold, 0};
    outcome = read_system(core::shape_of(model), &shared);
    if (!outcome.failed()) outcome = plan.read(options, settings);
    if (!outcome.failed()) own_bytes = Ledger(plan, core::shape_of(model), options.count).bytes();
    return outcome;
  }

  Outcome read(const SamplerModel* host_model, const KAC_(kernel)* host_kernel,
               const SamplerOptions* host_options) {
    Outcome outcome = read(host_model, host_options);
    if (!outcome.failed()) outcome = read_optional(host_kernel, kernel, "kernel");
    return outcome.failed() ? outcome
                            : plan.read_kernel(kernel, core::shape_of(model), model.log_base != nullptr);
  }

  Outcome furnish(Handle& handle) const {
    const kac_shape shape = core::shape_of(model);
    handle.binding<Binding>() = {model, kernel.move, kernel.log_proposal, kernel.inside};
    auto* const ledger = new (&own_part<Ledger, Real>(handle)) Ledger(plan, shape, options.count);
    const Outcome outcome = ledger->furnish(options, kernel, shape);
    handle.allow_team(std::max<std::uint64_t>(scratch_bytes(), ledger->markov().scratch_bytes()));
    return outcome;
  }
};

// A call of its own, so that the plan is off the stack before the model's start is on it.
[[gnu::noinline]] kac_status place_sampler(KAC_(sampler)** sampler, void* buffer, size_t bytes,
                                           const SamplerModel* model, const KAC_(kernel)* kernel,
                                           const SamplerOptions* options, uint64_t& seed) {
  SamplerPlan plan;
  if (const Outcome outcome = read_plan(plan, model, kernel, options); outcome.failed())
    return outcome.status;
  seed = plan.seed;
  return plan.place(sampler_kind, sampler, buffer, bytes,
                    [&](Handle& handle) { return plan.furnish(handle); });
}

}  // namespace

size_t KAC_(sampler_bytes)(const SamplerModel* model, const SamplerOptions* options) {
  return bytes_of<SamplerPlan>(model, options);
}

kac_status KAC_(sampler_init)(KAC_(sampler)** sampler, void* buffer, size_t bytes, const SamplerModel* model,
                              const KAC_(kernel)* kernel, const SamplerOptions* options) {
  uint64_t seed = 0;
  const kac_status status = place_sampler(sampler, buffer, bytes, model, kernel, options, seed);
  return status != KAC_OK ? status : KAC_(sampler_reset)(*sampler, seed);
}

const char* KAC_(sampler_refusal)(const void* buffer, size_t bytes, const SamplerModel* model,
                                  const KAC_(kernel)* kernel, const SamplerOptions* options) {
  return late_refusal_of<SamplerPlan>(buffer, bytes, model, kernel, options);
}

kac_status KAC_(sampler_reset)(KAC_(sampler)* sampler, uint64_t seed) {
  return on_sampler(sampler, [=](const Sampler& self) { return self.reset(seed); });
}

kac_status KAC_(sampler_set_context)(KAC_(sampler)* sampler, void* context) {
  return on_sampler(sampler, [=](const Sampler&) {
    Handle::of(sampler)->binding<Binding>().model.context = context;
    return Outcome{};
  });
}

KAC_(cloud)* KAC_(sampler_cloud)(KAC_(sampler)* sampler) { return reinterpret_cast<KAC_(cloud)*>(sampler); }

kac_status KAC_(sampler_add)(KAC_(sampler)* sampler, uint32_t count) {
  return on_sampler(sampler, [=](const Sampler& self) { return self.add(count); });
}

kac_status KAC_(sampler_step)(KAC_(sampler)* sampler) {
  return on_sampler(sampler, [](const Sampler& self) { return self.step(); });
}

kac_status KAC_(sampler_run)(KAC_(sampler)* sampler, uint64_t most_stages) {
  return on_sampler(sampler, [=](const Sampler& self) { return self.run(most_stages); });
}

int32_t KAC_(sampler_done)(const KAC_(sampler)* sampler) {
  const bool alive = read_ledger(sampler, false, [=](const Ledger&) {
    return !core::Cloud<Real>::check(system_of<Real>(*Handle::of(sampler)), KAC_AFTER_WEIGHTING).failed();
  });
  return read_ledger<int32_t>(sampler, 0,
                              [=](const Ledger& self) { return alive && self.is_done() ? 1 : 0; });
}

uint32_t KAC_(sampler_factor)(const KAC_(sampler)* sampler) {
  return read_ledger<uint32_t>(sampler, 0, [](const Ledger& self) { return self.factor(); });
}

Real KAC_(sampler_temperature)(const KAC_(sampler)* sampler) {
  return read_ledger(sampler, not_a_number<Real>,
                     [](const Ledger& self) { return self.progress.temperature; });
}

Real KAC_(sampler_level)(const KAC_(sampler)* sampler) {
  return read_ledger(sampler, not_a_number<Real>, [](const Ledger& self) { return self.progress.level; });
}

Real KAC_(sampler_scale)(const KAC_(sampler)* sampler) {
  return read_ledger(sampler, not_a_number<Real>, [](Ledger& self) { return self.markov().scale(); });
}

const Real* KAC_(sampler_schedule)(const KAC_(sampler)* sampler) {
  return read_ledger<const Real*>(sampler, nullptr, [](Ledger& self) { return self.schedule(); });
}

uint32_t KAC_(sampler_schedule_length)(const KAC_(sampler)* sampler) {
  return read_ledger<uint32_t>(
      sampler, 0, [](const Ledger& self) { return std::min(self.progress.stages, self.plan.capacity); });
}

uint32_t KAC_(sampler_chains)(const KAC_(sampler)* sampler) {
  return read_ledger<uint32_t>(sampler, 0, [](const Ledger& self) { return self.plan.chains; });
}

uint64_t KAC_(sampler_kernel_steps)(const KAC_(sampler)* sampler) {
  return read_ledger<uint64_t>(sampler, 0, [](Ledger& self) { return self.markov().counts.steps; });
}

Real KAC_(sampler_acceptance_rate)(const KAC_(sampler)* sampler) {
  return read_ledger(sampler, not_a_number<Real>, [](Ledger& self) {
    const auto& counts = self.markov().counts;
    return core::to_real<Real>(counts.acceptances) / core::to_real<Real>(counts.proposals);
  });
}

Real KAC_(sampler_largest_log_factor)(const KAC_(sampler)* sampler) {
  return read_ledger(sampler, not_a_number<Real>, [](const Ledger& self) { return self.progress.largest; });
}

const Real* KAC_(sampler_best_state)(const KAC_(sampler)* sampler) {
  return read_ledger<const Real*>(sampler, nullptr,
                                  [](Ledger& self) { return has_best(self) ? self.best_state() : nullptr; });
}

const void* KAC_(sampler_best_payload)(const KAC_(sampler)* sampler) {
  return read_ledger<const void*>(
      sampler, nullptr, [](Ledger& self) { return has_best(self) ? self.best_payload() : nullptr; });
}

kac_status KAC_(sampler_log_z)(KAC_(sampler)* sampler, KAC_(estimate)* log_z) {
  return on_sampler(sampler, [=](const Sampler& self) {
    KAC_REQUIRE(log_z);
    return self.log_z(*log_z);
  });
}

kac_status KAC_(sampler_expectation)(KAC_(sampler)* sampler, KAC_(value_callback) function, void* context,
                                     KAC_(estimate)* expectation) {
  return on_sampler(sampler, [=](const Sampler& self) {
    KAC_REQUIRE(function);
    KAC_REQUIRE(expectation);
    return self.expectation({function, context}, *expectation);
  });
}

kac_status KAC_(sampler_probability)(KAC_(sampler)* sampler, KAC_(estimate)* probability) {
  return on_sampler(sampler, [=](const Sampler& self) {
    KAC_REQUIRE(probability);
    return self.probability(*probability);
  });
}
