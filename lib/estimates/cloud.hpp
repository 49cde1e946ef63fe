// The particles under one law, as the estimates read them: a block of normalised weights at a time.
#pragma once

#include "kac/vectorise.hpp"
#include "system/system.hpp"

namespace kac::core {

template <Precision Real>
class Cloud {
 public:
  // `law` must be valid, and pass `check`.
  Cloud(const System<Real>& system, kac_law law)
      : system_(system),
        law_(law == KAC_AFTER_WEIGHTING ? particles().progress.after : particles().progress.before),
        end_(particles().settings.count) {}

  // The law of the particles from `first` to before `end`, for their moments. The weights must be equal.
  Cloud(const System<Real>& system, std::size_t first, std::size_t end)
      : system_(system), law_(Law<Real>::equal(end - first)), first_(first), end_(end) {}

  static Outcome check(const System<Real>& system, kac_law law) {
    if (law != KAC_AFTER_WEIGHTING && law != KAC_BEFORE_WEIGHTING) return refusal(KAC_BAD_LAW, "law");
    if (system.particles().progress.broken) return {.status = KAC_FAILED};
    return {.status = Cloud(system, law).law_.totals.is_extinct() ? KAC_EXTINCT : KAC_OK};
  }

  [[nodiscard]] Particles<Real>& particles() const { return system_.particles(); }
  [[nodiscard]] std::size_t count() const { return end_ - first_; }
  [[nodiscard]] std::size_t dimension() const { return particles().settings.dimension; }

  // Room for one block of reals, apart from the weights.
  [[nodiscard]] Real* room() const { return system_.workspace().spare; }

  [[nodiscard]] std::size_t first() const { return first_; }
  [[nodiscard]] std::size_t end() const { return end_; }

  // The weights of the block that starts there, padded with zeros. They last until the next are read.
  const Real* read_block(std::size_t first, std::size_t length) const;

  // Calls visit(first, length, weights) for each block in turn.
  template <class Visit>
  void for_each_block(Visit visit) const {
    for (std::size_t first = first_; first < end_; first += weight_block) {
      const std::size_t length = std::min(weight_block, end_ - first);
      visit(first, length, read_block(first, length));
    }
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

  // Calls call(block), which returns 0 or a code, on these particles in blocks of the callbacks' length.
  template <class Call>
  Outcome for_each_callback(std::size_t first, std::size_t length, Call call) const {
    const std::uint64_t key = particles().key(Purpose::expectation, particles().progress.step);
    const std::size_t most = particles().settings.block;
    Outcome outcome;
    for (std::size_t done = 0; done < length && !outcome.failed(); done += most) {
      const Block<Real> block = particles().block(first + done, std::min(most, length - done), key);
      outcome = callback_outcome(call(block), block.first);
    }
    return outcome;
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
  System<Real> system_;
  Law<Real> law_;
  std::size_t first_ = 0;
  std::size_t end_;
};

}  // namespace kac::core
