# The samplers of static parameters: SMC², and its twin for linear Gaussian models.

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
