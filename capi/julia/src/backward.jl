"""
    Backward(history, model; paths = count, method = :mcmc, moves = 2)

Draws paths backwards through a filter's history, by the model's `log_transition`. Call `start!(sampler, seed)` once
the history is whole, and then `run!(sampler[, controls])` or `step!(sampler[, control])`.
"""
struct Backward{T,M<:Model{T},H<:History{T}} <: Object{T}
    store::Store
    binding::Binding{M}
    history::H
end

function Backward(history::History{T}, model::Model{T}; method = :mcmc, options...) where {T}
    binding = Binding(model)
    raw = build(kac_backward_options; count = count(history), held_fields(history.shape)..., history.capacity,
                method = choice(KAC_BACKWARD_MCMC_ENUM, :method, method), options...)
    keep(binding.store, history)
    return Backward(create!(binding.store, @kind(backward), T, raw), binding, history)
end

shape(sampler::Backward) = sampler.history.shape
@values Backward backward reached densities
summarised(::Backward) = (reached, densities)

start!(sampler::Backward, seed::Integer) = call!(kac_backward_start, sampler, changed!(sampler.history), seed)

# A sampler that was restored has yet to be told of its history, which may be restored after it.
bound(sampler::Backward) = (call(kac_backward_set_history, sampler, sampler.history); sampler)

step!(sampler::Backward, control::U = nothing) where {U} =
    call!(kac_backward_step, bound(sampler), filter_model(sampler.binding, Missing, U), control_of(sampler, control))

run!(sampler::Backward) =
    call!(kac_backward_run, bound(sampler), filter_model(sampler.binding, Missing, Nothing), C_NULL, 0)

# The first control is of step `first_step`.
function run!(sampler::Backward, controls; first_step = 0)
    series = Series(fill(missing, length(by_time(controls))), controls)
    model = filter_model(sampler.binding, Missing, control_type(series))
    return call!(kac_backward_run, bound(sampler), model, series, first_step)
end

at(sampler::Backward, step::Integer) = lent_cloud(kac_backward_at, bound(sampler), step)
distinct(sampler::Backward, step::Integer) = counted!(kac_backward_distinct, bound(sampler), step)
path(sampler::Backward, index::Integer) = path_output(kac_backward_path, bound(sampler), from_zero(index))
expectation(f::F, sampler::Backward) where {F} = path_expectation(kac_backward_expectation, f, bound(sampler))
