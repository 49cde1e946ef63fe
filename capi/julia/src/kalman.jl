"""
    Kalman([T = Float64]; initial_mean, initial_covariance, transition, sensor, control_matrix, window = 0)

The Kalman filter, which stores its latest `window` steps for smoothing. `transition` and `sensor` are named tuples of
a `matrix`, an `offset` and a `covariance`. Whatever is left out is zero, and a number serves for a size of 1. An
observation is a number, a vector or a tuple, in which `missing` or NaN is a missing component.
"""
struct Kalman{T} <: Object{T}
    store::Store
    states::Int
    observation::Vector{T}
    control::Vector{T}
end

function kalman_map(store, ::Type{T}, rows, states; matrix, offset = nothing, covariance = nothing) where {T}
    return build(kac_kalman_map{T}; matrix = reals(store, T, :matrix, matrix, rows, states),
                 offset = reals(store, T, :offset, offset, rows),
                 covariance = reals(store, T, :covariance, covariance, rows, rows))
end

function Kalman(::Type{T} = Float64; transition, sensor, initial_mean = nothing, initial_covariance = nothing,
                control_matrix = nothing, window = 0) where {T<:Precision}
    n, m, copies = size(transition.matrix, 1), size(sensor.matrix, 1), Store()
    controls = isnothing(control_matrix) ? 0 : size(control_matrix, 2)
    raw = build(kac_kalman_model{T}; states = n, observed = m, controls,
                initial_mean = reals(copies, T, :initial_mean, initial_mean, n),
                initial_covariance = reals(copies, T, :initial_covariance, initial_covariance, n, n),
                transition = kalman_map(copies, T, n, n; transition...),
                sensor = kalman_map(copies, T, m, n; sensor...),
                control_matrix = reals(copies, T, :control_matrix, control_matrix, n, controls))
    store = GC.@preserve copies create!(Store(), @kind(kalman), T, raw, window)
    return Kalman(store, n, zeros(T, m), zeros(T, controls))
end

dimension(kalman::Kalman) = kalman.states
current_step(kalman::Kalman) = Int(invoke_on(kac_kalman_time, kalman))
first_step(kalman::Kalman) = Int(invoke_on(kac_kalman_first_time, kalman))
@values Kalman kalman log_likelihood log_likelihood_increment
summarised(::Kalman) = (dimension, current_step, log_likelihood)

reset!(kalman::Kalman) = call!(kac_kalman_reset, kalman, C_NULL)

function set_transition!(kalman::Kalman{T}; control_matrix = nothing, transition...) where {T}
    n, copies = kalman.states, Store()
    control = something(reals(copies, T, :control_matrix, control_matrix, n, length(kalman.control)), C_NULL)
    GC.@preserve copies call!(kac_kalman_set_transition, kalman, kalman_map(copies, T, n, n; transition...), control)
end

function set_sensor!(kalman::Kalman{T}; sensor...) where {T}
    copies = Store()
    raw = kalman_map(copies, T, length(kalman.observation), kalman.states; sensor...)
    GC.@preserve copies call!(kac_kalman_set_sensor, kalman, raw)
end

real_observation(_, ::Missing) = C_NULL
real_observation(object, y) = fill_reals!(object.observation, :observation, y)
real_control(_, ::Nothing) = C_NULL
real_control(kalman, control) = fill_reals!(kalman.control, :control, control)

predict!(kalman::Kalman, control = nothing) = call!(kac_kalman_predict, kalman, real_control(kalman, control))
update!(kalman::Kalman, y) = call!(kac_kalman_update, kalman, real_observation(kalman, y))
step!(kalman::Kalman, y, control = nothing) =
    call!(kac_kalman_step, kalman, real_observation(kalman, y), real_control(kalman, control))

function run!(kalman::Kalman{T}, observations, controls = nothing) where {T}
    width = length(kalman.control)
    rows = isnothing(controls) ? nothing : map(Tuple, eachcol(flattened(T, :control, controls, width)))
    return call!(kac_kalman_run, kalman, real_series(T, observations, length(kalman.observation), rows))
end

function gaussian(f::F, object::Object, n, arguments...) where {F}
    mean, covariance = vector_for(object, n), matrix_for(object, n)
    call(f, object, arguments..., mean, covariance)
    return (; mean, covariance)
end

"The `mean` and `covariance` of the current linear state."
state(kalman::Kalman) = gaussian(kac_kalman_state, kalman, kalman.states)

"The same of an observation of it."
forecast(kalman::Kalman) = gaussian(kac_kalman_forecast, kalman, length(kalman.observation))

function stored_laws(f, kalman::Kalman{T}, steps::UnitRange) where {T}
    first(steps) >= 0 || reject(KAC_BAD_STEP, :steps)
    n = kalman.states
    means, covariances = Array{T}(undef, n, length(steps)), Array{T}(undef, n, n, length(steps))
    call(f, kalman, first(steps), length(steps), means, covariances, 0)
    return [(mean = means[:, t], covariance = covariances[:, :, t]) for t in 1:length(steps)]
end

stored_steps(kalman::Kalman) = first_step(kalman):current_step(kalman)

"The laws of the states at a range of stored steps, each given the observations up to it."
filtered(kalman::Kalman, steps = stored_steps(kalman)) = stored_laws(kac_kalman_filtered, kalman, steps)

"The same, given all the observations so far."
smoothed(kalman::Kalman, steps = stored_steps(kalman)) = stored_laws(kac_kalman_smoothed, kalman, steps)
