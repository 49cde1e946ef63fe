// Tunes a kernel while its chains warm up. The scale is tuned after each round of a few transitions. A walk
// also learns its spread in stages, each from the states that the last stage's spread led to (after Haario,
// Saksman and Tamminen 2001).
#pragma once

#include "markov/markov.hpp"

namespace kac::core {

// Lives at the start of its own KAC_WARM_UP_BYTES_, and finds its arrays by their offsets from there.
template <Precision Real>
class WarmUp {
 public:
  static std::uint64_t default_length(kac_kernel_kind kind, std::uint32_t dimension, std::uint32_t count);

  explicit WarmUp(std::uint32_t dimension);

  [[nodiscard]] std::uint64_t bytes() const { return bytes_; }
  [[nodiscard]] std::uint64_t length() const { return length_; }
  [[nodiscard]] bool learns() const { return learns_; }

  // Takes the kernel as it now is for the one to start from.
  void plan(const Markov<Real>& markov, std::uint64_t length, bool learns);

  // Puts that kernel back.
  void reset(Markov<Real>& markov);

  // The transitions from `done` to the end of its round.
  [[nodiscard]] std::uint64_t round_left(std::uint64_t done) const {
    return std::min(round - done % round, length_ - done);
  }

  void end_round(Markov<Real>& markov, Walkers<Real> walkers, std::size_t count, std::uint64_t done);
  void keep(Keeper& keeper);

 private:
  static constexpr std::uint64_t round = 8;
  static constexpr std::size_t arrays_offset = 64;

  // Of the stage's states so far, and room for one state.
  Real* means() { return at_offset<Real>(this, arrays_offset); }
  Real* variances() { return means() + dimension_; }
  Real* deviation() { return variances() + dimension_; }

  // Below the diagonal: the stage's covariances, and the correlations that the kernel has.
  Real* covariances() { return deviation() + dimension_; }
  Real* correlations() { return covariances() + dimension_ * dimension_; }

  void observe(const Real* state, std::size_t stride);
  void end_stage(Markov<Real>& markov);
  void adopt_covariance(Markov<Real>& markov);

  std::uint32_t dimension_;
  bool learns_ = false;
  bool dense_ = false;
  Real first_scale_ = 1;
  Real observed_ = 0;
  std::uint64_t length_ = 0;
  std::uint64_t stage_start_ = 0;
  std::uint64_t bytes_;
};

}  // namespace kac::core
