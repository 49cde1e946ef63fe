# Hidden Markov models, and their particle filter.

@inline function transition_each(f::F, shape, store, from, to, control, values) where {F}
    x, next = Block(shape, store, from, READ_ONLY), Block(shape, store, to, READ_ONLY)
    transition_block(f, results(x, values), x, next, input(control)...)
end

@inline transition_block(f::Blockwise, values, from, to, control...) = (f.f(values, from, to, control...); nothing)
@inline function transition_block(f::F, values, from, to, control...) where {F}
    for row in 1:count(from)
        value = @inline f(Particle(from, row), Particle(to, row), control...)
        @inbounds values[row] = value
    end
end

# C wants a move and a potential even in a call that uses neither, and whose input types are not known.
unbound(::Ptr{Cvoid}) = Int32(1)
unbound() = @cfunction(unbound, Int32, (Ptr{Cvoid},))

# The callbacks for observations of type Y and controls of type U. Missing stands for one that will not come.
@inline function filter_model(::Type{C}, context, injection, ::Type{Y}, ::Type{U}) where {C,Y,U}
    T, M = real_type(C), model_type(C)
    require(M, :start, :move, :log_potential)
    Seen, Control, Both = Tuple{Ptr{Y}}, Tuple{Ptr{U}}, Tuple{Ptr{Y},Ptr{U}}
    moves = U === Missing ? (; move = unbound()) : (;
        move = mover(C, Val(:move), Control), inject = mover(C, Val(:inject), Control),
        log_transition = valuer(C, Val(:log_transition), Tuple{Ptr{kac_block{T}},Ptr{U}}, transition_each))
    weighs = (; log_potential = Y === Missing ? unbound() : valuer(C, Val(:log_potential), Seen))
    guides = Y === Missing || U === Missing ? (;) : (;
        propose_start = valuer(C, Val(:propose_start), Seen, propose_each),
        propose = valuer(C, Val(:propose), Both, propose_each), look_ahead = valuer(C, Val(:look_ahead), Both))
    return build(kac_filter_model{T}, (; shape_fields(shape(M))..., context, start = mover(C, Val(:start)),
                                       injection, moves..., weighs..., guides...))
end

injection(model::Model) = get(model.parts, :injection, 0)

@inline filter_model(binding::Binding, ::Type{Y} = Missing, ::Type{U} = Missing) where {Y,U} =
    filter_model(typeof(binding), context(binding), injection(binding.model), Y, U)

"""
    Filter(model, count; seed = 0, scheme = :systematic, when = :below_threshold, threshold = 0.5, block = 512)

A particle filter, with the state at time 0 drawn. The model has `start(x, noise)`, `move(x, noise[, control])` and
`log_potential(x, y)`, whose observations and controls are of any types. It may also have
`propose_start(x, noise, y)` and `propose(x, noise, y[, control])`, which return their log-ratios,
`look_ahead(x, y[, control])`, `log_transition(from, to[, control])`, and `injection` with
`inject(x, noise[, control])`.
"""
struct Filter{T,M<:Model{T}} <: Weighted{T}
    store::Store
    binding::Binding{M}
end

function Filter(model::Model{T}, count::Integer; options...) where {T}
    binding = Binding(model)
    raw = build(kac_options; count, options...)
    return Filter(create!(binding.store, @kind(filter), T, filter_model(binding), raw), binding)
end

cloud(filter::Filter) = Cloud(kac_filter_cloud, filter, WRITABLE)

"Of all the observations so far."
log_likelihood(filter::Filter) = log_z(filter)

reset!(filter::Filter, seed::Integer) = call!(kac_filter_reset, filter, filter_model(filter.binding), seed)

# The types of the inputs are known only at each call, so each binds the model anew.
@inline expect!(filter::Filter, ::Type{Y}, ::Type{U}) where {Y,U} =
    (call(kac_filter_set_model, filter, filter_model(filter.binding, Y, U)); filter)

"Moves to the next time, after resampling if that is due."
predict!(filter::Filter, control::U = nothing) where {U} =
    call!(kac_filter_predict, expect!(filter, Missing, U), control_of(filter, control))

"Takes in an observation of the current time, which may be `missing`."
update!(filter::Filter, y::Y) where {Y} =
    call!(kac_filter_update, expect!(filter, Y, Missing), observation_of(filter, y))

"Predicts and then updates. The first observation is of time 0, so the first step only updates."
step!(filter::Filter, y::Y, control::U = nothing) where {Y,U} =
    call!(kac_filter_step, expect!(filter, Y, U), observation_of(filter, y), control_of(filter, control))

"Steps through a `Series`, or through observations and optional controls."
run!(filter::Filter, series::Series{Y,U}) where {Y,U} = call!(kac_filter_run, expect!(filter, Y, U), series)
run!(filter::Filter, observations, controls...) = run!(filter, Series(observations, controls...))
