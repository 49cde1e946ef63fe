// Every estimate against the plain computation in long double.
#include <functional>

#include "kac/random.hpp"
#include "kac/system.hpp"
#include "support/objects.hpp"

namespace {

using support::epsilon;
using support::near;
using Long = long double;

// More coordinates than share a pass. The first is an angle, and the second a whole number with many ties.
constexpr std::size_t dimension = 10;

template <class Real>
using Host = support::Owned<kac::HostSystem<Real, dimension>>;

// Checks a cloud under one law, given the log-weights that the law should have.
template <class Real>
class Oracle {
 public:
  Oracle(Host<Real>& cloud, kac::Law law, const std::vector<Long>& log_weights) : cloud_(cloud), law_(law) {
    Long total = 0;
    for (const Long value : log_weights) total += std::exp(value);
    for (const Long value : log_weights) weights_.push_back(std::exp(value) / total);
  }

  void check() {
    check_weights();
    check_moments();
    check_direction();
    for (const std::size_t k : {1, 2}) check_quantiles(k);
    for (const std::size_t bins : {1, 16, 512, 2048}) check_histogram(bins);
  }

 private:
  static constexpr Long tolerance = 8 * epsilon<Real>;

  [[nodiscard]] Long mean_of(const std::function<Long(std::size_t)>& value) const {
    Long sum = 0;
    for (std::size_t i = 0; i < weights_.size(); ++i) sum += weights_[i] > 0 ? weights_[i] * value(i) : 0;
    return sum;
  }

  void check_weights() {
    const std::vector<Real> weights = support::weights_of(cloud_, law_);
    std::vector<Real> logarithms(weights.size());
    REQUIRE(cloud_.log_weights(logarithms, law_).ok());
    for (std::size_t i = 0; i < weights.size(); ++i) {
      REQUIRE(support::near_weight(weights[i], weights_[i]));
      REQUIRE(near(logarithms[i], std::log(weights_[i]), 4 * tolerance));
    }
    if (law_ == kac::Law::before_weighting) return;
    const Long size = 1 / mean_of([&](std::size_t i) { return weights_[i]; });
    CHECK(near(cloud_.effective_sample_size(), size, tolerance * size));
  }

  void check_moments() {
    const auto mean = cloud_.mean(law_);
    const auto variance = cloud_.variance(law_);
    const auto covariance = cloud_.covariance(law_);
    Long exact[dimension];
    for (std::size_t j = 0; j < dimension; ++j) {
      const auto x = cloud_.column(j);
      exact[j] = mean_of([&](std::size_t i) { return x[i]; });
      CHECK(near(mean[j], exact[j], tolerance * mean_of([&](std::size_t i) { return std::abs(x[i]); })));
      CHECK(variance[j] == covariance[j][j]);
      for (std::size_t k = 0; k <= j; ++k) {
        const auto y = cloud_.column(k);
        const auto product = [&](std::size_t i) { return (x[i] - exact[j]) * (y[i] - exact[k]); };
        const Long scale = std::sqrt(Long{variance[j]} * variance[k]) + tolerance;
        CHECK(near(covariance[j][k], mean_of(product), tolerance * scale));
        CHECK(covariance[j][k] == covariance[k][j]);
      }
    }
    const auto x = cloud_.column(2);
    const Long square = mean_of([&](std::size_t i) { return Long{x[i]} * x[i] + i; });
    CHECK(near(cloud_.expectation([](auto p) { return p[2] * p[2] + static_cast<Real>(p.index()); }, law_),
               square, tolerance * square));
    CHECK(near(cloud_.expectation([](auto p) { return p[2] > 2; }, law_),
               mean_of([&](std::size_t i) { return x[i] > 2; }), tolerance));
  }

  void check_direction() {
    const auto x = cloud_.column(0);
    const Long sine = mean_of([&](std::size_t i) { return std::sin(Long{x[i]}); });
    const Long cosine = mean_of([&](std::size_t i) { return std::cos(Long{x[i]}); });
    const Long length = std::hypot(sine, cosine);
    const kac::Direction<Real> direction = cloud_.circular_mean(0, law_);
    CHECK(near(direction.mean, std::atan2(sine, cosine), tolerance / length));
    CHECK(near(direction.spread * direction.spread, -2 * std::log(length), 2 * tolerance / length));
  }

  // The quantile has weight p at or below it, and less than p below it.
  void check_quantiles(std::size_t coordinate) {
    const auto x = cloud_.column(coordinate);
    for (const Real p : {Real(0), Real(1e-6), Real(0.025), Real(0.5), Real(0.9), Real(0.99999), Real(1)}) {
      CAPTURE(p);
      const Real quantile = cloud_.quantile(coordinate, p, law_);
      CHECK(mean_of([&](std::size_t i) { return x[i] == quantile; }) > 0);
      CHECK(mean_of([&](std::size_t i) { return x[i] < quantile; }) <= p * (1 + tolerance));
      CHECK(mean_of([&](std::size_t i) { return x[i] <= quantile; }) >= p * (1 - tolerance));
      if (p == 1) CHECK(mean_of([&](std::size_t i) { return x[i] > quantile; }) == 0);
    }
  }

  // From 0 to 4, so that no edge is rounded.
  void check_histogram(std::size_t bins) {
    for (const std::size_t coordinate : {1, 2}) {
      std::vector<Long> exact(bins);
      for (std::size_t i = 0; i < weights_.size(); ++i) {
        const Real x = cloud_.column(coordinate)[i];
        if (x >= 0 && x <= 4)
          exact[std::min(static_cast<std::size_t>(Long{x} / 4 * bins), bins - 1)] += weights_[i];
      }
      std::vector<Real> masses(bins, -1);
      REQUIRE(cloud_.histogram(coordinate, 0, 4, masses, law_).ok());
      for (std::size_t bin = 0; bin < bins; ++bin) REQUIRE(support::near_weight(masses[bin], exact[bin]));
    }
  }

  Host<Real>& cloud_;
  kac::Law law_;
  std::vector<Long> weights_;
};

// A cloud, and beside it the log-weights of both its laws.
template <class Real>
class Story {
 public:
  explicit Story(std::size_t count) : cloud_(count, kac::Options{.when = kac::When::never}), after_(count) {
    for (std::size_t i = 0; i < count; ++i) {
      const Real shared = kac::normal<Real>(generator_);
      for (std::size_t k = 0; k < dimension; ++k) {
        cloud_.column(k)[i] = static_cast<Real>(k) + shared / 2 + kac::normal<Real>(generator_);
      }
      cloud_.column(1)[i] = std::round(2 * cloud_.column(1)[i]);
    }
    settle("at the start");
  }

  // The potentials are multiples of 1/64, whose sums are exact. Some are zero, among them a whole block's.
  void weigh() {
    std::vector<Real> potentials(after_.size());
    before_ = after_;
    for (std::size_t i = 0; i < potentials.size(); ++i) {
      potentials[i] = std::round(64 * kac::normal<Real>(generator_)) / 64 - 20;
      if (i != 0 && (generator_() % 8 == 0 || i / 256 == 1)) potentials[i] = -kac::infinity<Real>;
      if (std::isinf(after_[i])) cloud_.column(i % dimension)[i] = kac::not_a_number<Real>;
      after_[i] += potentials[i];
    }
    REQUIRE(cloud_.add_log_weights(potentials).ok());
    check("after a weighting");
  }

  void refuse() {
    std::vector<Real> potentials(after_.size(), 1);
    potentials.back() = kac::not_a_number<Real>;
    REQUIRE(cloud_.add_log_weights(potentials) == KAC_BAD_WEIGHT);
    settle("after a refusal");
  }

  void advance() {
    REQUIRE(cloud_.advance().ok());
    settle("after a move");
  }

  void resample() {
    REQUIRE(cloud_.resample().ok());
    std::ranges::fill(after_, 0);
    settle("after a resampling");
  }

 private:
  void settle(doctest::String event) {
    before_ = after_;
    check(event);
  }

  void check(const doctest::String& event) {
    for (const kac::Law law : support::laws) {
      INFO(after_.size(), " particles ", event, ", law ", law);
      Oracle<Real>(cloud_, law, law == kac::Law::after_weighting ? after_ : before_).check();
    }
  }

  kac::Generator generator_{1};
  Host<Real> cloud_;
  std::vector<Long> after_;
  std::vector<Long> before_;
};

}  // namespace

TEST_CASE_TEMPLATE("estimates agree with plain sums, whatever the cloud has been through", Real, float,
                   double) {
  for (const std::size_t count : {1, 2, 255, 256, 257, 1000, 5000}) {
    Story<Real> story(count);
    story.refuse();
    story.weigh();
    story.refuse();
    story.weigh();
    story.advance();
    story.weigh();
    story.weigh();
    story.refuse();
    story.resample();
    story.weigh();
    story.advance();
    story.weigh();
  }
}
