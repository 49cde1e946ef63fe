// How chains are driven: in pieces, from a copy, thinned, edited and reset; and how they fail.
#include "models.hpp"
#include "support/isa.hpp"

namespace {

template <class Real>
using Plane = Gaussian<Real, 2>;

template <class Real>
struct Everywhere : Plane<Real> {
  static bool inside(kac::ConstState<Real> /*x*/) { return true; }
};

// Its log-density keeps two binary places.
template <class Real, class Base>
struct Lofty : Base {
  [[nodiscard]] Real log_density(kac::ConstState<Real> x) const {
    return Base::log_density(x) + Real(0.375) / std::numeric_limits<Real>::epsilon();
  }
};

// Counts the steps in its payload, and has no coordinates.
template <class R>
struct Counter {
  using Real = R;
  using Payload = std::uint64_t;
  static constexpr int dimension = 0;
  static void gibbs(kac::State<Real, Payload> x, kac::Noise<Real> /*noise*/) {
    x.payload() = 1000 * x.index() + x.step();
  }
  static Real track(kac::ConstState<Real, Payload> x) { return static_cast<Real>(x.payload() % 1000); }
};

// Exponential, and `beyond` past 6. It counts its evaluations.
template <class R>
struct Edged {
  using Real = R;
  static constexpr int dimension = 1;
  Real beyond;
  std::size_t* evaluations = nullptr;
  [[nodiscard]] Real log_density(kac::ConstState<Real> x) const {
    if (evaluations != nullptr) ++*evaluations;
    return x[0] <= 0 ? -kac::infinity<Real> : x[0] > 6 ? beyond : -x[0];
  }
};

template <class Object>
support::Bytes results_of(Object& chains) {
  support::Bytes bytes;
  for (std::size_t k = 0; k < 2; ++k) {
    const std::array results = {chains.mean(k),          chains.variance(k),  chains.effective_sample_size(k),
                                chains.r_hat(k),         chains.deviation(k), chains.scale(),
                                chains.acceptance_rate()};
    support::append(bytes, &results);
    support::append(bytes, chains.column(k).data(), chains.count());
  }
  return bytes;
}

template <class Real>
constexpr Plane<Real> plane = {.correlation = Real(0.5), .growth = 3};

}  // namespace

TEST_CASE_TEMPLATE("Results do not depend on the calls, the address or the instruction set", Real, float,
                   double) {
  for (const std::size_t count : {1, 3, 64, 100, 601}) {
    for (const Kind kind : {Kind::random_walk, Kind::guided_walk, Kind::pcn}) {
      INFO("chains ", count, ", kind ", static_cast<int>(kind));
      const Options<Real> options = {.kernel = {.kind = kind}, .seed = 4, .warm_up = 403, .burn_in = 5};
      const std::size_t draws = count < 10 ? 20000 : 100;
      Chains<Plane<Real>> whole(count, plane<Real>, options);
      const std::vector<Real> expected = draws_of(whole, draws);
      support::on_every_isa([&] {
        Chains<Plane<Real>> cut(count, plane<Real>, options);
        std::vector<Real> states(expected.size());
        for (std::size_t call = 0; cut.draws() < draws; ++call) {
          // Each call runs on a copy, which is then copied back.
          support::Memory copy(cut.buffer().size());
          std::ranges::copy(cut.buffer(), copy.buffer().begin());
          auto* const chains = copy.as<KAC_TYPE(Real, chains)>();
          const std::size_t rows = std::min<std::size_t>(call * call % 211, draws - cut.draws()) * count;
          REQUIRE((cut.warm_up_left() != 0
                       ? KAC_FUNCTION(Real, chains_warm_up)(chains, call)
                       : KAC_FUNCTION(Real, chains_sample)(chains, rows, &states[cut.draws() * count * 2],
                                                           nullptr)) == KAC_OK);
          std::ranges::copy(copy.buffer(), cut.buffer().begin());
        }
        CHECK(states == expected);
        CHECK(results_of(cut) == results_of(whole));
      });

      const support::Bytes results = results_of(whole);
      REQUIRE(whole.reset(5).ok());
      CHECK(draws_of(whole, draws) != expected);
      REQUIRE(whole.reset(4).ok());
      REQUIRE(whole.run(draws).ok());
      CHECK(results_of(whole) == results);
    }
  }
}

TEST_CASE_TEMPLATE("A lone random walk's short cut gives the bits of the long way", Real, float, double) {
  Chains<Plane<Real>> quick(1, plane<Real>, Options<Real>{});
  Chains<Everywhere<Real>> slow(1, Everywhere<Real>{plane<Real>}, Options<Real>{});
  CHECK(draws_of(quick, 1000) == draws_of(slow, 1000));
  CHECK(results_of(quick) == results_of(slow));

  // Here the way in which a test is rounded often decides it.
  Chains<Lofty<Real, Plane<Real>>> high(1, Lofty<Real, Plane<Real>>{}, Options<Real>{});
  Chains<Lofty<Real, Everywhere<Real>>> high_and_slow(1, Lofty<Real, Everywhere<Real>>{}, Options<Real>{});
  CHECK(draws_of(high, 1000) == draws_of(high_and_slow, 1000));
}

TEST_CASE_TEMPLATE("Burn-in and thinning keep the right draws, and payloads are written and tracked", Real,
                   float, double) {
  for (const std::size_t count : {1, 3, 600}) {
    for (const std::uint64_t thinning : {1, 4}) {
      Chains<Counter<Real>> chains(
          count, Counter<Real>{},
          Options<Real>{.kernel = {.kind = Kind::gibbs}, .warm_up = 10, .burn_in = 7, .thinning = thinning});
      std::vector<std::uint64_t> payloads(201 * count);
      REQUIRE(chains.sample({}, payloads).ok());
      std::size_t row = 0;
      CHECK(std::ranges::all_of(payloads, [&](std::uint64_t payload) {
        const std::size_t own = row++;
        return payload == 1000 * (own % count) + 17 + (own / count + 1) * thinning;
      }));
      CHECK(chains.mean() == doctest::Approx(17 + 101 * thinning));
      CHECK(chains.steps() == 201 * thinning * count);
    }
  }
}

TEST_CASE_TEMPLATE("A start of zero density is an error, until the host mends it", Real, float, double) {
  Chains<Edged<Real>> chains(600, Edged<Real>{-kac::infinity<Real>}, Options<Real>{});
  CHECK(chains.run(1) == KAC_BAD_DENSITY);
  std::ranges::fill(chains.edit_column(0).first(599), 1);
  CHECK(chains.run(1) == KAC_BAD_DENSITY);
  CHECK(chains.fault().particle == 599);
  chains.edit_column(0)[599] = 2;
  REQUIRE(chains.run(1000).ok());
  check_estimate(chains.estimate(), 1 - 6 / std::expm1(6.0), 0.006);

  chains.edit_column(0)[7] = -1;
  CHECK(chains.run(1) == KAC_BAD_DENSITY);
  CHECK(chains.fault().particle == 7);
  CHECK(chains.draws() == 1000);

  const Plane<Real> nowhere = {.first_deviation = 0};
  CHECK(Chains<Plane<Real>>(2, nowhere).status() == KAC_BAD_DENSITY);
}

TEST_CASE_TEMPLATE("A log-density that is NaN or +inf stops the chains until a reset", Real, float, double) {
  for (const std::size_t count : {1, 40}) {
    for (const Real beyond : {kac::not_a_number<Real>, kac::infinity<Real>}) {
      Chains<Edged<Real>> chains(count, Edged<Real>{beyond}, Options<Real>{.warm_up = 0});
      std::ranges::fill(chains.edit_column(0), 1);
      CHECK(chains.run(10000) == KAC_BAD_DENSITY);
      CHECK(chains.fault().step == chains.draws());
      CHECK(chains.run(1) == KAC_FAILED);
      chains.model().beyond = -kac::infinity<Real>;
      REQUIRE(chains.reset(1).ok());
      std::ranges::fill(chains.edit_column(0), 1);
      CHECK(chains.run(1000) == KAC_OK);
    }
  }
}

TEST_CASE("A step that fails half way leaves an acceptance rate of at most 1") {
  struct Flat {
    using Real = double;
    enum { dimension = 2 };
    int* left;
    [[nodiscard]] Real log_density(kac::ConstState<Real> /*x*/) const { return --*left > 0 ? 0 : NAN; }
  };
  // One evaluation at the start, two in the first step, and then the first coordinate of the second.
  int left = 5;
  Chains<Flat> chains(1, Flat{&left}, Options<double>{.kernel = {.kind = Kind::guided_walk}, .warm_up = 0});
  CHECK(chains.run(10) == KAC_BAD_DENSITY);
  CHECK(chains.acceptance_rate() == 0.75);
}

TEST_CASE("A step evaluates the target once, and a chain that is moved takes its model along") {
  static kac::Chain<Edged<double>>::Buffer memory;
  std::size_t evaluations = 0;
  kac::Chain<Edged<double>> first(memory, {-kac::infinity<double>}, {.warm_up = 100});
  kac::Chain<Edged<double>> chain = std::move(first);
  chain.model().evaluations = &evaluations;
  chain.edit_column(0)[0] = 1;
  for (int call = 0; call < 10; ++call) REQUIRE(chain.run(333).ok());
  CHECK(evaluations == 1 + 100 + 3330);
}

TEST_CASE("Arrays of the wrong length are refused") {
  Chains<Plane<float>> chains(3, plane<float>);
  std::vector<float> states(8);
  CHECK(chains.sample(states) == KAC_BAD_COUNT);
  CHECK(chains.sample(std::span(states).first(7)) == KAC_BAD_COUNT);
  CHECK(chains.draws() == 0);
  CHECK(Chains<Plane<float>>(3, plane<float>, Options<float>{.kernel = {.mean = states}}).status() ==
        KAC_BAD_KERNEL);
  CHECK(kac::Chains<Plane<float>>(chains.buffer(), 0, plane<float>).status() == KAC_BAD_COUNT);
  CHECK(std::string_view(kac::Chains<Plane<float>>(chains.buffer(), 0, plane<float>).fault().argument) ==
        "count");
}
