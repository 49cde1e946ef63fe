use crate::models::*;

/// Hidden(0.9) with a shift for its control, the optimal proposal and the exact look ahead.
struct Adapted {
    injection: f64,
}
gaussian_start!(Adapted);

fn adapt(x: &mut State<Adapted>, noise: Noise<Adapted>, mean: f64, y: f64) -> f64 {
    x[0] = (mean + y) / 2.0 + noise.normal(0) * 0.5_f64.sqrt();
    log_normal(x[0] - mean, 1.0) - log_normal(x[0] - (mean + y) / 2.0, 0.5)
}

impl HiddenMarkov for Adapted {
    type Observation = f64;
    type Control = f64;

    fn advance(&self, x: &mut State<Self>, noise: Noise<Self>, shift: &f64) {
        x[0] = 0.9 * x[0] + shift + noise.normal(0);
    }
    fn log_potential(&self, x: &State<Self>, y: &f64) -> f64 {
        log_normal(y - x[0], 1.0)
    }
    fn injection(&self) -> f64 {
        self.injection
    }

    const PROPOSE_START: Option<fn(&Self, &mut State<Self>, Noise<Self>, &f64) -> f64> =
        Some(|_, x, noise, &y| adapt(x, noise, 0.0, y));
    const PROPOSE: Option<fn(&Self, &mut State<Self>, Noise<Self>, &f64, &f64) -> f64> =
        Some(|_, x, noise, &y, shift| adapt(x, noise, 0.9 * x[0] + shift, y));
    const LOOK_AHEAD: Option<fn(&Self, &State<Self>, &f64, &f64) -> f64> =
        Some(|_, x, y, shift| log_normal(y - 0.9 * x[0] - shift, 2.0));
    const INJECT: Option<fn(&Self, &mut State<Self>, Noise<Self>, &f64)> =
        Some(|_, x, _, &shift| x[0] = shift);
}

#[test]
fn guided_auxiliary_and_injecting() -> Result {
    type Guided<'a> = Filter<'a, Adapted, 256>;
    let options = Options { when: When::EveryStep, ..Options::default() };
    let mut filter = Guided::new(memory(Guided::BYTES), Adapted { injection: 0.0 }, options)?;
    repeats_agree(1, [EXACT.log_likelihood, EXACT.means[9]], |seed| {
        filter.reset(seed)?;
        filter.run(Series::new(&SERIES).with_controls(&[0.0; 10]))?;
        // Full adaptation leaves the weights equal.
        close(filter.effective_sample_size(), 256.0);
        Ok([filter.log_likelihood(), filter.mean()?[0]])
    })?;
    filter.model_mut().injection = 1.0;
    filter.predict(&5.0)?;
    assert_eq!((filter.column(0), filter.model().injection), (&[5.0; 256][..], 1.0));
    Ok(())
}

#[test]
fn a_series_is_its_steps() -> Result {
    let (mut whole, mut stepped) = (tracker(Options::seeded(1))?, tracker(Options::seeded(1))?);
    whole.run(Series::new(&SERIES[..3]).with_missing(&[false, true, false]))?;
    stepped.step(&SERIES[0])?;
    stepped.step_with(None, &())?;
    stepped.step(&SERIES[2])?;
    assert_eq!((whole.column(0), whole.time()), (stepped.column(0), 2));
    assert!(whole.column(1).is_empty() && whole.payloads() == [7; COUNT]);
    Ok(())
}

#[test]
fn refusals_carry_their_cause() -> Result {
    let mut filter = tracker(Options::default())?;
    filter.run(&SERIES)?;
    filter.column_mut(0)[5] = f64::NAN;
    let error = filter.update(&0.0).unwrap_err();
    assert_eq!((error.status, error.step, error.particle), (Status::BadWeight, Some(9), Some(5)));
    assert_eq!(error.to_string(), format!("{} [step 9] [particle 5]", Status::BadWeight.message()));
    assert_eq!(filter.quantile(1, 0.5).unwrap_err().argument, Some("coordinate"));
    assert_eq!(refusal(filter.weights(&mut [0.0; 3])), Status::BadCount);
    assert_eq!(filter.run(Series::new(&SERIES).with_missing(&[true])).unwrap_err().argument, Some("missing"));
    assert_eq!(filter.run(Series::new(&SERIES).with_controls(&[()])).unwrap_err().argument, Some("controls"));

    let mut words = heap(Tracker::BYTES - 8);
    assert_eq!(refusal(Tracker::new(&mut words, Hidden(0.9), Options::default())), Status::BufferTooSmall);
    for (count, status) in [(0, Status::BadCount), (usize::MAX, Status::TooLarge)] {
        assert_eq!(refusal(Filter::new(dynamic(&mut words, count), Hidden(0.9), Options::default())), status);
        assert_eq!(Filter::<Hidden>::bytes(count), 0);
    }
    assert_eq!(History::<Hidden>::bytes(COUNT, usize::MAX), 0);
    Ok(())
}

payload! { struct Tally { sum: f64, visits: [u32; 2] } }

#[test]
fn a_host_drives_a_plain_system() -> Result {
    type Driven<'a> = System<'a, Plain<[f64; 1], Tally>, 2>;
    let mut system = Driven::new(memory(Driven::BYTES), Plain::default(), Options::default())?;
    system.column_mut(0).copy_from_slice(&[1.0, 3.0]);
    system.payloads_mut()[1] = Tally { sum: 2.0, visits: [0, 1] };
    system.advance_by(|x, _| x.payload_mut().sum += x[0])?;
    system.weight_by(|x| math::log(x[0]))?;
    close(system.log_z(), 2_f64.ln());
    close(system.expectation(|x| x.payload().sum + f64::from(x.payload().visits[1]))?, 4.75);
    system.reset(1)?;
    assert_eq!(system.column(0), [0.0; 2]);
    Ok(())
}

#[test]
fn islands_pool_their_filters() -> Result {
    type Group<'a> = Islands<'a, Hidden, 32>;
    let independent = Options { when: When::Never, ..Options::default() };
    let mut islands =
        Box::new(Group::new(memory(Group::bytes(32, 256)), Hidden(0.9), independent, Inner::of(256))?);
    repeats_agree(1, [EXACT.log_likelihood, EXACT.means[9], EXACT.variances[9]], |seed| {
        islands.reset(seed)?;
        islands.step(&SERIES[0])?;
        islands.run(&SERIES[1..])?;
        Ok([islands.log_z(), islands.state().mean()?[0], islands.state().variance()?[0]])
    })?;
    agrees(islands.estimate_log_z()?, EXACT.log_likelihood);
    assert_eq!((islands.dimension(), islands.mean()?, islands.payloads().len()), (0, [], 32));
    let mut state = islands.state();
    close(state.expectation(|x| x[0])?, state.moments()?.mean[0]);
    close(state.covariance()?[0][0], state.variance()?[0]);
    assert_eq!(state.member(31)?.payloads(), [7; 256]);
    Ok(())
}

/// Independent N(0, 1) states, weighted by exp(x), whose mean is exp(1 / 2).
struct Tilted;
gaussian_start!(Tilted);

impl HiddenMarkov for Tilted {
    type Observation = ();
    type Control = ();

    fn advance(&self, x: &mut State<Self>, noise: Noise<Self>, _: &()) {
        x[0] = noise.normal(0);
    }
    fn log_potential(&self, x: &State<Self>, _: &()) -> f64 {
        x[0]
    }
}

#[test]
fn islands_need_no_observations() -> Result {
    type Group<'a> = Islands<'a, Tilted, 8>;
    let mut islands = Group::new(memory(Group::bytes(8, 64)), Tilted, Options::default(), Inner::of(64))?;
    repeats_agree(1, [2.0], |seed| {
        islands.reset(seed)?;
        islands.iterate(4).map(|()| [islands.log_z()])
    })
}

#[test]
fn a_wide_particle_moves_in_and_beyond_whole_tiles() -> Result {
    type Wide<'a> = System<'a, Plain<[f32; 6], u32>, 75>;
    let mut system = Wide::new(memory(Wide::BYTES), Plain::default(), Options::default())?;
    system.advance_by(|x, _| **x = std::array::from_fn(|k| (100 * k + x.index()) as f32))?;
    system.advance_by(|x, _| {
        x.rotate_left(1);
        *x.payload_mut() = x[5] as u32;
    })?;
    for k in 0..6 {
        assert_eq!(system.column(k), Vec::from_iter((0..75).map(|i| (100 * ((k + 1) % 6) + i) as f32)));
    }
    assert_eq!(system.payloads(), Vec::from_iter(0..75));
    Ok(())
}
