// Kernels that turn weights into ancestors, and ancestors into a new column.

template <Precision Real>
KAC_INLINE Vector<Tick<Real>> round_to_ticks(Vector<Real> values) {
  using Ticks = Vector<Tick<Real>>;
  if constexpr (detail::is_float<Real>) {
    return as<Ticks>(__builtin_convertvector(values + 0.5F, Vector<std::int32_t>));
  } else {
    return as<Ticks>(values + detail::rounder<Real>) - detail::to_bits(detail::rounder<Real>);
  }
}

template <Precision Real>
Tick<Real> to_ticks(const Real* padded_weights, std::size_t count, Real scale, Tick<Real>* ticks) {
  Vector<Tick<Real>> total = {};
  for (std::size_t done = 0; done < count; done += padding) {
#pragma GCC unroll 4
    for (std::size_t k = 0; k < padding; k += lanes<Real>) {
      const auto some = round_to_ticks<Real>(load(padded_weights + done + k) * scale);
      store(ticks + done + k, some);
      total += some;
    }
  }
  return lane_sum(total)[0];
}

// One vector of a running maximum. It is signed, since SSE2 compares nothing else.
KAC_INLINE void continue_maximum(std::uint32_t* values, Vector<std::int32_t>& carry) {
  auto maxima = as<Vector<std::int32_t>>(load(values));
  const auto largest = to_running_maxima(maxima);
  store(values, as<Words>(maximum(carry, maxima)));
  carry = maximum(carry, largest);
}

void running_maximum(std::uint32_t* values, std::size_t count) {
  constexpr std::size_t width = lanes<std::int32_t>;
  Vector<std::int32_t> carry = {};
  std::size_t done = 0;
  for (; width > 1 && done + width <= count; done += width) continue_maximum(values + done, carry);
  auto largest = static_cast<std::uint32_t>(carry[0]);
  each_in_turn(done, count,
               [&](std::size_t i) KAC_INLINED { values[i] = largest = maximum(largest, values[i]); });
}

// The stores set the pace here. So a running sum in scalars is free, and so is vector work on earlier slots.
template <Precision Real>
std::uint32_t* mark(const Marking<Real>& marking, std::uint32_t* unfilled) {
  constexpr std::size_t width = lanes<std::int32_t>;
  const Tick<Real>* const ticks = marking.ticks;
  const std::size_t count = marking.count;
  Tick<Real> position = marking.origin;
  const int shift = marking.shift;
  std::uint32_t* const slots = marking.slots;
  std::uint32_t particle = slots[0];
  Vector<std::int32_t> carry = {};
  std::size_t done = 0;
  for (; width > 1 && done + width <= count; done += width) {
#pragma GCC unroll 16
    for (std::size_t k = 0; k < width; ++k) slots[(position += ticks[done + k]) >> shift] = ++particle;
    if (slots - unfilled >= static_cast<std::ptrdiff_t>(width))
      continue_maximum(std::exchange(unfilled, unfilled + width), carry);
  }
  each_in_turn(done, count,
               [&](std::size_t i) KAC_INLINED { slots[(position += ticks[i]) >> shift] = ++particle; });
  *unfilled = maximum(*unfilled, static_cast<std::uint32_t>(carry[0]));
  return unfilled;
}

// A merge of two sorted arrays, a tile of each at a time. Comparing every pair of two tiles costs less than
// the one mispredicted branch that the usual loop pays for each element.
template <Precision Real>
void locate(const Tick<Real>* ends, const Tick<Real>* points, std::size_t count, Tick<Real>* ranks) {
  // Signed, since x86 before AVX-512 compares nothing else.
  using Signed = std::make_signed_t<Tick<Real>>;
  constexpr std::size_t width = lanes<Real>;
  constexpr std::size_t tile = width == 1 ? 1 : std::max<std::size_t>(width, 8);
  constexpr std::size_t vectors = tile / width;

  // For each point of the tile, minus the number of ends above it among those that it has met.
  Vector<Signed> above[vectors] = {};
  std::size_t passed = 0;
  for (std::size_t done = 0; done < count;) {
    const bool settled = ends[passed + tile - 1] > points[done + tile - 1];
    for (std::size_t k = 0; k < vectors; ++k) {
      const auto some_points = as<Vector<Signed>>(load(points + done + k * width));
      Vector<Signed> more = {};
      for (std::size_t i = 0; i < tile; ++i) more += static_cast<Signed>(ends[passed + i]) > some_points;
      above[k] += more;
      store(ranks + done + k * width, as<Vector<Tick<Real>>>(above[k] + static_cast<Signed>(passed + tile)));
      above[k] &= static_cast<Signed>(settled) - 1;
    }
    done += tile * settled;
    passed += tile * !settled;
  }
}

inline constexpr std::uint32_t search_tile = std::max<std::uint32_t>(lanes<std::int32_t>, 8);

// The place of the first of a tile of sorted ends that is above a point, as the last is.
KAC_INLINE std::uint32_t first_above(const std::uint32_t* ends, std::uint32_t point) {
  if constexpr (vector_bytes >= 32) {
    const auto above = as<Vector<std::int32_t>>(load(ends)) > static_cast<std::int32_t>(point);
    return static_cast<std::uint32_t>(__builtin_ctz(lane_bits(above)));
  }
  std::uint32_t place = 0;
  for (std::uint32_t half = search_tile / 2; half > 0; half /= 2)
    place += ends[place + half - 1] <= point ? half : 0;
  return place;
}

// A vector of points counts the whole tiles of ends below each, and then each point is compared with its
// tile.
void search(const std::uint32_t* ends, std::size_t last, std::uint32_t* words, std::size_t count,
            std::uint32_t* ranks) {
  using Signed = Vector<std::int32_t>;
  constexpr std::size_t width = lanes<std::int32_t>;
  constexpr std::size_t vectors = padding / width;
  for (std::size_t done = 0; done < count; done += padding) {
    Words points[vectors];
    Signed above[vectors] = {};
    for (std::size_t k = 0; k < vectors; ++k)
      points[k] = load(words + done + k * width) >> (32 - search_bits);
    for (std::size_t end = search_tile - 1; end < last; end += search_tile) {
      for (std::size_t k = 0; k < vectors; ++k)
        above[k] += static_cast<std::int32_t>(ends[end]) > as<Signed>(points[k]);
    }
    for (std::size_t k = 0; k < vectors; ++k) {
      store(words + done + k * width, points[k]);
      store(ranks + done + k * width,
            (as<Words>(above[k]) + static_cast<std::uint32_t>(last / search_tile)) * search_tile);
    }
  }
#pragma GCC unroll 4
  for (std::size_t i = 0; i < count; ++i) ranks[i] += first_above(ends + ranks[i], words[i]);
}

template <Precision Real>
void gather(const Real* from, const std::uint32_t* ancestors, std::size_t count, Real* to) {
  constexpr std::size_t run = std::max<std::size_t>(lanes<Real>, 8);
  const std::size_t whole = vector_bytes == 0 ? 0 : count / run * run;
  for (std::size_t done = 0; done < whole; done += run) {
#ifdef KAC_HAS_GATHER_NEARBY
    if (gather_nearby(from, ancestors + done, to + done)) continue;
#endif
      // Plain loads beat the gather instructions of most processors. Memory operations set the pace, so they
      // go in pairs.
#pragma GCC unroll 8
    for (std::size_t i = done; i != done + run; i += 2) {
      std::uint64_t both = 0;
      __builtin_memcpy(&both, ancestors + i, sizeof both);
      using Two [[gnu::vector_size(2 * sizeof(Real))]] = Real;
      const Two values = {from[both & UINT32_MAX], from[both >> 32]};
      __builtin_memcpy(to + i, &values, sizeof values);
    }
  }
  each_in_turn(whole, count, [=](std::size_t i) KAC_INLINED { to[i] = from[ancestors[i]]; });
}
