// The SMC sampler: a particle system whose potentials bring in factors by degrees, and whose moves are a
// Markov kernel's (Del Moral, Doucet and Jasra 2006).
#pragma once

#include "sampler/ledger.hpp"

namespace kac::core {

// The host's callbacks, of the model and of the kernel.
template <Precision Real>
struct SamplerBinding {
  SamplerModel<Real> model;
  decltype(KernelDescription<Real>::move) move;
  KAC_TYPE(Real, value_callback) log_proposal;
  KAC_TYPE(Real, value_callback) inside;
};

// Runs a ledger on its particles. It holds nothing of its own.
template <Precision Real>
class Sampler {
 public:
  Sampler(System<Real> system, Ledger<Real>& ledger, const SamplerBinding<Real>& binding)
      : system_(system), ledger_(&ledger), binding_(&binding) {}

  Outcome reset(std::uint64_t key) const;
  Outcome add(std::uint32_t count) const;
  Outcome step() const;
  Outcome run(std::uint64_t most_stages) const;

  Outcome log_z(Estimate<Real>& estimate) const;
  Outcome probability(Estimate<Real>& estimate) const;
  Outcome expectation(Values<Real> function, Estimate<Real>& estimate) const;

 private:
  Outcome choose(Real& next) const;
  Outcome bring_in(Real next) const;
  Outcome renew() const;
  Outcome move() const;
  [[nodiscard]] Errors<Real> errors() const { return {system_, ledger_->plan.chains}; }

  System<Real> system_;
  Ledger<Real>* ledger_;
  const SamplerBinding<Real>* binding_;
};

}  // namespace kac::core
