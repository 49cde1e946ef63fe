use crate::models::*;

#[test]
fn smoothers_agree_with_the_kalman_smoother() -> Result {
    type Past<'a> = History<'a, Hidden, COUNT>;
    let mut filter = tracker(Options::default())?;
    let mut history =
        Past::new(memory(Past::bytes(COUNT, 10)), HistoryOptions { capacity: 10, ..Default::default() })?;
    let mut lagged = FixedLag::<Hidden, COUNT>::new(memory(FixedLag::<Hidden>::bytes(COUNT, 3)), 3)?;
    let options = BackwardOptions { capacity: 10, paths: 256, ..Default::default() };
    let mut backward = Backward::new(memory(Backward::<Hidden>::bytes(COUNT, 10, 256)), options)?;
    repeats_agree(0, [EXACT.smoothed[6], EXACT.smoothed[2]], |seed| {
        filter.reset(seed).and(history.reset()).and(lagged.reset())?;
        for y in &SERIES {
            filter.step(y).and(history.record(&mut *filter)).and(lagged.record(&mut *filter))?;
        }
        let mean = history.at(6)?.mean()?[0];
        close(lagged.at(6)?.mean()?[0], mean);
        close(history.expectation(|path| path.states[6][0])?, mean);

        let mut paths = backward.start(&mut history, seed)?;
        paths.step(filter.model(), &())?;
        assert!(paths.reached() == 8 && paths.densities() > 0);
        paths.run(filter.model(), &SERIES, 0)?;
        let early = paths.at(2)?.mean()?[0];
        close(paths.expectation(|path| path.states[2][0])?, early);
        let state = paths.path(5)?.states[2][0];
        assert_eq!(paths.at(2)?.column(0)[5], state);
        assert!((128..=256).contains(&paths.distinct(2)?));
        Ok([mean, early])
    })?;

    assert_eq!((history.first_step(), history.length(), lagged.first_step(), lagged.length()), (0, 10, 6, 4));
    assert_eq!(history.distinct(6)?, lagged.distinct(6)?);
    assert_eq!((history.column(9, 0), history.payloads(9)), (filter.column(0), filter.payloads()));
    close(math::log_sum_exp(history.log_weights(9)), 0.0);
    let parent = history.parents(9)[3];
    assert_eq!(history.line(3)?.indices[8..], [parent, 3]);
    assert_eq!(history.draw(&mut Generator::new(1, 0))?.payloads, [7; 10]);
    assert!(history.column(10, 0).is_empty());
    Ok(())
}

#[test]
fn noise_is_stored_in_its_own_shape() -> Result {
    type Noises<'a> = FixedLag<'a, Plain<[f64; 1]>, COUNT>;
    let mut filter = tracker(Options::default())?;
    let mut noises = Noises::of_noise(memory(Noises::bytes(COUNT, 1)), 1)?;
    filter.step(&1.0).and(noises.record(&mut *filter))?;
    assert_eq!(noises.at(0)?.column(0), filter.column(0));
    assert_eq!(
        refusal(Noises::new(memory(Noises::bytes(COUNT, 1)), 1)?.record(&mut *filter)),
        Status::BadDimension
    );
    Ok(())
}

#[test]
fn a_lineage_gives_errors_from_one_run() -> Result {
    type Sums<'a> = Lineage<'a, f64, COUNT, 2>;
    let filter = &mut *tracker(Options { scheme: Scheme::Multinomial, ..Options::seeded(1) })?;
    let mut lineage = Sums::new(memory(Sums::BYTES))?;
    lineage.follow(filter).and(lineage.reset())?;
    for y in &SERIES {
        filter.step(y)?;
        lineage.add(filter, |x, [steps, sum]| (*steps, *sum) = (*steps + 1.0, *sum + x[0]))?;
    }
    let log_z = lineage.log_z(filter)?;
    agrees(log_z, EXACT.log_likelihood);
    close(lineage.relative_variance(filter)?.sqrt(), log_z.error);
    agrees(lineage.mean(filter, 0)?, EXACT.means[9]);
    agrees(lineage.expectation(filter, |x| -x[0])?, -EXACT.means[9]);
    agrees(lineage.sum(filter, 1)?, EXACT.smoothed.iter().sum());
    close(lineage.sums().mean()?[0], 10.0);
    assert_eq!(
        lineage.eves()? as usize,
        std::collections::BTreeSet::from_iter(lineage.sums().ancestors()).len()
    );
    Ok(())
}

/// The law of X_0 given Y_0.
struct First(f64);
gaussian_start!(First);

impl Rejuvenation for First {
    const LOG_DENSITY: Option<Value<Self>> = Some(|model, x| log_normal(x[0] - model.0 / 2.0, 0.5));
}

#[test]
fn moves_after_resampling_keep_the_law() -> Result {
    let filter = &mut *tracker(Options::default())?;
    let options = RejuvenationOptions::default();
    let mut refresher = Refresher::new(memory(Refresher::<Hidden, COUNT>::BYTES), options)?;
    type Mover<'a> = Rejuvenator<'a, First, COUNT>;
    let mut mover =
        Box::new(Mover::new(memory(Mover::BYTES), First(SERIES[0]), Kernel::random_walk(), options)?);
    repeats_agree(1, [EXACT.log_likelihood, EXACT.means[0], EXACT.means[9]], |seed| {
        filter.reset(seed).and(mover.reset())?;
        filter.step(&SERIES[0]).and(mover.rejuvenate(filter))?;
        let first = filter.mean()?[0];
        refresher.step(filter, Some(&SERIES[1]), &()).and(refresher.run(filter, &SERIES[2..]))?;
        Ok([filter.log_likelihood(), first, filter.mean()?[0]])
    })?;
    assert!(
        [mover.acceptance_rate(), refresher.acceptance_rate()].iter().all(|rate| (0.1..0.9).contains(rate))
    );
    Ok(())
}

type Paths<'a> = PathChain<'a, Hidden, 32>;

#[test]
fn chains_on_paths_agree_too() -> Result {
    use PathMethod::*;
    for method in [ParticleGibbs, BackwardGibbs, AncestorGibbs, Pimh] {
        let options = PathOptions { method, burn_in: 20, ..Default::default() };
        let mut chain = Box::new(Paths::new(memory(Paths::bytes(32, 10, 0)), Hidden(0.9), &SERIES, options)?);
        chain.run(5020)?;
        let estimate = chain.estimate(2)?;
        agrees(estimate, EXACT.smoothed[2]);
        close(chain.mean(2)?, estimate.value);
        close(chain.effective_sample_size(2)?, effective(chain.variance(2)?, 5000, estimate));
        assert!(chain.r_hat(2)? < 1.05 && chain.acceptance_rate() > 0.1);
        assert_eq!(
            (chain.sweeps(), chain.draws(), chain.log_likelihood().is_nan()),
            (5020, 5000, method != Pimh)
        );
    }
    Ok(())
}

#[test]
fn particle_gibbs_updates_its_model() -> Result {
    let options = PathOptions::<Hidden> {
        method: PathMethod::BackwardGibbs,
        burn_in: 20,
        update: Some(|model, path, generator| {
            let sum = |k: usize| path.states.windows(2).map(|pair| pair[0][0] * pair[k][0]).sum::<f64>();
            let precision = 1.0 + sum(0);
            model.0 =
                distributions::normal::draw(generator, sum(1) / precision, precision.sqrt().recip()).unwrap();
        }),
        track: Some((1, |model, _, values| values[0] = model.0)),
        ..Default::default()
    };
    let mut chain = Box::new(Paths::new(memory(Paths::bytes(32, 10, 1)), Hidden(0.0), &SERIES, options)?);
    chain.run(10_000)?;
    agrees(chain.estimate(0)?, crate::parameters::COEFFICIENT);
    assert_ne!(chain.model().0, 0.0);
    chain.reset(1)?;
    assert!(chain.path().is_none());
    assert_eq!(refusal(chain.set_path(&[[1.0]; 10], &[])), Status::NullArgument);
    chain.set_path(&[[1.0]; 10], &[3; 10])?;
    assert!(chain.path().is_some_and(|path| path.states == [[1.0]; 10] && path.payloads == [3; 10]));
    Ok(())
}
