//! More than one core.

use crate::internal::*;
use crate::panics::Relay;
use core::sync::atomic::{AtomicUsize, Ordering};

/// Threads that a [`Team`] can use. With Rayon, `run` is `rayon::broadcast(|_| task());`.
pub trait Workers: Sync {
    /// How many parts to cut work into.
    fn count(&self) -> usize;

    /// Calls `task` on several threads at once. Each call takes parts until none is left, so any number of
    /// calls gives the same result.
    fn run(&self, task: &(dyn Fn() + Sync));
}

/// Workers, with scratch memory for each. An object borrows it by `set_team`.
pub struct Team<'a> {
    pub(crate) handle: Handle<'a>,
}

impl<'a> Team<'a> {
    /// The bytes for these workers, or 0 if no team can have them. `scratch` is the object's `scratch_bytes`.
    pub const fn bytes(workers: usize, scratch: usize) -> usize {
        let possible = if workers as u64 <= sys::KAC_MAX_WORKERS { workers } else { 0 };
        checked_bytes(possible, sys::KAC_TEAM_BYTES(workers as u64, scratch as u64))
    }

    /// The workers share the memory equally.
    pub fn new<W: Workers>(memory: impl Memory<'a, 1>, workers: &'a W) -> Result<Self> {
        let (region, count) = (memory.region(), narrow(workers.count()));
        Ok(Self {
            handle: make!(
                region,
                sys::kac_team_init,
                sys::kac_team_refusal,
                count,
                Some(parallel_for::<W>),
                context(workers)
            )?,
        })
    }
}

// Parts are claimed here, so that each runs exactly once whatever `Workers::run` does.
unsafe extern "C" fn parallel_for<W: Workers>(
    workers: *mut c_void,
    parts: u32,
    task: sys::kac_task,
    job: *mut c_void,
) {
    let (next, relay, job) = (AtomicUsize::new(0), Relay::default(), Handle::new(job));
    let claim = || {
        next.fetch_update(Ordering::Relaxed, Ordering::Relaxed, |part| {
            (part < parts as usize).then_some(part + 1)
        })
    };
    let work = || {
        while let (Some(task), Ok(part)) = (task, claim()) {
            unsafe { task(job.get(), part as u32) };
            relay.collect();
        }
    };
    guard(|| {
        unsafe { &*workers.cast::<W>() }.run(&work);
        Some(())
    });
    relay.collect();
    work();
    relay.deliver();
}
