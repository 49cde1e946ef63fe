// The rejection chain. The kernel x' = x / 2 + N(0, 3) leaves q = N(0, 4) invariant, and the target is N(1,
// 1).
#include <numeric>

#include "../../lib/markov/coin.hpp"
#include "kac/random.hpp"
#include "models.hpp"
#include "support/isa.hpp"

namespace {

// In closed form: sup pi / q = 2 exp(1/6), the target's moments, and mean steps equal to the bound, which
// is 3.
constexpr double least_bound = 2.3627208;
constexpr double moments[] = {1, 2, 4, 10};
// By Gauss-Legendre quadrature, good to 1e-9.
constexpr double steps_variance = 7.823948;
constexpr double mean_steps_from_0 = 3.2093609;
constexpr double mean_output_from_0 = 0.9012255;

template <class R>
struct Base {
  using Real = R;
  static constexpr int dimension = 1, normals = 1;

  static void start(kac::State<Real> x, kac::Noise<Real> noise) { x[0] = 1 + noise.normal(0); }
  static void gibbs(kac::State<Real> x, kac::Noise<Real> noise) {
    x[0] = x[0] / 2 + kac::sqrt(Real(3)) * noise.normal(0);
  }
  static std::array<Real, 4> track(kac::ConstState<Real> x) {
    const Real square = x[0] * x[0];
    return {x[0], square, square * x[0], square * square};
  }
};

template <class Real>
struct Shifted : Base<Real> {
  Real log_bound = kac::log(Real(3));
  static Real log_density(kac::ConstState<Real> x) {
    return -x[0] * x[0] / 8 - kac::log(Real(2)) - kac::log_2pi<Real> / 2;
  }
  static Real log_target(kac::ConstState<Real> x) {
    return -(x[0] - 1) * (x[0] - 1) / 2 - kac::log_2pi<Real> / 2;
  }
};

// exp(-slope x^2) times q is a narrower Gaussian.
template <class Real>
struct Narrowed : Base<Real> {
  Real slope;
  Real log_bound;
  [[nodiscard]] Real log_coin(kac::ConstState<Real> x) const { return -slope * x[0] * x[0]; }
};

// Under a Gaussian prior whose coordinate k has deviation k + 1. Products of Gaussians give x[0] a mean of
// half the chain's side, and the last coordinate half its prior variance.
struct Sided {
  using Real = float;
  static constexpr int dimension = 20;

  static Real side(kac::ConstState<Real> x) { return static_cast<Real>(x.index() % 2) * 2 - 1; }
  static Real log_likelihood(kac::ConstState<Real> x) { return -x[19] * x[19] / 800; }
  static Real log_coin(kac::ConstState<Real> x) { return -(x[0] - side(x)) * (x[0] - side(x)) / 2; }
  static std::array<Real, 2> track(kac::ConstState<Real> x) { return {x[9] * x[9], x[19] * x[19]}; }
};

template <class Real>
constexpr Options<Real> as_it_starts = {.kernel = {.kind = Kind::gibbs}, .seed = 1, .warm_up = 0};

template <class Object>
void check_moments(Object& chains) {
  REQUIRE(chains.run(300000 / chains.count()).ok());
  for (std::size_t k = 0; k < 4; ++k) check_estimate(chains.estimate(k), moments[k], moments[k] / 100);
}

}  // namespace

TEST_CASE_TEMPLATE("The rejection chain has the target's moments, over any kernel" *
                       doctest::test_suite("long"),
                   Real, float, double) {
  for (const std::size_t count : {1, 600}) {
    Chains<Shifted<Real>> chains(count, Shifted<Real>{}, as_it_starts<Real>);
    check_moments(chains);
  }
  for (const Kind kind : {Kind::random_walk, Kind::guided_walk}) {
    Chains<Shifted<Real>> chains(3, Shifted<Real>{}, Options<Real>{.kernel = {.kind = kind}});
    check_moments(chains);
  }
}

TEST_CASE_TEMPLATE("A transition takes the exact number of steps, in mean and variance" *
                       doctest::test_suite("long"),
                   Real, float, double) {
  Chains<Shifted<Real>> chain(1, Shifted<Real>{}, as_it_starts<Real>);
  support::Sample steps;
  support::Sample squares;
  support::Sample steps_from_0;
  support::Sample output_from_0;
  bool ok = true;
  const auto steps_from = [&](Real x) {
    chain.edit_column(0)[0] = x;
    const std::uint64_t before = chain.steps();
    ok = chain.run(1).ok() && ok;
    return static_cast<double>(chain.steps() - before);
  };
  kac::Generator generator(1);
  for (int i = 0; i < 200000; ++i) {
    const double taken = steps_from(kac::Normal<Real>{1, 1}.draw(generator));
    steps.add(taken);
    squares.add((taken - 3) * (taken - 3));
    steps_from_0.add(steps_from(0));
    output_from_0.add(chain.column(0)[0]);
  }
  CHECK(ok);
  support::check_mean(steps, 3, 0.007);
  support::check_mean(squares, steps_variance, 0.07);
  support::check_mean(steps_from_0, mean_steps_from_0, 0.007);
  support::check_mean(output_from_0, mean_output_from_0, 0.003);

  // Chains that wait for the rest of a batch take no steps.
  Chains<Shifted<Real>> batch(100000, Shifted<Real>{}, as_it_starts<Real>);
  REQUIRE(batch.run(1).ok());
  CHECK(support::near(static_cast<double>(batch.steps()) / 1e5, 3,
                      support::allowed_errors * std::sqrt(steps_variance / 1e5)));
}

TEST_CASE_TEMPLATE("The least bound is no error, and one just below it is", Real, float, double) {
  const double log_least = std::log(2.0) + 1.0 / 6;
  Chains<Shifted<Real>> chains(64, Shifted<Real>{{}, Real(log_least)}, as_it_starts<Real>);
  check_moments(chains);
  CHECK(support::near(std::exp(chains.largest_log_coin() + log_least), least_bound, 2e-6));

  chains.model().log_bound = Real(log_least - 1e-3);
  REQUIRE(chains.reset(2).ok());
  CHECK(chains.run(10000) == KAC_BOUND_EXCEEDED);
  const double excess = chains.largest_log_coin();
  CHECK(excess > 0);
  CHECK(excess <= 1e-3 + 1e-6);
  const double x = chains.column(0)[chains.fault().particle];
  CHECK(support::near(excess, x * x / 8 - (x - 1) * (x - 1) / 2 - 1.0 / 6 + 1e-3, 1e-6));
  CHECK(chains.run(1) == KAC_FAILED);
  CHECK(chains.estimate().status == KAC_FAILED);
}

TEST_CASE_TEMPLATE("A general coin tilts the kernel's law, and a rare one is as rare as it should be" *
                       doctest::test_suite("long"),
                   Real, float, double) {
  Options<Real> options = as_it_starts<Real>;
  options.burn_in = 20;
  Chains<Narrowed<Real>> narrow(50, Narrowed<Real>{{}, Real(0.375), 0}, options);
  REQUIRE(narrow.run(4000).ok());
  check_estimate(narrow.estimate(1), 1, 0.005);

  // The steps are geometric, with a standard deviation that is all but their mean.
  constexpr int transitions = 2500;
  Chains<Narrowed<Real>> rare(1, Narrowed<Real>{{}, 0, Real(7.5)}, as_it_starts<Real>);
  REQUIRE(rare.run(transitions).ok());
  CHECK(support::near(static_cast<double>(rare.steps()) / transitions / std::exp(7.5), 1,
                      support::allowed_errors / std::sqrt(transitions)));
}

// No run could wait for enough of these. The first draw passes the coin's reach with probability e^-reach, as
// the test above shows, and this is the rest.
TEST_CASE_TEMPLATE("Coins are right below 2^-24" * doctest::test_suite("long"), Real, float, double) {
  constexpr int trials = 20000000;
  const double level = 25 * std::log(2.0);
  for (const Real first : {Real(6.5), Real(22)}) {
    int heads = 0;
    for (int i = 0; i < trials / 2; ++i)
      heads += kac::core::exceeds(first, Real(level), 1, i + (first > 7 ? trials : 0)) ? 1 : 0;
    support::check_frequency(heads, trials / 2.0, std::exp(kac::core::coin_reach - level));
  }
}

TEST_CASE_TEMPLATE("A transition that runs out of steps resumes to the same bits", Real, float, double) {
  for (const std::size_t count : {1, 5, 700}) {
    for (const std::uint64_t thinning : {1, 3}) {
      Options<Real> options = {
          .kernel = {.kind = Kind::guided_walk}, .warm_up = 100, .burn_in = 3, .thinning = thinning};
      Chains<Shifted<Real>> whole(count, Shifted<Real>{}, options);
      const std::size_t draws = count == 700 ? 20 : 500;
      const std::vector<Real> expected = draws_of(whole, draws);

      options.most_steps = 4;
      Chains<Shifted<Real>> capped(count, Shifted<Real>{}, options);
      std::vector<Real> states(expected.size());
      int stops = 0;
      while (capped.sample(std::span(states).subspan(capped.draws() * count)) == KAC_CAP_REACHED) ++stops;
      CHECK(capped.status() == KAC_OK);
      CHECK(stops > 100);
      CHECK(states == expected);
      CHECK(capped.steps() == whole.steps());
      CHECK(capped.variance(3) == whole.variance(3));
    }
  }
  // A coin that never succeeds.
  Chains<Narrowed<Real>> never(1, Narrowed<Real>{{}, kac::infinity<Real>, 0}, as_it_starts<Real>);
  CHECK(never.run(1) == KAC_CAP_REACHED);
  CHECK(never.steps() == 1000000);
  CHECK(never.draws() == 0);
}

// These counts take each layout of the noise, and the larger ones step their last chains one at a time.
TEST_CASE("Rejection chains in many dimensions keep their own indices, and resume to the same bits") {
  std::array<float, Sided::dimension> deviations{};
  std::iota(deviations.begin(), deviations.end(), 1.0F);
  for (const std::size_t count : {1, 3, 40, 129}) {
    CAPTURE(count);
    Options<float> options = {
        .kernel = {.kind = Kind::pcn, .scale = 0.8F, .deviations = deviations}, .warm_up = 0, .burn_in = 30};
    Chains<Sided> whole(count, Sided{}, options);
    const std::vector<float> expected = draws_of(whole, 20);
    support::Sample batch_means;
    for (int batch = 0; batch < 100; ++batch) {
      const std::vector<float> states = draws_of(whole, 1300 / count);
      const std::size_t rows = states.size() / Sided::dimension;
      double sum = 0;
      for (std::size_t row = 0; row < rows; ++row)
        sum += states[row * Sided::dimension] * (row % count % 2 == 0 ? -1.0F : 1.0F);
      batch_means.add(sum / static_cast<double>(rows));
    }
    support::check_mean(batch_means, 0.5, 0.005);
    check_estimate(whole.estimate(0), 100, 2);
    check_estimate(whole.estimate(1), 200, 4);

    options.most_steps = 2;
    support::on_every_isa([&] {
      Chains<Sided> capped(count, Sided{}, options);
      std::vector<float> states(expected.size());
      while (capped.sample(std::span(states).subspan(capped.draws() * count * Sided::dimension)) ==
             KAC_CAP_REACHED)
        continue;
      CHECK(states == expected);
    });
  }
}
