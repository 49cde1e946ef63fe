"""
    Kernel(kind = :random_walk; scale, acceptance, mean, deviations, covariance)

A Markov kernel for chains, a sampler or a rejuvenator, which also take just its kind. The kinds `:random_walk`,
`:guided_walk` and `:pcn` need no code. The others use the model's:

- `:gibbs`: `gibbs(x, noise, stage)`.
- `:proposal`: a symmetric `propose(x, noise, stage)`, or `propose_asymmetric(x, noise, stage)`, which returns
  log q(x | y) - log q(y | x).
- `:independence`: `draw(x, noise, stage)` and `log_proposal(x)`, or else a Gaussian.

`stage` has the `scale`, `temperature`, `level` and `factor` that the move aims at. A model that has `inside(x)` is
restricted to that set.
"""
struct Kernel
    kind::Symbol
    scale::Float64
    acceptance::Float64
    mean::Any
    deviations::Any
    covariance::Any
end

function Kernel(kind::Symbol = :random_walk; scale = 0, acceptance = 0, mean = nothing, deviations = nothing,
                covariance = nothing)
    choice(CHOICES.kind, :kind, kind)
    return Kernel(kind, scale, acceptance, mean, deviations, covariance)
end

Kernel(kernel::Kernel) = kernel

function show(io::IO, kernel::Kernel)
    given = [name for name in fieldnames(Kernel)[2:end] if getfield(kernel, name) ∉ (0, nothing)]
    print(io, "Kernel(:", kernel.kind, join(", $name = $(getfield(kernel, name))" for name in given), ")")
end

@inline function input(address::Ptr{<:kac_stage})
    (; scale, temperature, level, factor) = unsafe_load(address)
    return ((; scale, temperature, level, factor = factor + 1),)
end

# A Julia function always returns something, so only the part's name can say that it is no ratio.
@inline symmetric_each(f::F, shape, store, raw, stage, _) where {F} = move_each(f, shape, store, raw, stage)

function kernel_moves(::Type{C}, kind) where {C}
    M, Stage = model_type(C), Tuple{Ptr{kac_stage{real_type(C)}}}
    if kind == :gibbs
        require(M, :gibbs)
        return valuer(C, Val(:gibbs), Stage, symmetric_each), C_NULL
    elseif kind == :proposal
        has(M, :propose_asymmetric) && return valuer(C, Val(:propose_asymmetric), Stage, propose_each), C_NULL
        require(M, :propose)
        return valuer(C, Val(:propose), Stage, symmetric_each), C_NULL
    elseif kind == :independence
        return valuer(C, Val(:draw), Stage, symmetric_each), valuer(C, Val(:log_proposal))
    end
    return C_NULL, C_NULL
end

# A walk has no law of its own, so the model must give one.
require_for(kernel, model, name) = Kernel(kernel).kind in (:random_walk, :guided_walk) && require(model, name)

function raw_kernel(given, store::Store, ::Type{T}, n, (move, log_proposal), inside) where {T}
    kernel = Kernel(given)
    return build(kac_kernel{T}; kernel.kind, kernel.scale, kernel.acceptance, move, log_proposal, inside,
                 mean = reals(store, T, :mean, kernel.mean, n),
                 deviations = reals(store, T, :deviations, kernel.deviations, n),
                 covariance = reals(store, T, :covariance, kernel.covariance, n, n))::kac_kernel{T}
end

raw_kernel(kernel, binding::C, n = dimension(binding.model.shape)) where {C<:Binding} =
    raw_kernel(kernel, binding.store, real_type(C), n, kernel_moves(C, Kernel(kernel).kind), valuer(C, Val(:inside)))
