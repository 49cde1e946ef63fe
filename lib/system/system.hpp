// The one loop: particles move, are weighted and are resampled (Del Moral 2004).
#pragma once

#include "resampling/schemes.hpp"
#include "system/moving.hpp"

namespace kac::core {

// A callback with its context. A null move leaves the particles put, and a null potential is 1.
template <Precision Real>
struct Move {
  KAC_TYPE(Real, move_callback) function = nullptr;
  void* context = nullptr;
};

template <Precision Real>
struct Values {
  KAC_TYPE(Real, value_callback) function = nullptr;
  void* context = nullptr;
};

// Callbacks that run code(block), and code(block, values). The code must outlive them.
template <Precision Real, class Code>
Move<Real> move_by(Code& code) {
  return {[](void* context, const Block<Real>* block) -> std::int32_t {
            return (*static_cast<Code*>(context))(*block);
          },
          &code};
}

template <Precision Real, class Code>
Values<Real> values_by(Code& code) {
  return {[](void* context, const Block<Real>* block, Real* values) -> std::int32_t {
            return (*static_cast<Code*>(context))(*block, values);
          },
          &code};
}

// For a method whose particles have no known law after a failure.
template <Precision Real>
Outcome break_on_failure(Particles<Real>& particles, Outcome outcome) {
  if (outcome.failed() && outcome.status != KAC_EXTINCT) particles.progress.broken = true;
  return outcome;
}

// Takes the place of the scheme in a resampling: writes all the ancestors, and copies their payloads.
struct Selector {
  void (*function)(void* context);
  void* context;
};

// Runs some particles on some scratch memory. It holds nothing of its own.
template <Precision Real>
class System {
 public:
  // `schemes` may be null if the scheme is systematic, or nothing is resampled. The others are then not
  // linked.
  System(Particles<Real>& particles, void* scratch, const Selector* selector = nullptr, Team* team = nullptr,
         DrawAncestors<Real> schemes = draw_ancestors<Real>)
      : particles_(&particles), scratch_(scratch), selector_(selector), team_(team), schemes_(schemes) {}

  [[nodiscard]] Particles<Real>& particles() const { return *particles_; }
  [[nodiscard]] Workspace<Real>& workspace() const { return *static_cast<Workspace<Real>*>(scratch_); }

  [[nodiscard]] Team* team() const { return team_; }

  // Runs some particles on the same scratch, with no team.
  [[nodiscard]] System on(Particles<Real>& particles) const {
    return {particles, scratch_, nullptr, nullptr, schemes_};
  }

  void reset(std::uint64_t key) const;
  Outcome start(Move<Real> start) const;
  Outcome move(Move<Real> move) const;

  // A move that also writes a log-potential; or the start again, if nothing has happened yet. Its particles
  // have no known law without those weights, so a refusal of them leaves the system failed.
  Outcome weighted_move(Values<Real> move) const;

  Outcome weight(Values<Real> log_potential) const;
  Outcome add_log_weights(const Real* log_potentials) const;
  Outcome resample() const { return resample(particles_->settings.count); }

  // Draws only the first `draws` particles, a divisor of the count. The caller then makes each of the rest
  // from the one that many before it, whose ancestor it shares.
  Outcome resample(std::size_t draws) const;

  // Whether the effective sample size is below the threshold.
  [[nodiscard]] bool is_depleted() const;

  // Whether a rule, or else the system's own, calls for a resampling.
  [[nodiscard]] bool is_due(kac_when when) const {
    return when == KAC_BELOW_THRESHOLD ? is_depleted() : when == KAC_EVERY_STEP;
  }
  [[nodiscard]] bool is_due() const { return is_due(particles_->settings.when); }

  // A move and a weighting; or only the weighting, of step 0, if nothing has happened yet.
  Outcome step(Move<Real> move, Values<Real> log_potential) const;

  // One particle, drawn by the weights, which must not be extinct.
  [[nodiscard]] std::uint32_t pick(Generator& generator) const;

  [[nodiscard]] const std::uint32_t* ancestors() const;

  // The parts of a resampling, for a selector. The weights must not be equal ones. Copying the payloads first
  // reorders the ancestors, so that survivors stay in place.
  [[nodiscard]] Generator resampling_stream() const {
    return Generator(particles_->key(Purpose::resampling, particles_->progress.resamplings));
  }
  [[nodiscard]] Draw<Real> weights_for(Generator& generator) const {
    return {particles_->weights(), particles_->progress.after.totals.sum, &generator, &workspace(), team_};
  }
  void copy_payloads(std::size_t draws) const;

 private:
  [[nodiscard]] kac_status check_alive() const;
  [[nodiscard]] MoveStreams streams() const { return {*particles_, particles_->progress.step}; }
  MoveStreams begin_step() const;
  void resample_particles(std::size_t draws) const;
  void gather_columns(std::size_t draws) const;

  // With `fused`, the potential gets the move's noise, and is the move.
  Outcome sweep(MoveStreams&& streams, Move<Real> move, Values<Real> log_potential, bool fused = false) const;

  Particles<Real>* particles_;
  void* scratch_;
  const Selector* selector_;
  Team* team_;
  DrawAncestors<Real> schemes_;
};

}  // namespace kac::core
