@testset "generators" begin
    # The first outputs of the PCG package's demonstration.
    @test Kac.fill_words!(Kac.pcg32(42, 54), zeros(UInt32, 3)) == [0xa15c02b7, 0x7b47f409, 0xba1d3330]
    @test rand(Kac.advance!(Kac.pcg32(42, 54), 2), UInt32) == 0xba1d3330
    @test rand(Kac.pcg32(42, 54), UInt64) == 0xa15c02b77b47f409
    @test Generator(1) == copy(Generator(1, 1)) != Generator(1, 2)
    @test Kac.derive_key(1, 2) != Kac.derive_key(2, 1)
    generator = Generator(1)
    @test agrees(Kac.pool_means(Kac.fill_uniform!(generator, zeros(4000))), 0.5, 0.005)
    @test agrees(Kac.pool_means(Kac.fill_normal!(generator, zeros(4000)) .^ 2), 1, 0.03)
    @test agrees(Kac.pool_means([randn(generator)^2 for _ in 1:4000]), 1, 0.03)
    @test agrees(Kac.repeat_log_z(seed -> 0.5 * randn(Generator(seed)); repeats = 400), 0.125, 0.04)
end

@testset "maths" begin
    for (name, arguments, answer) in Any[
        (:exp, [0.5], exp(0.5)), (:expm1, [0.5], expm1(0.5)), (:log, [0.5], log(0.5)), (:log1p, [0.5], log1p(0.5)),
        (:sqrt, [0.5], sqrt(0.5)), (:sin, [0.5], sin(0.5)), (:cos, [0.5], cos(0.5)), (:wrap_angle, [7.0], 7 - 2π),
        (:lgamma, [5.0], log(24)), (:normal_cdf, [1.959963985], 0.975), (:normal_quantile, [0.975], 1.959963985),
        (:pow, [2.0, 3.0], 8), (:atan2, [1.0, 2.0], atan(1, 2)), (:log_add_exp, [0.0, 1.0], log(1 + ℯ))]
        scalar, array = getglobal(Kac.Maths, name), getglobal(Kac.Maths, Symbol(name, :!))
        @test scalar(arguments...) ≈ answer
        @test array([0.0], map(Base.vect, arguments)...) == [scalar(arguments...)]
    end
    @test Kac.Maths.log_sum_exp(Float32[0, 0]) ≈ log(2.0f0)
    @test_throws DimensionMismatch Kac.Maths.exp!(zeros(2), zeros(3))
    values = zeros(3)
    @test_throws "overlaps" Kac.Maths.exp!(view(values, 1:2), view(values, 2:3))
end

@testset "distributions" begin
    for (law, centre, x, density) in Any[
        (Kac.Uniform(1, 3), 2, 2.0, 1 / 2), (Kac.Normal(1, 2), 1, 1.0, 1 / sqrt(8π)),
        (Kac.TruncatedNormal(0, 1, 0, Inf), sqrt(2 / π), 1.0, 2 * exp(-1 / 2) / sqrt(2π)),
        (Kac.Exponential(2), 0.5, 1.0, 2 * exp(-2)), (Kac.Gamma(2, 0.5), 1, 1.0, 4 * exp(-2)),
        (Kac.Beta(2, 1), 2 / 3, 0.25, 0.5), (Kac.StudentT(4, 1, 2), 1, 1.0, 3 / 16),
        (Kac.UniformInteger(4), 1.5, 0, 1 / 4), (Kac.Bernoulli(0.3), 0.3, 1, 0.3),
        (Kac.Binomial(3, 0.5), 1.5, 1, 3 / 8), (Kac.Poisson(2), 2, 1, 2 * exp(-2)),
        (Kac.Categorical([1.0, 3.0]), 1.75, 2, 3 / 4)]
        values = rand(Generator(1), law, 4000)
        @test agrees(Kac.pool_means(values), centre, 0.05)
        @test rand(Generator(1), law) == rand(Generator(1), law, 2)[1]
        @test Kac.log_density(law, x) ≈ log(density)
    end
    @test rand(Generator(1), Kac.Normal(0, 1.0f0)) isa Float32
    @test Kac.log_density!(zeros(2), Kac.Normal([0.0, 1.0], 2), 1) ≈ log_normal.(1, [0, 1], 4)
    @test Kac.quantile!([0.0], Kac.TruncatedNormal(0, 1, 0, Inf), 0.95) ≈ [1.959963985]
    @test Kac.log_mass!([0.0], Kac.TruncatedNormal(0, 1, 0, Inf)) ≈ [log(0.5)]
    @test status_of(() -> rand(Generator(1), Kac.Normal(0, -1))) == :bad_parameter
    @test repr(Kac.Normal(1, 2)) == "Normal{Float64}(1.0, 2.0)"

    law = Kac.MultivariateNormal([1, 2], [2 1; 1 1])
    points = rand!(Generator(1), zeros(4000, 2), law)
    @test agrees(Kac.pool_means(points[:, 1] .* points[:, 2]), 3, 0.08)
    @test rand(Generator(1), law) == points[1, :]
    @test Kac.log_density(law, [2, 2]) ≈ -log(2π) - 1 / 2
end

@testset "resampler" begin
    resampler = Kac.set_weights!(Kac.Resampler(8), [1, 0, 3])
    @test Kac.draw(resampler, Generator(1), 4) == [1, 3, 3, 3]
    @test effective_sample_size(resampler) ≈ 1.6
    @test Kac.log_mean_weight(Kac.set_log_weights!(resampler, log.([1, 5]))) ≈ log(3)
end
