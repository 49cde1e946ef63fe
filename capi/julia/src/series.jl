# Observations and controls of any type. C only passes their addresses on: of the value if it is of a bits type, and
# otherwise of a reference to it.

stored_type(::Type{X}) where {X} = isbitstype(X) ? X : Base.RefValue{X}

# Absent entries stay undefined, and are never read.
function stored(::Type{X}, values) where {X}
    slots = Vector{stored_type(X)}(undef, length(values))
    for (t, value) in enumerate(values)
        value isa X && (slots[t] = isbitstype(X) ? value : Ref{X}(value))
    end
    return slots
end

"""
    Series(observations[, controls])

A private copy of the list of observations, any of which may be `missing`. Control `t` is for the move that leads to
observation `t`. Wherever a series is wanted, a plain vector of observations will do. Either list may be a matrix, with
a row for each time.
"""
struct Series{Y,U}
    raw::kac_series
    arrays::Any
end

function Series(observations, controls = nothing)
    given = collect(by_time(observations))
    Y = nonmissingtype(eltype(given))
    Y === Union{} && return series_of(Missing, given, 0, UInt8.(ismissing.(given)), controls)
    slots = stored(Y, given)
    return series_of(Y, slots, Base.elsize(slots), UInt8[ismissing(y) for y in given], controls)
end

Series(series::Series) = series

by_time(list) = list
by_time(matrix::AbstractMatrix) = map(collect, eachrow(matrix))

function series_of(::Type{Y}, slots, stride, absent, given_controls) where {Y}
    controls = by_time(given_controls)
    # The library refuses observations with no length, and a stride of 0, which is that of a type with no size.
    observations = isempty(absent) ? C_NULL : Ptr{Cvoid}(pointer(slots))
    fields = (; length = length(absent), observations, stride = max(stride, 1), missing = absent)
    isnothing(controls) && return Series{Y,Nothing}(build(kac_series, fields), (slots, absent))
    length(controls) == length(absent) || mismatch(:controls, length(absent), length(controls))
    U = eltype(controls)
    held = stored(U, controls)
    control_stride = max(Base.elsize(held), 1)
    raw = build(kac_series; fields..., controls = Ptr{Cvoid}(pointer(held)), control_stride)
    return Series{Y,U}(raw, (slots, absent, held))
end

observation_type(::Series{Y}) where {Y} = Y
control_type(::Series{Y,U}) where {Y,U} = U
length(series::Series) = Int(series.raw.length)
show(io::IO, series::Series{Y,U}) where {Y,U} =
    print(io, "Series(", length(series), " of ", Y, U === Nothing ? "" : ", with controls of $U", ")")

Base.cconvert(::Type{Ptr{kac_series}}, series::Series) = (Ref(series.raw), series.arrays)
Base.unsafe_convert(P::Type{Ptr{kac_series}}, held::Tuple{Ref{kac_series},Any}) = Base.unsafe_convert(P, held[1])
Base.deepcopy_internal(series::Series, ::IdDict) = series

# One input, laid out as in a series, in a slot of the object's that later calls reuse.
address_of(::Object, ::Union{Nothing,Missing}, ::Val) = C_NULL
function address_of(object::Object, value::X, ::Val{role}) where {X,role}
    Slot = Vector{stored_type(X)}
    slot = get!(() -> stored(X, (value,)), object.store.kept, Tuple{role,Slot})::Slot
    isbitstype(X) ? (slot[1] = value) : (slot[1][] = value)
    return Ptr{Cvoid}(pointer(slot))
end

observation_of(object, observation) = address_of(object, observation, Val(:observation))
control_of(object, control) = address_of(object, control, Val(:control))
control_of(_, ::Missing) = refuse("a control cannot be missing")

# The linear methods take numbers, vectors or tuples, in which `missing` or NaN is a missing component.
fill_reals!(slots, name, ::Missing) = fill!(slots, NaN)
function fill_reals!(slots, name, values)
    length(values) == length(slots) || mismatch(name, length(slots), length(values))
    for (k, value) in enumerate(values)
        slots[k] = coalesce(value, NaN)
    end
    return slots
end

function flattened(::Type{T}, name, list, width) where {T}
    rows = by_time(list)
    slots = Matrix{T}(undef, width, length(rows))
    foreach((slot, row) -> fill_reals!(slot, name, row), eachcol(slots), rows)
    return slots
end

real_series(::Type{T}, observations, observed, controls = nothing) where {T} =
    series_of(T, flattened(T, :observation, observations, observed), observed * sizeof(T),
              UInt8[ismissing(y) for y in by_time(observations)], controls)
