# Static parameters. A prior is a model whose particles are parameters, and whose part `model` makes a filter's model
# from a tuple of them.

# What the library keeps as the context of a filter's callbacks. Its bytes are hidden from the collector, so they
# hold the model itself only if that is of a bits type, and otherwise the parameters to make it from again.
struct Instance{B<:Binding,M<:Model,Held,share}
    prior::Ptr{B}
    held::Held
end

model_type(::Type{<:Instance{B,M}}) where {B,M} = M

injection(::Type{Instance{B,M,Held,share}}) where {B,M,Held,share} = share

@inline function resolve(context::Ptr{Instance{B,M,Held,share}}) where {B,M,Held,share}
    instance = unsafe_load(context)
    prior, store = resolve(instance.prior)
    return (Held === M ? instance.held : prior.parts.model(instance.held)::M), store
end

function instantiate(context::Ptr{I}, parameters::Ptr{T}, instance::Ptr{I}) where {B,M,Held,I<:Instance{B,M,Held},T}
    return @guarded begin
        prior, _ = resolve(Ptr{B}(context))
        theta = unsafe_load(Ptr{NTuple{dimension(prior.shape),T}}(parameters))
        model = prior.parts.model(theta)::M
        injection(model) == injection(I) || refuse("`injection` cannot depend on the parameters")
        unsafe_store!(instance, I(Ptr{B}(context), Held === M ? model : theta))
    end
end

instance_model(::Type{I}, ::Type{Y}, ::Type{U}) where {I,Y,U} = filter_model(I, C_NULL, injection(I), Y, U)

@generated instantiator(::Type{I}, ::Type{T}) where {I,T} =
    :(@cfunction(instantiate, Int32, (Ptr{$I}, Ptr{$T}, Ptr{$I})))

function bounds(binding::Binding{<:Model{T}}) where {T}
    (; parts, shape) = binding.model
    return map(name -> reals(binding.store, T, name, get(parts, name, nothing), dimension(shape)),
               (lower = :lower, upper = :upper))
end

function raw_parameters(binding::C; instances...) where {C}
    prior = binding.model
    require(prior, :log_prior)
    payload_type(prior.shape) === Nothing || refuse("a prior has no payload")
    return build(kac_parameters{real_type(C)}; dimension = dimension(prior.shape), noises(prior.shape)...,
                 context = context(binding), start = mover(C, Val(:start)), log_prior = valuer(C, Val(:log_prior)),
                 bounds(binding)..., instances...)
end

between(low, high) = isfinite(low) ? (isfinite(high) ? low / 2 + high / 2 : low + 1) : isfinite(high) ? high - 1 : 1

# The filter's model is made once at some allowed parameters, to learn its type and its injection.
function instances(binding::Binding{<:Model{T}}, start = nothing) where {T}
    prior, n = binding.model, dimension(binding.model.shape)
    require(prior, :model)
    (; lower, upper) = bounds(binding)
    point = isnothing(start) ? between.(something(lower, fill(-Inf, n)), something(upper, fill(Inf, n))) : start
    model = prior.parts.model(ntuple(k -> T(point[k]), n))
    model isa Model{T} || refuse("the prior's `model` must return a Model of ", T)
    I = Instance{typeof(binding),typeof(model),isbits(model) ? typeof(model) : NTuple{n,T},injection(model)}
    return I, raw_parameters(binding; instance_bytes = sizeof(I), instantiate = instantiator(I, T))
end
