// Draws from each distribution, and takes its density, with arbitrary parameters.
#include <cmath>
#include <tuple>

#include "kac/precision.hpp"
#include "targets.hpp"

#define F(name) KAC_FUNCTION(Real, name)

namespace fuzz {
namespace {

// One value for all elements, or one for each, of which the last differs.
template <class T>
struct Argument {
  std::vector<T> values;
  std::size_t step;

  Argument(Input& input, std::size_t count) : step(input.between(0, 1)) {
    values.assign(step == 0 ? 1 : count, read(input));
    if (step != 0) values.back() = read(input);
  }

  static T read(Input& input) {
    if constexpr (std::is_integral_v<T>) {
      return input.rarely()   ? input.bits<T>()
             : input.rarely() ? std::numeric_limits<T>::max()
                              : input.byte() - 1;
    } else {
      const T value = input.real<T>();
      return input.rarely() ? value : std::abs(value);
    }
  }

  T operator[](std::size_t i) const { return values[i * step]; }
  [[nodiscard]] auto spread() const { return std::tuple(values.data(), step); }
};

// supports(x, parameters...) says whether x can be drawn.
template <class Real, class Value, class... Parameters>
void check(Input& input, auto draw, auto fill, auto log_density, auto supports) {
  const std::size_t count = input.flag() ? input.between(1, 40) : 1;
  kac_generator start;
  kac_generator_open(&start, input.byte(), 0);
  const std::tuple<Argument<Parameters>...> parameters{Argument<Parameters>(input, count)...};
  const Argument<Value> points(input, count);
  const auto arrays =
      std::apply([](const auto&... each) { return std::tuple_cat(each.spread()...); }, parameters);
  const auto element = [&](std::size_t i) {
    return std::apply([=](const auto&... each) { return std::tuple(each[i]...); }, parameters);
  };

  expect_same_on_every_isa([&] {
    kac_generator generator = start;
    std::vector<Value> values(count, 77);
    std::vector<Real> densities(count, 77);
    const kac_status status =
        std::apply([&](auto... each) { return fill(&generator, each..., values.data(), count); }, arrays);
    const auto densities_at = [&](const Value* x, std::size_t step) {
      return std::apply([&](auto... each) { return log_density(x, step, each..., densities.data(), count); },
                        arrays);
    };
    expect(densities_at(points.values.data(), points.step) == status,
           "draws and densities take the same parameters");
    Digest digest;
    digest.add_each(status, generator.state);
    if (status != KAC_OK) {
      expect(generator.state == start.state && values == std::vector<Value>(count, 77) &&
                 densities == std::vector<Real>(count, 77),
             "refused parameters change nothing");
      return digest.value();
    }
    digest.add(values.data(), count);
    digest.add(densities.data(), count);
    generator = start;
    for (std::size_t i = 0; i < count; ++i) {
      expect(std::isnan(densities[i]) == std::isnan(points[i]), "a density is NaN just where its point is");
      expect(std::apply([&](auto... each) { return supports(values[i], each...); }, element(i)),
             "a draw is in the support");
      Value single = 0;
      std::apply([&](auto... each) { return draw(&generator, each..., &single); }, element(i));
      expect(count >= 32 || single == values[i], "a fill of less than a group equals single draws");
    }
    densities_at(values.data(), 1);
    expect(std::ranges::none_of(densities, [](Real x) { return std::isnan(x); }), "a draw has a density");
    return digest.value();
  });
}

template <class Real>
void check_categorical(Input& input) {
  using Count = KAC_TYPE(Real, count);
  std::vector<Real> weights(input.between(1, 6));
  for (Real& weight : weights) weight = Argument<Real>::read(input);
  kac_generator generator = {input.bits<std::uint64_t>(), 1};
  Count drawn = -1;
  const kac_status status = F(categorical_draw)(&generator, weights.size(), weights.data(), &drawn);
  Real density = 1;
  expect(F(categorical_log_density)(&drawn, 0, weights.size(), weights.data(), 0, &density, 1) == status,
         "draws and densities take the same parameters");
  if (status != KAC_OK) return expect(drawn == -1 && density == 1, "refused parameters change nothing");
  expect(static_cast<std::size_t>(drawn) < weights.size() && weights[drawn] > 0, "a draw is in the support");
  expect(density <= 0 && std::isfinite(density), "a draw has a probability");
}

template <class Real>
void check_multivariate_normal(Input& input) {
  const std::size_t size = input.between(1, 4);
  std::vector<Real> matrix(size * size);
  std::vector<Real> mean(size);
  for (std::size_t i = 0; i < size; ++i) {
    mean[i] = input.real<Real>();
    for (std::size_t j = 0; j < i; ++j) matrix[i * size + j] = matrix[j * size + i] = input.real<Real>() / 8;
    matrix[i * size + i] = Argument<Real>::read(input);
  }
  std::vector<Real> scratch(size * size);
  std::vector<Real> factor = matrix;
  if (F(cholesky)(size, factor.data(), scratch.data(), factor.data()) != KAC_OK) {
    return expect(std::memcmp(factor.data(), matrix.data(), size * size * sizeof(Real)) == 0,
                  "a refused matrix is not changed");
  }
  for (std::size_t entry = 0; entry < size * size; ++entry) {
    const std::size_t i = entry / size;
    const std::size_t j = entry % size;
    long double product = 0;
    for (std::size_t k = 0; k < size; ++k) product += 1.0L * factor[i * size + k] * factor[j * size + k];
    const long double scale = std::sqrt(1.0L * matrix[i * size + i] * matrix[j * size + j]);
    expect(std::abs(product - matrix[entry]) <= 1e-5 * scale + 4 * std::numeric_limits<Real>::denorm_min(),
           "a factor gives its matrix");
  }
  kac_generator generator = {input.byte(), 1};
  std::vector<Real> x(size);
  if (F(multivariate_normal_draw)(&generator, size, mean.data(), factor.data(), x.data()) != KAC_OK) {
    return expect(!std::ranges::all_of(mean, [](Real m) { return std::isfinite(m); }), "a factor is taken");
  }
  if (input.flag()) x.back() = input.real<Real>();
  Real density = 0;
  F(multivariate_normal_log_density)
  (x.data(), 0, size, mean.data(), 0, factor.data(), scratch.data(), &density, 1);
  expect(std::isnan(density) == std::isnan(x.back()), "a density is NaN just where its point is");
}

#define CALLS(name) input, F(name##_draw), F(name##_fill), F(name##_log_density)

template <class Real>
void check_any(Input& input) {
  using R = Real;
  using N = KAC_TYPE(Real, count);
  switch (input.between(0, 12)) {
    case 0:
      return check<R, R, R, R>(CALLS(uniform), [](R x, R low, R high) { return x >= low && x <= high; });
    case 1: return check<R, R, R, R>(CALLS(normal), [](R x, R, R) { return !std::isnan(x); });
    case 2: return check<R, R, R>(CALLS(exponential), [](R x, R) { return x >= 0; });
    case 3: return check<R, R, R, R>(CALLS(gamma), [](R x, R, R) { return x > 0; });
    case 4: return check<R, R, R, R>(CALLS(beta), [](R x, R, R) { return x > 0 && x < 1; });
    case 5: return check<R, R, R, R, R>(CALLS(student_t), [](R x, R, R, R) { return std::isfinite(x); });
    case 6:
      return check<R, R, R, R, R, R>(CALLS(truncated_normal),
                                     [](R x, R, R, R low, R high) { return x >= low && x <= high; });
    case 7: return check<R, N, N>(CALLS(integer), [](N x, N bound) { return x >= 0 && x < bound; });
    case 8:
      return check<R, N, R>(CALLS(bernoulli),
                            [](N x, R p) { return (x == 0 && p < 1) || (x == 1 && p > 0); });
    case 9: return check<R, N, N, R>(CALLS(binomial), [](N x, N trials, R) { return x >= 0 && x <= trials; });
    case 10: return check<R, N, R>(CALLS(poisson), [](N x, R mean) { return x == 0 || (x > 0 && mean > 0); });
    case 11: return check_categorical<R>(input);
    default: return check_multivariate_normal<R>(input);
  }
}

}  // namespace

void distributions(Input& input) { input.flag() ? check_any<float>(input) : check_any<double>(input); }

}  // namespace fuzz
