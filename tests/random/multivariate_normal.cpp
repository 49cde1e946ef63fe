// The Cholesky factor and the multivariate normal, from C++ and C.
#include <doctest/doctest.h>

#include "kac/precision.hpp"
#include "random/cells.hpp"
#include "support/isa.hpp"

using exact::Long;

namespace {

template <class Real>
constexpr std::array<Real, 9> covariance = {4, 2, -2, 2, 10, 5, -2, 5, 21};
template <class Real>
constexpr std::array<Real, 9> factor = {2, 0, 0, 1, 3, 0, -1, 2, 4};
template <class Real>
constexpr std::array<Real, 3> mean = {1, -2, 3};
template <class Real>
constexpr kac::MultivariateNormal<Real> law{.mean = mean<Real>, .factor = factor<Real>};

// The covariance's determinant and adjugate.
constexpr Long determinant = 576;
constexpr std::array<Long, 9> adjugate = {185, -52, 30, -52, 80, -24, 30, -24, 36};

template <class Real>
Long squared_distance(std::array<Real, 3> x) {
  Long sum = 0;
  for (std::size_t i = 0; i < 9; ++i) {
    sum += adjugate[i] * (Long{x[i / 3]} - mean<Real>[i / 3]) * (Long{x[i % 3]} - mean<Real>[i % 3]);
  }
  return sum / determinant;
}

// Draws from C about one mean and then about themselves, and the density of each about the mean.
template <class Real>
void check_tiles(std::size_t dimension, std::size_t count) {
  const std::size_t stride = count + 1;
  kac::Generator from_c(34);
  std::vector<Real> lower(dimension * dimension);
  for (Real& entry : lower) entry = kac::normal<Real>(from_c) / 16;
  for (std::size_t j = 0; j < dimension; ++j) lower[j * dimension + j] += 2;
  const std::vector<Real> centre(lower.begin(), lower.begin() + static_cast<std::ptrdiff_t>(dimension));
  const kac::MultivariateNormal<Real> about_centre{centre, lower};

  kac::Generator from_cpp = from_c;
  std::vector<std::vector<Real>> points(count, centre);
  for (int round = 0; round < 2; ++round) {
    for (auto& point : points) kac::MultivariateNormal<Real>{point, lower}.draw(from_cpp, point);
  }
  std::vector<Real> expected(dimension * stride, 7);
  for (std::size_t i = 0; i < dimension * count; ++i)
    expected[i / count * stride + i % count] = points[i % count][i / count];

  std::vector<Real> columns(dimension * stride, 7);
  const auto fill = KAC_FUNCTION(Real, multivariate_normal_fill);
  REQUIRE(fill(&from_c, dimension, centre.data(), 0, lower.data(), columns.data(), stride, count) == KAC_OK);
  REQUIRE(fill(&from_c, dimension, columns.data(), stride, lower.data(), columns.data(), stride, count) ==
          KAC_OK);
  CHECK(columns == expected);
  CHECK(from_c.state == from_cpp.state);

  columns[1] = points[1][0] = kac::infinity<Real>;
  std::vector<Real> scratch(dimension);
  std::vector<Real> results(count);
  REQUIRE(KAC_FUNCTION(Real, multivariate_normal_log_density)(columns.data(), stride, dimension,
                                                              centre.data(), 0, lower.data(), scratch.data(),
                                                              results.data(), count) == KAC_OK);
  for (std::size_t i = 0; i < count; ++i) CHECK(results[i] == about_centre.log_density(points[i], scratch));
}

}  // namespace

TEST_CASE_TEMPLATE("the Cholesky factor is right, in place too", Real, float, double) {
  std::array<Real, 9> result{};
  std::array<Real, 9> scratch{};
  CHECK(kac::cholesky(covariance<Real>.data(), 3, result.data()));
  CHECK(result == factor<Real>);
  result = covariance<Real>;
  CHECK(kac::cholesky(result.data(), 3, result.data()));
  CHECK(result == factor<Real>);
  result = covariance<Real>;
  CHECK(KAC_FUNCTION(Real, cholesky)(3, result.data(), scratch.data(), result.data()) == KAC_OK);
  CHECK(result == factor<Real>);

  // Neither unlike scales nor a last digit out of symmetry is a fault.
  std::array<Real, 4> scaled = {Real(1e-20), Real(0.5), std::nextafter(Real(0.5), Real(1)), Real(1e20)};
  CHECK(kac::cholesky(scaled.data(), 2, scaled.data()));
  CHECK(scaled[3] == doctest::Approx(std::sqrt(0.75e20)).epsilon(1e-6));
}

TEST_CASE_TEMPLATE("a matrix that is not symmetric and positive definite is refused", Real, float, double) {
  using Matrix = std::array<Real, 4>;
  constexpr Real nan = kac::not_a_number<Real>;
  for (const Matrix& matrix : {Matrix{1, 2, 2, 1},
                               {1, 1, 1, 1},
                               {2, 2, 2, 2},
                               {0, 0, 0, 1},
                               {1, 0, 0, -1},
                               {2, 1, 0, 2},
                               {1, nan, 0, 1},
                               {1, 0, 0, nan},
                               {kac::infinity<Real>, 0, 0, 1}}) {
    Matrix result = {7, 7, 7, 7};
    Matrix scratch{};
    CHECK(KAC_FUNCTION(Real, cholesky)(2, matrix.data(), scratch.data(), result.data()) ==
          KAC_NOT_POSITIVE_DEFINITE);
    CHECK(result == Matrix{7, 7, 7, 7});
    CHECK_FALSE(kac::cholesky(matrix.data(), 2, result.data()));
    CHECK(std::ranges::all_of(result, kac::is_nan<Real>));
  }
}

TEST_CASE_TEMPLATE("multivariate normal draws follow their law" * doctest::test_suite("long"), Real, float,
                   double) {
  kac::Generator generator(31);
  std::array<Real, 3> x{};
  cells::of_reals<Real>(0, 100, [](Long r) { return exact::gamma_cdf(1.5L, r / 2); }).check([&] {
    law<Real>.draw(generator, x);
    return squared_distance(x);
  });
  // This sum has mean 6, and a variance that depends on every covariance.
  cells::of_reals<Real>(-50, 50, [](Long s) {
    return exact::normal_cdf((s - 6) / std::sqrt(17.0L));
  }).check([&] {
    law<Real>.draw(generator, x);
    return x[0] - x[1] + x[2];
  });
}

TEST_CASE_TEMPLATE("the multivariate normal log-density is right", Real, float, double) {
  using Point = std::array<Real, 3>;
  for (const Point& x : {mean<Real>, Point{0, 0, 0}, Point{Real(-30.1), 7, Real(0.3)}}) {
    const Long expected = -(squared_distance(x) + std::log(determinant) + 3 * std::log(2 * exact::pi)) / 2;
    CHECK(std::abs(law<Real>.log_density(x) / expected - 1) <= 4 * std::numeric_limits<Real>::epsilon());
  }
  CHECK(law<Real>.log_density(Point{kac::infinity<Real>, kac::infinity<Real>, 0}) == -kac::infinity<Real>);
  CHECK(std::isnan(law<Real>.log_density(Point{0, kac::not_a_number<Real>, 0})));
  CHECK(std::isnan(law<Real>.log_density(std::array<Real, 2>{})));
}

TEST_CASE_TEMPLATE("multivariate normals over columns from C equal those from C++", Real, float, double) {
  constexpr std::size_t count = 5;
  constexpr std::size_t stride = 8;
  kac::Generator from_c(32);
  kac::Generator from_cpp(32);
  std::array<Real, 3 * stride> columns{};
  std::array<std::array<Real, 3>, count> points{};
  const auto fill = KAC_FUNCTION(Real, multivariate_normal_fill);
  const Real* lower = factor<Real>.data();
  REQUIRE(fill(&from_c, 3, mean<Real>.data(), 0, lower, columns.data(), stride, count) == KAC_OK);
  REQUIRE(fill(&from_c, 3, columns.data(), stride, lower, columns.data(), stride, count) == KAC_OK);
  for (auto& point : points) law<Real>.draw(from_cpp, point);
  for (auto& point : points) kac::MultivariateNormal<Real>{point, factor<Real>}.draw(from_cpp, point);

  std::array<Real, 3> y{};
  std::array<Real, 3> scratch{};
  std::array<Real, count> results{};
  REQUIRE(KAC_FUNCTION(Real, multivariate_normal_draw)(&from_c, 3, mean<Real>.data(), lower, y.data()) ==
          KAC_OK);
  law<Real>.draw(from_cpp, scratch);
  CHECK(y == scratch);
  REQUIRE(KAC_FUNCTION(Real, multivariate_normal_log_density)(y.data(), 0, 3, columns.data(), stride, lower,
                                                              scratch.data(), results.data(),
                                                              count) == KAC_OK);
  for (std::size_t i = 0; i < count; ++i) {
    CHECK(points[i] == std::array{columns[i], columns[stride + i], columns[2 * stride + i]});
    CHECK(results[i] == kac::MultivariateNormal<Real>{points[i], factor<Real>}.log_density(y));
  }
}

TEST_CASE_TEMPLATE("tiles of points equal single ones, in any dimension", Real, float, double) {
  support::on_every_isa([] {
    for (const std::size_t dimension : {1U, 10U, 128U, 259U}) {
      for (const std::size_t count : {18U, 37U}) check_tiles<Real>(dimension, count);
    }
  });
}

TEST_CASE_TEMPLATE("a bad multivariate normal is refused", Real, float, double) {
  kac::Generator generator(33);
  std::array<Real, 9> singular = factor<Real>;
  singular[8] = 0;
  const std::array<Real, 3> lost = {0, 0, kac::infinity<Real>};
  std::array<Real, 3> x{};
  const auto draw = KAC_FUNCTION(Real, multivariate_normal_draw);
  const Real* lower = factor<Real>.data();
  CHECK(draw(&generator, 3, mean<Real>.data(), singular.data(), x.data()) == KAC_NOT_POSITIVE_DEFINITE);
  CHECK(draw(&generator, 3, lost.data(), lower, x.data()) == KAC_BAD_PARAMETER);
  CHECK(draw(&generator, 0, mean<Real>.data(), lower, x.data()) == KAC_BAD_DIMENSION);
  CHECK(draw(&generator, SIZE_MAX, mean<Real>.data(), lower, x.data()) == KAC_TOO_LARGE);
  CHECK(draw(&generator, 3, nullptr, lower, x.data()) == KAC_NULL_ARGUMENT);
  CHECK(KAC_FUNCTION(Real, multivariate_normal_fill)(&generator, 3, mean<Real>.data(), 0, lower, x.data(), 1,
                                                     2) == KAC_BAD_COUNT);
  CHECK(x == std::array<Real, 3>{});
  CHECK(generator.state == kac::Generator(33).state);
  for (const kac::MultivariateNormal<Real> bad :
       {kac::MultivariateNormal<Real>{mean<Real>, singular}, {lost, factor<Real>}, {mean<Real>, lost}}) {
    bad.draw(generator, x);
    CHECK(std::ranges::all_of(x, kac::is_nan<Real>));
    CHECK(std::isnan(bad.log_density(mean<Real>)));
  }
}
