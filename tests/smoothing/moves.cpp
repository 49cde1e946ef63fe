// The calls of a rejuvenator and a refresher.
#include <set>

#include "drift.hpp"
#include "support/relocation.hpp"

namespace smoothing {
namespace {

using Model = Drifting<float>;
using Density = DriftDensity<float>;
constexpr kac::Options every_step = {.when = kac::When::every_step};

struct Positive : Density {
  static bool inside(kac::ConstState<Real> x) { return x[0] > 0 && x[1] == 0; }
};

TEST_CASE("a move changes neither time, Z nor the coordinates that it is to leave") {
  Filter<Model> filter(1100, Model{}, kac::Options{.threshold = 0.1F});
  REQUIRE(filter.run(drifting_series<float>(3)).ok());
  const auto before = support::snapshot(filter);
  Rejuvenator<Density> when_due(1100, Density{}, kac::Kernel<float>{},
                                kac::RejuvenationOptions{.sparing = true});
  REQUIRE(when_due.move(filter).ok());
  CHECK(support::snapshot(filter) == before);
  CHECK(std::isnan(when_due.acceptance_rate()));

  const std::vector positions(filter.column(1).begin(), filter.column(1).end());
  const auto weights = support::weights_of(filter);
  const float log_z = filter.log_z();
  Rejuvenator<Density> rejuvenator(1100, Density{});
  REQUIRE(rejuvenator.move(filter).ok());
  CHECK((filter.log_z() == log_z && filter.time() == 2 && support::weights_of(filter) == weights));
  CHECK(std::ranges::equal(filter.column(1), positions));

  REQUIRE(filter.update(8.0F).ok());
  const float depleted_log_z = filter.log_z();
  REQUIRE(when_due.move(filter).ok());
  CHECK((filter.log_z() == depleted_log_z && filter.effective_sample_size() == 1100));
  CHECK(
      std::ranges::equal(filter.column(1), filter.ancestors(), {}, {}, [&](auto i) { return positions[i]; }));
  CHECK(when_due.acceptance_rate() > 0);

  // Each call has streams of its own, and tuning brings the rate to 0.44.
  for (int call = 0; call < 30; ++call) REQUIRE(rejuvenator.move(filter).ok());
  CHECK(distinct_values(filter) >= 1099);
  CHECK(support::near(rejuvenator.acceptance_rate(), 0.44, 0.05));
}

TEST_CASE("a target's set sees whole particles") {
  Filter<Model> filter(600, Model{});
  Rejuvenator<Positive> rejuvenator(600, Positive{}, kac::Kernel<float>{.scale = 6},
                                    kac::RejuvenationOptions{.moves = 60});
  REQUIRE(rejuvenator.move(filter).ok());
  CHECK(std::ranges::min(filter.column(0)) > 0);
}

// Its density is NaN for one particle.
struct Singular {
  using Real = float;
  static constexpr int dimension = 2;
  std::size_t index;
  [[nodiscard]] Real log_density(kac::ConstState<Real> x) const {
    return x.index() == index ? kac::not_a_number<Real> : -x[0] * x[0] - x[1] * x[1];
  }
};

TEST_CASE("particles keep their numbers in either half of a move") {
  for (const std::size_t index : {0, 549, 550, 1099}) {
    Filter<Model> filter(1100, Model{});
    Rejuvenator<Singular> rejuvenator(1100, Singular{index});
    CHECK(rejuvenator.move(filter) == KAC_BAD_DENSITY);
    CHECK(rejuvenator.fault().particle == index);
  }
}

TEST_CASE("a shape ignores particles with no weight, and a NaN that has some changes nothing") {
  support::Owned<kac::HostSystem<float, 2>> system(200, kac::Options{.when = kac::When::never});
  std::vector<float> log_weights(200);
  for (std::size_t i = 0; i < 200; ++i) {
    system.column(0)[i] = i < 100 ? 1e15F : static_cast<float>(i % 21) / 10 - 1;
    log_weights[i] = i < 100 ? -kac::infinity<float> : 0;
  }
  REQUIRE(system.add_log_weights(log_weights).ok());
  Rejuvenator<Density> rejuvenator(200, Density{});
  REQUIRE(rejuvenator.move(system).ok());
  CHECK(rejuvenator.acceptance_rate() > 0.25F);
  CHECK(std::ranges::none_of(system.column(0).subspan(100), [](float x) { return std::abs(x) > 6; }));

  system.column(0)[150] = kac::not_a_number<float>;
  const float other = system.column(0)[199];
  CHECK(rejuvenator.move(system) == KAC_BAD_STATE);
  CHECK((rejuvenator.fault().particle == 150 && system.column(0)[199] == other));
  system.column(0)[150] = 0;
  CHECK(rejuvenator.move(system).ok());
}

TEST_CASE("a refresher parts the copies that resampling makes, whatever the block") {
  Filter<Linear<float>> filter(1001, Linear<float>{}, every_step);
  support::Owned<kac::Filter<Linear<float>, kac::dynamic, 32>> narrow(1001, Linear<float>{}, every_step);
  Refresher<Linear<float>> refresher(1001, kac::RejuvenationOptions{.moves = 8});
  const auto series = linear_series<float>("y", 2);
  REQUIRE(refresher.run(filter, series).ok());
  REQUIRE((refresher.step(narrow, series[0]).ok() && refresher.step(narrow, *series[1]).ok()));
  CHECK(support::snapshot(filter) == support::snapshot(narrow));
  const std::set<std::uint32_t> survivors(filter.ancestors().begin(), filter.ancestors().end());
  CHECK(survivors.size() < 400);
  CHECK(distinct_values(filter) > 900);
  CHECK((refresher.acceptance_rate() > 0.2F && refresher.acceptance_rate() < 0.8F));
  CHECK(refresher.step(filter, kac::missing).ok());
  CHECK(filter.time() == 2);
}

TEST_CASE("a tuned rejuvenator carries on at another address, and a reset forgets its tuning") {
  const auto run = [](Rejuvenator<Density>& rejuvenator, bool relocate) {
    Filter<Model> filter(200, Model{});
    for (const float y : drifting_series<float>(4))
      REQUIRE((filter.step(y).ok() && rejuvenator.move(filter).ok()));
    if (relocate) {
      support::Relocated moved(rejuvenator.buffer());
      REQUIRE(kacf_rejuvenator_move(moved.as<kacf_rejuvenator>(), filter.as<kacf_cloud>()) == KAC_OK);
    } else {
      REQUIRE(rejuvenator.move(filter).ok());
    }
    return support::snapshot(filter);
  };
  Rejuvenator<Density> rejuvenator(200, Density{});
  const auto first = run(rejuvenator, false);
  CHECK(run(rejuvenator, false) != first);
  REQUIRE(rejuvenator.reset().ok());
  CHECK(run(rejuvenator, true) == first);
}

TEST_CASE("a follower refuses the offspring of particles that were moved after it saw them") {
  Filter<Model> filter(50, Model{});
  Rejuvenator<Density> rejuvenator(50, Density{});
  History<Model> history(50, 4);
  REQUIRE((filter.step(0.0F).ok() && rejuvenator.move(filter).ok() && history.record(filter).ok()));
  REQUIRE((filter.step(0.0F).ok() && history.record(filter).ok()));
  REQUIRE((rejuvenator.move(filter).ok() && filter.step(0.0F).ok()));
  CHECK(history.record(filter) == KAC_OUT_OF_STEP);
}

TEST_CASE("a history can follow an auxiliary filter that is refreshed") {
  Filter<Guided> filter(50, Guided{}, every_step);
  Refresher<Guided> refresher(50);
  History<Guided> history(50, 40);
  for (const auto y : linear_series<float>("y_gaps", 40))
    REQUIRE((refresher.step(filter, y).ok() && history.record(filter).ok()));
}

TEST_CASE("bad kernels, clouds and densities are refused") {
  CHECK(Rejuvenator<Density>(50, Density{}, kac::Kernel<float>{.kind = kac::KernelKind::gibbs}).status() ==
        KAC_BAD_KERNEL);
  CHECK(Rejuvenator<DriftGibbs<float>>(50, DriftGibbs<float>{}).status() == KAC_BAD_KERNEL);
  const float negative[] = {-1};
  CHECK(Rejuvenator<Density>(50, Density{}, kac::Kernel<float>{.covariance = negative}).status() ==
        KAC_NOT_POSITIVE_DEFINITE);

  Filter<Model> filter(50, Model{});
  Filter<Linear<float>> other(50, Linear<float>{});
  CHECK(Rejuvenator<Density>(51, Density{}).move(filter) == KAC_BAD_COUNT);
  CHECK(Refresher<Model>(51).step(filter, 0.0F) == KAC_BAD_COUNT);
  CHECK(filter.log_z() == 0);
  Rejuvenator<Density> rejuvenator(50, Density{});
  CHECK(rejuvenator.move(other) == KAC_BAD_DIMENSION);
  History<Model> history(50, 1);
  REQUIRE(history.record(filter).ok());
  auto stored = history.at(0);
  CHECK(rejuvenator.move(stored) == KAC_BAD_HANDLE);

  rejuvenator.target().offset = kac::not_a_number<float>;
  CHECK(rejuvenator.move(filter) == KAC_BAD_DENSITY);
  CHECK(filter.step(0.0F) == KAC_FAILED);
  CHECK(rejuvenator.move(filter) == KAC_FAILED);
  CHECK(Refresher<Linear<float>>(50).step(other, kac::not_a_number<float>) == KAC_BAD_WEIGHT);
}

}  // namespace
}  // namespace smoothing
