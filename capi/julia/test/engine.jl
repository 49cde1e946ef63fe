@testset "a filter, with controls" begin
    controls = [0, 1, -0.5, 0.25]
    filter, answer = Filter(autoregression(), 1024), exact(; controls)
    @test agrees(log_z_over_seeds(seed -> log_z(run!(reset!(filter, seed), SERIES, controls))), answer.log_z, 0.05)
    whole = log_likelihood(filter)
    reset!(filter, 32)
    foreach((y, control) -> step!(filter, y, control), SERIES, controls)
    @test log_likelihood(filter) == whole
    @test log_z(run!(reset!(filter, 1), [1.0, missing])) == log_z(update!(reset!(filter, 1), 1.0))
    @test log_z(run!(reset!(filter, 1), Any[1.0, missing, 2])) == log_z(run!(reset!(filter, 1), [1.0, missing, 2.0]))
    @test current_step(run!(run!(reset!(filter, 1), Float64[]), [missing, missing])) == 1
    @test quantile(filter, [0.2, 0.7]) == [quantile(filter, 0.2), quantile(filter, 0.7)]
    @test mean(filter) ≈ particles(filter)' * weights(filter)
    @test log_z(run!(reset!(set_model!(filter, autoregression(0.5)), 1), SERIES)) ==
          log_z(run!(Filter(autoregression(0.5), 1024; seed = 1), SERIES))
    @test startswith(repr(filter), "Filter{Float64}(count = 1024, current_step = 3, log_z = -")
    @test repr(autoregression()) ==
          "Model{Float64}(dimension = 1, normals = 1; start, move, log_potential, log_transition)"
    @test repr(Series(SERIES, controls)) == "Series(4 of Float64, with controls of Float64)"
end

# Draws from the exact law given the observation, and returns the log-ratio.
function adapt(x, noise, y, centre, spread)
    narrowed = 1 / (1 / spread + 1 / 0.64)
    middle = narrowed * (centre / spread + y / 0.64)
    x[1] = middle + sqrt(narrowed) * normal(noise)
    return log_normal(x[1], centre, spread) - log_normal(x[1], middle, narrowed)
end

@testset "a fully adapted filter, and injection" begin
    adapted = Model(; dimension = 1, normals = 1, autoregression().parts...,
                    propose_start = (x, noise, y) -> adapt(x, noise, y, 0.0, 1.0),
                    propose = (x, noise, y) -> adapt(x, noise, y, 0.9 * x[1], 0.49),
                    look_ahead = (x, y) -> log_normal(y, 0.9 * x[1], 1.13))
    filter = Filter(adapted, 256; when = :every_step)
    @test agrees(log_z_over_seeds(seed -> log_z(run!(reset!(filter, seed), SERIES))), exact().log_z, 0.02)
    @test effective_sample_size(filter) ≈ 256
    injected = Model(; dimension = 1, normals = 1, autoregression().parts..., injection = 1,
                     inject = (x, _) -> x[1] = 7)
    @test all(==(7), column(predict!(Filter(injected, 32))))
end

@testset "systems" begin
    system = System(autoregression(), 512)
    @test agrees(log_z_over_seeds(seed -> log_z(run!(reset!(system, seed), 3))), exact(zeros(3)).log_z, 0.01)
    whole = log_z(system)
    @test log_z(weight!(move!(weight!(move!(weight!(reset!(system, 32))))))) == whole
    @test log_z(weight!(_ -> 2, system)) ≈ whole + 2

    own = System(Model(Float32; dimension = 2), 4)
    particles(own) .= [1 10; 2 20; 3 30; 4 40]
    Kac.advance!(resample!(Kac.add_log_weights!(own, [-Inf, -Inf, 0, -Inf])))
    @test (column(own, 2), ancestors(own), current_step(own)) == (fill(30, 4), fill(3, 4), 1)
end

@testset "blockwise models" begin
    blockwise = Model(dimension = 1, normals = 1, start = Blockwise(x -> x .= normals(x)),
                      move = Blockwise(x -> column(x) .= 0.9 .* column(x) .+ 0.7 .* normals(x)),
                      log_potential = Blockwise((values, x, y) -> values .= log_normal.(y, column(x), 0.64)))
    @test log_z(run!(Filter(blockwise, 700), SERIES)) == log_z(run!(Filter(autoregression(), 700), SERIES))
end

@testset "moves after resampling" begin
    filter = Filter(autoregression(), 256; when = :every_step)
    refresher = Kac.Refresher(filter)
    refreshed(seed) = (reset!(filter, seed); run!(refresher, SERIES); log_z(filter))
    @test agrees(log_z_over_seeds(refreshed), exact().log_z, 0.06)
    whole = log_z(filter)
    reset!(filter, 32)
    foreach(y -> step!(refresher, y), SERIES)
    @test log_z(filter) == whole && 0 < acceptance_rate(refresher) < 1

    target = Model(dimension = 1, log_density = x -> log_normal(x[1], 0, 1) + log_normal(SERIES[1], x[1], 0.64))
    rejuvenator = Kac.Rejuvenator(filter, target; moves = 10)
    rejuvenated(seed) = (move!(reset!(rejuvenator), step!(reset!(filter, seed), SERIES[1])); mean(filter)[1])
    @test agrees(over_seeds(rejuvenated), exact(SERIES[1:1]).means[1], 0.01)
    @test length(unique(column(filter))) > 250 && 0 < acceptance_rate(rejuvenator) < 1
end

@testset "islands" begin
    islands = Islands(autoregression(), 32, 512; when = :never, seed = 1, inner = (; when = :every_step))
    @test agrees(Kac.estimate_log_z(run!(islands, SERIES)), exact().log_z, 0.04)
    whole, nest = log_likelihood(islands), Kac.state(islands)
    @test mean(nest) ≈ sum(weights(islands)[i] * mean(Kac.member(nest, i)) for i in 1:32)
    @test expectation(first_coordinate, nest) ≈ only(mean(nest))
    @test only(variance(nest)) ≈ only(covariance(nest))
    reset!(islands, 1)
    foreach(y -> step!(islands, y), SERIES)
    @test log_z(islands) == whole
    @test log_z(Kac.iterate!(reset!(islands, 1), 3)) == log_z(run!(reset!(islands, 1), zeros(3)))
end
