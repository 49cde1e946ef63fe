#include "estimates/cloud.hpp"

#include "estimates/picking.hpp"

namespace kac::core {

template <Precision Real>
const Real* Cloud<Real>::normalise(const BlockWeights<Real>& block, std::size_t length) const {
  Real* const weights = workspace_->weights;
  detail::for_each_index(round_up(length, padding),
                         [=, unscaled = block.unscaled, scale = block.scale](std::size_t i)
                             KAC_INLINED { weights[i] = unscaled[i] * scale; });
  return weights;
}

template <Precision Real>
Outcome Cloud<Real>::check_column(const Real* column, Real limit) const {
  const auto is_bad = [limit](Real value) KAC_INLINED { return !(kac::abs(value) <= limit); };
  const auto has_bad = [is_bad, values = column + first_, size = count()]() KAC_INLINED {
    detail::Bits<Real> bad = 0;
    for (std::size_t i = 0; i < size; ++i) bad |= mask_if<detail::Bits<Real>>(is_bad(values[i]));
    return bad != 0;
  };
  Outcome outcome;
  if (!detail::vectorised(has_bad)) return outcome;
  for_each_unscaled([&](std::size_t first, std::size_t length, const BlockWeights<Real>& weights) {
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
  const Real log_sum = kac::log(sum_);
  if (slot_ == Slot::none) {
    std::fill_n(log_weights, length, -log_sum);
    return;
  }
  detail::for_each_index(length, [=, stored = particles().reals(slot_) + first, peak = peak_](std::size_t i)
                                     KAC_INLINED { log_weights[i] = (stored[i] - peak) - log_sum; });
}

template class Cloud<float>;
template class Cloud<double>;

}  // namespace kac::core
