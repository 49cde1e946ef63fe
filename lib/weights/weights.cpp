#include "weights/weights.hpp"

#include <span>

#include "weights/compensated.hpp"

namespace kac::core {
namespace {

// Any unit will do for a block of zeros.
template <Precision Real>
Sums<Real> exponentiate(const Real* log_weights, std::size_t count, Real peak, Real* weights) {
  return kernels<Real>().exponentiate(log_weights, count, peak > -infinity<Real> ? peak : 0, weights);
}

}  // namespace

template <Precision Real>
Outcome Weights<Real>::find_peak(std::size_t block, Real& peak) const {
  std::size_t particle = block * weight_block;
  peak = kernels<Real>().peak(log_weights + particle, length_of(block));
  if (peak < infinity<Real>) return {};
  while (log_weights[particle] < infinity<Real>) ++particle;
  return fault_at(KAC_BAD_WEIGHT, particle);
}

template <Precision Real>
void Weights<Real>::sum_block(std::size_t block, Real peak, Workspace<Real>& workspace) const {
  const std::size_t first = block * weight_block;
  Real* const weights = cache != nullptr ? cache + first : workspace.weights;
  record_block(block, exponentiate(log_weights + first, length_of(block), peak, weights), peak);
}

template <Precision Real>
void Weights<Real>::add_up(Totals<Real>& totals) const {
  const std::span all(blocks, block_count(count));
  Real peak = -infinity<Real>;
  for (const BlockSums<Real>& block : all) peak = std::max(peak, block.peak);
  if (peak == -infinity<Real>) {
    totals = Totals<Real>::extinct();
    return;
  }
  totals.peak = peak;
  // The short cut changes no bit, so firmware does without it.
  if (has_vector_kernels && all.size() == 1) {
    blocks->scale = 1;
    totals.sum = blocks->sum;
    totals.squares = blocks->squares;
  } else {
    for (BlockSums<Real>& block : all) block.scale = kac::exp(block.peak - peak);
    PositiveSum<Real> sum;
    PositiveSum<Real> squares;
    for (const BlockSums<Real>& block : all) {
      sum.add(block.sum * block.scale);
      squares.add(block.squares * block.scale * block.scale);
    }
    totals.sum = sum.value();
    totals.squares = squares.value();
  }
  totals.log_mean = detail::log_normal_number(totals.sum / static_cast<Real>(count));
}

template <Precision Real>
const Real* Weights<Real>::read_block(std::size_t block, Real* room) const {
  const std::size_t first = block * weight_block;
  if (cache != nullptr) return cache + first;
  exponentiate(log_weights + first, length_of(block), blocks[block].peak, room);
  return room;
}

template struct Weights<float>;
template struct Weights<double>;

}  // namespace kac::core
