# The stored past of a cloud: all of it, or the latest steps.

"""
A particle and its ancestors, oldest first. Row `t` of `states` is of step `first_step + t - 1`, as are `indices[t]`
and `payloads[t]`. A function's argument holds views, and a path that is returned is a copy.
"""
struct Path{States,Indices,Payloads}
    first_step::Int
    states::States
    indices::Indices
    payloads::Payloads
end

@inline function Path(shape::Shape, store::Store, address::Ptr{<:kac_path})
    raw = unsafe_load(address)
    states = View(store, raw.states, READ_ONLY, (raw.length, raw.dimension), (raw.dimension, 1))
    held = payload_type(shape) === Nothing ? nothing : payload_view(store, shape, raw.payloads, READ_ONLY, raw.length)
    return Path(Int(raw.first_step), states, Indices(store, raw.indices, raw.length), held)
end

function copied_path(object::Object, address)
    path = GC.@preserve object Path(shape(object), object.store, address)
    held = isnothing(path.payloads) ? nothing : Array(path.payloads)
    return Path(path.first_step, Array(path.states), Array(path.indices), held)
end

path_output(f, object::Object{T}, argument) where {T} =
    copied_path(object, output(f, Ptr{kac_path{T}}, object, argument))

length(path::Path) = size(path.states, 1)
show(io::IO, path::Path) = print(io, "Path(steps ", path.first_step, " to ", path.first_step + length(path) - 1, ")")

path_value(f::F, shape, store, path, value) where {F} = unsafe_store!(value, f(Path(shape, store, path)))

function path_expectation(raw, f::F, object::Object{T}) where {F,T}
    binding = bind(object, f)
    each = callback(typeof(binding), Val(:f), path_value, Tuple{Ptr{kac_path{T}},Ptr{T}})
    return output(raw, T, object, each, context(binding))
end

"An object that follows the particles of another, and takes its shape from them."
abstract type Follower{T} <: Object{T} end

shape(follower::Follower) = follower.shape
count(follower::Follower) = follower.count

# With `noise`, a follower stores the normals and then the uniforms that drove each particle.
followed_shape(source::Weighted{T}, noise) where {T} =
    noise ? Shape{T,sum(noises(shape(source))),0,0,Nothing}() : shape(source)

"""
    History(source; capacity, ring = false, noise = false)

Room for `capacity` steps of a filter or any other cloud. Call `record!(history, source)` after each.
"""
struct History{T,S<:Shape{T}} <: Follower{T}
    store::Store
    shape::S
    count::Int
    capacity::Int
end

function History(source::Weighted{T}; capacity::Integer, noise::Bool = false, options...) where {T}
    held = followed_shape(source, noise)
    raw = build(kac_history_options; count = count(source), held_fields(held)..., capacity, noise, options...)
    return History(create!(Store(), @kind(history), T, raw), held, count(source), Int(capacity))
end

"""
    FixedLag(source; lag, noise = false)

A smoother for endless streams. After each `record!`, `at(smoother)` is the law of the step that is `lag` behind.
"""
struct FixedLag{T,S<:Shape{T}} <: Follower{T}
    store::Store
    shape::S
    count::Int
end

function FixedLag(source::Weighted{T}; lag::Integer, noise::Bool = false) where {T}
    held = followed_shape(source, noise)
    raw = build(kac_fixed_lag_options; count = count(source), held_fields(held)..., lag, noise)
    return FixedLag(create!(Store(), @kind(fixed_lag), T, raw), held, count(source))
end

# C checks a cloud's sizes, and this its types.
function matching(follower::Object{T}, source::Weighted) where {T}
    source isa Weighted{T} || refuse("the two objects differ in precision")
    return cloud(source)
end

function counted!(f, object::Object, arguments...)
    distinct = Ref{UInt32}()
    call!(f, object, arguments..., distinct)
    return Int(distinct[])
end

for (Kind, prefix) in (:History => :history, :FixedLag => :fixed_lag)
    raw(call) = Symbol(:kac_, prefix, :_, call)
    @eval begin
        @values $Kind $prefix first_step length
        summarised(::$Kind) = (count, first_step, length)
        reset!(follower::$Kind) = call!($(raw(:reset)), follower)
        record!(follower::$Kind, source::Weighted) = call!($(raw(:record)), follower, matching(follower, source))
        at(follower::$Kind, step::Integer = first_step(follower)) = lent_cloud($(raw(:at)), follower, step)
        distinct(follower::$Kind, step::Integer = first_step(follower)) = counted!($(raw(:distinct)), follower, step)
    end
end

@doc "`record!(follower, source)` stores the step that a cloud has reached. Call it after each." record!

function stored_at(f, history::History, step, arguments...)
    0 <= step - first_step(history) < length(history) || reject(KAC_BAD_STEP, :step)
    return invoke_on(f, history, step, arguments...)
end

# The particles of a step as they were recorded.
particles(history::History, step::Integer) =
    columns(k -> stored_at(kac_history_column, history, step, k), history, READ_ONLY, count(history),
            dimension(history))
payloads(history::History, step::Integer) =
    payload_view(Lease(history), history.shape, stored_at(kac_history_payloads, history, step), READ_ONLY,
                 count(history))
log_weights(history::History, step::Integer) =
    View(Lease(history), stored_at(kac_history_log_weights, history, step), READ_ONLY, (count(history),))
parents(history::History, step::Integer) =
    Indices(Lease(history), stored_at(kac_history_parents, history, step), count(history))

"The ancestral line of one of the newest particles."
line(history::History, particle::Integer) = path_output(kac_history_line, history, from_zero(particle))

"The line of a particle drawn by the newest weights."
draw(history::History, generator::Generator) = path_output(kac_history_draw, history, generator)

"The weighted mean of `f(path)`."
expectation(f::F, history::History) where {F} = path_expectation(kac_history_expectation, f, history)
