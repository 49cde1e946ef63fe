# An object in a buffer, and the few ways of calling the library on one.

# The buffer, and all that the library has a pointer to. Julia's collector never moves what is alive.
mutable struct Store
    words::Vector{UInt64}
    const kept::IdDict{Any,Any}
    changes::UInt64  # counts the calls after which a view may show something else
end

Store() = Store(UInt64[], IdDict(), 0)

keep(store::Store, @nospecialize(value), @nospecialize(key = value)) = (store.kept[key] = value)

# A checked copy of an optional array, row after row as C has them.
reals(::Store, ::Type, name, ::Nothing, size...) = nothing
function reals(store::Store, ::Type{T}, name, array, wanted...) where {T}
    given = array isa Number ? map(one, wanted) : array isa Tuple ? (length(array),) : size(array)
    given == wanted || mismatch(name, wanted, given)
    copied = T[value for value in (array isa AbstractMatrix ? vec(permutedims(array)) : array)]
    return keep(store, vec(copied))::Vector{T}
end

"Anything that lives in a buffer, and computes in the real `T`. Each has a field `store`."
abstract type Object{T} end

# An object goes to C as its handle, which keeps it alive for the call.
Base.unsafe_convert(::Type{Ptr{Cvoid}}, store::Store) = Ptr{Cvoid}(pointer(store.words))
Base.unsafe_convert(::Type{Ptr{Cvoid}}, object::Object) = Base.unsafe_convert(Ptr{Cvoid}, object.store)

# The library's pointers would still lead to the original's model.
Base.deepcopy_internal(::Store, ::IdDict) = refuse("kac's objects cannot be copied")

@noinline function fail(status::Int32, store::Store)
    fault = kac_last_fault(store)
    fail(status, fault == C_NULL ? nothing : GC.@preserve store unsafe_load(fault))
end

check(status::Int32, store::Store) = status == KAC_OK ? nothing : fail(status, store)

# The three functions of C that make one kind of object.
macro kind(name)
    return esc(:((; $((Expr(:kw, part, Symbol(:kac_, name, :_, part)) for part in (:bytes, :init, :refusal))...))))
end

# `precision` is `(T,)`, or empty for a team. No bytes means arguments that init will refuse.
function place!(store::Store, kind, precision, bytes, arguments...)
    store.words = zeros(UInt64, max(cld(bytes, 8), 1))
    handle = Ref(C_NULL)
    status = kind.init(precision..., handle, store, bytes, arguments...)
    handle[] == C_NULL && throw(KacError(status, kind.refusal(precision..., store, bytes, arguments...)))
    check(status, store)
    return store
end

initialise!(store::Store, kind, ::Type{T}, bytes, arguments...) where {T} =
    place!(store, kind, (T,), bytes, arguments...)

# For an init that takes just what its size function does.
create!(store::Store, kind, ::Type{T}, arguments...) where {T} =
    initialise!(store, kind, T, kind.bytes(T, arguments...), arguments...)

"The bytes of an object's buffer."
bytes(object::Object) = sizeof(object.store.words)

@inline invoke_on(f::F, object::Object{T}, arguments::Vararg{Any,N}) where {F,T,N} = f(T, object, arguments...)

@inline call(f::F, object::Object, arguments::Vararg{Any,N}) where {F,N} =
    check(invoke_on(f, object, arguments...), object.store)

changed!(object::Object) = (object.store.changes += 1; object)

# A view that a callback took during the call is stale too.
@inline function call!(f::F, object::Object, arguments::Vararg{Any,N}) where {F,N}
    status = invoke_on(f, object, arguments...)
    changed!(object)
    check(status, object.store)
    return object
end

# For a call whose last argument receives an `X`.
@inline function output(f::F, ::Type{X}, object::Object, arguments::Vararg{Any,N}) where {F,X,N}
    result = Ref{X}()
    call(f, object, arguments..., result)
    return result[]
end

# For a call that writes a real, and may do so under the status `tolerated`.
@inline function real_output(f::F, tolerated, object::Object{T}, arguments::Vararg{Any,N}) where {F,T,N}
    result = Ref(T(NaN))
    status = invoke_on(f, object, arguments..., result)
    status == tolerated && !isnan(result[]) || check(status, object.store)
    return result[]
end

"A `value` and one standard `error`. If it is `degenerate`, the error is not to be trusted."
struct Estimate{T}
    value::T
    error::T
    degenerate::Bool
end

function Estimate(raw::kac_estimate, status::Int32, store...)
    status == KAC_DEGENERATE || check(status, store...)
    return Estimate(raw.value, raw.error, status == KAC_DEGENERATE)
end

show(io::IO, estimate::Estimate) =
    print(io, estimate.value, " ± ", round(estimate.error; sigdigits = 2), estimate.degenerate ? " (degenerate)" : "")

@inline function estimated(f::F, object::Object{T}, arguments::Vararg{Any,N}) where {F,T,N}
    result = Ref(kac_estimate{T}(NaN, NaN))
    status = invoke_on(f, object, arguments..., result)
    return Estimate(result[], status, object.store)
end

function estimated_vector(f, object::Object{T}, count) where {T}
    values, errors = fill(T(NaN), count), fill(T(NaN), count)
    status = invoke_on(f, object, values, errors, count)
    status == KAC_DEGENERATE || check(status, object.store)
    return Estimate.(values, errors, status == KAC_DEGENERATE)
end

# `@values Chains chains draws` defines draws(::Chains) by kac_chains_draws, and the next two do likewise.
function wrappers(definition, prefix, names)
    return esc(Expr(:block, (definition(name, Symbol(:kac_, prefix, :_, name)) for name in names)...))
end

macro values(type, prefix, names...)
    wrappers((name, raw) -> :($name(object::$type) = plain(invoke_on($raw, object))), prefix, names)
end

macro estimates(type, prefix, names...)
    wrappers((name, raw) -> :($name(object::$type) = estimated($raw, object)), prefix, names)
end

# Each takes one number, such as a seed or a number of steps, and its name ends in `!`.
macro commands(type, prefix, names...)
    wrappers(prefix, names) do name, raw
        :($(Symbol(name, :!))(object::$type, n::Integer) = call!($raw, object, field(UInt64, $(QuoteNode(name)), n)))
    end
end

"""
    reset!(object[, seed])

Starts again, and clears a failure. An object that only follows another takes no seed.
"""
function reset! end

# The constant-time values that `show` prints.
summarised(object::Object) = (bytes,)

function show(io::IO, object::Object{T}) where {T}
    print(io, nameof(typeof(object)), "{", T, "}(")
    compact = IOContext(io, :compact => true)
    join(io, (sprint(print, nameof(f), " = ", f(object); context = compact) for f in summarised(object)), ", ")
    print(io, ")")
end
