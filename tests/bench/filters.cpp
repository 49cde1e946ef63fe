// Each kind of filter, on the model of level.hpp. The unit is a particle-step, and the value log Z.
#include "kac/filter.hpp"
#include "kac/math.hpp"
#include "level.hpp"

namespace bench {
namespace {

template <class M, class Real = typename M::Real>
auto through_cpp(std::uint32_t count, const Readings<Real>& readings, std::vector<std::byte>& memory) {
  memory.resize(kac::Filter<M>::bytes(count));
  return [&, count] {
    kac::Filter<M> filter(memory, count, {}, {.seed = fresh_seed()});
    require(filter.run(readings));
    return filter.log_likelihood();
  };
}

template <class Real, int Size>
void bootstrap_in(const char* variant, Real precision, std::uint32_t count) {
  using M = Level<Real, Size>;
  const std::string name = in_dimension("bootstrap", Size) + variant;
  if (!is_selected(name, count)) return;
  const Readings<Real> readings(steps_for(std::size_t{count} * Size), precision);
  plain::Cloud<Real, plain::Point<M>> cloud(count);
  const CFilter<Real> from_c{c_filter_model<M>(), with_count(count), readings};
  std::vector<std::byte> memory;
  against_plain<Real>(name, count, from_c.units(), [&] { return plain_filter<M>(cloud, readings, nothing); },
                      {{"cpp", through_cpp<M>(count, readings, memory)}, {"c", from_c}});
}

// The best proposal and look ahead, for a sensor of this precision.
template <class R>
struct Guided : Level<R> {
  using Real = R;
  using Base = Level<Real>;
  static constexpr Real precision = 4;
  static constexpr Real gain = Real(0.36 / 0.4225), spread = Real(0.15 / 0.65);

  static Real propose(kac::State<Real> x, kac::Noise<Real> noise, Reading<Real> y) {
    const Real from = x[0];
    x[0] = (1 - gain) * Base::kept * from + gain * y.value + spread * noise.normal(0);
    return Base::log_step(from, x[0]) - Base::log_bell(noise.normal(0)) + kac::log(spread / Base::sd);
  }
  static Real look_ahead(kac::ConstState<Real> x, Reading<Real> y) {
    return Base::log_bell((y.value - Base::kept * x[0]) * Real(1 / 0.65));
  }
};

template <class Real>
void guided_in(std::uint32_t count) {
  using M = Guided<Real>;
  using Calls = Callbacks<M>;
  using Point = plain::Point<M>;
  using Block = C_TYPE(block);
  if (!is_selected("guided", count)) return;
  const Readings<Real> readings(steps_for(count), M::precision);
  plain::Cloud<Real, Point> cloud(count);
  const auto by_hand = [&](auto step) {
    return [&, step] {
      cloud.reset();
      cloud.advance([&](Point& x) { return plain_step<M>(cloud.random, x, true, readings[0]); });
      for (std::size_t t = 1; t < readings.size(); ++t) step(readings[t]);
      return cloud.log_z;
    };
  };
  const auto proposed = [&](Point& x, Reading<Real> y) {
    const Real log_ratio = M::propose(plain::state(x), plain::Normals<M>(cloud.random), y);
    return log_ratio + M::log_potential(plain::state(x), y);
  };
  const auto time = [&](const char* name, const C_TYPE(filter_model) & model, const Run& reference) {
    const CFilter<Real> from_c{model, with_count(count), readings};
    if (model.look_ahead == nullptr)
      return against_plain<Real>(name, count, from_c.units(), reference, {{"c", from_c}});
    std::vector<std::byte> memory;
    against_plain<Real>(name, count, from_c.units(), reference,
                        {{"cpp", through_cpp<M>(count, readings, memory)}, {"c", from_c}});
  };

  auto model = c_filter_model<M>();
  model.injection = Real(0.01);
  time("guided-injection", model, by_hand([&](Reading<Real> y) {
         cloud.advance([&](Point& x) {
           return plain_step<M>(cloud.random, x, cloud.random.uniform() < Real(0.01), y);
         });
       }));

  model.injection = 0;
  model.propose = [](void*, const Block* block, const void* observation, const void*, Real* log_ratios) {
    const auto y = reading_at<Real>(observation);
    return Calls::each(block,
                       [=](std::size_t i, auto x, auto noise) { log_ratios[i] = M::propose(x, noise, y); });
  };
  time("guided-proposal", model,
       by_hand([&](Reading<Real> y) { cloud.advance([&](Point& x) { return proposed(x, y); }); }));

  model.look_ahead = [](void*, const Block* block, const void* observation, const void*, Real* values) {
    const auto y = reading_at<Real>(observation);
    return Calls::each(block, [=](std::size_t i, auto x, auto) { values[i] = M::look_ahead(x, y); });
  };
  time("guided-auxiliary", model, by_hand([&](Reading<Real> y) {
         cloud.due = false;
         cloud.advance([&](Point& x) { return M::look_ahead(plain::state(x), y); });
         cloud.advance([&](Point& x) {
           const Real guess = M::look_ahead(plain::state(x), y);
           return proposed(x, y) - guess;
         });
       }));
}

// The host moves and weights the particles with no callbacks, and reads the mean at each step.
template <class Real>
void hosted_in(std::uint32_t count) {
  using M = Level<Real>;
  if (!is_selected("hosted", count)) return;
  const Readings<Real> readings(steps_for(count));
  plain::Cloud<Real, plain::Point<M>> cloud(count);
  const auto by_hand = [&] {
    double means = 0;
    const double log_z = plain_filter<M>(
        cloud, readings, [&](std::size_t) { means += cloud.mean([](const auto& x) { return x[0]; }); });
    return log_z + means;
  };
  const kac_shape shape = {.size = sizeof shape, .dimension = 1};
  const kac_options options = with_count(count);
  const auto system = MAKE(system, &shape, &options);
  std::vector<Real> values(count);
  kac::Generator generator(1);
  const auto from_c = [&] {
    require(C(system_reset)(system, fresh_seed()));
    auto* const particles = C(system_cloud)(system);
    double means = 0;
    for (std::size_t t = 0; t < readings.size(); ++t) {
      if (t != 0) require(C(system_move)(system, nullptr, nullptr));
      Real* const x = C(cloud_column)(particles, 0);
      const Reading<Real> y = readings[t];
      C(fill_normal)(&generator, values.data(), count);
      for (std::size_t i = 0; i < values.size(); ++i) {
        x[i] = M::kept * x[i] + (t == 0 ? 1 : M::sd) * values[i];
        values[i] = M::log_sensor(x[i], y);
      }
      require(C(system_add_log_weights)(system, values.data(), count));
      means += mean_of<Real>(particles);
    }
    return C(cloud_log_z)(particles) + means;
  };
  against_plain<Real>("hosted", count, static_cast<double>(readings.size() * count), by_hand,
                      {{"c", from_c}});
}

// The model never reads its payload, so a step costs what resampling it does.
template <class Real, std::size_t Bytes>
void payload_in(std::uint32_t count) {
  using M = Level<Real>;
  struct Laden : plain::Point<M> {
    std::array<std::byte, Bytes> payload;
  };
  const std::string name = "payload-b" + std::to_string(Bytes);
  if (!is_selected(name, count)) return;
  const Readings<Real> readings(64);
  plain::Cloud<Real, Laden> cloud(count);
  auto model = c_filter_model<M>();
  model.payload_bytes = Bytes;
  const CFilter<Real> from_c{model, with_count(count), readings};
  against_plain<Real>(name, count, from_c.units(), [&] { return plain_filter<M>(cloud, readings, nothing); },
                      {{"c", from_c}});
}

template <class Real>
void bootstrap_in() {
  for (const std::uint32_t count : {32, 1024, 1 << 20}) {
    bootstrap_in<Real, 1>("-even", 1, count);
    bootstrap_in<Real, 1>("-uneven", 20, count);
    bootstrap_in<Real, 10>("", 1, std::min(count, 1U << 17));
    bootstrap_in<Real, 100>("", 1, std::min(count, 1U << 14));
  }
}

template <class Real>
void payload_in() {
  for (const std::uint32_t count : {32, 1024}) {
    payload_in<Real, 16>(count);
    payload_in<Real, 1024>(count);
    payload_in<Real, 65536>(count);
  }
}

}  // namespace

void bootstrap() {
  bootstrap_in<float>();
  bootstrap_in<double>();
}

void guided() {
  for (const std::uint32_t count : {32, 1024, 1 << 18}) {
    guided_in<float>(count);
    guided_in<double>(count);
  }
}

void hosted() {
  for (const std::uint32_t count : {32, 1024, 1 << 20}) {
    hosted_in<float>(count);
    hosted_in<double>(count);
  }
}

void payload() {
  payload_in<float>();
  payload_in<double>();
}

}  // namespace bench
