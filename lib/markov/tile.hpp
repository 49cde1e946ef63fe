// A tile of walkers and their proposals, with the loops and callbacks that run over them. With `Single` there
// is one walker, and the same code loses its loops.
#pragma once

#include <cstring>

#include "kac/vectorise.hpp"
#include "markov/tile_noise.hpp"

namespace kac::core {

template <Precision Real, bool Single>
class Tile {
 public:
  KAC_INLINE Tile(Markov<Real>& markov, const Target<Real>& target, Walkers<Real> walkers, std::size_t first,
                  std::size_t count)
      : markov(markov),
        target(target),
        walkers(walkers),
        proposal(markov.proposal(count)),
        ratios(markov.room()),
        room(markov.room() + markov.tile_rows_),
        first(first),
        dimension(markov.shape_.dimension),
        payload_bytes(markov.shape_.payload_bytes),
        scale(markov.scale_),
        proposed(block_of(proposal, first, count, payload_bytes, target.step)),
        count_(count) {
    // A Gaussian kernel moves the coordinates alone, so its proposals share the walkers' payloads.
    if (target.kernel->move == nullptr) proposed.payloads = walkers.payloads;
  }

  [[nodiscard]] KAC_INLINE std::size_t count() const { return Single ? 1 : count_; }
  [[nodiscard]] KAC_INLINE Real* densities(Walkers<Real> of) const {
    return of.state + dimension * of.stride;
  }
  [[nodiscard]] bool is_dense() const { return markov.spread_ == Markov<Real>::Spread::dense; }
  [[nodiscard]] std::int8_t* directions(std::size_t k) const { return markov.directions(k) + first; }
  [[nodiscard]] std::uint8_t* pending() const { return markov.pending() + first; }

  // Too few to repay a call to vector code.
  [[nodiscard]] KAC_INLINE bool is_few() const { return count() < 8; }

  KAC_INLINE void begin_step(TileNoise<Real>& noise) {
    noise.advance();
    count_step(noise);
  }

  KAC_INLINE void count_step(const TileNoise<Real>& noise) {
    proposed.key = noise.key();
    proposed.step += target.counts_steps ? 1 : 0;
  }

  // Walker i by itself, in the current step.
  [[nodiscard]] KAC_INLINE Tile<Real, true> alone(std::size_t i) const {
    Tile<Real, true> one(markov, target,
                         {walkers.state + i, walkers.stride, walkers.payloads + i * payload_bytes}, first + i,
                         1);
    one.proposed.key = proposed.key;
    one.proposed.step = proposed.step;
    return one;
  }

  // These walkers, as a callback of the current step sees them.
  [[nodiscard]] KAC_INLINE Block<Real> block(Walkers<Real> of, std::uint64_t key) const {
    Block<Real> block = block_of(of, first, count(), payload_bytes, proposed.step);
    block.key = key;
    return block;
  }

  // Calls body(k, i) for each of some columns in turn, and each walker.
  template <class Body>
  KAC_INLINE void each_column(std::size_t columns, const Body& body) const {
    if (is_few()) {
      for (std::size_t i = 0; i < count(); ++i) {
        for (std::size_t k = 0; k < columns; ++k) body(k, i);
      }
    } else {
      detail::vectorised([columns, count = count_, &body]() KAC_INLINED {
        for (std::size_t k = 0; k < columns; ++k) {
          detail::each_index(count, [k, body](std::size_t i) KAC_INLINED { body(k, i); });
        }
      });
    }
  }

  template <class Body>
  KAC_INLINE void each(const Body& body) const {
    each_column(1, [body](std::size_t, std::size_t i) KAC_INLINED { body(i); });
  }

  // Copies the walkers, with that many of their values.
  KAC_INLINE void copy_to(Walkers<Real> to, std::size_t values) const {
    each_column(dimension + values, [to, from = walkers](std::size_t k, std::size_t i) KAC_INLINED {
      to.state[k * to.stride + i] = from.state[k * from.stride + i];
    });
    if (payload_bytes != 0) std::memcpy(to.payloads, walkers.payloads, count() * payload_bytes);
  }

  KAC_INLINE Outcome call(Values<Real> callback, const Block<Real>& block, Real* values) const {
    return callback_outcome(callback.function(callback.context, &block, values), first);
  }

  // Refuses a NaN or +inf.
  KAC_INLINE Outcome check(const Real* values) const {
    if (!is_few() && kernels<Real>().peak(values, count_) < infinity<Real>) return {};
    for (std::size_t i = 0; i < count(); ++i) {
      if (!(values[i] < infinity<Real>)) return fault_at(KAC_BAD_DENSITY, first + i);
    }
    return {};
  }

  // Sets the block's values, which are still to be checked. Outside the set, the log-density is -inf whatever
  // the model made of the point.
  KAC_INLINE Outcome evaluate(const Block<Real>& block) const {
    Real* const values = block.state + dimension * block.stride;
    if (target.evaluate.function == nullptr) {
      std::fill_n(values, count(), Real(0));
    } else if (const Outcome outcome = call(target.evaluate, block, values); outcome.failed()) {
      return outcome;
    }
    if (target.kernel->inside == nullptr) return {};
    const Outcome outcome = call({target.kernel->inside, target.context}, block, room);
    each([values, inside = room](std::size_t i)
             KAC_INLINED { values[i] = inside[i] != 0 ? values[i] : -infinity<Real>; });
    return outcome;
  }

  Outcome evaluate_walkers(std::uint64_t key) const {
    const Outcome outcome = evaluate(block(walkers, key));
    return outcome.failed() ? outcome : check(densities(walkers));
  }

  Markov<Real>& markov;
  const Target<Real>& target;
  const Walkers<Real> walkers;
  const Walkers<Real> proposal;
  Real* const ratios;
  Real* const room;
  const std::size_t first;
  const std::size_t dimension;
  const std::size_t payload_bytes;
  const Real scale;
  Block<Real> proposed;
  std::uint64_t acceptances = 0;

 private:
  std::size_t count_;
};

}  // namespace kac::core
