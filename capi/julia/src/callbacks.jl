# A model's functions as C callbacks. There is one entry point, compiled for each type of context. The type of its
# first pointer says which part of the model to run, and by which loop, so no callback is a closure.

struct Hook{Loop,name,Context} end

function enter(context::Ptr{Hook{Loop,name,Context}}, arguments::Vararg{Any,N}) where {Loop,name,Context,N}
    return @guarded begin
        model, store = resolve(Ptr{Context}(context))
        Loop.instance(getfield(model.parts, name), model.shape, store, arguments...)
    end
end

# Inlined, each use would make an entry point of its own.
@generated function entry_point(::Type{H}, ::Type{Arguments}) where {H,Arguments}
    return :(@noinline; @cfunction(enter, Int32, (Ptr{$H}, $(Arguments.parameters...))))
end

# The callback for a part, or null if the model has none. `Arguments` is the tuple type of those after the context.
@inline function callback(::Type{C}, ::Val{name}, loop::Loop, ::Type{Arguments}) where {C,name,Loop,Arguments}
    return has(model_type(C), name) ? entry_point(Hook{Loop,name,C}, Arguments) : C_NULL
end

# The same for one whose arguments are a block and then `Rest`.
@inline function block_callback(::Type{Context}, name::Val, loop::Loop, ::Type{Rest}) where {Context,Loop,Rest}
    return callback(Context, name, loop, Tuple{Ptr{kac_block{real_type(Context)}},fieldtypes(Rest)...})
end

real_type(Context::Type) = real_type(shape(model_type(Context)))

# `Inputs` is a tuple type of pointers to observations and controls.
@inline mover(::Type{C}, name::Val, ::Type{Inputs} = Tuple{}) where {C,Inputs} =
    block_callback(C, name, move_each, Inputs)
@inline valuer(::Type{C}, name::Val, ::Type{Inputs} = Tuple{}, loop::Loop = value_each) where {C,Inputs,Loop} =
    block_callback(C, name, loop, Tuple{fieldtypes(Inputs)...,Ptr{real_type(C)}})

# A function of a particle, as the callback and the context that an estimate takes.
function function_of(object::Object, f::F, role::Val = Val(1)) where {F}
    binding = bind(object, f, shape(object), role)
    return valuer(typeof(binding), Val(:f)), context(binding)
end

@inline function require(model::Union{Model,Type{<:Model}}, names::Symbol...)
    foreach(name -> has(model, name) || refuse("the model needs a part named `", name, "`"), names)
end

# The fields that most of C's models start with.
@inline model_fields(binding::Binding) = (; shape_fields(binding.model.shape)..., context = context(binding),
                                          start = mover(typeof(binding), Val(:start)))

# An input of type Nothing is left out of the model's arguments.
@inline inputs() = ()
@inline inputs(first, rest...) = (input(first)..., inputs(rest...)...)
@inline input(::Ptr{Nothing}) = ()
@inline input(address::Ptr{X}) where {X} =
    isbitstype(X) ? (unsafe_load(address),) : ((unsafe_load(Ptr{Any}(address))::Base.RefValue{X})[],)
@inline input(value) = (value,)

@inline function move_each(f::F, shape, store, raw, arguments::Vararg{Any,N}) where {F,N}
    move_block(f, Block(shape, store, raw, WRITABLE), inputs(arguments...)...)
end

@inline move_block(f::Blockwise, x, given::Vararg{Any,N}) where {N} = (@inline f.f(x, given...); nothing)
@inline function move_block(f::F, x, given::Vararg{Any,N}) where {F,N}
    watches = x.raw.step <= 1 && x.raw.first == 0 && count(x) >= 2 && payload_type(shape(x)) === Nothing
    watches && watch_two_moves(f, x, given...)
    for row in (watches ? 3 : 1):count(x)
        @inline f(Particle(x, row), Noise(x, row), given...)
    end
end

# What a move returns is ignored, so one that returned its draw would leave the particles still and the run wrong.
# It is known by giving two particles different states, and writing neither.
@noinline function watch_two_moves(f::F, x, given::Vararg{Any,N}) where {F,N}
    one, other = map(row -> unwritten_state(f, Particle(x, row), Noise(x, row), given...), (1, 2))
    isnothing(one) || isnothing(other) || one == other ||
        refuse("a start or a move returned its draw. It must write it, as in `x[1] = ...` or `x .= ...`")
end

function unwritten_state(f::F, x::Particle{T}, arguments::Vararg{Any,N}) where {F,T,N}
    before = fingerprint(T, x)
    result = f(x, arguments...)
    result isa Union{AbstractFloat,Tuple{Vararg{Real}},AbstractVector{<:Real}} || return nothing
    length(result) == length(x) && fingerprint(T, x) == before || return nothing
    returned = fingerprint(T, result)
    return returned == before ? nothing : returned
end

fingerprint(::Type{T}, state) where {T} = foldl((so_far, value) -> hash(T(value), so_far), state; init = UInt(0))

# The last argument receives the values.
@inline function value_each(f::F, shape, store, raw, arguments::Vararg{Any,N}) where {F,N}
    x = Block(shape, store, raw, READ_ONLY)
    value_block(f, results(x, last(arguments)), x, inputs(Base.front(arguments)...)...)
end

# A move that gives a value too.
@inline function propose_each(f::F, shape, store, raw, arguments::Vararg{Any,N}) where {F,N}
    x = Block(shape, store, raw, WRITABLE)
    value_block(f, results(x, last(arguments)), x, inputs(Base.front(arguments)...)...)
end

@inline results(x::Block, address::Ptr) = View(x.store, address, WRITABLE, (count(x),))

@inline particle_arguments(x::Block{T,S,true}, row) where {T,S} = (Particle(x, row), Noise(x, row))
@inline particle_arguments(x::Block{T,S,false}, row) where {T,S} = (Particle(x, row),)

@inline value_block(f::Blockwise, values, x, given::Vararg{Any,N}) where {N} =
    (@inline f.f(values, x, given...); nothing)
@inline function value_block(f::F, values, x, given::Vararg{Any,N}) where {F,N}
    for row in 1:count(x)
        value = @inline f(particle_arguments(x, row)..., given...)
        @inbounds values[row] = value
    end
end

# Stores the number or the collection that a function gave as its `count` quantities.
@inline function store_quantities(address::Ptr{T}, quantities, count, stride = 1) where {T}
    length(quantities) == count || mismatch(:quantities, count, length(quantities))
    for (k, quantity) in enumerate(quantities)
        unsafe_store!(address, convert(T, quantity), 1 + (k - 1) * stride)
    end
end
