# The `filter` and `robot` workloads, with models as docs/julia.md writes them.
using Kac

function volatility(::Type{T}) where {T}
    mu, rho, sigma, start_sigma, log_2pi = T.((-1.02, 0.9702, 0.178, 0.7346097918587972, 1.83787706640934548356))
    function log_potential(values, x, y)
        h = column(x)
        values .= .-h
        Kac.Maths.exp!(values, values)
        values .= .-(h .+ y * y .* values .+ log_2pi) ./ 2
    end
    return Model(T; dimension = 1, normals = 1, log_potential = Blockwise(log_potential),
                 start = (x, noise) -> x[1] = mu + start_sigma * normal(noise),
                 move = (x, noise) -> x[1] = mu + rho * (x[1] - mu) + sigma * normal(noise))
end

# The model of ../models.h, for one particle and with Julia's own maths.
function robot(::Type{T}) where {T}
    distance_sd, turn_sd, range_sd, bearing_sd = T.((0.05, 0.03, 0.3, 0.1))
    landmarks, constant = ((10, 2), (-4, 14), (-6, -5)), T(log(2π * range_sd * bearing_sd))
    wrap(angle) = angle - T(2π) * round(angle / T(2π))
    function move(x, noise, (distance, turn))
        travelled = distance + distance_sd * normal(noise, 1)
        x[3] = wrap(x[3] + turn + turn_sd * normal(noise, 2))
        x[1] += travelled * cos(x[3])
        x[2] += travelled * sin(x[3])
    end
    function log_potential(x, seen)
        total = zero(T)
        for k in 1:3
            east, north = landmarks[k][1] - x[1], landmarks[k][2] - x[2]
            range = (sqrt(east^2 + north^2) - seen[2k-1]) / range_sd
            bearing = wrap(atan(north, east) - x[3] - seen[2k]) / bearing_sd
            total -= (range^2 + bearing^2) / 2 + constant
        end
        return total
    end
    start(x, noise) = foreach(k -> x[k] = normal(noise, k) / 10, 1:3)
    return Model(T; dimension = 3, normals = 3, start, move, log_potential)
end

read_rows(T, file) = [Tuple(parse.(T, split(line))) for line in eachline(joinpath(@__DIR__, "..", file))]

function thread_nanoseconds()
    clock, time = Sys.isapple() ? 16 : 3, Ref((0, 0))  # CLOCK_THREAD_CPUTIME_ID
    @ccall clock_gettime(clock::Cint, time::Ptr{Tuple{Int,Int}})::Cint
    return time[][1] * 10^9 + time[][2]
end

function measure(name, model, series, count; options...)
    filter = run!(Filter(model, count; options...), series)
    times, estimates = Int[], Float64[]
    while sum(times) < 5e8
        began = thread_nanoseconds()
        run!(reset!(filter, length(times) + 1), series)
        push!(times, thread_nanoseconds() - began)
        push!(estimates, log_likelihood(filter))
    end
    println(join((name, count, round(minimum(times) / (count * length(series)); digits = 3),
                  round(sum(estimates) / length(estimates); digits = 3)), ","))
end

for (name, T) in ("f32" => Float32, "f64" => Float64)
    for count in (1024, 16384)
        measure("filter,$name", volatility(T), Series(only.(read_rows(T, "volatility.txt"))), count; when = :every_step)
    end
    seen = read_rows(T, "robot.txt")
    measure("robot,$name", robot(T), Series(seen, fill(T.((0.5, 0.12)), length(seen))), 1024)
end
