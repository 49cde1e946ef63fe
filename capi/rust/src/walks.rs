//! Self-avoiding walks.

use crate::internal::*;

/// Walks on the square or the cubic lattice. It is a [`Cloud`] of their ends, whose Z counts them.
pub struct Walks<'a, R, const DIMENSION: usize, const COUNT: usize = DYNAMIC> {
    handle: Handle<'a>,
    real: PhantomData<R>,
}

is_cloud!([R: Real, const D: usize, const COUNT: usize] Walks<'_, R, D, COUNT>, Plain<[R; D]>, walks_cloud);
is_object!([R: Real, const D: usize, const COUNT: usize] Walks<'_, R, D, COUNT>, R);

impl<'a, R: Real, const DIMENSION: usize, const COUNT: usize> Walks<'a, R, DIMENSION, COUNT> {
    /// The bytes that it needs.
    pub const fn bytes(count: usize, most_steps: usize) -> usize {
        checked_bytes(
            count,
            sys::KAC_WALKS_BYTES_FOR(width::<R>(), count as u64, DIMENSION as u64, most_steps as u64, 0),
        )
    }

    /// Walks of no steps, with room for `most_steps`.
    pub fn new(memory: impl Memory<'a, COUNT>, most_steps: usize, options: Options) -> Result<Self> {
        const { assert!(DIMENSION == 2 || DIMENSION == 3, "the lattice has 2 or 3 dimensions") };
        let lattice = sys::kac_lattice {
            most_steps: narrow(most_steps),
            dimension: narrow(DIMENSION),
            ..Default::default()
        };
        let region = memory.region();
        Ok(Self {
            handle: make!(region, R::walks_init, R::walks_refusal, &lattice, &options.to_c(region.count))?,
            real: PhantomData,
        })
    }

    /// Starts again with another seed.
    pub fn reset(&mut self, seed: u64) -> Result {
        call!(self.handle, R::walks_reset, seed)
    }

    /// Adds steps to every walk.
    pub fn run(&mut self, steps: u64) -> Result {
        call!(self.handle, R::walks_run, steps)
    }

    /// Resamples now, so that every walk is self-avoiding and of equal weight.
    pub fn resample(&mut self) -> Result {
        call!(self.handle, R::walks_resample)
    }

    /// The mean squared distance between a walk's ends.
    pub fn end_to_end(&mut self) -> Result<R> {
        fetch!(self.handle, R::walks_end_to_end)
    }

    /// The mean squared distance from the origin over a walk's steps.
    pub fn path_average(&mut self) -> Result<R> {
        fetch!(self.handle, R::walks_path_average)
    }

    /// Writes the sites of one walk, which are one more than its steps.
    pub fn sites(&mut self, walk: usize, sites: &mut [[i32; DIMENSION]]) -> Result {
        let sites = sites.as_flattened_mut();
        call!(self.handle, R::walks_sites, narrow(walk), sites.as_mut_ptr(), sites.len())
    }
}
