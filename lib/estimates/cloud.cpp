#include "estimates/cloud.hpp"

namespace kac::core {

template <Precision Real>
const Real* Cloud<Real>::read_block(std::size_t first, std::size_t length) const {
  Real* const weights = system_.workspace().weights;
  const std::size_t padded = round_up(length, padding);
  Real scale = 1 / law_.totals.sum;
  if (law_.slot == Slot::none) {
    std::fill(std::fill_n(weights, length, scale), weights + padded, 0);
    return weights;
  }
  const Real* unscaled = weights;
  if (law_.slot == particles().progress.after.slot) {
    unscaled = particles().weights().read_block(first / weight_block, weights);
    scale *= particles().sums()[first / weight_block].scale;
  } else {
    kernels<Real>().exponentiate(particles().reals(law_.slot) + first, length, law_.totals.peak, weights);
  }
  detail::for_each_index(padded, [=](std::size_t i) KAC_INLINED { weights[i] = unscaled[i] * scale; });
  return weights;
}

template <Precision Real>
Outcome Cloud<Real>::check_column(const Real* column, Real limit) const {
  const auto is_bad = [limit](Real value) KAC_INLINED { return !(kac::abs(value) <= limit); };
  const auto bad_values = detail::vectorised([is_bad, first = column + first_, end = column + end_]()
                                                 KAC_INLINED { return std::count_if(first, end, is_bad); });
  Outcome outcome;
  if (bad_values == 0) return outcome;
  for_each_block([&](std::size_t first, std::size_t length, const Real* weights) {
    for (std::size_t i = 0; i < length && !outcome.failed(); ++i) {
      if (weights[i] > 0 && is_bad(column[first + i])) outcome = fault_at(KAC_BAD_STATE, first + i);
    }
  });
  return outcome;
}

template <Precision Real>
void Cloud<Real>::write_weights(Real* weights) const {
  for_each_block([=](std::size_t first, std::size_t length, const Real* block) {
    std::copy_n(block, length, weights + first);
  });
}

template <Precision Real>
void Cloud<Real>::write_log_weights(std::size_t first, std::size_t length, Real* log_weights) const {
  const Real log_sum = kac::log(law_.totals.sum);
  if (law_.slot == Slot::none) {
    std::fill_n(log_weights, length, -log_sum);
    return;
  }
  detail::for_each_index(
      length, [=, stored = particles().reals(law_.slot) + first, peak = law_.totals.peak](std::size_t i)
                  KAC_INLINED { log_weights[i] = (stored[i] - peak) - log_sum; });
}

template class Cloud<float>;
template class Cloud<double>;

}  // namespace kac::core
