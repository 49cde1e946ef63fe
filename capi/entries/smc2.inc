// SMC^2.
#include "../smc2_object.hpp"

namespace {

using Family = core::Family<Real>;
using ParticleLikelihood = core::ParticleLikelihood<Real>;
using Smc2 = core::ParameterSampler<Real, ParticleLikelihood>;
using Smc2Binding = NestBinding<Family>;

Outcome read_sampled_family(const KAC_(parameters)* parameters, const KAC_(filter_model)* model,
                            Family& family) {
  const Outcome outcome = read_family<Real>(parameters, model, family);
  return outcome.failed() ? outcome : check_prior(family.parameters);
}

struct Smc2Plan : NestPlan<Real> {
  Smc2Binding binding{};
  LedgerPlan<Real> ledger;

  Outcome read(const KAC_(parameters)* parameters, const KAC_(filter_model)* model,
               const kac_options* outer_options, const kac_options* inner_options, std::uint32_t ranks) {
    const Family& family = binding.model;
    Outcome outcome = read_sampled_family(parameters, model, binding.model);
    if (outcome.failed()) return outcome;
    outcome = read_nest(prior_shape(family.parameters),
                        LedgerPlan<Real>::hidden_columns(family.parameters.dimension), family.model,
                        outer_options, inner_options, ranks);
    if (!outcome.failed()) keep(bench_bytes() + core::ParameterLedger<Real>(outer.settings).bytes());
    return outcome;
  }

  Outcome read(const KAC_(parameters)* parameters, const KAC_(filter_model)* model,
               const kac_options* outer_options, const kac_options* inner_options,
               const KAC_(smc2_moves)* moves, const kac_transport* transport) {
    Outcome outcome = read_transport(transport, binding.transport);
    if (!outcome.failed())
      outcome = read(parameters, model, outer_options, inner_options, binding.transport.ranks);
    return outcome.failed() ? outcome : ledger.read(moves, outer.settings);
  }

  [[nodiscard]] std::uint64_t bench_bytes() const {
    return ParticleLikelihood::bench_bytes(outer.settings, binding.model.parameters);
  }
};

// Calls work(sampler) once the ranks agree on the task.
template <class Work>
kac_status on_smc2(KAC_(smc2)* smc2, NestTask task, std::uint64_t detail, Outcome arguments, Work work) {
  return call_on_nest<Real>(smc2, smc2_kind, [&](Handle& handle, const core::Nest<Real>& nest) {
    if (const Outcome outcome = nest.agree(task, detail, arguments); outcome.failed()) return outcome;
    const Family& family = handle.binding<Smc2Binding>().model;
    auto& ledger = smc2_ledger<Real>(handle);
    return work(Smc2(nest.outer(), ledger, family.parameters, {nest, ledger, family}));
  });
}

kac_status smc2_take_in(KAC_(smc2)* smc2, NestTask task, const kac_series* series) {
  core::Series copy{};
  const Outcome read = read_series(series, copy);
  return on_smc2(smc2, task, copy.length, read,
                 [&](const Smc2& self) { return self.run(copy, task == NestTask::step ? 1 : SIZE_MAX); });
}

Outcome read_replacement(const KAC_(parameters)* parameters, const KAC_(filter_model)* model,
                         Family& family) {
  Family copy;
  if (const Outcome outcome = read_sampled_family(parameters, model, copy); outcome.failed()) return outcome;
  if (!have_one_shape(copy.parameters, family.parameters)) return refusal(KAC_BAD_DIMENSION, "parameters");
  family.parameters = copy.parameters;
  return rebind_filter_model(family.model, model);
}

}  // namespace

size_t KAC_(smc2_bytes)(const KAC_(parameters)* parameters, const KAC_(filter_model)* model,
                        const kac_options* outer, const kac_options* inner) {
  return KAC_(smc2_spread_bytes)(parameters, model, outer, inner, 1);
}

size_t KAC_(smc2_spread_bytes)(const KAC_(parameters)* parameters, const KAC_(filter_model)* model,
                               const kac_options* outer, const kac_options* inner, uint32_t ranks) {
  return bytes_of<Smc2Plan>(parameters, model, outer, inner, ranks);
}

kac_status KAC_(smc2_init)(KAC_(smc2)** smc2, void* buffer, size_t bytes, const KAC_(parameters)* parameters,
                           const KAC_(filter_model)* model, const kac_options* outer,
                           const kac_options* inner, const KAC_(smc2_moves)* moves) {
  return KAC_(smc2_spread_init)(smc2, buffer, bytes, parameters, model, outer, inner, moves, nullptr);
}

const char* KAC_(smc2_refusal)(const void* buffer, size_t bytes, const KAC_(parameters)* parameters,
                               const KAC_(filter_model)* model, const kac_options* outer,
                               const kac_options* inner, const KAC_(smc2_moves)* moves) {
  return KAC_(smc2_spread_refusal)(buffer, bytes, parameters, model, outer, inner, moves, nullptr);
}

kac_status KAC_(smc2_spread_init)(KAC_(smc2)** smc2, void* buffer, size_t bytes,
                                  const KAC_(parameters)* parameters, const KAC_(filter_model)* model,
                                  const kac_options* outer, const kac_options* inner,
                                  const KAC_(smc2_moves)* moves, const kac_transport* transport) {
  Smc2Plan plan;
  const KAC_(parameters)& prior = plan.binding.model.parameters;
  kac_status status = read_plan(plan, parameters, model, outer, inner, moves, transport).status;
  core::Digest digest = plan.digest(smc2_kind);
  if (status == KAC_OK) plan.ledger.add_to(digest, prior);
  status = plan.place(status, digest, smc2_kind, smc2, buffer, bytes, plan.binding);
  if (status != KAC_OK) return status;
  Handle& handle = *Handle::of(buffer);
  handle.allow_team(plan.inner.body_bytes() + plan.bench_bytes());
  plan.ledger.place(&smc2_ledger<Real>(handle), plan.outer.settings, prior);
  return KAC_(smc2_reset)(*smc2, plan.outer.seed);
}

const char* KAC_(smc2_spread_refusal)(const void* buffer, size_t bytes, const KAC_(parameters)* parameters,
                                      const KAC_(filter_model)* model, const kac_options* outer,
                                      const kac_options* inner, const KAC_(smc2_moves)* moves,
                                      const kac_transport* transport) {
  return refusal_of<Smc2Plan>(buffer, bytes, parameters, model, outer, inner, moves, transport);
}

kac_status KAC_(smc2_reset)(KAC_(smc2)* smc2, uint64_t seed) {
  return on_smc2(smc2, NestTask::reset, seed, {}, [=](const Smc2& self) { return self.reset(seed); });
}

kac_status KAC_(smc2_set_model)(KAC_(smc2)* smc2, const KAC_(parameters)* parameters,
                                const KAC_(filter_model)* model) {
  return call_on_nest<Real>(smc2, smc2_kind, [=](Handle& handle, const core::Nest<Real>& nest) {
    Family& bound = handle.binding<Smc2Binding>().model;
    Family next = bound;
    const Outcome outcome = nest.agree(NestTask::set_model, 0, read_replacement(parameters, model, next));
    if (!outcome.failed()) bound = next;
    return outcome;
  });
}

KAC_(cloud)* KAC_(smc2_cloud)(KAC_(smc2)* smc2) { return reinterpret_cast<KAC_(cloud)*>(smc2); }
KAC_(nest)* KAC_(smc2_nest)(KAC_(smc2)* smc2) { return reinterpret_cast<KAC_(nest)*>(smc2); }

const kac_smc2_progress* KAC_(smc2_report)(const KAC_(smc2)* smc2) {
  Handle* const handle = Handle::of<Real>(smc2, smc2_kind);
  return handle == nullptr ? nullptr : &smc2_ledger<Real>(*handle).progress.counts;
}

kac_status KAC_(smc2_step)(KAC_(smc2)* smc2, const kac_series* series) {
  return smc2_take_in(smc2, NestTask::step, series);
}

kac_status KAC_(smc2_run)(KAC_(smc2)* smc2, const kac_series* series) {
  return smc2_take_in(smc2, NestTask::run, series);
}
