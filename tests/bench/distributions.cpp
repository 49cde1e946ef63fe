// Draws and log-densities. One parameter differs between the elements, as it would between particles, and a
// density is of one observation. The value is the mean of some results.
#include <numeric>
#include <tuple>

#include "c_api.hpp"
#include "kac/random.hpp"
#include "plain/laws.hpp"

namespace bench {
namespace {

constexpr std::size_t length = 8192;

// An argument of an array call.
template <class T>
struct Shared {
  T value;
  T operator[](std::size_t /*i*/) const { return value; }
  [[nodiscard]] auto from(std::size_t /*i*/) const { return std::tuple(&value, std::size_t{0}); }
};

template <class T>
struct Varying {
  const T* values;
  T operator[](std::size_t i) const { return values[i]; }
  [[nodiscard]] auto from(std::size_t i) const { return std::tuple(values + i, std::size_t{1}); }
};

// A run that calls fill(first, place) for each stretch of n results.
template <class Value, class Fill>
auto in_stretches(std::vector<Value>& results, std::size_t n, Fill fill) {
  return [&results, n, fill] {
    for (std::size_t first = 0; first < length; first += n) fill(first, &results[first]);
    return std::accumulate(results.begin(), results.begin() + 256, 0.0) / 256;
  };
}

template <class Value, class Element>
auto each(std::vector<Value>& results, Element element) {
  return in_stretches(results, length, [element](std::size_t, Value* values) {
    const Element local = element;
    for (std::size_t i = 0; i < length; ++i) values[i] = static_cast<Value>(local(i));
  });
}

template <class Real>
struct Laws {
  using Count = kac::Count<Real>;
  using Random = plain::Random<Real>;

  Random random;
  kac::Generator generator{1};
  std::vector<Real> column = std::vector<Real>(length);

  // Within a half of the centre either way. It lasts until the next call.
  Varying<Real> near(double centre) {
    for (Real& value : column) value = static_cast<Real>(centre * (0.5 + random.uniform()));
    return {column.data()};
  }
  static Shared<Real> all(double value) { return {static_cast<Real>(value)}; }

  template <class Law, class Value, class Fill, class Draw, class Plain, class... Arguments>
  void draws(const std::string& name, Fill fill, Draw draw, Plain by_hand, Arguments... arguments) {
    std::vector<Value> values(length);
    const auto reference =
        each(values, [=, this](std::size_t i) { return by_hand(random, arguments[i]...); });
    const auto filled = [&](std::size_t n) {
      return in_stretches(values, n, [&, n](std::size_t first, Value* place) {
        require(std::apply(
            fill, std::tuple_cat(std::tuple(&generator), arguments.from(first)..., std::tuple(place, n))));
      });
    };
    const auto from_cpp =
        each(values, [=, this](std::size_t i) { return Law{arguments[i]...}.draw(generator); });
    const auto singly = each(values, [=, this](std::size_t i) {
      Value value = 0;
      require(draw(&generator, arguments[i]..., &value));
      return value;
    });
    against_plain<Real>("draw-" + name, 32, length, reference, {{"c", filled(32)}});
    against_plain<Real>("draw-" + name, length, length, reference,
                        {{"cpp", from_cpp}, {"c", filled(length)}, {"c", singly, "-one"}});
  }

  template <class Density, class Plain, class... Arguments>
  void densities(const std::string& name, Density density, Plain by_hand, Arguments... arguments) {
    std::vector<Real> results(length);
    for (const std::size_t n : {std::size_t{32}, length}) {
      const auto from_c = in_stretches(results, n, [&](std::size_t first, Real* place) {
        require(std::apply(density, std::tuple_cat(arguments.from(first)..., std::tuple(place, n))));
      });
      against_plain<Real>("density-" + name, n, length,
                          each(results, [=](std::size_t i) { return by_hand(arguments[i]...); }),
                          {{"c", from_c}});
    }
  }

#define DRAWS(Law, Value, name, variant, ...) \
  draws<kac::Law<Real>, Value>(#name variant, C(name##_fill), C(name##_draw), __VA_ARGS__)

  void draw() {
    DRAWS(
        Uniform, Real, uniform, "",
        [](Random& r, Real low, Real high) { return low + (high - low) * r.uniform(); }, all(0), near(2));
    DRAWS(
        Normal, Real, normal, "", [](Random& r, Real mean, Real sd) { return mean + sd * r.normal(); },
        near(1), all(2));
    DRAWS(
        Exponential, Real, exponential, "",
        [](Random& r, Real rate) { return -std::log(r.uniform()) / rate; }, near(2));
    const auto gamma = [](Random& r, Real shape, Real scale) { return scale * plain::gamma(r, shape); };
    DRAWS(Gamma, Real, gamma, "-small", gamma, near(0.5), all(2));
    DRAWS(Gamma, Real, gamma, "-large", gamma, near(5), all(2));
    const auto beta = [](Random& r, Real a, Real b) {
      const Real first = plain::gamma(r, a);
      return first / (first + plain::gamma(r, b));
    };
    DRAWS(Beta, Real, beta, "", beta, near(3), all(5));
    const auto student = [](Random& r, Real degrees, Real location, Real scale) {
      return location + scale * r.normal() * std::sqrt(degrees / 2 / plain::gamma(r, degrees / 2));
    };
    DRAWS(StudentT, Real, student_t, "", student, all(5), near(1), all(2));
    const auto truncated = [](Random& r, Real mean, Real sd, Real low, Real high) {
      const Real below = plain::normal_cdf((low - mean) / sd);
      return mean + sd * plain::normal_quantile(below + r.uniform() *
                                                            (plain::normal_cdf((high - mean) / sd) - below));
    };
    DRAWS(TruncatedNormal, Real, truncated_normal, "", truncated, near(1), all(1), all(-1), all(1));
    // Lemire (2019).
    const auto integer = [](Random& r, Count bound) {
      const auto range = static_cast<std::uint32_t>(bound);
      for (;;) {
        const std::uint64_t product = std::uint64_t{r.word()} * range;
        const auto low = static_cast<std::uint32_t>(product);
        if (low >= range || low >= -range % range) return product >> 32;
      }
    };
    DRAWS(Integer, Count, integer, "", integer, Shared<Count>{1000});
    DRAWS(
        Bernoulli, Count, bernoulli, "", [](Random& r, Real p) { return r.uniform() < p; }, near(0.4));
    const auto binomial = [](Random& r, Count trials, Real p) {
      return plain::binomial(r, static_cast<Real>(trials), p);
    };
    DRAWS(Binomial, Count, binomial, "-small", binomial, Shared<Count>{20}, near(0.2));
    DRAWS(Binomial, Count, binomial, "-large", binomial, Shared<Count>{1000}, near(0.2));
    const auto poisson = [](Random& r, Real mean) { return plain::poisson(r, mean); };
    DRAWS(Poisson, Count, poisson, "-small", poisson, near(4));
    DRAWS(Poisson, Count, poisson, "-large", poisson, near(200));
  }

#define DENSITIES(name, ...) densities(#name, C(name##_log_density), __VA_ARGS__)

  void density() {
    using plain::log_gamma;
    using std::log, std::log1p;
    constexpr Real never = -kac::infinity<Real>;
    const auto normal = [](Real x, Real mean, Real sd) {
      const Real z = (x - mean) * (1 / sd);
      return -z * z / 2 - (log(sd) + kac::log_2pi<Real> / 2);
    };
    DENSITIES(
        uniform, [=](Real x, Real low, Real high) { return x < low || x > high ? never : -log(high - low); },
        all(0.5), all(0), near(2));
    DENSITIES(normal, normal, all(0.5), near(1), all(2));
    DENSITIES(
        exponential, [](Real x, Real rate) { return log(rate) - rate * x; }, all(0.5), near(2));
    const auto gamma = [](Real x, Real shape, Real scale) {
      return (shape - 1) * log(x) - log_gamma(shape) - x / scale - shape * log(scale);
    };
    DENSITIES(gamma, gamma, all(7), all(3), near(2));
    const auto beta = [](Real x, Real a, Real b) {
      return (a - 1) * log(x) + (b - 1) * log1p(-x) + log_gamma(a + b) - log_gamma(a) - log_gamma(b);
    };
    DENSITIES(beta, beta, all(0.3), near(3), all(5));
    const auto student = [](Real x, Real degrees, Real location, Real scale) {
      const Real z = (x - location) * (1 / scale);
      return log_gamma((degrees + 1) / 2) - log_gamma(degrees / 2) -
             log(scale * std::sqrt(degrees * kac::pi<Real>)) - (degrees + 1) / 2 * log1p(z * z / degrees);
    };
    DENSITIES(student_t, student, all(0.5), all(5), near(1), all(2));
    const auto truncated = [=](Real x, Real mean, Real sd, Real low, Real high) {
      return normal(x, mean, sd) -
             log(plain::normal_cdf((high - mean) / sd) - plain::normal_cdf((low - mean) / sd));
    };
    DENSITIES(truncated_normal, truncated, all(0.5), near(1), all(1), all(-1), all(1));
    DENSITIES(
        integer,
        [=](Count x, Count bound) { return x < 0 || x >= bound ? never : -log(static_cast<Real>(bound)); },
        Shared<Count>{3}, Shared<Count>{1000});
    DENSITIES(
        bernoulli, [](Count x, Real p) { return x == 1 ? log(p) : log1p(-p); }, Shared<Count>{1}, near(0.4));
    const auto binomial = [](Count x, Count trials, Real p) {
      const auto k = static_cast<Real>(x);
      const auto rest = static_cast<Real>(trials - x);
      return log_gamma(k + rest + 1) - log_gamma(k + 1) - log_gamma(rest + 1) + k * log(p) + rest * log1p(-p);
    };
    DENSITIES(binomial, binomial, Shared<Count>{18}, Shared<Count>{100}, near(0.2));
    const auto poisson = [](Count x, Real mean) {
      return static_cast<Real>(x) * log(mean) - mean - log_gamma(static_cast<Real>(x + 1));
    };
    DENSITIES(poisson, poisson, Shared<Count>{18}, near(20));
  }

  // The elements share their weights.
  void categorical(int categories) {
    const Real* const weights = near(1).values;
    const std::string name = "categorical-k" + std::to_string(categories);
    std::vector<Count> values(length);
    plain::Table table;
    const auto by_hand = in_stretches(values, length, [&](std::size_t, Count* place) {
      table.set(categories, weights);
      for (std::size_t i = 0; i < length; ++i) place[i] = table.draw(random.uniform());
    });
    const auto from_c = in_stretches(values, length, [&](std::size_t, Count* place) {
      require(C(categorical_fill)(&generator, categories, weights, 0, place, length));
    });
    against_plain<Real>("draw-" + name, length, length, by_hand, {{"c", from_c}});

    for (Count& value : values) value = static_cast<Count>(random.word() % categories);
    std::vector<Real> results(length);
    const auto plain_density = in_stretches(results, length, [&](std::size_t, Real* place) {
      const Real log_sum = std::log(std::accumulate(weights, weights + categories, Real(0)));
      for (std::size_t i = 0; i < length; ++i) place[i] = std::log(weights[values[i]]) - log_sum;
    });
    const auto c_density = in_stretches(results, length, [&](std::size_t, Real* place) {
      require(C(categorical_log_density)(values.data(), 1, categories, weights, 0, place, length));
    });
    against_plain<Real>("density-" + name, length, length, plain_density, {{"c", c_density}});
  }

  template <std::size_t Size>
  void multivariate() {
    constexpr std::size_t n = 1024;
    using Point = std::array<Real, Size>;
    const std::string name = in_dimension("multivariate_normal", Size);
    std::vector<Real> factor = plain::correlations<Real>(Size);
    plain::cholesky(Size, factor.data());
    const std::vector<Real> by_columns = plain::transposed(Size, factor);
    const Point mean{};
    std::vector<Point> points(n);
    std::vector<Real> columns(n * Size);
    const auto by_hand = [&] {
      for (Point& x : points) plain::add_correlated(random, by_columns.data(), x = mean);
      return points.back().back() * points.back().back();
    };
    const auto from_c = [&] {
      require(
          C(multivariate_normal_fill)(&generator, Size, mean.data(), 0, factor.data(), columns.data(), n, n));
      return columns.back() * columns.back();
    };
    against_plain<Real>("draw-" + name, n, n, by_hand, {{"c", from_c}});

    for (std::size_t i = 0; i < n * Size; ++i) columns[i] = points[i % n][i / n] = random.normal();
    Point scratch;
    const auto plain_density = [&] {
      Real constant = Size * kac::log_2pi<Real> / 2;
      for (std::size_t k = 0; k < Size; ++k) constant -= std::log(scratch[k] = 1 / factor[k * Size + k]);
      for (std::size_t i = 0; i < n; ++i) {
        Point gap = points[i];
        Real squares = 0;
        for (std::size_t k = 0; k < Size; ++k) {
          const Real z = (gap[k] - mean[k]) * scratch[k];
          squares += z * z;
          for (std::size_t j = k + 1; j < Size; ++j) gap[j] -= by_columns[k * Size + j] * z;
        }
        column[i] = -squares / 2 - constant;
      }
      return column[n - 1];
    };
    const auto c_density = [&] {
      require(C(multivariate_normal_log_density)(columns.data(), n, Size, mean.data(), 0, factor.data(),
                                                 scratch.data(), column.data(), n));
      return column[n - 1];
    };
    against_plain<Real>("density-" + name, n, n, plain_density, {{"c", c_density}});
  }

  // Each of these times both draws and densities, of which the chosen workload keeps its own.
  void vectors() {
    categorical(4);
    categorical(100);
    multivariate<3>();
    multivariate<10>();
    multivariate<100>();
  }

  void noise() {
    for (const std::size_t n : {std::size_t{32}, length}) {
      const auto filled = [&](auto fill) {
        return in_stretches(column, n, [=, this](std::size_t, Real* place) { fill(&generator, place, n); });
      };
      against_plain<Real>("noise-uniform", n, length,
                          each(column, [&](std::size_t) { return random.uniform(); }),
                          {{"c", filled(C(fill_uniform))}});
      against_plain<Real>("noise-normal", n, length,
                          each(column, [&](std::size_t) { return random.normal(); }),
                          {{"c", filled(C(fill_normal))}});
    }
  }
};

void in_both(void (Laws<float>::*single)(), void (Laws<double>::*twice)()) {
  (Laws<float>().*single)();
  (Laws<double>().*twice)();
}

}  // namespace

void noise() { in_both(&Laws<float>::noise, &Laws<double>::noise); }

void draw() {
  in_both(&Laws<float>::draw, &Laws<double>::draw);
  in_both(&Laws<float>::vectors, &Laws<double>::vectors);
}

void density() {
  in_both(&Laws<float>::density, &Laws<double>::density);
  in_both(&Laws<float>::vectors, &Laws<double>::vectors);
}

}  // namespace bench
