// Estimates at the edges of their domains, and what they refuse.
#include <string>

#include "kac/random.hpp"
#include "kac/system.hpp"
#include "support/objects.hpp"
#include "support/statistics.hpp"

namespace {

using support::epsilon;
using support::near;

template <class Real>
struct Cloud : support::Owned<kac::HostSystem<Real, 1>> {
  explicit Cloud(const std::vector<Real>& values, const std::vector<Real>& log_weights = {})
      : support::Owned<kac::HostSystem<Real, 1>>(values.size()) {
    std::ranges::copy(values, this->column(0).begin());
    if (!log_weights.empty()) REQUIRE(this->add_log_weights(log_weights).ok());
  }
};

template <class Real>
Real twice(kac::ConstState<Real> x) {
  return 2 * x[0];
}

}  // namespace

TEST_CASE_TEMPLATE("Angles", Real, float, double) {
  constexpr Real degree = kac::pi<Real> / 180;
  for (const Real turns : {Real(0), Real(3)}) {
    const auto direction = Cloud<Real>({179 * degree, (360 * turns - 179) * degree}).circular_mean(0);
    CHECK(near(std::abs(direction.mean), kac::pi<double>, 16 * epsilon<Real>));
    CHECK(near(direction.spread, std::sqrt(-2 * std::log(std::cos(kac::pi<double> / 180))), 1e-5));
  }
  // Too large for the quick sine.
  const Real huge = 4 * kac::moderate::limit<Real>;
  CHECK(near(Cloud<Real>({huge, huge}).circular_mean(0).mean, kac::wrap_angle(huge), 4 * epsilon<Real>));
  // So narrow that the mean vector's length rounds to 1, and so wide that it is 0.
  CHECK(near(Cloud<Real>({Real(-1e-10), Real(1e-10)}).circular_mean(0).spread, 1e-10, 1e-16));
  CHECK(Cloud<Real>({0, kac::pi<Real>}).circular_mean(0).spread > 5);
}

TEST_CASE_TEMPLATE("Cancellation in moments" * doctest::test_suite("long"), Real, float, double) {
  kac::Generator generator(1);
  std::vector<Real> values(1 << 20);
  support::Sample exact;
  const Real centre = sizeof(Real) == 4 ? Real(1e5) : Real(1e13);
  for (Real& value : values) exact.add((value = centre + kac::normal<Real>(generator)) - centre);
  Cloud<Real> cloud(values);
  CHECK(near(cloud.mean()[0] - centre, exact.mean(), centre * epsilon<Real> / 2));
  CHECK(near(cloud.variance()[0], exact.variance(), 3e-5));
  CHECK(near(cloud.variance()[0], 1, 0.01));
}

TEST_CASE_TEMPLATE("a mean keeps its digits when the first particles are far from the rest", Real, float,
                   double) {
  std::vector<Real> values(1 << 16, Real(1.1));
  std::vector<Real> log_weights(values.size());
  std::fill_n(values.begin(), 256, Real(1e6));
  for (const Real log_weight : {Real(0), Real(-12)}) {
    std::fill_n(log_weights.begin(), 256, log_weight);
    const long double share = 1 / (1 + 255 / std::exp(static_cast<long double>(log_weight)));
    const long double exact = share * 1e6 + (1 - share) * values.back();
    CHECK(near(Cloud<Real>(values, log_weights).mean()[0], exact, 8 * epsilon<Real> * exact));
  }
}

TEST_CASE_TEMPLATE("moments of more coordinates than share a pass", Real, float, double) {
  constexpr std::size_t dimension = 71;
  for (const std::size_t count : {2, 512}) {
    // Coordinate k is k + 1 either side of 1000 k.
    support::Owned<kac::HostSystem<Real, dimension>> cloud(count);
    for (std::size_t k = 0; k < dimension; ++k) {
      for (std::size_t i = 0; i < count; ++i)
        cloud.column(k)[i] = static_cast<Real>(1000 * k) + static_cast<Real>(k + 1) * (i % 2 == 0 ? 1 : -1);
    }
    const auto mean = cloud.mean();
    const auto variance = cloud.variance();
    const auto covariance = cloud.covariance();
    for (std::size_t j = 0; j < dimension; ++j) {
      CHECK(mean[j] == 1000 * j);
      CHECK(variance[j] == (j + 1) * (j + 1));
      for (std::size_t k = 0; k < dimension; ++k) REQUIRE(covariance[j][k] == (j + 1) * (k + 1));
    }
    cloud.column(70)[1] = kac::not_a_number<Real>;
    std::vector<Real> out(dimension, 7);
    CHECK(KAC_FUNCTION(Real, cloud_mean)(cloud.template as<KAC_TYPE(Real, cloud)>(), 0, out.data()) ==
          KAC_BAD_STATE);
    CHECK(out == std::vector<Real>(dimension, 7));
  }
}

TEST_CASE_TEMPLATE("means of more coordinates than can wait to be written", Real, float, double) {
  constexpr std::size_t dimension = 300;
  support::Owned<kac::HostSystem<Real, dimension>> cloud(2);
  std::vector<Real> exact(dimension);
  for (std::size_t k = 0; k < dimension; ++k) cloud.column(k)[1] = 2 * (exact[k] = static_cast<Real>(k));
  CHECK(std::ranges::equal(cloud.mean(), exact));
  for (const std::size_t bad : {0, 100, 255, 299}) {
    cloud.column(bad)[0] = kac::infinity<Real>;
    std::vector<Real> out(dimension, 7);
    CHECK(KAC_FUNCTION(Real, cloud_mean)(cloud.template as<KAC_TYPE(Real, cloud)>(), 0, out.data()) ==
          KAC_BAD_STATE);
    CHECK(out == std::vector<Real>(dimension, 7));
    cloud.column(bad)[0] = 0;
  }
}

TEST_CASE_TEMPLATE("quantiles tell the two zeros apart", Real, float, double) {
  Cloud<Real> cloud({Real(0), Real(-0.0), -std::numeric_limits<Real>::denorm_min(),
                     std::numeric_limits<Real>::denorm_min()});
  for (const Real p : {Real(0.5), Real(0.75)}) {
    CHECK(cloud.quantile(0, p) == 0);
    CHECK(std::signbit(cloud.quantile(0, p)) == (p == Real(0.5)));
  }
}

TEST_CASE_TEMPLATE("quantiles of equal weights are the order statistics", Real, float, double) {
  for (const int count : {3, 10, 100, 1000}) {
    std::vector<Real> values(count);
    for (int i = 0; i < count; ++i) values[i] = static_cast<Real>(i * 7 % count + 1);
    Cloud<Real> cloud(values);
    for (int rank = 1; rank <= count; ++rank) {
      const auto value = static_cast<Real>(rank);
      REQUIRE(cloud.quantile(0, value / static_cast<Real>(count)) == value);
      REQUIRE(cloud.quantile(0, (value - Real(0.999)) / static_cast<Real>(count)) == value);
    }
  }
}

TEST_CASE_TEMPLATE("quantiles tell neighbouring numbers apart, from one infinity to the other", Real, float,
                   double) {
  using Limits = std::numeric_limits<Real>;
  const std::vector<Real> sorted = {-Limits::infinity(),   Limits::lowest(), -Limits::denorm_min(), 0, 1,
                                    1 + Limits::epsilon(), Limits::max(),    Limits::infinity()};
  Cloud<Real> cloud({sorted.rbegin(), sorted.rend()});
  std::vector<Real> probabilities(8);
  for (std::size_t i = 0; i < 8; ++i) probabilities[i] = static_cast<Real>(i + 1) / 8;
  std::vector<Real> quantiles(8);
  REQUIRE(KAC_FUNCTION(Real, cloud_quantiles)(cloud.template as<KAC_TYPE(Real, cloud)>(), KAC_AFTER_WEIGHTING,
                                              0, probabilities.data(), 8, quantiles.data()) == KAC_OK);
  CHECK(quantiles == sorted);
  std::vector<Real> masses(2);
  REQUIRE(cloud.histogram(0, 0, 1, masses).ok());
  CHECK(masses == std::vector<Real>{0.125, 0.125});
}

TEST_CASE_TEMPLATE("a far tail keeps its weight in histograms and quantiles", Real, float, double) {
  // Value k has weight e^(10 k - 80), and many more share the last.
  std::vector<Real> values(1000, 8);
  std::vector<Real> log_weights(1000, 0);
  for (std::size_t k = 0; k < 8; ++k) log_weights[k] = 10 * (values[k] = static_cast<Real>(k)) - 80;
  Cloud<Real> cloud(values, log_weights);
  std::vector<Real> masses(8);
  REQUIRE(cloud.histogram(0, -0.5, 7.5, masses).ok());
  for (std::size_t k = 0; k < 8; ++k) {
    const long double weight =
        std::exp(static_cast<long double>(log_weights[k])) / (992 + 1 / std::expm1(10.0L));
    CHECK(support::near_weight(masses[k], weight));
    CHECK(cloud.quantile(0, static_cast<Real>(weight * 0.999)) == values[k]);
    CHECK(cloud.quantile(0, static_cast<Real>(weight * 1.001)) == values[k + 1]);
  }
  CHECK(cloud.quantile(0, 0) == 0);
  CHECK(cloud.quantile(0, std::numeric_limits<Real>::denorm_min()) == 0);
  CHECK(Cloud<Real>({1, 2, 3}, {0, -80, -kac::infinity<Real>}).quantile(0, 1) == 2);
}

TEST_CASE_TEMPLATE("whole numbers fall in their own bins, however many there are", Real, float, double) {
  for (const std::size_t bins : {3, 49, 129, 1000, 2500}) {
    std::vector<Real> values(bins);
    for (std::size_t i = 0; i < bins; ++i) values[i] = static_cast<Real>(i) - 7;
    std::vector<Real> masses(bins);
    REQUIRE(Cloud<Real>(values).histogram(0, -7, static_cast<Real>(bins) - 7, masses).ok());
    CHECK(masses == std::vector<Real>(bins, 1 / static_cast<Real>(bins)));
  }
}

TEST_CASE_TEMPLATE("huge and infinite values count only where they have weight", Real, float, double) {
  constexpr Real infinity = kac::infinity<Real>;
  constexpr Real largest = std::numeric_limits<Real>::max();
  Cloud<Real> cloud({1, infinity, 3}, {0, -infinity, 0});
  CHECK(cloud.mean()[0] == 2);
  CHECK(cloud.variance()[0] == 1);
  CHECK(cloud.expectation(twice<Real>) == 4);
  CHECK(near(cloud.circular_mean(0).mean, 2, 4 * epsilon<Real>));
  CHECK(std::isnan(cloud.variance(kac::Law::before_weighting)[0]));
  CHECK(cloud.status() == KAC_BAD_STATE);
  CHECK(cloud.fault().particle == 1);
  CHECK(cloud.expectation(twice<Real>, kac::Law::before_weighting) == infinity);
  CHECK(std::isnan(cloud.circular_mean(0, kac::Law::before_weighting).mean));
  CHECK(cloud.status() == KAC_BAD_STATE);
  CHECK(cloud.fault().particle == 1);
  CHECK(Cloud<Real>({largest, largest, largest, -largest}).mean()[0] == largest / 2);
}

TEST_CASE_TEMPLATE("a NaN that has weight fails every estimate, and is named", Real, float, double) {
  std::vector<Real> values(700, 1);
  std::vector<Real> log_weights(700);
  values[5] = values[600] = values[650] = kac::not_a_number<Real>;
  log_weights[5] = -kac::infinity<Real>;
  Cloud<Real> cloud(values, log_weights);
  for (const kac::Law law : support::laws) {
    const auto check = [&](bool wrote_nothing) {
      CHECK(wrote_nothing);
      CHECK(cloud.status() == KAC_BAD_STATE);
      CHECK(cloud.fault().particle == (law == kac::Law::after_weighting ? 600 : 5));
    };
    std::vector<Real> masses(3, 7);
    check(!cloud.histogram(0, 0, 1, masses, law).ok() && masses == std::vector<Real>(3, 7));
    check(std::isnan(cloud.mean(law)[0]));
    check(std::isnan(cloud.variance(law)[0]));
    check(std::isnan(cloud.covariance(law)[0][0]));
    check(std::isnan(cloud.quantile(0, 0.5, law)));
    check(std::isnan(cloud.circular_mean(0, law).spread));
    check(std::isnan(cloud.expectation(twice<Real>, law)));
  }
}

TEST_CASE_TEMPLATE("a constant cloud has no variance, however large its value", Real, float, double) {
  const Real huge = std::numeric_limits<Real>::max() / 3;
  for (const std::size_t count : {7, 11, 601}) {
    Cloud<Real> cloud{std::vector<Real>(count, huge)};
    CHECK(cloud.mean()[0] == huge);
    CHECK(cloud.variance()[0] == 0);
  }
}

TEST_CASE_TEMPLATE("an estimate names the argument that it refuses", Real, float, double) {
  constexpr Real nan = kac::not_a_number<Real>;
  Cloud<Real> cloud({1, 2, 3});
  std::vector<Real> out(2, 7);
  const auto check = [&](auto /*result*/, kac_status status, const std::string& argument) {
    CHECK(cloud.status() == status);
    CHECK(cloud.fault().argument == argument);
    CHECK(out == std::vector<Real>(2, 7));
  };
  check(cloud.mean(kac::Law{2}), KAC_BAD_LAW, "law");
  check(cloud.weights(out), KAC_BAD_COUNT, "count");
  check(cloud.log_weights(out), KAC_BAD_COUNT, "count");
  check(cloud.quantile(1, 0.5), KAC_BAD_COORDINATE, "coordinate");
  check(cloud.circular_mean(SIZE_MAX / 2 + 1), KAC_BAD_COORDINATE, "coordinate");
  for (const Real p : {Real(-0.1), Real(1.1), nan})
    check(cloud.quantile(0, p), KAC_BAD_PROBABILITY, "probabilities");
  for (const Real high : {Real(0), Real(-1), nan, kac::infinity<Real>}) {
    check(cloud.histogram(0, 0, high, out), KAC_BAD_RANGE, "high");
  }
  check(cloud.histogram(0, 0, 1, {}), KAC_BAD_COUNT, "bins");
  CHECK(cloud.column(1).empty());

  auto* const handle = cloud.template as<KAC_TYPE(Real, cloud)>();
  const auto fail = [](void*, const KAC_TYPE(Real, block)*, Real*) { return std::int32_t{9}; };
  check(KAC_FUNCTION(Real, cloud_histogram)(handle, 0, 0, 0, 1, (1 << 20) + 1, out.data()), KAC_TOO_LARGE,
        "bins");
  check(KAC_FUNCTION(Real, cloud_variance)(handle, 0, out.data(), nullptr), KAC_NULL_ARGUMENT, "variance");
  check(KAC_FUNCTION(Real, cloud_expectation)(handle, 0, fail, nullptr, out.data()), KAC_CALLBACK_FAILED, "");
  CHECK(cloud.fault().code == 9);
  check(cloud.mean(), KAC_OK, "");
}
