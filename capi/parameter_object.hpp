// What SMC^2 and the Kalman sampler share: their prior, their moves and their ledger.
#pragma once

#include "nest_object.hpp"
#include "nested/parameter_sampler.hpp"

namespace kac::capi {

// A sampler starts from the prior.
template <class Parameters>
Outcome check_prior(const Parameters& parameters) {
  return required(parameters.start, "parameters.start");
}

template <class Parameters>
kac_shape prior_shape(const Parameters& parameters) {
  return {sizeof(kac_shape), parameters.dimension, parameters.normals, parameters.uniforms, 0};
}

template <class Parameters>
bool have_one_shape(const Parameters& a, const Parameters& b) {
  return a.dimension == b.dimension && a.normals == b.normals && a.uniforms == b.uniforms &&
         a.instance_bytes == b.instance_bytes;
}

// The Kalman sampler's callbacks.
template <Precision Real>
struct LinearBinding {
  core::Parameters<Real> parameters;
  KAC_TYPE(Real, linear_model) model;
};

template <Precision Real>
class LedgerPlan {
 public:
  using Ledger = core::ParameterLedger<Real>;
  using Moves = KAC_TYPE(Real, smc2_moves);

  static constexpr std::uint64_t hidden_columns(std::uint32_t dimension) {
    return KAC_SMC2_COLUMNS_(dimension) - dimension;
  }

  // Takes over the rule for resampling from the outer settings.
  Outcome read(const Moves* host_moves, core::Settings& outer) {
    if (const Outcome outcome = read_optional(host_moves, moves_, "moves"); outcome.failed()) return outcome;
    const bool fixed = moves_.deviations != nullptr;
    plan_ = {.when = std::exchange(outer.when, KAC_NEVER),
             .moves = fixed && moves_.moves == 0 ? 10 : moves_.moves,
             .most_moves = moves_.most_moves == 0 ? 100 : moves_.most_moves,
             .fixed = fixed};
    if (plan_.tempers() && outer.threshold == 1) return refusal(KAC_BAD_THRESHOLD, "threshold");
    for (std::size_t k = 0; fixed && k < outer.dimension; ++k) {
      if (!(moves_.deviations[k] > 0 && is_finite(moves_.deviations[k])))
        return refusal(KAC_BAD_PARAMETER, "deviations");
    }
    return {};
  }

  // Once `read` has passed.
  void add_to(core::Digest& digest, const core::Parameters<Real>& parameters) const {
    const std::uint32_t words[] = {static_cast<std::uint32_t>(plan_.when), plan_.moves, plan_.most_moves};
    digest.add(&words);
    if (parameters.lower == nullptr && parameters.upper == nullptr && !plan_.fixed) return;
    for (std::size_t k = 0; k < parameters.dimension; ++k) {
      const auto bounds = core::Bounds<Real>::of(parameters.lower, parameters.upper, k);
      digest.add(&bounds);
      if (plan_.fixed) digest.add(&moves_.deviations[k]);
    }
  }

  void place(void* address, const core::Settings& outer, const core::Parameters<Real>& parameters) const {
    auto* const ledger = new (address) Ledger(outer);
    ledger->plan = plan_;
    for (std::size_t k = 0; k < outer.dimension; ++k) {
      const auto bounds = core::Bounds<Real>::of(parameters.lower, parameters.upper, k);
      ledger->lower()[k] = bounds.lower;
      ledger->upper()[k] = bounds.upper;
      if (plan_.fixed) ledger->deviations()[k] = moves_.deviations[k];
    }
  }

 private:
  Moves moves_{};
  typename Ledger::Plan plan_{};
};

}  // namespace kac::capi
