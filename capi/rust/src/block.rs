//! What a model sees of a whole block of particles, so that it can use the array calls.

use crate::internal::*;

/// The most particles in a [`Block`], so the length of a model's scratch arrays.
pub const BLOCK: usize = 512;

/// Some particles that follow each other, as a column for each coordinate.
pub struct Block<'a, M: Model>(sys::block<M::Real>, PhantomData<&'a ()>);

impl<M: Model> Block<'_, M> {
    /// The block must have the shape of `M`. Only a move may be given it as `&mut`.
    pub(crate) unsafe fn new(block: sys::block<M::Real>) -> Self {
        Self(block, PhantomData)
    }

    fn extents<const N: usize>(&self) -> [*mut [M::Real]; N] {
        const { assert!(N == M::Coordinates::LENGTH, "a block has one column for each coordinate") };
        core::array::from_fn(|k| extent(self.0.state.wrapping_add(k * self.0.stride), self.0.count))
    }

    /// How many particles it has: from 1 to [`BLOCK`].
    pub fn count(&self) -> usize {
        self.0.count
    }

    /// The place of its first particle among them all.
    pub fn first(&self) -> usize {
        self.0.first
    }

    /// The step being drawn or weighted, from 0.
    pub fn step(&self) -> u64 {
        self.0.step
    }

    /// Every coordinate, as in `let [x, y] = block.columns()`.
    pub fn columns<const N: usize>(&self) -> [&[M::Real]; N] {
        self.extents().map(|column| unsafe { &*column })
    }

    /// The same, to change.
    pub fn columns_mut<const N: usize>(&mut self) -> [&mut [M::Real]; N] {
        self.extents().map(|column| unsafe { &mut *column })
    }

    /// Each particle's payload.
    pub fn payloads(&self) -> &[M::Payload] {
        unsafe { view(self.0.payloads.cast(), self.0.count) }
    }

    /// The same, to change.
    pub fn payloads_mut(&mut self) -> &mut [M::Payload] {
        unsafe { &mut *extent(self.0.payloads.cast(), self.0.count) }
    }
}

/// The [`Noise`] of each particle of a block.
pub struct BlockNoise<'a, M: Model>(sys::block<M::Real>, PhantomData<&'a ()>);

impl<M: Model> BlockNoise<'_, M> {
    /// The block must be a move's, with the shape of `M`.
    pub(crate) unsafe fn new(block: sys::block<M::Real>) -> Self {
        Self(block, PhantomData)
    }

    /// Standard normal `k` of each. It panics unless `k` is below the model's `NORMALS`.
    #[track_caller]
    pub fn normals(&self, k: usize) -> &[M::Real] {
        assert!(k < M::NORMALS, "the model uses more normals than its NORMALS");
        unsafe { view(self.0.normals.add(k * self.0.noise_stride), self.0.count) }
    }

    /// Uniform `k` of each. It panics unless `k` is below the model's `UNIFORMS`.
    #[track_caller]
    pub fn uniforms(&self, k: usize) -> &[M::Real] {
        assert!(k < M::UNIFORMS, "the model uses more uniforms than its UNIFORMS");
        unsafe { view(self.0.uniforms.add(k * self.0.noise_stride), self.0.count) }
    }

    /// The start of the own stream of the block's particle `i`.
    pub fn generator(&self, i: usize) -> Generator {
        Generator::new(self.0.key, (self.0.first + i) as u64)
    }
}
