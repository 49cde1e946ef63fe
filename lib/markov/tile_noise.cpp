#include "markov/tile_noise.hpp"

#include "kac/random/box_muller.hpp"
#include "kac/vectorise.hpp"
#include "random/noise.hpp"

namespace kac::core {
namespace {

// Scales a column, and adds some others to it in turn, each times its entry.
template <std::size_t Terms, Precision Real>
KAC_INLINE void add_columns(Real* own, Real scale, const Real* row, const Real* columns, std::size_t stride) {
  Real entries[4] = {};
  std::copy_n(row, Terms, entries);
  detail::each_index(stride / noise_group * noise_group, [=](std::size_t i) KAC_INLINED {
    Real sum = scale * own[i];
    for (std::size_t k = 0; k != Terms; ++k) sum += entries[k] * columns[k * stride + i];
    own[i] = sum;
  });
}

}  // namespace

template <Precision Real>
TileNoise<Real>::TileNoise(Markov<Real>& markov, const Target<Real>& target, std::size_t tile,
                           std::size_t count, std::size_t longest)
    : markov_(markov),
      ticks_(markov.ticks(tile)),
      tile_(tile),
      count_(count),
      spread_(target.kernel->move == nullptr ? markov.spread_ : Markov<Real>::Spread::unit),
      normals_{target.kernel->move == nullptr ? markov.shape_.dimension : markov.shape_.normals},
      uniforms_{target.kernel->move == nullptr ? 0 : markov.shape_.uniforms},
      tests_{markov.tests_a_step()},
      coins_{target.log_coin.function != nullptr ? 1U : 0U},
      first_key_(derive_key(markov.key_, Markov<Real>::step_label)),
      first_step_(target.counts_steps ? 0 : target.step),
      counted_(target.counts_steps ? 1 : 0) {
  lay_out(longest);
}

// Only long columns can be multiplied by a dense factor quickly.
template <Precision Real>
void TileNoise<Real>::lay_out(std::size_t steps) {
  const bool dense = spread_ == Markov<Real>::Spread::dense;
  const std::size_t columns = normals_.columns + uniforms_.columns;
  epoch_steps_ = count_ == 1 && !dense ? std::min(steps, markov_.cached_steps(columns)) : steps;
  taken_ = epoch_steps_;
  const bool wide = steps != 1 && columns > most_long_columns;
  by_step_ = count_ == 1 || (wide && !dense);
  // A coin or a new covariance can change the layout, which must not bring the same numbers to other places.
  family_ = (count_ == 1 && coins_.columns != 0 ? 2 : 0) + (dense && (wide || count_ == 1) ? 1 : 0);
  const std::size_t rows = epoch_steps_ * count_;
  stride_ = by_step_ ? count_ : round_up(rows, noise_group);
  Real* next = markov_.noise();
  for (Section* const section : {&normals_, &uniforms_, &tests_, &coins_}) {
    section->values = const_cast<Real*>(if_declared(next, section->columns));
    section->pitch = count_ * (by_step_ ? section->columns : std::min<std::size_t>(section->columns, 1));
    section->size = round_up(section->columns * (by_step_ ? rows : stride_), noise_group);
    next += section->size;
  }
}

// The scratch keeps the first tile's epoch between runs, unless another tile uses it meanwhile.
template <Precision Real>
[[gnu::noinline]] void TileNoise<Real>::begin_epoch() {
  const std::uint64_t epoch = ticks_ / epoch_steps_;
  taken_ = static_cast<std::size_t>(ticks_ % epoch_steps_);
  const bool lasts = tile_ == 0 && epoch_steps_ != 1;
  if (lasts && markov_.epoch_ == epoch) return;
  markov_.epoch_ = lasts ? epoch : Markov<Real>::no_epoch;
  Generator generator(derive_key(markov_.key_, epoch), family_ << 32 | tile_);
  if (normals_.size != 0) draw_normals(generator);
  if (uniforms_.size != 0) fill_array<NoiseKind::uniform>(generator, uniforms_.values, uniforms_.size);
  draw_exponentials(generator);
}

template <Precision Real>
void TileNoise<Real>::draw_normals(Generator& generator) {
  if (by_step_ && spread_ == Markov<Real>::Spread::dense) {
    // A single walker's are coloured as columns, in the other half of the scratch, and then turned into rows.
    const std::size_t dimension = normals_.columns;
    const std::size_t stride = round_up(epoch_steps_, noise_group);
    Real* const columns = normals_.values + dimension * stride;
    fill_array<NoiseKind::normal>(generator, columns, dimension * stride);
    colour(columns, stride);
    Real* row = normals_.values;
    for (std::size_t t = 0; t < epoch_steps_; ++t, row += dimension)
      detail::each_index(dimension, [=](std::size_t k) KAC_INLINED { row[k] = columns[k * stride + t]; });
    return;
  }
  fill_array<NoiseKind::normal>(generator, normals_.values, normals_.size);
  if (spread_ != Markov<Real>::Spread::unit) by_step_ ? scale_steps() : colour(normals_.values, stride_);
}

template <Precision Real>
void TileNoise<Real>::draw_exponentials(Generator& generator) {
  Real* next = tests_.values;
  if (markov_.kind_ == KAC_GIBBS) next = std::fill_n(next, tests_.size, Real(1));
  auto* const words = reinterpret_cast<std::uint32_t*>(markov_.room());
  for (const Real* const end = tests_.values + tests_.size + coins_.size; next != end;) {
    const std::size_t size = std::min(2 * markov_.tile_rows(), static_cast<std::size_t>(end - next));
    kernels<Real>().fill_words(generator, words, size);
    detail::for_each_long<float>(size, [words, values = next]() KAC_INLINED {
      return [=](std::size_t i) KAC_INLINED { values[i] = detail::exponential_from(words[i], 0.5F); };
    });
    next += size;
  }
}

template <Precision Real>
void TileNoise<Real>::scale_steps() {
  detail::vectorised([all = normals_, rows = epoch_steps_ * count_, width = stride_,
                      deviations = markov_.deviations().data()]() KAC_INLINED {
    for (Real* step = all.values; step != all.values + rows * all.columns; step += width * all.columns) {
      if (width == 1) {
        detail::each_index(all.columns, [=](std::size_t k) KAC_INLINED { step[k] *= deviations[k]; });
        continue;
      }
      for (std::size_t k = 0; k < all.columns; ++k) {
        detail::each_index(width, [column = step + k * width, deviation = deviations[k]](std::size_t i)
                                      KAC_INLINED { column[i] *= deviation; });
      }
    }
  });
}

// Multiplies by the Cholesky factor in place, last coordinate first, and up to four terms in a pass.
template <Precision Real>
void TileNoise<Real>::colour(Real* normals, std::size_t stride) {
  const bool dense = spread_ == Markov<Real>::Spread::dense;
  detail::vectorised([dense, noise = normals, stride, dimension = normals_.columns, factor = markov_.matrix(),
                      deviations = markov_.deviations().data()]() KAC_INLINED {
    for (std::size_t j = dimension; j-- > 0;) {
      Real* const own = noise + j * stride;
      const Real* const row = factor + (dense ? j * dimension : 0);
      const Real diagonal = dense ? row[j] : deviations[j];
      const std::size_t terms = dense ? j : 0;
      switch (terms % 4) {
        case 0: add_columns<0>(own, diagonal, row, noise, stride); break;
        case 1: add_columns<1>(own, diagonal, row, noise, stride); break;
        case 2: add_columns<2>(own, diagonal, row, noise, stride); break;
        default: add_columns<3>(own, diagonal, row, noise, stride);
      }
      for (std::size_t k = terms % 4; k < terms; k += 4)
        add_columns<4>(own, Real(1), row + k, noise + k * stride, stride);
    }
  });
}

template class TileNoise<float>;
template class TileNoise<double>;

}  // namespace kac::core
