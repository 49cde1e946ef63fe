# Moves after resampling.

"""
    Rejuvenator(source, target; kernel = Kernel(), moved = dimension, moves = 2, sparing = false, fixed = false)

`move!(rejuvenator, source)` resamples a filter or a system if that is due, and moves its particles by a kernel.
`target` is a model of the same dimension and payload, with `log_density(x)` and any code that the kernel needs.
"""
struct Rejuvenator{T,M<:Model{T}} <: Object{T}
    store::Store
    binding::Binding{M}
end

function Rejuvenator(source::Weighted{T}, target::Model{T}; kernel = Kernel(), moved = 0,
                     options...) where {T}
    binding = Binding(target)
    raw = build(kac_rejuvenation_options; count = count(source), options...)
    raw_target = build(kac_rejuvenation_target{T}; shape_fields(target.shape)..., moved, context = context(binding),
                       log_density = valuer(typeof(binding), Val(:log_density)))
    initialise!(binding.store, @kind(rejuvenator), T, kac_rejuvenator_bytes(T, raw_target, raw), raw_target,
                raw_kernel(kernel, binding, moved == 0 ? dimension(target.shape) : moved), raw)
    return Rejuvenator(binding.store, binding)
end

reset!(rejuvenator::Rejuvenator) = call!(kac_rejuvenator_reset, rejuvenator)
acceptance_rate(rejuvenator::Rejuvenator) = invoke_on(kac_rejuvenator_acceptance_rate, rejuvenator)

function move!(rejuvenator::Rejuvenator, source::Union{Filter,System})
    keep(rejuvenator.store, source.store, :source)
    return call!(kac_rejuvenator_move, rejuvenator, matching(rejuvenator, changed!(source)))
end

"""
    Refresher(filter; moves = 2, sparing = false)

Takes a filter's steps for it, by `step!` and `run!`, and after each redraws the latest transition of each particle.
"""
struct Refresher{T,F<:Filter{T}} <: Object{T}
    store::Store
    filter::F
end

function Refresher(filter::Filter{T}; options...) where {T}
    store = create!(Store(), @kind(refresher), T, build(kac_shape, shape_fields(shape(filter))),
                    build(kac_rejuvenation_options; count = count(filter), options...))
    return Refresher(keep(filter.store, store, :refresher), filter)
end

acceptance_rate(refresher::Refresher) = invoke_on(kac_refresher_acceptance_rate, refresher)
summarised(::Union{Rejuvenator,Refresher}) = (acceptance_rate,)

function step!(refresher::Refresher, y::Y, control::U = nothing) where {Y,U}
    filter = changed!(expect!(refresher.filter, Y, U))
    return call!(kac_refresher_step, refresher, filter, observation_of(filter, y), control_of(filter, control))
end

run!(refresher::Refresher, series::Series{Y,U}) where {Y,U} =
    call!(kac_refresher_run, refresher, changed!(expect!(refresher.filter, Y, U)), series)
run!(refresher::Refresher, observations, controls...) = run!(refresher, Series(observations, controls...))
