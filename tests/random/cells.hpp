// Pearson's test of draws against an exact law, in cells that narrow towards both tails.
#pragma once

#include <algorithm>
#include <functional>
#include <vector>

#include "random/exact.hpp"
#include "support/statistics.hpp"

namespace cells {

using exact::Long;

inline constexpr int draws = 400'000;

// Cell i holds the values above edge i - 1, up to edge i.
class Cells {
 public:
  // Offers an edge with the probability of a value up to it. One that would make too small a cell is dropped.
  void offer(Long edge, Long cumulative) {
    constexpr Long least = 20.0L / draws;
    const Long wanted = std::clamp(std::min(total_, 1 - cumulative) / 2, least, 0.02L);
    if (cumulative - total_ < wanted || 1 - cumulative < least) return;
    edges_.push_back(edge);
    probabilities_.push_back(static_cast<double>(cumulative - total_));
    total_ = cumulative;
  }

  void check(const std::function<Long()>& draw) {
    probabilities_.push_back(static_cast<double>(1 - total_));
    REQUIRE(probabilities_.size() > 1);
    std::vector<double> counts(probabilities_.size());
    int not_finite = 0;
    for (int i = 0; i < draws; ++i) {
      const Long value = draw();
      not_finite += std::isfinite(value) ? 0 : 1;
      ++counts[static_cast<std::size_t>(std::ranges::lower_bound(edges_, value) - edges_.begin())];
    }
    CHECK(not_finite == 0);
    support::check_counts(counts, probabilities_);
    // A fault in one tail could hide among the many cells, so each also stands alone.
    support::check_frequency(counts.front(), draws, probabilities_.front());
    support::check_frequency(counts.back(), draws, probabilities_.back());
  }

 private:
  std::vector<Long> edges_;
  std::vector<double> probabilities_;
  Long total_ = 0;
};

// Cells whose edges are reals from `low` to `high`, found by bisection. A draw that rounds to an edge belongs
// to the cell below it, so the probability is taken half way to the next real.
template <class Real>
Cells of_reals(Real low, Real high, const std::function<Long(Long)>& cdf) {
  const auto cumulative = [&](Real x) { return cdf((Long{x} + std::nextafter(x, kac::infinity<Real>)) / 2); };
  const auto spread = [](Long x) { return std::asinh(x / std::numeric_limits<Real>::min()); };
  Cells cells;
  for (int step = -50; step <= 50; ++step) {
    const Long target = exact::normal_cdf(step * 0.08L);
    Long below = spread(low);
    Long above = spread(high);
    Real edge = low;
    for (int halving = 0; halving < 36; ++halving) {
      const Long middle = (below + above) / 2;
      edge = std::clamp(static_cast<Real>(std::sinh(middle) * std::numeric_limits<Real>::min()), low, high);
      (cumulative(edge) < target ? below : above) = middle;
    }
    cells.offer(edge, cumulative(edge));
  }
  return cells;
}

// Cells of the counts from 0 to `most`, given the mass at one and the ratio of the next to it.
inline Cells of_counts(Long mean, Long sd, Long most, const std::function<Long(Long)>& log_mass,
                       const std::function<Long(Long)>& ratio) {
  const auto first = static_cast<std::int64_t>(std::max(0.0L, mean - 8 * sd - 20));
  const auto last = static_cast<std::int64_t>(std::min(most, mean + 8 * sd + 20));
  Cells cells;
  Long cumulative = 0;
  Long mass = std::exp(log_mass(first));
  for (std::int64_t k = first; k <= last; mass *= ratio(k++)) cells.offer(k, cumulative += mass);
  REQUIRE(std::abs(cumulative - 1) < 1e-6L);
  return cells;
}

template <class Real>
Cells of_law(kac::Gamma<Real> law) {
  return of_reals(std::numeric_limits<Real>::denorm_min(), std::numeric_limits<Real>::max() / 2,
                  [=](Long x) { return exact::gamma_cdf(law.shape, x / law.scale); });
}

template <class Real>
Cells of_law(kac::Beta<Real> law) {
  return of_reals(std::numeric_limits<Real>::denorm_min(), 1 - std::numeric_limits<Real>::epsilon(),
                  [=](Long x) { return exact::beta_cdf(law.alpha, law.beta, x, 1 - x); });
}

template <class Real>
Cells of_law(kac::StudentT<Real> law) {
  constexpr Real huge = std::numeric_limits<Real>::max() / 2;
  return of_reals(-huge, huge,
                  [=](Long x) { return exact::student_cdf(law.degrees, (x - law.location) / law.scale); });
}

template <class Real>
Cells of_law(kac::Normal<Real> law) {
  return of_reals(law.mean - 10 * law.sd, law.mean + 10 * law.sd,
                  [=](Long x) { return exact::normal_cdf((x - law.mean) / law.sd); });
}

template <class Real>
Cells of_law(kac::Poisson<Real> law) {
  const Long mean = law.mean;
  return of_counts(
      mean, std::sqrt(mean), 3e9, [=](Long k) { return exact::log_poisson_mass(mean, k); },
      [=](Long k) { return mean / (k + 1); });
}

template <class Real>
Cells of_law(kac::Binomial<Real> law) {
  const Long n = law.trials;
  const Long p = law.probability;
  return of_counts(
      n * p, std::sqrt(n * p * (1 - p)), n, [=](Long k) { return exact::log_binomial_mass(n, p, k); },
      [=](Long k) { return (n - k) * p / ((k + 1) * (1 - p)); });
}

template <class Law>
void check(Cells cells, Law law, kac::Generator& generator) {
  cells.check([&] { return static_cast<Long>(law.draw(generator)); });
}

}  // namespace cells
