// Kernels that draw words and standard normals.

void fill_words(Generator& generator, std::uint32_t* words, std::size_t count) {
  WordStream stream(generator);
  std::size_t done = 0;
  for (; leap > 1 && done + leap <= count; done += leap) stream.write(words + done);
  Generator rest(kac_generator{stream.state(), generator.increment});
  each_in_turn(done, count, [&](std::size_t i) KAC_INLINED { words[i] = rest(); });
  generator = rest;
}

template <class Body>
KAC_INLINE void each_pair(Body body) {
  if constexpr (group_pairs == 2 * lanes<float>) return detail::each_interleaved<float, 2>(group_pairs, body);
  detail::each_index(group_pairs, body);
}

// Short passes run faster than one long chain of dependent operations.
void fill_normals(Generator& generator, float* normals, std::size_t count) {
  auto* const bits = reinterpret_cast<std::uint32_t*>(normals);
  constexpr std::size_t batch = 1024;
  for (std::size_t done = 0; done < count; done += batch) {
    const std::size_t end = std::min(done + batch, count);
    fill_words(generator, bits + done, end - done);
    for (std::size_t at = done; at < end; at += noise_group) each_pair(Radii{bits + at});
    for (std::size_t at = done; at < end; at += noise_group) each_pair(Pairs{bits + at});
  }
}

using Ziggurat = detail::Ziggurat<double>;

template <std::size_t... Lane>
KAC_INLINE Vector<double> edges_of(const std::uint64_t* bits, std::size_t above,
                                   std::index_sequence<Lane...> /*lanes*/) {
  return Vector<double>{Ziggurat::tables.edges[Ziggurat::layer_of(bits[Lane]) + above]...};
}

// Returns a bit for each candidate that is still to be settled, and leaves those words as they are.
KAC_INLINE unsigned make_candidates(std::uint64_t* bits) {
  constexpr std::size_t width = lanes<double>;
  const Vector<double> edges = edges_of(bits, 0, std::make_index_sequence<width>{});
  const Vector<double> inner_edges = edges_of(bits, 1, std::make_index_sequence<width>{});
  const Longs words = load(bits);
  Longs places = words;
  Ziggurat::to_place(places);
  const auto candidates = as<Longs>((as<Vector<double>>(places) - 3) * edges);
  const auto outside = as<Vector<double>>(candidates & ~detail::sign_mask<double>) >= inner_edges;
  store(bits, outside ? words : candidates);
  return lane_bits(outside);
}

// The look-ups trail the generator, whose vector work they overlap. Settling comes after the loop, whose
// registers a call would clobber.
void fill_normals(Generator& generator, double* normals, std::size_t count) {
  constexpr std::size_t step = std::max<std::size_t>(leap / 2, 8);
  constexpr std::size_t lag = 2 * step;
  constexpr std::size_t batch = vector_bytes == 0 ? 64 : 256;
  WordStream stream(generator);
  for (std::size_t done = 0; done < count; done += batch) {
    const std::size_t size = std::min(batch, count - done);
    auto* const bits = reinterpret_cast<std::uint64_t*>(normals + done);
    std::uint64_t unsettled[batch / 64] = {};
    for (std::size_t at = 0; at < size + lag; at += step) {
      if (at < size) {
#pragma GCC unroll 4
        for (std::size_t i = 0; i < 2 * step; i += leap)
          stream.write(reinterpret_cast<std::uint32_t*>(bits + at) + i);
      }
      if (at < lag) continue;
      std::uint64_t outside = 0;
#pragma GCC unroll 4
      for (std::size_t i = 0; i < step; i += lanes<double>)
        outside |= make_candidates(bits + (at - lag) + i) << i;
      unsettled[(at - lag) / 64] |= outside << (at - lag) % 64;
    }
    for (std::size_t word = 0; word < batch / 64; ++word) {
      for (std::uint64_t left = unsettled[word]; left != 0; left &= left - 1) {
        std::uint64_t& one = bits[64 * word + static_cast<std::size_t>(std::countr_zero(left))];
        one = detail::to_bits(Ziggurat::settle(one));
      }
    }
  }
  generator.state = stream.state();
}
