// What islands do in single runs.
#include "c_host.h"
#include "models.hpp"
#include "support/relocation.hpp"

namespace nested {
namespace {

template <class Real>
std::vector<Real> island_of(Islands<Real>& islands, std::size_t index) {
  auto island = islands.state().member(index);
  REQUIRE(island.status().ok());
  return {island.column(0).begin(), island.column(0).end()};
}

TEST_CASE("islands give the same bits from C, a step at a time, and after a move in memory") {
  const auto y = series<double>("unknown_coefficient");
  kac_islands* const from_c = nested_islands(y.data(), 60);
  REQUIRE(from_c != nullptr);
  Islands<double> islands({NESTED_COUNT, NESTED_PARTICLES}, Scalar<double>{0.9, 1, 1},
                          kac::IslandOptions{.seed = 7});
  for (std::size_t t = 0; t < 20; ++t) REQUIRE(islands.step(y[t]).ok());
  support::Relocated moved(islands.buffer());
  auto* const handle = moved.as<kac_islands>();
  for (std::size_t t = 20; t < 60; ++t) REQUIRE(kac_islands_step(handle, &y[t], nullptr) == KAC_OK);
  CHECK(kac_cloud_resamplings(kac_islands_cloud(handle)) > 0);
  CHECK(support::snapshot<double>(handle) == support::snapshot<double>(from_c));
  const auto last_island = [](kac_islands* whole) {
    kac_cloud* cloud = nullptr;
    REQUIRE(kac_nest_member(kac_islands_nest(whole), NESTED_COUNT - 1, &cloud) == KAC_OK);
    return support::snapshot<double>(cloud);
  };
  CHECK(last_island(handle) == last_island(from_c));
}

TEST_CASE_TEMPLATE("clones of an island differ after one step", Real, float, double) {
  Islands<Real> islands(
      {8, 3}, Scalar<Real>{},
      kac::IslandOptions{.when = kac::When::every_step, .inner = {.when = kac::When::never}});
  REQUIRE(islands.step(Real(4)).ok());
  REQUIRE(islands.step(kac::missing).ok());
  int clones = 0;
  for (std::size_t i = 0; i < 8; ++i) {
    const std::size_t parent = islands.ancestors()[i];
    if (parent == i) continue;
    ++clones;
    CHECK(islands.state().member(i).log_z() == islands.state().member(parent).log_z());
    for (std::size_t k = 0; k < 3; ++k) CHECK(island_of(islands, i)[k] != island_of(islands, parent)[k]);
  }
  CHECK(clones > 0);
  CHECK(islands.estimate_log_z().status == KAC_NEEDS_INDEPENDENCE);
}

TEST_CASE_TEMPLATE("an extinct island is a zero weight, and the rest pool by theirs", Real, float, double) {
  Islands<Real> islands({40, 2}, Scalar<Real>{.reach = 1}, kac::IslandOptions{.when = kac::When::never});
  REQUIRE(islands.run(std::array<Real, 3>{0, 0.5, 0}).ok());
  const auto weights = support::weights_of(islands);
  double z = 0;
  double mean = 0;
  for (std::size_t i = 0; i < 40; ++i) {
    auto island = islands.state().member(i);
    z += std::exp(island.log_z()) / 40;
    CHECK(weights[i] == doctest::Approx(std::exp(island.log_z() - islands.log_z()) / 40));
    if (weights[i] > 0) mean += weights[i] * island.mean()[0];
  }
  CHECK(std::ranges::count(weights, 0) > 0);
  CHECK(islands.log_z() == doctest::Approx(std::log(z)));
  CHECK(islands.estimate_log_z().value == doctest::Approx(std::log(z)));
  CHECK(islands.state().mean()[0] == doctest::Approx(mean));
  CHECK(islands.state().covariance()[0][0] == islands.state().variance()[0]);

  CHECK(islands.step(Real(100)) == KAC_EXTINCT);
  CHECK(islands.log_z() == -kac::infinity<Real>);
  CHECK(std::isnan(islands.state().mean()[0]));
  CHECK(islands.step(Real(0)) == KAC_EXTINCT);
  CHECK((islands.reset(1).ok() && islands.step(Real(0)).ok()));
}

TEST_CASE("pooled moments keep their digits far from the origin") {
  Islands<float> islands({50, 200}, Scalar<float>{.centre = 1e5F});
  // The standard errors are 0.01 and 0.014.
  CHECK(support::near(islands.state().mean()[0], 1e5, 0.045));
  CHECK(support::near(islands.state().variance()[0], 1, 0.064));
}

TEST_CASE("a NaN weight names its island, and fails them all until a reset") {
  Islands<double> islands({4, 5}, Scalar<double>{});
  CHECK(islands.step(std::nan("")) == KAC_BAD_WEIGHT);
  CHECK(islands.fault().particle == 0);
  CHECK(islands.step(0.0) == KAC_FAILED);
  CHECK(islands.state().member(0).status() == KAC_FAILED);
  CHECK(islands.estimate_log_z().status == KAC_FAILED);
  REQUIRE((islands.reset(1).ok() && islands.step(0.0).ok()));
  CHECK(islands.state().member(4).status() == KAC_BAD_PARAMETER);
  CHECK(std::isnan(islands.state().expectation([](auto) { return std::nan(""); })));
  CHECK(islands.status() == KAC_BAD_STATE);
  const auto refuse = [](void*, const kac_block*, double*) { return std::int32_t{9}; };
  double value = 0;
  CHECK(kac_nest_expectation(islands.as<kac_nest>(), refuse, nullptr, &value) == KAC_CALLBACK_FAILED);
  CHECK(islands.fault().code == 9);
}

TEST_CASE("a plain model's potential gets no observation") {
  kac_filter_model model = nested_filter_model();
  model.log_potential = [](void*, const kac_block* block, const void* observation, double* values) {
    std::fill_n(values, block->count, -1.0 - static_cast<double>(block->step));
    return observation == nullptr ? 0 : 1;
  };
  Islands<double> islands({3, 5}, Scalar<double>{});
  REQUIRE(kac_islands_reset(islands.as<kac_islands>(), &model, 1) == KAC_OK);
  REQUIRE(kac_islands_iterate(islands.as<kac_islands>(), 4) == KAC_OK);
  CHECK(islands.time() == 3);
  CHECK(islands.log_z() == doctest::Approx(-10));
}

}  // namespace
}  // namespace nested
