//! What every object shares: a handle in borrowed memory, and the ways to call it.

use crate::internal::*;
use core::ffi::{CStr, c_char};

/// Borrowed bytes, and the count of the object that is to live there.
pub struct Region<'a> {
    pub(crate) start: *mut c_void,
    pub(crate) bytes: usize,
    pub(crate) count: u32,
    borrow: PhantomData<&'a mut ()>,
}

impl<'a> Region<'a> {
    pub(crate) fn new<T>(memory: &'a mut [T], count: usize) -> Self {
        let bytes = size_of_val(memory);
        Self { start: memory.as_mut_ptr().cast(), bytes, count: narrow(count), borrow: PhantomData }
    }

    pub(crate) fn handle<H>(&self, made: *mut H) -> Handle<'a> {
        let abi = unsafe { sys::kac_abi_version() };
        assert!(u64::from(abi) == sys::KAC_ABI_VERSION, "the linked libkac has another ABI than this crate");
        Handle::new(made)
    }
}

/// The address of an object that lasts for `'a`.
#[derive(Clone, Copy)]
pub struct Handle<'a>(*mut c_void, PhantomData<&'a mut ()>);

// Any thread may call an object, and a call by shared reference only reads. A model answers for itself.
unsafe impl Send for Handle<'_> {}
unsafe impl Sync for Handle<'_> {}

impl Handle<'_> {
    pub(crate) fn new<H>(address: *mut H) -> Self {
        Self(address.cast(), PhantomData)
    }

    pub(crate) fn get<H>(self) -> *mut H {
        self.0.cast()
    }

    /// Follows every call that returns a status. The library records no fault for a call that never began.
    pub(crate) fn check(self, status: sys::kac_status) -> Result {
        check(status).map_err(|error| {
            let fault = unsafe { sys::kac_last_fault(self.0).as_ref() };
            fault.filter(|fault| fault.status == status).map_or(error, Error::with_cause)
        })
    }
}

/// The same, for a call on no object.
pub(crate) fn check(status: sys::kac_status) -> Result {
    crate::panics::resume();
    if status == sys::KAC_OK { Ok(()) } else { Err(Error::of(status)) }
}

/// A size past 32 bits becomes one that the library refuses, rather than a smaller one that it would take.
pub(crate) const fn narrow(size: usize) -> u32 {
    if size as u64 > u32::MAX as u64 { u32::MAX } else { size as u32 }
}

pub(crate) const fn width<T>() -> u64 {
    size_of::<T>() as u64
}

pub(crate) unsafe fn text(sentence: *const c_char) -> &'static str {
    unsafe { CStr::from_ptr(sentence) }.to_str().unwrap_or("")
}

/// An array inside an object, which is empty if there is none. C has no address for payloads of no bytes.
pub(crate) unsafe fn view<'a, T>(start: *const T, length: usize) -> &'a [T] {
    unsafe { &*extent(start.cast_mut(), length) }
}

pub(crate) fn extent<T>(start: *mut T, length: usize) -> *mut [T] {
    match size_of::<T>() {
        0 => core::ptr::slice_from_raw_parts_mut(core::ptr::dangling_mut(), length),
        _ if start.is_null() => core::ptr::slice_from_raw_parts_mut(core::ptr::dangling_mut(), 0),
        _ => core::ptr::slice_from_raw_parts_mut(start, length),
    }
}

/// An optional array, which must have this length if it has any.
pub(crate) fn empty_or<T>(values: &[T], length: usize, name: &'static str) -> Result<*const T> {
    require(values.is_empty() || values.len() == length, Status::BadDimension, name)?;
    Ok(if values.is_empty() { null() } else { values.as_ptr() })
}

/// The same for an output.
pub(crate) fn room<T>(values: &mut [T], length: usize, name: &'static str) -> Result<*mut T> {
    require(values.is_empty() || values.len() == length, Status::BadCount, name)?;
    Ok(if values.is_empty() { null_mut() } else { values.as_mut_ptr() })
}

pub(crate) fn address<T, U>(value: Option<&T>) -> *const U {
    value.map_or(null(), |value| from_ref(value).cast())
}

pub(crate) fn context<T>(value: &T) -> *mut c_void {
    from_ref(value).cast_mut().cast()
}

/// The region of a memory that, if its type has a size, is known at compile time to hold these bytes.
macro_rules! region {
    ($memory:ident: $B:ty, $bytes:expr) => {{
        const { assert!(<$B>::MOST_BYTES >= $bytes, "the buffer is smaller than the object's BYTES") };
        $memory.region()
    }};
}

/// Calls an init function, for a handle. If that makes none, the second function names what it refused,
/// except on bare metal, which then links no names.
macro_rules! make {
    ($region:ident, $init:path, $refusal:path $(, $argument:expr)*) => {{
        let mut made = null_mut();
        let status = unsafe { $init(&mut made, $region.start, $region.bytes $(, $argument)*) };
        let handle = $region.handle(made);
        handle.check(status).map(|()| handle).map_err(|error| match made.is_null() && cfg!(not(target_os = "none")) {
            true => error.naming(unsafe { $refusal($region.start, $region.bytes $(, $argument)*) }),
            false => error,
        })
    }};
}

/// Calls a function that takes a handle first, and cannot fail.
macro_rules! read {
    ($handle:expr, $function:path $(, $argument:expr)*) => {{
        let handle: Handle = $handle;
        unsafe { $function(handle.get() $(, $argument)*) }
    }};
}

/// Calls one that returns a status.
macro_rules! call {
    ($handle:expr, $function:path $(, $argument:expr)*) => {{
        let handle: Handle = $handle;
        handle.check(read!(handle, $function $(, $argument)*))
    }};
}

/// Calls one whose last argument is where it writes its result.
macro_rules! fetch {
    ($handle:expr, $function:path $(, $argument:expr)*) => {{
        let mut result = core::mem::MaybeUninit::zeroed();
        call!($handle, $function $(, $argument)*, result.as_mut_ptr()).map(|()| unsafe { result.assume_init() })
    }};
}

/// Calls one whose result is an estimate.
macro_rules! estimate {
    ($handle:expr, $function:path $(, $argument:expr)*) => {{
        let handle: Handle = $handle;
        Estimate::written(|estimate| call!(handle, $function $(, $argument)*, estimate))
    }};
}

/// Declares methods that read one number.
macro_rules! getters {
    ($($(#[$doc:meta])* $name:ident: $type:ty = $function:path;)*) => {$(
        $(#[$doc])*
        pub fn $name(&self) -> $type { read!(self.handle, $function) as $type }
    )*};
}

/// Declares the methods of an object that owns a model. The call tells C where that model now is.
macro_rules! owns_model {
    () => {
        /// The object's own model.
        pub fn model(&self) -> &M { &self.model }

        /// The same, to change between calls.
        pub fn model_mut(&mut self) -> &mut M { &mut self.model }
    };
    (|$model:ident| $rebind:path $(, $argument:expr)*) => {
        owns_model!();

        pub(crate) fn bound(&mut self) -> Result<Handle<'a>> {
            let $model = &self.model;
            call!(self.handle, $rebind $(, $argument)*).map(|()| self.handle)
        }
    };
}

/// Declares the methods of an object that can use a team, if these types can be shared.
macro_rules! shares_work {
    ($($Shared:ty),*) => {
        /// Shares the work of later calls among a team, or with `None` stops. No result changes.
        #[cfg(target_has_atomic = "ptr")]
        pub fn set_team(&mut self, team: Option<&'a mut Team<'_>>) -> Result where $($Shared: Sync),* {
            call!(self.handle, sys::kac_set_team, team.map_or(null_mut(), |team| team.handle.get()))
        }

        getters! {
            /// The scratch that each worker of a team needs.
            scratch_needed: usize = sys::kac_scratch_bytes;
        }
    };
}

/// Declares `BYTES` and `bytes` for an object that is sized as a system is, and then by these arguments.
macro_rules! sized_as_system {
    ($macro:path $(, $argument:expr)*) => {
        /// The bytes that it needs.
        pub const BYTES: usize = Self::bytes(COUNT);

        /// The same for any count, or 0 if no object can have that many.
        pub const fn bytes(count: usize) -> usize {
            let Sizes { real, dimension, noises, payload } = Sizes::of::<M>();
            checked_bytes(count, $macro(real, count as u64, dimension, noises, payload $(, $argument)*))
        }
    };
}

/// Makes an object a cloud of particles that have the shape of a model.
macro_rules! is_cloud {
    ([$($generics:tt)*] $Object:ty, $Model:ty, $cloud:ident $(, $Mutable:ident)?) => {
        unsafe impl<$($generics)*> Cloud for $Object {
            type Real = <$Model as Model>::Real;
            type Model = $Model;

            fn cloud(&self) -> Handle<'_> { Handle::new(read!(self.handle, Self::Real::$cloud)) }
        }
        is_cloud!(@mutable [$($generics)*] $Object $(, $Mutable)?);
    };
    (@mutable [$($generics:tt)*] $Object:ty) => {};
    (@mutable [$($generics:tt)*] $Object:ty, $Mutable:ident) => {
        unsafe impl<$($generics)*> $Mutable for $Object {}
    };
}

/// Makes an object [`Saveable`], and `Debug` whatever its model.
macro_rules! is_object {
    ([$($generics:tt)*] $Object:ty, $Real:ty) => {
        unsafe impl<$($generics)*> Saveable for $Object {
            type Precision = $Real;

            fn object(&mut self) -> Handle<'_> { self.handle }
        }

        impl<$($generics)*> core::fmt::Debug for $Object {
            fn fmt(&self, formatter: &mut core::fmt::Formatter) -> core::fmt::Result {
                formatter.debug_struct(core::any::type_name::<Self>()).finish_non_exhaustive()
            }
        }
    };
}

/// `M` itself, as a field that makes its struct invariant. A subtype can implement a trait with another shape,
/// so an object must never be taken for one of a supertype.
pub(crate) type Exactly<M> = <M as Identity>::Same;

pub(crate) trait Identity {
    type Same;
}
impl<M> Identity for M {
    type Same = M;
}

/// Likewise, for a type of which an object holds no value.
pub(crate) type Marker<M> = PhantomData<fn(M) -> M>;
