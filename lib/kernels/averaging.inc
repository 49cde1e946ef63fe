// Kernels for the weighted sums that make moments.

// Each turns the deviations in a vector of rows into terms. They are structs because a lambda would not have
// its namespace's target.
template <Precision Real>
struct WeightedDeviation {
  KAC_INLINE Vector<Real> operator()(Vector<Real> weights, Vector<Real> deviations,
                                     std::size_t /*row*/) const {
    return weights * deviations;
  }
};

template <Precision Real>
struct WeightedSquare {
  KAC_INLINE Vector<Real> operator()(Vector<Real> weights, Vector<Real> deviations,
                                     std::size_t /*row*/) const {
    return weights * deviations * deviations;
  }
};

template <Precision Real>
struct WeightedProduct {
  const Real* other;
  Real centre;

  KAC_INLINE Vector<Real> operator()(Vector<Real> weights, Vector<Real> deviations, std::size_t row) const {
    return weights * (load(other + row) - centre) * deviations;
  }
};

// Adds the terms of some columns to their lanes. The columns share the work on the weights.
template <std::size_t Columns, std::size_t Vectors, Precision Real, class Term>
KAC_INLINE void add_terms(const Real* weights, std::size_t count, const Real* values, std::size_t stride,
                          const Real* centres, Term term, Vector<Real> (&sum)[Columns][Vectors]) {
  if constexpr (vector_bytes == 0) {
    for (std::size_t i = 0; i < count; ++i) {
      if (weights[i] > 0) sum[0][i % Vectors] += term(load(weights + i), load(values + i) - centres[0], i);
    }
  } else {
    using Mask = Vector<Tick<Real>>;
    for (std::size_t done = 0; done < count; done += sum_lanes<Real>) {
#pragma GCC unroll 4
      for (std::size_t v = 0; v < Vectors; ++v) {
        const std::size_t i = done + v * lanes<Real>;
        const Vector<Real> some = load(weights + i);
#pragma GCC unroll 4
        for (std::size_t k = 0; k < Columns; ++k) {
          const Vector<Real> terms = term(some, load(values + k * stride + i) - centres[k], i);
          sum[k][v] += as<Vector<Real>>(as<Mask>(terms) & as<Mask>(some > 0));
        }
      }
    }
  }
}

// From column `first` on, in groups of `Columns` and then in smaller ones.
template <std::size_t Columns, Precision Real, class Term>
KAC_INLINE void sum_terms(const WeightedRows<Real>& rows, const Deviations<Real>& of, Term term, Real* sums,
                          std::size_t first = 0) {
  constexpr std::size_t vectors = sum_lanes<Real> / lanes<Real>;
  for (; first + Columns <= rows.columns; first += Columns) {
    Real centres[Columns];
    Vector<Real> sum[Columns][vectors];
#pragma GCC unroll 4
    for (std::size_t k = 0; k < Columns; ++k) {
      centres[k] = of.centres != nullptr ? of.centres[first + k] : 0;
      for (Vector<Real>& lane : sum[k]) lane = Vector<Real>{};
    }
    add_terms(rows.weights, rows.count, of.values + first * of.stride, of.stride, centres, term, sum);
#pragma GCC unroll 4
    for (std::size_t k = 0; k < Columns; ++k) {
      for (std::size_t half = vectors / 2; half > 0; half /= 2) {
        for (std::size_t v = 0; v < half; ++v) sum[k][v] += sum[k][v + half];
      }
      sums[first + k] = lane_sum(sum[k][0])[0];
    }
  }
  if constexpr (Columns > 1) sum_terms<Columns / 2>(rows, of, term, sums, first);
}

// As many as the registers hold.
inline constexpr std::size_t columns_together = vector_bytes >= 32 ? 4 : vector_bytes == 16 ? 2 : 1;

template <Precision Real>
void sum_deviations(const WeightedRows<Real>& rows, const Deviations<Real>& of, Real* sums) {
  sum_terms<columns_together>(rows, of, WeightedDeviation<Real>{}, sums);
}

template <Precision Real>
void sum_products(const WeightedRows<Real>& rows, const Deviations<Real>& of, const Real* other,
                  Real other_centre, Real* sums) {
  if (other == nullptr) return sum_terms<columns_together>(rows, of, WeightedSquare<Real>{}, sums);
  sum_terms<columns_together>(rows, of, WeightedProduct<Real>{other, other_centre}, sums);
}
