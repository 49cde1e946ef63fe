//! The island model.

use crate::internal::*;

/// `COUNT` filters, each weighted by its mean potential. It is a [`Cloud`] of those, with no coordinates. For a
/// plain Feynman-Kac model, let the observation be `()`.
pub struct Islands<'a, M, const COUNT: usize = DYNAMIC> {
    handle: Handle<'a>,
    model: Exactly<M>,
}

is_cloud!([M: HiddenMarkov, const COUNT: usize] Islands<'_, M, COUNT>, Plain<[M::Real; 0]>, islands_cloud);
is_object!([M: HiddenMarkov, const COUNT: usize] Islands<'_, M, COUNT>, M::Real);

impl<'a, M: HiddenMarkov, const COUNT: usize> Islands<'a, M, COUNT> {
    /// The bytes that it needs.
    pub const fn bytes(islands: usize, particles: usize) -> usize {
        let Sizes { real, dimension, noises, payload } = Sizes::of::<M>();
        checked_bytes(
            islands,
            sys::KAC_ISLANDS_BYTES_FOR(real, islands as u64, particles as u64, dimension, noises, payload),
        )
    }

    owns_model!(|model| M::Real::islands_set_model, &filter_model(model));

    /// Draws time 0. `outer` has the seed and the selection between islands, which [`When::Never`] leaves
    /// independent.
    pub fn new(memory: impl Memory<'a, COUNT>, model: M, outer: Options, inner: Inner) -> Result<Self> {
        let region = memory.region();
        let handle = make!(
            region,
            M::Real::islands_init,
            M::Real::islands_refusal,
            &filter_model(&model),
            &outer.to_c(region.count),
            &inner.to_c()
        )?;
        Ok(Self { handle, model })
    }

    /// Starts again from time 0.
    pub fn reset(&mut self, seed: u64) -> Result {
        call!(self.handle, M::Real::islands_reset, &filter_model(&self.model), seed)
    }

    /// As [`Filter::step`].
    pub fn step(&mut self, observation: &M::Observation) -> Result
    where
        M: HiddenMarkov<Control = ()>,
    {
        self.step_with(Some(observation), &())
    }

    /// As [`Filter::step_with`].
    pub fn step_with(&mut self, observation: Option<&M::Observation>, control: &M::Control) -> Result {
        call!(self.bound()?, M::Real::islands_step, address(observation), context(control))
    }

    /// As [`Filter::run`].
    pub fn run<'s>(&mut self, series: impl Into<SeriesOf<'s, M>>) -> Result
    where
        M::Observation: 's,
        M::Control: 's,
    {
        let series = series.into().to_c()?;
        call!(self.bound()?, M::Real::islands_run, &series)
    }

    /// Takes steps of a model that has no observations, as [`System::run`] does.
    pub fn iterate(&mut self, steps: usize) -> Result
    where
        M: HiddenMarkov<Observation = (), Control = ()>,
    {
        self.run(units(steps))
    }

    /// The law of the state.
    pub fn state(&mut self) -> Nest<'_, M> {
        Nest::new(read!(self.handle, M::Real::islands_nest))
    }

    /// Log Z with its error, from the spread between islands that are still independent.
    pub fn estimate_log_z(&mut self) -> Result<Estimate<M::Real>> {
        estimate!(self.handle, M::Real::islands_log_z)
    }

    /// The scratch for each worker of a team.
    pub const fn scratch_bytes(particles: usize) -> usize {
        let Sizes { real, noises, .. } = Sizes::of::<M>();
        checked_bytes(particles, sys::KAC_ISLANDS_SCRATCH_BYTES_FOR(real, particles as u64, noises))
    }

    shares_work!(M, M::Observation, M::Control);
}
