// Particle marginal Metropolis-Hastings (Andrieu, Doucet and Holenstein 2010): chains on the free scale of
// the parameters, whose log-density is a noisy one. Chains keep a state's log-density until they leave it,
// which is all that the method asks of them.
#pragma once

#include "pmmh/likelihood.hpp"

namespace kac::core {

template <Precision Real>
using PmmhNoise = KAC_TYPE(Real, pmmh_noise);

// Runs a plan during one call.
template <Precision Real>
class Pmmh {
 public:
  Pmmh(PmmhPlan<Real>& plan, const PmmhHost<Real>& host)
      : plan_(plan), chains_(plan.chains()), likelihood_(plan, host) {}

  Outcome reset(std::uint64_t seed);
  Outcome warm_up(std::uint64_t transitions);
  Outcome run(std::uint64_t draws, Output<Real> output);
  Outcome measure_noise(const Real* parameters, std::uint32_t repeats, PmmhNoise<Real>& noise);
  void keep(Keeper& keeper, std::uint64_t series_length);

  [[nodiscard]] Outcome check_alive() const {
    return {.status = plan_.started && !chains_.broken() ? KAC_OK : KAC_FAILED};
  }

 private:
  using Record = typename PmmhPlan<Real>::Record;

  // The families of streams under the key.
  enum class Stream : std::uint8_t { kernel, filters, measurement };
  [[nodiscard]] std::uint64_t key(Stream stream) const {
    return derive_key(plan_.key, static_cast<std::uint64_t>(stream));
  }
  std::uint64_t next_key(std::size_t chain) {
    return derive_key(derive_key(key(Stream::filters), chain), plan_.ledger(chain).runs++);
  }

  Record own(std::size_t chain);
  Record spare(std::size_t chain);
  Outcome offer(std::size_t chain, const Real* free, std::size_t stride, const Record* source,
                Real& log_density);
  Outcome start(std::size_t chain);
  Outcome aim_by_noise();
  std::int32_t evaluate(const Block<Real>& block, Real* values);
  void track(std::size_t count, Real* values, std::size_t stride);
  ChainsHost<Real> chains_host();

  // The chains know only that a callback has failed.
  [[nodiscard]] Outcome explained(Outcome outcome) const { return failure_.failed() ? failure_ : outcome; }

  PmmhPlan<Real>& plan_;
  Chains<Real>& chains_;
  Likelihood<Real> likelihood_;
  Outcome failure_;
  Output<Real> output_;
  std::size_t next_tracked_ = 0;
};

}  // namespace kac::core
