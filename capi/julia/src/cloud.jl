# Weighted particles, and estimates from them.

"An object that has a `cloud`, and so all the estimates of one."
abstract type Weighted{T} <: Object{T} end

"Weighted particles inside an object. One that shows a past step lasts until its object next changes."
struct Cloud{T,S<:Shape{T},Access,Owner} <: Weighted{T}
    store::Store
    owner::Owner
    pointer::Ptr{Cvoid}
    shape::S
    access::Access
end

Cloud(f::F, object::Object, access) where {F} =
    Cloud(object.store, object.store, invoke_on(f, object), shape(object), access)

# For a call that turns an object's one cloud to another step.
function lent_cloud(f::F, object::Object, argument) where {F}
    address = Ref(C_NULL)
    call!(f, object, argument, address)
    return Cloud(object.store, Lease(object), address[], shape(object), READ_ONLY)
end

Base.unsafe_convert(::Type{Ptr{Cvoid}}, cloud::Cloud) = (check_fresh(cloud.owner); cloud.pointer)
cloud(cloud::Cloud) = cloud
shape(cloud::Cloud) = cloud.shape
summarised(::Weighted) = (count, current_step, log_z, effective_sample_size)

for (name, raw) in (:count => :count, :dimension => :dimension, :current_step => :time, :log_z => :log_z,
                    :log_z_increment => :log_z_increment, :effective_sample_size => :effective_sample_size,
                    :resamplings => :resamplings)
    @eval $name(object::Weighted) = plain(invoke_on($(Symbol(:kac_cloud_, raw)), cloud(object)))
end

@doc "The logarithm of an unbiased estimate of Z, the mean of the product of all potentials so far." log_z
@doc "Of a cloud's weights, or as `effective_sample_size(chains[, k])` of a chain's draws." effective_sample_size

"The key of this step's move. `Generator(key(object), i)` is particle `i`'s stream."
key(object::Weighted) = invoke_on(kac_cloud_key, cloud(object))

"The particles, as a view with a row for each."
function particles(object::Weighted)
    held = cloud(object)
    return columns(k -> invoke_on(kac_cloud_column, held, k), held, held.access, count(held), dimension(held))
end

function column(object::Object{T}, k::Integer = 1) where {T}
    all = particles(object)
    checkbounds(all, :, k)
    return column_of(all, k)
end

function payloads(object::Weighted)
    held = cloud(object)
    return payload_view(Lease(held), held.shape, invoke_on(kac_cloud_payloads, held), held.access, count(held))
end

"Each particle's parent before the latest resampling."
ancestors(object::Weighted) = Indices(Lease(object), invoke_on(kac_cloud_ancestors, cloud(object)), count(object))

law_code(law::Symbol) = choice(KAC_AFTER_WEIGHTING_ENUM, :law, law)

@inline under(f::F, object, law, arguments::Vararg{Any,N}) where {F,N} =
    call(f, cloud(object), law_code(law), arguments...)

sized(name, array, wanted...) = size(array) == wanted ? writable(array) : mismatch(name, wanted, size(array))
vector_for(object::Object{T}, n = dimension(object)) where {T} = Vector{T}(undef, n)
matrix_for(object::Object{T}, n = dimension(object)) where {T} = Matrix{T}(undef, n, n)

# Every estimate takes `law = :before_weighting`, which in a filter is the prediction.

weights!(values::Contiguous{T}, object::Weighted{T}; law = :after_weighting) where {T} =
    (under(kac_cloud_weights, object, law, writable(values), length(values)); values)
log_weights!(values::Contiguous{T}, object::Weighted{T}; law = :after_weighting) where {T} =
    (under(kac_cloud_log_weights, object, law, writable(values), length(values)); values)

"Weights that sum to 1. `Kac.weights!(values, object)` allocates nothing."
weights(object::Weighted; options...) = weights!(vector_for(object, count(object)), object; options...)

"Their logarithms."
log_weights(object::Weighted; options...) = log_weights!(vector_for(object, count(object)), object; options...)

mean!(means::Contiguous{T}, object::Weighted{T}; law = :after_weighting) where {T} =
    (under(kac_cloud_mean, object, law, sized(:means, means, dimension(object))); means)

"A vector with the mean of each coordinate of a cloud, or of each quantity of a chain. `mean(chains, k)` is one."
mean(object::Weighted; options...) = mean!(vector_for(object), object; options...)

function variance!(variances::Contiguous{T}, means::Contiguous{T}, object::Weighted{T};
                   law = :after_weighting) where {T}
    n = dimension(object)
    under(kac_cloud_variance, object, law, sized(:means, means, n), sized(:variances, variances, n))
    return variances
end

function covariance!(covariances::Matrix{T}, means::Contiguous{T}, object::Weighted{T};
                     law = :after_weighting) where {T}
    n = dimension(object)
    under(kac_cloud_covariance, object, law, sized(:means, means, n), sized(:covariances, covariances, n, n))
    return covariances
end

"As `mean`, for the variances."
variance(object::Weighted; options...) = variance!(vector_for(object), vector_for(object), object; options...)

"The matrix of a cloud's covariances."
covariance(object::Weighted; options...) = covariance!(matrix_for(object), vector_for(object), object; options...)

"The least value of a coordinate that has weight `p` or more at or below it. `p` may be a vector."
function quantile(object::Weighted{T}, p::Real; coordinate = 1, law = :after_weighting) where {T}
    return output(kac_cloud_quantiles, T, cloud(object), law_code(law), from_zero(coordinate), Ref(T(p)), 1)
end

function quantile(object::Weighted{T}, p; coordinate = 1, law = :after_weighting) where {T}
    values = vector_for(object, length(p))
    under(kac_cloud_quantiles, object, law, from_zero(coordinate), contiguous(T, p), length(p), values)
    return values
end

"The mean direction of an angle, and its circular standard deviation."
function circular_mean(object::Weighted{T}; coordinate = 1, law = :after_weighting) where {T}
    mean, spread = Ref{T}(), Ref{T}()
    under(kac_cloud_circular_mean, object, law, from_zero(coordinate), mean, spread)
    return (mean = mean[], spread = spread[])
end

"The weight in each of `bins` equal bins from `low` to `high`."
function histogram(object::Weighted, low, high, bins; coordinate = 1, law = :after_weighting)
    masses = vector_for(object, bins)
    under(kac_cloud_histogram, object, law, from_zero(coordinate), low, high, bins, masses)
    return masses
end

"The weighted mean of `f(x)`."
expectation(f::F, object::Weighted{T}; law = :after_weighting) where {F,T} =
    output(kac_cloud_expectation, T, cloud(object), law_code(law), function_of(object, f)...)
