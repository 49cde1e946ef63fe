// Tails that no sample could reach. An engine that starts with chosen bits puts a draw in a tail of known
// probability, and the draws that follow show the law inside it.
#include <doctest/doctest.h>

#include <utility>

#include "random/cells.hpp"

using exact::Long;

namespace {

// Gives its script, and then random bits.
struct Scripted {
  static constexpr std::uint32_t min() { return 0; }
  static constexpr std::uint32_t max() { return UINT32_MAX; }
  std::uint32_t operator()() { return next < script.size() ? script[next++] : generator(); }

  Scripted& rewound() {
    next = 0;
    return *this;
  }

  std::vector<std::uint32_t> script;
  std::size_t next = 0;
  kac::Generator generator{21};
};

// Puts a folded uniform within this of an end. Each word that starts with eight zeros divides it by 2^8.
constexpr Long corner = 0x1p-65L;

template <class Real>
Scripted cornered(bool near_one) {
  Scripted engine{std::vector<std::uint32_t>(8 * sizeof(Real) / 4)};
  engine.script[0] = near_one ? 1 : 0;
  return engine;
}

// The law of a count, given that its upper tail probability is within the corner.
template <class Law>
void check_upper_tail(Law law, Scripted engine, int most, const std::function<Long(Long)>& log_mass) {
  std::vector<Long> beyond(static_cast<std::size_t>(most) + 1);
  for (std::size_t k = beyond.size() - 1; k > 0; --k) beyond[k - 1] = beyond[k] + std::exp(log_mass(k));
  cells::Cells tail;
  for (std::size_t k = 0; k < beyond.size(); ++k) tail.offer(k, 1 - std::min(beyond[k] / corner, 1.0L));
  tail.check([&] { return law.draw(engine.rewound()); });
}

struct Stuck {
  static constexpr std::uint32_t min() { return 0; }
  static constexpr std::uint32_t max() { return UINT32_MAX; }
  std::uint32_t operator()() const { return word; }
  std::uint32_t word;
};

}  // namespace

TEST_CASE_TEMPLATE("the exponential is true in both tails, at a probability of 2^-64", Real, float, double) {
  const auto& edges = kac::detail::Layers<Real, kac::detail::ExponentialCurve>::tables.edges;
  // Each of these draws is at the far end of the base layer, which stands for the tail.
  constexpr int passes = 6;
  Scripted large{std::vector<std::uint32_t>(passes * sizeof(Real) / 4, 0xffffff00)};
  const Long start = passes * Long{edges[1]};
  cells::of_reals<Real>(40, 80, [=](Long x) { return std::max(0.0L, -std::expm1(start - x)); }).check([&] {
    return kac::Exponential<Real>{}.draw(large.rewound());
  });
  // These are in the first 2^-64 of that layer.
  Scripted small = cornered<Real>(false);
  const Long end = 2 * corner * edges[0];
  cells::of_reals<Real>(0, Real(end), [=](Long x) { return x / end; }).check([&] {
    return kac::Exponential<Real>{}.draw(small.rewound());
  });
}

TEST_CASE("the exponential's layers have one area, and the base layer's excess is the tail's") {
  const auto& [edges, heights] = kac::detail::Layers<double, kac::detail::ExponentialCurve>::tables;
  const double area = (edges[1] + 1) * std::exp(-edges[1]);
  for (std::size_t i = 0; i + 1 < edges.size(); ++i) {
    CHECK(std::abs(edges[i] * (heights[i + 1] - heights[i]) / area - 1) < 1e-10);
    CHECK(std::abs(heights[i + 1] / std::exp(-edges[i + 1]) - 1) < 1e-13);
  }
}

TEST_CASE_TEMPLATE("a gamma trial's squeeze accepts nothing that its test would refuse", Real, float,
                   double) {
  int faults = 0;
  for (const Real shape : {Real(1), Real(1.5), Real(5), Real(100), Real(1e4)}) {
    const Long d = shape - 1.0L / 3;
    for (int step = -800; step <= 800; ++step) {
      const Real z = static_cast<Real>(step) / 100;
      const Long cube = std::pow(1 + z / (3 * std::sqrt(d)), 3);
      const Long chance = cube > 0 ? std::exp(Long{z} * z / 2 + d * (1 - cube + std::log(cube))) : 0;
      // The first digits of the least uniforms that are not all below the chance.
      const auto word = static_cast<std::uint32_t>(std::min(chance * 0x1p32L, 0x1p32L - 1));
      faults +=
          kac::detail::GammaTrial<Real>(shape, z).is_squeezed(kac::detail::LazyUniform<Real>(word)) ? 1 : 0;
    }
  }
  CHECK(faults == 0);
}

TEST_CASE_TEMPLATE("counts of small mean are true at a probability of 2^-65", Real, float, double) {
  for (const Real mean : {Real(1e-20), Real(2e-10), Real(0.5), Real(9.9)}) {
    INFO("mean ", mean);
    check_upper_tail(kac::Poisson<Real>{mean}, cornered<Real>(true), 200,
                     [=](Long k) { return exact::log_poisson_mass(mean, k); });
  }
  for (const auto& [trials, probability] : {std::pair{22, 0.125}, {100, 0.09}, {1'000'000'007, 1e-29}}) {
    const kac::Binomial<Real> law{trials, Real(probability)};
    INFO(law.trials, " trials");
    check_upper_tail(law, cornered<Real>(true), std::min(trials, 200),
                     [=](Long k) { return exact::log_binomial_mass(law.trials, law.probability, k); });
  }
}

TEST_CASE_TEMPLATE("a Bernoulli trial is exact for the least probabilities", Real, float, double) {
  // Each word of the script is 24 zero digits, and together they leave 3 / 32 of the probability to decide.
  constexpr int words = sizeof(Real) == 4 ? 6 : 44;
  Scripted engine{std::vector<std::uint32_t>(words)};
  const Real probability =
      3 * std::ldexp(std::numeric_limits<Real>::denorm_min(), sizeof(Real) == 4 ? 0 : 13);
  double hits = 0;
  for (int i = 0; i < 100'000; ++i) hits += double(kac::Bernoulli<Real>{probability}.draw(engine.rewound()));
  support::check_frequency(hits, 100'000, 3.0 / 32);
}

TEST_CASE_TEMPLATE("a categorical weight far below the others keeps its share", Real, float, double) {
  // Of 2^30 + 2 tickets the script draws the first, and then 48 zero digits of the trial that it faces.
  const std::array<Real, 2> weights = {Real(0x1p-80), 1};
  Scripted engine{{1, 0, 0}};
  double hits = 0;
  for (int i = 0; i < 100'000; ++i)
    hits += kac::Categorical<Real>{weights}.draw(engine.rewound()) == 0 ? 1 : 0;
  support::check_frequency(hits, 100'000, 0.25);
}

TEST_CASE_TEMPLATE("an engine that is stuck ends every loop", Real, float, double) {
  Stuck zeros{0};
  const std::array<Real, 2> weights = {0, 1};
  CHECK(kac::Integer<Real>{3}.draw(zeros) == kac::no_count);
  CHECK(kac::Poisson<Real>{100}.draw(zeros) == kac::no_count);
  CHECK(kac::Binomial<Real>{100, 0.75}.draw(zeros) == kac::no_count);
  CHECK(kac::Categorical<Real>{weights}.draw(zeros) == kac::no_count);
  CHECK(kac::Bernoulli<Real>{0}.draw(zeros) == 0);
  CHECK(std::isfinite(kac::Exponential<Real>{}.draw(zeros)));
}
