//! The SMC sampler of the static parameters of a linear Gaussian model.

use crate::internal::*;

/// As [`Smc2`], with a Kalman filter for each vector of parameters, so that its likelihoods are exact.
pub struct KalmanSampler<'a, M, const COUNT: usize = DYNAMIC> {
    handle: Handle<'a>,
    model: Exactly<M>,
}

is_cloud!([M: Prior + Linear, const COUNT: usize] KalmanSampler<'_, M, COUNT>, M, kalman_sampler_cloud);
is_object!([M: Prior + Linear, const COUNT: usize] KalmanSampler<'_, M, COUNT>, M::Real);

impl<'a, M: Prior + Linear, const COUNT: usize> KalmanSampler<'a, M, COUNT> {
    /// The bytes that it needs.
    pub const BYTES: usize = Self::bytes(COUNT);

    /// The same for any count, or 0 if no sampler can have that many.
    pub const fn bytes(count: usize) -> usize {
        let Sizes { real, dimension, noises, .. } = Sizes::of::<M>();
        let (states, observed) = (M::Hidden::LENGTH as u64, M::Observed::LENGTH as u64);
        checked_bytes(
            count,
            sys::KAC_KALMAN_SAMPLER_BYTES_FOR(real, count as u64, dimension, noises, states, observed),
        )
    }

    owns_model!(
        |model| M::Real::kalman_sampler_set_model,
        &Bounds::of(model).prior(model),
        &linear_model(model)
    );

    /// Draws the prior.
    pub fn new<B: Memory<'a, COUNT>>(
        memory: B,
        model: M,
        options: Options,
        moves: Moves<M::Real>,
    ) -> Result<Self> {
        let region = region!(memory: B, Self::BYTES);
        let (bounds, moves) = (Bounds::of(&model), moves.to_c(M::Coordinates::LENGTH)?);
        let (prior, linear, options) =
            (bounds.prior(&model), linear_model(&model), options.to_c(region.count));
        Ok(Self {
            handle: make!(
                region,
                M::Real::kalman_sampler_init,
                M::Real::kalman_sampler_refusal,
                &prior,
                &linear,
                &options,
                &moves
            )?,
            model,
        })
    }

    /// Starts again with another seed.
    pub fn reset(&mut self, seed: u64) -> Result {
        call!(self.bound()?, M::Real::kalman_sampler_reset, seed)
    }

    /// As [`Smc2::step`].
    pub fn step<'s>(&mut self, series: impl Into<LinearSeries<'s, M>>) -> Result
    where
        M::Control: 's,
    {
        let series = series.into().to_c()?;
        call!(self.bound()?, M::Real::kalman_sampler_step, &series)
    }

    /// As [`Smc2::run`].
    pub fn run<'s>(&mut self, series: impl Into<LinearSeries<'s, M>>) -> Result
    where
        M::Control: 's,
    {
        let series = series.into().to_c()?;
        call!(self.bound()?, M::Real::kalman_sampler_run, &series)
    }

    /// The moments of the state, with the parameters integrated out.
    pub fn state(&mut self) -> Result<Moments<M::Hidden>> {
        let handle = self.bound()?;
        Moments::written(|mean, covariance| call!(handle, M::Real::kalman_sampler_state, mean, covariance))
    }

    /// Of all the observations so far.
    pub fn log_evidence(&self) -> M::Real {
        self.log_z()
    }

    /// What it has done.
    pub fn progress(&self) -> Progress {
        unsafe { *M::Real::kalman_sampler_report(self.handle.get()) }
    }

    /// The scratch for each worker of a team.
    pub const SCRATCH_BYTES: usize = sys::KAC_KALMAN_SAMPLER_SCRATCH_BYTES_FOR(
        width::<M::Real>(),
        M::Coordinates::LENGTH as u64,
        M::Hidden::LENGTH as u64,
        M::Observed::LENGTH as u64,
    ) as usize;

    shares_work!(M, M::Control);
}
