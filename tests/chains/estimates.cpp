// The running estimates: their arithmetic, their coverage, and when they refuse.
#include "models.hpp"

namespace {

// Half the chains start in each of two modes, 0 and `gap`.
template <class R>
struct TwoModes {
  using Real = R;
  static constexpr int dimension = 1;
  Real gap;

  void start(kac::State<Real> x, kac::Noise<Real> /*noise*/) const { x[0] = x.index() % 2 == 0 ? 0 : gap; }
  [[nodiscard]] Real log_density(kac::ConstState<Real> x) const {
    return -std::min(x[0] * x[0], (x[0] - gap) * (x[0] - gap)) / 2;
  }
};

// Gumbel's law, whose mean is Euler's constant. The second quantity has a probability of 1e-9.
template <class R>
struct Gumbel {
  using Real = R;
  static constexpr int dimension = 1;
  static Real log_density(kac::ConstState<Real> x) { return -x[0] - kac::exp(-x[0]); }
  static std::array<Real, 2> track(kac::ConstState<Real> x) { return {x[0], Real(x[0] > Real(20.7))}; }
};

// Draw t of chain i, from 1, is N(0, 1) plus a value that the test chooses.
template <class R>
struct Scripted {
  using Real = R;
  static constexpr int dimension = 1, normals = 1;
  Real (*shift)(std::uint64_t t, std::size_t i);
  void gibbs(kac::State<Real> x, kac::Noise<Real> noise) const {
    x[0] = noise.normal(0) + shift(x.step(), x.index());
  }
};

template <class Real>
kac::Status status_of(std::size_t count, Real (*shift)(std::uint64_t, std::size_t)) {
  Chains<Scripted<Real>> chains(count, Scripted<Real>{shift},
                                Options<Real>{.kernel = {.kind = Kind::gibbs}, .warm_up = 0});
  REQUIRE(chains.run(4096).ok());
  return chains.estimate().status;
}

// Of each of `parts` equal parts of each chain.
template <class Real>
std::vector<support::Sample> batches_of(const std::vector<Real>& draws, std::size_t count,
                                        std::size_t parts) {
  std::vector<support::Sample> batches(count * parts);
  for (std::size_t row = 0; row < draws.size(); ++row)
    batches[row * parts / draws.size() * count + row % count].add(draws[row]);
  return batches;
}

}  // namespace

TEST_CASE_TEMPLATE("The estimates are the textbook's, worked out from the draws", Real, float, double) {
  const double tolerance = 200 * support::epsilon<Real>;
  for (const auto& [count, parts] : {std::pair(1U, 32U), std::pair(4U, 8U), std::pair(600U, 1U)}) {
    Chains<Gaussian<Real>> chains(count, Gaussian<Real>{.mean = 2}, Options<Real>{.seed = 1});
    const std::vector<Real> draws = draws_of(chains, count == 600 ? 512 : 8192);
    support::Sample all;
    for (const Real draw : draws) all.add(draw);
    CHECK(support::near(chains.mean(), all.mean(), tolerance));
    CHECK(support::near(chains.variance(), all.variance(), tolerance));

    support::Sample means;
    for (const auto& batch : batches_of(draws, count, parts)) means.add(batch.mean());
    CHECK(support::near(chains.estimate().error / means.error(), 1, tolerance));

    support::Sample half_means;
    support::Sample within;
    for (const auto& half : batches_of(draws, count, 2)) {
      half_means.add(half.mean());
      within.add(half.variance());
    }
    const double length = static_cast<double>(chains.draws()) / 2;
    CHECK(support::near(chains.r_hat(), std::sqrt(1 - 1 / length + half_means.variance() / within.mean()),
                        tolerance));
  }
}

TEST_CASE_TEMPLATE("The error covers the exact mean as often as it should" * doctest::test_suite("long"),
                   Real, float, double) {
  constexpr int seeds = 1000;
  // The 97.5% points of Student's law, for the 32, 36 and 64 batches.
  for (const auto& setting : {std::pair(1U, 2.0395), std::pair(3U, 2.0301), std::pair(64U, 1.9983)}) {
    const std::size_t count = setting.first;
    const double quantile = setting.second;
    Chains<Gumbel<Real>> chains(count, Gumbel<Real>{}, Options<Real>{.warm_up = 256});
    double trusted = 0;
    double covered = 0;
    for (int seed = 0; seed < seeds; ++seed) {
      REQUIRE(chains.reset(seed).ok());
      REQUIRE(chains.run((10000 + 13 * seed) / count).ok());
      const auto [value, error, status] = chains.estimate();
      trusted += status.ok() ? 1 : 0;
      covered += std::abs(value - 0.5772156649) <= quantile * error ? 1 : 0;
    }
    INFO("chains ", count);
    CHECK(trusted >= seeds - 2);
    support::check_frequency(covered, trusted, 0.95);
  }
}

TEST_CASE_TEMPLATE("Chains stuck in different modes have a high R-hat and no trusted error", Real, float,
                   double) {
  for (const std::size_t count : {2, 4, 100}) {
    Chains<TwoModes<Real>> chains(count, TwoModes<Real>{30}, Options<Real>{.warm_up = 0});
    REQUIRE(chains.run(20000).ok());
    // Each half has variance 1, and a mean 15 from the middle. The variances are good to 1.5% a chain.
    const double halves = 2.0 * static_cast<double>(count);
    CHECK(chains.r_hat() == doctest::Approx(std::sqrt(1 + 225 * halves / (halves - 1))).epsilon(0.04));
    CHECK(chains.estimate().status == KAC_DEGENERATE);

    Chains<TwoModes<Real>> mixing(count, TwoModes<Real>{2}, Options<Real>{});
    REQUIRE(mixing.run(20000).ok());
    CHECK(mixing.r_hat() < 1.01);
    check_estimate(mixing.estimate(), 1, 0.03);
  }
}

TEST_CASE_TEMPLATE("An error that cannot be trusted is flagged", Real, float, double) {
  Chains<Gumbel<Real>> slow(1, Gumbel<Real>{}, Options<Real>{.kernel = {.scale = Real(0.02)}, .warm_up = 0});
  CHECK(std::isnan(slow.mean()));
  CHECK(slow.status() == KAC_TOO_EARLY);
  REQUIRE(slow.run(255).ok());
  CHECK(slow.estimate().status == KAC_TOO_EARLY);
  REQUIRE(slow.run(20000).ok());
  CHECK(slow.estimate().status == KAC_DEGENERATE);
  CHECK(slow.estimate().value == slow.mean());
  CHECK(slow.estimate().error ==
        doctest::Approx(std::sqrt(slow.variance() / slow.effective_sample_size())).epsilon(1e-3));
  CHECK(slow.mean(1) == 0);
  CHECK(slow.estimate(1).status == KAC_DEGENERATE);
  CHECK((slow.estimate(1).value == 0 && slow.estimate(1).error == 0));
  CHECK(slow.estimate(2).status == KAC_BAD_COORDINATE);

  for (const std::size_t count : {1, 4, 256}) {
    INFO("chains ", count);
    CHECK(status_of<Real>(count, [](auto, auto) { return Real(0); }) == KAC_OK);
    CHECK(status_of<Real>(count, [](auto t, auto) { return Real(t < 2000 ? 0.4 : 0); }) == KAC_DEGENERATE);
    CHECK(status_of<Real>(count, [](auto t, auto i) { return Real(t == 99 && i == 0 ? 1e5 : 0); }) ==
          KAC_DEGENERATE);
    CHECK(status_of<Real>(count, [](auto t, auto) { return t == 99 ? kac::not_a_number<Real> : 0; }) ==
          KAC_BAD_STATE);
  }
  CHECK(status_of<Real>(4, [](auto, auto i) { return Real(i == 1 ? 0.3 : 0); }) == KAC_DEGENERATE);
}

TEST_CASE("Float keeps its digits over 10^8 draws far from the origin" * doctest::test_suite("long")) {
  constexpr double far = 1e5;
  for (const std::size_t count : {1, 1000}) {
    const Gaussian<float> model = {.mean = static_cast<float>(far)};
    Chains<Gaussian<float>> chains(count, model, Options<float>{.warm_up = 0});
    // The first draws are far out, and no guide to where the rest lie.
    chains.edit_column(0)[0] += 500;
    double sum = 0;
    double squares = 0;
    const int rounds = count == 1 ? 1000 : 100;
    for (int round = 0; round < rounds; ++round) {
      for (const double draw : draws_of(chains, 100000 / count)) {
        sum += draw - far;
        squares += (draw - far) * (draw - far);
      }
    }
    const double draws = 1e5 * rounds;
    CHECK(support::near(chains.mean(), far + sum / draws, far * support::epsilon<float> / 2));
    CHECK(support::near(chains.variance() / (squares / draws - sum * sum / draws / draws), 1, 1e-5));
  }
}
