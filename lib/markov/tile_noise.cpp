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

// The scratch can keep an epoch between calls only if no other tile uses it. A rejection chain with many
// walkers would waste most of one.
std::size_t steps_an_epoch(std::size_t tile, std::size_t count, std::size_t tile_rows, bool has_coin) {
  return tile == 0 && count < (has_coin ? 16 : tile_rows / 2) ? tile_rows / count : 1;
}

}  // namespace

template <Precision Real>
TileNoise<Real>::TileNoise(Markov<Real>& markov, const Target<Real>& target, std::size_t tile,
                           std::size_t count)
    : markov_(markov),
      ticks_(markov.ticks(tile)),
      tile_(tile),
      count_(count),
      epoch_steps_(steps_an_epoch(tile, count, markov.tile_rows_, target.log_coin.function != nullptr)),
      gaussian_(target.kernel->move == nullptr),
      normals_{gaussian_ ? markov.shape_.dimension : markov.shape_.normals},
      uniforms_{gaussian_ ? 0 : markov.shape_.uniforms},
      tests_(markov.kind_ == KAC_GUIDED_WALK ? normals_.columns : 1),
      exponentials_{tests_ + (target.log_coin.function != nullptr ? 1 : 0)},
      key_(derive_key(markov.key_, Markov<Real>::step_label) + ticks_ * detail::golden_ratio) {}

template <Precision Real>
[[gnu::noinline]] void TileNoise<Real>::begin_epoch() {
  lay_out(epoch_steps_, count_, has_epochs() && normals_.columns + uniforms_.columns > most_long_columns);
  const std::uint64_t epoch = ticks_ / epoch_steps_;
  if (!has_epochs() || markov_.epoch_ != epoch) draw(epoch);
  markov_.epoch_ = has_epochs() ? epoch : Markov<Real>::no_epoch;
  row_ = static_cast<std::size_t>(ticks_ % epoch_steps_) * count_;
  end_ = rows_;
}

template <Precision Real>
void TileNoise<Real>::advance_some(std::size_t walkers) {
  lay_out(walkers, 1, true);
  draw(ticks_);
  markov_.epoch_ = Markov<Real>::no_epoch;
  skip(1);
  end_ = row_;
}

// Only long columns can be multiplied by a dense factor quickly.
template <Precision Real>
void TileNoise<Real>::lay_out(std::size_t steps, std::size_t width, bool by_step) {
  by_step_ = by_step && !(gaussian_ && markov_.spread_ == Markov<Real>::Spread::dense);
  rows_ = steps * width;
  stride_ = by_step_ ? width : round_up(rows_, noise_group);
  Real* next = markov_.noise();
  for (Section* const section : {&normals_, &uniforms_, &exponentials_}) {
    section->values = next;
    section->pitch = by_step_ ? section->columns : 1;
    section->size = round_up(section->columns * (by_step_ ? rows_ : stride_), noise_group);
    next += section->size;
  }
}

template <Precision Real>
void TileNoise<Real>::draw(std::uint64_t epoch) {
  Generator generator(derive_key(markov_.key_, epoch), tile_);
  if (normals_.size != 0) fill_array<NoiseKind::normal>(generator, normals_.values, normals_.size);
  if (uniforms_.size != 0) fill_array<NoiseKind::uniform>(generator, uniforms_.values, uniforms_.size);
  auto* const words = reinterpret_cast<std::uint32_t*>(markov_.room());
  const std::size_t most = 2 * markov_.tile_rows();
  for (std::size_t done = 0; done < exponentials_.size; done += most) {
    const std::size_t size = std::min(most, exponentials_.size - done);
    kernels<Real>().fill_words(generator, words, size);
    detail::for_each_long<float>(size, [words, values = exponentials_.values + done]() KAC_INLINED {
      return [=](std::size_t i) KAC_INLINED { values[i] = detail::exponential_from(words[i], 0.5F); };
    });
  }
  if (gaussian_ && markov_.spread_ != Markov<Real>::Spread::unit) by_step_ ? scale_steps() : colour();
}

template <Precision Real>
void TileNoise<Real>::scale_steps() {
  detail::vectorised([all = normals_, rows = rows_, width = stride_,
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
void TileNoise<Real>::colour() {
  const bool dense = markov_.spread_ == Markov<Real>::Spread::dense;
  detail::vectorised([dense, noise = normals_.values, stride = stride_, dimension = normals_.columns,
                      factor = markov_.matrix(), deviations = markov_.deviations().data()]() KAC_INLINED {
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
