// What a sampler of static parameters keeps: in its particles' columns, and beside them.
#pragma once

#include "kac/vectorise.hpp"
#include "parameters/bounds.hpp"
#include "system/particles.hpp"

namespace kac::core {

// Parameter particles, or proposals for some. The parameters are the coordinates, and the rest are hidden.
template <Precision Real>
struct ParameterRows {
  Real* state;
  std::size_t stride;
  std::size_t dimension;

  static ParameterRows of(Particles<Real>& particles) {
    return {particles.column(0), particles.stride(), particles.settings.dimension};
  }

  [[nodiscard]] Real* column(std::size_t k) const { return state + k * stride; }

  // On the free scale: where a stage's moves began, and where they are. A proposal's origin is only room.
  [[nodiscard]] Real* origin(std::size_t k) const { return column(dimension + k); }
  [[nodiscard]] Real* free(std::size_t k) const { return column(2 * dimension + k); }

  // The prior's log-density on the free scale.
  [[nodiscard]] Real* density() const { return column(3 * dimension); }

  // The log-likelihood of the latest observation, and that of all before it, with what rounding lost.
  [[nodiscard]] Real* latest() const { return column(3 * dimension + 1); }
  [[nodiscard]] Real* past() const { return column(3 * dimension + 2); }
  [[nodiscard]] Real* past_lost() const { return column(3 * dimension + 3); }

  // A filter that lives in columns has the rest.
  [[nodiscard]] Real* filters() const { return column(3 * dimension + 4); }

  // Adds the latest to the past, by Kahan's sum, since a long series would swamp a float.
  void retire_latest(std::size_t count) const {
    detail::for_each_index(count,
                           [terms = latest(), sums = past(), lost = past_lost()](std::size_t i) KAC_INLINED {
                             const Real owed = terms[i] + lost[i];
                             const Real sum = sums[i] + owed;
                             const Real rest = owed - (sum - sums[i]);
                             lost[i] = sum > -infinity<Real> ? rest : 0;
                             sums[i] = sum;
                           });
  }
};

// On the free scale: a mean, and the rows of a covariance's Cholesky factor.
template <Precision Real>
struct ProposalShape {
  Real* centre;
  Real* factor;
};

// Scratch for each worker: some proposals, and the rise in log-likelihood that each needs to be accepted.
template <Precision Real>
struct ProposalTile : ParameterRows<Real> {
  static constexpr std::size_t rows = KAC_LINEAR_BLOCK;

  static constexpr std::uint64_t bytes(const Settings& outer) {
    return (std::uint64_t{outer.columns()} + 1) * rows * sizeof(Real);
  }

  ProposalTile(void* scratch, const Settings& outer)
      : ParameterRows<Real>{static_cast<Real*>(scratch) + rows, rows, outer.dimension},
        bars(static_cast<Real*>(scratch)),
        end(at_offset<std::byte>(scratch, bytes(outer))) {}

  Real* bars;
  void* end;  // where the likelihood's own scratch begins
};

// It sits at the start of its own bytes, and its arrays follow.
template <Precision Real>
class ParameterLedger {
 public:
  explicit ParameterLedger(const Settings& outer) : dimension_(outer.dimension) {
    Layout layout(this);
    layout.take<std::byte>(arrays_offset);
    layout.take<Real>((2 * std::uint64_t{dimension_} + 5) * dimension_);
    bytes_ = layout.bytes();
  }

  [[nodiscard]] std::uint64_t bytes() const { return bytes_; }

  Real* lower() { return array(0); }
  Real* upper() { return array(1); }
  Bounds<Real> bounds(std::size_t k) { return {lower()[k], upper()[k]}; }

  // The proposal's spread where it has no covariance.
  Real* deviations() { return array(2); }

  // Of the first or second half of the particles. The offspring of each half move by the other's: a proposal
  // that has seen a particle draws it in from the tails, which biases the evidence at every stage.
  ProposalShape<Real> shape(std::size_t half) { return {array(3 + half), array(5 + half * dimension_)}; }

  // What follows the ledger.
  void* end() { return at_offset<std::byte>(this, bytes_); }

  struct Plan {
    kac_when when;
    std::uint32_t moves;  // or 0, to move until the particles forget where they began
    std::uint32_t most_moves;
    bool fixed;

    [[nodiscard]] bool tempers() const { return !fixed && when != KAC_NEVER; }
  };

  // All that a reset clears.
  struct Progress {
    kac_smc2_progress counts;
    Real walk_share;  // of the walk's usual scale
    bool degenerate;
  };

  Plan plan{};
  Progress progress{};

 private:
  static constexpr std::size_t arrays_offset = 256;

  Real* array(std::size_t index) {
    static_assert(sizeof(ParameterLedger) <= arrays_offset);
    return at_offset<Real>(this, arrays_offset) + index * dimension_;
  }

  std::uint32_t dimension_;
  std::uint64_t bytes_;
};

}  // namespace kac::core
