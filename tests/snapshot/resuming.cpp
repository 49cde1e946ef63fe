// A restored object carries on as the one that was saved.
#include <kac/filter.hpp>
#include <kac/snapshot.hpp>

#include "hosted.hpp"

namespace snapshot_test {
namespace {

TEST_CASE_TEMPLATE("every kind resumes bit for bit, from any turn and at another address", Real, float,
                   double) {
  for (const auto& problem : Problems<Real>::all) {
    INFO(std::string_view(problem.name));
    HostedRun<Real> straight(problem, 1);
    std::vector<Snapshot> saved;
    for (std::uint32_t turn = 0; turn < all_turns; ++turn) {
      saved.push_back(straight.snapshot());
      straight.take_turns(turn, turn + 1);
    }
    const Snapshot last = straight.snapshot();
    const Real estimate = straight.estimate();
    CHECK(kac::is_finite(estimate));

    // Saving changes nothing.
    HostedRun<Real> unsaved(problem, 1);
    unsaved.take_turns(0, all_turns);
    CHECK(unsaved.snapshot() == last);

    // The one target is new at first, and is then rewound.
    HostedRun<Real> rewound(problem, 3);
    for (std::uint32_t turn = 0; turn < all_turns; ++turn) {
      HostedRun<Real> fresh(problem, 2);
      for (HostedRun<Real>* const resumed : {&fresh, &rewound}) {
        CHECK(resumed->restore(saved[turn]) == saved[turn].size());
        CHECK(resumed->snapshot() == saved[turn]);
        resumed->take_turns(turn, all_turns);
        CHECK(resumed->snapshot() == last);
        CHECK(resumed->estimate() == estimate);
        CHECK(resumed->status == KAC_OK);
      }
    }
  }
}

TEST_CASE_TEMPLATE("so does one with several blocks of weights and tiles of chains" *
                       doctest::test_suite("long"),
                   Real, float, double) {
  for (const auto& problem : Problems<Real>::all) {
    INFO(std::string_view(problem.name));
    HostedRun<Real> straight(problem, 1, 2100);
    HostedRun<Real> resumed(problem, 2, 2100);
    straight.take_turns(0, saved_turns);
    resumed.restore(straight.snapshot());
    straight.take_turns(saved_turns, all_turns);
    resumed.take_turns(saved_turns, all_turns);
    CHECK((resumed.snapshot() == straight.snapshot()));
    CHECK(resumed.estimate() == straight.estimate());
  }
}

TEST_CASE("so does a sampler that moves in halves, stopped within a stage or not") {
  for (const char* const name : {"sampler", "rejection"}) {
    HostedRun<float> straight(problem_named<float>(name), 1, 100);
    HostedRun<float> resumed(problem_named<float>(name), 2, 100);
    for (std::uint32_t turn = 0; turn < all_turns; ++turn) {
      resumed.restore(straight.snapshot());
      straight.take_turns(turn, turn + 1);
      resumed.take_turns(turn, turn + 1);
      CHECK(resumed.snapshot() == straight.snapshot());
    }
  }
}

TEST_CASE("a fixed-lag smoother resumes at every lag, wherever its links have got to") {
  using M = Models<float>;
  for (std::uint32_t lag = 0; lag < 14; ++lag) {
    const kac_fixed_lag_options options = {
        .size = sizeof options, .count = 12, .dimension = 2, .payload_bytes = 1, .lag = lag};
    const std::size_t bytes = kacf_fixed_lag_bytes(&options);
    HostedRun<float> filter(problem_named<float>("filter"), 1);
    support::Memory memories[] = {support::Memory(bytes), support::Memory(bytes)};
    kacf_fixed_lag* smoothers[2] = {};
    Snapshot saved[] = {Snapshot(bytes), Snapshot(bytes)};
    REQUIRE(kacf_fixed_lag_init(smoothers, memories[0].buffer().data(), bytes, &options) == KAC_OK);
    for (std::size_t t = 0; t < 3 * lag + 3; ++t) {
      REQUIRE(kacf_save(smoothers[0], saved[0].data(), bytes, nullptr) == KAC_OK);
      REQUIRE(kacf_fixed_lag_init(smoothers + 1, memories[1].buffer().data(), bytes, &options) == KAC_OK);
      REQUIRE(kacf_restore(smoothers[1], saved[0].data(), bytes, nullptr) == KAC_OK);
      REQUIRE(kacf_filter_step(filter[0], M::observations + t % 9, nullptr) == KAC_OK);
      for (std::size_t k = 0; k < 2; ++k) {
        REQUIRE(kacf_fixed_lag_record(smoothers[k], filter[0]) == KAC_OK);
        REQUIRE(kacf_save(smoothers[k], saved[k].data(), bytes, nullptr) == KAC_OK);
      }
      CHECK(saved[0] == saved[1]);
    }
  }
}

TEST_CASE("a restored backward sampler waits to be told of its history, and refuses another") {
  const auto& problem = problem_named<double>("backward");
  HostedRun<double> saved(problem, 1);
  HostedRun<double> restored(problem, 2);
  HostedRun<double> other(problem, 3);
  CHECK(kac_backward_set_history(restored[2], restored[1]) == KAC_TOO_EARLY);
  saved.take_turns(0, 3);
  other.take_turns(0, 3);
  restored.restore(saved.snapshot());
  CHECK(kac_backward_step(restored[2], &Models<double>::filter, nullptr) == KAC_NULL_ARGUMENT);
  CHECK(kac_last_fault(restored.handles()[2])->argument == std::string_view("history"));
  CHECK(kac_backward_set_history(restored[2], other[1]) == KAC_OUT_OF_STEP);
  CHECK(kac_backward_set_history(restored[2], restored[1]) == KAC_OK);
  CHECK(kac_backward_step(restored[2], &Models<double>::filter, nullptr) == KAC_OK);
}

TEST_CASE("a snapshot of another stream version opens whole, and says so") {
  for (const auto& problem : Problems<double>::all) {
    HostedRun<double> saved(problem, 1);
    HostedRun<double> restored(problem, 2);
    if (saved.handles().size() != 1) continue;
    saved.take_turns(0, saved_turns);
    const Snapshot own = saved.snapshot();
    restored.restore(own);
    CHECK(restored.info.same_streams == 1);
    for (const std::uint32_t version : {KAC_STREAM_VERSION - 1, KAC_STREAM_VERSION + 1}) {
      Snapshot other = own;
      forge(other, streams_at, version);
      restored.take_turns(saved_turns, all_turns);
      restored.restore(other);
      CHECK(restored.info.same_streams == 0);
      CHECK(restored.info.stream_version == version);
      CHECK(restored.snapshot() == own);
    }
  }
}

struct Level {
  using Real = float;
  static constexpr int dimension = 1, normals = 1;
  static void start(kac::State<Real> x, kac::Noise<Real> noise) { x[0] = noise.normal(0); }
  static void move(kac::State<Real> x, kac::Noise<Real> noise) { x[0] += noise.normal(0); }
  static Real log_potential(kac::ConstState<Real> x, Real y) { return -(x[0] - y) * (x[0] - y); }
};

TEST_CASE("C++ saves into a buffer of the object's own size, and restores under another block length") {
  using Filter = kac::Filter<Level, 100>;
  using Short = kac::Filter<Level, 100, 32>;
  Filter::Buffer memory;
  Short::Buffer other;
  Filter::Buffer room;
  Filter filter(memory, Level{}, {.seed = 1});
  Short resumed(other, Level{}, {.seed = 2});
  REQUIRE(filter.step(1.0F).ok());

  const kac::Saved saved = kac::save(filter, std::span(room.bytes).subspan(1));
  REQUIRE(saved.ok());
  CHECK(saved.bytes.size() == kac::snapshot_bytes(filter));
  const kac::SnapshotInfo info = kac::describe_snapshot(saved.bytes);
  CHECK((info.ok() && info.kind == std::string_view("filter") && info.real_bytes == 4));
  CHECK((info.bytes == saved.bytes.size() && info.format_version == KAC_SNAPSHOT_VERSION));
  const kac::SnapshotInfo restored = kac::restore(resumed, std::span(room.bytes).subspan(1));
  CHECK((restored.ok() && restored.same_streams == 1));
  CHECK((filter.step(2.0F).ok() && resumed.step(2.0F).ok()));
  CHECK(support::snapshot<float>(filter.handle()) == support::snapshot<float>(resumed.handle()));

  CHECK(kac::save(filter, std::span(room.bytes).first(10)).code() == KAC_BUFFER_TOO_SMALL);
  CHECK(kac::restore(resumed, saved.bytes.first(100)).code() == KAC_SNAPSHOT_TRUNCATED);
  Filter refused(room, Level{}, {.threshold = 2});
  CHECK(kac::save(refused, memory.bytes).code() == KAC_BAD_THRESHOLD);
  CHECK(kac::restore(refused, memory.bytes).code() == KAC_BAD_THRESHOLD);
}

}  // namespace
}  // namespace snapshot_test
