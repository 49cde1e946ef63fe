// Ancestors, and what travels with a particle.
#include <numeric>

#include "host.hpp"
#include "kac/random.hpp"
#include "support/statistics.hpp"

namespace {

using kac::Scheme;
using Indices = std::vector<std::uint32_t>;

Indices identity(std::size_t count) {
  Indices indices(count);
  std::iota(indices.begin(), indices.end(), 0);
  return indices;
}

// Numbers the particles in every coordinate and in the payload, and follows the numbers through resamplings.
template <class Real, std::size_t Dimension, class Payload>
void check_descent(std::size_t count, Scheme scheme) {
  constexpr bool has_payload = !std::is_void_v<Payload>;
  INFO(count, " particles of dimension ", Dimension, ", scheme ", scheme);
  Host<Real, Dimension, Payload> system(count, kac::Options{.scheme = scheme, .when = kac::When::every_step});
  const void* const payloads =
      KAC_FUNCTION(Real, cloud_payloads)(system.template as<KAC_TYPE(Real, cloud)>());
  CHECK((payloads != nullptr) == has_payload);
  kac::Generator generator(count);
  for (std::uint32_t step = 1; step <= 4; ++step) {
    std::vector<Real> log_weights(count);
    for (std::uint32_t i = 0; i < count; ++i) {
      for (std::size_t k = 0; k != Dimension; ++k)
        system.column(k)[i] = static_cast<Real>(std::size_t{8} * i + k);
      if constexpr (has_payload) system.payloads()[i] = {i, step, ~i};
      log_weights[i] = i % 5 == 1 ? -kac::infinity<Real> : kac::normal<Real>(generator);
    }
    for (std::uint32_t k = 0; k < (step + 1) / 2; ++k) REQUIRE(weigh(system, log_weights).ok());
    REQUIRE(system.advance().ok());
    const Indices ancestors = ancestors_of(system);
    std::size_t wrong = 0;
    for (std::size_t i = 0; i < count; ++i) {
      const std::uint32_t parent = ancestors[i];
      wrong += std::isinf(log_weights.at(parent));
      for (std::size_t k = 0; k != Dimension; ++k)
        wrong += system.column(k)[i] != static_cast<Real>(std::size_t{8} * parent + k);
      if constexpr (has_payload) {
        wrong += system.payloads()[i] != Payload{parent, step, ~parent};
        wrong += ancestors[parent] != parent;
        wrong += system.payloads().data() != payloads;
      }
    }
    CHECK(wrong == 0);
    CHECK(system.variance().size() == Dimension);
    CHECK(system.status().ok());
  }
}

// The ancestors that accept-or-recycle gives for weights that build up over two steps.
template <class Real>
class Recycling {
 public:
  explicit Recycling(const std::vector<double>& weights)
      : weights_(weights),
        system_(weights.size(), kac::Options{.scheme = Scheme::accept_or_recycle, .when = kac::When::never}) {
    for (std::size_t i = 0; i < weights.size(); ++i) {
      second_.push_back(static_cast<Real>(i % 2));
      first_.push_back(static_cast<Real>(std::log(weights[i])) - second_[i]);
    }
  }

  std::span<const std::uint32_t> draw(std::uint64_t seed) {
    REQUIRE((system_.reset(seed).ok() && weigh(system_, first_).ok() && system_.advance().ok() &&
             weigh(system_, second_).ok() && system_.resample().ok()));
    return system_.ancestors();
  }

  // The exact chance that `slot` gets `ancestor`.
  [[nodiscard]] double chance(std::size_t slot, std::size_t ancestor) const {
    const double stays = weights_[slot] / *std::ranges::max_element(weights_);
    const double share = weights_[ancestor] / std::accumulate(weights_.begin(), weights_.end(), 0.0);
    return (slot == ancestor ? stays : 0) + (1 - stays) * share;
  }

 private:
  std::vector<double> weights_;
  std::vector<Real> first_;
  std::vector<Real> second_;
  Host<Real> system_;
};

}  // namespace

TEST_CASE_TEMPLATE("columns and payloads follow the ancestors, and survivors stay in place", Real, float,
                   double) {
  using Payload = std::array<std::uint32_t, 3>;
  for (const std::size_t count : {1, 2, 17, 257, 1000}) {
    for (const Scheme scheme : support::schemes) {
      check_descent<Real, 3, void>(count, scheme);
      check_descent<Real, 2, Payload>(count, scheme);
      check_descent<Real, 0, Payload>(count, scheme);
    }
  }
}

TEST_CASE_TEMPLATE("a payload changes where offspring go, but not how many each particle has", Real, float,
                   double) {
  std::vector<Real> log_weights(700);
  kac::Generator generator(1);
  for (Real& value : log_weights) value = kac::normal<Real>(generator);
  for (const Scheme scheme : support::schemes) {
    const auto offspring = [&](auto&& system) {
      REQUIRE((weigh(system, log_weights).ok() && system.resample().ok()));
      Indices ancestors = ancestors_of(system);
      std::ranges::sort(ancestors);
      return ancestors;
    };
    const kac::Options options = {.scheme = scheme};
    CHECK(offspring(Host<Real>(700, options)) == offspring(Host<Real, 1, char>(700, options)));
  }
}

TEST_CASE_TEMPLATE("particles are their own ancestors unless the latest move resampled them", Real, float,
                   double) {
  constexpr Real zero = -kac::infinity<Real>;
  Host<Real> system(3);
  CHECK(ancestors_of(system) == identity(3));
  REQUIRE((weigh(system, {zero, zero, 0}).ok() && system.advance().ok()));
  CHECK(ancestors_of(system) == Indices(3, 2));
  REQUIRE(weigh(system, {0, 0, 0}).ok());
  CHECK(ancestors_of(system) == Indices(3, 2));
  REQUIRE(system.advance().ok());
  CHECK(ancestors_of(system) == identity(3));

  REQUIRE((weigh(system, {zero, 0, zero}).ok() && system.resample().ok()));
  CHECK(ancestors_of(system) == Indices(3, 1));
  CHECK(system.time() == 2);
  REQUIRE(system.resample().ok());
  CHECK(system.resamplings() == 2);
  REQUIRE(system.reset(0).ok());
  CHECK(ancestors_of(system) == identity(3));
}

TEST_CASE_TEMPLATE("accept-or-recycle fills slots independently, by the accumulated weights" *
                       doctest::test_suite("long"),
                   Real, float, double) {
  Recycling<Real> recycling({0.2, 0, 1, 0.5});
  std::vector<double> counts(256);
  for (std::uint64_t seed = 0; seed < 100'000; ++seed) {
    const auto ancestors = recycling.draw(seed);
    ++counts.at(ancestors[0] + 4 * ancestors[1] + 16 * ancestors[2] + 64 * ancestors[3]);
  }
  std::vector<double> chances(256, 1);
  for (std::size_t cell = 0; cell < 256; ++cell) {
    for (std::size_t slot = 0; slot < 4; ++slot)
      chances[cell] *= recycling.chance(slot, cell >> 2 * slot & 3);
  }
  support::check_counts(counts, chances);
}

TEST_CASE_TEMPLATE("accept-or-recycle has each slot's exact law across blocks" * doctest::test_suite("long"),
                   Real, float, double) {
  // Each block has a largest weight of its own, and staying must go by the largest of all.
  std::vector<double> weights(600);
  for (std::size_t i = 0; i < 600; ++i) weights[i] = static_cast<double>((1 + i % 4) * (1 + (i >> 8)));
  Recycling<Real> recycling(weights);
  constexpr std::size_t slots[] = {0, 255, 256, 511, 598};
  const auto cell = [](std::size_t slot, std::size_t ancestor) {
    return ancestor == slot ? 12 : ancestor / 50;
  };
  std::vector counts(std::size(slots), std::vector<double>(13));
  for (std::uint64_t seed = 0; seed < 10'000; ++seed) {
    const auto ancestors = recycling.draw(seed);
    for (std::size_t k = 0; k < std::size(slots); ++k) ++counts[k].at(cell(slots[k], ancestors[slots[k]]));
  }
  for (std::size_t k = 0; k < std::size(slots); ++k) {
    std::vector<double> chances(13);
    for (std::size_t i = 0; i < 600; ++i) chances[cell(slots[k], i)] += recycling.chance(slots[k], i);
    support::check_counts(counts[k], chances);
  }
}
