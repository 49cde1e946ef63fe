"""
Sequential Monte Carlo and MCMC in fixed memory, by an installed libkac. Start from [`Model`](@ref) and
[`Filter`](@ref). The manual is docs/julia.md in kac's repository.
"""
module Kac

import Libdl, Random
import Base: count, length, show

export Model, Blockwise, Kernel, Series, Generator, Estimate, KacError, Team
export System, Filter, Chains, Sampler, Pmmh, PathChain, Smc2, Islands, History, Lineage
export normal, uniform, normals, uniforms, payload, set_payload!, current_step
export reset!, predict!, update!, step!, run!, move!, weight!, resample!, record!, follow!, set_team!, set_model!
export particles, column, payloads, ancestors, weights, log_weights, log_z, log_likelihood, effective_sample_size
export variance, covariance, expectation, estimate, acceptance_rate, warm_up!, sample!, r_hat

# Exported, these would clash with those of Statistics, which take kac's objects too.
public mean, quantile

# Likewise, `save` would with that of FileIO.
public save, save!, restore!, snapshot_bytes, describe_snapshot, SnapshotInfo

include("raw.jl")
using .Raw

const Precision = Union{Float32,Float64}

# What every method is made of.
include("library.jl")
include("errors.jl")
include("structs.jl")
include("object.jl")
include("views.jl")
include("model.jl")
include("block.jl")
include("callbacks.jl")
include("series.jl")

include("generator.jl")
include("maths.jl")
include("distributions.jl")
include("resampler.jl")
include("repeats.jl")
include("team.jl")
include("cloud.jl")
include("system.jl")
include("filter.jl")
include("history.jl")
include("lineage.jl")
include("backward.jl")
include("kernel.jl")
include("chains.jl")
include("sampler.jl")
include("rejuvenation.jl")
include("path_chain.jl")
include("parameters.jl")
include("pmmh.jl")
include("twisted.jl")
include("confinement.jl")
include("spectrum.jl")
include("walks.jl")
include("splitting.jl")
include("kalman.jl")
include("interacting.jl")
include("nest.jl")
include("islands.jl")
include("smc2.jl")
include("snapshot.jl")

end
