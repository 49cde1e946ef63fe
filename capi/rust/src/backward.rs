//! Backward sampling.

use crate::internal::*;

/// How paths are drawn. A field left zero takes its default.
#[derive(Clone, Copy, Debug, Default)]
pub struct BackwardOptions {
    /// In steps: at least the history's length.
    pub capacity: usize,
    /// By default, as many as the count.
    pub paths: usize,
    /// Whether a parent is drawn among all the particles, rather than by Metropolis-Hastings moves.
    pub exact: bool,
    /// How many of those moves: 2 by default.
    pub moves: usize,
}

/// Draws paths that do not merge from the history of a filter, whose model has a `LOG_TRANSITION`.
pub struct Backward<'a, M, const COUNT: usize = DYNAMIC> {
    handle: Handle<'a>,
    model: Marker<M>,
}

is_object!([M: HiddenMarkov, const COUNT: usize] Backward<'_, M, COUNT>, M::Real);

impl<'a, M: HiddenMarkov, const COUNT: usize> Backward<'a, M, COUNT> {
    /// The bytes that it needs.
    pub const fn bytes(count: usize, capacity: usize, paths: usize) -> usize {
        let Sizes { real, dimension, payload, .. } = Sizes::of::<M>();
        let paths = if paths == 0 { count } else { paths } as u64;
        checked_bytes(
            count,
            sys::KAC_BACKWARD_BYTES_FOR(real, count as u64, dimension, payload, capacity as u64, paths),
        )
    }

    /// A sampler with no paths.
    pub fn new(memory: impl Memory<'a, COUNT>, options: BackwardOptions) -> Result<Self> {
        let (region, sys::kac_shape { dimension, payload_bytes, .. }) = (memory.region(), shape::<M>());
        let options = sys::kac_backward_options {
            count: region.count,
            dimension,
            payload_bytes,
            capacity: narrow(options.capacity),
            paths: narrow(options.paths),
            method: if options.exact { sys::KAC_BACKWARD_EXACT } else { sys::KAC_BACKWARD_MCMC },
            moves: narrow(options.moves),
            ..Default::default()
        };
        Ok(Self {
            handle: make!(region, M::Real::backward_init, M::Real::backward_refusal, &options)?,
            model: PhantomData,
        })
    }

    /// Draws the paths' ends among the newest particles. The paths borrow the history, whose states they read.
    pub fn start<'p>(&'p mut self, history: &'p mut History<M, COUNT>, seed: u64) -> Result<Paths<'p, M>> {
        call!(self.handle, M::Real::backward_start, history.handle.get(), seed)?;
        Ok(Paths { handle: self.handle, model: PhantomData })
    }

    /// Takes the paths up where they were, after they were dropped or restored. The history must be as it was
    /// at their start.
    pub fn set_history<'p>(&'p mut self, history: &'p mut History<M, COUNT>) -> Result<Paths<'p, M>> {
        call!(self.handle, M::Real::backward_set_history, history.handle.get())?;
        Ok(Paths { handle: self.handle, model: PhantomData })
    }
}

/// Paths on their way from the newest step to the oldest.
pub struct Paths<'a, M> {
    handle: Handle<'a>,
    model: Marker<M>,
}

impl<M: HiddenMarkov> Paths<'_, M> {
    /// Takes every path one step back. The control is that of the move into the step that they had reached.
    pub fn step(&mut self, model: &M, control: &M::Control) -> Result {
        call!(self.handle, M::Real::backward_step, &filter_model(model), context(control))
    }

    /// Takes all the steps that are left. Only the series' controls are read, and its entry 0 is of `first_step`.
    pub fn run<'s>(&mut self, model: &'s M, series: impl Into<SeriesOf<'s, M>>, first_step: u64) -> Result {
        let series = series.into().to_c()?;
        call!(self.handle, M::Real::backward_run, &filter_model(model), &series, first_step)
    }

    getters! {
        /// The oldest step that the paths have reached.
        reached: u64 = M::Real::backward_reached;
        /// The densities that this has taken.
        densities: u64 = M::Real::backward_densities;
    }

    /// The law of a step that they have reached, given everything recorded.
    pub fn at(&mut self, step: u64) -> Result<View<'_, M>> {
        fetch!(self.handle, M::Real::backward_at, step).map(View::new)
    }

    /// How many different particles they pass through there.
    pub fn distinct(&mut self, step: u64) -> Result<u32> {
        fetch!(self.handle, M::Real::backward_distinct, step)
    }

    /// One whole path.
    pub fn path(&mut self, index: usize) -> Result<Path<'_, M>> {
        fetch!(self.handle, M::Real::backward_path, narrow(index)).map(|path| unsafe { Path::new(path) })
    }

    /// The mean of a function over the whole paths.
    pub fn expectation(&mut self, mut function: impl FnMut(&Path<M>) -> M::Real) -> Result<M::Real> {
        fetch!(self.handle, M::Real::backward_expectation, path_values(&function), (&raw mut function).cast())
    }
}
