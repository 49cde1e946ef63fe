// A particle system whose particles each carry another, called a member. The members are dealt out to ranks,
// and on each rank to workers. Every rank has the outer particles whole, and does the same to them.
#pragma once

#include <new>

#include "nested/placement.hpp"
#include "system/system.hpp"

namespace kac::core {

// The families of streams under an outer system's key, beside its own.
enum class NestedUse : std::uint8_t { start, step, proposal, replay };

// An outer particle's key is this one's child by its slot, so clones part at once, and no order matters.
template <Precision Real>
std::uint64_t nested_key(const Particles<Real>& outer, NestedUse use, std::uint64_t counter) {
  return derive_key(derive_key(outer.progress.key, UINT64_MAX),
                    counter << 2 | static_cast<std::uint64_t>(use));
}

constexpr Outcome blame(Outcome outcome, std::size_t slot) {
  outcome.particle = static_cast<std::uint32_t>(slot);
  return outcome;
}

// What the ranks tell each other that they are doing.
enum class NestTask : std::uint8_t {
  init,
  reset,
  set_model,
  step,
  run,
  iterate,
  log_z,
  mean,
  variance,
  covariance,
  expectation,
  member,
  prior,
  start,
  advance,
  move,
  pool
};

// It holds nothing of its own.
template <Precision Real>
class Nest {
 public:
  // The spare has the members' settings, and its scratch is the caller's. Work on the outer particles alone
  // is too slight to share.
  Nest(const System<Real>& outer, const System<Real>& spare, const Placement& placement)
      : outer_(outer.on(outer.particles())), spare_(spare), placement_(placement), team_(outer.team()) {}

  [[nodiscard]] const System<Real>& outer() const { return outer_; }
  [[nodiscard]] const System<Real>& spare() const { return spare_; }
  [[nodiscard]] std::size_t count() const { return outer_.particles().settings.count; }

  // The first hidden column, which keeps nothing from one call to the next.
  [[nodiscard]] Real* room() const {
    return outer_.particles().column(outer_.particles().settings.dimension);
  }

  // Each call starts here, so that it goes ahead on all the ranks or on none.
  Outcome agree(NestTask task, std::uint64_t detail, Outcome own = {}) const {
    return is_alone() ? own : placement_.ranks().agree(own, digest(task, detail));
  }

  [[nodiscard]] bool is_alone() const { return placement_.ranks().is_alone(); }

  Outcome copy_to_spare(std::size_t slot) const { return placement_.copy_member(slot, &spare_.particles()); }
  void keep(Keeper& keeper) const;

  // Resamples the outer particles, with their members.
  Outcome select() const {
    const std::uint64_t before = outer_.particles().progress.resamplings;
    const Outcome outcome = System<Real>(outer_.particles(), &outer_.workspace(), nullptr, team_).resample();
    return outer_.particles().progress.resamplings == before ? outcome : placement_.follow_selection(team_);
  }

  // What some work writes for each member, and every rank then gets: `width` outer columns.
  struct Results {
    Real* columns;
    std::size_t width;
  };

  // Calls work(slot, member, tally), which returns an Outcome, for each member on the rank and worker that
  // have it. The member runs on the start of that worker's scratch.
  template <class Work>
  [[nodiscard]] Tally share_out(NestTask task, std::uint64_t detail, Results results,
                                const Work& work) const {
    const auto take = [&](const Share& share) {
      Tally tally;
      for (std::size_t index = share.first; index < share.end; ++index) {
        const std::size_t slot = placement_.slot(index);
        const System<Real> member(*reinterpret_cast<Particles<Real>*>(placement_.member(index)),
                                  share.scratch);
        if (const Outcome outcome = work(slot, member, tally); outcome.failed())
          tally.note(blame(outcome, slot));
      }
      return tally;
    };
    const Tally own = Crew(team_, &spare_.workspace(), placement_.held(), 1).gather(take, Tally::join);
    return is_alone() ? own : exchange(own, digest(task, detail), results);
  }

  // Makes each member anew, through start(slot, member, key).
  template <class Start>
  Outcome start(Start start) const {
    const std::uint64_t key = nested_key(outer_.particles(), NestedUse::start, 0);
    placement_.reset();
    const auto work = [&](std::size_t slot, const System<Real>& member, Tally&) {
      new (&member.particles()) Particles<Real>(spare_.particles().settings);
      return start(slot, member, derive_key(key, slot));
    };
    return share_out(NestTask::start, 0, {}, work).outcome;
  }

  // Calls step(slot, member) on each member that is alive, and writes what that added to its log Z.
  template <class Step>
  [[nodiscard]] Tally advance(bool weighs, Real* increments, Step step) const {
    const std::uint64_t key =
        nested_key(outer_.particles(), NestedUse::step, outer_.particles().progress.step);
    const auto work = [&](std::size_t slot, const System<Real>& member, Tally& tally) {
      auto& progress = member.particles().progress;
      increments[slot] = -infinity<Real>;
      if (progress.after.totals.is_extinct()) return Outcome{};
      progress.key = derive_key(key, slot);
      tally.inner_steps += member.particles().settings.count;
      const Outcome outcome = step(slot, member);
      if (!outcome.failed()) increments[slot] = progress.log_z_increment;
      return outcome.status == KAC_EXTINCT ? Outcome{} : outcome;
    };
    return share_out(NestTask::advance, weighs ? 1 : 0, {increments, 1}, work);
  }

  // Writes read(member, value), which returns an Outcome, to room(). The host's functions run on its own
  // thread.
  template <class Read>
  Outcome read_members(Read read) const {
    Nest alone = *this;
    alone.team_ = nullptr;
    const auto work = [&, values = room()](std::size_t slot, const System<Real>& member, Tally&) {
      return read(member, values[slot]);
    };
    return alone.share_out(NestTask::pool, 0, {room(), 1}, work).outcome;
  }

 private:
  [[nodiscard]] Digest digest(NestTask task, std::uint64_t detail) const {
    const auto& progress = outer_.particles().progress;
    return {static_cast<std::uint64_t>(task), detail, progress.key, progress.step, progress.broken ? 1U : 0U};
  }

  // Ranks that differ might not meet in the gathering. Any other failure still leaves them alike.
  [[nodiscard]] Tally exchange(const Tally& own, Digest digest, Results results) const {
    Tally tally = placement_.ranks().total(own, digest);
    const kac_status status = tally.outcome.status;
    if (results.width == 0 || status == KAC_RANKS_DIFFER || status == KAC_TRANSPORT_FAILED) return tally;
    const Outcome outcome =
        placement_.share_columns(results.columns, outer_.particles().stride(), results.width);
    if (outcome.failed()) tally.outcome = outcome;
    return tally;
  }

  System<Real> outer_;
  System<Real> spare_;
  Placement placement_;
  Team* team_;
};

}  // namespace kac::core
