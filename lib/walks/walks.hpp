// Self-avoiding walks, grown by steps to free neighbours and weighted by their number (Rosenbluth and
// Rosenbluth 1955), with resampling (Garel and Orland 1990; Grassberger 1997). Z is then the number of walks.
#pragma once

#include "estimates/moments.hpp"
#include "walks/trail.hpp"

namespace kac::core {

template <Precision Real>
class Walks {
 public:
  // After the head's coordinates come its blocked directions, and the sum of the squared distances so far.
  static constexpr std::uint32_t hidden_columns = 2;

  Walks(System<Real> system, std::uint32_t most_steps)
      : system_(system), most_steps_(most_steps), dimension_(system.particles().settings.dimension) {}

  [[nodiscard]] const System<Real>& system() const { return system_; }

  Outcome run(std::uint64_t steps) {
    if (steps > most_steps_ - system_.particles().progress.step) return refusal(KAC_FULL, "steps");
    for (std::uint64_t done = 0; done < steps; ++done) {
      if (const Outcome outcome = system_.weight({log_free, this}); outcome.failed()) return outcome;
      if (const Outcome outcome = system_.move({move, this}); outcome.failed()) return outcome;
    }
    return {};
  }

  Outcome end_to_end(Real& mean) {
    return expectation(mean, [](void* context, const Block<Real>* block, Real* values) {
      for (std::size_t i = 0; i < block->count; ++i)
        values[i] = squared_length(static_cast<Walks*>(context)->head(*block, i));
      return std::int32_t{0};
    });
  }

  Outcome path_average(Real& mean) {
    return expectation(mean, [](void* context, const Block<Real>* block, Real* values) {
      const Real* const sums = static_cast<Walks*>(context)->square_sums(*block);
      const auto steps =
          static_cast<Real>(std::max(static_cast<std::uint32_t>(block->step), std::uint32_t{1}));
      for (std::size_t i = 0; i < block->count; ++i) values[i] = sums[i] / steps;
      return std::int32_t{0};
    });
  }

  Outcome sites(std::uint32_t walk, std::int32_t* sites, std::size_t count) const {
    Particles<Real>& particles = system_.particles();
    const auto steps = static_cast<std::uint32_t>(particles.progress.step);
    if (walk >= particles.settings.count) return refusal(KAC_BAD_PARAMETER, "walk");
    if (count != (std::size_t{steps} + 1) * dimension_) return refusal(KAC_BAD_COUNT, "count");
    trail(particles.block(walk, 1, 0), 0).write(steps, dimension_, sites);
    return {};
  }

 private:
  [[nodiscard]] KAC_INLINE Real* blocked(const Block<Real>& block) const {
    return block.state + dimension_ * block.stride;
  }
  [[nodiscard]] KAC_INLINE Real* square_sums(const Block<Real>& block) const {
    return blocked(block) + block.stride;
  }

  KAC_INLINE static Trail trail(const Block<Real>& block, std::size_t i) {
    return {static_cast<std::byte*>(block.payloads) + i * block.payload_bytes, block.payload_bytes};
  }

  [[nodiscard]] KAC_INLINE Site head(const Block<Real>& block, std::size_t i) const {
    const auto along = [&](std::size_t axis) KAC_INLINED {
      return static_cast<std::int32_t>(block.state[axis * block.stride + i]);
    };
    return {along(0), along(1), dimension_ == 3 ? along(2) : 0};
  }

  KAC_INLINE static Real squared_length(const Site& site) {
    return static_cast<Real>(site[0] * site[0] + site[1] * site[1] + site[2] * site[2]);
  }

  // For each set of directions: how many it has, and then each of them.
  static constexpr auto choices = [] {
    std::array<std::array<std::uint8_t, 8>, 1U << most_directions> table{};
    for (unsigned set = 0; set < table.size(); ++set) {
      table[set].fill(most_directions);  // a trapped walk stays where it is
      table[set][0] = 0;
      for (std::uint8_t direction = 0; direction < most_directions; ++direction) {
        if ((set >> direction & 1) != 0) table[set][++table[set][0]] = direction;
      }
    }
    return table;
  }();

  [[nodiscard]] KAC_INLINE const auto& free_directions(const Block<Real>& block, std::size_t i) const {
    return choices[~static_cast<std::uint32_t>(blocked(block)[i]) & ((1U << 2 * dimension_) - 1)];
  }

  static std::int32_t log_free(void* context, const Block<Real>* block, Real* values) {
    const Walks& self = *static_cast<Walks*>(context);
    for (std::size_t i = 0; i < block->count; ++i) values[i] = self.free_directions(*block, i)[0];
    detail::for_each_index(block->count, [=](std::size_t i) KAC_INLINED { values[i] = kac::log(values[i]); });
    return 0;
  }

  KAC_INLINE void extend(const Block<Real>& block, std::size_t i) const {
    const auto& free = free_directions(block, i);
    Site site = head(block, i);
    Trail::advance(site,
                   free[1 + static_cast<std::uint32_t>(block.uniforms[i] * static_cast<Real>(free[0]))]);
    trail(block, i).record(static_cast<std::uint32_t>(block.step), site);
    square_sums(block)[i] += squared_length(site);
    for (std::size_t axis = 0; axis < dimension_; ++axis)
      block.state[axis * block.stride + i] = static_cast<Real>(site[axis]);
  }

  KAC_INLINE void look_round(const Block<Real>& block, std::size_t i) const {
    const unsigned directions =
        trail(block, i).blocked(static_cast<std::uint32_t>(block.step), head(block, i));
    blocked(block)[i] = static_cast<Real>(directions);
  }

  // The searches mispredict, so the steps, which are long chains, are taken in a pass of their own.
  static std::int32_t move(void* context, const Block<Real>* block) {
    detail::vectorised([self = *static_cast<Walks*>(context), block = *block]() KAC_INLINED {
      for (std::size_t i = 0; i < block.count; ++i) self.extend(block, i);
      for (std::size_t i = 0; i < block.count; ++i) self.look_round(block, i);
    });
    return 0;
  }

  Outcome expectation(Real& mean, KAC_TYPE(Real, value_callback) function) {
    const Outcome outcome = Cloud<Real>::check(system_, KAC_AFTER_WEIGHTING);
    return outcome.failed()
               ? outcome
               : Moments<Real>::expectation({system_, KAC_AFTER_WEIGHTING}, {function, this}, mean);
  }

  System<Real> system_;
  std::uint32_t most_steps_;
  std::uint32_t dimension_;
};

}  // namespace kac::core
