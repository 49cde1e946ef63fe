"""
    System(model, count; seed = 0, scheme = :systematic, when = :below_threshold, threshold = 0.5, block = 512)

The particle system of a model with `start(x, noise)`, `move(x, noise)` and `log_potential(x)`. All three are
optional for a loop of your own, which writes `particles(system)` and calls `add_log_weights!` and `advance!`.
"""
struct System{T,M<:Model{T}} <: Weighted{T}
    store::Store
    binding::Binding{M}
end

function System(model::Model{T}, count::Integer; options...) where {T}
    binding = Binding(model)
    create!(binding.store, @kind(system), T, build(kac_shape, shape_fields(model.shape)),
            build(kac_options; count, options...))
    return start!(System(binding.store, binding))
end

function start!(system::System{T,M}) where {T,M}
    has(M, :start) || return system
    return call!(kac_system_start, system, mover(Binding{M}, Val(:start)), context(system.binding))
end

cloud(system::System) = Cloud(kac_system_cloud, system, WRITABLE)
reset!(system::System, seed::Integer) = start!(call!(kac_system_reset, system, seed))

"Resamples if that is due, and moves to the next step."
function move!(system::System{T,M}) where {T,M}
    require(M, :move)
    return call!(kac_system_move, system, mover(Binding{M}, Val(:move)), context(system.binding))
end

"As `move!`, but the particles stay put, for you to move."
advance!(system::System) = call!(kac_system_move, system, C_NULL, C_NULL)

"Multiplies in the model's potential, or in `weight!(f, system)` the one whose logarithm is `f(x)`."
function weight!(system::System{T,M}) where {T,M}
    require(M, :log_potential)
    return call!(kac_system_weight, system, valuer(Binding{M}, Val(:log_potential)), context(system.binding))
end

weight!(f::F, system::System) where {F} = call!(kac_system_weight, system, function_of(system, f)...)

add_log_weights!(system::System{T}, values) where {T} =
    call!(kac_system_add_log_weights, system, contiguous(T, values), length(values))

"Multiplies in `steps` potentials, with a move between each and the next."
function run!(system::System{T,M}, steps::Integer) where {T,M}
    require(M, :move, :log_potential)
    return call!(kac_system_run, system, mover(Binding{M}, Val(:move)), valuer(Binding{M}, Val(:log_potential)),
                 context(system.binding), steps)
end

"Resamples now."
resample!(system::System) = call!(kac_system_resample, system)
