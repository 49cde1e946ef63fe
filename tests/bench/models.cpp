// The models of models.h, each beside a plain loop, on data that were simulated from them.
#include "models.hpp"

#include <fstream>

#include "c_api.hpp"
#include "kac/chains.hpp"
#include "kac/filter.hpp"
#include "kac/sampler.hpp"
#include "plain/markov.hpp"

namespace bench {
namespace {

// The unit is a particle-step, and the value the log-likelihood. step(x, random, t) is the plain loop's.
template <class M, class Real = typename M::Real, class Series, class Step>
void filter_by(const char* name, std::uint32_t count, const Series& series,
               const C_TYPE(filter_model) & model, Step step) {
  if (!is_selected(name, count)) return;
  plain::Cloud<Real, plain::Point<M>> cloud(count);
  const auto by_hand = [&] {
    cloud.reset();
    for (std::size_t t = 0; t < series.size(); ++t)
      cloud.advance([&](auto& x) { return step(x, cloud.random, t); });
    return cloud.log_z;
  };
  std::vector<std::byte> memory(kac::Filter<M>::bytes(count));
  const auto from_cpp = [&] {
    kac::Filter<M> filter(memory, count, {}, {.seed = fresh_seed()});
    require(filter.run(series));
    return filter.log_likelihood();
  };
  const kac_options options = with_count(count);
  const auto filter = MAKE(filter, &model, &options);
  const auto from_c = [&] {
    require(C(filter_reset)(filter, nullptr, fresh_seed()));
    require(C(filter_run)(filter, series.c_series()));
    return C(cloud_log_z)(C(filter_cloud)(filter));
  };
  against_plain<Real>(name, count, static_cast<double>(series.size() * count), by_hand,
                      {{"cpp", from_cpp}, {"c", from_c}});
}

template <class Real>
void robot_in(std::uint32_t count, std::size_t steps) {
  using M = Robot<Real>;
  using Point = plain::Point<M>;
  const std::vector<typename M::Control> controls(steps, {Real(DISTANCE), Real(TURN)});
  const auto move = [&](Point& x, plain::Random<Real>& random, std::size_t t) {
    if (t == 0) {
      for (Real& value : x) value = random.normal() / 10;
      return;
    }
    const Real travelled = controls[t].distance + Real(DISTANCE_SD) * random.normal();
    x[2] = plain::wrap_angle(x[2] + controls[t].turn + Real(TURN_SD) * random.normal());
    x[0] += travelled * std::cos(x[2]);
    x[1] += travelled * std::sin(x[2]);
  };
  const auto sight = [](const Point& x, int k) -> typename M::Sighting {
    const Real east = M::landmark_x[k] - x[0];
    const Real north = M::landmark_y[k] - x[1];
    return {std::sqrt(east * east + north * north), std::atan2(north, east) - x[2]};
  };

  std::vector<typename M::Sightings> seen(steps);
  std::ifstream file(DATA "/robot.txt");
  for (auto& sightings : seen) {
    for (auto& [range, bearing] : sightings) file >> range >> bearing;
  }
  if (!file) throw std::runtime_error("cannot read " DATA "/robot.txt");

  const auto constant = static_cast<Real>(LANDMARKS * std::log(2 * kac::pi<double> * RANGE_SD * BEARING_SD));
  const auto step = [&](Point& x, auto& random, std::size_t t) {
    move(x, random, t);
    Real squares = 0;
    for (int k = 0; k < LANDMARKS; ++k) {
      const auto expected = sight(x, k);
      const Real range = (expected.range - seen[t][k].range) * Real(1 / RANGE_SD);
      const Real bearing = plain::wrap_angle(expected.bearing - seen[t][k].bearing) * Real(1 / BEARING_SD);
      squares += range * range + bearing * bearing;
    }
    return -squares / 2 - constant;
  };
  filter_by<M>("robot", count, kac::Series(seen, controls), C(bench_robot)(), step);
  filter_by<VectorisedRobot<Real>>("robot-vectorised", count, kac::Series(seen, controls), C(bench_robot)(),
                                   step);
}

template <class Real>
void epidemic_in(std::uint32_t count) {
  using Point = std::array<Real, 3>;
  // Returns the mean of the day's reports.
  const auto move = [](Point& x, plain::Random<Real>& random, std::size_t t) {
    if (t == 0) {
      x = {POPULATION - FIRST_CASES, FIRST_CASES, FIRST_CASES};
    } else {
      x[2] =
          static_cast<Real>(plain::binomial(random, x[0], -std::expm1(Real(-CONTACTS / POPULATION) * x[1])));
      x[0] -= x[2];
      x[1] += x[2] + static_cast<Real>(plain::poisson(random, Real(IMPORTS)) -
                                       plain::binomial(random, x[1], Real(RECOVERY)));
    }
    return Real(REPORTED) * x[2] + Real(FALSE_REPORTS);
  };

  plain::Random<Real> world;
  Point truth{};
  std::vector<kac::Count<Real>> reports;
  std::vector<Real> log_factorials;
  for (std::size_t t = 0; t < 64; ++t) {
    reports.push_back(plain::poisson(world, move(truth, world, t)));
    log_factorials.push_back(std::lgamma(static_cast<Real>(reports[t] + 1)));
  }
  filter_by<Epidemic<Real>>("epidemic", count, kac::Series(reports), C(bench_epidemic)(),
                            [&](Point& x, auto& random, std::size_t t) {
                              const Real mean = move(x, random, t);
                              return static_cast<Real>(reports[t]) * std::log(mean) - mean -
                                     log_factorials[t];
                            });
}

// The unit is a move of one particle or chain.
template <class Real>
struct Regression {
  using M = Logistic<Real>;
  using Vectorised = VectorisedLogistic<Real>;
  using Point = plain::Point<M>;
  std::vector<typename M::Row> rows{ROWS};
  plain::Random<Real> random;

  Regression() {
    for (auto& [covariates, outcome] : rows) {
      Real log_odds = 0;
      for (Real& value : covariates) log_odds += (value = random.normal()) / 2;
      outcome = random.uniform() * (1 + std::exp(-log_odds)) < 1;
    }
  }

  [[nodiscard]] Real log_likelihood(const Point& x, std::size_t first, std::size_t length) const {
    Real sum = 0;
    for (const auto& row : std::span(rows).subspan(first, length)) {
      Real log_odds = 0;
      for (int k = 0; k < COVARIATES; ++k) log_odds += row.covariates[k] * x[k];
      sum += row.outcome * log_odds - plain::log_add_exp(Real(0), log_odds);
    }
    return sum;
  }

  // The value is log Z. With several factors, the data come in batches.
  void sample(const char* name, std::uint32_t count, int factors) {
    constexpr int moves = 3;
    const kac_form form = factors == 1 ? KAC_TEMPERING : KAC_DATA;
    regression data = {rows.data(), rows.size() / factors};
    const auto log_factor = [&](const Point& x, int k) {
      return log_likelihood(x, k * data.batch, data.batch);
    };
    plain::Sampler<Real, COVARIATES, decltype(log_factor)> plain(
        count, {.form = form, .factors = factors, .moves = moves}, log_factor);
    const auto by_hand = [&] { return plain.run(); };

    const auto model = C(bench_logistic)(&data);
    const C_TYPE(sampler_options)
        options = {.size = sizeof options, .count = count, .form = form, .moves = moves};
    const Owned sampler(C(sampler_bytes)(&model, &options), C(sampler_init), &model, nullptr, &options);
    const auto from_c = [&] {
      require(C(sampler_reset)(sampler, fresh_seed()));
      if (form == KAC_DATA) require(C(sampler_add)(sampler, factors));
      require(C(sampler_run)(sampler, 0));
      return Outcome{C(cloud_log_z)(C(sampler_cloud)(sampler)),
                     static_cast<double>(C(sampler_kernel_steps)(sampler))};
    };
    if (form == KAC_DATA) return against_plain<Real>(name, count, 0, by_hand, {{"c", from_c}});

    std::vector<std::byte> memory(kac::Sampler<M>::bytes(count));
    const auto from_cpp = [&]<class Model>(Model written) {
      return [&, written] {
        kac::Sampler<Model> front(memory, count, written, {.seed = fresh_seed(), .moves = moves});
        require(front.run());
        return Outcome{front.log_z(), static_cast<double>(front.kernel_steps())};
      };
    };
    against_plain<Real>(
        name, count, 0, by_hand,
        {{"cpp", from_cpp(M{rows})}, {"cpp", from_cpp(Vectorised{rows}), "-vectorised"}, {"c", from_c}});
  }

  // A random walk from the prior. The value is the mean of |x|^2 over the dimension.
  void walk(std::uint32_t count) {
    constexpr Real scale = Real(0.15);
    const std::size_t steps = std::max(1024 / count, 16U);
    const auto log_density = [&](const Point& x) {
      return plain::log_standard_normal(x) + log_likelihood(x, 0, ROWS);
    };
    const auto by_hand = [&] {
      return plain::chains<COVARIATES>(random, count, steps, log_density, [&](auto& walker) {
        Point proposal = walker.x;
        for (Real& value : proposal) value += scale * random.normal();
        walker.offer(random, proposal, log_density(proposal));
      });
    };
    std::vector<std::byte> memory(kac::Chains<M>::bytes(count));
    const auto from_cpp = [&]<class Model>(Model written) {
      return [&, written] {
        kac::Chains<Model> front(memory, count, written,
                                 {.kernel = {.scale = scale}, .seed = fresh_seed(), .warm_up = 0});
        require(front.run(steps));
        return second_moment<Real>(static_cast<C_TYPE(chains)*>(front.handle()), COVARIATES);
      };
    };
    regression data = {rows.data(), ROWS};
    const auto model = C(bench_logistic_posterior)(&data);
    const C_TYPE(kernel) kernel = {.size = sizeof kernel, .scale = scale};
    const auto chains = unwarmed_chains<Real>(count, model, kernel);
    against_plain<Real>("logistic-chains", count, static_cast<double>(steps * count), by_hand,
                        {{"cpp", from_cpp(M{rows})},
                         {"cpp", from_cpp(Vectorised{rows}), "-vectorised"},
                         {"c", [&] { return run_afresh<Real>(chains, steps, COVARIATES); }}});
  }

  void run() {
    sample("logistic-tempering", 512, 1);
    sample("logistic-data", 512, 10);
    for (const std::uint32_t count : {1, 4, 32, 256}) walk(count);
  }
};

}  // namespace

void robot() {
  for (const auto& [count, steps] : {std::pair(32U, 100U), {1024, 100}, {1 << 18, 4}}) {
    robot_in<float>(count, steps);
    robot_in<double>(count, steps);
  }
}

void epidemic() {
  for (const std::uint32_t count : {32, 1024, 8192}) {
    epidemic_in<float>(count);
    epidemic_in<double>(count);
  }
}

void logistic() {
  Regression<float>().run();
  Regression<double>().run();
}

}  // namespace bench
