//! Resampling from a caller's own weights.

use crate::internal::*;

/// Draws ancestors from up to `COUNT` weights.
pub struct Resampler<'a, R, const COUNT: usize = DYNAMIC> {
    handle: Handle<'a>,
    real: PhantomData<R>,
}

is_object!([R: Real, const COUNT: usize] Resampler<'_, R, COUNT>, R);

impl<'a, R: Real, const COUNT: usize> Resampler<'a, R, COUNT> {
    /// The bytes that it needs.
    pub const BYTES: usize = Self::bytes(COUNT);
    /// The scratch for each worker of a team.
    pub const SCRATCH_BYTES: usize = sys::KAC_RESAMPLER_SCRATCH_BYTES_FOR(width::<R>()) as usize;

    /// The bytes for any capacity, or 0 if none can have it.
    pub const fn bytes(capacity: usize) -> usize {
        checked_bytes(capacity, sys::KAC_RESAMPLER_BYTES_FOR(width::<R>(), capacity as u64))
    }

    /// One that holds no weights yet.
    pub fn new<B: Memory<'a, COUNT>>(memory: B) -> Result<Self> {
        let region = region!(memory: B, Self::BYTES);
        Ok(Self {
            handle: make!(region, R::resampler_init, R::resampler_refusal, region.count)?,
            real: PhantomData,
        })
    }

    /// Copies in weights, which need not sum to 1.
    pub fn set_weights(&mut self, weights: &[R]) -> Result {
        call!(self.handle, R::resampler_set_weights, weights.as_ptr(), narrow(weights.len()))
    }

    /// The same, from their logarithms.
    pub fn set_log_weights(&mut self, log_weights: &[R]) -> Result {
        call!(self.handle, R::resampler_set_log_weights, log_weights.as_ptr(), narrow(log_weights.len()))
    }

    /// Fills `ancestors` with indices. The weights stay.
    pub fn draw(&mut self, scheme: Scheme, generator: &mut Generator, ancestors: &mut [u32]) -> Result {
        let draws = narrow(ancestors.len());
        call!(self.handle, R::resampler_draw, scheme as i32, &mut generator.0, ancestors.as_mut_ptr(), draws)
    }

    getters! {
        /// The logarithm of the mean weight.
        log_mean_weight: R = R::resampler_log_mean_weight;
        /// (sum of w)^2 / (sum of w^2).
        effective_sample_size: R = R::resampler_effective_sample_size;
    }
    shares_work!();
}
