# Particle systems whose particles each carry a filter.

"The law of the state, pooled over the filters of `Islands` or `Smc2`. `state(object)` gives it."
struct Nest{T,S<:Shape{T}} <: Object{T}
    store::Store
    pointer::Ptr{Cvoid}
    shape::S
end

Base.unsafe_convert(::Type{Ptr{Cvoid}}, nest::Nest) = nest.pointer
shape(nest::Nest) = nest.shape
summarised(::Nest) = (dimension,)

function moment(f, nest::Nest, arrays...)
    call(f, nest, arrays...)
    return last(arrays)
end

mean(nest::Nest) = moment(kac_nest_mean, nest, vector_for(nest))
variance(nest::Nest) = moment(kac_nest_variance, nest, vector_for(nest), vector_for(nest))
covariance(nest::Nest) = moment(kac_nest_covariance, nest, vector_for(nest), matrix_for(nest))
expectation(f::F, nest::Nest{T}) where {F,T} = output(kac_nest_expectation, T, nest, function_of(nest, f)...)

"One outer particle's filter, as a cloud."
member(nest::Nest, index::Integer) = lent_cloud(kac_nest_member, nest, from_zero(index))
