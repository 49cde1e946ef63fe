// A Markov chain conditioned to stay in a set.
#include "../growth_object.hpp"
#include "../model_object.hpp"
#include "confinement/confinement.hpp"

namespace {

using Confinement = core::Confinement<Real>;
using Growth = core::Growth<Real>;
using ConfinementModel = KAC_(confinement_model);
using OwnOptions = KAC_(confinement_options);
using ConfinementProblem = core::ConfinementProblem<Real>;

template <class Work>
kac_status on_confinement(KAC_(confinement)* confinement, Work work) {
  return call_on_particles<Real>(
      confinement, confinement_kind, [&](Handle& handle, const core::System<Real>& system) {
        return work(Confinement(system, growth_of<Real>(handle), handle.binding<ConfinementProblem>()));
      });
}

Outcome check_problem(const ConfinementProblem& problem) {
  const ConfinementModel& model = problem.model;
  const OwnOptions& own = problem.options;
  KAC_REQUIRE_FIELD(model, start);
  KAC_REQUIRE_FIELD(model, move);
  if (problem.kills()) KAC_REQUIRE_FIELD(model, inside);
  if (own.bins > KAC_MAX_DIMENSION) return refusal(KAC_TOO_LARGE, "bins");
  if (own.coordinate >= model.dimension && (own.bins != 0 || own.coordinate != 0))
    return refusal(KAC_BAD_COORDINATE, "coordinate");
  if (own.bins != 0 && !(own.low < own.high && is_finite((own.high - own.low) * static_cast<Real>(own.bins))))
    return refusal(KAC_BAD_RANGE, is_finite(own.low) ? "high" : "low");
  return Growth::check(own.burn_in);
}

struct ConfinementPlan : SystemPlan<Real> {
  ConfinementProblem problem{};

  Outcome read(const ConfinementModel* host_model, const kac_options* options, const OwnOptions* own) {
    Outcome outcome = read_sized(host_model, problem.model, "model");
    if (!outcome.failed()) outcome = read_optional(own, problem.options, "confinement_options");
    if (!outcome.failed()) outcome = check_problem(problem);
    if (!outcome.failed()) outcome = read_system(shape_of(problem.model), options);
    if (outcome.failed()) return outcome;
    if (problem.kills()) settings.when = KAC_EVERY_STEP;
    own_bytes = growth().bytes();
    return {};
  }

  [[nodiscard]] Growth growth() const { return {problem.options.burn_in, problem.options.bins}; }
};

}  // namespace

size_t KAC_(confinement_bytes)(const ConfinementModel* model, const kac_options* options,
                               const OwnOptions* confinement_options) {
  return bytes_of<ConfinementPlan>(model, options, confinement_options);
}

kac_status KAC_(confinement_init)(KAC_(confinement)** confinement, void* buffer, size_t bytes,
                                  const ConfinementModel* model, const kac_options* options,
                                  const OwnOptions* confinement_options) {
  ConfinementPlan plan;
  kac_status status = read_plan(plan, model, options, confinement_options).status;
  if (status == KAC_OK) status = plan.place(confinement_kind, confinement, buffer, bytes);
  if (status != KAC_OK) return status;
  Handle& handle = *Handle::of(buffer);
  handle.binding<ConfinementProblem>() = plan.problem;
  new (&growth_of<Real>(handle)) Growth(plan.growth());
  return KAC_(confinement_reset)(*confinement, plan.seed);
}

const char* KAC_(confinement_refusal)(const void* buffer, size_t bytes, const ConfinementModel* model,
                                      const kac_options* options, const OwnOptions* confinement_options) {
  return refusal_of<ConfinementPlan>(buffer, bytes, model, options, confinement_options);
}

kac_status KAC_(confinement_reset)(KAC_(confinement)* confinement, uint64_t seed) {
  return on_confinement(confinement, [=](Confinement self) { return self.reset(seed); });
}

kac_status KAC_(confinement_set_context)(KAC_(confinement)* confinement, void* context) {
  return call_on_particles<Real>(confinement, confinement_kind,
                                 [=](Handle& handle, const core::System<Real>&) {
                                   handle.binding<ConfinementProblem>().model.context = context;
                                   return Outcome{};
                                 });
}

KAC_(cloud)* KAC_(confinement_cloud)(KAC_(confinement)* confinement) {
  return reinterpret_cast<KAC_(cloud)*>(confinement);
}

kac_status KAC_(confinement_run)(KAC_(confinement)* confinement, uint64_t steps) {
  return on_confinement(confinement, [=](Confinement self) { return self.run(steps); });
}

kac_status KAC_(confinement_eigenvalue)(KAC_(confinement)* confinement, KAC_(estimate)* eigenvalue) {
  return read_growth<Real>(confinement, confinement_kind, &Growth::eigenvalue, eigenvalue);
}

kac_status KAC_(confinement_log_eigenvalue)(KAC_(confinement)* confinement, KAC_(estimate)* log_eigenvalue) {
  return read_growth<Real>(confinement, confinement_kind, &Growth::log_eigenvalue, log_eigenvalue);
}

kac_status KAC_(confinement_stationary_mean)(KAC_(confinement)* confinement, KAC_(estimate)* mean) {
  return call_on_growth<Real>(confinement, confinement_kind, [=](Handle& handle, const Growth& growth) {
    const auto observable = handle.binding<ConfinementProblem>().model.observable;
    KAC_REQUIRE(observable);
    KAC_REQUIRE(mean);
    return growth.expectation(*mean);
  });
}

kac_status KAC_(confinement_stationary_histogram)(KAC_(confinement)* confinement, Real* masses, Real* errors,
                                                  uint32_t bins) {
  return read_masses(confinement, confinement_kind, masses, errors, bins);
}
