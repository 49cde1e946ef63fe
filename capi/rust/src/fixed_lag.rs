//! The fixed-lag smoother.

use crate::internal::*;

/// Follows an endless run of a cloud whose particles have the shape of `M`, and keeps its latest steps.
pub struct FixedLag<'a, M, const COUNT: usize = DYNAMIC> {
    handle: Handle<'a>,
    model: Marker<M>,
}

is_object!([M: Model, const COUNT: usize] FixedLag<'_, M, COUNT>, M::Real);

impl<'a, M: Model, const COUNT: usize> FixedLag<'a, M, COUNT> {
    /// The bytes that it needs.
    pub const fn bytes(count: usize, lag: usize) -> usize {
        let Sizes { real, dimension, payload, .. } = Sizes::of::<M>();
        checked_bytes(count, sys::KAC_FIXED_LAG_BYTES_FOR(real, count as u64, dimension, payload, lag as u64))
    }

    /// An empty smoother of the states.
    pub fn new(memory: impl Memory<'a, COUNT>, lag: usize) -> Result<Self> {
        Self::make(memory.region(), lag, 0)
    }

    /// One of the noise, as [`HistoryOptions::noise`] describes.
    pub fn of_noise(memory: impl Memory<'a, COUNT>, lag: usize) -> Result<Self> {
        Self::make(memory.region(), lag, 1)
    }

    fn make(region: Region<'a>, lag: usize, noise: u32) -> Result<Self> {
        let (count, lag, sys::kac_shape { dimension, payload_bytes, .. }) =
            (region.count, narrow(lag), shape::<M>());
        let options =
            sys::kac_fixed_lag_options { count, dimension, payload_bytes, lag, noise, ..Default::default() };
        Ok(Self {
            handle: make!(region, M::Real::fixed_lag_init, M::Real::fixed_lag_refusal, &options)?,
            model: PhantomData,
        })
    }

    /// Empties it, to follow another run.
    pub fn reset(&mut self) -> Result {
        call!(self.handle, M::Real::fixed_lag_reset)
    }

    /// Stores the cloud's step, and drops the one that is now more than the lag behind.
    pub fn record(&mut self, cloud: &mut impl Cloud<Real = M::Real>) -> Result {
        call!(self.handle, M::Real::fixed_lag_record, cloud.cloud().get())
    }

    getters! {
        /// The oldest step that is stored.
        first_step: u64 = M::Real::fixed_lag_first_step;
        /// How many are.
        length: usize = M::Real::fixed_lag_length;
    }

    /// The law of a stored step given everything recorded. The oldest is the quickest.
    pub fn at(&mut self, step: u64) -> Result<View<'_, M>> {
        fetch!(self.handle, M::Real::fixed_lag_at, step).map(View::new)
    }

    /// How many particles of that step are ancestors of the newest ones.
    pub fn distinct(&mut self, step: u64) -> Result<u32> {
        fetch!(self.handle, M::Real::fixed_lag_distinct, step)
    }
}
