// The lasting state of a particle system. It sits at the start of its own bytes and finds its arrays by their
// offsets from there, so the bytes can be copied, saved and sent.
//
// Beside its coordinates a particle has one index and two reals. One real is a column of its own. The other
// is a spare column at one end of the coordinates: resampling gathers each coordinate into its neighbour's
// place, so the spare changes ends and nothing is copied back.
#pragma once

#include "kac/precision.hpp"
#include "platform/layout.hpp"
#include "system/settings.hpp"
#include "weights/compensated.hpp"
#include "weights/weights.hpp"

namespace kac::core {

template <Precision Real>
using Block = KAC_TYPE(Real, block);

// Which of the two reals holds some log-weights. Equal weights need neither.
enum class Slot : std::uint32_t { none, own, spare };

template <Precision Real>
struct Law {
  Totals<Real> totals;
  Slot slot;

  static constexpr Law equal(std::size_t count) { return {Totals<Real>::equal(count), Slot::none}; }
};

// The families of streams under a system's key. Each is numbered by its own counter.
enum class Purpose : std::uint8_t { move, potential, resampling, expectation, revision };

// What made the particles of a step: the model's own move of the step's noise; some other draw from their
// parents; or a kernel that knew nothing of those.
enum class Origin : std::uint8_t { noise, parents, kernel };

template <Precision Real>
class Particles {
 public:
  explicit Particles(const Settings& checked) : settings(checked) {
    Layout layout(this);
    layout.take<std::byte>(sums_offset);
    layout.take<BlockSums<Real>>(block_count(settings.count));
    columns_offset_ = layout.take<Real>(KAC_STRIDE_(settings.count) * (settings.columns() + 2));
    ancestors_offset_ = layout.take<std::uint32_t>(KAC_STRIDE_(settings.count));
    payloads_offset_ = layout.take<std::byte>(std::uint64_t{settings.count} * settings.payload_bytes);
    bytes_ = layout.bytes();
  }

  [[nodiscard]] std::uint64_t bytes() const { return bytes_; }

  // What a worker needs beside these bytes, during a call only.
  [[nodiscard]] std::uint64_t scratch_bytes() const {
    const std::uint64_t noises = std::uint64_t{settings.normals} + settings.uniforms;
    return std::max<std::uint64_t>(sizeof(Workspace<Real>), noises * settings.block * sizeof(Real));
  }

  [[nodiscard]] std::size_t stride() const { return static_cast<std::size_t>(KAC_STRIDE_(settings.count)); }
  Real* column(std::size_t coordinate) { return any_column(coordinate + (progress.spare_first ? 1 : 0)); }
  Real* spare() { return any_column(progress.spare_first ? 0 : settings.columns()); }
  Real* reals(Slot slot) { return slot == Slot::spare ? spare() : any_column(settings.columns() + 1); }
  BlockSums<Real>* sums() { return at_offset<BlockSums<Real>>(this, sums_offset); }
  std::uint32_t* ancestors() { return at_offset<std::uint32_t>(this, ancestors_offset_); }
  std::byte* payloads() { return at_offset<std::byte>(this, payloads_offset_); }

  // The weights as they stand, which must not be equal ones.
  Weights<Real> weights() {
    return {settings.count, reals(progress.after.slot), progress.cached ? spare() : nullptr, sums()};
  }

  [[nodiscard]] std::uint64_t key(Purpose purpose, std::uint64_t counter) const {
    return derive_key(progress.key, counter << 3 | static_cast<std::uint64_t>(purpose));
  }

  // Some of the particles, with no noise.
  Block<Real> block(std::size_t first, std::size_t count, std::uint64_t key) {
    return {.count = count,
            .first = first,
            .step = progress.step,
            .state = column(0) + first,
            .stride = stride(),
            .payloads = payloads() + first * settings.payload_bytes,
            .payload_bytes = settings.payload_bytes,
            .normals = nullptr,
            .uniforms = nullptr,
            .noise_stride = 0,
            .key = key};
  }

  [[nodiscard]] Real log_z() const {
    Compensated<Real> sum = progress.log_unit;
    sum.add(progress.after.totals.peak);
    sum.add(progress.after.totals.log_mean);
    return progress.after.totals.is_extinct() ? -infinity<Real> : sum.value();
  }

  // The logarithm of the weight whose mean is Z. It must not be extinct.
  Real log_weight(std::size_t particle) {
    return progress.log_unit.value() +
           (progress.after.slot == Slot::none ? 0 : reals(progress.after.slot)[particle]);
  }

  // Makes the weights equal, and leaves the unit of Z alone.
  void forget_weights() {
    progress.before = Law<Real>::equal(settings.count);
    progress.after = Law<Real>::equal(settings.count);
    progress.cached = false;
  }

  // All that a reset clears.
  struct Progress {
    std::uint64_t key;
    std::uint64_t step;
    std::uint64_t weightings;
    std::uint64_t resamplings;

    // For followers, and modulo 2^32: how often particles have been moved again within a step, and two counts
    // as they stood when the step before was left.
    std::uint32_t revisions;
    std::uint32_t left_revisions;
    std::uint32_t left_weightings;
    Origin origin;

    // A hash of the latest weighting's totals, now and when the step before was left. It tells a follower its
    // own run from another with the same seed. Zero is unknown, as before any weighting.
    std::uint32_t mark;
    std::uint32_t left_mark;

    // Z is the mean of the weights after weighting, times e^log_unit.
    Compensated<Real> log_unit;
    Real log_z_increment;
    Law<Real> before;
    Law<Real> after;

    bool begun;             // step 0 has been weighted, or left behind
    bool broken;            // a move failed half way
    bool spare_first;       // which end of the coordinates the spare is at
    bool cached;            // the spare holds the exponentials of the log-weights
    bool just_resampled;    // since the latest move
    bool ancestors_stored;  // if not, each particle is its own ancestor
    bool ancestors_drawn;   // the array still holds those of the latest resampling, however long ago
  };

  Settings settings;
  Progress progress{};

 private:
  static constexpr std::size_t sums_offset = 256;

  Real* any_column(std::size_t index) {
    static_assert(sizeof(Particles) <= sums_offset);
    return at_offset<Real>(this, columns_offset_) + index * stride();
  }

  std::uint64_t columns_offset_;
  std::uint64_t ancestors_offset_;
  std::uint64_t payloads_offset_;
  std::uint64_t bytes_;
};

}  // namespace kac::core
