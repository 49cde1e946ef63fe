// Stored lines against the paths that particles carry themselves, and their laws against exact answers.
#include <set>

#include "models.hpp"

namespace {

using support::check_mean;
using support::Sample;

// Each payload along a line is the next one without its last digit.
template <class Real>
void check_lines(History<Remembering<Real>>& history, kac::Cloud<Remembering<Real>>& cloud) {
  const std::uint64_t first = history.first_step();
  REQUIRE(first + history.length() == cloud.time() + 1);
  std::vector<std::set<std::size_t>> ancestors(history.length());
  bool right = true;
  for (std::size_t i = 0; i < cloud.count(); ++i) {
    const auto path = history.line(i);
    REQUIRE(path.size() == history.length());
    right = right && path.back().index() == i && path.back()[1] == cloud.column(1)[i];
    std::uint32_t digits = cloud.payloads()[i];
    for (std::size_t t = path.size(); t-- != 0; digits /= 3) {
      const auto x = path[t];
      right = right && x.payload() == digits && x[0] == static_cast<Real>(digits % 3) &&
              x.step() == first + t && x[1] == history.column(x.step(), 1)[x.index()] &&
              digits == history.payloads(x.step())[x.index()];
      ancestors[t].insert(x.index());
    }
  }
  // In an order that goes both ways.
  for (std::size_t visit = 0; visit < 2 * history.length(); ++visit) {
    const std::size_t t = visit * 7 % history.length();
    CHECK(history.distinct(first + t) == ancestors[t].size());
    auto past = history.at(first + t);
    const std::size_t i = visit % cloud.count();
    const auto x = history.line(i)[t];
    right = right && past.ancestors()[i] == x.index() && past.column(1)[i] == x[1] &&
            past.payloads()[i] == x.payload() && past.time() == x.step();
  }
  CHECK(right);
  CHECK(history.at(cloud.time()).mean() == cloud.mean());
  CHECK(history.at(first).log_z() == cloud.log_z());
  std::vector<Real> log_weights(cloud.count());
  REQUIRE(cloud.log_weights(log_weights).ok());
  CHECK(std::ranges::equal(history.log_weights(cloud.time()), log_weights));
}

}  // namespace

TEST_CASE_TEMPLATE("lines are the particles' own paths, whole or in a ring", Real, float, double) {
  using Model = Remembering<Real>;
  under_every_scheme_and_rule([](const kac::Options& options) {
    for (const std::size_t count : {1, 33, 300}) {
      Filter<Model> filter(count, Model{}, options);
      History<Model> whole(count, 12);
      History<Model> ring(count, count == 33 ? 1 : 5, kac::Overflow::drop_oldest);
      for (int t = 0; t < 12; ++t) {
        REQUIRE((filter.step(t % 3).ok() && whole.record(filter).ok() && ring.record(filter).ok()));
        check_lines(ring, filter);
      }
      check_lines(whole, filter);
      CHECK(ring.length() == (count == 33 ? 1 : 5));
    }
  });
}

TEST_CASE_TEMPLATE("under any order of calls a history gives the right lines, or refuses", Real, float,
                   double) {
  using Model = Remembering<Real>;
  kac::Generator generator(1);
  int records = 0;
  int refusals = 0;
  for (std::uint64_t seed = 0; seed < 300; ++seed) {
    support::Owned<kac::System<Model>> system(
        20, Model{}, kac::Options{.seed = seed, .scheme = support::schemes[seed % 5], .threshold = 0.8F});
    History<Model> history(20, 20);
    REQUIRE(history.record(system).ok());
    for (int call = 0; call < 19; ++call) {
      const std::uint64_t step = system.time();
      const std::uint64_t resamplings = system.resamplings();
      for (std::uint32_t more = generator() % 4; more != 0; --more) {
        const std::uint32_t choice = generator() % 4;
        REQUIRE((choice == 0   ? system.move()
                 : choice == 1 ? system.resample()
                               : system.weight(call % 3))
                    .ok());
      }
      const kac::Status status = history.record(system);
      if (system.time() > step + 1 || system.resamplings() > resamplings + 1) {
        CHECK(status == KAC_OUT_OF_STEP);
        ++refusals;
        break;
      }
      REQUIRE(status.ok());
      check_lines(history, system);
      ++records;
    }
  }
  CHECK((records > 1000 && refusals > 100));
}

// Weighted by the estimate of Z, a drawn line has the posterior law exactly, however few the particles.
TEST_CASE_TEMPLATE("drawn lines and path functions have the posterior law" * doctest::test_suite("long"),
                   Real, float, double) {
  using Model = Remembering<Real>;
  const std::vector<double> posterior = reference::column("finite_hmm_paths", "posterior");
  Filter<Model> filter(8, Model{}, kac::Options{.threshold = 0.7F});
  History<Model> history(8, 6);
  kac::Generator generator(2);
  std::vector<double> counts(729);
  Sample changes;
  for (std::uint64_t seed = 0; seed < 100'000; ++seed) {
    REQUIRE((filter.reset(seed).ok() && history.reset().ok()));
    for (const int symbol : hmm::observations)
      REQUIRE((filter.step(symbol).ok() && history.record(filter).ok()));
    const double z = std::exp(filter.log_z() - hmm::log_likelihood);
    // With eight particles the ratio is all but never past 6.
    if (6 * kac::uniform<double>(generator) < z) ++counts[history.draw(generator).back().payload()];
    changes.add(z * history.expectation([](auto path) {
      int count = 0;
      for (std::size_t t = 1; t < path.size(); ++t) count += path[t][0] != path[t - 1][0];
      return count;
    }));
  }
  check_mean(changes, hmm::mean_changes, 0.006);
  // Rare paths share a cell.
  std::vector<double> cells = {0};
  std::vector<double> exact = {0};
  for (std::size_t path = 0; path < 729; ++path) {
    const bool rare = posterior[path] < 1e-3;
    (rare ? cells[0] : cells.emplace_back()) += counts[path];
    (rare ? exact[0] : exact.emplace_back()) += posterior[path];
  }
  support::check_counts(cells, exact);
}

TEST_CASE_TEMPLATE("a draw is uniform under equal weights", Real, float, double) {
  Filter<Remembering<Real>> filter(7, Remembering<Real>{});
  History<Remembering<Real>> history(7, 1);
  REQUIRE(history.record(filter).ok());
  kac::Generator generator(3);
  std::vector<double> counts(7);
  for (int draw = 0; draw < 20'000; ++draw) ++counts[history.draw(generator).back().index()];
  support::check_counts(counts, std::vector<double>(7, 1.0 / 7));
}

TEST_CASE_TEMPLATE("ancestral lines give Kalman's smoothed means and variances" * doctest::test_suite("long"),
                   Real, float, double) {
  using Model = LinearGaussian<Real>;
  const std::vector<double> series = reference::column("linear_gaussian", "y");
  Filter<Model> filter(4000, Model{});
  History<Model> history(4000, series.size());
  Sample means[5];
  Sample squares[5];
  for (std::uint64_t seed = 0; seed < 100; ++seed) {
    REQUIRE((filter.reset(seed).ok() && history.reset().ok()));
    for (const double y : series)
      REQUIRE((filter.step(static_cast<Real>(y)).ok() && history.record(filter).ok()));
    const double z = std::exp(filter.log_z() - reference::linear_gaussian[4].log_likelihood);
    for (std::size_t k = 5; k-- != 0;) {
      auto past = history.at(reference::linear_gaussian[k].t);
      const double miss = past.mean()[0] - reference::linear_gaussian_smoothed_means[k];
      means[k].add(z * miss);
      squares[k].add(z *
                     (past.variance()[0] + miss * miss - reference::linear_gaussian_smoothed_variances[k]));
    }
  }
  for (std::size_t k = 0; k < 5; ++k) {
    check_mean(means[k], 0, 0.015);
    check_mean(squares[k], 0, 0.012);
  }
}
