// Vectors and matrices of several Kalman filters at once. Each entry is an array with one lane for each
// filter, so a single filter has one lane and ordinary matrices.
#pragma once

#include <algorithm>
#include <utility>

#include "kac/vectorise.hpp"

namespace kac::core {

constexpr std::size_t triangle_entries(std::size_t size) { return size * (size + 1) / 2; }
constexpr std::size_t gaussian_entries(std::size_t size) { return size + triangle_entries(size); }

// One entry from each of `Height` successive rows of a matrix.
template <Precision Real, std::size_t Height>
struct Stacked {
  using Type [[gnu::vector_size(Height * sizeof(Real))]] = Real;
};

template <Precision Real>
struct Stacked<Real, 1> {
  using Type = Real;
};

// `Unrolled` is for sizes that the compiler knows. A single filter may then work on `Height` rows at once,
// which changes no result.
template <Precision R, std::size_t Width, bool Unrolled = false, std::size_t Height = 1>
struct Lanes {
  using Real = R;
  using Lane = std::size_t;
  using Stack = typename Stacked<Real, Height>::Type;
  static constexpr std::size_t width = Width;
  static constexpr std::size_t height = Height;

  // A variance below this counts as zero, so that dividing by one never overflows.
  static constexpr Real tiny = std::numeric_limits<Real>::min() / std::numeric_limits<Real>::epsilon();

  struct Vector {
    Real* entries;
    KAC_INLINE Real* operator[](std::size_t i) const { return entries + i * Width; }
    KAC_INLINE Vector from(std::size_t i) const { return {(*this)[i]}; }
  };

  struct Matrix {
    Real* entries;
    std::size_t columns;
    KAC_INLINE Vector operator[](std::size_t i) const { return {entries + i * columns * Width}; }
  };

  // A covariance U D U', where U is unit upper triangular and D is diagonal. D takes the place of U's ones,
  // and the triangle goes column after column. Its rows and columns before `first` are passed over.
  struct Factors {
    Real* entries;
    std::size_t first = 0;
    KAC_INLINE Real* operator()(std::size_t i, std::size_t j) const {
      return entries + (triangle_entries(j + first) + i + first) * Width;
    }
  };

  struct Gaussian {
    Vector mean;
    Factors factors;

    KAC_INLINE static Gaussian at(Real* entries, std::size_t size) {
      return {{entries}, {entries + size * Width}};
    }

    // The law of the components from `first` on.
    KAC_INLINE Gaussian from(std::size_t first) const { return {mean.from(first), {factors.entries, first}}; }
  };

  // A loop over entries.
  template <class Body>
  KAC_INLINE static void repeat(std::size_t first, std::size_t end, Body body) {
    if constexpr (Unrolled) {  // NOLINT(bugprone-branch-clone)
#ifdef __clang__
#pragma clang loop unroll(full)
#else
#pragma GCC unroll 32
#endif
      for (std::size_t k = first; k < end; ++k) body(k);
    } else {
      for (std::size_t k = first; k < end; ++k) body(k);
    }
  }

  // A loop over lanes.
  template <class Body>
  KAC_INLINE static void each(Body body) {
    if constexpr (Width == 1) {
      body(0);
    } else {
#if defined(__clang__) && defined(__OPTIMIZE__)
      // Clang would unroll so short a loop first, and then leave it scalar.
#pragma clang loop vectorize(assume_safety) interleave_count(4) unroll(disable)
      for (Lane p = 0; p < Width; ++p) body(p);
#else
      detail::each_index(Width, body);
#endif
    }
  }

  // Of entry(row) for the rows from `first` on, with zeros from `end` on. The first is before the end.
  template <class Entry>
  KAC_INLINE static Stack stack(std::size_t first, [[maybe_unused]] std::size_t end, Entry entry) {
    if constexpr (Height == 1) {
      return entry(first);
    } else {
      return [&]<std::size_t... Row>(std::index_sequence<Row...>) KAC_INLINED {
        return Stack{(first + Row < end ? entry(first + Row) : 0)...};
      }
      (std::make_index_sequence<Height>{});
    }
  }

  KAC_INLINE static Real row_of(Stack entries, [[maybe_unused]] std::size_t row) {
    if constexpr (Height == 1) {
      return entries;
    } else {
      return entries[row % Height];
    }
  }

  // A loop over the stacks that hold the rows before `end`, which gives the first row of each.
  template <class Body>
  KAC_INLINE static void each_stack(std::size_t end, Body body) {
    repeat(0, (end + Height - 1) / Height, [&](std::size_t k) KAC_INLINED { body(k * Height); });
  }

  template <class Entry, class Value>
  KAC_INLINE static void set(Entry* target, Value value) {
    each([=](Lane p) KAC_INLINED { target[p] = value(p); });
  }

  // The same for a value that takes no arithmetic.
  template <class Entry, class Value>
  KAC_INLINE static void put(Entry* target, Value value) {
    set(target, [=, keep = opaque()](Lane p) KAC_INLINED { return keep(value(p)); });
  }

  KAC_INLINE static void fill(Real* target, Real value) {
    put(target, [=](Lane) KAC_INLINED { return value; });
  }

  template <class Entry>
  KAC_INLINE static void copy(Entry* target, const Entry* source) {
    put(target, [=](Lane p) KAC_INLINED { return source[p]; });
  }

  // Sets `target` to start(p) plus term(k, p) for each k from `first` to before `end`, in that order.
  template <class Entry, class Start, class Term>
  KAC_INLINE static void sum(Entry* target, Start start, std::size_t first, std::size_t end, Term term) {
    Entry total[Width];
    set(total, start);
    repeat(first, end,
           [&](std::size_t k) KAC_INLINED { each([&](Lane p) KAC_INLINED { total[p] += term(k, p); }); });
    copy(target, total);
  }

  // Writes row U: how much of each independent part of the state is in row x. row(k, p) is an entry of it.
  template <class Row, class Entry>
  KAC_INLINE static void load(Row row, Factors factors, std::size_t size, Entry* loadings) {
    repeat(0, size, [&](std::size_t j) KAC_INLINED {
      sum(
          loadings + j * Width, [&](Lane p) KAC_INLINED { return row(j, p); }, 0, j,
          [&](std::size_t k, Lane p) KAC_INLINED { return row(k, p) * factors(k, j)[p]; });
    });
  }

  KAC_INLINE static void load(Vector row, Factors factors, std::size_t size, Vector loadings) {
    load([=](std::size_t k, Lane p) KAC_INLINED { return row[k][p]; }, factors, size, loadings.entries);
  }

  template <class Test>
  KAC_INLINE static bool any(Test test) {
    detail::Bits<Real> found = 0;
    for (Lane p = 0; p < Width; ++p) found |= detail::to_bits(test(p) ? Real(1) : Real(0));
    return found != 0;
  }

  // Of a variance, and zero for one that is zero.
  KAC_INLINE static Real reciprocal(Real variance) {
    const Real inverse = 1 / variance;
    return variance > tiny ? inverse : 0;
  }

 private:
  // An identity that g++ cannot see through. It would turn a plain copy or fill into memcpy or
  // memset, whose narrow stores stall the wide loads that follow.
  KAC_INLINE static auto opaque() {
    if constexpr (Width == 1) {
      return [](auto value) KAC_INLINED { return value; };
    } else {
      detail::Bits<Real> zero = 0;
#ifndef __clang__
      asm("" : "+r"(zero));
#endif
      return [=](Real value) KAC_INLINED { return detail::from_bits<Real>(detail::to_bits(value) | zero); };
    }
  }
};

}  // namespace kac::core
