// Sums over data inside a model.
#include <doctest/doctest.h>

#include <vector>

#include "kac/math.hpp"
#include "kac/system.hpp"
#include "support/isa.hpp"

namespace {

// Five fields, which no vector's width divides.
template <class Real>
struct Row {
  Real powers[4];
  Real offset;

  [[nodiscard]] Real at(Real x) const { return offset + x * (powers[0] + x * powers[3]); }
};

template <class R>
struct Summing {
  using Real = R;
  static constexpr int dimension = 1, normals = 1;
  std::span<const Row<Real>> rows;

  static void start(kac::State<Real> x, kac::Noise<Real> noise) { x[0] = noise.normal(0); }
  void move(kac::State<Real> x, kac::Noise<Real> /*noise*/) const {
    x[0] = kac::sum_over(rows, [=](const Row<Real>& row) { return row.at(x[0]); });
  }
};

template <class Real>
Real in_the_stated_order(std::span<const Row<Real>> rows, Real x) {
  std::vector<Real> partial(32);
  for (std::size_t i = 0; i < rows.size(); ++i) partial[i % 32] += rows[i].at(x);
  for (; partial.size() > 1; partial.resize(partial.size() / 2)) {
    for (std::size_t i = 0; i < partial.size() / 2; ++i) partial[i] += partial[i + partial.size() / 2];
  }
  return partial[0];
}

}  // namespace

TEST_CASE_TEMPLATE("sum_over takes each index once", Real, float, double) {
  for (const std::size_t count : {0, 1, 31, 32, 33, 1000}) {
    CHECK(kac::sum_over(count, [](std::size_t i) { return static_cast<Real>(2 * i + 1); }) ==
          static_cast<Real>(count * count));
  }
  const Real values[] = {1, 2, -kac::infinity<Real>};
  CHECK(kac::sum_over(std::span(values, 2), [](Real value) { return value * value; }) == 5);
  CHECK(kac::sum_over(values, [](const auto& value) { return value; }) == -kac::infinity<Real>);
}

TEST_CASE_TEMPLATE("sum_over adds in one order on every instruction set", Real, float, double) {
  kac::Generator generator(1);
  const auto any = [&] { return static_cast<Real>(generator()) / Real(3e9); };
  std::vector<Row<Real>> rows(203);
  for (auto& row : rows) row = {{any(), any(), any(), any()}, any()};

  using System = kac::System<Summing<Real>, 70>;
  support::on_every_isa([&] {
    typename System::Buffer memory;
    System system(memory, {rows});
    const std::vector<Real> before(system.column(0).begin(), system.column(0).end());
    REQUIRE(system.move().ok());
    for (std::size_t i = 0; i < before.size(); ++i)
      CHECK(system.column(0)[i] == in_the_stated_order<Real>(rows, before[i]));
  });
}
