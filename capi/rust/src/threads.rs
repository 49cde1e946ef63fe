//! A pool of threads for a team.

use crate::Workers;
use core::panic::AssertUnwindSafe;
use core::sync::atomic::{AtomicBool, AtomicU64, Ordering};
use std::sync::{Arc, PoisonError, RwLock};
use std::thread::{self, JoinHandle};
use std::vec::Vec;

type Task<'a> = &'a (dyn Fn() + Sync);

/// The calling thread and some others, which sleep when they have had no work for a while, and end on drop.
/// They serve one call at a time, and any other meanwhile works alone.
pub struct Threads {
    shared: Arc<Shared>,
    others: Vec<JoinHandle<()>>,
    taken: AtomicBool,
}

#[derive(Default)]
struct Shared {
    // A thread holds the read lock while it runs the task, so whoever clears it has waited for them all.
    task: RwLock<Option<Task<'static>>>,
    round: AtomicU64,
}

const ENDED: u64 = u64::MAX;

/// A step's parts follow each other within microseconds, and waking a thread takes longer.
const SPINS: usize = 1 << 12;

impl Shared {
    fn serve(&self) {
        let (mut seen, mut idle) = (0, 0);
        loop {
            match self.round.load(Ordering::Acquire) {
                ENDED => return,
                round if round != seen => {
                    (seen, idle) = (round, 0);
                    self.task.read().unwrap_or_else(PoisonError::into_inner).inspect(|task| task());
                }
                _ if idle < SPINS => {
                    idle += 1;
                    core::hint::spin_loop();
                }
                _ => thread::park(),
            }
        }
    }

    fn set(&self, task: Option<Task<'static>>) {
        let spun =
            (0..SPINS).find_map(|_| self.task.try_write().inspect_err(|_| core::hint::spin_loop()).ok());
        *spun.unwrap_or_else(|| self.task.write().unwrap_or_else(PoisonError::into_inner)) = task;
    }
}

impl Threads {
    /// `count` workers in all, of which the caller is one.
    pub fn new(count: usize) -> std::io::Result<Self> {
        let mut threads = Self { shared: Arc::default(), others: Vec::new(), taken: AtomicBool::new(false) };
        for _ in 1..count {
            let shared = Arc::clone(&threads.shared);
            threads.others.push(thread::Builder::new().spawn(move || shared.serve())?);
        }
        Ok(threads)
    }

    fn wake(&self) {
        self.others.iter().for_each(|other| other.thread().unpark())
    }
}

impl Workers for Threads {
    fn count(&self) -> usize {
        self.others.len() + 1
    }

    fn run(&self, task: Task) {
        // A call from inside a task would otherwise wait for that task to end.
        if self.taken.swap(true, Ordering::Acquire) {
            return task();
        }
        // The task is cleared before its borrow ends, even if it panics.
        self.shared.set(Some(unsafe { core::mem::transmute::<Task, Task<'static>>(task) }));
        self.shared.round.fetch_add(1, Ordering::Release);
        self.wake();
        let outcome = std::panic::catch_unwind(AssertUnwindSafe(task));
        self.shared.set(None);
        self.taken.store(false, Ordering::Release);
        outcome.unwrap_or_else(|panic| std::panic::resume_unwind(panic))
    }
}

impl Drop for Threads {
    fn drop(&mut self) {
        self.shared.round.store(ENDED, Ordering::Release);
        self.wake();
        self.others.drain(..).for_each(|other| drop(other.join()));
    }
}
