use crate::models::*;

/// A mean that is N(0, 1), and observations of it with noise N(0, 1).
pub struct Mean;
gaussian_start!(Mean);

impl Factors for Mean {
    const LOG_BASE: Option<Value<Self>> = Some(|_, x| log_normal(x[0], 1.0));

    fn log_factor(&self, x: &State<Self>, factor: usize) -> f64 {
        log_normal(SERIES[factor] - x[0], 1.0)
    }

    const LOG_PRODUCT: Option<fn(&Self, &State<Self>, usize) -> f64> =
        Some(|model, x, factors| (0..factors).map(|factor| model.log_factor(x, factor)).sum());
}

pub type Posterior<'a> = Sampler<'a, Mean, COUNT>;

pub fn sampler(options: SamplerOptions<f64>) -> Result<Box<Posterior<'static>>> {
    Posterior::new(
        memory(Posterior::bytes_with_capacity(COUNT, options.capacity)),
        Mean,
        Kernel::default(),
        options,
    )
    .map(Box::new)
}

#[test]
fn tempering_follows_its_schedule() -> Result {
    let schedule = [0.25, 0.5, 1.0];
    let mut sampler = sampler(SamplerOptions {
        schedule: &schedule,
        capacity: 3,
        chains: WASTE_FREE,
        ..SamplerOptions::seeded(1)
    })?;
    sampler.step()?;
    assert_eq!((sampler.temperature(), sampler.done(), sampler.chains()), (0.25, false, 64));
    sampler.run()?;
    assert!(sampler.done() && sampler.schedule() == schedule && sampler.best_state().is_none());
    agrees(sampler.estimate_log_z()?, log_normal(SERIES[0], 2.0));
    assert!(
        sampler.kernel_steps() > COUNT as u64 && sampler.scale() > 0.0 && sampler.acceptance_rate() > 0.1
    );
    sampler.reset(2)?;
    assert_eq!((sampler.temperature(), sampler.level()), (0.0, f64::NEG_INFINITY));
    Ok(())
}

#[test]
fn data_come_in_one_by_one() -> Result {
    let mut sampler = sampler(SamplerOptions { form: Form::Data, moves: 3, ..Default::default() })?;
    repeats_agree(0, [SERIES.iter().sum::<f64>() / 11.0, 1.0 / 11.0], |seed| {
        sampler.reset(seed).and(sampler.add(10)).and(sampler.run())?;
        assert_eq!(sampler.factor(), 9);
        Ok([sampler.mean()?[0], sampler.variance()?[0]])
    })
}

#[test]
fn annealing_finds_the_peak() -> Result {
    let mut sampler = sampler(SamplerOptions { form: Form::Annealing, moves: 3, ..Default::default() })?;
    sampler.run()?;
    close(sampler.largest_log_factor(), log_normal(0.0, 1.0));
    close(sampler.best_energy(), -log_normal(0.0, 1.0));
    assert!(sampler.best_state().is_some_and(|[x]| (x - SERIES[0]).abs() < 1e-6));
    assert_eq!(sampler.best_payload(), Some(&7));
    Ok(())
}
