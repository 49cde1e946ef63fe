// What a sampler keeps beside its particles. It sits at the start of its own bytes, and finds its arrays and
// its kernel by their offsets from there.
#pragma once

#include <new>

#include "sampler/errors.hpp"
#include "sampler/plan.hpp"

namespace kac::core {

template <Precision Real>
class Ledger {
 public:
  Ledger(const Plan<Real>& checked, const kac_shape& shape, std::uint32_t count)
      : plan(checked), dimension_(shape.dimension) {
    static_assert(sizeof(Ledger) <= reals_offset);
    Layout layout(this);
    layout.take<std::byte>(reals_offset);
    layout.take<Real>(2 * std::uint64_t{dimension_} + plan.capacity);
    payload_offset_ = layout.take<std::byte>(shape.payload_bytes);
    markov_offset_ = layout.take<std::byte>(Markov<Real>(shape, count, KAC_RANDOM_WALK).bytes());
    bytes_ = layout.bytes();
  }

  [[nodiscard]] std::uint64_t bytes() const { return bytes_; }

  // Fills in the bytes that follow. Fails if the kernel's covariance is not positive definite.
  Outcome furnish(const SamplerOptions<Real>& options, const KernelDescription<Real>& kernel,
                  const kac_shape& shape) {
    std::copy_n(options.schedule + (options.schedule_length - plan.given), plan.given, schedule());
    new (&markov()) Markov<Real>(shape, options.count, kernel.kind);
    if (plan.tunes_shape && plan.has_halves(options.count)) markov().halve_tiles();
    const Outcome outcome = markov().reset(kernel, 0);
    plan.scale = markov().scale();
    return outcome;
  }

  Real* best_state() { return at_offset<Real>(this, reals_offset); }
  Real* room() { return best_state() + dimension_; }  // for a real a coordinate
  Real* schedule() { return room() + dimension_; }
  std::byte* best_payload() { return at_offset<std::byte>(this, payload_offset_); }
  Markov<Real>& markov() { return *at_offset<Markov<Real>>(this, markov_offset_); }

  [[nodiscard]] bool factor_is_in() const {
    return (plan.form == KAC_LEVELS ? progress.level : progress.temperature) == plan.end || progress.frozen;
  }
  [[nodiscard]] bool needs_factor() const { return progress.begun == 0 || factor_is_in(); }
  [[nodiscard]] bool is_done() const {
    return needs_factor() && progress.begun == progress.factors && progress.round.length == 0;
  }
  [[nodiscard]] std::uint32_t factor() const { return std::max(progress.begun, std::uint32_t{1}) - 1; }

  // A stage's moves are a series of rounds, each of some transitions of every chain.
  struct Round {
    std::uint32_t length;  // 0 between stages
    std::uint32_t link;    // which of each chain's particles is moving
    std::uint32_t tile;    // this and the next say where it has got to
    std::uint32_t made;
    std::uint32_t warmed;       // transitions of the first link, in the rounds before
    Real drift;                 // of the factors, over those
    Real sample_size;           // before resampling, if each half can stand in for the other; or else 0
    std::uint64_t acceptances;  // of the kernel, before the stage
  };

  // All that a reset clears.
  struct Progress {
    std::uint32_t factors = 0;  // announced
    std::uint32_t begun = 0;
    std::uint32_t stages = 0;  // of the current factor
    Real temperature = 0;
    Real level = -infinity<Real>;
    Real rise = 0;  // of the temperature, in the latest stage
    Real largest = -infinity<Real>;
    bool frozen = false;
    Round round{};
    std::uint32_t memory = 0;  // the transitions that the latest stage took to forget its start
    LogZError<Real> error;
  };

  Plan<Real> plan;
  Progress progress;

 private:
  static constexpr std::size_t reals_offset = 384;

  std::uint32_t dimension_;
  std::uint64_t payload_offset_;
  std::uint64_t markov_offset_;
  std::uint64_t bytes_;
};

}  // namespace kac::core
