// The calls of a backward sampler: its law given one history, its cost, its steps and its refusals.
#include <numeric>

#include "c_host.h"
#include "models.hpp"
#include "support/relocation.hpp"

namespace smoothing {
namespace {

using Model = Linear<float>;

struct Recorded {
  Filter<Model> filter;
  History<Model> history;

  Recorded(std::size_t count, std::size_t length, kac::Options options = {})
      : filter(count, Model{}, options), history(count, length) {
    record_run(filter, history, linear_series<float>("y", length), 5);
  }
};

// The probability that each particle of step 0 is picked for a particle of step 1.
std::vector<double> parent_law(History<Model>& history, std::size_t child, std::uint32_t moves) {
  const std::size_t count = history.parents(1).size();
  const auto weight = [&](std::size_t i) { return std::exp(double{history.log_weights(0)[i]}); };
  const auto density = [&](std::size_t i) {
    return std::exp(-std::pow(history.column(1, 0)[child] - 0.9 * history.column(0, 0)[i], 2) / 0.98);
  };
  std::vector<double> law(count);
  if (moves == 0) {
    double total = 0;
    for (std::size_t i = 0; i < count; ++i) total += law[i] = weight(i) * density(i);
    for (double& probability : law) probability /= total;
    return law;
  }
  law[history.parents(1)[child]] = 1;
  for (std::uint32_t move = 0; move < moves; ++move) {
    const std::vector<double> before = law;
    for (std::size_t pair = 0; pair < count * count; ++pair) {
      const std::size_t from = pair / count;
      const std::size_t to = pair % count;
      const double flow = before[from] * weight(to) * std::min(1.0, density(to) / density(from));
      law[from] -= flow;
      law[to] += flow;
    }
  }
  return law;
}

TEST_CASE("given a history, paths are independent draws of the enumerated law") {
  Filter<Model> filter(3, Model{}, kac::Options{.when = kac::When::every_step});
  History<Model> history(3, 2);
  filter.model().noise_variance = 4;
  record_run(filter, history, std::array{0.3F, -0.2F}, 1);
  for (const std::uint32_t moves : {0, 1, 3}) {
    INFO("moves ", moves);
    std::vector<double> law;
    for (std::size_t child = 0; child < 3; ++child) {
      for (const double parent : parent_law(history, child, moves))
        law.push_back(parent * std::exp(history.log_weights(1)[child]));
    }
    Backward<Model> sampler(3, 2, 40000, moves == 0 ? exactly : kac::BackwardOptions{.moves = moves});
    REQUIRE(sampler.sample(history, moves, {}) == KAC_OK);
    const auto cell = [&](std::size_t i) {
      return sampler.path(i)[1].index() * 3 + sampler.path(i)[0].index();
    };
    std::vector<double> counts(9);
    double repeated = 0;
    for (std::size_t i = 0; i < 40000; ++i) {
      ++counts[cell(i)];
      repeated += i % 2 == 1 && cell(i) == cell(i - 1) ? 1 : 0;
    }
    support::check_counts(counts, law);
    support::check_frequency(repeated, 20000, std::inner_product(law.begin(), law.end(), law.begin(), 0.0));

    // Many paths would hide a fault in the order of a few.
    Backward<Model> pair(3, 2, 2, moves == 0 ? exactly : kac::BackwardOptions{.moves = moves});
    std::vector<double> firsts(9);
    for (int seed = 0; seed < 4000; ++seed) {
      REQUIRE(pair.sample(history, seed, {}) == KAC_OK);
      ++firsts[pair.path(0)[1].index() * 3 + pair.path(0)[0].index()];
    }
    support::check_counts(firsts, law);
  }
}

TEST_CASE("densities grow in proportion to the count by moves, and as its square by the exact method") {
  for (const std::uint64_t count : {100, 800}) {
    Recorded run(count, 4);
    for (const bool exact : {false, true}) {
      Backward<Model> sampler(count, 4, count, exact ? exactly : kac::BackwardOptions{});
      std::uint64_t calls = 0;
      const kacf_filter_model model = host_model(&calls);
      REQUIRE(sampler.start(run.history, 1).ok());
      REQUIRE(kacf_backward_run(sampler.as<kacf_backward>(), &model, nullptr, 0) == KAC_OK);
      CHECK(calls == 3 * count * (exact ? count : 3));
      CHECK(sampler.densities() == calls);
    }
  }
}

TEST_CASE("backward paths pass through many more early particles than ancestral lines do") {
  Recorded run(1000, 100);
  Backward<Model> sampler(1000, 100, 1000);
  REQUIRE(sampler.sample(run.history, 1, {}).ok());
  CHECK(run.history.distinct(0) < 30);
  CHECK(sampler.distinct(0) > 300);
  CHECK(sampler.at(0).ancestors()[7] == sampler.path(7)[0].index());
  CHECK(sampler.at(40).column(0)[7] == sampler.path(7)[40][0]);
}

TEST_CASE("steps, estimates between them, a refusal and a move of the buffer change no bit") {
  Recorded run(300, 8);
  for (const kac::BackwardOptions options : {kac::BackwardOptions{}, exactly}) {
    Backward<Model> whole(300, 8, 333, options);
    Backward<Model> stepped(300, 9, 333, options);
    REQUIRE((whole.sample(run.history, 2, {}).ok() && stepped.start(run.history, 2).ok()));
    Model broken;
    broken.decay = kac::not_a_number<float>;
    for (std::uint64_t t = 7; t > 3; --t) {
      CHECK(stepped.at(t - 1).status() == KAC_BAD_STEP);
      CHECK(stepped.at(7).quantile(0, 0.5F) == whole.at(7).quantile(0, 0.5F));
      CHECK(stepped.step(broken) == KAC_BAD_DENSITY);
      CHECK(stepped.reached() == t);
      REQUIRE(stepped.step({}).ok());
    }
    CHECK(stepped.path(0).size() == 0);
    CHECK(stepped.status() == KAC_TOO_EARLY);
    support::Relocated moved(stepped.buffer().first(stepped.bytes(300, 9, 333)));
    const kacf_filter_model model = host_model(nullptr);
    kacf_cloud* cloud = nullptr;
    REQUIRE(kacf_backward_run(moved.as<kacf_backward>(), &model, nullptr, 0) == KAC_OK);
    REQUIRE(kacf_backward_at(moved.as<kacf_backward>(), 0, &cloud) == KAC_OK);
    CHECK(support::snapshot<float>(cloud) == support::snapshot<float>(whole.at(0).handle()));
    CHECK(whole.step({}) == KAC_BAD_STEP);
  }
}

TEST_CASE("a model whose density is missing, fails or denies every move is refused") {
  Recorded run(40, 3);
  for (const kac::BackwardOptions options : {kac::BackwardOptions{}, exactly}) {
    Backward<Model> sampler(40, 3, 10, options);
    REQUIRE(sampler.start(run.history, 0).ok());
    const auto status_after = [&](auto change) {
      kacf_filter_model model = host_model(nullptr);
      change(model);
      return kacf_backward_run(sampler.as<kacf_backward>(), &model, nullptr, 0);
    };
    CHECK(status_after([](auto& model) { model.log_transition = nullptr; }) == KAC_NEEDS_TRANSITION_DENSITY);
    CHECK(status_after([](auto& model) { model.injection = 0.1F; }) == KAC_NEEDS_TRANSITION_DENSITY);
    CHECK(status_after([](auto& model) { model.dimension = 2; }) == KAC_BAD_DIMENSION);
    CHECK(status_after([](auto& model) { model.log_transition = [](auto...) { return 7; }; }) ==
          KAC_CALLBACK_FAILED);
    CHECK(sampler.fault().code == 7);
    Model rigid;
    rigid.spread = 1e-30F;
    CHECK(sampler.run(rigid) == KAC_BAD_DENSITY);
    CHECK(sampler.reached() == 2);
  }
}

TEST_CASE("a history that does not fit, or has changed, is refused") {
  Recorded run(40, 4);
  Backward<Model> sampler(40, 4, 10);
  CHECK(sampler.run({}) == KAC_TOO_EARLY);
  CHECK(sampler.start(History<Model>(40, 4), 0) == KAC_TOO_EARLY);
  CHECK(sampler.start(Recorded(41, 4).history, 0) == KAC_BAD_COUNT);
  CHECK(sampler.start(Recorded(40, 5).history, 0) == KAC_FULL);
  CHECK(sampler.start(History<kac::NoiseOf<Model>>(40, 4), 0) == KAC_BAD_DIMENSION);
  CHECK(kacf_backward_start(sampler.as<kacf_backward>(), run.filter.as<kacf_history>(), 0) == KAC_BAD_HANDLE);

  // The moves into steps 1 to 3 need controls.
  const std::array<float, 3> three = {};
  CHECK(sampler.sample(run.history, 0, {}, kac::Series(three, three)) == KAC_BAD_STEP);
  CHECK(sampler.run({}, kac::Series(three, three), 2) == KAC_BAD_STEP);
  CHECK(sampler.run({}, kac::Series(three, three), 1) == KAC_OK);
  CHECK(sampler.path(10).size() == 0);
  CHECK(sampler.status() == KAC_BAD_PARAMETER);

  REQUIRE((run.filter.update(0.0F).ok() && run.history.record(run.filter).ok()));
  CHECK(sampler.at(0).status() == KAC_OUT_OF_STEP);
  CHECK(sampler.sample(run.history, 0, {}) == KAC_OK);

  // The stored weights of step 0 would lack its observation.
  REQUIRE((run.filter.reset(1).ok() && run.history.reset().ok() && run.history.record(run.filter).ok()));
  REQUIRE(
      (run.filter.update(0.0F).ok() && run.filter.step(0.0F).ok() && run.history.record(run.filter).ok()));
  CHECK(sampler.start(run.history, 0) == KAC_OUT_OF_STEP);
}

TEST_CASE("paths are not read from another run of the same seed and length") {
  Recorded run(40, 4, {.when = kac::When::every_step});
  Backward<Model> sampler(40, 4, 10);
  REQUIRE(sampler.sample(run.history, 0, {}).ok());
  record_run(run.filter, run.history, std::vector<float>(4, -2), 5);
  CHECK(sampler.at(0).status() == KAC_OUT_OF_STEP);
  CHECK(sampler.sample(run.history, 0, {}) == KAC_OK);
}

}  // namespace
}  // namespace smoothing
