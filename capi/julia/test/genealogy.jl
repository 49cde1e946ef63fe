function follow_series(filter, follower, seed, controls = zero(SERIES); note = record!)
    reset!(filter, seed)
    reset!(follower)
    foreach((y, control) -> note(follower, step!(filter, y, control)), SERIES, controls)
    return follower
end

first_state(path) = path.states[1, 1]

@testset "history and fixed lag" begin
    filter = Filter(autoregression(), 1024; when = :every_step)
    history, lagged = History(filter; capacity = 4), Kac.FixedLag(filter; lag = 2)
    @test agrees(over_seeds(seed -> mean(Kac.at(follow_series(filter, history, seed), 0))[1]), exact().means[1], 0.02)
    @test expectation(first_state, history) ≈ mean(Kac.at(history, 0))[1]
    @test particles(history, 3) == particles(filter) && log_weights(history, 3) ≈ log_weights(filter)
    line = Kac.line(history, 5)
    @test line.indices[3:4] == [Kac.parents(history, 3)[5], 5]
    @test line.states[:, 1] == [particles(history, t - 1)[line.indices[t], 1] for t in 1:4]
    drawn = Kac.draw(history, Generator(1))
    @test drawn.states == Kac.line(history, drawn.indices[4]).states
    @test repr(history) == "History{Float64}(count = 1024, first_step = 0, length = 4)"
    @test status_of(() -> particles(history, 4)) == :bad_step

    follow_series(filter, lagged, 32)
    @test (Kac.first_step(lagged), length(lagged)) == (1, 3)
    @test mean(Kac.at(lagged)) == mean(Kac.at(history, 1))
    @test Kac.distinct(lagged) == Kac.distinct(history, 1) == length(unique(ancestors(Kac.at(history, 1))))
    earlier = Kac.at(history, 1)
    Kac.at(history, 0)
    @test_throws Kac.StaleView mean(earlier)

    noise = History(reset!(filter, 1); capacity = 1, noise = true)
    @test particles(record!(noise, filter), 0) == particles(filter)
    labelled = System(Model(dimension = 0, payload = Int16), 3)
    payloads(labelled) .= 7:9
    labels = record!(History(labelled; capacity = 1), labelled)
    @test payloads(labels, 0) == 7:9 && Kac.line(labels, 2).payloads == [8]
end

@testset "backward sampling" begin
    filter, controls = Filter(autoregression(), 512), [0, -1, 0.5, 0.25]
    history = History(filter; capacity = 4)
    backward = Kac.Backward(history, autoregression(); paths = 200)
    function smoothed(seed)
        follow_series(filter, history, seed, controls)
        return expectation(first_state, run!(Kac.start!(backward, seed), controls))
    end
    @test agrees(over_seeds(smoothed), exact(; controls).means[1], 0.02)
    path = Kac.path(backward, 3)
    @test path.states[1, 1] == column(Kac.at(backward, 0))[3]
    @test Kac.distinct(backward, 0) == length(unique(column(Kac.at(backward, 0))))
    step!(Kac.start!(backward, 32), controls[4])
    @test column(Kac.at(backward, 2))[3] == path.states[3, 1]
    @test Kac.reached(backward) == 2 && Kac.densities(backward) > 0 && Kac.reached(run!(backward)) == 0
end

@testset "lineage" begin
    filter = Filter(autoregression(), 20000; scheme = :multinomial)
    lineage, answer = Lineage(filter; sums = 2), exact()
    add(sums, x) = (sums[1] += 1; sums[2] += x[1])
    follow_series(filter, lineage, 1; note = (lineage, filter) -> Kac.add!(add, follow!(lineage, filter), filter))
    @test mean(Kac.sums(lineage))[1] ≈ 4
    @test agrees(log_z(lineage, filter), answer.log_z, 0.04)
    @test agrees(mean(lineage, filter), answer.means[4], 0.02)
    @test agrees(sum(lineage, filter, 2), sum(answer.means), 0.06)
    @test expectation(first_coordinate, lineage, filter).value ≈ mean(lineage, filter).value
    @test Kac.eves(lineage) == length(unique(ancestors(Kac.sums(lineage))))
    @test Kac.relative_variance(lineage, filter) ≈ log_z(lineage, filter).error^2 rtol = 0.01
end

@testset "chains on paths" begin
    answer = exact()
    chain = PathChain(autoregression(), SERIES, 16; method = :ancestor_gibbs, seed = 1)
    @test isnothing(Kac.path(chain))
    @test Kac.path(Kac.set_path!(chain, reshape(1:4, 4, 1))).states[:, 1] == 1:4
    run!(reset!(chain, 1), 8000)
    @test agrees(estimate(chain, 2), answer.means[2], 0.02)
    @test mean(chain) == [mean(chain, t) for t in 1:4]
    @test mean(chain, 2) == estimate(chain, 2).value && r_hat(chain, 1) < 1.01
    @test effective_sample_size(chain, 1) ≈ variance(chain, 1) * (1 - 1 / 8000) / estimate(chain, 1).error^2
    @test Kac.sweeps(chain) == Kac.draws(chain) == 8000 && 0 < acceptance_rate(chain) < 1
    @test isfinite(log_likelihood(run!(PathChain(autoregression(), SERIES, 16; method = :pimh), 2)))

    drawn = Ref(0.0)
    gibbs = Model(; dimension = 1, normals = 1, autoregression().parts..., quantities = 2,
                  update = (path, generator) -> drawn[] = first_state(path) + 3 + rand(generator, Kac.Normal(0, 1)),
                  track = path -> (first_state(path), drawn[]))
    chain = run!(PathChain(gibbs, SERIES, 32; seed = 1), 8000)
    @test agrees(estimate(chain, 2), answer.means[1] + 3, 0.03)
end
