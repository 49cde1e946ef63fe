//! Markov chains on the whole path of a hidden Markov model.

use crate::internal::*;

/// How a sweep draws the next path. The first three are particle Gibbs.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[repr(i32)]
pub enum PathMethod {
    /// It is an ancestral line.
    #[default]
    ParticleGibbs = sys::KAC_PARTICLE_GIBBS,
    /// It is drawn backwards, by `LOG_TRANSITION`.
    BackwardGibbs = sys::KAC_BACKWARD_GIBBS,
    /// The frozen particle alone draws its ancestors in that way.
    AncestorGibbs = sys::KAC_ANCESTOR_GIBBS,
    /// Particle independent Metropolis-Hastings.
    Pimh = sys::KAC_PIMH,
    /// Independent Metropolis-Hastings with paths from the prior.
    PriorPaths = sys::KAC_PRIOR_PATHS,
}

type Update<M> = fn(&mut M, &Path<M>, &mut Generator);
type Track<M> = fn(&M, &Path<M>, &mut [<M as Model>::Real]);

/// How a chain on paths runs.
pub struct PathOptions<M: Model> {
    /// The seed, and the resampling of the filter of [`PathMethod::Pimh`].
    pub filter: Options,
    /// How a sweep draws the next path.
    pub method: PathMethod,
    /// Sweeps that the estimates leave out.
    pub burn_in: u64,
    /// For particle Gibbs, after each sweep: draws the model's parameters given the path.
    pub update: Option<Update<M>>,
    /// How many quantities to estimate, and the function that writes them. By default, number
    /// t * dimension + k is coordinate k at time t.
    pub track: Option<(usize, Track<M>)>,
}

impl<M: Model> Default for PathOptions<M> {
    fn default() -> Self {
        Self {
            filter: Options::default(),
            method: PathMethod::default(),
            burn_in: 0,
            update: None,
            track: None,
        }
    }
}

impl<M: Model> PathOptions<M> {
    /// The defaults, with this seed.
    pub fn seeded(seed: u64) -> Self {
        Self { filter: Options::seeded(seed), ..Self::default() }
    }
}

// The filter's callbacks take the same context, as the address of the model.
#[repr(C)]
struct Context<M: Model> {
    model: M,
    options: PathOptions<M>,
}

unsafe extern "C" fn updates<M: Model>(
    context: *mut c_void,
    path: *const sys::path<M::Real>,
    generator: *mut sys::kac_generator,
) -> i32 {
    guard(|| unsafe {
        let Context { model, options } = context.cast::<Context<M>>().as_mut()?;
        options.update?(model, &Path::new(path), generator.cast::<Generator>().as_mut()?);
        Some(())
    })
}

unsafe extern "C" fn tracks<M: Model>(
    context: *mut c_void,
    path: *const sys::path<M::Real>,
    values: *mut M::Real,
) -> i32 {
    guard(|| unsafe {
        let Context { model, options } = context.cast::<Context<M>>().as_ref()?;
        let (length, track) = options.track?;
        values.write_bytes(0, length);
        track(model, &Path::new(path), &mut *extent(values, length));
        Some(())
    })
}

/// Particle Gibbs, or an independent chain on paths. It borrows its series.
pub struct PathChain<'a, M: HiddenMarkov, const COUNT: usize = DYNAMIC> {
    handle: Handle<'a>,
    context: Context<M>,
    series: PhantomData<SeriesOf<'a, M>>,
}

is_object!([M: HiddenMarkov, const COUNT: usize] PathChain<'_, M, COUNT>, M::Real);

impl<'a, M: HiddenMarkov, const COUNT: usize> PathChain<'a, M, COUNT> {
    /// The bytes for a series of this length, and as many quantities as `track` writes, or 0 without it.
    pub const fn bytes(count: usize, length: usize, quantities: usize) -> usize {
        let Sizes { real, dimension, noises, payload } = Sizes::of::<M>();
        let (particles, length, quantities) = (count as u64, length as u64, quantities as u64);
        checked_bytes(
            count,
            sys::KAC_PATH_CHAIN_BYTES_FOR(real, particles, length, dimension, noises, payload, quantities),
        )
    }

    /// A chain that has no path yet.
    pub fn new(
        memory: impl Memory<'a, COUNT>,
        model: M,
        series: impl Into<SeriesOf<'a, M>>,
        options: PathOptions<M>,
    ) -> Result<Self> {
        let (region, series) = (memory.region(), series.into().to_c()?);
        let sys::kac_options { count, seed, scheme, when, threshold, .. } = options.filter.to_c(region.count);
        let c_options = sys::path_chain_options {
            count,
            seed,
            scheme,
            when,
            threshold,
            method: options.method as i32,
            burn_in: options.burn_in,
            quantities: options.track.map_or(0, |(length, _)| narrow(length)),
            update: options.update.and(Some(updates::<M>)),
            track: options.track.and(Some(tracks::<M>)),
            ..Default::default()
        };
        let handle = make!(
            region,
            M::Real::path_chain_init,
            M::Real::path_chain_refusal,
            &filter_model(&model),
            &series,
            &c_options
        )?;
        Ok(Self { handle, context: Context { model, options }, series: PhantomData })
    }

    fn bound(&mut self) -> Result<Handle<'a>> {
        call!(self.handle, M::Real::path_chain_set_context, (&raw mut self.context).cast())
            .map(|()| self.handle)
    }

    /// The chain's own model, with the parameters that `update` has drawn.
    pub fn model(&self) -> &M {
        &self.context.model
    }

    /// The same, to change between sweeps of particle Gibbs. Its injection stays as it was.
    pub fn model_mut(&mut self) -> &mut M {
        &mut self.context.model
    }

    /// Forgets the path and the estimates.
    pub fn reset(&mut self, seed: u64) -> Result {
        call!(self.bound()?, M::Real::path_chain_reset, seed)
    }

    /// Sets the path of particle Gibbs. A model with no payload may give none.
    pub fn set_path(&mut self, states: &[M::Coordinates], payloads: &[M::Payload]) -> Result {
        let payloads = empty_or(payloads, states.len(), "payloads")?;
        call!(
            self.bound()?,
            M::Real::path_chain_set_path,
            states.as_ptr().cast(),
            payloads.cast(),
            states.len()
        )
    }

    /// Takes sweeps, and stops at a failure.
    pub fn run(&mut self, sweeps: u64) -> Result {
        call!(self.bound()?, M::Real::path_chain_run, sweeps)
    }

    /// The current path, if there is one yet.
    pub fn path(&mut self) -> Option<Path<'_, M>> {
        let path = read!(self.handle, M::Real::path_chain_path);
        (!path.is_null()).then(|| unsafe { Path::new(path) })
    }

    getters! {
        /// The sweeps so far.
        sweeps: u64 = M::Real::path_chain_sweeps;
        /// How many of them the estimates hold.
        draws: u64 = M::Real::path_chain_draws;
        /// The share of proposals accepted or, for particle Gibbs, of states renewed.
        acceptance_rate: M::Real = M::Real::path_chain_acceptance_rate;
        /// The one that was accepted with the current path. It is NaN for particle Gibbs.
        log_likelihood: M::Real = M::Real::path_chain_log_likelihood;
    }

    monitored!(
        M::Real::path_chain_mean,
        M::Real::path_chain_variance,
        M::Real::path_chain_estimate,
        M::Real::path_chain_effective_sample_size,
        M::Real::path_chain_r_hat
    );
}
