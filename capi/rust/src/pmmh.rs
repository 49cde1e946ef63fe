//! Particle marginal Metropolis-Hastings.

use crate::internal::*;

/// How noisy a filter is: its `deviation`, `ratio_deviation`, `recommended_count` and `extinctions`.
pub type FilterNoise<R> = sys::pmmh_noise<R>;

type PayloadOf<M> = <<M as Family>::Instance as Model>::Payload;

/// How PMMH runs. A field left zero takes its default.
pub struct PmmhOptions<'s, M: Model> {
    /// The seed, and the filter's resampling.
    pub filter: Options,
    /// 1 by default.
    pub chains: usize,
    /// As in [`ChainsOptions`].
    pub warm_up: Option<u64>,
    /// Likewise.
    pub burn_in: u64,
    /// Likewise.
    pub thinning: u64,
    /// One with no code of the model's, which moves the parameters on their free scale.
    pub kernel: Option<Kernel<'s, M>>,
    /// The first parameters, for all the chains or for each. By default they are drawn from the prior.
    pub start: &'s [M::Coordinates],
    /// Whether a draw holds a whole path, rather than the last state.
    pub paths: bool,
    /// Below 1: of the filter's noise from one proposal to the next.
    pub correlation: M::Real,
}

impl<M: Model> Default for PmmhOptions<'_, M> {
    fn default() -> Self {
        Self::seeded(0)
    }
}

impl<M: Model> PmmhOptions<'_, M> {
    /// The defaults, with this seed.
    pub fn seeded(seed: u64) -> Self {
        let filter = Options::seeded(seed);
        Self {
            filter,
            chains: 1,
            warm_up: None,
            burn_in: 0,
            thinning: 1,
            kernel: None,
            start: &[],
            paths: false,
            correlation: M::Real::ZERO,
        }
    }
}

/// Chains on the parameters of a [`Family`], whose filter has `COUNT` particles. It borrows its series.
///
/// The quantities of a draw are the parameters, the estimate of their log-likelihood, and then the coordinates
/// of the last state or of the whole path.
pub struct Pmmh<'a, M: Family, const COUNT: usize = DYNAMIC> {
    handle: Handle<'a>,
    model: M,
    states: usize,
    series: PhantomData<SeriesOf<'a, M::Instance>>,
}

is_object!([M: Family, const COUNT: usize] Pmmh<'_, M, COUNT>, M::Real);

impl<'a, M: Family, const COUNT: usize> Pmmh<'a, M, COUNT> {
    /// The bytes for one chain, with no correlation and no paths.
    pub const BYTES: usize = Self::bytes(COUNT, 1, 0, 0);

    /// `noise_steps` is the series' length if there is a correlation, and `path_steps` is that length with
    /// `paths`. Otherwise they are 0.
    pub const fn bytes(count: usize, chains: usize, noise_steps: usize, path_steps: usize) -> usize {
        let (prior, Sizes { real, dimension, noises, payload }) =
            (Sizes::of::<M>(), Sizes::of::<M::Instance>());
        checked_bytes(
            count,
            sys::KAC_PMMH_BYTES_FOR(
                real,
                chains as u64,
                prior.dimension,
                prior.noises,
                width::<M::Instance>(),
                count as u64,
                dimension,
                noises,
                payload,
                noise_steps as u64,
                path_steps as u64,
            ),
        )
    }

    owns_model!(|model| M::Real::pmmh_set_context, context(model));

    /// Starts the chains.
    pub fn new<B: Memory<'a, COUNT>>(
        memory: B,
        model: M,
        series: impl Into<SeriesOf<'a, M::Instance>>,
        options: PmmhOptions<M>,
    ) -> Result<Self> {
        let (region, series) = (region!(memory: B, Self::BYTES), series.into().to_c()?);
        let kernel = options.kernel.map(|kernel| kernel.to_c(M::Coordinates::LENGTH)).transpose()?;
        let sys::kac_options { count, seed, scheme, when, threshold, .. } = options.filter.to_c(region.count);
        let c_options = sys::pmmh_options {
            count,
            seed,
            scheme,
            when,
            threshold,
            chains: narrow(options.chains),
            warm_up: warm_up_to_c(options.warm_up),
            burn_in: options.burn_in,
            thinning: options.thinning,
            kernel: address(kernel.as_ref()),
            start: if options.start.is_empty() { null() } else { options.start.as_ptr().cast() },
            start_rows: narrow(options.start.len()),
            paths: options.paths.into(),
            correlation: options.correlation,
            ..Default::default()
        };
        let bounds = Bounds::of(&model);
        let handle = make!(
            region,
            M::Real::pmmh_init,
            M::Real::pmmh_refusal,
            &bounds.family(&model),
            &instance_model(&model),
            &series,
            &c_options
        )?;
        Ok(Self { handle, model, states: if options.paths { series.length } else { 1 }, series: PhantomData })
    }

    /// Starts again, and forgets the tuning, the estimates and any failure.
    pub fn reset(&mut self, seed: u64) -> Result {
        call!(self.bound()?, M::Real::pmmh_reset, seed)
    }

    /// Takes up to this many transitions of the warm-up and burn-in.
    pub fn warm_up(&mut self, transitions: u64) -> Result {
        call!(self.bound()?, M::Real::pmmh_warm_up, transitions)
    }

    /// Finishes those, and then adds this many draws of each chain to the estimates.
    pub fn run(&mut self, draws: u64) -> Result {
        call!(self.bound()?, M::Real::pmmh_run, draws)
    }

    /// Also writes them. Draw t of chain i is row t * chains + i, of `quantities()` reals. Unless `payloads` is
    /// empty, it gets one for each state of each row.
    pub fn sample(&mut self, draws: &mut [M::Real], payloads: &mut [PayloadOf<M>]) -> Result {
        require(draws.len().is_multiple_of(self.quantities()), Status::BadCount, "draws")?;
        let rows = draws.len() / self.quantities();
        let payloads = room(payloads, rows.saturating_mul(self.states), "payloads")?;
        call!(self.bound()?, M::Real::pmmh_sample, rows, draws.as_mut_ptr(), payloads.cast())
    }

    /// Runs the filter this many times at some parameters, or else at the first chain's.
    pub fn measure_noise(
        &mut self,
        parameters: Option<&M::Coordinates>,
        repeats: u32,
    ) -> Result<FilterNoise<M::Real>> {
        fetch!(self.bound()?, M::Real::pmmh_measure_noise, address(parameters), repeats)
    }

    /// One of the kernel's standard deviations, on the free scale.
    pub fn deviation(&self, parameter: usize) -> M::Real {
        read!(self.handle, M::Real::pmmh_deviation, narrow(parameter))
    }

    getters! {
        /// The number of chains.
        chains: usize = M::Real::pmmh_chains;
        /// The reals in a draw.
        quantities: usize = M::Real::pmmh_quantities;
        /// The transitions of warm-up and burn-in that are still to come.
        warm_up_left: u64 = M::Real::pmmh_warm_up_left;
        /// Of each chain, so far.
        draws: u64 = M::Real::pmmh_draws;
        /// The share of proposals that were accepted.
        acceptance_rate: M::Real = M::Real::pmmh_acceptance_rate;
        /// The kernel's scale, as tuned so far.
        scale: M::Real = M::Real::pmmh_scale;
    }

    monitored!(
        M::Real::pmmh_mean,
        M::Real::pmmh_variance,
        M::Real::pmmh_estimate,
        M::Real::pmmh_effective_sample_size,
        M::Real::pmmh_r_hat
    );
}
