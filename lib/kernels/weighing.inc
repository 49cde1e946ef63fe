// Kernels that turn log-weights into weights and their sums.

template <Precision Real>
Real peak(const Real* values, std::size_t count) {
  constexpr std::size_t width = lanes<Real>;
  Vector<Real> first = broadcast(-infinity<Real>);
  Vector<Real> second = first;
  Vector<Real> unordered = {};
  std::size_t done = 0;
  for (; width > 1 && done + 2 * width <= count; done += 2 * width) {
    const Vector<Real> some = load(values + done);
    const Vector<Real> more = load(values + done + width);
    first = maximum(some, first);
    second = maximum(more, second);
    unordered = as<Vector<Real>>(as<Vector<Tick<Real>>>(unordered) |
                                 as<Vector<Tick<Real>>>((some != some) | (more != more)));
  }
  // A lane of set bits is a NaN.
  Real largest = lane_maximum(maximum(first, second))[0] + lane_sum(unordered)[0];
  each_in_turn(done, count, [&](std::size_t i) KAC_INLINED {
    if (!(values[i] <= largest) && !is_nan(largest)) largest = values[i];
  });
  // Which of two zeros wins depends on the width, and this makes either positive.
  return largest + 0;
}

// Adds some weights, or one, to their lanes. The lift keeps squares from being subnormal, which some
// processors multiply slowly, and is far below rounding.
template <Precision Real, class Lanes>
KAC_INLINE void add_to_lanes(Lanes weights, Lanes& sum, Lanes& squares) {
  sum += weights;
  const Lanes lifted = weights + Real(0x1p-62);
  squares += lifted * lifted;
}

template <class Lanes, std::size_t Count>
KAC_INLINE void add_by_halves(Lanes (&sum)[Count], Lanes (&squares)[Count]) {
  for (std::size_t half = Count / 2; half > 0; half /= 2) {
    for (std::size_t k = 0; k < half; ++k) {
      sum[k] += sum[k + half];
      squares[k] += squares[k + half];
    }
  }
}

template <Precision Real>
Sums<Real> sums(const Real* padded_weights, std::size_t count) {
  constexpr std::size_t vectors = sum_lanes<Real> / lanes<Real>;
  if constexpr (vector_bytes == 0) {
    // A lane at a time, since the registers would not hold them all. The first halving is done on the way.
    constexpr std::size_t half = vectors / 2;
    Real sum[half];
    Real squares[half];
    for (std::size_t k = 0; k < vectors; ++k) {
      Sums<Real> lane = {};
      each_in_turn(0, (count + vectors - 1) / vectors, [&](std::size_t row) KAC_INLINED {
        add_to_lanes<Real>(padded_weights[row * vectors + k], lane.sum, lane.squares);
      });
      sum[k % half] = k < half ? lane.sum : sum[k % half] + lane.sum;
      squares[k % half] = k < half ? lane.squares : squares[k % half] + lane.squares;
    }
    add_by_halves(sum, squares);
    return {sum[0], squares[0]};
  } else {
    Vector<Real> sum[vectors] = {};
    Vector<Real> squares[vectors] = {};
    for (std::size_t done = 0; done < count; done += sum_lanes<Real>) {
#pragma GCC unroll 4
      for (std::size_t k = 0; k < vectors; ++k)
        add_to_lanes<Real>(load(padded_weights + done + k * lanes<Real>), sum[k], squares[k]);
    }
    add_by_halves(sum, squares);
    return {lane_sum(sum[0])[0], lane_sum(squares[0])[0]};
  }
}

template <Precision Real>
Sums<Real> exponentiate(const Real* log_weights, std::size_t count, Real peak, Real* weights) {
  std::size_t whole = 0;
  if constexpr (vector_bytes >= 32) {
    whole = count / 64 * 64;
    detail::each_interleaved<Real, 4>(whole, Exponentials<Real>{peak, log_weights, weights});
  }
  const std::size_t padded = round_up(count, padding);
  if (padded != count) {
    for (std::size_t i = whole; i < padded; ++i) weights[i] = i < count ? log_weights[i] : -infinity<Real>;
    log_weights = weights;
  }
  detail::each_index(padded - whole, Exponentials<Real>{peak, log_weights + whole, weights + whole});
  return sums(weights, count);
}
