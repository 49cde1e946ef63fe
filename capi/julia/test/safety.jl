# One model whose functions do whatever a test puts here.
struct Scripted
    action::Base.RefValue{Any}
end

(script::Scripted)(x, _) = script.action[](x)
scripted(move, weigh) = Model(dimension = 1, start = Scripted(Ref{Any}(x -> x[1] = Kac.index(x))),
                              move = Scripted(Ref{Any}(move)), log_potential = Scripted(Ref{Any}(weigh)))
nought(_) = 0.0

struct Mishap <: Exception
    particle::Int
end

trip(x) = Kac.index(x) >= 70 ? throw(Mishap(Kac.index(x))) : 0.0

# Frees what is dead, and writes over it.
churn() = (GC.gc(); foreach(n -> fill(NaN, n), (1, 4, 16, 64, 256, 1024, 4096, 2^20)))

@testset "a model's exception comes back as itself" begin
    filter = Filter(scripted(nought, trip), 100)
    @test thrown(() -> step!(filter, 1.0)) === Mishap(70)
    @test any(frame -> frame.func == :trip, Kac.model_stacktrace())
    @test mean(filter) ≈ [50.5]
    @test thrown(() -> expectation(trip, filter)) === Mishap(70)

    filter = Filter(scripted(trip, nought), 100)
    @test thrown(() -> predict!(filter)) === Mishap(70)
    @test status_of(() -> predict!(filter)) == :failed
    @test log_z(update!(reset!(filter, 1), 1.0)) == 0
    @test status_of(() -> expectation(_ -> mean(filter)[1], filter)) == :busy
    @test_throws "dimension = 1, and asked for number 2" predict!(Filter(scripted(x -> x[2], nought), 1))
    @test_throws "not written" update!(Filter(scripted(nought, x -> x[1] = 0), 1), 1.0)
    @test thrown(() -> Kac.repeat_means(_ -> throw(Mishap(1)))) === Mishap(1)
end

@testset "a refusal names its cause" begin
    error = thrown(() -> update!(predict!(Filter(scripted(nought, x -> x[1] == 5 ? NaN : 0.0), 9)), 1.0))
    @test (error.status, error.step, error.particle) == (:bad_weight, 1, 5)
    @test endswith(sprint(showerror, error), "(step 1, particle 5)")
    model = autoregression()
    error = thrown(() -> quantile(Filter(model, 9), 0.5; coordinate = 2))
    @test (error.status, error.argument) == (:bad_coordinate, "coordinate")
    @test status_of(() -> Filter(model, 0)) == :bad_count
    error = thrown(() -> Filter(model, 9; threshold = 2))
    @test (error.status, error.step, error.argument) == (:bad_threshold, nothing, "threshold")
    @test thrown(() -> Chains(model, 0)).argument == "count"
    @test thrown(() -> Team(; workers = 0)).argument == "workers"
    @test log_likelihood(run!(Filter(model, 9), Float64[])) == 0
    @test_throws "`count` is out of range" Filter(model, -1)
    @test_throws "no option `sead`" Filter(model, 9; sead = 1)
    @test_throws "must be one of" Filter(model, 9; scheme = :best)
    @test_throws "`log_potental`" Model(dimension = 1, log_potental = nought)
    @test_throws "needs a part named `start`" Filter(Model(dimension = 1), 9)
    @test_throws "bits type" Model(dimension = 1, payload = String)
    @test_throws DimensionMismatch Kac.mean!(zeros(2), Filter(model, 9))
    @test_throws DimensionMismatch Series(SERIES, [1.0])
    @test_throws "cannot be copied" deepcopy(Filter(model, 9))
end

@testset "a newcomer's slips" begin
    moved(move) = particles(predict!(Filter(scripted(move, nought), 3)))
    @test_throws "must write it" moved(x -> x[1] + 1)
    @test_throws "must write it" moved(x -> 2 * x)
    @test moved(x -> x[1] += 1) == [2; 3; 4;;]
    @test moved(x -> x[1] > 2 ? x[1] = 0 : x[1]) == moved(x -> x[1] > 2 ? x[1] = 0 : 0.0) == [1; 2; 0;;]
    @test_throws "no generator" System(Model(start = (x, noise) -> x[1] = randn(noise)), 1)
    @test_throws "the option `start`" Pmmh(Model(log_prior = nought, model = autoregression), SERIES, 8)
    @test_throws "named `log_base`" Sampler(Model(start = Scripted(Ref{Any}(nought)), log_factor = nought), 8)

    pairs = Model(; normals = 1, autoregression().parts..., log_potential = (x, y) -> log_normal(y[2], x[1], 0.64))
    @test log_z(run!(Filter(pairs, 32), [2 * SERIES SERIES])) == log_z(run!(Filter(autoregression(), 32), SERIES))
end

@testset "views" begin
    filter = Filter(scripted(nought, nought), 100)
    view, parents = particles(filter), ancestors(filter)
    view[2, 1] = -1
    @test column(filter)[1:3] == [1, -1, 3]
    @test_throws BoundsError view[101, 1]
    predict!(filter)
    @test_throws Kac.StaleView view[1, 1]
    @test_throws Kac.StaleView view .= 0
    @test_throws Kac.StaleView parents[1]
end

@testset "broadcasting over overlapping views" begin
    system = System(Model(dimension = 3, start = (x, _) -> (x .= (1, 2, 4); x .= view(x, 3:-1:1)),
                          move = Blockwise(x -> x .-= column(x, 2))), 2)
    @test particles(system)[2, :] == [4, 2, 1]
    particles(system) .*= column(system, 2)
    @test particles(move!(system))[2, :] == [4, 0, -2]
end

@testset "under collection" begin
    # Buffers this large go back to the system when they are freed, so a dangling view would fault.
    orphan() = column(Filter(autoregression(), 2^21; seed = 1))
    leaked = Ref{Any}()
    leak() = expectation(Blockwise((values, x) -> (leaked[] = x; values .= 0)), Filter(autoregression(), 2^21))
    view, _ = orphan(), leak()

    # Only the chain holds its series, whose observations are on the heap, and only the prior holds the coefficients.
    function chain(collects)
        offsets = [0.0]
        log_potential(x, y) = (collects && Kac.index(x) == 1 && GC.gc(false); log_normal(y[1] + offsets[1], x[1], 0.64))
        model(theta) = Model(; dimension = 1, normals = 1, autoregression(theta[1]).parts..., log_potential)
        prior = Model(; dimension = 1, log_prior = theta -> -theta[1]^2 / 2, model)
        return Pmmh(prior, [[y] for y in SERIES], 32; start = [0.5], warm_up = 0, seed = 1)
    end
    calm, pressed = sample!(chain(false), 5), chain(true)
    churn()
    @test sample!(pressed, 5) == calm
    @test view[1:32] == column(Filter(autoregression(), 32; seed = 1)) && all(isfinite, view)
    @test all(isfinite, leaked[])
end

@testset "a team" begin
    alone, shared = (Filter(autoregression(), 20000; when = :every_step) for _ in 1:2)
    @test repr(Team(shared; workers = 3)) == "Team(workers = 3)"
    churn()
    @test particles(run!(shared, SERIES)) == particles(run!(alone, SERIES))
    @test log_z(step!(set_team!(shared, nothing), 1.0)) == log_z(step!(alone, 1.0))

    tasks, guard = Set{Task}(), ReentrantLock()
    busy(x) = (Kac.index(x) % 64 == 0 && GC.gc(false); @lock guard push!(tasks, current_task()); 0.0)
    filter = Filter(scripted(busy, trip), 128; block = 32)
    Team(filter; workers = 4)
    predict!(filter)
    @test length(tasks) == 4
    @test thrown(() -> update!(filter, 1.0)) === Mishap(70)
    @test status_of(() -> Team(Kac.Walks(4; most_steps = 4); workers = 2)) == :cannot_share
end

@testset "the library" begin
    @test (Kac.version(), Kac.abi_version()) == (pkgversion(Kac), Kac.KAC_ABI_VERSION)
    @test Kac.stream_version() == Kac.KAC_STREAM_VERSION
    @test_throws r"no libkac under KAC_PREFIX=.*meson install"s Kac.find_library(@__DIR__)
    chosen = Kac.isa_in_use()
    Kac.use_isa(:scalar)
    @test Kac.isa_in_use() == :scalar
    Kac.use_isa(chosen)
end
