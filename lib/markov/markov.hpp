// A Markov kernel and its lasting state. Chains and samplers own one, and run it on their walkers a tile at a
// time.
#pragma once

#include <span>

#include "markov/run.hpp"

namespace kac::core {

class Keeper;

// Lives at the start of its own bytes, and finds its arrays by their offsets from there.
template <Precision Real>
class Markov {
 public:
  // `has_density` says whether the model gives a log-density.
  static Outcome check(const KernelDescription<Real>& kernel, const kac_shape& shape, bool has_density);

  // For up to `count` walkers.
  Markov(const kac_shape& shape, std::uint32_t count, kac_kernel_kind kind);

  [[nodiscard]] std::uint64_t bytes() const { return bytes_; }
  [[nodiscard]] std::uint64_t scratch_bytes() const { return shape_offset + bytes_ - scratch_offset_; }
  [[nodiscard]] std::size_t tile_rows() const { return tile_rows_; }
  [[nodiscard]] kac_kernel_kind kind() const { return kind_; }

  // Of one walker.
  [[nodiscard]] std::size_t tests_a_step() const { return kind_ == KAC_GUIDED_WALK ? shape_.dimension : 1; }

  // Shortens the tiles, if need be, so that each half of the walkers has its own. It comes before `reset`.
  void halve_tiles() { tile_rows_ = std::clamp<std::uint32_t>((count_ + 32) / 64 * 32, 32, tile_rows_); }

  // Starts afresh from a checked kernel. Fails, and is then unusable, if the covariance is not positive
  // definite.
  Outcome reset(const KernelDescription<Real>& kernel, std::uint64_t key);

  // Starts the streams and the counts afresh, and keeps the scale and the Gaussian shape.
  void restart(std::uint64_t key);

  // `learns` says whether its owner fits its Gaussian shape.
  void keep(Keeper& keeper, bool learns);

  // Gives the guided walk fresh directions, from the stream numbered `counter`.
  void draw_directions(std::uint64_t counter);

  // The Gaussian shape. After writing the mean and either of the others, adopt that one.
  std::span<Real> mean() { return {lasting<Real>(shape_offset), shape_.dimension}; }
  std::span<Real> deviations() { return {mean().data() + shape_.dimension, shape_.dimension}; }
  Real* matrix() { return deviations().data() + shape_.dimension; }  // only up to KAC_MAX_DENSE_DIMENSION
  void adopt_deviations();
  // If the covariance is not positive definite, adopts its diagonal instead and returns false.
  bool adopt_covariance();
  void forget_spread();

  [[nodiscard]] Real scale() const { return scale_; }
  [[nodiscard]] Real default_scale() const;
  void set_scale(Real scale) { scale_ = scale; }

  // The acceptance rate that tuning aims at, or 0 if there is no tuning.
  [[nodiscard]] Real aim() const { return aim_; }
  void set_aim(Real aim) { aim_ = aim; }

  // Moves the logarithm of the scale by `gain` times the excess of the acceptance rate since the last call
  // over the one aimed at (Robbins and Monro 1951).
  void tune(Real gain);

  // Draws the first states of some walkers, whose first has index `first`. At most a tile of them.
  Outcome start(Move<Real> start, Walkers<Real> walkers, std::size_t first, std::size_t count);

  // Sets the values of some walkers, whose first has index `first`. At most a tile of them.
  Outcome evaluate(const Target<Real>& target, Walkers<Real> walkers, std::size_t first, std::size_t count);

  // Fails with KAC_CALLBACK_FAILED, KAC_BAD_DENSITY, KAC_BOUND_EXCEEDED or KAC_CAP_REACHED. Only the last can
  // be resumed.
  Outcome run(const Target<Real>& target, Run<Real>& run);

  // As many steps of one walker as stay in the nearest cache, if each takes that many reals.
  [[nodiscard]] std::size_t cached_steps(std::size_t reals) const {
    return std::clamp<std::size_t>(2048 / std::max<std::size_t>(reals, 1), 1, tile_rows_);
  }

  // With one walker in all, its runs leave room here for cached_steps(dimension) states.
  Real* idle_scratch() { return noise() + noise_columns() * tile_rows_; }

  // Room for the coordinates and values of a walker that is stepped by itself.
  Real* lone_scratch() { return proposal(1).state - (shape_.dimension + 2); }

  // Whether some walker of a tile is half way through a transition of the rejection chain.
  bool is_pending(std::size_t first, std::size_t count) {
    return std::count(pending() + first, pending() + first + count, 1) != 0;
  }

  // Calls work(markov, first, count) on each tile of some walkers, where `markov` stands for this one. A tile
  // that reaches its cap does not hold up the others.
  template <class Work>
  Outcome for_each_tile(Team* team, std::size_t count, const Work& work) {
    const auto worse = [](Outcome first, Outcome next) {
      return is_final(first) || (first.failed() && !is_final(next)) ? first : next;
    };
    const Crew crew(team, nullptr, count, tile_rows_);
    const auto take = [&](const Share& share) {
      Markov& own = crew.size() == 1 ? *this : lend(share.scratch);
      Outcome outcome;
      for (std::size_t first = share.first; first < share.end && !is_final(outcome); first += tile_rows_)
        outcome = worse(outcome, work(own, first, std::min<std::size_t>(tile_rows_, share.end - first)));
      return outcome;
    };
    const Outcome outcome = crew.gather(take, worse);
    for (std::uint32_t worker = 0; worker < crew.size() && crew.size() > 1; ++worker)
      take_back(*static_cast<Markov*>(crew.share(worker).scratch));
    return outcome;
  }

  struct Counts {
    std::uint64_t steps;  // of the kernel, by one walker each
    std::uint64_t proposals;
    std::uint64_t acceptances;
  };
  Counts counts{};
  Real largest_log_coin = -infinity<Real>;

 private:
  template <Precision, bool>
  friend class Tile;
  template <Precision>
  friend class TileNoise;

  static constexpr std::size_t shape_offset = 192;
  static constexpr std::uint64_t no_epoch = UINT64_MAX;

  // Under the key, epochs are numbered from 0 and these other families from the top.
  static constexpr std::uint64_t step_label = UINT64_MAX;
  static constexpr std::uint64_t evaluation_label = UINT64_MAX - 1;
  static constexpr std::uint64_t start_label = UINT64_MAX - 2;

  static bool is_final(Outcome outcome) { return outcome.failed() && outcome.status != KAC_CAP_REACHED; }

  // A worker's copy has scratch and counts of its own, and shares the arrays that last.
  Markov& lend(void* scratch);
  void take_back(const Markov& copy);

  template <class T>
  T* lasting(std::uint64_t offset) {
    return at_offset<T>(lender_ != nullptr ? lender_ : this, offset);
  }

  // Each tile counts its own steps, which number its streams. So the order in which tiles run changes
  // nothing.
  std::uint64_t& ticks(std::size_t tile) { return lasting<std::uint64_t>(ticks_offset_)[tile]; }
  std::int8_t* directions(std::size_t coordinate) {
    return lasting<std::int8_t>(flags_offset_) + (coordinate + 1) * count_;
  }
  // Walkers whose coin has not yet succeeded, in a transition that is under way.
  std::uint8_t* pending() { return lasting<std::uint8_t>(flags_offset_); }

  // The scratch: columns of noise; a proposal's coordinates and values; two columns of room; its payloads.
  [[nodiscard]] std::size_t noise_columns() const {
    return static_cast<std::size_t>(KAC_NOISE_COLUMNS_(shape_.dimension, shape_.normals + shape_.uniforms));
  }
  Real* noise() { return at_offset<Real>(this, scratch_offset_); }
  Real* room() { return idle_scratch() + (shape_.dimension + 2) * tile_rows_; }

  // Columns a power of two apart would share a few sets of the cache. So they are closer than a tile's
  // length, or further if the kernel leaves enough columns of noise unused.
  Walkers<Real> proposal(std::size_t count) {
    const std::size_t columns = shape_.dimension + 2;
    const std::size_t used = std::max(shape_.dimension, shape_.normals + shape_.uniforms) + 2;
    std::size_t stride = count < padding ? count : static_cast<std::size_t>(KAC_STRIDE_(count));
    if (stride > tile_rows_ &&
        (kind_ == KAC_GUIDED_WALK || used * tile_rows_ + columns * padding > noise_columns() * tile_rows_))
      stride = tile_rows_;
    return {room() - columns * stride, stride, reinterpret_cast<std::byte*>(room() + 2 * tile_rows_)};
  }

  enum class Spread : std::uint8_t { unit, diagonal, dense };

  kac_shape shape_;
  std::uint32_t count_;
  std::uint32_t tile_rows_;
  kac_kernel_kind kind_;
  Spread spread_ = Spread::unit;
  Real scale_ = 1;
  Real aim_ = 0;  // no tuning
  std::uint64_t key_ = 0;
  std::uint64_t epoch_ = no_epoch;  // whose noise the scratch holds
  Counts tuned_at_{};
  Markov* lender_ = nullptr;  // only in a worker's copy
  std::uint64_t ticks_offset_;
  std::uint64_t flags_offset_;
  std::uint64_t scratch_offset_;
  std::uint64_t bytes_;
};

}  // namespace kac::core
