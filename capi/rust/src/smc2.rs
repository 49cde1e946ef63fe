//! SMC^2, for the static parameters of a hidden Markov model.

use crate::internal::*;

/// What a sampler of parameters has done since the latest reset.
pub type Progress = sys::kac_smc2_progress;

/// How parameter particles are moved. A field left zero takes its default.
#[derive(Clone, Copy, Debug, Default)]
pub struct Moves<'s, R> {
    /// Of each particle in a stage. By default they move until they have forgotten where they began.
    pub moves: usize,
    /// The cap on that: 100 by default.
    pub most_moves: usize,
    /// Those of a random walk on the free scale. Nothing is then tuned, and the evidence is unbiased.
    pub deviations: &'s [R],
}

impl<R: Real> Moves<'_, R> {
    pub(crate) fn to_c(self, dimension: usize) -> Result<sys::smc2_moves<R>> {
        let (moves, most_moves) = (narrow(self.moves), narrow(self.most_moves));
        let deviations = empty_or(self.deviations, dimension, "deviations")?;
        Ok(sys::smc2_moves { moves, most_moves, deviations, ..Default::default() })
    }
}

/// It is a [`Cloud`] of `COUNT` vectors of parameters, each with a filter, whose Z is the evidence.
pub struct Smc2<'a, M, const COUNT: usize = DYNAMIC> {
    handle: Handle<'a>,
    model: Exactly<M>,
}

is_cloud!([M: Family, const COUNT: usize] Smc2<'_, M, COUNT>, M, smc2_cloud);
is_object!([M: Family, const COUNT: usize] Smc2<'_, M, COUNT>, M::Real);

impl<'a, M: Family, const COUNT: usize> Smc2<'a, M, COUNT> {
    /// The bytes for filters of this many particles.
    pub const fn bytes(count: usize, particles: usize) -> usize {
        let (prior, Sizes { real, dimension, noises, payload }) =
            (Sizes::of::<M>(), Sizes::of::<M::Instance>());
        checked_bytes(
            count,
            sys::KAC_SMC2_BYTES_FOR(
                real,
                count as u64,
                prior.dimension,
                prior.noises,
                width::<M::Instance>(),
                particles as u64,
                dimension,
                noises,
                payload,
            ),
        )
    }

    owns_model!(|model| M::Real::smc2_set_model, &Bounds::of(model).family(model), &instance_model(model));

    /// Draws the prior, and each filter's state at time 0.
    pub fn new(
        memory: impl Memory<'a, COUNT>,
        model: M,
        outer: Options,
        inner: Inner,
        moves: Moves<M::Real>,
    ) -> Result<Self> {
        let (region, bounds, moves) =
            (memory.region(), Bounds::of(&model), moves.to_c(M::Coordinates::LENGTH)?);
        let (family, instance, outer) =
            (bounds.family(&model), instance_model(&model), outer.to_c(region.count));
        Ok(Self {
            handle: make!(
                region,
                M::Real::smc2_init,
                M::Real::smc2_refusal,
                &family,
                &instance,
                &outer,
                &inner.to_c(),
                &moves
            )?,
            model,
        })
    }

    /// Starts again with another seed.
    pub fn reset(&mut self, seed: u64) -> Result {
        call!(self.bound()?, M::Real::smc2_reset, seed)
    }

    /// Takes in the next observation of the whole series so far, whose earlier part must not have changed.
    pub fn step<'s>(&mut self, series: impl Into<SeriesOf<'s, M::Instance>>) -> Result
    where
        M::Instance: 's,
    {
        let series = series.into().to_c()?;
        call!(self.bound()?, M::Real::smc2_step, &series)
    }

    /// Likewise, all that are new.
    pub fn run<'s>(&mut self, series: impl Into<SeriesOf<'s, M::Instance>>) -> Result
    where
        M::Instance: 's,
    {
        let series = series.into().to_c()?;
        call!(self.bound()?, M::Real::smc2_run, &series)
    }

    /// The law of the state, with the parameters integrated out.
    pub fn state(&mut self) -> Nest<'_, M::Instance> {
        Nest::new(read!(self.handle, M::Real::smc2_nest))
    }

    /// Of all the observations so far.
    pub fn log_evidence(&self) -> M::Real {
        self.log_z()
    }

    /// What it has done.
    pub fn progress(&self) -> Progress {
        unsafe { *M::Real::smc2_report(self.handle.get()) }
    }

    /// The scratch for each worker of a team.
    pub const fn scratch_bytes(particles: usize) -> usize {
        let (prior, Sizes { real, dimension, noises, payload }) =
            (Sizes::of::<M>(), Sizes::of::<M::Instance>());
        checked_bytes(
            particles,
            sys::KAC_SMC2_SCRATCH_BYTES_FOR(
                real,
                prior.dimension,
                width::<M::Instance>(),
                particles as u64,
                dimension,
                noises,
                payload,
            ),
        )
    }

    shares_work!(
        M,
        M::Instance,
        <M::Instance as HiddenMarkov>::Observation,
        <M::Instance as HiddenMarkov>::Control
    );
}
