// Draws from each distribution and their log-densities, with parameters that reach each of its methods.
#include <algorithm>
#include <kac/random.hpp>
#include <tuple>

#include "cases.hpp"

namespace determinism {
namespace {

constexpr std::size_t count = 67;
constexpr std::size_t shared = 0;
constexpr std::size_t each = 1;

template <class Value, class Real>
void add(Hash& hash, const std::array<Value, count>& draws, const std::array<Real, count>& log_densities) {
  for (const Value draw : draws) hash.add(draw);
  hash.add(log_densities);
}

// Each list holds one parameter's values, and the lists are of one length.
template <class Law, class Fill, class LogDensity, class... Parameter>
void hash_law(std::initializer_list<const char*> name, Fill fill, LogDensity log_density,
              std::initializer_list<Parameter>... lists) {
  Hash cpp;
  Hash c;
  Hash groups;
  for (std::size_t k = 0; k < std::min({lists.size()...}); ++k) {
    const Law law{lists.begin()[k]...};
    kac::Generator generator(6, k);
    std::array<decltype(law.draw(generator)), count> draws{};
    std::array<decltype(law.log_density(draws[0])), count> log_densities{};
    for (std::size_t i = 0; i < count; ++i) {
      draws[i] = law.draw(generator);
      log_densities[i] = law.log_density(draws[i]);
    }
    add(cpp, draws, log_densities);

    generator = kac::Generator(6, k);
    draws = {};
    log_densities = {};
    const auto call = [&](auto... parameters) {
      // A fill of less than a group gives the single draws.
      for (std::size_t i = 0; i < count; i += 31)
        ::require(fill(&generator, parameters..., &draws[i], std::min<std::size_t>(31, count - i)));
      ::require(log_density(draws.data(), each, parameters..., log_densities.data(), count));
      add(c, draws, log_densities);
      ::require(fill(&generator, parameters..., draws.data(), count));
      for (const auto draw : draws) groups.add(draw);
    };
    std::apply(call, std::tuple_cat(std::tuple(lists.begin() + k, shared)...));
  }
  report(name, "c++", cpp.value());
  report(name, "c", c.value());
  report({name.begin()[0], "fill", name.begin()[1]}, "c", groups.value());
}

template <class Real>
void hash_categorical() {
  constexpr std::array<Real, 5> weights = {3, 0, 0.125, 1e-30F, 7};
  const kac::Categorical<Real> law{weights};
  kac::Generator generator(7);
  std::array<kac::Count<Real>, count> draws{};
  std::array<Real, count> log_densities{};
  for (std::size_t i = 0; i < count; ++i) {
    draws[i] = law.draw(generator);
    log_densities[i] = law.log_density(draws[i]);
  }
  Hash cpp;
  add(cpp, draws, log_densities);
  report({"categorical", precision<Real>}, "c++", cpp.value());

  generator = kac::Generator(7);
  draws = {};
  log_densities = {};
  ::require(KAC_FUNCTION(Real, categorical_fill)(&generator, weights.size(), weights.data(), shared,
                                                 draws.data(), count));
  ::require(KAC_FUNCTION(Real, categorical_log_density)(draws.data(), each, weights.size(), weights.data(),
                                                        shared, log_densities.data(), count));
  Hash c;
  add(c, draws, log_densities);
  report({"categorical", precision<Real>}, "c", c.value());
}

template <class Real>
void hash_multivariate_normal() {
  constexpr std::array<Real, 3> mean = {1, -2, 30};
  constexpr std::array<Real, 9> covariance = {4, 1, -1, 1, 3, 0.5, -1, 0.5, 2};
  std::array<Real, 9> scratch{};
  std::array<Real, 9> factor{};
  ::require(KAC_FUNCTION(Real, cholesky)(3, covariance.data(), scratch.data(), factor.data()));

  kac::Generator generator(8);
  std::array<Real, 3 * count> draws{};
  std::array<Real, count> log_densities{};
  ::require(KAC_FUNCTION(Real, multivariate_normal_fill)(&generator, 3, mean.data(), shared, factor.data(),
                                                         draws.data(), count, count));
  ::require(KAC_FUNCTION(Real, multivariate_normal_log_density)(draws.data(), count, 3, mean.data(), shared,
                                                                factor.data(), scratch.data(),
                                                                log_densities.data(), count));
  Hash hash;
  hash.add(factor);
  hash.add(draws);
  hash.add(log_densities);
  report({"multivariate_normal", precision<Real>}, "c", hash.value());
}

#define HASH_LAW(Law, name, ...)                                                      \
  hash_law<kac::Law<Real>>({#name, precision<Real>}, KAC_FUNCTION(Real, name##_fill), \
                           KAC_FUNCTION(Real, name##_log_density), __VA_ARGS__)

template <class Real>
void hash_laws() {
  using Reals = std::initializer_list<Real>;
  using Counts = std::initializer_list<kac::Count<Real>>;
  HASH_LAW(Uniform, uniform, Reals{0, -7}, Reals{1, 1e6F});
  HASH_LAW(Normal, normal, Reals{0, 1e3F}, Reals{1, 0.3F});
  HASH_LAW(Exponential, exponential, Reals{1, 1e-9F});
  HASH_LAW(Gamma, gamma, Reals{0.003F, 0.6F, 1, 4.5, 1e6F}, Reals{1, 3, 0.1F, 2, 1});
  HASH_LAW(Beta, beta, Reals{0.01F, 0.5, 2, 3e4F}, Reals{0.02F, 3, 7, 1e5F});
  HASH_LAW(StudentT, student_t, Reals{0.05F, 1, 5, 1e7F}, Reals{0, 1, -2, 0}, Reals{1, 2, 0.3F, 1});
  HASH_LAW(Integer, integer, Counts{1, 6, 1500000001, std::numeric_limits<kac::Count<Real>>::max()});
  HASH_LAW(Bernoulli, bernoulli, Reals{0, 0.3F, 0.999F, 1});
  HASH_LAW(Binomial, binomial, Counts{0, 12, 40, 900, 2000000000}, Reals{0.5, 0.3F, 0.95F, 0.4F, 0.7F});
  HASH_LAW(Poisson, poisson, Reals{0, 0.2F, 7, 35, 4e3F, 1e9F});
  hash_categorical<Real>();
  hash_multivariate_normal<Real>();
}

}  // namespace

void hash_distributions() {
  hash_laws<float>();
  hash_laws<double>();
}

}  // namespace determinism
