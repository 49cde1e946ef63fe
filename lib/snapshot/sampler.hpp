// The SMC sampler in a snapshot.
#pragma once

#include "sampler/ledger.hpp"
#include "snapshot/chains.hpp"

namespace kac::core {

template <Precision Real>
void keep_plan(Keeper& keeper, Ledger<Real>& ledger) {
  Plan<Real>& plan = ledger.plan;
  keeper.same(plan.form, "form");
  keeper.same(plan.given, "schedule_length");
  keeper.same(ledger.schedule(), plan.given, "schedule");
  keeper.same(plan.end, plan.form == KAC_LEVELS ? "level" : "temperature");
  keeper.same(plan.capacity, "capacity");
  keeper.same(plan.chains, "chains");
  keeper.same(plan.moves, "moves");
  keeper.same(plan.tunes_scale, "fixed");
  keeper.same(plan.tunes_shape, "kernel");
  keeper.same(plan.rejection, "rejection");
  keeper.same(plan.most_steps, "most_steps");
  keeper.same(plan.log_bound, "log_bound");
  keeper.same(plan.scale, "scale");
}

// Returns whether a round is under way, as it is after a rejection chain has reached its cap.
template <Precision Real>
bool keep_round(Keeper& keeper, Particles<Real>& particles, Ledger<Real>& ledger) {
  constexpr std::uint32_t longest_memory = 1 << 13;
  const Plan<Real>& plan = ledger.plan;
  auto& round = ledger.progress.round;
  keeper.value(ledger.progress.memory, longest_memory, "moves");
  const std::uint32_t length = keeper.value(round.length, std::max(plan.moves, 8 * longest_memory), "moves");
  if (length == 0) return false;
  const std::uint32_t link = keeper.value(round.link, particles.settings.count / plan.chains - 1, "moves");
  keeper.value(round.tile, static_cast<std::uint32_t>(plan.chains / ledger.markov().tile_rows()), "moves");
  keeper.value(round.made, length, "moves");
  keeper.value(round.warmed, longest_memory, "moves");
  keeper.value(round.drift);
  if (plan.has_halves(particles.settings.count)) keeper.value(round.sample_size);
  keeper.counter(round.acceptances);
  if (plan.moves == 0 && link == 0) keeper.array(particles.spare(), plan.chains);
  return true;
}

template <Precision Real>
void keep_sampler(Keeper& keeper, const System<Real>& system, Ledger<Real>& ledger) {
  Particles<Real>& particles = system.particles();
  const Plan<Real>& plan = ledger.plan;
  auto& progress = ledger.progress;
  keeper.refuse_to_save(particles.progress.broken && progress.round.length == 0);
  keep_plan(keeper, ledger);
  keep_settings(keeper, particles.settings);
  const KeptLaw law = keep_particles(keeper, system).law;
  ledger.markov().keep(keeper, plan.tunes_shape);

  const std::uint32_t factors =
      keeper.value(progress.factors, plan.form == KAC_DATA ? UINT32_MAX : 1, "factors");
  keeper.value(progress.begun, factors, "factors");
  const std::uint32_t stages =
      keeper.value(progress.stages, plan.given != 0 ? plan.given : UINT32_MAX, "stages");
  const Real temperature = keeper.value(progress.temperature);
  const Real level = keeper.value(progress.level);
  const Real reached = plan.form == KAC_LEVELS ? level : temperature;
  keeper.require(temperature >= 0 && reached <= plan.end, "schedule");
  keeper.require(plan.given == 0 || stages < plan.given || reached == plan.end, "schedule");
  if (plan.given == 0) keeper.array(ledger.schedule(), std::min(stages, plan.capacity));
  keeper.value(progress.rise);
  keeper.value(progress.frozen);
  keeper.value(progress.error.variance);
  keeper.value(progress.error.remembered);
  keeper.value(progress.error.inherited);
  keeper.value(progress.error.sparse);
  if (keeper.value(progress.largest) > -infinity<Real> && plan.form == KAC_ANNEALING) {
    keeper.array(ledger.best_state(), particles.settings.dimension);
    keep_payloads(keeper, ledger.best_payload(), 1, particles.settings.payload_bytes);
  }
  const bool moving = keep_round(keeper, particles, ledger);
  keeper.require(!moving || law == KeptLaw::equal, "weights");
  if (keeper.restores()) particles.progress.broken = moving;
}

}  // namespace kac::core
