// Level restriction against probabilities in closed form.
#include <bit>

#include "models.hpp"

namespace models {
namespace {

// The score is N(0, 1).
template <class Real, int Dimension>
struct Linear : Gaussian<Real, Dimension> {
  static Real score(ConstState<Real> x) {
    Real sum = 0;
    for (int k = 0; k < Dimension; ++k) sum += x[k];
    return sum / kac::sqrt(Real(Dimension));
  }
};

// The heads in some fair flips. A move flips one coin again.
template <class R, int Flips>
struct Heads {
  using Real = R;
  using Payload = std::uint64_t;
  static constexpr int dimension = 0, uniforms = 2;

  static void start(State<Real, Payload> x, Noise<Real> noise) {
    kac::Generator generator = noise.generator();
    x.payload() = kac::detail::draw_bits<Payload>(generator) >> (64 - Flips);
  }
  static void propose(State<Real, Payload> x, Noise<Real> noise) {
    x.payload() ^= Payload{noise.uniform(0) < Real(0.9)}
                   << std::min(int(noise.uniform(1) * Flips), Flips - 1);
  }
  static Real score(ConstState<Real, Payload> x) { return Real(std::popcount(x.payload())); }
};

template <class Real>
Real diamond(ConstState<Real> x) {
  return -(kac::abs(x[0]) + kac::abs(x[1]));
}

// The Gibbs move knows nothing of the level.
template <class Real>
struct Plane : Gaussian<Real, 2> {
  static void gibbs(State<Real> x, Noise<Real> noise) {
    for (int k = 0; k < 2; ++k) x[k] = Real(0.96) * x[k] + Real(0.28) * noise.normal(k);
  }
  static Real score(ConstState<Real> x) { return diamond(x); }
};

template <class R>
struct Disk {
  using Real = R;
  static constexpr int dimension = 2, uniforms = 2;

  static void start(State<Real> x, Noise<Real> noise) {
    x[0] = kac::sqrt(noise.uniform(0)) * kac::cos(2 * kac::pi<Real> * noise.uniform(1));
    x[1] = kac::sqrt(noise.uniform(0)) * kac::sin(2 * kac::pi<Real> * noise.uniform(1));
  }
  static Real log_base(ConstState<Real> x) {
    return x[0] * x[0] + x[1] * x[1] <= 1 ? 0 : -kac::infinity<Real>;
  }
  static Real score(ConstState<Real> x) { return diamond(x); }
};

// The score is slope * x + curve * x^2.
template <class Real>
struct Parabola : Gaussian<Real, 1> {
  Real slope;
  Real curve;
  [[nodiscard]] Real score(ConstState<Real> x) const { return slope * x[0] + curve * x[0] * x[0]; }
};

struct Event {
  double probability;
  double mean;  // of a function, given the event
  double mean_error;
};

template <class Model, class Function, class Real = typename Model::Real>
void check(std::size_t count, int runs, const Options<Real>& options, Event event, Function function) {
  INFO("probability ", event.probability, ", kind ", static_cast<int>(options.kernel.kind));
  Sampler<Model> sampler(count, Model{}, options);
  Trial probability(event.probability);
  Trial mean(event.mean);
  each_run(sampler, runs, [&] {
    probability.add(sampler.probability());
    mean.add(sampler.estimate_expectation(function));
  });
  probability.check_mean(0.06 * event.probability);
  probability.check_errors();
  mean.check_mean(event.mean_error);
  mean.check_errors();

  const Real level = options.schedule.empty() ? options.level : options.schedule.back();
  CHECK(sampler.expectation([level](auto x) { return Model::score(x) < level; }) == 0);
  CHECK(sampler.schedule().size() == sampler.time());
  CHECK(sampler.schedule().back() == level);
  CHECK(std::ranges::is_sorted(sampler.schedule()));
}

constexpr auto squared_radius = [](auto x) { return x[0] * x[0] + x[1] * x[1]; };

TEST_CASE_TEMPLATE("a small diamond has its probability in the disk and under a Gaussian" *
                       doctest::test_suite("long"),
                   Real, float, double) {
  const Real levels[] = {-1, -0.5, -0.25, Real(-0.1)};
  const Event in_disk = {0.00636619772368, 0.00333333333333, 1e-5};
  check<Disk<Real>>(1600, 150, {.level = Real(-0.1)}, in_disk, squared_radius);
  check<Disk<Real>>(1600, 150, {.schedule = levels}, in_disk, squared_radius);

  const Event in_plane = {0.00317779988075, 0.00333111164039, 1e-5};
  check<Plane<Real>>(1600, 150, {.kernel = {.kind = Kind::pcn}, .level = Real(-0.1)}, in_plane,
                     squared_radius);
  check<Plane<Real>>(1600, 60, {.kernel = {.kind = Kind::gibbs}, .schedule = levels},
                     {in_plane.probability, in_plane.mean, 2e-5}, squared_radius);
}

TEST_CASE_TEMPLATE("a rejection chain can wait for the level", Real, float, double) {
  check<Plane<Real>>(1024, 30,
                     {.kernel = {.kind = Kind::pcn}, .level = Real(-0.5), .moves = 2, .rejection = true},
                     {std::pow(std::erf(0.25), 2), 0, 0.003}, [](auto x) { return x[0]; });
}

TEST_CASE("a Gaussian tail is right in 100 dimensions" * doctest::test_suite("long")) {
  using Wide = Linear<float, 100>;
  check<Wide>(1024, 40, {.kernel = {.kind = Kind::pcn}, .level = 5.99780701501F, .threshold = 0.3F},
              {1e-9, 6.15634224081, 0.002}, [](auto x) { return Wide::score(x); });
}

TEST_CASE_TEMPLATE("a Gaussian tail is right far past 1e-20" * doctest::test_suite("long"), Real, float,
                   double) {
  using Narrow = Linear<Real, 1>;
  const double tail = std::erfc(11 / std::sqrt(2.0)) / 2;  // 1.9e-28
  check<Narrow>(4096, 60, {.kernel = {.kind = Kind::pcn}, .level = 11},
                {tail, std::exp(-(121 + kac::log_2pi<double>) / 2) / tail, 0.001},
                [](auto x) { return x[0]; });
}

TEST_CASE("a probability too small for float has only its logarithm") {
  Sampler<Linear<float, 1>> sampler(4096, Linear<float, 1>{},
                                    Options<float>{.kernel = {.kind = Kind::pcn}, .level = 20});
  REQUIRE(sampler.run().ok());
  CHECK(sampler.probability().status == KAC_BAD_RANGE);
  const kac::Estimate<float> log_z = sampler.estimate_log_z();
  CHECK(support::near(log_z.value, std::log(std::erfc(20 / std::sqrt(2.0)) / 2),
                      support::allowed_errors * log_z.error));
  CHECK(sampler.time() > 256);
  CHECK(sampler.schedule().size() == 256);
}

TEST_CASE_TEMPLATE("ties at a level cause no bias" * doctest::test_suite("long"), Real, float, double) {
  using Forty = Heads<Real, 40>;
  check<Forty>(4096, 100, {.kernel = {.kind = Kind::proposal}, .level = 36},
               {102091 / 0x1p40, 36.1132714931, 0.001}, [](auto x) { return Forty::score(x); });

  for (const auto& [threshold, runs] : {std::pair{0.5F, 60}, {0.02F, 240}, {0.95F, 60}}) {
    const Options<Real> options = {.kernel = {.kind = Kind::proposal}, .level = 20, .threshold = threshold};
    Sampler<Heads<Real, 20>> sampler(2500, Heads<Real, 20>{}, options);
    support::Sample probability;
    each_run(sampler, runs, [&] { probability.add(sampler.probability().value * 0x1p20); });
    support::check_mean(probability, 1, 0.05);
  }
}

TEST_CASE_TEMPLATE("certain, impossible and unreachable events", Real, float, double) {
  const auto make = [](Real slope, Real curve, Options<Real> options) {
    options.kernel.kind = Kind::pcn;
    return Sampler<Parabola<Real>>(1024, Parabola<Real>{{}, slope, curve}, options);
  };
  auto certain = make(-1, 0, {.level = -5000});
  CHECK(certain.probability().status == KAC_TOO_EARLY);
  REQUIRE(certain.run().ok());
  const kac::Estimate<Real> one = certain.probability();
  CHECK((one.status.ok() && one.value == 1 && one.error == 0));

  auto impossible = make(0, -1, {.level = 1});
  CHECK(impossible.run(40) == KAC_CAP_REACHED);
  CHECK(impossible.probability().status == KAC_TOO_EARLY);
  // In the end the scores underflow to zero.
  CHECK(impossible.run() == KAC_STALLED);
  CHECK(!impossible.done());

  auto constant = make(0, 0, {.level = 1});
  CHECK(constant.run() == KAC_STALLED);
  CHECK((constant.time() == 0 && !constant.done()));

  const Real leap[] = {0, 9};
  auto extinct = make(1, 0, {.schedule = leap});
  CHECK(extinct.run() == KAC_EXTINCT);
  CHECK((extinct.log_z() == -kac::infinity<Real> && !extinct.done()));
  CHECK(extinct.probability().status == KAC_EXTINCT);
}

}  // namespace
}  // namespace models
