"""
    Spectrum(matrix, count; transpose = false, burn_in = 256, starts, options...)
    Spectrum(row, [T = Float64,] count; states, row_length, tracked = 0, ...)

The top eigenvalue and left eigenvector of a non-negative matrix. `row(i)` returns the `column => value` pairs of a
row, at most `row_length` of them. `starts` is the range of states that particles start on. The other options are a
`System`'s.
"""
struct Spectrum{T} <: Weighted{T}
    store::Store
    tracked::Int
end

function spectrum(store, matrix::kac_matrix{T}, tracked, count; burn_in = 0, starts::UnitRange = 1:matrix.states,
                  options...) where {T}
    isempty(starts) && matrix.states > 0 && refuse("`starts` is empty")
    own = build(kac_spectrum_options; burn_in, first_start = from_zero(first(starts)), starts = length(starts))
    create!(store, @kind(spectrum), T, matrix, build(kac_options; count, options...), own)
    return Spectrum{T}(store, tracked)
end

function Spectrum(matrix::AbstractMatrix, count::Integer; transpose::Bool = false, options...)
    T, states, copy = precision_of(matrix), size(matrix, 1), Store()
    raw = build(kac_matrix{T}; states, dense = reals(copy, T, :matrix, matrix, states, states), transpose)
    return GC.@preserve copy spectrum(Store(), raw, states, count; options...)
end

function write_row((row, most), _, _, state, columns, values, written)
    for (k, (column, value)) in enumerate(row(state + 1))
        k <= most || refuse("row ", state + 1, " has more than row_length = ", most, " entries")
        unsafe_store!(columns, from_zero(column), k)
        unsafe_store!(values, value, k)
        unsafe_store!(written, k)
    end
end

Spectrum(row, count::Integer; options...) = Spectrum(row, Float64, count; options...)

function Spectrum(row, ::Type{T}, count::Integer; states, row_length, tracked = 0, options...) where {T<:Precision}
    binding = Binding(Model(Shape{T,0,0,0,Nothing}(), (; row = (row, row_length))))
    each = callback(typeof(binding), Val(:row), write_row, Tuple{UInt32,Ptr{UInt32},Ptr{T},Ptr{UInt32}})
    raw = build(kac_matrix{T}; states, row_length, tracked, row = each, context = context(binding))
    return spectrum(binding.store, raw, tracked, count; options...)
end

# A payload is a state as C counts it.
shape(::Spectrum{T}) where {T} = Shape{T,0,0,0,UInt32}()
cloud(spectrum::Spectrum) = Cloud(kac_spectrum_cloud, spectrum, READ_ONLY)
@commands Spectrum spectrum reset run
@estimates Spectrum spectrum eigenvalue log_eigenvalue

"Each particle's state, from 1."
states(spectrum::Spectrum) = Indices(payloads(spectrum))

eigenvector(spectrum::Spectrum) = estimated_vector(kac_spectrum_eigenvector, spectrum, spectrum.tracked)
