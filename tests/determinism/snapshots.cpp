// Each kind's snapshot has the same bytes everywhere, so one machine's is what any other would have saved.
// Restored into an object of another seed, it carries on as the original does.
#include "../snapshot/problems.hpp"
#include "cases.hpp"

namespace determinism {
namespace {

using namespace snapshot_test;

template <class Real>
void hash_problem(const typename Run<Real>::Problem& problem) {
  const std::span<std::byte> saved = memory().last(std::size_t{32} * 1024);
  const auto add_snapshot = [=](Run<Real>& run, Hash& hash) {
    for (const std::byte byte : saved.first(run.save(saved))) hash.add(static_cast<std::uint8_t>(byte));
  };
  for (const bool resumes : {false, true}) {
    Hash hash;
    Run<Real> run(problem, memory().first(memory().size() - saved.size()), resumes ? 2 : 1);
    if (resumes) {
      run.restore(saved);
    } else {
      run.take_turns(0, saved_turns);
    }
    add_snapshot(run, hash);
    run.take_turns(saved_turns, all_turns);
    hash.add(run.estimate());
    ::require(run.status);
    report({"snapshot", problem.name, precision<Real>}, resumes ? "restored" : "straight", hash.value());
  }
}

}  // namespace

void hash_snapshots() {
  for (const auto& problem : Problems<float>::all) hash_problem<float>(problem);
  for (const auto& problem : Problems<double>::all) hash_problem<double>(problem);
}

}  // namespace determinism
