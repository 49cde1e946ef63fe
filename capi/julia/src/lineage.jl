"""
    Lineage(source; sums = 0)

Each particle's Eve, and `sums` reals carried along its ancestral line. Call `follow!(lineage, source)` after each
step. Under multinomial resampling it gives errors from one run: `log_z(lineage, source)`, `mean(lineage, source, k)`,
`sum(lineage, source, k)` and `expectation(f, lineage, source)`.
"""
struct Lineage{T,S<:Shape{T}} <: Object{T}
    store::Store
    shape::S
end

function Lineage(source::Weighted{T}; sums::Integer = 0) where {T}
    raw = build(kac_lineage_options; count = count(source), sums)
    return Lineage(create!(Store(), @kind(lineage), T, raw), Shape{T,Int(sums),0,0,Nothing}())
end

shape(lineage::Lineage) = lineage.shape
reset!(lineage::Lineage) = call!(kac_lineage_reset, lineage)

"The cloud whose coordinates are the sums, and whose ancestors are the Eves."
sums(lineage::Lineage) = Cloud(kac_lineage_cloud, lineage, READ_ONLY)

"Each particle inherits its parent's sums and Eve."
follow!(lineage::Lineage, source::Weighted) = call!(kac_lineage_follow, lineage, matching(lineage, source))

@inline function sums_each((f, held), shape, store, raw, address::Ptr{T}) where {T}
    x = Block(shape, store, raw, READ_ONLY)
    sums = View(store, address, WRITABLE, (count(x), dimension(held)), (1, x.raw.stride))
    f isa Blockwise && return f.f(sums, x)
    for row in 1:count(x)
        @inline f(row_of(sums, row), Particle(x, row))
    end
end

"Follows, and then calls `update(sums, x)` for each particle, which changes its sums in place."
function add!(update::F, lineage::Lineage, source::Weighted) where {F}
    keep(lineage.store, source.store, :source)
    binding = bind(lineage, (update, lineage.shape), shape(source))
    each = valuer(typeof(binding), Val(:f), Tuple{}, sums_each)
    return call!(kac_lineage_add, lineage, matching(lineage, source), each, context(binding))
end

"How many Eves have descendants."
eves(lineage::Lineage) = Int(output(kac_lineage_eves, UInt32, lineage))

# Each of these follows first.
from_eves(f::F, lineage, source, arguments...) where {F} =
    estimated(f, changed!(lineage), matching(lineage, source), arguments...)

log_z(lineage::Lineage, source::Weighted) = from_eves(kac_lineage_log_z, lineage, source)
mean(lineage::Lineage, source::Weighted, coordinate::Integer = 1) =
    from_eves(kac_lineage_mean, lineage, source, from_zero(coordinate))
Base.sum(lineage::Lineage, source::Weighted, sum::Integer = 1) =
    from_eves(kac_lineage_sum, lineage, source, from_zero(sum))
expectation(f::F, lineage::Lineage, source::Weighted) where {F} =
    from_eves(kac_lineage_expectation, lineage, source, function_of(source, f)...)
relative_variance(lineage::Lineage{T}, source::Weighted) where {T} =
    output(kac_lineage_relative_variance, T, changed!(lineage), matching(lineage, source))
