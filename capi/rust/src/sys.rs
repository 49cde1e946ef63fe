// Written by capi/bindings/generate.py from kac.h. Do not edit.

//! The C interface as it is, for mixing with C. `kac.h` documents it.
//!
//! What C has as `kac_name` and `kacf_name` is here one `name<R>`, or one function of [`Api`]. A struct's
//! `default()` is zero but for its `size`.
#![allow(missing_docs, non_camel_case_types, non_snake_case, unused_parens, clippy::all)]

use core::ffi::{c_char, c_void};

pub const KAC_OK: i32 = 0;
pub const KAC_NULL_ARGUMENT: i32 = 1;
pub const KAC_BAD_HANDLE: i32 = 2;
pub const KAC_BAD_STRUCT_SIZE: i32 = 3;
pub const KAC_BUFFER_TOO_SMALL: i32 = 4;
pub const KAC_BUFFER_MISALIGNED: i32 = 5;
pub const KAC_TOO_LARGE: i32 = 6;
pub const KAC_BAD_COUNT: i32 = 7;
pub const KAC_BAD_DIMENSION: i32 = 8;
pub const KAC_BAD_BLOCK: i32 = 9;
pub const KAC_BAD_SCHEME: i32 = 10;
pub const KAC_BAD_THRESHOLD: i32 = 11;
pub const KAC_BAD_COORDINATE: i32 = 12;
pub const KAC_BAD_PROBABILITY: i32 = 13;
pub const KAC_BAD_RANGE: i32 = 14;
pub const KAC_BAD_PARAMETER: i32 = 15;
pub const KAC_NOT_POSITIVE_DEFINITE: i32 = 16;
pub const KAC_BAD_LAW: i32 = 17;
pub const KAC_UNSUPPORTED_ISA: i32 = 18;
pub const KAC_BAD_KERNEL: i32 = 19;
pub const KAC_BAD_SCHEDULE: i32 = 20;
pub const KAC_BAD_STEP: i32 = 21;
pub const KAC_NEEDS_MULTINOMIAL: i32 = 22;
pub const KAC_NEEDS_TRANSITION_DENSITY: i32 = 23;
pub const KAC_CANNOT_SHARE: i32 = 24;
pub const KAC_NOT_MARKOV: i32 = 25;
pub const KAC_BAD_COVARIANCE: i32 = 30;
pub const KAC_BAD_MATRIX: i32 = 31;
pub const KAC_BAD_OBSERVATION: i32 = 32;
pub const KAC_NEEDS_INDEPENDENCE: i32 = 35;
pub const KAC_NOT_MODEL_NOISE: i32 = 45;
pub const KAC_NOT_BOOTSTRAP: i32 = 46;
pub const KAC_BAD_TRANSPORT: i32 = 50;
pub const KAC_RANKS_DIFFER: i32 = 51;
pub const KAC_NOT_A_SNAPSHOT: i32 = 60;
pub const KAC_SNAPSHOT_TRUNCATED: i32 = 61;
pub const KAC_SNAPSHOT_DAMAGED: i32 = 62;
pub const KAC_SNAPSHOT_TOO_NEW: i32 = 63;
pub const KAC_SNAPSHOT_MISMATCH: i32 = 64;
pub const KAC_BUSY: i32 = 100;
pub const KAC_FAILED: i32 = 101;
pub const KAC_ALREADY_STARTED: i32 = 102;
pub const KAC_TOO_EARLY: i32 = 103;
pub const KAC_OUT_OF_STEP: i32 = 104;
pub const KAC_FULL: i32 = 105;
pub const KAC_EXTINCT: i32 = 200;
pub const KAC_BAD_WEIGHT: i32 = 201;
pub const KAC_CALLBACK_FAILED: i32 = 202;
pub const KAC_BAD_STATE: i32 = 203;
pub const KAC_DEGENERATE: i32 = 204;
pub const KAC_CAP_REACHED: i32 = 205;
pub const KAC_BOUND_EXCEEDED: i32 = 206;
pub const KAC_BAD_DENSITY: i32 = 207;
pub const KAC_STALLED: i32 = 208;
pub const KAC_IMPOSSIBLE: i32 = 210;
pub const KAC_OVERFLOW: i32 = 211;
pub const KAC_TRANSPORT_FAILED: i32 = 230;
pub const KAC_ISA_SCALAR: i32 = 0;
pub const KAC_ISA_SSE2: i32 = 1;
pub const KAC_ISA_AVX2: i32 = 2;
pub const KAC_ISA_AVX512: i32 = 3;
pub const KAC_ISA_NEON: i32 = 4;
pub const KAC_SYSTEMATIC: i32 = 0;
pub const KAC_STRATIFIED: i32 = 1;
pub const KAC_RESIDUAL: i32 = 2;
pub const KAC_MULTINOMIAL: i32 = 3;
pub const KAC_ACCEPT_OR_RECYCLE: i32 = 4;
pub const KAC_AFTER_WEIGHTING: i32 = 0;
pub const KAC_BEFORE_WEIGHTING: i32 = 1;
pub const KAC_BELOW_THRESHOLD: i32 = 0;
pub const KAC_EVERY_STEP: i32 = 1;
pub const KAC_NEVER: i32 = 2;
pub const KAC_RANDOM_WALK: i32 = 0;
pub const KAC_GUIDED_WALK: i32 = 1;
pub const KAC_PCN: i32 = 2;
pub const KAC_INDEPENDENCE: i32 = 3;
pub const KAC_PROPOSAL: i32 = 4;
pub const KAC_GIBBS: i32 = 5;
pub const KAC_PARTICLE_GIBBS: i32 = 0;
pub const KAC_BACKWARD_GIBBS: i32 = 1;
pub const KAC_ANCESTOR_GIBBS: i32 = 2;
pub const KAC_PIMH: i32 = 3;
pub const KAC_PRIOR_PATHS: i32 = 4;
pub const KAC_BACKWARD_MCMC: i32 = 0;
pub const KAC_BACKWARD_EXACT: i32 = 1;
pub const KAC_TEMPERING: i32 = 0;
pub const KAC_DATA: i32 = 1;
pub const KAC_ANNEALING: i32 = 2;
pub const KAC_LEVELS: i32 = 3;

#[repr(C)] pub struct kac_team { bytes: [*mut u8; 0] }
pub type kac_status = i32;
pub type kac_isa = i32;
pub type kac_task = Option<unsafe extern "C" fn(job: *mut c_void, worker: u32)>;
pub type kac_parallel_for = Option<unsafe extern "C" fn(context: *mut c_void, workers: u32, task: kac_task, job: *mut c_void)>;
pub type kac_scheme = i32;
pub type kac_law = i32;
pub type kac_when = i32;
pub type kac_kernel_kind = i32;
pub type kac_path_method = i32;
pub type kac_backward_method = i32;
pub type kac_form = i32;

#[repr(C)]
#[derive(Clone, Copy, Debug)]
pub struct kac_generator {
    pub state: u64,
    pub increment: u64,
}

#[repr(C)]
#[derive(Clone, Copy, Debug)]
pub struct kac_fault {
    pub status: kac_status,
    pub code: i32,
    pub step: u64,
    pub particle: u32,
    pub argument: *const c_char,
}

#[repr(C)]
#[derive(Clone, Copy, Debug)]
pub struct kac_series {
    pub size: u32,
    pub length: usize,
    pub observations: *const c_void,
    pub stride: usize,
    pub missing: *const u8,
    pub is_missing: Option<unsafe extern "C" fn(observation: *const c_void) -> i32>,
    pub controls: *const c_void,
    pub control_stride: usize,
}
impl Default for kac_series {
    fn default() -> Self {
        Self { size: size_of::<Self>() as u32, ..unsafe { core::mem::zeroed() } }
    }
}

#[repr(C)]
#[derive(Clone, Copy, Debug)]
pub struct kac_transport {
    pub size: u32,
    pub rank: u32,
    pub ranks: u32,
    pub context: *mut c_void,
    pub all_gather: Option<unsafe extern "C" fn(context: *mut c_void, own: *const c_void, all: *mut c_void, bytes: usize) -> i32>,
    pub send: Option<unsafe extern "C" fn(context: *mut c_void, to: u32, data: *const c_void, bytes: usize) -> i32>,
    pub receive: Option<unsafe extern "C" fn(context: *mut c_void, from: u32, data: *mut c_void, bytes: usize) -> i32>,
}
impl Default for kac_transport {
    fn default() -> Self {
        Self { size: size_of::<Self>() as u32, ..unsafe { core::mem::zeroed() } }
    }
}

#[repr(C)]
#[derive(Clone, Copy, Debug)]
pub struct kac_shape {
    pub size: u32,
    pub dimension: u32,
    pub normals: u32,
    pub uniforms: u32,
    pub payload_bytes: u32,
}
impl Default for kac_shape {
    fn default() -> Self {
        Self { size: size_of::<Self>() as u32, ..unsafe { core::mem::zeroed() } }
    }
}

#[repr(C)]
#[derive(Clone, Copy, Debug)]
pub struct kac_options {
    pub size: u32,
    pub count: u32,
    pub seed: u64,
    pub scheme: kac_scheme,
    pub when: kac_when,
    pub threshold: f32,
    pub block: u32,
}
impl Default for kac_options {
    fn default() -> Self {
        Self { size: size_of::<Self>() as u32, ..unsafe { core::mem::zeroed() } }
    }
}

#[repr(C)]
#[derive(Clone, Copy, Debug)]
pub struct kac_repeat_options {
    pub size: u32,
    pub repeats: u32,
    pub seed: u64,
    pub log_zs: u32,
    pub means: u32,
}
impl Default for kac_repeat_options {
    fn default() -> Self {
        Self { size: size_of::<Self>() as u32, ..unsafe { core::mem::zeroed() } }
    }
}

#[repr(C)]
#[derive(Clone, Copy, Debug)]
pub struct kac_smc2_progress {
    pub observations: u64,
    pub stages: u64,
    pub moves: u64,
    pub acceptances: u64,
    pub latest_moves: u64,
    pub latest_acceptances: u64,
    pub inner_steps: u64,
}

#[repr(C)]
#[derive(Clone, Copy, Debug)]
pub struct kac_chains_options {
    pub size: u32,
    pub count: u32,
    pub seed: u64,
    pub warm_up: u64,
    pub burn_in: u64,
    pub thinning: u64,
    pub most_steps: u64,
}
impl Default for kac_chains_options {
    fn default() -> Self {
        Self { size: size_of::<Self>() as u32, ..unsafe { core::mem::zeroed() } }
    }
}

#[repr(C)]
#[derive(Clone, Copy, Debug)]
pub struct kac_history_options {
    pub size: u32,
    pub count: u32,
    pub dimension: u32,
    pub payload_bytes: u32,
    pub capacity: u32,
    pub ring: u32,
    pub noise: u32,
}
impl Default for kac_history_options {
    fn default() -> Self {
        Self { size: size_of::<Self>() as u32, ..unsafe { core::mem::zeroed() } }
    }
}

#[repr(C)]
#[derive(Clone, Copy, Debug)]
pub struct kac_fixed_lag_options {
    pub size: u32,
    pub count: u32,
    pub dimension: u32,
    pub payload_bytes: u32,
    pub lag: u32,
    pub noise: u32,
}
impl Default for kac_fixed_lag_options {
    fn default() -> Self {
        Self { size: size_of::<Self>() as u32, ..unsafe { core::mem::zeroed() } }
    }
}

#[repr(C)]
#[derive(Clone, Copy, Debug)]
pub struct kac_backward_options {
    pub size: u32,
    pub count: u32,
    pub dimension: u32,
    pub payload_bytes: u32,
    pub capacity: u32,
    pub paths: u32,
    pub method: kac_backward_method,
    pub moves: u32,
}
impl Default for kac_backward_options {
    fn default() -> Self {
        Self { size: size_of::<Self>() as u32, ..unsafe { core::mem::zeroed() } }
    }
}

#[repr(C)]
#[derive(Clone, Copy, Debug)]
pub struct kac_rejuvenation_options {
    pub size: u32,
    pub count: u32,
    pub moves: u32,
    pub sparing: u32,
    pub fixed: u32,
}
impl Default for kac_rejuvenation_options {
    fn default() -> Self {
        Self { size: size_of::<Self>() as u32, ..unsafe { core::mem::zeroed() } }
    }
}

#[repr(C)]
#[derive(Clone, Copy, Debug)]
pub struct kac_lineage_options {
    pub size: u32,
    pub count: u32,
    pub sums: u32,
}
impl Default for kac_lineage_options {
    fn default() -> Self {
        Self { size: size_of::<Self>() as u32, ..unsafe { core::mem::zeroed() } }
    }
}

#[repr(C)]
#[derive(Clone, Copy, Debug)]
pub struct kac_spectrum_options {
    pub size: u32,
    pub burn_in: u32,
    pub first_start: u32,
    pub starts: u32,
}
impl Default for kac_spectrum_options {
    fn default() -> Self {
        Self { size: size_of::<Self>() as u32, ..unsafe { core::mem::zeroed() } }
    }
}

#[repr(C)]
#[derive(Clone, Copy, Debug)]
pub struct kac_lattice {
    pub size: u32,
    pub most_steps: u32,
    pub dimension: u32,
}
impl Default for kac_lattice {
    fn default() -> Self {
        Self { size: size_of::<Self>() as u32, ..unsafe { core::mem::zeroed() } }
    }
}

#[repr(C)]
#[derive(Clone, Copy, Debug)]
pub struct kac_splitting_options {
    pub size: u32,
    pub quantile: f32,
}
impl Default for kac_splitting_options {
    fn default() -> Self {
        Self { size: size_of::<Self>() as u32, ..unsafe { core::mem::zeroed() } }
    }
}

#[repr(C)]
#[derive(Clone, Copy, Debug)]
pub struct kac_snapshot_info {
    pub bytes: u64,
    pub format_version: u32,
    pub stream_version: u32,
    pub real_bytes: u32,
    pub same_streams: u32,
    pub kind: *const c_char,
}

#[repr(C)] pub struct resampler<R> { bytes: [*mut R; 0] }
#[repr(C)] pub struct cloud<R> { bytes: [*mut R; 0] }
#[repr(C)] pub struct system<R> { bytes: [*mut R; 0] }
#[repr(C)] pub struct filter<R> { bytes: [*mut R; 0] }
#[repr(C)] pub struct kalman<R> { bytes: [*mut R; 0] }
#[repr(C)] pub struct interacting<R> { bytes: [*mut R; 0] }
#[repr(C)] pub struct nest<R> { bytes: [*mut R; 0] }
#[repr(C)] pub struct islands<R> { bytes: [*mut R; 0] }
#[repr(C)] pub struct smc2<R> { bytes: [*mut R; 0] }
#[repr(C)] pub struct kalman_sampler<R> { bytes: [*mut R; 0] }
#[repr(C)] pub struct chains<R> { bytes: [*mut R; 0] }
#[repr(C)] pub struct history<R> { bytes: [*mut R; 0] }
#[repr(C)] pub struct path_chain<R> { bytes: [*mut R; 0] }
#[repr(C)] pub struct fixed_lag<R> { bytes: [*mut R; 0] }
#[repr(C)] pub struct backward<R> { bytes: [*mut R; 0] }
#[repr(C)] pub struct rejuvenator<R> { bytes: [*mut R; 0] }
#[repr(C)] pub struct refresher<R> { bytes: [*mut R; 0] }
#[repr(C)] pub struct pmmh<R> { bytes: [*mut R; 0] }
#[repr(C)] pub struct sampler<R> { bytes: [*mut R; 0] }
#[repr(C)] pub struct lineage<R> { bytes: [*mut R; 0] }
#[repr(C)] pub struct twisted<R> { bytes: [*mut R; 0] }
#[repr(C)] pub struct spectrum<R> { bytes: [*mut R; 0] }
#[repr(C)] pub struct confinement<R> { bytes: [*mut R; 0] }
#[repr(C)] pub struct walks<R> { bytes: [*mut R; 0] }
#[repr(C)] pub struct splitting<R> { bytes: [*mut R; 0] }
pub type move_callback<R> = Option<unsafe extern "C" fn(context: *mut c_void, block: *const block<R>) -> i32>;
pub type value_callback<R> = Option<unsafe extern "C" fn(context: *mut c_void, block: *const block<R>, values: *mut R) -> i32>;
pub type repeat_callback<R> = Option<unsafe extern "C" fn(context: *mut c_void, seed: u64, values: *mut R) -> i32>;
pub type path_callback<R> = Option<unsafe extern "C" fn(context: *mut c_void, path: *const path<R>, value: *mut R) -> i32>;
pub type sums_callback<R> = Option<unsafe extern "C" fn(context: *mut c_void, block: *const block<R>, sums: *mut R) -> i32>;

#[repr(C)]
#[derive(Clone, Copy, Debug)]
pub struct block<R> {
    pub count: usize,
    pub first: usize,
    pub step: u64,
    pub state: *mut R,
    pub stride: usize,
    pub payloads: *mut c_void,
    pub payload_bytes: usize,
    pub normals: *const R,
    pub uniforms: *const R,
    pub noise_stride: usize,
    pub key: u64,
}

#[repr(C)]
#[derive(Clone, Copy, Debug)]
pub struct filter_model<R> {
    pub size: u32,
    pub dimension: u32,
    pub normals: u32,
    pub uniforms: u32,
    pub payload_bytes: u32,
    pub context: *mut c_void,
    pub start: Option<unsafe extern "C" fn(context: *mut c_void, block: *const block<R>) -> i32>,
    pub r#move: Option<unsafe extern "C" fn(context: *mut c_void, block: *const block<R>, control: *const c_void) -> i32>,
    pub log_potential: Option<unsafe extern "C" fn(context: *mut c_void, block: *const block<R>, observation: *const c_void, log_potentials: *mut R) -> i32>,
    pub propose_start: Option<unsafe extern "C" fn(context: *mut c_void, block: *const block<R>, observation: *const c_void, log_ratios: *mut R) -> i32>,
    pub propose: Option<unsafe extern "C" fn(context: *mut c_void, block: *const block<R>, observation: *const c_void, control: *const c_void, log_ratios: *mut R) -> i32>,
    pub look_ahead: Option<unsafe extern "C" fn(context: *mut c_void, block: *const block<R>, observation: *const c_void, control: *const c_void, values: *mut R) -> i32>,
    pub log_transition: Option<unsafe extern "C" fn(context: *mut c_void, from: *const block<R>, to: *const block<R>, control: *const c_void, values: *mut R) -> i32>,
    pub injection: R,
    pub inject: Option<unsafe extern "C" fn(context: *mut c_void, block: *const block<R>, control: *const c_void) -> i32>,
}
impl<R: Api> Default for filter_model<R> {
    fn default() -> Self {
        Self { size: size_of::<Self>() as u32, ..unsafe { core::mem::zeroed() } }
    }
}

#[repr(C)]
#[derive(Clone, Copy, Debug)]
pub struct linear_map<R> {
    pub matrix: *mut R,
    pub offset: *mut R,
    pub covariance: *mut R,
}

#[repr(C)]
#[derive(Clone, Copy, Debug)]
pub struct linear_model<R> {
    pub size: u32,
    pub states: u32,
    pub observed: u32,
    pub context: *mut c_void,
    pub initial: Option<unsafe extern "C" fn(context: *mut c_void, block: *const block<R>, map: *const linear_map<R>) -> i32>,
    pub transition: Option<unsafe extern "C" fn(context: *mut c_void, block: *const block<R>, control: *const c_void, map: *const linear_map<R>) -> i32>,
    pub sensor: Option<unsafe extern "C" fn(context: *mut c_void, block: *const block<R>, map: *const linear_map<R>) -> i32>,
}
impl<R: Api> Default for linear_model<R> {
    fn default() -> Self {
        Self { size: size_of::<Self>() as u32, ..unsafe { core::mem::zeroed() } }
    }
}

#[repr(C)]
#[derive(Clone, Copy, Debug)]
pub struct kalman_map<R> {
    pub matrix: *const R,
    pub offset: *const R,
    pub covariance: *const R,
}

#[repr(C)]
#[derive(Clone, Copy, Debug)]
pub struct kalman_model<R> {
    pub size: u32,
    pub states: u32,
    pub observed: u32,
    pub controls: u32,
    pub initial_mean: *const R,
    pub initial_covariance: *const R,
    pub transition: kalman_map<R>,
    pub sensor: kalman_map<R>,
    pub control_matrix: *const R,
}
impl<R: Api> Default for kalman_model<R> {
    fn default() -> Self {
        Self { size: size_of::<Self>() as u32, ..unsafe { core::mem::zeroed() } }
    }
}

#[repr(C)]
#[derive(Clone, Copy, Debug)]
pub struct regime_model<R> {
    pub size: u32,
    pub dimension: u32,
    pub normals: u32,
    pub uniforms: u32,
    pub payload_bytes: u32,
    pub context: *mut c_void,
    pub start: Option<unsafe extern "C" fn(context: *mut c_void, block: *const block<R>) -> i32>,
    pub r#move: Option<unsafe extern "C" fn(context: *mut c_void, block: *const block<R>, control: *const c_void) -> i32>,
}
impl<R: Api> Default for regime_model<R> {
    fn default() -> Self {
        Self { size: size_of::<Self>() as u32, ..unsafe { core::mem::zeroed() } }
    }
}

#[repr(C)]
#[derive(Clone, Copy, Debug)]
pub struct parameters<R> {
    pub size: u32,
    pub dimension: u32,
    pub normals: u32,
    pub uniforms: u32,
    pub instance_bytes: u32,
    pub context: *mut c_void,
    pub start: move_callback<R>,
    pub log_prior: value_callback<R>,
    pub lower: *const R,
    pub upper: *const R,
    pub instantiate: Option<unsafe extern "C" fn(context: *mut c_void, parameters: *const R, instance: *mut c_void) -> i32>,
}
impl<R: Api> Default for parameters<R> {
    fn default() -> Self {
        Self { size: size_of::<Self>() as u32, ..unsafe { core::mem::zeroed() } }
    }
}

#[repr(C)]
#[derive(Clone, Copy, Debug)]
pub struct stage<R> {
    pub scale: R,
    pub temperature: R,
    pub level: R,
    pub factor: u32,
}

#[repr(C)]
#[derive(Clone, Copy, Debug)]
pub struct kernel<R> {
    pub size: u32,
    pub kind: kac_kernel_kind,
    pub scale: R,
    pub acceptance: R,
    pub mean: *const R,
    pub deviations: *const R,
    pub covariance: *const R,
    pub r#move: Option<unsafe extern "C" fn(context: *mut c_void, block: *const block<R>, stage: *const stage<R>, log_ratios: *mut R) -> i32>,
    pub log_proposal: value_callback<R>,
    pub inside: value_callback<R>,
}
impl<R: Api> Default for kernel<R> {
    fn default() -> Self {
        Self { size: size_of::<Self>() as u32, ..unsafe { core::mem::zeroed() } }
    }
}

#[repr(C)]
#[derive(Clone, Copy, Debug)]
pub struct estimate<R> {
    pub value: R,
    pub error: R,
}

#[repr(C)]
#[derive(Clone, Copy, Debug)]
pub struct smc2_moves<R> {
    pub size: u32,
    pub moves: u32,
    pub most_moves: u32,
    pub deviations: *const R,
}
impl<R: Api> Default for smc2_moves<R> {
    fn default() -> Self {
        Self { size: size_of::<Self>() as u32, ..unsafe { core::mem::zeroed() } }
    }
}

#[repr(C)]
#[derive(Clone, Copy, Debug)]
pub struct chains_model<R> {
    pub size: u32,
    pub dimension: u32,
    pub normals: u32,
    pub uniforms: u32,
    pub payload_bytes: u32,
    pub quantities: u32,
    pub context: *mut c_void,
    pub start: move_callback<R>,
    pub log_density: value_callback<R>,
    pub log_likelihood: value_callback<R>,
    pub track: Option<unsafe extern "C" fn(context: *mut c_void, block: *const block<R>, values: *mut R, stride: usize) -> i32>,
    pub log_target: value_callback<R>,
    pub log_coin: value_callback<R>,
    pub log_bound: R,
}
impl<R: Api> Default for chains_model<R> {
    fn default() -> Self {
        Self { size: size_of::<Self>() as u32, ..unsafe { core::mem::zeroed() } }
    }
}

#[repr(C)]
#[derive(Clone, Copy, Debug)]
pub struct path<R> {
    pub first_step: u64,
    pub length: usize,
    pub indices: *const u32,
    pub states: *const R,
    pub dimension: usize,
    pub payloads: *const c_void,
    pub payload_bytes: usize,
}

#[repr(C)]
#[derive(Clone, Copy, Debug)]
pub struct path_chain_options<R> {
    pub size: u32,
    pub count: u32,
    pub seed: u64,
    pub method: kac_path_method,
    pub scheme: kac_scheme,
    pub when: kac_when,
    pub threshold: f32,
    pub burn_in: u64,
    pub quantities: u32,
    pub update: Option<unsafe extern "C" fn(context: *mut c_void, path: *const path<R>, generator: *mut kac_generator) -> i32>,
    pub track: Option<unsafe extern "C" fn(context: *mut c_void, path: *const path<R>, values: *mut R) -> i32>,
}
impl<R: Api> Default for path_chain_options<R> {
    fn default() -> Self {
        Self { size: size_of::<Self>() as u32, ..unsafe { core::mem::zeroed() } }
    }
}

#[repr(C)]
#[derive(Clone, Copy, Debug)]
pub struct rejuvenation_target<R> {
    pub size: u32,
    pub dimension: u32,
    pub normals: u32,
    pub uniforms: u32,
    pub payload_bytes: u32,
    pub moved: u32,
    pub context: *mut c_void,
    pub log_density: value_callback<R>,
}
impl<R: Api> Default for rejuvenation_target<R> {
    fn default() -> Self {
        Self { size: size_of::<Self>() as u32, ..unsafe { core::mem::zeroed() } }
    }
}

#[repr(C)]
#[derive(Clone, Copy, Debug)]
pub struct pmmh_options<R> {
    pub size: u32,
    pub count: u32,
    pub seed: u64,
    pub scheme: kac_scheme,
    pub when: kac_when,
    pub threshold: f32,
    pub chains: u32,
    pub warm_up: u64,
    pub burn_in: u64,
    pub thinning: u64,
    pub kernel: *const kernel<R>,
    pub start: *const R,
    pub start_rows: u32,
    pub paths: u32,
    pub correlation: R,
}
impl<R: Api> Default for pmmh_options<R> {
    fn default() -> Self {
        Self { size: size_of::<Self>() as u32, ..unsafe { core::mem::zeroed() } }
    }
}

#[repr(C)]
#[derive(Clone, Copy, Debug)]
pub struct pmmh_noise<R> {
    pub deviation: R,
    pub ratio_deviation: R,
    pub recommended_count: u32,
    pub extinctions: u32,
}

#[repr(C)]
#[derive(Clone, Copy, Debug)]
pub struct sampler_model<R> {
    pub size: u32,
    pub dimension: u32,
    pub normals: u32,
    pub uniforms: u32,
    pub payload_bytes: u32,
    pub context: *mut c_void,
    pub start: move_callback<R>,
    pub log_base: value_callback<R>,
    pub log_factor: Option<unsafe extern "C" fn(context: *mut c_void, block: *const block<R>, factor: u32, values: *mut R) -> i32>,
    pub log_product: Option<unsafe extern "C" fn(context: *mut c_void, block: *const block<R>, factor: u32, values: *mut R) -> i32>,
}
impl<R: Api> Default for sampler_model<R> {
    fn default() -> Self {
        Self { size: size_of::<Self>() as u32, ..unsafe { core::mem::zeroed() } }
    }
}

#[repr(C)]
#[derive(Clone, Copy, Debug)]
pub struct sampler_options<R> {
    pub size: u32,
    pub count: u32,
    pub seed: u64,
    pub form: kac_form,
    pub scheme: kac_scheme,
    pub temperature: R,
    pub level: R,
    pub schedule: *const R,
    pub schedule_length: u32,
    pub capacity: u32,
    pub threshold: f32,
    pub chains: u32,
    pub moves: u32,
    pub fixed: u32,
    pub rejection: u32,
    pub most_steps: u32,
    pub log_bound: R,
}
impl<R: Api> Default for sampler_options<R> {
    fn default() -> Self {
        Self { size: size_of::<Self>() as u32, ..unsafe { core::mem::zeroed() } }
    }
}

#[repr(C)]
#[derive(Clone, Copy, Debug)]
pub struct twisted_model<R> {
    pub size: u32,
    pub dimension: u32,
    pub normals: u32,
    pub uniforms: u32,
    pub payload_bytes: u32,
    pub context: *mut c_void,
    pub start: move_callback<R>,
    pub r#move: move_callback<R>,
    pub twist: value_callback<R>,
}
impl<R: Api> Default for twisted_model<R> {
    fn default() -> Self {
        Self { size: size_of::<Self>() as u32, ..unsafe { core::mem::zeroed() } }
    }
}

#[repr(C)]
#[derive(Clone, Copy, Debug)]
pub struct matrix<R> {
    pub size: u32,
    pub states: u32,
    pub dense: *const R,
    pub transpose: u32,
    pub row_length: u32,
    pub tracked: u32,
    pub row: Option<unsafe extern "C" fn(context: *mut c_void, state: u32, columns: *mut u32, values: *mut R, length: *mut u32) -> i32>,
    pub context: *mut c_void,
}
impl<R: Api> Default for matrix<R> {
    fn default() -> Self {
        Self { size: size_of::<Self>() as u32, ..unsafe { core::mem::zeroed() } }
    }
}

#[repr(C)]
#[derive(Clone, Copy, Debug)]
pub struct confinement_model<R> {
    pub size: u32,
    pub dimension: u32,
    pub normals: u32,
    pub uniforms: u32,
    pub payload_bytes: u32,
    pub context: *mut c_void,
    pub start: move_callback<R>,
    pub r#move: move_callback<R>,
    pub inside: value_callback<R>,
    pub log_staying: value_callback<R>,
    pub observable: value_callback<R>,
}
impl<R: Api> Default for confinement_model<R> {
    fn default() -> Self {
        Self { size: size_of::<Self>() as u32, ..unsafe { core::mem::zeroed() } }
    }
}

#[repr(C)]
#[derive(Clone, Copy, Debug)]
pub struct confinement_options<R> {
    pub size: u32,
    pub burn_in: u32,
    pub bins: u32,
    pub coordinate: u32,
    pub low: R,
    pub high: R,
}
impl<R: Api> Default for confinement_options<R> {
    fn default() -> Self {
        Self { size: size_of::<Self>() as u32, ..unsafe { core::mem::zeroed() } }
    }
}

#[repr(C)]
#[derive(Clone, Copy, Debug)]
pub struct splitting_model<R> {
    pub size: u32,
    pub dimension: u32,
    pub normals: u32,
    pub uniforms: u32,
    pub payload_bytes: u32,
    pub context: *mut c_void,
    pub start: move_callback<R>,
    pub r#move: move_callback<R>,
    pub score: value_callback<R>,
}
impl<R: Api> Default for splitting_model<R> {
    fn default() -> Self {
        Self { size: size_of::<Self>() as u32, ..unsafe { core::mem::zeroed() } }
    }
}

unsafe extern "C" {
    pub fn kac_version() -> u32;
    pub fn kac_abi_version() -> u32;
    pub fn kac_stream_version() -> u32;
    pub fn kac_status_message(status: kac_status) -> *const c_char;
    pub fn kac_isa_in_use() -> kac_isa;
    pub fn kac_use_isa(isa: kac_isa) -> kac_status;
    pub fn kac_isa_name(isa: kac_isa) -> *const c_char;
    pub fn kac_generator_open(generator: *mut kac_generator, key: u64, index: u64);
    pub fn kac_derive_key(key: u64, label: u64) -> u64;
    pub fn kac_generator_seed_pcg32(generator: *mut kac_generator, seed: u64, sequence: u64);
    pub fn kac_generator_next(generator: *mut kac_generator) -> u32;
    pub fn kac_generator_fill(generator: *mut kac_generator, words: *mut u32, count: usize);
    pub fn kac_generator_advance(generator: *mut kac_generator, distance: u64);
    pub fn kac_last_fault(handle: *const c_void) -> *const kac_fault;
    pub fn kac_team_bytes(workers: u32, scratch: usize) -> usize;
    pub fn kac_team_init(team: *mut *mut kac_team, buffer: *mut c_void, bytes: usize, workers: u32, parallel_for: kac_parallel_for, context: *mut c_void) -> kac_status;
    pub fn kac_team_refusal(buffer: *const c_void, bytes: usize, workers: u32, parallel_for: kac_parallel_for, context: *mut c_void) -> *const c_char;
    pub fn kac_scratch_bytes(handle: *const c_void) -> usize;
    pub fn kac_set_team(handle: *mut c_void, team: *mut kac_team) -> kac_status;
    pub fn kac_describe_snapshot(snapshot: *const c_void, bytes: usize, info: *mut kac_snapshot_info) -> kac_status;
}

macro_rules! functions { ($expand:ident, $R:ty, $prefix:literal) => { $expand! { $prefix
    fn exp(x: $R) -> $R;
    fn exp_array(x: *const $R, result: *mut $R, count: usize);
    fn expm1(x: $R) -> $R;
    fn expm1_array(x: *const $R, result: *mut $R, count: usize);
    fn log(x: $R) -> $R;
    fn log_array(x: *const $R, result: *mut $R, count: usize);
    fn log1p(x: $R) -> $R;
    fn log1p_array(x: *const $R, result: *mut $R, count: usize);
    fn pow(x: $R, y: $R) -> $R;
    fn pow_array(x: *const $R, y: *const $R, result: *mut $R, count: usize);
    fn sqrt(x: $R) -> $R;
    fn sqrt_array(x: *const $R, result: *mut $R, count: usize);
    fn sin(x: $R) -> $R;
    fn sin_array(x: *const $R, result: *mut $R, count: usize);
    fn cos(x: $R) -> $R;
    fn cos_array(x: *const $R, result: *mut $R, count: usize);
    fn wrap_angle(x: $R) -> $R;
    fn wrap_angle_array(x: *const $R, result: *mut $R, count: usize);
    fn atan2(y: $R, x: $R) -> $R;
    fn atan2_array(y: *const $R, x: *const $R, result: *mut $R, count: usize);
    fn lgamma(x: $R) -> $R;
    fn lgamma_array(x: *const $R, result: *mut $R, count: usize);
    fn normal_cdf(x: $R) -> $R;
    fn normal_cdf_array(x: *const $R, result: *mut $R, count: usize);
    fn normal_quantile(x: $R) -> $R;
    fn normal_quantile_array(x: *const $R, result: *mut $R, count: usize);
    fn log_add_exp(a: $R, b: $R) -> $R;
    fn log_add_exp_array(a: *const $R, b: *const $R, result: *mut $R, count: usize);
    fn log_sum_exp(x: *const $R, count: usize) -> $R;
    fn fill_uniform(generator: *mut kac_generator, values: *mut $R, count: usize);
    fn fill_normal(generator: *mut kac_generator, values: *mut $R, count: usize);
    fn uniform_draw(generator: *mut kac_generator, low: $R, high: $R, value: *mut $R) -> kac_status;
    fn uniform_fill(generator: *mut kac_generator, low: *const $R, low_step: usize, high: *const $R, high_step: usize, values: *mut $R, count: usize) -> kac_status;
    fn uniform_log_density(x: *const $R, x_step: usize, low: *const $R, low_step: usize, high: *const $R, high_step: usize, results: *mut $R, count: usize) -> kac_status;
    fn normal_draw(generator: *mut kac_generator, mean: $R, sd: $R, value: *mut $R) -> kac_status;
    fn normal_fill(generator: *mut kac_generator, mean: *const $R, mean_step: usize, sd: *const $R, sd_step: usize, values: *mut $R, count: usize) -> kac_status;
    fn normal_log_density(x: *const $R, x_step: usize, mean: *const $R, mean_step: usize, sd: *const $R, sd_step: usize, results: *mut $R, count: usize) -> kac_status;
    fn exponential_draw(generator: *mut kac_generator, rate: $R, value: *mut $R) -> kac_status;
    fn exponential_fill(generator: *mut kac_generator, rate: *const $R, rate_step: usize, values: *mut $R, count: usize) -> kac_status;
    fn exponential_log_density(x: *const $R, x_step: usize, rate: *const $R, rate_step: usize, results: *mut $R, count: usize) -> kac_status;
    fn gamma_draw(generator: *mut kac_generator, shape: $R, scale: $R, value: *mut $R) -> kac_status;
    fn gamma_fill(generator: *mut kac_generator, shape: *const $R, shape_step: usize, scale: *const $R, scale_step: usize, values: *mut $R, count: usize) -> kac_status;
    fn gamma_log_density(x: *const $R, x_step: usize, shape: *const $R, shape_step: usize, scale: *const $R, scale_step: usize, results: *mut $R, count: usize) -> kac_status;
    fn beta_draw(generator: *mut kac_generator, alpha: $R, beta: $R, value: *mut $R) -> kac_status;
    fn beta_fill(generator: *mut kac_generator, alpha: *const $R, alpha_step: usize, beta: *const $R, beta_step: usize, values: *mut $R, count: usize) -> kac_status;
    fn beta_log_density(x: *const $R, x_step: usize, alpha: *const $R, alpha_step: usize, beta: *const $R, beta_step: usize, results: *mut $R, count: usize) -> kac_status;
    fn student_t_draw(generator: *mut kac_generator, degrees: $R, location: $R, scale: $R, value: *mut $R) -> kac_status;
    fn student_t_fill(generator: *mut kac_generator, degrees: *const $R, degrees_step: usize, location: *const $R, location_step: usize, scale: *const $R, scale_step: usize, values: *mut $R, count: usize) -> kac_status;
    fn student_t_log_density(x: *const $R, x_step: usize, degrees: *const $R, degrees_step: usize, location: *const $R, location_step: usize, scale: *const $R, scale_step: usize, results: *mut $R, count: usize) -> kac_status;
    fn integer_draw(generator: *mut kac_generator, bound: <$R as Api>::count, value: *mut <$R as Api>::count) -> kac_status;
    fn integer_fill(generator: *mut kac_generator, bound: *const <$R as Api>::count, bound_step: usize, values: *mut <$R as Api>::count, count: usize) -> kac_status;
    fn integer_log_density(x: *const <$R as Api>::count, x_step: usize, bound: *const <$R as Api>::count, bound_step: usize, results: *mut $R, count: usize) -> kac_status;
    fn bernoulli_draw(generator: *mut kac_generator, probability: $R, value: *mut <$R as Api>::count) -> kac_status;
    fn bernoulli_fill(generator: *mut kac_generator, probability: *const $R, probability_step: usize, values: *mut <$R as Api>::count, count: usize) -> kac_status;
    fn bernoulli_log_density(x: *const <$R as Api>::count, x_step: usize, probability: *const $R, probability_step: usize, results: *mut $R, count: usize) -> kac_status;
    fn binomial_draw(generator: *mut kac_generator, trials: <$R as Api>::count, probability: $R, value: *mut <$R as Api>::count) -> kac_status;
    fn binomial_fill(generator: *mut kac_generator, trials: *const <$R as Api>::count, trials_step: usize, probability: *const $R, probability_step: usize, values: *mut <$R as Api>::count, count: usize) -> kac_status;
    fn binomial_log_density(x: *const <$R as Api>::count, x_step: usize, trials: *const <$R as Api>::count, trials_step: usize, probability: *const $R, probability_step: usize, results: *mut $R, count: usize) -> kac_status;
    fn poisson_draw(generator: *mut kac_generator, mean: $R, value: *mut <$R as Api>::count) -> kac_status;
    fn poisson_fill(generator: *mut kac_generator, mean: *const $R, mean_step: usize, values: *mut <$R as Api>::count, count: usize) -> kac_status;
    fn poisson_log_density(x: *const <$R as Api>::count, x_step: usize, mean: *const $R, mean_step: usize, results: *mut $R, count: usize) -> kac_status;
    fn categorical_draw(generator: *mut kac_generator, categories: usize, weights: *const $R, value: *mut <$R as Api>::count) -> kac_status;
    fn categorical_fill(generator: *mut kac_generator, categories: usize, weights: *const $R, weights_step: usize, values: *mut <$R as Api>::count, count: usize) -> kac_status;
    fn categorical_log_density(x: *const <$R as Api>::count, x_step: usize, categories: usize, weights: *const $R, weights_step: usize, results: *mut $R, count: usize) -> kac_status;
    fn cholesky(dimension: usize, matrix: *const $R, scratch: *mut $R, factor: *mut $R) -> kac_status;
    fn multivariate_normal_draw(generator: *mut kac_generator, dimension: usize, mean: *const $R, factor: *const $R, value: *mut $R) -> kac_status;
    fn multivariate_normal_fill(generator: *mut kac_generator, dimension: usize, mean: *const $R, mean_stride: usize, factor: *const $R, values: *mut $R, values_stride: usize, count: usize) -> kac_status;
    fn multivariate_normal_log_density(x: *const $R, x_stride: usize, dimension: usize, mean: *const $R, mean_stride: usize, factor: *const $R, scratch: *mut $R, results: *mut $R, count: usize) -> kac_status;
    fn truncated_normal_draw(generator: *mut kac_generator, mean: $R, sd: $R, low: $R, high: $R, value: *mut $R) -> kac_status;
    fn truncated_normal_fill(generator: *mut kac_generator, mean: *const $R, mean_step: usize, sd: *const $R, sd_step: usize, low: *const $R, low_step: usize, high: *const $R, high_step: usize, values: *mut $R, count: usize) -> kac_status;
    fn truncated_normal_log_density(x: *const $R, x_step: usize, mean: *const $R, mean_step: usize, sd: *const $R, sd_step: usize, low: *const $R, low_step: usize, high: *const $R, high_step: usize, results: *mut $R, count: usize) -> kac_status;
    fn truncated_normal_quantile(p: *const $R, p_step: usize, mean: *const $R, mean_step: usize, sd: *const $R, sd_step: usize, low: *const $R, low_step: usize, high: *const $R, high_step: usize, results: *mut $R, count: usize) -> kac_status;
    fn truncated_normal_log_mass(mean: *const $R, mean_step: usize, sd: *const $R, sd_step: usize, low: *const $R, low_step: usize, high: *const $R, high_step: usize, results: *mut $R, count: usize) -> kac_status;
    fn resampler_bytes(capacity: u32) -> usize;
    fn resampler_init(resampler: *mut *mut resampler<$R>, buffer: *mut c_void, bytes: usize, capacity: u32) -> kac_status;
    fn resampler_refusal(buffer: *const c_void, bytes: usize, capacity: u32) -> *const c_char;
    fn resampler_set_weights(resampler: *mut resampler<$R>, weights: *const $R, count: u32) -> kac_status;
    fn resampler_set_log_weights(resampler: *mut resampler<$R>, log_weights: *const $R, count: u32) -> kac_status;
    fn resampler_log_mean_weight(resampler: *const resampler<$R>) -> $R;
    fn resampler_effective_sample_size(resampler: *const resampler<$R>) -> $R;
    fn resampler_draw(resampler: *mut resampler<$R>, scheme: kac_scheme, generator: *mut kac_generator, ancestors: *mut u32, draws: u32) -> kac_status;
    fn cloud_count(cloud: *const cloud<$R>) -> u32;
    fn cloud_dimension(cloud: *const cloud<$R>) -> u32;
    fn cloud_time(cloud: *const cloud<$R>) -> u64;
    fn cloud_key(cloud: *const cloud<$R>) -> u64;
    fn cloud_log_z(cloud: *const cloud<$R>) -> $R;
    fn cloud_log_z_increment(cloud: *const cloud<$R>) -> $R;
    fn cloud_effective_sample_size(cloud: *const cloud<$R>) -> $R;
    fn cloud_resamplings(cloud: *const cloud<$R>) -> u64;
    fn cloud_column(cloud: *mut cloud<$R>, coordinate: u32) -> *mut $R;
    fn cloud_payloads(cloud: *mut cloud<$R>) -> *mut c_void;
    fn cloud_ancestors(cloud: *mut cloud<$R>) -> *const u32;
    fn cloud_weights(cloud: *mut cloud<$R>, law: kac_law, weights: *mut $R, count: u32) -> kac_status;
    fn cloud_log_weights(cloud: *mut cloud<$R>, law: kac_law, log_weights: *mut $R, count: u32) -> kac_status;
    fn cloud_mean(cloud: *mut cloud<$R>, law: kac_law, mean: *mut $R) -> kac_status;
    fn cloud_variance(cloud: *mut cloud<$R>, law: kac_law, mean: *mut $R, variance: *mut $R) -> kac_status;
    fn cloud_covariance(cloud: *mut cloud<$R>, law: kac_law, mean: *mut $R, covariance: *mut $R) -> kac_status;
    fn cloud_quantiles(cloud: *mut cloud<$R>, law: kac_law, coordinate: u32, probabilities: *const $R, count: usize, quantiles: *mut $R) -> kac_status;
    fn cloud_circular_mean(cloud: *mut cloud<$R>, law: kac_law, coordinate: u32, mean: *mut $R, spread: *mut $R) -> kac_status;
    fn cloud_histogram(cloud: *mut cloud<$R>, law: kac_law, coordinate: u32, low: $R, high: $R, bins: u32, masses: *mut $R) -> kac_status;
    fn cloud_expectation(cloud: *mut cloud<$R>, law: kac_law, function: value_callback<$R>, context: *mut c_void, expectation: *mut $R) -> kac_status;
    fn system_bytes(shape: *const kac_shape, options: *const kac_options) -> usize;
    fn system_init(system: *mut *mut system<$R>, buffer: *mut c_void, bytes: usize, shape: *const kac_shape, options: *const kac_options) -> kac_status;
    fn system_refusal(buffer: *const c_void, bytes: usize, shape: *const kac_shape, options: *const kac_options) -> *const c_char;
    fn system_reset(system: *mut system<$R>, seed: u64) -> kac_status;
    fn system_cloud(system: *mut system<$R>) -> *mut cloud<$R>;
    fn system_start(system: *mut system<$R>, start: move_callback<$R>, context: *mut c_void) -> kac_status;
    fn system_move(system: *mut system<$R>, r#move: move_callback<$R>, context: *mut c_void) -> kac_status;
    fn system_weight(system: *mut system<$R>, log_potential: value_callback<$R>, context: *mut c_void) -> kac_status;
    fn system_add_log_weights(system: *mut system<$R>, log_potentials: *const $R, count: u32) -> kac_status;
    fn system_run(system: *mut system<$R>, r#move: move_callback<$R>, log_potential: value_callback<$R>, context: *mut c_void, steps: u64) -> kac_status;
    fn system_resample(system: *mut system<$R>) -> kac_status;
    fn filter_bytes(model: *const filter_model<$R>, options: *const kac_options) -> usize;
    fn filter_init(filter: *mut *mut filter<$R>, buffer: *mut c_void, bytes: usize, model: *const filter_model<$R>, options: *const kac_options) -> kac_status;
    fn filter_refusal(buffer: *const c_void, bytes: usize, model: *const filter_model<$R>, options: *const kac_options) -> *const c_char;
    fn filter_bootstrap_init(filter: *mut *mut filter<$R>, buffer: *mut c_void, bytes: usize, model: *const filter_model<$R>, options: *const kac_options) -> kac_status;
    fn filter_bootstrap_refusal(buffer: *const c_void, bytes: usize, model: *const filter_model<$R>, options: *const kac_options) -> *const c_char;
    fn filter_reset(filter: *mut filter<$R>, model: *const filter_model<$R>, seed: u64) -> kac_status;
    fn filter_set_model(filter: *mut filter<$R>, model: *const filter_model<$R>) -> kac_status;
    fn filter_cloud(filter: *mut filter<$R>) -> *mut cloud<$R>;
    fn filter_predict(filter: *mut filter<$R>, control: *const c_void) -> kac_status;
    fn filter_update(filter: *mut filter<$R>, observation: *const c_void) -> kac_status;
    fn filter_step(filter: *mut filter<$R>, observation: *const c_void, control: *const c_void) -> kac_status;
    fn filter_run(filter: *mut filter<$R>, series: *const kac_series) -> kac_status;
    fn kalman_bytes(model: *const kalman_model<$R>, window: u32) -> usize;
    fn kalman_init(kalman: *mut *mut kalman<$R>, buffer: *mut c_void, bytes: usize, model: *const kalman_model<$R>, window: u32) -> kac_status;
    fn kalman_refusal(buffer: *const c_void, bytes: usize, model: *const kalman_model<$R>, window: u32) -> *const c_char;
    fn kalman_reset(kalman: *mut kalman<$R>, model: *const kalman_model<$R>) -> kac_status;
    fn kalman_set_transition(kalman: *mut kalman<$R>, transition: *const kalman_map<$R>, control_matrix: *const $R) -> kac_status;
    fn kalman_set_sensor(kalman: *mut kalman<$R>, sensor: *const kalman_map<$R>) -> kac_status;
    fn kalman_predict(kalman: *mut kalman<$R>, control: *const $R) -> kac_status;
    fn kalman_update(kalman: *mut kalman<$R>, observation: *const $R) -> kac_status;
    fn kalman_step(kalman: *mut kalman<$R>, observation: *const $R, control: *const $R) -> kac_status;
    fn kalman_run(kalman: *mut kalman<$R>, series: *const kac_series) -> kac_status;
    fn kalman_time(kalman: *const kalman<$R>) -> u64;
    fn kalman_first_time(kalman: *const kalman<$R>) -> u64;
    fn kalman_log_likelihood(kalman: *const kalman<$R>) -> $R;
    fn kalman_log_likelihood_increment(kalman: *const kalman<$R>) -> $R;
    fn kalman_state(kalman: *mut kalman<$R>, mean: *mut $R, covariance: *mut $R) -> kac_status;
    fn kalman_forecast(kalman: *mut kalman<$R>, mean: *mut $R, covariance: *mut $R) -> kac_status;
    fn kalman_filtered(kalman: *mut kalman<$R>, first: u64, count: usize, means: *mut $R, covariances: *mut $R, stride: usize) -> kac_status;
    fn kalman_smoothed(kalman: *mut kalman<$R>, first: u64, count: usize, means: *mut $R, covariances: *mut $R, stride: usize) -> kac_status;
    fn interacting_bytes(regime: *const regime_model<$R>, linear: *const linear_model<$R>, options: *const kac_options) -> usize;
    fn interacting_init(filter: *mut *mut interacting<$R>, buffer: *mut c_void, bytes: usize, regime: *const regime_model<$R>, linear: *const linear_model<$R>, options: *const kac_options) -> kac_status;
    fn interacting_refusal(buffer: *const c_void, bytes: usize, regime: *const regime_model<$R>, linear: *const linear_model<$R>, options: *const kac_options) -> *const c_char;
    fn interacting_set_model(filter: *mut interacting<$R>, regime: *const regime_model<$R>, linear: *const linear_model<$R>) -> kac_status;
    fn interacting_reset(filter: *mut interacting<$R>, seed: u64) -> kac_status;
    fn interacting_cloud(filter: *mut interacting<$R>) -> *mut cloud<$R>;
    fn interacting_predict(filter: *mut interacting<$R>, control: *const c_void) -> kac_status;
    fn interacting_update(filter: *mut interacting<$R>, observation: *const $R) -> kac_status;
    fn interacting_step(filter: *mut interacting<$R>, observation: *const $R, control: *const c_void) -> kac_status;
    fn interacting_run(filter: *mut interacting<$R>, series: *const kac_series) -> kac_status;
    fn interacting_state(filter: *mut interacting<$R>, law: kac_law, mean: *mut $R, covariance: *mut $R) -> kac_status;
    fn interacting_particle(filter: *mut interacting<$R>, law: kac_law, particle: u32, mean: *mut $R, covariance: *mut $R) -> kac_status;
    fn pool_means(estimates: *const $R, count: usize, pooled: *mut estimate<$R>) -> kac_status;
    fn pool_log_z(log_z: *const $R, count: usize, pooled: *mut estimate<$R>) -> kac_status;
    fn repeat(run: repeat_callback<$R>, context: *mut c_void, options: *const kac_repeat_options, pooled: *mut estimate<$R>, statuses: *mut kac_status) -> kac_status;
    fn nest_mean(nest: *mut nest<$R>, mean: *mut $R) -> kac_status;
    fn nest_variance(nest: *mut nest<$R>, mean: *mut $R, variance: *mut $R) -> kac_status;
    fn nest_covariance(nest: *mut nest<$R>, mean: *mut $R, covariance: *mut $R) -> kac_status;
    fn nest_expectation(nest: *mut nest<$R>, function: value_callback<$R>, context: *mut c_void, expectation: *mut $R) -> kac_status;
    fn nest_member(nest: *mut nest<$R>, index: u32, cloud: *mut *mut cloud<$R>) -> kac_status;
    fn islands_bytes(model: *const filter_model<$R>, outer: *const kac_options, inner: *const kac_options) -> usize;
    fn islands_init(islands: *mut *mut islands<$R>, buffer: *mut c_void, bytes: usize, model: *const filter_model<$R>, outer: *const kac_options, inner: *const kac_options) -> kac_status;
    fn islands_refusal(buffer: *const c_void, bytes: usize, model: *const filter_model<$R>, outer: *const kac_options, inner: *const kac_options) -> *const c_char;
    fn islands_reset(islands: *mut islands<$R>, model: *const filter_model<$R>, seed: u64) -> kac_status;
    fn islands_set_model(islands: *mut islands<$R>, model: *const filter_model<$R>) -> kac_status;
    fn islands_spread_bytes(model: *const filter_model<$R>, outer: *const kac_options, inner: *const kac_options, ranks: u32) -> usize;
    fn islands_spread_init(islands: *mut *mut islands<$R>, buffer: *mut c_void, bytes: usize, model: *const filter_model<$R>, outer: *const kac_options, inner: *const kac_options, transport: *const kac_transport) -> kac_status;
    fn islands_spread_refusal(buffer: *const c_void, bytes: usize, model: *const filter_model<$R>, outer: *const kac_options, inner: *const kac_options, transport: *const kac_transport) -> *const c_char;
    fn islands_cloud(islands: *mut islands<$R>) -> *mut cloud<$R>;
    fn islands_nest(islands: *mut islands<$R>) -> *mut nest<$R>;
    fn islands_step(islands: *mut islands<$R>, observation: *const c_void, control: *const c_void) -> kac_status;
    fn islands_run(islands: *mut islands<$R>, series: *const kac_series) -> kac_status;
    fn islands_iterate(islands: *mut islands<$R>, steps: u64) -> kac_status;
    fn islands_log_z(islands: *mut islands<$R>, log_z: *mut estimate<$R>) -> kac_status;
    fn smc2_bytes(parameters: *const parameters<$R>, model: *const filter_model<$R>, outer: *const kac_options, inner: *const kac_options) -> usize;
    fn smc2_init(smc2: *mut *mut smc2<$R>, buffer: *mut c_void, bytes: usize, parameters: *const parameters<$R>, model: *const filter_model<$R>, outer: *const kac_options, inner: *const kac_options, moves: *const smc2_moves<$R>) -> kac_status;
    fn smc2_refusal(buffer: *const c_void, bytes: usize, parameters: *const parameters<$R>, model: *const filter_model<$R>, outer: *const kac_options, inner: *const kac_options, moves: *const smc2_moves<$R>) -> *const c_char;
    fn smc2_spread_bytes(parameters: *const parameters<$R>, model: *const filter_model<$R>, outer: *const kac_options, inner: *const kac_options, ranks: u32) -> usize;
    fn smc2_spread_init(smc2: *mut *mut smc2<$R>, buffer: *mut c_void, bytes: usize, parameters: *const parameters<$R>, model: *const filter_model<$R>, outer: *const kac_options, inner: *const kac_options, moves: *const smc2_moves<$R>, transport: *const kac_transport) -> kac_status;
    fn smc2_spread_refusal(buffer: *const c_void, bytes: usize, parameters: *const parameters<$R>, model: *const filter_model<$R>, outer: *const kac_options, inner: *const kac_options, moves: *const smc2_moves<$R>, transport: *const kac_transport) -> *const c_char;
    fn smc2_reset(smc2: *mut smc2<$R>, seed: u64) -> kac_status;
    fn smc2_set_model(smc2: *mut smc2<$R>, parameters: *const parameters<$R>, model: *const filter_model<$R>) -> kac_status;
    fn smc2_cloud(smc2: *mut smc2<$R>) -> *mut cloud<$R>;
    fn smc2_nest(smc2: *mut smc2<$R>) -> *mut nest<$R>;
    fn smc2_report(smc2: *const smc2<$R>) -> *const kac_smc2_progress;
    fn smc2_step(smc2: *mut smc2<$R>, series: *const kac_series) -> kac_status;
    fn smc2_run(smc2: *mut smc2<$R>, series: *const kac_series) -> kac_status;
    fn kalman_sampler_bytes(parameters: *const parameters<$R>, model: *const linear_model<$R>, options: *const kac_options) -> usize;
    fn kalman_sampler_init(sampler: *mut *mut kalman_sampler<$R>, buffer: *mut c_void, bytes: usize, parameters: *const parameters<$R>, model: *const linear_model<$R>, options: *const kac_options, moves: *const smc2_moves<$R>) -> kac_status;
    fn kalman_sampler_refusal(buffer: *const c_void, bytes: usize, parameters: *const parameters<$R>, model: *const linear_model<$R>, options: *const kac_options, moves: *const smc2_moves<$R>) -> *const c_char;
    fn kalman_sampler_reset(sampler: *mut kalman_sampler<$R>, seed: u64) -> kac_status;
    fn kalman_sampler_set_model(sampler: *mut kalman_sampler<$R>, parameters: *const parameters<$R>, model: *const linear_model<$R>) -> kac_status;
    fn kalman_sampler_cloud(sampler: *mut kalman_sampler<$R>) -> *mut cloud<$R>;
    fn kalman_sampler_report(sampler: *const kalman_sampler<$R>) -> *const kac_smc2_progress;
    fn kalman_sampler_step(sampler: *mut kalman_sampler<$R>, series: *const kac_series) -> kac_status;
    fn kalman_sampler_run(sampler: *mut kalman_sampler<$R>, series: *const kac_series) -> kac_status;
    fn kalman_sampler_state(sampler: *mut kalman_sampler<$R>, mean: *mut $R, covariance: *mut $R) -> kac_status;
    fn chains_bytes(model: *const chains_model<$R>, options: *const kac_chains_options) -> usize;
    fn chains_init(chains: *mut *mut chains<$R>, buffer: *mut c_void, bytes: usize, model: *const chains_model<$R>, kernel: *const kernel<$R>, options: *const kac_chains_options) -> kac_status;
    fn chains_refusal(buffer: *const c_void, bytes: usize, model: *const chains_model<$R>, kernel: *const kernel<$R>, options: *const kac_chains_options) -> *const c_char;
    fn chains_reset(chains: *mut chains<$R>, seed: u64) -> kac_status;
    fn chains_set_model(chains: *mut chains<$R>, model: *const chains_model<$R>) -> kac_status;
    fn chains_column(chains: *const chains<$R>, coordinate: u32) -> *const $R;
    fn chains_payloads(chains: *const chains<$R>) -> *const c_void;
    fn chains_edit_column(chains: *mut chains<$R>, coordinate: u32) -> *mut $R;
    fn chains_edit_payloads(chains: *mut chains<$R>) -> *mut c_void;
    fn chains_refresh(chains: *mut chains<$R>) -> kac_status;
    fn chains_warm_up(chains: *mut chains<$R>, transitions: u64) -> kac_status;
    fn chains_run(chains: *mut chains<$R>, draws: u64) -> kac_status;
    fn chains_sample(chains: *mut chains<$R>, rows: usize, states: *mut $R, payloads: *mut c_void) -> kac_status;
    fn chains_count(chains: *const chains<$R>) -> u32;
    fn chains_warm_up_left(chains: *const chains<$R>) -> u64;
    fn chains_draws(chains: *const chains<$R>) -> u64;
    fn chains_steps(chains: *const chains<$R>) -> u64;
    fn chains_acceptance_rate(chains: *const chains<$R>) -> $R;
    fn chains_scale(chains: *const chains<$R>) -> $R;
    fn chains_deviation(chains: *const chains<$R>, coordinate: u32) -> $R;
    fn chains_largest_log_coin(chains: *const chains<$R>) -> $R;
    fn chains_mean(chains: *mut chains<$R>, quantity: u32, mean: *mut $R) -> kac_status;
    fn chains_variance(chains: *mut chains<$R>, quantity: u32, variance: *mut $R) -> kac_status;
    fn chains_estimate(chains: *mut chains<$R>, quantity: u32, estimate: *mut estimate<$R>) -> kac_status;
    fn chains_effective_sample_size(chains: *mut chains<$R>, quantity: u32, size: *mut $R) -> kac_status;
    fn chains_r_hat(chains: *mut chains<$R>, quantity: u32, r_hat: *mut $R) -> kac_status;
    fn history_bytes(options: *const kac_history_options) -> usize;
    fn history_init(history: *mut *mut history<$R>, buffer: *mut c_void, bytes: usize, options: *const kac_history_options) -> kac_status;
    fn history_refusal(buffer: *const c_void, bytes: usize, options: *const kac_history_options) -> *const c_char;
    fn history_reset(history: *mut history<$R>) -> kac_status;
    fn history_record(history: *mut history<$R>, cloud: *mut cloud<$R>) -> kac_status;
    fn history_first_step(history: *const history<$R>) -> u64;
    fn history_length(history: *const history<$R>) -> u32;
    fn history_column(history: *mut history<$R>, step: u64, coordinate: u32) -> *const $R;
    fn history_payloads(history: *mut history<$R>, step: u64) -> *const c_void;
    fn history_log_weights(history: *mut history<$R>, step: u64) -> *const $R;
    fn history_parents(history: *mut history<$R>, step: u64) -> *const u32;
    fn history_at(history: *mut history<$R>, step: u64, cloud: *mut *mut cloud<$R>) -> kac_status;
    fn history_distinct(history: *mut history<$R>, step: u64, distinct: *mut u32) -> kac_status;
    fn history_line(history: *mut history<$R>, particle: u32, path: *mut *const path<$R>) -> kac_status;
    fn history_draw(history: *mut history<$R>, generator: *mut kac_generator, path: *mut *const path<$R>) -> kac_status;
    fn history_expectation(history: *mut history<$R>, function: path_callback<$R>, context: *mut c_void, expectation: *mut $R) -> kac_status;
    fn path_chain_bytes(model: *const filter_model<$R>, series: *const kac_series, options: *const path_chain_options<$R>) -> usize;
    fn path_chain_init(chain: *mut *mut path_chain<$R>, buffer: *mut c_void, bytes: usize, model: *const filter_model<$R>, series: *const kac_series, options: *const path_chain_options<$R>) -> kac_status;
    fn path_chain_refusal(buffer: *const c_void, bytes: usize, model: *const filter_model<$R>, series: *const kac_series, options: *const path_chain_options<$R>) -> *const c_char;
    fn path_chain_reset(chain: *mut path_chain<$R>, seed: u64) -> kac_status;
    fn path_chain_set_context(chain: *mut path_chain<$R>, context: *mut c_void) -> kac_status;
    fn path_chain_set_path(chain: *mut path_chain<$R>, states: *const $R, payloads: *const c_void, length: usize) -> kac_status;
    fn path_chain_run(chain: *mut path_chain<$R>, sweeps: u64) -> kac_status;
    fn path_chain_path(chain: *mut path_chain<$R>) -> *const path<$R>;
    fn path_chain_sweeps(chain: *const path_chain<$R>) -> u64;
    fn path_chain_draws(chain: *const path_chain<$R>) -> u64;
    fn path_chain_acceptance_rate(chain: *const path_chain<$R>) -> $R;
    fn path_chain_log_likelihood(chain: *const path_chain<$R>) -> $R;
    fn path_chain_mean(chain: *mut path_chain<$R>, quantity: u32, mean: *mut $R) -> kac_status;
    fn path_chain_variance(chain: *mut path_chain<$R>, quantity: u32, variance: *mut $R) -> kac_status;
    fn path_chain_estimate(chain: *mut path_chain<$R>, quantity: u32, estimate: *mut estimate<$R>) -> kac_status;
    fn path_chain_effective_sample_size(chain: *mut path_chain<$R>, quantity: u32, size: *mut $R) -> kac_status;
    fn path_chain_r_hat(chain: *mut path_chain<$R>, quantity: u32, r_hat: *mut $R) -> kac_status;
    fn fixed_lag_bytes(options: *const kac_fixed_lag_options) -> usize;
    fn fixed_lag_init(smoother: *mut *mut fixed_lag<$R>, buffer: *mut c_void, bytes: usize, options: *const kac_fixed_lag_options) -> kac_status;
    fn fixed_lag_refusal(buffer: *const c_void, bytes: usize, options: *const kac_fixed_lag_options) -> *const c_char;
    fn fixed_lag_reset(smoother: *mut fixed_lag<$R>) -> kac_status;
    fn fixed_lag_record(smoother: *mut fixed_lag<$R>, cloud: *mut cloud<$R>) -> kac_status;
    fn fixed_lag_first_step(smoother: *const fixed_lag<$R>) -> u64;
    fn fixed_lag_length(smoother: *const fixed_lag<$R>) -> u32;
    fn fixed_lag_at(smoother: *mut fixed_lag<$R>, step: u64, cloud: *mut *mut cloud<$R>) -> kac_status;
    fn fixed_lag_distinct(smoother: *mut fixed_lag<$R>, step: u64, distinct: *mut u32) -> kac_status;
    fn backward_bytes(options: *const kac_backward_options) -> usize;
    fn backward_init(sampler: *mut *mut backward<$R>, buffer: *mut c_void, bytes: usize, options: *const kac_backward_options) -> kac_status;
    fn backward_refusal(buffer: *const c_void, bytes: usize, options: *const kac_backward_options) -> *const c_char;
    fn backward_start(sampler: *mut backward<$R>, history: *mut history<$R>, seed: u64) -> kac_status;
    fn backward_set_history(sampler: *mut backward<$R>, history: *mut history<$R>) -> kac_status;
    fn backward_reached(sampler: *const backward<$R>) -> u64;
    fn backward_densities(sampler: *const backward<$R>) -> u64;
    fn backward_step(sampler: *mut backward<$R>, model: *const filter_model<$R>, control: *const c_void) -> kac_status;
    fn backward_run(sampler: *mut backward<$R>, model: *const filter_model<$R>, series: *const kac_series, series_step: u64) -> kac_status;
    fn backward_at(sampler: *mut backward<$R>, step: u64, cloud: *mut *mut cloud<$R>) -> kac_status;
    fn backward_distinct(sampler: *mut backward<$R>, step: u64, distinct: *mut u32) -> kac_status;
    fn backward_path(sampler: *mut backward<$R>, index: u32, path: *mut *const path<$R>) -> kac_status;
    fn backward_expectation(sampler: *mut backward<$R>, function: path_callback<$R>, context: *mut c_void, expectation: *mut $R) -> kac_status;
    fn rejuvenator_bytes(target: *const rejuvenation_target<$R>, options: *const kac_rejuvenation_options) -> usize;
    fn rejuvenator_init(rejuvenator: *mut *mut rejuvenator<$R>, buffer: *mut c_void, bytes: usize, target: *const rejuvenation_target<$R>, kernel: *const kernel<$R>, options: *const kac_rejuvenation_options) -> kac_status;
    fn rejuvenator_refusal(buffer: *const c_void, bytes: usize, target: *const rejuvenation_target<$R>, kernel: *const kernel<$R>, options: *const kac_rejuvenation_options) -> *const c_char;
    fn rejuvenator_reset(rejuvenator: *mut rejuvenator<$R>) -> kac_status;
    fn rejuvenator_set_target(rejuvenator: *mut rejuvenator<$R>, target: *const rejuvenation_target<$R>) -> kac_status;
    fn rejuvenator_move(rejuvenator: *mut rejuvenator<$R>, cloud: *mut cloud<$R>) -> kac_status;
    fn rejuvenator_acceptance_rate(rejuvenator: *const rejuvenator<$R>) -> $R;
    fn refresher_bytes(shape: *const kac_shape, options: *const kac_rejuvenation_options) -> usize;
    fn refresher_init(refresher: *mut *mut refresher<$R>, buffer: *mut c_void, bytes: usize, shape: *const kac_shape, options: *const kac_rejuvenation_options) -> kac_status;
    fn refresher_refusal(buffer: *const c_void, bytes: usize, shape: *const kac_shape, options: *const kac_rejuvenation_options) -> *const c_char;
    fn refresher_step(refresher: *mut refresher<$R>, filter: *mut filter<$R>, observation: *const c_void, control: *const c_void) -> kac_status;
    fn refresher_run(refresher: *mut refresher<$R>, filter: *mut filter<$R>, series: *const kac_series) -> kac_status;
    fn refresher_acceptance_rate(refresher: *const refresher<$R>) -> $R;
    fn pmmh_bytes(parameters: *const parameters<$R>, model: *const filter_model<$R>, series: *const kac_series, options: *const pmmh_options<$R>) -> usize;
    fn pmmh_init(pmmh: *mut *mut pmmh<$R>, buffer: *mut c_void, bytes: usize, parameters: *const parameters<$R>, model: *const filter_model<$R>, series: *const kac_series, options: *const pmmh_options<$R>) -> kac_status;
    fn pmmh_refusal(buffer: *const c_void, bytes: usize, parameters: *const parameters<$R>, model: *const filter_model<$R>, series: *const kac_series, options: *const pmmh_options<$R>) -> *const c_char;
    fn pmmh_reset(pmmh: *mut pmmh<$R>, seed: u64) -> kac_status;
    fn pmmh_set_context(pmmh: *mut pmmh<$R>, context: *mut c_void) -> kac_status;
    fn pmmh_warm_up(pmmh: *mut pmmh<$R>, transitions: u64) -> kac_status;
    fn pmmh_run(pmmh: *mut pmmh<$R>, draws: u64) -> kac_status;
    fn pmmh_sample(pmmh: *mut pmmh<$R>, rows: usize, draws: *mut $R, payloads: *mut c_void) -> kac_status;
    fn pmmh_measure_noise(pmmh: *mut pmmh<$R>, parameters: *const $R, repeats: u32, noise: *mut pmmh_noise<$R>) -> kac_status;
    fn pmmh_chains(pmmh: *const pmmh<$R>) -> u32;
    fn pmmh_quantities(pmmh: *const pmmh<$R>) -> u32;
    fn pmmh_warm_up_left(pmmh: *const pmmh<$R>) -> u64;
    fn pmmh_draws(pmmh: *const pmmh<$R>) -> u64;
    fn pmmh_acceptance_rate(pmmh: *const pmmh<$R>) -> $R;
    fn pmmh_scale(pmmh: *const pmmh<$R>) -> $R;
    fn pmmh_deviation(pmmh: *const pmmh<$R>, parameter: u32) -> $R;
    fn pmmh_mean(pmmh: *mut pmmh<$R>, quantity: u32, mean: *mut $R) -> kac_status;
    fn pmmh_variance(pmmh: *mut pmmh<$R>, quantity: u32, variance: *mut $R) -> kac_status;
    fn pmmh_estimate(pmmh: *mut pmmh<$R>, quantity: u32, estimate: *mut estimate<$R>) -> kac_status;
    fn pmmh_effective_sample_size(pmmh: *mut pmmh<$R>, quantity: u32, size: *mut $R) -> kac_status;
    fn pmmh_r_hat(pmmh: *mut pmmh<$R>, quantity: u32, r_hat: *mut $R) -> kac_status;
    fn sampler_bytes(model: *const sampler_model<$R>, options: *const sampler_options<$R>) -> usize;
    fn sampler_init(sampler: *mut *mut sampler<$R>, buffer: *mut c_void, bytes: usize, model: *const sampler_model<$R>, kernel: *const kernel<$R>, options: *const sampler_options<$R>) -> kac_status;
    fn sampler_refusal(buffer: *const c_void, bytes: usize, model: *const sampler_model<$R>, kernel: *const kernel<$R>, options: *const sampler_options<$R>) -> *const c_char;
    fn sampler_reset(sampler: *mut sampler<$R>, seed: u64) -> kac_status;
    fn sampler_set_context(sampler: *mut sampler<$R>, context: *mut c_void) -> kac_status;
    fn sampler_cloud(sampler: *mut sampler<$R>) -> *mut cloud<$R>;
    fn sampler_add(sampler: *mut sampler<$R>, count: u32) -> kac_status;
    fn sampler_step(sampler: *mut sampler<$R>) -> kac_status;
    fn sampler_run(sampler: *mut sampler<$R>, most_stages: u64) -> kac_status;
    fn sampler_done(sampler: *const sampler<$R>) -> i32;
    fn sampler_factor(sampler: *const sampler<$R>) -> u32;
    fn sampler_temperature(sampler: *const sampler<$R>) -> $R;
    fn sampler_level(sampler: *const sampler<$R>) -> $R;
    fn sampler_scale(sampler: *const sampler<$R>) -> $R;
    fn sampler_schedule(sampler: *const sampler<$R>) -> *const $R;
    fn sampler_schedule_length(sampler: *const sampler<$R>) -> u32;
    fn sampler_chains(sampler: *const sampler<$R>) -> u32;
    fn sampler_kernel_steps(sampler: *const sampler<$R>) -> u64;
    fn sampler_acceptance_rate(sampler: *const sampler<$R>) -> $R;
    fn sampler_largest_log_factor(sampler: *const sampler<$R>) -> $R;
    fn sampler_best_state(sampler: *const sampler<$R>) -> *const $R;
    fn sampler_best_payload(sampler: *const sampler<$R>) -> *const c_void;
    fn sampler_log_z(sampler: *mut sampler<$R>, log_z: *mut estimate<$R>) -> kac_status;
    fn sampler_expectation(sampler: *mut sampler<$R>, function: value_callback<$R>, context: *mut c_void, expectation: *mut estimate<$R>) -> kac_status;
    fn sampler_probability(sampler: *mut sampler<$R>, probability: *mut estimate<$R>) -> kac_status;
    fn lineage_bytes(options: *const kac_lineage_options) -> usize;
    fn lineage_init(lineage: *mut *mut lineage<$R>, buffer: *mut c_void, bytes: usize, options: *const kac_lineage_options) -> kac_status;
    fn lineage_refusal(buffer: *const c_void, bytes: usize, options: *const kac_lineage_options) -> *const c_char;
    fn lineage_reset(lineage: *mut lineage<$R>) -> kac_status;
    fn lineage_follow(lineage: *mut lineage<$R>, cloud: *mut cloud<$R>) -> kac_status;
    fn lineage_add(lineage: *mut lineage<$R>, cloud: *mut cloud<$R>, update: sums_callback<$R>, context: *mut c_void) -> kac_status;
    fn lineage_cloud(lineage: *mut lineage<$R>) -> *mut cloud<$R>;
    fn lineage_eves(lineage: *mut lineage<$R>, eves: *mut u32) -> kac_status;
    fn lineage_log_z(lineage: *mut lineage<$R>, cloud: *mut cloud<$R>, log_z: *mut estimate<$R>) -> kac_status;
    fn lineage_mean(lineage: *mut lineage<$R>, cloud: *mut cloud<$R>, coordinate: u32, mean: *mut estimate<$R>) -> kac_status;
    fn lineage_expectation(lineage: *mut lineage<$R>, cloud: *mut cloud<$R>, function: value_callback<$R>, context: *mut c_void, expectation: *mut estimate<$R>) -> kac_status;
    fn lineage_sum(lineage: *mut lineage<$R>, cloud: *mut cloud<$R>, sum: u32, mean: *mut estimate<$R>) -> kac_status;
    fn lineage_relative_variance(lineage: *mut lineage<$R>, cloud: *mut cloud<$R>, variance: *mut $R) -> kac_status;
    fn twisted_bytes(model: *const twisted_model<$R>, options: *const kac_options) -> usize;
    fn twisted_init(twisted: *mut *mut twisted<$R>, buffer: *mut c_void, bytes: usize, model: *const twisted_model<$R>, options: *const kac_options) -> kac_status;
    fn twisted_refusal(buffer: *const c_void, bytes: usize, model: *const twisted_model<$R>, options: *const kac_options) -> *const c_char;
    fn twisted_reset(twisted: *mut twisted<$R>, model: *const twisted_model<$R>, seed: u64) -> kac_status;
    fn twisted_cloud(twisted: *mut twisted<$R>) -> *mut cloud<$R>;
    fn twisted_run(twisted: *mut twisted<$R>, model: *const twisted_model<$R>, steps: u64) -> kac_status;
    fn twisted_expectation(twisted: *mut twisted<$R>, function: value_callback<$R>, context: *mut c_void, expectation: *mut $R) -> kac_status;
    fn twisted_log_expectation(twisted: *mut twisted<$R>, function: value_callback<$R>, context: *mut c_void, log_expectation: *mut $R) -> kac_status;
    fn twisted_conditional_expectation(twisted: *mut twisted<$R>, function: value_callback<$R>, context: *mut c_void, event: value_callback<$R>, event_context: *mut c_void, expectation: *mut $R) -> kac_status;
    fn twisted_condition(twisted: *mut twisted<$R>, event: value_callback<$R>, context: *mut c_void) -> kac_status;
    fn spectrum_bytes(matrix: *const matrix<$R>, options: *const kac_options, spectrum_options: *const kac_spectrum_options) -> usize;
    fn spectrum_init(spectrum: *mut *mut spectrum<$R>, buffer: *mut c_void, bytes: usize, matrix: *const matrix<$R>, options: *const kac_options, spectrum_options: *const kac_spectrum_options) -> kac_status;
    fn spectrum_refusal(buffer: *const c_void, bytes: usize, matrix: *const matrix<$R>, options: *const kac_options, spectrum_options: *const kac_spectrum_options) -> *const c_char;
    fn spectrum_reset(spectrum: *mut spectrum<$R>, seed: u64) -> kac_status;
    fn spectrum_set_context(spectrum: *mut spectrum<$R>, context: *mut c_void) -> kac_status;
    fn spectrum_cloud(spectrum: *mut spectrum<$R>) -> *mut cloud<$R>;
    fn spectrum_run(spectrum: *mut spectrum<$R>, steps: u64) -> kac_status;
    fn spectrum_eigenvalue(spectrum: *mut spectrum<$R>, eigenvalue: *mut estimate<$R>) -> kac_status;
    fn spectrum_log_eigenvalue(spectrum: *mut spectrum<$R>, log_eigenvalue: *mut estimate<$R>) -> kac_status;
    fn spectrum_eigenvector(spectrum: *mut spectrum<$R>, entries: *mut $R, errors: *mut $R, count: u32) -> kac_status;
    fn confinement_bytes(model: *const confinement_model<$R>, options: *const kac_options, confinement_options: *const confinement_options<$R>) -> usize;
    fn confinement_init(confinement: *mut *mut confinement<$R>, buffer: *mut c_void, bytes: usize, model: *const confinement_model<$R>, options: *const kac_options, confinement_options: *const confinement_options<$R>) -> kac_status;
    fn confinement_refusal(buffer: *const c_void, bytes: usize, model: *const confinement_model<$R>, options: *const kac_options, confinement_options: *const confinement_options<$R>) -> *const c_char;
    fn confinement_reset(confinement: *mut confinement<$R>, seed: u64) -> kac_status;
    fn confinement_set_context(confinement: *mut confinement<$R>, context: *mut c_void) -> kac_status;
    fn confinement_cloud(confinement: *mut confinement<$R>) -> *mut cloud<$R>;
    fn confinement_run(confinement: *mut confinement<$R>, steps: u64) -> kac_status;
    fn confinement_eigenvalue(confinement: *mut confinement<$R>, eigenvalue: *mut estimate<$R>) -> kac_status;
    fn confinement_log_eigenvalue(confinement: *mut confinement<$R>, log_eigenvalue: *mut estimate<$R>) -> kac_status;
    fn confinement_stationary_mean(confinement: *mut confinement<$R>, mean: *mut estimate<$R>) -> kac_status;
    fn confinement_stationary_histogram(confinement: *mut confinement<$R>, masses: *mut $R, errors: *mut $R, bins: u32) -> kac_status;
    fn walks_bytes(lattice: *const kac_lattice, options: *const kac_options) -> usize;
    fn walks_init(walks: *mut *mut walks<$R>, buffer: *mut c_void, bytes: usize, lattice: *const kac_lattice, options: *const kac_options) -> kac_status;
    fn walks_refusal(buffer: *const c_void, bytes: usize, lattice: *const kac_lattice, options: *const kac_options) -> *const c_char;
    fn walks_reset(walks: *mut walks<$R>, seed: u64) -> kac_status;
    fn walks_cloud(walks: *mut walks<$R>) -> *mut cloud<$R>;
    fn walks_run(walks: *mut walks<$R>, steps: u64) -> kac_status;
    fn walks_resample(walks: *mut walks<$R>) -> kac_status;
    fn walks_end_to_end(walks: *mut walks<$R>, mean: *mut $R) -> kac_status;
    fn walks_path_average(walks: *mut walks<$R>, mean: *mut $R) -> kac_status;
    fn walks_sites(walks: *mut walks<$R>, walk: u32, sites: *mut i32, count: usize) -> kac_status;
    fn splitting_bytes(model: *const splitting_model<$R>, options: *const kac_options, splitting_options: *const kac_splitting_options) -> usize;
    fn splitting_init(splitting: *mut *mut splitting<$R>, buffer: *mut c_void, bytes: usize, model: *const splitting_model<$R>, options: *const kac_options, splitting_options: *const kac_splitting_options) -> kac_status;
    fn splitting_refusal(buffer: *const c_void, bytes: usize, model: *const splitting_model<$R>, options: *const kac_options, splitting_options: *const kac_splitting_options) -> *const c_char;
    fn splitting_reset(splitting: *mut splitting<$R>, seed: u64) -> kac_status;
    fn splitting_set_context(splitting: *mut splitting<$R>, context: *mut c_void) -> kac_status;
    fn splitting_run(splitting: *mut splitting<$R>, budget: u64) -> kac_status;
    fn splitting_log_probability(splitting: *const splitting<$R>) -> $R;
    fn splitting_level(splitting: *const splitting<$R>) -> $R;
    fn splitting_levels(splitting: *const splitting<$R>) -> u64;
    fn splitting_moves(splitting: *const splitting<$R>) -> u64;
    fn splitting_column(splitting: *const splitting<$R>, coordinate: u32) -> *const $R;
    fn splitting_payloads(splitting: *const splitting<$R>) -> *const c_void;
    fn snapshot_bytes(handle: *mut c_void) -> usize;
    fn save(handle: *mut c_void, buffer: *mut c_void, bytes: usize, written: *mut usize) -> kac_status;
    fn restore(handle: *mut c_void, snapshot: *const c_void, bytes: usize, info: *mut kac_snapshot_info) -> kac_status;
} } }

macro_rules! declare {
    ($prefix:literal $(fn $name:ident($($argument:ident: $type:ty),*) $(-> $result:ty)?;)*) => {
        $(unsafe fn $name($($argument: $type),*) $(-> $result)?;)*
    };
}

macro_rules! define {
    ($prefix:literal $(fn $name:ident($($argument:ident: $type:ty),*) $(-> $result:ty)?;)*) => {$(
        #[inline]
        unsafe fn $name($($argument: $type),*) $(-> $result)? {
            unsafe extern "C" {
                #[link_name = concat!($prefix, stringify!($name))]
                fn linked($($argument: $type),*) $(-> $result)?;
            }
            unsafe { linked($($argument),*) }
        }
    )*};
}

pub unsafe trait Api: Copy {
    type count: Copy + Default + Ord + From<i32> + Into<i64> + core::fmt::Debug;
    functions!(declare, Self, "");
}

unsafe impl Api for f64 {
    type count = i64;
    functions!(define, f64, "kac_");
}

unsafe impl Api for f32 {
    type count = i32;
    functions!(define, f32, "kacf_");
}

#[allow(dead_code)] pub const KAC_VERSION: u64 = 100u64;
#[allow(dead_code)] pub const KAC_ABI_VERSION: u64 = 0u64;
#[allow(dead_code)] pub const KAC_STREAM_VERSION: u64 = 2u64;
#[allow(dead_code)] pub const KAC_ALIGNMENT: u64 = 8u64;
#[allow(dead_code)] pub const KAC_MAX_COUNT: u64 = 1000000000u64;
#[allow(dead_code)] pub const KAC_MAX_DIMENSION: u64 = (1u64 << 20u64);
#[allow(dead_code)] pub const KAC_MAX_PAYLOAD_BYTES: u64 = (1u64 << 30u64);
#[allow(dead_code)] pub const KAC_NO_PARTICLE: u64 = 4294967295u64;
const fn KAC_ROUND_UP_(value: u64, unit: u64) -> u64 {
    (value.saturating_add(unit.saturating_sub(1u64)) / unit).saturating_mul(unit)
}
const fn KAC_LARGER_(a: u64, b: u64) -> u64 {
    (if a > b { a } else { b })
}
const fn KAC_SMALLER_(a: u64, b: u64) -> u64 {
    (if a < b { a } else { b })
}
#[allow(dead_code)] const KAC_HANDLE_BYTES_: u64 = 512u64;
const fn KAC_WORKSPACE_BYTES_(real: u64) -> u64 {
    512u64.saturating_mul(real)
}
const fn KAC_SUMS_BYTES_(real: u64, count: u64) -> u64 {
    KAC_ROUND_UP_((KAC_ROUND_UP_(count, 256u64) / 256u64).saturating_mul(8u64.saturating_add(4u64.saturating_mul(real))), 64u64)
}
const fn KAC_STRIDE_(count: u64) -> u64 {
    (KAC_ROUND_UP_(count, 16u64) | 16u64)
}
#[allow(dead_code)] pub const KAC_MAX_WORKERS: u64 = 4096u64;
pub const fn KAC_TEAM_BYTES(workers: u64, scratch: u64) -> u64 {
    KAC_HANDLE_BYTES_.saturating_add(64u64).saturating_add(workers.saturating_mul(128u64.saturating_add(KAC_ROUND_UP_(scratch, 128u64))))
}
#[allow(dead_code)] pub const KAC_MAX_RANKS: u64 = (1u64 << 20u64);
pub const fn KAC_RESAMPLER_BYTES(capacity: u64) -> u64 {
    KAC_RESAMPLER_BYTES_FOR(8u64, capacity)
}
pub const fn KACF_RESAMPLER_BYTES(capacity: u64) -> u64 {
    KAC_RESAMPLER_BYTES_FOR(4u64, capacity)
}
pub const fn KAC_RESAMPLER_BYTES_FOR(real: u64, capacity: u64) -> u64 {
    KAC_HANDLE_BYTES_.saturating_add(64u64).saturating_add(KAC_SUMS_BYTES_(real, capacity)).saturating_add(KAC_STRIDE_(capacity).saturating_mul(real)).saturating_add(KAC_WORKSPACE_BYTES_(real))
}
pub const fn KAC_RESAMPLER_SCRATCH_BYTES_FOR(real: u64) -> u64 {
    KAC_WORKSPACE_BYTES_(real)
}
pub const fn KAC_SYSTEM_BYTES(count: u64, dimension: u64, noises: u64, payload_bytes: u64) -> u64 {
    KAC_SYSTEM_BYTES_FOR(8u64, count, dimension, noises, payload_bytes, 0u64)
}
pub const fn KACF_SYSTEM_BYTES(count: u64, dimension: u64, noises: u64, payload_bytes: u64) -> u64 {
    KAC_SYSTEM_BYTES_FOR(4u64, count, dimension, noises, payload_bytes, 0u64)
}
pub const fn KAC_SYSTEM_BYTES_FOR(real: u64, count: u64, dimension: u64, noises: u64, payload_bytes: u64, block: u64) -> u64 {
    KAC_HANDLE_BYTES_.saturating_add(KAC_PARTICLES_BYTES_(real, count, dimension, payload_bytes)).saturating_add(KAC_SCRATCH_BYTES_(real, count, noises, block))
}
pub const fn KAC_SYSTEM_SCRATCH_BYTES_FOR(real: u64, count: u64, noises: u64, block: u64) -> u64 {
    KAC_SCRATCH_BYTES_(real, count, noises, block)
}
const fn KAC_BLOCK_(count: u64, noises: u64, block: u64) -> u64 {
    KAC_SMALLER_(block.saturating_add(((block == 0u64) as u64).saturating_mul(512u64.saturating_sub(((noises > 15u64) as u64).saturating_mul(32u64)))), KAC_ROUND_UP_(count, 32u64))
}
const fn KAC_PARTICLES_BYTES_(real: u64, count: u64, dimension: u64, payload_bytes: u64) -> u64 {
    256u64.saturating_add(KAC_SUMS_BYTES_(real, count)).saturating_add(KAC_STRIDE_(count).saturating_mul(dimension.saturating_add(2u64).saturating_mul(real).saturating_add(4u64))).saturating_add(KAC_ROUND_UP_(count.saturating_mul(payload_bytes), 64u64))
}
const fn KAC_SCRATCH_BYTES_(real: u64, count: u64, noises: u64, block: u64) -> u64 {
    KAC_LARGER_(KAC_WORKSPACE_BYTES_(real), KAC_BLOCK_(count, noises, block).saturating_mul(noises).saturating_mul(real))
}
pub const fn KAC_FILTER_BYTES(count: u64, dimension: u64, noises: u64, payload_bytes: u64) -> u64 {
    KAC_FILTER_BYTES_FOR(8u64, count, dimension, noises, payload_bytes, 0u64)
}
pub const fn KACF_FILTER_BYTES(count: u64, dimension: u64, noises: u64, payload_bytes: u64) -> u64 {
    KAC_FILTER_BYTES_FOR(4u64, count, dimension, noises, payload_bytes, 0u64)
}
pub const fn KAC_FILTER_BYTES_FOR(real: u64, count: u64, dimension: u64, noises: u64, payload_bytes: u64, block: u64) -> u64 {
    KAC_SYSTEM_BYTES_FOR(real, count, dimension, noises, payload_bytes, block)
}
#[allow(dead_code)] pub const KAC_MAX_LINEAR: u64 = 64u64;
#[allow(dead_code)] pub const KAC_LINEAR_BLOCK: u64 = 32u64;
const fn KAC_TRIANGLE_(size: u64) -> u64 {
    (size.saturating_mul(size.saturating_add(1u64)) / 2u64)
}
const fn KAC_GAUSSIAN_(states: u64) -> u64 {
    KAC_TRIANGLE_(states).saturating_add(states)
}
const fn KAC_LINEAR_SCRATCH_BYTES_(real: u64, states: u64, observed: u64) -> u64 {
    KAC_LINEAR_COLUMNS_(states, KAC_LINEAR_ROWS_(states, observed)).saturating_mul(KAC_LINEAR_BLOCK).saturating_mul(real)
}
const fn KAC_LINEAR_ROWS_(states: u64, observed: u64) -> u64 {
    states.saturating_add(((observed > states) as u64).saturating_mul(observed.saturating_sub(states)))
}
const fn KAC_LINEAR_COLUMNS_(states: u64, rows: u64) -> u64 {
    KAC_GAUSSIAN_(states).saturating_add(KAC_TRIANGLE_(rows)).saturating_add(rows.saturating_mul(rows.saturating_add(3u64.saturating_mul(states)).saturating_add(6u64)))
}
pub const fn KAC_KALMAN_BYTES(states: u64, observed: u64, controls: u64, window: u64) -> u64 {
    KAC_KALMAN_BYTES_FOR(8u64, states, observed, controls, window)
}
pub const fn KACF_KALMAN_BYTES(states: u64, observed: u64, controls: u64, window: u64) -> u64 {
    KAC_KALMAN_BYTES_FOR(4u64, states, observed, controls, window)
}
pub const fn KAC_KALMAN_BYTES_FOR(real: u64, states: u64, observed: u64, controls: u64, window: u64) -> u64 {
    KAC_HANDLE_BYTES_.saturating_add(256u64).saturating_add(real.saturating_mul(KAC_KALMAN_MODEL_(states, observed, controls).saturating_add(KAC_GAUSSIAN_(states).saturating_mul((if window == 0u64 { 1u64 } else { 0u64 }))).saturating_add(KAC_GAUSSIAN_(2u64.saturating_mul(states)).saturating_mul(window)).saturating_add(KAC_KALMAN_SCRATCH_(KAC_LINEAR_ROWS_(states, observed)))))
}
const fn KAC_KALMAN_MODEL_(n: u64, m: u64, controls: u64) -> u64 {
    2u64.saturating_mul(KAC_GAUSSIAN_(n)).saturating_add(n.saturating_mul(n.saturating_add(controls))).saturating_add(KAC_GAUSSIAN_(m)).saturating_add(m.saturating_mul(2u64.saturating_mul(n).saturating_add(m)))
}
const fn KAC_KALMAN_SCRATCH_(rows: u64) -> u64 {
    rows.saturating_mul(6u64.saturating_mul(rows).saturating_add(10u64))
}
pub const fn KAC_INTERACTING_BYTES(count: u64, dimension: u64, noises: u64, payload_bytes: u64, states: u64, observed: u64) -> u64 {
    KAC_INTERACTING_BYTES_FOR(8u64, count, dimension, noises, payload_bytes, states, observed, 0u64)
}
pub const fn KACF_INTERACTING_BYTES(count: u64, dimension: u64, noises: u64, payload_bytes: u64, states: u64, observed: u64) -> u64 {
    KAC_INTERACTING_BYTES_FOR(4u64, count, dimension, noises, payload_bytes, states, observed, 0u64)
}
pub const fn KAC_INTERACTING_BYTES_FOR(real: u64, count: u64, dimension: u64, noises: u64, payload_bytes: u64, states: u64, observed: u64, block: u64) -> u64 {
    KAC_SYSTEM_BYTES_FOR(real, count, KAC_GAUSSIAN_(states).saturating_add(dimension), noises, payload_bytes, block).saturating_add(KAC_STRIDE_(count).saturating_mul(KAC_GAUSSIAN_(states)).saturating_mul(real)).saturating_add(KAC_LINEAR_SCRATCH_BYTES_(real, states, observed))
}
#[allow(dead_code)] pub const KAC_MAX_INSTANCE_BYTES: u64 = (1u64 << 30u64);
#[allow(dead_code)] pub const KAC_MAX_DENSE_DIMENSION: u64 = 256u64;
const fn KAC_KERNEL_BYTES_(real: u64, count: u64, dimension: u64, noises: u64, payload_bytes: u64) -> u64 {
    KAC_ROUND_UP_(dimension.saturating_mul(2u64).saturating_add(KAC_DENSE_(dimension)).saturating_mul(real), 64u64).saturating_add(KAC_ROUND_UP_((KAC_ROUND_UP_(count, 128u64) / 128u64).saturating_mul(8u64), 64u64)).saturating_add(KAC_ROUND_UP_(count.saturating_mul(dimension.saturating_add(1u64)), 64u64)).saturating_add(KAC_KERNEL_SCRATCH_BYTES_(real, count, dimension, noises, payload_bytes))
}
const fn KAC_KERNEL_SCRATCH_BYTES_(real: u64, count: u64, dimension: u64, noises: u64, payload_bytes: u64) -> u64 {
    192u64.saturating_add(KAC_TILE_(count, dimension).saturating_mul(KAC_NOISE_COLUMNS_(dimension, noises).saturating_add(dimension).saturating_add(4u64)).saturating_mul(real)).saturating_add(KAC_ROUND_UP_(KAC_SMALLER_(KAC_TILE_(count, dimension), count).saturating_mul(payload_bytes), 64u64))
}
const fn KAC_DENSE_(dimension: u64) -> u64 {
    ((dimension <= KAC_MAX_DENSE_DIMENSION) as u64).saturating_mul(dimension).saturating_mul(dimension)
}
const fn KAC_TILE_(count: u64, dimension: u64) -> u64 {
    KAC_SMALLER_(KAC_ROUND_UP_(count, 128u64), (128u64 << ((dimension <= 8u64) as u64).saturating_add(((dimension <= 2u64) as u64))))
}
const fn KAC_NOISE_COLUMNS_(dimension: u64, noises: u64) -> u64 {
    KAC_LARGER_(dimension.saturating_mul(2u64), noises.saturating_add(1u64)).saturating_add(1u64)
}
#[allow(dead_code)] pub const KAC_MAX_QUANTITIES: u64 = 8u64;
const fn KAC_NEST_BYTES_(real: u64, count: u64, columns: u64, outer_noises: u64, particles: u64, dimension: u64, noises: u64, payload_bytes: u64) -> u64 {
    KAC_SYSTEM_BYTES_FOR(real, count, columns, outer_noises, KAC_PARTICLES_BYTES_(real, particles, dimension, payload_bytes), 32u64).saturating_add(KAC_SYSTEM_BYTES_FOR(real, particles, dimension, noises, payload_bytes, 0u64))
}
const fn KAC_SPREAD_BYTES_(whole: u64, real: u64, ranks: u64, count: u64, columns: u64, filter_bytes: u64) -> u64 {
    whole.saturating_add(((ranks > 1u64) as u64).saturating_mul(KAC_PLACES_BYTES_(real, ranks, count, columns))).saturating_sub(count.saturating_sub(KAC_RANK_SHARE_(count, ranks)).saturating_mul(filter_bytes))
}
const fn KAC_RANK_SHARE_(count: u64, ranks: u64) -> u64 {
    (count.saturating_add(ranks).saturating_sub(1u64) / ranks)
}
const fn KAC_PLACES_BYTES_(real: u64, ranks: u64, count: u64, columns: u64) -> u64 {
    2u64.saturating_mul(KAC_ROUND_UP_(4u64.saturating_mul(count), 64u64)).saturating_add(KAC_ROUND_UP_(4u64.saturating_mul(KAC_RANK_SHARE_(count, ranks).saturating_add(ranks)), 64u64)).saturating_add(KAC_ROUND_UP_(KAC_RANK_SHARE_(count, ranks).saturating_mul(ranks.saturating_add(1u64)).saturating_mul(columns).saturating_mul(real), 64u64))
}
pub const fn KAC_ISLANDS_BYTES(islands: u64, particles: u64, dimension: u64, noises: u64, payload_bytes: u64) -> u64 {
    KAC_ISLANDS_BYTES_FOR(8u64, islands, particles, dimension, noises, payload_bytes)
}
pub const fn KACF_ISLANDS_BYTES(islands: u64, particles: u64, dimension: u64, noises: u64, payload_bytes: u64) -> u64 {
    KAC_ISLANDS_BYTES_FOR(4u64, islands, particles, dimension, noises, payload_bytes)
}
pub const fn KAC_ISLANDS_BYTES_FOR(real: u64, islands: u64, particles: u64, dimension: u64, noises: u64, payload_bytes: u64) -> u64 {
    KAC_NEST_BYTES_(real, islands, 1u64, 0u64, particles, dimension, noises, payload_bytes)
}
pub const fn KAC_SPREAD_ISLANDS_BYTES_FOR(real: u64, ranks: u64, islands: u64, particles: u64, dimension: u64, noises: u64, payload_bytes: u64) -> u64 {
    KAC_SPREAD_BYTES_(KAC_ISLANDS_BYTES_FOR(real, islands, particles, dimension, noises, payload_bytes), real, ranks, islands, 1u64, KAC_PARTICLES_BYTES_(real, particles, dimension, payload_bytes))
}
pub const fn KAC_ISLANDS_SCRATCH_BYTES_FOR(real: u64, particles: u64, noises: u64) -> u64 {
    KAC_SCRATCH_BYTES_(real, particles, noises, 0u64)
}
pub const fn KAC_SMC2_BYTES(count: u64, parameters: u64, prior_noises: u64, instance_bytes: u64, particles: u64, dimension: u64, noises: u64, payload_bytes: u64) -> u64 {
    KAC_SMC2_BYTES_FOR(8u64, count, parameters, prior_noises, instance_bytes, particles, dimension, noises, payload_bytes)
}
pub const fn KACF_SMC2_BYTES(count: u64, parameters: u64, prior_noises: u64, instance_bytes: u64, particles: u64, dimension: u64, noises: u64, payload_bytes: u64) -> u64 {
    KAC_SMC2_BYTES_FOR(4u64, count, parameters, prior_noises, instance_bytes, particles, dimension, noises, payload_bytes)
}
pub const fn KAC_SMC2_BYTES_FOR(real: u64, count: u64, parameters: u64, prior_noises: u64, instance_bytes: u64, particles: u64, dimension: u64, noises: u64, payload_bytes: u64) -> u64 {
    KAC_NEST_BYTES_(real, count, KAC_SMC2_COLUMNS_(parameters), prior_noises, particles, dimension, noises, payload_bytes).saturating_add(KAC_SMC2_LEDGER_BYTES_(real, parameters, KAC_SMC2_COLUMNS_(parameters))).saturating_add(KAC_ROUND_UP_(instance_bytes, 64u64)).saturating_add(KAC_ROUND_UP_(parameters.saturating_mul(real), 64u64))
}
pub const fn KAC_SPREAD_SMC2_BYTES_FOR(real: u64, ranks: u64, count: u64, parameters: u64, prior_noises: u64, instance_bytes: u64, particles: u64, dimension: u64, noises: u64, payload_bytes: u64) -> u64 {
    KAC_SPREAD_BYTES_(KAC_SMC2_BYTES_FOR(real, count, parameters, prior_noises, instance_bytes, particles, dimension, noises, payload_bytes), real, ranks, count, KAC_SMC2_COLUMNS_(parameters), KAC_PARTICLES_BYTES_(real, particles, dimension, payload_bytes))
}
pub const fn KAC_SMC2_SCRATCH_BYTES_FOR(real: u64, parameters: u64, instance_bytes: u64, particles: u64, dimension: u64, noises: u64, payload_bytes: u64) -> u64 {
    KAC_SCRATCH_BYTES_(real, particles, noises, 0u64).saturating_add(KAC_SMC2_TILE_BYTES_(real, KAC_SMC2_COLUMNS_(parameters))).saturating_add(KAC_ROUND_UP_(instance_bytes, 64u64)).saturating_add(KAC_ROUND_UP_(parameters.saturating_mul(real), 64u64)).saturating_add(KAC_PARTICLES_BYTES_(real, particles, dimension, payload_bytes))
}
const fn KAC_SMC2_TILE_BYTES_(real: u64, columns: u64) -> u64 {
    columns.saturating_add(1u64).saturating_mul(32u64).saturating_mul(real)
}
const fn KAC_SMC2_COLUMNS_(parameters: u64) -> u64 {
    3u64.saturating_mul(parameters).saturating_add(4u64)
}
const fn KAC_SMC2_LEDGER_BYTES_(real: u64, parameters: u64, columns: u64) -> u64 {
    256u64.saturating_add(KAC_ROUND_UP_(2u64.saturating_mul(parameters).saturating_add(5u64).saturating_mul(parameters).saturating_mul(real), 64u64)).saturating_add(KAC_SMC2_TILE_BYTES_(real, columns))
}
pub const fn KAC_KALMAN_SAMPLER_BYTES(count: u64, parameters: u64, prior_noises: u64, states: u64, observed: u64) -> u64 {
    KAC_KALMAN_SAMPLER_BYTES_FOR(8u64, count, parameters, prior_noises, states, observed)
}
pub const fn KACF_KALMAN_SAMPLER_BYTES(count: u64, parameters: u64, prior_noises: u64, states: u64, observed: u64) -> u64 {
    KAC_KALMAN_SAMPLER_BYTES_FOR(4u64, count, parameters, prior_noises, states, observed)
}
pub const fn KAC_KALMAN_SAMPLER_BYTES_FOR(real: u64, count: u64, parameters: u64, prior_noises: u64, states: u64, observed: u64) -> u64 {
    KAC_SYSTEM_BYTES_FOR(real, count, KAC_SMC2_COLUMNS_(parameters).saturating_add(KAC_GAUSSIAN_(states)), prior_noises, 0u64, 32u64).saturating_add(KAC_SMC2_LEDGER_BYTES_(real, parameters, KAC_SMC2_COLUMNS_(parameters).saturating_add(KAC_GAUSSIAN_(states)))).saturating_add(KAC_LINEAR_SCRATCH_BYTES_(real, states, observed))
}
pub const fn KAC_KALMAN_SAMPLER_SCRATCH_BYTES_FOR(real: u64, parameters: u64, states: u64, observed: u64) -> u64 {
    KAC_LARGER_(KAC_WORKSPACE_BYTES_(real), KAC_SMC2_TILE_BYTES_(real, KAC_SMC2_COLUMNS_(parameters).saturating_add(KAC_GAUSSIAN_(states))).saturating_add(KAC_LINEAR_SCRATCH_BYTES_(real, states, observed)))
}
#[allow(dead_code)] pub const KAC_NO_WARM_UP: u64 = 18446744073709551615u64;
pub const fn KAC_CHAINS_BYTES(count: u64, dimension: u64, noises: u64, payload_bytes: u64, quantities: u64) -> u64 {
    KAC_CHAINS_BYTES_FOR(8u64, count, dimension, noises, payload_bytes, quantities)
}
pub const fn KACF_CHAINS_BYTES(count: u64, dimension: u64, noises: u64, payload_bytes: u64, quantities: u64) -> u64 {
    KAC_CHAINS_BYTES_FOR(4u64, count, dimension, noises, payload_bytes, quantities)
}
pub const fn KAC_CHAINS_BYTES_FOR(real: u64, count: u64, dimension: u64, noises: u64, payload_bytes: u64, quantities: u64) -> u64 {
    KAC_HANDLE_BYTES_.saturating_add(256u64).saturating_add(KAC_KERNEL_BYTES_(real, count, dimension, noises, payload_bytes)).saturating_add(KAC_WARM_UP_BYTES_(real, dimension)).saturating_add(KAC_MONITOR_BYTES_(real, count, quantities.saturating_add(((quantities == 0u64) as u64).saturating_mul(dimension)))).saturating_add(KAC_WALKERS_BYTES_(real, count, dimension, payload_bytes)).saturating_add(KAC_WALKERS_BYTES_(real, KAC_TRACE_(real, count, dimension, payload_bytes), dimension, payload_bytes)).saturating_add(KAC_TILE_(count, dimension).saturating_mul(quantities).saturating_mul(real))
}
pub const fn KAC_CHAINS_SCRATCH_BYTES_FOR(real: u64, count: u64, dimension: u64, noises: u64, payload_bytes: u64) -> u64 {
    KAC_KERNEL_SCRATCH_BYTES_(real, count, dimension, noises, payload_bytes)
}
#[allow(dead_code)] pub const KAC_MAX_LEARNED_DIMENSION: u64 = 32u64;
const fn KAC_ROWS_(count: u64) -> u64 {
    count.saturating_add(((count >= 256u64) as u64).saturating_mul(16u64))
}
const fn KAC_WALKERS_BYTES_(real: u64, count: u64, dimension: u64, payload_bytes: u64) -> u64 {
    KAC_ROUND_UP_(KAC_ROWS_(count).saturating_mul(dimension.saturating_add(1u64)).saturating_mul(real), 64u64).saturating_add(KAC_ROUND_UP_(count.saturating_mul(payload_bytes), 64u64))
}
const fn KAC_TRACE_(real: u64, count: u64, dimension: u64, payload_bytes: u64) -> u64 {
    128u64.saturating_mul((((count <= 64u64) && (dimension.saturating_mul(real).saturating_add(payload_bytes) <= 128u64)) as u64))
}
const fn KAC_LEARNED_(dimension: u64) -> u64 {
    ((dimension <= KAC_MAX_LEARNED_DIMENSION) as u64).saturating_mul(dimension).saturating_mul(dimension)
}
const fn KAC_WARM_UP_BYTES_(real: u64, dimension: u64) -> u64 {
    64u64.saturating_add(KAC_ROUND_UP_(dimension.saturating_mul(3u64).saturating_add(2u64.saturating_mul(KAC_LEARNED_(dimension))).saturating_mul(real), 64u64))
}
const fn KAC_PIECES_(count: u64) -> u64 {
    4u64.saturating_mul((15u64 / KAC_LARGER_(count, 1u64)).saturating_add(1u64))
}
const fn KAC_MONITOR_BYTES_(real: u64, count: u64, quantities: u64) -> u64 {
    64u64.saturating_add(KAC_ROUND_UP_(quantities.saturating_mul(3u64).saturating_mul(real), 64u64)).saturating_add(KAC_ROUND_UP_(KAC_ROWS_(count).saturating_mul(KAC_PIECES_(count).saturating_add(2u64)).saturating_mul(quantities).saturating_mul(real), 64u64))
}
pub const fn KAC_HISTORY_BYTES(count: u64, dimension: u64, payload_bytes: u64, capacity: u64) -> u64 {
    KAC_HISTORY_BYTES_FOR(8u64, count, dimension, payload_bytes, capacity)
}
pub const fn KACF_HISTORY_BYTES(count: u64, dimension: u64, payload_bytes: u64, capacity: u64) -> u64 {
    KAC_HISTORY_BYTES_FOR(4u64, count, dimension, payload_bytes, capacity)
}
pub const fn KAC_HISTORY_BYTES_FOR(real: u64, count: u64, dimension: u64, payload_bytes: u64, capacity: u64) -> u64 {
    KAC_SYSTEM_BYTES_FOR(real, count, dimension, 0u64, payload_bytes, 0u64).saturating_add(KAC_ARCHIVE_BYTES_(real, count, dimension, payload_bytes, capacity))
}
const fn KAC_ARCHIVE_BYTES_(real: u64, count: u64, dimension: u64, payload_bytes: u64, capacity: u64) -> u64 {
    192u64.saturating_add(KAC_FRAME_BYTES_(real, count, dimension, payload_bytes).saturating_mul(capacity)).saturating_add(KAC_ROUND_UP_(capacity.saturating_mul(4u64), 64u64)).saturating_add(KAC_ROUND_UP_(capacity.saturating_mul(dimension).saturating_mul(real), 64u64)).saturating_add(KAC_ROUND_UP_(capacity.saturating_mul(payload_bytes), 64u64))
}
const fn KAC_FRAME_BYTES_(real: u64, count: u64, dimension: u64, payload_bytes: u64) -> u64 {
    KAC_STRIDE_(count).saturating_mul(dimension.saturating_add(1u64).saturating_mul(real).saturating_add(4u64)).saturating_add(KAC_ROUND_UP_(count.saturating_mul(payload_bytes), 64u64))
}
#[allow(dead_code)] const KAC_MAX_HISTORY_BYTES_: u64 = (1u64 << 60u64);
pub const fn KAC_PATH_CHAIN_BYTES(count: u64, length: u64, dimension: u64, noises: u64, payload_bytes: u64, quantities: u64) -> u64 {
    KAC_PATH_CHAIN_BYTES_FOR(8u64, count, length, dimension, noises, payload_bytes, quantities)
}
pub const fn KACF_PATH_CHAIN_BYTES(count: u64, length: u64, dimension: u64, noises: u64, payload_bytes: u64, quantities: u64) -> u64 {
    KAC_PATH_CHAIN_BYTES_FOR(4u64, count, length, dimension, noises, payload_bytes, quantities)
}
pub const fn KAC_PATH_CHAIN_BYTES_FOR(real: u64, count: u64, length: u64, dimension: u64, noises: u64, payload_bytes: u64, quantities: u64) -> u64 {
    KAC_SYSTEM_BYTES_FOR(real, count, dimension, noises, payload_bytes, 0u64).saturating_add(256u64).saturating_add(KAC_ARCHIVE_BYTES_(real, count, dimension, payload_bytes, length)).saturating_add(KAC_MONITOR_BYTES_(real, 1u64, quantities.saturating_add(((quantities == 0u64) as u64).saturating_mul(length).saturating_mul(dimension)))).saturating_add(KAC_ROUND_UP_(quantities.saturating_mul(real), 64u64))
}
pub const fn KAC_FIXED_LAG_BYTES(count: u64, dimension: u64, payload_bytes: u64, lag: u64) -> u64 {
    KAC_FIXED_LAG_BYTES_FOR(8u64, count, dimension, payload_bytes, lag)
}
pub const fn KACF_FIXED_LAG_BYTES(count: u64, dimension: u64, payload_bytes: u64, lag: u64) -> u64 {
    KAC_FIXED_LAG_BYTES_FOR(4u64, count, dimension, payload_bytes, lag)
}
pub const fn KAC_FIXED_LAG_BYTES_FOR(real: u64, count: u64, dimension: u64, payload_bytes: u64, lag: u64) -> u64 {
    KAC_SYSTEM_BYTES_FOR(real, count, dimension, 0u64, payload_bytes, 0u64).saturating_add(448u64).saturating_add(KAC_LAG_FRAME_BYTES_(real, count, dimension, payload_bytes).saturating_mul(lag.saturating_add(1u64)))
}
const fn KAC_LAG_FRAME_BYTES_(real: u64, count: u64, dimension: u64, payload_bytes: u64) -> u64 {
    64u64.saturating_add(KAC_STRIDE_(count).saturating_mul(dimension.saturating_mul(real).saturating_add(4u64))).saturating_add(KAC_ROUND_UP_(count.saturating_mul(payload_bytes), 64u64))
}
pub const fn KAC_BACKWARD_BYTES(count: u64, dimension: u64, payload_bytes: u64, capacity: u64, paths: u64) -> u64 {
    KAC_BACKWARD_BYTES_FOR(8u64, count, dimension, payload_bytes, capacity, paths)
}
pub const fn KACF_BACKWARD_BYTES(count: u64, dimension: u64, payload_bytes: u64, capacity: u64, paths: u64) -> u64 {
    KAC_BACKWARD_BYTES_FOR(4u64, count, dimension, payload_bytes, capacity, paths)
}
pub const fn KAC_BACKWARD_BYTES_FOR(real: u64, count: u64, dimension: u64, payload_bytes: u64, capacity: u64, paths: u64) -> u64 {
    KAC_SYSTEM_BYTES_FOR(real, paths, dimension, 0u64, payload_bytes, 0u64).saturating_add(192u64).saturating_add(KAC_PARTICLES_BYTES_(real, count, dimension, payload_bytes)).saturating_add(KAC_ROUND_UP_(paths.saturating_mul(4u64), 64u64).saturating_mul(capacity))
}
pub const fn KAC_REJUVENATOR_BYTES(count: u64, dimension: u64, moved: u64, noises: u64, payload_bytes: u64) -> u64 {
    KAC_REJUVENATOR_BYTES_FOR(8u64, count, dimension, moved, noises, payload_bytes)
}
pub const fn KACF_REJUVENATOR_BYTES(count: u64, dimension: u64, moved: u64, noises: u64, payload_bytes: u64) -> u64 {
    KAC_REJUVENATOR_BYTES_FOR(4u64, count, dimension, moved, noises, payload_bytes)
}
pub const fn KAC_REJUVENATOR_BYTES_FOR(real: u64, count: u64, dimension: u64, moved: u64, noises: u64, payload_bytes: u64) -> u64 {
    KAC_HANDLE_BYTES_.saturating_add(192u64).saturating_add(KAC_KERNEL_BYTES_(real, count, moved, noises, payload_bytes)).saturating_add(KAC_TILE_(count, moved).saturating_mul(moved.saturating_add(1u64).saturating_add(((moved < dimension) as u64).saturating_mul(dimension))).saturating_mul(real))
}
pub const fn KAC_REFRESHER_BYTES(count: u64, dimension: u64, noises: u64, payload_bytes: u64) -> u64 {
    KAC_REFRESHER_BYTES_FOR(8u64, count, dimension, noises, payload_bytes)
}
pub const fn KACF_REFRESHER_BYTES(count: u64, dimension: u64, noises: u64, payload_bytes: u64) -> u64 {
    KAC_REFRESHER_BYTES_FOR(4u64, count, dimension, noises, payload_bytes)
}
pub const fn KAC_REFRESHER_BYTES_FOR(real: u64, count: u64, dimension: u64, noises: u64, payload_bytes: u64) -> u64 {
    KAC_REJUVENATOR_BYTES_FOR(real, count, dimension, dimension, noises, payload_bytes).saturating_add(64u64).saturating_add(KAC_STRIDE_(count).saturating_mul(dimension.saturating_mul(real).saturating_add(4u64))).saturating_add(KAC_ROUND_UP_(count.saturating_mul(payload_bytes), 64u64))
}
pub const fn KAC_PMMH_BYTES(chains: u64, parameters: u64, prior_noises: u64, instance_bytes: u64, count: u64, dimension: u64, noises: u64, payload_bytes: u64, noise_steps: u64, path_steps: u64) -> u64 {
    KAC_PMMH_BYTES_FOR(8u64, chains, parameters, prior_noises, instance_bytes, count, dimension, noises, payload_bytes, noise_steps, path_steps)
}
pub const fn KACF_PMMH_BYTES(chains: u64, parameters: u64, prior_noises: u64, instance_bytes: u64, count: u64, dimension: u64, noises: u64, payload_bytes: u64, noise_steps: u64, path_steps: u64) -> u64 {
    KAC_PMMH_BYTES_FOR(4u64, chains, parameters, prior_noises, instance_bytes, count, dimension, noises, payload_bytes, noise_steps, path_steps)
}
pub const fn KAC_PMMH_BYTES_FOR(real: u64, chains: u64, parameters: u64, prior_noises: u64, instance_bytes: u64, count: u64, dimension: u64, noises: u64, payload_bytes: u64, noise_steps: u64, path_steps: u64) -> u64 {
    256u64.saturating_add(KAC_CHAINS_BYTES_FOR(real, chains, parameters, 0u64, 0u64, KAC_PMMH_QUANTITIES(parameters, dimension, path_steps))).saturating_add(KAC_ROUND_UP_(chains.saturating_add(2u64).saturating_mul(parameters).saturating_mul(real), 64u64)).saturating_add(KAC_ROUND_UP_(chains.saturating_mul(32u64), 64u64)).saturating_add(chains.saturating_mul(2u64).saturating_mul(KAC_PMMH_DRAW_BYTES_(real, parameters, dimension, payload_bytes, path_steps).saturating_add(KAC_KEPT_NOISE_BYTES_(real, count, noises, noise_steps)))).saturating_add(KAC_ROUND_UP_(prior_noises.saturating_mul(real), 64u64)).saturating_add(KAC_ROUND_UP_(instance_bytes, 64u64)).saturating_add(KAC_PARTICLES_BYTES_(real, count, dimension, payload_bytes)).saturating_add(KAC_SCRATCH_BYTES_(real, count, noises, 0u64)).saturating_add(((noise_steps != 0u64) as u64).saturating_mul(KAC_ROUND_UP_(count, 32u64).saturating_mul(noises).saturating_mul(real).saturating_add(KAC_ORDER_BYTES_(real, count, payload_bytes)))).saturating_add(((path_steps != 0u64) as u64).saturating_mul(KAC_HISTORY_BYTES_FOR(real, count, dimension, payload_bytes, path_steps).saturating_sub(KAC_HANDLE_BYTES_)))
}
pub const fn KAC_PMMH_QUANTITIES(parameters: u64, dimension: u64, path_steps: u64) -> u64 {
    parameters.saturating_add(1u64).saturating_add(KAC_PMMH_STATES_(path_steps).saturating_mul(dimension))
}
const fn KAC_PMMH_STATES_(path_steps: u64) -> u64 {
    path_steps.saturating_add(((path_steps == 0u64) as u64))
}
const fn KAC_PMMH_DRAW_BYTES_(real: u64, parameters: u64, dimension: u64, payload_bytes: u64, path_steps: u64) -> u64 {
    KAC_ROUND_UP_(KAC_PMMH_QUANTITIES(parameters, dimension, path_steps).saturating_mul(real), 64u64).saturating_add(KAC_ROUND_UP_(KAC_PMMH_STATES_(path_steps).saturating_mul(payload_bytes), 64u64))
}
const fn KAC_KEPT_NOISE_BYTES_(real: u64, count: u64, noises: u64, steps: u64) -> u64 {
    KAC_ROUND_UP_(steps, 32u64).saturating_mul(8u64.saturating_add(real)).saturating_add(KAC_ROUND_UP_(count, 32u64).saturating_mul(noises).saturating_mul(steps).saturating_mul(real))
}
const fn KAC_ORDER_BYTES_(real: u64, count: u64, payload_bytes: u64) -> u64 {
    KAC_STRIDE_(count).saturating_mul(16u64.saturating_add(real)).saturating_add(KAC_SUMS_BYTES_(real, count)).saturating_add(KAC_ROUND_UP_(count.saturating_mul(payload_bytes), 64u64))
}
#[allow(dead_code)] pub const KAC_PMMH_MOST_STARTS: u64 = 100u64;
#[allow(dead_code)] pub const KAC_WASTE_FREE: u64 = 4294967295u64;
pub const fn KAC_SAMPLER_BYTES(count: u64, dimension: u64, noises: u64, payload_bytes: u64) -> u64 {
    KAC_SAMPLER_BYTES_FOR(8u64, count, dimension, noises, payload_bytes, 0u64)
}
pub const fn KACF_SAMPLER_BYTES(count: u64, dimension: u64, noises: u64, payload_bytes: u64) -> u64 {
    KAC_SAMPLER_BYTES_FOR(4u64, count, dimension, noises, payload_bytes, 0u64)
}
pub const fn KAC_SAMPLER_BYTES_FOR(real: u64, count: u64, dimension: u64, noises: u64, payload_bytes: u64, capacity: u64) -> u64 {
    KAC_SYSTEM_BYTES_FOR(real, count, dimension.saturating_add(3u64), noises, payload_bytes, 0u64).saturating_add(384u64).saturating_add(KAC_ROUND_UP_(dimension.saturating_mul(2u64).saturating_add(KAC_SCHEDULE_CAPACITY_(capacity)).saturating_mul(real), 64u64)).saturating_add(KAC_ROUND_UP_(payload_bytes, 64u64)).saturating_add(KAC_KERNEL_BYTES_(real, count, dimension, noises, payload_bytes))
}
const fn KAC_SCHEDULE_CAPACITY_(capacity: u64) -> u64 {
    capacity.saturating_add(((capacity == 0u64) as u64).saturating_mul(256u64))
}
pub const fn KAC_SAMPLER_SCRATCH_BYTES_FOR(real: u64, count: u64, dimension: u64, noises: u64, payload_bytes: u64) -> u64 {
    KAC_LARGER_(KAC_SCRATCH_BYTES_(real, count, noises, 0u64), KAC_KERNEL_SCRATCH_BYTES_(real, count, dimension, noises, payload_bytes))
}
pub const fn KAC_LINEAGE_BYTES(count: u64, sums: u64) -> u64 {
    KAC_LINEAGE_BYTES_FOR(8u64, count, sums)
}
pub const fn KACF_LINEAGE_BYTES(count: u64, sums: u64) -> u64 {
    KAC_LINEAGE_BYTES_FOR(4u64, count, sums)
}
pub const fn KAC_LINEAGE_BYTES_FOR(real: u64, count: u64, sums: u64) -> u64 {
    KAC_SYSTEM_BYTES_FOR(real, count, sums.saturating_add(1u64), 0u64, 0u64, 0u64).saturating_add(128u64)
}
#[allow(dead_code)] pub const KAC_LEAST_EVES: u64 = 16u64;
pub const fn KAC_TWISTED_BYTES(count: u64, dimension: u64, noises: u64, payload_bytes: u64) -> u64 {
    KAC_TWISTED_BYTES_FOR(8u64, count, dimension, noises, payload_bytes, 0u64)
}
pub const fn KACF_TWISTED_BYTES(count: u64, dimension: u64, noises: u64, payload_bytes: u64) -> u64 {
    KAC_TWISTED_BYTES_FOR(4u64, count, dimension, noises, payload_bytes, 0u64)
}
pub const fn KAC_TWISTED_BYTES_FOR(real: u64, count: u64, dimension: u64, noises: u64, payload_bytes: u64, block: u64) -> u64 {
    KAC_SYSTEM_BYTES_FOR(real, count, dimension.saturating_add(1u64), noises, payload_bytes, block)
}
#[allow(dead_code)] pub const KAC_DEFAULT_BURN_IN: u64 = 256u64;
const fn KAC_GROWTH_BYTES_(real: u64, bins: u64) -> u64 {
    512u64.saturating_add(KAC_ROUND_UP_(8u64.saturating_mul(bins), 64u64)).saturating_add(KAC_ROUND_UP_(8u64.saturating_mul(real).saturating_mul(bins), 64u64))
}
pub const fn KAC_DENSE_SPECTRUM_BYTES(count: u64, states: u64) -> u64 {
    KAC_DENSE_SPECTRUM_BYTES_FOR(8u64, count, states, 0u64)
}
pub const fn KACF_DENSE_SPECTRUM_BYTES(count: u64, states: u64) -> u64 {
    KAC_DENSE_SPECTRUM_BYTES_FOR(4u64, count, states, 0u64)
}
pub const fn KAC_DENSE_SPECTRUM_BYTES_FOR(real: u64, count: u64, states: u64, block: u64) -> u64 {
    KAC_SPECTRUM_BYTES_FOR(real, count, 0u64, states, block).saturating_add(KAC_ROUND_UP_(states.saturating_mul(states).saturating_mul(real), 64u64))
}
pub const fn KAC_SPECTRUM_BYTES(count: u64, row_length: u64, tracked: u64) -> u64 {
    KAC_SPECTRUM_BYTES_FOR(8u64, count, row_length, tracked, 0u64)
}
pub const fn KACF_SPECTRUM_BYTES(count: u64, row_length: u64, tracked: u64) -> u64 {
    KAC_SPECTRUM_BYTES_FOR(4u64, count, row_length, tracked, 0u64)
}
pub const fn KAC_SPECTRUM_BYTES_FOR(real: u64, count: u64, row_length: u64, tracked: u64, block: u64) -> u64 {
    KAC_SYSTEM_BYTES_FOR(real, count, 0u64, 1u64, 4u64, block).saturating_add(KAC_GROWTH_BYTES_(real, tracked)).saturating_add(64u64).saturating_add(KAC_ROUND_UP_(row_length.saturating_mul(real), 64u64)).saturating_add(KAC_ROUND_UP_(4u64.saturating_mul(row_length), 64u64))
}
pub const fn KAC_CONFINEMENT_BYTES(count: u64, dimension: u64, noises: u64, payload_bytes: u64, bins: u64) -> u64 {
    KAC_CONFINEMENT_BYTES_FOR(8u64, count, dimension, noises, payload_bytes, bins, 0u64)
}
pub const fn KACF_CONFINEMENT_BYTES(count: u64, dimension: u64, noises: u64, payload_bytes: u64, bins: u64) -> u64 {
    KAC_CONFINEMENT_BYTES_FOR(4u64, count, dimension, noises, payload_bytes, bins, 0u64)
}
pub const fn KAC_CONFINEMENT_BYTES_FOR(real: u64, count: u64, dimension: u64, noises: u64, payload_bytes: u64, bins: u64, block: u64) -> u64 {
    KAC_SYSTEM_BYTES_FOR(real, count, dimension, noises, payload_bytes, block).saturating_add(KAC_GROWTH_BYTES_(real, bins))
}
#[allow(dead_code)] pub const KAC_MAX_WALK_STEPS: u64 = 32767u64;
pub const fn KAC_WALKS_BYTES(count: u64, dimension: u64, most_steps: u64) -> u64 {
    KAC_WALKS_BYTES_FOR(8u64, count, dimension, most_steps, 0u64)
}
pub const fn KACF_WALKS_BYTES(count: u64, dimension: u64, most_steps: u64) -> u64 {
    KAC_WALKS_BYTES_FOR(4u64, count, dimension, most_steps, 0u64)
}
pub const fn KAC_WALKS_BYTES_FOR(real: u64, count: u64, dimension: u64, most_steps: u64, block: u64) -> u64 {
    KAC_SYSTEM_BYTES_FOR(real, count, dimension.saturating_add(2u64), 1u64, (most_steps / 16u64).saturating_add(1u64).saturating_mul(40u64), block)
}
pub const fn KAC_SPLITTING_BYTES(count: u64, dimension: u64, noises: u64, payload_bytes: u64) -> u64 {
    KAC_SPLITTING_BYTES_FOR(8u64, count, dimension, noises, payload_bytes, 0u64)
}
pub const fn KACF_SPLITTING_BYTES(count: u64, dimension: u64, noises: u64, payload_bytes: u64) -> u64 {
    KAC_SPLITTING_BYTES_FOR(4u64, count, dimension, noises, payload_bytes, 0u64)
}
pub const fn KAC_SPLITTING_BYTES_FOR(real: u64, count: u64, dimension: u64, noises: u64, payload_bytes: u64, block: u64) -> u64 {
    KAC_SYSTEM_BYTES_FOR(real, count, dimension.saturating_add(1u64), noises, payload_bytes, block).saturating_add(128u64)
}
#[allow(dead_code)] pub const KAC_SNAPSHOT_VERSION: u64 = 1u64;
