// A chain that steps by itself: the only one, or the one that is left over from whole tiles.
#include "models.hpp"
#include "support/isa.hpp"

namespace {

// With a callback for its quantities, its draws are kept as columns.
template <class Real, int Dimension>
struct Tracked : Gaussian<Real, Dimension> {
  static std::array<Real, Dimension> track(kac::ConstState<Real> x) {
    std::array<Real, Dimension> coordinates{};
    for (int k = 0; k < Dimension; ++k) coordinates[k] = x[k];
    return coordinates;
  }
};

// N(0, I) on x[0] > 0. The payload copies the last coordinate, and a proposal outside has no ratio.
struct HalfSpace {
  using Real = double;
  using Payload = double;
  static constexpr int dimension = 19, normals = 19;

  static void start(kac::State<Real, Payload> x, kac::Noise<Real> noise) {
    for (int k = 0; k < dimension; ++k) x[k] = kac::abs(noise.normal(k));
    x.payload() = x[dimension - 1];
  }
  static Real log_density(kac::ConstState<Real, Payload> x) {
    Real squares = 0;
    for (int k = 0; k < dimension; ++k) squares += x[k] * x[k];
    return x[0] > 0 ? -squares / 2 : -kac::infinity<Real>;
  }
  static Real propose(kac::State<Real, Payload> x, kac::Noise<Real> noise) {
    for (int k = 0; k < dimension; ++k) x[k] += noise.normal(k) / 2;
    x.payload() += noise.normal(dimension - 1) / 2;
    return x[0] > 0 ? 0 : kac::not_a_number<Real>;
  }
};

}  // namespace

TEST_CASE_TEMPLATE("One chain's estimates are those of its draws, however they are kept and cut", Real, float,
                   double) {
  constexpr int dimension = 19;
  constexpr std::size_t draws = 1000;
  const Gaussian<Real, dimension> model = {.correlation = Real(0.5), .mean = 100};
  // The warm-up ends with a dense covariance.
  const Options<Real> options = {.seed = 1, .warm_up = 2000};
  Chains<Tracked<Real, dimension>> columns(1, Tracked<Real, dimension>{model}, options);
  const std::vector<Real> expected = draws_of(columns, draws);
  for (std::size_t k = 0; k < dimension; ++k) {
    double sum = 0;
    double squares = 0;
    for (std::size_t t = 0; t < draws; ++t) {
      const double deviation = expected[t * dimension + k] - 100.0;
      sum += deviation;
      squares += deviation * deviation;
    }
    const double rounding = 128 * std::numeric_limits<Real>::epsilon();
    CHECK(support::near(columns.mean(k), 100 + sum / draws, rounding));
    CHECK(support::near(columns.variance(k), (squares - sum * sum / draws) / (draws - 1), rounding));
  }
  support::on_every_isa([&] {
    Chains<Gaussian<Real, dimension>> rows(1, model, options);
    std::vector<Real> states(expected.size());
    for (std::size_t call = 0; rows.draws() < draws; ++call) {
      const std::size_t size = std::min<std::size_t>(call * call * call, draws - rows.draws());
      REQUIRE(rows.sample(std::span(states).subspan(rows.draws() * dimension, size * dimension)).ok());
    }
    CHECK(states == expected);
    for (std::size_t k = 0; k < dimension; ++k) {
      CHECK(rows.mean(k) == columns.mean(k));
      CHECK(rows.variance(k) == columns.variance(k));
    }
  });
}

TEST_CASE("A chain by itself proposes from its own state and payload, after a refusal too" *
          doctest::test_suite("long")) {
  constexpr std::size_t draws = 500;
  for (const std::size_t count : {1, 129}) {
    CAPTURE(count);
    Chains<HalfSpace> chains(
        count, HalfSpace{},
        Options<double>{.kernel = {.kind = Kind::proposal}, .warm_up = 0, .burn_in = 500});
    std::vector<double> states(draws * count * HalfSpace::dimension);
    std::vector<double> payloads(draws * count);
    support::Sample firsts;
    support::Sample squares;
    bool payloads_follow = true;
    for (int batch = 0; batch < 60; ++batch) {
      REQUIRE(chains.sample(states, payloads).ok());
      double first = 0;
      double square = 0;
      for (std::size_t row = count - 1; row < payloads.size(); row += count) {
        const double last = states[(row + 1) * HalfSpace::dimension - 1];
        payloads_follow = payloads_follow && payloads[row] == last;
        first += states[row * HalfSpace::dimension];
        square += last * last;
      }
      firsts.add(first / draws);
      squares.add(square / draws);
    }
    CHECK(payloads_follow);
    support::check_mean(firsts, std::sqrt(2 / kac::pi<double>), 0.03);
    support::check_mean(squares, 1, 0.08);
  }
}
