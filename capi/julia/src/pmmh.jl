"""
    Pmmh(prior, series, count; chains = 1, seed = 0, start, kernel, paths = false, correlation = 0, options...)

Particle marginal Metropolis-Hastings, with filters of `count` particles. The prior is a model of the parameters, with
`log_prior(theta)`, `model(theta)`, which returns a filter's model, optional `lower` and `upper` bounds, and
`start(theta, noise)` unless the option `start` gives a vector, or a row for each chain. The other options are
`warm_up`, `burn_in` and `thinning` as for `Chains`, and `scheme`, `when` and `threshold` as for a `Filter`.

The quantities of a draw are the parameters, their estimated log-likelihood, and the last state, or with `paths` all.
"""
struct Pmmh{T,M<:Model{T},S<:Shape{T}} <: Object{T}
    store::Store
    binding::Binding{M}
    state_shape::S
    states::Int  # in a draw
end

Pmmh(prior::Model, observations, count::Integer; options...) = Pmmh(prior, Series(observations), count; options...)

function Pmmh(prior::Model{T}, series::Series{Y,U}, count::Integer; kernel = nothing,
              start = nothing, warm_up = nothing, paths::Bool = false, options...) where {T,Y,U}
    has(prior, :start) || !isnothing(start) || refuse("give the option `start`, or a prior with a part named `start`")
    binding = Binding(prior)
    store, n = binding.store, dimension(prior.shape)
    start_rows = isnothing(start) ? 0 : start isa AbstractMatrix ? size(start, 1) : 1
    first = start isa AbstractMatrix ? reals(store, T, :start, start, start_rows, n) : reals(store, T, :start, start, n)
    kernels = isnothing(kernel) ? nothing : keep(store, [raw_kernel(kernel, store, T, n, (C_NULL, C_NULL), C_NULL)])
    raw = build(kac_pmmh_options{T}; count, kernel = kernels, start = first, start_rows, paths,
                warm_up = warm_up_field(warm_up), options...)
    I, parameters = instances(binding, first)
    keep(store, series)
    create!(store, @kind(pmmh), T, parameters, instance_model(I, Y, U), series, raw)
    return Pmmh(store, binding, shape(model_type(I)), paths ? length(series) : 1)
end

@commands Pmmh pmmh reset warm_up run
@values Pmmh pmmh quantities warm_up_left draws acceptance_rate scale
@monitored Pmmh pmmh
count(pmmh::Pmmh) = Int(invoke_on(kac_pmmh_chains, pmmh))
summarised(::Pmmh) = (count, draws, acceptance_rate)

deviation(pmmh::Pmmh, parameter::Integer = 1) =
    invoke_on(kac_pmmh_deviation, pmmh, from_zero(checked_coordinate(pmmh, parameter)))

sample!(pmmh::Pmmh, draws::Integer) =
    sampled(kac_pmmh_sample, pmmh, draws, quantities(pmmh), payload_type(pmmh.state_shape), (pmmh.states,))

"How noisy the filter is at some parameters, or at the first chain's, and the count that it recommends."
function measure_noise(pmmh::Pmmh{T}, parameters = nothing; repeats = 100) where {T}
    point = something(reals(Store(), T, :parameters, parameters, dimension(pmmh)), C_NULL)
    return report(output(kac_pmmh_measure_noise, kac_pmmh_noise{T}, pmmh, point, repeats))
end
