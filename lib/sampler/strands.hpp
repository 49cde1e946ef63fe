// A sampler's weighted particles as chains, of which particle i is on number i % chains.
#pragma once

#include "kac/vectorise.hpp"
#include "system/system.hpp"

namespace kac::core {

// The values need room for their padding.
template <Precision Real>
Real padded_sum(Real* values, std::size_t count) {
  std::fill(values + count, values + round_up(count, padding), 0);
  return kernels<Real>().sums(values, count).sum;
}

template <Precision Real>
class Strands {
 public:
  // So many chains are summed side by side, in a quarter of the workspace.
  static constexpr std::size_t group = weight_block / 2;

  Strands(const System<Real>& system, std::size_t chains) : system_(system), chains_(chains) {}

  // Forms two sums along each chain. add_terms(first, count, weights, sums, other_sums) adds the terms of
  // some particles, and may overwrite their weights and the `group` reals after those. add_chains(first,
  // count, sums, other_sums) then has the sums of some whole chains.
  template <class AddTerms, class AddChains>
  void sum_chains(AddTerms add_terms, AddChains add_chains) const {
    Real* const weights = system_.workspace().weights;
    Real* const sums = system_.workspace().spare;
    for (std::size_t chain = 0; chain < chains_; chain += group) {
      const std::size_t width = std::min(group, chains_ - chain);
      std::fill_n(sums, 2 * group, Real(0));
      for (std::size_t first = chain; first < system_.particles().settings.count; first += chains_) {
        write_weights(first, width, weights);
        add_terms(first, width, weights, sums, sums + group);
      }
      add_chains(chain, width, sums, sums + group);
    }
  }

 private:
  // In units of the largest.
  void write_weights(std::size_t first, std::size_t count, Real* weights) const {
    const Law<Real>& law = system_.particles().progress.after;
    if (law.slot == Slot::none) {
      std::fill_n(weights, count, Real(1));
    } else {
      kernels<Real>().exponentiate(system_.particles().reals(law.slot) + first, count, law.totals.peak,
                                   weights);
    }
  }

  System<Real> system_;
  std::size_t chains_;
};

}  // namespace kac::core
