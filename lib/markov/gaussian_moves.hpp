// One step of each kernel whose proposal is Gaussian.
#pragma once

#include "markov/acceptance.hpp"

namespace kac::core {

template <Precision Real, bool Single>
Outcome random_walk(Tile<Real, Single>& tile, const StepNoise<Real>& noise) {
  tile.each_entry(tile.dimension, [x = tile.walkers, y = tile.proposal, z = tile.normals(noise),
                                   scale = tile.stage.scale](std::size_t k, std::size_t i) KAC_INLINED {
    y.state[k * y.stride + i] = x.state[k * x.stride + i] + scale * z.state[k * z.stride + i];
  });
  if (const Outcome outcome = tile.evaluate(tile.proposed(noise)); outcome.failed()) return outcome;
  return accept_whole(tile, noise.tests, density_ratio);
}

// Gustafson 1998.
template <Precision Real, bool Single>
Outcome guided_walk(Tile<Real, Single>& tile, const StepNoise<Real>& noise) {
  tile.copy_coordinates(tile.walkers, tile.proposal);
  for (std::size_t k = 0; k < tile.dimension; ++k) {
    const Real* const x = tile.walkers.state + k * tile.walkers.stride;
    Real* const y = tile.proposal.state + k * tile.proposal.stride;
    std::int8_t* const directions = tile.directions(k);
    const Real* const exponentials = noise.tests + k * noise.stride;
    tile.each([=, z = noise.normals + k * noise.stride, scale = tile.stage.scale](std::size_t i)
                  KAC_INLINED { y[i] = x[i] + static_cast<Real>(directions[i]) * (scale * kac::abs(z[i])); });
    Outcome outcome = tile.evaluate(tile.proposed(noise, first_coordinate_key + k));
    if (!outcome.failed()) outcome = accept(tile, exponentials, k, k + 1, density_ratio);
    if (outcome.failed()) return outcome;
    tile.each([=, accepted = tile.ratios](std::size_t i) KAC_INLINED {
      y[i] = x[i];
      // A walker that sits this step out keeps its direction.
      const int flips = static_cast<int>(accepted[i] == 0) & static_cast<int>(exponentials[i] > 0);
      directions[i] = static_cast<std::int8_t>(directions[i] * (1 - 2 * flips));
    });
  }
  return {};
}

// Adds sign * |L^-1 (x - mean)|^2 / 2 to the ratios, and uses up the normals as room.
template <Precision Real, bool Single>
void add_half_distance(Tile<Real, Single>& tile, typename Tile<Real, Single>::Rows points, Real sign,
                       const StepNoise<Real>& noise) {
  const bool dense = tile.is_dense();
  for (std::size_t j = 0; j < tile.dimension; ++j) {
    Real* const white = noise.normals + j * noise.stride;
    Real diagonal = tile.markov.deviations()[j];
    tile.each([white, x = points.state + j * points.stride, mean = tile.markov.mean()[j]](std::size_t i)
                  KAC_INLINED { white[i] = x[i] - mean; });
    if (dense) {
      const Real* const row = tile.markov.matrix() + j * tile.dimension;
      tile.each_column(
          j, [white, row, earlier = noise.normals, stride = noise.stride](std::size_t k, std::size_t i)
                 KAC_INLINED { white[i] -= row[k] * earlier[k * stride + i]; });
      diagonal = row[j];
    }
    tile.each([white, inverse = 1 / diagonal, half = sign / 2, ratios = tile.ratios](std::size_t i)
                  KAC_INLINED {
                    white[i] *= inverse;
                    ratios[i] += half * (white[i] * white[i]);
                  });
  }
}

// pCN (Neal 1998; Cotter, Roberts, Stuart and White 2013). An independent Gaussian proposal is its case of
// scale 1.
template <Precision Real, bool Single>
Outcome autoregression(Tile<Real, Single>& tile, const StepNoise<Real>& noise) {
  const Real scale = tile.markov.kind() == KAC_PCN ? tile.stage.scale : 1;
  tile.each_entry(
      tile.dimension, [x = tile.walkers, y = tile.proposal, z = tile.normals(noise), scale,
                       keep = kac::sqrt((1 - scale) * (1 + scale)),
                       mean = tile.markov.mean().data()](std::size_t k, std::size_t i) KAC_INLINED {
        y.state[k * y.stride + i] =
            mean[k] + (keep * (x.state[k * x.stride + i] - mean[k]) + scale * z.state[k * z.stride + i]);
      });
  if (const Outcome outcome = tile.evaluate(tile.proposed(noise)); outcome.failed()) return outcome;
  if (tile.target.relative) return accept_whole(tile, noise.tests, density_ratio);
  std::fill_n(tile.ratios, tile.count(), Real(0));
  add_half_distance(tile, tile.proposal, Real(1), noise);
  add_half_distance(tile, tile.walkers, Real(-1), noise);
  return accept_with_ratios(tile, noise.tests);
}

}  // namespace kac::core
