//! Moves after resampling.

use crate::internal::*;

/// How particles are moved. A field left zero takes its default.
#[derive(Clone, Copy, Debug, Default)]
pub struct RejuvenationOptions {
    /// Of each particle in a call: 2 by default.
    pub moves: usize,
    /// Whether they move only at the steps where the filter's rule calls for a resampling.
    pub sparing: bool,
    /// Whether a rejuvenator's kernel stays as given, which keeps Z exactly unbiased.
    pub fixed: bool,
}

impl RejuvenationOptions {
    fn to_c(self, count: u32) -> sys::kac_rejuvenation_options {
        let (moves, sparing, fixed) = (narrow(self.moves), self.sparing.into(), self.fixed.into());
        sys::kac_rejuvenation_options { count, moves, sparing, fixed, ..Default::default() }
    }
}

/// The law of a particle given the observations so far, in the shape of the filter's particles. Its noise is
/// for the kernel's own move, and its `start` is not used.
pub trait Rejuvenation: Model + Sync {
    /// The log-density, up to terms in what the kernel leaves alone. `None` says that the kernel's own move
    /// keeps the law by itself.
    const LOG_DENSITY: Option<Value<Self>>;

    /// A kernel with no move of the model's changes only this many coordinates, the first ones.
    const MOVED: usize = Self::Coordinates::LENGTH;
}

value_callbacks! {
    densities[Rejuvenation] = |model, x| given(M::LOG_DENSITY)(model, x);
}

const fn moved<M: Rejuvenation>() -> usize {
    if M::MOVED == 0 { M::Coordinates::LENGTH } else { M::MOVED }
}

fn target<M: Rejuvenation>(model: &M) -> sys::rejuvenation_target<M::Real> {
    let sys::kac_shape { dimension, normals, uniforms, payload_bytes, .. } = shape::<M>();
    sys::rejuvenation_target {
        dimension,
        normals,
        uniforms,
        payload_bytes,
        moved: if moved::<M>() == M::Coordinates::LENGTH { 0 } else { narrow(M::MOVED) },
        context: context(model),
        log_density: optional!(M::LOG_DENSITY, densities::<M>),
        ..Default::default()
    }
}

/// Moves the particles of a filter or a system by the user's kernel.
pub struct Rejuvenator<'a, M, const COUNT: usize = DYNAMIC> {
    handle: Handle<'a>,
    model: Exactly<M>,
}

is_object!([M: Rejuvenation, const COUNT: usize] Rejuvenator<'_, M, COUNT>, M::Real);

impl<'a, M: Rejuvenation, const COUNT: usize> Rejuvenator<'a, M, COUNT> {
    /// The bytes that it needs.
    pub const BYTES: usize = Self::bytes(COUNT);

    /// The same for any count, or 0 if none can have that many.
    pub const fn bytes(count: usize) -> usize {
        let (Sizes { real, dimension, noises, payload }, moved) = (Sizes::of::<M>(), moved::<M>() as u64);
        checked_bytes(
            count,
            sys::KAC_REJUVENATOR_BYTES_FOR(real, count as u64, dimension, moved, noises, payload),
        )
    }

    owns_model!(|model| M::Real::rejuvenator_set_target, &target(model));

    /// One whose kernel is not yet tuned.
    pub fn new<B: Memory<'a, COUNT>>(
        memory: B,
        model: M,
        kernel: Kernel<M>,
        options: RejuvenationOptions,
    ) -> Result<Self> {
        let region = region!(memory: B, Self::BYTES);
        let (kernel, options) = (kernel.to_c(moved::<M>())?, options.to_c(region.count));
        Ok(Self {
            handle: make!(
                region,
                M::Real::rejuvenator_init,
                M::Real::rejuvenator_refusal,
                &target(&model),
                &kernel,
                &options
            )?,
            model,
        })
    }

    /// Forgets the tuning, for another run.
    pub fn reset(&mut self) -> Result {
        call!(self.bound()?, M::Real::rejuvenator_reset)
    }

    /// Resamples the cloud if its rule calls for that, and moves it. Call it after a step's last weighting.
    pub fn rejuvenate(&mut self, cloud: &mut impl CloudMut<Real = M::Real>) -> Result {
        call!(self.bound()?, M::Real::rejuvenator_move, cloud.cloud().get())
    }

    getters! {
        /// The share of proposals accepted in the latest call that moved.
        acceptance_rate: M::Real = M::Real::rejuvenator_acceptance_rate;
    }
}

/// Takes a filter's steps for it, and after each draws the latest transition afresh. It needs only the model.
pub struct Refresher<'a, M, const COUNT: usize = DYNAMIC> {
    handle: Handle<'a>,
    model: Marker<M>,
}

is_object!([M: HiddenMarkov, const COUNT: usize] Refresher<'_, M, COUNT>, M::Real);

impl<'a, M: HiddenMarkov, const COUNT: usize> Refresher<'a, M, COUNT> {
    sized_as_system!(sys::KAC_REFRESHER_BYTES_FOR);

    /// It carries nothing from one step to the next, so it needs no reset.
    pub fn new<B: Memory<'a, COUNT>>(memory: B, options: RejuvenationOptions) -> Result<Self> {
        let region = region!(memory: B, Self::BYTES);
        let handle = make!(
            region,
            M::Real::refresher_init,
            M::Real::refresher_refusal,
            &shape::<M>(),
            &options.to_c(region.count)
        )?;
        Ok(Self { handle, model: PhantomData })
    }

    /// As [`Filter::step_with`], and then moves the particles.
    pub fn step(
        &mut self,
        filter: &mut Filter<M, COUNT>,
        observation: Option<&M::Observation>,
        control: &M::Control,
    ) -> Result {
        let filter = filter.bound()?;
        call!(self.handle, M::Real::refresher_step, filter.get(), address(observation), context(control))
    }

    /// Likewise, through a series.
    pub fn run<'s>(&mut self, filter: &mut Filter<M, COUNT>, series: impl Into<SeriesOf<'s, M>>) -> Result
    where
        M::Observation: 's,
        M::Control: 's,
    {
        let (series, filter) = (series.into().to_c()?, filter.bound()?);
        call!(self.handle, M::Real::refresher_run, filter.get(), &series)
    }

    getters! {
        /// The share of proposals accepted in the latest call that moved.
        acceptance_rate: M::Real = M::Real::refresher_acceptance_rate;
    }
}
