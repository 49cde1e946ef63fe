"""
    Team(objects...; workers = Threads.nthreads())

Workers on Julia's threads, with enough scratch for these objects, each of which is given the team. Results are the
same for any number of workers. A model's functions then run on several threads at once.
"""
struct Team
    store::Store
    workers::Int
end

function work(task, job, worker)
    ccall(task, Cvoid, (Ptr{Cvoid}, UInt32), job, worker)
    return take_thrown()
end

# The library's stack must outlive every worker, so even an interrupt waits for them.
function parallel_for(::Ptr{Cvoid}, workers::UInt32, task::Ptr{Cvoid}, job::Ptr{Cvoid})
    disable_sigint() do
        others = [Threads.@spawn work(task, job, worker) for worker in 1:workers-1]
        thrown = work(task, job, 0)
        for other in others
            result = fetch(other)
            isnothing(thrown) && (thrown = result)
        end
        isnothing(thrown) || hold(thrown)
    end
    return nothing
end

function Team(objects::Object...; workers::Integer = Threads.nthreads())
    store, count = Store(), field(UInt32, :workers, workers)
    bytes = kac_team_bytes(count, maximum(kac_scratch_bytes, objects; init = 0))
    on_threads = @cfunction(parallel_for, Cvoid, (Ptr{Cvoid}, UInt32, Ptr{Cvoid}, Ptr{Cvoid}))
    team = Team(place!(store, @kind(team), (), bytes, count, on_threads, C_NULL), workers)
    foreach(object -> set_team!(object, team), objects)
    return team
end

"Gives an object a team, or with `nothing` takes it away."
function set_team!(object::Object, team::Union{Team,Nothing})
    check(kac_set_team(object, isnothing(team) ? C_NULL : team.store), object.store)
    isnothing(team) || keep(object.store, team)
    return object
end

show(io::IO, team::Team) = print(io, "Team(workers = ", team.workers, ")")
