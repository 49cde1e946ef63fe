// A confinement's refusals and failures, and what must not change its bits.
#include "c_host.h"
#include "kac/history.hpp"
#include "models.hpp"
#include "support/relocation.hpp"

using namespace models;

namespace {

// Particle 1 jumps to `jump` at step 3.
template <class Real>
struct Jumping : KilledTube<Real> {
  Real jump;
  void move(kac::State<Real> x, kac::Noise<Real> /*noise*/) const {
    x[0] = x.index() == 1 && x.step() == 3 ? jump : 0;
  }
};

// From 0 it moves to 0 or 1. From 1 it stays with the given log-probability. It starts on 0, 1 or 2, of which
// 2 is outside. Any move but from 0 gives NaN.
template <class R>
struct Ledge {
  using Real = R;
  static constexpr int dimension = 1;
  Real from_one;
  static void start(kac::State<Real> x, kac::Noise<Real> /*noise*/) {
    x[0] = static_cast<Real>(x.index() % 3);
  }
  static bool inside(kac::ConstState<Real> x) { return x[0] < 2; }
  static void move_inside(kac::State<Real> x, kac::Noise<Real> /*noise*/) {
    x[0] = x[0] == 0 ? static_cast<Real>(x.index() % 2) : kac::not_a_number<Real>;
  }
  [[nodiscard]] Real log_staying(kac::ConstState<Real> x) const { return x[0] == 1 ? from_one : x[0]; }
};

}  // namespace

TEST_CASE_TEMPLATE("a NaN state is an error, not a death", Real, float, double) {
  Confined<Jumping<Real>> confinement(4, Jumping<Real>{{}, kac::not_a_number<Real>});
  CHECK(confinement.run(5) == KAC_BAD_WEIGHT);
  CHECK(confinement.fault().particle == 1);
  CHECK(confinement.fault().step == 3);
  CHECK(confinement.run(1) == KAC_FAILED);
  CHECK(confinement.eigenvalue().status == KAC_FAILED);

  confinement.model().jump = 6;
  REQUIRE((confinement.reset(0).ok() && confinement.run(5).ok()));
  CHECK(support::near(confinement.log_survival(), std::log(0.75), 1e-6));
}

TEST_CASE_TEMPLATE("a particle that is outside, or cannot stay, is never moved", Real, float, double) {
  Confined<Ledge<Real>> confinement(6, Ledge<Real>{-kac::infinity<Real>},
                                    kac::Options{.when = kac::When::never});
  CHECK(support::near(confinement.log_survival(), std::log(4.0 / 6), 1e-6));
  REQUIRE(confinement.run(1).ok());
  const Real first = confinement.log_survival();
  REQUIRE(confinement.run(2).ok());
  CHECK(support::near(confinement.log_survival() - first, std::log(0.25), 1e-6));
}

TEST_CASE(
    "a history follows the first step, which loses both the starts outside and those that cannot stay") {
  Confined<Ledge<float>> confinement(30, Ledge<float>{-kac::infinity<float>});
  kac::History<Ledge<float>, 30, 2>::Buffer memory;
  kac::History<Ledge<float>, 30, 2> history(memory);
  REQUIRE((history.record(confinement).ok() && confinement.run(1).ok() && history.record(confinement).ok()));
  for (const std::uint32_t parent : history.parents(1)) CHECK(history.column(0, 0)[parent] == 0);
}

TEST_CASE_TEMPLATE("a chance of staying above 1 is refused", Real, float, double) {
  Confined<Ledge<Real>> confinement(6, Ledge<Real>{Real(0.5)});
  CHECK(confinement.run(3) == KAC_BAD_WEIGHT);
}

TEST_CASE_TEMPLATE("extinction has its status; a certain survival has eigenvalue 1", Real, float, double) {
  Confined<KilledTube<Real>> lone(1, KilledTube<Real>{});
  CHECK(lone.run(10000) == KAC_EXTINCT);
  CHECK(lone.log_survival() == -kac::infinity<Real>);
  CHECK(lone.eigenvalue().status == KAC_EXTINCT);

  Confined<Jumping<Real>> safe(4, Jumping<Real>{{}, 0});
  REQUIRE(safe.run(4000).ok());
  CHECK(safe.eigenvalue().status == KAC_OK);
  CHECK(safe.eigenvalue().value == 1);
}

TEST_CASE_TEMPLATE("bad options are refused", Real, float, double) {
  using Own = kac::ConfinementOptions<Real>;
  const auto status = [](const Own& own) {
    return Confined<KilledTube<Real>, 4>(8, KilledTube<Real>{}, kac::Options{}, own).status();
  };
  CHECK(status({.high = 1}) == KAC_OK);
  CHECK(status({}) == KAC_BAD_RANGE);
  CHECK(status({.high = kac::not_a_number<Real>}) == KAC_BAD_RANGE);
  CHECK(status({.coordinate = 1, .high = 1}) == KAC_BAD_COORDINATE);
  CHECK(status({.burn_in = 1, .high = 1}) == KAC_BAD_PARAMETER);
  CHECK(Confined<Ledge<Real>>(6, Ledge<Real>{0}).stationary_mean().status == KAC_NULL_ARGUMENT);
}

TEST_CASE("C, a copy at another address and a moved C++ object all give the same bits") {
  double log_survival = 0;
  kac_estimate eigenvalue{};
  REQUIRE(tube_in_c(&log_survival, &eigenvalue) == KAC_OK);

  using Tube = kac::Confinement<KilledTube<double>>;
  Confined<KilledTube<double>> first(100, KilledTube<double>{}, kac::Options{},
                                     kac::ConfinementOptions<double>{.burn_in = 32});
  REQUIRE(first.run(77).ok());
  const std::span bytes = first.buffer();
  Tube moved = std::move(static_cast<Tube&>(first));
  REQUIRE(moved.run(123).ok());
  support::Relocated elsewhere(bytes);
  REQUIRE(kac_confinement_run(elsewhere.as<kac_confinement>(), 200) == KAC_OK);
  kac_estimate again{};
  REQUIRE(kac_confinement_eigenvalue(elsewhere.as<kac_confinement>(), &again) == KAC_OK);
  CHECK(kac_cloud_log_z(elsewhere.as<kac_cloud>()) == log_survival);
  CHECK(again.value == eigenvalue.value);
  CHECK(again.error == eigenvalue.error);
  static_assert(Tube::bytes(100, KAC_MAX_DIMENSION) != 0 && Tube::bytes(100, KAC_MAX_DIMENSION + 1) == 0);
  static_assert(Tube::bytes(100, 11) == KAC_CONFINEMENT_BYTES(100, 1, 1, 0, 11));
}
