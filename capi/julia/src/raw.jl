# Generated from kac.h by capi/bindings/generate.py. Do not edit.

"""
The declarations of kac.h, which documents them. What exists in both precisions has its `kac_` name: a struct
takes the real as a parameter, and a function takes it first, as in `kac_exp(Float32, x)`.
"""
module Raw

libkac::String = "libkac"

abstract type Struct end
Base.cconvert(::Type{Ptr{S}}, value::S) where {S<:Struct} = Ref(value)

const KAC_OK = Int32(0)
const KAC_NULL_ARGUMENT = Int32(1)
const KAC_BAD_HANDLE = Int32(2)
const KAC_BAD_STRUCT_SIZE = Int32(3)
const KAC_BUFFER_TOO_SMALL = Int32(4)
const KAC_BUFFER_MISALIGNED = Int32(5)
const KAC_TOO_LARGE = Int32(6)
const KAC_BAD_COUNT = Int32(7)
const KAC_BAD_DIMENSION = Int32(8)
const KAC_BAD_BLOCK = Int32(9)
const KAC_BAD_SCHEME = Int32(10)
const KAC_BAD_THRESHOLD = Int32(11)
const KAC_BAD_COORDINATE = Int32(12)
const KAC_BAD_PROBABILITY = Int32(13)
const KAC_BAD_RANGE = Int32(14)
const KAC_BAD_PARAMETER = Int32(15)
const KAC_NOT_POSITIVE_DEFINITE = Int32(16)
const KAC_BAD_LAW = Int32(17)
const KAC_UNSUPPORTED_ISA = Int32(18)
const KAC_BAD_KERNEL = Int32(19)
const KAC_BAD_SCHEDULE = Int32(20)
const KAC_BAD_STEP = Int32(21)
const KAC_NEEDS_MULTINOMIAL = Int32(22)
const KAC_NEEDS_TRANSITION_DENSITY = Int32(23)
const KAC_CANNOT_SHARE = Int32(24)
const KAC_NOT_MARKOV = Int32(25)
const KAC_BAD_COVARIANCE = Int32(30)
const KAC_BAD_MATRIX = Int32(31)
const KAC_BAD_OBSERVATION = Int32(32)
const KAC_NEEDS_INDEPENDENCE = Int32(35)
const KAC_NOT_MODEL_NOISE = Int32(45)
const KAC_NOT_BOOTSTRAP = Int32(46)
const KAC_BAD_TRANSPORT = Int32(50)
const KAC_RANKS_DIFFER = Int32(51)
const KAC_NOT_A_SNAPSHOT = Int32(60)
const KAC_SNAPSHOT_TRUNCATED = Int32(61)
const KAC_SNAPSHOT_DAMAGED = Int32(62)
const KAC_SNAPSHOT_TOO_NEW = Int32(63)
const KAC_SNAPSHOT_MISMATCH = Int32(64)
const KAC_BUSY = Int32(100)
const KAC_FAILED = Int32(101)
const KAC_ALREADY_STARTED = Int32(102)
const KAC_TOO_EARLY = Int32(103)
const KAC_OUT_OF_STEP = Int32(104)
const KAC_FULL = Int32(105)
const KAC_EXTINCT = Int32(200)
const KAC_BAD_WEIGHT = Int32(201)
const KAC_CALLBACK_FAILED = Int32(202)
const KAC_BAD_STATE = Int32(203)
const KAC_DEGENERATE = Int32(204)
const KAC_CAP_REACHED = Int32(205)
const KAC_BOUND_EXCEEDED = Int32(206)
const KAC_BAD_DENSITY = Int32(207)
const KAC_STALLED = Int32(208)
const KAC_IMPOSSIBLE = Int32(210)
const KAC_OVERFLOW = Int32(211)
const KAC_TRANSPORT_FAILED = Int32(230)
const KAC_OK_ENUM = (;
    ok = KAC_OK,
    null_argument = KAC_NULL_ARGUMENT,
    bad_handle = KAC_BAD_HANDLE,
    bad_struct_size = KAC_BAD_STRUCT_SIZE,
    buffer_too_small = KAC_BUFFER_TOO_SMALL,
    buffer_misaligned = KAC_BUFFER_MISALIGNED,
    too_large = KAC_TOO_LARGE,
    bad_count = KAC_BAD_COUNT,
    bad_dimension = KAC_BAD_DIMENSION,
    bad_block = KAC_BAD_BLOCK,
    bad_scheme = KAC_BAD_SCHEME,
    bad_threshold = KAC_BAD_THRESHOLD,
    bad_coordinate = KAC_BAD_COORDINATE,
    bad_probability = KAC_BAD_PROBABILITY,
    bad_range = KAC_BAD_RANGE,
    bad_parameter = KAC_BAD_PARAMETER,
    not_positive_definite = KAC_NOT_POSITIVE_DEFINITE,
    bad_law = KAC_BAD_LAW,
    unsupported_isa = KAC_UNSUPPORTED_ISA,
    bad_kernel = KAC_BAD_KERNEL,
    bad_schedule = KAC_BAD_SCHEDULE,
    bad_step = KAC_BAD_STEP,
    needs_multinomial = KAC_NEEDS_MULTINOMIAL,
    needs_transition_density = KAC_NEEDS_TRANSITION_DENSITY,
    cannot_share = KAC_CANNOT_SHARE,
    not_markov = KAC_NOT_MARKOV,
    bad_covariance = KAC_BAD_COVARIANCE,
    bad_matrix = KAC_BAD_MATRIX,
    bad_observation = KAC_BAD_OBSERVATION,
    needs_independence = KAC_NEEDS_INDEPENDENCE,
    not_model_noise = KAC_NOT_MODEL_NOISE,
    not_bootstrap = KAC_NOT_BOOTSTRAP,
    bad_transport = KAC_BAD_TRANSPORT,
    ranks_differ = KAC_RANKS_DIFFER,
    not_a_snapshot = KAC_NOT_A_SNAPSHOT,
    snapshot_truncated = KAC_SNAPSHOT_TRUNCATED,
    snapshot_damaged = KAC_SNAPSHOT_DAMAGED,
    snapshot_too_new = KAC_SNAPSHOT_TOO_NEW,
    snapshot_mismatch = KAC_SNAPSHOT_MISMATCH,
    busy = KAC_BUSY,
    failed = KAC_FAILED,
    already_started = KAC_ALREADY_STARTED,
    too_early = KAC_TOO_EARLY,
    out_of_step = KAC_OUT_OF_STEP,
    full = KAC_FULL,
    extinct = KAC_EXTINCT,
    bad_weight = KAC_BAD_WEIGHT,
    callback_failed = KAC_CALLBACK_FAILED,
    bad_state = KAC_BAD_STATE,
    degenerate = KAC_DEGENERATE,
    cap_reached = KAC_CAP_REACHED,
    bound_exceeded = KAC_BOUND_EXCEEDED,
    bad_density = KAC_BAD_DENSITY,
    stalled = KAC_STALLED,
    impossible = KAC_IMPOSSIBLE,
    overflow = KAC_OVERFLOW,
    transport_failed = KAC_TRANSPORT_FAILED,
)

const KAC_ISA_SCALAR = Int32(0)
const KAC_ISA_SSE2 = Int32(1)
const KAC_ISA_AVX2 = Int32(2)
const KAC_ISA_AVX512 = Int32(3)
const KAC_ISA_NEON = Int32(4)
const KAC_ISA_SCALAR_ENUM = (;
    scalar = KAC_ISA_SCALAR,
    sse2 = KAC_ISA_SSE2,
    avx2 = KAC_ISA_AVX2,
    avx512 = KAC_ISA_AVX512,
    neon = KAC_ISA_NEON,
)

const KAC_SYSTEMATIC = Int32(0)
const KAC_STRATIFIED = Int32(1)
const KAC_RESIDUAL = Int32(2)
const KAC_MULTINOMIAL = Int32(3)
const KAC_ACCEPT_OR_RECYCLE = Int32(4)
const KAC_SYSTEMATIC_ENUM = (;
    systematic = KAC_SYSTEMATIC,
    stratified = KAC_STRATIFIED,
    residual = KAC_RESIDUAL,
    multinomial = KAC_MULTINOMIAL,
    accept_or_recycle = KAC_ACCEPT_OR_RECYCLE,
)

const KAC_AFTER_WEIGHTING = Int32(0)
const KAC_BEFORE_WEIGHTING = Int32(1)
const KAC_AFTER_WEIGHTING_ENUM = (;
    after_weighting = KAC_AFTER_WEIGHTING,
    before_weighting = KAC_BEFORE_WEIGHTING,
)

const KAC_BELOW_THRESHOLD = Int32(0)
const KAC_EVERY_STEP = Int32(1)
const KAC_NEVER = Int32(2)
const KAC_BELOW_THRESHOLD_ENUM = (;
    below_threshold = KAC_BELOW_THRESHOLD,
    every_step = KAC_EVERY_STEP,
    never = KAC_NEVER,
)

const KAC_RANDOM_WALK = Int32(0)
const KAC_GUIDED_WALK = Int32(1)
const KAC_PCN = Int32(2)
const KAC_INDEPENDENCE = Int32(3)
const KAC_PROPOSAL = Int32(4)
const KAC_GIBBS = Int32(5)
const KAC_RANDOM_WALK_ENUM = (;
    random_walk = KAC_RANDOM_WALK,
    guided_walk = KAC_GUIDED_WALK,
    pcn = KAC_PCN,
    independence = KAC_INDEPENDENCE,
    proposal = KAC_PROPOSAL,
    gibbs = KAC_GIBBS,
)

const KAC_PARTICLE_GIBBS = Int32(0)
const KAC_BACKWARD_GIBBS = Int32(1)
const KAC_ANCESTOR_GIBBS = Int32(2)
const KAC_PIMH = Int32(3)
const KAC_PRIOR_PATHS = Int32(4)
const KAC_PARTICLE_GIBBS_ENUM = (;
    particle_gibbs = KAC_PARTICLE_GIBBS,
    backward_gibbs = KAC_BACKWARD_GIBBS,
    ancestor_gibbs = KAC_ANCESTOR_GIBBS,
    pimh = KAC_PIMH,
    prior_paths = KAC_PRIOR_PATHS,
)

const KAC_BACKWARD_MCMC = Int32(0)
const KAC_BACKWARD_EXACT = Int32(1)
const KAC_BACKWARD_MCMC_ENUM = (;
    mcmc = KAC_BACKWARD_MCMC,
    exact = KAC_BACKWARD_EXACT,
)

const KAC_TEMPERING = Int32(0)
const KAC_DATA = Int32(1)
const KAC_ANNEALING = Int32(2)
const KAC_LEVELS = Int32(3)
const KAC_TEMPERING_ENUM = (;
    tempering = KAC_TEMPERING,
    data = KAC_DATA,
    annealing = KAC_ANNEALING,
    levels = KAC_LEVELS,
)

const KAC_VERSION = 100
const KAC_ABI_VERSION = 0
const KAC_STREAM_VERSION = 2
const KAC_ALIGNMENT = 8
const KAC_MAX_COUNT = 1000000000
const KAC_MAX_DIMENSION = (1 << 20)
const KAC_MAX_PAYLOAD_BYTES = (1 << 30)
const KAC_NO_PARTICLE = 4294967295
KAC_ROUND_UP_(value, unit) = let value = UInt64(value), unit = UInt64(unit)
    (((value + (unit - 1)) ÷ unit) * unit)
end
KAC_LARGER_(a, b) = let a = UInt64(a), b = UInt64(b)
    ((a > b) != 0 ? a : b)
end
KAC_SMALLER_(a, b) = let a = UInt64(a), b = UInt64(b)
    ((a < b) != 0 ? a : b)
end
const KAC_HANDLE_BYTES_ = 512
KAC_WORKSPACE_BYTES_(real) = let real = UInt64(real)
    (512 * real)
end
KAC_SUMS_BYTES_(real, count) = let real = UInt64(real), count = UInt64(count)
    KAC_ROUND_UP_(((KAC_ROUND_UP_(count, 256) ÷ 256) * (8 + (4 * real))), 64)
end
KAC_STRIDE_(count) = let count = UInt64(count)
    (KAC_ROUND_UP_(count, 16) | 16)
end
const KAC_MAX_WORKERS = 4096
KAC_TEAM_BYTES(workers, scratch) = let workers = UInt64(workers), scratch = UInt64(scratch)
    ((KAC_HANDLE_BYTES_ + 64) + (workers * (128 + KAC_ROUND_UP_(scratch, 128))))
end
const KAC_MAX_RANKS = (1 << 20)
KAC_RESAMPLER_BYTES(capacity) = let capacity = UInt64(capacity)
    KAC_RESAMPLER_BYTES_FOR(8, capacity)
end
KACF_RESAMPLER_BYTES(capacity) = let capacity = UInt64(capacity)
    KAC_RESAMPLER_BYTES_FOR(4, capacity)
end
KAC_RESAMPLER_BYTES_FOR(real, capacity) = let real = UInt64(real), capacity = UInt64(capacity)
    ((((KAC_HANDLE_BYTES_ + 64) + KAC_SUMS_BYTES_(real, capacity)) + (KAC_STRIDE_(capacity) * real)) + KAC_WORKSPACE_BYTES_(real))
end
KAC_RESAMPLER_SCRATCH_BYTES_FOR(real) = let real = UInt64(real)
    KAC_WORKSPACE_BYTES_(real)
end
KAC_SYSTEM_BYTES(count, dimension, noises, payload_bytes) = let count = UInt64(count), dimension = UInt64(dimension), noises = UInt64(noises), payload_bytes = UInt64(payload_bytes)
    KAC_SYSTEM_BYTES_FOR(8, count, dimension, noises, payload_bytes, 0)
end
KACF_SYSTEM_BYTES(count, dimension, noises, payload_bytes) = let count = UInt64(count), dimension = UInt64(dimension), noises = UInt64(noises), payload_bytes = UInt64(payload_bytes)
    KAC_SYSTEM_BYTES_FOR(4, count, dimension, noises, payload_bytes, 0)
end
KAC_SYSTEM_BYTES_FOR(real, count, dimension, noises, payload_bytes, block) = let real = UInt64(real), count = UInt64(count), dimension = UInt64(dimension), noises = UInt64(noises), payload_bytes = UInt64(payload_bytes), block = UInt64(block)
    ((KAC_HANDLE_BYTES_ + KAC_PARTICLES_BYTES_(real, count, dimension, payload_bytes)) + KAC_SCRATCH_BYTES_(real, count, noises, block))
end
KAC_SYSTEM_SCRATCH_BYTES_FOR(real, count, noises, block) = let real = UInt64(real), count = UInt64(count), noises = UInt64(noises), block = UInt64(block)
    KAC_SCRATCH_BYTES_(real, count, noises, block)
end
KAC_BLOCK_(count, noises, block) = let count = UInt64(count), noises = UInt64(noises), block = UInt64(block)
    KAC_SMALLER_((block + ((block == 0) * (512 - ((noises > 15) * 32)))), KAC_ROUND_UP_(count, 32))
end
KAC_PARTICLES_BYTES_(real, count, dimension, payload_bytes) = let real = UInt64(real), count = UInt64(count), dimension = UInt64(dimension), payload_bytes = UInt64(payload_bytes)
    (((256 + KAC_SUMS_BYTES_(real, count)) + (KAC_STRIDE_(count) * (((dimension + 2) * real) + 4))) + KAC_ROUND_UP_((count * payload_bytes), 64))
end
KAC_SCRATCH_BYTES_(real, count, noises, block) = let real = UInt64(real), count = UInt64(count), noises = UInt64(noises), block = UInt64(block)
    KAC_LARGER_(KAC_WORKSPACE_BYTES_(real), ((KAC_BLOCK_(count, noises, block) * noises) * real))
end
KAC_FILTER_BYTES(count, dimension, noises, payload_bytes) = let count = UInt64(count), dimension = UInt64(dimension), noises = UInt64(noises), payload_bytes = UInt64(payload_bytes)
    KAC_FILTER_BYTES_FOR(8, count, dimension, noises, payload_bytes, 0)
end
KACF_FILTER_BYTES(count, dimension, noises, payload_bytes) = let count = UInt64(count), dimension = UInt64(dimension), noises = UInt64(noises), payload_bytes = UInt64(payload_bytes)
    KAC_FILTER_BYTES_FOR(4, count, dimension, noises, payload_bytes, 0)
end
KAC_FILTER_BYTES_FOR(real, count, dimension, noises, payload_bytes, block) = let real = UInt64(real), count = UInt64(count), dimension = UInt64(dimension), noises = UInt64(noises), payload_bytes = UInt64(payload_bytes), block = UInt64(block)
    KAC_SYSTEM_BYTES_FOR(real, count, dimension, noises, payload_bytes, block)
end
const KAC_MAX_LINEAR = 64
const KAC_LINEAR_BLOCK = 32
KAC_TRIANGLE_(size) = let size = UInt64(size)
    ((size * (size + 1)) ÷ 2)
end
KAC_GAUSSIAN_(states) = let states = UInt64(states)
    (KAC_TRIANGLE_(states) + states)
end
KAC_LINEAR_SCRATCH_BYTES_(real, states, observed) = let real = UInt64(real), states = UInt64(states), observed = UInt64(observed)
    ((KAC_LINEAR_COLUMNS_(states, KAC_LINEAR_ROWS_(states, observed)) * KAC_LINEAR_BLOCK) * real)
end
KAC_LINEAR_ROWS_(states, observed) = let states = UInt64(states), observed = UInt64(observed)
    (states + ((observed > states) * (observed - states)))
end
KAC_LINEAR_COLUMNS_(states, rows) = let states = UInt64(states), rows = UInt64(rows)
    ((KAC_GAUSSIAN_(states) + KAC_TRIANGLE_(rows)) + (rows * ((rows + (3 * states)) + 6)))
end
KAC_KALMAN_BYTES(states, observed, controls, window) = let states = UInt64(states), observed = UInt64(observed), controls = UInt64(controls), window = UInt64(window)
    KAC_KALMAN_BYTES_FOR(8, states, observed, controls, window)
end
KACF_KALMAN_BYTES(states, observed, controls, window) = let states = UInt64(states), observed = UInt64(observed), controls = UInt64(controls), window = UInt64(window)
    KAC_KALMAN_BYTES_FOR(4, states, observed, controls, window)
end
KAC_KALMAN_BYTES_FOR(real, states, observed, controls, window) = let real = UInt64(real), states = UInt64(states), observed = UInt64(observed), controls = UInt64(controls), window = UInt64(window)
    ((KAC_HANDLE_BYTES_ + 256) + (real * (((KAC_KALMAN_MODEL_(states, observed, controls) + (KAC_GAUSSIAN_(states) * ((window == 0) != 0 ? 1 : 0))) + (KAC_GAUSSIAN_((2 * states)) * window)) + KAC_KALMAN_SCRATCH_(KAC_LINEAR_ROWS_(states, observed)))))
end
KAC_KALMAN_MODEL_(n, m, controls) = let n = UInt64(n), m = UInt64(m), controls = UInt64(controls)
    ((((2 * KAC_GAUSSIAN_(n)) + (n * (n + controls))) + KAC_GAUSSIAN_(m)) + (m * ((2 * n) + m)))
end
KAC_KALMAN_SCRATCH_(rows) = let rows = UInt64(rows)
    (rows * ((6 * rows) + 10))
end
KAC_INTERACTING_BYTES(count, dimension, noises, payload_bytes, states, observed) = let count = UInt64(count), dimension = UInt64(dimension), noises = UInt64(noises), payload_bytes = UInt64(payload_bytes), states = UInt64(states), observed = UInt64(observed)
    KAC_INTERACTING_BYTES_FOR(8, count, dimension, noises, payload_bytes, states, observed, 0)
end
KACF_INTERACTING_BYTES(count, dimension, noises, payload_bytes, states, observed) = let count = UInt64(count), dimension = UInt64(dimension), noises = UInt64(noises), payload_bytes = UInt64(payload_bytes), states = UInt64(states), observed = UInt64(observed)
    KAC_INTERACTING_BYTES_FOR(4, count, dimension, noises, payload_bytes, states, observed, 0)
end
KAC_INTERACTING_BYTES_FOR(real, count, dimension, noises, payload_bytes, states, observed, block) = let real = UInt64(real), count = UInt64(count), dimension = UInt64(dimension), noises = UInt64(noises), payload_bytes = UInt64(payload_bytes), states = UInt64(states), observed = UInt64(observed), block = UInt64(block)
    ((KAC_SYSTEM_BYTES_FOR(real, count, (KAC_GAUSSIAN_(states) + dimension), noises, payload_bytes, block) + ((KAC_STRIDE_(count) * KAC_GAUSSIAN_(states)) * real)) + KAC_LINEAR_SCRATCH_BYTES_(real, states, observed))
end
const KAC_MAX_INSTANCE_BYTES = (1 << 30)
const KAC_MAX_DENSE_DIMENSION = 256
KAC_KERNEL_BYTES_(real, count, dimension, noises, payload_bytes) = let real = UInt64(real), count = UInt64(count), dimension = UInt64(dimension), noises = UInt64(noises), payload_bytes = UInt64(payload_bytes)
    (((KAC_ROUND_UP_((((dimension * 2) + KAC_DENSE_(dimension)) * real), 64) + KAC_ROUND_UP_(((KAC_ROUND_UP_(count, 128) ÷ 128) * 8), 64)) + KAC_ROUND_UP_((count * (dimension + 1)), 64)) + KAC_KERNEL_SCRATCH_BYTES_(real, count, dimension, noises, payload_bytes))
end
KAC_KERNEL_SCRATCH_BYTES_(real, count, dimension, noises, payload_bytes) = let real = UInt64(real), count = UInt64(count), dimension = UInt64(dimension), noises = UInt64(noises), payload_bytes = UInt64(payload_bytes)
    ((192 + ((KAC_TILE_(count, dimension) * ((KAC_NOISE_COLUMNS_(dimension, noises) + dimension) + 4)) * real)) + KAC_ROUND_UP_((KAC_SMALLER_(KAC_TILE_(count, dimension), count) * payload_bytes), 64))
end
KAC_DENSE_(dimension) = let dimension = UInt64(dimension)
    (((dimension <= KAC_MAX_DENSE_DIMENSION) * dimension) * dimension)
end
KAC_TILE_(count, dimension) = let count = UInt64(count), dimension = UInt64(dimension)
    KAC_SMALLER_(KAC_ROUND_UP_(count, 128), (128 << ((dimension <= 8) + (dimension <= 2))))
end
KAC_NOISE_COLUMNS_(dimension, noises) = let dimension = UInt64(dimension), noises = UInt64(noises)
    (KAC_LARGER_((dimension * 2), (noises + 1)) + 1)
end
const KAC_MAX_QUANTITIES = 8
KAC_NEST_BYTES_(real, count, columns, outer_noises, particles, dimension, noises, payload_bytes) = let real = UInt64(real), count = UInt64(count), columns = UInt64(columns), outer_noises = UInt64(outer_noises), particles = UInt64(particles), dimension = UInt64(dimension), noises = UInt64(noises), payload_bytes = UInt64(payload_bytes)
    (KAC_SYSTEM_BYTES_FOR(real, count, columns, outer_noises, KAC_PARTICLES_BYTES_(real, particles, dimension, payload_bytes), 32) + KAC_SYSTEM_BYTES_FOR(real, particles, dimension, noises, payload_bytes, 0))
end
KAC_SPREAD_BYTES_(whole, real, ranks, count, columns, filter_bytes) = let whole = UInt64(whole), real = UInt64(real), ranks = UInt64(ranks), count = UInt64(count), columns = UInt64(columns), filter_bytes = UInt64(filter_bytes)
    ((whole + ((ranks > 1) * KAC_PLACES_BYTES_(real, ranks, count, columns))) - ((count - KAC_RANK_SHARE_(count, ranks)) * filter_bytes))
end
KAC_RANK_SHARE_(count, ranks) = let count = UInt64(count), ranks = UInt64(ranks)
    (((count + ranks) - 1) ÷ ranks)
end
KAC_PLACES_BYTES_(real, ranks, count, columns) = let real = UInt64(real), ranks = UInt64(ranks), count = UInt64(count), columns = UInt64(columns)
    (((2 * KAC_ROUND_UP_((4 * count), 64)) + KAC_ROUND_UP_((4 * (KAC_RANK_SHARE_(count, ranks) + ranks)), 64)) + KAC_ROUND_UP_((((KAC_RANK_SHARE_(count, ranks) * (ranks + 1)) * columns) * real), 64))
end
KAC_ISLANDS_BYTES(islands, particles, dimension, noises, payload_bytes) = let islands = UInt64(islands), particles = UInt64(particles), dimension = UInt64(dimension), noises = UInt64(noises), payload_bytes = UInt64(payload_bytes)
    KAC_ISLANDS_BYTES_FOR(8, islands, particles, dimension, noises, payload_bytes)
end
KACF_ISLANDS_BYTES(islands, particles, dimension, noises, payload_bytes) = let islands = UInt64(islands), particles = UInt64(particles), dimension = UInt64(dimension), noises = UInt64(noises), payload_bytes = UInt64(payload_bytes)
    KAC_ISLANDS_BYTES_FOR(4, islands, particles, dimension, noises, payload_bytes)
end
KAC_ISLANDS_BYTES_FOR(real, islands, particles, dimension, noises, payload_bytes) = let real = UInt64(real), islands = UInt64(islands), particles = UInt64(particles), dimension = UInt64(dimension), noises = UInt64(noises), payload_bytes = UInt64(payload_bytes)
    KAC_NEST_BYTES_(real, islands, 1, 0, particles, dimension, noises, payload_bytes)
end
KAC_SPREAD_ISLANDS_BYTES_FOR(real, ranks, islands, particles, dimension, noises, payload_bytes) = let real = UInt64(real), ranks = UInt64(ranks), islands = UInt64(islands), particles = UInt64(particles), dimension = UInt64(dimension), noises = UInt64(noises), payload_bytes = UInt64(payload_bytes)
    KAC_SPREAD_BYTES_(KAC_ISLANDS_BYTES_FOR(real, islands, particles, dimension, noises, payload_bytes), real, ranks, islands, 1, KAC_PARTICLES_BYTES_(real, particles, dimension, payload_bytes))
end
KAC_ISLANDS_SCRATCH_BYTES_FOR(real, particles, noises) = let real = UInt64(real), particles = UInt64(particles), noises = UInt64(noises)
    KAC_SCRATCH_BYTES_(real, particles, noises, 0)
end
KAC_SMC2_BYTES(count, parameters, prior_noises, instance_bytes, particles, dimension, noises, payload_bytes) = let count = UInt64(count), parameters = UInt64(parameters), prior_noises = UInt64(prior_noises), instance_bytes = UInt64(instance_bytes), particles = UInt64(particles), dimension = UInt64(dimension), noises = UInt64(noises), payload_bytes = UInt64(payload_bytes)
    KAC_SMC2_BYTES_FOR(8, count, parameters, prior_noises, instance_bytes, particles, dimension, noises, payload_bytes)
end
KACF_SMC2_BYTES(count, parameters, prior_noises, instance_bytes, particles, dimension, noises, payload_bytes) = let count = UInt64(count), parameters = UInt64(parameters), prior_noises = UInt64(prior_noises), instance_bytes = UInt64(instance_bytes), particles = UInt64(particles), dimension = UInt64(dimension), noises = UInt64(noises), payload_bytes = UInt64(payload_bytes)
    KAC_SMC2_BYTES_FOR(4, count, parameters, prior_noises, instance_bytes, particles, dimension, noises, payload_bytes)
end
KAC_SMC2_BYTES_FOR(real, count, parameters, prior_noises, instance_bytes, particles, dimension, noises, payload_bytes) = let real = UInt64(real), count = UInt64(count), parameters = UInt64(parameters), prior_noises = UInt64(prior_noises), instance_bytes = UInt64(instance_bytes), particles = UInt64(particles), dimension = UInt64(dimension), noises = UInt64(noises), payload_bytes = UInt64(payload_bytes)
    (((KAC_NEST_BYTES_(real, count, KAC_SMC2_COLUMNS_(parameters), prior_noises, particles, dimension, noises, payload_bytes) + KAC_SMC2_LEDGER_BYTES_(real, parameters, KAC_SMC2_COLUMNS_(parameters))) + KAC_ROUND_UP_(instance_bytes, 64)) + KAC_ROUND_UP_((parameters * real), 64))
end
KAC_SPREAD_SMC2_BYTES_FOR(real, ranks, count, parameters, prior_noises, instance_bytes, particles, dimension, noises, payload_bytes) = let real = UInt64(real), ranks = UInt64(ranks), count = UInt64(count), parameters = UInt64(parameters), prior_noises = UInt64(prior_noises), instance_bytes = UInt64(instance_bytes), particles = UInt64(particles), dimension = UInt64(dimension), noises = UInt64(noises), payload_bytes = UInt64(payload_bytes)
    KAC_SPREAD_BYTES_(KAC_SMC2_BYTES_FOR(real, count, parameters, prior_noises, instance_bytes, particles, dimension, noises, payload_bytes), real, ranks, count, KAC_SMC2_COLUMNS_(parameters), KAC_PARTICLES_BYTES_(real, particles, dimension, payload_bytes))
end
KAC_SMC2_SCRATCH_BYTES_FOR(real, parameters, instance_bytes, particles, dimension, noises, payload_bytes) = let real = UInt64(real), parameters = UInt64(parameters), instance_bytes = UInt64(instance_bytes), particles = UInt64(particles), dimension = UInt64(dimension), noises = UInt64(noises), payload_bytes = UInt64(payload_bytes)
    ((((KAC_SCRATCH_BYTES_(real, particles, noises, 0) + KAC_SMC2_TILE_BYTES_(real, KAC_SMC2_COLUMNS_(parameters))) + KAC_ROUND_UP_(instance_bytes, 64)) + KAC_ROUND_UP_((parameters * real), 64)) + KAC_PARTICLES_BYTES_(real, particles, dimension, payload_bytes))
end
KAC_SMC2_TILE_BYTES_(real, columns) = let real = UInt64(real), columns = UInt64(columns)
    (((columns + 1) * 32) * real)
end
KAC_SMC2_COLUMNS_(parameters) = let parameters = UInt64(parameters)
    ((3 * parameters) + 4)
end
KAC_SMC2_LEDGER_BYTES_(real, parameters, columns) = let real = UInt64(real), parameters = UInt64(parameters), columns = UInt64(columns)
    ((256 + KAC_ROUND_UP_(((((2 * parameters) + 5) * parameters) * real), 64)) + KAC_SMC2_TILE_BYTES_(real, columns))
end
KAC_KALMAN_SAMPLER_BYTES(count, parameters, prior_noises, states, observed) = let count = UInt64(count), parameters = UInt64(parameters), prior_noises = UInt64(prior_noises), states = UInt64(states), observed = UInt64(observed)
    KAC_KALMAN_SAMPLER_BYTES_FOR(8, count, parameters, prior_noises, states, observed)
end
KACF_KALMAN_SAMPLER_BYTES(count, parameters, prior_noises, states, observed) = let count = UInt64(count), parameters = UInt64(parameters), prior_noises = UInt64(prior_noises), states = UInt64(states), observed = UInt64(observed)
    KAC_KALMAN_SAMPLER_BYTES_FOR(4, count, parameters, prior_noises, states, observed)
end
KAC_KALMAN_SAMPLER_BYTES_FOR(real, count, parameters, prior_noises, states, observed) = let real = UInt64(real), count = UInt64(count), parameters = UInt64(parameters), prior_noises = UInt64(prior_noises), states = UInt64(states), observed = UInt64(observed)
    ((KAC_SYSTEM_BYTES_FOR(real, count, (KAC_SMC2_COLUMNS_(parameters) + KAC_GAUSSIAN_(states)), prior_noises, 0, 32) + KAC_SMC2_LEDGER_BYTES_(real, parameters, (KAC_SMC2_COLUMNS_(parameters) + KAC_GAUSSIAN_(states)))) + KAC_LINEAR_SCRATCH_BYTES_(real, states, observed))
end
KAC_KALMAN_SAMPLER_SCRATCH_BYTES_FOR(real, parameters, states, observed) = let real = UInt64(real), parameters = UInt64(parameters), states = UInt64(states), observed = UInt64(observed)
    KAC_LARGER_(KAC_WORKSPACE_BYTES_(real), (KAC_SMC2_TILE_BYTES_(real, (KAC_SMC2_COLUMNS_(parameters) + KAC_GAUSSIAN_(states))) + KAC_LINEAR_SCRATCH_BYTES_(real, states, observed)))
end
const KAC_NO_WARM_UP = 0xffffffffffffffff
KAC_CHAINS_BYTES(count, dimension, noises, payload_bytes, quantities) = let count = UInt64(count), dimension = UInt64(dimension), noises = UInt64(noises), payload_bytes = UInt64(payload_bytes), quantities = UInt64(quantities)
    KAC_CHAINS_BYTES_FOR(8, count, dimension, noises, payload_bytes, quantities)
end
KACF_CHAINS_BYTES(count, dimension, noises, payload_bytes, quantities) = let count = UInt64(count), dimension = UInt64(dimension), noises = UInt64(noises), payload_bytes = UInt64(payload_bytes), quantities = UInt64(quantities)
    KAC_CHAINS_BYTES_FOR(4, count, dimension, noises, payload_bytes, quantities)
end
KAC_CHAINS_BYTES_FOR(real, count, dimension, noises, payload_bytes, quantities) = let real = UInt64(real), count = UInt64(count), dimension = UInt64(dimension), noises = UInt64(noises), payload_bytes = UInt64(payload_bytes), quantities = UInt64(quantities)
    (((((((KAC_HANDLE_BYTES_ + 256) + KAC_KERNEL_BYTES_(real, count, dimension, noises, payload_bytes)) + KAC_WARM_UP_BYTES_(real, dimension)) + KAC_MONITOR_BYTES_(real, count, (quantities + ((quantities == 0) * dimension)))) + KAC_WALKERS_BYTES_(real, count, dimension, payload_bytes)) + KAC_WALKERS_BYTES_(real, KAC_TRACE_(real, count, dimension, payload_bytes), dimension, payload_bytes)) + ((KAC_TILE_(count, dimension) * quantities) * real))
end
KAC_CHAINS_SCRATCH_BYTES_FOR(real, count, dimension, noises, payload_bytes) = let real = UInt64(real), count = UInt64(count), dimension = UInt64(dimension), noises = UInt64(noises), payload_bytes = UInt64(payload_bytes)
    KAC_KERNEL_SCRATCH_BYTES_(real, count, dimension, noises, payload_bytes)
end
const KAC_MAX_LEARNED_DIMENSION = 32
KAC_ROWS_(count) = let count = UInt64(count)
    (count + ((count >= 256) * 16))
end
KAC_WALKERS_BYTES_(real, count, dimension, payload_bytes) = let real = UInt64(real), count = UInt64(count), dimension = UInt64(dimension), payload_bytes = UInt64(payload_bytes)
    (KAC_ROUND_UP_(((KAC_ROWS_(count) * (dimension + 1)) * real), 64) + KAC_ROUND_UP_((count * payload_bytes), 64))
end
KAC_TRACE_(real, count, dimension, payload_bytes) = let real = UInt64(real), count = UInt64(count), dimension = UInt64(dimension), payload_bytes = UInt64(payload_bytes)
    (128 * (((count <= 64) != 0) && ((((dimension * real) + payload_bytes) <= 128) != 0)))
end
KAC_LEARNED_(dimension) = let dimension = UInt64(dimension)
    (((dimension <= KAC_MAX_LEARNED_DIMENSION) * dimension) * dimension)
end
KAC_WARM_UP_BYTES_(real, dimension) = let real = UInt64(real), dimension = UInt64(dimension)
    (64 + KAC_ROUND_UP_((((dimension * 3) + (2 * KAC_LEARNED_(dimension))) * real), 64))
end
KAC_PIECES_(count) = let count = UInt64(count)
    (4 * ((15 ÷ KAC_LARGER_(count, 1)) + 1))
end
KAC_MONITOR_BYTES_(real, count, quantities) = let real = UInt64(real), count = UInt64(count), quantities = UInt64(quantities)
    ((64 + KAC_ROUND_UP_(((quantities * 3) * real), 64)) + KAC_ROUND_UP_((((KAC_ROWS_(count) * (KAC_PIECES_(count) + 2)) * quantities) * real), 64))
end
KAC_HISTORY_BYTES(count, dimension, payload_bytes, capacity) = let count = UInt64(count), dimension = UInt64(dimension), payload_bytes = UInt64(payload_bytes), capacity = UInt64(capacity)
    KAC_HISTORY_BYTES_FOR(8, count, dimension, payload_bytes, capacity)
end
KACF_HISTORY_BYTES(count, dimension, payload_bytes, capacity) = let count = UInt64(count), dimension = UInt64(dimension), payload_bytes = UInt64(payload_bytes), capacity = UInt64(capacity)
    KAC_HISTORY_BYTES_FOR(4, count, dimension, payload_bytes, capacity)
end
KAC_HISTORY_BYTES_FOR(real, count, dimension, payload_bytes, capacity) = let real = UInt64(real), count = UInt64(count), dimension = UInt64(dimension), payload_bytes = UInt64(payload_bytes), capacity = UInt64(capacity)
    (KAC_SYSTEM_BYTES_FOR(real, count, dimension, 0, payload_bytes, 0) + KAC_ARCHIVE_BYTES_(real, count, dimension, payload_bytes, capacity))
end
KAC_ARCHIVE_BYTES_(real, count, dimension, payload_bytes, capacity) = let real = UInt64(real), count = UInt64(count), dimension = UInt64(dimension), payload_bytes = UInt64(payload_bytes), capacity = UInt64(capacity)
    ((((192 + (KAC_FRAME_BYTES_(real, count, dimension, payload_bytes) * capacity)) + KAC_ROUND_UP_((capacity * 4), 64)) + KAC_ROUND_UP_(((capacity * dimension) * real), 64)) + KAC_ROUND_UP_((capacity * payload_bytes), 64))
end
KAC_FRAME_BYTES_(real, count, dimension, payload_bytes) = let real = UInt64(real), count = UInt64(count), dimension = UInt64(dimension), payload_bytes = UInt64(payload_bytes)
    ((KAC_STRIDE_(count) * (((dimension + 1) * real) + 4)) + KAC_ROUND_UP_((count * payload_bytes), 64))
end
const KAC_MAX_HISTORY_BYTES_ = (1 << 60)
KAC_PATH_CHAIN_BYTES(count, length, dimension, noises, payload_bytes, quantities) = let count = UInt64(count), length = UInt64(length), dimension = UInt64(dimension), noises = UInt64(noises), payload_bytes = UInt64(payload_bytes), quantities = UInt64(quantities)
    KAC_PATH_CHAIN_BYTES_FOR(8, count, length, dimension, noises, payload_bytes, quantities)
end
KACF_PATH_CHAIN_BYTES(count, length, dimension, noises, payload_bytes, quantities) = let count = UInt64(count), length = UInt64(length), dimension = UInt64(dimension), noises = UInt64(noises), payload_bytes = UInt64(payload_bytes), quantities = UInt64(quantities)
    KAC_PATH_CHAIN_BYTES_FOR(4, count, length, dimension, noises, payload_bytes, quantities)
end
KAC_PATH_CHAIN_BYTES_FOR(real, count, length, dimension, noises, payload_bytes, quantities) = let real = UInt64(real), count = UInt64(count), length = UInt64(length), dimension = UInt64(dimension), noises = UInt64(noises), payload_bytes = UInt64(payload_bytes), quantities = UInt64(quantities)
    ((((KAC_SYSTEM_BYTES_FOR(real, count, dimension, noises, payload_bytes, 0) + 256) + KAC_ARCHIVE_BYTES_(real, count, dimension, payload_bytes, length)) + KAC_MONITOR_BYTES_(real, 1, (quantities + (((quantities == 0) * length) * dimension)))) + KAC_ROUND_UP_((quantities * real), 64))
end
KAC_FIXED_LAG_BYTES(count, dimension, payload_bytes, lag) = let count = UInt64(count), dimension = UInt64(dimension), payload_bytes = UInt64(payload_bytes), lag = UInt64(lag)
    KAC_FIXED_LAG_BYTES_FOR(8, count, dimension, payload_bytes, lag)
end
KACF_FIXED_LAG_BYTES(count, dimension, payload_bytes, lag) = let count = UInt64(count), dimension = UInt64(dimension), payload_bytes = UInt64(payload_bytes), lag = UInt64(lag)
    KAC_FIXED_LAG_BYTES_FOR(4, count, dimension, payload_bytes, lag)
end
KAC_FIXED_LAG_BYTES_FOR(real, count, dimension, payload_bytes, lag) = let real = UInt64(real), count = UInt64(count), dimension = UInt64(dimension), payload_bytes = UInt64(payload_bytes), lag = UInt64(lag)
    ((KAC_SYSTEM_BYTES_FOR(real, count, dimension, 0, payload_bytes, 0) + 448) + (KAC_LAG_FRAME_BYTES_(real, count, dimension, payload_bytes) * (lag + 1)))
end
KAC_LAG_FRAME_BYTES_(real, count, dimension, payload_bytes) = let real = UInt64(real), count = UInt64(count), dimension = UInt64(dimension), payload_bytes = UInt64(payload_bytes)
    ((64 + (KAC_STRIDE_(count) * ((dimension * real) + 4))) + KAC_ROUND_UP_((count * payload_bytes), 64))
end
KAC_BACKWARD_BYTES(count, dimension, payload_bytes, capacity, paths) = let count = UInt64(count), dimension = UInt64(dimension), payload_bytes = UInt64(payload_bytes), capacity = UInt64(capacity), paths = UInt64(paths)
    KAC_BACKWARD_BYTES_FOR(8, count, dimension, payload_bytes, capacity, paths)
end
KACF_BACKWARD_BYTES(count, dimension, payload_bytes, capacity, paths) = let count = UInt64(count), dimension = UInt64(dimension), payload_bytes = UInt64(payload_bytes), capacity = UInt64(capacity), paths = UInt64(paths)
    KAC_BACKWARD_BYTES_FOR(4, count, dimension, payload_bytes, capacity, paths)
end
KAC_BACKWARD_BYTES_FOR(real, count, dimension, payload_bytes, capacity, paths) = let real = UInt64(real), count = UInt64(count), dimension = UInt64(dimension), payload_bytes = UInt64(payload_bytes), capacity = UInt64(capacity), paths = UInt64(paths)
    (((KAC_SYSTEM_BYTES_FOR(real, paths, dimension, 0, payload_bytes, 0) + 192) + KAC_PARTICLES_BYTES_(real, count, dimension, payload_bytes)) + (KAC_ROUND_UP_((paths * 4), 64) * capacity))
end
KAC_REJUVENATOR_BYTES(count, dimension, moved, noises, payload_bytes) = let count = UInt64(count), dimension = UInt64(dimension), moved = UInt64(moved), noises = UInt64(noises), payload_bytes = UInt64(payload_bytes)
    KAC_REJUVENATOR_BYTES_FOR(8, count, dimension, moved, noises, payload_bytes)
end
KACF_REJUVENATOR_BYTES(count, dimension, moved, noises, payload_bytes) = let count = UInt64(count), dimension = UInt64(dimension), moved = UInt64(moved), noises = UInt64(noises), payload_bytes = UInt64(payload_bytes)
    KAC_REJUVENATOR_BYTES_FOR(4, count, dimension, moved, noises, payload_bytes)
end
KAC_REJUVENATOR_BYTES_FOR(real, count, dimension, moved, noises, payload_bytes) = let real = UInt64(real), count = UInt64(count), dimension = UInt64(dimension), moved = UInt64(moved), noises = UInt64(noises), payload_bytes = UInt64(payload_bytes)
    (((KAC_HANDLE_BYTES_ + 192) + KAC_KERNEL_BYTES_(real, count, moved, noises, payload_bytes)) + ((KAC_TILE_(count, moved) * ((moved + 1) + ((moved < dimension) * dimension))) * real))
end
KAC_REFRESHER_BYTES(count, dimension, noises, payload_bytes) = let count = UInt64(count), dimension = UInt64(dimension), noises = UInt64(noises), payload_bytes = UInt64(payload_bytes)
    KAC_REFRESHER_BYTES_FOR(8, count, dimension, noises, payload_bytes)
end
KACF_REFRESHER_BYTES(count, dimension, noises, payload_bytes) = let count = UInt64(count), dimension = UInt64(dimension), noises = UInt64(noises), payload_bytes = UInt64(payload_bytes)
    KAC_REFRESHER_BYTES_FOR(4, count, dimension, noises, payload_bytes)
end
KAC_REFRESHER_BYTES_FOR(real, count, dimension, noises, payload_bytes) = let real = UInt64(real), count = UInt64(count), dimension = UInt64(dimension), noises = UInt64(noises), payload_bytes = UInt64(payload_bytes)
    (((KAC_REJUVENATOR_BYTES_FOR(real, count, dimension, dimension, noises, payload_bytes) + 64) + (KAC_STRIDE_(count) * ((dimension * real) + 4))) + KAC_ROUND_UP_((count * payload_bytes), 64))
end
KAC_PMMH_BYTES(chains, parameters, prior_noises, instance_bytes, count, dimension, noises, payload_bytes, noise_steps, path_steps) = let chains = UInt64(chains), parameters = UInt64(parameters), prior_noises = UInt64(prior_noises), instance_bytes = UInt64(instance_bytes), count = UInt64(count), dimension = UInt64(dimension), noises = UInt64(noises), payload_bytes = UInt64(payload_bytes), noise_steps = UInt64(noise_steps), path_steps = UInt64(path_steps)
    KAC_PMMH_BYTES_FOR(8, chains, parameters, prior_noises, instance_bytes, count, dimension, noises, payload_bytes, noise_steps, path_steps)
end
KACF_PMMH_BYTES(chains, parameters, prior_noises, instance_bytes, count, dimension, noises, payload_bytes, noise_steps, path_steps) = let chains = UInt64(chains), parameters = UInt64(parameters), prior_noises = UInt64(prior_noises), instance_bytes = UInt64(instance_bytes), count = UInt64(count), dimension = UInt64(dimension), noises = UInt64(noises), payload_bytes = UInt64(payload_bytes), noise_steps = UInt64(noise_steps), path_steps = UInt64(path_steps)
    KAC_PMMH_BYTES_FOR(4, chains, parameters, prior_noises, instance_bytes, count, dimension, noises, payload_bytes, noise_steps, path_steps)
end
KAC_PMMH_BYTES_FOR(real, chains, parameters, prior_noises, instance_bytes, count, dimension, noises, payload_bytes, noise_steps, path_steps) = let real = UInt64(real), chains = UInt64(chains), parameters = UInt64(parameters), prior_noises = UInt64(prior_noises), instance_bytes = UInt64(instance_bytes), count = UInt64(count), dimension = UInt64(dimension), noises = UInt64(noises), payload_bytes = UInt64(payload_bytes), noise_steps = UInt64(noise_steps), path_steps = UInt64(path_steps)
    ((((((((((256 + KAC_CHAINS_BYTES_FOR(real, chains, parameters, 0, 0, KAC_PMMH_QUANTITIES(parameters, dimension, path_steps))) + KAC_ROUND_UP_((((chains + 2) * parameters) * real), 64)) + KAC_ROUND_UP_((chains * 32), 64)) + ((chains * 2) * (KAC_PMMH_DRAW_BYTES_(real, parameters, dimension, payload_bytes, path_steps) + KAC_KEPT_NOISE_BYTES_(real, count, noises, noise_steps)))) + KAC_ROUND_UP_((prior_noises * real), 64)) + KAC_ROUND_UP_(instance_bytes, 64)) + KAC_PARTICLES_BYTES_(real, count, dimension, payload_bytes)) + KAC_SCRATCH_BYTES_(real, count, noises, 0)) + ((noise_steps != 0) * (((KAC_ROUND_UP_(count, 32) * noises) * real) + KAC_ORDER_BYTES_(real, count, payload_bytes)))) + ((path_steps != 0) * (KAC_HISTORY_BYTES_FOR(real, count, dimension, payload_bytes, path_steps) - KAC_HANDLE_BYTES_)))
end
KAC_PMMH_QUANTITIES(parameters, dimension, path_steps) = let parameters = UInt64(parameters), dimension = UInt64(dimension), path_steps = UInt64(path_steps)
    ((parameters + 1) + (KAC_PMMH_STATES_(path_steps) * dimension))
end
KAC_PMMH_STATES_(path_steps) = let path_steps = UInt64(path_steps)
    (path_steps + (path_steps == 0))
end
KAC_PMMH_DRAW_BYTES_(real, parameters, dimension, payload_bytes, path_steps) = let real = UInt64(real), parameters = UInt64(parameters), dimension = UInt64(dimension), payload_bytes = UInt64(payload_bytes), path_steps = UInt64(path_steps)
    (KAC_ROUND_UP_((KAC_PMMH_QUANTITIES(parameters, dimension, path_steps) * real), 64) + KAC_ROUND_UP_((KAC_PMMH_STATES_(path_steps) * payload_bytes), 64))
end
KAC_KEPT_NOISE_BYTES_(real, count, noises, steps) = let real = UInt64(real), count = UInt64(count), noises = UInt64(noises), steps = UInt64(steps)
    ((KAC_ROUND_UP_(steps, 32) * (8 + real)) + (((KAC_ROUND_UP_(count, 32) * noises) * steps) * real))
end
KAC_ORDER_BYTES_(real, count, payload_bytes) = let real = UInt64(real), count = UInt64(count), payload_bytes = UInt64(payload_bytes)
    (((KAC_STRIDE_(count) * (16 + real)) + KAC_SUMS_BYTES_(real, count)) + KAC_ROUND_UP_((count * payload_bytes), 64))
end
const KAC_PMMH_MOST_STARTS = 100
const KAC_WASTE_FREE = 4294967295
KAC_SAMPLER_BYTES(count, dimension, noises, payload_bytes) = let count = UInt64(count), dimension = UInt64(dimension), noises = UInt64(noises), payload_bytes = UInt64(payload_bytes)
    KAC_SAMPLER_BYTES_FOR(8, count, dimension, noises, payload_bytes, 0)
end
KACF_SAMPLER_BYTES(count, dimension, noises, payload_bytes) = let count = UInt64(count), dimension = UInt64(dimension), noises = UInt64(noises), payload_bytes = UInt64(payload_bytes)
    KAC_SAMPLER_BYTES_FOR(4, count, dimension, noises, payload_bytes, 0)
end
KAC_SAMPLER_BYTES_FOR(real, count, dimension, noises, payload_bytes, capacity) = let real = UInt64(real), count = UInt64(count), dimension = UInt64(dimension), noises = UInt64(noises), payload_bytes = UInt64(payload_bytes), capacity = UInt64(capacity)
    ((((KAC_SYSTEM_BYTES_FOR(real, count, (dimension + 3), noises, payload_bytes, 0) + 384) + KAC_ROUND_UP_((((dimension * 2) + KAC_SCHEDULE_CAPACITY_(capacity)) * real), 64)) + KAC_ROUND_UP_(payload_bytes, 64)) + KAC_KERNEL_BYTES_(real, count, dimension, noises, payload_bytes))
end
KAC_SCHEDULE_CAPACITY_(capacity) = let capacity = UInt64(capacity)
    (capacity + ((capacity == 0) * 256))
end
KAC_SAMPLER_SCRATCH_BYTES_FOR(real, count, dimension, noises, payload_bytes) = let real = UInt64(real), count = UInt64(count), dimension = UInt64(dimension), noises = UInt64(noises), payload_bytes = UInt64(payload_bytes)
    KAC_LARGER_(KAC_SCRATCH_BYTES_(real, count, noises, 0), KAC_KERNEL_SCRATCH_BYTES_(real, count, dimension, noises, payload_bytes))
end
KAC_LINEAGE_BYTES(count, sums) = let count = UInt64(count), sums = UInt64(sums)
    KAC_LINEAGE_BYTES_FOR(8, count, sums)
end
KACF_LINEAGE_BYTES(count, sums) = let count = UInt64(count), sums = UInt64(sums)
    KAC_LINEAGE_BYTES_FOR(4, count, sums)
end
KAC_LINEAGE_BYTES_FOR(real, count, sums) = let real = UInt64(real), count = UInt64(count), sums = UInt64(sums)
    (KAC_SYSTEM_BYTES_FOR(real, count, (sums + 1), 0, 0, 0) + 128)
end
const KAC_LEAST_EVES = 16
KAC_TWISTED_BYTES(count, dimension, noises, payload_bytes) = let count = UInt64(count), dimension = UInt64(dimension), noises = UInt64(noises), payload_bytes = UInt64(payload_bytes)
    KAC_TWISTED_BYTES_FOR(8, count, dimension, noises, payload_bytes, 0)
end
KACF_TWISTED_BYTES(count, dimension, noises, payload_bytes) = let count = UInt64(count), dimension = UInt64(dimension), noises = UInt64(noises), payload_bytes = UInt64(payload_bytes)
    KAC_TWISTED_BYTES_FOR(4, count, dimension, noises, payload_bytes, 0)
end
KAC_TWISTED_BYTES_FOR(real, count, dimension, noises, payload_bytes, block) = let real = UInt64(real), count = UInt64(count), dimension = UInt64(dimension), noises = UInt64(noises), payload_bytes = UInt64(payload_bytes), block = UInt64(block)
    KAC_SYSTEM_BYTES_FOR(real, count, (dimension + 1), noises, payload_bytes, block)
end
const KAC_DEFAULT_BURN_IN = 256
KAC_GROWTH_BYTES_(real, bins) = let real = UInt64(real), bins = UInt64(bins)
    ((512 + KAC_ROUND_UP_((8 * bins), 64)) + KAC_ROUND_UP_(((8 * real) * bins), 64))
end
KAC_DENSE_SPECTRUM_BYTES(count, states) = let count = UInt64(count), states = UInt64(states)
    KAC_DENSE_SPECTRUM_BYTES_FOR(8, count, states, 0)
end
KACF_DENSE_SPECTRUM_BYTES(count, states) = let count = UInt64(count), states = UInt64(states)
    KAC_DENSE_SPECTRUM_BYTES_FOR(4, count, states, 0)
end
KAC_DENSE_SPECTRUM_BYTES_FOR(real, count, states, block) = let real = UInt64(real), count = UInt64(count), states = UInt64(states), block = UInt64(block)
    (KAC_SPECTRUM_BYTES_FOR(real, count, 0, states, block) + KAC_ROUND_UP_(((states * states) * real), 64))
end
KAC_SPECTRUM_BYTES(count, row_length, tracked) = let count = UInt64(count), row_length = UInt64(row_length), tracked = UInt64(tracked)
    KAC_SPECTRUM_BYTES_FOR(8, count, row_length, tracked, 0)
end
KACF_SPECTRUM_BYTES(count, row_length, tracked) = let count = UInt64(count), row_length = UInt64(row_length), tracked = UInt64(tracked)
    KAC_SPECTRUM_BYTES_FOR(4, count, row_length, tracked, 0)
end
KAC_SPECTRUM_BYTES_FOR(real, count, row_length, tracked, block) = let real = UInt64(real), count = UInt64(count), row_length = UInt64(row_length), tracked = UInt64(tracked), block = UInt64(block)
    ((((KAC_SYSTEM_BYTES_FOR(real, count, 0, 1, 4, block) + KAC_GROWTH_BYTES_(real, tracked)) + 64) + KAC_ROUND_UP_((row_length * real), 64)) + KAC_ROUND_UP_((4 * row_length), 64))
end
KAC_CONFINEMENT_BYTES(count, dimension, noises, payload_bytes, bins) = let count = UInt64(count), dimension = UInt64(dimension), noises = UInt64(noises), payload_bytes = UInt64(payload_bytes), bins = UInt64(bins)
    KAC_CONFINEMENT_BYTES_FOR(8, count, dimension, noises, payload_bytes, bins, 0)
end
KACF_CONFINEMENT_BYTES(count, dimension, noises, payload_bytes, bins) = let count = UInt64(count), dimension = UInt64(dimension), noises = UInt64(noises), payload_bytes = UInt64(payload_bytes), bins = UInt64(bins)
    KAC_CONFINEMENT_BYTES_FOR(4, count, dimension, noises, payload_bytes, bins, 0)
end
KAC_CONFINEMENT_BYTES_FOR(real, count, dimension, noises, payload_bytes, bins, block) = let real = UInt64(real), count = UInt64(count), dimension = UInt64(dimension), noises = UInt64(noises), payload_bytes = UInt64(payload_bytes), bins = UInt64(bins), block = UInt64(block)
    (KAC_SYSTEM_BYTES_FOR(real, count, dimension, noises, payload_bytes, block) + KAC_GROWTH_BYTES_(real, bins))
end
const KAC_MAX_WALK_STEPS = 32767
KAC_WALKS_BYTES(count, dimension, most_steps) = let count = UInt64(count), dimension = UInt64(dimension), most_steps = UInt64(most_steps)
    KAC_WALKS_BYTES_FOR(8, count, dimension, most_steps, 0)
end
KACF_WALKS_BYTES(count, dimension, most_steps) = let count = UInt64(count), dimension = UInt64(dimension), most_steps = UInt64(most_steps)
    KAC_WALKS_BYTES_FOR(4, count, dimension, most_steps, 0)
end
KAC_WALKS_BYTES_FOR(real, count, dimension, most_steps, block) = let real = UInt64(real), count = UInt64(count), dimension = UInt64(dimension), most_steps = UInt64(most_steps), block = UInt64(block)
    KAC_SYSTEM_BYTES_FOR(real, count, (dimension + 2), 1, (((most_steps ÷ 16) + 1) * 40), block)
end
KAC_SPLITTING_BYTES(count, dimension, noises, payload_bytes) = let count = UInt64(count), dimension = UInt64(dimension), noises = UInt64(noises), payload_bytes = UInt64(payload_bytes)
    KAC_SPLITTING_BYTES_FOR(8, count, dimension, noises, payload_bytes, 0)
end
KACF_SPLITTING_BYTES(count, dimension, noises, payload_bytes) = let count = UInt64(count), dimension = UInt64(dimension), noises = UInt64(noises), payload_bytes = UInt64(payload_bytes)
    KAC_SPLITTING_BYTES_FOR(4, count, dimension, noises, payload_bytes, 0)
end
KAC_SPLITTING_BYTES_FOR(real, count, dimension, noises, payload_bytes, block) = let real = UInt64(real), count = UInt64(count), dimension = UInt64(dimension), noises = UInt64(noises), payload_bytes = UInt64(payload_bytes), block = UInt64(block)
    (KAC_SYSTEM_BYTES_FOR(real, count, (dimension + 1), noises, payload_bytes, block) + 128)
end
const KAC_SNAPSHOT_VERSION = 1

struct kac_generator <: Struct
    state::UInt64
    increment::UInt64
end

struct kac_fault <: Struct
    status::Int32
    code::Int32
    step::UInt64
    particle::UInt32
    argument::Ptr{Cchar}
end

struct kac_series <: Struct
    size::UInt32
    length::Csize_t
    observations::Ptr{Cvoid}
    stride::Csize_t
    missing::Ptr{UInt8}
    is_missing::Ptr{Cvoid}
    controls::Ptr{Cvoid}
    control_stride::Csize_t
end

struct kac_transport <: Struct
    size::UInt32
    rank::UInt32
    ranks::UInt32
    context::Ptr{Cvoid}
    all_gather::Ptr{Cvoid}
    send::Ptr{Cvoid}
    receive::Ptr{Cvoid}
end

struct kac_shape <: Struct
    size::UInt32
    dimension::UInt32
    normals::UInt32
    uniforms::UInt32
    payload_bytes::UInt32
end

struct kac_options <: Struct
    size::UInt32
    count::UInt32
    seed::UInt64
    scheme::Int32
    when::Int32
    threshold::Float32
    block::UInt32
end

struct kac_repeat_options <: Struct
    size::UInt32
    repeats::UInt32
    seed::UInt64
    log_zs::UInt32
    means::UInt32
end

struct kac_smc2_progress <: Struct
    observations::UInt64
    stages::UInt64
    moves::UInt64
    acceptances::UInt64
    latest_moves::UInt64
    latest_acceptances::UInt64
    inner_steps::UInt64
end

struct kac_chains_options <: Struct
    size::UInt32
    count::UInt32
    seed::UInt64
    warm_up::UInt64
    burn_in::UInt64
    thinning::UInt64
    most_steps::UInt64
end

struct kac_history_options <: Struct
    size::UInt32
    count::UInt32
    dimension::UInt32
    payload_bytes::UInt32
    capacity::UInt32
    ring::UInt32
    noise::UInt32
end

struct kac_fixed_lag_options <: Struct
    size::UInt32
    count::UInt32
    dimension::UInt32
    payload_bytes::UInt32
    lag::UInt32
    noise::UInt32
end

struct kac_backward_options <: Struct
    size::UInt32
    count::UInt32
    dimension::UInt32
    payload_bytes::UInt32
    capacity::UInt32
    paths::UInt32
    method::Int32
    moves::UInt32
end

struct kac_rejuvenation_options <: Struct
    size::UInt32
    count::UInt32
    moves::UInt32
    sparing::UInt32
    fixed::UInt32
end

struct kac_lineage_options <: Struct
    size::UInt32
    count::UInt32
    sums::UInt32
end

struct kac_spectrum_options <: Struct
    size::UInt32
    burn_in::UInt32
    first_start::UInt32
    starts::UInt32
end

struct kac_lattice <: Struct
    size::UInt32
    most_steps::UInt32
    dimension::UInt32
end

struct kac_splitting_options <: Struct
    size::UInt32
    quantile::Float32
end

struct kac_snapshot_info <: Struct
    bytes::UInt64
    format_version::UInt32
    stream_version::UInt32
    real_bytes::UInt32
    same_streams::UInt32
    kind::Ptr{Cchar}
end

struct kac_block{T} <: Struct
    count::Csize_t
    first::Csize_t
    step::UInt64
    state::Ptr{T}
    stride::Csize_t
    payloads::Ptr{Cvoid}
    payload_bytes::Csize_t
    normals::Ptr{T}
    uniforms::Ptr{T}
    noise_stride::Csize_t
    key::UInt64
end

struct kac_filter_model{T} <: Struct
    size::UInt32
    dimension::UInt32
    normals::UInt32
    uniforms::UInt32
    payload_bytes::UInt32
    context::Ptr{Cvoid}
    start::Ptr{Cvoid}
    move::Ptr{Cvoid}
    log_potential::Ptr{Cvoid}
    propose_start::Ptr{Cvoid}
    propose::Ptr{Cvoid}
    look_ahead::Ptr{Cvoid}
    log_transition::Ptr{Cvoid}
    injection::T
    inject::Ptr{Cvoid}
end

struct kac_linear_map{T} <: Struct
    matrix::Ptr{T}
    offset::Ptr{T}
    covariance::Ptr{T}
end

struct kac_linear_model{T} <: Struct
    size::UInt32
    states::UInt32
    observed::UInt32
    context::Ptr{Cvoid}
    initial::Ptr{Cvoid}
    transition::Ptr{Cvoid}
    sensor::Ptr{Cvoid}
end

struct kac_kalman_map{T} <: Struct
    matrix::Ptr{T}
    offset::Ptr{T}
    covariance::Ptr{T}
end

struct kac_kalman_model{T} <: Struct
    size::UInt32
    states::UInt32
    observed::UInt32
    controls::UInt32
    initial_mean::Ptr{T}
    initial_covariance::Ptr{T}
    transition::kac_kalman_map{T}
    sensor::kac_kalman_map{T}
    control_matrix::Ptr{T}
end

struct kac_regime_model{T} <: Struct
    size::UInt32
    dimension::UInt32
    normals::UInt32
    uniforms::UInt32
    payload_bytes::UInt32
    context::Ptr{Cvoid}
    start::Ptr{Cvoid}
    move::Ptr{Cvoid}
end

struct kac_parameters{T} <: Struct
    size::UInt32
    dimension::UInt32
    normals::UInt32
    uniforms::UInt32
    instance_bytes::UInt32
    context::Ptr{Cvoid}
    start::Ptr{Cvoid}
    log_prior::Ptr{Cvoid}
    lower::Ptr{T}
    upper::Ptr{T}
    instantiate::Ptr{Cvoid}
end

struct kac_stage{T} <: Struct
    scale::T
    temperature::T
    level::T
    factor::UInt32
end

struct kac_kernel{T} <: Struct
    size::UInt32
    kind::Int32
    scale::T
    acceptance::T
    mean::Ptr{T}
    deviations::Ptr{T}
    covariance::Ptr{T}
    move::Ptr{Cvoid}
    log_proposal::Ptr{Cvoid}
    inside::Ptr{Cvoid}
end

struct kac_estimate{T} <: Struct
    value::T
    error::T
end

struct kac_smc2_moves{T} <: Struct
    size::UInt32
    moves::UInt32
    most_moves::UInt32
    deviations::Ptr{T}
end

struct kac_chains_model{T} <: Struct
    size::UInt32
    dimension::UInt32
    normals::UInt32
    uniforms::UInt32
    payload_bytes::UInt32
    quantities::UInt32
    context::Ptr{Cvoid}
    start::Ptr{Cvoid}
    log_density::Ptr{Cvoid}
    log_likelihood::Ptr{Cvoid}
    track::Ptr{Cvoid}
    log_target::Ptr{Cvoid}
    log_coin::Ptr{Cvoid}
    log_bound::T
end

struct kac_path{T} <: Struct
    first_step::UInt64
    length::Csize_t
    indices::Ptr{UInt32}
    states::Ptr{T}
    dimension::Csize_t
    payloads::Ptr{Cvoid}
    payload_bytes::Csize_t
end

struct kac_path_chain_options{T} <: Struct
    size::UInt32
    count::UInt32
    seed::UInt64
    method::Int32
    scheme::Int32
    when::Int32
    threshold::Float32
    burn_in::UInt64
    quantities::UInt32
    update::Ptr{Cvoid}
    track::Ptr{Cvoid}
end

struct kac_rejuvenation_target{T} <: Struct
    size::UInt32
    dimension::UInt32
    normals::UInt32
    uniforms::UInt32
    payload_bytes::UInt32
    moved::UInt32
    context::Ptr{Cvoid}
    log_density::Ptr{Cvoid}
end

struct kac_pmmh_options{T} <: Struct
    size::UInt32
    count::UInt32
    seed::UInt64
    scheme::Int32
    when::Int32
    threshold::Float32
    chains::UInt32
    warm_up::UInt64
    burn_in::UInt64
    thinning::UInt64
    kernel::Ptr{kac_kernel{T}}
    start::Ptr{T}
    start_rows::UInt32
    paths::UInt32
    correlation::T
end

struct kac_pmmh_noise{T} <: Struct
    deviation::T
    ratio_deviation::T
    recommended_count::UInt32
    extinctions::UInt32
end

struct kac_sampler_model{T} <: Struct
    size::UInt32
    dimension::UInt32
    normals::UInt32
    uniforms::UInt32
    payload_bytes::UInt32
    context::Ptr{Cvoid}
    start::Ptr{Cvoid}
    log_base::Ptr{Cvoid}
    log_factor::Ptr{Cvoid}
    log_product::Ptr{Cvoid}
end

struct kac_sampler_options{T} <: Struct
    size::UInt32
    count::UInt32
    seed::UInt64
    form::Int32
    scheme::Int32
    temperature::T
    level::T
    schedule::Ptr{T}
    schedule_length::UInt32
    capacity::UInt32
    threshold::Float32
    chains::UInt32
    moves::UInt32
    fixed::UInt32
    rejection::UInt32
    most_steps::UInt32
    log_bound::T
end

struct kac_twisted_model{T} <: Struct
    size::UInt32
    dimension::UInt32
    normals::UInt32
    uniforms::UInt32
    payload_bytes::UInt32
    context::Ptr{Cvoid}
    start::Ptr{Cvoid}
    move::Ptr{Cvoid}
    twist::Ptr{Cvoid}
end

struct kac_matrix{T} <: Struct
    size::UInt32
    states::UInt32
    dense::Ptr{T}
    transpose::UInt32
    row_length::UInt32
    tracked::UInt32
    row::Ptr{Cvoid}
    context::Ptr{Cvoid}
end

struct kac_confinement_model{T} <: Struct
    size::UInt32
    dimension::UInt32
    normals::UInt32
    uniforms::UInt32
    payload_bytes::UInt32
    context::Ptr{Cvoid}
    start::Ptr{Cvoid}
    move::Ptr{Cvoid}
    inside::Ptr{Cvoid}
    log_staying::Ptr{Cvoid}
    observable::Ptr{Cvoid}
end

struct kac_confinement_options{T} <: Struct
    size::UInt32
    burn_in::UInt32
    bins::UInt32
    coordinate::UInt32
    low::T
    high::T
end

struct kac_splitting_model{T} <: Struct
    size::UInt32
    dimension::UInt32
    normals::UInt32
    uniforms::UInt32
    payload_bytes::UInt32
    context::Ptr{Cvoid}
    start::Ptr{Cvoid}
    move::Ptr{Cvoid}
    score::Ptr{Cvoid}
end

kac_version() =
    @ccall libkac.kac_version()::UInt32
kac_abi_version() =
    @ccall libkac.kac_abi_version()::UInt32
kac_stream_version() =
    @ccall libkac.kac_stream_version()::UInt32
kac_status_message(status) =
    @ccall libkac.kac_status_message(status::Int32)::Ptr{Cchar}
kac_isa_in_use() =
    @ccall libkac.kac_isa_in_use()::Int32
kac_use_isa(isa) =
    @ccall libkac.kac_use_isa(isa::Int32)::Int32
kac_isa_name(isa) =
    @ccall libkac.kac_isa_name(isa::Int32)::Ptr{Cchar}
kac_generator_open(generator, key, index) =
    @ccall libkac.kac_generator_open(generator::Ptr{kac_generator}, key::UInt64, index::UInt64)::Cvoid
kac_derive_key(key, label) =
    @ccall libkac.kac_derive_key(key::UInt64, label::UInt64)::UInt64
kac_generator_seed_pcg32(generator, seed, sequence) =
    @ccall libkac.kac_generator_seed_pcg32(generator::Ptr{kac_generator}, seed::UInt64, sequence::UInt64)::Cvoid
kac_generator_next(generator) =
    @ccall libkac.kac_generator_next(generator::Ptr{kac_generator})::UInt32
kac_generator_fill(generator, words, count) =
    @ccall libkac.kac_generator_fill(generator::Ptr{kac_generator}, words::Ptr{UInt32}, count::Csize_t)::Cvoid
kac_generator_advance(generator, distance) =
    @ccall libkac.kac_generator_advance(generator::Ptr{kac_generator}, distance::UInt64)::Cvoid
kac_last_fault(handle) =
    @ccall libkac.kac_last_fault(handle::Ptr{Cvoid})::Ptr{kac_fault}
kac_team_bytes(workers, scratch) =
    @ccall libkac.kac_team_bytes(workers::UInt32, scratch::Csize_t)::Csize_t
kac_team_init(team, buffer, bytes, workers, parallel_for, context) =
    @ccall libkac.kac_team_init(team::Ptr{Ptr{Cvoid}}, buffer::Ptr{Cvoid}, bytes::Csize_t, workers::UInt32, parallel_for::Ptr{Cvoid}, context::Ptr{Cvoid})::Int32
kac_team_refusal(buffer, bytes, workers, parallel_for, context) =
    @ccall libkac.kac_team_refusal(buffer::Ptr{Cvoid}, bytes::Csize_t, workers::UInt32, parallel_for::Ptr{Cvoid}, context::Ptr{Cvoid})::Ptr{Cchar}
kac_scratch_bytes(handle) =
    @ccall libkac.kac_scratch_bytes(handle::Ptr{Cvoid})::Csize_t
kac_set_team(handle, team) =
    @ccall libkac.kac_set_team(handle::Ptr{Cvoid}, team::Ptr{Cvoid})::Int32
kac_describe_snapshot(snapshot, bytes, info) =
    @ccall libkac.kac_describe_snapshot(snapshot::Ptr{Cvoid}, bytes::Csize_t, info::Ptr{kac_snapshot_info})::Int32
kac_exp(::Type{Float64}, x) =
    @ccall libkac.kac_exp(x::Float64)::Float64
kac_exp(::Type{Float32}, x) =
    @ccall libkac.kacf_exp(x::Float32)::Float32
kac_exp_array(::Type{Float64}, x, result, count) =
    @ccall libkac.kac_exp_array(x::Ptr{Float64}, result::Ptr{Float64}, count::Csize_t)::Cvoid
kac_exp_array(::Type{Float32}, x, result, count) =
    @ccall libkac.kacf_exp_array(x::Ptr{Float32}, result::Ptr{Float32}, count::Csize_t)::Cvoid
kac_expm1(::Type{Float64}, x) =
    @ccall libkac.kac_expm1(x::Float64)::Float64
kac_expm1(::Type{Float32}, x) =
    @ccall libkac.kacf_expm1(x::Float32)::Float32
kac_expm1_array(::Type{Float64}, x, result, count) =
    @ccall libkac.kac_expm1_array(x::Ptr{Float64}, result::Ptr{Float64}, count::Csize_t)::Cvoid
kac_expm1_array(::Type{Float32}, x, result, count) =
    @ccall libkac.kacf_expm1_array(x::Ptr{Float32}, result::Ptr{Float32}, count::Csize_t)::Cvoid
kac_log(::Type{Float64}, x) =
    @ccall libkac.kac_log(x::Float64)::Float64
kac_log(::Type{Float32}, x) =
    @ccall libkac.kacf_log(x::Float32)::Float32
kac_log_array(::Type{Float64}, x, result, count) =
    @ccall libkac.kac_log_array(x::Ptr{Float64}, result::Ptr{Float64}, count::Csize_t)::Cvoid
kac_log_array(::Type{Float32}, x, result, count) =
    @ccall libkac.kacf_log_array(x::Ptr{Float32}, result::Ptr{Float32}, count::Csize_t)::Cvoid
kac_log1p(::Type{Float64}, x) =
    @ccall libkac.kac_log1p(x::Float64)::Float64
kac_log1p(::Type{Float32}, x) =
    @ccall libkac.kacf_log1p(x::Float32)::Float32
kac_log1p_array(::Type{Float64}, x, result, count) =
    @ccall libkac.kac_log1p_array(x::Ptr{Float64}, result::Ptr{Float64}, count::Csize_t)::Cvoid
kac_log1p_array(::Type{Float32}, x, result, count) =
    @ccall libkac.kacf_log1p_array(x::Ptr{Float32}, result::Ptr{Float32}, count::Csize_t)::Cvoid
kac_pow(::Type{Float64}, x, y) =
    @ccall libkac.kac_pow(x::Float64, y::Float64)::Float64
kac_pow(::Type{Float32}, x, y) =
    @ccall libkac.kacf_pow(x::Float32, y::Float32)::Float32
kac_pow_array(::Type{Float64}, x, y, result, count) =
    @ccall libkac.kac_pow_array(x::Ptr{Float64}, y::Ptr{Float64}, result::Ptr{Float64}, count::Csize_t)::Cvoid
kac_pow_array(::Type{Float32}, x, y, result, count) =
    @ccall libkac.kacf_pow_array(x::Ptr{Float32}, y::Ptr{Float32}, result::Ptr{Float32}, count::Csize_t)::Cvoid
kac_sqrt(::Type{Float64}, x) =
    @ccall libkac.kac_sqrt(x::Float64)::Float64
kac_sqrt(::Type{Float32}, x) =
    @ccall libkac.kacf_sqrt(x::Float32)::Float32
kac_sqrt_array(::Type{Float64}, x, result, count) =
    @ccall libkac.kac_sqrt_array(x::Ptr{Float64}, result::Ptr{Float64}, count::Csize_t)::Cvoid
kac_sqrt_array(::Type{Float32}, x, result, count) =
    @ccall libkac.kacf_sqrt_array(x::Ptr{Float32}, result::Ptr{Float32}, count::Csize_t)::Cvoid
kac_sin(::Type{Float64}, x) =
    @ccall libkac.kac_sin(x::Float64)::Float64
kac_sin(::Type{Float32}, x) =
    @ccall libkac.kacf_sin(x::Float32)::Float32
kac_sin_array(::Type{Float64}, x, result, count) =
    @ccall libkac.kac_sin_array(x::Ptr{Float64}, result::Ptr{Float64}, count::Csize_t)::Cvoid
kac_sin_array(::Type{Float32}, x, result, count) =
    @ccall libkac.kacf_sin_array(x::Ptr{Float32}, result::Ptr{Float32}, count::Csize_t)::Cvoid
kac_cos(::Type{Float64}, x) =
    @ccall libkac.kac_cos(x::Float64)::Float64
kac_cos(::Type{Float32}, x) =
    @ccall libkac.kacf_cos(x::Float32)::Float32
kac_cos_array(::Type{Float64}, x, result, count) =
    @ccall libkac.kac_cos_array(x::Ptr{Float64}, result::Ptr{Float64}, count::Csize_t)::Cvoid
kac_cos_array(::Type{Float32}, x, result, count) =
    @ccall libkac.kacf_cos_array(x::Ptr{Float32}, result::Ptr{Float32}, count::Csize_t)::Cvoid
kac_wrap_angle(::Type{Float64}, x) =
    @ccall libkac.kac_wrap_angle(x::Float64)::Float64
kac_wrap_angle(::Type{Float32}, x) =
    @ccall libkac.kacf_wrap_angle(x::Float32)::Float32
kac_wrap_angle_array(::Type{Float64}, x, result, count) =
    @ccall libkac.kac_wrap_angle_array(x::Ptr{Float64}, result::Ptr{Float64}, count::Csize_t)::Cvoid
kac_wrap_angle_array(::Type{Float32}, x, result, count) =
    @ccall libkac.kacf_wrap_angle_array(x::Ptr{Float32}, result::Ptr{Float32}, count::Csize_t)::Cvoid
kac_atan2(::Type{Float64}, y, x) =
    @ccall libkac.kac_atan2(y::Float64, x::Float64)::Float64
kac_atan2(::Type{Float32}, y, x) =
    @ccall libkac.kacf_atan2(y::Float32, x::Float32)::Float32
kac_atan2_array(::Type{Float64}, y, x, result, count) =
    @ccall libkac.kac_atan2_array(y::Ptr{Float64}, x::Ptr{Float64}, result::Ptr{Float64}, count::Csize_t)::Cvoid
kac_atan2_array(::Type{Float32}, y, x, result, count) =
    @ccall libkac.kacf_atan2_array(y::Ptr{Float32}, x::Ptr{Float32}, result::Ptr{Float32}, count::Csize_t)::Cvoid
kac_lgamma(::Type{Float64}, x) =
    @ccall libkac.kac_lgamma(x::Float64)::Float64
kac_lgamma(::Type{Float32}, x) =
    @ccall libkac.kacf_lgamma(x::Float32)::Float32
kac_lgamma_array(::Type{Float64}, x, result, count) =
    @ccall libkac.kac_lgamma_array(x::Ptr{Float64}, result::Ptr{Float64}, count::Csize_t)::Cvoid
kac_lgamma_array(::Type{Float32}, x, result, count) =
    @ccall libkac.kacf_lgamma_array(x::Ptr{Float32}, result::Ptr{Float32}, count::Csize_t)::Cvoid
kac_normal_cdf(::Type{Float64}, x) =
    @ccall libkac.kac_normal_cdf(x::Float64)::Float64
kac_normal_cdf(::Type{Float32}, x) =
    @ccall libkac.kacf_normal_cdf(x::Float32)::Float32
kac_normal_cdf_array(::Type{Float64}, x, result, count) =
    @ccall libkac.kac_normal_cdf_array(x::Ptr{Float64}, result::Ptr{Float64}, count::Csize_t)::Cvoid
kac_normal_cdf_array(::Type{Float32}, x, result, count) =
    @ccall libkac.kacf_normal_cdf_array(x::Ptr{Float32}, result::Ptr{Float32}, count::Csize_t)::Cvoid
kac_normal_quantile(::Type{Float64}, x) =
    @ccall libkac.kac_normal_quantile(x::Float64)::Float64
kac_normal_quantile(::Type{Float32}, x) =
    @ccall libkac.kacf_normal_quantile(x::Float32)::Float32
kac_normal_quantile_array(::Type{Float64}, x, result, count) =
    @ccall libkac.kac_normal_quantile_array(x::Ptr{Float64}, result::Ptr{Float64}, count::Csize_t)::Cvoid
kac_normal_quantile_array(::Type{Float32}, x, result, count) =
    @ccall libkac.kacf_normal_quantile_array(x::Ptr{Float32}, result::Ptr{Float32}, count::Csize_t)::Cvoid
kac_log_add_exp(::Type{Float64}, a, b) =
    @ccall libkac.kac_log_add_exp(a::Float64, b::Float64)::Float64
kac_log_add_exp(::Type{Float32}, a, b) =
    @ccall libkac.kacf_log_add_exp(a::Float32, b::Float32)::Float32
kac_log_add_exp_array(::Type{Float64}, a, b, result, count) =
    @ccall libkac.kac_log_add_exp_array(a::Ptr{Float64}, b::Ptr{Float64}, result::Ptr{Float64}, count::Csize_t)::Cvoid
kac_log_add_exp_array(::Type{Float32}, a, b, result, count) =
    @ccall libkac.kacf_log_add_exp_array(a::Ptr{Float32}, b::Ptr{Float32}, result::Ptr{Float32}, count::Csize_t)::Cvoid
kac_log_sum_exp(::Type{Float64}, x, count) =
    @ccall libkac.kac_log_sum_exp(x::Ptr{Float64}, count::Csize_t)::Float64
kac_log_sum_exp(::Type{Float32}, x, count) =
    @ccall libkac.kacf_log_sum_exp(x::Ptr{Float32}, count::Csize_t)::Float32
kac_fill_uniform(::Type{Float64}, generator, values, count) =
    @ccall libkac.kac_fill_uniform(generator::Ptr{kac_generator}, values::Ptr{Float64}, count::Csize_t)::Cvoid
kac_fill_uniform(::Type{Float32}, generator, values, count) =
    @ccall libkac.kacf_fill_uniform(generator::Ptr{kac_generator}, values::Ptr{Float32}, count::Csize_t)::Cvoid
kac_fill_normal(::Type{Float64}, generator, values, count) =
    @ccall libkac.kac_fill_normal(generator::Ptr{kac_generator}, values::Ptr{Float64}, count::Csize_t)::Cvoid
kac_fill_normal(::Type{Float32}, generator, values, count) =
    @ccall libkac.kacf_fill_normal(generator::Ptr{kac_generator}, values::Ptr{Float32}, count::Csize_t)::Cvoid
kac_uniform_draw(::Type{Float64}, generator, low, high, value) =
    @ccall libkac.kac_uniform_draw(generator::Ptr{kac_generator}, low::Float64, high::Float64, value::Ptr{Float64})::Int32
kac_uniform_draw(::Type{Float32}, generator, low, high, value) =
    @ccall libkac.kacf_uniform_draw(generator::Ptr{kac_generator}, low::Float32, high::Float32, value::Ptr{Float32})::Int32
kac_uniform_fill(::Type{Float64}, generator, low, low_step, high, high_step, values, count) =
    @ccall libkac.kac_uniform_fill(generator::Ptr{kac_generator}, low::Ptr{Float64}, low_step::Csize_t, high::Ptr{Float64}, high_step::Csize_t, values::Ptr{Float64}, count::Csize_t)::Int32
kac_uniform_fill(::Type{Float32}, generator, low, low_step, high, high_step, values, count) =
    @ccall libkac.kacf_uniform_fill(generator::Ptr{kac_generator}, low::Ptr{Float32}, low_step::Csize_t, high::Ptr{Float32}, high_step::Csize_t, values::Ptr{Float32}, count::Csize_t)::Int32
kac_uniform_log_density(::Type{Float64}, x, x_step, low, low_step, high, high_step, results, count) =
    @ccall libkac.kac_uniform_log_density(x::Ptr{Float64}, x_step::Csize_t, low::Ptr{Float64}, low_step::Csize_t, high::Ptr{Float64}, high_step::Csize_t, results::Ptr{Float64}, count::Csize_t)::Int32
kac_uniform_log_density(::Type{Float32}, x, x_step, low, low_step, high, high_step, results, count) =
    @ccall libkac.kacf_uniform_log_density(x::Ptr{Float32}, x_step::Csize_t, low::Ptr{Float32}, low_step::Csize_t, high::Ptr{Float32}, high_step::Csize_t, results::Ptr{Float32}, count::Csize_t)::Int32
kac_normal_draw(::Type{Float64}, generator, mean, sd, value) =
    @ccall libkac.kac_normal_draw(generator::Ptr{kac_generator}, mean::Float64, sd::Float64, value::Ptr{Float64})::Int32
kac_normal_draw(::Type{Float32}, generator, mean, sd, value) =
    @ccall libkac.kacf_normal_draw(generator::Ptr{kac_generator}, mean::Float32, sd::Float32, value::Ptr{Float32})::Int32
kac_normal_fill(::Type{Float64}, generator, mean, mean_step, sd, sd_step, values, count) =
    @ccall libkac.kac_normal_fill(generator::Ptr{kac_generator}, mean::Ptr{Float64}, mean_step::Csize_t, sd::Ptr{Float64}, sd_step::Csize_t, values::Ptr{Float64}, count::Csize_t)::Int32
kac_normal_fill(::Type{Float32}, generator, mean, mean_step, sd, sd_step, values, count) =
    @ccall libkac.kacf_normal_fill(generator::Ptr{kac_generator}, mean::Ptr{Float32}, mean_step::Csize_t, sd::Ptr{Float32}, sd_step::Csize_t, values::Ptr{Float32}, count::Csize_t)::Int32
kac_normal_log_density(::Type{Float64}, x, x_step, mean, mean_step, sd, sd_step, results, count) =
    @ccall libkac.kac_normal_log_density(x::Ptr{Float64}, x_step::Csize_t, mean::Ptr{Float64}, mean_step::Csize_t, sd::Ptr{Float64}, sd_step::Csize_t, results::Ptr{Float64}, count::Csize_t)::Int32
kac_normal_log_density(::Type{Float32}, x, x_step, mean, mean_step, sd, sd_step, results, count) =
    @ccall libkac.kacf_normal_log_density(x::Ptr{Float32}, x_step::Csize_t, mean::Ptr{Float32}, mean_step::Csize_t, sd::Ptr{Float32}, sd_step::Csize_t, results::Ptr{Float32}, count::Csize_t)::Int32
kac_exponential_draw(::Type{Float64}, generator, rate, value) =
    @ccall libkac.kac_exponential_draw(generator::Ptr{kac_generator}, rate::Float64, value::Ptr{Float64})::Int32
kac_exponential_draw(::Type{Float32}, generator, rate, value) =
    @ccall libkac.kacf_exponential_draw(generator::Ptr{kac_generator}, rate::Float32, value::Ptr{Float32})::Int32
kac_exponential_fill(::Type{Float64}, generator, rate, rate_step, values, count) =
    @ccall libkac.kac_exponential_fill(generator::Ptr{kac_generator}, rate::Ptr{Float64}, rate_step::Csize_t, values::Ptr{Float64}, count::Csize_t)::Int32
kac_exponential_fill(::Type{Float32}, generator, rate, rate_step, values, count) =
    @ccall libkac.kacf_exponential_fill(generator::Ptr{kac_generator}, rate::Ptr{Float32}, rate_step::Csize_t, values::Ptr{Float32}, count::Csize_t)::Int32
kac_exponential_log_density(::Type{Float64}, x, x_step, rate, rate_step, results, count) =
    @ccall libkac.kac_exponential_log_density(x::Ptr{Float64}, x_step::Csize_t, rate::Ptr{Float64}, rate_step::Csize_t, results::Ptr{Float64}, count::Csize_t)::Int32
kac_exponential_log_density(::Type{Float32}, x, x_step, rate, rate_step, results, count) =
    @ccall libkac.kacf_exponential_log_density(x::Ptr{Float32}, x_step::Csize_t, rate::Ptr{Float32}, rate_step::Csize_t, results::Ptr{Float32}, count::Csize_t)::Int32
kac_gamma_draw(::Type{Float64}, generator, shape, scale, value) =
    @ccall libkac.kac_gamma_draw(generator::Ptr{kac_generator}, shape::Float64, scale::Float64, value::Ptr{Float64})::Int32
kac_gamma_draw(::Type{Float32}, generator, shape, scale, value) =
    @ccall libkac.kacf_gamma_draw(generator::Ptr{kac_generator}, shape::Float32, scale::Float32, value::Ptr{Float32})::Int32
kac_gamma_fill(::Type{Float64}, generator, shape, shape_step, scale, scale_step, values, count) =
    @ccall libkac.kac_gamma_fill(generator::Ptr{kac_generator}, shape::Ptr{Float64}, shape_step::Csize_t, scale::Ptr{Float64}, scale_step::Csize_t, values::Ptr{Float64}, count::Csize_t)::Int32
kac_gamma_fill(::Type{Float32}, generator, shape, shape_step, scale, scale_step, values, count) =
    @ccall libkac.kacf_gamma_fill(generator::Ptr{kac_generator}, shape::Ptr{Float32}, shape_step::Csize_t, scale::Ptr{Float32}, scale_step::Csize_t, values::Ptr{Float32}, count::Csize_t)::Int32
kac_gamma_log_density(::Type{Float64}, x, x_step, shape, shape_step, scale, scale_step, results, count) =
    @ccall libkac.kac_gamma_log_density(x::Ptr{Float64}, x_step::Csize_t, shape::Ptr{Float64}, shape_step::Csize_t, scale::Ptr{Float64}, scale_step::Csize_t, results::Ptr{Float64}, count::Csize_t)::Int32
kac_gamma_log_density(::Type{Float32}, x, x_step, shape, shape_step, scale, scale_step, results, count) =
    @ccall libkac.kacf_gamma_log_density(x::Ptr{Float32}, x_step::Csize_t, shape::Ptr{Float32}, shape_step::Csize_t, scale::Ptr{Float32}, scale_step::Csize_t, results::Ptr{Float32}, count::Csize_t)::Int32
kac_beta_draw(::Type{Float64}, generator, alpha, beta, value) =
    @ccall libkac.kac_beta_draw(generator::Ptr{kac_generator}, alpha::Float64, beta::Float64, value::Ptr{Float64})::Int32
kac_beta_draw(::Type{Float32}, generator, alpha, beta, value) =
    @ccall libkac.kacf_beta_draw(generator::Ptr{kac_generator}, alpha::Float32, beta::Float32, value::Ptr{Float32})::Int32
kac_beta_fill(::Type{Float64}, generator, alpha, alpha_step, beta, beta_step, values, count) =
    @ccall libkac.kac_beta_fill(generator::Ptr{kac_generator}, alpha::Ptr{Float64}, alpha_step::Csize_t, beta::Ptr{Float64}, beta_step::Csize_t, values::Ptr{Float64}, count::Csize_t)::Int32
kac_beta_fill(::Type{Float32}, generator, alpha, alpha_step, beta, beta_step, values, count) =
    @ccall libkac.kacf_beta_fill(generator::Ptr{kac_generator}, alpha::Ptr{Float32}, alpha_step::Csize_t, beta::Ptr{Float32}, beta_step::Csize_t, values::Ptr{Float32}, count::Csize_t)::Int32
kac_beta_log_density(::Type{Float64}, x, x_step, alpha, alpha_step, beta, beta_step, results, count) =
    @ccall libkac.kac_beta_log_density(x::Ptr{Float64}, x_step::Csize_t, alpha::Ptr{Float64}, alpha_step::Csize_t, beta::Ptr{Float64}, beta_step::Csize_t, results::Ptr{Float64}, count::Csize_t)::Int32
kac_beta_log_density(::Type{Float32}, x, x_step, alpha, alpha_step, beta, beta_step, results, count) =
    @ccall libkac.kacf_beta_log_density(x::Ptr{Float32}, x_step::Csize_t, alpha::Ptr{Float32}, alpha_step::Csize_t, beta::Ptr{Float32}, beta_step::Csize_t, results::Ptr{Float32}, count::Csize_t)::Int32
kac_student_t_draw(::Type{Float64}, generator, degrees, location, scale, value) =
    @ccall libkac.kac_student_t_draw(generator::Ptr{kac_generator}, degrees::Float64, location::Float64, scale::Float64, value::Ptr{Float64})::Int32
kac_student_t_draw(::Type{Float32}, generator, degrees, location, scale, value) =
    @ccall libkac.kacf_student_t_draw(generator::Ptr{kac_generator}, degrees::Float32, location::Float32, scale::Float32, value::Ptr{Float32})::Int32
kac_student_t_fill(::Type{Float64}, generator, degrees, degrees_step, location, location_step, scale, scale_step, values, count) =
    @ccall libkac.kac_student_t_fill(generator::Ptr{kac_generator}, degrees::Ptr{Float64}, degrees_step::Csize_t, location::Ptr{Float64}, location_step::Csize_t, scale::Ptr{Float64}, scale_step::Csize_t, values::Ptr{Float64}, count::Csize_t)::Int32
kac_student_t_fill(::Type{Float32}, generator, degrees, degrees_step, location, location_step, scale, scale_step, values, count) =
    @ccall libkac.kacf_student_t_fill(generator::Ptr{kac_generator}, degrees::Ptr{Float32}, degrees_step::Csize_t, location::Ptr{Float32}, location_step::Csize_t, scale::Ptr{Float32}, scale_step::Csize_t, values::Ptr{Float32}, count::Csize_t)::Int32
kac_student_t_log_density(::Type{Float64}, x, x_step, degrees, degrees_step, location, location_step, scale, scale_step, results, count) =
    @ccall libkac.kac_student_t_log_density(x::Ptr{Float64}, x_step::Csize_t, degrees::Ptr{Float64}, degrees_step::Csize_t, location::Ptr{Float64}, location_step::Csize_t, scale::Ptr{Float64}, scale_step::Csize_t, results::Ptr{Float64}, count::Csize_t)::Int32
kac_student_t_log_density(::Type{Float32}, x, x_step, degrees, degrees_step, location, location_step, scale, scale_step, results, count) =
    @ccall libkac.kacf_student_t_log_density(x::Ptr{Float32}, x_step::Csize_t, degrees::Ptr{Float32}, degrees_step::Csize_t, location::Ptr{Float32}, location_step::Csize_t, scale::Ptr{Float32}, scale_step::Csize_t, results::Ptr{Float32}, count::Csize_t)::Int32
kac_integer_draw(::Type{Float64}, generator, bound, value) =
    @ccall libkac.kac_integer_draw(generator::Ptr{kac_generator}, bound::Int64, value::Ptr{Int64})::Int32
kac_integer_draw(::Type{Float32}, generator, bound, value) =
    @ccall libkac.kacf_integer_draw(generator::Ptr{kac_generator}, bound::Int32, value::Ptr{Int32})::Int32
kac_integer_fill(::Type{Float64}, generator, bound, bound_step, values, count) =
    @ccall libkac.kac_integer_fill(generator::Ptr{kac_generator}, bound::Ptr{Int64}, bound_step::Csize_t, values::Ptr{Int64}, count::Csize_t)::Int32
kac_integer_fill(::Type{Float32}, generator, bound, bound_step, values, count) =
    @ccall libkac.kacf_integer_fill(generator::Ptr{kac_generator}, bound::Ptr{Int32}, bound_step::Csize_t, values::Ptr{Int32}, count::Csize_t)::Int32
kac_integer_log_density(::Type{Float64}, x, x_step, bound, bound_step, results, count) =
    @ccall libkac.kac_integer_log_density(x::Ptr{Int64}, x_step::Csize_t, bound::Ptr{Int64}, bound_step::Csize_t, results::Ptr{Float64}, count::Csize_t)::Int32
kac_integer_log_density(::Type{Float32}, x, x_step, bound, bound_step, results, count) =
    @ccall libkac.kacf_integer_log_density(x::Ptr{Int32}, x_step::Csize_t, bound::Ptr{Int32}, bound_step::Csize_t, results::Ptr{Float32}, count::Csize_t)::Int32
kac_bernoulli_draw(::Type{Float64}, generator, probability, value) =
    @ccall libkac.kac_bernoulli_draw(generator::Ptr{kac_generator}, probability::Float64, value::Ptr{Int64})::Int32
kac_bernoulli_draw(::Type{Float32}, generator, probability, value) =
    @ccall libkac.kacf_bernoulli_draw(generator::Ptr{kac_generator}, probability::Float32, value::Ptr{Int32})::Int32
kac_bernoulli_fill(::Type{Float64}, generator, probability, probability_step, values, count) =
    @ccall libkac.kac_bernoulli_fill(generator::Ptr{kac_generator}, probability::Ptr{Float64}, probability_step::Csize_t, values::Ptr{Int64}, count::Csize_t)::Int32
kac_bernoulli_fill(::Type{Float32}, generator, probability, probability_step, values, count) =
    @ccall libkac.kacf_bernoulli_fill(generator::Ptr{kac_generator}, probability::Ptr{Float32}, probability_step::Csize_t, values::Ptr{Int32}, count::Csize_t)::Int32
kac_bernoulli_log_density(::Type{Float64}, x, x_step, probability, probability_step, results, count) =
    @ccall libkac.kac_bernoulli_log_density(x::Ptr{Int64}, x_step::Csize_t, probability::Ptr{Float64}, probability_step::Csize_t, results::Ptr{Float64}, count::Csize_t)::Int32
kac_bernoulli_log_density(::Type{Float32}, x, x_step, probability, probability_step, results, count) =
    @ccall libkac.kacf_bernoulli_log_density(x::Ptr{Int32}, x_step::Csize_t, probability::Ptr{Float32}, probability_step::Csize_t, results::Ptr{Float32}, count::Csize_t)::Int32
kac_binomial_draw(::Type{Float64}, generator, trials, probability, value) =
    @ccall libkac.kac_binomial_draw(generator::Ptr{kac_generator}, trials::Int64, probability::Float64, value::Ptr{Int64})::Int32
kac_binomial_draw(::Type{Float32}, generator, trials, probability, value) =
    @ccall libkac.kacf_binomial_draw(generator::Ptr{kac_generator}, trials::Int32, probability::Float32, value::Ptr{Int32})::Int32
kac_binomial_fill(::Type{Float64}, generator, trials, trials_step, probability, probability_step, values, count) =
    @ccall libkac.kac_binomial_fill(generator::Ptr{kac_generator}, trials::Ptr{Int64}, trials_step::Csize_t, probability::Ptr{Float64}, probability_step::Csize_t, values::Ptr{Int64}, count::Csize_t)::Int32
kac_binomial_fill(::Type{Float32}, generator, trials, trials_step, probability, probability_step, values, count) =
    @ccall libkac.kacf_binomial_fill(generator::Ptr{kac_generator}, trials::Ptr{Int32}, trials_step::Csize_t, probability::Ptr{Float32}, probability_step::Csize_t, values::Ptr{Int32}, count::Csize_t)::Int32
kac_binomial_log_density(::Type{Float64}, x, x_step, trials, trials_step, probability, probability_step, results, count) =
    @ccall libkac.kac_binomial_log_density(x::Ptr{Int64}, x_step::Csize_t, trials::Ptr{Int64}, trials_step::Csize_t, probability::Ptr{Float64}, probability_step::Csize_t, results::Ptr{Float64}, count::Csize_t)::Int32
kac_binomial_log_density(::Type{Float32}, x, x_step, trials, trials_step, probability, probability_step, results, count) =
    @ccall libkac.kacf_binomial_log_density(x::Ptr{Int32}, x_step::Csize_t, trials::Ptr{Int32}, trials_step::Csize_t, probability::Ptr{Float32}, probability_step::Csize_t, results::Ptr{Float32}, count::Csize_t)::Int32
kac_poisson_draw(::Type{Float64}, generator, mean, value) =
    @ccall libkac.kac_poisson_draw(generator::Ptr{kac_generator}, mean::Float64, value::Ptr{Int64})::Int32
kac_poisson_draw(::Type{Float32}, generator, mean, value) =
    @ccall libkac.kacf_poisson_draw(generator::Ptr{kac_generator}, mean::Float32, value::Ptr{Int32})::Int32
kac_poisson_fill(::Type{Float64}, generator, mean, mean_step, values, count) =
    @ccall libkac.kac_poisson_fill(generator::Ptr{kac_generator}, mean::Ptr{Float64}, mean_step::Csize_t, values::Ptr{Int64}, count::Csize_t)::Int32
kac_poisson_fill(::Type{Float32}, generator, mean, mean_step, values, count) =
    @ccall libkac.kacf_poisson_fill(generator::Ptr{kac_generator}, mean::Ptr{Float32}, mean_step::Csize_t, values::Ptr{Int32}, count::Csize_t)::Int32
kac_poisson_log_density(::Type{Float64}, x, x_step, mean, mean_step, results, count) =
    @ccall libkac.kac_poisson_log_density(x::Ptr{Int64}, x_step::Csize_t, mean::Ptr{Float64}, mean_step::Csize_t, results::Ptr{Float64}, count::Csize_t)::Int32
kac_poisson_log_density(::Type{Float32}, x, x_step, mean, mean_step, results, count) =
    @ccall libkac.kacf_poisson_log_density(x::Ptr{Int32}, x_step::Csize_t, mean::Ptr{Float32}, mean_step::Csize_t, results::Ptr{Float32}, count::Csize_t)::Int32
kac_categorical_draw(::Type{Float64}, generator, categories, weights, value) =
    @ccall libkac.kac_categorical_draw(generator::Ptr{kac_generator}, categories::Csize_t, weights::Ptr{Float64}, value::Ptr{Int64})::Int32
kac_categorical_draw(::Type{Float32}, generator, categories, weights, value) =
    @ccall libkac.kacf_categorical_draw(generator::Ptr{kac_generator}, categories::Csize_t, weights::Ptr{Float32}, value::Ptr{Int32})::Int32
kac_categorical_fill(::Type{Float64}, generator, categories, weights, weights_step, values, count) =
    @ccall libkac.kac_categorical_fill(generator::Ptr{kac_generator}, categories::Csize_t, weights::Ptr{Float64}, weights_step::Csize_t, values::Ptr{Int64}, count::Csize_t)::Int32
kac_categorical_fill(::Type{Float32}, generator, categories, weights, weights_step, values, count) =
    @ccall libkac.kacf_categorical_fill(generator::Ptr{kac_generator}, categories::Csize_t, weights::Ptr{Float32}, weights_step::Csize_t, values::Ptr{Int32}, count::Csize_t)::Int32
kac_categorical_log_density(::Type{Float64}, x, x_step, categories, weights, weights_step, results, count) =
    @ccall libkac.kac_categorical_log_density(x::Ptr{Int64}, x_step::Csize_t, categories::Csize_t, weights::Ptr{Float64}, weights_step::Csize_t, results::Ptr{Float64}, count::Csize_t)::Int32
kac_categorical_log_density(::Type{Float32}, x, x_step, categories, weights, weights_step, results, count) =
    @ccall libkac.kacf_categorical_log_density(x::Ptr{Int32}, x_step::Csize_t, categories::Csize_t, weights::Ptr{Float32}, weights_step::Csize_t, results::Ptr{Float32}, count::Csize_t)::Int32
kac_cholesky(::Type{Float64}, dimension, matrix, scratch, factor) =
    @ccall libkac.kac_cholesky(dimension::Csize_t, matrix::Ptr{Float64}, scratch::Ptr{Float64}, factor::Ptr{Float64})::Int32
kac_cholesky(::Type{Float32}, dimension, matrix, scratch, factor) =
    @ccall libkac.kacf_cholesky(dimension::Csize_t, matrix::Ptr{Float32}, scratch::Ptr{Float32}, factor::Ptr{Float32})::Int32
kac_multivariate_normal_draw(::Type{Float64}, generator, dimension, mean, factor, value) =
    @ccall libkac.kac_multivariate_normal_draw(generator::Ptr{kac_generator}, dimension::Csize_t, mean::Ptr{Float64}, factor::Ptr{Float64}, value::Ptr{Float64})::Int32
kac_multivariate_normal_draw(::Type{Float32}, generator, dimension, mean, factor, value) =
    @ccall libkac.kacf_multivariate_normal_draw(generator::Ptr{kac_generator}, dimension::Csize_t, mean::Ptr{Float32}, factor::Ptr{Float32}, value::Ptr{Float32})::Int32
kac_multivariate_normal_fill(::Type{Float64}, generator, dimension, mean, mean_stride, factor, values, values_stride, count) =
    @ccall libkac.kac_multivariate_normal_fill(generator::Ptr{kac_generator}, dimension::Csize_t, mean::Ptr{Float64}, mean_stride::Csize_t, factor::Ptr{Float64}, values::Ptr{Float64}, values_stride::Csize_t, count::Csize_t)::Int32
kac_multivariate_normal_fill(::Type{Float32}, generator, dimension, mean, mean_stride, factor, values, values_stride, count) =
    @ccall libkac.kacf_multivariate_normal_fill(generator::Ptr{kac_generator}, dimension::Csize_t, mean::Ptr{Float32}, mean_stride::Csize_t, factor::Ptr{Float32}, values::Ptr{Float32}, values_stride::Csize_t, count::Csize_t)::Int32
kac_multivariate_normal_log_density(::Type{Float64}, x, x_stride, dimension, mean, mean_stride, factor, scratch, results, count) =
    @ccall libkac.kac_multivariate_normal_log_density(x::Ptr{Float64}, x_stride::Csize_t, dimension::Csize_t, mean::Ptr{Float64}, mean_stride::Csize_t, factor::Ptr{Float64}, scratch::Ptr{Float64}, results::Ptr{Float64}, count::Csize_t)::Int32
kac_multivariate_normal_log_density(::Type{Float32}, x, x_stride, dimension, mean, mean_stride, factor, scratch, results, count) =
    @ccall libkac.kacf_multivariate_normal_log_density(x::Ptr{Float32}, x_stride::Csize_t, dimension::Csize_t, mean::Ptr{Float32}, mean_stride::Csize_t, factor::Ptr{Float32}, scratch::Ptr{Float32}, results::Ptr{Float32}, count::Csize_t)::Int32
kac_truncated_normal_draw(::Type{Float64}, generator, mean, sd, low, high, value) =
    @ccall libkac.kac_truncated_normal_draw(generator::Ptr{kac_generator}, mean::Float64, sd::Float64, low::Float64, high::Float64, value::Ptr{Float64})::Int32
kac_truncated_normal_draw(::Type{Float32}, generator, mean, sd, low, high, value) =
    @ccall libkac.kacf_truncated_normal_draw(generator::Ptr{kac_generator}, mean::Float32, sd::Float32, low::Float32, high::Float32, value::Ptr{Float32})::Int32
kac_truncated_normal_fill(::Type{Float64}, generator, mean, mean_step, sd, sd_step, low, low_step, high, high_step, values, count) =
    @ccall libkac.kac_truncated_normal_fill(generator::Ptr{kac_generator}, mean::Ptr{Float64}, mean_step::Csize_t, sd::Ptr{Float64}, sd_step::Csize_t, low::Ptr{Float64}, low_step::Csize_t, high::Ptr{Float64}, high_step::Csize_t, values::Ptr{Float64}, count::Csize_t)::Int32
kac_truncated_normal_fill(::Type{Float32}, generator, mean, mean_step, sd, sd_step, low, low_step, high, high_step, values, count) =
    @ccall libkac.kacf_truncated_normal_fill(generator::Ptr{kac_generator}, mean::Ptr{Float32}, mean_step::Csize_t, sd::Ptr{Float32}, sd_step::Csize_t, low::Ptr{Float32}, low_step::Csize_t, high::Ptr{Float32}, high_step::Csize_t, values::Ptr{Float32}, count::Csize_t)::Int32
kac_truncated_normal_log_density(::Type{Float64}, x, x_step, mean, mean_step, sd, sd_step, low, low_step, high, high_step, results, count) =
    @ccall libkac.kac_truncated_normal_log_density(x::Ptr{Float64}, x_step::Csize_t, mean::Ptr{Float64}, mean_step::Csize_t, sd::Ptr{Float64}, sd_step::Csize_t, low::Ptr{Float64}, low_step::Csize_t, high::Ptr{Float64}, high_step::Csize_t, results::Ptr{Float64}, count::Csize_t)::Int32
kac_truncated_normal_log_density(::Type{Float32}, x, x_step, mean, mean_step, sd, sd_step, low, low_step, high, high_step, results, count) =
    @ccall libkac.kacf_truncated_normal_log_density(x::Ptr{Float32}, x_step::Csize_t, mean::Ptr{Float32}, mean_step::Csize_t, sd::Ptr{Float32}, sd_step::Csize_t, low::Ptr{Float32}, low_step::Csize_t, high::Ptr{Float32}, high_step::Csize_t, results::Ptr{Float32}, count::Csize_t)::Int32
kac_truncated_normal_quantile(::Type{Float64}, p, p_step, mean, mean_step, sd, sd_step, low, low_step, high, high_step, results, count) =
    @ccall libkac.kac_truncated_normal_quantile(p::Ptr{Float64}, p_step::Csize_t, mean::Ptr{Float64}, mean_step::Csize_t, sd::Ptr{Float64}, sd_step::Csize_t, low::Ptr{Float64}, low_step::Csize_t, high::Ptr{Float64}, high_step::Csize_t, results::Ptr{Float64}, count::Csize_t)::Int32
kac_truncated_normal_quantile(::Type{Float32}, p, p_step, mean, mean_step, sd, sd_step, low, low_step, high, high_step, results, count) =
    @ccall libkac.kacf_truncated_normal_quantile(p::Ptr{Float32}, p_step::Csize_t, mean::Ptr{Float32}, mean_step::Csize_t, sd::Ptr{Float32}, sd_step::Csize_t, low::Ptr{Float32}, low_step::Csize_t, high::Ptr{Float32}, high_step::Csize_t, results::Ptr{Float32}, count::Csize_t)::Int32
kac_truncated_normal_log_mass(::Type{Float64}, mean, mean_step, sd, sd_step, low, low_step, high, high_step, results, count) =
    @ccall libkac.kac_truncated_normal_log_mass(mean::Ptr{Float64}, mean_step::Csize_t, sd::Ptr{Float64}, sd_step::Csize_t, low::Ptr{Float64}, low_step::Csize_t, high::Ptr{Float64}, high_step::Csize_t, results::Ptr{Float64}, count::Csize_t)::Int32
kac_truncated_normal_log_mass(::Type{Float32}, mean, mean_step, sd, sd_step, low, low_step, high, high_step, results, count) =
    @ccall libkac.kacf_truncated_normal_log_mass(mean::Ptr{Float32}, mean_step::Csize_t, sd::Ptr{Float32}, sd_step::Csize_t, low::Ptr{Float32}, low_step::Csize_t, high::Ptr{Float32}, high_step::Csize_t, results::Ptr{Float32}, count::Csize_t)::Int32
kac_resampler_bytes(::Type{Float64}, capacity) =
    @ccall libkac.kac_resampler_bytes(capacity::UInt32)::Csize_t
kac_resampler_bytes(::Type{Float32}, capacity) =
    @ccall libkac.kacf_resampler_bytes(capacity::UInt32)::Csize_t
kac_resampler_init(::Type{Float64}, resampler, buffer, bytes, capacity) =
    @ccall libkac.kac_resampler_init(resampler::Ptr{Ptr{Cvoid}}, buffer::Ptr{Cvoid}, bytes::Csize_t, capacity::UInt32)::Int32
kac_resampler_init(::Type{Float32}, resampler, buffer, bytes, capacity) =
    @ccall libkac.kacf_resampler_init(resampler::Ptr{Ptr{Cvoid}}, buffer::Ptr{Cvoid}, bytes::Csize_t, capacity::UInt32)::Int32
kac_resampler_refusal(::Type{Float64}, buffer, bytes, capacity) =
    @ccall libkac.kac_resampler_refusal(buffer::Ptr{Cvoid}, bytes::Csize_t, capacity::UInt32)::Ptr{Cchar}
kac_resampler_refusal(::Type{Float32}, buffer, bytes, capacity) =
    @ccall libkac.kacf_resampler_refusal(buffer::Ptr{Cvoid}, bytes::Csize_t, capacity::UInt32)::Ptr{Cchar}
kac_resampler_set_weights(::Type{Float64}, resampler, weights, count) =
    @ccall libkac.kac_resampler_set_weights(resampler::Ptr{Cvoid}, weights::Ptr{Float64}, count::UInt32)::Int32
kac_resampler_set_weights(::Type{Float32}, resampler, weights, count) =
    @ccall libkac.kacf_resampler_set_weights(resampler::Ptr{Cvoid}, weights::Ptr{Float32}, count::UInt32)::Int32
kac_resampler_set_log_weights(::Type{Float64}, resampler, log_weights, count) =
    @ccall libkac.kac_resampler_set_log_weights(resampler::Ptr{Cvoid}, log_weights::Ptr{Float64}, count::UInt32)::Int32
kac_resampler_set_log_weights(::Type{Float32}, resampler, log_weights, count) =
    @ccall libkac.kacf_resampler_set_log_weights(resampler::Ptr{Cvoid}, log_weights::Ptr{Float32}, count::UInt32)::Int32
kac_resampler_log_mean_weight(::Type{Float64}, resampler) =
    @ccall libkac.kac_resampler_log_mean_weight(resampler::Ptr{Cvoid})::Float64
kac_resampler_log_mean_weight(::Type{Float32}, resampler) =
    @ccall libkac.kacf_resampler_log_mean_weight(resampler::Ptr{Cvoid})::Float32
kac_resampler_effective_sample_size(::Type{Float64}, resampler) =
    @ccall libkac.kac_resampler_effective_sample_size(resampler::Ptr{Cvoid})::Float64
kac_resampler_effective_sample_size(::Type{Float32}, resampler) =
    @ccall libkac.kacf_resampler_effective_sample_size(resampler::Ptr{Cvoid})::Float32
kac_resampler_draw(::Type{Float64}, resampler, scheme, generator, ancestors, draws) =
    @ccall libkac.kac_resampler_draw(resampler::Ptr{Cvoid}, scheme::Int32, generator::Ptr{kac_generator}, ancestors::Ptr{UInt32}, draws::UInt32)::Int32
kac_resampler_draw(::Type{Float32}, resampler, scheme, generator, ancestors, draws) =
    @ccall libkac.kacf_resampler_draw(resampler::Ptr{Cvoid}, scheme::Int32, generator::Ptr{kac_generator}, ancestors::Ptr{UInt32}, draws::UInt32)::Int32
kac_cloud_count(::Type{Float64}, cloud) =
    @ccall libkac.kac_cloud_count(cloud::Ptr{Cvoid})::UInt32
kac_cloud_count(::Type{Float32}, cloud) =
    @ccall libkac.kacf_cloud_count(cloud::Ptr{Cvoid})::UInt32
kac_cloud_dimension(::Type{Float64}, cloud) =
    @ccall libkac.kac_cloud_dimension(cloud::Ptr{Cvoid})::UInt32
kac_cloud_dimension(::Type{Float32}, cloud) =
    @ccall libkac.kacf_cloud_dimension(cloud::Ptr{Cvoid})::UInt32
kac_cloud_time(::Type{Float64}, cloud) =
    @ccall libkac.kac_cloud_time(cloud::Ptr{Cvoid})::UInt64
kac_cloud_time(::Type{Float32}, cloud) =
    @ccall libkac.kacf_cloud_time(cloud::Ptr{Cvoid})::UInt64
kac_cloud_key(::Type{Float64}, cloud) =
    @ccall libkac.kac_cloud_key(cloud::Ptr{Cvoid})::UInt64
kac_cloud_key(::Type{Float32}, cloud) =
    @ccall libkac.kacf_cloud_key(cloud::Ptr{Cvoid})::UInt64
kac_cloud_log_z(::Type{Float64}, cloud) =
    @ccall libkac.kac_cloud_log_z(cloud::Ptr{Cvoid})::Float64
kac_cloud_log_z(::Type{Float32}, cloud) =
    @ccall libkac.kacf_cloud_log_z(cloud::Ptr{Cvoid})::Float32
kac_cloud_log_z_increment(::Type{Float64}, cloud) =
    @ccall libkac.kac_cloud_log_z_increment(cloud::Ptr{Cvoid})::Float64
kac_cloud_log_z_increment(::Type{Float32}, cloud) =
    @ccall libkac.kacf_cloud_log_z_increment(cloud::Ptr{Cvoid})::Float32
kac_cloud_effective_sample_size(::Type{Float64}, cloud) =
    @ccall libkac.kac_cloud_effective_sample_size(cloud::Ptr{Cvoid})::Float64
kac_cloud_effective_sample_size(::Type{Float32}, cloud) =
    @ccall libkac.kacf_cloud_effective_sample_size(cloud::Ptr{Cvoid})::Float32
kac_cloud_resamplings(::Type{Float64}, cloud) =
    @ccall libkac.kac_cloud_resamplings(cloud::Ptr{Cvoid})::UInt64
kac_cloud_resamplings(::Type{Float32}, cloud) =
    @ccall libkac.kacf_cloud_resamplings(cloud::Ptr{Cvoid})::UInt64
kac_cloud_column(::Type{Float64}, cloud, coordinate) =
    @ccall libkac.kac_cloud_column(cloud::Ptr{Cvoid}, coordinate::UInt32)::Ptr{Float64}
kac_cloud_column(::Type{Float32}, cloud, coordinate) =
    @ccall libkac.kacf_cloud_column(cloud::Ptr{Cvoid}, coordinate::UInt32)::Ptr{Float32}
kac_cloud_payloads(::Type{Float64}, cloud) =
    @ccall libkac.kac_cloud_payloads(cloud::Ptr{Cvoid})::Ptr{Cvoid}
kac_cloud_payloads(::Type{Float32}, cloud) =
    @ccall libkac.kacf_cloud_payloads(cloud::Ptr{Cvoid})::Ptr{Cvoid}
kac_cloud_ancestors(::Type{Float64}, cloud) =
    @ccall libkac.kac_cloud_ancestors(cloud::Ptr{Cvoid})::Ptr{UInt32}
kac_cloud_ancestors(::Type{Float32}, cloud) =
    @ccall libkac.kacf_cloud_ancestors(cloud::Ptr{Cvoid})::Ptr{UInt32}
kac_cloud_weights(::Type{Float64}, cloud, law, weights, count) =
    @ccall libkac.kac_cloud_weights(cloud::Ptr{Cvoid}, law::Int32, weights::Ptr{Float64}, count::UInt32)::Int32
kac_cloud_weights(::Type{Float32}, cloud, law, weights, count) =
    @ccall libkac.kacf_cloud_weights(cloud::Ptr{Cvoid}, law::Int32, weights::Ptr{Float32}, count::UInt32)::Int32
kac_cloud_log_weights(::Type{Float64}, cloud, law, log_weights, count) =
    @ccall libkac.kac_cloud_log_weights(cloud::Ptr{Cvoid}, law::Int32, log_weights::Ptr{Float64}, count::UInt32)::Int32
kac_cloud_log_weights(::Type{Float32}, cloud, law, log_weights, count) =
    @ccall libkac.kacf_cloud_log_weights(cloud::Ptr{Cvoid}, law::Int32, log_weights::Ptr{Float32}, count::UInt32)::Int32
kac_cloud_mean(::Type{Float64}, cloud, law, mean) =
    @ccall libkac.kac_cloud_mean(cloud::Ptr{Cvoid}, law::Int32, mean::Ptr{Float64})::Int32
kac_cloud_mean(::Type{Float32}, cloud, law, mean) =
    @ccall libkac.kacf_cloud_mean(cloud::Ptr{Cvoid}, law::Int32, mean::Ptr{Float32})::Int32
kac_cloud_variance(::Type{Float64}, cloud, law, mean, variance) =
    @ccall libkac.kac_cloud_variance(cloud::Ptr{Cvoid}, law::Int32, mean::Ptr{Float64}, variance::Ptr{Float64})::Int32
kac_cloud_variance(::Type{Float32}, cloud, law, mean, variance) =
    @ccall libkac.kacf_cloud_variance(cloud::Ptr{Cvoid}, law::Int32, mean::Ptr{Float32}, variance::Ptr{Float32})::Int32
kac_cloud_covariance(::Type{Float64}, cloud, law, mean, covariance) =
    @ccall libkac.kac_cloud_covariance(cloud::Ptr{Cvoid}, law::Int32, mean::Ptr{Float64}, covariance::Ptr{Float64})::Int32
kac_cloud_covariance(::Type{Float32}, cloud, law, mean, covariance) =
    @ccall libkac.kacf_cloud_covariance(cloud::Ptr{Cvoid}, law::Int32, mean::Ptr{Float32}, covariance::Ptr{Float32})::Int32
kac_cloud_quantiles(::Type{Float64}, cloud, law, coordinate, probabilities, count, quantiles) =
    @ccall libkac.kac_cloud_quantiles(cloud::Ptr{Cvoid}, law::Int32, coordinate::UInt32, probabilities::Ptr{Float64}, count::Csize_t, quantiles::Ptr{Float64})::Int32
kac_cloud_quantiles(::Type{Float32}, cloud, law, coordinate, probabilities, count, quantiles) =
    @ccall libkac.kacf_cloud_quantiles(cloud::Ptr{Cvoid}, law::Int32, coordinate::UInt32, probabilities::Ptr{Float32}, count::Csize_t, quantiles::Ptr{Float32})::Int32
kac_cloud_circular_mean(::Type{Float64}, cloud, law, coordinate, mean, spread) =
    @ccall libkac.kac_cloud_circular_mean(cloud::Ptr{Cvoid}, law::Int32, coordinate::UInt32, mean::Ptr{Float64}, spread::Ptr{Float64})::Int32
kac_cloud_circular_mean(::Type{Float32}, cloud, law, coordinate, mean, spread) =
    @ccall libkac.kacf_cloud_circular_mean(cloud::Ptr{Cvoid}, law::Int32, coordinate::UInt32, mean::Ptr{Float32}, spread::Ptr{Float32})::Int32
kac_cloud_histogram(::Type{Float64}, cloud, law, coordinate, low, high, bins, masses) =
    @ccall libkac.kac_cloud_histogram(cloud::Ptr{Cvoid}, law::Int32, coordinate::UInt32, low::Float64, high::Float64, bins::UInt32, masses::Ptr{Float64})::Int32
kac_cloud_histogram(::Type{Float32}, cloud, law, coordinate, low, high, bins, masses) =
    @ccall libkac.kacf_cloud_histogram(cloud::Ptr{Cvoid}, law::Int32, coordinate::UInt32, low::Float32, high::Float32, bins::UInt32, masses::Ptr{Float32})::Int32
kac_cloud_expectation(::Type{Float64}, cloud, law, function_, context, expectation) =
    @ccall libkac.kac_cloud_expectation(cloud::Ptr{Cvoid}, law::Int32, function_::Ptr{Cvoid}, context::Ptr{Cvoid}, expectation::Ptr{Float64})::Int32
kac_cloud_expectation(::Type{Float32}, cloud, law, function_, context, expectation) =
    @ccall libkac.kacf_cloud_expectation(cloud::Ptr{Cvoid}, law::Int32, function_::Ptr{Cvoid}, context::Ptr{Cvoid}, expectation::Ptr{Float32})::Int32
kac_system_bytes(::Type{Float64}, shape, options) =
    @ccall libkac.kac_system_bytes(shape::Ptr{kac_shape}, options::Ptr{kac_options})::Csize_t
kac_system_bytes(::Type{Float32}, shape, options) =
    @ccall libkac.kacf_system_bytes(shape::Ptr{kac_shape}, options::Ptr{kac_options})::Csize_t
kac_system_init(::Type{Float64}, system, buffer, bytes, shape, options) =
    @ccall libkac.kac_system_init(system::Ptr{Ptr{Cvoid}}, buffer::Ptr{Cvoid}, bytes::Csize_t, shape::Ptr{kac_shape}, options::Ptr{kac_options})::Int32
kac_system_init(::Type{Float32}, system, buffer, bytes, shape, options) =
    @ccall libkac.kacf_system_init(system::Ptr{Ptr{Cvoid}}, buffer::Ptr{Cvoid}, bytes::Csize_t, shape::Ptr{kac_shape}, options::Ptr{kac_options})::Int32
kac_system_refusal(::Type{Float64}, buffer, bytes, shape, options) =
    @ccall libkac.kac_system_refusal(buffer::Ptr{Cvoid}, bytes::Csize_t, shape::Ptr{kac_shape}, options::Ptr{kac_options})::Ptr{Cchar}
kac_system_refusal(::Type{Float32}, buffer, bytes, shape, options) =
    @ccall libkac.kacf_system_refusal(buffer::Ptr{Cvoid}, bytes::Csize_t, shape::Ptr{kac_shape}, options::Ptr{kac_options})::Ptr{Cchar}
kac_system_reset(::Type{Float64}, system, seed) =
    @ccall libkac.kac_system_reset(system::Ptr{Cvoid}, seed::UInt64)::Int32
kac_system_reset(::Type{Float32}, system, seed) =
    @ccall libkac.kacf_system_reset(system::Ptr{Cvoid}, seed::UInt64)::Int32
kac_system_cloud(::Type{Float64}, system) =
    @ccall libkac.kac_system_cloud(system::Ptr{Cvoid})::Ptr{Cvoid}
kac_system_cloud(::Type{Float32}, system) =
    @ccall libkac.kacf_system_cloud(system::Ptr{Cvoid})::Ptr{Cvoid}
kac_system_start(::Type{Float64}, system, start, context) =
    @ccall libkac.kac_system_start(system::Ptr{Cvoid}, start::Ptr{Cvoid}, context::Ptr{Cvoid})::Int32
kac_system_start(::Type{Float32}, system, start, context) =
    @ccall libkac.kacf_system_start(system::Ptr{Cvoid}, start::Ptr{Cvoid}, context::Ptr{Cvoid})::Int32
kac_system_move(::Type{Float64}, system, move, context) =
    @ccall libkac.kac_system_move(system::Ptr{Cvoid}, move::Ptr{Cvoid}, context::Ptr{Cvoid})::Int32
kac_system_move(::Type{Float32}, system, move, context) =
    @ccall libkac.kacf_system_move(system::Ptr{Cvoid}, move::Ptr{Cvoid}, context::Ptr{Cvoid})::Int32
kac_system_weight(::Type{Float64}, system, log_potential, context) =
    @ccall libkac.kac_system_weight(system::Ptr{Cvoid}, log_potential::Ptr{Cvoid}, context::Ptr{Cvoid})::Int32
kac_system_weight(::Type{Float32}, system, log_potential, context) =
    @ccall libkac.kacf_system_weight(system::Ptr{Cvoid}, log_potential::Ptr{Cvoid}, context::Ptr{Cvoid})::Int32
kac_system_add_log_weights(::Type{Float64}, system, log_potentials, count) =
    @ccall libkac.kac_system_add_log_weights(system::Ptr{Cvoid}, log_potentials::Ptr{Float64}, count::UInt32)::Int32
kac_system_add_log_weights(::Type{Float32}, system, log_potentials, count) =
    @ccall libkac.kacf_system_add_log_weights(system::Ptr{Cvoid}, log_potentials::Ptr{Float32}, count::UInt32)::Int32
kac_system_run(::Type{Float64}, system, move, log_potential, context, steps) =
    @ccall libkac.kac_system_run(system::Ptr{Cvoid}, move::Ptr{Cvoid}, log_potential::Ptr{Cvoid}, context::Ptr{Cvoid}, steps::UInt64)::Int32
kac_system_run(::Type{Float32}, system, move, log_potential, context, steps) =
    @ccall libkac.kacf_system_run(system::Ptr{Cvoid}, move::Ptr{Cvoid}, log_potential::Ptr{Cvoid}, context::Ptr{Cvoid}, steps::UInt64)::Int32
kac_system_resample(::Type{Float64}, system) =
    @ccall libkac.kac_system_resample(system::Ptr{Cvoid})::Int32
kac_system_resample(::Type{Float32}, system) =
    @ccall libkac.kacf_system_resample(system::Ptr{Cvoid})::Int32
kac_filter_bytes(::Type{Float64}, model, options) =
    @ccall libkac.kac_filter_bytes(model::Ptr{kac_filter_model{Float64}}, options::Ptr{kac_options})::Csize_t
kac_filter_bytes(::Type{Float32}, model, options) =
    @ccall libkac.kacf_filter_bytes(model::Ptr{kac_filter_model{Float32}}, options::Ptr{kac_options})::Csize_t
kac_filter_init(::Type{Float64}, filter, buffer, bytes, model, options) =
    @ccall libkac.kac_filter_init(filter::Ptr{Ptr{Cvoid}}, buffer::Ptr{Cvoid}, bytes::Csize_t, model::Ptr{kac_filter_model{Float64}}, options::Ptr{kac_options})::Int32
kac_filter_init(::Type{Float32}, filter, buffer, bytes, model, options) =
    @ccall libkac.kacf_filter_init(filter::Ptr{Ptr{Cvoid}}, buffer::Ptr{Cvoid}, bytes::Csize_t, model::Ptr{kac_filter_model{Float32}}, options::Ptr{kac_options})::Int32
kac_filter_refusal(::Type{Float64}, buffer, bytes, model, options) =
    @ccall libkac.kac_filter_refusal(buffer::Ptr{Cvoid}, bytes::Csize_t, model::Ptr{kac_filter_model{Float64}}, options::Ptr{kac_options})::Ptr{Cchar}
kac_filter_refusal(::Type{Float32}, buffer, bytes, model, options) =
    @ccall libkac.kacf_filter_refusal(buffer::Ptr{Cvoid}, bytes::Csize_t, model::Ptr{kac_filter_model{Float32}}, options::Ptr{kac_options})::Ptr{Cchar}
kac_filter_bootstrap_init(::Type{Float64}, filter, buffer, bytes, model, options) =
    @ccall libkac.kac_filter_bootstrap_init(filter::Ptr{Ptr{Cvoid}}, buffer::Ptr{Cvoid}, bytes::Csize_t, model::Ptr{kac_filter_model{Float64}}, options::Ptr{kac_options})::Int32
kac_filter_bootstrap_init(::Type{Float32}, filter, buffer, bytes, model, options) =
    @ccall libkac.kacf_filter_bootstrap_init(filter::Ptr{Ptr{Cvoid}}, buffer::Ptr{Cvoid}, bytes::Csize_t, model::Ptr{kac_filter_model{Float32}}, options::Ptr{kac_options})::Int32
kac_filter_bootstrap_refusal(::Type{Float64}, buffer, bytes, model, options) =
    @ccall libkac.kac_filter_bootstrap_refusal(buffer::Ptr{Cvoid}, bytes::Csize_t, model::Ptr{kac_filter_model{Float64}}, options::Ptr{kac_options})::Ptr{Cchar}
kac_filter_bootstrap_refusal(::Type{Float32}, buffer, bytes, model, options) =
    @ccall libkac.kacf_filter_bootstrap_refusal(buffer::Ptr{Cvoid}, bytes::Csize_t, model::Ptr{kac_filter_model{Float32}}, options::Ptr{kac_options})::Ptr{Cchar}
kac_filter_reset(::Type{Float64}, filter, model, seed) =
    @ccall libkac.kac_filter_reset(filter::Ptr{Cvoid}, model::Ptr{kac_filter_model{Float64}}, seed::UInt64)::Int32
kac_filter_reset(::Type{Float32}, filter, model, seed) =
    @ccall libkac.kacf_filter_reset(filter::Ptr{Cvoid}, model::Ptr{kac_filter_model{Float32}}, seed::UInt64)::Int32
kac_filter_set_model(::Type{Float64}, filter, model) =
    @ccall libkac.kac_filter_set_model(filter::Ptr{Cvoid}, model::Ptr{kac_filter_model{Float64}})::Int32
kac_filter_set_model(::Type{Float32}, filter, model) =
    @ccall libkac.kacf_filter_set_model(filter::Ptr{Cvoid}, model::Ptr{kac_filter_model{Float32}})::Int32
kac_filter_cloud(::Type{Float64}, filter) =
    @ccall libkac.kac_filter_cloud(filter::Ptr{Cvoid})::Ptr{Cvoid}
kac_filter_cloud(::Type{Float32}, filter) =
    @ccall libkac.kacf_filter_cloud(filter::Ptr{Cvoid})::Ptr{Cvoid}
kac_filter_predict(::Type{Float64}, filter, control) =
    @ccall libkac.kac_filter_predict(filter::Ptr{Cvoid}, control::Ptr{Cvoid})::Int32
kac_filter_predict(::Type{Float32}, filter, control) =
    @ccall libkac.kacf_filter_predict(filter::Ptr{Cvoid}, control::Ptr{Cvoid})::Int32
kac_filter_update(::Type{Float64}, filter, observation) =
    @ccall libkac.kac_filter_update(filter::Ptr{Cvoid}, observation::Ptr{Cvoid})::Int32
kac_filter_update(::Type{Float32}, filter, observation) =
    @ccall libkac.kacf_filter_update(filter::Ptr{Cvoid}, observation::Ptr{Cvoid})::Int32
kac_filter_step(::Type{Float64}, filter, observation, control) =
    @ccall libkac.kac_filter_step(filter::Ptr{Cvoid}, observation::Ptr{Cvoid}, control::Ptr{Cvoid})::Int32
kac_filter_step(::Type{Float32}, filter, observation, control) =
    @ccall libkac.kacf_filter_step(filter::Ptr{Cvoid}, observation::Ptr{Cvoid}, control::Ptr{Cvoid})::Int32
kac_filter_run(::Type{Float64}, filter, series) =
    @ccall libkac.kac_filter_run(filter::Ptr{Cvoid}, series::Ptr{kac_series})::Int32
kac_filter_run(::Type{Float32}, filter, series) =
    @ccall libkac.kacf_filter_run(filter::Ptr{Cvoid}, series::Ptr{kac_series})::Int32
kac_kalman_bytes(::Type{Float64}, model, window) =
    @ccall libkac.kac_kalman_bytes(model::Ptr{kac_kalman_model{Float64}}, window::UInt32)::Csize_t
kac_kalman_bytes(::Type{Float32}, model, window) =
    @ccall libkac.kacf_kalman_bytes(model::Ptr{kac_kalman_model{Float32}}, window::UInt32)::Csize_t
kac_kalman_init(::Type{Float64}, kalman, buffer, bytes, model, window) =
    @ccall libkac.kac_kalman_init(kalman::Ptr{Ptr{Cvoid}}, buffer::Ptr{Cvoid}, bytes::Csize_t, model::Ptr{kac_kalman_model{Float64}}, window::UInt32)::Int32
kac_kalman_init(::Type{Float32}, kalman, buffer, bytes, model, window) =
    @ccall libkac.kacf_kalman_init(kalman::Ptr{Ptr{Cvoid}}, buffer::Ptr{Cvoid}, bytes::Csize_t, model::Ptr{kac_kalman_model{Float32}}, window::UInt32)::Int32
kac_kalman_refusal(::Type{Float64}, buffer, bytes, model, window) =
    @ccall libkac.kac_kalman_refusal(buffer::Ptr{Cvoid}, bytes::Csize_t, model::Ptr{kac_kalman_model{Float64}}, window::UInt32)::Ptr{Cchar}
kac_kalman_refusal(::Type{Float32}, buffer, bytes, model, window) =
    @ccall libkac.kacf_kalman_refusal(buffer::Ptr{Cvoid}, bytes::Csize_t, model::Ptr{kac_kalman_model{Float32}}, window::UInt32)::Ptr{Cchar}
kac_kalman_reset(::Type{Float64}, kalman, model) =
    @ccall libkac.kac_kalman_reset(kalman::Ptr{Cvoid}, model::Ptr{kac_kalman_model{Float64}})::Int32
kac_kalman_reset(::Type{Float32}, kalman, model) =
    @ccall libkac.kacf_kalman_reset(kalman::Ptr{Cvoid}, model::Ptr{kac_kalman_model{Float32}})::Int32
kac_kalman_set_transition(::Type{Float64}, kalman, transition, control_matrix) =
    @ccall libkac.kac_kalman_set_transition(kalman::Ptr{Cvoid}, transition::Ptr{kac_kalman_map{Float64}}, control_matrix::Ptr{Float64})::Int32
kac_kalman_set_transition(::Type{Float32}, kalman, transition, control_matrix) =
    @ccall libkac.kacf_kalman_set_transition(kalman::Ptr{Cvoid}, transition::Ptr{kac_kalman_map{Float32}}, control_matrix::Ptr{Float32})::Int32
kac_kalman_set_sensor(::Type{Float64}, kalman, sensor) =
    @ccall libkac.kac_kalman_set_sensor(kalman::Ptr{Cvoid}, sensor::Ptr{kac_kalman_map{Float64}})::Int32
kac_kalman_set_sensor(::Type{Float32}, kalman, sensor) =
    @ccall libkac.kacf_kalman_set_sensor(kalman::Ptr{Cvoid}, sensor::Ptr{kac_kalman_map{Float32}})::Int32
kac_kalman_predict(::Type{Float64}, kalman, control) =
    @ccall libkac.kac_kalman_predict(kalman::Ptr{Cvoid}, control::Ptr{Float64})::Int32
kac_kalman_predict(::Type{Float32}, kalman, control) =
    @ccall libkac.kacf_kalman_predict(kalman::Ptr{Cvoid}, control::Ptr{Float32})::Int32
kac_kalman_update(::Type{Float64}, kalman, observation) =
    @ccall libkac.kac_kalman_update(kalman::Ptr{Cvoid}, observation::Ptr{Float64})::Int32
kac_kalman_update(::Type{Float32}, kalman, observation) =
    @ccall libkac.kacf_kalman_update(kalman::Ptr{Cvoid}, observation::Ptr{Float32})::Int32
kac_kalman_step(::Type{Float64}, kalman, observation, control) =
    @ccall libkac.kac_kalman_step(kalman::Ptr{Cvoid}, observation::Ptr{Float64}, control::Ptr{Float64})::Int32
kac_kalman_step(::Type{Float32}, kalman, observation, control) =
    @ccall libkac.kacf_kalman_step(kalman::Ptr{Cvoid}, observation::Ptr{Float32}, control::Ptr{Float32})::Int32
kac_kalman_run(::Type{Float64}, kalman, series) =
    @ccall libkac.kac_kalman_run(kalman::Ptr{Cvoid}, series::Ptr{kac_series})::Int32
kac_kalman_run(::Type{Float32}, kalman, series) =
    @ccall libkac.kacf_kalman_run(kalman::Ptr{Cvoid}, series::Ptr{kac_series})::Int32
kac_kalman_time(::Type{Float64}, kalman) =
    @ccall libkac.kac_kalman_time(kalman::Ptr{Cvoid})::UInt64
kac_kalman_time(::Type{Float32}, kalman) =
    @ccall libkac.kacf_kalman_time(kalman::Ptr{Cvoid})::UInt64
kac_kalman_first_time(::Type{Float64}, kalman) =
    @ccall libkac.kac_kalman_first_time(kalman::Ptr{Cvoid})::UInt64
kac_kalman_first_time(::Type{Float32}, kalman) =
    @ccall libkac.kacf_kalman_first_time(kalman::Ptr{Cvoid})::UInt64
kac_kalman_log_likelihood(::Type{Float64}, kalman) =
    @ccall libkac.kac_kalman_log_likelihood(kalman::Ptr{Cvoid})::Float64
kac_kalman_log_likelihood(::Type{Float32}, kalman) =
    @ccall libkac.kacf_kalman_log_likelihood(kalman::Ptr{Cvoid})::Float32
kac_kalman_log_likelihood_increment(::Type{Float64}, kalman) =
    @ccall libkac.kac_kalman_log_likelihood_increment(kalman::Ptr{Cvoid})::Float64
kac_kalman_log_likelihood_increment(::Type{Float32}, kalman) =
    @ccall libkac.kacf_kalman_log_likelihood_increment(kalman::Ptr{Cvoid})::Float32
kac_kalman_state(::Type{Float64}, kalman, mean, covariance) =
    @ccall libkac.kac_kalman_state(kalman::Ptr{Cvoid}, mean::Ptr{Float64}, covariance::Ptr{Float64})::Int32
kac_kalman_state(::Type{Float32}, kalman, mean, covariance) =
    @ccall libkac.kacf_kalman_state(kalman::Ptr{Cvoid}, mean::Ptr{Float32}, covariance::Ptr{Float32})::Int32
kac_kalman_forecast(::Type{Float64}, kalman, mean, covariance) =
    @ccall libkac.kac_kalman_forecast(kalman::Ptr{Cvoid}, mean::Ptr{Float64}, covariance::Ptr{Float64})::Int32
kac_kalman_forecast(::Type{Float32}, kalman, mean, covariance) =
    @ccall libkac.kacf_kalman_forecast(kalman::Ptr{Cvoid}, mean::Ptr{Float32}, covariance::Ptr{Float32})::Int32
kac_kalman_filtered(::Type{Float64}, kalman, first, count, means, covariances, stride) =
    @ccall libkac.kac_kalman_filtered(kalman::Ptr{Cvoid}, first::UInt64, count::Csize_t, means::Ptr{Float64}, covariances::Ptr{Float64}, stride::Csize_t)::Int32
kac_kalman_filtered(::Type{Float32}, kalman, first, count, means, covariances, stride) =
    @ccall libkac.kacf_kalman_filtered(kalman::Ptr{Cvoid}, first::UInt64, count::Csize_t, means::Ptr{Float32}, covariances::Ptr{Float32}, stride::Csize_t)::Int32
kac_kalman_smoothed(::Type{Float64}, kalman, first, count, means, covariances, stride) =
    @ccall libkac.kac_kalman_smoothed(kalman::Ptr{Cvoid}, first::UInt64, count::Csize_t, means::Ptr{Float64}, covariances::Ptr{Float64}, stride::Csize_t)::Int32
kac_kalman_smoothed(::Type{Float32}, kalman, first, count, means, covariances, stride) =
    @ccall libkac.kacf_kalman_smoothed(kalman::Ptr{Cvoid}, first::UInt64, count::Csize_t, means::Ptr{Float32}, covariances::Ptr{Float32}, stride::Csize_t)::Int32
kac_interacting_bytes(::Type{Float64}, regime, linear, options) =
    @ccall libkac.kac_interacting_bytes(regime::Ptr{kac_regime_model{Float64}}, linear::Ptr{kac_linear_model{Float64}}, options::Ptr{kac_options})::Csize_t
kac_interacting_bytes(::Type{Float32}, regime, linear, options) =
    @ccall libkac.kacf_interacting_bytes(regime::Ptr{kac_regime_model{Float32}}, linear::Ptr{kac_linear_model{Float32}}, options::Ptr{kac_options})::Csize_t
kac_interacting_init(::Type{Float64}, filter, buffer, bytes, regime, linear, options) =
    @ccall libkac.kac_interacting_init(filter::Ptr{Ptr{Cvoid}}, buffer::Ptr{Cvoid}, bytes::Csize_t, regime::Ptr{kac_regime_model{Float64}}, linear::Ptr{kac_linear_model{Float64}}, options::Ptr{kac_options})::Int32
kac_interacting_init(::Type{Float32}, filter, buffer, bytes, regime, linear, options) =
    @ccall libkac.kacf_interacting_init(filter::Ptr{Ptr{Cvoid}}, buffer::Ptr{Cvoid}, bytes::Csize_t, regime::Ptr{kac_regime_model{Float32}}, linear::Ptr{kac_linear_model{Float32}}, options::Ptr{kac_options})::Int32
kac_interacting_refusal(::Type{Float64}, buffer, bytes, regime, linear, options) =
    @ccall libkac.kac_interacting_refusal(buffer::Ptr{Cvoid}, bytes::Csize_t, regime::Ptr{kac_regime_model{Float64}}, linear::Ptr{kac_linear_model{Float64}}, options::Ptr{kac_options})::Ptr{Cchar}
kac_interacting_refusal(::Type{Float32}, buffer, bytes, regime, linear, options) =
    @ccall libkac.kacf_interacting_refusal(buffer::Ptr{Cvoid}, bytes::Csize_t, regime::Ptr{kac_regime_model{Float32}}, linear::Ptr{kac_linear_model{Float32}}, options::Ptr{kac_options})::Ptr{Cchar}
kac_interacting_set_model(::Type{Float64}, filter, regime, linear) =
    @ccall libkac.kac_interacting_set_model(filter::Ptr{Cvoid}, regime::Ptr{kac_regime_model{Float64}}, linear::Ptr{kac_linear_model{Float64}})::Int32
kac_interacting_set_model(::Type{Float32}, filter, regime, linear) =
    @ccall libkac.kacf_interacting_set_model(filter::Ptr{Cvoid}, regime::Ptr{kac_regime_model{Float32}}, linear::Ptr{kac_linear_model{Float32}})::Int32
kac_interacting_reset(::Type{Float64}, filter, seed) =
    @ccall libkac.kac_interacting_reset(filter::Ptr{Cvoid}, seed::UInt64)::Int32
kac_interacting_reset(::Type{Float32}, filter, seed) =
    @ccall libkac.kacf_interacting_reset(filter::Ptr{Cvoid}, seed::UInt64)::Int32
kac_interacting_cloud(::Type{Float64}, filter) =
    @ccall libkac.kac_interacting_cloud(filter::Ptr{Cvoid})::Ptr{Cvoid}
kac_interacting_cloud(::Type{Float32}, filter) =
    @ccall libkac.kacf_interacting_cloud(filter::Ptr{Cvoid})::Ptr{Cvoid}
kac_interacting_predict(::Type{Float64}, filter, control) =
    @ccall libkac.kac_interacting_predict(filter::Ptr{Cvoid}, control::Ptr{Cvoid})::Int32
kac_interacting_predict(::Type{Float32}, filter, control) =
    @ccall libkac.kacf_interacting_predict(filter::Ptr{Cvoid}, control::Ptr{Cvoid})::Int32
kac_interacting_update(::Type{Float64}, filter, observation) =
    @ccall libkac.kac_interacting_update(filter::Ptr{Cvoid}, observation::Ptr{Float64})::Int32
kac_interacting_update(::Type{Float32}, filter, observation) =
    @ccall libkac.kacf_interacting_update(filter::Ptr{Cvoid}, observation::Ptr{Float32})::Int32
kac_interacting_step(::Type{Float64}, filter, observation, control) =
    @ccall libkac.kac_interacting_step(filter::Ptr{Cvoid}, observation::Ptr{Float64}, control::Ptr{Cvoid})::Int32
kac_interacting_step(::Type{Float32}, filter, observation, control) =
    @ccall libkac.kacf_interacting_step(filter::Ptr{Cvoid}, observation::Ptr{Float32}, control::Ptr{Cvoid})::Int32
kac_interacting_run(::Type{Float64}, filter, series) =
    @ccall libkac.kac_interacting_run(filter::Ptr{Cvoid}, series::Ptr{kac_series})::Int32
kac_interacting_run(::Type{Float32}, filter, series) =
    @ccall libkac.kacf_interacting_run(filter::Ptr{Cvoid}, series::Ptr{kac_series})::Int32
kac_interacting_state(::Type{Float64}, filter, law, mean, covariance) =
    @ccall libkac.kac_interacting_state(filter::Ptr{Cvoid}, law::Int32, mean::Ptr{Float64}, covariance::Ptr{Float64})::Int32
kac_interacting_state(::Type{Float32}, filter, law, mean, covariance) =
    @ccall libkac.kacf_interacting_state(filter::Ptr{Cvoid}, law::Int32, mean::Ptr{Float32}, covariance::Ptr{Float32})::Int32
kac_interacting_particle(::Type{Float64}, filter, law, particle, mean, covariance) =
    @ccall libkac.kac_interacting_particle(filter::Ptr{Cvoid}, law::Int32, particle::UInt32, mean::Ptr{Float64}, covariance::Ptr{Float64})::Int32
kac_interacting_particle(::Type{Float32}, filter, law, particle, mean, covariance) =
    @ccall libkac.kacf_interacting_particle(filter::Ptr{Cvoid}, law::Int32, particle::UInt32, mean::Ptr{Float32}, covariance::Ptr{Float32})::Int32
kac_pool_means(::Type{Float64}, estimates, count, pooled) =
    @ccall libkac.kac_pool_means(estimates::Ptr{Float64}, count::Csize_t, pooled::Ptr{kac_estimate{Float64}})::Int32
kac_pool_means(::Type{Float32}, estimates, count, pooled) =
    @ccall libkac.kacf_pool_means(estimates::Ptr{Float32}, count::Csize_t, pooled::Ptr{kac_estimate{Float32}})::Int32
kac_pool_log_z(::Type{Float64}, log_z, count, pooled) =
    @ccall libkac.kac_pool_log_z(log_z::Ptr{Float64}, count::Csize_t, pooled::Ptr{kac_estimate{Float64}})::Int32
kac_pool_log_z(::Type{Float32}, log_z, count, pooled) =
    @ccall libkac.kacf_pool_log_z(log_z::Ptr{Float32}, count::Csize_t, pooled::Ptr{kac_estimate{Float32}})::Int32
kac_repeat(::Type{Float64}, run, context, options, pooled, statuses) =
    @ccall libkac.kac_repeat(run::Ptr{Cvoid}, context::Ptr{Cvoid}, options::Ptr{kac_repeat_options}, pooled::Ptr{kac_estimate{Float64}}, statuses::Ptr{Int32})::Int32
kac_repeat(::Type{Float32}, run, context, options, pooled, statuses) =
    @ccall libkac.kacf_repeat(run::Ptr{Cvoid}, context::Ptr{Cvoid}, options::Ptr{kac_repeat_options}, pooled::Ptr{kac_estimate{Float32}}, statuses::Ptr{Int32})::Int32
kac_nest_mean(::Type{Float64}, nest, mean) =
    @ccall libkac.kac_nest_mean(nest::Ptr{Cvoid}, mean::Ptr{Float64})::Int32
kac_nest_mean(::Type{Float32}, nest, mean) =
    @ccall libkac.kacf_nest_mean(nest::Ptr{Cvoid}, mean::Ptr{Float32})::Int32
kac_nest_variance(::Type{Float64}, nest, mean, variance) =
    @ccall libkac.kac_nest_variance(nest::Ptr{Cvoid}, mean::Ptr{Float64}, variance::Ptr{Float64})::Int32
kac_nest_variance(::Type{Float32}, nest, mean, variance) =
    @ccall libkac.kacf_nest_variance(nest::Ptr{Cvoid}, mean::Ptr{Float32}, variance::Ptr{Float32})::Int32
kac_nest_covariance(::Type{Float64}, nest, mean, covariance) =
    @ccall libkac.kac_nest_covariance(nest::Ptr{Cvoid}, mean::Ptr{Float64}, covariance::Ptr{Float64})::Int32
kac_nest_covariance(::Type{Float32}, nest, mean, covariance) =
    @ccall libkac.kacf_nest_covariance(nest::Ptr{Cvoid}, mean::Ptr{Float32}, covariance::Ptr{Float32})::Int32
kac_nest_expectation(::Type{Float64}, nest, function_, context, expectation) =
    @ccall libkac.kac_nest_expectation(nest::Ptr{Cvoid}, function_::Ptr{Cvoid}, context::Ptr{Cvoid}, expectation::Ptr{Float64})::Int32
kac_nest_expectation(::Type{Float32}, nest, function_, context, expectation) =
    @ccall libkac.kacf_nest_expectation(nest::Ptr{Cvoid}, function_::Ptr{Cvoid}, context::Ptr{Cvoid}, expectation::Ptr{Float32})::Int32
kac_nest_member(::Type{Float64}, nest, index, cloud) =
    @ccall libkac.kac_nest_member(nest::Ptr{Cvoid}, index::UInt32, cloud::Ptr{Ptr{Cvoid}})::Int32
kac_nest_member(::Type{Float32}, nest, index, cloud) =
    @ccall libkac.kacf_nest_member(nest::Ptr{Cvoid}, index::UInt32, cloud::Ptr{Ptr{Cvoid}})::Int32
kac_islands_bytes(::Type{Float64}, model, outer, inner) =
    @ccall libkac.kac_islands_bytes(model::Ptr{kac_filter_model{Float64}}, outer::Ptr{kac_options}, inner::Ptr{kac_options})::Csize_t
kac_islands_bytes(::Type{Float32}, model, outer, inner) =
    @ccall libkac.kacf_islands_bytes(model::Ptr{kac_filter_model{Float32}}, outer::Ptr{kac_options}, inner::Ptr{kac_options})::Csize_t
kac_islands_init(::Type{Float64}, islands, buffer, bytes, model, outer, inner) =
    @ccall libkac.kac_islands_init(islands::Ptr{Ptr{Cvoid}}, buffer::Ptr{Cvoid}, bytes::Csize_t, model::Ptr{kac_filter_model{Float64}}, outer::Ptr{kac_options}, inner::Ptr{kac_options})::Int32
kac_islands_init(::Type{Float32}, islands, buffer, bytes, model, outer, inner) =
    @ccall libkac.kacf_islands_init(islands::Ptr{Ptr{Cvoid}}, buffer::Ptr{Cvoid}, bytes::Csize_t, model::Ptr{kac_filter_model{Float32}}, outer::Ptr{kac_options}, inner::Ptr{kac_options})::Int32
kac_islands_refusal(::Type{Float64}, buffer, bytes, model, outer, inner) =
    @ccall libkac.kac_islands_refusal(buffer::Ptr{Cvoid}, bytes::Csize_t, model::Ptr{kac_filter_model{Float64}}, outer::Ptr{kac_options}, inner::Ptr{kac_options})::Ptr{Cchar}
kac_islands_refusal(::Type{Float32}, buffer, bytes, model, outer, inner) =
    @ccall libkac.kacf_islands_refusal(buffer::Ptr{Cvoid}, bytes::Csize_t, model::Ptr{kac_filter_model{Float32}}, outer::Ptr{kac_options}, inner::Ptr{kac_options})::Ptr{Cchar}
kac_islands_reset(::Type{Float64}, islands, model, seed) =
    @ccall libkac.kac_islands_reset(islands::Ptr{Cvoid}, model::Ptr{kac_filter_model{Float64}}, seed::UInt64)::Int32
kac_islands_reset(::Type{Float32}, islands, model, seed) =
    @ccall libkac.kacf_islands_reset(islands::Ptr{Cvoid}, model::Ptr{kac_filter_model{Float32}}, seed::UInt64)::Int32
kac_islands_set_model(::Type{Float64}, islands, model) =
    @ccall libkac.kac_islands_set_model(islands::Ptr{Cvoid}, model::Ptr{kac_filter_model{Float64}})::Int32
kac_islands_set_model(::Type{Float32}, islands, model) =
    @ccall libkac.kacf_islands_set_model(islands::Ptr{Cvoid}, model::Ptr{kac_filter_model{Float32}})::Int32
kac_islands_spread_bytes(::Type{Float64}, model, outer, inner, ranks) =
    @ccall libkac.kac_islands_spread_bytes(model::Ptr{kac_filter_model{Float64}}, outer::Ptr{kac_options}, inner::Ptr{kac_options}, ranks::UInt32)::Csize_t
kac_islands_spread_bytes(::Type{Float32}, model, outer, inner, ranks) =
    @ccall libkac.kacf_islands_spread_bytes(model::Ptr{kac_filter_model{Float32}}, outer::Ptr{kac_options}, inner::Ptr{kac_options}, ranks::UInt32)::Csize_t
kac_islands_spread_init(::Type{Float64}, islands, buffer, bytes, model, outer, inner, transport) =
    @ccall libkac.kac_islands_spread_init(islands::Ptr{Ptr{Cvoid}}, buffer::Ptr{Cvoid}, bytes::Csize_t, model::Ptr{kac_filter_model{Float64}}, outer::Ptr{kac_options}, inner::Ptr{kac_options}, transport::Ptr{kac_transport})::Int32
kac_islands_spread_init(::Type{Float32}, islands, buffer, bytes, model, outer, inner, transport) =
    @ccall libkac.kacf_islands_spread_init(islands::Ptr{Ptr{Cvoid}}, buffer::Ptr{Cvoid}, bytes::Csize_t, model::Ptr{kac_filter_model{Float32}}, outer::Ptr{kac_options}, inner::Ptr{kac_options}, transport::Ptr{kac_transport})::Int32
kac_islands_spread_refusal(::Type{Float64}, buffer, bytes, model, outer, inner, transport) =
    @ccall libkac.kac_islands_spread_refusal(buffer::Ptr{Cvoid}, bytes::Csize_t, model::Ptr{kac_filter_model{Float64}}, outer::Ptr{kac_options}, inner::Ptr{kac_options}, transport::Ptr{kac_transport})::Ptr{Cchar}
kac_islands_spread_refusal(::Type{Float32}, buffer, bytes, model, outer, inner, transport) =
    @ccall libkac.kacf_islands_spread_refusal(buffer::Ptr{Cvoid}, bytes::Csize_t, model::Ptr{kac_filter_model{Float32}}, outer::Ptr{kac_options}, inner::Ptr{kac_options}, transport::Ptr{kac_transport})::Ptr{Cchar}
kac_islands_cloud(::Type{Float64}, islands) =
    @ccall libkac.kac_islands_cloud(islands::Ptr{Cvoid})::Ptr{Cvoid}
kac_islands_cloud(::Type{Float32}, islands) =
    @ccall libkac.kacf_islands_cloud(islands::Ptr{Cvoid})::Ptr{Cvoid}
kac_islands_nest(::Type{Float64}, islands) =
    @ccall libkac.kac_islands_nest(islands::Ptr{Cvoid})::Ptr{Cvoid}
kac_islands_nest(::Type{Float32}, islands) =
    @ccall libkac.kacf_islands_nest(islands::Ptr{Cvoid})::Ptr{Cvoid}
kac_islands_step(::Type{Float64}, islands, observation, control) =
    @ccall libkac.kac_islands_step(islands::Ptr{Cvoid}, observation::Ptr{Cvoid}, control::Ptr{Cvoid})::Int32
kac_islands_step(::Type{Float32}, islands, observation, control) =
    @ccall libkac.kacf_islands_step(islands::Ptr{Cvoid}, observation::Ptr{Cvoid}, control::Ptr{Cvoid})::Int32
kac_islands_run(::Type{Float64}, islands, series) =
    @ccall libkac.kac_islands_run(islands::Ptr{Cvoid}, series::Ptr{kac_series})::Int32
kac_islands_run(::Type{Float32}, islands, series) =
    @ccall libkac.kacf_islands_run(islands::Ptr{Cvoid}, series::Ptr{kac_series})::Int32
kac_islands_iterate(::Type{Float64}, islands, steps) =
    @ccall libkac.kac_islands_iterate(islands::Ptr{Cvoid}, steps::UInt64)::Int32
kac_islands_iterate(::Type{Float32}, islands, steps) =
    @ccall libkac.kacf_islands_iterate(islands::Ptr{Cvoid}, steps::UInt64)::Int32
kac_islands_log_z(::Type{Float64}, islands, log_z) =
    @ccall libkac.kac_islands_log_z(islands::Ptr{Cvoid}, log_z::Ptr{kac_estimate{Float64}})::Int32
kac_islands_log_z(::Type{Float32}, islands, log_z) =
    @ccall libkac.kacf_islands_log_z(islands::Ptr{Cvoid}, log_z::Ptr{kac_estimate{Float32}})::Int32
kac_smc2_bytes(::Type{Float64}, parameters, model, outer, inner) =
    @ccall libkac.kac_smc2_bytes(parameters::Ptr{kac_parameters{Float64}}, model::Ptr{kac_filter_model{Float64}}, outer::Ptr{kac_options}, inner::Ptr{kac_options})::Csize_t
kac_smc2_bytes(::Type{Float32}, parameters, model, outer, inner) =
    @ccall libkac.kacf_smc2_bytes(parameters::Ptr{kac_parameters{Float32}}, model::Ptr{kac_filter_model{Float32}}, outer::Ptr{kac_options}, inner::Ptr{kac_options})::Csize_t
kac_smc2_init(::Type{Float64}, smc2, buffer, bytes, parameters, model, outer, inner, moves) =
    @ccall libkac.kac_smc2_init(smc2::Ptr{Ptr{Cvoid}}, buffer::Ptr{Cvoid}, bytes::Csize_t, parameters::Ptr{kac_parameters{Float64}}, model::Ptr{kac_filter_model{Float64}}, outer::Ptr{kac_options}, inner::Ptr{kac_options}, moves::Ptr{kac_smc2_moves{Float64}})::Int32
kac_smc2_init(::Type{Float32}, smc2, buffer, bytes, parameters, model, outer, inner, moves) =
    @ccall libkac.kacf_smc2_init(smc2::Ptr{Ptr{Cvoid}}, buffer::Ptr{Cvoid}, bytes::Csize_t, parameters::Ptr{kac_parameters{Float32}}, model::Ptr{kac_filter_model{Float32}}, outer::Ptr{kac_options}, inner::Ptr{kac_options}, moves::Ptr{kac_smc2_moves{Float32}})::Int32
kac_smc2_refusal(::Type{Float64}, buffer, bytes, parameters, model, outer, inner, moves) =
    @ccall libkac.kac_smc2_refusal(buffer::Ptr{Cvoid}, bytes::Csize_t, parameters::Ptr{kac_parameters{Float64}}, model::Ptr{kac_filter_model{Float64}}, outer::Ptr{kac_options}, inner::Ptr{kac_options}, moves::Ptr{kac_smc2_moves{Float64}})::Ptr{Cchar}
kac_smc2_refusal(::Type{Float32}, buffer, bytes, parameters, model, outer, inner, moves) =
    @ccall libkac.kacf_smc2_refusal(buffer::Ptr{Cvoid}, bytes::Csize_t, parameters::Ptr{kac_parameters{Float32}}, model::Ptr{kac_filter_model{Float32}}, outer::Ptr{kac_options}, inner::Ptr{kac_options}, moves::Ptr{kac_smc2_moves{Float32}})::Ptr{Cchar}
kac_smc2_spread_bytes(::Type{Float64}, parameters, model, outer, inner, ranks) =
    @ccall libkac.kac_smc2_spread_bytes(parameters::Ptr{kac_parameters{Float64}}, model::Ptr{kac_filter_model{Float64}}, outer::Ptr{kac_options}, inner::Ptr{kac_options}, ranks::UInt32)::Csize_t
kac_smc2_spread_bytes(::Type{Float32}, parameters, model, outer, inner, ranks) =
    @ccall libkac.kacf_smc2_spread_bytes(parameters::Ptr{kac_parameters{Float32}}, model::Ptr{kac_filter_model{Float32}}, outer::Ptr{kac_options}, inner::Ptr{kac_options}, ranks::UInt32)::Csize_t
kac_smc2_spread_init(::Type{Float64}, smc2, buffer, bytes, parameters, model, outer, inner, moves, transport) =
    @ccall libkac.kac_smc2_spread_init(smc2::Ptr{Ptr{Cvoid}}, buffer::Ptr{Cvoid}, bytes::Csize_t, parameters::Ptr{kac_parameters{Float64}}, model::Ptr{kac_filter_model{Float64}}, outer::Ptr{kac_options}, inner::Ptr{kac_options}, moves::Ptr{kac_smc2_moves{Float64}}, transport::Ptr{kac_transport})::Int32
kac_smc2_spread_init(::Type{Float32}, smc2, buffer, bytes, parameters, model, outer, inner, moves, transport) =
    @ccall libkac.kacf_smc2_spread_init(smc2::Ptr{Ptr{Cvoid}}, buffer::Ptr{Cvoid}, bytes::Csize_t, parameters::Ptr{kac_parameters{Float32}}, model::Ptr{kac_filter_model{Float32}}, outer::Ptr{kac_options}, inner::Ptr{kac_options}, moves::Ptr{kac_smc2_moves{Float32}}, transport::Ptr{kac_transport})::Int32
kac_smc2_spread_refusal(::Type{Float64}, buffer, bytes, parameters, model, outer, inner, moves, transport) =
    @ccall libkac.kac_smc2_spread_refusal(buffer::Ptr{Cvoid}, bytes::Csize_t, parameters::Ptr{kac_parameters{Float64}}, model::Ptr{kac_filter_model{Float64}}, outer::Ptr{kac_options}, inner::Ptr{kac_options}, moves::Ptr{kac_smc2_moves{Float64}}, transport::Ptr{kac_transport})::Ptr{Cchar}
kac_smc2_spread_refusal(::Type{Float32}, buffer, bytes, parameters, model, outer, inner, moves, transport) =
    @ccall libkac.kacf_smc2_spread_refusal(buffer::Ptr{Cvoid}, bytes::Csize_t, parameters::Ptr{kac_parameters{Float32}}, model::Ptr{kac_filter_model{Float32}}, outer::Ptr{kac_options}, inner::Ptr{kac_options}, moves::Ptr{kac_smc2_moves{Float32}}, transport::Ptr{kac_transport})::Ptr{Cchar}
kac_smc2_reset(::Type{Float64}, smc2, seed) =
    @ccall libkac.kac_smc2_reset(smc2::Ptr{Cvoid}, seed::UInt64)::Int32
kac_smc2_reset(::Type{Float32}, smc2, seed) =
    @ccall libkac.kacf_smc2_reset(smc2::Ptr{Cvoid}, seed::UInt64)::Int32
kac_smc2_set_model(::Type{Float64}, smc2, parameters, model) =
    @ccall libkac.kac_smc2_set_model(smc2::Ptr{Cvoid}, parameters::Ptr{kac_parameters{Float64}}, model::Ptr{kac_filter_model{Float64}})::Int32
kac_smc2_set_model(::Type{Float32}, smc2, parameters, model) =
    @ccall libkac.kacf_smc2_set_model(smc2::Ptr{Cvoid}, parameters::Ptr{kac_parameters{Float32}}, model::Ptr{kac_filter_model{Float32}})::Int32
kac_smc2_cloud(::Type{Float64}, smc2) =
    @ccall libkac.kac_smc2_cloud(smc2::Ptr{Cvoid})::Ptr{Cvoid}
kac_smc2_cloud(::Type{Float32}, smc2) =
    @ccall libkac.kacf_smc2_cloud(smc2::Ptr{Cvoid})::Ptr{Cvoid}
kac_smc2_nest(::Type{Float64}, smc2) =
    @ccall libkac.kac_smc2_nest(smc2::Ptr{Cvoid})::Ptr{Cvoid}
kac_smc2_nest(::Type{Float32}, smc2) =
    @ccall libkac.kacf_smc2_nest(smc2::Ptr{Cvoid})::Ptr{Cvoid}
kac_smc2_report(::Type{Float64}, smc2) =
    @ccall libkac.kac_smc2_report(smc2::Ptr{Cvoid})::Ptr{kac_smc2_progress}
kac_smc2_report(::Type{Float32}, smc2) =
    @ccall libkac.kacf_smc2_report(smc2::Ptr{Cvoid})::Ptr{kac_smc2_progress}
kac_smc2_step(::Type{Float64}, smc2, series) =
    @ccall libkac.kac_smc2_step(smc2::Ptr{Cvoid}, series::Ptr{kac_series})::Int32
kac_smc2_step(::Type{Float32}, smc2, series) =
    @ccall libkac.kacf_smc2_step(smc2::Ptr{Cvoid}, series::Ptr{kac_series})::Int32
kac_smc2_run(::Type{Float64}, smc2, series) =
    @ccall libkac.kac_smc2_run(smc2::Ptr{Cvoid}, series::Ptr{kac_series})::Int32
kac_smc2_run(::Type{Float32}, smc2, series) =
    @ccall libkac.kacf_smc2_run(smc2::Ptr{Cvoid}, series::Ptr{kac_series})::Int32
kac_kalman_sampler_bytes(::Type{Float64}, parameters, model, options) =
    @ccall libkac.kac_kalman_sampler_bytes(parameters::Ptr{kac_parameters{Float64}}, model::Ptr{kac_linear_model{Float64}}, options::Ptr{kac_options})::Csize_t
kac_kalman_sampler_bytes(::Type{Float32}, parameters, model, options) =
    @ccall libkac.kacf_kalman_sampler_bytes(parameters::Ptr{kac_parameters{Float32}}, model::Ptr{kac_linear_model{Float32}}, options::Ptr{kac_options})::Csize_t
kac_kalman_sampler_init(::Type{Float64}, sampler, buffer, bytes, parameters, model, options, moves) =
    @ccall libkac.kac_kalman_sampler_init(sampler::Ptr{Ptr{Cvoid}}, buffer::Ptr{Cvoid}, bytes::Csize_t, parameters::Ptr{kac_parameters{Float64}}, model::Ptr{kac_linear_model{Float64}}, options::Ptr{kac_options}, moves::Ptr{kac_smc2_moves{Float64}})::Int32
kac_kalman_sampler_init(::Type{Float32}, sampler, buffer, bytes, parameters, model, options, moves) =
    @ccall libkac.kacf_kalman_sampler_init(sampler::Ptr{Ptr{Cvoid}}, buffer::Ptr{Cvoid}, bytes::Csize_t, parameters::Ptr{kac_parameters{Float32}}, model::Ptr{kac_linear_model{Float32}}, options::Ptr{kac_options}, moves::Ptr{kac_smc2_moves{Float32}})::Int32
kac_kalman_sampler_refusal(::Type{Float64}, buffer, bytes, parameters, model, options, moves) =
    @ccall libkac.kac_kalman_sampler_refusal(buffer::Ptr{Cvoid}, bytes::Csize_t, parameters::Ptr{kac_parameters{Float64}}, model::Ptr{kac_linear_model{Float64}}, options::Ptr{kac_options}, moves::Ptr{kac_smc2_moves{Float64}})::Ptr{Cchar}
kac_kalman_sampler_refusal(::Type{Float32}, buffer, bytes, parameters, model, options, moves) =
    @ccall libkac.kacf_kalman_sampler_refusal(buffer::Ptr{Cvoid}, bytes::Csize_t, parameters::Ptr{kac_parameters{Float32}}, model::Ptr{kac_linear_model{Float32}}, options::Ptr{kac_options}, moves::Ptr{kac_smc2_moves{Float32}})::Ptr{Cchar}
kac_kalman_sampler_reset(::Type{Float64}, sampler, seed) =
    @ccall libkac.kac_kalman_sampler_reset(sampler::Ptr{Cvoid}, seed::UInt64)::Int32
kac_kalman_sampler_reset(::Type{Float32}, sampler, seed) =
    @ccall libkac.kacf_kalman_sampler_reset(sampler::Ptr{Cvoid}, seed::UInt64)::Int32
kac_kalman_sampler_set_model(::Type{Float64}, sampler, parameters, model) =
    @ccall libkac.kac_kalman_sampler_set_model(sampler::Ptr{Cvoid}, parameters::Ptr{kac_parameters{Float64}}, model::Ptr{kac_linear_model{Float64}})::Int32
kac_kalman_sampler_set_model(::Type{Float32}, sampler, parameters, model) =
    @ccall libkac.kacf_kalman_sampler_set_model(sampler::Ptr{Cvoid}, parameters::Ptr{kac_parameters{Float32}}, model::Ptr{kac_linear_model{Float32}})::Int32
kac_kalman_sampler_cloud(::Type{Float64}, sampler) =
    @ccall libkac.kac_kalman_sampler_cloud(sampler::Ptr{Cvoid})::Ptr{Cvoid}
kac_kalman_sampler_cloud(::Type{Float32}, sampler) =
    @ccall libkac.kacf_kalman_sampler_cloud(sampler::Ptr{Cvoid})::Ptr{Cvoid}
kac_kalman_sampler_report(::Type{Float64}, sampler) =
    @ccall libkac.kac_kalman_sampler_report(sampler::Ptr{Cvoid})::Ptr{kac_smc2_progress}
kac_kalman_sampler_report(::Type{Float32}, sampler) =
    @ccall libkac.kacf_kalman_sampler_report(sampler::Ptr{Cvoid})::Ptr{kac_smc2_progress}
kac_kalman_sampler_step(::Type{Float64}, sampler, series) =
    @ccall libkac.kac_kalman_sampler_step(sampler::Ptr{Cvoid}, series::Ptr{kac_series})::Int32
kac_kalman_sampler_step(::Type{Float32}, sampler, series) =
    @ccall libkac.kacf_kalman_sampler_step(sampler::Ptr{Cvoid}, series::Ptr{kac_series})::Int32
kac_kalman_sampler_run(::Type{Float64}, sampler, series) =
    @ccall libkac.kac_kalman_sampler_run(sampler::Ptr{Cvoid}, series::Ptr{kac_series})::Int32
kac_kalman_sampler_run(::Type{Float32}, sampler, series) =
    @ccall libkac.kacf_kalman_sampler_run(sampler::Ptr{Cvoid}, series::Ptr{kac_series})::Int32
kac_kalman_sampler_state(::Type{Float64}, sampler, mean, covariance) =
    @ccall libkac.kac_kalman_sampler_state(sampler::Ptr{Cvoid}, mean::Ptr{Float64}, covariance::Ptr{Float64})::Int32
kac_kalman_sampler_state(::Type{Float32}, sampler, mean, covariance) =
    @ccall libkac.kacf_kalman_sampler_state(sampler::Ptr{Cvoid}, mean::Ptr{Float32}, covariance::Ptr{Float32})::Int32
kac_chains_bytes(::Type{Float64}, model, options) =
    @ccall libkac.kac_chains_bytes(model::Ptr{kac_chains_model{Float64}}, options::Ptr{kac_chains_options})::Csize_t
kac_chains_bytes(::Type{Float32}, model, options) =
    @ccall libkac.kacf_chains_bytes(model::Ptr{kac_chains_model{Float32}}, options::Ptr{kac_chains_options})::Csize_t
kac_chains_init(::Type{Float64}, chains, buffer, bytes, model, kernel, options) =
    @ccall libkac.kac_chains_init(chains::Ptr{Ptr{Cvoid}}, buffer::Ptr{Cvoid}, bytes::Csize_t, model::Ptr{kac_chains_model{Float64}}, kernel::Ptr{kac_kernel{Float64}}, options::Ptr{kac_chains_options})::Int32
kac_chains_init(::Type{Float32}, chains, buffer, bytes, model, kernel, options) =
    @ccall libkac.kacf_chains_init(chains::Ptr{Ptr{Cvoid}}, buffer::Ptr{Cvoid}, bytes::Csize_t, model::Ptr{kac_chains_model{Float32}}, kernel::Ptr{kac_kernel{Float32}}, options::Ptr{kac_chains_options})::Int32
kac_chains_refusal(::Type{Float64}, buffer, bytes, model, kernel, options) =
    @ccall libkac.kac_chains_refusal(buffer::Ptr{Cvoid}, bytes::Csize_t, model::Ptr{kac_chains_model{Float64}}, kernel::Ptr{kac_kernel{Float64}}, options::Ptr{kac_chains_options})::Ptr{Cchar}
kac_chains_refusal(::Type{Float32}, buffer, bytes, model, kernel, options) =
    @ccall libkac.kacf_chains_refusal(buffer::Ptr{Cvoid}, bytes::Csize_t, model::Ptr{kac_chains_model{Float32}}, kernel::Ptr{kac_kernel{Float32}}, options::Ptr{kac_chains_options})::Ptr{Cchar}
kac_chains_reset(::Type{Float64}, chains, seed) =
    @ccall libkac.kac_chains_reset(chains::Ptr{Cvoid}, seed::UInt64)::Int32
kac_chains_reset(::Type{Float32}, chains, seed) =
    @ccall libkac.kacf_chains_reset(chains::Ptr{Cvoid}, seed::UInt64)::Int32
kac_chains_set_model(::Type{Float64}, chains, model) =
    @ccall libkac.kac_chains_set_model(chains::Ptr{Cvoid}, model::Ptr{kac_chains_model{Float64}})::Int32
kac_chains_set_model(::Type{Float32}, chains, model) =
    @ccall libkac.kacf_chains_set_model(chains::Ptr{Cvoid}, model::Ptr{kac_chains_model{Float32}})::Int32
kac_chains_column(::Type{Float64}, chains, coordinate) =
    @ccall libkac.kac_chains_column(chains::Ptr{Cvoid}, coordinate::UInt32)::Ptr{Float64}
kac_chains_column(::Type{Float32}, chains, coordinate) =
    @ccall libkac.kacf_chains_column(chains::Ptr{Cvoid}, coordinate::UInt32)::Ptr{Float32}
kac_chains_payloads(::Type{Float64}, chains) =
    @ccall libkac.kac_chains_payloads(chains::Ptr{Cvoid})::Ptr{Cvoid}
kac_chains_payloads(::Type{Float32}, chains) =
    @ccall libkac.kacf_chains_payloads(chains::Ptr{Cvoid})::Ptr{Cvoid}
kac_chains_edit_column(::Type{Float64}, chains, coordinate) =
    @ccall libkac.kac_chains_edit_column(chains::Ptr{Cvoid}, coordinate::UInt32)::Ptr{Float64}
kac_chains_edit_column(::Type{Float32}, chains, coordinate) =
    @ccall libkac.kacf_chains_edit_column(chains::Ptr{Cvoid}, coordinate::UInt32)::Ptr{Float32}
kac_chains_edit_payloads(::Type{Float64}, chains) =
    @ccall libkac.kac_chains_edit_payloads(chains::Ptr{Cvoid})::Ptr{Cvoid}
kac_chains_edit_payloads(::Type{Float32}, chains) =
    @ccall libkac.kacf_chains_edit_payloads(chains::Ptr{Cvoid})::Ptr{Cvoid}
kac_chains_refresh(::Type{Float64}, chains) =
    @ccall libkac.kac_chains_refresh(chains::Ptr{Cvoid})::Int32
kac_chains_refresh(::Type{Float32}, chains) =
    @ccall libkac.kacf_chains_refresh(chains::Ptr{Cvoid})::Int32
kac_chains_warm_up(::Type{Float64}, chains, transitions) =
    @ccall libkac.kac_chains_warm_up(chains::Ptr{Cvoid}, transitions::UInt64)::Int32
kac_chains_warm_up(::Type{Float32}, chains, transitions) =
    @ccall libkac.kacf_chains_warm_up(chains::Ptr{Cvoid}, transitions::UInt64)::Int32
kac_chains_run(::Type{Float64}, chains, draws) =
    @ccall libkac.kac_chains_run(chains::Ptr{Cvoid}, draws::UInt64)::Int32
kac_chains_run(::Type{Float32}, chains, draws) =
    @ccall libkac.kacf_chains_run(chains::Ptr{Cvoid}, draws::UInt64)::Int32
kac_chains_sample(::Type{Float64}, chains, rows, states, payloads) =
    @ccall libkac.kac_chains_sample(chains::Ptr{Cvoid}, rows::Csize_t, states::Ptr{Float64}, payloads::Ptr{Cvoid})::Int32
kac_chains_sample(::Type{Float32}, chains, rows, states, payloads) =
    @ccall libkac.kacf_chains_sample(chains::Ptr{Cvoid}, rows::Csize_t, states::Ptr{Float32}, payloads::Ptr{Cvoid})::Int32
kac_chains_count(::Type{Float64}, chains) =
    @ccall libkac.kac_chains_count(chains::Ptr{Cvoid})::UInt32
kac_chains_count(::Type{Float32}, chains) =
    @ccall libkac.kacf_chains_count(chains::Ptr{Cvoid})::UInt32
kac_chains_warm_up_left(::Type{Float64}, chains) =
    @ccall libkac.kac_chains_warm_up_left(chains::Ptr{Cvoid})::UInt64
kac_chains_warm_up_left(::Type{Float32}, chains) =
    @ccall libkac.kacf_chains_warm_up_left(chains::Ptr{Cvoid})::UInt64
kac_chains_draws(::Type{Float64}, chains) =
    @ccall libkac.kac_chains_draws(chains::Ptr{Cvoid})::UInt64
kac_chains_draws(::Type{Float32}, chains) =
    @ccall libkac.kacf_chains_draws(chains::Ptr{Cvoid})::UInt64
kac_chains_steps(::Type{Float64}, chains) =
    @ccall libkac.kac_chains_steps(chains::Ptr{Cvoid})::UInt64
kac_chains_steps(::Type{Float32}, chains) =
    @ccall libkac.kacf_chains_steps(chains::Ptr{Cvoid})::UInt64
kac_chains_acceptance_rate(::Type{Float64}, chains) =
    @ccall libkac.kac_chains_acceptance_rate(chains::Ptr{Cvoid})::Float64
kac_chains_acceptance_rate(::Type{Float32}, chains) =
    @ccall libkac.kacf_chains_acceptance_rate(chains::Ptr{Cvoid})::Float32
kac_chains_scale(::Type{Float64}, chains) =
    @ccall libkac.kac_chains_scale(chains::Ptr{Cvoid})::Float64
kac_chains_scale(::Type{Float32}, chains) =
    @ccall libkac.kacf_chains_scale(chains::Ptr{Cvoid})::Float32
kac_chains_deviation(::Type{Float64}, chains, coordinate) =
    @ccall libkac.kac_chains_deviation(chains::Ptr{Cvoid}, coordinate::UInt32)::Float64
kac_chains_deviation(::Type{Float32}, chains, coordinate) =
    @ccall libkac.kacf_chains_deviation(chains::Ptr{Cvoid}, coordinate::UInt32)::Float32
kac_chains_largest_log_coin(::Type{Float64}, chains) =
    @ccall libkac.kac_chains_largest_log_coin(chains::Ptr{Cvoid})::Float64
kac_chains_largest_log_coin(::Type{Float32}, chains) =
    @ccall libkac.kacf_chains_largest_log_coin(chains::Ptr{Cvoid})::Float32
kac_chains_mean(::Type{Float64}, chains, quantity, mean) =
    @ccall libkac.kac_chains_mean(chains::Ptr{Cvoid}, quantity::UInt32, mean::Ptr{Float64})::Int32
kac_chains_mean(::Type{Float32}, chains, quantity, mean) =
    @ccall libkac.kacf_chains_mean(chains::Ptr{Cvoid}, quantity::UInt32, mean::Ptr{Float32})::Int32
kac_chains_variance(::Type{Float64}, chains, quantity, variance) =
    @ccall libkac.kac_chains_variance(chains::Ptr{Cvoid}, quantity::UInt32, variance::Ptr{Float64})::Int32
kac_chains_variance(::Type{Float32}, chains, quantity, variance) =
    @ccall libkac.kacf_chains_variance(chains::Ptr{Cvoid}, quantity::UInt32, variance::Ptr{Float32})::Int32
kac_chains_estimate(::Type{Float64}, chains, quantity, estimate) =
    @ccall libkac.kac_chains_estimate(chains::Ptr{Cvoid}, quantity::UInt32, estimate::Ptr{kac_estimate{Float64}})::Int32
kac_chains_estimate(::Type{Float32}, chains, quantity, estimate) =
    @ccall libkac.kacf_chains_estimate(chains::Ptr{Cvoid}, quantity::UInt32, estimate::Ptr{kac_estimate{Float32}})::Int32
kac_chains_effective_sample_size(::Type{Float64}, chains, quantity, size) =
    @ccall libkac.kac_chains_effective_sample_size(chains::Ptr{Cvoid}, quantity::UInt32, size::Ptr{Float64})::Int32
kac_chains_effective_sample_size(::Type{Float32}, chains, quantity, size) =
    @ccall libkac.kacf_chains_effective_sample_size(chains::Ptr{Cvoid}, quantity::UInt32, size::Ptr{Float32})::Int32
kac_chains_r_hat(::Type{Float64}, chains, quantity, r_hat) =
    @ccall libkac.kac_chains_r_hat(chains::Ptr{Cvoid}, quantity::UInt32, r_hat::Ptr{Float64})::Int32
kac_chains_r_hat(::Type{Float32}, chains, quantity, r_hat) =
    @ccall libkac.kacf_chains_r_hat(chains::Ptr{Cvoid}, quantity::UInt32, r_hat::Ptr{Float32})::Int32
kac_history_bytes(::Type{Float64}, options) =
    @ccall libkac.kac_history_bytes(options::Ptr{kac_history_options})::Csize_t
kac_history_bytes(::Type{Float32}, options) =
    @ccall libkac.kacf_history_bytes(options::Ptr{kac_history_options})::Csize_t
kac_history_init(::Type{Float64}, history, buffer, bytes, options) =
    @ccall libkac.kac_history_init(history::Ptr{Ptr{Cvoid}}, buffer::Ptr{Cvoid}, bytes::Csize_t, options::Ptr{kac_history_options})::Int32
kac_history_init(::Type{Float32}, history, buffer, bytes, options) =
    @ccall libkac.kacf_history_init(history::Ptr{Ptr{Cvoid}}, buffer::Ptr{Cvoid}, bytes::Csize_t, options::Ptr{kac_history_options})::Int32
kac_history_refusal(::Type{Float64}, buffer, bytes, options) =
    @ccall libkac.kac_history_refusal(buffer::Ptr{Cvoid}, bytes::Csize_t, options::Ptr{kac_history_options})::Ptr{Cchar}
kac_history_refusal(::Type{Float32}, buffer, bytes, options) =
    @ccall libkac.kacf_history_refusal(buffer::Ptr{Cvoid}, bytes::Csize_t, options::Ptr{kac_history_options})::Ptr{Cchar}
kac_history_reset(::Type{Float64}, history) =
    @ccall libkac.kac_history_reset(history::Ptr{Cvoid})::Int32
kac_history_reset(::Type{Float32}, history) =
    @ccall libkac.kacf_history_reset(history::Ptr{Cvoid})::Int32
kac_history_record(::Type{Float64}, history, cloud) =
    @ccall libkac.kac_history_record(history::Ptr{Cvoid}, cloud::Ptr{Cvoid})::Int32
kac_history_record(::Type{Float32}, history, cloud) =
    @ccall libkac.kacf_history_record(history::Ptr{Cvoid}, cloud::Ptr{Cvoid})::Int32
kac_history_first_step(::Type{Float64}, history) =
    @ccall libkac.kac_history_first_step(history::Ptr{Cvoid})::UInt64
kac_history_first_step(::Type{Float32}, history) =
    @ccall libkac.kacf_history_first_step(history::Ptr{Cvoid})::UInt64
kac_history_length(::Type{Float64}, history) =
    @ccall libkac.kac_history_length(history::Ptr{Cvoid})::UInt32
kac_history_length(::Type{Float32}, history) =
    @ccall libkac.kacf_history_length(history::Ptr{Cvoid})::UInt32
kac_history_column(::Type{Float64}, history, step, coordinate) =
    @ccall libkac.kac_history_column(history::Ptr{Cvoid}, step::UInt64, coordinate::UInt32)::Ptr{Float64}
kac_history_column(::Type{Float32}, history, step, coordinate) =
    @ccall libkac.kacf_history_column(history::Ptr{Cvoid}, step::UInt64, coordinate::UInt32)::Ptr{Float32}
kac_history_payloads(::Type{Float64}, history, step) =
    @ccall libkac.kac_history_payloads(history::Ptr{Cvoid}, step::UInt64)::Ptr{Cvoid}
kac_history_payloads(::Type{Float32}, history, step) =
    @ccall libkac.kacf_history_payloads(history::Ptr{Cvoid}, step::UInt64)::Ptr{Cvoid}
kac_history_log_weights(::Type{Float64}, history, step) =
    @ccall libkac.kac_history_log_weights(history::Ptr{Cvoid}, step::UInt64)::Ptr{Float64}
kac_history_log_weights(::Type{Float32}, history, step) =
    @ccall libkac.kacf_history_log_weights(history::Ptr{Cvoid}, step::UInt64)::Ptr{Float32}
kac_history_parents(::Type{Float64}, history, step) =
    @ccall libkac.kac_history_parents(history::Ptr{Cvoid}, step::UInt64)::Ptr{UInt32}
kac_history_parents(::Type{Float32}, history, step) =
    @ccall libkac.kacf_history_parents(history::Ptr{Cvoid}, step::UInt64)::Ptr{UInt32}
kac_history_at(::Type{Float64}, history, step, cloud) =
    @ccall libkac.kac_history_at(history::Ptr{Cvoid}, step::UInt64, cloud::Ptr{Ptr{Cvoid}})::Int32
kac_history_at(::Type{Float32}, history, step, cloud) =
    @ccall libkac.kacf_history_at(history::Ptr{Cvoid}, step::UInt64, cloud::Ptr{Ptr{Cvoid}})::Int32
kac_history_distinct(::Type{Float64}, history, step, distinct) =
    @ccall libkac.kac_history_distinct(history::Ptr{Cvoid}, step::UInt64, distinct::Ptr{UInt32})::Int32
kac_history_distinct(::Type{Float32}, history, step, distinct) =
    @ccall libkac.kacf_history_distinct(history::Ptr{Cvoid}, step::UInt64, distinct::Ptr{UInt32})::Int32
kac_history_line(::Type{Float64}, history, particle, path) =
    @ccall libkac.kac_history_line(history::Ptr{Cvoid}, particle::UInt32, path::Ptr{Ptr{kac_path{Float64}}})::Int32
kac_history_line(::Type{Float32}, history, particle, path) =
    @ccall libkac.kacf_history_line(history::Ptr{Cvoid}, particle::UInt32, path::Ptr{Ptr{kac_path{Float32}}})::Int32
kac_history_draw(::Type{Float64}, history, generator, path) =
    @ccall libkac.kac_history_draw(history::Ptr{Cvoid}, generator::Ptr{kac_generator}, path::Ptr{Ptr{kac_path{Float64}}})::Int32
kac_history_draw(::Type{Float32}, history, generator, path) =
    @ccall libkac.kacf_history_draw(history::Ptr{Cvoid}, generator::Ptr{kac_generator}, path::Ptr{Ptr{kac_path{Float32}}})::Int32
kac_history_expectation(::Type{Float64}, history, function_, context, expectation) =
    @ccall libkac.kac_history_expectation(history::Ptr{Cvoid}, function_::Ptr{Cvoid}, context::Ptr{Cvoid}, expectation::Ptr{Float64})::Int32
kac_history_expectation(::Type{Float32}, history, function_, context, expectation) =
    @ccall libkac.kacf_history_expectation(history::Ptr{Cvoid}, function_::Ptr{Cvoid}, context::Ptr{Cvoid}, expectation::Ptr{Float32})::Int32
kac_path_chain_bytes(::Type{Float64}, model, series, options) =
    @ccall libkac.kac_path_chain_bytes(model::Ptr{kac_filter_model{Float64}}, series::Ptr{kac_series}, options::Ptr{kac_path_chain_options{Float64}})::Csize_t
kac_path_chain_bytes(::Type{Float32}, model, series, options) =
    @ccall libkac.kacf_path_chain_bytes(model::Ptr{kac_filter_model{Float32}}, series::Ptr{kac_series}, options::Ptr{kac_path_chain_options{Float32}})::Csize_t
kac_path_chain_init(::Type{Float64}, chain, buffer, bytes, model, series, options) =
    @ccall libkac.kac_path_chain_init(chain::Ptr{Ptr{Cvoid}}, buffer::Ptr{Cvoid}, bytes::Csize_t, model::Ptr{kac_filter_model{Float64}}, series::Ptr{kac_series}, options::Ptr{kac_path_chain_options{Float64}})::Int32
kac_path_chain_init(::Type{Float32}, chain, buffer, bytes, model, series, options) =
    @ccall libkac.kacf_path_chain_init(chain::Ptr{Ptr{Cvoid}}, buffer::Ptr{Cvoid}, bytes::Csize_t, model::Ptr{kac_filter_model{Float32}}, series::Ptr{kac_series}, options::Ptr{kac_path_chain_options{Float32}})::Int32
kac_path_chain_refusal(::Type{Float64}, buffer, bytes, model, series, options) =
    @ccall libkac.kac_path_chain_refusal(buffer::Ptr{Cvoid}, bytes::Csize_t, model::Ptr{kac_filter_model{Float64}}, series::Ptr{kac_series}, options::Ptr{kac_path_chain_options{Float64}})::Ptr{Cchar}
kac_path_chain_refusal(::Type{Float32}, buffer, bytes, model, series, options) =
    @ccall libkac.kacf_path_chain_refusal(buffer::Ptr{Cvoid}, bytes::Csize_t, model::Ptr{kac_filter_model{Float32}}, series::Ptr{kac_series}, options::Ptr{kac_path_chain_options{Float32}})::Ptr{Cchar}
kac_path_chain_reset(::Type{Float64}, chain, seed) =
    @ccall libkac.kac_path_chain_reset(chain::Ptr{Cvoid}, seed::UInt64)::Int32
kac_path_chain_reset(::Type{Float32}, chain, seed) =
    @ccall libkac.kacf_path_chain_reset(chain::Ptr{Cvoid}, seed::UInt64)::Int32
kac_path_chain_set_context(::Type{Float64}, chain, context) =
    @ccall libkac.kac_path_chain_set_context(chain::Ptr{Cvoid}, context::Ptr{Cvoid})::Int32
kac_path_chain_set_context(::Type{Float32}, chain, context) =
    @ccall libkac.kacf_path_chain_set_context(chain::Ptr{Cvoid}, context::Ptr{Cvoid})::Int32
kac_path_chain_set_path(::Type{Float64}, chain, states, payloads, length) =
    @ccall libkac.kac_path_chain_set_path(chain::Ptr{Cvoid}, states::Ptr{Float64}, payloads::Ptr{Cvoid}, length::Csize_t)::Int32
kac_path_chain_set_path(::Type{Float32}, chain, states, payloads, length) =
    @ccall libkac.kacf_path_chain_set_path(chain::Ptr{Cvoid}, states::Ptr{Float32}, payloads::Ptr{Cvoid}, length::Csize_t)::Int32
kac_path_chain_run(::Type{Float64}, chain, sweeps) =
    @ccall libkac.kac_path_chain_run(chain::Ptr{Cvoid}, sweeps::UInt64)::Int32
kac_path_chain_run(::Type{Float32}, chain, sweeps) =
    @ccall libkac.kacf_path_chain_run(chain::Ptr{Cvoid}, sweeps::UInt64)::Int32
kac_path_chain_path(::Type{Float64}, chain) =
    @ccall libkac.kac_path_chain_path(chain::Ptr{Cvoid})::Ptr{kac_path{Float64}}
kac_path_chain_path(::Type{Float32}, chain) =
    @ccall libkac.kacf_path_chain_path(chain::Ptr{Cvoid})::Ptr{kac_path{Float32}}
kac_path_chain_sweeps(::Type{Float64}, chain) =
    @ccall libkac.kac_path_chain_sweeps(chain::Ptr{Cvoid})::UInt64
kac_path_chain_sweeps(::Type{Float32}, chain) =
    @ccall libkac.kacf_path_chain_sweeps(chain::Ptr{Cvoid})::UInt64
kac_path_chain_draws(::Type{Float64}, chain) =
    @ccall libkac.kac_path_chain_draws(chain::Ptr{Cvoid})::UInt64
kac_path_chain_draws(::Type{Float32}, chain) =
    @ccall libkac.kacf_path_chain_draws(chain::Ptr{Cvoid})::UInt64
kac_path_chain_acceptance_rate(::Type{Float64}, chain) =
    @ccall libkac.kac_path_chain_acceptance_rate(chain::Ptr{Cvoid})::Float64
kac_path_chain_acceptance_rate(::Type{Float32}, chain) =
    @ccall libkac.kacf_path_chain_acceptance_rate(chain::Ptr{Cvoid})::Float32
kac_path_chain_log_likelihood(::Type{Float64}, chain) =
    @ccall libkac.kac_path_chain_log_likelihood(chain::Ptr{Cvoid})::Float64
kac_path_chain_log_likelihood(::Type{Float32}, chain) =
    @ccall libkac.kacf_path_chain_log_likelihood(chain::Ptr{Cvoid})::Float32
kac_path_chain_mean(::Type{Float64}, chain, quantity, mean) =
    @ccall libkac.kac_path_chain_mean(chain::Ptr{Cvoid}, quantity::UInt32, mean::Ptr{Float64})::Int32
kac_path_chain_mean(::Type{Float32}, chain, quantity, mean) =
    @ccall libkac.kacf_path_chain_mean(chain::Ptr{Cvoid}, quantity::UInt32, mean::Ptr{Float32})::Int32
kac_path_chain_variance(::Type{Float64}, chain, quantity, variance) =
    @ccall libkac.kac_path_chain_variance(chain::Ptr{Cvoid}, quantity::UInt32, variance::Ptr{Float64})::Int32
kac_path_chain_variance(::Type{Float32}, chain, quantity, variance) =
    @ccall libkac.kacf_path_chain_variance(chain::Ptr{Cvoid}, quantity::UInt32, variance::Ptr{Float32})::Int32
kac_path_chain_estimate(::Type{Float64}, chain, quantity, estimate) =
    @ccall libkac.kac_path_chain_estimate(chain::Ptr{Cvoid}, quantity::UInt32, estimate::Ptr{kac_estimate{Float64}})::Int32
kac_path_chain_estimate(::Type{Float32}, chain, quantity, estimate) =
    @ccall libkac.kacf_path_chain_estimate(chain::Ptr{Cvoid}, quantity::UInt32, estimate::Ptr{kac_estimate{Float32}})::Int32
kac_path_chain_effective_sample_size(::Type{Float64}, chain, quantity, size) =
    @ccall libkac.kac_path_chain_effective_sample_size(chain::Ptr{Cvoid}, quantity::UInt32, size::Ptr{Float64})::Int32
kac_path_chain_effective_sample_size(::Type{Float32}, chain, quantity, size) =
    @ccall libkac.kacf_path_chain_effective_sample_size(chain::Ptr{Cvoid}, quantity::UInt32, size::Ptr{Float32})::Int32
kac_path_chain_r_hat(::Type{Float64}, chain, quantity, r_hat) =
    @ccall libkac.kac_path_chain_r_hat(chain::Ptr{Cvoid}, quantity::UInt32, r_hat::Ptr{Float64})::Int32
kac_path_chain_r_hat(::Type{Float32}, chain, quantity, r_hat) =
    @ccall libkac.kacf_path_chain_r_hat(chain::Ptr{Cvoid}, quantity::UInt32, r_hat::Ptr{Float32})::Int32
kac_fixed_lag_bytes(::Type{Float64}, options) =
    @ccall libkac.kac_fixed_lag_bytes(options::Ptr{kac_fixed_lag_options})::Csize_t
kac_fixed_lag_bytes(::Type{Float32}, options) =
    @ccall libkac.kacf_fixed_lag_bytes(options::Ptr{kac_fixed_lag_options})::Csize_t
kac_fixed_lag_init(::Type{Float64}, smoother, buffer, bytes, options) =
    @ccall libkac.kac_fixed_lag_init(smoother::Ptr{Ptr{Cvoid}}, buffer::Ptr{Cvoid}, bytes::Csize_t, options::Ptr{kac_fixed_lag_options})::Int32
kac_fixed_lag_init(::Type{Float32}, smoother, buffer, bytes, options) =
    @ccall libkac.kacf_fixed_lag_init(smoother::Ptr{Ptr{Cvoid}}, buffer::Ptr{Cvoid}, bytes::Csize_t, options::Ptr{kac_fixed_lag_options})::Int32
kac_fixed_lag_refusal(::Type{Float64}, buffer, bytes, options) =
    @ccall libkac.kac_fixed_lag_refusal(buffer::Ptr{Cvoid}, bytes::Csize_t, options::Ptr{kac_fixed_lag_options})::Ptr{Cchar}
kac_fixed_lag_refusal(::Type{Float32}, buffer, bytes, options) =
    @ccall libkac.kacf_fixed_lag_refusal(buffer::Ptr{Cvoid}, bytes::Csize_t, options::Ptr{kac_fixed_lag_options})::Ptr{Cchar}
kac_fixed_lag_reset(::Type{Float64}, smoother) =
    @ccall libkac.kac_fixed_lag_reset(smoother::Ptr{Cvoid})::Int32
kac_fixed_lag_reset(::Type{Float32}, smoother) =
    @ccall libkac.kacf_fixed_lag_reset(smoother::Ptr{Cvoid})::Int32
kac_fixed_lag_record(::Type{Float64}, smoother, cloud) =
    @ccall libkac.kac_fixed_lag_record(smoother::Ptr{Cvoid}, cloud::Ptr{Cvoid})::Int32
kac_fixed_lag_record(::Type{Float32}, smoother, cloud) =
    @ccall libkac.kacf_fixed_lag_record(smoother::Ptr{Cvoid}, cloud::Ptr{Cvoid})::Int32
kac_fixed_lag_first_step(::Type{Float64}, smoother) =
    @ccall libkac.kac_fixed_lag_first_step(smoother::Ptr{Cvoid})::UInt64
kac_fixed_lag_first_step(::Type{Float32}, smoother) =
    @ccall libkac.kacf_fixed_lag_first_step(smoother::Ptr{Cvoid})::UInt64
kac_fixed_lag_length(::Type{Float64}, smoother) =
    @ccall libkac.kac_fixed_lag_length(smoother::Ptr{Cvoid})::UInt32
kac_fixed_lag_length(::Type{Float32}, smoother) =
    @ccall libkac.kacf_fixed_lag_length(smoother::Ptr{Cvoid})::UInt32
kac_fixed_lag_at(::Type{Float64}, smoother, step, cloud) =
    @ccall libkac.kac_fixed_lag_at(smoother::Ptr{Cvoid}, step::UInt64, cloud::Ptr{Ptr{Cvoid}})::Int32
kac_fixed_lag_at(::Type{Float32}, smoother, step, cloud) =
    @ccall libkac.kacf_fixed_lag_at(smoother::Ptr{Cvoid}, step::UInt64, cloud::Ptr{Ptr{Cvoid}})::Int32
kac_fixed_lag_distinct(::Type{Float64}, smoother, step, distinct) =
    @ccall libkac.kac_fixed_lag_distinct(smoother::Ptr{Cvoid}, step::UInt64, distinct::Ptr{UInt32})::Int32
kac_fixed_lag_distinct(::Type{Float32}, smoother, step, distinct) =
    @ccall libkac.kacf_fixed_lag_distinct(smoother::Ptr{Cvoid}, step::UInt64, distinct::Ptr{UInt32})::Int32
kac_backward_bytes(::Type{Float64}, options) =
    @ccall libkac.kac_backward_bytes(options::Ptr{kac_backward_options})::Csize_t
kac_backward_bytes(::Type{Float32}, options) =
    @ccall libkac.kacf_backward_bytes(options::Ptr{kac_backward_options})::Csize_t
kac_backward_init(::Type{Float64}, sampler, buffer, bytes, options) =
    @ccall libkac.kac_backward_init(sampler::Ptr{Ptr{Cvoid}}, buffer::Ptr{Cvoid}, bytes::Csize_t, options::Ptr{kac_backward_options})::Int32
kac_backward_init(::Type{Float32}, sampler, buffer, bytes, options) =
    @ccall libkac.kacf_backward_init(sampler::Ptr{Ptr{Cvoid}}, buffer::Ptr{Cvoid}, bytes::Csize_t, options::Ptr{kac_backward_options})::Int32
kac_backward_refusal(::Type{Float64}, buffer, bytes, options) =
    @ccall libkac.kac_backward_refusal(buffer::Ptr{Cvoid}, bytes::Csize_t, options::Ptr{kac_backward_options})::Ptr{Cchar}
kac_backward_refusal(::Type{Float32}, buffer, bytes, options) =
    @ccall libkac.kacf_backward_refusal(buffer::Ptr{Cvoid}, bytes::Csize_t, options::Ptr{kac_backward_options})::Ptr{Cchar}
kac_backward_start(::Type{Float64}, sampler, history, seed) =
    @ccall libkac.kac_backward_start(sampler::Ptr{Cvoid}, history::Ptr{Cvoid}, seed::UInt64)::Int32
kac_backward_start(::Type{Float32}, sampler, history, seed) =
    @ccall libkac.kacf_backward_start(sampler::Ptr{Cvoid}, history::Ptr{Cvoid}, seed::UInt64)::Int32
kac_backward_set_history(::Type{Float64}, sampler, history) =
    @ccall libkac.kac_backward_set_history(sampler::Ptr{Cvoid}, history::Ptr{Cvoid})::Int32
kac_backward_set_history(::Type{Float32}, sampler, history) =
    @ccall libkac.kacf_backward_set_history(sampler::Ptr{Cvoid}, history::Ptr{Cvoid})::Int32
kac_backward_reached(::Type{Float64}, sampler) =
    @ccall libkac.kac_backward_reached(sampler::Ptr{Cvoid})::UInt64
kac_backward_reached(::Type{Float32}, sampler) =
    @ccall libkac.kacf_backward_reached(sampler::Ptr{Cvoid})::UInt64
kac_backward_densities(::Type{Float64}, sampler) =
    @ccall libkac.kac_backward_densities(sampler::Ptr{Cvoid})::UInt64
kac_backward_densities(::Type{Float32}, sampler) =
    @ccall libkac.kacf_backward_densities(sampler::Ptr{Cvoid})::UInt64
kac_backward_step(::Type{Float64}, sampler, model, control) =
    @ccall libkac.kac_backward_step(sampler::Ptr{Cvoid}, model::Ptr{kac_filter_model{Float64}}, control::Ptr{Cvoid})::Int32
kac_backward_step(::Type{Float32}, sampler, model, control) =
    @ccall libkac.kacf_backward_step(sampler::Ptr{Cvoid}, model::Ptr{kac_filter_model{Float32}}, control::Ptr{Cvoid})::Int32
kac_backward_run(::Type{Float64}, sampler, model, series, series_step) =
    @ccall libkac.kac_backward_run(sampler::Ptr{Cvoid}, model::Ptr{kac_filter_model{Float64}}, series::Ptr{kac_series}, series_step::UInt64)::Int32
kac_backward_run(::Type{Float32}, sampler, model, series, series_step) =
    @ccall libkac.kacf_backward_run(sampler::Ptr{Cvoid}, model::Ptr{kac_filter_model{Float32}}, series::Ptr{kac_series}, series_step::UInt64)::Int32
kac_backward_at(::Type{Float64}, sampler, step, cloud) =
    @ccall libkac.kac_backward_at(sampler::Ptr{Cvoid}, step::UInt64, cloud::Ptr{Ptr{Cvoid}})::Int32
kac_backward_at(::Type{Float32}, sampler, step, cloud) =
    @ccall libkac.kacf_backward_at(sampler::Ptr{Cvoid}, step::UInt64, cloud::Ptr{Ptr{Cvoid}})::Int32
kac_backward_distinct(::Type{Float64}, sampler, step, distinct) =
    @ccall libkac.kac_backward_distinct(sampler::Ptr{Cvoid}, step::UInt64, distinct::Ptr{UInt32})::Int32
kac_backward_distinct(::Type{Float32}, sampler, step, distinct) =
    @ccall libkac.kacf_backward_distinct(sampler::Ptr{Cvoid}, step::UInt64, distinct::Ptr{UInt32})::Int32
kac_backward_path(::Type{Float64}, sampler, index, path) =
    @ccall libkac.kac_backward_path(sampler::Ptr{Cvoid}, index::UInt32, path::Ptr{Ptr{kac_path{Float64}}})::Int32
kac_backward_path(::Type{Float32}, sampler, index, path) =
    @ccall libkac.kacf_backward_path(sampler::Ptr{Cvoid}, index::UInt32, path::Ptr{Ptr{kac_path{Float32}}})::Int32
kac_backward_expectation(::Type{Float64}, sampler, function_, context, expectation) =
    @ccall libkac.kac_backward_expectation(sampler::Ptr{Cvoid}, function_::Ptr{Cvoid}, context::Ptr{Cvoid}, expectation::Ptr{Float64})::Int32
kac_backward_expectation(::Type{Float32}, sampler, function_, context, expectation) =
    @ccall libkac.kacf_backward_expectation(sampler::Ptr{Cvoid}, function_::Ptr{Cvoid}, context::Ptr{Cvoid}, expectation::Ptr{Float32})::Int32
kac_rejuvenator_bytes(::Type{Float64}, target, options) =
    @ccall libkac.kac_rejuvenator_bytes(target::Ptr{kac_rejuvenation_target{Float64}}, options::Ptr{kac_rejuvenation_options})::Csize_t
kac_rejuvenator_bytes(::Type{Float32}, target, options) =
    @ccall libkac.kacf_rejuvenator_bytes(target::Ptr{kac_rejuvenation_target{Float32}}, options::Ptr{kac_rejuvenation_options})::Csize_t
kac_rejuvenator_init(::Type{Float64}, rejuvenator, buffer, bytes, target, kernel, options) =
    @ccall libkac.kac_rejuvenator_init(rejuvenator::Ptr{Ptr{Cvoid}}, buffer::Ptr{Cvoid}, bytes::Csize_t, target::Ptr{kac_rejuvenation_target{Float64}}, kernel::Ptr{kac_kernel{Float64}}, options::Ptr{kac_rejuvenation_options})::Int32
kac_rejuvenator_init(::Type{Float32}, rejuvenator, buffer, bytes, target, kernel, options) =
    @ccall libkac.kacf_rejuvenator_init(rejuvenator::Ptr{Ptr{Cvoid}}, buffer::Ptr{Cvoid}, bytes::Csize_t, target::Ptr{kac_rejuvenation_target{Float32}}, kernel::Ptr{kac_kernel{Float32}}, options::Ptr{kac_rejuvenation_options})::Int32
kac_rejuvenator_refusal(::Type{Float64}, buffer, bytes, target, kernel, options) =
    @ccall libkac.kac_rejuvenator_refusal(buffer::Ptr{Cvoid}, bytes::Csize_t, target::Ptr{kac_rejuvenation_target{Float64}}, kernel::Ptr{kac_kernel{Float64}}, options::Ptr{kac_rejuvenation_options})::Ptr{Cchar}
kac_rejuvenator_refusal(::Type{Float32}, buffer, bytes, target, kernel, options) =
    @ccall libkac.kacf_rejuvenator_refusal(buffer::Ptr{Cvoid}, bytes::Csize_t, target::Ptr{kac_rejuvenation_target{Float32}}, kernel::Ptr{kac_kernel{Float32}}, options::Ptr{kac_rejuvenation_options})::Ptr{Cchar}
kac_rejuvenator_reset(::Type{Float64}, rejuvenator) =
    @ccall libkac.kac_rejuvenator_reset(rejuvenator::Ptr{Cvoid})::Int32
kac_rejuvenator_reset(::Type{Float32}, rejuvenator) =
    @ccall libkac.kacf_rejuvenator_reset(rejuvenator::Ptr{Cvoid})::Int32
kac_rejuvenator_set_target(::Type{Float64}, rejuvenator, target) =
    @ccall libkac.kac_rejuvenator_set_target(rejuvenator::Ptr{Cvoid}, target::Ptr{kac_rejuvenation_target{Float64}})::Int32
kac_rejuvenator_set_target(::Type{Float32}, rejuvenator, target) =
    @ccall libkac.kacf_rejuvenator_set_target(rejuvenator::Ptr{Cvoid}, target::Ptr{kac_rejuvenation_target{Float32}})::Int32
kac_rejuvenator_move(::Type{Float64}, rejuvenator, cloud) =
    @ccall libkac.kac_rejuvenator_move(rejuvenator::Ptr{Cvoid}, cloud::Ptr{Cvoid})::Int32
kac_rejuvenator_move(::Type{Float32}, rejuvenator, cloud) =
    @ccall libkac.kacf_rejuvenator_move(rejuvenator::Ptr{Cvoid}, cloud::Ptr{Cvoid})::Int32
kac_rejuvenator_acceptance_rate(::Type{Float64}, rejuvenator) =
    @ccall libkac.kac_rejuvenator_acceptance_rate(rejuvenator::Ptr{Cvoid})::Float64
kac_rejuvenator_acceptance_rate(::Type{Float32}, rejuvenator) =
    @ccall libkac.kacf_rejuvenator_acceptance_rate(rejuvenator::Ptr{Cvoid})::Float32
kac_refresher_bytes(::Type{Float64}, shape, options) =
    @ccall libkac.kac_refresher_bytes(shape::Ptr{kac_shape}, options::Ptr{kac_rejuvenation_options})::Csize_t
kac_refresher_bytes(::Type{Float32}, shape, options) =
    @ccall libkac.kacf_refresher_bytes(shape::Ptr{kac_shape}, options::Ptr{kac_rejuvenation_options})::Csize_t
kac_refresher_init(::Type{Float64}, refresher, buffer, bytes, shape, options) =
    @ccall libkac.kac_refresher_init(refresher::Ptr{Ptr{Cvoid}}, buffer::Ptr{Cvoid}, bytes::Csize_t, shape::Ptr{kac_shape}, options::Ptr{kac_rejuvenation_options})::Int32
kac_refresher_init(::Type{Float32}, refresher, buffer, bytes, shape, options) =
    @ccall libkac.kacf_refresher_init(refresher::Ptr{Ptr{Cvoid}}, buffer::Ptr{Cvoid}, bytes::Csize_t, shape::Ptr{kac_shape}, options::Ptr{kac_rejuvenation_options})::Int32
kac_refresher_refusal(::Type{Float64}, buffer, bytes, shape, options) =
    @ccall libkac.kac_refresher_refusal(buffer::Ptr{Cvoid}, bytes::Csize_t, shape::Ptr{kac_shape}, options::Ptr{kac_rejuvenation_options})::Ptr{Cchar}
kac_refresher_refusal(::Type{Float32}, buffer, bytes, shape, options) =
    @ccall libkac.kacf_refresher_refusal(buffer::Ptr{Cvoid}, bytes::Csize_t, shape::Ptr{kac_shape}, options::Ptr{kac_rejuvenation_options})::Ptr{Cchar}
kac_refresher_step(::Type{Float64}, refresher, filter, observation, control) =
    @ccall libkac.kac_refresher_step(refresher::Ptr{Cvoid}, filter::Ptr{Cvoid}, observation::Ptr{Cvoid}, control::Ptr{Cvoid})::Int32
kac_refresher_step(::Type{Float32}, refresher, filter, observation, control) =
    @ccall libkac.kacf_refresher_step(refresher::Ptr{Cvoid}, filter::Ptr{Cvoid}, observation::Ptr{Cvoid}, control::Ptr{Cvoid})::Int32
kac_refresher_run(::Type{Float64}, refresher, filter, series) =
    @ccall libkac.kac_refresher_run(refresher::Ptr{Cvoid}, filter::Ptr{Cvoid}, series::Ptr{kac_series})::Int32
kac_refresher_run(::Type{Float32}, refresher, filter, series) =
    @ccall libkac.kacf_refresher_run(refresher::Ptr{Cvoid}, filter::Ptr{Cvoid}, series::Ptr{kac_series})::Int32
kac_refresher_acceptance_rate(::Type{Float64}, refresher) =
    @ccall libkac.kac_refresher_acceptance_rate(refresher::Ptr{Cvoid})::Float64
kac_refresher_acceptance_rate(::Type{Float32}, refresher) =
    @ccall libkac.kacf_refresher_acceptance_rate(refresher::Ptr{Cvoid})::Float32
kac_pmmh_bytes(::Type{Float64}, parameters, model, series, options) =
    @ccall libkac.kac_pmmh_bytes(parameters::Ptr{kac_parameters{Float64}}, model::Ptr{kac_filter_model{Float64}}, series::Ptr{kac_series}, options::Ptr{kac_pmmh_options{Float64}})::Csize_t
kac_pmmh_bytes(::Type{Float32}, parameters, model, series, options) =
    @ccall libkac.kacf_pmmh_bytes(parameters::Ptr{kac_parameters{Float32}}, model::Ptr{kac_filter_model{Float32}}, series::Ptr{kac_series}, options::Ptr{kac_pmmh_options{Float32}})::Csize_t
kac_pmmh_init(::Type{Float64}, pmmh, buffer, bytes, parameters, model, series, options) =
    @ccall libkac.kac_pmmh_init(pmmh::Ptr{Ptr{Cvoid}}, buffer::Ptr{Cvoid}, bytes::Csize_t, parameters::Ptr{kac_parameters{Float64}}, model::Ptr{kac_filter_model{Float64}}, series::Ptr{kac_series}, options::Ptr{kac_pmmh_options{Float64}})::Int32
kac_pmmh_init(::Type{Float32}, pmmh, buffer, bytes, parameters, model, series, options) =
    @ccall libkac.kacf_pmmh_init(pmmh::Ptr{Ptr{Cvoid}}, buffer::Ptr{Cvoid}, bytes::Csize_t, parameters::Ptr{kac_parameters{Float32}}, model::Ptr{kac_filter_model{Float32}}, series::Ptr{kac_series}, options::Ptr{kac_pmmh_options{Float32}})::Int32
kac_pmmh_refusal(::Type{Float64}, buffer, bytes, parameters, model, series, options) =
    @ccall libkac.kac_pmmh_refusal(buffer::Ptr{Cvoid}, bytes::Csize_t, parameters::Ptr{kac_parameters{Float64}}, model::Ptr{kac_filter_model{Float64}}, series::Ptr{kac_series}, options::Ptr{kac_pmmh_options{Float64}})::Ptr{Cchar}
kac_pmmh_refusal(::Type{Float32}, buffer, bytes, parameters, model, series, options) =
    @ccall libkac.kacf_pmmh_refusal(buffer::Ptr{Cvoid}, bytes::Csize_t, parameters::Ptr{kac_parameters{Float32}}, model::Ptr{kac_filter_model{Float32}}, series::Ptr{kac_series}, options::Ptr{kac_pmmh_options{Float32}})::Ptr{Cchar}
kac_pmmh_reset(::Type{Float64}, pmmh, seed) =
    @ccall libkac.kac_pmmh_reset(pmmh::Ptr{Cvoid}, seed::UInt64)::Int32
kac_pmmh_reset(::Type{Float32}, pmmh, seed) =
    @ccall libkac.kacf_pmmh_reset(pmmh::Ptr{Cvoid}, seed::UInt64)::Int32
kac_pmmh_set_context(::Type{Float64}, pmmh, context) =
    @ccall libkac.kac_pmmh_set_context(pmmh::Ptr{Cvoid}, context::Ptr{Cvoid})::Int32
kac_pmmh_set_context(::Type{Float32}, pmmh, context) =
    @ccall libkac.kacf_pmmh_set_context(pmmh::Ptr{Cvoid}, context::Ptr{Cvoid})::Int32
kac_pmmh_warm_up(::Type{Float64}, pmmh, transitions) =
    @ccall libkac.kac_pmmh_warm_up(pmmh::Ptr{Cvoid}, transitions::UInt64)::Int32
kac_pmmh_warm_up(::Type{Float32}, pmmh, transitions) =
    @ccall libkac.kacf_pmmh_warm_up(pmmh::Ptr{Cvoid}, transitions::UInt64)::Int32
kac_pmmh_run(::Type{Float64}, pmmh, draws) =
    @ccall libkac.kac_pmmh_run(pmmh::Ptr{Cvoid}, draws::UInt64)::Int32
kac_pmmh_run(::Type{Float32}, pmmh, draws) =
    @ccall libkac.kacf_pmmh_run(pmmh::Ptr{Cvoid}, draws::UInt64)::Int32
kac_pmmh_sample(::Type{Float64}, pmmh, rows, draws, payloads) =
    @ccall libkac.kac_pmmh_sample(pmmh::Ptr{Cvoid}, rows::Csize_t, draws::Ptr{Float64}, payloads::Ptr{Cvoid})::Int32
kac_pmmh_sample(::Type{Float32}, pmmh, rows, draws, payloads) =
    @ccall libkac.kacf_pmmh_sample(pmmh::Ptr{Cvoid}, rows::Csize_t, draws::Ptr{Float32}, payloads::Ptr{Cvoid})::Int32
kac_pmmh_measure_noise(::Type{Float64}, pmmh, parameters, repeats, noise) =
    @ccall libkac.kac_pmmh_measure_noise(pmmh::Ptr{Cvoid}, parameters::Ptr{Float64}, repeats::UInt32, noise::Ptr{kac_pmmh_noise{Float64}})::Int32
kac_pmmh_measure_noise(::Type{Float32}, pmmh, parameters, repeats, noise) =
    @ccall libkac.kacf_pmmh_measure_noise(pmmh::Ptr{Cvoid}, parameters::Ptr{Float32}, repeats::UInt32, noise::Ptr{kac_pmmh_noise{Float32}})::Int32
kac_pmmh_chains(::Type{Float64}, pmmh) =
    @ccall libkac.kac_pmmh_chains(pmmh::Ptr{Cvoid})::UInt32
kac_pmmh_chains(::Type{Float32}, pmmh) =
    @ccall libkac.kacf_pmmh_chains(pmmh::Ptr{Cvoid})::UInt32
kac_pmmh_quantities(::Type{Float64}, pmmh) =
    @ccall libkac.kac_pmmh_quantities(pmmh::Ptr{Cvoid})::UInt32
kac_pmmh_quantities(::Type{Float32}, pmmh) =
    @ccall libkac.kacf_pmmh_quantities(pmmh::Ptr{Cvoid})::UInt32
kac_pmmh_warm_up_left(::Type{Float64}, pmmh) =
    @ccall libkac.kac_pmmh_warm_up_left(pmmh::Ptr{Cvoid})::UInt64
kac_pmmh_warm_up_left(::Type{Float32}, pmmh) =
    @ccall libkac.kacf_pmmh_warm_up_left(pmmh::Ptr{Cvoid})::UInt64
kac_pmmh_draws(::Type{Float64}, pmmh) =
    @ccall libkac.kac_pmmh_draws(pmmh::Ptr{Cvoid})::UInt64
kac_pmmh_draws(::Type{Float32}, pmmh) =
    @ccall libkac.kacf_pmmh_draws(pmmh::Ptr{Cvoid})::UInt64
kac_pmmh_acceptance_rate(::Type{Float64}, pmmh) =
    @ccall libkac.kac_pmmh_acceptance_rate(pmmh::Ptr{Cvoid})::Float64
kac_pmmh_acceptance_rate(::Type{Float32}, pmmh) =
    @ccall libkac.kacf_pmmh_acceptance_rate(pmmh::Ptr{Cvoid})::Float32
kac_pmmh_scale(::Type{Float64}, pmmh) =
    @ccall libkac.kac_pmmh_scale(pmmh::Ptr{Cvoid})::Float64
kac_pmmh_scale(::Type{Float32}, pmmh) =
    @ccall libkac.kacf_pmmh_scale(pmmh::Ptr{Cvoid})::Float32
kac_pmmh_deviation(::Type{Float64}, pmmh, parameter) =
    @ccall libkac.kac_pmmh_deviation(pmmh::Ptr{Cvoid}, parameter::UInt32)::Float64
kac_pmmh_deviation(::Type{Float32}, pmmh, parameter) =
    @ccall libkac.kacf_pmmh_deviation(pmmh::Ptr{Cvoid}, parameter::UInt32)::Float32
kac_pmmh_mean(::Type{Float64}, pmmh, quantity, mean) =
    @ccall libkac.kac_pmmh_mean(pmmh::Ptr{Cvoid}, quantity::UInt32, mean::Ptr{Float64})::Int32
kac_pmmh_mean(::Type{Float32}, pmmh, quantity, mean) =
    @ccall libkac.kacf_pmmh_mean(pmmh::Ptr{Cvoid}, quantity::UInt32, mean::Ptr{Float32})::Int32
kac_pmmh_variance(::Type{Float64}, pmmh, quantity, variance) =
    @ccall libkac.kac_pmmh_variance(pmmh::Ptr{Cvoid}, quantity::UInt32, variance::Ptr{Float64})::Int32
kac_pmmh_variance(::Type{Float32}, pmmh, quantity, variance) =
    @ccall libkac.kacf_pmmh_variance(pmmh::Ptr{Cvoid}, quantity::UInt32, variance::Ptr{Float32})::Int32
kac_pmmh_estimate(::Type{Float64}, pmmh, quantity, estimate) =
    @ccall libkac.kac_pmmh_estimate(pmmh::Ptr{Cvoid}, quantity::UInt32, estimate::Ptr{kac_estimate{Float64}})::Int32
kac_pmmh_estimate(::Type{Float32}, pmmh, quantity, estimate) =
    @ccall libkac.kacf_pmmh_estimate(pmmh::Ptr{Cvoid}, quantity::UInt32, estimate::Ptr{kac_estimate{Float32}})::Int32
kac_pmmh_effective_sample_size(::Type{Float64}, pmmh, quantity, size) =
    @ccall libkac.kac_pmmh_effective_sample_size(pmmh::Ptr{Cvoid}, quantity::UInt32, size::Ptr{Float64})::Int32
kac_pmmh_effective_sample_size(::Type{Float32}, pmmh, quantity, size) =
    @ccall libkac.kacf_pmmh_effective_sample_size(pmmh::Ptr{Cvoid}, quantity::UInt32, size::Ptr{Float32})::Int32
kac_pmmh_r_hat(::Type{Float64}, pmmh, quantity, r_hat) =
    @ccall libkac.kac_pmmh_r_hat(pmmh::Ptr{Cvoid}, quantity::UInt32, r_hat::Ptr{Float64})::Int32
kac_pmmh_r_hat(::Type{Float32}, pmmh, quantity, r_hat) =
    @ccall libkac.kacf_pmmh_r_hat(pmmh::Ptr{Cvoid}, quantity::UInt32, r_hat::Ptr{Float32})::Int32
kac_sampler_bytes(::Type{Float64}, model, options) =
    @ccall libkac.kac_sampler_bytes(model::Ptr{kac_sampler_model{Float64}}, options::Ptr{kac_sampler_options{Float64}})::Csize_t
kac_sampler_bytes(::Type{Float32}, model, options) =
    @ccall libkac.kacf_sampler_bytes(model::Ptr{kac_sampler_model{Float32}}, options::Ptr{kac_sampler_options{Float32}})::Csize_t
kac_sampler_init(::Type{Float64}, sampler, buffer, bytes, model, kernel, options) =
    @ccall libkac.kac_sampler_init(sampler::Ptr{Ptr{Cvoid}}, buffer::Ptr{Cvoid}, bytes::Csize_t, model::Ptr{kac_sampler_model{Float64}}, kernel::Ptr{kac_kernel{Float64}}, options::Ptr{kac_sampler_options{Float64}})::Int32
kac_sampler_init(::Type{Float32}, sampler, buffer, bytes, model, kernel, options) =
    @ccall libkac.kacf_sampler_init(sampler::Ptr{Ptr{Cvoid}}, buffer::Ptr{Cvoid}, bytes::Csize_t, model::Ptr{kac_sampler_model{Float32}}, kernel::Ptr{kac_kernel{Float32}}, options::Ptr{kac_sampler_options{Float32}})::Int32
kac_sampler_refusal(::Type{Float64}, buffer, bytes, model, kernel, options) =
    @ccall libkac.kac_sampler_refusal(buffer::Ptr{Cvoid}, bytes::Csize_t, model::Ptr{kac_sampler_model{Float64}}, kernel::Ptr{kac_kernel{Float64}}, options::Ptr{kac_sampler_options{Float64}})::Ptr{Cchar}
kac_sampler_refusal(::Type{Float32}, buffer, bytes, model, kernel, options) =
    @ccall libkac.kacf_sampler_refusal(buffer::Ptr{Cvoid}, bytes::Csize_t, model::Ptr{kac_sampler_model{Float32}}, kernel::Ptr{kac_kernel{Float32}}, options::Ptr{kac_sampler_options{Float32}})::Ptr{Cchar}
kac_sampler_reset(::Type{Float64}, sampler, seed) =
    @ccall libkac.kac_sampler_reset(sampler::Ptr{Cvoid}, seed::UInt64)::Int32
kac_sampler_reset(::Type{Float32}, sampler, seed) =
    @ccall libkac.kacf_sampler_reset(sampler::Ptr{Cvoid}, seed::UInt64)::Int32
kac_sampler_set_context(::Type{Float64}, sampler, context) =
    @ccall libkac.kac_sampler_set_context(sampler::Ptr{Cvoid}, context::Ptr{Cvoid})::Int32
kac_sampler_set_context(::Type{Float32}, sampler, context) =
    @ccall libkac.kacf_sampler_set_context(sampler::Ptr{Cvoid}, context::Ptr{Cvoid})::Int32
kac_sampler_cloud(::Type{Float64}, sampler) =
    @ccall libkac.kac_sampler_cloud(sampler::Ptr{Cvoid})::Ptr{Cvoid}
kac_sampler_cloud(::Type{Float32}, sampler) =
    @ccall libkac.kacf_sampler_cloud(sampler::Ptr{Cvoid})::Ptr{Cvoid}
kac_sampler_add(::Type{Float64}, sampler, count) =
    @ccall libkac.kac_sampler_add(sampler::Ptr{Cvoid}, count::UInt32)::Int32
kac_sampler_add(::Type{Float32}, sampler, count) =
    @ccall libkac.kacf_sampler_add(sampler::Ptr{Cvoid}, count::UInt32)::Int32
kac_sampler_step(::Type{Float64}, sampler) =
    @ccall libkac.kac_sampler_step(sampler::Ptr{Cvoid})::Int32
kac_sampler_step(::Type{Float32}, sampler) =
    @ccall libkac.kacf_sampler_step(sampler::Ptr{Cvoid})::Int32
kac_sampler_run(::Type{Float64}, sampler, most_stages) =
    @ccall libkac.kac_sampler_run(sampler::Ptr{Cvoid}, most_stages::UInt64)::Int32
kac_sampler_run(::Type{Float32}, sampler, most_stages) =
    @ccall libkac.kacf_sampler_run(sampler::Ptr{Cvoid}, most_stages::UInt64)::Int32
kac_sampler_done(::Type{Float64}, sampler) =
    @ccall libkac.kac_sampler_done(sampler::Ptr{Cvoid})::Int32
kac_sampler_done(::Type{Float32}, sampler) =
    @ccall libkac.kacf_sampler_done(sampler::Ptr{Cvoid})::Int32
kac_sampler_factor(::Type{Float64}, sampler) =
    @ccall libkac.kac_sampler_factor(sampler::Ptr{Cvoid})::UInt32
kac_sampler_factor(::Type{Float32}, sampler) =
    @ccall libkac.kacf_sampler_factor(sampler::Ptr{Cvoid})::UInt32
kac_sampler_temperature(::Type{Float64}, sampler) =
    @ccall libkac.kac_sampler_temperature(sampler::Ptr{Cvoid})::Float64
kac_sampler_temperature(::Type{Float32}, sampler) =
    @ccall libkac.kacf_sampler_temperature(sampler::Ptr{Cvoid})::Float32
kac_sampler_level(::Type{Float64}, sampler) =
    @ccall libkac.kac_sampler_level(sampler::Ptr{Cvoid})::Float64
kac_sampler_level(::Type{Float32}, sampler) =
    @ccall libkac.kacf_sampler_level(sampler::Ptr{Cvoid})::Float32
kac_sampler_scale(::Type{Float64}, sampler) =
    @ccall libkac.kac_sampler_scale(sampler::Ptr{Cvoid})::Float64
kac_sampler_scale(::Type{Float32}, sampler) =
    @ccall libkac.kacf_sampler_scale(sampler::Ptr{Cvoid})::Float32
kac_sampler_schedule(::Type{Float64}, sampler) =
    @ccall libkac.kac_sampler_schedule(sampler::Ptr{Cvoid})::Ptr{Float64}
kac_sampler_schedule(::Type{Float32}, sampler) =
    @ccall libkac.kacf_sampler_schedule(sampler::Ptr{Cvoid})::Ptr{Float32}
kac_sampler_schedule_length(::Type{Float64}, sampler) =
    @ccall libkac.kac_sampler_schedule_length(sampler::Ptr{Cvoid})::UInt32
kac_sampler_schedule_length(::Type{Float32}, sampler) =
    @ccall libkac.kacf_sampler_schedule_length(sampler::Ptr{Cvoid})::UInt32
kac_sampler_chains(::Type{Float64}, sampler) =
    @ccall libkac.kac_sampler_chains(sampler::Ptr{Cvoid})::UInt32
kac_sampler_chains(::Type{Float32}, sampler) =
    @ccall libkac.kacf_sampler_chains(sampler::Ptr{Cvoid})::UInt32
kac_sampler_kernel_steps(::Type{Float64}, sampler) =
    @ccall libkac.kac_sampler_kernel_steps(sampler::Ptr{Cvoid})::UInt64
kac_sampler_kernel_steps(::Type{Float32}, sampler) =
    @ccall libkac.kacf_sampler_kernel_steps(sampler::Ptr{Cvoid})::UInt64
kac_sampler_acceptance_rate(::Type{Float64}, sampler) =
    @ccall libkac.kac_sampler_acceptance_rate(sampler::Ptr{Cvoid})::Float64
kac_sampler_acceptance_rate(::Type{Float32}, sampler) =
    @ccall libkac.kacf_sampler_acceptance_rate(sampler::Ptr{Cvoid})::Float32
kac_sampler_largest_log_factor(::Type{Float64}, sampler) =
    @ccall libkac.kac_sampler_largest_log_factor(sampler::Ptr{Cvoid})::Float64
kac_sampler_largest_log_factor(::Type{Float32}, sampler) =
    @ccall libkac.kacf_sampler_largest_log_factor(sampler::Ptr{Cvoid})::Float32
kac_sampler_best_state(::Type{Float64}, sampler) =
    @ccall libkac.kac_sampler_best_state(sampler::Ptr{Cvoid})::Ptr{Float64}
kac_sampler_best_state(::Type{Float32}, sampler) =
    @ccall libkac.kacf_sampler_best_state(sampler::Ptr{Cvoid})::Ptr{Float32}
kac_sampler_best_payload(::Type{Float64}, sampler) =
    @ccall libkac.kac_sampler_best_payload(sampler::Ptr{Cvoid})::Ptr{Cvoid}
kac_sampler_best_payload(::Type{Float32}, sampler) =
    @ccall libkac.kacf_sampler_best_payload(sampler::Ptr{Cvoid})::Ptr{Cvoid}
kac_sampler_log_z(::Type{Float64}, sampler, log_z) =
    @ccall libkac.kac_sampler_log_z(sampler::Ptr{Cvoid}, log_z::Ptr{kac_estimate{Float64}})::Int32
kac_sampler_log_z(::Type{Float32}, sampler, log_z) =
    @ccall libkac.kacf_sampler_log_z(sampler::Ptr{Cvoid}, log_z::Ptr{kac_estimate{Float32}})::Int32
kac_sampler_expectation(::Type{Float64}, sampler, function_, context, expectation) =
    @ccall libkac.kac_sampler_expectation(sampler::Ptr{Cvoid}, function_::Ptr{Cvoid}, context::Ptr{Cvoid}, expectation::Ptr{kac_estimate{Float64}})::Int32
kac_sampler_expectation(::Type{Float32}, sampler, function_, context, expectation) =
    @ccall libkac.kacf_sampler_expectation(sampler::Ptr{Cvoid}, function_::Ptr{Cvoid}, context::Ptr{Cvoid}, expectation::Ptr{kac_estimate{Float32}})::Int32
kac_sampler_probability(::Type{Float64}, sampler, probability) =
    @ccall libkac.kac_sampler_probability(sampler::Ptr{Cvoid}, probability::Ptr{kac_estimate{Float64}})::Int32
kac_sampler_probability(::Type{Float32}, sampler, probability) =
    @ccall libkac.kacf_sampler_probability(sampler::Ptr{Cvoid}, probability::Ptr{kac_estimate{Float32}})::Int32
kac_lineage_bytes(::Type{Float64}, options) =
    @ccall libkac.kac_lineage_bytes(options::Ptr{kac_lineage_options})::Csize_t
kac_lineage_bytes(::Type{Float32}, options) =
    @ccall libkac.kacf_lineage_bytes(options::Ptr{kac_lineage_options})::Csize_t
kac_lineage_init(::Type{Float64}, lineage, buffer, bytes, options) =
    @ccall libkac.kac_lineage_init(lineage::Ptr{Ptr{Cvoid}}, buffer::Ptr{Cvoid}, bytes::Csize_t, options::Ptr{kac_lineage_options})::Int32
kac_lineage_init(::Type{Float32}, lineage, buffer, bytes, options) =
    @ccall libkac.kacf_lineage_init(lineage::Ptr{Ptr{Cvoid}}, buffer::Ptr{Cvoid}, bytes::Csize_t, options::Ptr{kac_lineage_options})::Int32
kac_lineage_refusal(::Type{Float64}, buffer, bytes, options) =
    @ccall libkac.kac_lineage_refusal(buffer::Ptr{Cvoid}, bytes::Csize_t, options::Ptr{kac_lineage_options})::Ptr{Cchar}
kac_lineage_refusal(::Type{Float32}, buffer, bytes, options) =
    @ccall libkac.kacf_lineage_refusal(buffer::Ptr{Cvoid}, bytes::Csize_t, options::Ptr{kac_lineage_options})::Ptr{Cchar}
kac_lineage_reset(::Type{Float64}, lineage) =
    @ccall libkac.kac_lineage_reset(lineage::Ptr{Cvoid})::Int32
kac_lineage_reset(::Type{Float32}, lineage) =
    @ccall libkac.kacf_lineage_reset(lineage::Ptr{Cvoid})::Int32
kac_lineage_follow(::Type{Float64}, lineage, cloud) =
    @ccall libkac.kac_lineage_follow(lineage::Ptr{Cvoid}, cloud::Ptr{Cvoid})::Int32
kac_lineage_follow(::Type{Float32}, lineage, cloud) =
    @ccall libkac.kacf_lineage_follow(lineage::Ptr{Cvoid}, cloud::Ptr{Cvoid})::Int32
kac_lineage_add(::Type{Float64}, lineage, cloud, update, context) =
    @ccall libkac.kac_lineage_add(lineage::Ptr{Cvoid}, cloud::Ptr{Cvoid}, update::Ptr{Cvoid}, context::Ptr{Cvoid})::Int32
kac_lineage_add(::Type{Float32}, lineage, cloud, update, context) =
    @ccall libkac.kacf_lineage_add(lineage::Ptr{Cvoid}, cloud::Ptr{Cvoid}, update::Ptr{Cvoid}, context::Ptr{Cvoid})::Int32
kac_lineage_cloud(::Type{Float64}, lineage) =
    @ccall libkac.kac_lineage_cloud(lineage::Ptr{Cvoid})::Ptr{Cvoid}
kac_lineage_cloud(::Type{Float32}, lineage) =
    @ccall libkac.kacf_lineage_cloud(lineage::Ptr{Cvoid})::Ptr{Cvoid}
kac_lineage_eves(::Type{Float64}, lineage, eves) =
    @ccall libkac.kac_lineage_eves(lineage::Ptr{Cvoid}, eves::Ptr{UInt32})::Int32
kac_lineage_eves(::Type{Float32}, lineage, eves) =
    @ccall libkac.kacf_lineage_eves(lineage::Ptr{Cvoid}, eves::Ptr{UInt32})::Int32
kac_lineage_log_z(::Type{Float64}, lineage, cloud, log_z) =
    @ccall libkac.kac_lineage_log_z(lineage::Ptr{Cvoid}, cloud::Ptr{Cvoid}, log_z::Ptr{kac_estimate{Float64}})::Int32
kac_lineage_log_z(::Type{Float32}, lineage, cloud, log_z) =
    @ccall libkac.kacf_lineage_log_z(lineage::Ptr{Cvoid}, cloud::Ptr{Cvoid}, log_z::Ptr{kac_estimate{Float32}})::Int32
kac_lineage_mean(::Type{Float64}, lineage, cloud, coordinate, mean) =
    @ccall libkac.kac_lineage_mean(lineage::Ptr{Cvoid}, cloud::Ptr{Cvoid}, coordinate::UInt32, mean::Ptr{kac_estimate{Float64}})::Int32
kac_lineage_mean(::Type{Float32}, lineage, cloud, coordinate, mean) =
    @ccall libkac.kacf_lineage_mean(lineage::Ptr{Cvoid}, cloud::Ptr{Cvoid}, coordinate::UInt32, mean::Ptr{kac_estimate{Float32}})::Int32
kac_lineage_expectation(::Type{Float64}, lineage, cloud, function_, context, expectation) =
    @ccall libkac.kac_lineage_expectation(lineage::Ptr{Cvoid}, cloud::Ptr{Cvoid}, function_::Ptr{Cvoid}, context::Ptr{Cvoid}, expectation::Ptr{kac_estimate{Float64}})::Int32
kac_lineage_expectation(::Type{Float32}, lineage, cloud, function_, context, expectation) =
    @ccall libkac.kacf_lineage_expectation(lineage::Ptr{Cvoid}, cloud::Ptr{Cvoid}, function_::Ptr{Cvoid}, context::Ptr{Cvoid}, expectation::Ptr{kac_estimate{Float32}})::Int32
kac_lineage_sum(::Type{Float64}, lineage, cloud, sum, mean) =
    @ccall libkac.kac_lineage_sum(lineage::Ptr{Cvoid}, cloud::Ptr{Cvoid}, sum::UInt32, mean::Ptr{kac_estimate{Float64}})::Int32
kac_lineage_sum(::Type{Float32}, lineage, cloud, sum, mean) =
    @ccall libkac.kacf_lineage_sum(lineage::Ptr{Cvoid}, cloud::Ptr{Cvoid}, sum::UInt32, mean::Ptr{kac_estimate{Float32}})::Int32
kac_lineage_relative_variance(::Type{Float64}, lineage, cloud, variance) =
    @ccall libkac.kac_lineage_relative_variance(lineage::Ptr{Cvoid}, cloud::Ptr{Cvoid}, variance::Ptr{Float64})::Int32
kac_lineage_relative_variance(::Type{Float32}, lineage, cloud, variance) =
    @ccall libkac.kacf_lineage_relative_variance(lineage::Ptr{Cvoid}, cloud::Ptr{Cvoid}, variance::Ptr{Float32})::Int32
kac_twisted_bytes(::Type{Float64}, model, options) =
    @ccall libkac.kac_twisted_bytes(model::Ptr{kac_twisted_model{Float64}}, options::Ptr{kac_options})::Csize_t
kac_twisted_bytes(::Type{Float32}, model, options) =
    @ccall libkac.kacf_twisted_bytes(model::Ptr{kac_twisted_model{Float32}}, options::Ptr{kac_options})::Csize_t
kac_twisted_init(::Type{Float64}, twisted, buffer, bytes, model, options) =
    @ccall libkac.kac_twisted_init(twisted::Ptr{Ptr{Cvoid}}, buffer::Ptr{Cvoid}, bytes::Csize_t, model::Ptr{kac_twisted_model{Float64}}, options::Ptr{kac_options})::Int32
kac_twisted_init(::Type{Float32}, twisted, buffer, bytes, model, options) =
    @ccall libkac.kacf_twisted_init(twisted::Ptr{Ptr{Cvoid}}, buffer::Ptr{Cvoid}, bytes::Csize_t, model::Ptr{kac_twisted_model{Float32}}, options::Ptr{kac_options})::Int32
kac_twisted_refusal(::Type{Float64}, buffer, bytes, model, options) =
    @ccall libkac.kac_twisted_refusal(buffer::Ptr{Cvoid}, bytes::Csize_t, model::Ptr{kac_twisted_model{Float64}}, options::Ptr{kac_options})::Ptr{Cchar}
kac_twisted_refusal(::Type{Float32}, buffer, bytes, model, options) =
    @ccall libkac.kacf_twisted_refusal(buffer::Ptr{Cvoid}, bytes::Csize_t, model::Ptr{kac_twisted_model{Float32}}, options::Ptr{kac_options})::Ptr{Cchar}
kac_twisted_reset(::Type{Float64}, twisted, model, seed) =
    @ccall libkac.kac_twisted_reset(twisted::Ptr{Cvoid}, model::Ptr{kac_twisted_model{Float64}}, seed::UInt64)::Int32
kac_twisted_reset(::Type{Float32}, twisted, model, seed) =
    @ccall libkac.kacf_twisted_reset(twisted::Ptr{Cvoid}, model::Ptr{kac_twisted_model{Float32}}, seed::UInt64)::Int32
kac_twisted_cloud(::Type{Float64}, twisted) =
    @ccall libkac.kac_twisted_cloud(twisted::Ptr{Cvoid})::Ptr{Cvoid}
kac_twisted_cloud(::Type{Float32}, twisted) =
    @ccall libkac.kacf_twisted_cloud(twisted::Ptr{Cvoid})::Ptr{Cvoid}
kac_twisted_run(::Type{Float64}, twisted, model, steps) =
    @ccall libkac.kac_twisted_run(twisted::Ptr{Cvoid}, model::Ptr{kac_twisted_model{Float64}}, steps::UInt64)::Int32
kac_twisted_run(::Type{Float32}, twisted, model, steps) =
    @ccall libkac.kacf_twisted_run(twisted::Ptr{Cvoid}, model::Ptr{kac_twisted_model{Float32}}, steps::UInt64)::Int32
kac_twisted_expectation(::Type{Float64}, twisted, function_, context, expectation) =
    @ccall libkac.kac_twisted_expectation(twisted::Ptr{Cvoid}, function_::Ptr{Cvoid}, context::Ptr{Cvoid}, expectation::Ptr{Float64})::Int32
kac_twisted_expectation(::Type{Float32}, twisted, function_, context, expectation) =
    @ccall libkac.kacf_twisted_expectation(twisted::Ptr{Cvoid}, function_::Ptr{Cvoid}, context::Ptr{Cvoid}, expectation::Ptr{Float32})::Int32
kac_twisted_log_expectation(::Type{Float64}, twisted, function_, context, log_expectation) =
    @ccall libkac.kac_twisted_log_expectation(twisted::Ptr{Cvoid}, function_::Ptr{Cvoid}, context::Ptr{Cvoid}, log_expectation::Ptr{Float64})::Int32
kac_twisted_log_expectation(::Type{Float32}, twisted, function_, context, log_expectation) =
    @ccall libkac.kacf_twisted_log_expectation(twisted::Ptr{Cvoid}, function_::Ptr{Cvoid}, context::Ptr{Cvoid}, log_expectation::Ptr{Float32})::Int32
kac_twisted_conditional_expectation(::Type{Float64}, twisted, function_, context, event, event_context, expectation) =
    @ccall libkac.kac_twisted_conditional_expectation(twisted::Ptr{Cvoid}, function_::Ptr{Cvoid}, context::Ptr{Cvoid}, event::Ptr{Cvoid}, event_context::Ptr{Cvoid}, expectation::Ptr{Float64})::Int32
kac_twisted_conditional_expectation(::Type{Float32}, twisted, function_, context, event, event_context, expectation) =
    @ccall libkac.kacf_twisted_conditional_expectation(twisted::Ptr{Cvoid}, function_::Ptr{Cvoid}, context::Ptr{Cvoid}, event::Ptr{Cvoid}, event_context::Ptr{Cvoid}, expectation::Ptr{Float32})::Int32
kac_twisted_condition(::Type{Float64}, twisted, event, context) =
    @ccall libkac.kac_twisted_condition(twisted::Ptr{Cvoid}, event::Ptr{Cvoid}, context::Ptr{Cvoid})::Int32
kac_twisted_condition(::Type{Float32}, twisted, event, context) =
    @ccall libkac.kacf_twisted_condition(twisted::Ptr{Cvoid}, event::Ptr{Cvoid}, context::Ptr{Cvoid})::Int32
kac_spectrum_bytes(::Type{Float64}, matrix, options, spectrum_options) =
    @ccall libkac.kac_spectrum_bytes(matrix::Ptr{kac_matrix{Float64}}, options::Ptr{kac_options}, spectrum_options::Ptr{kac_spectrum_options})::Csize_t
kac_spectrum_bytes(::Type{Float32}, matrix, options, spectrum_options) =
    @ccall libkac.kacf_spectrum_bytes(matrix::Ptr{kac_matrix{Float32}}, options::Ptr{kac_options}, spectrum_options::Ptr{kac_spectrum_options})::Csize_t
kac_spectrum_init(::Type{Float64}, spectrum, buffer, bytes, matrix, options, spectrum_options) =
    @ccall libkac.kac_spectrum_init(spectrum::Ptr{Ptr{Cvoid}}, buffer::Ptr{Cvoid}, bytes::Csize_t, matrix::Ptr{kac_matrix{Float64}}, options::Ptr{kac_options}, spectrum_options::Ptr{kac_spectrum_options})::Int32
kac_spectrum_init(::Type{Float32}, spectrum, buffer, bytes, matrix, options, spectrum_options) =
    @ccall libkac.kacf_spectrum_init(spectrum::Ptr{Ptr{Cvoid}}, buffer::Ptr{Cvoid}, bytes::Csize_t, matrix::Ptr{kac_matrix{Float32}}, options::Ptr{kac_options}, spectrum_options::Ptr{kac_spectrum_options})::Int32
kac_spectrum_refusal(::Type{Float64}, buffer, bytes, matrix, options, spectrum_options) =
    @ccall libkac.kac_spectrum_refusal(buffer::Ptr{Cvoid}, bytes::Csize_t, matrix::Ptr{kac_matrix{Float64}}, options::Ptr{kac_options}, spectrum_options::Ptr{kac_spectrum_options})::Ptr{Cchar}
kac_spectrum_refusal(::Type{Float32}, buffer, bytes, matrix, options, spectrum_options) =
    @ccall libkac.kacf_spectrum_refusal(buffer::Ptr{Cvoid}, bytes::Csize_t, matrix::Ptr{kac_matrix{Float32}}, options::Ptr{kac_options}, spectrum_options::Ptr{kac_spectrum_options})::Ptr{Cchar}
kac_spectrum_reset(::Type{Float64}, spectrum, seed) =
    @ccall libkac.kac_spectrum_reset(spectrum::Ptr{Cvoid}, seed::UInt64)::Int32
kac_spectrum_reset(::Type{Float32}, spectrum, seed) =
    @ccall libkac.kacf_spectrum_reset(spectrum::Ptr{Cvoid}, seed::UInt64)::Int32
kac_spectrum_set_context(::Type{Float64}, spectrum, context) =
    @ccall libkac.kac_spectrum_set_context(spectrum::Ptr{Cvoid}, context::Ptr{Cvoid})::Int32
kac_spectrum_set_context(::Type{Float32}, spectrum, context) =
    @ccall libkac.kacf_spectrum_set_context(spectrum::Ptr{Cvoid}, context::Ptr{Cvoid})::Int32
kac_spectrum_cloud(::Type{Float64}, spectrum) =
    @ccall libkac.kac_spectrum_cloud(spectrum::Ptr{Cvoid})::Ptr{Cvoid}
kac_spectrum_cloud(::Type{Float32}, spectrum) =
    @ccall libkac.kacf_spectrum_cloud(spectrum::Ptr{Cvoid})::Ptr{Cvoid}
kac_spectrum_run(::Type{Float64}, spectrum, steps) =
    @ccall libkac.kac_spectrum_run(spectrum::Ptr{Cvoid}, steps::UInt64)::Int32
kac_spectrum_run(::Type{Float32}, spectrum, steps) =
    @ccall libkac.kacf_spectrum_run(spectrum::Ptr{Cvoid}, steps::UInt64)::Int32
kac_spectrum_eigenvalue(::Type{Float64}, spectrum, eigenvalue) =
    @ccall libkac.kac_spectrum_eigenvalue(spectrum::Ptr{Cvoid}, eigenvalue::Ptr{kac_estimate{Float64}})::Int32
kac_spectrum_eigenvalue(::Type{Float32}, spectrum, eigenvalue) =
    @ccall libkac.kacf_spectrum_eigenvalue(spectrum::Ptr{Cvoid}, eigenvalue::Ptr{kac_estimate{Float32}})::Int32
kac_spectrum_log_eigenvalue(::Type{Float64}, spectrum, log_eigenvalue) =
    @ccall libkac.kac_spectrum_log_eigenvalue(spectrum::Ptr{Cvoid}, log_eigenvalue::Ptr{kac_estimate{Float64}})::Int32
kac_spectrum_log_eigenvalue(::Type{Float32}, spectrum, log_eigenvalue) =
    @ccall libkac.kacf_spectrum_log_eigenvalue(spectrum::Ptr{Cvoid}, log_eigenvalue::Ptr{kac_estimate{Float32}})::Int32
kac_spectrum_eigenvector(::Type{Float64}, spectrum, entries, errors, count) =
    @ccall libkac.kac_spectrum_eigenvector(spectrum::Ptr{Cvoid}, entries::Ptr{Float64}, errors::Ptr{Float64}, count::UInt32)::Int32
kac_spectrum_eigenvector(::Type{Float32}, spectrum, entries, errors, count) =
    @ccall libkac.kacf_spectrum_eigenvector(spectrum::Ptr{Cvoid}, entries::Ptr{Float32}, errors::Ptr{Float32}, count::UInt32)::Int32
kac_confinement_bytes(::Type{Float64}, model, options, confinement_options) =
    @ccall libkac.kac_confinement_bytes(model::Ptr{kac_confinement_model{Float64}}, options::Ptr{kac_options}, confinement_options::Ptr{kac_confinement_options{Float64}})::Csize_t
kac_confinement_bytes(::Type{Float32}, model, options, confinement_options) =
    @ccall libkac.kacf_confinement_bytes(model::Ptr{kac_confinement_model{Float32}}, options::Ptr{kac_options}, confinement_options::Ptr{kac_confinement_options{Float32}})::Csize_t
kac_confinement_init(::Type{Float64}, confinement, buffer, bytes, model, options, confinement_options) =
    @ccall libkac.kac_confinement_init(confinement::Ptr{Ptr{Cvoid}}, buffer::Ptr{Cvoid}, bytes::Csize_t, model::Ptr{kac_confinement_model{Float64}}, options::Ptr{kac_options}, confinement_options::Ptr{kac_confinement_options{Float64}})::Int32
kac_confinement_init(::Type{Float32}, confinement, buffer, bytes, model, options, confinement_options) =
    @ccall libkac.kacf_confinement_init(confinement::Ptr{Ptr{Cvoid}}, buffer::Ptr{Cvoid}, bytes::Csize_t, model::Ptr{kac_confinement_model{Float32}}, options::Ptr{kac_options}, confinement_options::Ptr{kac_confinement_options{Float32}})::Int32
kac_confinement_refusal(::Type{Float64}, buffer, bytes, model, options, confinement_options) =
    @ccall libkac.kac_confinement_refusal(buffer::Ptr{Cvoid}, bytes::Csize_t, model::Ptr{kac_confinement_model{Float64}}, options::Ptr{kac_options}, confinement_options::Ptr{kac_confinement_options{Float64}})::Ptr{Cchar}
kac_confinement_refusal(::Type{Float32}, buffer, bytes, model, options, confinement_options) =
    @ccall libkac.kacf_confinement_refusal(buffer::Ptr{Cvoid}, bytes::Csize_t, model::Ptr{kac_confinement_model{Float32}}, options::Ptr{kac_options}, confinement_options::Ptr{kac_confinement_options{Float32}})::Ptr{Cchar}
kac_confinement_reset(::Type{Float64}, confinement, seed) =
    @ccall libkac.kac_confinement_reset(confinement::Ptr{Cvoid}, seed::UInt64)::Int32
kac_confinement_reset(::Type{Float32}, confinement, seed) =
    @ccall libkac.kacf_confinement_reset(confinement::Ptr{Cvoid}, seed::UInt64)::Int32
kac_confinement_set_context(::Type{Float64}, confinement, context) =
    @ccall libkac.kac_confinement_set_context(confinement::Ptr{Cvoid}, context::Ptr{Cvoid})::Int32
kac_confinement_set_context(::Type{Float32}, confinement, context) =
    @ccall libkac.kacf_confinement_set_context(confinement::Ptr{Cvoid}, context::Ptr{Cvoid})::Int32
kac_confinement_cloud(::Type{Float64}, confinement) =
    @ccall libkac.kac_confinement_cloud(confinement::Ptr{Cvoid})::Ptr{Cvoid}
kac_confinement_cloud(::Type{Float32}, confinement) =
    @ccall libkac.kacf_confinement_cloud(confinement::Ptr{Cvoid})::Ptr{Cvoid}
kac_confinement_run(::Type{Float64}, confinement, steps) =
    @ccall libkac.kac_confinement_run(confinement::Ptr{Cvoid}, steps::UInt64)::Int32
kac_confinement_run(::Type{Float32}, confinement, steps) =
    @ccall libkac.kacf_confinement_run(confinement::Ptr{Cvoid}, steps::UInt64)::Int32
kac_confinement_eigenvalue(::Type{Float64}, confinement, eigenvalue) =
    @ccall libkac.kac_confinement_eigenvalue(confinement::Ptr{Cvoid}, eigenvalue::Ptr{kac_estimate{Float64}})::Int32
kac_confinement_eigenvalue(::Type{Float32}, confinement, eigenvalue) =
    @ccall libkac.kacf_confinement_eigenvalue(confinement::Ptr{Cvoid}, eigenvalue::Ptr{kac_estimate{Float32}})::Int32
kac_confinement_log_eigenvalue(::Type{Float64}, confinement, log_eigenvalue) =
    @ccall libkac.kac_confinement_log_eigenvalue(confinement::Ptr{Cvoid}, log_eigenvalue::Ptr{kac_estimate{Float64}})::Int32
kac_confinement_log_eigenvalue(::Type{Float32}, confinement, log_eigenvalue) =
    @ccall libkac.kacf_confinement_log_eigenvalue(confinement::Ptr{Cvoid}, log_eigenvalue::Ptr{kac_estimate{Float32}})::Int32
kac_confinement_stationary_mean(::Type{Float64}, confinement, mean) =
    @ccall libkac.kac_confinement_stationary_mean(confinement::Ptr{Cvoid}, mean::Ptr{kac_estimate{Float64}})::Int32
kac_confinement_stationary_mean(::Type{Float32}, confinement, mean) =
    @ccall libkac.kacf_confinement_stationary_mean(confinement::Ptr{Cvoid}, mean::Ptr{kac_estimate{Float32}})::Int32
kac_confinement_stationary_histogram(::Type{Float64}, confinement, masses, errors, bins) =
    @ccall libkac.kac_confinement_stationary_histogram(confinement::Ptr{Cvoid}, masses::Ptr{Float64}, errors::Ptr{Float64}, bins::UInt32)::Int32
kac_confinement_stationary_histogram(::Type{Float32}, confinement, masses, errors, bins) =
    @ccall libkac.kacf_confinement_stationary_histogram(confinement::Ptr{Cvoid}, masses::Ptr{Float32}, errors::Ptr{Float32}, bins::UInt32)::Int32
kac_walks_bytes(::Type{Float64}, lattice, options) =
    @ccall libkac.kac_walks_bytes(lattice::Ptr{kac_lattice}, options::Ptr{kac_options})::Csize_t
kac_walks_bytes(::Type{Float32}, lattice, options) =
    @ccall libkac.kacf_walks_bytes(lattice::Ptr{kac_lattice}, options::Ptr{kac_options})::Csize_t
kac_walks_init(::Type{Float64}, walks, buffer, bytes, lattice, options) =
    @ccall libkac.kac_walks_init(walks::Ptr{Ptr{Cvoid}}, buffer::Ptr{Cvoid}, bytes::Csize_t, lattice::Ptr{kac_lattice}, options::Ptr{kac_options})::Int32
kac_walks_init(::Type{Float32}, walks, buffer, bytes, lattice, options) =
    @ccall libkac.kacf_walks_init(walks::Ptr{Ptr{Cvoid}}, buffer::Ptr{Cvoid}, bytes::Csize_t, lattice::Ptr{kac_lattice}, options::Ptr{kac_options})::Int32
kac_walks_refusal(::Type{Float64}, buffer, bytes, lattice, options) =
    @ccall libkac.kac_walks_refusal(buffer::Ptr{Cvoid}, bytes::Csize_t, lattice::Ptr{kac_lattice}, options::Ptr{kac_options})::Ptr{Cchar}
kac_walks_refusal(::Type{Float32}, buffer, bytes, lattice, options) =
    @ccall libkac.kacf_walks_refusal(buffer::Ptr{Cvoid}, bytes::Csize_t, lattice::Ptr{kac_lattice}, options::Ptr{kac_options})::Ptr{Cchar}
kac_walks_reset(::Type{Float64}, walks, seed) =
    @ccall libkac.kac_walks_reset(walks::Ptr{Cvoid}, seed::UInt64)::Int32
kac_walks_reset(::Type{Float32}, walks, seed) =
    @ccall libkac.kacf_walks_reset(walks::Ptr{Cvoid}, seed::UInt64)::Int32
kac_walks_cloud(::Type{Float64}, walks) =
    @ccall libkac.kac_walks_cloud(walks::Ptr{Cvoid})::Ptr{Cvoid}
kac_walks_cloud(::Type{Float32}, walks) =
    @ccall libkac.kacf_walks_cloud(walks::Ptr{Cvoid})::Ptr{Cvoid}
kac_walks_run(::Type{Float64}, walks, steps) =
    @ccall libkac.kac_walks_run(walks::Ptr{Cvoid}, steps::UInt64)::Int32
kac_walks_run(::Type{Float32}, walks, steps) =
    @ccall libkac.kacf_walks_run(walks::Ptr{Cvoid}, steps::UInt64)::Int32
kac_walks_resample(::Type{Float64}, walks) =
    @ccall libkac.kac_walks_resample(walks::Ptr{Cvoid})::Int32
kac_walks_resample(::Type{Float32}, walks) =
    @ccall libkac.kacf_walks_resample(walks::Ptr{Cvoid})::Int32
kac_walks_end_to_end(::Type{Float64}, walks, mean) =
    @ccall libkac.kac_walks_end_to_end(walks::Ptr{Cvoid}, mean::Ptr{Float64})::Int32
kac_walks_end_to_end(::Type{Float32}, walks, mean) =
    @ccall libkac.kacf_walks_end_to_end(walks::Ptr{Cvoid}, mean::Ptr{Float32})::Int32
kac_walks_path_average(::Type{Float64}, walks, mean) =
    @ccall libkac.kac_walks_path_average(walks::Ptr{Cvoid}, mean::Ptr{Float64})::Int32
kac_walks_path_average(::Type{Float32}, walks, mean) =
    @ccall libkac.kacf_walks_path_average(walks::Ptr{Cvoid}, mean::Ptr{Float32})::Int32
kac_walks_sites(::Type{Float64}, walks, walk, sites, count) =
    @ccall libkac.kac_walks_sites(walks::Ptr{Cvoid}, walk::UInt32, sites::Ptr{Int32}, count::Csize_t)::Int32
kac_walks_sites(::Type{Float32}, walks, walk, sites, count) =
    @ccall libkac.kacf_walks_sites(walks::Ptr{Cvoid}, walk::UInt32, sites::Ptr{Int32}, count::Csize_t)::Int32
kac_splitting_bytes(::Type{Float64}, model, options, splitting_options) =
    @ccall libkac.kac_splitting_bytes(model::Ptr{kac_splitting_model{Float64}}, options::Ptr{kac_options}, splitting_options::Ptr{kac_splitting_options})::Csize_t
kac_splitting_bytes(::Type{Float32}, model, options, splitting_options) =
    @ccall libkac.kacf_splitting_bytes(model::Ptr{kac_splitting_model{Float32}}, options::Ptr{kac_options}, splitting_options::Ptr{kac_splitting_options})::Csize_t
kac_splitting_init(::Type{Float64}, splitting, buffer, bytes, model, options, splitting_options) =
    @ccall libkac.kac_splitting_init(splitting::Ptr{Ptr{Cvoid}}, buffer::Ptr{Cvoid}, bytes::Csize_t, model::Ptr{kac_splitting_model{Float64}}, options::Ptr{kac_options}, splitting_options::Ptr{kac_splitting_options})::Int32
kac_splitting_init(::Type{Float32}, splitting, buffer, bytes, model, options, splitting_options) =
    @ccall libkac.kacf_splitting_init(splitting::Ptr{Ptr{Cvoid}}, buffer::Ptr{Cvoid}, bytes::Csize_t, model::Ptr{kac_splitting_model{Float32}}, options::Ptr{kac_options}, splitting_options::Ptr{kac_splitting_options})::Int32
kac_splitting_refusal(::Type{Float64}, buffer, bytes, model, options, splitting_options) =
    @ccall libkac.kac_splitting_refusal(buffer::Ptr{Cvoid}, bytes::Csize_t, model::Ptr{kac_splitting_model{Float64}}, options::Ptr{kac_options}, splitting_options::Ptr{kac_splitting_options})::Ptr{Cchar}
kac_splitting_refusal(::Type{Float32}, buffer, bytes, model, options, splitting_options) =
    @ccall libkac.kacf_splitting_refusal(buffer::Ptr{Cvoid}, bytes::Csize_t, model::Ptr{kac_splitting_model{Float32}}, options::Ptr{kac_options}, splitting_options::Ptr{kac_splitting_options})::Ptr{Cchar}
kac_splitting_reset(::Type{Float64}, splitting, seed) =
    @ccall libkac.kac_splitting_reset(splitting::Ptr{Cvoid}, seed::UInt64)::Int32
kac_splitting_reset(::Type{Float32}, splitting, seed) =
    @ccall libkac.kacf_splitting_reset(splitting::Ptr{Cvoid}, seed::UInt64)::Int32
kac_splitting_set_context(::Type{Float64}, splitting, context) =
    @ccall libkac.kac_splitting_set_context(splitting::Ptr{Cvoid}, context::Ptr{Cvoid})::Int32
kac_splitting_set_context(::Type{Float32}, splitting, context) =
    @ccall libkac.kacf_splitting_set_context(splitting::Ptr{Cvoid}, context::Ptr{Cvoid})::Int32
kac_splitting_run(::Type{Float64}, splitting, budget) =
    @ccall libkac.kac_splitting_run(splitting::Ptr{Cvoid}, budget::UInt64)::Int32
kac_splitting_run(::Type{Float32}, splitting, budget) =
    @ccall libkac.kacf_splitting_run(splitting::Ptr{Cvoid}, budget::UInt64)::Int32
kac_splitting_log_probability(::Type{Float64}, splitting) =
    @ccall libkac.kac_splitting_log_probability(splitting::Ptr{Cvoid})::Float64
kac_splitting_log_probability(::Type{Float32}, splitting) =
    @ccall libkac.kacf_splitting_log_probability(splitting::Ptr{Cvoid})::Float32
kac_splitting_level(::Type{Float64}, splitting) =
    @ccall libkac.kac_splitting_level(splitting::Ptr{Cvoid})::Float64
kac_splitting_level(::Type{Float32}, splitting) =
    @ccall libkac.kacf_splitting_level(splitting::Ptr{Cvoid})::Float32
kac_splitting_levels(::Type{Float64}, splitting) =
    @ccall libkac.kac_splitting_levels(splitting::Ptr{Cvoid})::UInt64
kac_splitting_levels(::Type{Float32}, splitting) =
    @ccall libkac.kacf_splitting_levels(splitting::Ptr{Cvoid})::UInt64
kac_splitting_moves(::Type{Float64}, splitting) =
    @ccall libkac.kac_splitting_moves(splitting::Ptr{Cvoid})::UInt64
kac_splitting_moves(::Type{Float32}, splitting) =
    @ccall libkac.kacf_splitting_moves(splitting::Ptr{Cvoid})::UInt64
kac_splitting_column(::Type{Float64}, splitting, coordinate) =
    @ccall libkac.kac_splitting_column(splitting::Ptr{Cvoid}, coordinate::UInt32)::Ptr{Float64}
kac_splitting_column(::Type{Float32}, splitting, coordinate) =
    @ccall libkac.kacf_splitting_column(splitting::Ptr{Cvoid}, coordinate::UInt32)::Ptr{Float32}
kac_splitting_payloads(::Type{Float64}, splitting) =
    @ccall libkac.kac_splitting_payloads(splitting::Ptr{Cvoid})::Ptr{Cvoid}
kac_splitting_payloads(::Type{Float32}, splitting) =
    @ccall libkac.kacf_splitting_payloads(splitting::Ptr{Cvoid})::Ptr{Cvoid}
kac_snapshot_bytes(::Type{Float64}, handle) =
    @ccall libkac.kac_snapshot_bytes(handle::Ptr{Cvoid})::Csize_t
kac_snapshot_bytes(::Type{Float32}, handle) =
    @ccall libkac.kacf_snapshot_bytes(handle::Ptr{Cvoid})::Csize_t
kac_save(::Type{Float64}, handle, buffer, bytes, written) =
    @ccall libkac.kac_save(handle::Ptr{Cvoid}, buffer::Ptr{Cvoid}, bytes::Csize_t, written::Ptr{Csize_t})::Int32
kac_save(::Type{Float32}, handle, buffer, bytes, written) =
    @ccall libkac.kacf_save(handle::Ptr{Cvoid}, buffer::Ptr{Cvoid}, bytes::Csize_t, written::Ptr{Csize_t})::Int32
kac_restore(::Type{Float64}, handle, snapshot, bytes, info) =
    @ccall libkac.kac_restore(handle::Ptr{Cvoid}, snapshot::Ptr{Cvoid}, bytes::Csize_t, info::Ptr{kac_snapshot_info})::Int32
kac_restore(::Type{Float32}, handle, snapshot, bytes, info) =
    @ccall libkac.kacf_restore(handle::Ptr{Cvoid}, snapshot::Ptr{Cvoid}, bytes::Csize_t, info::Ptr{kac_snapshot_info})::Int32

for name in names(Raw; all = true)
    occursin(r"^kacf?_"i, String(name)) && @eval export $name
end

end
