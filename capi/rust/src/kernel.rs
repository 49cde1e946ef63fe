//! Markov kernels, for chains, samplers and moves after resampling.

use crate::internal::*;

/// What a user's move is aiming at: its `scale`, `temperature`, `level` and `factor`.
pub type Stage<R> = sys::stage<R>;

/// A model with a Metropolis-Hastings proposal of its own.
pub trait Proposal: Model {
    /// Changes x to y, and returns log q(x | y) - log q(y | x), which is zero if q is symmetric.
    fn propose(&self, x: &mut State<Self>, noise: Noise<Self>, stage: &Stage<Self::Real>) -> Self::Real;
}

/// A model with a proposal that ignores the current state.
pub trait Independent: Model {
    /// Draws it.
    fn draw(&self, x: &mut State<Self>, noise: Noise<Self>, stage: &Stage<Self::Real>);
    /// Its log-density.
    fn log_proposal(&self, x: &State<Self>) -> Self::Real;
}

/// A model with a move that leaves the target invariant by itself.
pub trait Gibbs: Model {
    /// Makes it. To be restricted to a set, or to a level that it ignores, it must be reversible.
    fn gibbs(&self, x: &mut State<Self>, noise: Noise<Self>, stage: &Stage<Self::Real>);
}

/// A model with a set that [`Kernel::restricted`] stays in.
pub trait Restricted: Model {
    /// Whether the state is in the set.
    fn inside(&self, x: &State<Self>) -> bool;
}

callbacks! {
    #[moves]
    fn proposals[M: Proposal](model: &M, at; stage: *const Stage<M::Real>, ratios: *mut M::Real) {
        at.put(ratios, at.change(#[inline(always)] |x, noise| model.propose(x, noise, &*stage)))
    }
    #[moves]
    fn draws[M: Independent](model: &M, at; stage: *const Stage<M::Real>, _ratios: *mut M::Real) {
        at.change(#[inline(always)] |x, noise| model.draw(x, noise, &*stage))
    }
    #[moves]
    fn sweeps[M: Gibbs](model: &M, at; stage: *const Stage<M::Real>, _ratios: *mut M::Real) {
        at.change(#[inline(always)] |x, noise| model.gibbs(x, noise, &*stage))
    }
}

value_callbacks! {
    proposal_densities[Independent] = |model, x| model.log_proposal(x);
    insides[Restricted] = |model, x| indicator(model.inside(x));
}

/// A kernel for the model `M`. Below, s is its scale, m its mean, and Z is normal with its covariance.
#[must_use]
pub struct Kernel<'k, M: Model> {
    kernel: sys::kernel<M::Real>,
    mean: &'k [M::Real],
    deviations: &'k [M::Real],
    covariance: &'k [M::Real],
}

impl<M: Model> Clone for Kernel<'_, M> {
    fn clone(&self) -> Self {
        *self
    }
}
impl<M: Model> Copy for Kernel<'_, M> {}

impl<M: Model> Default for Kernel<'_, M> {
    fn default() -> Self {
        Self::random_walk()
    }
}

impl<'k, M: Model> Kernel<'k, M> {
    fn of(kind: sys::kac_kernel_kind) -> Self {
        Self {
            kernel: sys::kernel { kind, ..Default::default() },
            mean: &[],
            deviations: &[],
            covariance: &[],
        }
    }

    fn with(mut self, change: impl FnOnce(&mut sys::kernel<M::Real>)) -> Self {
        change(&mut self.kernel);
        self
    }

    /// Proposes x + s Z. It is the default.
    pub fn random_walk() -> Self {
        Self::of(sys::KAC_RANDOM_WALK)
    }

    /// Gustafson's guided walk, in which each coordinate keeps its direction until a rejection.
    pub fn guided_walk() -> Self {
        Self::of(sys::KAC_GUIDED_WALK)
    }

    /// Preconditioned Crank-Nicolson, which proposes m + sqrt(1 - s^2) (x - m) + s Z.
    pub fn pcn() -> Self {
        Self::of(sys::KAC_PCN)
    }

    /// Proposes m + Z.
    pub fn gaussian() -> Self {
        Self::of(sys::KAC_INDEPENDENCE)
    }

    /// Proposes the model's draw.
    pub fn independence() -> Self
    where
        M: Independent,
    {
        Self::gaussian().with(|kernel| {
            kernel.r#move = Some(draws::<M>);
            kernel.log_proposal = Some(proposal_densities::<M>);
        })
    }

    /// Proposes by the model's move.
    pub fn proposal() -> Self
    where
        M: Proposal,
    {
        Self::of(sys::KAC_PROPOSAL).with(|kernel| kernel.r#move = Some(proposals::<M>))
    }

    /// Makes the model's invariant move.
    pub fn gibbs() -> Self
    where
        M: Gibbs,
    {
        Self::of(sys::KAC_GIBBS).with(|kernel| kernel.r#move = Some(sweeps::<M>))
    }

    /// Refuses moves that leave the model's set.
    pub fn restricted(self) -> Self
    where
        M: Restricted,
    {
        self.with(|kernel| kernel.inside = Some(insides::<M>))
    }

    /// The scale that tuning starts from.
    pub fn scale(self, scale: M::Real) -> Self {
        self.with(|kernel| kernel.scale = scale)
    }

    /// The acceptance rate that tuning aims at.
    pub fn acceptance(self, rate: M::Real) -> Self {
        self.with(|kernel| kernel.acceptance = rate)
    }

    /// Sets m, which is zero by default.
    pub fn mean(self, mean: &'k [M::Real]) -> Self {
        Self { mean, ..self }
    }

    /// Sets a diagonal covariance, by its standard deviations.
    pub fn deviations(self, deviations: &'k [M::Real]) -> Self {
        Self { deviations, ..self }
    }

    /// Sets a whole covariance, row after row.
    pub fn covariance(self, covariance: &'k [M::Real]) -> Self {
        Self { covariance, ..self }
    }

    pub(crate) fn to_c(self, dimension: usize) -> Result<sys::kernel<M::Real>> {
        Ok(sys::kernel {
            mean: empty_or(self.mean, dimension, "mean")?,
            deviations: empty_or(self.deviations, dimension, "deviations")?,
            covariance: empty_or(self.covariance, dimension.saturating_mul(dimension), "covariance")?,
            ..self.kernel
        })
    }
}
