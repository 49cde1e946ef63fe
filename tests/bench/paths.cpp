// What follows a filter or runs one, on the model of level.hpp. The unit is a particle-step, with the
// filter's own work included.
#include "plain/paths.hpp"

#include <numeric>

#include "level.hpp"

namespace bench {
namespace {

template <class Real>
struct Followers {
  using M = Level<Real>;
  using Block = C_TYPE(block);
  using Cloud = C_TYPE(cloud);
  static constexpr std::uint32_t length = 64, lag = 15;

  std::uint32_t count;
  Readings<Real> readings{length};
  CFilter<Real> filter{c_filter_model<M>(), with_count(count), readings};
  kac_history_options shape = {.size = sizeof shape, .count = count, .dimension = 1, .capacity = length};
  Owned<C_TYPE(history)> history = MAKE(history, &shape);
  plain::Cloud<Real, plain::Point<M>> cloud{count};
  plain::History<M> past{static_cast<int>(count), length};

  void time(const std::string& name, const Run& by_hand, const Run& from_c) const {
    against_plain<Real>(name, count, filter.units(), by_hand, {{"c", from_c}});
  }

  double record_by_hand() {
    return plain_filter<M>(cloud, readings, [&](std::size_t t) { past.record(cloud, static_cast<int>(t)); });
  }
  void record() const {
    require(C(history_reset)(history));
    filter.stepping([&](std::size_t) { require(C(history_record)(history, filter.cloud)); });
  }

  // The mean over time of the clouds that `at` gives.
  template <class At, class Handle>
  static double smoothed_mean(At at, const Handle& handle) {
    double total = 0;
    for (std::uint64_t t = length; t-- != 0;) {
      Cloud* law = nullptr;
      require(at(handle, t, &law));
      total += mean_of<Real>(law);
    }
    return total / length;
  }

  void genealogy() {
    time(
        "genealogy-history", [&] { return record_by_hand(), past.mean_of_lines(); },
        [&] { return record(), smoothed_mean(C(history_at), history); });

    plain::Cloud<Real, std::array<Real, 2>> summing(count);
    const auto by_hand = [&] {
      plain_filter<M>(summing, readings, [&](std::size_t t) {
        for (auto& x : summing.x) x[1] = x[0] + (t == 0 ? 0 : x[1]);
      });
      return summing.mean([](const auto& x) { return x[1]; }) / length;
    };
    const kac_lineage_options options = {.size = sizeof options, .count = count, .sums = 1};
    const auto lineage = MAKE(lineage, &options);
    const auto add = [](void*, const Block* block, Real* sums) {
      for (std::size_t i = 0; i < block->count; ++i) sums[i] += block->state[i];
      return 0;
    };
    time("genealogy-lineage", by_hand, [&] {
      require(C(lineage_reset)(lineage));
      filter.stepping([&](std::size_t) { require(C(lineage_add)(lineage, filter.cloud, add, nullptr)); });
      return mean_of<Real>(C(lineage_cloud)(lineage)) / length;
    });
  }

  void fixed_lag() {
    // Each particle carries a ring of its last states.
    plain::Cloud<Real, std::array<Real, lag + 1>> rings(count);
    const auto by_hand = [&] {
      double total = 0;
      plain_filter<M>(rings, readings, [&](std::size_t t) {
        const std::size_t slot = 1 + t % lag;
        if (t >= lag) total += rings.mean([=](const auto& x) { return x[slot]; });
        for (auto& x : rings.x) x[slot] = x[0];
      });
      return total / (length - lag);
    };
    const kac_fixed_lag_options options = {
        .size = sizeof options, .count = count, .dimension = 1, .lag = lag};
    const auto smoother = MAKE(fixed_lag, &options);
    time("smoother-lag", by_hand, [&] {
      require(C(fixed_lag_reset)(smoother));
      double total = 0;
      filter.stepping([&](std::size_t t) {
        require(C(fixed_lag_record)(smoother, filter.cloud));
        if (t < lag) return;
        Cloud* law = nullptr;
        require(C(fixed_lag_at)(smoother, t - lag, &law));
        total += mean_of<Real>(law);
      });
      return total / (length - lag);
    });
  }

  void backward(const char* name, kac_backward_method method, std::uint32_t paths, const Run& by_hand) {
    const kac_backward_options options = {.size = sizeof options,
                                          .count = count,
                                          .dimension = 1,
                                          .capacity = length,
                                          .paths = paths,
                                          .method = method};
    const auto sampler = MAKE(backward, &options);
    time(name, by_hand, [&] {
      record();
      require(C(backward_start)(sampler, history, fresh_seed()));
      require(C(backward_run)(sampler, &filter.model, nullptr, 0));
      return smoothed_mean(C(backward_at), sampler);
    });
  }

  void smoother() {
    fixed_lag();
    backward("smoother-mcmc", KAC_BACKWARD_MCMC, count,
             [&] { return record_by_hand(), past.mean_by_backward_moves(); });
    backward("smoother-exact", KAC_BACKWARD_EXACT, 8, [&] {
      record_by_hand();
      double total = 0;
      for (int i = 0; i < 8; ++i) past.draw_path(true), total += past.mean_of_path();
      return total / 8;
    });
  }

  void path(const char* name, kac_path_method method, std::uint64_t sweeps, const Run& by_hand) {
    const C_TYPE(path_chain_options) options = {.size = sizeof options, .count = count, .method = method};
    const auto chain = MAKE(path_chain, &filter.model, &readings.series, &options);
    require(C(path_chain_run)(chain, 1));
    time(name, by_hand, [&] {
      require(C(path_chain_run)(chain, sweeps));
      const Real* const states = C(path_chain_path)(chain)->states;
      return std::accumulate(states, states + length, 0.0) / length;
    });
  }

  void paths() {
    for (const auto& kind : {std::pair("path-gibbs", KAC_PARTICLE_GIBBS),
                             {"path-backward", KAC_BACKWARD_GIBBS},
                             {"path-ancestor", KAC_ANCESTOR_GIBBS}})
      path(kind.first, kind.second, 1,
           [&] { return past.sweep(readings, kind.second), past.mean_of_path(); });
    double accepted = -kac::infinity<double>;
    path("path-pimh", KAC_PIMH, 1, [&] {
      const double log_z = record_by_hand();
      if (plain::accepts(past.random, static_cast<Real>(log_z - accepted)))
        past.draw_path(false), accepted = log_z;
      return past.mean_of_path();
    });

    // Only under a vague sensor are such paths ever accepted.
    readings = Readings<Real>(length, Real(0.1));
    accepted = -kac::infinity<double>;
    path("path-prior", KAC_PRIOR_PATHS, count, [&] {
      std::array<Real, length> proposal;
      for (std::uint32_t i = 0; i < count; ++i) {
        plain::Point<M> x{};
        Real log_likelihood = 0;
        for (std::size_t t = 0; t < length; ++t) {
          log_likelihood += plain_step<M>(past.random, x, t == 0, readings[t]);
          proposal[t] = x[0];
        }
        if (!plain::accepts(past.random, static_cast<Real>(log_likelihood - accepted))) continue;
        std::copy(proposal.begin(), proposal.end(), past.path.begin());
        accepted = log_likelihood;
      }
      return past.mean_of_path();
    });
  }
};

// Each step ends with two moves of the newest state, given the one before. The value is log Z.
template <class Real>
struct Shaken {
  using M = Level<Real>;
  using Point = std::array<Real, 2>;

  // It starts from the stationary law, which takes two normals.
  struct Pair : M {
    static constexpr int dimension = 2, normals = 2;
    static void start(kac::State<Real> x, kac::Noise<Real> noise) {
      x[0] = noise.normal(1);
      move(x, noise);
    }
    static void move(kac::State<Real> x, kac::Noise<Real> noise) {
      x[1] = x[0];
      M::move(x, noise);
    }
  };

  std::uint32_t count;
  Readings<Real> readings{64};
  plain::Cloud<Real, Point> cloud{count};
  kac_rejuvenation_options options = {.size = sizeof options, .count = count, .fixed = 1};

  template <class Propose, class Density>
  auto by_hand(Propose propose, Density log_density) {
    return [=, this] {
      cloud.reset();
      for (Point& x : cloud.x) x[0] = cloud.random.normal();
      for (const Reading<Real> y : readings) {
        cloud.advance([&](Point& x) { return x[1] = x[0], plain_step<M>(cloud.random, x, false, y); });
        if (cloud.due) cloud.resample();
        for (Point& x : cloud.x) {
          plain::Walker<Real, 2> walker = {x, log_density(x, y)};
          for (int move = 0; move < 2; ++move) {
            const Point proposal = {propose(walker.x, cloud.random.normal()), x[1]};
            walker.offer(cloud.random, proposal, log_density(proposal, y));
          }
          x = walker.x;
        }
      }
      return cloud.log_z;
    };
  }

  static Real log_posterior(const Point& x, Reading<Real> y) {
    return M::log_step(x[1], x[0]) + M::log_sensor(x[0], y);
  }

  void walk() {
    const CFilter<Real> filter{c_filter_model<Pair>(), with_count(count), readings};
    Reading<Real> latest{};
    const auto log_density = [](void* context, const C_TYPE(block) * block, Real * values) {
      const auto y = reading_at<Real>(context);
      return Callbacks<Pair>::each(block, [=](std::size_t i, auto x, auto) {
        values[i] = log_posterior({x[0], x[1]}, y);
      });
    };
    const C_TYPE(rejuvenation_target) target = {
        .size = sizeof target, .dimension = 2, .moved = 1, .context = &latest, .log_density = log_density};
    const C_TYPE(kernel) kernel = {.size = sizeof kernel, .scale = 1};
    const Owned rejuvenator(C(rejuvenator_bytes)(&target, &options), C(rejuvenator_init), &target, &kernel,
                            &options);
    const auto from_c = [&] {
      return filter.stepping([&](std::size_t t) {
        latest = readings[t];
        require(C(rejuvenator_move)(rejuvenator, filter.cloud));
      });
    };
    const auto reference = by_hand([](const Point& x, Real normal) { return x[0] + normal; },
                                   [](const Point& x, Reading<Real> y) { return log_posterior(x, y); });
    against_plain<Real>("rejuvenation-walk", count, filter.units(), reference, {{"c", from_c}});
  }

  void refresher() {
    const CFilter<Real> filter{c_filter_model<M>(), with_count(count), readings};
    const kac_shape shape = {.size = sizeof shape, .dimension = 1, .normals = 1};
    const auto refresher = MAKE(refresher, &shape, &options);
    const auto from_c = [&] {
      require(C(filter_reset)(filter.filter, nullptr, fresh_seed()));
      require(C(refresher_run)(refresher, filter.filter, &readings.series));
      return C(cloud_log_z)(filter.cloud);
    };
    const auto reference =
        by_hand([](const Point& x, Real normal) { return M::kept * x[1] + M::sd * normal; },
                [](const Point& x, Reading<Real> y) { return M::log_sensor(x[0], y); });
    against_plain<Real>("rejuvenation-refresher", count, filter.units(), reference, {{"c", from_c}});
  }
};

template <template <class> class Workload>
void at_each_size(void (Workload<float>::*single)(), void (Workload<double>::*twice)()) {
  for (const std::uint32_t count : {32, 1024, 16384}) {
    (Workload<float>{count}.*single)();
    (Workload<double>{count}.*twice)();
  }
}

}  // namespace

void genealogy() { at_each_size<Followers>(&Followers<float>::genealogy, &Followers<double>::genealogy); }
void smoother() { at_each_size<Followers>(&Followers<float>::smoother, &Followers<double>::smoother); }
void path() { at_each_size<Followers>(&Followers<float>::paths, &Followers<double>::paths); }

void rejuvenation() {
  at_each_size<Shaken>(&Shaken<float>::walk, &Shaken<double>::walk);
  at_each_size<Shaken>(&Shaken<float>::refresher, &Shaken<double>::refresher);
}

}  // namespace bench
