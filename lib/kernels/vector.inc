// Vectors of the native width `vector_bytes`, on the compilers' vector extension. A width of 0 means one
// element.

template <class T>
inline constexpr std::size_t lanes = vector_bytes == 0 ? 1 : vector_bytes / sizeof(T);

template <class T>
struct VectorOf {
  using Type [[gnu::vector_size(lanes<T> * sizeof(T))]] = T;
};
template <class T>
using Vector = typename VectorOf<T>::Type;
using Words = Vector<std::uint32_t>;
using Longs = Vector<std::uint64_t>;

template <class V>
inline constexpr std::size_t lanes_of = sizeof(V) / sizeof(V{}[0]);

template <class To, class From>
KAC_INLINE To as(From vector) {
  return __builtin_bit_cast(To, vector);
}

template <class T>
KAC_INLINE Vector<T> load(const T* from) {
  if constexpr (vector_bytes == 0) return Vector<T>{*from};
  Vector<T> vector;
  __builtin_memcpy(&vector, from, sizeof vector);
  return vector;
}

template <class T>
KAC_INLINE void store(T* to, Vector<T> vector) {
  __builtin_memcpy(to, &vector, sizeof vector);
}

// Calls body(i) for each i from `first` up to `end`, in order. At -Os g++ would test a for loop at its top,
// which costs a second branch each turn.
template <class Body>
KAC_INLINE void each_in_turn(std::size_t first, std::size_t end, Body body) {
  if (first == end) return;
  do {
    body(first);
  } while (++first != end);
}

template <class T>
KAC_INLINE Vector<T> broadcast(T value) {
  return value - Vector<T>{};
}

// Lane i of the result is lane Pattern::source(i) of `a` followed by `b`.
template <class Pattern, class V, std::size_t... Lane>
KAC_INLINE V shuffle(V a, V b, std::index_sequence<Lane...> /*lanes*/) {
#ifdef __clang__
  return __builtin_shufflevector(a, b, Pattern::source(Lane)...);
#else
  return __builtin_shuffle(a, b, decltype(a < b){Pattern::source(Lane)...});
#endif
}

template <class Pattern, class V>
KAC_INLINE V shuffle(V a, V b) {
  return shuffle<Pattern>(a, b, std::make_index_sequence<lanes_of<V>>{});
}

template <std::size_t Lanes>
struct LastOfFour {
  static constexpr std::size_t source(std::size_t lane) { return (lane | 3) % Lanes; }
};

template <std::size_t Distance>
struct Butterfly {
  static constexpr std::size_t source(std::size_t lane) { return lane ^ Distance; }
};

// In each run of 2 * Half lanes, the upper half takes the last lane of the lower.
template <std::size_t Half>
struct EndOfLowerHalf {
  static constexpr std::size_t source(std::size_t lane) {
    return (lane & Half) != 0 ? lane / Half * Half - 1 : lane;
  }
};

// Zero in the lower half of each run of 2 * Half lanes.
template <std::size_t Half, class V, std::size_t... Lane>
KAC_INLINE V upper_halves(V vector, std::index_sequence<Lane...> /*lanes*/) {
  return vector & V{((Lane & Half) != 0 ? -1 : 0)...};
}

// `a`, if `b` is NaN.
template <class V>
KAC_INLINE V maximum(V a, V b) {
  return b > a ? b : a;
}

// The lanes added by halves, in every lane.
template <class V, std::size_t Distance = lanes_of<V> / 2>
KAC_INLINE V lane_sum(V vector) {
  if constexpr (Distance == 0) {
    return vector;
  } else {
    return lane_sum<V, Distance / 2>(vector + shuffle<Butterfly<Distance>>(vector, vector));
  }
}

template <class V, std::size_t Distance = lanes_of<V> / 2>
KAC_INLINE V lane_maximum(V vector) {
  if constexpr (Distance == 0) {
    return vector;
  } else {
    return lane_maximum<V, Distance / 2>(maximum(vector, shuffle<Butterfly<Distance>>(vector, vector)));
  }
}

// Within each 128 bits, by Sklansky (1960).
template <std::size_t Half = 1, class V>
KAC_INLINE V maxima_within(V vector) {
  if constexpr (Half == std::min<std::size_t>(lanes_of<V>, 4)) {
    return vector;
  } else {
    return maxima_within<2 * Half>(maximum(vector, shuffle<EndOfLowerHalf<Half>>(vector, vector)));
  }
}

// Turns the lanes of a vector of 32-bit integers into their running maxima, and returns the largest in every
// lane. It swaps whole 128 bits only, which is quicker than any finer permute across them.
template <std::size_t Half = 4, class V>
KAC_INLINE V spread_maxima(V& vector, V largest) {
  if constexpr (Half >= lanes_of<V>) {
    return largest;
  } else {
    const V other = shuffle<Butterfly<Half>>(largest, largest);
    vector = maximum(vector, upper_halves<Half>(other, std::make_index_sequence<lanes_of<V>>{}));
    return spread_maxima<2 * Half>(vector, maximum(largest, other));
  }
}

template <class V>
KAC_INLINE V to_running_maxima(V& vector) {
  vector = maxima_within(vector);
  return spread_maxima(vector, shuffle<LastOfFour<lanes_of<V>>>(vector, vector));
}

// A comparison, as one bit a lane.
template <class Mask>
KAC_INLINE unsigned lane_bits(Mask mask) {
#ifdef __x86_64__
  constexpr bool wide = sizeof(mask[0]) == 8;
  if constexpr (sizeof(Mask) == 64 && wide) return _mm512_movepi64_mask(as<__m512i>(mask));
  if constexpr (sizeof(Mask) == 64 && !wide) return _mm512_movepi32_mask(as<__m512i>(mask));
  if constexpr (sizeof(Mask) == 32)
    return static_cast<unsigned>(wide ? _mm256_movemask_pd(as<__m256d>(mask))
                                      : _mm256_movemask_ps(as<__m256>(mask)));
#endif
  unsigned bits = 0;
  for (std::size_t lane = 0; lane < lanes_of<Mask>; ++lane)
    bits |= static_cast<unsigned>(mask[lane] & 1) << lane;
  return bits;
}
