// Multivariate normals a tile of points at a time. Each lane does what CentredNormal does for one point, in
// the same order, and so gives its bits.
#pragma once

#include "kac/random/multivariate_normal.hpp"
#include "random/tiles.hpp"

namespace kac::core {

// One coordinate of a tile of points.
template <Precision Real>
using PointLanes = std::array<Real, tile_length>;

// The most coordinates of a tile that wait on the stack.
inline constexpr std::size_t panel_length = 128;

// How many of the first elements to take in tiles. A last tile of one or two would cost more than it saves.
constexpr std::size_t worth_tiling(std::size_t count) {
  if (!has_wide_tiles) return 0;
  return count % tile_length > 2 ? count : count - count % tile_length;
}

// A column for each coordinate, or with a stride of zero, one point that every element shares.
template <Precision Real>
struct Points {
  const Real* first;
  std::size_t stride;

  [[nodiscard]] KAC_INLINE Stepped<Real> column(std::size_t coordinate) const {
    return stride == 0 ? Stepped<Real>{first + coordinate, 0} : Stepped<Real>{first + coordinate * stride, 1};
  }
  [[nodiscard]] Real at(std::size_t element, std::size_t coordinate) const {
    return column(coordinate)[element];
  }
  [[nodiscard]] KAC_INLINE Points from(std::size_t element) const {
    return {stride == 0 ? first : first + element, stride};
  }

  [[nodiscard]] bool overlap(std::size_t dimension, std::size_t count) const {
    return dimension > 1 && stride != 0 && stride < count;
  }

  // A coordinate of the first `used` points, and then copies of the first.
  KAC_INLINE void load(std::size_t coordinate, std::size_t used, PointLanes<Real>& lanes) const {
    const Stepped<Real> source = column(coordinate);
    if (stride != 0 && used == tile_length) {
      detail::each_index(tile_length,
                         [&](std::size_t lane) KAC_INLINED { lanes[lane] = source.first[lane]; });
      return;
    }
    detail::each_index(tile_length,
                       [&, first = source[0]](std::size_t lane) KAC_INLINED { lanes[lane] = first; });
    if (stride != 0) Tiles<Real>::copy_from(source, used, lanes.data());
  }
};

// Adds Sign * row[j] * panel[j] to `sums`, for each j below `count` in turn.
template <int Sign, Precision Real>
KAC_INLINE void add_products(PointLanes<Real>& sums, const Real* row, const PointLanes<Real>* panel,
                             std::size_t count) {
  PointLanes<Real> local;
  detail::each_index(tile_length, [&](std::size_t lane) KAC_INLINED { local[lane] = sums[lane]; });
  for (std::size_t j = 0; j < count; ++j) {
    const Real entry = Sign * row[j];
    detail::each_index(tile_length,
                       [&](std::size_t lane) KAC_INLINED { local[lane] += entry * panel[j][lane]; });
  }
  detail::each_index(tile_length, [&](std::size_t lane) KAC_INLINED { sums[lane] = local[lane]; });
}

// Adds to `from` the part of each draw that the normals `first` to `first + width` make, and writes it to
// `values`.
template <Precision Real>
void add_panel(Real* values, std::size_t stride, std::size_t used, Points<Real> from,
               detail::CentredNormal<Real> law, const PointLanes<Real>* normals, std::size_t first,
               std::size_t width) {
  detail::vectorised([=]() KAC_INLINED {
    for (std::size_t i = first; i < law.dimension; ++i) {
      PointLanes<Real> sums;
      from.load(i, used, sums);
      add_products<1>(sums, law.factor + i * law.dimension + first, normals,
                      i - first < width ? i - first + 1 : width);
      Real* const to = values + i * stride;
      if (used == tile_length) {
        detail::each_index(tile_length, [&](std::size_t lane) KAC_INLINED { to[lane] = sums[lane]; });
      } else {
        Tiles<Real>::copy_from({sums.data(), 1}, used, to);
      }
    }
  });
}

// The normals of a tile of points, a panel at a time. A point's normals follow one another in the stream. So
// those past the first panel are drawn twice: to find where the next point starts, and when their panel
// comes.
template <Precision Real>
class PanelNormals {
 public:
  const PointLanes<Real>* first(Generator& generator, std::size_t used, std::size_t width,
                                std::size_t dimension) {
    Generator local = generator;
    for (std::size_t lane = 0; lane < used; ++lane) {
      draw(local, lane, width);
      for (std::size_t j = width; j < dimension; ++j) normal<Real>(local);
    }
    generator = local;
    for (std::size_t lane = used; lane < tile_length; ++lane) {
      for (std::size_t j = 0; j < width; ++j) normals_[j][lane] = 0;
    }
    return normals_.data();
  }

  const PointLanes<Real>* next(std::size_t used, std::size_t width) {
    for (std::size_t lane = 0; lane < used; ++lane) {
      Generator stream(streams_[lane]);
      draw(stream, lane, width);
    }
    return normals_.data();
  }

 private:
  KAC_INLINE void draw(Generator& stream, std::size_t lane, std::size_t width) {
    for (std::size_t j = 0; j < width; ++j) normals_[j][lane] = normal<Real>(stream);
    streams_[lane] = stream;
  }

  alignas(64) std::array<PointLanes<Real>, panel_length> normals_;
  std::array<kac_generator, tile_length> streams_;
};

template <Precision Real>
[[gnu::noinline]] void draw_tiles(Generator& generator, Real* values, std::size_t stride, std::size_t count,
                                  Points<Real> means, detail::CentredNormal<Real> law) {
  PanelNormals<Real> panel;
  for_each_run<tile_length>(count, [&](std::size_t start, std::size_t used) {
    for_each_run<panel_length>(law.dimension, [&](std::size_t first, std::size_t width) {
      const PointLanes<Real>* normals =
          first == 0 ? panel.first(generator, used, width, law.dimension) : panel.next(used, width);
      const Points<Real> from = first == 0 ? means : Points<Real>{values, stride};
      add_panel(values + start, stride, used, from.from(start), law, normals, first, width);
    });
  });
}

// As CentredNormal::fall of x - mean, for up to `panel_length` coordinates, but NaN for some that are
// infinite.
template <Precision Real>
PointLanes<Real> tile_falls(std::size_t used, Points<Real> x, Points<Real> means,
                            detail::CentredNormal<Real> law) {
  return detail::vectorised([=]() KAC_INLINED {
    alignas(64) std::array<PointLanes<Real>, panel_length> solved;
    PointLanes<Real> falls{};
    for (std::size_t i = 0; i < law.dimension; ++i) {
      const Real* const row = law.factor + i * law.dimension;
      PointLanes<Real>& y = solved[i];
      PointLanes<Real> mean;
      x.load(i, used, y);
      means.load(i, used, mean);
      detail::each_index(tile_length, [&](std::size_t lane) KAC_INLINED { y[lane] -= mean[lane]; });
      add_products<-1>(y, row, solved.data(), i);
      detail::each_index(tile_length, [&, pivot = row[i]](std::size_t lane) KAC_INLINED {
        y[lane] /= pivot;
        falls[lane] += y[lane] * y[lane];
      });
    }
    for (Real& fall : falls) fall /= 2;
    return falls;
  });
}

}  // namespace kac::core
