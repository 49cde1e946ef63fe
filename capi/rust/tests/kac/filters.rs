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
    stepped.run(&SERIES[..0])?;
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

#[test]
fn a_refused_init_names_its_argument() {
    let options = Options { when: When::BelowThreshold(2.0), ..Options::default() };
    let error = tracker(options).unwrap_err();
    assert_eq!(error.to_string(), format!("{} [argument threshold]", Status::BadThreshold.message()));
    let error = Tracker::new(&mut heap(8), Hidden(0.9), Options::default()).unwrap_err();
    assert_eq!(error.argument, Some("buffer"));
}

#[test]
fn a_bootstrap_filter_is_the_same_one() -> Result {
    let mut full = tracker(Options::seeded(1))?;
    let mut small = Tracker::bootstrap(memory(Tracker::BYTES), Hidden(0.9), Options::seeded(1))?;
    full.run(&SERIES)?;
    small.run(&SERIES)?;
    assert_eq!((small.column(0), small.log_z()), (full.column(0), full.log_z()));
    let options = Options { scheme: Scheme::Residual, ..Options::default() };
    let error = Tracker::bootstrap(memory(Tracker::BYTES), Hidden(0.9), options).unwrap_err();
    assert_eq!((error.status, error.argument), (Status::NotBootstrap, Some("scheme")));
    Ok(())
}

/// It uses all that a particle has, one at a time or by blocks.
struct Swaying<const BLOCKS: bool>;

impl<const BLOCKS: bool> Model for Swaying<BLOCKS> {
    type Real = f64;
    type Coordinates = [f64; 2];
    type Payload = u32;
    const NORMALS: usize = 2;
    const UNIFORMS: usize = 2;

    fn start(&self, _: &mut State<Self>, _: Noise<Self>) {}
}

impl<const BLOCKS: bool> HiddenMarkov for Swaying<BLOCKS> {
    type Observation = f64;
    type Control = f64;

    fn advance(&self, x: &mut State<Self>, noise: Noise<Self>, push: &f64) {
        assert!(!BLOCKS);
        **x = [math::sin(x[0] + noise.normal(1)), push * noise.uniform(1)];
        *x.payload_mut() = noise.generator().next_u32() % 3 + x.index() as u32 + x.step() as u32;
    }
    fn log_potential(&self, x: &State<Self>, y: &f64) -> f64 {
        assert!(!BLOCKS);
        y * x[0] + x[1] + f64::from(x.payload() % 2)
    }

    const ADVANCE_BLOCK: Option<fn(&Self, &mut Block<Self>, &BlockNoise<Self>, &f64)> =
        if BLOCKS { Some(Self::advance_block) } else { None };
    const LOG_POTENTIAL_BLOCK: Option<fn(&Self, &Block<Self>, &f64, &mut [f64])> =
        if BLOCKS { Some(Self::log_potential_block) } else { None };
}

impl<const BLOCKS: bool> Swaying<BLOCKS> {
    fn advance_block(&self, block: &mut Block<Self>, noise: &BlockNoise<Self>, push: &f64) {
        let (count, offset) = (block.count(), block.first() as u32 + block.step() as u32);
        assert!(count <= BLOCK);
        let [angles, pushes] = block.columns_mut();
        for i in 0..count {
            (angles[i], pushes[i]) = (angles[i] + noise.normals(1)[i], push * noise.uniforms(1)[i]);
        }
        math::sin_array(angles);
        for (i, payload) in block.payloads_mut().iter_mut().enumerate() {
            *payload = noise.generator(i).next_u32() % 3 + i as u32 + offset;
        }
    }

    fn log_potential_block(&self, block: &Block<Self>, y: &f64, values: &mut [f64]) {
        let [angles, pushes] = block.columns();
        for (i, value) in values.iter_mut().enumerate() {
            *value += y * angles[i] + pushes[i] + f64::from(block.payloads()[i] % 2);
        }
    }
}

#[test]
fn blocks_give_the_bits_of_single_particles() -> Result {
    fn run<const BLOCKS: bool>() -> Result<(f64, Vec<f64>, Vec<u32>)> {
        let words = memory(Filter::<Swaying<BLOCKS>, 1100>::BYTES);
        let mut filter = Filter::<_, 1100>::new(words, Swaying::<BLOCKS>, Options::seeded(1))?;
        filter.run(Series::new(&SERIES).with_controls(&[0.5; 10]))?;
        Ok((filter.log_z(), filter.column(0).to_vec(), filter.payloads().to_vec()))
    }
    assert_eq!(run::<true>()?, run::<false>()?);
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
