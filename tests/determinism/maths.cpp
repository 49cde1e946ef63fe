// The portable maths: inline, through the C functions, and over arrays.
#include <kac/math.hpp>
#include <kac/random/standard.hpp>

#include "cases.hpp"

namespace determinism {
namespace {

constexpr std::size_t special_count = 12;
constexpr std::size_t run_length = 300;
constexpr std::size_t count = special_count * special_count + 5 * run_length + 1;

template <class Real>
struct Arguments {
  std::array<Real, count> x;
  std::array<Real, count> y;
};

// Run 0 is of any bits at all. The others are of the sizes that models meet, each long enough to fill
// vectors.
template <class Real>
Real draw_argument(kac::Generator& generator, std::size_t run) {
  using Bits = kac::detail::Bits<Real>;
  if (run == 0) return std::bit_cast<Real>(kac::detail::draw_bits<Bits>(generator));
  const Real uniform = kac::uniform<Real>(generator);
  constexpr std::array<Real, 3> reaches = {2, 40, 800};
  return run == 1 ? uniform : (2 * uniform - 1) * reaches[run - 2];
}

// Every pair of special values, and then the runs.
template <class Real>
void draw_arguments(Arguments<Real>& arguments) {
  using Limits = std::numeric_limits<Real>;
  constexpr std::array<Real, special_count> special = {0,
                                                       -Real(0),
                                                       1,
                                                       -1,
                                                       0.5,
                                                       -3,
                                                       Limits::denorm_min(),
                                                       Limits::min(),
                                                       Limits::max(),
                                                       Limits::infinity(),
                                                       -Limits::infinity(),
                                                       Limits::quiet_NaN()};
  kac::Generator generator(3);
  for (std::size_t i = 0; i < count; ++i) {
    constexpr std::size_t pairs = special_count * special_count;
    const std::size_t run = (i - pairs) / run_length % 5;
    arguments.x[i] = i < pairs ? special[i % special_count] : draw_argument<Real>(generator, run);
    arguments.y[i] = i < pairs ? special[i / special_count] : draw_argument<Real>(generator, run);
  }
}

template <class Function, class... Column>
std::uint64_t hash_values(Function function, const Column&... columns) {
  Hash hash;
  for (std::size_t i = 0; i < count; ++i) hash.add(function(columns[i]...));
  return hash.value();
}

template <class Real, class Function, class OverArray, class... Column>
void hash_function(const char* name, Function in_line, Function in_c, OverArray over_array,
                   const Column&... columns) {
  report({name, precision<Real>}, "c++", hash_values(in_line, columns...));
  report({name, precision<Real>}, "c", hash_values(in_c, columns...));
  static std::array<Real, count> results;
  over_array(columns.data()..., results.data(), count);
  Hash hash;
  hash.add(results);
  report({name, precision<Real>}, "c-array", hash.value());
}

// The four operations, which some cores do in software. The first operand is on or just above a power of two,
// the second is smaller by each number of bits, and some of its tails are ties.
template <class Real>
std::uint64_t hash_arithmetic() {
  using namespace kac::detail;
  kac::Generator generator(4);
  const auto some_bits = [&](int cut) {
    return (draw_bits<Bits<Real>>(generator) & fraction_mask<Real>) >> cut;
  };
  Hash hash;
  for (int gap = 0; gap < fraction_bits<Real> + 4; ++gap) {
    for (int cut = 0; cut <= fraction_bits<Real>; ++cut) {
      for (const int exponent : {gap, gap + 1, exponent_bias<Real>}) {
        const auto real = [](int biased, Bits<Real> fraction) {
          return from_bits<Real>(static_cast<Bits<Real>>(biased) << fraction_bits<Real> | fraction);
        };
        const Real a = real(exponent, some_bits(cut));
        const int tail = gap % 2 == cut % 2 ? 0 : std::min(std::max(gap - 2, 0), fraction_bits<Real>);
        const Real b = real(exponent - gap, some_bits(tail) << tail);
        hash.add(std::array{a + b, a - b, b - a, a * b, b / (a + 1)});
      }
    }
  }
  return hash.value();
}

#define HASH_FUNCTION(name, ...)                                                                           \
  hash_function<Real>(#name, &kac::name<Real>, KAC_FUNCTION(Real, name), KAC_FUNCTION(Real, name##_array), \
                      __VA_ARGS__)

template <class Real>
void hash_functions() {
  static Arguments<Real> arguments;
  draw_arguments(arguments);
  const auto& x = arguments.x;
  const auto& y = arguments.y;
  report({"arithmetic", precision<Real>}, "c++", hash_arithmetic<Real>());
  HASH_FUNCTION(exp, x);
  HASH_FUNCTION(expm1, x);
  HASH_FUNCTION(log, x);
  HASH_FUNCTION(log1p, x);
  HASH_FUNCTION(pow, x, y);
  HASH_FUNCTION(sqrt, x);
  HASH_FUNCTION(sin, x);
  HASH_FUNCTION(cos, x);
  HASH_FUNCTION(wrap_angle, x);
  HASH_FUNCTION(atan2, y, x);
  HASH_FUNCTION(lgamma, x);
  HASH_FUNCTION(normal_cdf, x);
  HASH_FUNCTION(normal_quantile, x);
  HASH_FUNCTION(log_add_exp, x, y);
  report({"floor", precision<Real>}, "c++", hash_values(kac::floor<Real>, x));
  report({"round", precision<Real>}, "c++", hash_values(kac::round<Real>, x));
  report({"min", precision<Real>}, "c++", hash_values(kac::min<Real>, x, y));
  report({"max", precision<Real>}, "c++", hash_values(kac::max<Real>, x, y));

  Hash sums;
  for (std::size_t first = 0; first < count; first += 37) {
    for (const std::size_t length : {1U, 5U, 67U, 513U}) {
      if (first + length <= count) sums.add(KAC_FUNCTION(Real, log_sum_exp)(&x[first], length));
    }
  }
  report({"log_sum_exp", precision<Real>}, "c", sums.value());
}

}  // namespace

void hash_maths() {
  hash_functions<float>();
  hash_functions<double>();
}

}  // namespace determinism
