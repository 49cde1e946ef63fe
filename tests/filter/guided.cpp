// Guided and auxiliary steps, injection, and series with controls.
#include "models.hpp"
#include "support/statistics.hpp"

namespace {

using support::near;

// It stands still, but for the particles that it injects at the control. Its sensor sees within 1.
template <class R>
struct Lost {
  using Real = R;
  using Payload = std::uint8_t;
  using State = kac::State<Real, Payload>;
  static constexpr int dimension = 1, uniforms = 1;
  Real injection = 0;

  void start(State x, kac::Noise<Real> noise) const { x[0] = noise.uniform(0); }
  void move(State x, kac::Noise<Real> /*noise*/, Real /*place*/) const { x.payload() = 1; }
  void inject(State x, kac::Noise<Real> noise, Real place) const { x[0] += place + noise.uniform(0); }
  [[nodiscard]] Real log_potential(kac::ConstState<Real> x, Real y) const { return guess(x[0], y); }

  static Real guess(Real x, Real y) { return kac::abs(y - x) > 1 ? -kac::infinity<Real> : 0 * y; }
};

template <class Real>
struct LostLookingAhead : Lost<Real> {
  [[nodiscard]] Real look_ahead(kac::ConstState<Real> x, Real y, Real /*place*/) const {
    return x.step() == 1 ? Lost<Real>::guess(x[0], y) : kac::not_a_number<Real>;
  }
};

// Which models may do without the code for guides and injection. An overloaded name has no address.
struct TwoGuesses : LinearGaussian<float> {
  static float look_ahead(kac::ConstState<float> x, float y) { return x[0] * y; }
  static float look_ahead(kac::ConstState<float> x, bool y) { return y ? x[0] : 0; }
};
struct Sealed final : Guided<float> {};
static_assert(kac::detail::Bootstrap<LinearGaussian<float>>);
static_assert(!kac::detail::Bootstrap<Guided<float>> && !kac::detail::Bootstrap<Lost<float>>);
static_assert(!kac::detail::Bootstrap<TwoGuesses> && !kac::detail::Bootstrap<Sealed>);

template <class Real>
constexpr std::array<Real, 5> series = {0.5, -1, 0.25, 2, 1};

}  // namespace

TEST_CASE_TEMPLATE("a fully adapted filter has equal weights, and its increments add up to log Z", Real,
                   float, double) {
  Filter<Auxiliary<Guided<Real>>> filter(1001, Auxiliary<Guided<Real>>{},
                                         kac::Options{.when = kac::When::every_step});
  double total = 0;
  for (const Real y : series<Real>) {
    REQUIRE(filter.step(y).ok());
    CHECK(filter.effective_sample_size() > 1000.99);
    CHECK(near(total += filter.log_z_increment(), filter.log_likelihood(), 64 * support::epsilon<Real>));
    if (filter.time() == 0)
      CHECK(near(total, -(0.25 / 1.64 + std::log(1.64) + kac::log_2pi<double>) / 2, 1e-5));
  }
}

TEST_CASE_TEMPLATE("guided steps and injection do not depend on the block length, or on run against step",
                   Real, float, double) {
  using Model = Injecting<Auxiliary<Guided<Real>>>;
  const Model model = {{}, Real(0.1)};
  Filter<Model> whole(1001, model);
  support::Owned<kac::Filter<Model, kac::dynamic, 96>> parts(1001, model);
  REQUIRE(whole.run(series<Real>).ok());
  for (const Real y : series<Real>) REQUIRE(parts.step(y).ok());
  CHECK(support::snapshot(whole) == support::snapshot(parts));
}

TEST_CASE_TEMPLATE("a proposal's NaN leaves the filter failed, and a look ahead's changes nothing", Real,
                   float, double) {
  Filter<Guided<Real>> guided(10, Guided<Real>{});
  REQUIRE(guided.step(Real(1)).ok());
  CHECK(guided.step(kac::not_a_number<Real>) == KAC_BAD_WEIGHT);
  CHECK(guided.step(Real(1)) == KAC_FAILED);
  CHECK((guided.reset(1).ok() && guided.step(Real(1)).ok()));

  using Model = Auxiliary<Guided<Real>>;
  Filter<Model> refused(10, Model{});
  Filter<Model> spared(10, Model{});
  REQUIRE((refused.step(Real(1)).ok() && spared.step(Real(1)).ok()));
  CHECK(refused.step(kac::not_a_number<Real>) == KAC_BAD_WEIGHT);
  CHECK(refused.log_z_increment() == spared.log_z_increment());
  REQUIRE((refused.step(Real(2)).ok() && spared.step(Real(2)).ok()));
  CHECK(support::snapshot(refused) == support::snapshot(spared));
}

TEST_CASE_TEMPLATE("a look ahead may rule particles out, whether or not they are then resampled", Real, float,
                   double) {
  for (const kac::When when : {kac::When::never, kac::When::every_step}) {
    Filter<LostLookingAhead<Real>> filter(4000, LostLookingAhead<Real>{}, kac::Options{.when = when});
    REQUIRE(filter.run(kac::Series(std::array<Real, 2>{0.5, 1.75}, std::array<Real, 2>{})).ok());
    support::check_frequency(4000 * std::exp(filter.log_likelihood()), 4000, 0.25);
    CHECK(filter.quantile(0, Real(1e-4)) >= 0.75);
  }
}

TEST_CASE_TEMPLATE("each particle is injected with the declared probability, from zeros", Real, float,
                   double) {
  for (const double rate : {0.0, 0.01, 0.5, 1.0}) {
    constexpr std::size_t count = 66'000;
    Filter<Lost<Real>> filter(count, Lost<Real>{static_cast<Real>(rate)});
    REQUIRE(filter.predict(Real(10)).ok());
    std::array<double, 32> by_lane{};
    bool whole = true;
    for (std::size_t i = 0; i < count / 32 * 32; ++i) {
      const Real x = filter.column(0)[i];
      whole = whole && (filter.payloads()[i] == 0 ? x >= 10 && x <= 11 : x < 1);
      by_lane[i % 32] += x >= 10;
    }
    CHECK(whole);
    for (const std::size_t lane : {0, 1, 17, 31}) support::check_frequency(by_lane[lane], 2062, rate);
  }
}

TEST_CASE_TEMPLATE("injection lets a filter find a target that has jumped", Real, float, double) {
  const std::array<Real, 2> places = {0.5, 10.5};
  const std::array<Real, 2> controls = {0, 10};
  const kac::Series jump(places, controls);
  CHECK(Filter<Lost<Real>>(1000, Lost<Real>{}).run(jump) == KAC_EXTINCT);
  Filter<Lost<Real>> filter(1000, Lost<Real>{Real(0.05)});
  REQUIRE(filter.run(jump).ok());
  CHECK(near(filter.mean()[0], 10.5, 0.5));
  support::check_frequency(1000 * std::exp(filter.log_likelihood()), 1000, 0.05);
}

TEST_CASE_TEMPLATE("a bad rate of injection, and too few controls, are refused", Real, float, double) {
  for (const Real rate : {Real(-0.1), Real(1.5), kac::not_a_number<Real>})
    CHECK(Filter<Lost<Real>>(10, Lost<Real>{rate}).status() == KAC_BAD_PROBABILITY);
  Filter<Lost<Real>> filter(10, Lost<Real>{});
  CHECK(filter.run(kac::Series(series<Real>, std::array<Real, 4>{})) == KAC_NULL_ARGUMENT);
  filter.model().injection = 2;
  CHECK(filter.predict(Real(0)) == KAC_BAD_PROBABILITY);
  CHECK(filter.time() == 0);
}
