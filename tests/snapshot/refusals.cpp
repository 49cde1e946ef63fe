// A snapshot that is cut short, damaged or of another object is refused with the cause, and changes nothing.
#include <numeric>

#include "hosted.hpp"

namespace snapshot_test {
namespace {

// A filter's snapshot, and another filter that is under way.
struct Refusing {
  Refusing() {
    HostedRun<double> source(problem_named<double>("filter"), 1);
    source.take_turns(0, saved_turns);
    good = source.snapshot();
    target.take_turns(0, 2);
    before = target.snapshot();
  }

  // The status, once the target is seen to be as it was. The copy ends where the snapshot does.
  kac_status refusal_of(std::span<const std::byte> bytes) {
    const Snapshot copy(bytes.begin(), bytes.end());
    kac_snapshot_info info{};
    const kac_status status = kac_restore(target.handles()[0], copy.data(), copy.size(), &info);
    argument = kac_last_fault(target.handles()[0])->argument;
    CHECK((info.bytes == 0 && target.snapshot() == before));
    return status;
  }

  HostedRun<double> target{problem_named<double>("filter"), 2};
  Snapshot good;
  Snapshot before;
  std::string_view argument;
};

TEST_CASE("the checksum is XXH64") {
  // From xxhsum 0.8.1, of the bytes 0, 1, 2 and so on.
  constexpr std::pair<std::size_t, std::uint64_t> known[] = {
      {0, 0xef46db3751d8e999},  {3, 0xe5c7bb4533bc65dd},  {7, 0x14cc643f630c72d2},  {31, 0xc346d2b59b4d8ee1},
      {32, 0xcbf59c5116ff32b4}, {63, 0xe26aa9e2a95f8e4f}, {256, 0x1facbe8406cd904b}};
  std::array<unsigned char, 256> bytes{};
  std::iota(bytes.begin(), bytes.end(), 0);
  for (const auto& [length, sum] : known)
    CHECK(kac::core::checksum(std::as_bytes(std::span(bytes).first(length))) == sum);
}

TEST_CASE_FIXTURE(Refusing, "every truncation is refused") {
  for (std::size_t length = 0; length < good.size(); ++length)
    CHECK(refusal_of(std::span(good).first(length)) == KAC_SNAPSHOT_TRUNCATED);
}

TEST_CASE_FIXTURE(Refusing, "a flipped bit anywhere is refused") {
  for (std::size_t i = 0; i < good.size(); ++i) {
    Snapshot flipped = good;
    flipped[i] ^= std::byte{1} << i % 8;
    const kac_status status = refusal_of(flipped);
    if (i < length_at) {
      CHECK(status == KAC_NOT_A_SNAPSHOT);
    } else {
      CHECK((status == KAC_SNAPSHOT_DAMAGED || (i < format_at && status == KAC_SNAPSHOT_TRUNCATED)));
    }
  }
}

TEST_CASE_FIXTURE(Refusing, "a later format, or a kind from a later release, is refused as that") {
  Snapshot later = good;
  forge(later, format_at, std::uint32_t{KAC_SNAPSHOT_VERSION + 1});
  CHECK(refusal_of(later) == KAC_SNAPSHOT_TOO_NEW);
  forge(good, kind_at, std::uint32_t{9999});
  CHECK(refusal_of(good) == KAC_SNAPSHOT_TOO_NEW);
}

TEST_CASE_FIXTURE(Refusing, "a state that no filter could have is refused, even with the right checksum") {
  // From the end: the checksum, the payloads, the ancestors, two columns and the log-weights.
  const std::size_t ancestors_at = good.size() - 8 - 12 - 12 * sizeof(std::uint32_t);
  const std::size_t log_weights_at = ancestors_at - 36 * sizeof(double);
  Snapshot forged = good;
  forge(forged, ancestors_at, std::uint32_t{12});
  CHECK((refusal_of(forged) == KAC_SNAPSHOT_DAMAGED && argument == "ancestors"));
  for (const double bad : {kac::not_a_number<double>, kac::infinity<double>}) {
    forge(forged = good, log_weights_at, bad);
    CHECK((refusal_of(forged) == KAC_SNAPSHOT_DAMAGED && argument == "weights"));
  }
  for (const std::size_t length : {good.size() - 1, good.size() + 1}) {
    (forged = good).resize(length);
    forge(forged, length_at, std::uint64_t{length});
    CHECK((refusal_of(forged) == KAC_SNAPSHOT_DAMAGED && argument == "length"));
  }
}

TEST_CASE_FIXTURE(Refusing, "another kind, precision, size or option is refused by name") {
  CHECK((refusal_of(HostedRun<double>(problem_named<double>("system"), 1).snapshot()) ==
         KAC_SNAPSHOT_MISMATCH));
  CHECK(argument == "kind");
  CHECK(
      (refusal_of(HostedRun<float>(problem_named<float>("filter"), 1).snapshot()) == KAC_SNAPSHOT_MISMATCH));
  CHECK(argument == "precision");

  const auto difference = [&](kac_filter_model model, kac_options options) {
    const std::size_t bytes = kac_filter_bytes(&model, &options);
    support::Memory memory(bytes);
    kac_filter* filter = nullptr;
    Snapshot saved(bytes);
    REQUIRE(kac_filter_init(&filter, memory.buffer().data(), bytes, &model, &options) == KAC_OK);
    REQUIRE(kac_save(filter, saved.data(), bytes, nullptr) == KAC_OK);
    CHECK(refusal_of(saved) == KAC_SNAPSHOT_MISMATCH);
    return argument;
  };
  kac_filter_model model = Models<double>::filter;
  constexpr std::uint32_t size = sizeof(kac_options);
  CHECK(difference(model, {.size = size, .count = 13}) == "count");
  CHECK(difference(model, {.size = size, .count = 12, .scheme = KAC_RESIDUAL}) == "scheme");
  CHECK(difference(model, {.size = size, .count = 12, .when = KAC_NEVER}) == "when");
  CHECK(difference(model, {.size = size, .count = 12, .threshold = 0.25F}) == "threshold");
  model.payload_bytes = 2;
  CHECK(difference(model, {.size = size, .count = 12}) == "payload_bytes");
  model.dimension = 3;
  CHECK(difference(model, {.size = size, .count = 12}) == "dimension");
}

TEST_CASE("chains refuse another prior, and other quantities") {
  const auto difference = [](auto change) {
    constexpr kac_chains_options options = {.size = sizeof(kac_chains_options)};
    kac_chains_model model = Models<double>::chains;
    kac_kernel kernel = {.size = sizeof kernel, .kind = KAC_PCN};
    support::Memory memory(1 << 16);
    Snapshot saved(1 << 16);
    kac_chains* chains = nullptr;
    REQUIRE(kac_chains_init(&chains, memory.buffer().data(), 1 << 16, &model, &kernel, &options) == KAC_OK);
    REQUIRE(kac_save(chains, saved.data(), saved.size(), nullptr) == KAC_OK);
    change(model, kernel);
    REQUIRE(kac_chains_init(&chains, memory.buffer().data(), 1 << 16, &model, &kernel, &options) == KAC_OK);
    CHECK(kac_restore(chains, saved.data(), saved.size(), nullptr) == KAC_SNAPSHOT_MISMATCH);
    return std::string_view(kac_last_fault(chains)->argument);
  };
  CHECK(difference([](auto&, kac_kernel& kernel) { kernel.mean = Models<double>::matrix; }) == "mean");
  CHECK(difference([](auto&, kac_kernel& kernel) { kernel.deviations = Models<double>::matrix; }) ==
        "covariance");
  CHECK(difference([](auto&, kac_kernel& kernel) { kernel.scale = 0.25; }) == "scale");
  CHECK(difference([](auto&, kac_kernel& kernel) { kernel.acceptance = 0.75; }) == "acceptance");
  CHECK(difference([](kac_chains_model& model, auto&) {
          model.quantities = 2;
          model.track = [](void*, const kac_block*, double*, std::size_t) { return std::int32_t{0}; };
        }) == "quantities");
}

TEST_CASE("every kind refuses a snapshot of another size, and of any other problem") {
  std::vector<Snapshot> others;
  for (const auto& problem : Problems<float>::all) {
    HostedRun<float> run(problem, 1, 16);
    Snapshot& last = others.emplace_back(kacf_snapshot_bytes(run.handles().back()));
    REQUIRE(kacf_save(run.handles().back(), last.data(), last.size(), nullptr) == KAC_OK);
  }
  for (const auto& problem : Problems<float>::all) {
    INFO(std::string_view(problem.name));
    HostedRun<float> target(problem, 2);
    const Snapshot before = target.snapshot();
    for (const Snapshot& other : others)
      CHECK(kacf_restore(target.handles().back(), other.data(), other.size(), nullptr) ==
            KAC_SNAPSHOT_MISMATCH);
    CHECK(target.snapshot() == before);
  }
}

TEST_CASE_FIXTURE(Refusing, "a failed object is not saved, and a restore revives it") {
  kac_filter_model failing = Models<double>::filter;
  failing.move = [](void*, const kac_block*, const void*) { return std::int32_t{1}; };
  void* const filter = target.handles()[0];
  REQUIRE(kac_filter_set_model(target[0], &failing) == KAC_OK);
  REQUIRE(kac_filter_predict(target[0], nullptr) == KAC_CALLBACK_FAILED);
  Snapshot kept = good;
  CHECK(kac_snapshot_bytes(filter) == 0);
  CHECK(kac_save(filter, kept.data(), kept.size(), nullptr) == KAC_FAILED);
  CHECK(kept == good);
  CHECK(kac_restore(filter, good.data(), good.size(), nullptr) == KAC_OK);
  CHECK(kac_last_fault(filter)->step == saved_turns - 1);
  CHECK(target.snapshot() == good);
}

TEST_CASE_FIXTURE(Refusing, "an extinct cloud is saved as that") {
  const double far = kac::infinity<double>;
  REQUIRE(kac_filter_update(target[0], &far) == KAC_EXTINCT);
  HostedRun<double> restored(problem_named<double>("filter"), 3);
  restored.restore(target.snapshot());
  CHECK(restored.estimate() == -far);
  CHECK(kac_filter_predict(restored[0], nullptr) == KAC_EXTINCT);
}

TEST_CASE_FIXTURE(Refusing, "bad arguments are refused, and nothing is written") {
  void* const filter = target.handles()[0];
  Snapshot room(before.size(), std::byte{7});
  std::size_t written = 5;
  CHECK(kac_save(filter, room.data(), room.size() - 1, &written) == KAC_BUFFER_TOO_SMALL);
  CHECK(kac_save(filter, nullptr, room.size(), &written) == KAC_NULL_ARGUMENT);
  CHECK(kacf_save(filter, room.data(), room.size(), &written) == KAC_BAD_HANDLE);
  CHECK(kac_save(nullptr, room.data(), room.size(), &written) == KAC_BAD_HANDLE);
  CHECK((written == 5 && room == Snapshot(before.size(), std::byte{7})));
  CHECK(kac_restore(filter, nullptr, 1, nullptr) == KAC_NULL_ARGUMENT);
  CHECK(kac_describe_snapshot(good.data(), good.size(), nullptr) == KAC_NULL_ARGUMENT);

  HostedRun<double> islands(problem_named<double>("islands"), 1);
  kac_cloud* member = nullptr;
  REQUIRE(kac_nest_member(islands[0], 0, &member) == KAC_OK);
  CHECK(kac_save(member, room.data(), room.size(), nullptr) == KAC_BAD_HANDLE);
}

}  // namespace
}  // namespace snapshot_test
