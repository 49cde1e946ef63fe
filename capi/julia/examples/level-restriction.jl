# The standard Gaussian in the plane, restricted to |x| + |y| <= 0.1: by SMC, which also gives the set's probability,
# and by a restricted chain. The exact values are in closed form.
using Kac
include("report.jl")

squared_radius(x) = x[1]^2 + x[2]^2
score(x) = -(abs(x[1]) + abs(x[2]))
log_gaussian(x) = -squared_radius(x) / 2

plane = Model(; dimension = 2, normals = 2, log_base = log_gaussian, score,
              start = (x, noise) -> (x[1] = normal(noise, 1); x[2] = normal(noise, 2)))
sampler = run!(Sampler(plane, 65536; level = -0.1, seed = 1))
report("SMC probability", Kac.probability(sampler), 0.00317779988075; largest = 2e-4)
report("SMC mean squared radius", Kac.estimate_expectation(squared_radius, sampler), 0.00333111164039; largest = 5e-5)

# With no start, the chain begins at the origin.
restricted = Model(dimension = 2, log_density = log_gaussian, inside = x -> score(x) >= -0.1, track = squared_radius)
chain = run!(Chains(restricted; seed = 1), 200_000)
report("chain mean squared radius", estimate(chain, 1), 0.00333111164039; largest = 5e-5)
