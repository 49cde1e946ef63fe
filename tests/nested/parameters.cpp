// What SMC^2 and the Kalman sampler do in single runs.
#include <set>

#include "c_host.h"
#include "models.hpp"
#include "support/relocation.hpp"

namespace nested {
namespace {

using Options = kac::Smc2Options<double>;
using Prior = Unknown<Scalar<double>>;

// Takes half of the series a step at a time, and the rest after a move in memory.
template <class Handle, class Sampler>
void check_same(Handle* from_c, Sampler& sampler, std::span<const double> y,
                kac_status (*run)(Handle*, const kac_series*)) {
  REQUIRE(from_c != nullptr);
  for (std::size_t t = 0; t < y.size() / 2; ++t) REQUIRE(sampler.step(t % 2 == 0 ? y : y.first(t + 1)).ok());
  const kac_smc2_progress before = sampler.progress();
  CHECK(before.observations == y.size() / 2);
  support::Relocated moved(sampler.buffer());
  REQUIRE(run(moved.as<Handle>(), kac::Series(y).c_series()) == KAC_OK);
  CHECK(kac_cloud_resamplings(moved.as<kac_cloud>()) > before.stages);
  CHECK(support::snapshot<double>(moved.as<Handle>()) == support::snapshot<double>(from_c));
}

TEST_CASE("the samplers give the same bits from C, a step at a time, and after a move in memory") {
  auto y = series<double>("unknown_coefficient");
  Smc2<double> smc2({NESTED_COUNT, NESTED_PARTICLES}, Prior{}, Options{.seed = 7});
  check_same(nested_smc2(y.data(), y.size()), smc2, y, kac_smc2_run);
  KalmanSampler<double> kalman(NESTED_COUNT, Prior{}, Options{.seed = 7});
  check_same(nested_kalman_sampler(y.data(), y.size()), kalman, y, kac_kalman_sampler_run);
}

TEST_CASE_TEMPLATE("every inner step is counted, and one that does not move costs the same", Real, float,
                   double) {
  const auto y = series<Real>("unknown_coefficient");
  const auto check = [&](auto& sampler, std::uint64_t filters) {
    CHECK(std::isnan(sampler.acceptance_rate()));
    for (std::uint64_t t = 0; t < 20; ++t) {
      const kac_smc2_progress before = sampler.progress();
      REQUIRE(sampler.step(y).ok());
      const kac_smc2_progress after = sampler.progress();
      CHECK(sampler.time() == t);
      CHECK(after.inner_steps - before.inner_steps == filters * (1 + (after.moves - before.moves) * (t + 1)));
    }
    CHECK(sampler.progress().stages > 0);
    CHECK((sampler.acceptance_rate() > 0.1 && sampler.acceptance_rate() < 1));
  };
  Smc2<Real> smc2({40, 32}, Unknown<Scalar<Real>>{});
  check(smc2, 40 * 32);
  KalmanSampler<Real> kalman(40, Unknown<Scalar<Real>>{});
  check(kalman, 40);
}

TEST_CASE("a proposal outside the support runs no filter, and an extinct filter is a rejection") {
  const double wide[] = {1000};
  const Options options = {.when = kac::When::every_step, .moves = 4, .deviations = wide};
  Smc2<double> smc2({50, 2}, Prior{.role = Role::location, .positive = true, .reach = 1}, options);
  REQUIRE(smc2.run(std::array{0.0}).ok());
  // Each of the 200 proposals is negative with a probability of a half.
  CHECK(support::near(static_cast<double>(smc2.progress().inner_steps) / 2 - 50, 100, 4.5 * std::sqrt(50.0)));
  for (const double theta : smc2.column(0)) CHECK((theta > 0 && theta <= 1));
  CHECK(smc2.run(std::array{0.0, 100.0}) == KAC_EXTINCT);
  CHECK(smc2.log_evidence() == -kac::infinity<double>);
  CHECK(smc2.run(std::array{0.0, 100.0}) == KAC_EXTINCT);
}

TEST_CASE("clones of an inner filter differ after one step") {
  const double wide[] = {1e6};
  Smc2<double> smc2({16, 1}, Prior{Role::location},
                    Options{.when = kac::When::every_step, .moves = 1, .deviations = wide});
  const std::array<std::optional<double>, 2> y = {3.0, kac::missing};
  const auto distinct_states = [&] {
    std::set<double> states;
    for (std::size_t i = 0; i < 16; ++i) states.insert(smc2.state().member(i).column(0)[0]);
    return states.size();
  };
  REQUIRE(smc2.step(y).ok());
  CHECK(distinct_states() < 16);
  REQUIRE(smc2.step(y).ok());
  CHECK(distinct_states() == 16);
}

TEST_CASE("no two inner filters start from the same noise, in any slot or move") {
  static std::vector<double> starts;
  kac_filter_model model = nested_filter_model();
  model.start = [](void*, const kac_block* block) {
    starts.push_back(block->state[0] = block->normals[0]);
    return std::int32_t{0};
  };
  const kac_parameters parameters = nested_parameters();
  const kac_options outer = {sizeof outer, 16, 1, KAC_SYSTEMATIC, KAC_EVERY_STEP, 0, 0};
  const kac_options inner = {sizeof inner, 1, 0, KAC_SYSTEMATIC, KAC_EVERY_STEP, 0, 0};
  support::Memory memory(kac_smc2_bytes(&parameters, &model, &outer, &inner));
  kac_smc2* smc2 = nullptr;
  REQUIRE(kac_smc2_init(&smc2, memory.buffer().data(), memory.buffer().size(), &parameters, &model, &outer,
                        &inner, nullptr) == KAC_OK);
  REQUIRE(kac_smc2_run(smc2, kac::Series(std::array{0.0, 0.5}).c_series()) == KAC_OK);
  CHECK(starts.size() > 48);
  CHECK(std::set(starts.begin(), starts.end()).size() == starts.size());
}

TEST_CASE("filters far too small to let the particles move are reported") {
  const auto y = series<double>("unknown_coefficient");
  Smc2<double> smc2({32, 2}, Prior{.noise_variance = 1e-4}, Options{.most_moves = 10});
  CHECK(smc2.run(std::span(y.data(), 20)) == KAC_DEGENERATE);
  CHECK(smc2.progress().observations == 20);
  CHECK(smc2.progress().latest_moves <= 10);
  CHECK(smc2.reset(1).ok());
}

TEST_CASE("parameters whose variance overflows in a gap get no weight") {
  std::vector<float> y(120, NAN);
  y.back() = 0;
  KalmanSampler<float> sampler(200, Unknown<Scalar<float>>{},
                               kac::Smc2Options<float>{.when = kac::When::never});
  REQUIRE(sampler.run(y).ok());
  const auto weights = support::weights_of(sampler);
  for (std::size_t i = 0; i < 200; ++i) {
    const float size = std::abs(sampler.column(0)[i]);
    if (size < 1.2F || size > 1.5F) CHECK((weights[i] == 0) == (size > 1.5F));
  }
  CHECK(std::isfinite(sampler.state().covariance[0][0]));
}

TEST_CASE("a series that is too short, or infinite, changes nothing") {
  KalmanSampler<double> sampler(40, Prior{});
  REQUIRE(sampler.run(std::array{0.5, 1.0}).ok());
  const support::Bytes before = support::snapshot(sampler);
  CHECK(sampler.run(std::array{0.5}) == KAC_OUT_OF_STEP);
  CHECK(sampler.run(std::array{0.5, 1.0, kac::infinity<double>}) == KAC_BAD_OBSERVATION);
  CHECK(sampler.step(std::array{0.5, 1.0}).ok());
  CHECK(support::snapshot(sampler) == before);
  CHECK(sampler.run(std::array{0.5, 1.0, 2.0}).ok());
}

TEST_CASE("a model's fault fails the sampler until a reset") {
  Smc2<double> smc2({8, 8}, Prior{});
  CHECK(smc2.run(std::array{0.0, std::nan("")}) == KAC_BAD_WEIGHT);
  CHECK(smc2.fault().step == 1);
  CHECK(smc2.run(std::array{0.0, 0.0}) == KAC_FAILED);
  CHECK((smc2.reset(1).ok() && smc2.run(std::array{0.0, 0.0}).ok()));
  KalmanSampler<double> kalman(8, Prior{.noise_variance = -1});
  CHECK(kalman.run(std::array{0.0}) == KAC_BAD_COVARIANCE);
  CHECK(std::isnan(kalman.state().mean[0]));
  CHECK(kalman.status() == KAC_FAILED);
}

}  // namespace
}  // namespace nested
