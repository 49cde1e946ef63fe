//! One Markov chain, or a batch of independent ones.

use crate::internal::*;

/// The law that chains draw from. To give an optional function, set its constant to `Some(Self::name)`.
#[allow(clippy::type_complexity)]
pub trait Target: Model {
    /// The log-density of the kernel's target, up to a constant. A Gibbs move that has no use for it may give 0.
    fn log_density(&self, x: &State<Self>) -> Self::Real;

    /// Whether that density is relative to the law that the proposal is reversible for, such as pCN's
    /// Gaussian. It is then the `log_likelihood` of C and C++.
    const RELATIVE: bool = false;

    /// How many quantities to estimate, and the function that writes them. By default they are the coordinates.
    const TRACK: Option<(usize, fn(&Self, &State<Self>, &mut Quantities<Self::Real>))> = None;

    /// Makes a rejection chain for this log-density, which is at most `log_density` plus `log_bound`.
    const LOG_TARGET: Option<Value<Self>> = None;

    /// Makes a rejection chain for the kernel's target times this factor, which is at most the bound.
    const LOG_COIN: Option<Value<Self>> = None;

    /// The logarithm of a rejection chain's bound.
    fn log_bound(&self) -> Self::Real {
        Self::Real::ZERO
    }
}

value_callbacks! {
    densities[Target] = |model, x| model.log_density(x);
    targets[Target] = |model, x| given(M::LOG_TARGET)(model, x);
    coins[Target] = |model, x| given(M::LOG_COIN)(model, x);
}

callbacks! {
    fn tracks[M: Target](model: &M, at; values: *mut M::Real, stride: usize) {
        let (length, track) = given(M::TRACK);
        track(model, &at.state(), &mut Quantities::zeroed(values.add(at.i), stride, length))
    }
}

const fn tracked<M: Target>() -> u32 {
    if let Some((length, _)) = M::TRACK { narrow(length) } else { 0 }
}

fn chains_model<M: Target>(model: &M) -> sys::chains_model<M::Real> {
    let density: sys::value_callback<M::Real> = Some(densities::<M>);
    shaped!(chains_model, context(model),
        log_density: density.filter(|_| !M::RELATIVE),
        log_likelihood: density.filter(|_| M::RELATIVE),
        quantities: tracked::<M>(),
        track: optional!(M::TRACK, tracks::<M>),
        log_target: optional!(M::LOG_TARGET, targets::<M>),
        log_coin: optional!(M::LOG_COIN, coins::<M>),
        log_bound: model.log_bound(),
    )
}

/// How chains run. A field left zero takes its default.
#[derive(Clone, Copy, Debug, Default)]
pub struct ChainsOptions {
    /// The same seed gives the same bits.
    pub seed: u64,
    /// Transitions that tune the kernel, which is then frozen. `Some(0)` leaves it as given.
    pub warm_up: Option<u64>,
    /// Transitions of the frozen kernel that are dropped too.
    pub burn_in: u64,
    /// Transitions to a draw: 1 by default.
    pub thinning: u64,
    /// For a rejection chain, the most steps that a call spends on one transition: 10^6 by default.
    pub most_steps: u64,
}

impl ChainsOptions {
    /// The defaults, with this seed.
    pub fn seeded(seed: u64) -> Self {
        Self { seed, ..Self::default() }
    }
}

/// To C, a warm-up of zero means the default.
pub(crate) fn warm_up_to_c(warm_up: Option<u64>) -> u64 {
    warm_up.map_or(0, |transitions| if transitions == 0 { sys::KAC_NO_WARM_UP } else { transitions })
}

/// Independent Markov chains, which warm up, burn in, and then give draws.
pub struct Chains<'a, M, const COUNT: usize = DYNAMIC> {
    handle: Handle<'a>,
    model: Exactly<M>,
}

/// A single chain.
pub type Chain<'a, M> = Chains<'a, M, 1>;

is_object!([M: Target, const COUNT: usize] Chains<'_, M, COUNT>, M::Real);

impl<'a, M: Target, const COUNT: usize> Chains<'a, M, COUNT> {
    sized_as_system!(sys::KAC_CHAINS_BYTES_FOR, tracked::<M>() as u64);
    owns_model!(|model| M::Real::chains_set_model, &chains_model(model));

    /// Draws the first states.
    pub fn new<B: Memory<'a, COUNT>>(
        memory: B,
        model: M,
        kernel: Kernel<M>,
        options: ChainsOptions,
    ) -> Result<Self> {
        let region = region!(memory: B, Self::BYTES);
        require(region.count != 0, Status::BadCount, "count")?;
        let ChainsOptions { seed, warm_up, burn_in, thinning, most_steps } = options;
        let (count, warm_up) = (region.count, warm_up_to_c(warm_up));
        let options = sys::kac_chains_options {
            count,
            seed,
            warm_up,
            burn_in,
            thinning,
            most_steps,
            ..Default::default()
        };
        let kernel = kernel.to_c(M::Coordinates::LENGTH)?;
        Ok(Self {
            handle: make!(
                region,
                M::Real::chains_init,
                M::Real::chains_refusal,
                &chains_model(&model),
                &kernel,
                &options
            )?,
            model,
        })
    }

    /// Starts again, and forgets the tuning, the estimates and any failure.
    pub fn reset(&mut self, seed: u64) -> Result {
        call!(self.bound()?, M::Real::chains_reset, seed)
    }

    /// Evaluates the log-density afresh, after a change to the model.
    pub fn refresh(&mut self) -> Result {
        call!(self.bound()?, M::Real::chains_refresh)
    }

    /// Takes up to this many transitions of the warm-up and burn-in.
    pub fn warm_up(&mut self, transitions: u64) -> Result {
        call!(self.bound()?, M::Real::chains_warm_up, transitions)
    }

    /// Finishes those, and then adds this many draws of each chain to the estimates.
    pub fn run(&mut self, draws: u64) -> Result {
        call!(self.bound()?, M::Real::chains_run, draws)
    }

    /// Also writes them. Draw t of chain i is row t * count + i. Either slice may be empty.
    pub fn sample(&mut self, states: &mut [M::Coordinates], payloads: &mut [M::Payload]) -> Result {
        let rows = states.len().max(payloads.len());
        let (states, payloads) = (room(states, rows, "states")?, room(payloads, rows, "payloads")?);
        call!(self.bound()?, M::Real::chains_sample, rows, states.cast(), payloads.cast())
    }

    /// One coordinate of every chain. It is empty if there is no such coordinate.
    pub fn column(&self, coordinate: usize) -> &[M::Real] {
        unsafe { view(M::Real::chains_column(self.handle.get(), narrow(coordinate)), self.count()) }
    }

    /// Every chain's payload.
    pub fn payloads(&self) -> &[M::Payload] {
        unsafe { view(M::Real::chains_payloads(self.handle.get()).cast(), self.count()) }
    }

    /// A column to change. The chains refresh themselves before they next move.
    pub fn column_mut(&mut self, coordinate: usize) -> &mut [M::Real] {
        unsafe {
            &mut *extent(M::Real::chains_edit_column(self.handle.get(), narrow(coordinate)), self.count())
        }
    }

    /// Likewise, the payloads.
    pub fn payloads_mut(&mut self) -> &mut [M::Payload] {
        unsafe { &mut *extent(M::Real::chains_edit_payloads(self.handle.get()).cast(), self.count()) }
    }

    /// One of the kernel's standard deviations, as tuned so far.
    pub fn deviation(&self, coordinate: usize) -> M::Real {
        read!(self.handle, M::Real::chains_deviation, narrow(coordinate))
    }

    getters! {
        /// The number of chains.
        count: usize = M::Real::chains_count;
        /// The transitions of warm-up and burn-in that are still to come.
        warm_up_left: u64 = M::Real::chains_warm_up_left;
        /// Of each chain, so far.
        draws: u64 = M::Real::chains_draws;
        /// The kernel's steps over all chains, since the burn-in.
        steps: u64 = M::Real::chains_steps;
        /// The share of those that were accepted.
        acceptance_rate: M::Real = M::Real::chains_acceptance_rate;
        /// The kernel's scale, as tuned so far.
        scale: M::Real = M::Real::chains_scale;
        /// The logarithm of the largest probability that a rejection chain's coin has had.
        largest_log_coin: M::Real = M::Real::chains_largest_log_coin;
    }

    monitored!(
        M::Real::chains_mean,
        M::Real::chains_variance,
        M::Real::chains_estimate,
        M::Real::chains_effective_sample_size,
        M::Real::chains_r_hat
    );

    /// The scratch for each worker of a team.
    pub const fn scratch_bytes(count: usize) -> usize {
        let Sizes { real, dimension, noises, payload } = Sizes::of::<M>();
        checked_bytes(
            count,
            sys::KAC_CHAINS_SCRATCH_BYTES_FOR(real, count as u64, dimension, noises, payload),
        )
    }

    shares_work!(M);
}
