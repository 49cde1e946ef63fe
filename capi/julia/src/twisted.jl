"""
    Twisted(model, count; options...)

Importance sampling for rare events of the chain with `start(x, noise)` and `move(x, noise)`. Selection favours the
particles whose `twist(x)` rises. Its estimates undo the twist, and `Kac.cloud(twisted)` has the twisted law.
The options are a `System`'s.
"""
struct Twisted{T,M<:Model{T}} <: Object{T}
    store::Store
    binding::Binding{M}
end

function Twisted(model::Model{T}, count::Integer; options...) where {T}
    require(model, :start, :move, :twist)
    binding = Binding(model)
    C = typeof(binding)
    raw = build(kac_twisted_model{T}; model_fields(binding)..., move = mover(C, Val(:move)),
                twist = valuer(C, Val(:twist)))
    create!(binding.store, @kind(twisted), T, raw, build(kac_options; count, options...))
    return Twisted(binding.store, binding)
end

cloud(twisted::Twisted) = Cloud(kac_twisted_cloud, twisted, READ_ONLY)
reset!(twisted::Twisted, seed::Integer) = call!(kac_twisted_reset, twisted, C_NULL, seed)
run!(twisted::Twisted, steps::Integer) = call!(kac_twisted_run, twisted, C_NULL, steps)

"The unbiased mean of `f(x)` under the original law. For an event that is its probability, which may be 0."
expectation(f::F, twisted::Twisted) where {F} =
    real_output(kac_twisted_expectation, KAC_EXTINCT, twisted, function_of(twisted, f)...)
log_expectation(f::F, twisted::Twisted) where {F} =
    real_output(kac_twisted_log_expectation, KAC_EXTINCT, twisted, function_of(twisted, f)...)

probability(event::E, twisted::Twisted) where {E} = expectation(event, twisted)
log_probability(event::E, twisted::Twisted) where {E} = log_expectation(event, twisted)

"The mean of `f(x)` under the original law, given `event(x)`."
conditional_expectation(f::F, event::E, twisted::Twisted{T}) where {F,E,T} =
    output(kac_twisted_conditional_expectation, T, twisted, function_of(twisted, f)...,
           function_of(twisted, event, Val(2))...)

"Gives the cloud the original law given `event(x)`, and makes its Z that event's probability."
condition!(event::E, twisted::Twisted) where {E} = call!(kac_twisted_condition, twisted, function_of(twisted, event)...)
