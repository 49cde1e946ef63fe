// A tile of walkers and their proposals, with the loops and callbacks that run over them. With `Single` there
// is one walker, whose coordinates lie together, and the same code is vectorised across those.
#pragma once

#include <cstring>

#include "kac/vectorise.hpp"
#include "markov/tile_noise.hpp"
#include "weights/densities.hpp"

namespace kac::core {

// Walkers, where the compiler knows that there is one.
template <Precision Real>
struct LoneWalker {
  explicit LoneWalker(Walkers<Real> one) : state(one.state), payloads(one.payloads) {}
  operator Walkers<Real>() const { return {state, stride, payloads}; }  // NOLINT(google-explicit-constructor)

  static constexpr std::size_t stride = 1;
  Real* state;
  std::byte* payloads;
};

template <Precision Real, bool Single>
class Tile {
 public:
  using Rows = std::conditional_t<Single, LoneWalker<Real>, Walkers<Real>>;

  // A single walker's stride is 1.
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
        stage{markov.scale_, target.stage.temperature, target.stage.level, target.stage.factor},
        count_(count),
        current_(block_of(walkers, first, count, payload_bytes)),
        proposed_(block_of<Real>(proposal, first, count, payload_bytes)),
        moved_(block_of<Real>(moves_in_place() ? this->walkers : proposal, first, count, payload_bytes)) {
    if (!proposes_payloads()) proposed_.payloads = walkers.payloads;
  }

  [[nodiscard]] KAC_INLINE std::size_t count() const { return Single ? 1 : count_; }
  [[nodiscard]] KAC_INLINE Real* densities(Rows of) const { return of.state + dimension * of.stride; }
  [[nodiscard]] KAC_INLINE static Rows normals(const StepNoise<Real>& noise) {
    return Rows(Walkers<Real>{noise.normals, noise.stride, nullptr});
  }
  [[nodiscard]] bool is_dense() const { return markov.spread_ == Markov<Real>::Spread::dense; }
  [[nodiscard]] std::int8_t* directions(std::size_t k) const { return markov.directions(k) + first; }
  [[nodiscard]] std::uint8_t* pending() const { return markov.pending() + first; }

  // A Gaussian kernel moves the coordinates alone, so its proposals share the walkers' payloads.
  [[nodiscard]] KAC_INLINE bool proposes_payloads() const {
    return payload_bytes != 0 && target.kernel->move != nullptr;
  }

  // Whether no move can be refused, so that none needs a copy.
  [[nodiscard]] KAC_INLINE bool moves_in_place() const {
    // Under a coin, a tile has walkers that sit the step out.
    const bool all_move =
        target.log_coin.function == nullptr || (Single && target.evaluate.function == nullptr);
    return markov.kind() == KAC_GIBBS && target.kernel->inside == nullptr && all_move;
  }

  // Too few to repay a call to vector code.
  [[nodiscard]] KAC_INLINE bool is_few() const { return count() < 8; }

  // The walkers and their proposals as a step's callback sees them, with one of the labels of its keys.
  KAC_INLINE const Block<Real>& current(const StepNoise<Real>& noise, std::uint64_t label = 0) {
    return stamp(current_, noise, label);
  }
  KAC_INLINE const Block<Real>& proposed(const StepNoise<Real>& noise, std::uint64_t label = 0) {
    return stamp(proposed_, noise, label);
  }

  // Whichever of them a user's move changes, with its noise.
  KAC_INLINE const Block<Real>& moved(const StepNoise<Real>& noise) {
    moved_.normals = noise.normals;
    moved_.uniforms = noise.uniforms;
    moved_.noise_stride = noise.stride;
    return stamp(moved_, noise, move_key);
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

  // As each_column, for columns that do not depend on each other.
  template <class Body>
  KAC_INLINE void each_entry(std::size_t columns, const Body& body) const {
    if constexpr (Single) {
      // Setting up the vector loop would cost several times as much as one entry.
      if (columns == 1) return body(0, 0);
      detail::each_index(columns, [body](std::size_t k) KAC_INLINED { body(k, 0); });
    } else {
      each_column(columns, body);
    }
  }

  template <class To>
  KAC_INLINE void copy_coordinates(Rows from, To to) const {
    if (std::is_same_v<To, LoneWalker<Real>> && dimension > 16) {
      std::memcpy(to.state, from.state, dimension * sizeof(Real));
      return;
    }
    each_entry(dimension, [to, from](std::size_t k, std::size_t i)
                              KAC_INLINED { to.state[k * to.stride + i] = from.state[k * from.stride + i]; });
  }

  // Copies the walkers, without their values.
  template <class To>
  KAC_INLINE void copy_to(To to) const {
    copy_coordinates(walkers, to);
    if (payload_bytes != 0) std::memcpy(to.payloads, walkers.payloads, count() * payload_bytes);
  }

  KAC_INLINE Outcome call(Values<Real> callback, const Block<Real>& block, Real* values) const {
    return callback_outcome(callback.function(callback.context, &block, values), first);
  }

  // Refuses a NaN or +inf.
  KAC_INLINE Outcome check(const Real* values) const {
    return check_densities(values, first, count(), is_few());
  }

  // Sets the block's values, which are still to be checked. Outside the set, the log-density is -inf whatever
  // the model made of the point.
  KAC_INLINE Outcome evaluate(const Block<Real>& block) const {
    Real* const values = block.state + dimension * (Single ? 1 : block.stride);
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

  Outcome evaluate_walkers(const StepNoise<Real>& noise) {
    const Outcome outcome = evaluate(current(noise));
    return outcome.failed() ? outcome : check(densities(walkers));
  }

  Markov<Real>& markov;
  const Target<Real>& target;
  const Rows walkers;
  const Rows proposal;
  Real* const ratios;
  Real* const room;
  const std::size_t first;
  const std::size_t dimension;
  const std::size_t payload_bytes;
  const Stage<Real> stage;
  std::uint64_t acceptances = 0;
  bool is_mirrored = false;  // a single walker's proposal is a copy of it

 private:
  KAC_INLINE static const Block<Real>& stamp(Block<Real>& block, const StepNoise<Real>& noise,
                                             std::uint64_t label) {
    block.step = noise.step;
    block.key = noise.key + label;
    return block;
  }

  std::size_t count_;
  Block<Real> current_;
  Block<Real> proposed_;
  Block<Real> moved_;
};

// Calls work(tile) on one walker by itself, whose values are gathered meanwhile if they lie apart.
template <Precision Real, class Work>
Outcome with_lone_tile(Markov<Real>& markov, const Target<Real>& target, Walkers<Real> home,
                       std::size_t first, const Work& work) {
  Real* const state = home.stride == 1 ? home.state : markov.lone_scratch();
  Tile<Real, true> tile(markov, target, {state, 1, home.payloads}, first, 1);
  const std::size_t gathered = home.stride == 1 ? 0 : tile.dimension + target.values;
  for (std::size_t k = 0; k < gathered; ++k) state[k] = home.state[k * home.stride];
  const Outcome outcome = work(tile);
  for (std::size_t k = 0; k < gathered; ++k) home.state[k * home.stride] = state[k];
  markov.counts.acceptances += tile.acceptances;
  return outcome;
}

}  // namespace kac::core
