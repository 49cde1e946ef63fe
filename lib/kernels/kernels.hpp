// The array operations that need explicit vectors, compiled once per instruction set. Every set gives the
// same bits.
#pragma once

#include "kac/random/generator.hpp"
#include "platform/isa.hpp"

namespace kac::core {

// Floating sums run in this many interleaved lanes, which are then added by halves, whatever the vector
// width.
template <Precision Real>
inline constexpr std::size_t sum_lanes = 64 / sizeof(Real);

// Arrays that kernels read whole are padded to a multiple of this many elements.
inline constexpr std::size_t padding = 16;

constexpr std::size_t round_up(std::size_t value, std::size_t unit) {
  return (value + unit - 1) / unit * unit;
}

// Noise is drawn for this many particles at a time, so any split of the particles at multiples of it reads
// the same numbers.
inline constexpr std::size_t noise_group = 32;

// A position within one block of weights laid end to end. It is an integer, so sums of them have no order.
template <Precision Real>
using Tick = detail::Bits<Real>;

// Stands past every position.
template <Precision Real>
inline constexpr Tick<Real> far_tick = ~Tick<Real>{0} >> 1;

template <Precision Real>
struct Sums {
  Real sum;
  Real squares;
};

// For each i below `count` in turn: slots[(origin + ticks[0] + ... + ticks[i]) >> shift] = slots[0] + i + 1,
// with slots[0] as it was at first.
template <Precision Real>
struct Marking {
  const Tick<Real>* ticks;
  std::size_t count;
  Tick<Real> origin;
  int shift;
  std::uint32_t* slots;
};

// The deviations of some columns from their centres: values[k * stride + i] - centres[k].
template <Precision Real>
struct Deviations {
  const Real* values;
  std::size_t stride;
  const Real* centres;
};

// Some rows, at least one, of some columns. Row i has the weight scale * weights[i]. All are padded, the
// weights with zeros. A row of weight zero may hold anything.
template <Precision Real>
struct WeightedRows {
  const Real* weights;
  Real scale;
  std::size_t count;
  std::size_t columns;
};

// `search` works on a line of 2^search_bits units.
inline constexpr int search_bits = 29;

template <Precision Real>
struct Kernels {
  // The largest value: NaN if any is, and -inf if there is none.
  Real (*peak)(const Real* values, std::size_t count);

  // weights[i] = exp(log_weights[i] - peak), padded with zeros, and their sums. The two may be one array.
  Sums<Real> (*exponentiate)(const Real* log_weights, std::size_t count, Real peak, Real* weights);

  Sums<Real> (*sums)(const Real* padded_weights, std::size_t count);

  // sums[k] = the weighted sum of the deviations in column k. Null centres are zeros.
  void (*sum_deviations)(const WeightedRows<Real>& rows, const Deviations<Real>& of, Real* sums);

  // The same for their products with the deviations in one other column, or for their squares if it is null.
  void (*sum_products)(const WeightedRows<Real>& rows, const Deviations<Real>& of, const Real* other,
                       Real other_centre, Real* sums);

  // ticks[i] = round(scale * weights[i]), and their sum. The two may be one array.
  Tick<Real> (*to_ticks)(const Real* padded_weights, std::size_t count, Real scale, Tick<Real>* ticks);

  // Does the marking. It also takes a running maximum some of the way from `unfilled` to the slots, and
  // returns where that is to go on from.
  std::uint32_t* (*mark)(const Marking<Real>& marking, std::uint32_t* unfilled);

  // ranks[j] = the number of ends at or below points[j]. Both inputs are sorted, and all three arrays are
  // padded: the points with copies of the last, and the ends with far_tick, which must be the last end too.
  void (*locate)(const Tick<Real>* ends, const Tick<Real>* points, std::size_t count, Tick<Real>* ranks);

  // ranks[j] = the number of ends at or below the top bits of words[j], which it uses up. The ends are
  // sorted, and are far_tick<float> from `last` on. All three arrays are padded.
  void (*search)(const std::uint32_t* ends, std::size_t last, std::uint32_t* words, std::size_t count,
                 std::uint32_t* ranks);

  // values[i] = the largest of values[0..i]. All are below 2^31.
  void (*running_maximum)(std::uint32_t* values, std::size_t count);

  // to[i] = from[ancestors[i]], where 32 elements past the end of `from` can be read.
  void (*gather)(const Real* from, const std::uint32_t* ancestors, std::size_t count, Real* to);

  // The generator's next outputs.
  void (*fill_words)(Generator& generator, std::uint32_t* words, std::size_t count);

  // Standard normals, a whole number of noise groups of them.
  void (*fill_normals)(Generator& generator, Real* normals, std::size_t count);
};

// The kernels of the namespace that this is in, as a table.
#define KAC_KERNELS(Real)                                                                                 \
  {                                                                                                       \
    peak<Real>, exponentiate<Real>, sums<Real>, sum_deviations<Real>, sum_products<Real>, to_ticks<Real>, \
        mark<Real>, locate<Real>, search, running_maximum, gather<Real>, fill_words, fill_normals         \
  }

#define KAC_DECLARE_KERNELS(isa) \
  namespace isa {                \
  template <Precision Real>      \
  const Kernels<Real>& table();  \
  }
KAC_DECLARE_KERNELS(scalar)
KAC_DECLARE_KERNELS(vector128)
KAC_DECLARE_KERNELS(avx2)
KAC_DECLARE_KERNELS(avx512)
#undef KAC_DECLARE_KERNELS

#if defined(__x86_64__) || defined(__aarch64__)
inline constexpr bool has_vector_kernels = true;

template <Precision Real>
const Kernels<Real>& kernels() {
  const kac_isa isa = isa_in_use();
#ifdef __x86_64__
  if (isa == KAC_ISA_AVX2) return avx2::table<Real>();
  if (isa == KAC_ISA_AVX512) return avx512::table<Real>();
#endif
  return isa != KAC_ISA_SCALAR ? vector128::table<Real>() : scalar::table<Real>();
}
#else
inline constexpr bool has_vector_kernels = false;

// With one instruction set the table is a constant. So calls are direct, and only the kernels in use are
// linked.
namespace scalar {
// clang-format off
template <Precision Real> Real peak(const Real*, std::size_t);
template <Precision Real> Sums<Real> exponentiate(const Real*, std::size_t, Real, Real*);
template <Precision Real> Sums<Real> sums(const Real*, std::size_t);
template <Precision Real> void sum_deviations(const WeightedRows<Real>&, const Deviations<Real>&, Real*);
template <Precision Real> void sum_products(const WeightedRows<Real>&, const Deviations<Real>&, const Real*, Real, Real*);
template <Precision Real> Tick<Real> to_ticks(const Real*, std::size_t, Real, Tick<Real>*);
template <Precision Real> std::uint32_t* mark(const Marking<Real>&, std::uint32_t*);
template <Precision Real> void locate(const Tick<Real>*, const Tick<Real>*, std::size_t, Tick<Real>*);
template <Precision Real> void gather(const Real*, const std::uint32_t*, std::size_t, Real*);
// clang-format on
void search(const std::uint32_t*, std::size_t, std::uint32_t*, std::size_t, std::uint32_t*);
void running_maximum(std::uint32_t*, std::size_t);
void fill_words(Generator&, std::uint32_t*, std::size_t);
void fill_normals(Generator&, float*, std::size_t);
void fill_normals(Generator&, double*, std::size_t);

template <Precision Real>
inline constexpr Kernels<Real> only = KAC_KERNELS(Real);
}  // namespace scalar

template <Precision Real>
KAC_INLINE const Kernels<Real>& kernels() {
  return scalar::only<Real>;
}
#endif

}  // namespace kac::core
