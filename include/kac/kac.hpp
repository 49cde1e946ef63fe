// kac: sequential Monte Carlo and MCMC in fixed memory. This is the whole C++ interface. It adds types and
// sizes to kac.h, whose comments give each call's failures and cost.
#pragma once

// First, so that the message for a mistake in a model starts with few lines of includes.
#include "model.hpp"

// The methods.
#include "backward.hpp"
#include "chains.hpp"
#include "confinement.hpp"
#include "filter.hpp"
#include "fixed_lag.hpp"
#include "history.hpp"
#include "interacting.hpp"
#include "islands.hpp"
#include "kalman.hpp"
#include "kalman_sampler.hpp"
#include "kernel.hpp"
#include "lineage.hpp"
#include "linear.hpp"
#include "math.hpp"
#include "math/arrays.hpp"
#include "parameters.hpp"
#include "path_chain.hpp"
#include "pmmh.hpp"
#include "random.hpp"
#include "rejuvenation.hpp"
#include "repeats.hpp"
#include "resampler.hpp"
#include "sampler.hpp"
#include "smc2.hpp"
#include "snapshot.hpp"
#include "spectrum.hpp"
#include "splitting.hpp"
#include "system.hpp"
#include "team.hpp"
#include "twisted.hpp"
#include "walks.hpp"
