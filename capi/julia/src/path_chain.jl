"""
    PathChain(model, series, count; method = :particle_gibbs, seed = 0, burn_in = 0, scheme, when, threshold)

A Markov chain on the whole path of a filter's model. The other methods are `:backward_gibbs`, `:ancestor_gibbs`,
`:pimh` and `:prior_paths`. The model may have `update(path, generator)`, which redraws parameters that its functions
share, and `track(path)`, which returns its `quantities`. By default quantity `(t - 1) * dimension + k` is coordinate
`k` at observation `t`.
"""
struct PathChain{T,M<:Model{T}} <: Object{T}
    store::Store
    binding::Binding{M}
    quantities::Int
end

# The model gets a generator of its own, since the library's may be on the stack.
function update_by((f, generator), shape, store, path, address::Ptr{kac_generator})
    generator.raw = unsafe_load(address)
    f(Path(shape, store, path), generator)
    unsafe_store!(address, generator.raw)
end

track_path((f, quantities), shape, store, path, values) =
    store_quantities(values, f(Path(shape, store, path)), quantities)

function for_paths(model::Model)
    updates = has(model, :update) ? (; updated = (model.parts.update, Generator(0))) : (;)
    return Model(model.shape, (; with_quantities(model).parts..., updates...))
end

PathChain(model::Model, observations, count::Integer; options...) =
    PathChain(model, Series(observations), count; options...)

function PathChain(model::Model{T}, series::Series{Y,U}, count::Integer; method = :particle_gibbs,
                   options...) where {T,Y,U}
    binding = Binding(for_paths(model))
    C, RawPath = typeof(binding), Ptr{kac_path{T}}
    raw = build(kac_path_chain_options{T}; count, method = choice(KAC_PARTICLE_GIBBS_ENUM, :method, method),
                update = callback(C, Val(:updated), update_by, Tuple{RawPath,Ptr{kac_generator}}),
                track = callback(C, Val(:tracked), track_path, Tuple{RawPath,Ptr{T}}),
                quantities = quantities(model), options...)
    keep(binding.store, series)
    create!(binding.store, @kind(path_chain), T, filter_model(binding, Y, U), series, raw)
    tracked = has(model, :track) ? quantities(model) : length(series) * dimension(model.shape)
    return PathChain(binding.store, binding, Int(tracked))
end

function set_model!(chain::PathChain, model::Model)
    quantities(model) == quantities(chain.binding.model) || reject(KAC_BAD_DIMENSION, :quantities)
    return @invoke set_model!(chain::Object, for_paths(model)::Model)
end

@commands PathChain path_chain reset run
@values PathChain path_chain sweeps draws acceptance_rate log_likelihood
quantities(chain::PathChain) = chain.quantities
@monitored PathChain path_chain
summarised(::PathChain) = (sweeps, acceptance_rate)

"A copy of the current path, or `nothing` before the first."
function path(chain::PathChain)
    address = invoke_on(kac_path_chain_path, chain)
    return address == C_NULL ? nothing : copied_path(chain, address)
end

"Sets the path of particle Gibbs, from a matrix with a row for each time."
function set_path!(chain::PathChain{T}, states::AbstractMatrix, payloads = nothing) where {T}
    steps = size(states, 1)
    isnothing(payloads) || length(payloads) == steps || mismatch(:payloads, steps, length(payloads))
    held = isnothing(payloads) ? C_NULL : collect(payload_type(shape(chain)), payloads)
    rows = reals(Store(), T, :states, states, steps, dimension(chain))
    return call!(kac_path_chain_set_path, chain, rows, held, steps)
end
