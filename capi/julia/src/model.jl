# A model is a shape, which is all in its type so that indices are checked at compile time, and some functions.

struct Shape{T,Dimension,Normals,Uniforms,Payload} end

real_type(::Shape{T}) where {T} = T
dimension(::Shape{T,D}) where {T,D} = D
payload_type(::Shape{T,D,N,U,P}) where {T,D,N,U,P} = P
noises(::Shape{T,D,N,U}) where {T,D,N,U} = (normals = N, uniforms = U)

# The fields that C's models and followers start with.
held_fields(shape::Shape) = (dimension = dimension(shape), payload_bytes = sizeof(payload_type(shape)))
shape_fields(shape::Shape) = (; held_fields(shape)..., noises(shape)...)

const PARTS = (
    :start, :move, :log_potential, :propose_start, :propose, :look_ahead, :log_transition, :inject, :injection,
    :log_density, :log_likelihood, :log_target, :log_coin, :log_bound, :track, :quantities, :update,
    :gibbs, :draw, :log_proposal, :propose_asymmetric, :inside,
    :log_base, :log_factor, :log_product, :energy, :score, :twist, :log_staying, :observable,
    :states, :observed, :initial, :transition, :sensor, :log_prior, :lower, :upper, :model,
)

"""
    Model([T = Float64]; dimension = 1, normals = 0, uniforms = 0, payload = Nothing, parts...)

A model in the real `T`, whose particles have `dimension` coordinates and carry a `payload` of any bits type. A start
or a move reads that many standard `normals` and `uniforms`, and writes to `x`. The `parts` are the functions or
callable structs that a method asks for, each written for one particle, or else wrapped in [`Blockwise`](@ref).

```julia
Model(dimension = 1, normals = 1,
      start = (x, noise) -> x[1] = normal(noise),
      move = (x, noise) -> x[1] += normal(noise),
      log_potential = (x, y) -> -((y - x[1])^2 + log(2π)) / 2)
```
"""
struct Model{T,S<:Shape{T},Parts<:NamedTuple}
    shape::S
    parts::Parts

    Model(shape::Shape{T}, parts::NamedTuple) where {T} = new{T,typeof(shape),typeof(parts)}(shape, parts)

    # With literal sizes this compiles to nothing, which matters to a prior that makes a model for each proposal.
    Base.@constprop :aggressive @inline function Model(::Type{T}; dimension::Integer = 1, normals::Integer = 0,
                                                       uniforms::Integer = 0, payload::Type = Nothing,
                                                       parts...) where {T<:Precision}
        min(dimension, normals, uniforms) >= 0 || refuse("a model's sizes cannot be negative")
        isbitstype(payload) || refuse("a payload must be of a bits type, and ", payload, " is not")
        check_parts(values(parts))
        S = Shape{T,Int(dimension),Int(normals),Int(uniforms),payload}
        return new{T,S,typeof(values(parts))}(S(), values(parts))
    end
end

# A default argument would keep literal sizes from reaching the type.
Base.@constprop :aggressive @inline Model(; fields...) = Model(Float64; fields...)

@generated function check_parts(::NamedTuple{names}) where {names}
    unknown = setdiff(names, PARTS)
    return isempty(unknown) ? nothing : :(refuse($("no method uses a part named `$(first(unknown))`")))
end

"""
    Blockwise(f)

A model's function that takes a whole block of particles, as a matrix with a row for each, so that it can use
`Kac.Maths` on columns. A start or a move is `f(x, inputs...)`, and reads `normals(x, k)` and `uniforms(x, k)`. One
that gives a value for each particle is `f(values, x, inputs...)`.
"""
struct Blockwise{F}
    f::F
end

function show(io::IO, model::Model{T}) where {T}
    payload = payload_type(model.shape)
    sizes = (; dimension = dimension(model.shape), noises(model.shape)..., payload)
    print(io, "Model{", T, "}(", join(("$k = $v" for (k, v) in pairs(sizes) if v ∉ (0, Nothing)), ", "))
    print(io, isempty(model.parts) ? "" : "; ", join(keys(model.parts), ", "), ")")
end

# What a callback's context points to.
mutable struct Binding{M}
    model::M
    const store::Store
end

Binding(model) = (store = Store(); keep(store, Binding(model, store))::Binding{typeof(model)})

context(binding::Binding) = pointer_from_objref(binding)
model_type(::Type{Binding{M}}) where {M} = M

@inline function resolve(context::Ptr{Binding{M}}) where {M}
    binding = unsafe_pointer_to_objref(context)::Binding{M}
    return binding.model, binding.store
end

has(::Type{<:Model{T,S,<:NamedTuple{names}}}, name) where {T,S,names} = name in names
has(model::Model, name) = has(typeof(model), name)
shape(::Type{<:Model{T,S}}) where {T,S} = S()
shape(object::Object) = object.binding.model.shape
dimension(object::Object) = dimension(shape(object))

# A function that serves one call, as the part `f` of a model. Its binding is reused by later calls.
function bind(object::Object, f::F, particles::Shape = shape(object), ::Val{role} = Val(1)) where {F,role}
    model = Model(particles, (; f))
    B = Binding{typeof(model)}
    binding = get!(() -> B(model, object.store), object.store.kept, Tuple{role,B})::B
    binding.model = model
    return binding
end

"""
    set_model!(object, model)

Replaces the model with one of the same type, such as the same closures over other values, and carries on. What an
object copied when it was made stays as it was: bounds, and any density or likelihood that it has kept.
"""
function set_model!(object::Object, model::Model)
    model isa typeof(object.binding.model) || refuse("the new model must have the type of the old one")
    object.binding.model = model
    return object
end
