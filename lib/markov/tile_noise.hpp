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

// That of one step, in columns a stride apart. The stride is 1 for a single walker.
template <Precision Real>
struct StepNoise {
  // A Gaussian kernel's have its covariance, and are free to be written once it has used them.
  Real* normals;
  const Real* uniforms;

  // Standard exponentials: one for each acceptance test, and one for the coin. They come from 31 bits, by
  // float arithmetic in both precisions, so a probability of acceptance is right to 3e-7 of itself plus
  // 2^-32. A Gibbs move's test needs only the sign, and gets ones.
  Real* tests;
  const Real* coins;

  std::size_t stride;
  std::uint64_t key;
  std::uint64_t step;  // as the callbacks are told
};

template <Precision Real>
class TileNoise {
 public:
  // For `count` walkers that step together, with at most `longest` steps in an epoch.
  TileNoise(Markov<Real>& markov, const Target<Real>& target, std::size_t tile, std::size_t count,
            std::size_t longest);

  // Begins the tile's next step.
  KAC_INLINE StepNoise<Real> next() {
    if (taken_ == epoch_steps_) [[unlikely]]
      begin_epoch();
    const std::size_t t = taken_;
    skip(1);
    return {normals_.values + t * normals_.pitch,
            uniforms_.values + t * uniforms_.pitch,
            tests_.values + t * tests_.pitch,
            coins_.values + t * coins_.pitch,
            stride_,
            first_key_ + ticks_ * detail::golden_ratio,
            first_step_ + ticks_ * counted_};
  }

  // The steps after that one whose noise is drawn. A loop may take them by `move_on`, and then skip them.
  [[nodiscard]] std::size_t steps_drawn() const { return epoch_steps_ - taken_; }
  KAC_INLINE void move_on(StepNoise<Real>& noise) const {
    noise.normals += normals_.pitch;
    noise.uniforms += uniforms_.pitch;
    noise.tests += tests_.pitch;
    noise.coins += coins_.pitch;
    noise.key += detail::golden_ratio;
    noise.step += counted_;
  }
  KAC_INLINE void skip(std::size_t steps) {
    taken_ += steps;
    ticks_ += steps;
  }

 private:
  // More columns as long as an epoch would share a few sets of the cache, so each step's then lie together.
  static constexpr std::size_t most_long_columns = 16;

  // The columns of one kind of noise.
  struct Section {
    std::size_t columns;
    Real* values = nullptr;
    std::size_t pitch = 0;  // from one step to the next
    std::size_t size = 0;
  };

  void lay_out(std::size_t steps);
  void begin_epoch();
  void draw_normals(Generator& generator);
  void draw_exponentials(Generator& generator);
  void colour(Real* normals, std::size_t stride);
  void scale_steps();

  Markov<Real>& markov_;
  std::uint64_t& ticks_;
  std::size_t tile_;
  std::size_t count_;
  typename Markov<Real>::Spread spread_;  // of the normals
  bool by_step_ = false;                  // each step's columns lie together
  Section normals_;
  Section uniforms_;
  Section tests_;
  Section coins_;
  std::uint64_t family_ = 0;  // of the streams
  std::uint64_t first_key_;
  std::uint64_t first_step_;
  std::uint64_t counted_;  // 1 if the callbacks are told the ticks
  std::size_t epoch_steps_ = 1;
  std::size_t stride_ = 0;
  std::size_t taken_ = 0;  // of the epoch's steps
};

}  // namespace kac::core
