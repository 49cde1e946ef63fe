// Tempering against exact answers, and its errors from one run.
#include "models.hpp"

namespace models {
namespace {

// The likelihood is 0.3 N(x; -2, 0.49 I) + 0.7 N(x; 2, I). The answers are in closed form.
template <class Real>
struct TwoModes : Prior<Real, 10, 3> {
  static constexpr double log_z = -22.6534872442, positive_mass = 0.666644407305,
                          second_moment = 4.11409736649;

  static Real log_factor(ConstState<Real> x) {
    const Real narrow =
        kac::log(Real(0.3)) - 5 * kac::log(Real(0.49)) - TwoModes::squared_distance(x, -2) / Real(0.98);
    const Real wide = kac::log(Real(0.7)) - TwoModes::squared_distance(x, 2) / 2;
    return kac::max(narrow, wide) + kac::log1p(kac::exp(-kac::abs(narrow - wide))) - 5 * kac::log_2pi<Real>;
  }
};

// Potts' model on a torus: the energy is minus the number of bonds whose ends agree. A move recolours one
// site.
template <class R, int Side, int Colours>
struct Lattice {
  using Real = R;
  static constexpr int sites = Side * Side, dimension = 1, uniforms = 2;
  using Payload = std::array<std::uint8_t, sites>;

  static int agreeing(const Payload& colours, int site) {
    const int row = site / Side * Side;
    int count = 0;
    for (const int other : {row + (site + 1) % Side, row + (site + Side - 1) % Side, (site + Side) % sites,
                            (site + sites - Side) % sites})
      count += colours[other] == colours[site] ? 1 : 0;
    return count;
  }
  static void start(State<Real, Payload> x, Noise<Real> noise) {
    kac::Generator generator = noise.generator();
    for (auto& colour : x.payload()) colour = generator() % Colours;
    x[0] = 0;
    for (int site = 0; site < sites; ++site) x[0] -= Real(agreeing(x.payload(), site)) / 2;
  }
  static void propose(State<Real, Payload> x, Noise<Real> noise) {
    const int site = std::min(int(noise.uniform(0) * sites), sites - 1);
    x[0] += Real(agreeing(x.payload(), site));
    x.payload()[site] = (x.payload()[site] + 1 + int(noise.uniform(1) * (Colours - 1))) % Colours;
    x[0] -= Real(agreeing(x.payload(), site));
  }
  static Real energy(ConstState<Real> x) { return x[0]; }
};

constexpr auto first = [](auto x) { return x[0]; };

template <class Model>
void check_lattice(Options<typename Model::Real> options, double log_z, double energy) {
  options.kernel.kind = Kind::proposal;
  Sampler<Model> sampler(1024, Model{}, options);
  support::Sample z;
  support::Sample energies;
  each_run(sampler, 32, [&] {
    z.add(std::exp(sampler.log_z() - log_z));
    energies.add(sampler.mean()[0]);
  });
  support::check_mean(z, 1, 0.07);
  support::check_mean(energies, energy, 0.15);
}

// By Kaufman's formula. Ising's energy is twice that of two colours, plus the number of bonds.
template <class Real, int Side>
void check_ising(double beta, double log_z, double energy, std::size_t chains) {
  constexpr int sites = Side * Side;
  check_lattice<Lattice<Real, Side, 2>>({.temperature = Real(2 * beta), .chains = chains},
                                        log_z - sites * std::log(2.0) + 2 * sites * beta, energy / 2 - sites);
}

TEST_CASE_TEMPLATE("tempering finds the constants of Ising's and Potts' models" * doctest::test_suite("long"),
                   Real, float, double) {
  check_ising<Real, 4>(0.3, 12.7855233257, -13.504865178, 0);
  check_ising<Real, 4>(0.6, 20.0565328843, -30.5291124453, kac::waste_free);
  // By a transfer matrix.
  const Real schedule[] = {0, 0.25, 0.5, 0.75, 1};
  check_lattice<Lattice<Real, 4, 3>>({.schedule = schedule, .chains = 64}, 34.0346734494 - 16 * std::log(3.0),
                                     -27.2387316303);
}

TEST_CASE("tempering crosses the critical point of a larger lattice" * doctest::test_suite("long")) {
  check_ising<float, 8>(0.4407, 60.143041536, -95.4666882679, 32);
}

TEST_CASE_TEMPLATE("the defaults weigh two modes in ten dimensions" * doctest::test_suite("long"), Real,
                   float, double) {
  using Model = TwoModes<Real>;
  Sampler<Model> sampler(1024, Model{});
  support::Sample z;
  support::Sample mass;
  support::Sample square;
  each_run(sampler, 24, [&] {
    z.add(std::exp(sampler.log_z() - Model::log_z));
    mass.add(sampler.expectation([](auto x) { return x[0] + x[1] + x[2] + x[3] + x[4] > 0; }));
    square.add(sampler.expectation([](auto x) { return x[0] * x[0]; }));
  });
  support::check_mean(z, 1, 0.03);
  support::check_mean(mass, Model::positive_mass, 0.012);
  support::check_mean(square, Model::second_moment, 0.03);

  // No chain crosses between the modes, so the chains cannot vouch for a mean.
  Sampler<Model> chained(4096, Model{}, Options<Real>{.chains = kac::waste_free});
  each_run(chained, 3, [&] { CHECK(chained.estimate_expectation(first).status == KAC_DEGENERATE); });
}

TEST_CASE_TEMPLATE("waste-free errors cover the truth" * doctest::test_suite("long"), Real, float, double) {
  using Model = Conjugate<Real, 3>;
  for (const std::size_t moves : {0, 1}) {
    Sampler<Model> sampler(moves == 0 ? 1024 : 6400, Model{}, Options<Real>{.chains = 64, .moves = moves});
    Trial log_z(Model::log_z());
    Trial mean(10.0 / 11);
    each_run(sampler, 300, [&] {
      log_z.add(sampler.estimate_log_z());
      mean.add(sampler.estimate_expectation(first));
    });
    log_z.check_errors();
    mean.check_errors();
    mean.check_mean(0.001);
  }
}

// Particles that stay put bring the same luck to each stage, so most of the variance is between the stages.
// These are so short that resampling adds no noise of its own.
TEST_CASE("the error of log Z counts the covariance between stages" * doctest::test_suite("long")) {
  using Model = Conjugate<double, 1>;
  const double schedule[] = {1e-6, 2e-6, 3e-6, 4e-6, 5e-6, 6e-6};
  Sampler<Model> sampler(
      500, Model{},
      Options<double>{.kernel = {.scale = 1e-9}, .schedule = schedule, .moves = 1, .fixed = true});
  constexpr int runs = 2000;
  support::Sample values;
  support::Sample squares;
  each_run(sampler, runs, [&] {
    const kac::Estimate<double> log_z = sampler.estimate_log_z();
    values.add(log_z.value);
    squares.add(log_z.error * log_z.error);
  });
  CHECK(support::near(std::log(squares.mean() / values.variance()), 0,
                      support::allowed_errors * std::sqrt(2.0 / runs)));
}

TEST_CASE_TEMPLATE("an error that cannot be trusted says so", Real, float, double) {
  using Model = Conjugate<Real, 3>;
  const Real leap[] = {1000};
  const Options<Real> doubtful[] = {{},
                                    {.chains = 8},
                                    {.chains = 512, .moves = 1},
                                    {.kernel = {.scale = Real(0.01)}, .chains = 32, .fixed = true},
                                    {.schedule = leap, .chains = 32}};
  for (const Options<Real>& options : doubtful) {
    Sampler<Model> sampler(1024, Model{}, options);
    each_run(sampler, 3, [&] {
      const kac::Estimate<Real> log_z = sampler.estimate_log_z();
      CHECK(log_z.status == KAC_DEGENERATE);
      CHECK(log_z.value == sampler.log_z());
    });
  }
}

TEST_CASE_TEMPLATE("Z is unbiased for few particles, given the kernel and the schedule" *
                       doctest::test_suite("long"),
                   Real, float, double) {
  using Model = Conjugate<Real, 1>;
  const Real schedule[] = {0.125, 0.5, 1};
  for (const std::size_t chains : {4, 2, 1}) {
    const Options<Real> options = {
        .kernel = {.scale = 0.5}, .schedule = schedule, .chains = chains, .moves = 2, .fixed = true};
    Sampler<Model> sampler(4, Model{}, options);
    support::Sample z;
    support::Sample moment;
    each_run(sampler, 15000, [&] {
      const double ratio = std::exp(sampler.log_z() - Model::log_z());
      z.add(ratio);
      moment.add(ratio * sampler.mean()[0]);
    });
    support::check_mean(z, 1, 0.01);
    support::check_mean(moment, 10.0 / 11, 0.01);
    CHECK(sampler.scale() == Real(0.5));
  }
}

TEST_CASE_TEMPLATE("repeats and a lineage give the errors of a sampler that is not waste-free", Real, float,
                   double) {
  using Model = Conjugate<Real, 3>;
  Sampler<Model> sampler(1000, Model{}, Options<Real>{.moves = 8, .scheme = kac::Scheme::multinomial});
  const kac::Estimate<Real> pooled = kac::repeat_log_z(32, 1, [&](std::uint64_t seed) {
    return sampler.reset(seed).ok() && sampler.run().ok() ? sampler.log_z() : kac::not_a_number<Real>;
  });
  CHECK(pooled.status == KAC_OK);
  CHECK(support::near(pooled.value, Model::log_z(), support::allowed_errors * pooled.error));

  support::Owned<kac::Lineage<Model>> lineage(1000);
  Trial log_z(Model::log_z());
  for (int seed = 1; seed <= 200; ++seed) {
    REQUIRE((sampler.reset(seed).ok() && lineage.reset().ok() && lineage.follow(sampler).ok()));
    while (!sampler.done()) REQUIRE((sampler.step().ok() && lineage.follow(sampler).ok()));
    log_z.add(lineage.log_z(sampler));
  }
  log_z.check_errors();
}

}  // namespace
}  // namespace models
