# What a model's functions are given. These have a meaning only during the call.

"A block of particles, as a matrix with a row for each."
struct Block{T,S<:Shape{T},Writable} <: AbstractMatrix{T}
    raw::kac_block{T}
    store::Store
end

@inline Block(shape::Shape{T}, store, raw::Ptr{kac_block{T}}, ::Val{Writable}) where {T,Writable} =
    Block{T,typeof(shape),Writable}(unsafe_load(raw), store)

shape(::Block{T,S}) where {T,S} = S()
access(::Block{T,S,Writable}) where {T,S,Writable} = Val(Writable)
count(x::Block) = x.raw.count % Int
Base.size(x::Block) = (count(x), dimension(shape(x)))
Base.showarg(io::IO, ::Block{T}, toplevel) where {T} = print(io, "Kac.Block{", T, "}")
Base.strides(x::Block) = (1, x.raw.stride % Int)
Base.elsize(::Type{<:Block{T}}) where {T} = sizeof(T)
Base.unsafe_convert(::Type{Ptr{T}}, x::Block{T}) where {T} = x.raw.state
writable(::Block{T,S,false}) where {T,S} = read_only()

@noinline beyond(name, declared, k) =
    refuse("the Model was made with ", name, " = ", declared, ", and asked for number ", k)

@inline function block_column(x::Block{T}, first, stride, access, name, declared, k) where {T}
    1 <= k <= declared || beyond(name, declared, k)
    return View(x.store, first + (k - 1) * (stride % Int) * sizeof(T), access, (count(x),))
end

"""
    column(x, k = 1)

Coordinate `k` of every particle of a block or an object, as a view.
"""
@inline column(x::Block, k::Integer = 1) =
    block_column(x, x.raw.state, x.raw.stride, access(x), :dimension, dimension(shape(x)), k)

"Standard normal `k` of every particle of a block, in a start or a move."
@inline normals(x::Block{T,S,true}, k::Integer = 1) where {T,S} =
    block_column(x, x.raw.normals, x.raw.noise_stride, READ_ONLY, :normals, noises(S()).normals, k)

"Uniform `k` of every particle of a block, in a start or a move."
@inline uniforms(x::Block{T,S,true}, k::Integer = 1) where {T,S} =
    block_column(x, x.raw.uniforms, x.raw.noise_stride, READ_ONLY, :uniforms, noises(S()).uniforms, k)

@inline function payload_view(owner, shape::Shape, address, access, count)
    payload_type(shape) === Nothing && refuse("these particles have no payload")
    return View(owner, Ptr{payload_type(shape)}(address), access, (count,))
end

"Every payload of a block or an object, as a view."
@inline payloads(x::Block) = payload_view(x.store, shape(x), x.raw.payloads, access(x), count(x))

Base.@propagate_inbounds Base.getindex(x::Block, i::Int, k::Int) = column(x, k)[i]
Base.@propagate_inbounds Base.setindex!(x::Block, value, i::Int, k::Int) = (column(x, k)[i] = value; x)

"One particle, as the vector of its coordinates."
struct Particle{T,B<:Block{T}} <: AbstractVector{T}
    block::B
    row::Int
end

Base.size(x::Particle) = (dimension(shape(x.block)),)
Base.showarg(io::IO, ::Particle{T}, toplevel) where {T} = print(io, "Kac.Particle{", T, "}")
@inline Base.getindex(x::Particle, k::Int) = @inbounds column(x.block, k)[x.row]
@inline Base.setindex!(x::Particle, value, k::Int) = (@inbounds column(x.block, k)[x.row] = value; x)

# For broadcasting, as in views.jl.
@inline as_view(x::Block) = View(x.store, x.raw.state, READ_ONLY, size(x), strides(x))
@inline as_view(x::Particle) = row_of(as_view(x.block), x.row)
Base.dataids(x::Union{Block,Particle}) = Base.dataids(as_view(x))
@inline Base.mightalias(a::Union{Block,Particle,View}, b::Union{Block,Particle,View}) =
    Base.mightalias(as_view(a), as_view(b))
as_view(view::View) = view
Base.unaliascopy(x::Block) = with_states(x, Base.unaliascopy(as_view(x)))
Base.unaliascopy(x::Particle) = Particle(Base.unaliascopy(x.block), x.row)

function with_states(x::B, states::View) where {T,B<:Block{T}}
    raw = build(kac_block{T}; x.raw.count, state = states.pointer, stride = size(states, 1))
    return B(raw, states.owner)
end

"The particle's payload."
@inline payload(x::Particle) = @inbounds payloads(x.block)[x.row]

"Replaces the particle's payload, in a start or a move."
@inline set_payload!(x::Particle, value) = (@inbounds payloads(x.block)[x.row] = value; x)

"The number of moves made: 0 at the start."
current_step(x::Block) = x.raw.step % Int
current_step(x::Particle) = current_step(x.block)

"The index of a particle, or of a block's row, among all of its object's particles."
index(x::Block, row::Integer) = x.raw.first % Int + row
index(x::Particle) = index(x.block, x.row)

"One particle's noise, for `normal`, `uniform` and `Generator`."
struct Noise{B<:Block}
    block::B
    row::Int
end

show(io::IO, noise::Noise) = print(io, "Noise", noises(shape(noise.block)))

"Standard normal `k` of this start or move."
@inline normal(noise::Noise, k::Integer = 1) = @inbounds normals(noise.block, k)[noise.row]

"Uniform `k`, on (0, 1), of this start or move."
@inline uniform(noise::Noise, k::Integer = 1) = @inbounds uniforms(noise.block, k)[noise.row]
