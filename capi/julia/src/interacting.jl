# Linear Gaussian models whose matrices depend on a particle.

# A particle's entries are KAC_LINEAR_BLOCK apart, row after row.
@inline function entries(store, first::Ptr{T}, row, size...) where {T}
    strides = length(size) == 1 ? (KAC_LINEAR_BLOCK,) : (size[2] * KAC_LINEAR_BLOCK, KAC_LINEAR_BLOCK)
    return View(store, first + (row - 1) * sizeof(T), WRITABLE, size, strides)
end

@inline function linear_each((f, rows, states), shape, store, raw, arguments::Vararg{Any,N}) where {N}
    x, map = Block(shape, store, raw, READ_ONLY), unsafe_load(last(arguments))
    control = inputs(Base.front(arguments)...)
    for row in 1:count(x)
        line = (matrix = entries(store, map.matrix, row, rows, states), offset = entries(store, map.offset, row, rows),
                covariance = entries(store, map.covariance, row, rows, rows))
        @inline f(line, Particle(x, row), control...)
    end
end

# Each line goes with the size of its matrix, which for the initial law is empty.
function with_lines(model::Model)
    require(model, :states, :observed, :initial, :transition, :sensor)
    (; states, observed, initial, transition, sensor) = model.parts
    return Model(model.shape, (; model.parts..., initial = (initial, states, 0),
                               transition = (transition, states, states), sensor = (sensor, observed, states)))
end

@inline function linear_model(binding::C, ::Type{U}) where {C,U}
    T, parts = real_type(C), binding.model.parts
    Map = Ptr{kac_linear_map{T}}
    transition = U === Missing ? unbound() : block_callback(C, Val(:transition), linear_each, Tuple{Ptr{U},Map})
    return build(kac_linear_model{T}; parts.states, parts.observed, context = context(binding), transition,
                 initial = block_callback(C, Val(:initial), linear_each, Tuple{Map}),
                 sensor = block_callback(C, Val(:sensor), linear_each, Tuple{Map}))
end

function set_linear_model!(object::Object, model::Model)
    new, old = with_lines(model), object.binding.model.parts
    (new.parts.states, new.parts.observed) == (old.states, old.observed) || reject(KAC_BAD_DIMENSION, :model)
    return @invoke set_model!(object::Object, new::Model)
end

"""
    Interacting(model, count; options...)

Interacting Kalman filters. A particle is a regime, with `start(x, noise)` and `move(x, noise[, control])`. Given it,
a linear model of `states` and `observed` components has `initial(line, x)`, `transition(line, x[, control])` and
`sensor(line, x)`. Each writes `line.matrix`, `line.offset` and `line.covariance`, which start as zeros. Observations
are as for `Kalman`, and the options as for a `Filter`.
"""
struct Interacting{T,M<:Model{T}} <: Weighted{T}
    store::Store
    binding::Binding{M}
    observation::Vector{T}
end

@inline function interacting_models(binding::C, ::Type{U}) where {C,U}
    move = U === Missing ? unbound() : mover(C, Val(:move), Tuple{Ptr{U}})
    return build(kac_regime_model{real_type(C)}; model_fields(binding)..., move), linear_model(binding, U)
end

function Interacting(model::Model{T}, count::Integer; options...) where {T}
    require(model, :start, :move)
    binding = Binding(with_lines(model))
    create!(binding.store, @kind(interacting), T, interacting_models(binding, Missing)...,
            build(kac_options; count, options...))
    return Interacting(binding.store, binding, zeros(T, model.parts.observed))
end

cloud(filter::Interacting) = Cloud(kac_interacting_cloud, filter, WRITABLE)
log_likelihood(filter::Interacting) = log_z(filter)
set_model!(filter::Interacting, model::Model) = set_linear_model!(filter, model)
@commands Interacting interacting reset

@inline expect!(filter::Interacting, ::Type{U}) where {U} =
    (call(kac_interacting_set_model, filter, interacting_models(filter.binding, U)...); filter)

predict!(filter::Interacting, control::U = nothing) where {U} =
    call!(kac_interacting_predict, expect!(filter, U), control_of(filter, control))
update!(filter::Interacting, y) = call!(kac_interacting_update, filter, real_observation(filter, y))
step!(filter::Interacting, y, control::U = nothing) where {U} =
    call!(kac_interacting_step, expect!(filter, U), real_observation(filter, y), control_of(filter, control))

function run!(filter::Interacting{T}, observations, controls = nothing) where {T}
    series = real_series(T, observations, length(filter.observation), controls)
    return call!(kac_interacting_run, expect!(filter, control_type(series)), series)
end

linear_states(object::Object) = object.binding.model.parts.states

# Of the whole mixture, or given one particle.
state(filter::Interacting; law = :after_weighting) =
    gaussian(kac_interacting_state, filter, linear_states(filter), law_code(law))
state(filter::Interacting, particle::Integer; law = :after_weighting) =
    gaussian(kac_interacting_particle, filter, linear_states(filter), law_code(law), from_zero(particle))
