// Standard uniforms and normals in bulk.
#pragma once

#include "kernels/kernels.hpp"

namespace kac::core {

enum class NoiseKind { uniform, normal };

// Columns of noise. A stream fills the first group of every column, then the second, and so on. Each value
// takes as many bits of the stream as it has.
template <Precision Real>
struct NoiseColumns {
  Real* values;
  std::size_t columns;
  std::size_t stride;
};

// Fills the first `rows` of each column, rounded up to whole groups.
template <NoiseKind Kind, Precision Real>
void fill_columns(Generator& generator, const NoiseColumns<Real>& noise, std::size_t rows);

// Fills an array of any length, and drops what is left of its last group.
template <NoiseKind Kind, Precision Real>
void fill_array(Generator& generator, Real* values, std::size_t count);

// What a callback is given for a kind of noise. If its model forgot to declare any, the first particle reads
// NaN, so the mistake shows at the next weighting.
template <Precision Real>
const Real* if_declared(const Real* columns, std::size_t declared) {
  return declared != 0 ? columns : &not_a_number<Real>;
}

}  // namespace kac::core
