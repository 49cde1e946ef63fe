"""
    Confinement(model, count; burn_in = 256, bins = 0, coordinate = 1, low, high, options...)

A chain with `start(x, noise)` and `move(x, noise)`, conditioned to stay where `inside(x)`. With `log_staying(x)`, the
move is already conditioned. `observable(x)` and the histogram are averaged under the quasi-stationary law. The other
options are a `System`'s.
"""
struct Confinement{T,M<:Model{T}} <: Weighted{T}
    store::Store
    binding::Binding{M}
    bins::Int
end

function Confinement(model::Model{T}, count::Integer; burn_in = 0, bins = 0, coordinate = 1, low = 0, high = 0,
                     options...) where {T}
    require(model, :start, :move)
    has(model, :log_staying) || require(model, :inside)
    binding = Binding(model)
    C = typeof(binding)
    raw = build(kac_confinement_model{T}; model_fields(binding)..., move = mover(C, Val(:move)),
                inside = valuer(C, Val(:inside)), log_staying = valuer(C, Val(:log_staying)),
                observable = valuer(C, Val(:observable)))
    own = build(kac_confinement_options{T}; burn_in, bins, coordinate = from_zero(coordinate), low, high)
    create!(binding.store, @kind(confinement), T, raw, build(kac_options; count, options...), own)
    return Confinement(binding.store, binding, Int(bins))
end

cloud(confinement::Confinement) = Cloud(kac_confinement_cloud, confinement, READ_ONLY)
@commands Confinement confinement reset run
@estimates Confinement confinement eigenvalue log_eigenvalue stationary_mean

stationary_histogram(confinement::Confinement) =
    estimated_vector(kac_confinement_stationary_histogram, confinement, confinement.bins)
