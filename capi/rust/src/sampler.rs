//! The SMC sampler.

use crate::internal::*;

/// Tempering, data, annealing or level restriction, for a model with [`Factors`]. It is a [`Cloud`], whose
/// particles may be changed only before the first stage.
pub struct Sampler<'a, M, const COUNT: usize = DYNAMIC> {
    handle: Handle<'a>,
    model: Exactly<M>,
}

is_cloud!([M: Factors, const COUNT: usize] Sampler<'_, M, COUNT>, M, sampler_cloud, CloudMut);
is_object!([M: Factors, const COUNT: usize] Sampler<'_, M, COUNT>, M::Real);

impl<'a, M: Factors, const COUNT: usize> Sampler<'a, M, COUNT> {
    sized_as_system!(sys::KAC_SAMPLER_BYTES_FOR, 0);
    owns_model!(|model| M::Real::sampler_set_context, context(model));

    /// The bytes with room for a schedule of this length.
    pub const fn bytes_with_capacity(count: usize, capacity: usize) -> usize {
        let Sizes { real, dimension, noises, payload } = Sizes::of::<M>();
        checked_bytes(
            count,
            sys::KAC_SAMPLER_BYTES_FOR(real, count as u64, dimension, noises, payload, capacity as u64),
        )
    }

    /// Draws the base law.
    pub fn new<B: Memory<'a, COUNT>>(
        memory: B,
        model: M,
        kernel: Kernel<M>,
        options: SamplerOptions<M::Real>,
    ) -> Result<Self> {
        let region = region!(memory: B, Self::bytes_with_capacity(COUNT, 1));
        let (kernel, options) = (kernel.to_c(M::Coordinates::LENGTH)?, options.to_c(region.count));
        Ok(Self {
            handle: make!(
                region,
                M::Real::sampler_init,
                M::Real::sampler_refusal,
                &sampler_model(&model),
                &kernel,
                &options
            )?,
            model,
        })
    }

    /// Starts again with another seed.
    pub fn reset(&mut self, seed: u64) -> Result {
        call!(self.bound()?, M::Real::sampler_reset, seed)
    }

    /// Announces more factors, under [`Form::Data`].
    pub fn add(&mut self, factors: u32) -> Result {
        call!(self.bound()?, M::Real::sampler_add, factors)
    }

    /// Takes one stage, unless it is done.
    pub fn step(&mut self) -> Result {
        call!(self.bound()?, M::Real::sampler_step)
    }

    /// Takes stages until it is done, or fails with [`Status::CapReached`] after 10000 of one factor.
    pub fn run(&mut self) -> Result {
        call!(self.bound()?, M::Real::sampler_run, 0)
    }

    /// Whether the particles have reached the final target.
    pub fn done(&self) -> bool {
        read!(self.handle, M::Real::sampler_done) != 0
    }

    /// The current factor's temperatures or levels so far.
    pub fn schedule(&self) -> &[M::Real] {
        let length = read!(self.handle, M::Real::sampler_schedule_length) as usize;
        unsafe { view(M::Real::sampler_schedule(self.handle.get()), length) }
    }

    /// The best coordinates that annealing has seen.
    pub fn best_state(&self) -> Option<&M::Coordinates> {
        unsafe { M::Real::sampler_best_state(self.handle.get()).cast::<M::Coordinates>().as_ref() }
    }

    /// The payload that went with them.
    pub fn best_payload(&self) -> Option<&M::Payload> {
        unsafe { M::Real::sampler_best_payload(self.handle.get()).cast::<M::Payload>().as_ref() }
    }

    /// Its energy, which is minus its log-factor.
    pub fn best_energy(&self) -> M::Real {
        M::Real::ZERO - self.largest_log_factor()
    }

    getters! {
        /// The current factor.
        factor: usize = M::Real::sampler_factor;
        /// Its power.
        temperature: M::Real = M::Real::sampler_temperature;
        /// Its level.
        level: M::Real = M::Real::sampler_level;
        /// The kernel's scale.
        scale: M::Real = M::Real::sampler_scale;
        /// The chains of a stage.
        chains: usize = M::Real::sampler_chains;
        /// The kernel's steps so far, by one particle each.
        kernel_steps: u64 = M::Real::sampler_kernel_steps;
        /// The share of those that were accepted.
        acceptance_rate: M::Real = M::Real::sampler_acceptance_rate;
        /// The largest that annealing has seen, or the one that exceeded a rejection chain's bound.
        largest_log_factor: M::Real = M::Real::sampler_largest_log_factor;
    }

    /// Log Z, with its error from the spread between waste-free chains.
    pub fn estimate_log_z(&mut self) -> Result<Estimate<M::Real>> {
        estimate!(self.bound()?, M::Real::sampler_log_z)
    }

    /// Likewise, the mean of a function.
    pub fn estimate_expectation(
        &mut self,
        function: impl Fn(&State<M>) -> M::Real + Sync,
    ) -> Result<Estimate<M::Real>> {
        estimate!(self.bound()?, M::Real::sampler_expectation, values_of(&function), context(&function))
    }

    /// Likewise, Z itself: for levels, the probability of the final one.
    pub fn probability(&mut self) -> Result<Estimate<M::Real>> {
        estimate!(self.bound()?, M::Real::sampler_probability)
    }

    /// The scratch for each worker of a team.
    pub const fn scratch_bytes(count: usize) -> usize {
        let Sizes { real, dimension, noises, payload } = Sizes::of::<M>();
        checked_bytes(
            count,
            sys::KAC_SAMPLER_SCRATCH_BYTES_FOR(real, count as u64, dimension, noises, payload),
        )
    }

    shares_work!(M);
}
