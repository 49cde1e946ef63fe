// A fixed lag and a history of the noise, each against a plain history, bit for bit.
#include "models.hpp"
#include "support/relocation.hpp"

namespace smoothing {
namespace {

using System = support::Owned<kac::System<Echo>>;

template <class Cloud>
support::Bytes bytes_of(const Cloud& cloud, std::size_t payload_bytes = 0) {
  return support::snapshot<typename Cloud::Real>(cloud.handle(), payload_bytes);
}

// Takes a step, and may resample after it too, before or after it is first recorded.
template <class Record>
void take_mixed_step(System& system, kac::Generator& coins, Record record) {
  const std::uint64_t resamplings = system.resamplings();
  REQUIRE(system.run(1).ok());
  const std::uint32_t choice = coins() % 4;
  if (choice == 0 && system.resamplings() == resamplings) REQUIRE(system.resample().ok());
  record();
  if (choice != 1) return;
  REQUIRE((system.resample().ok() && system.weight().ok()));
  record();
}

TEST_CASE("every lag gives a ring history's clouds, of states and of noise, however it is resampled") {
  for (const std::size_t lag : {0, 1, 2, 3, 4, 5, 6, 7, 10, 13}) {
    INFO("lag ", lag);
    System system(70, Echo{}, kac::Options{.seed = lag, .threshold = 0.7F});
    REQUIRE(system.run(lag % 3).ok());
    History<Echo> history(70, lag + 1, kac::Overflow::drop_oldest);
    History<kac::NoiseOf<Echo>> noise(70, lag + 1, kac::Overflow::drop_oldest);
    FixedLag<Echo> states(70, lag);
    FixedLag<kac::NoiseOf<Echo>> noises(70, lag);
    kac::Generator coins(lag);
    const auto record = [&] {
      REQUIRE((history.record(system).ok() && noise.record(system).ok()));
      REQUIRE((states.record(system).ok() && noises.record(system).ok()));
      REQUIRE((states.first_step() == history.first_step() && states.length() == history.length()));
      CHECK(states.is_full() == (history.length() == lag + 1));
      CHECK(states.distinct(states.first_step()) == history.distinct(states.first_step()));
      for (std::uint64_t step = history.first_step(); step <= system.time(); ++step) {
        const auto expected = bytes_of(history.at(step));
        REQUIRE((bytes_of(states.at(step)) == expected && bytes_of(noises.at(step)) == expected &&
                 bytes_of(noise.at(step)) == expected));
      }
    };
    for (std::size_t t = 0; t < 3 * lag + 8; ++t) take_mixed_step(system, coins, record);
  }
}

TEST_CASE("a fixed lag carries payloads, and carries on at another address") {
  Filter<Finite> filter(100, Finite{});
  History<Finite> history(100, 5, kac::Overflow::drop_oldest);
  FixedLag<Finite> smoother(100, 4);
  record_run(filter, history, reference::finite_hmm::observations, 1);
  record_run(filter, smoother, reference::finite_hmm::observations, 1);
  CHECK(bytes_of(smoother.lagged(), 1) == bytes_of(history.at(1), 1));

  support::Relocated moved(smoother.buffer().first(smoother.bytes(100, 4)));
  kac_cloud* cloud = nullptr;
  REQUIRE((filter.step(1).ok() && history.record(filter).ok()));
  REQUIRE(kac_fixed_lag_record(moved.as<kac_fixed_lag>(), filter.as<kac_cloud>()) == KAC_OK);
  REQUIRE(kac_fixed_lag_at(moved.as<kac_fixed_lag>(), 2, &cloud) == KAC_OK);
  CHECK(support::snapshot<double>(cloud, 1) == bytes_of(history.at(2), 1));
}

TEST_CASE("a line of noises drives the model to the particle at its end, whatever the block") {
  support::Owned<kac::Filter<Linear<double>, kac::dynamic, 32>> filter(1001, Linear<double>{});
  History<kac::NoiseOf<Linear<double>>> noise(1001, 30);
  record_run(filter, noise, linear_series<double>("y_gaps", 30), 1);
  for (const std::size_t particle : {0, 31, 32, 600, 1000}) {
    const auto line = noise.line(particle);
    double x = line[0][0];
    for (std::size_t t = 1; t < line.size(); ++t) x = 0.9 * x + 0.7 * line[t][0];
    CHECK(x == filter.column(0)[particle]);
  }
  static_assert(kac::NoiseOf<Echo>::uniform(0) == 2);
}

TEST_CASE("noise that did not drive the model's own move is refused") {
  Filter<Guided> guided(50, Guided{});
  History<kac::NoiseOf<Guided>> noise(50, 4);
  REQUIRE((guided.step(1.0F).ok() && noise.record(guided).ok()));
  REQUIRE((guided.step(kac::missing).ok() && noise.record(guided).ok() && guided.step(1.0F).ok()));
  CHECK(noise.record(guided) == KAC_NOT_MODEL_NOISE);
  CHECK(noise.length() == 2);

  Filter<Finite> injecting(50, Finite{0.01});
  FixedLag<kac::NoiseOf<Finite>> uniforms(50, 4);
  REQUIRE((injecting.step(0).ok() && uniforms.record(injecting).ok()));
  SUBCASE("by a step") { REQUIRE(injecting.step(0).ok()); }
  SUBCASE("by a prediction") { REQUIRE(injecting.predict().ok()); }
  CHECK(uniforms.record(injecting) == KAC_NOT_MODEL_NOISE);

  Filter<Linear<float>> filter(50, Linear<float>{});
  Refresher<Linear<float>> refresher(50);
  REQUIRE((noise.reset().ok() && refresher.step(filter, 1.0F).ok()));
  CHECK(noise.record(filter) == KAC_NOT_MODEL_NOISE);

  // Its particles' noise is not known, and then the cloud is not even of its shape.
  System system(50, Echo{});
  History<kac::NoiseOf<Echo>> echoes(50, 4);
  REQUIRE((system.weight().ok() && system.resample().ok() && system.weight().ok() && system.resample().ok()));
  CHECK(echoes.record(system) == KAC_OUT_OF_STEP);
  CHECK(noise.record(system) == KAC_BAD_DIMENSION);
  History<Echo> mirror(50, 4);
  REQUIRE(mirror.record(system).ok());
  CHECK(echoes.record(mirror.at(0)) == KAC_NOT_MODEL_NOISE);
}

TEST_CASE("a fixed lag refuses what it does not hold or cannot follow") {
  Filter<Linear<float>> filter(50, Linear<float>{});
  FixedLag<Linear<float>> smoother(50, 2);
  CHECK(smoother.lagged().status() == KAC_BAD_STEP);
  record_run(filter, smoother, linear_series<float>("y", 5), 1);
  CHECK(smoother.at(1).status() == KAC_BAD_STEP);
  CHECK(smoother.at(5).status() == KAC_BAD_STEP);
  const auto before = bytes_of(smoother.lagged());
  REQUIRE((filter.predict().ok() && filter.predict().ok()));
  CHECK(smoother.record(filter) == KAC_OUT_OF_STEP);
  CHECK(smoother.record(Filter<Linear<float>>(51, Linear<float>{})) == KAC_BAD_COUNT);
  CHECK(bytes_of(smoother.lagged()) == before);
  CHECK(kacf_fixed_lag_at(smoother.as<kacf_fixed_lag>(), 2, nullptr) == KAC_NULL_ARGUMENT);
  CHECK(kacf_fixed_lag_reset(filter.as<kacf_fixed_lag>()) == KAC_BAD_HANDLE);
}

}  // namespace
}  // namespace smoothing
