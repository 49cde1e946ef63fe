// For each kind of handle, the C function that names what its init refused.
#pragma once

#include "kac.h"

namespace kac::detail {

constexpr auto refusal_function(kac_team* /*kind*/) { return kac_team_refusal; }

#define KAC_REFUSAL(kind, init)                                                 \
  constexpr auto refusal_function(kac_##kind*) { return kac_##init##_refusal; } \
  constexpr auto refusal_function(kacf_##kind*) { return kacf_##init##_refusal; }
KAC_REFUSAL(backward, backward)
KAC_REFUSAL(chains, chains)
KAC_REFUSAL(confinement, confinement)
KAC_REFUSAL(filter, filter)
KAC_REFUSAL(fixed_lag, fixed_lag)
KAC_REFUSAL(history, history)
KAC_REFUSAL(interacting, interacting)
KAC_REFUSAL(islands, islands_spread)
KAC_REFUSAL(kalman, kalman)
KAC_REFUSAL(kalman_sampler, kalman_sampler)
KAC_REFUSAL(lineage, lineage)
KAC_REFUSAL(path_chain, path_chain)
KAC_REFUSAL(pmmh, pmmh)
KAC_REFUSAL(rejuvenator, rejuvenator)
KAC_REFUSAL(refresher, refresher)
KAC_REFUSAL(resampler, resampler)
KAC_REFUSAL(sampler, sampler)
KAC_REFUSAL(smc2, smc2_spread)
KAC_REFUSAL(spectrum, spectrum)
KAC_REFUSAL(splitting, splitting)
KAC_REFUSAL(system, system)
KAC_REFUSAL(twisted, twisted)
KAC_REFUSAL(walks, walks)
#undef KAC_REFUSAL

}  // namespace kac::detail
