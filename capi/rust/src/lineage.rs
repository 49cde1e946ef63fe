//! Sums along ancestral lines, and errors from a single run.

use crate::internal::*;

callbacks! {
    fn updates[M: Model, S: Vector<Real = M::Real>, F: Fn(&State<M>, &mut S)](update: &F, at; columns: *mut M::Real) {
        let mut sums = gather(columns.wrapping_add(at.i), at.block.stride);
        update(&at.state(), &mut sums);
        scatter(columns.wrapping_add(at.i), at.block.stride, sums.as_ref())
    }
}

/// Follows a cloud, and keeps for each particle its first ancestor, or Eve, and `SUMS` reals. Its errors need
/// [`Scheme::Multinomial`].
pub struct Lineage<'a, R, const COUNT: usize = DYNAMIC, const SUMS: usize = 0> {
    handle: Handle<'a>,
    real: PhantomData<R>,
}

is_object!([R: Real, const COUNT: usize, const SUMS: usize] Lineage<'_, R, COUNT, SUMS>, R);

impl<'a, R: Real, const COUNT: usize, const SUMS: usize> Lineage<'a, R, COUNT, SUMS> {
    /// The bytes that it needs.
    pub const BYTES: usize = Self::bytes(COUNT);

    /// The same for any count, or 0 if no lineage can have that many.
    pub const fn bytes(count: usize) -> usize {
        checked_bytes(count, sys::KAC_LINEAGE_BYTES_FOR(width::<R>(), count as u64, SUMS as u64))
    }

    /// One whose sums are zero.
    pub fn new<B: Memory<'a, COUNT>>(memory: B) -> Result<Self> {
        let region = region!(memory: B, Self::BYTES);
        let options =
            sys::kac_lineage_options { count: region.count, sums: narrow(SUMS), ..Default::default() };
        Ok(Self { handle: make!(region, R::lineage_init, R::lineage_refusal, &options)?, real: PhantomData })
    }

    /// Starts again, to follow another run.
    pub fn reset(&mut self) -> Result {
        call!(self.handle, R::lineage_reset)
    }

    /// Each particle inherits its parent's sums and Eve. Call it, or `add`, after every step.
    pub fn follow(&mut self, cloud: &mut impl Cloud<Real = R>) -> Result {
        call!(self.handle, R::lineage_follow, cloud.cloud().get())
    }

    /// Follows, and then updates each particle's sums.
    pub fn add<C: Cloud<Real = R>, F>(&mut self, cloud: &mut C, update: F) -> Result
    where
        F: Fn(&State<C::Model>, &mut [R; SUMS]) + Sync,
    {
        call!(
            self.handle,
            R::lineage_add,
            cloud.cloud().get(),
            Some(updates::<C::Model, [R; SUMS], F>),
            context(&update)
        )
    }

    /// The cloud whose coordinates are the sums, and whose ancestors are the Eves.
    pub fn sums(&mut self) -> View<'_, Plain<[R; SUMS]>> {
        View::new(read!(self.handle, R::lineage_cloud))
    }

    /// How many Eves have descendants.
    pub fn eves(&mut self) -> Result<u32> {
        fetch!(self.handle, R::lineage_eves)
    }

    /// The cloud's log Z, with its error.
    pub fn log_z(&mut self, cloud: &mut impl Cloud<Real = R>) -> Result<Estimate<R>> {
        estimate!(self.handle, R::lineage_log_z, cloud.cloud().get())
    }

    /// Likewise, the mean of one of its coordinates.
    pub fn mean(&mut self, cloud: &mut impl Cloud<Real = R>, coordinate: usize) -> Result<Estimate<R>> {
        estimate!(self.handle, R::lineage_mean, cloud.cloud().get(), narrow(coordinate))
    }

    /// Likewise, of a function of its particles.
    pub fn expectation<C: Cloud<Real = R>>(
        &mut self,
        cloud: &mut C,
        function: impl Fn(&State<C::Model>) -> R + Sync,
    ) -> Result<Estimate<R>> {
        estimate!(
            self.handle,
            R::lineage_expectation,
            cloud.cloud().get(),
            values_of(&function),
            context(&function)
        )
    }

    /// Likewise, of one of the sums.
    pub fn sum(&mut self, cloud: &mut impl Cloud<Real = R>, sum: usize) -> Result<Estimate<R>> {
        estimate!(self.handle, R::lineage_sum, cloud.cloud().get(), narrow(sum))
    }

    /// The variance behind the error of log Z, which may be negative.
    pub fn relative_variance(&mut self, cloud: &mut impl Cloud<Real = R>) -> Result<R> {
        fetch!(self.handle, R::lineage_relative_variance, cloud.cloud().get())
    }
}
