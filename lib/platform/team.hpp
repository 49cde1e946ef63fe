// The host's workers, and the sharing of one job among them. Code is written once, for a share: without a
// team the caller takes the whole job as its share.
#pragma once

#include <algorithm>

#include "platform/environment.hpp"
#include "platform/layout.hpp"
#include "platform/outcome.hpp"

namespace kac::core {

class Crew;
struct Share;
struct SharedSweep;
struct Swept;

using ShareTask = void (*)(const void* work, const Share& share);

// Lives at the start of its own bytes. Each worker has a report and then its scratch, a pair of cache lines
// apart from any other's.
struct Team {
  static constexpr std::size_t report_bytes = 128;

  kac_parallel_for parallel_for;
  void* context;
  std::uint32_t workers;
  std::size_t scratch_bytes;

  // Code that only a team needs is reached through it, so a program that makes none links none.
  std::uint32_t (*crew_size)(const Team& team, std::size_t count, std::size_t unit, std::size_t least);
  void (*deal)(const Crew& crew, ShareTask task, const void* work);
  Swept (*sweep)(Team& team, const SharedSweep& sweep);

  bool busy = false;

  std::byte* report(std::uint32_t worker) {
    return at_offset<std::byte>(this, cache_line + worker * (report_bytes + scratch_bytes));
  }
  std::byte* scratch(std::uint32_t worker) { return report(worker) + report_bytes; }
};

// Items first .. end - 1, of which there is at least one.
struct Share {
  std::size_t first;
  std::size_t end;
  void* scratch;
  std::uint32_t worker;

  [[nodiscard]] std::size_t size() const { return end - first; }
};

// Below this many particles each, work that calls no model is over before another core could join it.
inline constexpr std::size_t least_quick_share = 4096;

// The workers on one job, whose items they split at multiples of a unit.
class Crew {
 public:
  // `scratch` is the caller's own. There is a worker for each `least` items at most, or each unit.
  Crew(Team* team, void* scratch, std::size_t count, std::size_t unit, std::size_t least = 0)
      : team_(team),
        scratch_(scratch),
        count_(count),
        unit_(unit),
        size_(team == nullptr ? 1 : team->crew_size(*team, count, unit, least)) {}

  // For Team::crew_size and Team::deal.
  static std::uint32_t size_for(const Team& team, std::size_t count, std::size_t unit, std::size_t least) {
    const std::size_t most = least > unit ? count / least : (count + unit - 1) / unit;
    return static_cast<std::uint32_t>(std::clamp<std::size_t>(most, 1, team.workers));
  }
  static void deal(const Crew& crew, ShareTask task, const void* work) {
    struct Job {
      const Crew* crew;
      ShareTask task;
      const void* work;
    } job = {&crew, task, work};
    const kac_task take_share = [](void* context, std::uint32_t worker) {
      const Job own = *static_cast<Job*>(context);
      in_default_environment([&] { own.task(own.work, own.crew->share(worker)); });
    };
    crew.team_->parallel_for(crew.team_->context, crew.size_, take_share, &job);
  }

  [[nodiscard]] std::uint32_t size() const { return size_; }

  [[nodiscard]] Share share(std::uint32_t worker) const {
    if (size_ == 1) return whole();
    return {boundary(worker), boundary(worker + 1), team_->scratch(worker), worker};
  }

  // Where a worker leaves its result, until the next job. Only a crew of several has these.
  template <class Report>
  [[nodiscard]] Report& report(std::uint32_t worker) const {
    static_assert(sizeof(Report) <= Team::report_bytes);
    return *reinterpret_cast<Report*>(team_->report(worker));
  }

  // Calls work(share) for each share.
  template <class Work>
  void run(const Work& work) const {
    if (size_ == 1) return work(whole());
    team_->deal(
        *this, [](const void* own, const Share& share) { (*static_cast<const Work*>(own))(share); }, &work);
  }

  // The same for work that has a result. Returns those of all the shares, folded in order by join(first,
  // next).
  template <class Work, class Join>
  auto gather(const Work& work, Join join) const {
    if (size_ == 1) return work(whole());
    using Report = decltype(work(whole()));
    run([&](const Share& own) { report<Report>(own.worker) = work(own); });
    Report result = report<Report>(0);
    for (std::uint32_t worker = 1; worker < size_; ++worker) result = join(result, report<Report>(worker));
    return result;
  }

  // For work that returns an Outcome: the first failure, as if the shares had been taken in order.
  template <class Work>
  Outcome attempt(const Work& work) const {
    return gather(work, [](Outcome first, Outcome next) { return first.failed() ? first : next; });
  }

 private:
  [[nodiscard]] Share whole() const { return {0, count_, scratch_, 0}; }
  [[nodiscard]] std::size_t units() const { return (count_ + unit_ - 1) / unit_; }
  [[nodiscard]] std::size_t boundary(std::size_t worker) const {
    return std::min<std::size_t>(count_,
                                 (units() / size_ * worker + units() % size_ * worker / size_) * unit_);
  }

  Team* team_;
  void* scratch_;
  std::size_t count_;
  std::size_t unit_;
  std::uint32_t size_;
};

}  // namespace kac::core
