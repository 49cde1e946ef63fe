use crate::chains::{Batch, Normal, batch};
use crate::models::*;
use crate::parameters::Coefficient;
use crate::samplers::{Posterior, sampler};
use std::sync::Barrier;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering};

/// Calls its task this many times, on one thread.
struct Calls(usize);

impl Workers for Calls {
    fn count(&self) -> usize {
        3
    }
    fn run(&self, task: &(dyn Fn() + Sync)) {
        (0..self.0).for_each(|_| task());
    }
}

pub fn team(workers: impl Workers + 'static, scratch: usize) -> Result<Option<&'static mut Team<'static>>> {
    let team = Team::new(memory(Team::bytes(workers.count(), scratch)), Box::leak(Box::new(workers)))?;
    Ok(Some(Box::leak(Box::new(team))))
}

#[test]
fn any_workers_give_the_same_bits() -> Result {
    let (mut filter, scratch) = (tracker(Options::default())?, Tracker::scratch_bytes(COUNT));
    assert_eq!(filter.scratch_needed(), scratch);
    filter.run(&SERIES)?;
    let alone = filter.column(0).to_vec();
    for team in
        [team(Threads::new(3).unwrap(), scratch)?, team(Calls(0), scratch)?, team(Calls(5), scratch)?, None]
    {
        filter.set_team(team).and(filter.reset(0)).and(filter.run(&SERIES))?;
        assert_eq!(filter.column(0), alone);
    }
    assert_eq!(refusal(filter.set_team(team(Calls(1), 0)?)), Status::BufferTooSmall);

    let (mut alone, mut shared) =
        (batch(Normal(0.0), Kernel::default())?, batch(Normal(0.0), Kernel::default())?);
    shared.set_team(team(Threads::new(2).unwrap(), Batch::scratch_bytes(256))?)?;
    assert_eq!(alone.run(5).map(|()| alone.column(0))?, shared.run(5).map(|()| shared.column(0))?);

    let (mut alone, mut shared) = (sampler(Default::default())?, sampler(Default::default())?);
    shared.set_team(team(Threads::new(2).unwrap(), Posterior::scratch_bytes(COUNT))?)?;
    assert_eq!(alone.run().map(|()| alone.column(0))?, shared.run().map(|()| shared.column(0))?);
    Ok(())
}

#[test]
fn a_task_may_use_its_own_threads() {
    let (sender, ended) = std::sync::mpsc::channel();
    std::thread::spawn(move || {
        let (threads, both, inner) = (Threads::new(2).unwrap(), Barrier::new(2), AtomicUsize::new(0));
        // The second round needs the threads to be free again.
        for _ in 0..2 {
            threads.run(&|| {
                both.wait();
                threads.run(&|| _ = inner.fetch_add(1, Ordering::Relaxed));
            });
        }
        sender.send(inner.into_inner())
    });
    assert_eq!(ended.recv_timeout(std::time::Duration::from_secs(20)), Ok(4));
}

#[test]
fn a_panic_on_another_thread_reaches_the_caller() -> Result {
    type Shared<'a> = System<'a, Hidden, COUNT>;
    let threads = Threads::new(2).unwrap();
    let mut team = Team::new(memory(Team::bytes(2, Shared::scratch_bytes(COUNT))), &threads)?;
    let mut system = Shared::new(memory(Shared::BYTES), Hidden(0.9), Options::default())?;
    system.set_team(Some(&mut team))?;

    // The caller's part waits for the other thread, which must so take one.
    let (caller, met) = (std::thread::current().id(), AtomicBool::new(false));
    let potential = |_: &State<Hidden>| {
        if std::thread::current().id() != caller {
            met.store(true, Ordering::Relaxed);
            std::panic::panic_any(42);
        }
        let began = std::time::Instant::now();
        while !met.load(Ordering::Relaxed) {
            assert!(began.elapsed().as_secs() < 20, "no other thread took a part");
            std::thread::yield_now();
        }
        0.0
    };
    let panic =
        std::panic::catch_unwind(std::panic::AssertUnwindSafe(|| system.weight_by(potential))).unwrap_err();
    assert_eq!(panic.downcast_ref(), Some(&42));
    system.weight_by(|_| 1.0)?;
    close(system.log_z(), 1.0);
    Ok(())
}

#[test]
fn nested_filters_give_the_same_bits_too() -> Result {
    type Group<'a> = Islands<'a, Hidden, 9>;
    type Nested<'a> = Smc2<'a, Coefficient, 65>;
    let results = |workers| -> Result<[f64; 2]> {
        let (outer, inner) = (Options::seeded(1), Inner::of(32));
        let mut islands = Group::new(memory(Group::bytes(9, 32)), Hidden(0.9), outer, inner)?;
        let mut nested =
            Nested::new(memory(Nested::bytes(65, 32)), Coefficient, outer, inner, Moves::default())?;
        islands.set_team(team(Threads::new(workers).unwrap(), Group::scratch_bytes(32))?)?;
        nested.set_team(team(Threads::new(workers).unwrap(), Nested::scratch_bytes(32))?)?;
        islands.run(&SERIES).and(nested.run(&SERIES)).map(|()| [islands.log_z(), nested.log_z()])
    };
    assert_eq!(results(1)?, results(3)?);
    Ok(())
}
