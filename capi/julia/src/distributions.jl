"""
A law for `rand(generator, law[, count])`, `rand!(generator, values, law)`, `log_density(law, x)` and
`log_density!(results, law, x)`. In the two over arrays, `x` and each parameter is a number, or a vector with one
value for each element. The precision is that of the real parameters, or is given as in `Normal{Float32}(0, 1)`.
"""
abstract type Distribution{T} end

# A number of events is as wide as the real.
count_type(::Type{Float64}) = Int64
count_type(::Type{Float32}) = Int32

precision_of(parameters...) = float(promote_type(map(eltype, parameters)...)) === Float32 ? Float32 : Float64

@inline parameter(::Type{X}, value::Number) where {X} = convert(X, value)
@inline parameter(::Type{X}, values) where {X} = contiguous(X, values)

# Each argument as C's pointer and step.
@inline stepped(output) = ()
@inline stepped(output, value::Number, rest...) = (Ref(value), 0, stepped(output, rest...)...)
@inline stepped(output, values, rest...) = (check_beside(output, :argument, values), 1, stepped(output, rest...)...)

@inline function over_arrays(f::F, ::Type{T}, output::Contiguous, leading::Tuple, arguments...) where {F,T}
    check(f(T, leading..., stepped(output, arguments...)..., writable(output), length(output)))
    return output
end

@inline function drawn(f::F, ::Type{T}, ::Type{X}, arguments...) where {F,T,X}
    value = Ref{X}()
    check(f(T, arguments..., value))
    return value[]
end

@inline function log_density(law::Distribution{T}, x::Number) where {T}
    result = Ref{T}()
    GC.@preserve result log_density!(View(nothing, Base.unsafe_convert(Ptr{T}, result), WRITABLE, (1,)), law, x)
    return result[]
end

@inline check_fresh(::Nothing) = true

function show(io::IO, law::Distribution{T}) where {T}
    print(io, nameof(typeof(law)), "{", T, "}(", join(map(repr, law.parameters), ", "), ")")
end

not_a_generator() = refuse("`noise` is no generator: use `normal(noise)` and `uniform(noise)`, or draw from one ",
                           "`Generator(noise)` for each particle and step")
Random.rand(::Noise) = not_a_generator()
Random.rand(::Noise, ::Distribution) = not_a_generator()
Random.randn(::Noise) = not_a_generator()

const COUNTS = (:bound, :trials)

for (Law, name, is_count, names) in (
    (:Uniform, :uniform, false, (:low, :high)),
    (:Normal, :normal, false, (:mean, :sd)),
    (:TruncatedNormal, :truncated_normal, false, (:mean, :sd, :low, :high)),
    (:Exponential, :exponential, false, (:rate,)),
    (:Gamma, :gamma, false, (:shape, :scale)),
    (:Beta, :beta, false, (:alpha, :beta)),
    (:StudentT, :student_t, false, (:degrees, :location, :scale)),
    (:UniformInteger, :integer, true, (:bound,)),
    (:Bernoulli, :bernoulli, true, (:probability,)),
    (:Binomial, :binomial, true, (:trials, :probability)),
    (:Poisson, :poisson, true, (:mean,)),
)
    X = is_count ? :(count_type(T)) : :T
    converted = [:(parameter($(n in COUNTS ? :(count_type(T)) : :T), $n)) for n in names]
    raw(call) = Symbol(:kac_, name, :_, call)
    @eval begin
        struct $Law{T,Parameters} <: Distribution{T}
            parameters::Parameters
            @inline function $Law{T}($(names...)) where {T<:Precision}
                parameters = ($(converted...),)
                return new{T,typeof(parameters)}(parameters)
            end
        end
        @inline $Law($(names...)) = $Law{precision_of($(names...))}($(names...))

        @inline Random.rand(generator::Generator, law::$Law{T}) where {T} =
            drawn($(raw(:draw)), T, $X, generator, law.parameters...)
        Random.rand(generator::Generator, law::$Law{T}, count::Integer) where {T} =
            Random.rand!(generator, Vector{$X}(undef, count), law)
        @inline Random.rand!(generator::Generator, values::AbstractVector, law::$Law{T}) where {T} =
            over_arrays($(raw(:fill)), T, values::Contiguous{$X}, (generator,), law.parameters...)
        @inline log_density!(results::Contiguous{T}, law::$Law{T}, x) where {T} =
            over_arrays($(raw(:log_density)), T, results, (), parameter($X, x), law.parameters...)
    end
end

"The values that have probabilities `p` at or below them. It turns a block's uniforms into draws."
quantile!(results::Contiguous{T}, law::TruncatedNormal{T}, p) where {T} =
    over_arrays(kac_truncated_normal_quantile, T, results, (), parameter(T, p), law.parameters...)

"The logarithm of the normal's probability of the interval."
log_mass!(results::Contiguous{T}, law::TruncatedNormal{T}) where {T} =
    over_arrays(kac_truncated_normal_log_mass, T, results, (), law.parameters...)

"An index from 1, in proportion to its weight."
struct Categorical{T,Weights} <: Distribution{T}
    parameters::Tuple{Weights}
    function Categorical(weights::AbstractVector)
        T = precision_of(weights)
        held = contiguous(T, weights)
        return new{T,typeof(held)}((held,))
    end
end

categories(law::Categorical) = (length(law.parameters[1]), law.parameters[1])

@inline Random.rand(generator::Generator, law::Categorical{T}) where {T} =
    drawn(kac_categorical_draw, T, count_type(T), generator, categories(law)...) + 1

Random.rand(generator::Generator, law::Categorical{T}, count::Integer) where {T} =
    Random.rand!(generator, Vector{count_type(T)}(undef, count), law)

function Random.rand!(generator::Generator, values::AbstractVector, law::Categorical{T}) where {T}
    over_arrays(kac_categorical_fill, T, values::Contiguous{count_type(T)}, (generator, categories(law)..., 0))
    return values .+= 1
end

@inline function log_density!(results::Contiguous{T}, law::Categorical{T}, x) where {T}
    indices = stepped(results, parameter(count_type(T), x .- 1))
    return over_arrays(kac_categorical_log_density, T, results, (indices..., categories(law)..., 0))
end

"`MultivariateNormal(mean, covariance)`. Over arrays, points are the rows of a matrix, as particles are."
struct MultivariateNormal{T} <: Distribution{T}
    parameters::Tuple{Vector{T},Vector{T}}  # the mean, and the Cholesky factor row after row
end

function MultivariateNormal(mean::AbstractVector, covariance::AbstractMatrix)
    T, n = precision_of(mean, covariance), length(mean)
    factor = reals(Store(), T, :covariance, covariance, n, n)
    check(kac_cholesky(T, n, factor, similar(factor), factor))
    return MultivariateNormal{T}((collect(T, mean), factor))
end

dimension(law::MultivariateNormal) = length(law.parameters[1])

function Random.rand(generator::Generator, law::MultivariateNormal{T}) where {T}
    value = Vector{T}(undef, dimension(law))
    check(kac_multivariate_normal_draw(T, generator, dimension(law), law.parameters..., value))
    return value
end

function point_stride(points::AbstractMatrix, count, law)
    size(points) == (count, dimension(law)) || mismatch(:points, (count, dimension(law)), size(points))
    stride(points, 1) == 1 && stride(points, 2) >= 0 || refuse("each column of points must be contiguous")
    return stride(points, 2)
end

function Random.rand!(generator::Generator, points::AbstractMatrix{T}, law::MultivariateNormal{T}) where {T}
    (mean, factor), count = law.parameters, size(points, 1)
    check(kac_multivariate_normal_fill(T, generator, dimension(law), mean, 0, factor, writable(points),
                                       point_stride(points, count, law), count))
    return points
end

function log_density!(results::Contiguous{T}, law::MultivariateNormal{T}, points::AbstractMatrix{T}) where {T}
    mean, factor = law.parameters
    leading = (points, point_stride(points, length(results), law), dimension(law), mean, 0, factor, similar(mean))
    return over_arrays(kac_multivariate_normal_log_density, T, results, leading)
end

log_density(law::MultivariateNormal{T}, x::AbstractVector) where {T} =
    only(log_density!(T[0], law, reshape(collect(T, x), 1, :)))
