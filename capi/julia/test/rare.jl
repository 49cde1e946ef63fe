@testset "twisting" begin
    walk = Model(dimension = 1, normals = 1, start = (x, _) -> x[1] = 0, move = (x, noise) -> x[1] += normal(noise),
                 twist = x -> 0.8 * x[1])
    twisted, far = Kac.Twisted(walk, 4096), x -> x[1] > 9
    tail = Kac.Maths.normal_cdf(-3.0)
    @test agrees(over_seeds(seed -> Kac.probability(far, run!(reset!(twisted, seed), 9))), tail, tail / 30)
    logarithm = Kac.log_probability(far, twisted)
    beyond = Kac.conditional_expectation(first_coordinate, far, twisted)
    @test exp(logarithm) ≈ expectation(far, twisted)
    conditioned = Kac.cloud(Kac.condition!(far, twisted))
    @test log_z(conditioned) ≈ logarithm && only(mean(conditioned)) ≈ beyond
    @test expectation(far, reset!(twisted, 1)) == 0
end

# The simple random walk from 1. It is inside on 1, 2 and 3, and reaches 10 before 0 with probability 1 / 10.
const LATTICE = Model(dimension = 1, uniforms = 1, payload = UInt8, start = (x, _) -> x[1] = 1,
                      move = (x, noise) -> x[1] += uniform(noise) < 0.5 ? -1 : 1,
                      inside = x -> 0 < x[1] < 4, observable = first_coordinate,
                      score = x -> x[1] <= 0 ? -Inf : x[1] >= 10 ? Inf : x[1])

@testset "confinement" begin
    confinement = run!(reset!(Kac.Confinement(LATTICE, 4096; burn_in = 32, bins = 3, low = 0.5, high = 3.5), 1), 1000)
    @test agrees(Kac.eigenvalue(confinement), cos(π / 4), 0.001)
    @test agrees(Kac.log_eigenvalue(confinement), log(cos(π / 4)), 0.001)
    @test agrees(Kac.stationary_mean(confinement), 2, 0.002)
    @test agrees(Kac.stationary_histogram(confinement)[2], sqrt(2) - 1, 0.002)
    @test current_step(confinement) == 1000
end

@testset "splitting" begin
    splitting = Kac.Splitting(LATTICE, 256)
    @test agrees(log_z_over_seeds(seed -> Kac.log_probability(run!(reset!(splitting, seed), 10^7))), log(0.1), 0.04)
    @test column(splitting) == fill(10, 256) && payloads(splitting) == zeros(256)
    @test Kac.level(splitting) >= 9 && 0 < Kac.levels(splitting) < Kac.moves(splitting)
    @test status_of(() -> run!(reset!(splitting, 1), 1)) == :cap_reached
end

@testset "spectrum" begin
    # The top eigenvalue is 4, with the left eigenvector (1, 1) and the right one (2, 3).
    matrix = [1 2; 3 2]
    by_rows = Kac.Spectrum(i -> (1 => matrix[i, 1], 2 => matrix[i, 2]), 2048; states = 2, row_length = 2, tracked = 2,
                           burn_in = 32, starts = 2:2)
    @test Kac.states(by_rows) == fill(2, 2048)
    transposed = Kac.Spectrum(matrix, 2048; transpose = true, burn_in = 32)
    for (spectrum, entry) in ((by_rows, 0.5), (Kac.Spectrum(matrix, 2048; burn_in = 32), 0.5), (transposed, 0.4))
        run!(reset!(spectrum, 1), 1000)
        @test agrees(Kac.eigenvector(spectrum)[1], entry, 0.002)
    end
    @test agrees(Kac.eigenvalue(by_rows), 4, 0.002) && agrees(Kac.log_eigenvalue(by_rows), log(4), 0.001)
end

@testset "walks" begin
    # Of the 100 walks of four steps, the squared distances at the end add up to 704.
    walks = Kac.Walks(1024; most_steps = 4)
    @test agrees(log_z_over_seeds(seed -> log_z(run!(reset!(walks, seed), 4))), log(100), 0.002)
    @test agrees(over_seeds(seed -> Kac.end_to_end(run!(reset!(walks, seed), 4))), 7.04, 0.04)
    sites = Kac.sites(resample!(walks), 7)
    @test allunique(eachrow(sites)) && sites[5, :] == particles(walks)[7, :]
    @test Kac.path_average(run!(reset!(walks, 1), 1)) ≈ 1
end
