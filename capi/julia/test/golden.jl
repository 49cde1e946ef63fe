# The tracker of tests/determinism/engine.cpp, operation for operation. It needs a checkout, so Pkg.test leaves it out.

struct Ancestry
    founder::UInt32
    steps::UInt32
    checksum::UInt32
end

function start_tracker(x::AbstractVector{T}, noise) where {T}
    x[1] = normal(noise, 1)
    x[2] = 1 + normal(noise, 2) / 3
    x[3] = uniform(noise) - T(0.5f0)
    set_payload!(x, Ancestry(Kac.index(x) - 1, 0, 0))
end

function move_tracker(x::AbstractVector{T}, noise, time) where {T}
    x[3] = x[3] + (uniform(noise) - T(0.5f0)) * time
    x[2] = T(0.9f0) * x[2] + T(0.2f0) * normal(noise, 2)
    x[1] = x[1] + time * x[2] * Kac.Maths.cos(x[3]) + T(0.3f0) * normal(noise, 1)
    (; founder, steps, checksum) = payload(x)
    set_payload!(x, Ancestry(founder, steps + current_step(x), checksum ⊻ rand(Generator(noise), UInt32)))
end

sense_tracker(x, y) = -3 * Kac.Maths.log1p((y - x[1])^2)

mix(hash::UInt64, ancestry::Ancestry) = mix(hash, Any[ancestry.founder, ancestry.steps, ancestry.checksum])

half_square(x) = x[2] * x[2] / 2

law_values(filter, law) = Any[
    weights(filter; law), log_weights(filter; law), mean(filter; law), variance(filter; law), covariance(filter; law),
    quantile(filter, 0.3f0; law), Kac.circular_mean(filter; coordinate = 3, law), Kac.histogram(filter, -1, 3, 9; law),
    expectation(half_square, filter; law)]

function track(model::Model{T}, count, seed, scheme, when, threshold) where {T}
    filter, time = Filter(model, count; seed, scheme, when, threshold), T(0.7f0)
    for t in 0:3
        step!(filter, t == 2 ? missing : T(t) / 3, time)
    end
    update!(update!(predict!(filter, time), T(2)), T(3))
    return mix(UInt64(0), Any[log_z(filter), Kac.log_z_increment(filter), effective_sample_size(filter),
                              Kac.resamplings(filter), Kac.key(filter), ancestors(filter) .- 1, particles(filter),
                              payloads(filter), law_values(filter, :after_weighting),
                              law_values(filter, :before_weighting)])
end

settings = [(1, UInt64(1), :every_step, 0.5), (33, UInt64(2), :never, 0.5), (128, UInt64(3), :below_threshold, 0.9),
            (75, typemax(UInt64), :below_threshold, 0.5), (531, UInt64(5), :every_step, 0.5)]

for (T, precision) in (Float32 => "float", Float64 => "double"), scheme in keys(Kac.CHOICES.scheme)
    model = Model(T; dimension = 3, normals = 2, uniforms = 1, payload = Ancestry, start = start_tracker,
                  move = move_tracker, log_potential = sense_tracker)
    hashes = [track(model, count, seed, scheme, when, threshold) for (count, seed, when, threshold) in settings]
    name = "filter/payload/$(replace(String(scheme), '_' => '-'))/$precision"
    @test is_golden(name, hashes)
end
