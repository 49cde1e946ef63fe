// The calls and refusals of interacting Kalman filters.
#include <string>

#include "c_host.h"
#include "kac/backward.hpp"
#include "models.hpp"
#include "support/isa.hpp"
#include "support/relocation.hpp"

namespace kalman_test {
namespace {

using Filter = SwitchingFilter<float>;
constexpr kac::Options options = {.seed = 5};

support::Bytes everything(Filter& filter) {
  support::Bytes bytes = support::snapshot(filter);
  for (const kac::Law law : support::laws) {
    const Filter::State laws[] = {filter.state(law), filter.state_given(0, law),
                                  filter.state_given(filter.count() - 1, law)};
    support::append(bytes, &laws);
  }
  return bytes;
}

TEST_CASE("backward sampling refuses a history of regimes, whose weights depend on their whole past") {
  Filter filter(20, Switching<float>{}, options);
  static kac::History<Switching<float>, 20, 1>::Buffer history_memory;
  static kac::BackwardSampler<Switching<float>, 20, 1>::Buffer sampler_memory;
  kac::History<Switching<float>, 20, 1> history(history_memory);
  REQUIRE((filter.step(0.5F).ok() && history.record(filter).ok()));
  CHECK(kac::BackwardSampler<Switching<float>, 20, 1>(sampler_memory).start(history, 1) == KAC_NOT_MARKOV);
}

TEST_CASE("C in short blocks gives the bits of C++, on every instruction set") {
  static_assert(Filter::bytes(300) == KACF_INTERACTING_BYTES(300, 1, 1, 1, 1, 1));
  const std::vector<float> y = series<float>("switching", "y");
  Filter filter(300, Switching<float>{}, options);
  REQUIRE(filter.run(y).ok());
  const auto law = filter.state();
  support::on_every_isa([&] {
    float results[3];
    REQUIRE(filter_switching(kac::Series(y).c_series(), results) == KAC_OK);
    CHECK(bytes_of(results) ==
          bytes_of(std::array{filter.log_likelihood(), law.mean[0], law.covariance[0][0]}));
  });
}

TEST_CASE("a run is its steps, and a step is a prediction and an update") {
  const float y[] = {NAN, 0.5, 4, NAN, -3, 1};
  const float pushes[] = {0, 1, 2, 3, 4, 5};
  Filter whole(700, Switching<float>{}, options);
  Filter stepped(700, Switching<float>{}, options);
  Filter split(700, Switching<float>{}, options);
  REQUIRE(whole.run(kac::Series(y, pushes)).ok());
  for (int t = 0; t < 6; ++t) {
    REQUIRE((std::isnan(y[t]) ? stepped.step(kac::missing, pushes[t]) : stepped.step(y[t], pushes[t])).ok());
    if (t > 0) REQUIRE(split.predict(pushes[t]).ok());
    const auto predicted = split.state();
    REQUIRE(split.update(y[t]).ok());
    CHECK(support::near(split.state(kac::Law::before_weighting).mean[0], predicted.mean[0], 1e-5));
  }
  REQUIRE(whole.resamplings() > 0);
  CHECK(everything(stepped) == everything(whole));
  CHECK(everything(split) == everything(whole));

  REQUIRE(whole.reset(1).ok());
  REQUIRE(whole.predict(7.0F).ok());
  CHECK(whole.state().mean[0] == 7);
}

TEST_CASE("a bad sensor names its particle, and leaves the weights and the filters as they were") {
  Filter filter(700, Switching<float>{}, options);
  Filter twin(700, Switching<float>{}, options);
  for (Filter* each : {&filter, &twin}) {
    REQUIRE(each->step(1).ok());
    REQUIRE(each->predict().ok());
  }
  filter.model() = {.spoilt = 600, .sensor_noise = -1};
  CHECK(filter.update(2) == KAC_BAD_COVARIANCE);
  CHECK(filter.fault().particle == 600);
  CHECK(filter.fault().argument == std::string("sensor"));
  CHECK(filter.step(INFINITY) == KAC_BAD_OBSERVATION);
  CHECK(everything(filter) == everything(twin));
  filter.model() = {};
  for (Filter* each : {&filter, &twin}) REQUIRE(each->update(2).ok());
  CHECK(everything(filter) == everything(twin));
}

TEST_CASE("a bad transition names its particle, and needs a reset") {
  Filter filter(700, Switching<float>{.spoilt = 45, .state_noise = NAN}, options);
  CHECK(filter.predict() == KAC_BAD_COVARIANCE);
  CHECK(filter.fault().particle == 45);
  CHECK(filter.fault().argument == std::string("transition"));
  CHECK(filter.update(0) == KAC_FAILED);
  CHECK(std::isnan(filter.state().mean[0]));
  filter.model() = {};
  REQUIRE(filter.reset(1).ok());
  CHECK(filter.predict(INFINITY) == KAC_BAD_MATRIX);
  REQUIRE(filter.reset(1).ok());
  REQUIRE(filter.predict(3e38F).ok());
  CHECK(filter.predict(3e38F) == KAC_OVERFLOW);
}

TEST_CASE("a particle that the observation contradicts dies, and if all do the filter is extinct") {
  Filter filter(64, Switching<float>{.spoilt = 40, .state_noise = 0, .sensor_noise = 0},
                kac::Options{.when = kac::When::never});
  REQUIRE(filter.update(1).ok());
  REQUIRE(filter.update(2).ok());
  const std::vector<float> weights = support::weights_of(filter);
  CHECK(std::ranges::count(weights, 0.0F) == 24);
  CHECK(weights[39] > 0);
  filter.model().spoilt = 0;
  REQUIRE(filter.update(3).ok());
  CHECK(filter.update(4) == KAC_EXTINCT);
  CHECK(filter.log_likelihood() == -INFINITY);
  CHECK(std::isnan(filter.state().mean[0]));
  CHECK(filter.state(kac::Law::before_weighting).mean[0] == doctest::Approx(3));
}

TEST_CASE("models, buffers and callbacks are checked") {
  const auto stay = [](auto...) -> std::int32_t { return 0; };
  const auto fail = [](auto...) -> std::int32_t { return 42; };
  const kac_regime_model regime = {sizeof regime, 1, 0, 0, 0, nullptr, stay, stay};
  const kac_linear_model good = {sizeof good, 2, 1, nullptr, stay, stay, fail};
  const kac_options c_options = {sizeof c_options, 10, 0, 0, 0, 0, 0};
  const std::size_t bytes = KAC_INTERACTING_BYTES(10, 1, 0, 0, 2, 1);
  support::Memory memory(bytes);
  kac_interacting* filter = nullptr;
  const auto init = [&](auto change, std::size_t given) {
    kac_linear_model linear = good;
    change(linear);
    return kac_interacting_init(&filter, memory.as<void>(), given, &regime, &linear, &c_options);
  };
  CHECK(init([](auto& linear) { linear.sensor = nullptr; }, bytes) == KAC_NULL_ARGUMENT);
  CHECK(init([](auto& linear) { linear.observed = 0; }, bytes) == KAC_BAD_DIMENSION);
  CHECK(init([](auto& linear) { linear.states = 65; }, bytes) == KAC_TOO_LARGE);
  CHECK(init([](auto&) {}, bytes - 1) == KAC_BUFFER_TOO_SMALL);
  CHECK(kac_interacting_bytes(nullptr, &good, &c_options) == 0);
  REQUIRE(init([](auto&) {}, bytes) == KAC_OK);

  double values[2] = {};
  CHECK(kac_interacting_update(filter, values) == KAC_CALLBACK_FAILED);
  CHECK(kac_last_fault(filter)->code == 42);
  CHECK(kac_interacting_particle(filter, KAC_AFTER_WEIGHTING, 10, values, nullptr) == KAC_BAD_PARAMETER);
  CHECK(kac_interacting_state(filter, 2, values, nullptr) == KAC_BAD_LAW);
  CHECK(kac_interacting_state(filter, KAC_AFTER_WEIGHTING, values, nullptr) == KAC_OK);
  kac_linear_model wider = good;
  wider.observed = 2;
  CHECK(kac_interacting_set_model(filter, nullptr, &wider) == KAC_BAD_DIMENSION);
  kac_regime_model failing = regime;
  failing.move = fail;
  REQUIRE(kac_interacting_set_model(filter, &failing, nullptr) == KAC_OK);
  CHECK(kac_interacting_predict(filter, nullptr) == KAC_CALLBACK_FAILED);
  CHECK(kac_interacting_predict(filter, nullptr) == KAC_FAILED);
}

TEST_CASE("a copy of the particles' buffer carries on as the original would") {
  const std::vector<float> y = series<float>("switching", "y");
  Filter filter(100, Switching<float>{}, options);
  Filter twin(100, Switching<float>{}, options);
  for (Filter* each : {&filter, &twin, &twin}) REQUIRE(each->run(y).ok());
  support::Relocated copy(filter.buffer().first(Filter::bytes(100)));
  REQUIRE(kacf_interacting_run(copy.as<kacf_interacting>(), kac::Series(y).c_series()) == KAC_OK);
  Filter::State law;
  REQUIRE(kacf_interacting_state(copy.as<kacf_interacting>(), KAC_BEFORE_WEIGHTING, law.mean,
                                 law.covariance[0]) == KAC_OK);
  CHECK(bytes_of(law) == bytes_of(twin.state(kac::Law::before_weighting)));
}

}  // namespace
}  // namespace kalman_test
