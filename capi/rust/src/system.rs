//! The particle system of a Feynman-Kac model.

use crate::internal::*;

/// A Markov chain with a potential.
pub trait FeynmanKac: Markov {
    /// The logarithm of the potential, which may be minus infinity.
    fn log_potential(&self, x: &State<Self>) -> Self::Real;
}

value_callbacks! {
    potentials[FeynmanKac] = |model, x| model.log_potential(x);
}

callbacks! {
    #[moves]
    fn function_moves[M: Model, F: Fn(&mut State<M>, Noise<M>)](function: &F, at) { at.change(function) }
}

/// Particles that start, are weighted, are resampled when due, move, and so on. It is a [`Cloud`]. A host that
/// drives it with no callbacks gives it a [`Plain`] model.
pub struct System<'a, M, const COUNT: usize = DYNAMIC> {
    handle: Handle<'a>,
    model: Exactly<M>,
}

is_cloud!([M: Model, const COUNT: usize] System<'_, M, COUNT>, M, system_cloud, CloudMut);
is_object!([M: Model, const COUNT: usize] System<'_, M, COUNT>, M::Real);

impl<'a, M: Model, const COUNT: usize> System<'a, M, COUNT> {
    sized_as_system!(sys::KAC_SYSTEM_BYTES_FOR, 0);
    owns_model!();

    /// The scratch for each worker of a team.
    pub const fn scratch_bytes(count: usize) -> usize {
        let Sizes { real, noises, .. } = Sizes::of::<M>();
        checked_bytes(count, sys::KAC_SYSTEM_SCRATCH_BYTES_FOR(real, count as u64, noises, 0))
    }

    /// Draws step 0.
    pub fn new<B: Memory<'a, COUNT>>(memory: B, model: M, options: Options) -> Result<Self> {
        let region = region!(memory: B, Self::BYTES);
        let handle = make!(
            region,
            M::Real::system_init,
            M::Real::system_refusal,
            &shape::<M>(),
            &options.to_c(region.count)
        )?;
        let mut system = Self { handle, model };
        system.start().map(|()| system)
    }

    fn start(&mut self) -> Result {
        call!(self.handle, M::Real::system_start, Some(start::<M>), context(&self.model))
    }

    /// Starts again with another seed.
    pub fn reset(&mut self, seed: u64) -> Result {
        call!(self.handle, M::Real::system_reset, seed).and_then(|()| self.start())
    }

    /// Resamples if that is due, and moves to the next step.
    pub fn advance(&mut self) -> Result
    where
        M: Markov,
    {
        call!(self.handle, M::Real::system_move, Some(advance::<M>), context(&self.model))
    }

    /// The same, by this move.
    pub fn advance_by<F: Fn(&mut State<M>, Noise<M>) + Sync>(&mut self, function: F) -> Result {
        call!(self.handle, M::Real::system_move, Some(function_moves::<M, F>), context(&function))
    }

    /// The same, but the particles stay put, for the host to move through [`CloudMut`].
    pub fn advance_unmoved(&mut self) -> Result {
        call!(self.handle, M::Real::system_move, None, null_mut())
    }

    /// Multiplies each weight by the model's potential.
    pub fn weight(&mut self) -> Result
    where
        M: FeynmanKac,
    {
        call!(self.handle, M::Real::system_weight, Some(potentials::<M>), context(&self.model))
    }

    /// The same, by this potential. A step may have any number of them.
    pub fn weight_by(&mut self, log_potential: impl Fn(&State<M>) -> M::Real + Sync) -> Result {
        call!(self.handle, M::Real::system_weight, values_of(&log_potential), context(&log_potential))
    }

    /// The same, from one value for each particle.
    pub fn add_log_weights(&mut self, log_potentials: &[M::Real]) -> Result {
        call!(
            self.handle,
            M::Real::system_add_log_weights,
            log_potentials.as_ptr(),
            narrow(log_potentials.len())
        )
    }

    /// Takes steps, each a move and a weighting. The first of all only weights step 0.
    pub fn run(&mut self, steps: u64) -> Result
    where
        M: FeynmanKac,
    {
        let model = context(&self.model);
        call!(self.handle, M::Real::system_run, Some(advance::<M>), Some(potentials::<M>), model, steps)
    }

    /// Resamples now, unless the particles have not been weighted since the last time.
    pub fn resample(&mut self) -> Result {
        call!(self.handle, M::Real::system_resample)
    }

    shares_work!(M);
}
