# The guided random walk against the plain one: the same proposals and cost, and less variance. The exact limits of
# n Var(mean of n draws) are from the Poisson equation on a lattice.
using Kac
include("report.jl")

gaussian = Model(dimension = 1, normals = 1, start = (x, noise) -> x[1] = normal(noise), log_density = x -> -x[1]^2 / 2)

for (kind, exact) in (:random_walk => 8.3004295, :guided_walk => 2.8872433)
    walkers, draws = 2048, 2000
    chains = run!(Chains(gaussian, walkers; kernel = Kernel(kind; scale = 1), warm_up = 0, seed = 1), draws)

    # The error comes from the spread of the chains' means, so its square is a chi-squared variable.
    limit = estimate(chains, 1).error^2 * walkers * draws
    report("$kind's variance", Estimate(limit, limit * sqrt(2 / (walkers - 1)), false), exact; largest = exact / 25)
end
