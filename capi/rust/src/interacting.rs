//! Interacting Kalman filters, or the Rao-Blackwellised particle filter.

use crate::internal::*;

/// A linear model whose particle is a regime, which is any Markov chain.
pub trait Regime: Linear {
    /// Draws the next regime, which the transition then sees.
    fn advance(&self, x: &mut State<Self>, noise: Noise<Self>, control: &Self::Control);
}

callbacks! {
    #[moves]
    fn moves[M: Regime](model: &M, at, control: &M::Control) {
        at.change(#[inline(always)] |x, noise| model.advance(x, noise, control))
    }
}

fn regime_model<M: Regime>(model: &M) -> sys::regime_model<M::Real> {
    shaped!(regime_model, context(model), r#move: Some(moves::<M>))
}

/// It is a [`Cloud`] of regimes, each with a Kalman filter of the linear state.
pub struct Interacting<'a, M, const COUNT: usize = DYNAMIC> {
    handle: Handle<'a>,
    model: Exactly<M>,
}

is_cloud!([M: Regime, const COUNT: usize] Interacting<'_, M, COUNT>, M, interacting_cloud, CloudMut);
is_object!([M: Regime, const COUNT: usize] Interacting<'_, M, COUNT>, M::Real);

impl<'a, M: Regime, const COUNT: usize> Interacting<'a, M, COUNT> {
    sized_as_system!(sys::KAC_INTERACTING_BYTES_FOR, M::Hidden::LENGTH as u64, M::Observed::LENGTH as u64, 0);
    owns_model!(|model| M::Real::interacting_set_model, &regime_model(model), &linear_model(model));

    /// Draws time 0.
    pub fn new<B: Memory<'a, COUNT>>(memory: B, model: M, options: Options) -> Result<Self> {
        let region = region!(memory: B, Self::BYTES);
        let options = options.to_c(region.count);
        let handle = make!(
            region,
            M::Real::interacting_init,
            M::Real::interacting_refusal,
            &regime_model(&model),
            &linear_model(&model),
            &options
        )?;
        Ok(Self { handle, model })
    }

    /// Starts again from time 0.
    pub fn reset(&mut self, seed: u64) -> Result {
        call!(self.bound()?, M::Real::interacting_reset, seed)
    }

    /// As [`Filter::predict`].
    pub fn predict(&mut self, control: &M::Control) -> Result {
        call!(self.bound()?, M::Real::interacting_predict, context(control))
    }

    /// As [`Filter::update`].
    pub fn update(&mut self, observation: &M::Observed) -> Result {
        call!(self.bound()?, M::Real::interacting_update, observation.as_ref().as_ptr())
    }

    /// As [`Filter::step`].
    pub fn step(&mut self, observation: &M::Observed) -> Result
    where
        M: Linear<Control = ()>,
    {
        self.step_with(Some(observation), &())
    }

    /// As [`Filter::step_with`].
    pub fn step_with(&mut self, observation: Option<&M::Observed>, control: &M::Control) -> Result {
        call!(self.bound()?, M::Real::interacting_step, address(observation), context(control))
    }

    /// As [`Filter::run`].
    pub fn run<'s>(&mut self, series: impl Into<LinearSeries<'s, M>>) -> Result
    where
        M::Control: 's,
    {
        let series = series.into().to_c()?;
        call!(self.bound()?, M::Real::interacting_run, &series)
    }

    /// Of all the observations so far.
    pub fn log_likelihood(&self) -> M::Real {
        self.log_z()
    }

    /// The moments of the linear state, over the whole mixture.
    pub fn state(&mut self, law: Law) -> Result<Moments<M::Hidden>> {
        Moments::written(|mean, covariance| {
            call!(self.handle, M::Real::interacting_state, law as i32, mean, covariance)
        })
    }

    /// The same given one particle.
    pub fn particle(&mut self, law: Law, particle: usize) -> Result<Moments<M::Hidden>> {
        Moments::written(|mean, covariance| {
            call!(self.handle, M::Real::interacting_particle, law as i32, narrow(particle), mean, covariance)
        })
    }
}
