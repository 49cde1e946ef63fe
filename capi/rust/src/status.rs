// Written by capi/bindings/generate.py from kac.h. Do not edit.

/// Why a call failed. Its value is C's `kac_status`.
#[repr(i32)]
#[non_exhaustive]
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Status {
    /// One from a library that is newer than this crate.
    Unknown = -1,
    /// `KAC_NULL_ARGUMENT`
    NullArgument = 1,
    /// `KAC_BAD_HANDLE`
    BadHandle = 2,
    /// `KAC_BAD_STRUCT_SIZE`
    BadStructSize = 3,
    /// `KAC_BUFFER_TOO_SMALL`
    BufferTooSmall = 4,
    /// `KAC_BUFFER_MISALIGNED`
    BufferMisaligned = 5,
    /// `KAC_TOO_LARGE`
    TooLarge = 6,
    /// `KAC_BAD_COUNT`
    BadCount = 7,
    /// `KAC_BAD_DIMENSION`
    BadDimension = 8,
    /// `KAC_BAD_BLOCK`
    BadBlock = 9,
    /// `KAC_BAD_SCHEME`
    BadScheme = 10,
    /// `KAC_BAD_THRESHOLD`
    BadThreshold = 11,
    /// `KAC_BAD_COORDINATE`
    BadCoordinate = 12,
    /// `KAC_BAD_PROBABILITY`
    BadProbability = 13,
    /// `KAC_BAD_RANGE`
    BadRange = 14,
    /// `KAC_BAD_PARAMETER`
    BadParameter = 15,
    /// `KAC_NOT_POSITIVE_DEFINITE`
    NotPositiveDefinite = 16,
    /// `KAC_BAD_LAW`
    BadLaw = 17,
    /// `KAC_UNSUPPORTED_ISA`
    UnsupportedIsa = 18,
    /// `KAC_BAD_KERNEL`
    BadKernel = 19,
    /// `KAC_BAD_SCHEDULE`
    BadSchedule = 20,
    /// `KAC_BAD_STEP`
    BadStep = 21,
    /// `KAC_NEEDS_MULTINOMIAL`
    NeedsMultinomial = 22,
    /// `KAC_NEEDS_TRANSITION_DENSITY`
    NeedsTransitionDensity = 23,
    /// `KAC_CANNOT_SHARE`
    CannotShare = 24,
    /// `KAC_NOT_MARKOV`
    NotMarkov = 25,
    /// `KAC_BAD_COVARIANCE`
    BadCovariance = 30,
    /// `KAC_BAD_MATRIX`
    BadMatrix = 31,
    /// `KAC_BAD_OBSERVATION`
    BadObservation = 32,
    /// `KAC_NEEDS_INDEPENDENCE`
    NeedsIndependence = 35,
    /// `KAC_NOT_MODEL_NOISE`
    NotModelNoise = 45,
    /// `KAC_NOT_BOOTSTRAP`
    NotBootstrap = 46,
    /// `KAC_BAD_TRANSPORT`
    BadTransport = 50,
    /// `KAC_RANKS_DIFFER`
    RanksDiffer = 51,
    /// `KAC_NOT_A_SNAPSHOT`
    NotASnapshot = 60,
    /// `KAC_SNAPSHOT_TRUNCATED`
    SnapshotTruncated = 61,
    /// `KAC_SNAPSHOT_DAMAGED`
    SnapshotDamaged = 62,
    /// `KAC_SNAPSHOT_TOO_NEW`
    SnapshotTooNew = 63,
    /// `KAC_SNAPSHOT_MISMATCH`
    SnapshotMismatch = 64,
    /// `KAC_BUSY`
    Busy = 100,
    /// `KAC_FAILED`
    Failed = 101,
    /// `KAC_ALREADY_STARTED`
    AlreadyStarted = 102,
    /// `KAC_TOO_EARLY`
    TooEarly = 103,
    /// `KAC_OUT_OF_STEP`
    OutOfStep = 104,
    /// `KAC_FULL`
    Full = 105,
    /// `KAC_EXTINCT`
    Extinct = 200,
    /// `KAC_BAD_WEIGHT`
    BadWeight = 201,
    /// `KAC_CALLBACK_FAILED`
    CallbackFailed = 202,
    /// `KAC_BAD_STATE`
    BadState = 203,
    /// `KAC_DEGENERATE`
    Degenerate = 204,
    /// `KAC_CAP_REACHED`
    CapReached = 205,
    /// `KAC_BOUND_EXCEEDED`
    BoundExceeded = 206,
    /// `KAC_BAD_DENSITY`
    BadDensity = 207,
    /// `KAC_STALLED`
    Stalled = 208,
    /// `KAC_IMPOSSIBLE`
    Impossible = 210,
    /// `KAC_OVERFLOW`
    Overflow = 211,
    /// `KAC_TRANSPORT_FAILED`
    TransportFailed = 230,
}

impl Status {
    pub(crate) fn of(code: i32) -> Self {
        match code {
            1 => Self::NullArgument,
            2 => Self::BadHandle,
            3 => Self::BadStructSize,
            4 => Self::BufferTooSmall,
            5 => Self::BufferMisaligned,
            6 => Self::TooLarge,
            7 => Self::BadCount,
            8 => Self::BadDimension,
            9 => Self::BadBlock,
            10 => Self::BadScheme,
            11 => Self::BadThreshold,
            12 => Self::BadCoordinate,
            13 => Self::BadProbability,
            14 => Self::BadRange,
            15 => Self::BadParameter,
            16 => Self::NotPositiveDefinite,
            17 => Self::BadLaw,
            18 => Self::UnsupportedIsa,
            19 => Self::BadKernel,
            20 => Self::BadSchedule,
            21 => Self::BadStep,
            22 => Self::NeedsMultinomial,
            23 => Self::NeedsTransitionDensity,
            24 => Self::CannotShare,
            25 => Self::NotMarkov,
            30 => Self::BadCovariance,
            31 => Self::BadMatrix,
            32 => Self::BadObservation,
            35 => Self::NeedsIndependence,
            45 => Self::NotModelNoise,
            46 => Self::NotBootstrap,
            50 => Self::BadTransport,
            51 => Self::RanksDiffer,
            60 => Self::NotASnapshot,
            61 => Self::SnapshotTruncated,
            62 => Self::SnapshotDamaged,
            63 => Self::SnapshotTooNew,
            64 => Self::SnapshotMismatch,
            100 => Self::Busy,
            101 => Self::Failed,
            102 => Self::AlreadyStarted,
            103 => Self::TooEarly,
            104 => Self::OutOfStep,
            105 => Self::Full,
            200 => Self::Extinct,
            201 => Self::BadWeight,
            202 => Self::CallbackFailed,
            203 => Self::BadState,
            204 => Self::Degenerate,
            205 => Self::CapReached,
            206 => Self::BoundExceeded,
            207 => Self::BadDensity,
            208 => Self::Stalled,
            210 => Self::Impossible,
            211 => Self::Overflow,
            230 => Self::TransportFailed,
            _ => Self::Unknown,
        }
    }
}
