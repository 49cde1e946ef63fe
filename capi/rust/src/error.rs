//! Failures, with their causes.

use crate::internal::*;
use core::fmt;

/// The outcome of a call.
pub type Result<T = (), E = Error> = core::result::Result<T, E>;

/// What went wrong in a call.
#[derive(Clone, Copy, PartialEq)]
#[non_exhaustive]
pub struct Error {
    /// The kind of failure.
    pub status: Status,
    /// The step that the object had reached, if the library recorded one.
    pub step: Option<u64>,
    /// The particle or chain at fault.
    pub particle: Option<usize>,
    /// The name of a refused argument, or of its field.
    pub argument: Option<&'static str>,
    /// Under [`Status::Degenerate`], the estimate whose error cannot be trusted.
    pub estimate: Option<Estimate<f64>>,
}

impl Error {
    pub(crate) fn of(code: sys::kac_status) -> Self {
        Self { status: Status::of(code), step: None, particle: None, argument: None, estimate: None }
    }

    pub(crate) fn with_cause(fault: &sys::kac_fault) -> Self {
        Self {
            step: Some(fault.step),
            particle: (u64::from(fault.particle) != sys::KAC_NO_PARTICLE).then_some(fault.particle as usize),
            ..Self::of(fault.status).naming(fault.argument)
        }
    }

    /// With a name from the library, which is empty if no argument is at fault.
    pub(crate) fn naming(self, argument: *const core::ffi::c_char) -> Self {
        Self { argument: Some(unsafe { text(argument) }).filter(|name| !name.is_empty()), ..self }
    }
}

/// Refuses an argument that C could not check.
pub(crate) fn require(condition: bool, status: Status, argument: &'static str) -> Result {
    if condition { Ok(()) } else { Err(Error { argument: Some(argument), ..Error::of(status as i32) }) }
}

impl Status {
    /// A sentence on it.
    pub fn message(self) -> &'static str {
        unsafe { text(sys::kac_status_message(self as i32)) }
    }
}

impl fmt::Display for Error {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(self.status.message())?;
        if let Some(argument) = self.argument {
            write!(formatter, " [argument {argument}]")?;
        }
        if let Some(step) = self.step {
            write!(formatter, " [step {step}]")?;
        }
        if let Some(particle) = self.particle {
            write!(formatter, " [particle {particle}]")?;
        }
        self.estimate.map_or(Ok(()), |estimate| write!(formatter, " [estimate {estimate}]"))
    }
}

// It is what `main` and `unwrap` print, so it has the sentence too.
impl fmt::Debug for Error {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        write!(formatter, "{:?}: {self}", self.status)
    }
}

impl core::error::Error for Error {}
