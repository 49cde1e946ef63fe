// The methods that run many filters, through C, on the model of level.hpp. The unit is a step of one inner
// particle, and N is the particles of each filter.
#include "level.hpp"

namespace bench {
namespace {

template <class Real>
void islands_in(std::uint32_t count, std::uint32_t particles) {
  using M = Level<Real>;
  using Point = plain::Point<M>;
  struct Island {
    std::vector<Point> x;
    std::vector<Real> log_weights;
    double log_mean_weight;
  };
  const Readings<Real> readings(64);
  plain::Cloud<Real, Island> outer(count);
  plain::Cloud<Real, Point> inner(particles);
  for (Island& island : outer.x) island = {inner.x, inner.log_weights, 0};
  const auto step = [&](Island& island, std::size_t t) {
    inner.x.swap(island.x);
    inner.log_weights.swap(island.log_weights);
    if (t == 0) inner.reset();
    inner.earlier_log_z = t == 0 ? 0 : -island.log_mean_weight;
    inner.advance([&, y = readings[t]](Point& x) { return plain_step<M>(inner.random, x, t == 0, y); });
    island.log_mean_weight = inner.due ? 0 : inner.log_z - inner.earlier_log_z;
    if (inner.due) inner.resample();
    inner.x.swap(island.x);
    inner.log_weights.swap(island.log_weights);
    return static_cast<Real>(inner.log_z);
  };
  const auto by_hand = [&] {
    outer.reset();
    for (std::size_t t = 0; t < readings.size(); ++t)
      outer.advance([&](Island& island) { return step(island, t); });
    return outer.log_z;
  };

  const auto model = c_filter_model<M>();
  const kac_options between = with_count(count);
  const kac_options within = with_count(particles);
  const auto islands = MAKE(islands, &model, &between, &within);
  const auto from_c = [&] {
    require(C(islands_reset)(islands, nullptr, fresh_seed()));
    require(C(islands_run)(islands, &readings.series));
    return C(cloud_log_z)(C(islands_cloud)(islands));
  };
  against_plain<Real>("islands", particles, static_cast<double>(readings.size() * count * particles), by_hand,
                      {{"c", from_c}});
}

// The sensor's precision is unknown, with a uniform prior from 1/2 to 2. Each reference is the cost of the
// method's parts: as many steps of a plain filter.
template <class Real>
struct Unknown {
  using M = Level<Real>;
  using Block = C_TYPE(block);
  using Map = C_TYPE(linear_map);
  static constexpr Real lower = Real(0.5), upper = 2;

  Readings<Real> readings{64};
  C_TYPE(parameters)
  prior = {.size = sizeof prior,
           .dimension = 1,
           .uniforms = 1,
           .instance_bytes = 2 * sizeof(Real),
           .start =
               [](void*, const Block* block) {
                 for (std::size_t i = 0; i < block->count; ++i)
                   block->state[i] = lower + (upper - lower) * block->uniforms[i];
                 return 0;
               },
           .log_prior = [](void*, const Block* block,
                           Real* values) { return std::fill_n(values, block->count, Real(0)), 0; },
           .lower = &lower,
           .upper = &upper,
           .instantiate =
               [](void*, const Real* precision, void* instance) {
                 *static_cast<std::array<Real, 2>*>(instance) = {*precision, C(log)(*precision)};
                 return 0;
               }};

  void particles(std::uint32_t count) {
    auto model = c_filter_model<M>();
    model.log_potential = [](void* instance, const Block* block, const void* observation, Real* values) {
      const auto [precision, log_precision] = *static_cast<const std::array<Real, 2>*>(instance);
      const Reading<Real> y = {reading_at<Real>(observation).value, precision};
      for (std::size_t i = 0; i < block->count; ++i)
        values[i] = M::log_sensor(block->state[i], y) + log_precision;
      return 0;
    };
    plain::Cloud<Real, plain::Point<M>> cloud(count);
    const auto steps = static_cast<double>(readings.size() * count);
    const auto by_hand = [&] { return plain_filter<M>(cloud, readings, nothing); };

    // The value is the mean precision.
    const C_TYPE(pmmh_options) options = {.size = sizeof options, .count = count, .warm_up = KAC_NO_WARM_UP};
    const auto pmmh = MAKE(pmmh, &prior, &model, &readings.series, &options);
    const auto transitions = [&] {
      Real mean = 0;
      require(C(pmmh_run)(pmmh, 8));
      require(C(pmmh_mean)(pmmh, 0, &mean));
      return Outcome{mean, 8 * steps};
    };
    compare<Real>("parameters-pmmh", count, steps, by_hand, {{"c", transitions}});

    const kac_options outer = with_count(64);
    const kac_options inner = with_count(count);
    const Owned smc2(C(smc2_bytes)(&prior, &model, &outer, &inner), C(smc2_init), &prior, &model, &outer,
                     &inner, nullptr);
    const auto sampled = [&] {
      require(C(smc2_reset)(smc2, fresh_seed()));
      require(C(smc2_run)(smc2, &readings.series));
      return Outcome{mean_of<Real>(C(smc2_cloud)(smc2)),
                     static_cast<double>(C(smc2_report)(smc2)->inner_steps)};
    };
    compare<Real>("parameters-smc2", count, steps, by_hand, {{"c", sampled}});
  }

  // Here N is the number of Kalman filters.
  void kalman(std::uint32_t count) {
    const C_TYPE(linear_model) model = {
        .size = sizeof model,
        .states = 1,
        .observed = 1,
        .initial = [](void*, const Block* block,
                      const Map* map) { return std::fill_n(map->covariance, block->count, Real(1)), 0; },
        .transition =
            [](void*, const Block* block, const void*, const Map* map) {
              std::fill_n(map->matrix, block->count, M::kept);
              std::fill_n(map->covariance, block->count, M::sd * M::sd);
              return 0;
            },
        .sensor =
            [](void*, const Block* block, const Map* map) {
              std::fill_n(map->matrix, block->count, Real(1));
              for (std::size_t i = 0; i < block->count; ++i)
                map->covariance[i] = 1 / (block->state[i] * block->state[i]);
              return 0;
            }};
    const kac_options options = with_count(count);
    const Owned sampler(C(kalman_sampler_bytes)(&prior, &model, &options), C(kalman_sampler_init), &prior,
                        &model, &options, nullptr);
    const auto sampled = [&] {
      require(C(kalman_sampler_reset)(sampler, fresh_seed()));
      require(C(kalman_sampler_run)(sampler, &readings.series));
      return Outcome{mean_of<Real>(C(kalman_sampler_cloud)(sampler)),
                     static_cast<double>(C(kalman_sampler_report)(sampler)->inner_steps)};
    };

    struct Belief {
      Real precision, mean, variance;
    };
    plain::Cloud<Real, Belief> cloud(count);
    const auto by_hand = [&] {
      cloud.reset();
      for (Belief& belief : cloud.x) belief = {lower + (upper - lower) * cloud.random.uniform(), 0, 1};
      for (const Reading<Real> y : readings) {
        cloud.advance([&](Belief& x) {
          const Real error = y.value - x.mean;
          const Real inverse = 1 / (x.variance + 1 / (x.precision * x.precision));
          const Real gain = x.variance * inverse;
          x = {x.precision, M::kept * (x.mean + gain * error),
               M::kept * M::kept * x.variance * (1 - gain) + M::sd * M::sd};
          return (std::log(inverse) - error * error * inverse) / 2;
        });
      }
      return cloud.log_z;
    };
    compare<Real>("parameters-kalman", count, static_cast<double>(readings.size() * count), by_hand,
                  {{"c", sampled}});
  }
};

}  // namespace

void islands() {
  for (const auto& [count, particles] : {std::pair(128U, 32U), {8, 1024}}) {
    islands_in<float>(count, particles);
    islands_in<double>(count, particles);
  }
}

void parameters() {
  for (const std::uint32_t count : {32, 1024}) {
    Unknown<float>().particles(count);
    Unknown<double>().particles(count);
    Unknown<float>().kalman(count);
    Unknown<double>().kalman(count);
  }
}

}  // namespace bench
