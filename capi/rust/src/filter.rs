//! The particle filter.

use crate::internal::*;

/// The filter of a [`HiddenMarkov`] model: bootstrap, guided or auxiliary, as that chooses. It is a [`Cloud`].
pub struct Filter<'a, M, const COUNT: usize = DYNAMIC> {
    handle: Handle<'a>,
    model: Exactly<M>,
}

is_cloud!([M: HiddenMarkov, const COUNT: usize] Filter<'_, M, COUNT>, M, filter_cloud, CloudMut);
is_object!([M: HiddenMarkov, const COUNT: usize] Filter<'_, M, COUNT>, M::Real);

impl<'a, M: HiddenMarkov, const COUNT: usize> Filter<'a, M, COUNT> {
    sized_as_system!(sys::KAC_FILTER_BYTES_FOR, 0);
    owns_model!(|model| M::Real::filter_set_model, &filter_model(model));

    /// The scratch for each worker of a team.
    pub const fn scratch_bytes(count: usize) -> usize {
        System::<M>::scratch_bytes(count)
    }

    /// Draws the state at time 0.
    pub fn new<B: Memory<'a, COUNT>>(memory: B, model: M, options: Options) -> Result<Self> {
        let region = region!(memory: B, Self::BYTES);
        let handle = make!(
            region,
            M::Real::filter_init,
            M::Real::filter_refusal,
            &filter_model(&model),
            &options.to_c(region.count)
        )?;
        Ok(Self { handle, model })
    }

    /// The same filter, with the same results, for firmware. A program that makes its filters only in this
    /// way links neither guided steps, injection nor any scheme but the systematic one. A model or options
    /// that ask for those fail with [`Status::NotBootstrap`].
    pub fn bootstrap<B: Memory<'a, COUNT>>(memory: B, model: M, options: Options) -> Result<Self> {
        let region = region!(memory: B, Self::BYTES);
        let (c_model, options) = (filter_model(&model), options.to_c(region.count));
        let handle = make!(
            region,
            M::Real::filter_bootstrap_init,
            M::Real::filter_bootstrap_refusal,
            &c_model,
            &options
        )?;
        Ok(Self { handle, model })
    }

    /// Starts again from time 0. This also clears a failure.
    pub fn reset(&mut self, seed: u64) -> Result {
        call!(self.handle, M::Real::filter_reset, &filter_model(&self.model), seed)
    }

    /// Moves to the next time, after resampling if that is due.
    pub fn predict(&mut self, control: &M::Control) -> Result {
        call!(self.bound()?, M::Real::filter_predict, context(control))
    }

    /// Takes in an observation of the current time, which may have any number.
    pub fn update(&mut self, observation: &M::Observation) -> Result {
        call!(self.bound()?, M::Real::filter_update, context(observation))
    }

    /// Takes in the next observation of a series. It predicts first, unless this is the first, of time 0.
    pub fn step(&mut self, observation: &M::Observation) -> Result
    where
        M: HiddenMarkov<Control = ()>,
    {
        self.step_with(Some(observation), &())
    }

    /// The same with a control, and an observation that may be missing.
    pub fn step_with(&mut self, observation: Option<&M::Observation>, control: &M::Control) -> Result {
        call!(self.bound()?, M::Real::filter_step, address(observation), context(control))
    }

    /// Steps through a series, and stops at a failure.
    pub fn run<'s>(&mut self, series: impl Into<SeriesOf<'s, M>>) -> Result
    where
        M::Observation: 's,
        M::Control: 's,
    {
        let series = series.into().to_c()?;
        call!(self.bound()?, M::Real::filter_run, &series)
    }

    /// Of all the observations so far.
    pub fn log_likelihood(&self) -> M::Real {
        self.log_z()
    }

    shares_work!(M, M::Observation, M::Control);
}
