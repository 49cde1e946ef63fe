// Sizes, refusals and copies of histories and lineages.
#include "c_host.h"
#include "models.hpp"

namespace {

template <class Model>
using Lineage = support::Owned<kac::Lineage<Model, kac::dynamic, 1>>;

constexpr auto add_state = [](auto x, auto sums) { sums[0] += x[1]; };

}  // namespace

// Given an observation of X_3 with unit noise, X_t has variance t - t^2 / 4, and these add up to 5/2.
TEST_CASE("a C host follows a system from its first move") {
  float from_lines = 0;
  kacf_estimate from_sums = {};
  REQUIRE(follow_walk(&from_lines, &from_sums) == KAC_OK);
  CHECK(support::near(from_sums.value, 2.5, support::allowed_errors * from_sums.error));
  CHECK(from_sums.error < 0.03);
  CHECK(support::near(from_lines, from_sums.value, 1e-5));
}

TEST_CASE_TEMPLATE("the size macros agree with the functions", Real, float, double) {
  for (const std::uint32_t count : {1, 16, 17, 257, 100'000}) {
    for (const std::uint32_t columns : {0, 1, 7}) {
      const kac_lineage_options summed = {sizeof summed, count, columns};
      CHECK(KAC_FUNCTION(Real, lineage_bytes)(&summed) ==
            KAC_LINEAGE_BYTES_FOR(sizeof(Real), count, columns));
      for (const std::uint32_t capacity : {1, 33}) {
        const kac_history_options kept = {sizeof kept, count, columns, 5, capacity, 0, 0};
        CHECK(KAC_FUNCTION(Real, history_bytes)(&kept) ==
              KAC_HISTORY_BYTES_FOR(sizeof(Real), count, columns, 5, capacity));
      }
    }
  }
  using Model = Remembering<Real>;
  static_assert(sizeof(typename kac::History<Model, 100, 9>::Buffer) ==
                KAC_HISTORY_BYTES_FOR(sizeof(Real), 100, 2, 4, 9));
  static_assert(sizeof(typename kac::Lineage<Model, 100, 3>::Buffer) ==
                KAC_LINEAGE_BYTES_FOR(sizeof(Real), 100, 3));
}

TEST_CASE_TEMPLATE("followers refuse bad sizes", Real, float, double) {
  using Model = Remembering<Real>;
  using Unowned = kac::History<Model>;
  support::Memory memory(Unowned::bytes(10, 4));
  const auto buffer = memory.buffer();
  CHECK(Unowned(buffer, 0, 4).status() == KAC_BAD_COUNT);
  CHECK(Unowned(buffer, 10, 0).status() == KAC_BAD_COUNT);
  CHECK(Unowned(buffer.first(buffer.size() - 1), 10, 4).status() == KAC_BUFFER_TOO_SMALL);
  CHECK(Unowned(buffer.subspan(1), 10, 1).status() == KAC_BUFFER_MISALIGNED);
  CHECK(Unowned(buffer, KAC_MAX_COUNT, UINT32_MAX - 1).status() == KAC_TOO_LARGE);
  CHECK(Unowned::bytes(KAC_MAX_COUNT, UINT32_MAX - 1) == 0);
  CHECK(kac::Lineage<Model>(buffer, 0).status() == KAC_BAD_COUNT);
  CHECK(kac::Lineage<Model>(buffer, 10'000).sums().status() == KAC_BUFFER_TOO_SMALL);
  CHECK(std::ranges::count(buffer, std::byte{0xff}) == std::ssize(buffer));
}

TEST_CASE_TEMPLATE("a history refuses what it cannot store or answer, and keeps what it has", Real, float,
                   double) {
  using Model = Remembering<Real>;
  Filter<Model> filter(10, Model{});
  History<Model> history(10, 2);
  kac::Generator generator(1);
  CHECK((history.draw(generator).size() == 0 && history.status() == KAC_TOO_EARLY));
  CHECK((std::isnan(history.at(0).mean()[0]) && history.status() == KAC_BAD_STEP));
  REQUIRE((filter.step(0).ok() && history.record(filter).ok()));

  Filter<Model> reseeded(10, Model{}, kac::Options{.seed = 1});
  REQUIRE(reseeded.step(0).ok());
  CHECK(history.record(reseeded) == KAC_OUT_OF_STEP);
  CHECK(history.record(Filter<Model>(10, Model{})) == KAC_OUT_OF_STEP);
  CHECK(history.record(Filter<Model>(11, Model{})) == KAC_BAD_COUNT);
  CHECK(history.record(Filter<LinearGaussian<Real>>(10, LinearGaussian<Real>{})) == KAC_BAD_DIMENSION);
  CHECK(history.record(history.at(0)) == KAC_BUSY);
  CHECK(history.record(history.at(1)) == KAC_BAD_HANDLE);

  REQUIRE((filter.step(2).ok() && history.record(filter).ok()));
  const auto mean = history.at(0).mean();
  REQUIRE(filter.step(1).ok());
  CHECK(history.record(filter) == KAC_FULL);
  CHECK((history.length() == 2 && history.at(0).mean() == mean));
  CHECK((history.line(10).size() == 0 && history.status() == KAC_BAD_PARAMETER));
  CHECK((history.distinct(2) == 0 && history.status() == KAC_BAD_STEP));
  CHECK((history.column(2, 0).empty() && history.column(1, 2).empty() && history.parents(1).size() == 10));
  CHECK(std::isnan(history.expectation([](auto) { return kac::not_a_number<Real>; })));
  CHECK(history.status() == KAC_BAD_STATE);
}

TEST_CASE_TEMPLATE("followers refuse another run that has the same seed and counters", Real, float, double) {
  using Model = Remembering<Real>;
  for (const kac::When when : {kac::When::never, kac::When::every_step}) {
    Filter<Model> own(10, Model{}, kac::Options{.when = when});
    Filter<Model> other(10, Model{}, kac::Options{.when = when});
    History<Model> history(10, 2);
    Lineage<Model> lineage(10);
    REQUIRE((own.step(0).ok() && other.step(1).ok() && history.record(own).ok() && lineage.follow(own).ok()));
    for (int step = 0; step < 2; ++step) {
      CHECK(history.record(other) == KAC_OUT_OF_STEP);
      CHECK(lineage.follow(other) == KAC_OUT_OF_STEP);
      if (step == 0) REQUIRE((own.step(2).ok() && other.step(2).ok()));
    }
    CHECK((history.record(own).ok() && lineage.follow(own).ok()));
  }
}

TEST_CASE_TEMPLATE("followers refuse ancestors that are gone, and extinct clouds", Real, float, double) {
  using Model = kac::HostModel<Real, 1>;
  constexpr Real zero = -kac::infinity<Real>;
  support::Owned<kac::HostSystem<Real, 1>> system(2, kac::Options{.scheme = kac::Scheme::multinomial});
  Lineage<Model> lineage(2);
  REQUIRE((system.add_log_weights(std::array{zero, Real(0)}).ok() && lineage.follow(system).ok()));
  REQUIRE((system.resample().ok() && system.resample().ok() && system.ancestors()[0] == 0));
  CHECK(lineage.follow(system) == KAC_OUT_OF_STEP);

  // Sums may start late, but Eves may not.
  REQUIRE((lineage.reset().ok() && lineage.follow(system).ok()));
  CHECK(lineage.log_z(system).status == KAC_OUT_OF_STEP);
  REQUIRE(system.add_log_weights(std::array{zero, zero}) == KAC_EXTINCT);
  CHECK(lineage.follow(system) == KAC_EXTINCT);
}

TEST_CASE_TEMPLATE("a lineage refuses bad arguments, and fails after a half update", Real, float, double) {
  using Model = Remembering<Real>;
  Filter<Model> filter(40, Model{}, kac::Options{.scheme = kac::Scheme::multinomial});
  Lineage<Model> lineage(40);
  CHECK(lineage.follow(Filter<Model>(41, Model{})) == KAC_BAD_COUNT);
  CHECK(lineage.mean(filter, 2).status == KAC_BAD_COORDINATE);
  CHECK(lineage.sum(filter, 1).status == KAC_BAD_COORDINATE);
  CHECK(lineage.expectation(filter, [](auto) { return kac::not_a_number<Real>; }).status == KAC_BAD_STATE);
  const auto refuse = [](void*, const KAC_TYPE(Real, block)*, Real*) { return std::int32_t{7}; };
  CHECK(KAC_FUNCTION(Real, lineage_add)(lineage.template as<KAC_TYPE(Real, lineage)>(),
                                        filter.template as<KAC_TYPE(Real, cloud)>(), refuse,
                                        nullptr) == KAC_CALLBACK_FAILED);
  CHECK(lineage.fault().code == 7);
  CHECK(lineage.follow(filter) == KAC_FAILED);
  CHECK((lineage.reset().ok() && lineage.follow(filter).ok()));
}

TEST_CASE_TEMPLATE("copies at another address carry on, whatever the block length", Real, float, double) {
  using Model = Remembering<Real>;
  const kac::Options options = {.scheme = kac::Scheme::multinomial, .threshold = 0.8F};
  Filter<Model> filter(300, Model{}, options);
  support::Owned<kac::Filter<Model, kac::dynamic, 32>> twin(300, Model{}, options);
  History<Model> history(300, 4, kac::Overflow::drop_oldest);
  History<Model> history_copy(300, 4);
  Lineage<Model> lineage(300);
  Lineage<Model> lineage_copy(300);
  for (int t = 0; t < 9; ++t) {
    REQUIRE((filter.step(t % 3).ok() && twin.step(t % 3).ok()));
    REQUIRE((history.record(filter).ok() && lineage.add(filter, add_state).ok()));
    if (t > 4) REQUIRE((history_copy.record(twin).ok() && lineage_copy.add(twin, add_state).ok()));
    if (t != 4) continue;
    std::ranges::copy(history.buffer(), history_copy.buffer().begin());
    std::ranges::copy(lineage.buffer(), lineage_copy.buffer().begin());
  }
  CHECK(support::snapshot<Real>(history.at(5).handle(), 4) ==
        support::snapshot<Real>(history_copy.at(5).handle(), 4));
  CHECK(support::snapshot<Real>(lineage.handle()) == support::snapshot<Real>(lineage_copy.handle()));
  CHECK(lineage.sum(filter, 0).error == lineage_copy.sum(twin, 0).error);
}
