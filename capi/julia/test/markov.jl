# N(1, 1), with code for every kind of kernel.
shifted(centre = 1.0) = Model(
    dimension = 1, normals = 1, payload = Int32, log_density = x -> -(x[1] - centre)^2 / 2,
    draw = (x, noise, _) -> x[1] = 2 * normal(noise), log_proposal = x -> -x[1]^2 / 8,
    propose_asymmetric = function (x, noise, _)
        before = x[1]
        x[1] = before / 2 + normal(noise)
        return log_normal(before, x[1] / 2, 1) - log_normal(x[1], before / 2, 1)
    end)

@testset "chains" begin
    for kernel in (Kernel(:independence), Kernel(:proposal), Kernel(:pcn; mean = [0.5], covariance = fill(4, 1, 1)))
        @test agrees(estimate(run!(Chains(shifted(), 16; kernel, seed = 1), 4000), 1), 1, 0.03)
    end
    chains = Chains(shifted(), 3; kernel = Kernel(; scale = 2, deviations = [1.5]), warm_up = 0, burn_in = 10)
    @test Kac.warm_up_left(warm_up!(chains, 4)) == 6
    @test (Kac.scale(chains), Kac.deviation(chains)) == (2, 1.5)
    Kac.edit_particles(chains) .= 5
    Kac.edit_payloads(chains) .= 1:3
    @test column(Kac.refresh!(chains)) == [5, 5, 5]
    states, labels = sample!(chains, 2000)
    @test states[end, 1, :] == column(chains) && labels[end, :] == payloads(chains) == 1:3
    @test mean(chains, 1) ≈ average(states) && r_hat(chains, 1) < 1.05
    @test effective_sample_size(chains, 1) ≈ variance(chains, 1) * (1 - 1 / 6000) / estimate(chains, 1).error^2
    @test (count(chains), Kac.draws(chains), Kac.steps(chains)) == (3, 2000, 6000) && 0 < acceptance_rate(chains) < 1
    @test agrees(estimate(run!(reset!(set_model!(chains, shifted(-1.0)), 1), 20000), 1), -1, 0.02)
    @test_throws "named `log_density`" Chains(autoregression())
    @test Kac.largest_log_coin(chains) == -Inf
    @test_throws "not written" particles(chains)[1, 1] = 0
    @test_throws DimensionMismatch Chains(shifted(); kernel = Kernel(; mean = [1, 2]))
    @test repr(Kernel(:pcn; scale = 0.5)) == "Kernel(:pcn, scale = 0.5)"

    symmetric = Model(dimension = 1, normals = 1, log_density = x -> -(x[1] - 1)^2 / 2,
                      propose = (x, noise, stage) -> x[1] += stage.scale * normal(noise))
    @test agrees(estimate(run!(Chains(symmetric, 16; kernel = Kernel(:proposal)), 4000), 1), 1, 0.02)
end

@testset "samplers" begin
    # The mean of observations of unit variance, under a standard normal prior.
    base = (start = (x, noise) -> x[1] = normal(noise), log_base = x -> -x[1]^2 / 2)
    evidence = -(sum(abs2, SERIES) - sum(SERIES)^2 / 5 + 4 * log(2π) + log(5)) / 2
    data = Model(; dimension = 1, normals = 1, base..., log_factor = (x, k) -> log_normal(SERIES[k], x[1], 1),
                 log_product = (x, k) -> sum(log_normal(SERIES[t], x[1], 1) for t in 1:k; init = 0.0))
    sampler = Sampler(data, 16384; form = :data, chains = :waste_free, threshold = 0.9, seed = 1)
    @test Kac.done(run!(step!(Kac.add!(sampler, 4)))) && Kac.chains(sampler) == 128
    @test agrees(Kac.estimate_log_z(sampler), evidence, 0.05)
    @test agrees(Kac.estimate_expectation(first_coordinate, sampler), sum(SERIES) / 5, 0.02)
    @test Kac.kernel_steps(sampler) > 0 && 0 < acceptance_rate(sampler) < 1 && Kac.scale(sampler) > 0
    @test Kac.factor(reset!(sampler, 1)) == 1 && isnothing(Kac.best_state(sampler))

    well = Model(; dimension = 1, normals = 1, payload = Int32, base..., energy = x -> (x[1] - 2)^2)
    tempered = run!(Sampler(well, 64; schedule = [0.25, 0.5]))
    @test Kac.schedule(tempered) == [0.25, 0.5] && Kac.temperature(tempered) == 0.5 && Kac.level(tempered) == -Inf
    annealed = run!(Sampler(well, 64; form = :annealing, temperature = 1e4))
    @test Kac.largest_log_factor(annealed) == -Kac.best_energy(annealed)
    @test Kac.largest_log_factor(annealed) == -(only(Kac.best_state(annealed)) - 2)^2 > -1e-4
    @test Kac.best_payload(annealed) === Int32(0)
end

# The coefficient is uniform on (0, 1). Its posterior is by the midpoint rule, whose error is below 1e-5.
const GRID = 0.0025:0.005:1
const LIKELIHOODS = [exp(exact(; rho).log_z) for rho in GRID]
const POSTERIOR_MEAN = sum(GRID .* LIKELIHOODS) / sum(LIKELIHOODS)
const UNIFORM = (lower = [0], upper = [1], log_prior = _ -> 0.0, start = (theta, noise) -> theta[1] = uniform(noise))

@testset "static parameters" begin
    prior = Model(; dimension = 1, uniforms = 1, UNIFORM..., model = theta -> autoregression(theta[1]))
    pmmh = Pmmh(prior, SERIES, 64; chains = 2, start = [0.2; 0.7;;], kernel = Kernel(; deviations = [1.5]), warm_up = 0,
                burn_in = 100, paths = true)
    @test Kac.warm_up_left(warm_up!(reset!(pmmh, 1), 40)) == 60 && Kac.deviation(pmmh) == 1.5
    draws = sample!(pmmh, 8000)
    @test size(draws) == (Kac.draws(pmmh), Kac.quantities(pmmh), count(pmmh)) == (8000, 6, 2)
    @test agrees(estimate(pmmh, 1), POSTERIOR_MEAN, 0.01)
    @test estimate(pmmh) == [estimate(pmmh, k) for k in 1:6]
    @test mean(pmmh, 3) ≈ average(draws[:, 3, :]) && r_hat(pmmh, 1) < 1.05 && Kac.scale(pmmh) ≈ 2.38
    @test effective_sample_size(pmmh, 1) ≈ variance(pmmh, 1) * (1 - 1 / 16000) / estimate(pmmh, 1).error^2
    @test 0 < Kac.measure_noise(pmmh, [0.5]).deviation < 1

    injecting(theta) = Model(; dimension = 1, normals = 1, autoregression().parts..., injection = theta[1])
    @test_throws "cannot depend" Smc2(Model(; dimension = 1, uniforms = 1, UNIFORM..., model = injecting), 8, 8)

    sampler = Smc2(prior, 256, 32)
    @test agrees(log_z_over_seeds(seed -> log_z(run!(reset!(sampler, seed), SERIES))), log(average(LIKELIHOODS)), 0.02)
    @test Kac.progress(step!(reset!(sampler, 1), SERIES)).observations == 1
    @test count(Kac.member(Kac.state(sampler), 256)) == 32

    linear = Model(; dimension = 1, uniforms = 1, UNIFORM..., states = 1, observed = 1,
                   initial = (line, _) -> line.covariance[1, 1] = 1,
                   transition = (line, theta) -> (line.matrix[1, 1] = theta[1]; line.covariance[1, 1] = 0.49),
                   sensor = (line, _) -> (line.matrix[1, 1] = 1; line.covariance[1, 1] = 0.64))
    sampler = Kac.KalmanSampler(linear, 512)
    @test agrees(over_seeds(seed -> mean(run!(reset!(sampler, seed), SERIES))[1]), POSTERIOR_MEAN, 0.005)
    @test Kac.progress(step!(reset!(sampler, 1), SERIES)).observations == 1
    @test Kac.state(sampler).mean ≈ exact(SERIES[1:1]).means
end
