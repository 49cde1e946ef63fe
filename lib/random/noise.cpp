#include "random/noise.hpp"

#include <algorithm>
#include <cstring>

#include "kac/random/transforms.hpp"
#include "kac/vectorise.hpp"

namespace kac::core {
namespace {

using detail::Bits;

static_assert(std::endian::native == std::endian::little, "two words are read as one of 64 bits");

// `count` is a whole number of groups.
template <NoiseKind Kind, Precision Real>
void fill_groups(Generator& generator, Real* values, std::size_t count) {
  if constexpr (Kind == NoiseKind::normal) return kernels<Real>().fill_normals(generator, values, count);
  // The bits go where the values will, a cacheful at a time.
  constexpr std::size_t chunk = 8192 / sizeof(Real);
  for (std::size_t done = 0; done < count; done += chunk) {
    const std::size_t size = std::min(chunk, count - done);
    auto* const bits = reinterpret_cast<Bits<Real>*>(values + done);
    kernels<Real>().fill_words(generator, reinterpret_cast<std::uint32_t*>(bits), size * sizeof(Real) / 4);
    detail::for_each_index(size, [=](std::size_t i) KAC_INLINED {
      bits[i] = detail::to_bits(detail::uniform_from<Real>(bits[i]));
    });
  }
}

// Vector kernels need long runs, so groups for several columns are drawn together and wait on the stack.
template <NoiseKind Kind, Precision Real>
[[gnu::noinline]] void deal_groups(Generator& generator, NoiseColumns<Real> noise, std::size_t count) {
  constexpr std::size_t chunk = 16 * noise_group;
  alignas(64) Real drawn[chunk];
  std::size_t column = 0;
  for (std::size_t done = 0; done < count; done += chunk) {
    const std::size_t size = std::min(chunk, count - done);
    fill_groups<Kind>(generator, drawn, size);
    for (const Real* group = drawn; group != drawn + size; group += noise_group) {
      std::memcpy(noise.values + column * noise.stride, group, noise_group * sizeof(Real));
      if (++column == noise.columns) {
        column = 0;
        noise.values += noise_group;
      }
    }
  }
}

}  // namespace

template <NoiseKind Kind, Precision Real>
void fill_columns(Generator& generator, const NoiseColumns<Real>& noise, std::size_t rows) {
  const std::size_t padded = round_up(rows, noise_group);
  if constexpr (has_vector_kernels) {
    if (noise.columns == 1) fill_groups<Kind>(generator, noise.values, padded);
    if (noise.columns > 1) deal_groups<Kind>(generator, noise, padded * noise.columns);
  } else {
    for (std::size_t row = 0; row < padded; row += noise_group) {
      for (std::size_t k = 0; k < noise.columns; ++k)
        fill_groups<Kind>(generator, noise.values + k * noise.stride + row, noise_group);
    }
  }
}

template <NoiseKind Kind, Precision Real>
void fill_array(Generator& generator, Real* values, std::size_t count) {
  const std::size_t whole = count / noise_group * noise_group;
  fill_groups<Kind>(generator, values, whole);
  if (whole == count) return;
  Real last[noise_group];
  fill_groups<Kind>(generator, last, noise_group);
  std::copy_n(last, count - whole, values + whole);
}

#define KAC_INSTANTIATE(Kind, Real)                                                                \
  template void fill_columns<NoiseKind::Kind>(Generator&, const NoiseColumns<Real>&, std::size_t); \
  template void fill_array<NoiseKind::Kind, Real>(Generator&, std::add_pointer_t<Real>, std::size_t);
KAC_INSTANTIATE(uniform, float)
KAC_INSTANTIATE(uniform, double)
KAC_INSTANTIATE(normal, float)
KAC_INSTANTIATE(normal, double)
#undef KAC_INSTANTIATE

}  // namespace kac::core
