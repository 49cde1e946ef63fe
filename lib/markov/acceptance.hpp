// The Metropolis-Hastings test, on a tile whose proposals have been evaluated.
#pragma once

#include "kac/math/blend.hpp"
#include "markov/tile.hpp"

namespace kac::core {

// Without a branch, since acceptance cannot be predicted.
template <Precision Real>
KAC_INLINE void take_if(bool accepts, Real offered, Real& current) {
  current = detail::blend(0 - static_cast<detail::Bits<Real>>(accepts), offered, current);
}

// Takes over these columns of the proposals that have been accepted.
template <Precision Real, bool Single>
KAC_INLINE void take_columns(const Tile<Real, Single>& tile, std::size_t from, std::size_t to) {
  if (to <= from) return;
  tile.each_column(to - from, [from, x = tile.walkers, y = tile.proposal, accepted = tile.ratios](
                                  std::size_t k, std::size_t i) KAC_INLINED {
    take_if(accepted[i] != 0, y.state[(from + k) * y.stride + i], x.state[(from + k) * x.stride + i]);
  });
}

// Accepts where exponential + log_ratio(i, proposed log-density, current log-density) is above zero, so never
// if the exponential is -inf. Then the tile's ratios are 1 there and 0 elsewhere, the values have been taken
// over, and so have the coordinates from `from` up to `to`. Checks the proposed log-densities in the same
// pass.
template <Precision Real, bool Single, class LogRatio>
KAC_INLINE Outcome accept(Tile<Real, Single>& tile, const Real* exponentials, std::size_t from,
                          std::size_t to, const LogRatio& log_ratio) {
  // A tile is short enough for one sum to hold both its counts.
  using Tally = detail::Bits<Real>;
  constexpr Tally one_fault = 1 << 16;
  const Real* const offered = tile.densities(tile.proposal);
  const auto test_all = [=, count = tile.count(), accepted = tile.ratios,
                         current = tile.densities(tile.walkers),
                         x = tile.walkers.state + from * tile.walkers.stride,
                         y = tile.proposal.state + from * tile.proposal.stride]() KAC_INLINED {
    Tally tally = 0;
#pragma omp simd reduction(+ : tally)
    for (std::size_t i = 0; i < (Single ? 1 : count); ++i) {
      const Real density = offered[i];
      const bool accepts = log_ratio(i, density, current[i]) > -exponentials[i];
      accepted[i] = accepts ? 1 : 0;
      take_if(accepts, density, current[i]);
      // With no coordinates, this column is the log-density again.
      take_if(accepts, y[i], x[i]);
      tally += Tally{accepts} + (density < infinity<Real> ? 0 : one_fault);
    }
    return tally;
  };
  const Tally tally = tile.is_few() ? test_all() : detail::vectorised(test_all);
  tile.acceptances += tally % one_fault;
  take_columns(tile, from + 1, to);
  take_columns(tile, tile.dimension + 1, tile.dimension + tile.target.values);
  return tally < one_fault ? Outcome{} : tile.check(offered);
}

// The same for whole proposals, with any payloads of their own. A single walker branches, so that its next
// step can begin on a guess while this one's log-density is still being worked out.
template <Precision Real, bool Single, class LogRatio>
KAC_INLINE Outcome accept_whole(Tile<Real, Single>& tile, const Real* exponentials,
                                const LogRatio& log_ratio) {
  if constexpr (Single) {
    const Real* const offered = tile.densities(tile.proposal);
    Real* const current = tile.densities(tile.walkers);
    if (const Outcome outcome = tile.check(offered); outcome.failed()) [[unlikely]]
      return outcome;
    if (!(log_ratio(0, *offered, *current) > -*exponentials)) return {};
    ++tile.acceptances;
    tile.is_mirrored = true;
    current[0] = offered[0];
    if (tile.target.values > 1) current[1] = offered[1];
    tile.copy_coordinates(tile.proposal, tile.walkers);
    if (tile.proposes_payloads())
      std::memcpy(tile.walkers.payloads, tile.proposal.payloads, tile.payload_bytes);
    return {};
  } else {
    const Outcome outcome = accept(tile, exponentials, 0, tile.dimension, log_ratio);
    for (std::size_t i = 0; tile.proposes_payloads() && i < tile.count(); ++i) {
      const std::size_t offset = i * tile.payload_bytes;
      if (tile.ratios[i] != 0)
        std::memcpy(tile.walkers.payloads + offset, tile.proposal.payloads + offset, tile.payload_bytes);
    }
    return outcome;
  }
}

// For a symmetric proposal.
inline constexpr auto density_ratio = [](std::size_t, auto offered, auto current)
                                          KAC_INLINED { return offered - current; };

// Accepts whole proposals, with the tile's ratios added to the ratio of densities.
template <Precision Real, bool Single>
Outcome accept_with_ratios(Tile<Real, Single>& tile, const Real* exponentials) {
  return accept_whole(tile, exponentials,
                      [ratios = tile.ratios](std::size_t i, Real offered, Real current)
                          KAC_INLINED { return (offered - current) + ratios[i]; });
}

}  // namespace kac::core
