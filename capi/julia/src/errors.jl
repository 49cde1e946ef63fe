# Statuses as exceptions, and the way back for an exception that a model threw.

"""
A call that the library refused, or a run that failed. `status` is C's name for it, such as `:bad_weight`.
`step`, `particle` (from 1) and `argument` give the cause, and are `nothing` where they do not apply.
"""
struct KacError <: Exception
    status::Symbol
    message::String
    step::Union{Int,Nothing}
    particle::Union{Int,Nothing}
    argument::Union{String,Nothing}
end

function KacError(status::Int32, argument::Ptr{Cchar} = Ptr{Cchar}(0), step = nothing, particle = nothing)
    name = something(findfirst(==(status), KAC_OK_ENUM), :unknown)
    named = argument != C_NULL && unsafe_load(argument) != 0
    message = unsafe_string(kac_status_message(status))
    return KacError(name, message, step, particle, named ? unsafe_string(argument) : nothing)
end

function KacError(status::Int32, fault::Union{kac_fault,Nothing})
    # A call that came at a busy time leaves the record of an earlier one.
    (isnothing(fault) || fault.status != status) && return KacError(status)
    particle = fault.particle == KAC_NO_PARTICLE ? nothing : fault.particle + 1
    return KacError(status, fault.argument, fault.step, particle)
end

function Base.showerror(io::IO, error::KacError)
    print(io, "KacError(:", error.status, "): ", error.message)
    causes = ["$name $(getfield(error, name))" for name in (:step, :particle, :argument)
              if !isnothing(getfield(error, name))]
    isempty(causes) || print(io, " (", join(causes, ", "), ")")
end

"A view was used after its object had moved on."
struct StaleView <: Exception end

Base.showerror(io::IO, ::StaleView) =
    print(io, "StaleView: the object has changed since this view was taken. Take it again, or keep a copy.")

# An exception must not unwind through C. It waits with the task until the library has returned.
struct Thrown
    exception::Any
    backtrace::Any
end

@noinline hold(thrown::Thrown) = (task_local_storage(Thrown, thrown); nothing)
take_thrown() = pop!(task_local_storage(), Thrown, nothing)

# Runs the body of a callback, and gives its code. It is a macro so that nothing is captured.
macro guarded(body)
    return quote
        try
            $(esc(body))
            Int32(0)
        catch exception
            hold(Thrown(exception, catch_backtrace()))
            Int32(1)
        end
    end
end

"Where a model threw the latest exception that came back to this task, or `nothing`."
function model_stacktrace()
    backtrace = get(task_local_storage(), model_stacktrace, nothing)
    return isnothing(backtrace) ? nothing : stacktrace(backtrace)
end

@noinline function fail(status::Int32, fault)
    thrown = take_thrown()
    (status == KAC_CALLBACK_FAILED && !isnothing(thrown)) || throw(KacError(status, fault))
    task_local_storage(model_stacktrace, thrown.backtrace)
    throw(thrown.exception)
end

check(status::Int32) = status == KAC_OK ? nothing : fail(status, nothing)

# As the library would refuse it, for an argument that only Julia can check.
@noinline reject(status::Int32, argument::Symbol) = throw(KacError(status, Base.unsafe_convert(Ptr{Cchar}, argument)))

@noinline refuse(@nospecialize(words...)) = throw(ArgumentError(string(words...)))
@noinline mismatch(name, @nospecialize(wanted), @nospecialize(given)) =
    throw(DimensionMismatch("`$name` must have size $wanted, not $given"))

# An index as C counts it. The library checks the upper end.
from_zero(index::Integer) =
    1 <= index <= typemax(UInt32) ? UInt32(index - 1) : refuse("indices start at 1, and this one is ", index)
