//! The memory that an object borrows.

use crate::internal::*;
use core::mem::MaybeUninit;

/// In place of a count, says that it is given at run time, by [`dynamic`].
pub const DYNAMIC: usize = 0;

/// Memory for one object, such as `Buffer<{ Filter::<Walk, 1024>::BYTES }>`. One that is too small for an
/// object's `BYTES` does not compile.
#[repr(C, align(8))]
pub struct Buffer<const BYTES: usize>([MaybeUninit<u8>; BYTES]);

impl<const BYTES: usize> Buffer<BYTES> {
    /// A buffer of zeros, which takes no flash when it is static.
    pub const fn new() -> Self {
        Self([MaybeUninit::new(0); BYTES])
    }
}

impl<const BYTES: usize> Default for Buffer<BYTES> {
    fn default() -> Self {
        Self::new()
    }
}

/// Eight aligned bytes. A slice of words is memory whose size is chosen at run time.
#[derive(Clone, Copy)]
#[repr(C, align(8))]
pub struct Word([MaybeUninit<u8>; 8]);

impl Word {
    /// For filling an array or a vector.
    pub const ZERO: Self = Self([MaybeUninit::new(0); 8]);
}

/// At least this many bytes on the heap.
#[cfg(feature = "std")]
pub fn heap(bytes: usize) -> std::vec::Vec<Word> {
    std::vec![Word::ZERO; bytes.div_ceil(size_of::<Word>())]
}

/// Memory for an object whose count is [`DYNAMIC`], with that count.
pub struct Dynamic<'a>(Region<'a>);

/// Memory for an object of `count` particles, which is chosen at run time.
pub fn dynamic(words: &mut [Word], count: usize) -> Dynamic<'_> {
    Dynamic(Region::new(words, count))
}

/// What an object of `COUNT` particles can live in: a borrowed [`Buffer`], slice of [`Word`]s or vector of
/// them, or what [`dynamic`] gives.
pub trait Memory<'a, const COUNT: usize>: Sized {
    #[doc(hidden)]
    const MOST_BYTES: usize = usize::MAX;
    #[doc(hidden)]
    fn region(self) -> Region<'a>;
}

fn fixed<T, const COUNT: usize>(memory: &mut [T]) -> Region<'_> {
    const { assert!(COUNT != DYNAMIC, "give the object's type a COUNT, or make its memory with kac::dynamic") };
    Region::new(memory, COUNT)
}

impl<'a, const COUNT: usize, const BYTES: usize> Memory<'a, COUNT> for &'a mut Buffer<BYTES> {
    const MOST_BYTES: usize = BYTES;
    fn region(self) -> Region<'a> {
        fixed::<_, COUNT>(&mut self.0)
    }
}

impl<'a, const COUNT: usize> Memory<'a, COUNT> for &'a mut [Word] {
    fn region(self) -> Region<'a> {
        fixed::<_, COUNT>(self)
    }
}

#[cfg(feature = "std")]
impl<'a, const COUNT: usize> Memory<'a, COUNT> for &'a mut std::vec::Vec<Word> {
    fn region(self) -> Region<'a> {
        fixed::<_, COUNT>(self)
    }
}

impl<'a> Memory<'a, DYNAMIC> for Dynamic<'a> {
    fn region(self) -> Region<'a> {
        self.0
    }
}

/// A size macro's value. Like C's size functions, it is 0 for what no object can have.
pub(crate) const fn checked_bytes(count: usize, bytes: u64) -> usize {
    if count == 0 || count as u64 > sys::KAC_MAX_COUNT || bytes > isize::MAX as u64 {
        0
    } else {
        bytes as usize
    }
}
