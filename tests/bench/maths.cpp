// The portable maths against libm: inline in a model's loop, on arrays, and one value at a time. The value is
// the mean of some results.
#include "c_api.hpp"
#include "kac/math.hpp"
#include "kac/vectorise.hpp"
#include "plain/laws.hpp"

namespace bench {
namespace {

constexpr std::size_t length = 4096;

template <class Real>
struct Arrays {
  // Takes the arguments, the results and their count.
  using Loop = void (*)(const Real*, const Real*, Real*, std::size_t);

  // Arguments are uniform between `low` and `high`.
  static void time(const char* name, Real low, Real high, Loop by_hand, Loop array, Loop one, Loop inlined) {
    plain::Random<Real> random;
    std::vector<Real> x(2 * length);
    for (Real& value : x) value = low + (high - low) * random.uniform();
    std::vector<Real> results(length);
    for (const std::size_t n : {std::size_t{32}, length}) {
      const auto timed = [&](Loop loop) {
        return [&, loop] {
          for (std::size_t done = 0; done < 8 * length; done += n)
            loop(&x[done % length], &x[length + done % length], &results[done % length], n);
          double sum = 0;
          for (std::size_t i = 0; i < length; i += 32) sum += results[i];
          return sum * 32 / length;
        };
      };
      const std::string row = std::string("maths-") + name;
      if (n == length && one != nullptr) {
        against_plain<Real>(row, n, 8 * length, timed(by_hand),
                            {{"cpp", timed(inlined)}, {"c", timed(array)}, {"c", timed(one), "-one"}});
      } else {
        against_plain<Real>(row, n, 8 * length, timed(by_hand), {{"c", timed(array)}});
      }
    }
  }
};

#define LOOP(...)                                                                                    \
  []([[maybe_unused]] const Real* x, [[maybe_unused]] const Real* y, Real* results, std::size_t n) { \
    __VA_ARGS__;                                                                                     \
  }
#define EACH(call) LOOP(for (std::size_t i = 0; i < n; ++i) results[i] = call)
#define AS_IN_A_MODEL(call)              \
  LOOP(kac::detail::for_each_long<Real>( \
      n, [=]() KAC_INLINED { return [=](std::size_t i) KAC_INLINED { results[i] = call; }; }))
#define UNARY(space, name, low, high)                                                                 \
  Arrays<Real>::time(#name, low, high, EACH(space::name(x[i])), LOOP(C(name##_array)(x, results, n)), \
                     EACH(C(name)(x[i])), AS_IN_A_MODEL(kac::name(x[i])))
#define BINARY(space, name, low, high)                                                   \
  Arrays<Real>::time(#name, low, high, EACH(space::name(x[i], y[i])),                    \
                     LOOP(C(name##_array)(x, y, results, n)), EACH(C(name)(x[i], y[i])), \
                     AS_IN_A_MODEL(kac::name(x[i], y[i])))

template <class Real>
Real log_sum_exp(const Real* x, std::size_t n) {
  Real peak = x[0];
  for (std::size_t i = 0; i < n; ++i) peak = std::max(peak, x[i]);
  double sum = 0;
  for (std::size_t i = 0; i < n; ++i) sum += std::exp(x[i] - peak);
  return peak + static_cast<Real>(std::log(sum));
}

template <class Real>
void maths_in() {
  UNARY(std, exp, -10, 3);
  UNARY(std, expm1, -2, 2);
  UNARY(std, log, 0, 100);
  UNARY(std, log1p, 0, 3);
  UNARY(std, sqrt, 0, 100);
  UNARY(std, sin, -4, 4);
  UNARY(std, cos, -4, 4);
  UNARY(std, lgamma, 0, 50);
  UNARY(plain, wrap_angle, -7, 7);
  UNARY(plain, normal_cdf, -4, 4);
  UNARY(plain, normal_quantile, 0, 1);
  BINARY(std, pow, 0, 4);
  BINARY(std, atan2, -10, 10);
  BINARY(plain, log_add_exp, -10, 10);
  Arrays<Real>::time("log_sum_exp", -10, 10, LOOP(*results = log_sum_exp(x, n)),
                     LOOP(*results = C(log_sum_exp)(x, n)), nullptr, nullptr);
}

}  // namespace

void maths() {
  maths_in<float>();
  maths_in<double>();
}

}  // namespace bench
