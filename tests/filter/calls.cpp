// The ways of feeding a filter from C++.
#include "models.hpp"
#include "support/statistics.hpp"

namespace {

using support::epsilon;
using support::near;
using support::snapshot;

// A drifting position, with two kinds of control and three sensors.
template <class R>
struct Robot {
  using Real = R;
  static constexpr int dimension = 1, normals = 1;

  struct Drive {
    Real speed;
    Real duration;
  };
  struct Stretch {
    Real scale;
    Real shift;
  };
  struct Fix {
    Real position;
  };
  struct Beyond {
    Real wall;
  };

  Real spread = 1;

  void start(kac::State<Real> x, kac::Noise<Real> noise) const { x[0] = spread * noise.normal(0); }
  void move(kac::State<Real> x, kac::Noise<Real> noise, Drive drive = {0, 1}) const {
    x[0] += drive.speed * drive.duration + spread * kac::sqrt(drive.duration) * noise.normal(0);
  }
  void move(kac::State<Real> x, kac::Noise<Real> /*noise*/, Stretch stretch) const {
    x[0] = stretch.scale * x[0] + stretch.shift;
  }

  [[nodiscard]] Real log_potential(kac::ConstState<Real> x, Fix fix) const {
    return -((x[0] - fix.position) * (x[0] - fix.position) + kac::log_2pi<Real>) / 2;
  }
  [[nodiscard]] Real log_potential(kac::ConstState<Real> x, Beyond beyond) const {
    return x[0] > beyond.wall ? 0 : -kac::infinity<Real>;
  }
  [[nodiscard]] Real log_potential(kac::ConstState<Real> x, const std::vector<Fix>& fixes) const {
    Real sum = 0;
    for (const Fix fix : fixes) sum += log_potential(x, fix);
    return sum;
  }
};

}  // namespace

TEST_CASE_TEMPLATE("a step equals a prediction and an update, bit for bit", Real, float, double) {
  using Fix = typename Robot<Real>::Fix;
  const std::optional<Fix> series[] = {Fix{1}, Fix{3}, {}, {}, Fix{-1}, Fix{0}, Fix{0}, {}};
  under_every_scheme_and_rule([&](const kac::Options& options) {
    Filter<Robot<Real>> stepped(1001, Robot<Real>{}, options);
    Filter<Robot<Real>> parted(1001, Robot<Real>{}, options);
    Filter<Robot<Real>> whole(1001, Robot<Real>{}, options);
    for (const std::optional<Fix>& fix : series) {
      REQUIRE((fix ? stepped.step(*fix) : stepped.step(kac::missing)).ok());
      if (&fix != series) REQUIRE(parted.predict().ok());
      if (fix) REQUIRE(parted.update(fix).ok());
      CHECK(snapshot(stepped) == snapshot(parted));
    }
    REQUIRE((whole.run(series).ok() && parted.update(kac::missing).ok()));
    CHECK(snapshot(whole) == snapshot(parted));
    CHECK(whole.time() == 7);
  });
}

TEST_CASE_TEMPLATE("controls and changed parameters reach the move", Real, float, double) {
  using Drive = typename Robot<Real>::Drive;
  Filter<Robot<Real>> filter(300, Robot<Real>{0});
  // The first observation is of time 0, so its control is not used.
  REQUIRE(filter.step(kac::missing, Drive{100, 1}).ok());
  REQUIRE(filter.step(kac::missing, Drive{3, 0.5}).ok());
  CHECK(filter.mean()[0] == 1.5);
  REQUIRE((filter.predict(typename Robot<Real>::Stretch{2, 1}).ok() && filter.predict().ok()));
  CHECK(filter.mean()[0] == 4);
  CHECK(filter.variance()[0] == 0);
  filter.model().spread = 1;
  REQUIRE(filter.predict(Drive{0, 4}).ok());
  CHECK(near(filter.variance()[0], 4, support::allowed_errors * 4 * std::sqrt(2.0 / 300)));
}

TEST_CASE_TEMPLATE("updates from several sensors multiply between predictions", Real, float, double) {
  using Fix = typename Robot<Real>::Fix;
  Filter<Robot<Real>> filter(1000, Robot<Real>{}, kac::Options{.when = kac::When::every_step});
  // X_1 ~ N(0, 2), and three fixes of mean 0 leave it centred, so half of it is beyond 0.
  const double log_likelihood = -1 - (std::log(7.0) + 3 * kac::log_2pi<double>) / 2 - std::log(2.0);
  const double mean = std::sqrt(2.0 / 7 * 2 / kac::pi<double>);
  support::Sample z;
  support::Sample miss;
  for (std::uint64_t seed = 0; seed < 1000; ++seed) {
    REQUIRE((filter.reset(seed).ok() && filter.predict().ok() && filter.update(Fix{1}).ok() &&
             filter.update(typename Robot<Real>::Beyond{0}).ok() && filter.update(kac::missing).ok() &&
             filter.update(std::vector<Fix>{{-1}, {0}}).ok()));
    REQUIRE((filter.time() == 1 && filter.resamplings() == 0));
    REQUIRE(near(filter.log_z_increment(), filter.log_z(), 16 * epsilon<Real>));
    const double ratio = std::exp(filter.log_likelihood() - log_likelihood);
    z.add(ratio);
    miss.add(ratio * (filter.mean()[0] - mean));
  }
  support::check_mean(z, 1, 0.003);
  support::check_mean(miss, 0, 0.001);
}

TEST_CASE_TEMPLATE("a series stops at an observation that is NaN, and carries on as if it were missing", Real,
                   float, double) {
  using Fix = typename Robot<Real>::Fix;
  for (const std::size_t bad : {0, 2}) {
    std::vector<std::optional<Fix>> series = {Fix{1}, Fix{3}, Fix{2}, Fix{0}, Fix{1}};
    series[bad] = Fix{kac::not_a_number<Real>};
    Filter<Robot<Real>> filter(300, Robot<Real>{});
    CHECK(filter.run(series) == KAC_BAD_WEIGHT);
    CHECK(filter.fault().step == bad);
    REQUIRE(filter.run(std::span(series).subspan(bad + 1)).ok());
    series[bad].reset();
    Filter<Robot<Real>> other(300, Robot<Real>{});
    REQUIRE(other.run(series).ok());
    CHECK(snapshot(filter) == snapshot(other));
  }
}

TEST_CASE_TEMPLATE("a filter that is moved from hands over its buffer and its model", Real, float, double) {
  using Fixed = kac::Filter<Robot<Real>, 100, 32>;
  static typename Fixed::Buffer memory;
  Fixed first(memory, Robot<Real>{2});
  Fixed second(std::move(first));
  first.model().spread = 9;  // NOLINT(bugprone-use-after-move)
  CHECK(first.predict() == KAC_BAD_HANDLE);
  REQUIRE((second.reset(5).ok() && second.predict().ok()));
  Filter<Robot<Real>> dynamic(100, Robot<Real>{2}, kac::Options{.seed = 5});
  REQUIRE(dynamic.predict().ok());
  CHECK(snapshot<Real>(&memory) == snapshot(dynamic));
}
