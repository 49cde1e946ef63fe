// Makes each kind of object from a request, and runs it a little.
#pragma once

#include <list>
#include <string>

#include "request.hpp"
#include "support/objects.hpp"

namespace abi_test {

// Keeps the first failure, and what was read until then.
class Trial {
 public:
  kac_status status = KAC_OK;
  std::vector<double> values;
  std::string refused;        // what the first init to fail names
  bool overwritten = false;   // whether that one wrote to its buffer
  std::size_t shortfall = 0;  // of each buffer

  bool ok(kac_status latest) {
    if (status == KAC_OK) status = latest;
    return status == KAC_OK;
  }

  template <class Handle, class... Structs>
  Handle* make(std::size_t bytes, kac_status (*init)(Handle**, void*, std::size_t, Structs...),
               const char* (*refusal)(const void*, std::size_t, Structs...),
               std::type_identity_t<Structs>... structs) {
    values.push_back(static_cast<double>(bytes));
    Handle* handle = nullptr;
    const std::span<std::byte> buffer = memories_.emplace_back(bytes + 8).buffer();
    const bool first = status == KAC_OK;
    if (!ok(init(&handle, buffer.data(), bytes - shortfall, structs...)) && first && handle == nullptr) {
      overwritten = std::ranges::count(buffer, std::byte{0xff}) != std::ssize(buffer);
      refused = refusal(buffer.data(), bytes - shortfall, structs...);
    }
    return handle;
  }

 private:
  std::list<support::Memory> memories_;
};

#define F(name) KAC_FUNCTION(Real, name)
#define INIT(kind) F(kind##_init), F(kind##_refusal)
// An object whose size function takes what its init does.
#define MAKE(kind, ...) t.make(F(kind##_bytes)(__VA_ARGS__), INIT(kind), __VA_ARGS__)

template <class Real>
struct Methods {
  using R = Request<Real>;
  using C = Callbacks<Real>;

  static void read(Trial& t, KAC_TYPE(Real, cloud)* cloud) {
    const Real* column = F(cloud_column)(cloud, 0);
    t.values.push_back(F(cloud_log_z)(cloud));
    if (column != nullptr) t.values.insert(t.values.end(), column, column + F(cloud_count)(cloud));
  }

  template <class Handle>
  static void read_mean(Trial& t, Handle* handle, kac_status (*mean)(Handle*, std::uint32_t, Real*)) {
    Real value = 0;
    if (t.ok(mean(handle, 0, &value))) t.values.push_back(value);
  }

  static KAC_TYPE(Real, cloud)* started(const R& r, Trial& t) {
    auto* filter = MAKE(filter, &r.filter_model, &r.options);
    t.ok(F(filter_step)(filter, R::one, nullptr));
    return F(filter_cloud)(filter);
  }

  static void system(const R& r, Trial& t) {
    auto* system = MAKE(system, &r.shape, &r.options);
    t.ok(F(system_start)(system, C::spread, nullptr));
    if (t.ok(F(system_weight)(system, C::bell, nullptr))) read(t, F(system_cloud)(system));
  }

  static void filter(const R& r, Trial& t) {
    auto* filter = MAKE(filter, &r.filter_model, &r.options);
    if (t.ok(F(filter_run)(filter, &r.series))) read(t, F(filter_cloud)(filter));
  }

  static void bootstrap(const R& r, Trial& t) {
    t.make(F(filter_bytes)(&r.filter_model, &r.options), INIT(filter_bootstrap), &r.filter_model, &r.options);
  }

  static void resampler(const R& r, Trial& t) { MAKE(resampler, r.options.count); }

  static void kalman(const R& r, Trial& t) {
    auto* kalman = MAKE(kalman, &r.kalman_model, 0);
    if (t.ok(F(kalman_run)(kalman, &r.series))) t.values.push_back(F(kalman_log_likelihood)(kalman));
  }

  static void interacting(const R& r, Trial& t) {
    auto* filter = MAKE(interacting, &r.regime_model, &r.linear_model, &r.options);
    if (t.ok(F(interacting_run)(filter, &r.series))) read(t, F(interacting_cloud)(filter));
  }

  static void repeat(const R& r, Trial& t) {
    KAC_TYPE(Real, estimate) pooled{};
    if (t.ok(F(repeat)(C::draw, nullptr, &r.repeat_options, &pooled, nullptr)))
      t.values.push_back(pooled.value);
  }

  static void islands(const R& r, Trial& t) {
    auto* islands = t.make(F(islands_bytes)(&r.filter_model, &r.options, &r.inner), INIT(islands_spread),
                           &r.filter_model, &r.options, &r.inner, &r.transport);
    t.ok(F(islands_run)(islands, &r.series));
  }

  static void smc2(const R& r, Trial& t) {
    auto* smc2 = t.make(F(smc2_bytes)(&r.parameters, &r.filter_model, &r.options, &r.inner), INIT(smc2),
                        &r.parameters, &r.filter_model, &r.options, &r.inner, &r.smc2_moves);
    if (t.ok(F(smc2_run)(smc2, &r.series))) read(t, F(smc2_cloud)(smc2));
  }

  static void kalman_sampler(const R& r, Trial& t) {
    t.make(F(kalman_sampler_bytes)(&r.parameters, &r.linear_model, &r.options), INIT(kalman_sampler),
           &r.parameters, &r.linear_model, &r.options, &r.smc2_moves);
  }

  static void chains(const R& r, Trial& t) {
    auto* chains = t.make(F(chains_bytes)(&r.chains_model, &r.chains_options), INIT(chains), &r.chains_model,
                          &r.kernel, &r.chains_options);
    if (t.ok(F(chains_run)(chains, R::steps))) read_mean(t, chains, F(chains_mean));
  }

  static void history(const R& r, Trial& t) {
    auto* history = MAKE(history, &r.history_options);
    t.ok(F(history_record)(history, started(r, t)));
  }

  static void path_chain(const R& r, Trial& t) {
    auto* chain = MAKE(path_chain, &r.filter_model, &r.series, &r.path_chain_options);
    if (t.ok(F(path_chain_run)(chain, R::steps))) read_mean(t, chain, F(path_chain_mean));
  }

  static void fixed_lag(const R& r, Trial& t) {
    auto* smoother = MAKE(fixed_lag, &r.fixed_lag_options);
    t.ok(F(fixed_lag_record)(smoother, started(r, t)));
  }

  static void backward(const R& r, Trial& t) {
    auto* sampler = MAKE(backward, &r.backward_options);
    auto* history = MAKE(history, &r.history_options);
    t.ok(F(history_record)(history, started(r, t)));
    t.ok(F(backward_start)(sampler, history, 7));
  }

  static void rejuvenator(const R& r, Trial& t) {
    auto* mover = t.make(F(rejuvenator_bytes)(&r.rejuvenation_target, &r.rejuvenation_options),
                         INIT(rejuvenator), &r.rejuvenation_target, &r.kernel, &r.rejuvenation_options);
    auto* cloud = started(r, t);
    if (t.ok(F(rejuvenator_move)(mover, cloud))) read(t, cloud);
  }

  static void refresher(const R& r, Trial& t) { MAKE(refresher, &r.shape, &r.rejuvenation_options); }

  static void pmmh(const R& r, Trial& t) {
    auto* pmmh = MAKE(pmmh, &r.parameters, &r.filter_model, &r.series, &r.pmmh_options);
    if (t.ok(F(pmmh_run)(pmmh, R::steps))) read_mean(t, pmmh, F(pmmh_mean));
  }

  static void sampler(const R& r, Trial& t) {
    auto* sampler = t.make(F(sampler_bytes)(&r.sampler_model, &r.sampler_options), INIT(sampler),
                           &r.sampler_model, &r.kernel, &r.sampler_options);
    if (t.ok(F(sampler_step)(sampler))) read(t, F(sampler_cloud)(sampler));
  }

  static void lineage(const R& r, Trial& t) {
    auto* lineage = MAKE(lineage, &r.lineage_options);
    t.ok(F(lineage_follow)(lineage, started(r, t)));
  }

  static void twisted(const R& r, Trial& t) {
    auto* twisted = MAKE(twisted, &r.twisted_model, &r.options);
    if (t.ok(F(twisted_run)(twisted, &r.twisted_model, R::steps))) read(t, F(twisted_cloud)(twisted));
  }

  static void spectrum(const R& r, Trial& t) {
    auto* spectrum = MAKE(spectrum, &r.matrix, &r.options, &r.spectrum_options);
    if (t.ok(F(spectrum_run)(spectrum, R::steps))) read(t, F(spectrum_cloud)(spectrum));
  }

  static void confinement(const R& r, Trial& t) {
    auto* confinement = MAKE(confinement, &r.confinement_model, &r.options, &r.confinement_options);
    if (t.ok(F(confinement_run)(confinement, R::steps))) read(t, F(confinement_cloud)(confinement));
  }

  static void walks(const R& r, Trial& t) {
    auto* walks = MAKE(walks, &r.lattice, &r.options);
    if (t.ok(F(walks_run)(walks, R::steps))) read(t, F(walks_cloud)(walks));
  }

  static void splitting(const R& r, Trial& t) {
    auto* splitting = MAKE(splitting, &r.splitting_model, &r.options, &r.splitting_options);
    if (t.ok(F(splitting_run)(splitting, 100000)))
      t.values.push_back(F(splitting_log_probability)(splitting));
  }
};

#undef MAKE
#undef INIT
#undef F

}  // namespace abi_test
