#include <doctest/doctest.h>

#include <algorithm>
#include <cmath>
#include <pcg_random.hpp>
#include <vector>

#include "kac/precision.hpp"
#include "kac/random.hpp"
#include "kac/random/box_muller.hpp"
#include "support/isa.hpp"
#include "support/statistics.hpp"

namespace {

double upper_tail(double z) { return std::erfc(z / std::sqrt(2.0)) / 2; }

template <class Real>
std::vector<Real> normals(kac::Generator& generator, std::size_t count) {
  std::vector<Real> values(count);
  KAC_FUNCTION(Real, fill_normal)(&generator, values.data(), count);
  return values;
}

// A candidate is accepted past a level with probability start sqrt(2 pi) exp(start^2 / 2) P(Z > level).
template <class Real>
void check_tail_candidates(kac::Generator& generator, double level) {
  using Ziggurat = kac::detail::Ziggurat<Real>;
  constexpr int trials = 2'000'000;
  constexpr double start = Ziggurat::tail_start;
  const auto word = [&] { return kac::detail::draw_bits<kac::detail::Bits<Real>>(generator); };
  const int excess_zeros = static_cast<int>(start * (level - start) / std::log(2.0));
  const int height_zeros = static_cast<int>((level - start) * (level - start) / 2 / std::log(2.0));
  double hits = 0;
  for (int i = 0; i < trials; ++i) {
    const auto excess = word() >> excess_zeros;
    hits += Ziggurat::tail_candidate(excess, word() >> height_zeros) > level;
  }
  const double accepted =
      start * std::sqrt(2 * kac::pi<double>) * std::exp(start * start / 2) * upper_tail(level);
  support::check_frequency(hits, trials, std::ldexp(accepted, excess_zeros + height_zeros));
}

}  // namespace

TEST_CASE("a fill of words equals the PCG package's outputs at any length") {
  support::on_every_isa([] {
    pcg32 package(7, 11);
    kac::Generator ours = kac::Generator::seeded_as_pcg32(7, 11);
    for (const std::size_t count : {0, 1, 3, 15, 16, 17, 31, 32, 33, 100, 1000}) {
      std::vector<std::uint32_t> words(count);
      kac_generator_fill(&ours, words.data(), count);
      for (const std::uint32_t word : words) REQUIRE(word == package());
    }
  });
}

TEST_CASE_TEMPLATE("a fill of uniforms equals single draws", Real, float, double) {
  support::on_every_isa([] {
    kac::Generator bulk(3);
    kac::Generator single(3);
    std::vector<Real> values(1001);
    KAC_FUNCTION(Real, fill_uniform)(&bulk, values.data(), values.size());
    for (const Real value : values) REQUIRE(value == kac::uniform<Real>(single));
  });
}

TEST_CASE_TEMPLATE("uniforms stay inside the open interval", Real, float, double) {
  using Bits = kac::detail::Bits<Real>;
  CHECK(kac::detail::uniform_from<Real>(Bits{0}) == (sizeof(Real) == 4 ? 0x1p-32 : 0x1p-63));
  CHECK(kac::detail::uniform_from<Real>(~Bits{0}) == std::nextafter(Real(1), Real(0)));
}

TEST_CASE_TEMPLATE("fills of normals join up, and agree on every instruction set", Real, float, double) {
  kac::Generator whole(5);
  const std::vector<Real> expected = normals<Real>(whole, 2000);
  support::on_every_isa([&] {
    kac::Generator pieces(5);
    std::vector<Real> joined;
    for (const std::size_t count : {32, 96, 1024, 848}) {
      for (const Real value : normals<Real>(pieces, count)) joined.push_back(value);
    }
    CHECK(joined == expected);
  });
}

TEST_CASE_TEMPLATE("normals follow their law out to 4.75 standard deviations" * doctest::test_suite("long"),
                   Real, float, double) {
  constexpr int cells = 40;
  std::vector<double> probabilities;
  for (int cell = 0; cell < cells; ++cell) {
    const double low = (cell - cells / 2.0) / 4;
    probabilities.push_back((cell == 0 ? 1 : upper_tail(low)) -
                            (cell == cells - 1 ? 0 : upper_tail(low + 0.25)));
  }
  const auto cell_of = [](Real z) {
    return std::clamp(static_cast<int>(z * 4.0 + cells / 2.0), 0, cells - 1);
  };
  std::vector<double> filled(cells);
  std::vector<double> single(cells);
  kac::Generator generator(1);
  for (int round = 0; round < 1000; ++round) {
    for (const Real z : normals<Real>(generator, 1 << 15)) ++filled[cell_of(z)];
  }
  for (int i = 0; i < 6'000'000; ++i) ++single[cell_of(kac::normal<Real>(generator))];
  support::check_counts(filled, probabilities);
  support::check_counts(single, probabilities);
}

TEST_CASE("the two normals of a pair are independent") {
  using Real = float;
  const auto sixth_of = [](Real z) { return std::min(static_cast<int>(6 * upper_tail(z)), 5); };
  kac::Generator generator(2);
  const std::vector<Real> z = normals<Real>(generator, 1 << 21);
  std::vector<double> counts(36);
  for (std::size_t i = 0; i < z.size(); ++i) {
    if (i % 32 < 16) ++counts[6 * sixth_of(z[i]) + sixth_of(z[i + 16])];
  }
  support::check_counts(counts, std::vector<double>(36, 1.0 / 36));
}

// Only the smallest words reach the far tail. Drawing from those alone, and scaling by their share, measures
// probabilities that plain sampling could never see.
TEST_CASE("filled float normals have true tails past 6 standard deviations") {
  constexpr int trials = 2'000'000;
  kac::Generator generator(4);
  for (const double level : {5.0, 6.0, 6.5}) {
    const int zeros = static_cast<int>(level * level / 2 / std::log(2.0));
    double above = 0;
    double below = 0;
    for (int i = 0; i < trials; ++i) {
      const std::uint32_t radius = generator() >> zeros;
      const std::uint32_t angle = generator();
      const auto pair = kac::detail::normal_pair(kac::detail::half_squared_radius(radius, angle), angle);
      above += pair.first > level;
      below += pair.second < -level;
    }
    support::check_frequency(above, trials, std::ldexp(upper_tail(level), zeros));
    support::check_frequency(below, trials, std::ldexp(upper_tail(level), zeros));
  }
}

TEST_CASE("double normals have true tails past 8 standard deviations") {
  using Ziggurat = kac::detail::Ziggurat<double>;
  constexpr int trials = 2'000'000;
  constexpr double start = Ziggurat::tail_start;
  kac::Generator generator(4);
  const auto word = [&] { return kac::detail::draw_bits<std::uint64_t>(generator); };

  // The base layer, one word in 1024, holds all of the tail.
  std::vector<double> bands(5);
  for (int i = 0; i < 4 * trials; ++i) {
    const double z = std::abs(Ziggurat::normal(word() / Ziggurat::layers * Ziggurat::layers));
    ++bands[(z > start) + (z > 4.5) + (z > 5) + (z > 5.75)];
  }
  const auto beyond = [](double level) { return 2 * upper_tail(level) * Ziggurat::layers; };
  support::check_counts(bands, {1 - beyond(start), beyond(start) - beyond(4.5), beyond(4.5) - beyond(5),
                                beyond(5) - beyond(5.75), beyond(5.75)});

  for (const double level : {6.0, 8.0, 8.5}) check_tail_candidates<double>(generator, level);
}

TEST_CASE("single float normals have true tails past 7 standard deviations") {
  using Ziggurat = kac::detail::Ziggurat<float>;
  constexpr int trials = 2'000'000;
  constexpr double start = Ziggurat::tail_start;
  kac::Generator generator(4);
  std::vector<double> bands(5);
  for (int i = 0; i < 2 * trials; ++i) {
    const double z = std::abs(Ziggurat::normal(generator() & ~0xffU, generator));
    ++bands[(z > start) + (z > 4.5) + (z > 5) + (z > 5.5)];
  }
  const auto beyond = [](double level) { return 2 * upper_tail(level) * Ziggurat::layers; };
  support::check_counts(bands, {1 - beyond(start), beyond(start) - beyond(4.5), beyond(4.5) - beyond(5),
                                beyond(5) - beyond(5.5), beyond(5.5)});
  for (const double level : {6.0, 7.3}) check_tail_candidates<float>(generator, level);
}

TEST_CASE_TEMPLATE("the ziggurat's layers have one area, up to the top", Real, float, double) {
  const auto& [edges, heights] = kac::detail::Ziggurat<Real>::tables;
  const double area = edges[1] * heights[1] + std::sqrt(2 * kac::pi<double>) * upper_tail(edges[1]);
  for (std::size_t i = 0; i + 1 < edges.size(); ++i) {
    CHECK(std::abs(edges[i] * (heights[i + 1] - heights[i]) / area - 1) < 1e-10);
    CHECK(std::abs(heights[i + 1] / std::exp(-edges[i + 1] * edges[i + 1] / 2) - 1) < 1e-13);
  }
}
