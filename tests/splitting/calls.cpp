// A splitting's budget, refusals and failures, and what must not change its bits.
#include "c_host.h"
#include "kac/random.hpp"
#include "models.hpp"
#include "support/relocation.hpp"

using namespace models;

namespace {

// It notes its noise, and its score is NaN at the fortune `spoilt`.
struct Watched : Ruin<double> {
  std::vector<double>* noises;
  double spoilt = -1;

  void move(kac::State<double> x, kac::Noise<double> noise) const {
    noises->push_back(noise.uniform(0));
    kac::Generator own = noise.generator();
    noises->push_back(kac::uniform<double>(own));
    Ruin::move(x, noise);
  }
  [[nodiscard]] double score(kac::ConstState<double> x) const {
    return x[0] == spoilt ? kac::not_a_number<double> : x[0];
  }
};

}  // namespace

TEST_CASE("no two moves share noise, however few replicas are running") {
  std::vector<double> noises;
  Split<Watched> splitting(40, Watched{{.chance = 0.45}, &noises});
  REQUIRE(splitting.run(ample).ok());
  CHECK(noises.size() == 2 * splitting.moves());
  std::ranges::sort(noises);
  CHECK(std::ranges::adjacent_find(noises) == noises.end());
}

TEST_CASE("a NaN score in the course of a run names its replica") {
  for (const double spoilt : {2, 3, 4, 5, 6}) {
    std::vector<double> noises;
    Split<Watched> splitting(40, Watched{{}, &noises, spoilt});
    REQUIRE(splitting.run(ample) == KAC_BAD_DENSITY);
    CHECK(splitting.column(0)[splitting.fault().particle] == spoilt);
    CHECK(splitting.run(ample) == KAC_FAILED);
  }
}

TEST_CASE_TEMPLATE("certain and impossible events", Real, float, double) {
  for (const Ruin<Real>& model : {Ruin<Real>{.chance = 1}, Ruin<Real>{.stake = 12}}) {
    Split<Ruin<Real>> certain(10, model);
    REQUIRE(certain.run(ample).ok());
    CHECK(certain.log_probability() == 0);
    CHECK(certain.moves() == 10 * static_cast<std::uint64_t>(12 - model.stake));
    CHECK(certain.levels() == static_cast<std::uint64_t>(12 - model.stake));
  }
  for (const Ruin<Real>& model : {Ruin<Real>{.chance = 0}, Ruin<Real>{.stake = 0}}) {
    Split<Ruin<Real>> impossible(10, model);
    CHECK(impossible.run(ample) == KAC_EXTINCT);
    CHECK(impossible.run(ample) == KAC_EXTINCT);
    CHECK(impossible.log_probability() == -kac::infinity<Real>);
  }
}

TEST_CASE_TEMPLATE("a goal out of reach ends at the cap, with no estimate", Real, float, double) {
  Split<Ruin<Real>> splitting(10, Ruin<Real>{kac::infinity<Real>, 1});
  CHECK(splitting.run(0) == KAC_CAP_REACHED);
  CHECK(splitting.run(995) == KAC_CAP_REACHED);
  CHECK(splitting.moves() == 1000);
  CHECK(splitting.level() == 101);
  CHECK(std::isnan(splitting.log_probability()));
}

TEST_CASE_TEMPLATE("a score that is not finite, and bad options, are refused", Real, float, double) {
  for (const Real coarseness : {Real(0), kac::not_a_number<Real>}) {
    Split<Ruin<Real>> splitting(10, Ruin<Real>{.coarseness = coarseness});
    CHECK(splitting.status() == KAC_BAD_DENSITY);
    CHECK(splitting.fault().particle == 0);
    CHECK(splitting.run(ample) == KAC_FAILED);
    CHECK(std::isnan(splitting.log_probability()));
  }
  for (const float quantile : {-0.1F, 1.0F, kac::not_a_number<float>}) {
    CHECK(Split<Ruin<Real>>(10, Ruin<Real>{}, kac::SplittingOptions{.quantile = quantile}).status() ==
          KAC_BAD_PROBABILITY);
  }
  support::Memory memory(kac::Splitting<Ruin<Real>>::bytes(10) - 1);
  CHECK(kac::Splitting<Ruin<Real>>(memory.buffer(), 10, {}).status() == KAC_BUFFER_TOO_SMALL);
}

TEST_CASE("C, any budget, any block length and a copy at another address give the same bits") {
  double log_probability = 0;
  REQUIRE(ruin_in_c(&log_probability) == KAC_OK);
  Split<Ruin<double>> whole(100, Ruin<double>{});
  REQUIRE(whole.run(ample).ok());
  CHECK(whole.log_probability() == log_probability);

  Split<Ruin<double>> part(100, Ruin<double>{});
  REQUIRE(part.run(whole.moves() / 2) == KAC_CAP_REACHED);
  support::Relocated elsewhere(part.buffer());
  REQUIRE(kac_splitting_run(elsewhere.as<kac_splitting>(), ample) == KAC_OK);
  CHECK(kac_splitting_log_probability(elsewhere.as<kac_splitting>()) == log_probability);
  CHECK(kac_splitting_moves(elsewhere.as<kac_splitting>()) == whole.moves());
  static_assert(kac::Splitting<Jumps<float>, 100>::bytes() == KACF_SPLITTING_BYTES(100, 1, 1, 4));
}
