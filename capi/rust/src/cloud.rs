//! Weighted particles, and estimates from them.

use crate::internal::*;

/// Which weights an estimate uses.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[repr(i32)]
pub enum Law {
    /// The weights as they stand: a filter's filtered law.
    #[default]
    AfterWeighting = sys::KAC_AFTER_WEIGHTING,
    /// Without the latest potential: its predicted law.
    BeforeWeighting = sys::KAC_BEFORE_WEIGHTING,
}

/// The mean direction of an angle.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct CircularMean<R> {
    /// In [-pi, pi].
    pub mean: R,
    /// The circular standard deviation.
    pub spread: R,
}

type PayloadOf<C> = <<C as Cloud>::Model as Model>::Payload;
type CoordinatesOf<C> = <<C as Cloud>::Model as Model>::Coordinates;

/// The weighted particles of an object. An estimate takes `&mut self`, since it uses the object's scratch.
///
/// # Safety
/// Only this crate implements it. The handle is of a cloud that `self` alone reaches, in the model's shape.
pub unsafe trait Cloud {
    /// The precision.
    type Real: Real;
    /// The shape of a particle.
    type Model: Model<Real = Self::Real>;

    #[doc(hidden)]
    fn cloud(&self) -> Handle<'_>;
    #[doc(hidden)]
    fn law(&self) -> i32 {
        Law::AfterWeighting as i32
    }

    /// The same particles, for estimates under either law.
    fn under(&mut self, law: Law) -> View<'_, Self::Model> {
        View { handle: self.cloud(), law, model: PhantomData }
    }

    /// The number of particles.
    fn count(&self) -> usize {
        read!(self.cloud(), Self::Real::cloud_count) as usize
    }

    /// The number of coordinates.
    fn dimension(&self) -> usize {
        read!(self.cloud(), Self::Real::cloud_dimension) as usize
    }

    /// The number of moves made.
    fn time(&self) -> u64 {
        read!(self.cloud(), Self::Real::cloud_time)
    }

    /// The key of this step's move, for a host that moves the particles itself. Stream i is particle i's.
    fn key(&self) -> u64 {
        read!(self.cloud(), Self::Real::cloud_key)
    }

    /// The logarithm of an unbiased estimate of Z, the mean of the product of all potentials so far.
    fn log_z(&self) -> Self::Real {
        read!(self.cloud(), Self::Real::cloud_log_z)
    }

    /// What the current step has added to log Z.
    fn log_z_increment(&self) -> Self::Real {
        read!(self.cloud(), Self::Real::cloud_log_z_increment)
    }

    /// (sum of w)^2 / (sum of w^2).
    fn effective_sample_size(&self) -> Self::Real {
        read!(self.cloud(), Self::Real::cloud_effective_sample_size)
    }

    /// How many times the particles have been resampled.
    fn resamplings(&self) -> u64 {
        read!(self.cloud(), Self::Real::cloud_resamplings)
    }

    /// One coordinate of every particle. It is empty if there is no such coordinate.
    fn column(&self, coordinate: usize) -> &[Self::Real] {
        unsafe { &*column(self, coordinate) }
    }

    /// Every particle's payload.
    fn payloads(&self) -> &[PayloadOf<Self>] {
        unsafe { &*payloads(self) }
    }

    /// For each particle, its parent's index before the latest resampling.
    fn ancestors(&mut self) -> &[u32] {
        let start = read!(self.cloud(), Self::Real::cloud_ancestors);
        unsafe { view(start, self.count()) }
    }

    /// Writes a weight for each particle. They sum to 1.
    fn weights(&mut self, weights: &mut [Self::Real]) -> Result {
        call!(
            self.cloud(),
            Self::Real::cloud_weights,
            self.law(),
            weights.as_mut_ptr(),
            narrow(weights.len())
        )
    }

    /// Writes their logarithms.
    fn log_weights(&mut self, values: &mut [Self::Real]) -> Result {
        call!(
            self.cloud(),
            Self::Real::cloud_log_weights,
            self.law(),
            values.as_mut_ptr(),
            narrow(values.len())
        )
    }

    /// The mean of each coordinate.
    fn mean(&mut self) -> Result<CoordinatesOf<Self>> {
        let mut mean = zeros::<CoordinatesOf<Self>>();
        call!(self.cloud(), Self::Real::cloud_mean, self.law(), mean.as_mut().as_mut_ptr()).map(|()| mean)
    }

    /// The variance of each, with no correction for the sample size.
    fn variance(&mut self) -> Result<CoordinatesOf<Self>> {
        let [mut mean, mut variance] = zeros::<[CoordinatesOf<Self>; 2]>();
        let (means, variances) = (mean.as_mut().as_mut_ptr(), variance.as_mut().as_mut_ptr());
        call!(self.cloud(), Self::Real::cloud_variance, self.law(), means, variances).map(|()| variance)
    }

    /// The mean and the covariance.
    fn moments(&mut self) -> Result<Moments<CoordinatesOf<Self>>> {
        Moments::written(|mean, covariance| {
            call!(self.cloud(), Self::Real::cloud_covariance, self.law(), mean, covariance)
        })
    }

    /// The covariance alone, as an array of rows.
    fn covariance(&mut self) -> Result<<CoordinatesOf<Self> as Vector>::Array<CoordinatesOf<Self>>> {
        Ok(self.moments()?.covariance)
    }

    /// For each probability p, the least value of the coordinate that has weight p or more at or below it.
    fn quantiles<const N: usize>(
        &mut self,
        coordinate: usize,
        probabilities: [Self::Real; N],
    ) -> Result<[Self::Real; N]> {
        let mut quantiles = probabilities;
        let (from, to) = (probabilities.as_ptr(), quantiles.as_mut_ptr());
        call!(self.cloud(), Self::Real::cloud_quantiles, self.law(), narrow(coordinate), from, N, to)?;
        Ok(quantiles)
    }

    /// The same for one probability.
    fn quantile(&mut self, coordinate: usize, probability: Self::Real) -> Result<Self::Real> {
        Ok(self.quantiles(coordinate, [probability])?[0])
    }

    /// The mean of a coordinate that is an angle in radians.
    fn circular_mean(&mut self, coordinate: usize) -> Result<CircularMean<Self::Real>> {
        let mut mean = Self::Real::ZERO;
        let spread =
            fetch!(self.cloud(), Self::Real::cloud_circular_mean, self.law(), narrow(coordinate), &mut mean)?;
        Ok(CircularMean { mean, spread })
    }

    /// Writes the weight in each of the equal bins from `low` to `high`.
    fn histogram(
        &mut self,
        coordinate: usize,
        low: Self::Real,
        high: Self::Real,
        masses: &mut [Self::Real],
    ) -> Result {
        let (k, bins) = (narrow(coordinate), narrow(masses.len()));
        call!(self.cloud(), Self::Real::cloud_histogram, self.law(), k, low, high, bins, masses.as_mut_ptr())
    }

    /// The weighted mean of a function, which a team may call from several threads.
    fn expectation(
        &mut self,
        function: impl Fn(&State<Self::Model>) -> Self::Real + Sync,
    ) -> Result<Self::Real> {
        fetch!(
            self.cloud(),
            Self::Real::cloud_expectation,
            self.law(),
            values_of(&function),
            context(&function)
        )
    }
}

fn column<C: Cloud + ?Sized>(cloud: &C, coordinate: usize) -> *mut [C::Real] {
    extent(read!(cloud.cloud(), C::Real::cloud_column, narrow(coordinate)), cloud.count())
}

fn payloads<C: Cloud + ?Sized>(cloud: &C) -> *mut [PayloadOf<C>] {
    extent(read!(cloud.cloud(), C::Real::cloud_payloads).cast(), cloud.count())
}

/// A cloud whose particles the host may change.
///
/// # Safety
/// Only this crate implements it, for objects that trust nothing in a particle.
pub unsafe trait CloudMut: Cloud {
    /// One coordinate of every particle. It is empty if there is no such coordinate.
    fn column_mut(&mut self, coordinate: usize) -> &mut [Self::Real] {
        unsafe { &mut *column(self, coordinate) }
    }

    /// Every particle's payload.
    fn payloads_mut(&mut self) -> &mut [PayloadOf<Self>] {
        unsafe { &mut *payloads(self) }
    }
}

/// A cloud that is borrowed from an object.
pub struct View<'a, M> {
    handle: Handle<'a>,
    law: Law,
    model: Marker<M>,
}

impl<M: Model> View<'_, M> {
    pub(crate) fn new(cloud: *mut sys::cloud<M::Real>) -> Self {
        Self { handle: Handle::new(cloud), law: Law::default(), model: PhantomData }
    }
}

unsafe impl<M: Model> Cloud for View<'_, M> {
    type Real = M::Real;
    type Model = M;

    fn cloud(&self) -> Handle<'_> {
        self.handle
    }
    fn law(&self) -> i32 {
        self.law as i32
    }
}
