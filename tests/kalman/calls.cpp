// The single filter's calls, refusals and degenerate cases.
#include <string>

#include "c_host.h"
#include "models.hpp"
#include "support/relocation.hpp"

namespace kalman_test {
namespace {

using support::near;

template <class Real, std::size_t States, std::size_t Observed, std::size_t Controls = 0>
using Filter = support::Owned<kac::Kalman<Real, States, Observed, Controls, kac::dynamic>>;

template <class Real>
constexpr kac::KalmanModel<Real, 1, 1> walk = {{{0}, {{1}}}, {{{1}}, {0}, {{1}}}, {{{1}}, {0}, {{1}}}};

template <class Object>
support::Bytes everything(Object& kalman) {
  support::Bytes bytes = bytes_of(kalman.smoothed(kalman.first_time()));
  for (const auto& part : {bytes_of(kalman.state()), bytes_of(kalman.forecast()), bytes_of(kalman.time()),
                           bytes_of(kalman.log_likelihood()), bytes_of(kalman.log_likelihood_increment())}) {
    support::append(bytes, part.data(), part.size());
  }
  return bytes;
}

TEST_CASE_TEMPLATE("a missing first observation is still of time 0", Real, float, double) {
  Filter<Real, 1, 1> kalman(0, walk<Real>);
  const std::optional<Real> observations[] = {kac::missing, 0};
  REQUIRE(kalman.run(observations).ok());
  CHECK(near(kalman.log_likelihood(), -1.468245, 1e-6));
  const support::Bytes by_run = everything(kalman);
  REQUIRE(kalman.reset().ok());
  for (const auto& y : observations) REQUIRE(kalman.step(y).ok());
  CHECK(everything(kalman) == by_run);
}

TEST_CASE_TEMPLATE("a law that overflows only as it is read is no success", Real, float, double) {
  constexpr Real most = std::numeric_limits<Real>::max();
  Filter<Real, 1, 1> seen(0, walk<Real>);
  REQUIRE(seen.set_sensor({.matrix = {{most}}}).ok());
  (void)seen.forecast();
  CHECK(seen.status() == KAC_OVERFLOW);

  // The first state becomes a huge multiple of the second, so the factors stay finite.
  Filter<Real, 2, 1> kalman(2,
                            kac::KalmanModel<Real, 2, 1>{.initial = {.covariance = {{1, 0}, {0, 1}}},
                                                         .transition = {.matrix = {{0, most / 4}, {0, 1}}}});
  REQUIRE(kalman.predict().ok());
  (void)kalman.state();
  CHECK(kalman.status() == KAC_OVERFLOW);
  (void)kalman.smoothed(1);
  CHECK(kalman.status() == KAC_OVERFLOW);
}

TEST_CASE("C gives the bits of C++, from a buffer of the same size") {
  const std::vector<float> y = series<float>("switching", "y");
  float results[3];
  REQUIRE(smooth_walk(kac::Series(y).c_series(), results) == KAC_OK);
  using Kalman = kac::Kalman<float, 1, 1, 0, 12>;
  static_assert(Kalman::bytes() == KACF_KALMAN_BYTES(1, 1, 0, 12));
  Kalman::Buffer memory;
  Kalman kalman(memory, walk<float>);
  REQUIRE(kalman.run(y).ok());
  const auto law = kalman.smoothed(0);
  CHECK(bytes_of(results) ==
        bytes_of(std::array{kalman.log_likelihood(), law.mean[0], law.covariance[0][0]}));
}

TEST_CASE("controls, by steps or by a series, and two updates of one time") {
  const kac::KalmanModel<double, 1, 1, 2> model = {
      walk<double>.initial, walk<double>.transition, walk<double>.sensor, {{1, 10}}};
  Filter<double, 1, 1, 2> kalman(2, model);
  const double gaps[] = {NAN, NAN};
  const std::array<double, 2> pushes[] = {{NAN, NAN}, {1, 2}};
  REQUIRE(kalman.run(kac::Series(gaps, pushes)).ok());
  CHECK(kalman.state().mean[0] == 21);
  REQUIRE(kalman.set_transition(model.transition, {{-1, 0}}).ok());
  REQUIRE(kalman.predict({21, 5}).ok());
  REQUIRE(kalman.update(6).ok());
  REQUIRE(kalman.update(8).ok());
  // Their mean has variance 1/2, and x_1 and x_2 had variances 2 and 3.
  CHECK(near(kalman.state().mean[0], 6, 1e-14));
  CHECK(near(kalman.smoothed(1).mean[0], 25, 1e-14));
  CHECK(near(kalman.log_likelihood_increment(), kalman.log_likelihood(), 1e-14));
  CHECK(kalman.step(0, {INFINITY, 0}) == KAC_BAD_MATRIX);
}

TEST_CASE_TEMPLATE("bad matrices and observations are refused, and change nothing", Real, float, double) {
  Filter<Real, 4, 2> kalman(3, tracker<Real>);
  Filter<Real, 4, 2> twin(3, tracker<Real>);
  const auto refused = [&](kac::Status status, kac_status cause, const std::string& argument) {
    CHECK(status == cause);
    CHECK(kalman.fault().argument == argument);
    CHECK(everything(kalman) == everything(twin));
    REQUIRE(kalman.step({1, 2}).ok());
    REQUIRE(twin.step({1, 2}).ok());
  };
  constexpr Real least = 4 * std::numeric_limits<Real>::min();
  const Real covariances[][2][2] = {
      {{NAN, 0}, {0, 1}},      {{1, 0}, {NAN, 1}},        {{1, NAN}, {0, 1}},
      {{1, 0}, {0, INFINITY}}, {{1, 0.5}, {0, 1}},        {{-1e-20, 0}, {0, 1}},
      {{1, 0}, {0, -1}},       {{1, 1.001}, {1.001, 1}},  {{1, 1e-6}, {1e-6, 0}},
      {{0, 1e-6}, {1e-6, 1}},  {{1e30, 1e29}, {0, 1e30}}, {{1e-25, 1e-26}, {0, 1e-25}},
      {{1, 1}, {1, least}},    {{least, 1}, {1, 1}},      {{least, 2 * least}, {2 * least, least}}};
  for (const auto& covariance : covariances) {
    CAPTURE(&covariance - covariances);
    auto model = tracker<Real>;
    const auto spoil = [&](auto& target) {
      model = tracker<Real>;
      model.initial.mean[0] = model.transition.offset[0] = model.sensor.offset[0] = 7;
      for (auto& row : target) std::ranges::fill(row, Real(0));
      for (int i = 0; i < 2; ++i) std::ranges::copy(covariance[i], target[i]);
    };
    spoil(model.initial.covariance);
    refused(kalman.reset(model), KAC_BAD_COVARIANCE, "initial");
    spoil(model.transition.covariance);
    refused(kalman.set_transition(model.transition), KAC_BAD_COVARIANCE, "transition");
    refused(kalman.reset(model), KAC_BAD_COVARIANCE, "transition");
    spoil(model.sensor.covariance);
    refused(kalman.set_sensor(model.sensor), KAC_BAD_COVARIANCE, "sensor");
    refused(kalman.reset(model), KAC_BAD_COVARIANCE, "sensor");
    Filter<Real, 4, 2> unmade(0, model);
    CHECK(unmade.status() == KAC_BAD_COVARIANCE);
    CHECK(kac_last_fault(unmade.buffer().data()) == nullptr);
  }
  refused(kalman.set_transition({.matrix = {{1}, {0, NAN}}}), KAC_BAD_MATRIX, "transition");
  refused(kalman.set_sensor({.offset = {0, INFINITY}}), KAC_BAD_MATRIX, "sensor");
  refused(kalman.reset({.initial = {.mean = {NAN}}}), KAC_BAD_MATRIX, "initial");
  refused(kalman.step({NAN, -INFINITY}), KAC_BAD_OBSERVATION, "observation");
  refused(kalman.step({0, std::numeric_limits<Real>::max() / 4}), KAC_IMPOSSIBLE, "observation");
  REQUIRE(kalman.set_transition({.matrix = {{std::numeric_limits<Real>::max()}}}).ok());
  CHECK(kalman.predict() == KAC_OVERFLOW);
  CHECK(everything(kalman) == everything(twin));
}

TEST_CASE_TEMPLATE("no singular covariance is refused for its rounding", Real, float, double) {
  Filter<Real, 6, 1> kalman(0, kac::KalmanModel<Real, 6, 1>{});
  kac::Generator generator(2);
  for (int trial = 0; trial < 1000; ++trial) {
    Real root[6][6];
    KAC_FUNCTION(Real, fill_normal)(&generator, reinterpret_cast<Real*>(root), 36);
    kac::KalmanModel<Real, 6, 1> model;
    auto& given = model.initial.covariance;
    for (int k = 0; k <= trial % 5; ++k) {
      // Two rows are nearly alike, and the scales differ.
      root[k][4] = root[k][5] + root[k][4] / static_cast<Real>(1 << trial % 23);
      root[k][1] *= 1000;
      for (int i = 0; i < 36; ++i) given[i / 6][i % 6] += root[k][i / 6] * root[k][i % 6];
    }
    REQUIRE(kalman.reset(model).ok());
    const auto law = kalman.state();
    double worst = 0;
    for (int i = 0; i < 36; ++i) {
      const double scale = std::sqrt(double{given[i / 6][i / 6]} * given[i % 6][i % 6]);
      worst = std::max(worst, std::abs(law.covariance[i / 6][i % 6] - given[i / 6][i % 6]) / scale);
    }
    REQUIRE(worst <= 128 * support::epsilon<Real>);
  }
}

TEST_CASE_TEMPLATE("what is known exactly is certain or impossible", Real, float, double) {
  // Two tanks trade fluid, and a perfect gauge reads a multiple of their total.
  Filter<Real, 2, 1> kalman(
      50, kac::KalmanModel<Real, 2, 1>{
              .initial = {{0, 0}, {{1, 0}, {0, 3}}},
              .transition = {.matrix = {{0.75, 0.5}, {0.25, 0.5}}, .covariance = {{0.3, -0.3}, {-0.3, 0.3}}},
              .sensor = {.matrix = {{0.7, 0.7}}}});
  for (int t = 0; t < 50; ++t) REQUIRE(kalman.step(1.4).ok());
  CHECK(near(kalman.log_likelihood(), -(std::log(2 * kac::pi<double> * 1.96) + 1) / 2, 1e-6));
  CHECK(kalman.step(1.5) == KAC_IMPOSSIBLE);
  const auto first = kalman.smoothed(0);
  CHECK(near(first.mean[0], 0.5, 1e-6));
  CHECK(near(first.covariance[0][1], -0.75, 1e-6));

  // One noisy gauge is reported twice, in two units.
  Filter<Real, 1, 2> twice(
      0, kac::KalmanModel<Real, 1, 2>{.initial = walk<Real>.initial,
                                      .sensor = {{{0.3}, {1}}, {}, {{0.09, 0.3}, {0.3, 1}}}});
  CHECK(twice.update({0.7, 2}) == KAC_IMPOSSIBLE);
  REQUIRE(twice.update({0.6, 2}).ok());
  CHECK(near(twice.state().mean[0], 1, 1e-6));
  CHECK(near(twice.state().covariance[0][0], 0.5, 1e-6));
}

TEST_CASE("sizes, buffers, handles and times are checked") {
  const double one = 1;
  const kac_kalman_model good = {
      sizeof good, 1, 1, 0, nullptr, nullptr, {&one, nullptr, nullptr}, {&one, nullptr, &one}, nullptr};
  const std::size_t bytes = KAC_KALMAN_BYTES(1, 1, 0, 2);
  support::Memory memory(bytes + 64);
  kac_kalman* kalman = nullptr;
  const auto init = [&](auto change) {
    kac_kalman_model model = good;
    change(model);
    return kac_kalman_init(&kalman, memory.as<void>(), bytes + 64, &model, 2);
  };
  CHECK(init([](auto& model) { model.size = 0; }) == KAC_BAD_STRUCT_SIZE);
  CHECK(init([](auto& model) { model.states = 0; }) == KAC_BAD_DIMENSION);
  CHECK(init([](auto& model) { model.observed = 65; }) == KAC_TOO_LARGE);
  CHECK(init([](auto& model) { model.controls = 1; }) == KAC_NULL_ARGUMENT);
  CHECK(init([](auto& model) { model.sensor.matrix = nullptr; }) == KAC_NULL_ARGUMENT);
  CHECK(kac_kalman_init(&kalman, memory.as<void>(), bytes - 1, &good, 2) == KAC_BUFFER_TOO_SMALL);
  CHECK(kac_kalman_init(&kalman, memory.as<char>() + 4, bytes, &good, 2) == KAC_BUFFER_MISALIGNED);
  CHECK(kac_kalman_bytes(&good, UINT32_MAX) == 0);
  REQUIRE(kalman == nullptr);

  REQUIRE(kac_kalman_init(&kalman, memory.as<void>(), bytes, &good, 2) == KAC_OK);
  CHECK(kacf_kalman_predict(memory.as<kacf_kalman>(), nullptr) == KAC_BAD_HANDLE);
  CHECK(std::isnan(kac_kalman_log_likelihood(nullptr)));
  kac_kalman_model wider = good;
  wider.states = 2;
  CHECK(kac_kalman_reset(kalman, &wider) == KAC_BAD_DIMENSION);
  for (int t = 0; t < 4; ++t) REQUIRE(kac_kalman_step(kalman, &one, nullptr) == KAC_OK);
  double means[3];
  CHECK(kac_kalman_smoothed(kalman, 1, 1, means, nullptr, 0) == KAC_BAD_STEP);
  CHECK(kac_kalman_smoothed(kalman, 2, 3, means, nullptr, 0) == KAC_BAD_STEP);
  CHECK(kac_kalman_filtered(kalman, 4, 1, means, nullptr, 0) == KAC_BAD_STEP);
  CHECK(kac_kalman_filtered(kalman, 2, 2, nullptr, nullptr, 0) == KAC_NULL_ARGUMENT);
  CHECK(kac_kalman_smoothed(kalman, 2, 2, means, nullptr, 0) == KAC_OK);
}

TEST_CASE("a copy of the buffer carries on as the original would") {
  Filter<float, 4, 2> kalman(3, tracker<float>);
  Filter<float, 4, 2> twin(3, tracker<float>);
  const std::array<float, 2> observations[] = {{1, 2}, {NAN, 3}, {2, 2}, {4, NAN}};
  for (auto* filter : {&kalman, &twin, &twin}) REQUIRE(filter->run(observations).ok());
  support::Relocated copy(kalman.buffer());
  REQUIRE(kacf_kalman_run(copy.as<kacf_kalman>(), kac::Series(observations).c_series()) == KAC_OK);
  kac::Gaussian<float, 4> law;
  REQUIRE(kacf_kalman_smoothed(copy.as<kacf_kalman>(), 5, 1, law.mean,
                               reinterpret_cast<float*>(law.covariance), 0) == KAC_OK);
  CHECK(bytes_of(law) == bytes_of(twin.smoothed(5)));
}

}  // namespace
}  // namespace kalman_test
