"""
    Walks([T = Float64,] count; most_steps, dimension = 2, options...)

Self-avoiding walks on the square or the cubic lattice. After `run!(walks, n)`, Z estimates the number of walks of `n`
steps. The other options are a `System`'s.
"""
struct Walks{T,S<:Shape{T}} <: Weighted{T}
    store::Store
    shape::S
end

Walks(count::Integer; options...) = Walks(Float64, count; options...)

function Walks(::Type{T}, count::Integer; most_steps, dimension = 2, options...) where {T<:Precision}
    dimension in (2, 3) || reject(KAC_BAD_DIMENSION, :dimension)
    store = create!(Store(), @kind(walks), T, build(kac_lattice; most_steps, dimension),
                    build(kac_options; count, options...))
    return Walks(store, Shape{T,Int(dimension),0,0,Nothing}())
end

shape(walks::Walks) = walks.shape
cloud(walks::Walks) = Cloud(kac_walks_cloud, walks, READ_ONLY)
@commands Walks walks reset run
resample!(walks::Walks) = call!(kac_walks_resample, walks)

"The mean squared distance from the origin, at the end."
end_to_end(walks::Walks{T}) where {T} = output(kac_walks_end_to_end, T, walks)

"The same, averaged along the walk."
path_average(walks::Walks{T}) where {T} = output(kac_walks_path_average, T, walks)

"The sites of one walk, with a row for each."
function sites(walks::Walks, walk::Integer)
    all = Matrix{Int32}(undef, dimension(walks.shape), current_step(walks) + 1)
    call(kac_walks_sites, walks, from_zero(walk), all, length(all))
    return permutedims(all)
end
