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

kac_status check_problem(const ConfinementProblem& problem) {
  const ConfinementModel& model = problem.model;
  const OwnOptions& own = problem.options;
  if (model.start == nullptr || model.move == nullptr || (problem.kills() && model.inside == nullptr))
    return KAC_NULL_ARGUMENT;
  if (own.bins > KAC_MAX_DIMENSION) return KAC_TOO_LARGE;
  if (own.coordinate >= model.dimension && (own.bins != 0 || own.coordinate != 0)) return KAC_BAD_COORDINATE;
  if (own.bins != 0 && !(own.low < own.high && is_finite((own.high - own.low) * static_cast<Real>(own.bins))))
    return KAC_BAD_RANGE;
  return Growth::check(own.burn_in).status;
}

struct ConfinementPlan {
  ConfinementProblem problem{};
  SystemPlan<Real> system;

  kac_status read(const ConfinementModel* host_model, const kac_options* options, const OwnOptions* own) {
    const ConfinementModel& model = problem.model;
    kac_status status = read_sized(host_model, problem.model);
    if (status == KAC_OK && own != nullptr) status = read_sized(own, problem.options);
    if (status == KAC_OK) status = core::in_default_environment([&] { return check_problem(problem); });
    if (status != KAC_OK) return status;
    status = system.read(shape_of(model), options);
    if (problem.kills()) system.settings.when = KAC_EVERY_STEP;
    return status;
  }

  [[nodiscard]] Growth growth() const { return {problem.options.burn_in, problem.options.bins}; }
  [[nodiscard]] std::uint64_t body_bytes() const { return system.body_bytes() + growth().bytes(); }
};

}  // namespace

size_t KAC_(confinement_bytes)(const ConfinementModel* model, const kac_options* options,
                               const OwnOptions* confinement_options) {
  ConfinementPlan plan;
  return plan.read(model, options, confinement_options) == KAC_OK ? Handle::bytes_for(plan.body_bytes()) : 0;
}

kac_status KAC_(confinement_init)(KAC_(confinement)** confinement, void* buffer, size_t bytes,
                                  const ConfinementModel* model, const kac_options* options,
                                  const OwnOptions* confinement_options) {
  ConfinementPlan plan;
  kac_status status = plan.read(model, options, confinement_options);
  if (status != KAC_OK) return status;
  status = place_with_growth(plan.system, plan.growth(), confinement_kind, confinement, buffer, bytes,
                             plan.body_bytes());
  if (status != KAC_OK) return status;
  Handle::of(buffer)->binding<ConfinementProblem>() = plan.problem;
  return KAC_(confinement_reset)(*confinement, plan.system.seed);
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
