// Nested particles and samplers of static parameters, in a snapshot. A member is kept as any particles are,
// and not as the bytes that its outer particle carries.
#pragma once

#include "nested/ledger.hpp"
#include "nested/nest.hpp"
#include "snapshot/particles.hpp"

namespace kac::core {

inline void Placement::keep(Keeper& keeper) const {
  keeper.same(ranks_.count(), "ranks");
  keeper.same(ranks_.own(), "rank");
  if (ranks_.is_alone()) return;
  const KeptArray<std::uint32_t> places = keeper.indices(place_of_, count_, count_, "places");
  const KeptArray<std::uint32_t> slots = keeper.indices(slot_at_, count_, count_, "places");
  for (std::uint32_t slot = 0; slot < slots.size && !keeper.outcome().failed(); ++slot)
    keeper.require(slots[places[slot]] == slot, "places");
}

// A check reads no member, since those of a nest that failed to start were never made.
template <Precision Real>
void Nest<Real>::keep(Keeper& keeper) const {
  keeper.refuse_to_save(outer_.particles().progress.broken);
  Settings outer = outer_.particles().settings;
  outer.payload_bytes = 0;
  const Settings& inner = spare_.particles().settings;
  keep_settings(keeper, outer);
  keep_settings(keeper, inner);
  placement_.keep(keeper);
  keep_cloud(keeper, outer_, outer.count);
  for (std::size_t index = 0; index < placement_.held() && !keeper.outcome().failed(); ++index) {
    auto* member = reinterpret_cast<Particles<Real>*>(placement_.member(index));
    if (keeper.restores()) {
      new (member) Particles<Real>(inner);
    } else if (!keeper.saves()) {
      member = &spare_.particles();
    }
    keep_particles(keeper, spare_.on(*member));
  }
}

// The proposals' shapes are fitted anew at each stage.
template <Precision Real>
void keep_parameter_ledger(Keeper& keeper, ParameterLedger<Real>& ledger, std::size_t dimension) {
  keeper.same(ledger.plan.when, "when");
  keeper.same(ledger.plan.fixed, "deviations");
  keeper.same(ledger.plan.moves, "moves");
  keeper.same(ledger.plan.most_moves, "most_moves");
  keeper.same(ledger.lower(), dimension, "bounds");
  keeper.same(ledger.upper(), dimension, "bounds");
  if (ledger.plan.fixed) {
    keeper.same(ledger.deviations(), dimension, "deviations");
  } else {
    keeper.array(ledger.deviations(), dimension);
  }
  kac_smc2_progress& counts = ledger.progress.counts;
  for (std::uint64_t* const count : {&counts.observations, &counts.stages, &counts.moves, &counts.acceptances,
                                     &counts.latest_moves, &counts.latest_acceptances, &counts.inner_steps})
    keeper.counter(*count);
  keeper.value(ledger.progress.walk_share);
  keeper.value(ledger.progress.degenerate);
}

}  // namespace kac::core
