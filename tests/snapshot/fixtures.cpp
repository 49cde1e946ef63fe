// Snapshots that earlier releases saved still open, whole. No file under fixtures/ is ever changed.
//
// A folder is named for its format version. In it, PROBLEM.kac has the run's snapshots in float and then in
// double, and estimates.txt has what the run's estimate was when it was saved.
#include <cstring>
#include <filesystem>
#include <fstream>
#include <iomanip>
#include <map>

#include "hosted.hpp"
#include "reference/directory.h"

namespace snapshot_test {
namespace {

std::filesystem::path fixtures(int version) {
  return std::filesystem::path(KAC_REFERENCE_DIRECTORY) / "../snapshot/fixtures" / std::to_string(version);
}

// What some snapshots hold, without their envelopes.
std::vector<std::byte> states_in(std::span<const std::byte> snapshots) {
  std::vector<std::byte> states;
  for (std::uint64_t length = 0; !snapshots.empty(); snapshots = snapshots.subspan(length)) {
    std::memcpy(&length, &snapshots[8], sizeof length);
    states.insert(states.end(), &snapshots[32], &snapshots[length - 8]);
  }
  return states;
}

// Returns the snapshots that are left.
template <class Real>
std::span<const std::byte> check_fixture(const std::string& name, std::span<const std::byte> bytes,
                                         double estimate) {
  HostedRun<Real> run(problem_named<Real>(name), 2);
  const std::span<const std::byte> own = bytes.first(run.restore(bytes));
  REQUIRE(run.status == KAC_OK);
  const bool same_format = run.info.format_version == KAC_SNAPSHOT_VERSION;
  if (same_format) CHECK(states_in(run.snapshot()) == states_in(own));

  // Another stream version may round an estimate differently.
  const bool current = same_format && run.info.same_streams != 0;
  CHECK(support::near(run.estimate(), estimate,
                      current ? 0 : 64 * support::epsilon<Real> * (1 + std::abs(estimate))));
  run.take_turns(saved_turns, all_turns);
  CHECK(kac::is_finite(run.estimate()));
  CHECK(run.status == KAC_OK);
  return bytes.subspan(own.size());
}

TEST_CASE("the fixtures of every format open, give the estimates that they gave, and carry on") {
  std::map<std::string, int> opened;
  for (int version = 1; version <= KAC_SNAPSHOT_VERSION; ++version) {
    std::ifstream estimates(fixtures(version) / "estimates.txt");
    std::string name;
    double in_float = 0;
    double in_double = 0;
    while (estimates >> name >> in_float >> in_double) {
      INFO(name, " in format ", version);
      std::ifstream file(fixtures(version) / (name + ".kac"), std::ios::binary);
      const std::vector<char> bytes(std::istreambuf_iterator<char>(file), {});
      const auto rest = check_fixture<float>(name, std::as_bytes(std::span(bytes)), in_float);
      CHECK(check_fixture<double>(name, rest, in_double).empty());
      opened[name] = version;
    }
  }
  for (const auto& problem : Problems<float>::all) {
    INFO(std::string_view(problem.name));
    CHECK(opened[problem.name] == KAC_SNAPSHOT_VERSION);
  }
}

TEST_CASE("the constants that format 1 depends on stand, at sizes that no fixture has") {
  CHECK((KAC_TILE_(1000, 2) == 512 && KAC_TILE_(1000, 8) == 256 && KAC_TILE_(1000, 9) == 128));
  CHECK((KAC_PIECES_(1) == 64 && KAC_PIECES_(16) == 4));
  CHECK((KAC_MAX_LEARNED_DIMENSION == 32 && KAC_MAX_DENSE_DIMENSION == 256));
}

template <class Real>
double write_fixture(const char* name, std::ofstream& file) {
  HostedRun<Real> run(problem_named<Real>(name), 1);
  run.take_turns(0, saved_turns);
  const Snapshot saved = run.snapshot();
  file.write(reinterpret_cast<const char*>(saved.data()), static_cast<std::streamsize>(saved.size()));
  return run.estimate();
}

// For a new problem or format: test_snapshot --no-skip --test-case='write*'
TEST_CASE("write the fixtures that are missing" * doctest::skip()) {
  const std::filesystem::path folder = fixtures(KAC_SNAPSHOT_VERSION);
  std::filesystem::create_directories(folder);
  std::ofstream estimates(folder / "estimates.txt", std::ios::app);
  for (const auto& problem : Problems<float>::all) {
    const std::filesystem::path path = folder / (problem.name + std::string(".kac"));
    if (std::filesystem::exists(path)) continue;
    std::ofstream file(path, std::ios::binary);
    estimates << std::setprecision(17) << problem.name << ' ' << write_fixture<float>(problem.name, file)
              << ' ' << write_fixture<double>(problem.name, file) << '\n';
    CHECK((file.flush().good() && estimates.flush().good()));
  }
}

}  // namespace
}  // namespace snapshot_test
