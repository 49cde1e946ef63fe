// A spectrum's sizes, refusals and failures, and what must not change its bits.
#include "c_host.h"
#include "matrices.hpp"
#include "support/relocation.hpp"

using namespace matrices;

namespace {

template <class R>
struct Faulty {
  using Real = R;
  static constexpr int row_length = 2;
  std::uint32_t states = 3, column = 0, entries = 1;
  Real value = 1;

  void row(std::uint32_t i, kac::SparseRow<Real>& row) const {
    if (i < 2) return row.add(i + 1, 1);
    for (std::uint32_t k = 0; k < entries; ++k) row.add(column, value);
  }
};

// A ring, on which the weights soon call for resampling.
struct Counted {
  using Real = float;
  static constexpr int row_length = 20;
  std::uint64_t* calls;
  std::uint32_t states = 1000;

  void row(std::uint32_t i, kac::SparseRow<Real>& row) const {
    ++*calls;
    for (std::uint32_t k = 0; k < 12 + i % 9; ++k) row.add((i + 7 * k) % states, 1);
  }
};

}  // namespace

TEST_CASE("drawing ahead saves calls of a row, and changes no bit") {
  std::uint64_t calls[2] = {};
  Sparse<Counted> ahead(600, 0, {&calls[0]});
  Sparse<Counted> in_turn(600, 0, {&calls[1]});
  for (int step = 0; step < 100; ++step) {
    // Ancestors that a host has asked for leave no room to draw ahead.
    REQUIRE(in_turn.ancestors().size() == 600);
    REQUIRE((ahead.run(1).ok() && in_turn.run(1).ok()));
    REQUIRE(std::ranges::equal(ahead.payloads(), in_turn.payloads()));
  }
  CHECK(ahead.log_z() == in_turn.log_z());
  CHECK(ahead.resamplings() > 1);
  CHECK(calls[0] <= 600 * (100 + 2 * ahead.resamplings()));
  CHECK(calls[1] > 600 * 190);
}

TEST_CASE_TEMPLATE("bad entries are refused", Real, float, double) {
  const double largest = std::numeric_limits<Real>::max();
  for (const double bad : {-1.0, kac::not_a_number<double>, kac::infinity<double>, largest}) {
    Dense<Real> dense(8, {{1, 1, largest, bad}, 0, {0, 0}});
    CHECK(dense.status() == KAC_BAD_WEIGHT);
    CHECK(dense.eigenvalue().status == KAC_BAD_WEIGHT);
    CHECK(std::ranges::count(dense.buffer(), std::byte{0xff}) == std::ssize(dense.buffer()));
  }
  const std::pair<Faulty<Real>, kac_status> faults[] = {{{.value = -1}, KAC_BAD_WEIGHT},
                                                        {{.value = kac::not_a_number<Real>}, KAC_BAD_WEIGHT},
                                                        {{.column = 3}, KAC_BAD_PARAMETER},
                                                        {{.entries = 3}, KAC_TOO_LARGE}};
  for (const auto& [matrix, status] : faults) {
    Sparse<Faulty<Real>> sparse(8, 0, matrix, {.start = 0});
    CHECK(sparse.run(5) == status);
    CHECK(sparse.fault().step == 2);
    CHECK(sparse.payloads()[sparse.fault().particle] == 2);
  }
}

TEST_CASE_TEMPLATE("bad sizes and options are refused", Real, float, double) {
  CHECK(Dense<Real>(8, {{1, 2, 3}, 0, {0, 0}}).status() == KAC_BAD_DIMENSION);
  CHECK(Dense<Real>(8, skew, {.start = 4}).status() == KAC_BAD_PARAMETER);
  CHECK(Dense<Real>(8, skew, {.burn_in = 31}).status() == KAC_BAD_PARAMETER);
  CHECK(Sparse<Faulty<Real>>(8, 4, {}).status() == KAC_BAD_PARAMETER);
  support::Memory memory(kac::Spectrum<Faulty<Real>>::bytes(8, 3) - 1);
  CHECK(kac::Spectrum<Faulty<Real>>(memory.buffer(), 8, 3, {}).status() == KAC_BUFFER_TOO_SMALL);
  CHECK(kac::Spectrum<Faulty<Real>>(memory.buffer(), 0, 3, {}).status() == KAC_BAD_COUNT);
}

TEST_CASE_TEMPLATE("a nilpotent matrix dies out", Real, float, double) {
  Sparse<Faulty<Real>> spectrum(8, 0, {.entries = 0});
  CHECK(spectrum.run(5) == KAC_EXTINCT);
  CHECK(spectrum.log_z() == -kac::infinity<Real>);
  CHECK(spectrum.eigenvalue().status == KAC_EXTINCT);
}

TEST_CASE_TEMPLATE("estimates that cannot be trusted say so", Real, float, double) {
  Dense<Real> early(100, skew, {.burn_in = 32});
  REQUIRE(early.run(12 * 32 - 1).ok());
  CHECK(early.eigenvalue().status == KAC_TOO_EARLY);
  REQUIRE(early.run(1).ok());
  CHECK(early.eigenvalue().status == KAC_OK);
  std::array<Real, 3> too_few{};
  CHECK(early.eigenvector(too_few) == KAC_BAD_COUNT);

  Dense<Real> lonely(1, skew);
  REQUIRE(lonely.run(8192).ok());
  CHECK(lonely.eigenvalue().status == KAC_DEGENERATE);

  // The mass takes about a thousand steps to cross to the second state.
  Dense<Real> slow(2000, {{1, 0.001, 0.001, 1.002}, 0, {0, 0}}, {.burn_in = 32, .start = 0});
  REQUIRE(slow.run(640).ok());
  CHECK(slow.eigenvalue().status == KAC_DEGENERATE);
}

TEST_CASE_TEMPLATE("a copy at another address carries on with the same bits", Real, float, double) {
  Dense<Real> whole(70, skew, {.burn_in = 32});
  Dense<Real> part(70, skew, {.burn_in = 32});
  REQUIRE((whole.run(500).ok() && part.run(211).ok()));
  support::Relocated elsewhere(part.buffer());
  auto* copy = elsewhere.as<KAC_TYPE(Real, spectrum)>();
  REQUIRE(KAC_FUNCTION(Real, spectrum_run)(copy, 289) == KAC_OK);
  CHECK(support::snapshot<Real>(copy, 4) == support::snapshot<Real>(whole.handle(), 4));
  std::array<std::array<Real, 4>, 2> vectors{};
  REQUIRE(KAC_FUNCTION(Real, spectrum_eigenvector)(copy, vectors[0].data(), nullptr, 4) == KAC_OK);
  REQUIRE(whole.eigenvector(vectors[1]).ok());
  CHECK(vectors[0] == vectors[1]);
}

TEST_CASE("C gives the same bits, dense or by rows, at any block length, in buffers of the macros' sizes") {
  Dense<float> spectrum(100, skew);
  REQUIRE(spectrum.run(4096).ok());
  for (const int by_rows : {0, 1}) {
    kacf_estimate estimate{};
    REQUIRE(skew_eigenvalue_in_c(by_rows, &estimate) == KAC_OK);
    CHECK(estimate.value == spectrum.eigenvalue().value);
    CHECK(estimate.error == spectrum.eigenvalue().error);
  }
  static_assert(kac::Spectrum<Faulty<double>>::bytes(100, KAC_MAX_COUNT + 1) == 0);
  static_assert(kac::DenseSpectrum<double, 5, 100>::bytes() == KAC_DENSE_SPECTRUM_BYTES(100, 5));
  static_assert(kac::Spectrum<Faulty<double>, 100, 3>::bytes() == KAC_SPECTRUM_BYTES(100, 2, 3));
}
