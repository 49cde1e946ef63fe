// Particle marginal Metropolis-Hastings.
#include "../hidden_markov.hpp"
#include "pmmh/pmmh.hpp"

namespace {

using Pmmh = core::Pmmh<Real>;
using Plan = core::PmmhPlan<Real>;
using Host = core::PmmhHost<Real>;
using Options = KAC_(pmmh_options);
using Monitor = core::Monitor<Real>;

// Runs work(pmmh, handle), which returns an Outcome, as one call on the object.
template <class Work>
kac_status on_pmmh(KAC_(pmmh)* pmmh, Work work) {
  Handle* const handle = Handle::of<Real>(pmmh, pmmh_kind);
  if (handle == nullptr) return KAC_BAD_HANDLE;
  auto& plan = handle->body<Plan>();
  Pmmh self(plan, handle->binding<Host>());
  return handle->call([&]() -> Outcome { return work(self, *handle); },
                      [&] { return plan.chains().transitions(); });
}

template <class Result, class Read>
Result read_pmmh(const KAC_(pmmh)* pmmh, Result otherwise, Read read) {
  return read_body<Real, Plan>(pmmh, pmmh_kind, otherwise, read);
}

template <class Result>
kac_status estimate_by(Outcome (Monitor::*estimator)(std::size_t, Result&), KAC_(pmmh)* pmmh,
                       std::uint32_t quantity, Result* result) {
  return on_pmmh(pmmh, [=](const Pmmh& self, Handle& handle) {
    KAC_REQUIRE(result);
    const Outcome outcome = self.check_alive();
    return outcome.failed() ? outcome
                            : (handle.body<Plan>().chains().monitor().*estimator)(quantity, *result);
  });
}

// Copies of init's arguments, checked.
struct PmmhRequest {
  Host host{};
  Options options{};
  KAC_(kernel) kernel{};
  Plan plan;

  Outcome read(const KAC_(parameters)* parameters, const KAC_(filter_model)* model, const kac_series* series,
               const Options* host_options) {
    Outcome outcome = read_family<Real>(parameters, model, host.family);
    if (!outcome.failed()) outcome = read_series(series, host.series);
    if (!outcome.failed()) outcome = read_sized(host_options, options, "options");
    if (!outcome.failed()) outcome = read_optional(options.kernel, kernel, "kernel");
    return outcome.failed() ? outcome : plan.read(host, options, kernel);
  }

  [[nodiscard]] std::uint64_t body_bytes() const { return plan.bytes(); }
};

}  // namespace

size_t KAC_(pmmh_bytes)(const KAC_(parameters)* parameters, const KAC_(filter_model)* model,
                        const kac_series* series, const Options* options) {
  return bytes_of<PmmhRequest>(parameters, model, series, options);
}

kac_status KAC_(pmmh_init)(KAC_(pmmh)** pmmh, void* buffer, size_t bytes, const KAC_(parameters)* parameters,
                           const KAC_(filter_model)* model, const kac_series* series,
                           const Options* options) {
  PmmhRequest request;
  kac_status status = read_plan(request, parameters, model, series, options).status;
  if (status != KAC_OK) return status;
  status = place_body<Real>(pmmh_kind, pmmh, buffer, bytes, request.plan, [&](Plan& plan, Handle& handle) {
    handle.binding<Host>() = request.host;
    return plan.build(request.host, request.options, request.kernel);
  });
  return status != KAC_OK ? status : KAC_(pmmh_reset)(*pmmh, request.options.seed);
}

const char* KAC_(pmmh_refusal)(const void* buffer, size_t bytes, const KAC_(parameters)* parameters,
                               const KAC_(filter_model)* model, const kac_series* series,
                               const Options* options) {
  return late_refusal_of<PmmhRequest>(buffer, bytes, parameters, model, series, options);
}

kac_status KAC_(pmmh_reset)(KAC_(pmmh)* pmmh, uint64_t seed) {
  return on_pmmh(pmmh, [=](Pmmh& self, Handle&) { return self.reset(seed); });
}

kac_status KAC_(pmmh_set_context)(KAC_(pmmh)* pmmh, void* context) {
  return on_pmmh(pmmh, [=](Pmmh&, Handle& handle) {
    handle.binding<Host>().family.parameters.context = context;
    return Outcome{};
  });
}

kac_status KAC_(pmmh_warm_up)(KAC_(pmmh)* pmmh, uint64_t transitions) {
  return on_pmmh(pmmh, [=](Pmmh& self, Handle&) { return self.warm_up(transitions); });
}

kac_status KAC_(pmmh_run)(KAC_(pmmh)* pmmh, uint64_t draws) {
  return on_pmmh(pmmh, [=](Pmmh& self, Handle&) { return self.run(draws, {}); });
}

kac_status KAC_(pmmh_sample)(KAC_(pmmh)* pmmh, size_t rows, Real* draws, void* payloads) {
  return on_pmmh(pmmh, [=](Pmmh& self, Handle& handle) {
    const std::uint32_t chains = handle.body<Plan>().chains().count();
    if (rows % chains != 0) return refusal(KAC_BAD_COUNT, "rows");
    return self.run(rows / chains, {draws, static_cast<std::byte*>(payloads)});
  });
}

kac_status KAC_(pmmh_measure_noise)(KAC_(pmmh)* pmmh, const Real* parameters, uint32_t repeats,
                                    KAC_(pmmh_noise)* noise) {
  return on_pmmh(pmmh, [=](Pmmh& self, Handle&) {
    KAC_REQUIRE(noise);
    return self.measure_noise(parameters, repeats, *noise);
  });
}

uint32_t KAC_(pmmh_chains)(const KAC_(pmmh)* pmmh) {
  return read_pmmh<uint32_t>(pmmh, 0, [](Plan& plan) { return plan.chains().count(); });
}

uint32_t KAC_(pmmh_quantities)(const KAC_(pmmh)* pmmh) {
  return read_pmmh<uint32_t>(pmmh, 0, [](Plan& plan) { return plan.chains().monitor().quantities(); });
}

uint64_t KAC_(pmmh_warm_up_left)(const KAC_(pmmh)* pmmh) {
  return read_pmmh<uint64_t>(pmmh, 0, [](Plan& plan) { return plan.chains().warm_up_left(); });
}

uint64_t KAC_(pmmh_draws)(const KAC_(pmmh)* pmmh) {
  return read_pmmh<uint64_t>(pmmh, 0, [](Plan& plan) { return plan.chains().monitor().draws(); });
}

Real KAC_(pmmh_acceptance_rate)(const KAC_(pmmh)* pmmh) {
  return read_pmmh(pmmh, not_a_number<Real>, [](Plan& plan) { return plan.chains().acceptance_rate(); });
}

Real KAC_(pmmh_scale)(const KAC_(pmmh)* pmmh) {
  return read_pmmh(pmmh, not_a_number<Real>, [](Plan& plan) { return plan.chains().markov().scale(); });
}

Real KAC_(pmmh_deviation)(const KAC_(pmmh)* pmmh, uint32_t parameter) {
  return read_pmmh(pmmh, not_a_number<Real>, [=](Plan& plan) { return plan.chains().deviation(parameter); });
}

kac_status KAC_(pmmh_mean)(KAC_(pmmh)* pmmh, uint32_t quantity, Real* mean) {
  return estimate_by(&Monitor::mean, pmmh, quantity, mean);
}

kac_status KAC_(pmmh_variance)(KAC_(pmmh)* pmmh, uint32_t quantity, Real* variance) {
  return estimate_by(&Monitor::variance, pmmh, quantity, variance);
}

kac_status KAC_(pmmh_estimate)(KAC_(pmmh)* pmmh, uint32_t quantity, KAC_(estimate)* estimate) {
  return estimate_by(&Monitor::estimate, pmmh, quantity, estimate);
}

kac_status KAC_(pmmh_effective_sample_size)(KAC_(pmmh)* pmmh, uint32_t quantity, Real* size) {
  return estimate_by(&Monitor::effective_sample_size, pmmh, quantity, size);
}

kac_status KAC_(pmmh_r_hat)(KAC_(pmmh)* pmmh, uint32_t quantity, Real* r_hat) {
  return estimate_by(&Monitor::r_hat, pmmh, quantity, r_hat);
}
