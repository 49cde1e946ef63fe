// Kernels for the weighted sums that make moments.

// Each turns a column's values in a vector of rows into terms. They are structs because a lambda would not
// have its namespace's target.
template <Precision Real>
struct WeightedValue {
  KAC_INLINE Vector<Real> operator()(Vector<Real> weights, Vector<Real> values, Real /*centre*/,
                                     std::size_t /*row*/) const {
    return weights * values;
  }
};

template <Precision Real>
struct WeightedDeviation {
  KAC_INLINE Vector<Real> operator()(Vector<Real> weights, Vector<Real> values, Real centre,
                                     std::size_t /*row*/) const {
    return weights * (values - centre);
  }
};

template <Precision Real>
struct WeightedSquare {
  KAC_INLINE Vector<Real> operator()(Vector<Real> weights, Vector<Real> values, Real centre,
                                     std::size_t /*row*/) const {
    return weights * (values - centre) * (values - centre);
  }
};

template <Precision Real>
struct WeightedProduct {
  const Real* other;
  Real other_centre;

  KAC_INLINE Vector<Real> operator()(Vector<Real> weights, Vector<Real> values, Real centre,
                                     std::size_t row) const {
    return weights * (load(other + row) - other_centre) * (values - centre);
  }
};

// In each run of 2 * Distance lanes, the lower or upper half of one vector and then that of another.
template <std::size_t Lanes, std::size_t Distance, bool Upper>
struct Halves {
  static constexpr std::size_t source(std::size_t lane) {
    return (lane & ~Distance) + (Upper ? Distance : 0) + ((lane & Distance) != 0 ? Lanes : 0);
  }
};

// As `lane_sum` for several vectors, which share its steps. Vector k's sum is in lane k * lanes / Count.
template <class V, std::size_t Count, std::size_t Distance = lanes_of<V> / 2>
KAC_INLINE V lane_sums(const V (&vectors)[Count]) {
  if constexpr (Count == 1) {
    return lane_sum<V, Distance>(vectors[0]);
  } else {
    V halved[Count / 2];
#pragma GCC unroll 2
    for (std::size_t k = 0; k < Count / 2; ++k) {
      halved[k] = shuffle<Halves<lanes_of<V>, Distance, false>>(vectors[k], vectors[k + Count / 2]) +
                  shuffle<Halves<lanes_of<V>, Distance, true>>(vectors[k], vectors[k + Count / 2]);
    }
    return lane_sums<V, Count / 2, Distance / 2>(halved);
  }
}

// Adds the terms of some columns to their lanes. The columns share the work on the weights.
// Unless it is `Masked`, a term that is not finite makes a NaN even where the weight is zero.
template <bool Masked, std::size_t Columns, std::size_t Vectors, Precision Real, class Term>
KAC_INLINE void add_terms(const WeightedRows<Real>& rows, const Real* values, std::size_t stride,
                          const Real* centres, Term term, Vector<Real> (&sum)[Columns][Vectors]) {
  if constexpr (vector_bytes == 0) {
    for (std::size_t i = 0; i < rows.count; ++i) {
      const Vector<Real> weight = load(rows.weights + i) * rows.scale;
      if (weight[0] > 0) sum[0][i % Vectors] += term(weight, load(values + i), centres[0], i);
    }
  } else {
    using Mask = Vector<Tick<Real>>;
    std::size_t done = 0;
    do {
#pragma GCC unroll 4
      for (std::size_t v = 0; v < Vectors; ++v) {
        const std::size_t i = done + v * lanes<Real>;
        const Vector<Real> some = load(rows.weights + i) * rows.scale;
#pragma GCC unroll 4
        for (std::size_t k = 0; k < Columns; ++k) {
          const Vector<Real> terms = term(some, load(values + k * stride + i), centres[k], i);
          sum[k][v] += Masked ? as<Vector<Real>>(as<Mask>(terms) & as<Mask>(some > 0)) : terms;
        }
      }
    } while ((done += sum_lanes<Real>) < rows.count);
  }
}

// Their sums, as `lane_sums` leaves them.
template <bool Masked, std::size_t Columns, Precision Real, class Term>
KAC_INLINE Vector<Real> sum_columns(const WeightedRows<Real>& rows, const Real* values, std::size_t stride,
                                    const Real (&centres)[Columns], Term term) {
  constexpr std::size_t vectors = sum_lanes<Real> / lanes<Real>;
  Vector<Real> sum[Columns][vectors];
#pragma GCC unroll 4
  for (std::size_t k = 0; k < Columns; ++k) {
    for (Vector<Real>& lane : sum[k]) lane = Vector<Real>{};
  }
  add_terms<Masked>(rows, values, stride, centres, term, sum);
  Vector<Real> folded[Columns];
#pragma GCC unroll 4
  for (std::size_t k = 0; k < Columns; ++k) {
    for (std::size_t half = vectors / 2; half > 0; half /= 2) {
      for (std::size_t v = 0; v < half; ++v) sum[k][v] += sum[k][v + half];
    }
    folded[k] = sum[k][0];
  }
  return lane_sums(folded);
}

// As many as the registers hold.
inline constexpr std::size_t columns_together = vector_bytes >= 32 ? 4 : vector_bytes == 16 ? 2 : 1;

// From column `first` on, in groups of `Columns` and then in smaller ones. What it returns has a NaN if any
// sum is one.
template <bool Masked, std::size_t Columns, Precision Real, class Term>
KAC_INLINE Vector<Real> sum_groups(const WeightedRows<Real>& rows, const Deviations<Real>& of, Term term,
                                   Real* sums, std::size_t first = 0) {
  Vector<Real> total = {};
  for (; first + Columns <= rows.columns; first += Columns) {
    Real centres[Columns];
#pragma GCC unroll 4
    for (std::size_t k = 0; k < Columns; ++k) centres[k] = of.centres != nullptr ? of.centres[first + k] : 0;
    const Vector<Real> own =
        sum_columns<Masked>(rows, of.values + first * of.stride, of.stride, centres, term);
    total += own;
#pragma GCC unroll 4
    for (std::size_t k = 0; k < Columns; ++k) sums[first + k] = own[k * lanes<Real> / Columns];
  }
  if constexpr (Columns > 1) total += sum_groups<Masked, Columns / 2>(rows, of, term, sums, first);
  return total;
}

// Masks cost time, and change nothing unless there is a NaN without them.
template <Precision Real, class Term>
KAC_INLINE void sum_terms(const WeightedRows<Real>& rows, const Deviations<Real>& of, Term term, Real* sums) {
  if constexpr (vector_bytes != 0) {
    const Vector<Real> total = sum_groups<false, columns_together>(rows, of, term, sums);
    if (lane_bits(total != total) == 0) return;
  }
  sum_groups<true, 1>(rows, of, term, sums);
}

template <Precision Real>
void sum_deviations(const WeightedRows<Real>& rows, const Deviations<Real>& of, Real* sums) {
  if (vector_bytes != 0 && of.centres == nullptr) return sum_terms(rows, of, WeightedValue<Real>{}, sums);
  sum_terms(rows, of, WeightedDeviation<Real>{}, sums);
}

template <Precision Real>
void sum_products(const WeightedRows<Real>& rows, const Deviations<Real>& of, const Real* other,
                  Real other_centre, Real* sums) {
  if (other == nullptr) return sum_terms(rows, of, WeightedSquare<Real>{}, sums);
  sum_terms(rows, of, WeightedProduct<Real>{other, other_centre}, sums);
}
