// Twisted importance sampling of a Gaussian walk, against closed forms.
#include "c_host.h"
#include "kac/kac.hpp"
#include "reference/exact.hpp"
#include "support/objects.hpp"
#include "support/statistics.hpp"

namespace {

using support::check_mean;
using support::near;
using support::Sample;

template <class R>
struct Walk {
  using Real = R;
  static constexpr int dimension = 1, normals = 1;
  Real slope;
  Real drift = 0;  // of V in time, which changes no estimate

  void start(kac::State<Real> x, kac::Noise<Real> /*noise*/) const { x[0] = 0; }
  void move(kac::State<Real> x, kac::Noise<Real> noise) const { x[0] += noise.normal(0); }
  [[nodiscard]] Real twist(kac::ConstState<Real> x) const {
    return slope * x[0] + drift * static_cast<Real>(static_cast<int>(x.step()) + 1);
  }
};

template <class Real>
using Twisted = support::Owned<kac::Twisted<Walk<Real>>>;

constexpr auto position = [](auto x) { return x[0]; };

template <class Real>
auto above(Real level) {
  return [level](kac::ConstState<Real> x) { return x[0] >= level; };
}

}  // namespace

TEST_CASE_TEMPLATE("tail probabilities down to 8e-21, and the means given them" * doctest::test_suite("long"),
                   Real, float, double) {
  for (const auto& exact : reference::gaussian_tails) {
    CAPTURE(exact.level);
    const auto event = above(static_cast<Real>(exact.level));
    Twisted<Real> twisted(20'000, Walk<Real>{static_cast<Real>(exact.level / 20)});
    Sample probability;
    Sample constant;
    Sample overshoot;
    for (std::uint64_t seed = 0; seed < 400; ++seed) {
      REQUIRE((twisted.reset(seed).ok() && twisted.run(20).ok()));
      const double ratio = std::exp(twisted.log_probability(event) - exact.log_probability);
      CHECK(near(twisted.probability(event) / std::exp(exact.log_probability), ratio, 1e-5 * ratio));
      probability.add(ratio);
      constant.add(std::exp(twisted.cloud().log_z() - exact.log_twisted_constant));
      overshoot.add(ratio * (twisted.conditional_expectation(position, event) - exact.conditional_mean));
    }
    check_mean(probability, 1, 0.03);
    check_mean(constant, 1, 0.03);
    check_mean(overshoot, 0, 0.005);
  }
}

// X_3 is N(0, 3), so the mean of X_3 - 1 is -1.
TEST_CASE_TEMPLATE("signed expectations are unbiased with few particles, whatever V adds in time" *
                       doctest::test_suite("long"),
                   Real, float, double) {
  for (const kac::When when : {kac::When::every_step, kac::When::below_threshold, kac::When::never}) {
    Twisted<Real> twisted(4, Walk<Real>{Real(0.5), 300}, kac::Options{.when = when, .threshold = 0.8F});
    Sample mean;
    for (std::uint64_t seed = 0; seed < 40'000; ++seed) {
      REQUIRE((twisted.reset(seed).ok() && twisted.run(3).ok()));
      mean.add(twisted.expectation([](auto x) { return x[0] - 1; }));
    }
    check_mean(mean, -1, 0.015);
  }
}

TEST_CASE_TEMPLATE("weights too small to hold still count once untwisted", Real, float, double) {
  Twisted<Real> twisted(1000, Walk<Real>{400}, kac::Options{.when = kac::When::never});
  REQUIRE(twisted.run(1).ok());
  const auto positions = twisted.cloud().column(0);
  const auto hits = std::ranges::count_if(positions, [](Real x) { return x < 0; });
  CHECK(near(twisted.probability([](auto x) { return x[0] < 0; }), hits / 1000.0,
             2000 * support::epsilon<Real>));
}

TEST_CASE_TEMPLATE("a function may be of any finite size", Real, float, double) {
  static constexpr Real large = std::numeric_limits<Real>::max() / 4;
  const double log_large = std::log(double{large});
  const double rounding = 4 * log_large * support::epsilon<Real>;
  Twisted<Real> twisted(1000, Walk<Real>{0});
  REQUIRE(twisted.run(1).ok());
  const auto constant = [](auto) { return large; };
  CHECK(near(twisted.log_expectation(constant), log_large, rounding));
  CHECK(near(twisted.expectation([](auto) { return -large; }) / large, -1, rounding));
  CHECK(near(twisted.conditional_expectation(constant, above(Real(0))) / large, 1, rounding));

  static constexpr Real small = std::numeric_limits<Real>::denorm_min();
  Twisted<Real> unequal(1000, Walk<Real>{1}, kac::Options{.when = kac::When::every_step});
  REQUIRE(unequal.run(2).ok());
  CHECK(near(unequal.log_expectation([](auto) { return small; }),
             unequal.log_expectation([](auto) { return 1; }) + std::log(double{small}), rounding));
}

// Given the event, the mean of X_k is k / 20 times that of X_20.
TEST_CASE_TEMPLATE("conditioning gives conditioned paths, and an error from one run" *
                       doctest::test_suite("long"),
                   Real, float, double) {
  using Model = Walk<Real>;
  constexpr std::size_t count = 10'000;
  constexpr int runs = 400;
  const auto& exact = reference::gaussian_tails[0];
  const auto event = above(static_cast<Real>(exact.level));
  Twisted<Real> twisted(count, Model{static_cast<Real>(exact.level / 20)},
                        kac::Options{.scheme = kac::Scheme::multinomial});
  support::Owned<kac::Lineage<Model>> lineage(count);
  support::Memory memory(kac::History<Model>::bytes(count, 21));
  kac::History<Model> history(memory.buffer(), count, 21);
  const auto follow = [&] {
    return history.record(twisted.cloud()).ok() && lineage.follow(twisted.cloud()).ok();
  };
  Sample halfway;
  int trusted = 0;
  int covered = 0;
  for (std::uint64_t seed = 0; seed < runs; ++seed) {
    REQUIRE((twisted.reset(seed).ok() && history.reset().ok() && lineage.reset().ok() && follow()));
    for (int step = 0; step < 20; ++step) REQUIRE((twisted.run(1).ok() && follow()));
    const Real before = twisted.log_probability(event);
    REQUIRE((twisted.condition(event).ok() && follow()));
    const kac::Estimate<Real> log_z = lineage.log_z(twisted.cloud());
    CHECK(near(log_z.value, before, 64 * support::epsilon<Real>));
    CHECK(near(twisted.log_probability(event), before, 64 * support::epsilon<Real>));
    halfway.add(std::exp(before - exact.log_probability) *
                (history.at(10).mean()[0] - exact.conditional_mean / 2));
    trusted += log_z.status.ok();
    covered += log_z.status.ok() && std::abs(log_z.value - exact.log_probability) <= 2 * log_z.error;
  }
  check_mean(halfway, 0, 0.015);
  CHECK(trusted > 0.9 * runs);
  support::check_frequency(covered, trusted, 0.9545);
}

TEST_CASE_TEMPLATE("a twisted system reports empty events and bad values", Real, float, double) {
  Twisted<Real> twisted(100, Walk<Real>{1});
  REQUIRE(twisted.run(2).ok());
  const auto never = above(Real(1000));
  CHECK((twisted.probability(never) == 0 && twisted.status() == KAC_EXTINCT));
  CHECK((twisted.log_probability(never) == -kac::infinity<Real> && twisted.status() == KAC_EXTINCT));
  CHECK((std::isnan(twisted.conditional_expectation(position, never)) && twisted.status() == KAC_EXTINCT));
  CHECK(twisted.conditional_expectation([](auto) { return 0; }, above(Real(0))) == 0);
  CHECK((std::isnan(twisted.log_expectation([](auto) { return -1; })) &&
         twisted.status() == KAC_BAD_PARAMETER));

  // A function need be defined only inside the event.
  const auto root = [](auto x) { return kac::sqrt(x[0] - 1); };
  CHECK((std::isnan(twisted.expectation(root)) && twisted.status() == KAC_BAD_STATE));
  CHECK(twisted.conditional_expectation(root, above(Real(1))) > 0);

  for (const Real bad : {-kac::infinity<Real>, kac::infinity<Real>, kac::not_a_number<Real>}) {
    twisted.model().drift = bad;
    CHECK(twisted.run(1) == KAC_BAD_WEIGHT);
    CHECK((std::isnan(twisted.expectation(position)) && twisted.status() == KAC_FAILED));
    twisted.model().drift = 0;
    REQUIRE(twisted.reset(1).ok());
  }
  CHECK(twisted.condition(never) == KAC_EXTINCT);
  CHECK(twisted.run(1) == KAC_EXTINCT);
  CHECK(kac::Twisted<Walk<Real>>(twisted.buffer(), 0, {1}).status() == KAC_BAD_COUNT);
  CHECK(kac::Twisted<Walk<Real>>(twisted.buffer(), 1000, {1}).status() == KAC_BUFFER_TOO_SMALL);
}

TEST_CASE_TEMPLATE("a copy carries on, and the block length changes nothing", Real, float, double) {
  Twisted<Real> twisted(1001, Walk<Real>{1});
  Twisted<Real> copy(1001, Walk<Real>{1}, kac::Options{.seed = 9});
  support::Owned<kac::Twisted<Walk<Real>, kac::dynamic, 96>> blocked(1001, Walk<Real>{1});
  REQUIRE(twisted.run(3).ok());
  std::ranges::copy(twisted.buffer(), copy.buffer().begin());
  REQUIRE((twisted.run(3).ok() && copy.run(3).ok() && blocked.run(6).ok()));
  CHECK(support::snapshot<Real>(copy.handle()) == support::snapshot<Real>(twisted.handle()));
  CHECK(support::snapshot<Real>(blocked.handle()) == support::snapshot<Real>(twisted.handle()));
  CHECK(copy.expectation(position) == twisted.expectation(position));
  CHECK(blocked.expectation(position) == twisted.expectation(position));
}

TEST_CASE("a C host finds the chance of 60 heads") {
  kac_estimate estimate = {};
  REQUIRE(all_heads(&estimate) == KAC_OK);
  CHECK(near(estimate.value, -60 * std::log(2.0), support::allowed_errors * estimate.error));
  CHECK(estimate.error < 0.025);
}
