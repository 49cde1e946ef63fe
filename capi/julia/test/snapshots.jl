@testset "a run resumes bit for bit in another object" begin
    original, resumed = run!(Filter(autoregression(), 500; seed = 1), SERIES), Filter(autoregression(), 500; seed = 2)
    snapshot, stale = Kac.save(original), particles(resumed)
    info = Kac.restore!(resumed, snapshot)
    @test info == Kac.describe_snapshot(snapshot)
    @test (info.kind, info.real_bytes, info.same_streams) == (:filter, 8, true)
    @test info.bytes == length(snapshot) == Kac.snapshot_bytes(original) <= Kac.bytes(original)
    @test startswith(repr(info), "SnapshotInfo(bytes = ")
    @test_throws Kac.StaleView stale[1, 1]
    @test particles(run!(resumed, SERIES)) == particles(run!(original, SERIES))
    @test Kac.save!(zeros(UInt8, Kac.bytes(resumed)), resumed) == Kac.save(original)
end

@testset "a refusal names its cause and changes nothing" begin
    target, good = run!(Filter(autoregression(), 12), SERIES), Kac.save(Filter(autoregression(), 12; seed = 1))
    before, fresh = Kac.save(target), particles(target)
    altered(at) = [good[1:at-1]; ~good[at]; good[at+1:end]]
    for (snapshot, status, argument) in [
        (altered(1), :not_a_snapshot, "snapshot"), (good[1:99], :snapshot_truncated, "snapshot"),
        (altered(99), :snapshot_damaged, "snapshot"),
        (Kac.save(History(target; capacity = 3)), :snapshot_mismatch, "kind"),
        (Kac.save(Filter(autoregression(), 13)), :snapshot_mismatch, "count"),
    ]
        error = thrown(() -> Kac.restore!(target, snapshot))
        @test (error.status, error.argument) == (status, argument)
        @test Kac.save(target) == before
    end
    @test fresh == particles(target)
    @test status_of(() -> Kac.describe_snapshot(good[1:99])) == :snapshot_truncated
    @test status_of(() -> Kac.save!(zeros(UInt8, 99), target)) == :buffer_too_small
    @test_throws "is a view" Kac.save(Kac.cloud(target))
end

@testset "a failed object is not saved, and is revived" begin
    filter = Filter(autoregression(), 12)
    snapshot = Kac.save(filter)
    @test_throws MethodError predict!(filter, "no number")
    @test status_of(() -> Kac.save(filter)) == :failed
    Kac.restore!(filter, snapshot)
    @test log_z(run!(filter, SERIES)) == log_z(run!(Filter(autoregression(), 12), SERIES))
end
