#include "pmmh/pmmh.hpp"

#include <utility>

namespace kac::core {

// A proposal was accepted just if the chain now has its parameters and log-density, since every kernel
// accepts one that changes neither.
template <Precision Real>
typename Pmmh<Real>::Record Pmmh<Real>::own(std::size_t chain) {
  auto& ledger = plan_.ledger(chain);
  const Walkers<Real> walker = chains_.walkers(chain);
  const Real* const offered = plan_.record(chain, ledger.own ^ 1).quantities;
  bool accepted = std::exchange(ledger.pending, false) &&
                  walker.state[plan_.parameters * walker.stride] == ledger.offered;
  for (std::size_t k = 0; accepted && k < plan_.parameters; ++k)
    accepted = plan_.bounds()[k].from_free(walker.state[k * walker.stride]) == offered[k];
  if (accepted) ledger.own ^= 1;
  return plan_.record(chain, ledger.own);
}

template <Precision Real>
typename Pmmh<Real>::Record Pmmh<Real>::spare(std::size_t chain) {
  own(chain);
  return plan_.record(chain, plan_.ledger(chain).own ^ 1);
}

// Evaluates a point of the free scale, in the chain's spare record.
template <Precision Real>
Outcome Pmmh<Real>::offer(std::size_t chain, const Real* free, std::size_t stride, const Record* source,
                          Real& log_density) {
  const Record record = spare(chain);
  Real log_jacobian = 0;
  for (std::size_t k = 0; k < plan_.parameters; ++k) {
    record.quantities[k] = plan_.bounds()[k].from_free(free[k * stride]);
    log_jacobian += plan_.bounds()[k].log_jacobian(free[k * stride]);
  }
  Outcome outcome = likelihood_.log_prior(record, chain, log_density);
  if (outcome.failed() || log_density == -infinity<Real>) return outcome;
  if (outcome = likelihood_.estimate(record, source, next_key(chain)); outcome.failed()) return outcome;
  log_density = (log_density + log_jacobian) + likelihood_.log_likelihood(record);
  plan_.ledger(chain).offered = log_density;
  plan_.ledger(chain).pending = log_density > -infinity<Real>;
  return {};
}

template <Precision Real>
std::int32_t Pmmh<Real>::evaluate(const Block<Real>& block, Real* values) {
  for (std::size_t i = 0; i < block.count && !failure_.failed(); ++i) {
    const std::size_t chain = block.first + i;
    if (plan_.started) {
      const Record source = own(chain);
      failure_ = offer(chain, block.state + i, block.stride, &source, values[i]);
    } else {
      values[i] = plan_.ledger(chain).offered;
    }
  }
  return failure_.failed() ? -1 : 0;
}

// The chains are run a draw at a time, so they come here in turn.
template <Precision Real>
void Pmmh<Real>::track(std::size_t count, Real* values, std::size_t stride) {
  for (std::size_t i = 0; i < count; ++i) {
    const Record record = own(next_tracked_++);
    for (std::size_t k = 0; k < plan_.quantities(); ++k) values[k * stride + i] = record.quantities[k];
    if (output_.states != nullptr)
      output_.states = std::copy_n(record.quantities, plan_.quantities(), output_.states);
    if (output_.payloads != nullptr)
      output_.payloads = std::copy_n(record.payloads, plan_.payload_bytes(), output_.payloads);
  }
}

template <Precision Real>
ChainsHost<Real> Pmmh<Real>::chains_host() {
  ChainsHost<Real> host{};
  host.model.context = this;
  host.model.log_density = [](void* self, const Block<Real>* block, Real* values) {
    return static_cast<Pmmh*>(self)->evaluate(*block, values);
  };
  host.model.track = [](void* self, const Block<Real>* block, Real* values, std::size_t stride) {
    static_cast<Pmmh*>(self)->track(block->count, values, stride);
    return std::int32_t{0};
  };
  return host;
}

template <Precision Real>
Outcome Pmmh<Real>::start(std::size_t chain) {
  plan_.ledger(chain) = {};
  const Walkers<Real> walker = chains_.walkers(chain);
  for (int tries = 0; tries < KAC_PMMH_MOST_STARTS; ++tries) {
    const Record record = spare(chain);
    Outcome outcome = plan_.given_start ? Outcome{} : likelihood_.draw_prior(record, chain, next_key(chain));
    if (outcome.failed()) return outcome;
    const Real* const values = plan_.given_start ? plan_.start(chain) : record.quantities;
    for (std::size_t k = 0; k < plan_.parameters; ++k)
      walker.state[k * walker.stride] = plan_.bounds()[k].to_free(values[k]);
    Real log_density = 0;
    outcome = offer(chain, walker.state, walker.stride, nullptr, log_density);
    if (outcome.failed() || log_density > -infinity<Real>) return outcome;
  }
  return fault_at(KAC_BAD_DENSITY, chain);
}

template <Precision Real>
Outcome Pmmh<Real>::reset(std::uint64_t seed) {
  plan_.key = seed;
  plan_.started = false;
  Outcome outcome = chains_.reset(chains_host(), key(Stream::kernel));
  for (std::size_t chain = 0; chain < chains_.count() && !outcome.failed(); ++chain) outcome = start(chain);
  if (!outcome.failed()) outcome = chains_.refresh(chains_host());
  plan_.started = !outcome.failed();
  return outcome;
}

// Noise makes a chain refuse even a step of length zero, so a fixed aim may be out of reach, and the scale
// would then shrink for ever. The best scale hardly depends on the noise (Sherlock, Thiery, Roberts and
// Rosenthal 2015), and neither does its acceptance rate as a share of that step's. So the aim is such a
// share.
template <Precision Real>
Outcome Pmmh<Real>::aim_by_noise() {
  Real rates = std::numeric_limits<Real>::epsilon();
  for (std::size_t chain = 0; chain < chains_.count(); ++chain) {
    const Record current = own(chain);
    const Record probe = spare(chain);
    std::copy_n(current.quantities, plan_.parameters, probe.quantities);
    if (const Outcome outcome = likelihood_.estimate(probe, &current, next_key(chain)); outcome.failed()) {
      plan_.started = false;
      return outcome;
    }
    rates +=
        kac::exp(std::min(likelihood_.log_likelihood(probe) - likelihood_.log_likelihood(current), Real(0)));
  }
  chains_.markov().set_aim(plan_.aim * rates / static_cast<Real>(chains_.count()));
  return {};
}

template <Precision Real>
Outcome Pmmh<Real>::warm_up(std::uint64_t transitions) {
  Outcome outcome = check_alive();
  for (; transitions != 0 && chains_.warm_up_left() != 0 && !outcome.failed(); --transitions) {
    if (plan_.aim != 0 && chains_.tunes_next()) outcome = aim_by_noise();
    if (!outcome.failed()) outcome = chains_.warm_up(chains_host(), 1);
    chains_.markov().set_aim(plan_.aim);
  }
  return explained(outcome);
}

template <Precision Real>
Outcome Pmmh<Real>::run(std::uint64_t draws, Output<Real> output) {
  output_ = output;
  Outcome outcome = warm_up(UINT64_MAX);
  for (; draws != 0 && !outcome.failed(); --draws) {
    next_tracked_ = 0;
    outcome = chains_.run(chains_host(), 1, {});
  }
  return explained(outcome);
}

template class Pmmh<float>;
template class Pmmh<double>;

}  // namespace kac::core
