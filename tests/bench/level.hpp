// The model of the filters and smoothers: autoregressions, of which a sensor reads the first. It is nearly
// free, so what is timed is the method.
#pragma once

#include "c_api.hpp"
#include "plain/cloud.hpp"

namespace bench {

template <class Real>
struct Reading {
  Real value;
  Real precision;  // 1 / the sensor's standard deviation
};

template <class R, int Size = 1>
struct Level {
  using Real = R;
  static constexpr int dimension = Size, normals = Size;
  static constexpr Real kept = Real(0.8), sd = Real(0.6);

  static void start(kac::State<Real> x, kac::Noise<Real> noise) {
    for (int k = 0; k < Size; ++k) x[k] = noise.normal(k);
  }
  static void move(kac::State<Real> x, kac::Noise<Real> noise) {
    for (int k = 0; k < Size; ++k) x[k] = kept * x[k] + sd * noise.normal(k);
  }
  static Real log_potential(kac::ConstState<Real> x, Reading<Real> y) { return log_sensor(x[0], y); }

  static Real log_sensor(Real x, Reading<Real> y) { return log_bell((y.value - x) * y.precision); }
  static Real log_step(Real from, Real to) { return log_bell((to - kept * from) * (1 / sd)); }
  static Real log_bell(Real z) { return -z * z / 2; }
};

template <class Real>
struct Readings : std::vector<Reading<Real>> {
  explicit Readings(std::size_t length, Real precision = 1) {
    plain::Random<Real> random;
    for (Real x = random.normal(); this->size() < length;
         x = Level<Real>::kept * x + Level<Real>::sd * random.normal())
      this->push_back({x + random.normal() / precision, precision});
    series = {.size = sizeof series,
              .length = length,
              .observations = this->data(),
              .stride = sizeof(Reading<Real>)};
  }
  kac_series series;
};

// Enough steps to time, and few enough for a million particles.
inline std::size_t steps_for(std::size_t values) {
  return std::clamp<std::size_t>((1 << 18) / values, 4, 256);
}

template <class Real>
Reading<Real> reading_at(const void* observation) {
  return *static_cast<const Reading<Real>*>(observation);
}

template <class M, class Real = typename M::Real>
C_TYPE(filter_model)
c_filter_model() {
  using Calls = Callbacks<M>;
  using Block = C_TYPE(block);
  auto model = Calls::template model<C_TYPE(filter_model)>();
  model.move = [](void* context, const Block* block, const void*) {
    return Calls::template moves<M::move>(context, block);
  };
  model.log_potential = [](void*, const Block* block, const void* observation, Real* values) {
    const auto y = reading_at<Real>(observation);
    return Calls::each(block, [=](std::size_t i, auto x, auto) { values[i] = M::log_potential(x, y); });
  };
  model.log_transition = [](void*, const Block* from, const Block* to, const void*, Real* values) {
    for (std::size_t i = 0; i < to->count; ++i) values[i] = M::log_step(from->state[i], to->state[i]);
    return 0;
  };
  return model;
}

// One particle's step in the plain bootstrap filter.
template <class M, class Real, std::size_t Size>
[[gnu::always_inline]] inline Real plain_step(plain::Random<Real>& random, std::array<Real, Size>& x,
                                              bool first, Reading<Real> y) {
  const plain::Normals<M> noise(random);
  first ? M::start(plain::state(x), noise) : M::move(plain::state(x), noise);
  return M::log_potential(plain::state(x), y);
}

inline constexpr auto nothing = [](std::size_t) {};

// The plain bootstrap filter, which calls after_step(t) and returns log Z.
template <class M, class Real, class Point, class AfterStep>
double plain_filter(plain::Cloud<Real, Point>& cloud, const Readings<Real>& readings, AfterStep after_step) {
  cloud.reset();
  for (std::size_t t = 0; t < readings.size(); ++t) {
    cloud.advance([&, y = readings[t]](Point& x) { return plain_step<M>(cloud.random, x, t == 0, y); });
    after_step(t);
  }
  return cloud.log_z;
}

// kac's filter, through C.
template <class Real>
struct CFilter {
  C_TYPE(filter_model) model;
  kac_options options;
  const Readings<Real>& readings;
  Owned<C_TYPE(filter)> filter = MAKE(filter, &model, &options);
  C_TYPE(cloud) * cloud = C(filter_cloud)(filter);

  double operator()() const {
    require(C(filter_reset)(filter, nullptr, fresh_seed()));
    require(C(filter_run)(filter, &readings.series));
    return C(cloud_log_z)(cloud);
  }

  template <class AfterStep>
  double stepping(AfterStep after_step) const {
    require(C(filter_reset)(filter, nullptr, fresh_seed()));
    for (std::size_t t = 0; t < readings.size(); ++t) {
      require(C(filter_step)(filter, &readings[t], nullptr));
      after_step(t);
    }
    return C(cloud_log_z)(cloud);
  }

  [[nodiscard]] double units() const { return static_cast<double>(readings.size() * options.count); }
};

}  // namespace bench
