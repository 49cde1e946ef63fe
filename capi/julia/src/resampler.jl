"""
    Resampler([T = Float64,] capacity)

Draws ancestors from up to `capacity` weights of your own, given by `set_weights!` or `set_log_weights!`.
"""
struct Resampler{T} <: Object{T}
    store::Store
end

Resampler(capacity::Integer) = Resampler(Float64, capacity)
Resampler(::Type{T}, capacity::Integer) where {T<:Precision} =
    Resampler{T}(create!(Store(), @kind(resampler), T, field(UInt32, :capacity, capacity)))

set_weights!(resampler::Resampler{T}, weights) where {T} =
    call!(kac_resampler_set_weights, resampler, contiguous(T, weights), length(weights))
set_log_weights!(resampler::Resampler{T}, log_weights) where {T} =
    call!(kac_resampler_set_log_weights, resampler, contiguous(T, log_weights), length(log_weights))

@values Resampler resampler log_mean_weight effective_sample_size

"Fills a `Vector{UInt32}` with indices from 1."
function draw!(ancestors::Vector{UInt32}, resampler::Resampler, generator::Generator; scheme = :systematic)
    call(kac_resampler_draw, resampler, field(Int32, :scheme, scheme), generator, ancestors, length(ancestors))
    return ancestors .+= 0x1
end

draw(resampler::Resampler, generator::Generator, draws::Integer; options...) =
    Int.(draw!(Vector{UInt32}(undef, draws), resampler, generator; options...))
