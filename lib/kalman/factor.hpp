// Checks and factors a covariance that may be singular.
#pragma once

#include "kalman/lanes.hpp"
#include "kalman/rows.hpp"

namespace kac::core {

template <class L>
class Factoring {
  using Real = typename L::Real;
  using Lane = typename L::Lane;
  static constexpr Real epsilon = std::numeric_limits<Real>::epsilon();

 public:
  // Factors the covariance of these rows. Sets `bad` to 1 in the lanes where there is none, and 0 elsewhere.
  KAC_INLINE static void factor(typename L::Matrix covariance, const Rows& rows, typename L::Factors factors,
                                Real* bad) {
    // Elimination magnifies the rounding in a matrix that is nearly singular, and may meet a negative pivot.
    // Such a lane is tried again with its correlations shrunk by a few roundings, which makes it definite.
    const Real rounding = static_cast<Real>(static_cast<std::uint32_t>(rows.count)) * epsilon;
    Real shrink[L::width];
    L::fill(bad, 0);
    for (int attempt = 0; attempt < 2; ++attempt) {
      L::set(shrink, [&](Lane p) KAC_INLINED { return 1 - 16 * rounding * bad[p]; });
      L::fill(bad, 0);
      for (std::size_t j = rows.count; j-- > 0;) {
        eliminate(covariance, rows, j, shrink, factors);
        divide(covariance, rows, j, rounding, factors, bad);
      }
      if (!L::any([=](Lane p) KAC_INLINED { return bad[p] != 0; })) return;
    }
  }

 private:
  // Leaves in column j what the later columns do not explain.
  KAC_INLINE static void eliminate(typename L::Matrix covariance, const Rows& rows, std::size_t j,
                                   const Real* shrink, typename L::Factors factors) {
    for (std::size_t i = 0; i <= j; ++i) {
      const Real* const given = covariance[rows[i]][rows[j]];
      if (i == j) {
        L::copy(factors(i, j), given);
      } else {
        L::set(factors(i, j), [=](Lane p) KAC_INLINED { return given[p] * shrink[p]; });
      }
      for (std::size_t k = j + 1; k < rows.count; ++k) {
        L::each([=](Lane p) KAC_INLINED {
          factors(i, j)[p] -= factors(i, k)[p] * (factors(k, k)[p] * factors(j, k)[p]);
        });
      }
    }
  }

  // A pivot within rounding of zero is zero, and then the rest of its column must be so too.
  KAC_INLINE static void divide(typename L::Matrix covariance, const Rows& rows, std::size_t j, Real rounding,
                                typename L::Factors factors, Real* bad) {
    const Real* const variance = covariance[rows[j]][rows[j]];
    Real* const pivot = factors(j, j);
    L::each([=](Lane p) KAC_INLINED {
      const Real slack = rounding * variance[p];
      const Real finite = pivot[p] < infinity<Real> ? bad[p] : 1;
      bad[p] = pivot[p] >= -slack ? finite : 1;
      pivot[p] = pivot[p] > slack ? pivot[p] : 0;
    });
    if (j == 0) return;
    Real inverse[L::width];
    L::set(inverse, [=](Lane p) KAC_INLINED { return L::reciprocal(pivot[p]); });
    // It keeps the squares below in range.
    Real scale[L::width];
    L::set(scale, [=](Lane p) KAC_INLINED {
      return 1 / detail::at_least(variance[p], std::numeric_limits<Real>::min());
    });
    for (std::size_t i = 0; i < j; ++i) {
      const Real* const other = covariance[rows[i]][rows[i]];
      const Real* const upper = covariance[rows[i]][rows[j]];
      const Real* const lower = covariance[rows[j]][rows[i]];
      Real* const entry = factors(i, j);
      L::each([&](Lane p) KAC_INLINED {
        // Symmetry is to half the digits, since a covariance that was computed is seldom so to the last.
        const Real gap = upper[p] - lower[p];
        const Real symmetric = gap * scale[p] * gap <= epsilon * other[p] ? bad[p] : 1;
        // A later pivot shows most correlations above 1, but not those of a variance too small to invert.
        const Real most = pivot[p] > 0 ? 1 + 16 * rounding : rounding * rounding;
        bad[p] = entry[p] * scale[p] * entry[p] <= most * other[p] ? symmetric : 1;
        entry[p] *= inverse[p];
      });
    }
  }
};

}  // namespace kac::core
