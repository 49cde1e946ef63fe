# Runs the files that are named as arguments, or else all but `golden` and `fixtures`, which need a checkout.
using Kac, Random, Test
using Kac: mean, quantile
using LinearAlgebra: logdet

const UNOPTIMISED = ["source", "engine", "safety", "numbers", "genealogy", "markov", "rare", "linear", "snapshots",
                     "examples"]

areas = isempty(ARGS) ? ["unoptimised", "allocations"] : ARGS
include("support.jl")
@testset "Kac" verbose = true begin
    @testset "$file" for area in areas, file in (area == "unoptimised" ? UNOPTIMISED : [area])
        include("$file.jl")
    end
end
