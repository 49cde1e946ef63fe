// Each kind of kernel as the move, on a target with no symmetry.
#include "models.hpp"

namespace models {
namespace {

// N(0, I) in the plane, times exp(2 x - e^x - (y - x)^2).
template <class Real>
struct Skewed : Gaussian<Real, 2> {
  static constexpr int uniforms = 1;

  KAC_INLINE static Real log_factor_at(Real x, Real y) { return 2 * x - kac::exp(x) - (y - x) * (y - x); }
  static Real log_factor(ConstState<Real> x) { return log_factor_at(x[0], x[1]); }
  static void draw(State<Real> x, Noise<Real> noise) { Skewed::start(x, noise); }

  // y given x, exactly; and then x by a Metropolis step of its own, from the base law.
  static void gibbs(State<Real> x, Noise<Real> noise, const kac::Stage<Real>& stage) {
    const Real precision = 1 + 2 * stage.temperature;
    x[1] = (precision - 1) / precision * x[0] + noise.normal(1) / kac::sqrt(precision);
    const Real gain = stage.temperature * (log_factor_at(noise.normal(0), x[1]) - log_factor_at(x[0], x[1]));
    x[0] = kac::log(noise.uniform(0)) < gain ? noise.normal(0) : x[0];
  }
};

template <class Real>
struct SkewedWithBase : Skewed<Real> {
  static Real log_base(ConstState<Real> x) { return -(x[0] * x[0] + x[1] * x[1]) / 2; }

  static void draw(State<Real> x, Noise<Real> noise) {
    for (int k = 0; k < 2; ++k) x[k] = 1 + 2 * noise.normal(k);
  }
  static Real log_proposal(ConstState<Real> x) { return -SkewedWithBase::squared_distance(x, 1) / 8; }

  // A walk that drifts by half its scale.
  static Real propose(State<Real> x, Noise<Real> noise, const kac::Stage<Real>& stage) {
    x[0] += stage.scale * (noise.normal(0) + Real(0.5));
    x[1] += stage.scale * noise.normal(1);
    return -noise.normal(0) - Real(0.5);
  }
};

template <class Real>
struct Restricted : SkewedWithBase<Real> {
  static bool inside(ConstState<Real> x) { return x[0] > 0; }
};

// By the midpoint rule in x from `low`, with y integrated in closed form. The mean of y is 2/3 of that of x.
template <class Model, class Real = typename Model::Real>
void check(const Options<Real>& options, double low = -10, double least_acceptance = 0.1) {
  double exact_z = 0;
  double exact_moment = 0;
  for (int cell = 0; cell < 20000; ++cell) {
    const double x = low + (cell + 0.5) / 1000;
    const double mass = std::exp(2 * x - std::exp(x) - x * x * 5 / 6) / std::sqrt(6 * kac::pi<double>) / 1000;
    exact_z += mass;
    exact_moment += mass * x;
  }
  INFO("kind ", static_cast<int>(options.kernel.kind), ", chains ", options.chains, ", rejection ",
       options.rejection);
  Sampler<Model> sampler(1200, Model{}, options);
  std::array<support::Sample, 3> samples;
  each_run(sampler, 30, [&] {
    samples[0].add(std::exp(sampler.log_z()) / exact_z);
    samples[1].add(sampler.mean()[0]);
    samples[2].add(sampler.mean()[1]);
  });
  support::check_mean(samples[0], 1, 0.015);
  support::check_mean(samples[1], exact_moment / exact_z, 0.008);
  support::check_mean(samples[2], exact_moment / exact_z * 2 / 3, 0.008);
  CHECK(sampler.acceptance_rate() > least_acceptance);
}

constexpr Kind kinds[] = {Kind::random_walk,  Kind::guided_walk, Kind::pcn,
                          Kind::independence, Kind::proposal,    Kind::gibbs};

TEST_CASE_TEMPLATE("every kind of kernel keeps the target", Real, float, double) {
  for (const std::size_t chains : {std::size_t{0}, kac::waste_free}) {
    for (const Kind kind : kinds) check<SkewedWithBase<Real>>({.kernel = {.kind = kind}, .chains = chains});
    for (const Kind kind : {Kind::pcn, Kind::independence, Kind::gibbs})
      check<Skewed<Real>>({.kernel = {.kind = kind}, .chains = chains});
  }
}

TEST_CASE_TEMPLATE("the rejection chain keeps the target, on any kernel", Real, float, double) {
  const Real least_bound = 2 * kac::log(Real(2)) - 2;
  for (const Kind kind : kinds) {
    check<SkewedWithBase<Real>>(
        {.kernel = {.kind = kind}, .chains = 600, .moves = 2, .rejection = true, .log_bound = least_bound});
  }
}

TEST_CASE_TEMPLATE("tuning recovers from a scale that is far too large", Real, float, double) {
  check<SkewedWithBase<Real>>({.kernel = {.scale = 1000}}, -10, 0);
}

TEST_CASE_TEMPLATE("a restriction to a set counts in Z", Real, float, double) {
  check<Restricted<Real>>({}, 0);
}

TEST_CASE_TEMPLATE("a Gaussian independent proposal is fitted to the particles", Real, float, double) {
  using Model = Conjugate<Real, 3>;
  Sampler<Model> sampler(2000, Model{}, Options<Real>{.kernel = {.kind = Kind::independence}});
  support::Sample variance;
  each_run(sampler, 30, [&] { variance.add(sampler.variance()[2]); });
  support::check_mean(variance, 1.0 / 11, 0.001);
  CHECK(sampler.acceptance_rate() > Real(0.9));
}

TEST_CASE_TEMPLATE("a rejection chain resumes after its cap, and refuses a bound that is too small", Real,
                   float, double) {
  Options<Real> options = {.kernel = {.kind = Kind::pcn}, .chains = 20, .rejection = true};
  Sampler<Skewed<Real>> whole(100, Skewed<Real>{}, options);
  REQUIRE(whole.run().ok());

  options.most_steps = 3;
  Sampler<Skewed<Real>> parts(100, Skewed<Real>{}, options);
  REQUIRE(parts.run() == KAC_CAP_REACHED);
  CHECK(!parts.done());
  CHECK(parts.estimate_log_z().status == KAC_FAILED);
  for (int calls = 0; calls < 100000 && parts.run() == KAC_CAP_REACHED;) ++calls;
  CHECK(support::snapshot(parts) == support::snapshot(whole));

  options.most_steps = 0;
  options.log_bound = -1;
  Sampler<Skewed<Real>> unbounded(100, Skewed<Real>{}, options);
  CHECK(unbounded.run() == KAC_BOUND_EXCEEDED);
  CHECK(unbounded.largest_log_factor() > -1);
  CHECK(unbounded.step() == KAC_FAILED);
}

}  // namespace
}  // namespace models
