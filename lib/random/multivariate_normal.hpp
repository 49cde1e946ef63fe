// Cholesky factors, and multivariate normals over columns of points, with their arguments checked first.
#pragma once

#include "kac/random/multivariate_normal.hpp"
#include "random/point_tiles.hpp"

namespace kac::core {

template <Precision Real>
kac_status check_matrix_dimension(std::size_t dimension) {
  if (dimension == 0) return KAC_BAD_DIMENSION;
  return dimension > SIZE_MAX / sizeof(Real) / dimension ? KAC_TOO_LARGE : KAC_OK;
}

// Works in `scratch`, so that a failure leaves `factor` as it was.
template <Precision Real>
kac_status checked_cholesky(std::size_t dimension, const Real* matrix, Real* scratch, Real* factor) {
  if (matrix == nullptr || scratch == nullptr || factor == nullptr) return KAC_NULL_ARGUMENT;
  if (const kac_status status = check_matrix_dimension<Real>(dimension); status != KAC_OK) return status;
  if (!cholesky(matrix, dimension, scratch)) return KAC_NOT_POSITIVE_DEFINITE;
  for (std::size_t i = 0; i < dimension * dimension; ++i) factor[i] = scratch[i];
  return KAC_OK;
}

template <Precision Real>
kac_status check_normals(std::size_t count, Points<Real> means, detail::CentredNormal<Real> law) {
  if (means.first == nullptr || law.factor == nullptr) return KAC_NULL_ARGUMENT;
  if (const kac_status status = check_matrix_dimension<Real>(law.dimension); status != KAC_OK) return status;
  if (means.overlap(law.dimension, count)) return KAC_BAD_COUNT;
  if (!law.valid()) return KAC_NOT_POSITIVE_DEFINITE;
  if (means.stride == 0) {
    for (std::size_t j = 0; j < law.dimension; ++j) {
      if (!is_finite(means.first[j])) return KAC_BAD_PARAMETER;
    }
    return KAC_OK;
  }
  for (std::size_t j = 0; j < law.dimension; ++j) {
    if (!all_satisfy<is_finite<Real>>(count, means.column(j))) return KAC_BAD_PARAMETER;
  }
  return KAC_OK;
}

template <Precision Real>
kac_status fill_multivariate_normal(Generator& generator, Real* values, std::size_t stride, std::size_t count,
                                    Points<Real> means, detail::CentredNormal<Real> law) {
  if (values == nullptr) return KAC_NULL_ARGUMENT;
  if (law.dimension > 1 && stride < count) return KAC_BAD_COUNT;
  if (const kac_status status = check_normals(count, means, law); status != KAC_OK) return status;
  const std::size_t tiled = worth_tiling(count);
  if (tiled != 0) draw_tiles(generator, values, stride, tiled, means, law);
  for (std::size_t i = tiled; i < count; ++i) {
    for (std::size_t j = 0; j < law.dimension; ++j) values[j * stride + i] = means.at(i, j);
    law.add_draw(generator, values + i, stride);
  }
  return KAC_OK;
}

template <Precision Real>
kac_status multivariate_normal_log_densities(Real* results, Real* scratch, std::size_t count, Points<Real> x,
                                             Points<Real> means, detail::CentredNormal<Real> law) {
  if (results == nullptr || scratch == nullptr || x.first == nullptr) return KAC_NULL_ARGUMENT;
  if (x.overlap(law.dimension, count)) return KAC_BAD_COUNT;
  if (const kac_status status = check_normals(count, means, law); status != KAC_OK) return status;
  const Real peak = law.log_density_at_zero();
  const auto alone = [&](std::size_t i) {
    for (std::size_t j = 0; j < law.dimension; ++j) scratch[j] = x.at(i, j) - means.at(i, j);
    return law.fall(scratch);
  };
  const std::size_t tiled = law.dimension <= panel_length ? worth_tiling(count) : 0;
  for_each_run<tile_length>(tiled, [&](std::size_t start, std::size_t used) {
    const PointLanes<Real> falls = tile_falls(used, x.from(start), means.from(start), law);
    for (std::size_t i = 0; i < used; ++i)
      results[start + i] = peak - (is_nan(falls[i]) ? alone(start + i) : falls[i]);
  });
  for (std::size_t i = tiled; i < count; ++i) results[i] = peak - alone(i);
  return KAC_OK;
}

}  // namespace kac::core
