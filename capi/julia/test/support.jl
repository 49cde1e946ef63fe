# X_0 ~ N(0, 1), X_t = rho X_(t-1) + control + N(0, 0.49), Y_t = X_t + N(0, 0.64). Most tests share this one type of
# model, since compiling is most of their time.
log_normal(x, mean, variance) = -((x - mean)^2 / variance + log(2π * variance)) / 2

autoregression(rho = 0.9) = Model(
    dimension = 1, normals = 1,
    start = (x, noise) -> x[1] = normal(noise),
    move = (x, noise, control = 0.0) -> x[1] = rho * x[1] + control + 0.7 * normal(noise),
    log_potential = (x, y = 0.0) -> log_normal(y, x[1], 0.64),
    log_transition = (from, to, control = 0.0) -> log_normal(to[1], rho * from[1] + control, 0.49),
)

const SERIES = [0.710985, -2.070747, -0.74, 0.3]

# The law of the path given the observations, by dense Gaussian algebra.
function exact(y = SERIES; rho = 0.9, controls = zero(y))
    n = length(y)
    spread = [t >= s ? rho^(t - s) : 0.0 for t in 1:n, s in 1:n]
    centre = spread * [0; controls[2:end]]
    prior = (spread .* [1; fill(0.49, n - 1)]') * spread'
    seen = prior + 0.64 * one(prior)
    log_z = -((y - centre)' * (seen \ (y - centre)) + logdet(2π * seen)) / 2
    return (; log_z, means = centre + prior * (seen \ (y - centre)), covariance = prior - prior * (seen \ prior))
end

# Within 4.5 standard errors, which are small enough for the check to mean something.
agrees(estimate::Estimate, exact, largest) =
    !estimate.degenerate && abs(estimate.value - exact) <= 4.5 * estimate.error <= 4.5 * largest ||
    (println(stderr, estimate, " against ", exact); false)

over_seeds(run) = Kac.pool_means([run(seed) for seed in 1:32])
log_z_over_seeds(run) = Kac.pool_log_z([run(seed) for seed in 1:32])

function thrown(f)
    try
        f()
    catch exception
        return exception
    end
end

status_of(f) = thrown(f).status
average(values) = sum(values) / length(values)
first_coordinate(x) = x[1]

# The hash of tests/determinism.
function mix(hash::UInt64, word::Integer)
    product = ((hash ⊻ UInt64(word)) + 1) * 0x9e3779b97f4a7c15
    return product ⊻ product >> 29
end
function mix(hash::UInt64, value::AbstractFloat)
    word = reinterpret(Unsigned, value)
    return mix(hash, isnan(value) ? typemax(word) : word)
end
function mix(hash::UInt64, @nospecialize(values))
    for value in values
        hash = mix(hash, value)
    end
    return hash
end

in_checkout(path) = joinpath(@__DIR__, "../../../tests", path)
is_golden(name, values) =
    "$name $(string(mix(UInt64(0), values); base = 16, pad = 16))" in eachline(in_checkout("determinism/golden.txt"))
