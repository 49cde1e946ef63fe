#include "handle.hpp"
#include "platform/isa.hpp"

uint32_t kac_version() { return KAC_VERSION; }
uint32_t kac_abi_version() { return KAC_ABI_VERSION; }
uint32_t kac_stream_version() { return KAC_STREAM_VERSION; }

const char* kac_status_message(kac_status status) {
  switch (status) {
    case KAC_OK: return "success";
    case KAC_NULL_ARGUMENT:
      return "a pointer or callback that is needed is null, or a series has too few controls";
    case KAC_BAD_HANDLE: return "the handle is not an initialised object of this kind and precision";
    case KAC_BAD_STRUCT_SIZE:
      return "a struct's .size is not its sizeof, or it sets fields that this release does not know";
    case KAC_BUFFER_TOO_SMALL:
      return "the buffer is too small: size it with the same count, dimension, noises and precision";
    case KAC_BUFFER_MISALIGNED: return "the buffer is not aligned to KAC_ALIGNMENT bytes";
    case KAC_TOO_LARGE: return "a size is past its limit, or the bytes needed overflow size_t";
    case KAC_BAD_COUNT:
      return "a count, or a series' length or stride, is zero, or a count does not match another";
    case KAC_BAD_DIMENSION:
      return "the dimension is zero with no payload, or the particles are not of the shape expected";
    case KAC_BAD_BLOCK: return "the block length is not a multiple of 32";
    case KAC_BAD_SCHEME: return "the resampling scheme, or the rule for when to resample, is unknown";
    case KAC_BAD_THRESHOLD: return "the threshold is not between 0 and 1";
    case KAC_BAD_COORDINATE: return "there is no such coordinate or quantity";
    case KAC_BAD_PROBABILITY: return "a probability is not between 0 and 1";
    case KAC_BAD_RANGE: return "the range is empty or not finite";
    case KAC_BAD_PARAMETER: return "a parameter is outside its domain";
    case KAC_NOT_POSITIVE_DEFINITE: return "the matrix is not symmetric and positive definite";
    case KAC_BAD_LAW: return "the law is neither KAC_AFTER_WEIGHTING nor KAC_BEFORE_WEIGHTING";
    case KAC_UNSUPPORTED_ISA: return "this build or this processor lacks the instruction set";
    case KAC_BAD_KERNEL:
      return "the kernel is unknown or does not suit the model: a walk needs log_density, or a sampler's "
             "log_base; only your own kernel has a move; and a shape has the model's dimension";
    case KAC_BAD_SCHEDULE: return "the schedule is unknown, or its values are not finite and increasing";
    case KAC_BAD_STEP: return "the step is not among those that are stored";
    case KAC_NEEDS_MULTINOMIAL: return "this error estimate is valid only under multinomial resampling";
    case KAC_BAD_COVARIANCE: return "a covariance is not finite, symmetric and positive semidefinite";
    case KAC_BAD_MATRIX: return "a matrix, offset or control holds NaN or an infinity";
    case KAC_BAD_OBSERVATION: return "a component of the observation is infinite";
    case KAC_NEEDS_INDEPENDENCE: return "the islands have been selected, so they are no longer independent";
    case KAC_NEEDS_TRANSITION_DENSITY:
      return "backward sampling needs a model that gives log_transition, and injects no particles";
    case KAC_NOT_MODEL_NOISE:
      return "the step is not the model's own move of its noise: it was guided, injected or moved again";
    case KAC_NOT_BOOTSTRAP:
      return "filter_bootstrap_init takes no proposal, look ahead or injection, and no scheme but systematic";
    case KAC_NOT_MARKOV: return "the particles carry more of their past than the history stores";
    case KAC_CANNOT_SHARE: return "this kind of object cannot share its work among a team";
    case KAC_BAD_TRANSPORT: return "the transport's size, rank or ranks are invalid, or it lacks a function";
    case KAC_RANKS_DIFFER: return "the ranks differ in their calls, sizes, options or data";
    case KAC_NOT_A_SNAPSHOT: return "the bytes are not a snapshot";
    case KAC_SNAPSHOT_TRUNCATED: return "the end of the snapshot is missing";
    case KAC_SNAPSHOT_DAMAGED: return "the snapshot is damaged";
    case KAC_SNAPSHOT_TOO_NEW: return "the snapshot is in the format of a later release";
    case KAC_SNAPSHOT_MISMATCH: return "the snapshot is of another kind, precision, size or option";
    case KAC_TRANSPORT_FAILED: return "the transport could not send or receive";
    case KAC_BUSY: return "the object, or its team, is inside another call";
    case KAC_FAILED: return "an earlier move failed half way: reset or restore the object";
    case KAC_ALREADY_STARTED: return "the object has already run: reset it first";
    case KAC_TOO_EARLY: return "too few steps have been taken for this estimate";
    case KAC_OUT_OF_STEP: return "the cloud or series is not the one being followed, or a step was missed";
    case KAC_FULL: return "the object has no room for another step";
    case KAC_EXTINCT: return "every weight is zero";
    case KAC_BAD_WEIGHT:
      return "a weight is NaN, infinite or negative: look for NaN in the data, or a noise past the model's "
             "normals or uniforms";
    case KAC_CALLBACK_FAILED: return "a callback reported a failure";
    case KAC_BAD_STATE: return "a particle that has weight holds NaN, or is out of its bounds";
    case KAC_DEGENERATE: return "the estimate rests on too few independent draws for its error to be trusted";
    case KAC_CAP_REACHED: return "the cap on steps was reached before the work was done";
    case KAC_BOUND_EXCEEDED: return "a coin's probability is above 1, so the bound is too small";
    case KAC_BAD_DENSITY:
      return "a log-density or score is NaN or +inf, or a chain starts where its density is zero";
    case KAC_STALLED: return "no particle scores above the current level";
    case KAC_IMPOSSIBLE: return "the observation has likelihood zero under the model";
    case KAC_OVERFLOW: return "a Kalman mean or covariance has overflowed";
    default: return "unknown status";
  }
}

const kac_fault* kac_last_fault(const void* handle) {
  const kac::capi::Handle* object = kac::capi::Handle::of(handle);
  return object == nullptr ? nullptr : &object->fault();
}

kac_isa kac_isa_in_use() { return kac::core::isa_in_use(); }

kac_status kac_use_isa(kac_isa isa) { return kac::core::use_isa(isa) ? KAC_OK : KAC_UNSUPPORTED_ISA; }

const char* kac_isa_name(kac_isa isa) {
  switch (isa) {
    case KAC_ISA_SCALAR: return "scalar";
    case KAC_ISA_SSE2: return "sse2";
    case KAC_ISA_AVX2: return "avx2";
    case KAC_ISA_AVX512: return "avx512";
    case KAC_ISA_NEON: return "neon";
    default: return "unknown";
  }
}
