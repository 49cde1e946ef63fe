//! A Markov chain conditioned to stay in a set.

use crate::internal::*;

/// A Markov chain with a set.
pub trait Confined: Markov {
    /// Whether the state is in the set.
    fn inside(&self, x: &State<Self>) -> bool;

    /// The log-probability that the free chain's next state is inside. With it, `advance` draws the next state
    /// given that it is, and `inside` applies to the start alone.
    const LOG_STAYING: Option<Value<Self>> = None;

    /// A function to average under the quasi-stationary law.
    const OBSERVABLE: Option<Value<Self>> = None;
}

value_callbacks! {
    insides[Confined] = |model, x| indicator(model.inside(x));
    stayings[Confined] = |model, x| given(M::LOG_STAYING)(model, x);
    observables[Confined] = |model, x| given(M::OBSERVABLE)(model, x);
}

/// The long-run estimates of a confinement. A field left zero takes its default.
#[derive(Clone, Copy, Debug, Default)]
pub struct ConfinementOptions<R> {
    /// Steps that they leave out: 256 by default. They need 12 times as many.
    pub burn_in: u32,
    /// Of the histogram of the quasi-stationary law, which needs [`Confinement::bytes_with_bins`].
    pub bins: usize,
    /// The histogram's coordinate.
    pub coordinate: usize,
    /// Its lower edge.
    pub low: R,
    /// Its upper edge.
    pub high: R,
}

/// It is a [`Cloud`] of the chain given that it has stayed inside, whose Z is the probability of that.
pub struct Confinement<'a, M, const COUNT: usize = DYNAMIC> {
    handle: Handle<'a>,
    model: Exactly<M>,
}

is_cloud!([M: Confined, const COUNT: usize] Confinement<'_, M, COUNT>, M, confinement_cloud);
is_object!([M: Confined, const COUNT: usize] Confinement<'_, M, COUNT>, M::Real);

impl<'a, M: Confined, const COUNT: usize> Confinement<'a, M, COUNT> {
    sized_as_system!(sys::KAC_CONFINEMENT_BYTES_FOR, 0, 0);
    owns_model!(|model| M::Real::confinement_set_context, context(model));

    /// The bytes with a histogram.
    pub const fn bytes_with_bins(count: usize, bins: usize) -> usize {
        let Sizes { real, dimension, noises, payload } = Sizes::of::<M>();
        checked_bytes(
            count,
            sys::KAC_CONFINEMENT_BYTES_FOR(real, count as u64, dimension, noises, payload, bins as u64, 0),
        )
    }

    /// Draws step 0.
    pub fn new<B: Memory<'a, COUNT>>(
        memory: B,
        model: M,
        options: Options,
        long_run: ConfinementOptions<M::Real>,
    ) -> Result<Self> {
        let region = region!(memory: B, Self::BYTES);
        let c_model = shaped!(confinement_model, context(&model),
            r#move: Some(advance::<M>),
            inside: Some(insides::<M>),
            log_staying: optional!(M::LOG_STAYING, stayings::<M>),
            observable: optional!(M::OBSERVABLE, observables::<M>),
        );
        let ConfinementOptions { burn_in, bins, coordinate, low, high } = long_run;
        let (bins, coordinate) = (narrow(bins), narrow(coordinate));
        let long_run =
            sys::confinement_options { burn_in, bins, coordinate, low, high, ..Default::default() };
        let handle = make!(
            region,
            M::Real::confinement_init,
            M::Real::confinement_refusal,
            &c_model,
            &options.to_c(region.count),
            &long_run
        )?;
        Ok(Self { handle, model })
    }

    /// Starts again with another seed.
    pub fn reset(&mut self, seed: u64) -> Result {
        call!(self.bound()?, M::Real::confinement_reset, seed)
    }

    /// Takes steps, and stops at a failure.
    pub fn run(&mut self, steps: u64) -> Result {
        call!(self.bound()?, M::Real::confinement_run, steps)
    }

    /// The long-run probability of staying for one more step.
    pub fn eigenvalue(&mut self) -> Result<Estimate<M::Real>> {
        estimate!(self.bound()?, M::Real::confinement_eigenvalue)
    }

    /// Its logarithm.
    pub fn log_eigenvalue(&mut self) -> Result<Estimate<M::Real>> {
        estimate!(self.bound()?, M::Real::confinement_log_eigenvalue)
    }

    /// The observable's mean under the quasi-stationary law.
    pub fn stationary_mean(&mut self) -> Result<Estimate<M::Real>> {
        estimate!(self.bound()?, M::Real::confinement_stationary_mean)
    }

    /// Writes that law's mass in each bin and, unless `errors` is empty, their standard errors.
    pub fn stationary_histogram(&mut self, masses: &mut [M::Real], errors: &mut [M::Real]) -> Result {
        let (errors, bins) = (room(errors, masses.len(), "errors")?, narrow(masses.len()));
        call!(self.bound()?, M::Real::confinement_stationary_histogram, masses.as_mut_ptr(), errors, bins)
    }
}
