# Snapshots, against those that C++ saves of the runs in tests/snapshot/problems.hpp. It needs a checkout.

function drift(x, noise)
    x[1] = x[1] / 2 + normal(noise, 1)
    x[2] = x[1] / 2 + normal(noise, 2)
end
count_and_drift(x, noise) = (drift(x, noise); x[1] > 0 && set_payload!(x, payload(x) + 0x01))
near(x, y) = -(x[1] - y) * (x[1] - y) / 2 - x[2] * x[2] / 8
bell(x) = near(x, 0)
halving(from, to) = -abs(to[1] - from[1] / 2)

counted(T; parts...) = Model(T; dimension = 2, normals = 2, payload = UInt8, start = count_and_drift, parts...)
hidden(T) = counted(T; move = count_and_drift, log_potential = near, log_transition = halving)

# Restores the last snapshot of a fixture, which is of its last object in double, and checks its estimate.
function opens(estimate, name, object)
    snapshot = read(in_checkout("snapshot/fixtures/1/$name.kac"))
    while (bytes = Kac.describe_snapshot(snapshot).bytes) < length(snapshot)
        snapshot = snapshot[bytes+1:end]
    end
    info = Kac.restore!(object, snapshot)
    lines = split.(readlines(in_checkout("snapshot/fixtures/1/estimates.txt")))
    expected = parse(Float64, only(line[3] for line in lines if line[1] == name))
    return info.same_streams == (info.stream_version == Kac.stream_version()) &&
           isapprox(estimate(object), expected; rtol = 1e-12)
end

@testset "the fixtures open" begin
    filter = Filter(hidden(Float64), 12; seed = 2)
    @test opens(log_z, "filter", filter)
    @test opens(history -> mean(Kac.at(history))[1], "history", History(filter; capacity = 3, ring = true))
    @test opens(lineage -> mean(Kac.sums(lineage))[1], "lineage", Lineage(filter; sums = 1))
    @test opens(log_z, "islands", Islands(hidden(Float64), 3, 12; when = :every_step))
    @test opens(log_z, "walks", Kac.Walks(12; most_steps = 15))
    target = Model(dimension = 2, normals = 2, start = drift, log_density = bell)
    @test opens(first ∘ mean, "chains", Chains(target, 3; kernel = :guided_walk, warm_up = 20, thinning = 2))
end

# The case `backward` of tests/determinism/snapshots.cpp: the bytes of a filter, its history and paths that are half
# drawn, and then the estimate of the run, which either goes straight on or is resumed in other objects.
function smoothing(T, seed)
    filter = Filter(hidden(T), 12; seed)
    history = History(filter; capacity = 3, ring = true)
    return Any[filter, history, Kac.Backward(history, hidden(T); paths = 5)]
end

@testset "the bytes are those that C saves" for (T, precision) in (Float32 => "float", Float64 => "double")
    straight, resumed = smoothing(T, 1), smoothing(T, 2)
    filter, history, backward = straight
    foreach(y -> record!(history, step!(filter, T(y))), (0, 1, -1))
    step!(Kac.start!(backward, 7))
    for k in 3:-1:1
        Kac.restore!(resumed[k], Kac.save(straight[k]))
    end
    for objects in (straight, resumed)
        snapshots, paths = map(Kac.save, objects), step!(objects[3])
        @test is_golden("snapshot/backward/$precision", Any[snapshots, mean(Kac.at(paths, Kac.reached(paths)))[1]])
    end
end
