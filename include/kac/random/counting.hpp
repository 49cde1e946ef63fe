// The two methods that draw both binomial and Poisson counts. A Poisson law is the limit of binomial laws as
// the probability of success goes to zero.
#pragma once

#include "count_hat.hpp"

namespace kac::detail {

// Inversion is for means below this, and rejection for the rest.
inline constexpr int least_rejection_mean = 10;

// Inversion by search. `mass` is the probability of 0, and `factor(k) / (k + 1)` that of k + 1 over that of
// k. A sum that nears 1 has lost the small terms, so the upper tail is summed from its far end instead.
template <Precision Real, Engine G, class Factor>
KAC_INLINE Count<Real> count_by_inversion(G& generator, Real mass, Factor factor) {
  constexpr int past_every_tail = 400;
  constexpr Real upper_tail = by_precision<Real>(0x1p-5F, 0x1p-10);
  const auto ratio = [factor](int k) {
    return factor(static_cast<Real>(k)) * (1 / static_cast<Real>(k + 1));
  };
  const auto [distance, upper] = folded_uniform<Real>(generator);
  const Real u = blend(mask_negative<Real>(upper), 1 - distance, distance);
  int k = 0;
  if (u <= 1 - upper_tail) [[likely]] {
    Real sum = mass;
    // Where the end of the search is hard to predict, its first steps are cheaper all taken, with no branch.
    if (mass < Real(0.75)) {
#pragma GCC unroll 8
      for (int step = 0; step < 8; ++step) {
        k += sum < u ? 1 : 0;
        sum += mass *= ratio(step);
      }
      if (k < 8) return k;
    }
    for (; sum < u && k < past_every_tail; sum += mass) mass *= ratio(k++);
    return k;
  }
  const Real negligible = distance * std::numeric_limits<Real>::epsilon();
  for (; k < past_every_tail; ++k) {
    const Real next = mass * ratio(k);
    if (next <= mass && next <= negligible) break;
    mass = next;
  }
  for (Real sum = mass; sum < distance && k > 0; sum += mass) mass /= ratio(--k);
  return k;
}

// A law of counts has a `mean`, the `most` that it can give, a draw `by_inversion`, a `proposer`, the `fall`
// of each count, and the `outcome` that a count stands for.
template <class Counts, Engine G>
KAC_INLINE Count<typename Counts::Real> draw_count(G& generator, const Counts& counts) {
  if (counts.mean < least_rejection_mean) return counts.outcome(counts.by_inversion(generator));
  const auto propose = counts.proposer();
  for (int attempt = 0; attempt < most_attempts; ++attempt) {
    const auto proposal = propose(generator);
    if (proposal.squeezed || proposal.passes(counts)) return counts.outcome(proposal.k);
  }
  return no_count;
}

}  // namespace kac::detail
