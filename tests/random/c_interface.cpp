// The C calls give the bits of the C++ types, and both fronts refuse bad parameters.
#include <doctest/doctest.h>

#include <cmath>
#include <cstring>
#include <tuple>
#include <vector>

#include "kac/precision.hpp"
#include "kac/random.hpp"
#include "support/isa.hpp"

namespace {

// A whole stretch, and then two whole tiles and part of a third.
constexpr std::size_t count = 512 + 37;

// How a fill draws its whole groups of 32.
enum class Groups { singly, together };

template <class Value>
bool same_bits(const std::vector<Value>& a, const std::vector<Value>& b) {
  return std::memcmp(a.data(), b.data(), a.size() * sizeof(Value)) == 0;
}

// Element i takes the given values in turn, at i * step.
template <class Value>
std::vector<Value> column(const std::vector<Value>& values, std::size_t step) {
  std::vector<Value> spaced((count - 1) * step + 1, values[0]);
  for (std::size_t i = 0; step != 0 && i < count; ++i) spaced[i * step] = values[i % values.size()];
  return spaced;
}

template <class Value>
std::array<Value, count> ending_in(Value others, Value last) {
  std::array<Value, count> values;
  values.fill(others);
  values.back() = last;
  return values;
}

// Calls `function` with each column and the step.
kac_status with_steps(auto function, std::size_t step, auto a) { return function(a, step); }
kac_status with_steps(auto function, std::size_t step, auto a, auto b) { return function(a, step, b, step); }
kac_status with_steps(auto function, std::size_t step, auto a, auto b, auto c) {
  return function(a, step, b, step, c, step);
}

// The three C calls of a law. It is compiled twenty times, so it passes packs and avoids tuples of vectors.
template <auto Draw, auto Fill, auto LogDensity, class Real, class Law, class Value, class... Parameters>
class Calls {
 public:
  void check_same(Groups groups, const std::vector<Parameters>&... values) const {
    for (const std::size_t step : {0U, 1U, 3U}) check_columns(groups, step, column(values, step).data()...);
    if constexpr (std::is_floating_point_v<Value>)
      CHECK(std::isnan(density(kac::not_a_number<Real>, values[0]...)));
  }

  // Each of `faults` is refused alone, and as the last of a column of `good` ones.
  void check_refused(kac_status status, std::tuple<Parameters...> good,
                     std::initializer_list<std::tuple<Parameters...>> faults) const {
    const auto check = [&]<std::size_t... K>(const auto& fault, std::index_sequence<K...>) {
      check_last_refused(status, ending_in(std::get<K>(good), std::get<K>(fault)).data()...);
    };
    for (const auto& fault : faults) check(fault, std::index_sequence_for<Parameters...>());
  }

 private:
  using Values = std::vector<Value>;

  [[gnu::noinline]] static Value draw(kac::Generator& generator, Parameters... each) {
    return Law{each...}.draw(generator);
  }
  [[gnu::noinline]] static Real density(Value x, Parameters... each) { return Law{each...}.log_density(x); }

  static kac_status fill(kac_generator* generator, Value* values, std::size_t used, std::size_t step,
                         const Parameters*... columns) {
    return with_steps([=, call = Fill](auto... each) { return call(generator, each..., values, used); }, step,
                      columns...);
  }
  static kac_status log_density(const Value* x, std::size_t x_step, Real* results, std::size_t step,
                                const Parameters*... columns) {
    return with_steps(
        [=, call = LogDensity](auto... each) { return call(x, x_step, each..., results, count); }, step,
        columns...);
  }

  // The draws of fills of up to `length` elements each, and then the generator's next bits.
  static Values filled(std::size_t length, std::size_t step, const Parameters*... columns) {
    kac::Generator generator(41);
    Values values(count + 1);
    for (std::size_t i = 0; i < count; i += length)
      REQUIRE(fill(&generator, &values[i], std::min(length, count - i), step, columns + i * step...) ==
              KAC_OK);
    values[count] = static_cast<Value>(generator() >> 8);
    return values;
  }

  static void check_columns(Groups groups, std::size_t step, const Parameters*... columns) {
    std::array generators = {kac::Generator(41), kac::Generator(41)};
    Values expected(count + 1);
    Values single(count + 1);
    for (std::size_t i = 0; i < count; ++i) {
      expected[i] = draw(generators[0], columns[i * step]...);
      REQUIRE(Draw(&generators[1], columns[i * step]..., &single[i]) == KAC_OK);
    }
    expected[count] = static_cast<Value>(generators[0]() >> 8);
    single[count] = static_cast<Value>(generators[1]() >> 8);
    CHECK(same_bits(single, expected));
    CHECK(same_bits(filled(31, step, columns...), expected));
    const Values whole = groups == Groups::singly ? expected : filled(32, step, columns...);
    support::on_every_isa([&] { CHECK(same_bits(filled(count, step, columns...), whole)); });

    expected[1] = 0;
    expected[2] = -1;
    for (const std::size_t x_step : {0U, 1U}) {
      std::vector<Real> densities(count + 1, 7);
      for (std::size_t i = 0; i < count; ++i)
        densities[i] = density(expected[i * x_step], columns[i * step]...);
      support::on_every_isa([&] {
        std::vector<Real> results(count + 1, 7);
        REQUIRE(log_density(expected.data(), x_step, results.data(), step, columns...) == KAC_OK);
        CHECK(same_bits(results, densities));
      });
    }
  }

  static void check_last_refused(kac_status status, const Parameters*... columns) {
    constexpr std::size_t last = count - 1;
    kac::Generator generator(42);
    Values values(count, 7);
    std::vector<Real> results(count, 7);
    CHECK(Draw(&generator, columns[last]..., values.data()) == status);
    CHECK(fill(&generator, values.data(), count, 1, columns...) == status);
    CHECK(log_density(values.data(), 1, results.data(), 1, columns...) == status);
    CHECK(values == Values(count, 7));
    CHECK(results == std::vector<Real>(count, 7));
    CHECK(generator.state == kac::Generator(42).state);

    const Value drawn = draw(generator, columns[last]...);
    CHECK_FALSE(Law{columns[last]...}.valid());
    CHECK((std::is_floating_point_v<Value> ? std::isnan(drawn) : drawn == kac::no_count));
    CHECK((std::isnan(density(1, columns[last]...)) && std::isnan(density(-1, columns[last]...))));
  }
};

}  // namespace

#define CALLS(name, Law, ...)                                             \
  Calls<KAC_FUNCTION(Real, name##_draw), KAC_FUNCTION(Real, name##_fill), \
        KAC_FUNCTION(Real, name##_log_density), Real, kac::Law<Real>, __VA_ARGS__>()

TEST_CASE_TEMPLATE("each scalar distribution is the same from C, and refuses bad parameters", Real, float,
                   double) {
  using Count = kac::Count<Real>;
  constexpr Real nan = kac::not_a_number<Real>;
  constexpr Real inf = kac::infinity<Real>;
  constexpr Real most = std::numeric_limits<Real>::max();
  const std::vector<Real> signs = {-3, 0, 0.5};
  const std::vector<Real> sizes = {2.5, 0x1p-10, 1, 40, 1e9};
  const std::vector<Real> others = {0.75, 1, 300};
  const std::vector<Real> probabilities = {0.25, 0, 1, 0.875, 0x1p-30};

  const auto uniform = CALLS(uniform, Uniform, Real, Real, Real);
  uniform.check_same(Groups::singly, signs, others);
  uniform.check_refused(KAC_BAD_RANGE, {0, 1}, {{1, 1}, {2, 1}, {nan, 1}, {0, inf}, {-most, most}});
  const auto normal = CALLS(normal, Normal, Real, Real, Real);
  normal.check_same(sizeof(Real) == 4 ? Groups::together : Groups::singly, signs, sizes);
  normal.check_refused(KAC_BAD_PARAMETER, {0, 1}, {{0, 0}, {0, -1}, {nan, 1}, {inf, 1}, {0, inf}});
  const auto exponential = CALLS(exponential, Exponential, Real, Real);
  exponential.check_same(Groups::singly, sizes);
  exponential.check_refused(KAC_BAD_PARAMETER, {1}, {{0}, {-1}, {nan}, {inf}});
  const auto gamma = CALLS(gamma, Gamma, Real, Real, Real);
  gamma.check_same(Groups::together, sizes, others);
  gamma.check_refused(KAC_BAD_PARAMETER, {1, 1}, {{0, 1}, {-1, 1}, {nan, 1}, {inf, 1}, {1, 0}, {1, nan}});
  const auto beta = CALLS(beta, Beta, Real, Real, Real);
  beta.check_same(Groups::together, sizes, others);
  beta.check_refused(KAC_BAD_PARAMETER, {1, 1}, {{0, 1}, {1, -1}, {nan, 1}, {1, inf}, {most, most}});
  const auto student = CALLS(student_t, StudentT, Real, Real, Real, Real);
  student.check_same(Groups::together, sizes, signs, others);
  student.check_refused(KAC_BAD_PARAMETER, {1, 0, 1}, {{0, 0, 1}, {inf, 0, 1}, {1, nan, 1}, {1, 0, -1}});
  const auto integer = CALLS(integer, Integer, Count, Count);
  integer.check_same(Groups::singly, {6, 1, std::numeric_limits<Count>::max()});
  integer.check_refused(KAC_BAD_RANGE, {6}, {{0}, {-1}});
  const auto bernoulli = CALLS(bernoulli, Bernoulli, Count, Real);
  bernoulli.check_same(Groups::singly, probabilities);
  bernoulli.check_refused(KAC_BAD_PROBABILITY, {1}, {{-0.5}, {1.5}, {nan}});
  const auto binomial = CALLS(binomial, Binomial, Count, Count, Real);
  binomial.check_same(Groups::together, {100, 0, 7, std::numeric_limits<Count>::max()}, probabilities);
  binomial.check_refused(KAC_BAD_PROBABILITY, {5, 1}, {{5, -0.5}, {5, 1.5}, {5, nan}});
  binomial.check_refused(KAC_BAD_PARAMETER, {5, 1}, {{-1, 0.5}, {std::numeric_limits<Count>::min(), 0.5}});
  const auto poisson = CALLS(poisson, Poisson, Count, Real);
  poisson.check_same(Groups::together, sizes);
  poisson.check_refused(KAC_BAD_PARAMETER, {1}, {{-1}, {nan}, {inf}, {0x1p63}});
}
