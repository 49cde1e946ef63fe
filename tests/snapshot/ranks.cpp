// A nest that is spread over ranks saves and restores a part on each.
#include "support/ranks.hpp"

#include "hosted.hpp"

namespace snapshot_test {
namespace {

using M = Models<double>;

// One rank's islands, which are selected at every step.
struct Spread {
  Spread(const kac_transport* transport, std::uint64_t seed) {
    const kac_options outer = {.size = sizeof outer, .count = 8, .seed = seed, .when = KAC_EVERY_STEP};
    const kac_options inner = {.size = sizeof inner, .count = 3};
    CHECK(kac_islands_spread_init(&islands, memory.buffer().data(), memory.buffer().size(), &M::filter,
                                  &outer, &inner, transport) == KAC_OK);
  }

  [[nodiscard]] Snapshot save() const {
    Snapshot saved(kac_snapshot_bytes(islands));
    CHECK(kac_save(islands, saved.data(), saved.size(), nullptr) == KAC_OK);
    return saved;
  }

  [[nodiscard]] kac_status restore(const Snapshot& saved) const {
    return kac_restore(islands, saved.data(), saved.size(), nullptr);
  }

  [[nodiscard]] double run_on() const {
    CHECK(kac_islands_run(islands, &M::series) == KAC_OK);
    return kac_cloud_log_z(kac_islands_cloud(islands));
  }

  support::Memory memory{1 << 16};
  kac_islands* islands = nullptr;
};

TEST_CASE("ranks resume from their own parts, and give the bits of one process") {
  const Spread alone(nullptr, 1);
  (void)alone.run_on();
  const Snapshot whole = alone.save();
  const double log_z = alone.run_on();

  const std::vector<Snapshot> parts = support::Network(3).run([](const kac_transport* transport) {
    const Spread spread(transport, 1);
    (void)spread.run_on();
    return spread.save();
  });
  const auto results = support::Network(3).run([&](const kac_transport* transport) {
    const Spread spread(transport, 2);
    CHECK(spread.restore(whole) == KAC_SNAPSHOT_MISMATCH);
    CHECK(spread.restore(parts[(transport->rank + 1) % 3]) == KAC_SNAPSHOT_MISMATCH);
    CHECK(kac_last_fault(spread.islands)->argument == std::string_view("rank"));

    // Only the first has restored.
    if (transport->rank == 0) CHECK(spread.restore(parts[0]) == KAC_OK);
    CHECK(kac_islands_run(spread.islands, &M::series) == KAC_RANKS_DIFFER);

    CHECK(spread.restore(parts[transport->rank]) == KAC_OK);
    return spread.run_on();
  });
  CHECK(results == std::vector(3, log_z));
}

}  // namespace
}  // namespace snapshot_test
