// A filter under each smoother, with its noise, and with both kinds of move after resampling.
#include <kac/backward.hpp>
#include <kac/fixed_lag.hpp>
#include <kac/rejuvenation.hpp>

#include "cases.hpp"

namespace determinism {
namespace {

template <class R>
struct Level {
  using Real = R;
  static constexpr int dimension = 1, normals = 1, uniforms = 1;

  KAC_INLINE static void start(kac::State<Real> x, kac::Noise<Real> noise) { x[0] = noise.uniform(0); }
  KAC_INLINE static void move(kac::State<Real> x, kac::Noise<Real> noise) { x[0] += noise.normal(0); }
  KAC_INLINE static Real log_potential(kac::ConstState<Real> x, Real y) { return -(y - x[0]) * (y - x[0]); }
  KAC_INLINE static Real log_transition(kac::ConstState<Real> from, kac::ConstState<Real> to) {
    return log_potential(from, to[0]) / 2;
  }
  KAC_INLINE static Real log_density(kac::ConstState<Real> x) { return log_potential(x, 1); }
};

constexpr std::size_t count = 301;
constexpr std::size_t part = std::size_t{32} * 1024;

template <class Real>
constexpr std::array<Real, 9> observations = {0, 1, 0, 2, 1, 1, 3, 2, 1};

template <class Real>
void hash_smoothers() {
  using Model = Level<Real>;
  kac::Filter<Model> filter(memory().first(part), count, {}, {.seed = 5});
  kac::History<Model> history(memory().subspan(part, 2 * part), count, 4, kac::Overflow::drop_oldest);
  kac::FixedLag<kac::NoiseOf<Model>> noise(memory().subspan(3 * part), count, 6);
  Hash lagged;
  for (const Real y : observations<Real>) {
    require(filter.step(y));
    require(history.record(filter));
    require(noise.record(filter));
    lagged.add(noise.lagged().mean());
  }
  report({"fixed-lag-noise", precision<Real>}, "c++", lagged.value());

  for (const bool exact : {false, true}) {
    kac::BackwardSampler<Model> sampler(
        memory().subspan(3 * part), count, 4, exact ? 9 : 270,
        {.method = exact ? kac::BackwardMethod::exact : kac::BackwardMethod::mcmc});
    require(sampler.sample(history, 6, {}));
    Hash paths;
    paths.add(sampler.at(5).ancestors());
    paths.add(sampler.expectation([](auto path) { return path[0][0] * path.back()[0]; }));
    report({"backward", exact ? "exact" : "mcmc", precision<Real>}, "c++", paths.value());
  }
}

template <class Real>
void hash_moves() {
  using Model = Level<Real>;
  kac::Filter<Model> filter(memory().first(part), count, {}, {.seed = 7});
  kac::Refresher<Model> refresher(memory().subspan(part), count);
  require(refresher.run(filter, observations<Real>));
  Hash refreshed;
  refreshed.add(filter.column(0));
  refreshed.add(filter.log_z());
  report({"refresher", precision<Real>}, "c++", refreshed.value());

  kac::Rejuvenator<Model> rejuvenator(memory().subspan(part), count, {});
  for (int call = 0; call < 2; ++call) require(rejuvenator.move(filter));
  Hash moved;
  moved.add(filter.column(0));
  moved.add(rejuvenator.acceptance_rate());
  report({"rejuvenator", precision<Real>}, "c++", moved.value());
}

}  // namespace

void hash_smoothing() {
  hash_smoothers<float>();
  hash_smoothers<double>();
  hash_moves<float>();
  hash_moves<double>();
}

}  // namespace determinism
