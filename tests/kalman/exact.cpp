// The filter and the smoother on the reference series, and over long runs in float.
#include "reference/exact.hpp"

#include "models.hpp"
#include "reference/kalman.hpp"

namespace kalman_test {
namespace {

using support::near;

template <class Real, std::size_t Size>
void check_law(const kac::Gaussian<Real, Size>& law, const double* mean, const double* variance) {
  // A speed is found from positions, and has their rounding.
  const double accuracy = 1e-10 + 16 * support::epsilon<Real>;
  for (std::size_t i = 0; i < Size; ++i) {
    CHECK(near(law.mean[i], mean[i], accuracy * (1 + std::abs(mean[0]))));
    CHECK(near(law.covariance[i][i], variance[i], accuracy * variance[i]));
  }
}

template <class Real, std::size_t States, std::size_t Observed>
void check_series(const kac::KalmanModel<Real, States, Observed>& model, const char* name,
                  const std::array<const char*, Observed>& headings,
                  const reference::Filtered<States> (&exact)[5], const auto& smoothed_means,
                  const auto& smoothed_variances) {
  std::vector<std::array<Real, Observed>> observations(100);
  for (std::size_t i = 0; i < Observed; ++i) {
    const std::vector<Real> column = series<Real>(name, headings[i]);
    for (std::size_t t = 0; t < 100; ++t) observations[t][i] = column[t];
  }
  support::Owned<kac::Kalman<Real, States, Observed, 0, kac::dynamic>> kalman(100, model);
  std::size_t done = 0;
  for (const auto& known : exact) {
    REQUIRE(kalman.run(std::span(observations).subspan(done, known.t + 1 - done)).ok());
    done = known.t + 1;
    CHECK(near(kalman.log_likelihood(), known.log_likelihood,
               (1e-10 + 16 * support::epsilon<Real>)*-known.log_likelihood));
  }
  std::vector<kac::Gaussian<Real, States>> smoothed(100);
  REQUIRE(kalman.smoothed(0, smoothed).ok());
  for (std::size_t k = 0; k < 5; ++k) {
    const std::size_t t = exact[k].t;
    check_law(kalman.filtered(t), exact[k].mean.data(), exact[k].variance.data());
    check_law(smoothed[t], reinterpret_cast<const double*>(&smoothed_means[k]),
              reinterpret_cast<const double*>(&smoothed_variances[k]));
    CHECK(bytes_of(kalman.smoothed(t)) == bytes_of(smoothed[t]));
  }
}

TEST_CASE_TEMPLATE("the scalar model and the tracker, with and without gaps", Real, float, double) {
  using namespace reference;
  const kac::KalmanModel<Real, 1, 1> scalar = {
      {{0}, {{1}}}, {{{0.9}}, {0}, {{0.49}}}, {{{1}}, {0}, {{0.64}}}};
  check_series(scalar, "linear_gaussian", {"y"}, linear_gaussian, linear_gaussian_smoothed_means,
               linear_gaussian_smoothed_variances);
  check_series(scalar, "linear_gaussian", {"y_gaps"}, linear_gaussian_gaps,
               linear_gaussian_gaps_smoothed_means, linear_gaussian_gaps_smoothed_variances);
  const auto& model = kalman_test::tracker<Real>;
  check_series(model, "tracker", {"y1", "y2"}, reference::tracker, tracker_smoothed_means,
               tracker_smoothed_variances);
  check_series(model, "tracker", {"y1_gaps", "y2_gaps"}, tracker_gaps, tracker_gaps_smoothed_means,
               tracker_gaps_smoothed_variances);
}

// A tracker of constant acceleration whose start has 10^12 times the variance of its sensor, and whose noise
// is faint and of rank one.
constexpr float faint = 0x1p-30F;
constexpr kac::KalmanModel<float, 3, 1> sharp = {
    .initial = {.covariance = {{1e8F}, {0, 1e8F}, {0, 0, 1e8F}}},
    .transition = {.matrix = {{1, 1, 0.5}, {0, 1, 1}, {0, 0, 1}},
                   .covariance = {{faint / 4, faint / 2, faint / 2},
                                  {faint / 2, faint, faint},
                                  {faint / 2, faint, faint}}},
    .sensor = {.matrix = {{1}}, .covariance = {{1e-4F}}}};

// That tracker on plain covariances, by the textbook's update or by Joseph's.
template <class Real>
struct Plain {
  using Matrix = std::array<std::array<Real, 3>, 3>;
  bool joseph;
  std::array<Real, 3> mean{};
  Matrix covariance = {{{1e8F}, {0, 1e8F}, {0, 0, 1e8F}}};
  long double log_likelihood = 0;

  static Matrix times_transposed(const auto& a, const auto& b) {
    Matrix result{};
    for (int i = 0; i < 3; ++i) {
      for (int j = 0; j < 3; ++j) result[i][j] = a[i][0] * b[j][0] + a[i][1] * b[j][1] + a[i][2] * b[j][2];
    }
    return result;
  }

  void predict() {
    mean = {mean[0] + mean[1] + mean[2] / 2, mean[1] + mean[2], mean[2]};
    covariance =
        times_transposed(sharp.transition.matrix, times_transposed(sharp.transition.matrix, covariance));
    for (int k = 0; k < 9; ++k) covariance[k / 3][k % 3] += sharp.transition.covariance[k / 3][k % 3];
  }

  void update(Real y) {
    const Real noise = sharp.sensor.covariance[0][0];
    const Real variance = covariance[0][0] + noise;
    const Real innovation = y - mean[0];
    log_likelihood -= (kac::log_2pi<double> + std::log(static_cast<double>(variance)) +
                       innovation * innovation / variance) /
                      2;
    Real gain[3];
    Matrix kept = {{{1}, {0, 1}, {0, 0, 1}}};
    for (int i = 0; i < 3; ++i) {
      gain[i] = covariance[i][0] / variance;
      mean[i] += gain[i] * innovation;
      kept[i][0] -= gain[i];
    }
    covariance = times_transposed(kept, covariance);
    if (!joseph) return;
    covariance = times_transposed(kept, covariance);
    for (int k = 0; k < 9; ++k) covariance[k / 3][k % 3] += gain[k / 3] * noise * gain[k % 3];
  }
};

// The worst errors so far: of a mean in standard deviations, and of a variance relative to itself.
struct Errors {
  double mean = 0;
  double variance = 0;

  void add(const auto& law, const Plain<long double>& exact) {
    const auto worsen = [](double& worst, long double error) {
      worst = std::isnan(error) ? INFINITY : std::max(worst, static_cast<double>(std::abs(error)));
    };
    for (int i = 0; i < 3; ++i) {
      worsen(mean, (law.mean[i] - exact.mean[i]) / std::sqrt(exact.covariance[i][i]));
      worsen(variance, law.covariance[i][i] / exact.covariance[i][i] - 1);
    }
  }
};

TEST_CASE(
    "an ill-conditioned tracker keeps its digits in float for a million steps, which plain covariances lose "
    "at once") {
  support::Owned<kac::Kalman<float, 3, 1, 0, kac::dynamic>> kalman(0, sharp);
  Plain<long double> exact = {true};
  Plain<float> plain[] = {{false}, {true}};
  Errors early;
  Errors errors;
  Errors plain_errors[2];
  kac::Generator generator(1);
  std::vector<float> noise(1000000);
  kacf_fill_normal(&generator, noise.data(), noise.size());
  std::size_t failures = 0;
  for (std::size_t t = 0; t < noise.size(); ++t) {
    const auto y = static_cast<float>(std::sin(static_cast<double>(t) / 300)) + noise[t] / 100;
    failures += kalman.step(y).ok() ? 0 : 1;
    if (t > 0) exact.predict();
    exact.update(y);
    if (t < 1000 || t % 100 == 0) (t < 1000 ? early : errors).add(kalman.state(), exact);
    for (int k = 0; k < 2 && t < 1000; ++k) {
      if (t > 0) plain[k].predict();
      plain[k].update(y);
      plain_errors[k].add(plain[k], exact);
    }
  }
  CHECK(failures == 0);
  // Rounding the start's standard deviation, 10^6 times the sensor's, adds about (10^6 epsilon)^2 = 1.4% to
  // the first
  // variances. Later a position near 1 is rounded to 10^-5 of its standard deviation, at each step.
  CHECK(early.mean < 0.03);
  CHECK(early.variance < 0.03);
  CHECK(errors.mean < 1e-3);
  CHECK(errors.variance < 1e-4);
  CHECK(near(kalman.log_likelihood(), exact.log_likelihood, 1e-6 * exact.log_likelihood));
  for (const Errors& other : plain_errors) CHECK(other.variance > 0.5);
}

TEST_CASE(
    "from a start with 10^8 times the sensor's variance, the smoother in float agrees with that in double") {
  auto narrow = sharp;
  for (int i = 0; i < 3; ++i) narrow.initial.covariance[i][i] = 1e4F;
  kac::KalmanModel<double, 3, 1> wide;
  std::copy_n(reinterpret_cast<const float*>(&narrow), sizeof narrow / sizeof(float),
              reinterpret_cast<double*>(&wide));
  constexpr std::size_t steps = 2000;
  support::Owned<kac::Kalman<float, 3, 1, 0, kac::dynamic>> narrow_filter(steps, narrow);
  support::Owned<kac::Kalman<double, 3, 1, 0, kac::dynamic>> wide_filter(steps, wide);
  for (std::size_t t = 0; t < steps; ++t) {
    const auto y = static_cast<float>(std::sin(static_cast<double>(t) / 300));
    REQUIRE(narrow_filter.step(y).ok());
    REQUIRE(wide_filter.step(y).ok());
  }
  for (const std::size_t t : {0, 1, 2, 3, 1000}) {
    const auto law = narrow_filter.smoothed(t);
    const auto exact = wide_filter.smoothed(t);
    for (int i = 0; i < 3; ++i) {
      CHECK(near(law.mean[i], exact.mean[i], 1e-4 * std::sqrt(exact.covariance[i][i])));
      CHECK(near(law.covariance[i][i], exact.covariance[i][i], 1e-4 * exact.covariance[i][i]));
    }
  }
}

TEST_CASE("the log-likelihood does not drift over ten million steps in float") {
  constexpr std::size_t steps = 10000000;
  support::Owned<kac::Kalman<float, 1, 1, 0, kac::dynamic>> kalman(
      0, kac::KalmanModel<float, 1, 1>{.sensor = {.covariance = {{0.3F}}}});
  const float y = 0.1F;
  REQUIRE(kalman.run(std::vector(steps, y)).ok());
  const double exact = -(kac::log_2pi<double> + std::log(double{0.3F}) + double{y} * y / 0.3F) / 2 * steps;
  CHECK(near(kalman.log_likelihood(), exact, -1e-6 * exact));
}

}  // namespace
}  // namespace kalman_test
