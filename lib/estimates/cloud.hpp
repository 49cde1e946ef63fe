// The particles under one law, as the estimates read them: a block of weights at a time.
#pragma once

#include "kac/vectorise.hpp"
#include "system/system.hpp"
#include "weights/fixed.hpp"

namespace kac::core {

// The normalised weights of a block are scale * unscaled[i], padded with zeros.
template <Precision Real>
struct BlockWeights {
  const Real* unscaled;
  Real scale;
  Real sum;  // of the unscaled

  KAC_INLINE Real operator[](std::size_t i) const { return unscaled[i] * scale; }
};

// Normalised weights are tallied in fixed point, where many small ones lose nothing.
inline constexpr int tally_point = 62;

// Of a weight from 0 to 1. Firmware would convert it through a double.
template <Precision Real>
KAC_INLINE std::uint64_t to_tally(Real weight) {
  if constexpr (!has_vector_kernels) return to_fixed(weight, tally_point);
  return static_cast<std::uint64_t>(
      static_cast<std::int64_t>(weight * detail::power_of_two<Real>(tally_point)));
}

// Calls call(block), which returns an Outcome, on these particles in blocks of the callbacks' length.
template <Precision Real, class Call>
KAC_INLINE_FOR_SPEED Outcome for_each_part(Particles<Real>& particles, std::size_t first, std::size_t length,
                                           std::uint64_t key, Call call) {
  const std::size_t most = particles.settings.block;
  Outcome outcome;
  for (std::size_t done = 0; done < length && !outcome.failed(); done += most) {
    Block<Real> block = particles.block(first + done, std::min(most, length - done), key);
    outcome = call(block);
  }
  return outcome;
}

template <Precision Real>
class Cloud {
 public:
  // `law` must be valid, and pass `check`.
  Cloud(const System<Real>& system, kac_law law)
      : Cloud(system, law_of(system, law), 0, system.particles().settings.count) {}

  // The law of the particles from `first` to before `end`, for their moments. The weights must be equal.
  Cloud(const System<Real>& system, std::size_t first, std::size_t end)
      : Cloud(system, Law<Real>::equal(end - first), first, end) {}

  static Outcome check(const System<Real>& system, kac_law law) {
    if (law != KAC_AFTER_WEIGHTING && law != KAC_BEFORE_WEIGHTING) return refusal(KAC_BAD_LAW, "law");
    if (system.particles().progress.broken) return {.status = KAC_FAILED};
    return {.status = law_of(system, law).totals.is_extinct() ? KAC_EXTINCT : KAC_OK};
  }

  [[nodiscard]] Particles<Real>& particles() const { return *particles_; }
  [[nodiscard]] std::size_t count() const { return end_ - first_; }
  [[nodiscard]] std::size_t dimension() const { return particles().settings.dimension; }

  // Room for one block of reals, apart from the weights.
  [[nodiscard]] Real* room() const { return workspace_->spare; }

  [[nodiscard]] std::size_t first() const { return first_; }
  [[nodiscard]] std::size_t end() const { return end_; }

  // The weights of the block that starts there, which last until the next are read. They are exponentiated
  // again only if the particles have not kept them.
  [[nodiscard]] KAC_INLINE_FOR_SPEED BlockWeights<Real> block_weights(std::size_t first,
                                                                      std::size_t length) const {
    Real* const weights = workspace_->weights;
    const Real scale = 1 / sum_;
    if (slot_ == Slot::none) {
      std::fill(std::fill_n(weights, length, Real(1)), weights + round_up(length, padding), 0);
      return {weights, scale, static_cast<Real>(length)};
    }
    if (slot_ != particles().progress.after.slot)
      return {weights, scale,
              kernels<Real>().exponentiate(particles().reals(slot_) + first, length, peak_, weights).sum};
    const BlockSums<Real>& sums = particles().sums()[first / weight_block];
    // Firmware does without the short cut.
    return {has_vector_kernels && particles().progress.cached
                ? particles().spare() + first
                : particles().weights().read_block(first / weight_block, weights),
            scale * sums.scale, sums.sum};
  }

  // Calls visit(first, length, block_weights) for each block in turn.
  template <class Visit>
  void for_each_unscaled(Visit visit) const {
    for (std::size_t first = first_; first < end_; first += weight_block) {
      const std::size_t length = std::min(weight_block, end_ - first);
      visit(first, length, block_weights(first, length));
    }
  }

  // The same with an array of the normalised weights, padded with zeros.
  template <class Visit>
  void for_each_block(Visit visit) const {
    for_each_unscaled([&](std::size_t first, std::size_t length, const BlockWeights<Real>& weights) {
      visit(first, length, normalise(weights, length));
    });
  }

  // The sum over a block of weight * value(i), where the weight is not zero. It uses `room`.
  template <class Value>
  Real weighted_sum(const Real* weights, std::size_t length, Value value) const {
    Real* const terms = room();
    detail::for_each_index(length, [=](std::size_t i) KAC_INLINED {
      const Real term = weights[i] * value(i);
      terms[i] = weights[i] > 0 ? term : 0;
    });
    std::fill(terms + length, terms + round_up(length, padding), 0);
    return kernels<Real>().sums(terms, length).sum;
  }

  // As `for_each_part`, for a call that returns 0 or a code.
  template <class Call>
  Outcome for_each_callback(std::size_t first, std::size_t length, Call call) const {
    const std::uint64_t key = particles().key(Purpose::expectation, particles().progress.step);
    return for_each_part(particles(), first, length, key, [&](const Block<Real>& block) {
      return callback_outcome(call(block), block.first);
    });
  }

  // Writes a function's values at these particles.
  Outcome evaluate(Values<Real> function, std::size_t first, std::size_t length, Real* values) const {
    return for_each_callback(first, length, [=](const Block<Real>& block) {
      return function.function(function.context, &block, values + (block.first - first));
    });
  }

  // Names the first particle that has weight and whose value in `column` is not at most `limit` in size.
  Outcome check_column(const Real* column, Real limit = infinity<Real>) const;

  void write_weights(Real* weights) const;
  void write_log_weights(Real* log_weights) const { write_log_weights(0, count(), log_weights); }
  void write_log_weights(std::size_t first, std::size_t length, Real* log_weights) const;

 private:
  KAC_INLINE Cloud(const System<Real>& system, const Law<Real>& law, std::size_t first, std::size_t end)
      : particles_(&system.particles()),
        workspace_(&system.workspace()),
        peak_(law.totals.peak),
        sum_(law.totals.sum),
        slot_(law.slot),
        first_(first),
        end_(end) {}

  KAC_INLINE static const Law<Real>& law_of(const System<Real>& system, kac_law law) {
    return law == KAC_AFTER_WEIGHTING ? system.particles().progress.after
                                      : system.particles().progress.before;
  }

  [[nodiscard]] const Real* normalise(const BlockWeights<Real>& block, std::size_t length) const;

  Particles<Real>* particles_;
  Workspace<Real>* workspace_;
  Real peak_;  // these three of the law
  Real sum_;
  Slot slot_;
  std::size_t first_;
  std::size_t end_;
};

}  // namespace kac::core
