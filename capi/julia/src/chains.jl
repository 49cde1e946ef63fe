"""
    Chains(model, count = 1; kernel = Kernel(), seed = 0, warm_up, burn_in = 0, thinning = 1, most_steps)

Independent Markov chains. The model may have `start(x, noise)`, one of `log_density(x)` and `log_likelihood(x)`, and
`track(x)`, which returns the `quantities` (1 by default) to estimate in place of the coordinates. With
`log_target(x)` or `log_coin(x)`, and a `log_bound`, it is a rejection chain. `warm_up = 0` turns tuning off.
"""
struct Chains{T,M<:Model{T}} <: Object{T}
    store::Store
    binding::Binding{M}
end

quantities(model::Model) = has(model, :track) ? get(model.parts, :quantities, 1) : 0

# `track` is given with its number of quantities, which each call is checked against.
function with_quantities(model::Model)
    has(model, :track) || return model
    return Model(model.shape, (; model.parts..., tracked = (model.parts.track, quantities(model))))
end

@inline function track_each((f, quantities), shape, store, raw, values::Ptr{T}, stride) where {T}
    x = Block(shape, store, raw, READ_ONLY)
    f isa Blockwise && return f.f(View(store, values, WRITABLE, (count(x), quantities), (1, stride)), x)
    for row in 1:count(x)
        store_quantities(values + (row - 1) * sizeof(T), (@inline f(Particle(x, row))), quantities, stride % Int)
    end
end

function chains_model(binding::C) where {C}
    T, model = real_type(C), binding.model
    has(model, :log_target) && require(model, :log_bound)
    return build(kac_chains_model{T}; model_fields(binding)..., quantities = quantities(model),
                 log_density = valuer(C, Val(:log_density)), log_likelihood = valuer(C, Val(:log_likelihood)),
                 log_target = valuer(C, Val(:log_target)), log_coin = valuer(C, Val(:log_coin)),
                 track = block_callback(C, Val(:tracked), track_each, Tuple{Ptr{T},Csize_t}),
                 log_bound = get(model.parts, :log_bound, 0))
end

function Chains(model::Model{T}, count::Integer = 1; kernel = Kernel(), warm_up = nothing,
                options...) where {T}
    count > 0 || reject(KAC_BAD_COUNT, :count)
    has(model, :log_likelihood) || has(model, :inside) || require_for(kernel, model, :log_density)
    binding = Binding(with_quantities(model))
    raw = build(kac_chains_options; count, warm_up = warm_up_field(warm_up), options...)
    raw_model = chains_model(binding)
    initialise!(binding.store, @kind(chains), T, kac_chains_bytes(T, raw_model, raw), raw_model,
                raw_kernel(kernel, binding), raw)
    return Chains(binding.store, binding)
end

# The library holds the bound, and the densities of the current states.
function set_model!(chains::Chains, model::Model)
    quantities(model) == quantities(chains.binding.model) || reject(KAC_BAD_DIMENSION, :quantities)
    @invoke set_model!(chains::Object, with_quantities(model)::Model)
    call!(kac_chains_set_model, chains, chains_model(chains.binding))
    return refresh!(chains)
end

@commands Chains chains reset warm_up run
@values Chains chains count warm_up_left draws steps acceptance_rate scale largest_log_coin
summarised(::Chains) = (count, draws, acceptance_rate)

"Evaluates the log-density afresh at each chain's state."
refresh!(chains::Chains) = call!(kac_chains_refresh, chains)

states(f, chains::Chains, access) =
    columns(k -> invoke_on(f, chains, k), chains, access, count(chains), dimension(chains))
carried(f, chains::Chains, access) =
    payload_view(Lease(chains), shape(chains), invoke_on(f, chains), access, count(chains))

particles(chains::Chains) = states(kac_chains_column, chains, READ_ONLY)
payloads(chains::Chains) = carried(kac_chains_payloads, chains, READ_ONLY)

"The chains' states, to write until they next move."
edit_particles(chains::Chains) = states(kac_chains_edit_column, chains, WRITABLE)
edit_payloads(chains::Chains) = carried(kac_chains_edit_payloads, chains, WRITABLE)

function sampled(f, object::Object{T}, draws, width, Payload, payload_size) where {T}
    chains = count(object)
    values, held = Array{T}(undef, width, chains, draws), Array{Payload}(undef, payload_size..., chains, draws)
    call!(f, object, chains * draws, values, Payload === Nothing ? C_NULL : held)
    by_draw = permutedims(values, (3, 1, 2))
    return Payload === Nothing ? by_draw : (by_draw, permutedims(held, (ndims(held), 1:ndims(held)-1...)))
end

"""
    sample!(chains, draws)

As `run!`, and returns the draws as an array indexed by draw, coordinate and chain. A model with payloads gives those
too, as the second of a pair.
"""
sample!(chains::Chains, draws::Integer) =
    sampled(kac_chains_sample, chains, draws, dimension(chains), payload_type(shape(chains)), ())

# The estimates that every kind of chain has: of one quantity, or as a cloud's are, a vector of them all.
macro monitored(type, prefix)
    return wrappers(prefix, (:mean, :variance, :effective_sample_size, :r_hat, :estimate)) do name, raw
        one = name == :estimate ? :(estimated($raw, chain, from_zero(quantity))) :
              :(real_output($raw, KAC_DEGENERATE, chain, from_zero(quantity)))
        quote
            $name(chain::$type, quantity::Integer) = $one
            $name(chain::$type) = [$name(chain, quantity) for quantity in 1:quantities(chain)]
        end
    end
end

quantities(chains::Chains) = has(chains.binding.model, :track) ? quantities(chains.binding.model) : dimension(chains)
@monitored Chains chains

@doc "`estimate(chains[, k])`: the mean of quantity `k`, or a vector of all, as an `Estimate` with its error." estimate
@doc "`r_hat(chains[, k])`: split R-hat, which is near 1 if the two parts of every chain all agree." r_hat
@doc "`warm_up!(chains, n)` takes up to `n` transitions of the warm-up and burn-in, which `run!` finishes." warm_up!
@doc "The share of a kernel's proposals that were accepted." acceptance_rate

"One of the kernel's standard deviations, as tuned so far."
deviation(chains::Chains, coordinate::Integer = 1) =
    invoke_on(kac_chains_deviation, chains, from_zero(checked_coordinate(chains, coordinate)))

checked_coordinate(object, k) = 1 <= k <= dimension(object) ? k : reject(KAC_BAD_COORDINATE, :coordinate)
