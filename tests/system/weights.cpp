// Weights and Z, on cases whose answers can be worked out by hand.
#include "host.hpp"

namespace {

using support::epsilon;
using support::near;
using support::weights_of;

constexpr kac::Options never = {.when = kac::When::never};

}  // namespace

TEST_CASE_TEMPLATE("Extinction", Real, float, double) {
  constexpr Real zero = -kac::infinity<Real>;
  Host<Real> system(2, never);
  system.column(0)[1] = 7;
  // At once, and by two potentials that each spare a particle.
  for (const bool at_once : {true, false}) {
    if (!at_once) REQUIRE(weigh(system, {zero, 0}).ok());
    CHECK(weigh(system, {at_once ? zero : 0, zero}) == KAC_EXTINCT);
    CHECK(system.log_z() == zero);
    CHECK(system.log_z_increment() == zero);
    CHECK(system.effective_sample_size() == 0);
    CHECK(system.mean(kac::Law::before_weighting)[0] == (at_once ? 3.5 : 0));
    CHECK(std::isnan(system.mean()[0]));
    CHECK(system.status() == KAC_EXTINCT);
    CHECK(system.advance() == KAC_EXTINCT);
    CHECK(system.resample() == KAC_EXTINCT);
    CHECK(weigh(system, {0, 0}) == KAC_EXTINCT);
    CHECK(system.log_z() == zero);
    REQUIRE(system.reset(1).ok());
    CHECK(system.log_z() == 0);
  }
}

TEST_CASE_TEMPLATE("A legal zero refused", Real, float, double) {
  Host<Real> system(2);
  REQUIRE(weigh(system, {-kac::infinity<Real>, 0}).ok());
  CHECK(near(system.log_z(), -std::log(2.0L), epsilon<Real>));
  CHECK(weights_of(system) == std::vector<Real>{0, 1});
  CHECK(system.effective_sample_size() == 1);
}

TEST_CASE_TEMPLATE("NaN spreads", Real, float, double) {
  const std::pair<std::size_t, std::size_t> places[] = {{3, 1}, {700, 0}, {700, 256}, {700, 699}};
  for (const auto& [count, place] : places) {
    // Each number of earlier weightings leaves the weights somewhere else in the buffer.
    for (int weightings = 0; weightings < 4; ++weightings) {
      for (const Real bad : {kac::not_a_number<Real>, kac::infinity<Real>}) {
        Host<Real> system(count);
        Host<Real> untroubled(count);
        std::vector<Real> good(count);
        for (std::size_t i = 0; i < count; ++i) good[i] = -static_cast<Real>(i * i % 11) / 3;
        for (int k = 0; k < weightings; ++k)
          REQUIRE((weigh(system, good).ok() && weigh(untroubled, good).ok()));
        std::vector<Real> refused(count);
        refused[place] = bad;
        CHECK(weigh(system, refused) == KAC_BAD_WEIGHT);
        const std::uint32_t named = system.fault().particle;
        const std::size_t expected = place;
        CHECK(named == expected);
        CHECK(system.log_z() == untroubled.log_z());
        CHECK(system.log_z_increment() == untroubled.log_z_increment());
        CHECK(weights_of(system) == weights_of(untroubled));
        CHECK(weights_of(system, kac::Law::before_weighting) == weights_of(untroubled));
        for (Host<Real>* each : {&system, &untroubled}) {
          REQUIRE((each->resample().ok() && weigh(*each, good).ok()));
        }
        CHECK(support::snapshot(system) == support::snapshot(untroubled));
      }
    }
  }
}

TEST_CASE_TEMPLATE("Underflow", Real, float, double) {
  const long double first = 1 / (1 + std::exp(-1.0L));
  for (const Real level : {Real(-1000), Real(1000)}) {
    Host<Real> system(2);
    REQUIRE(weigh(system, {level, level - 1}).ok());
    CHECK(near(weights_of(system)[0], first, 2 * epsilon<Real>));
    CHECK(near(weights_of(system)[1], 1 - first, 2 * epsilon<Real>));
    CHECK(near(system.log_z(), level - std::log(2 * first), 1000 * epsilon<Real>));
  }
}

TEST_CASE_TEMPLATE("a weight that has underflowed can come back", Real, float, double) {
  Host<Real> system(2, never);
  REQUIRE((weigh(system, {0, -2000}).ok() && system.advance().ok() && weigh(system, {-2000, 0}).ok()));
  CHECK(weights_of(system) == std::vector<Real>{0.5, 0.5});
  CHECK(system.log_z() == -2000);
}

TEST_CASE_TEMPLATE("Weights dropped when resampling is skipped", Real, float, double) {
  const Real three = std::log(Real(3));
  // The default threshold is not reached either.
  for (const kac::Options& options : {never, kac::Options{}}) {
    Host<Real> system(2, options);
    REQUIRE((weigh(system, {0, three}).ok() && system.advance().ok()));
    CHECK(system.log_z_increment() == 0);
    REQUIRE(weigh(system, {three, 0}).ok());
    CHECK(system.resamplings() == 0);
    CHECK(near(system.log_z(), std::log(3.0L), 4 * epsilon<Real>));
    CHECK(near(system.log_z_increment(), std::log(1.5L), 4 * epsilon<Real>));
  }
}

TEST_CASE_TEMPLATE("Small weights rounded away: they count in Z", Real, float, double) {
  constexpr std::size_t count = 1 << 20;
  for (const std::size_t period : {count, std::size_t{256}}) {
    std::vector<Real> log_weights(count, std::log(Real(5e-8)));
    for (std::size_t i = 0; i < count; i += period) log_weights[i] = 0;
    Host<Real> system(count);
    REQUIRE(weigh(system, log_weights).ok());
    const long double small = (period - 1) * std::exp(static_cast<long double>(log_weights[1]));
    CHECK(near(system.log_z(), std::log((1 + small) / period), 16 * epsilon<Real>));
  }
}

TEST_CASE_TEMPLATE("Drift over a long run" * doctest::test_suite("long"), Real, float, double) {
  using Block = KAC_TYPE(Real, block);
  const auto stay = [](void*, const Block*) { return std::int32_t{0}; };
  const auto log_potential = [](void*, const Block* block, Real* values) {
    std::fill_n(values, block->count, Real(-0.1));
    return std::int32_t{0};
  };
  for (const kac::When when : {kac::When::below_threshold, kac::When::every_step}) {
    const std::uint64_t steps = sizeof(Real) == 4 && when != kac::When::every_step ? 10'000'000 : 300'000;
    Host<Real> system(2, kac::Options{.when = when});
    REQUIRE(KAC_FUNCTION(Real, system_run)(system.template as<KAC_TYPE(Real, system)>(), stay, log_potential,
                                           nullptr, steps) == KAC_OK);
    CHECK(system.time() == steps - 1);
    const long double exact = static_cast<long double>(steps) * Real(-0.1);
    CHECK(near(system.log_z(), exact, -exact * epsilon<Real>));
  }
}

TEST_CASE_TEMPLATE("each rule resamples just when it is due", Real, float, double) {
  const auto resamples = [](const kac::Options& options, std::size_t alive) {
    Host<Real> system(8, options);
    std::vector<Real> log_weights(8, -kac::infinity<Real>);
    std::fill_n(log_weights.begin(), alive, 0);
    REQUIRE(weigh(system, log_weights).ok());
    CHECK(system.effective_sample_size() == static_cast<Real>(alive));
    const Real log_z = system.log_z();
    // Only the first move finds weights that are new.
    REQUIRE((system.advance().ok() && system.advance().ok()));
    CHECK(system.log_z() == log_z);
    CHECK(system.resamplings() <= 1);
    CHECK(system.effective_sample_size() == static_cast<Real>(system.resamplings() == 1 ? 8 : alive));
    return system.resamplings() == 1;
  };
  for (std::size_t alive = 1; alive <= 8; ++alive) {
    CAPTURE(alive);
    CHECK(resamples({}, alive) == (alive < 4));
    CHECK(resamples({.threshold = 0.75F}, alive) == (alive < 6));
    CHECK(resamples({.threshold = 1}, alive) == (alive < 8));
    CHECK(!resamples({.threshold = 0}, alive));
    CHECK(!resamples(never, alive));
    CHECK(resamples({.when = kac::When::every_step}, alive));
  }
}
