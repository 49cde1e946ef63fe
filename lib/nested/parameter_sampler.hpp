// The SMC sampler of static parameters, whatever gives their likelihoods (Chopin 2002; Chopin, Jacob and
// Papaspiliopoulos 2013). A stage's target is the prior, times the likelihood of the past, times a power of
// the latest observation's. That holds for estimates too, as a law of the parameters and the filter's noise
// together (Duan and Fulop 2015).
#pragma once

#include <utility>

#include "estimates/cloud.hpp"
#include "nested/fit.hpp"
#include "nested/nest.hpp"
#include "nested/proposer.hpp"
#include "sampler/schedule.hpp"

namespace kac::core {

// A Likelihood keeps a filter for each particle, and has:
//   check(observation)
//   start(the outcome of the prior's draw), which makes them at time 0 unless that failed
//   advance(observation, control), which steps them, writes the column `latest` and returns a Tally
//   resample(), of the particles with their filters
//   move(a ParameterMove), which runs a filter for each proposal, has it tested and returns a Tally
// The system itself never finds resampling due: the ledger's plan says when.
template <Precision Real, class Likelihood>
class ParameterSampler {
 public:
  ParameterSampler(const System<Real>& system, ParameterLedger<Real>& ledger,
                   const Parameters<Real>& parameters, const Likelihood& likelihood)
      : system_(system), ledger_(&ledger), proposer_(system, ledger, parameters), likelihood_(likelihood) {}

  Outcome reset(std::uint64_t key) const {
    system_.reset(key);
    ledger_->progress = {.counts = {}, .walk_share = 1, .degenerate = false};
    if (!ledger_->plan.fixed) std::fill_n(ledger_->deviations(), rows().dimension, Real(1));
    const Outcome outcome = likelihood_.start(proposer_.draw_prior());
    if (outcome.failed()) system_.particles().progress.broken = true;
    return outcome;
  }

  // Takes in up to `most` of the observations that are new.
  Outcome run(const Series& series, std::size_t most) const {
    const std::uint64_t& taken = ledger_->progress.counts.observations;
    Outcome outcome = Cloud<Real>::check(system_, KAC_AFTER_WEIGHTING);
    if (!outcome.failed() && series.length < taken) return refusal(KAC_OUT_OF_STEP, "series");
    for (std::size_t done = 0; done < most && taken < series.length && !outcome.failed(); ++done) {
      const auto t = static_cast<std::size_t>(taken);
      outcome = likelihood_.check(series.observation(t));
      if (!outcome.failed()) outcome = break_on_failure(system_.particles(), take_last(series.head(t + 1)));
    }
    return !outcome.failed() && ledger_->progress.degenerate ? Outcome{.status = KAC_DEGENERATE} : outcome;
  }

 private:
  using Fit = ParameterFit<Real>;
  static constexpr int most_stages = 1000;
  static constexpr Real most_memory = Real(0.2);

  [[nodiscard]] ParameterRows<Real> rows() const { return ParameterRows<Real>::of(system_.particles()); }
  [[nodiscard]] std::uint32_t count() const { return system_.particles().settings.count; }

  Outcome counted(const Tally& tally) const {
    ledger_->progress.counts.inner_steps += tally.inner_steps;
    return tally.outcome;
  }

  Outcome take_last(const Series& series) const {
    const std::size_t t = series.length - 1;
    ledger_->progress.counts.observations = series.length;
    Outcome outcome = system_.step({}, {});
    rows().retire_latest(count());
    if (!outcome.failed()) outcome = counted(likelihood_.advance(series.observation(t), series.control(t)));
    // Particles that will not move gain nothing from more stages.
    bool stuck = false;
    Real temperature = 0;
    Real rise = 0;
    for (int stages = 1; temperature < 1 && !outcome.failed(); ++stages) {
      stuck = stuck || stages == most_stages;
      const Real next =
          stuck || !ledger_->plan.tempers()
              ? 1
              : Schedule<Real>::next_temperature(system_, rows().latest(), temperature, 1, rise);
      rise = next - std::exchange(temperature, next);
      outcome = bring_in(rise);
      if (!outcome.failed() && temperature < 1)
        Schedule<Real>::correct_log_z(system_, rows().latest(), count());
      if (!outcome.failed() && (temperature < 1 || system_.is_due(ledger_->plan.when)))
        outcome = renew(series, temperature, stuck);
    }
    ledger_->progress.degenerate = ledger_->progress.degenerate || stuck;
    return outcome;
  }

  Outcome bring_in(Real rise) const {
    auto log_potential = [rise, latest = rows().latest()](const Block<Real>& block,
                                                          Real* values) -> std::int32_t {
      detail::for_each_index(block.count, [=, own = latest + block.first](std::size_t i)
                                              KAC_INLINED { values[i] = rise * own[i]; });
      return 0;
    };
    return system_.weight(values_by<Real>(log_potential));
  }

  Outcome renew(const Series& series, Real temperature, bool& stuck) const {
    const auto& plan = ledger_->plan;
    kac_smc2_progress& counts = ledger_->progress.counts;
    Fit::shape(system_, *ledger_);
    if (const Outcome outcome = likelihood_.resample(); outcome.failed()) return outcome;
    std::copy_n(rows().free(0), rows().dimension * rows().stride, rows().origin(0));
    system_.particles().progress.origin = Origin::kernel;
    ++system_.particles().progress.revisions;
    ++counts.stages;
    counts.latest_moves = counts.latest_acceptances = 0;
    while (counts.latest_moves < (plan.moves != 0 ? plan.moves : plan.most_moves)) {
      const bool independent = !plan.fixed && counts.moves % 2 == 0;
      if (const Outcome outcome = move(series, temperature, independent); outcome.failed()) return outcome;
      if (plan.moves == 0 && has_forgotten()) return {};
    }
    stuck = stuck || (plan.moves == 0 && Fit::unmoved(system_) > Real(0.5));
    return {};
  }

  // Each kind of proposal gets a turn first.
  [[nodiscard]] bool has_forgotten() const {
    return ledger_->progress.counts.latest_moves >= 2 && Fit::unmoved(system_) <= most_memory &&
           Fit::correlation(system_) <= most_memory;
  }

  Outcome move(const Series& series, Real temperature, bool independent) const {
    const Tally tally = likelihood_.move({&proposer_, &series, temperature, independent});
    if (const Outcome outcome = counted(tally); outcome.failed()) return outcome;
    const std::uint64_t accepted = tally.acceptances;
    kac_smc2_progress& counts = ledger_->progress.counts;
    ++counts.moves;
    ++counts.latest_moves;
    counts.acceptances += accepted;
    counts.latest_acceptances += accepted;
    if (!independent) tune_walk(accepted);
    return {};
  }

  // The cloud is wider than its modes or its ridge. But noisy likelihoods lower the acceptance rate too, and
  // call for no shorter steps (Sherlock, Thiery, Roberts and Rosenthal 2015), so only a very low rate counts.
  void tune_walk(std::uint64_t accepted) const {
    Real& share = ledger_->progress.walk_share;
    if (20 * accepted < count()) share = std::max(share / 2, Real(1) / 1024);
    if (4 * accepted > count()) share = std::min(share * 2, Real(1));
  }

  System<Real> system_;
  ParameterLedger<Real>* ledger_;
  Proposer<Real> proposer_;
  Likelihood likelihood_;
};

}  // namespace kac::core
