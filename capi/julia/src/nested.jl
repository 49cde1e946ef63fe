# Particle systems whose particles each carry a filter.

"The law of the state, pooled over the filters of `Islands` or `Smc2`. `state(object)` gives it."
struct Nest{T,S<:Shape{T}} <: Object{T}
    store::Store
    pointer::Ptr{Cvoid}
    shape::S
end

Base.unsafe_convert(::Type{Ptr{Cvoid}}, nest::Nest) = nest.pointer
shape(nest::Nest) = nest.shape
summarised(::Nest) = (dimension,)

function moment(f, nest::Nest, arrays...)
    call(f, nest, arrays...)
    return last(arrays)
end

mean(nest::Nest) = moment(kac_nest_mean, nest, vector_for(nest))
variance(nest::Nest) = moment(kac_nest_variance, nest, vector_for(nest), vector_for(nest))
covariance(nest::Nest) = moment(kac_nest_covariance, nest, vector_for(nest), matrix_for(nest))
expectation(f::F, nest::Nest{T}) where {F,T} = output(kac_nest_expectation, T, nest, function_of(nest, f)...)

"One outer particle's filter, as a cloud."
member(nest::Nest, index::Integer) = lent_cloud(kac_nest_member, nest, from_zero(index))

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

raw_moves(binding::Binding{<:Model{T}}, moves, most_moves, deviations) where {T} =
    build(kac_smc2_moves{T}; moves, most_moves,
          deviations = reals(binding.store, T, :deviations, deviations, dimension(binding.model.shape)))

"""
    Smc2(prior, parameters, count; inner = (;), moves, most_moves, deviations, options...)

SMC² with `parameters` outer particles, each with a filter of `count`. The prior is as for `Pmmh`, with a `start`.
`step!` and `run!` take the whole series so far, and take in its next observation or all that are new. Its cloud is
the posterior of the parameters, and `state(sampler)` is the law of the state.
"""
struct Smc2{T,M<:Model{T},I} <: Weighted{T}
    store::Store
    binding::Binding{M}
    instance::Type{I}
    parameters::kac_parameters{T}
end

function Smc2(prior::Model{T}, parameters::Integer, count::Integer; inner = (;), moves = 0, most_moves = 0,
              deviations = nothing, options...) where {T}
    require(prior, :start)
    binding = Binding(prior)
    I, raw = instances(binding)
    arguments = (raw, instance_model(I, Missing, Missing),
                 build(kac_options; count = parameters, options...), build(kac_options; count, inner...))
    initialise!(binding.store, @kind(smc2), T, kac_smc2_bytes(T, arguments...), arguments...,
                raw_moves(binding, moves, most_moves, deviations))
    return Smc2(binding.store, binding, I, raw)
end

state(sampler::Smc2{T,M,I}) where {T,M,I} = Nest(sampler.store, invoke_on(kac_smc2_nest, sampler), shape(model_type(I)))

function series_for(sampler::Smc2{T,M,I}, given...) where {T,M,I}
    series = Series(given...)
    model = instance_model(I, observation_type(series), control_type(series))
    call(kac_smc2_set_model, sampler, sampler.parameters, model)
    return series
end

"""
    KalmanSampler(prior, count; moves, most_moves, deviations, options...)

As `Smc2`, with a Kalman filter for each particle. The prior has `start`, `log_prior` and any bounds, and the linear
parts of `Interacting`, whose `x` is the parameters.
"""
struct KalmanSampler{T,M<:Model{T}} <: Weighted{T}
    store::Store
    binding::Binding{M}
    parameters::kac_parameters{T}
end

function KalmanSampler(prior::Model{T}, count::Integer; moves = 0, most_moves = 0, deviations = nothing,
                       options...) where {T}
    require(prior, :start)
    binding = Binding(with_lines(prior))
    arguments = (raw_parameters(binding), linear_model(binding, Missing), build(kac_options; count, options...))
    initialise!(binding.store, @kind(kalman_sampler), T, kac_kalman_sampler_bytes(T, arguments...), arguments...,
                raw_moves(binding, moves, most_moves, deviations))
    return KalmanSampler(binding.store, binding, first(arguments))
end

set_model!(sampler::KalmanSampler, model::Model) = set_linear_model!(sampler, model)
state(sampler::KalmanSampler) = gaussian(kac_kalman_sampler_state, sampler, linear_states(sampler))

function series_for(sampler::KalmanSampler{T}, observations, controls = nothing) where {T}
    series = real_series(T, observations, sampler.binding.model.parts.observed, controls)
    call(kac_kalman_sampler_set_model, sampler, sampler.parameters, linear_model(sampler.binding, control_type(series)))
    return series
end

for (Kind, prefix) in (:Smc2 => :smc2, :KalmanSampler => :kalman_sampler)
    raw(call) = Symbol(:kac_, prefix, :_, call)
    @eval begin
        @commands $Kind $prefix reset
        cloud(sampler::$Kind) = Cloud($(raw(:cloud)), sampler, READ_ONLY)
        log_evidence(sampler::$Kind) = log_z(sampler)
        progress(sampler::$Kind) = report(GC.@preserve sampler unsafe_load(invoke_on($(raw(:report)), sampler)))
        step!(sampler::$Kind, series...) = call!($(raw(:step)), sampler, series_for(sampler, series...))
        run!(sampler::$Kind, series...) = call!($(raw(:run)), sampler, series_for(sampler, series...))
    end
end
