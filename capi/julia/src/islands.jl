"""
    Islands(model, islands, count; inner = (;), options...)

`islands` filters of `count` particles each. The options are a `System`'s, for the selection between islands, and
`inner` holds those of each filter. Its own cloud is of the islands, and `state(islands)` is the law of the state.
"""
struct Islands{T,M<:Model{T}} <: Weighted{T}
    store::Store
    binding::Binding{M}
end

function Islands(model::Model{T}, islands::Integer, count::Integer; inner = (;), options...) where {T}
    binding = Binding(model)
    create!(binding.store, @kind(islands), T, filter_model(binding),
            build(kac_options; count = islands, options...), build(kac_options; count, inner...))
    return Islands(binding.store, binding)
end

shape(::Islands{T}) where {T} = Shape{T,0,0,0,Nothing}()
cloud(islands::Islands) = Cloud(kac_islands_cloud, islands, READ_ONLY)
state(islands::Islands) = Nest(islands.store, invoke_on(kac_islands_nest, islands), islands.binding.model.shape)
log_likelihood(islands::Islands) = log_z(islands)
reset!(islands::Islands, seed::Integer) = call!(kac_islands_reset, islands, filter_model(islands.binding), seed)

"Log Z with its error, from islands that have stayed independent."
estimate_log_z(islands::Islands) = estimated(kac_islands_log_z, islands)

@inline expect!(islands::Islands, ::Type{Y}, ::Type{U}) where {Y,U} =
    (call(kac_islands_set_model, islands, filter_model(islands.binding, Y, U)); islands)

step!(islands::Islands, y::Y, control::U = nothing) where {Y,U} =
    call!(kac_islands_step, expect!(islands, Y, U), observation_of(islands, y), control_of(islands, control))
run!(islands::Islands, series::Series{Y,U}) where {Y,U} = call!(kac_islands_run, expect!(islands, Y, U), series)
run!(islands::Islands, observations, controls...) = run!(islands, Series(observations, controls...))

"Takes steps of a model whose `log_potential(x)` has no observation."
iterate!(islands::Islands, steps::Integer) = call!(kac_islands_iterate, expect!(islands, Nothing, Nothing), steps)
