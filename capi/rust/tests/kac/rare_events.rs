use crate::models::*;

/// Independent N(0, 1) states.
struct Draws;
gaussian_start!(Draws);

impl Markov for Draws {
    fn advance(&self, x: &mut State<Self>, noise: Noise<Self>) {
        x[0] = noise.normal(0);
    }
}

impl Twist for Draws {
    fn twist(&self, x: &State<Self>) -> f64 {
        x[0] / 2.0
    }
}

impl Confined for Draws {
    fn inside(&self, x: &State<Self>) -> bool {
        x[0] > 0.0
    }
    const OBSERVABLE: Option<Value<Self>> = Some(|_, x| x[0] * x[0]);
}

impl Scored for Draws {
    fn score(&self, x: &State<Self>) -> f64 {
        if (-1.0..2.0).contains(&x[0]) { x[0] } else { x[0] * f64::INFINITY }
    }
}

/// The same states, given that each is positive.
struct Positive;
gaussian_start!(Positive);

impl Markov for Positive {
    fn advance(&self, x: &mut State<Self>, noise: Noise<Self>) {
        x[0] = noise.normal(0).abs();
    }
}

impl Confined for Positive {
    fn inside(&self, _: &State<Self>) -> bool {
        true
    }
    const LOG_STAYING: Option<Value<Self>> = Some(|_, _| math::log(0.5));
}

/// Phi(-1) and Phi(-2), from tables.
const TAILS: [f64; 2] = [0.158655253931457, 0.0227501319481792];

#[test]
fn twisting_is_undone() -> Result {
    type Tail<'a> = Twisted<'a, Draws, COUNT>;
    let mut twisted = Box::new(Tail::new(memory(Tail::BYTES), Draws, Options::default())?);
    repeats_agree(0, [TAILS[1], log_normal(2.0, 1.0).exp() / TAILS[1]], |seed| {
        twisted.reset(seed).and(twisted.run(3))?;
        let probability = twisted.probability(|x| x[0] > 2.0)?;
        close(twisted.log_expectation(|x| f64::from(x[0] > 2.0))?, probability.ln());
        close(twisted.log_probability(|x| x[0] > 2.0)?, probability.ln());
        close(twisted.expectation(|x| f64::from(x[0] > 2.0))?, probability);
        let mean = twisted.conditional_expectation(|x| x[0], |x| x[0] > 2.0)?;
        twisted.condition(|x| x[0] > 2.0)?;
        close(twisted.cloud().log_z(), probability.ln());
        Ok([probability, mean])
    })
}

#[test]
fn confinement_finds_the_half_normal() -> Result {
    type Killed<'a> = Confinement<'a, Draws, 256>;
    let long_run = ConfinementOptions { burn_in: 32, bins: 2, coordinate: 0, low: 0.0, high: 2.0 };
    let mut killed =
        Box::new(Killed::new(memory(Killed::bytes_with_bins(256, 2)), Draws, Options::default(), long_run)?);
    killed.reset(1).and(killed.run(4000))?;
    agrees(killed.eigenvalue()?, 0.5);
    agrees(killed.log_eigenvalue()?, 0.5_f64.ln());
    agrees(killed.stationary_mean()?, 1.0);
    let (mut masses, mut errors) = ([0.0; 2], [0.0; 2]);
    killed.stationary_histogram(&mut masses, &mut errors)?;
    agrees(Estimate { value: masses[1], error: errors[1] }, 2.0 * (TAILS[0] - TAILS[1]));

    type Kept<'a> = Confinement<'a, Positive, 8>;
    let mut kept = Kept::new(memory(Kept::BYTES), Positive, Options::default(), Default::default())?;
    kept.run(3)?;
    close(kept.log_z(), 0.125_f64.ln());
    Ok(())
}

#[test]
fn splitting_finds_which_tail_comes_first() -> Result {
    type Race<'a> = Splitting<'a, Draws, 256>;
    let mut race = Box::new(Race::new(memory(Race::BYTES), Draws, SplittingOptions::default())?);
    assert_eq!(refusal(race.run(1)), Status::CapReached);
    repeats_agree(1, [(TAILS[1] / (TAILS[0] + TAILS[1])).ln()], |seed| {
        race.reset(seed).and(race.run(u64::MAX)).map(|()| [race.log_probability()])
    })?;
    assert!(race.column(0).iter().all(|&x| x >= 2.0) && race.payloads() == [7; 256]);
    assert!(race.level() > 0.0 && race.levels() > 1 && race.moves() > 256);
    Ok(())
}

/// Its top eigenvalue is 4, and the left eigenvector is (1/2, 1/2).
const MATRIX: [f64; 4] = [1.0, 2.0, 3.0, 2.0];

struct ByRows<const LENGTH: usize>;

impl<const LENGTH: usize> Rows for ByRows<LENGTH> {
    type Real = f64;
    const ROW_LENGTH: usize = LENGTH;

    fn states(&self) -> u32 {
        2
    }
    fn row(&self, state: u32, mut entry: impl FnMut(u32, f64)) {
        (0..2).for_each(|column| entry(column, MATRIX[(2 * state + column) as usize]));
    }
}

#[test]
fn spectrum_in_both_forms() -> Result {
    type Top<'a> = Spectrum<'a, f64, COUNT>;
    let (options, long_run) = (Options::default(), SpectrumOptions { burn_in: 32, ..Default::default() });
    let room = || memory(Top::bytes(COUNT, 2, 2));
    for (mut spectrum, first) in [
        (
            Top::dense(
                memory(Top::dense_bytes(COUNT, 2)),
                &MATRIX,
                options,
                SpectrumOptions { transpose: true, ..long_run },
            )?,
            0.4,
        ),
        (Top::by_rows(room(), &ByRows::<2>, options, SpectrumOptions { tracked: 2, ..long_run })?, 0.5),
    ] {
        spectrum.reset(1).and(spectrum.run(1000))?;
        agrees(spectrum.eigenvalue()?, 4.0);
        agrees(spectrum.log_eigenvalue()?, 4_f64.ln());
        let (mut entries, mut errors) = ([0.0; 2], [0.0; 2]);
        spectrum.eigenvector(&mut entries, &mut errors)?;
        agrees(Estimate { value: entries[0], error: errors[0] }, first);
        assert!(spectrum.payloads().iter().all(|&state| state < 2));
    }
    assert_eq!(
        refusal(Top::by_rows(room(), &ByRows::<1>, options, long_run).and_then(|mut top| top.run(1))),
        Status::TooLarge
    );
    assert_eq!(refusal(Top::dense(room(), &MATRIX[1..], options, long_run)), Status::BadDimension);
    Ok(())
}

#[test]
fn walks_of_three_steps_are_counted() -> Result {
    type Square<'a> = Walks<'a, f64, 2, 256>;
    let mut walks = Square::new(memory(Square::bytes(256, 3)), 3, Options::default())?;
    // By enumeration there are 4, 12 and 36 walks, whose squared lengths add up to 4, 32 and 164.
    repeats_agree(0, [164.0 / 36.0, (1.0 + 32.0 / 12.0 + 164.0 / 36.0) / 3.0], |seed| {
        walks.reset(seed).and(walks.run(3))?;
        Ok([walks.end_to_end()?, walks.path_average()?])
    })?;
    close(walks.log_z(), 36_f64.ln());
    let mut sites = [[9; 2]; 4];
    walks.resample().and(walks.sites(1, &mut sites))?;
    assert_eq!((sites[0], f64::from(sites[3][1])), ([0, 0], walks.column(1)[1]));
    assert_eq!(refusal(walks.run(1)), Status::Full);
    Ok(())
}
