//! Twisted importance sampling.

use crate::internal::*;

/// A Markov chain with a function V that selection favours.
pub trait Twist: Markov {
    /// V at the state's step. It must be finite.
    fn twist(&self, x: &State<Self>) -> Self::Real;
}

value_callbacks! {
    twists[Twist] = |model, x| model.twist(x);
}

fn twisted_model<M: Twist>(model: &M) -> sys::twisted_model<M::Real> {
    shaped!(twisted_model, context(model), r#move: Some(advance::<M>), twist: Some(twists::<M>))
}

/// Particles for the rare events of a chain. Its estimates are of the original law.
pub struct Twisted<'a, M, const COUNT: usize = DYNAMIC> {
    handle: Handle<'a>,
    model: Exactly<M>,
}

is_object!([M: Twist, const COUNT: usize] Twisted<'_, M, COUNT>, M::Real);

impl<'a, M: Twist, const COUNT: usize> Twisted<'a, M, COUNT> {
    sized_as_system!(sys::KAC_TWISTED_BYTES_FOR, 0);
    owns_model!();

    /// Draws step 0.
    pub fn new<B: Memory<'a, COUNT>>(memory: B, model: M, options: Options) -> Result<Self> {
        let region = region!(memory: B, Self::BYTES);
        let handle = make!(
            region,
            M::Real::twisted_init,
            M::Real::twisted_refusal,
            &twisted_model(&model),
            &options.to_c(region.count)
        )?;
        Ok(Self { handle, model })
    }

    /// Starts again with another seed.
    pub fn reset(&mut self, seed: u64) -> Result {
        call!(self.handle, M::Real::twisted_reset, &twisted_model(&self.model), seed)
    }

    /// The particles under the twisted law, or after `condition` under the conditional one.
    pub fn cloud(&mut self) -> View<'_, M> {
        View::new(read!(self.handle, M::Real::twisted_cloud))
    }

    /// Makes this many moves.
    pub fn run(&mut self, steps: u64) -> Result {
        call!(self.handle, M::Real::twisted_run, &twisted_model(&self.model), steps)
    }

    /// An unbiased estimate of a function's mean. [`Status::Extinct`] says that the estimate is 0, which still
    /// belongs in a pool of repeats.
    pub fn expectation(&mut self, function: impl Fn(&State<M>) -> M::Real + Sync) -> Result<M::Real> {
        fetch!(self.handle, M::Real::twisted_expectation, values_of(&function), context(&function))
    }

    /// Its logarithm, which neither overflows nor underflows.
    pub fn log_expectation(&mut self, function: impl Fn(&State<M>) -> M::Real + Sync) -> Result<M::Real> {
        fetch!(self.handle, M::Real::twisted_log_expectation, values_of(&function), context(&function))
    }

    /// The same for the probability of an event.
    pub fn probability(&mut self, event: impl Fn(&State<M>) -> bool + Sync) -> Result<M::Real> {
        self.expectation(|x| indicator(event(x)))
    }

    /// Its logarithm.
    pub fn log_probability(&mut self, event: impl Fn(&State<M>) -> bool + Sync) -> Result<M::Real> {
        self.log_expectation(|x| indicator(event(x)))
    }

    /// The mean of a function given an event.
    pub fn conditional_expectation(
        &mut self,
        function: impl Fn(&State<M>) -> M::Real + Sync,
        event: impl Fn(&State<M>) -> bool + Sync,
    ) -> Result<M::Real> {
        let event = |x: &State<M>| indicator(event(x));
        fetch!(
            self.handle,
            M::Real::twisted_conditional_expectation,
            values_of(&function),
            context(&function),
            values_of(&event),
            context(&event)
        )
    }

    /// Gives the cloud the original law given an event, whose probability is then its Z.
    pub fn condition(&mut self, event: impl Fn(&State<M>) -> bool + Sync) -> Result {
        let event = |x: &State<M>| indicator(event(x));
        call!(self.handle, M::Real::twisted_condition, values_of(&event), context(&event))
    }
}
