//! A view of a whole series.

use crate::internal::*;

/// Observations, with the controls of the moves that lead to them. A slice or an array of observations
/// converts into a series that has no controls and no gaps.
pub struct Series<'a, O, C = ()> {
    observations: &'a [O],
    controls: &'a [C],
    missing: Option<&'a [bool]>,
}

impl<O, C> Clone for Series<'_, O, C> {
    fn clone(&self) -> Self {
        *self
    }
}
impl<O, C> Copy for Series<'_, O, C> {}

impl<'a, O> Series<'a, O> {
    /// One with no controls and no gaps.
    pub fn new(observations: &'a [O]) -> Self {
        Self { observations, controls: units(observations.len()), missing: None }
    }
}

impl<'a, O, C> Series<'a, O, C> {
    /// Control t is for the move that leads to observation t.
    pub fn with_controls<D>(self, controls: &'a [D]) -> Series<'a, O, D> {
        Series { observations: self.observations, controls, missing: self.missing }
    }

    /// Observation t is not read if `missing[t]`.
    pub fn with_missing(self, missing: &'a [bool]) -> Self {
        Self { missing: Some(missing), ..self }
    }

    pub(crate) fn to_c(self) -> Result<sys::kac_series> {
        let length = self.observations.len();
        require(self.controls.len() == length, Status::BadCount, "controls")?;
        require(self.missing.is_none_or(|missing| missing.len() == length), Status::BadCount, "missing")?;
        // The library refuses a stride of 0, so a type of no size steps by its alignment.
        Ok(sys::kac_series {
            length,
            // To C, observations with no length are a mistake.
            observations: if length == 0 { null() } else { self.observations.as_ptr().cast() },
            stride: size_of::<O>().max(align_of::<O>()),
            missing: self.missing.map_or(null(), |missing| missing.as_ptr().cast()),
            controls: self.controls.as_ptr().cast(),
            control_stride: size_of::<C>().max(align_of::<C>()),
            ..Default::default()
        })
    }
}

impl<'a, O, S: AsRef<[O]> + ?Sized> From<&'a S> for Series<'a, O> {
    fn from(observations: &'a S) -> Self {
        Self::new(observations.as_ref())
    }
}

pub(crate) fn units(length: usize) -> &'static [()] {
    unsafe { view(null(), length) }
}
