// Checks the parameters of a scalar distribution, over arrays.
#pragma once

#include "kac/random.hpp"
#include "random/tiles.hpp"

namespace kac::core {

// Why a law that is not valid is refused.
template <class Law>
kac_status refusal(Law /*law*/) {
  return KAC_BAD_PARAMETER;
}
template <Precision Real>
kac_status refusal(Uniform<Real> /*law*/) {
  return KAC_BAD_RANGE;
}
template <Precision Real>
kac_status refusal(Integer<Real> /*law*/) {
  return KAC_BAD_RANGE;
}
template <Precision Real>
kac_status refusal(Bernoulli<Real> /*law*/) {
  return KAC_BAD_PROBABILITY;
}
template <Precision Real>
kac_status refusal(Binomial<Real> law) {
  return law.trials < 0 ? KAC_BAD_PARAMETER : KAC_BAD_PROBABILITY;
}

// g++ keeps in memory any object that is made in the very body of a loop marked independent, and then cannot
// vectorise it. So the law is made in here.
template <class Law, class... Parameters>
KAC_INLINE bool is_valid(Parameters... parameters) {
  return Law{parameters...}.valid();
}

template <class Law, class... Parameters>
bool all_valid(std::size_t count, const Stepped<Parameters>&... parameters) {
  if (detail::all(parameters.step == 0 ...)) return Law{parameters[0]...}.valid();
  return all_satisfy<is_valid<Law, Parameters...>>(count, parameters...);
}

template <class Law, class... Parameters>
kac_status check_parameters(std::size_t count, const Stepped<Parameters>&... parameters) {
  if (!detail::all(parameters.first != nullptr...)) return KAC_NULL_ARGUMENT;
  if (all_valid<Law>(count, parameters...)) return KAC_OK;
  std::size_t fault = 0;
  while (fault + 1 < count && Law{parameters[fault]...}.valid()) ++fault;
  return refusal(Law{parameters[fault]...});
}

}  // namespace kac::core
