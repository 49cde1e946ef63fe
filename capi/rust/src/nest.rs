//! The law of the state, pooled over the filters of islands or of SMC^2.

use crate::internal::*;

/// Every particle of every filter, borrowed from their object.
pub struct Nest<'a, M> {
    handle: Handle<'a>,
    model: Marker<M>,
}

impl<M: Model> Nest<'_, M> {
    pub(crate) fn new(nest: *mut sys::nest<M::Real>) -> Self {
        Self { handle: Handle::new(nest), model: PhantomData }
    }

    /// As [`Cloud::mean`].
    pub fn mean(&mut self) -> Result<M::Coordinates> {
        let mut mean = zeros::<M::Coordinates>();
        call!(self.handle, M::Real::nest_mean, mean.as_mut().as_mut_ptr()).map(|()| mean)
    }

    /// As [`Cloud::variance`].
    pub fn variance(&mut self) -> Result<M::Coordinates> {
        let [mut mean, mut variance] = zeros::<[M::Coordinates; 2]>();
        call!(
            self.handle,
            M::Real::nest_variance,
            mean.as_mut().as_mut_ptr(),
            variance.as_mut().as_mut_ptr()
        )?;
        Ok(variance)
    }

    /// As [`Cloud::moments`].
    pub fn moments(&mut self) -> Result<Moments<M::Coordinates>> {
        Moments::written(|mean, covariance| call!(self.handle, M::Real::nest_covariance, mean, covariance))
    }

    /// As [`Cloud::covariance`].
    pub fn covariance(&mut self) -> Result<<M::Coordinates as Vector>::Array<M::Coordinates>> {
        Ok(self.moments()?.covariance)
    }

    /// As [`Cloud::expectation`].
    pub fn expectation(&mut self, function: impl Fn(&State<M>) -> M::Real + Sync) -> Result<M::Real> {
        fetch!(self.handle, M::Real::nest_expectation, values_of(&function), context(&function))
    }

    /// A copy of one outer particle's filter.
    pub fn member(&mut self, index: usize) -> Result<View<'_, M>> {
        fetch!(self.handle, M::Real::nest_member, narrow(index)).map(View::new)
    }
}

/// The filters inside islands or SMC^2.
#[derive(Clone, Copy, Debug, Default)]
pub struct Inner {
    /// Of each filter.
    pub particles: usize,
    /// How their ancestors are drawn.
    pub scheme: Scheme,
    /// When they are.
    pub when: When,
}

impl Inner {
    /// Filters of this many particles, with the default resampling.
    pub fn of(particles: usize) -> Self {
        Self { particles, ..Self::default() }
    }

    pub(crate) fn to_c(self) -> sys::kac_options {
        Options { seed: 0, scheme: self.scheme, when: self.when }.to_c(narrow(self.particles))
    }
}
