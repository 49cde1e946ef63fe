//! What a particle may carry beside its coordinates.

/// Plain bytes, which the library zeroes, copies and restores. Numbers, arrays of payloads and `()` are payloads, and
/// [`payload!`](crate::payload!) declares a struct that is one.
///
/// # Safety
/// The type has no padding, and any bytes are a value of it.
pub unsafe trait Payload: Copy + Send + Sync + 'static {}

macro_rules! plain {
    ($($T:ty),*) => { $(unsafe impl Payload for $T {})* };
}
plain!((), u8, u16, u32, u64, usize, i8, i16, i32, i64, isize, f32, f64);
unsafe impl<T: Payload, const N: usize> Payload for [T; N] {}

#[inline(always)]
pub(crate) fn zeros<T: Payload>() -> T {
    unsafe { core::mem::zeroed() }
}

/// Declares a struct that is a [`Payload`], and derives `Clone` and `Copy`. Its fields must be payloads, and
/// leave no padding.
///
/// ```
/// kac::payload! { struct Tour { length: f32, cities: [u8; 12] } }
/// ```
/// ```compile_fail,E0277
/// kac::payload! { struct Dangling { name: &'static str } }
/// ```
/// ```compile_fail,E0080
/// kac::payload! { struct Padded { length: f64, city: u8 } }
/// ```
#[macro_export]
macro_rules! payload {
    ($(#[$attribute:meta])* $visibility:vis struct $name:ident {
        $($(#[doc = $doc:expr])* $field_visibility:vis $field:ident: $type:ty),* $(,)?
    }) => {
        $(#[$attribute])*
        #[derive(Clone, Copy)]
        #[repr(C)]
        $visibility struct $name { $($(#[doc = $doc])* $field_visibility $field: $type),* }

        unsafe impl $crate::Payload for $name where $($type: $crate::Payload),* {}
        const _: () = ::core::assert!(
            ::core::mem::size_of::<$name>() == 0 $(+ ::core::mem::size_of::<$type>())*,
            "a payload may have no padding: reorder its fields, or add a spare one"
        );
    };
}
