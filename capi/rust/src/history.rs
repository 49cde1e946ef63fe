//! The stored past of a cloud.

use crate::internal::*;

/// What a history stores.
#[derive(Clone, Copy, Debug, Default)]
pub struct HistoryOptions {
    /// In steps. Step 0 is one, so n moves need n + 1.
    pub capacity: usize,
    /// Whether a full history drops its oldest step, rather than refusing the new one.
    pub ring: bool,
    /// Whether it stores the normals and uniforms of each move in place of the state. Its model is then
    /// `Plain<[Real; NORMALS + UNIFORMS]>`.
    pub noise: bool,
}

/// Follows any cloud whose particles have the shape of `M`, for ancestral lines and the laws of paths.
pub struct History<'a, M, const COUNT: usize = DYNAMIC> {
    pub(crate) handle: Handle<'a>,
    count: usize,
    model: Marker<M>,
}

is_object!([M: Model, const COUNT: usize] History<'_, M, COUNT>, M::Real);

impl<'a, M: Model, const COUNT: usize> History<'a, M, COUNT> {
    /// The bytes that it needs.
    pub const fn bytes(count: usize, capacity: usize) -> usize {
        let Sizes { real, dimension, payload, .. } = Sizes::of::<M>();
        checked_bytes(
            count,
            sys::KAC_HISTORY_BYTES_FOR(real, count as u64, dimension, payload, capacity as u64),
        )
    }

    /// An empty history.
    pub fn new(memory: impl Memory<'a, COUNT>, options: HistoryOptions) -> Result<Self> {
        let (region, sys::kac_shape { dimension, payload_bytes, .. }) = (memory.region(), shape::<M>());
        let (count, capacity) = (region.count, narrow(options.capacity));
        let (ring, noise) = (options.ring.into(), options.noise.into());
        let options = sys::kac_history_options {
            count,
            dimension,
            payload_bytes,
            capacity,
            ring,
            noise,
            ..Default::default()
        };
        Ok(Self {
            handle: make!(region, M::Real::history_init, M::Real::history_refusal, &options)?,
            count: count as usize,
            model: PhantomData,
        })
    }

    /// Empties it, to follow another run.
    pub fn reset(&mut self) -> Result {
        call!(self.handle, M::Real::history_reset)
    }

    /// Stores the cloud's step. Call it after every step.
    pub fn record(&mut self, cloud: &mut impl Cloud<Real = M::Real>) -> Result {
        call!(self.handle, M::Real::history_record, cloud.cloud().get())
    }

    getters! {
        /// The oldest step that is stored.
        first_step: u64 = M::Real::history_first_step;
        /// How many are.
        length: usize = M::Real::history_length;
    }

    /// One coordinate of a step's particles, as recorded. It is empty if there is no such step or coordinate.
    pub fn column(&self, step: u64, coordinate: usize) -> &[M::Real] {
        unsafe { view(M::Real::history_column(self.handle.get(), step, narrow(coordinate)), self.count) }
    }

    /// Likewise, their payloads.
    pub fn payloads(&self, step: u64) -> &[M::Payload] {
        unsafe { view(M::Real::history_payloads(self.handle.get(), step).cast(), self.count) }
    }

    /// Likewise, the logarithms of their weights, which sum to 1.
    pub fn log_weights(&self, step: u64) -> &[M::Real] {
        unsafe { view(M::Real::history_log_weights(self.handle.get(), step), self.count) }
    }

    /// Likewise, their indices at the step before.
    pub fn parents(&self, step: u64) -> &[u32] {
        unsafe { view(M::Real::history_parents(self.handle.get(), step), self.count) }
    }

    /// The law of a step given everything recorded. It is quickest to visit the newest first.
    pub fn at(&mut self, step: u64) -> Result<View<'_, M>> {
        fetch!(self.handle, M::Real::history_at, step).map(View::new)
    }

    /// How many particles of a step are ancestors of the newest ones.
    pub fn distinct(&mut self, step: u64) -> Result<u32> {
        fetch!(self.handle, M::Real::history_distinct, step)
    }

    /// The ancestral line of one of the newest particles.
    pub fn line(&mut self, particle: usize) -> Result<Path<'_, M>> {
        fetch!(self.handle, M::Real::history_line, narrow(particle)).map(|path| unsafe { Path::new(path) })
    }

    /// The line of a particle that is drawn by the newest weights.
    pub fn draw(&mut self, generator: &mut Generator) -> Result<Path<'_, M>> {
        fetch!(self.handle, M::Real::history_draw, &mut generator.0).map(|path| unsafe { Path::new(path) })
    }

    /// The mean of a function of the lines, under the newest weights.
    pub fn expectation(&mut self, mut function: impl FnMut(&Path<M>) -> M::Real) -> Result<M::Real> {
        fetch!(self.handle, M::Real::history_expectation, path_values(&function), (&raw mut function).cast())
    }
}
