//! Saving and restoring, of every kind of object.

use crate::internal::*;

/// What a snapshot says of itself.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct SnapshotInfo {
    /// Its length, so the next one in a file starts this far on.
    pub bytes: usize,
    /// Of its format.
    pub format_version: u32,
    /// Of the library that saved it.
    pub stream_version: u32,
    /// 4 for `f32` and 8 for `f64`.
    pub real_bytes: usize,
    /// If false, the run is as valid, but goes on with other random numbers than the release that saved it
    /// would have drawn.
    pub same_streams: bool,
    /// "filter", "chains" and so on.
    pub kind: &'static str,
}

impl SnapshotInfo {
    fn of(info: sys::kac_snapshot_info) -> Self {
        Self {
            bytes: info.bytes as usize,
            format_version: info.format_version,
            stream_version: info.stream_version,
            real_bytes: info.real_bytes as usize,
            same_streams: info.same_streams != 0,
            kind: unsafe { text(info.kind) },
        }
    }
}

/// Checks the snapshot at the start of these bytes, and says what it is.
pub fn describe_snapshot(snapshot: &[u8]) -> Result<SnapshotInfo> {
    let mut info = core::mem::MaybeUninit::zeroed();
    check(unsafe {
        sys::kac_describe_snapshot(snapshot.as_ptr().cast(), snapshot.len(), info.as_mut_ptr())
    })?;
    Ok(SnapshotInfo::of(unsafe { info.assume_init() }))
}

/// An object whose state can be saved as bytes, and restored into another that was made with the same model,
/// sizes and options. The model itself is not saved.
///
/// # Safety
/// Only this crate implements it. The handle is of an object that `self` alone reaches.
// Any bytes may be restored: the library checks every size and index, and any bytes are a `Payload`. No call
// here runs the model, so none binds it.
pub unsafe trait Saveable {
    /// `f32` or `f64`.
    type Precision: Real;

    #[doc(hidden)]
    fn object(&mut self) -> Handle<'_>;

    /// The length of its snapshot as it stands, or 0 if it has failed. The object's own bytes are never fewer.
    fn snapshot_bytes(&mut self) -> usize {
        read!(self.object(), Self::Precision::snapshot_bytes)
    }

    /// Writes a snapshot at the start of the buffer, and returns that part. A failure writes nothing.
    fn save<'b>(&mut self, buffer: &'b mut [u8]) -> Result<&'b [u8]> {
        let written = fetch!(self.object(), Self::Precision::save, buffer.as_mut_ptr().cast(), buffer.len())?;
        Ok(&buffer[..written])
    }

    /// The same, on the heap.
    #[cfg(feature = "std")]
    fn save_to_vec(&mut self) -> Result<std::vec::Vec<u8>> {
        let mut snapshot = std::vec![0; self.snapshot_bytes()];
        self.save(&mut snapshot)?;
        Ok(snapshot)
    }

    /// Takes on the state of the snapshot at the start of these bytes, which also clears a failure. A refusal
    /// changes nothing, and under [`Status::SnapshotMismatch`] its `argument` names the first difference.
    fn restore(&mut self, snapshot: &[u8]) -> Result<SnapshotInfo> {
        fetch!(self.object(), Self::Precision::restore, snapshot.as_ptr().cast(), snapshot.len())
            .map(SnapshotInfo::of)
    }
}
