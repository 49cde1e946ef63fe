// SMC^2's likelihoods: estimates by the particle filters of a nest.
#pragma once

#include <cstring>

#include "nested/nest.hpp"
#include "nested/proposer.hpp"

namespace kac::core {

// A worker's scratch holds a filter's scratch, then its bench, and then its spare filter. The caller's spare
// is the nest's.
template <Precision Real>
class ParticleLikelihood {
  using Tile = ProposalTile<Real>;

 public:
  // A tile, the parameters of one particle side by side, and the model that they give.
  static constexpr std::uint64_t bench_bytes(const Settings& outer, const Parameters<Real>& parameters) {
    return Tile::bytes(outer) + instance_offset(parameters) +
           KAC_ROUND_UP_(parameters.instance_bytes, cache_line);
  }

  ParticleLikelihood(const Nest<Real>& nest, const ParameterLedger<Real>& ledger, const Family<Real>& family)
      : nest_(&nest), ledger_(&ledger), family_(&family) {}

  Outcome check(const void* /*observation*/) const { return {}; }

  // Each rank has drawn the whole prior for itself.
  Outcome start(Outcome prior) const {
    const ParameterRows<Real> rows = outer_rows();
    Digest draws = {};
    for (std::size_t k = 0; k < rows.dimension && !nest_->is_alone(); ++k)
      draws.add(rows.column(k), nest_->count());
    if (!nest_->is_alone()) draws.add(rows.density(), nest_->count());
    if (const Outcome outcome = nest_->agree(NestTask::prior, draws.value(), prior); outcome.failed())
      return outcome;
    return nest_->start([&](std::size_t slot, const System<Real>& member, std::uint64_t key) {
      return with_filter(rows, slot, member, [&](const Filter<Real>& filter) { return filter.reset(key); });
    });
  }

  [[nodiscard]] Tally advance(const void* observation, const void* control) const {
    const ParameterRows<Real> rows = outer_rows();
    return nest_->advance(
        observation != nullptr, rows.latest(), [&](std::size_t slot, const System<Real>& member) {
          return with_filter(rows, slot, member,
                             [&](const Filter<Real>& filter) { return filter.step(observation, control); });
        });
  }

  Outcome resample() const { return nest_->select(); }

  // A worker's particles need not be neighbours, so each has a tile to itself. Its proposal runs in the
  // spare.
  [[nodiscard]] Tally move(const ParameterMove<Real>& move) const {
    const std::uint64_t moves = ledger_->progress.counts.moves;
    const std::uint64_t key = nested_key(outer(), NestedUse::replay, moves);
    const auto work = [&](std::size_t slot, const System<Real>& member, Tally& tally) {
      const Tile tile = tile_beside(member);
      Outcome outcome = move.proposer->propose(tile, slot, 1, move.independent);
      if (outcome.failed() || tile.bars[0] == infinity<Real>) return outcome;
      const System<Real> spare = spare_beside(member);
      outcome = with_filter(tile, 0, spare, [&](const Filter<Real>& filter) {
        const Outcome estimated =
            estimate(filter, spare.particles(), *move.series, derive_key(key, slot), tile);
        tally.inner_steps += (spare.particles().progress.step + 1) * spare.particles().settings.count;
        return estimated;
      });
      if (!outcome.failed() && move.proposer->accept(tile, 0, slot, move.temperature)) {
        Poison::lift(&spare.particles(), spare.particles().bytes());
        std::memcpy(static_cast<void*>(&member.particles()), &spare.particles(),
                    static_cast<std::size_t>(spare.particles().bytes()));
        ++tally.acceptances;
      }
      return outcome.status == KAC_EXTINCT ? Outcome{} : outcome;
    };
    return nest_->share_out(NestTask::move, moves, {outer().column(0), outer().settings.columns()}, work);
  }

 private:
  static constexpr std::uint64_t instance_offset(const Parameters<Real>& parameters) {
    return KAC_ROUND_UP_(parameters.dimension * sizeof(Real), cache_line);
  }

  [[nodiscard]] Particles<Real>& outer() const { return nest_->outer().particles(); }
  [[nodiscard]] ParameterRows<Real> outer_rows() const { return ParameterRows<Real>::of(outer()); }

  // Of the worker that is running `system`.
  [[nodiscard]] Tile tile_beside(const System<Real>& system) const {
    return {at_offset<std::byte>(&system.workspace(), system.particles().scratch_bytes()), outer().settings};
  }

  [[nodiscard]] System<Real> spare_beside(const System<Real>& system) const {
    if (&system.workspace() == &nest_->spare().workspace()) return nest_->spare();
    void* const address =
        at_offset<std::byte>(tile_beside(system).bars, bench_bytes(outer().settings, family_->parameters));
    return {*new (address) Particles<Real>(system.particles().settings), &system.workspace()};
  }

  // An instance may point to the host's data, so it is made anew for each use and never kept.
  template <class Work>
  Outcome with_filter(const ParameterRows<Real>& rows, std::size_t row, const System<Real>& system,
                      Work work) const {
    auto* const values = static_cast<Real*>(tile_beside(system).end);
    for (std::size_t k = 0; k < rows.dimension; ++k) values[k] = rows.column(k)[row];
    FilterModel<Real> model;
    const Outcome outcome = family_->instantiate(
        values, at_offset<std::byte>(values, instance_offset(family_->parameters)), model);
    return outcome.failed() ? outcome : work(Filter<Real>(system, model));
  }

  static Outcome estimate(const Filter<Real>& filter, const Particles<Real>& spare, const Series& series,
                          std::uint64_t key, const Tile& tile) {
    const std::size_t last = series.length - 1;
    Outcome outcome = estimate_likelihood(filter, series.head(last), key);
    tile.past()[0] = spare.log_z();
    tile.past_lost()[0] = 0;
    if (!outcome.failed()) outcome = filter.step(series.observation(last), series.control(last));
    tile.latest()[0] = spare.progress.log_z_increment;
    return outcome;
  }

  const Nest<Real>* nest_;
  const ParameterLedger<Real>* ledger_;
  const Family<Real>* family_;
};

}  // namespace kac::core
