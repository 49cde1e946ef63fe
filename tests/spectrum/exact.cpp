// Spectra against exact answers.
#include <tuple>

#include "matrices.hpp"

using namespace matrices;

namespace {

// Row i has 1 at i - 1 and 4 at i + 1, on the last `width` of many states. Its top eigenvalue is
// 4 cos(pi / (width + 1)), its period is 2, and its left eigenvector is 2^k sin(k pi / (width + 1)).
template <class R>
struct Band {
  using Real = R;
  static constexpr int row_length = 2;
  static constexpr std::uint32_t width = 6;
  std::uint32_t states;

  void row(std::uint32_t i, kac::SparseRow<Real>& row) const {
    if (i > states - width) row.add(i - 1, 1);
    if (i >= states - width && i + 1 < states) row.add(i + 1, 4);
  }
};

const double band_angle = kac::pi<double> / 7;

}  // namespace

TEST_CASE_TEMPLATE("the eigenvalue and the left eigenvector; the right one from the transpose", Real, float,
                   double) {
  for (const Known& known : {symmetric, skew}) {
    Dense<Real> spectrum(300, known, {.burn_in = 64});
    REQUIRE(spectrum.run(4096).ok());
    check_estimate(spectrum.eigenvalue(), known.eigenvalue, 5e-4 * known.eigenvalue);
    check_estimate(spectrum.log_eigenvalue(), std::log(known.eigenvalue), 5e-4);
    check_eigenvector(spectrum, known.left, 6e-4);
  }
  Dense<Real> transposed(300, skew, {.burn_in = 64}, true);
  REQUIRE(transposed.run(4096).ok());
  check_estimate(transposed.eigenvalue(), skew.eigenvalue, 3e-3);
  check_eigenvector(transposed, skew_right, 6e-4);
}

TEST_CASE_TEMPLATE("Z_10 and Z_10 eta_10 are unbiased with few particles", Real, float, double) {
  // Of the first row of Q^10, in integers: the logarithm of its sum, and the last entry's share.
  const std::tuple<const Known&, double, double> cases[] = {{symmetric, 72.9169506352, 0.28465357519},
                                                            {skew, 16.594551234, 0.327644468787}};
  for (const auto& [known, log_z, last_share] : cases) {
    Dense<Real> spectrum(4, known, {.start = 0});
    support::Sample z;
    support::Sample last;
    for (std::uint64_t seed = 0; seed < 10000; ++seed) {
      REQUIRE((spectrum.reset(seed).ok() && spectrum.run(10).ok()));
      const double ratio = std::exp(spectrum.log_z() - log_z);
      z.add(ratio);
      last.add(ratio * spectrum.expectation([](auto x) { return x.payload() == 3; }));
    }
    support::check_mean(z, 1, 0.005);
    support::check_mean(last, last_share, 0.004);
  }
}

TEST_CASE_TEMPLATE("periodic matrices, whatever the period and the length of the run", Real, float, double) {
  for (const std::size_t period : {2, 3, 7}) {
    CAPTURE(period);
    const Known known = periodic(period);
    Dense<Real> spectrum(800, known, {.start = 0});
    REQUIRE(spectrum.run(8191).ok());
    check_estimate(spectrum.eigenvalue(), known.eigenvalue, 5e-4 * known.eigenvalue);
    check_eigenvector(spectrum, known.left, 4e-4);
  }
}

TEST_CASE_TEMPLATE("a cycle has no noise, and its estimates are right to many digits", Real, float, double) {
  // The eigenvalue is the geometric mean of the entries. In the last, Z swings by a factor of 10^15.
  const Known cycles[] = {{{0, 1, 0, 0, 0, 2, 32, 0, 0}, 4, {8.0 / 11, 2.0 / 11, 1.0 / 11}},
                          {{0, 2e15, 2e-15, 0}, 2, {1e-15, 1}}};
  for (const Known& known : cycles) {
    Dense<Real> spectrum(3, known, {.start = 0});
    REQUIRE(spectrum.run(4000).ok());
    check_estimate(spectrum.eigenvalue(), known.eigenvalue, 1e-5);
    check_eigenvector(spectrum, known.left, 2e-5);
  }
}

TEST_CASE_TEMPLATE("errors cover, and few particles leave no bias of order 1 / N", Real, float, double) {
  // With no correction the eigenvalue would be 8 of these standard errors too low.
  Dense<Real> spectrum(16, skew, {.burn_in = 32});
  constexpr int runs = 300;
  support::Sample eigenvalue;
  support::Sample entry;
  int covered[2] = {};
  for (std::uint64_t seed = 0; seed < runs; ++seed) {
    REQUIRE((spectrum.reset(seed).ok() && spectrum.run(62 * 32).ok()));
    const kac::Estimate<Real> estimate = spectrum.eigenvalue();
    std::array<Real, 4> entries{};
    std::array<Real, 4> errors{};
    REQUIRE(spectrum.eigenvector(entries, errors).ok());
    eigenvalue.add(estimate.value);
    entry.add(entries[3]);
    covered[0] += std::abs(estimate.value - skew.eigenvalue) <= estimate.error;
    covered[1] += std::abs(entries[3] - skew.left[3]) <= errors[3];
  }
  support::check_mean(eigenvalue, skew.eigenvalue, 1e-3);
  support::check_mean(entry, skew.left[3], 2e-4);
  for (const int hits : covered) support::check_frequency(hits, runs, 0.679);  // Student's t on 59 degrees
}

// Both rows lead to either state alike, so each step multiplies Z by a mean of independent 2s and 4s.
TEST_CASE("the error is the exact one, though batches overlap" * doctest::test_suite("long")) {
  constexpr std::size_t count = 256;
  constexpr std::size_t batches = 8000;
  const double entries[] = {1, 1, 2, 2};
  support::Memory memory(kac::DenseSpectrum<double>::bytes(count, 2));
  kac::DenseSpectrum<double> spectrum(memory.buffer(), count, {2, entries}, {.when = kac::When::every_step},
                                      {.burn_in = 32});
  REQUIRE(spectrum.run((batches + 2) * 32).ok());
  const kac::Estimate<double> estimate = spectrum.log_eigenvalue();
  check_estimate(estimate, std::log(3.0), 5e-5);
  const double exact = 1.0 / 9 / count / (batches * 32);
  CHECK(support::near(estimate.error * estimate.error / exact, 1,
                      support::allowed_errors * std::sqrt(2.0 / batches)));
}

TEST_CASE_TEMPLATE("rows by callback, with more tracked states than particles and zero rows", Real, float,
                   double) {
  constexpr std::uint32_t states = 400;
  std::vector<double> left(states);
  double sum = 0;
  for (int k = 1; k <= 6; ++k) sum += left[states - 7 + k] = std::pow(2, k) * std::sin(k * band_angle);
  for (double& entry : left) entry /= sum;
  Sparse<Band<Real>> spectrum(399, states, {states}, {.burn_in = 64});
  REQUIRE(spectrum.run(16384).ok());
  check_estimate(spectrum.eigenvalue(), 4 * std::cos(band_angle), 2e-3);
  check_eigenvector(spectrum, left, 1e-3);
}

TEST_CASE("states past 2^24 stay exact in float") {
  Sparse<Band<float>> spectrum(400, 0, {UINT32_MAX}, {.burn_in = 64, .start = UINT32_MAX - 1});
  REQUIRE(spectrum.run(16384).ok());
  check_estimate(spectrum.eigenvalue(), 4 * std::cos(band_angle), 2e-3);
}

TEST_CASE_TEMPLATE("a reducible matrix gives the top of what the start can reach", Real, float, double) {
  const Known triangle = {{3, 1, 0, 0, 1, 1, 0, 0, 0}, 3, {0.6, 0.3, 0.1}};
  Dense<Real> whole(800, triangle, {.burn_in = 64});
  REQUIRE(whole.run(4096).ok());
  check_estimate(whole.eigenvalue(), 3, 2e-3);
  check_eigenvector(whole, triangle.left, 1e-3);

  Dense<Real> part(300, triangle, {.burn_in = 64, .start = 1});
  REQUIRE(part.run(4096).ok());
  check_estimate(part.eigenvalue(), 1, 2e-3);
  check_eigenvector(part, {0, 0.5, 0.5}, 1e-3);
}
