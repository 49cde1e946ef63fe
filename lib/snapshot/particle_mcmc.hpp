// Chains that run filters, in a snapshot. The filter itself lasts only while it has paths left to propose.
#pragma once

#include "paths/path_chain.hpp"
#include "pmmh/kept_noise.hpp"
#include "pmmh/pmmh.hpp"
#include "snapshot/chains.hpp"
#include "snapshot/followers.hpp"

namespace kac::core {

template <Precision Real>
void PathChain<Real>::keep(Keeper& keeper, const System<Real>& system) {
  const Settings& settings = system.particles().settings;
  keeper.same(method_, "method");
  keep_settings(keeper, settings);
  keeper.same(length_, "series");
  keeper.same(tracked_, "quantities");
  keeper.same(burn_in_, "burn_in");
  keeper.value(progress_.key);
  for (std::uint64_t* const count :
       {&progress_.attempts, &progress_.sweeps, &progress_.proposals, &progress_.acceptances})
    keeper.counter(*count);
  keeper.value(progress_.log_likelihood);
  monitor().keep(keeper);
  const bool has_path = keeper.value(progress_.has_path);
  if (has_path) {
    const auto line = archive().line();
    keeper.indices(line.indices, length_, settings.count, "path");
    keeper.array(line.states, std::size_t{length_} * settings.dimension);
    keep_payloads(keeper, line.payloads, length_, settings.payload_bytes);
  }
  const std::uint32_t most = has_path && method_ == KAC_PRIOR_PATHS ? settings.count - 1 : 0;
  if (keeper.value(progress_.unused, most, "paths") == 0) return;
  if (keep_particles(keeper, system).law == KeptLaw::extinct) return;
  for (std::size_t t = 0; t < length_; ++t) {
    keep_stored<Real>(keeper, archive().slot(t), settings);
    keeper.indices(archive().slot(t).parents, settings.count, settings.count, "parents");
  }
}

template <Precision Real>
void KeptNoise<Real>::keep(Keeper& keeper, std::size_t count) const {
  if (keeper.restores()) std::fill(normals(), columns(steps_), Real(0));
  keeper.array(keys_, steps_);
  const KeptArray<Real> for_resampling = keeper.array(normals(), steps_);
  const KeptArray<Real> for_moves = keeper.columns(columns(0), stride_, steps_ * columns_, count);
  for (const KeptArray<Real>& kept : {for_resampling, for_moves})
    keeper.require(kept.count_if(is_finite<Real>) == kept.size, "noise");
}

// Each chain first settles whether it took its latest proposal, so that it has one record to keep.
template <Precision Real>
void Pmmh<Real>::keep(Keeper& keeper, std::uint64_t series_length) {
  keeper.refuse_to_save(!plan_.started);
  if (keeper.outcome().failed()) return;
  keeper.same(plan_.parameters, "parameters");
  keeper.same(plan_.bounds(), plan_.parameters, "bounds");
  keeper.same(series_length, "series");
  keeper.same(plan_.correlation, "correlation");
  keeper.same(plan_.paths, "paths");
  keep_settings(keeper, plan_.settings);
  keeper.same(chains_.count(), "chains");
  keeper.value(plan_.key);
  for (std::size_t chain = 0; chain < chains_.count(); ++chain) {
    auto& ledger = plan_.ledger(chain);
    if (keeper.restores()) ledger = {};
    keeper.counter(ledger.runs);
    const Record record = keeper.saves() ? own(chain) : plan_.record(chain, 0);
    keeper.array(record.quantities, plan_.quantities());
    keep_payloads(keeper, record.payloads, 1, plan_.payload_bytes());
    if (plan_.correlation > 0)
      KeptNoise<Real>(record.noise, plan_.settings, plan_.steps).keep(keeper, plan_.settings.count);
  }
  chains_.keep(keeper);
  if (keeper.restores()) plan_.started = true;
}

}  // namespace kac::core
