// Self-avoiding walks against enumerations and published counts.
#include "kac/walks.hpp"

#include <set>

#include "c_host.h"
#include "support/relocation.hpp"
#include "support/statistics.hpp"

namespace {

template <class Real, std::size_t Dimension>
struct Owned : support::Memory, kac::Walks<Real, Dimension> {
  Owned(std::size_t count, std::size_t steps)
      : Memory(kac::Walks<Real, Dimension>::bytes(count, steps)),
        kac::Walks<Real, Dimension>(buffer(), count, steps) {}
};

struct Exact {
  std::uint64_t steps;
  double count;
  double end_to_end = 0;  // 0 if not known
  double path_average = 0;
};

// The count is unbiased, and so is its product with a mean.
template <class Walks>
void check_walks(Walks& walks, int runs, const Exact& exact, double largest_error) {
  CAPTURE(exact.steps);
  support::Sample samples[3];
  for (int seed = 0; seed < runs; ++seed) {
    REQUIRE((walks.reset(seed).ok() && walks.run(exact.steps).ok()));
    const double ratio = std::exp(walks.log_count() - std::log(exact.count));
    samples[0].add(ratio);
    if (exact.end_to_end == 0) continue;
    samples[1].add(ratio * walks.end_to_end() / exact.end_to_end);
    samples[2].add(ratio * walks.path_average() / exact.path_average);
  }
  for (int k = 0; k < (exact.end_to_end == 0 ? 1 : 3); ++k) support::check_mean(samples[k], 1, largest_error);
}

template <class Site>
std::vector<Site> neighbours(const Site& site) {
  std::vector<Site> sites(2 * site.size(), site);
  for (std::size_t k = 0; k < sites.size(); ++k) sites[k][k / 2] += k % 2 == 0 ? 1 : -1;
  return sites;
}

// Every cubic walk of 7 steps, depth first.
Exact enumerate_cubic() {
  using Site = std::array<int, 3>;
  const auto square = [](const Site& x) { return x[0] * x[0] + x[1] * x[1] + x[2] * x[2]; };
  Exact sums = {7, 0};
  for (std::vector<std::vector<Site>> open = {{Site{}}}; !open.empty();) {
    const std::vector<Site> walk = std::move(open.back());
    open.pop_back();
    if (walk.size() == 8) {
      ++sums.count;
      sums.end_to_end += square(walk.back());
      for (const Site& site : walk) sums.path_average += square(site) / 7.0;
      continue;
    }
    for (const Site& next : neighbours(walk.back())) {
      if (std::ranges::count(walk, next) == 0) open.emplace_back(walk).push_back(next);
    }
  }
  return {7, sums.count, sums.end_to_end / sums.count, sums.path_average / sums.count};
}

// A step multiplies Z by the mean number of free neighbours, which is counted here from the sites alone.
template <std::size_t Dimension>
void check_long_walks(std::size_t count, std::size_t steps, std::size_t interval) {
  using Site = typename kac::Walks<double, Dimension>::Site;
  Owned<double, Dimension> walks(count, steps);
  while (walks.time() + interval <= steps) {
    REQUIRE((walks.run(interval - 1).ok() && walks.resample().ok()));
    std::vector<Site> sites(walks.time() + 1);
    double free = 0;
    for (std::size_t i = 0; i < count; ++i) {
      REQUIRE(walks.sites(i, sites).ok());
      const std::set<Site> visited(sites.begin(), sites.end());
      REQUIRE(visited.size() == sites.size());
      REQUIRE(sites[0] == Site{});
      for (std::size_t k = 0; k < Dimension; ++k) REQUIRE(sites.back()[k] == walks.column(k)[i]);
      for (const Site& next : neighbours(sites.back())) free += visited.contains(next) ? 0 : 1;
    }
    const double before = walks.log_count();
    REQUIRE(walks.run(1).ok());
    CHECK(support::near(walks.log_count() - before, std::log(free / static_cast<double>(count)), 1e-9));
  }
}

}  // namespace

TEST_CASE_TEMPLATE("square walks match their enumeration" * doctest::test_suite("long"), Real, float,
                   double) {
  Owned<Real, 2> walks(8, 16);
  for (const double count : {4, 12, 36}) {
    REQUIRE(walks.run(1).ok());
    CHECK(support::near(walks.log_count(), std::log(count), 4 * support::epsilon<Real>));
  }
  check_walks(walks, 10000, {4, 100, 7.04, 3.9}, 0.003);
  check_walks(walks, 10000, {9, 16268, 22.4113597246, 10.9109909024}, 0.004);
  check_walks(walks, 10000, {16, 17245332, 51.9925006953, 24.1526706473}, 0.006);
}

// Counts and squared distances are blind to a drift, to first order.
TEST_CASE_TEMPLATE("walks favour no direction", Real, float, double) {
  Owned<Real, 2> walks(1000, 6);
  support::Sample ends[2];
  for (int seed = 0; seed < 100; ++seed) {
    REQUIRE((walks.reset(seed).ok() && walks.run(6).ok()));
    for (std::size_t axis = 0; axis < 2; ++axis) ends[axis].add(walks.mean()[axis]);
  }
  for (const support::Sample& end : ends) support::check_mean(end, 0, 0.01);
}

TEST_CASE_TEMPLATE("square walks match the published counts, OEIS A001411" * doctest::test_suite("long"),
                   Real, float, double) {
  Owned<Real, 2> walks(1000, 71);
  check_walks(walks, 120, {20, 897697164}, 0.005);
  check_walks(walks, 120, {30, 16741957935348.0}, 0.007);
  check_walks(walks, 120, {50, 5292794668724837206644.0}, 0.01);
  check_walks(walks, 120, {71, 4190893020903935054619120005916.0}, 0.015);
}

TEST_CASE_TEMPLATE("cubic walks match their enumeration", Real, float, double) {
  Owned<Real, 3> walks(100, 7);
  check_walks(walks, 2000, enumerate_cubic(), 0.002);
}

TEST_CASE("long walks avoid themselves, and see exactly the neighbours that are free") {
  check_long_walks<2>(60, 1000, 13);
  check_long_walks<3>(20, 1500, 13);
  check_long_walks<3>(8, KAC_MAX_WALK_STEPS, KAC_MAX_WALK_STEPS);
}

TEST_CASE_TEMPLATE("a lone walk is trapped; bad sizes are refused", Real, float, double) {
  Owned<Real, 2> lone(1, 5000);
  CHECK(lone.run(5001) == KAC_FULL);
  CHECK(lone.time() == 0);
  CHECK(lone.path_average() == 0);
  std::array<std::array<std::int32_t, 2>, 2> sites{};
  CHECK(lone.sites(0, sites) == KAC_BAD_COUNT);
  CHECK(lone.sites(1, std::span(sites).first(1)) == KAC_BAD_PARAMETER);
  CHECK(lone.run(5000) == KAC_EXTINCT);
  CHECK(lone.log_count() == -kac::infinity<Real>);
  CHECK(std::isnan(lone.end_to_end()));

  CHECK(Owned<Real, 2>(1, 0).status() == KAC_BAD_COUNT);
  CHECK(Owned<Real, 2>(1, KAC_MAX_WALK_STEPS + 1).status() == KAC_TOO_LARGE);
  const kac_lattice lattice = {sizeof lattice, 10, 4};
  const kac_options options = kac::detail::c_options({}, 1, 0);
  CHECK(KAC_FUNCTION(Real, walks_bytes)(&lattice, &options) == 0);
}

TEST_CASE("C, and a copy at another address, give the same bits") {
  float log_count = 0;
  float end_to_end = 0;
  REQUIRE(cubic_walks_in_c(&log_count, &end_to_end) == KAC_OK);
  Owned<float, 3> walks(100, 40);
  REQUIRE(walks.run(17).ok());
  support::Relocated elsewhere(walks.buffer());
  float again = 0;
  REQUIRE(kacf_walks_run(elsewhere.as<kacf_walks>(), 23) == KAC_OK);
  REQUIRE(kacf_walks_end_to_end(elsewhere.as<kacf_walks>(), &again) == KAC_OK);
  CHECK(kacf_cloud_log_z(elsewhere.as<kacf_cloud>()) == log_count);
  CHECK(again == end_to_end);
  static_assert(sizeof(kac::Walks<float, 3, 100, 40>::Buffer) == KACF_WALKS_BYTES(100, 3, 40));
}
