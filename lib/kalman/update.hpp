// The Kalman update on factored covariances. An observation is turned into components with independent
// noises, and they are taken in one at a time (Bierman 1977).
#pragma once

#include "kalman/factor.hpp"
#include "kalman/likelihood.hpp"

namespace kac::core {

// With the noise's covariance as U D U', the components of U^-1 y have independent noises.
template <class L>
struct Sensor {
  using Real = typename L::Real;
  using Lane = typename L::Lane;

  typename L::Factors noise;  // of the rows that are present
  typename L::Matrix matrix;  // U^-1 times those rows

  KAC_INLINE void separate_matrix(typename L::Matrix given, const Rows& rows) const {
    constexpr Real rounding = 8 * std::numeric_limits<Real>::epsilon();
    for (std::size_t i = rows.count; i-- > 0;) {
      for (std::size_t j = 0; j < matrix.columns; ++j) {
        Real* const entry = matrix[i][j];
        L::copy(entry, given[rows[i]][j]);
        // What is left of a row that repeats another would pass for an exact reading of the state.
        for (std::size_t k = i + 1; k < rows.count; ++k) {
          L::set(entry, [&](Lane p) KAC_INLINED {
            const Real rest = entry[p] - noise(i, k)[p] * matrix[k][j][p];
            return kac::abs(rest) < rounding * kac::abs(entry[p]) ? 0 : rest;
          });
        }
      }
    }
  }

  KAC_INLINE void separate_values(const Real* observation, typename L::Vector offset, const Rows& rows,
                                  typename L::Vector values) const {
    for (std::size_t i = rows.count; i-- > 0;) {
      L::sum(
          values[i], [&, y = observation[rows[i]]](Lane p) KAC_INLINED { return y - offset[rows[i]][p]; },
          i + 1, rows.count,
          [&](std::size_t k, Lane p) KAC_INLINED { return -(noise(i, k)[p] * values[k][p]); });
    }
  }
};

// The state is the last `states` components of a Gaussian, after `carried` that the sensor does not see.
template <class L>
class Update {
  using Real = typename L::Real;
  using Lane = typename L::Lane;
  using Vector = typename L::Vector;
  using Gaussian = typename L::Gaussian;

 public:
  static constexpr std::size_t work_entries(std::size_t states, std::size_t carried) {
    return 2 * states + carried;
  }

  KAC_INLINE Update(std::size_t states, std::size_t carried, Real* work)
      : states_(states), carried_(carried), loadings_{work}, gain_(loadings_.from(states)) {}

  // Takes in `value`, which is row x plus a noise of this variance, and multiplies the likelihood. `reading`
  // is what the value was made from, and gives the scale of its rounding.
  KAC_INLINE void operator()(Gaussian law, Vector row, const Real* noise, const Real* value, Real reading,
                             Real* deviance, Real* spread) const {
    const Gaussian state = law.from(carried_);
    Real innovation[L::width];
    L::sum(
        innovation, [&](Lane p) KAC_INLINED { return value[p]; }, 0, states_,
        [&](std::size_t k, Lane p) KAC_INLINED { return -(row[k][p] * state.mean[k][p]); });
    L::load(row, state.factors, states_, loadings_);
    if (L::any([=](Lane p) KAC_INLINED { return noise[p] <= L::tiny; }))
      settle_known(state, row, noise, innovation, reading, deviance);

    Real variance[L::width];
    Real inverse[L::width];
    L::copy(variance, noise);
    L::fill(inverse, 0);
    for (std::size_t i = 0; i < carried_; ++i) L::fill(gain_[i], 0);
    L::repeat(0, states_, [&](std::size_t j) KAC_INLINED { condition(law.factors, j, variance, inverse); });

    Real pull[L::width];
    L::each([&](Lane p) KAC_INLINED {
      pull[p] = innovation[p] * inverse[p];
      const bool has_density = variance[p] > L::tiny;
      const Real shed = NormalProduct<Real>::widen(spread[p], has_density ? variance[p] : 1);
      // The last term passes on a variance that is not finite.
      deviance[p] += ((has_density ? log_2pi<Real> : 0) + shed) + (innovation[p] * pull[p] + 0 * variance[p]);
    });
    L::repeat(0, carried_ + states_, [&](std::size_t i) KAC_INLINED {
      L::each([&](Lane p) KAC_INLINED { law.mean[i][p] += gain_[i][p] * pull[p]; });
    });
  }

 private:
  // Adds the state's independent part j to the innovation's variance, and conditions its column.
  KAC_INLINE void condition(typename L::Factors factors, std::size_t j, Real* variance, Real* inverse) const {
    const std::size_t column = carried_ + j;
    Real slope[L::width];
    L::each([&](Lane p) KAC_INLINED {
      Real& own = factors(column, column)[p];
      const Real before = variance[p];
      slope[p] = loadings_[j][p] * inverse[p];
      gain_[column][p] = own * loadings_[j][p];
      variance[p] += gain_[column][p] * loadings_[j][p];
      inverse[p] = L::reciprocal(variance[p]);
      own *= variance[p] > L::tiny ? before * inverse[p] : 1;
    });
    L::repeat(0, column, [&](std::size_t i) KAC_INLINED {
      L::each([&](Lane p) KAC_INLINED {
        const Real entry = factors(i, column)[p];
        factors(i, column)[p] = entry - slope[p] * gain_[i][p];
        gain_[i][p] += entry * gain_[column][p];
      });
    });
  }

  // A value with no noise, whose variance is only rounding, says nothing new. It is certain or impossible.
  KAC_INLINE void settle_known(Gaussian state, Vector row, const Real* noise, const Real* innovation,
                               Real reading, Real* deviance) const {
    constexpr Real rounding = detail::power_of_two<Real>(-3 * detail::fraction_bits<Real> / 2);
    constexpr Real half_digits = detail::power_of_two<Real>(-detail::fraction_bits<Real> / 2);
    for (Lane p = 0; p < L::width; ++p) {
      if (!(noise[p] <= L::tiny)) continue;
      Real variance = 0;
      Real uncancelled = 0;
      Real size = kac::abs(reading);
      L::repeat(0, states_, [&](std::size_t j) KAC_INLINED {
        Real bound = kac::abs(row[j][p]);
        L::repeat(0, j,
                  [&](std::size_t k) KAC_INLINED { bound += kac::abs(row[k][p] * state.factors(k, j)[p]); });
        variance += state.factors(j, j)[p] * loadings_[j][p] * loadings_[j][p];
        uncancelled += state.factors(j, j)[p] * bound * bound;
        size += kac::abs(row[j][p] * state.mean[j][p]);
      });
      if (!(variance <= rounding * uncancelled + L::tiny && uncancelled < infinity<Real>)) continue;
      L::repeat(0, states_, [&](std::size_t j) KAC_INLINED { loadings_[j][p] = 0; });
      if (kac::abs(innovation[p]) > half_digits * (size + kac::sqrt(uncancelled)))
        deviance[p] = infinity<Real>;
    }
  }

  std::size_t states_;
  std::size_t carried_;
  Vector loadings_;  // of the value on each of the state's independent parts
  Vector gain_;      // times the innovation's variance
};

}  // namespace kac::core
