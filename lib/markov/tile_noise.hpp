// The noise of a kernel's steps on one tile. A tile of few walkers draws for many steps at once, an epoch of
// them, so that even one chain gets its noise from the vector kernels.
#pragma once

#include "markov/markov.hpp"

namespace kac::core {

// Added to a step's key, which by itself is the log-density's, these give the keys of its other callbacks.
inline constexpr std::uint64_t move_key = 1;
inline constexpr std::uint64_t coin_key = 2;
inline constexpr std::uint64_t deep_coin_key = 3;
inline constexpr std::uint64_t first_coordinate_key = 4;

template <Precision Real>
class TileNoise {
 public:
  // More columns as long as an epoch would share a few sets of the cache, so each step's then lie together.
  static constexpr std::size_t most_long_columns = 16;

  TileNoise(Markov<Real>& markov, const Target<Real>& target, std::size_t tile, std::size_t count);

  // Moves to the noise of the tile's next step.
  KAC_INLINE void advance() {
    if (row_ == end_) [[unlikely]]
      begin_epoch();
    current_ = row_;
    skip(1);
  }

  // Moves to the next step, and draws for only some of the walkers, which then take it one at a time. The
  // tile must have no epochs.
  [[nodiscard]] bool has_epochs() const { return epoch_steps_ != 1; }
  void advance_some(std::size_t walkers);
  void turn_to(std::size_t walker) { current_ = walker; }

  // For a single walker, the steps from the current one on whose noise is drawn, in consecutive rows of long
  // columns. It may take them itself, adding detail::golden_ratio to the key for each, and then skip those
  // past the first.
  [[nodiscard]] std::size_t steps_drawn() const { return end_ - row_ + 1; }
  KAC_INLINE void skip(std::size_t steps) {
    row_ += steps * count_;
    key_ += steps * detail::golden_ratio;
    ticks_ += steps;
  }

  [[nodiscard]] std::size_t stride() const { return stride_; }

  [[nodiscard]] std::uint64_t key() const { return key_; }
  [[nodiscard]] std::uint64_t ticks() const { return ticks_; }

  // A Gaussian kernel's normals have its covariance. Once used, a step's columns are free to be written.
  [[nodiscard]] Real* normals(std::size_t k) const { return column(normals_, k); }

  // For a user's move.
  void give_to(Block<Real>& block) const {
    block.normals = if_declared(normals(0), normals_.columns);
    block.uniforms = if_declared(column(uniforms_, 0), uniforms_.columns);
    block.noise_stride = stride();
  }

  // Standard exponentials: one for each acceptance test, and then one for the coin. They come from 31 bits,
  // by float arithmetic in both precisions, so a probability of acceptance is right to 3e-7 of itself plus
  // 2^-32.
  [[nodiscard]] Real* exponentials(std::size_t k) const { return column(exponentials_, k); }
  [[nodiscard]] std::size_t tests() const { return tests_; }

 private:
  // The columns of one kind of noise.
  struct Section {
    std::size_t columns;
    Real* values = nullptr;
    std::size_t pitch = 1;  // how far the start moves for each row of the steps before
    std::size_t size = 0;
  };

  [[nodiscard]] Real* column(const Section& section, std::size_t k) const {
    return section.values + current_ * section.pitch + k * stride_;
  }

  void begin_epoch();
  void lay_out(std::size_t steps, std::size_t width, bool by_step);
  void draw(std::uint64_t epoch);
  void colour();
  void scale_steps();

  Markov<Real>& markov_;
  std::uint64_t& ticks_;
  std::size_t tile_;
  std::size_t count_;
  std::size_t epoch_steps_;
  bool gaussian_;
  bool by_step_ = false;  // each step's columns lie together
  Section normals_;
  Section uniforms_;
  std::size_t tests_;
  Section exponentials_;
  std::uint64_t key_;
  std::size_t stride_ = 0;
  std::size_t rows_ = 0;  // that are laid out
  std::size_t row_ = 0;
  std::size_t end_ = 0;
  std::size_t current_ = 0;
};

}  // namespace kac::core
