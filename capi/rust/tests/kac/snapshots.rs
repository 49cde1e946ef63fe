//! Snapshots, against those that C++ saves of the runs in tests/snapshot/problems.hpp.

use crate::golden::Hash;
use crate::models::*;
use crate::snapshot_models::*;

const FIXTURES: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../../tests/snapshot/fixtures/1");

fn room() -> &'static mut [Word] {
    memory(1 << 16)
}

fn filter<R: Real>(seed: u64) -> Result<Filter<'static, Counted<R>, 12>> {
    Filter::new(room(), Counted::default(), Options::seeded(seed))
}

fn history<R: Real>() -> Result<History<'static, Counted<R>, 12>> {
    History::new(room(), HistoryOptions { capacity: 3, ring: true, noise: false })
}

fn backward<R: Real>() -> Result<Backward<'static, Counted<R>, 12>> {
    Backward::new(room(), BackwardOptions { capacity: 3, paths: 5, ..Default::default() })
}

/// Restores the last snapshot of a fixture, which is of its last object in double, and checks its estimate.
#[track_caller]
fn opens<T: Saveable>(name: &str, object: Result<T>, estimate: fn(&mut T) -> Result<f64>) {
    let file = std::fs::read(format!("{FIXTURES}/{name}.kac")).unwrap();
    let (mut snapshot, mut object) = (&file[..], object.unwrap());
    while let rest @ [_, ..] = &snapshot[describe_snapshot(snapshot).unwrap().bytes..] {
        snapshot = rest;
    }
    let info = object.restore(snapshot).unwrap();
    assert_eq!((info.format_version, info.real_bytes, info.bytes), (1, 8, snapshot.len()));
    assert_eq!(info.same_streams, info.stream_version == stream_version());
    assert_eq!(describe_snapshot(&object.save_to_vec().unwrap()).unwrap().kind, info.kind);

    let estimates = std::fs::read_to_string(format!("{FIXTURES}/estimates.txt")).unwrap();
    let line = estimates.lines().find(|line| line.split(' ').next() == Some(name)).unwrap();
    close(estimate(&mut object).unwrap(), line.rsplit(' ').next().unwrap().parse().unwrap());
}

fn log_z(cloud: &mut impl Cloud<Real = f64>) -> Result<f64> {
    Ok(cloud.log_z())
}

/// These runs are too short for their errors to be trusted.
fn long_run(estimate: Result<Estimate<f64>>) -> Result<f64> {
    estimate.or_else(|error| error.estimate.ok_or(error)).map(|estimate| estimate.value + estimate.error)
}

#[test]
fn the_fixtures_of_filters_and_their_companions_open() {
    let (model, options) = (Counted::<f64>::default(), Options::seeded(2));
    opens("resampler", Resampler::<f64, 12>::new(room()), |r| {
        Ok(r.log_mean_weight() + r.effective_sample_size())
    });
    opens("system", System::<_, 12>::new(room(), model, options), log_z);
    opens("filter", filter(2), log_z);
    opens("history", history(), |history| Ok(history.at(history.first_step())?.mean()?[0]));
    opens("fixed_lag", FixedLag::<Counted, 12>::new(room(), 5), |lag| {
        Ok(lag.at(lag.first_step())?.mean()?[0])
    });
    opens("lineage", Lineage::<f64, 12, 1>::new(room()), |lineage| Ok(lineage.sums().mean()?[0]));
    let rejuvenator = Rejuvenator::<_, 12>::new(room(), Still, Kernel::default(), Default::default());
    opens("rejuvenator", rejuvenator, |moves| Ok(moves.acceptance_rate()));
    opens(
        "refresher",
        Refresher::<Counted, 12>::new(room(), Default::default()),
        |r| Ok(r.acceptance_rate()),
    );
    opens("kalman", Kalman::<f64, 2, 2>::new(room(), &KalmanModel::default(), 3), |kalman| {
        let mut laws = [Moments::default()];
        kalman.smoothed(kalman.first_time(), &mut laws).map(|()| kalman.log_likelihood() + laws[0].mean[0])
    });
    opens("interacting", Interacting::<_, 12>::new(room(), Bare::default(), options), |filter| {
        Ok(filter.log_z() + filter.state(Law::BeforeWeighting)?.mean[0])
    });
    let outer = Options { when: When::EveryStep, ..options };
    opens("islands", Islands::<_, 3>::new(room(), model, outer, Inner::of(12)), log_z);
}

#[test]
fn the_fixtures_of_chains_and_samplers_open() {
    let (model, bare, options) = (Counted::<f64>::default(), Bare::default(), Options::seeded(2));
    let chains = ChainsOptions { warm_up: Some(20), thinning: 2, ..Default::default() };
    opens("chains", Chains::<_, 3>::new(room(), bare, Kernel::guided_walk(), chains), |chains| {
        chains.mean(0)
    });
    let annealing = SamplerOptions { form: Form::Annealing, moves: 2, ..Default::default() };
    opens("sampler", Sampler::<_, 12>::new(room(), model, Kernel::default(), annealing), |sampler| {
        Ok(sampler.log_z() + sampler.best_state().unwrap()[0] + sampler.schedule()[0])
    });
    let gibbs = PathOptions { method: PathMethod::BackwardGibbs, ..PathOptions::seeded(2) };
    opens("path_chain", PathChain::<_, 12>::new(room(), model, &OBSERVATIONS[..3], gibbs), |chain| {
        chain.mean(0)
    });
    let pmmh = PmmhOptions { chains: 2, warm_up: Some(8), correlation: 0.5, ..Default::default() };
    opens("pmmh", Pmmh::<_, 12>::new(room(), bare, &OBSERVATIONS[..3], pmmh), |pmmh| pmmh.mean(0));
    opens("smc2", Smc2::<_, 12>::new(room(), bare, options, Inner::of(2), Moves::default()), |s| {
        Ok(s.log_evidence())
    });
    opens("kalman_sampler", KalmanSampler::<_, 12>::new(room(), bare, options, Moves::default()), |s| {
        Ok(s.log_evidence())
    });
}

#[test]
fn the_fixtures_of_rare_events_open() {
    let (bare, options) = (Bare::default(), Options::seeded(2));
    opens("twisted", Twisted::<_, 12>::new(room(), bare, options), |twisted| log_z(&mut twisted.cloud()));
    let short = SpectrumOptions { burn_in: 32, ..Default::default() };
    let spectrum = Spectrum::<f64, 12>::dense(room(), &[1.0, 0.5, 0.25, 1.0], options, short);
    opens("spectrum", spectrum, |spectrum| long_run(spectrum.log_eigenvalue()));
    let binned = ConfinementOptions { burn_in: 32, bins: 2, coordinate: 0, low: -2.0, high: 2.0 };
    opens("confinement", Confinement::<_, 12>::new(room(), bare, options, binned), |c| {
        long_run(c.stationary_mean())
    });
    opens("walks", Walks::<f64, 2, 12>::new(room(), 15, options), log_z);
    opens("splitting", Splitting::<_, 12>::new(room(), bare, SplittingOptions::seeded(2)), |s| Ok(s.level()));
}

/// The case `backward` of tests/determinism/snapshots.cpp: the bytes of a filter, its history and paths that are
/// half drawn, and then the estimate of the run, which either goes straight on or is resumed in other objects.
fn hash_backward<R: Real>(precision: &str) -> Result {
    let (model, mut buffer) = (Counted::<R>::default(), [0; 4096]);
    for resumes in [false, true] {
        let (mut filter, mut history, mut backward) =
            (filter::<R>(1 + u64::from(resumes))?, history()?, backward()?);
        if !resumes {
            for y in &OBSERVATIONS[..3] {
                filter.step(&R::of(*y))?;
                history.record(&mut filter)?;
            }
            backward.start(&mut history, 7)?.step(&model, &())?;
        }
        let (mut hash, mut end) = (Hash::default(), 0);
        for object in [&mut filter as &mut dyn Saveable<Precision = R>, &mut history, &mut backward] {
            if resumes {
                assert!(object.restore(&buffer[end..])?.same_streams);
            }
            let snapshot = object.save(&mut buffer[end..])?;
            assert_eq!(snapshot.len(), object.snapshot_bytes());
            snapshot.iter().for_each(|&byte| hash.word(byte));
            end += snapshot.len();
        }
        let mut paths = backward.set_history(&mut history)?;
        paths.step(&model, &())?;
        hash.reals(&paths.at(paths.reached())?.mean()?[..1]);
        hash.assert_golden(&format!("snapshot/backward/{precision}"));
    }
    Ok(())
}

#[test]
fn the_bytes_are_those_that_c_saves() -> Result {
    hash_backward::<f32>("float").and(hash_backward::<f64>("double"))
}

#[test]
fn a_run_resumes_bit_for_bit_in_another_object() -> Result {
    let (mut original, mut resumed) = (tracker(Options::seeded(1))?, tracker(Options::seeded(2))?);
    original.run(&SERIES[..4])?;
    assert_eq!(resumed.restore(&original.save_to_vec()?)?.kind, "filter");
    original.run(&SERIES[4..])?;
    resumed.run(&SERIES[4..])?;
    assert_eq!((resumed.column(0), resumed.log_z()), (original.column(0), original.log_z()));
    assert_eq!(resumed.save_to_vec()?, original.save_to_vec()?);
    Ok(())
}

#[test]
fn a_refusal_names_its_cause_and_changes_nothing() -> Result {
    let mut target = filter::<f64>(2)?;
    target.run(&OBSERVATIONS)?;
    let (before, good) = (target.save_to_vec()?, filter::<f64>(1)?.save_to_vec()?);
    let altered = |at: usize| [&good[..at], &[!good[at]], &good[at + 1..]].concat();
    let mut larger = Filter::<Counted, 13>::new(room(), Counted::default(), Options::default())?;
    for (snapshot, status, argument) in [
        (altered(0), Status::NotASnapshot, "snapshot"),
        (good[..99].to_vec(), Status::SnapshotTruncated, "snapshot"),
        (altered(99), Status::SnapshotDamaged, "snapshot"),
        (std::fs::read(format!("{FIXTURES}/filter.kac")).unwrap(), Status::SnapshotMismatch, "precision"),
        (history::<f64>()?.save_to_vec()?, Status::SnapshotMismatch, "kind"),
        (larger.save_to_vec()?, Status::SnapshotMismatch, "count"),
    ] {
        let error = target.restore(&snapshot).unwrap_err();
        assert_eq!((error.status, error.argument), (status, Some(argument)));
        assert_eq!(target.save_to_vec()?, before);
        assert!(format!("{error:?}").starts_with(&format!("{status:?}: {}", status.message())));
    }
    assert!(format!("{target:?}").contains("Filter<"));
    assert_eq!(refusal(describe_snapshot(&good[..99])), Status::SnapshotTruncated);
    assert_eq!(refusal(target.save(&mut [0; 99])), Status::BufferTooSmall);
    assert_eq!(refusal(backward::<f64>()?.set_history(&mut history()?)), Status::TooEarly);
    Ok(())
}
