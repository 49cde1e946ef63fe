#include "sampler/sampler.hpp"

#include "kac/math/exp.hpp"
#include "sampler/mover.hpp"
#include "sampler/schedule.hpp"

namespace kac::core {

template <Precision Real>
Outcome Sampler<Real>::reset(std::uint64_t key) const {
  const Plan<Real>& plan = ledger_->plan;
  Markov<Real>& markov = ledger_->markov();
  ledger_->progress = {};
  ledger_->progress.factors = plan.form == KAC_DATA ? 0 : 1;
  if (plan.tunes_shape) forget_shape(markov);
  markov.restart(derive_key(key, UINT64_MAX));
  markov.set_scale(plan.scale);
  system_.reset(key);
  return system_.start({binding_->model.start, binding_->model.context});
}

template <Precision Real>
Outcome Sampler<Real>::add(std::uint32_t count) const {
  if (ledger_->plan.form != KAC_DATA) return refusal(KAC_BAD_SCHEDULE, "form");
  if (count > UINT32_MAX - ledger_->progress.factors) return refusal(KAC_TOO_LARGE, "count");
  ledger_->progress.factors += count;
  return {};
}

// The next temperature or level.
template <Precision Real>
Outcome Sampler<Real>::choose(Real& next) const {
  const Plan<Real>& plan = ledger_->plan;
  const auto& progress = ledger_->progress;
  const Real* const factors = factors_of(system_.particles());
  if (plan.given != 0) {
    next = ledger_->schedule()[progress.stages];
  } else if (plan.form == KAC_LEVELS) {
    return Schedule<Real>::next_level(system_, factors, plan.end, next);
  } else {
    next = Schedule<Real>::next_temperature(system_, factors, progress.temperature, plan.end, progress.rise);
  }
  return {};
}

template <Precision Real>
Outcome Sampler<Real>::bring_in(Real next) const {
  auto& progress = ledger_->progress;
  Particles<Real>& particles = system_.particles();
  const bool levels = ledger_->plan.form == KAC_LEVELS;
  struct Increment {
    Real* densities;
    const Real* factors;
    Real rise;
    Real level;
    Real kept;  // of the potential, by the density. The rejection chain's leaves the factor to the coin.
  } increment = {densities_of(particles), factors_of(particles), levels ? 0 : next - progress.temperature,
                 levels ? next : -std::numeric_limits<Real>::max(), Real(ledger_->plan.rejection ? 0 : 1)};
  const auto log_potential = [](void* context, const Block<Real>* block, Real* values) {
    detail::for_each_index(block->count, [by = *static_cast<Increment*>(context), first = block->first,
                                          values](std::size_t i) KAC_INLINED {
      const Real factor = by.factors[first + i];
      const Real value = factor >= by.level ? by.rise * factor : -infinity<Real>;
      values[i] = value;
      by.densities[first + i] += value > -infinity<Real> ? by.kept * value : value;
    });
    return std::int32_t{0};
  };

  (levels ? progress.level : progress.temperature) = next;
  progress.rise = increment.rise;
  if (progress.stages < ledger_->plan.capacity) ledger_->schedule()[progress.stages] = next;
  ++progress.stages;
  (void)system_.move({});
  const Outcome outcome = system_.weight({log_potential, &increment});
  if (outcome.status == KAC_BAD_WEIGHT) particles.progress.broken = true;
  const Plan<Real>& plan = ledger_->plan;
  if (!outcome.failed() && plan.given == 0 && !levels && plan.form != KAC_ANNEALING && next != plan.end)
    Schedule<Real>::correct_log_z(system_, increment.factors, plan.chains);
  return outcome;
}

// Resamples and moves, unless the weights can take another factor first. To move only when they cannot is to
// adapt, which biases Z, so a sampler that is to be unbiased always moves.
template <Precision Real>
Outcome Sampler<Real>::renew() const {
  Particles<Real>& particles = system_.particles();
  const Plan<Real>& plan = ledger_->plan;
  const bool adapts = plan.tunes_scale || plan.given == 0;
  if (plan.form == KAC_DATA && adapts && ledger_->factor_is_in() && !system_.is_depleted()) {
    particles.progress.ancestors_stored = false;
    return {};
  }
  errors().add_to(ledger_->progress.error, true);
  const Outcome outcome = Mover<Real>(system_, *ledger_, *binding_).prepare();
  if (!outcome.failed()) return move();
  particles.progress.broken = true;
  return outcome;
}

// Particles that are part way through their moves have no known law, so no estimate may use them.
template <Precision Real>
Outcome Sampler<Real>::move() const {
  const Plan<Real>& plan = ledger_->plan;
  auto& progress = ledger_->progress;
  const Outcome outcome = Mover<Real>(system_, *ledger_, *binding_).move();
  system_.particles().progress.broken = outcome.failed();
  if (outcome.status != KAC_CAP_REACHED) progress.round.length = 0;
  if (!outcome.failed() && plan.form == KAC_ANNEALING && plan.given == 0) {
    progress.frozen =
        Schedule<Real>::is_frozen(system_, factors_of(system_.particles()), ledger_->schedule()[0]);
  }
  return outcome;
}

template <Precision Real>
Outcome Sampler<Real>::step() const {
  if (ledger_->progress.round.length != 0) return move();
  Outcome outcome = Cloud<Real>::check(system_, KAC_AFTER_WEIGHTING);
  if (outcome.failed() || ledger_->is_done()) return outcome;
  if (ledger_->needs_factor()) outcome = Mover<Real>(system_, *ledger_, *binding_).begin_factor();
  Real next = 0;
  if (!outcome.failed()) outcome = choose(next);
  if (!outcome.failed()) outcome = bring_in(next);
  return outcome.failed() ? outcome : renew();
}

template <Precision Real>
Outcome Sampler<Real>::run(std::uint64_t most_stages) const {
  const std::uint64_t cap = most_stages != 0 ? most_stages : 10000;
  for (std::uint64_t stages = 0; stages < cap;) {
    if (const Outcome outcome = step(); outcome.failed() || ledger_->is_done()) return outcome;
    stages = most_stages == 0 && ledger_->factor_is_in() ? 0 : stages + 1;
  }
  return {.status = KAC_CAP_REACHED};
}

template <Precision Real>
Outcome Sampler<Real>::log_z(Estimate<Real>& estimate) const {
  if (const Outcome outcome = Cloud<Real>::check(system_, KAC_AFTER_WEIGHTING); outcome.failed())
    return outcome;
  LogZError<Real> error = ledger_->progress.error;
  errors().add_to(error, false);
  estimate = {system_.particles().log_z(), kac::sqrt(error.total())};
  return {.status = error.is_sound() ? KAC_OK : KAC_DEGENERATE};
}

template <Precision Real>
Outcome Sampler<Real>::probability(Estimate<Real>& estimate) const {
  Estimate<Real> logarithm{};
  const Outcome outcome = log_z(logarithm);
  if (outcome.failed() && outcome.status != KAC_DEGENERATE) return outcome;
  if (!ledger_->is_done()) return {.status = KAC_TOO_EARLY};
  const Real value = kac::exp(logarithm.value);
  if (value < std::numeric_limits<Real>::min() || !is_finite(value))
    return refusal(KAC_BAD_RANGE, "probability");
  estimate = {value, value * logarithm.error};
  return outcome;
}

template <Precision Real>
Outcome Sampler<Real>::expectation(Values<Real> function, Estimate<Real>& estimate) const {
  const Outcome outcome = Cloud<Real>::check(system_, KAC_AFTER_WEIGHTING);
  return outcome.failed() ? outcome : errors().expectation(function, estimate);
}

template class Sampler<float>;
template class Sampler<double>;

}  // namespace kac::core
