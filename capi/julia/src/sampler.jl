"""
    Sampler(model, count; kernel = Kernel(), form, seed = 0, options...)

The SMC sampler of a base law times factors. The model has `start(x, noise)`, usually `log_base(x)`, and one of:

- `log_factor(x)` or `energy(x)`, for the `form` `:tempering` (the default) or `:annealing`.
- `score(x)`, for `:levels`, up to the option `level`.
- `log_factor(x, k)` with `form = :data`, and optionally `log_product(x, k)`, the sum of the first `k`.

The other options are `scheme`, `temperature`, `schedule`, `capacity`, `threshold`, `chains` (a number or
`:waste_free`), `moves`, `fixed`, `rejection`, `most_steps` and `log_bound`, as in C.
"""
struct Sampler{T,M<:Model{T}} <: Weighted{T}
    store::Store
    binding::Binding{M}
end

@inline factor_each(f::F, shape, store, raw, _, values) where {F} = value_each(f, shape, store, raw, values)
@inline numbered_each(f::F, shape, store, raw, k, values) where {F} = value_each(f, shape, store, raw, k + 1, values)
@inline product_each(f::F, shape, store, raw, k, values) where {F} = value_each(f, shape, store, raw, Int(k), values)

@inline function energy_each(f::F, shape, store, raw, _, values) where {F}
    value_each(f, shape, store, raw, values)
    energies = results(Block(shape, store, raw, READ_ONLY), values)
    map!(-, energies, energies)
end

function factor_callback(::Type{C}, ::Val{numbered}) where {C,numbered}
    M = model_type(C)
    has(M, :log_factor) + has(M, :energy) + has(M, :score) == 1 ||
        refuse("the model needs just one of `log_factor`, `energy` and `score`")
    has(M, :energy) && return valuer(C, Val(:energy), Tuple{UInt32}, energy_each)
    has(M, :score) && return valuer(C, Val(:score), Tuple{UInt32}, factor_each)
    return valuer(C, Val(:log_factor), Tuple{UInt32}, numbered ? numbered_each : factor_each)
end

function Sampler(model::Model{T}, count::Integer; kernel = Kernel(), schedule = nothing, chains = 0,
                 form::Symbol = has(model, :score) ? :levels : :tempering, options...) where {T}
    require(model, :start)
    binding = Binding(model)
    C, stages = typeof(binding), isnothing(schedule) ? 0 : length(schedule)
    raw = build(kac_sampler_options{T}; count, form, chains = chains === :waste_free ? KAC_WASTE_FREE : chains,
                schedule = reals(binding.store, T, :schedule, schedule, stages), schedule_length = stages, options...)
    raw_model = build(kac_sampler_model{T}; model_fields(binding)..., log_base = valuer(C, Val(:log_base)),
                      log_factor = factor_callback(C, Val(form == :data))::Ptr{Cvoid},
                      log_product = valuer(C, Val(:log_product), Tuple{UInt32}, product_each))
    has(model, :inside) || require_for(kernel, model, :log_base)
    initialise!(binding.store, @kind(sampler), T, kac_sampler_bytes(T, raw_model, raw), raw_model,
                raw_kernel(kernel, binding), raw)
    return Sampler(binding.store, binding)
end

cloud(sampler::Sampler) = Cloud(kac_sampler_cloud, sampler, WRITABLE)

@commands Sampler sampler reset add
@values Sampler sampler temperature level scale chains kernel_steps acceptance_rate largest_log_factor
@estimates Sampler sampler probability

"Takes one stage."
step!(sampler::Sampler) = call!(kac_sampler_step, sampler)

"Takes stages until the sampler is done."
run!(sampler::Sampler; most_stages = 0) = call!(kac_sampler_run, sampler, most_stages)

done(sampler::Sampler) = invoke_on(kac_sampler_done, sampler) != 0

"The number, from 1, of the factor that is coming in."
factor(sampler::Sampler) = invoke_on(kac_sampler_factor, sampler) + 1

copied(object::Object, address::Ptr, count) = Array(View(object.store, address, READ_ONLY, (count,)))

"The current factor's temperatures or levels so far."
schedule(sampler::Sampler) =
    copied(sampler, invoke_on(kac_sampler_schedule, sampler), invoke_on(kac_sampler_schedule_length, sampler))

"The best state that annealing has seen, or `nothing`."
function best_state(sampler::Sampler)
    address = invoke_on(kac_sampler_best_state, sampler)
    return address == C_NULL ? nothing : copied(sampler, address, dimension(sampler))
end

"Its energy."
best_energy(sampler::Sampler) = 0 - largest_log_factor(sampler)

function best_payload(sampler::Sampler)
    address = invoke_on(kac_sampler_best_payload, sampler)
    return address == C_NULL ? nothing : payload_view(sampler.store, shape(sampler), address, READ_ONLY, 1)[1]
end

# With errors from the spread between waste-free chains.
estimate_log_z(sampler::Sampler) = estimated(kac_sampler_log_z, sampler)
estimate_expectation(f::F, sampler::Sampler) where {F} =
    estimated(kac_sampler_expectation, sampler, function_of(sampler, f)...)
