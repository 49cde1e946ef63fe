"""
    Splitting(model, count; quantile = 0.5, seed = 0, scheme, block)

The chance that the chain with `start(x, noise)` and `move(x, noise)` reaches B before A. `score(x)` is `-Inf` in A,
`Inf` in B, and otherwise grows towards B.
"""
struct Splitting{T,M<:Model{T}} <: Object{T}
    store::Store
    binding::Binding{M}
    count::Int
end

function Splitting(model::Model{T}, count::Integer; quantile = 0, options...) where {T}
    require(model, :start, :move, :score)
    binding = Binding(model)
    C = typeof(binding)
    raw = build(kac_splitting_model{T}; model_fields(binding)..., move = mover(C, Val(:move)),
                score = valuer(C, Val(:score)))
    create!(binding.store, @kind(splitting), T, raw, build(kac_options; count, options...),
            build(kac_splitting_options; quantile))
    return Splitting(binding.store, binding, Int(count))
end

@commands Splitting splitting reset
@values Splitting splitting log_probability level levels moves
count(splitting::Splitting) = splitting.count
summarised(::Splitting) = (count, levels, log_probability)

"""
Runs until every replica is in B, or all have entered A, which is an estimate of 0. After `budget` moves of single
replicas it throws `KacError(:cap_reached)`, and another call goes on.
"""
function run!(splitting::Splitting, budget::Integer)
    status = invoke_on(kac_splitting_run, changed!(splitting), budget)
    status == KAC_EXTINCT || check(status, splitting.store)
    return splitting
end

particles(splitting::Splitting) = columns(k -> invoke_on(kac_splitting_column, splitting, k), splitting, READ_ONLY,
                                          splitting.count, dimension(splitting))
payloads(splitting::Splitting) = payload_view(Lease(splitting), shape(splitting),
                                              invoke_on(kac_splitting_payloads, splitting), READ_ONLY, splitting.count)
