// The resampling schemes: from weights to the indices of ancestors.
#pragma once

#include <span>

#include "platform/team.hpp"
#include "weights/weights.hpp"

namespace kac::core {

constexpr bool is_scheme(kac_scheme scheme) {
  return scheme >= KAC_SYSTEMATIC && scheme <= KAC_ACCEPT_OR_RECYCLE;
}

using Ancestors = std::span<std::uint32_t>;

template <Precision Real>
struct Draw {
  Weights<Real> weights;  // summed, and not extinct
  Real total;             // their sum
  Generator* generator;
  Workspace<Real>* workspace;
  Team* team = nullptr;
};

// Accept-or-recycle needs as many ancestors as weights.
template <Precision Real>
void draw_ancestors(kac_scheme scheme, const Draw<Real>& draw, std::span<std::uint32_t> ancestors);

template <Precision Real>
using DrawAncestors = void (*)(kac_scheme, const Draw<Real>&, Ancestors);

// The systematic scheme with a given uniform, in units of 2^-64. It needs no generator.
template <Precision Real>
void draw_systematic(const Draw<Real>& draw, std::uint64_t uniform, Ancestors ancestors);

// The same with a uniform from the generator.
template <Precision Real>
KAC_INLINE void draw_systematic(const Draw<Real>& draw, Ancestors ancestors) {
  std::uint64_t uniform = 0;
  for (int half = 0; half < 2; ++half) uniform = uniform >> 32 | std::uint64_t{(*draw.generator)()} << 32;
  draw_systematic(draw, uniform, ancestors);
}

// Ancestor 0 is particle 0, and the rest are independent draws, in no set order. There are as many as
// weights, and their array is padded.
template <Precision Real>
void draw_conditionally(const Draw<Real>& draw, std::span<std::uint32_t> ancestors);

// One index, drawn by the weights.
template <Precision Real>
std::uint32_t draw_one(const Draw<Real>& draw);

// Reorders ancestors so that each particle with offspring is its own ancestor. Copying each particle from its
// ancestor then never overwrites one that is still needed. `counts` is room for a number for each
// particle. Those past the last of the ancestors' slots have none to keep.
void keep_survivors_in_place(std::span<std::uint32_t> ancestors, std::span<std::uint32_t> counts);

}  // namespace kac::core
