use crate::models::*;

/// N(mean, 1), or if `RELATIVE` its density over that of N(0, 1).
pub struct Normal<const RELATIVE: bool = false>(pub f64);
gaussian_start!(Normal);
gaussian_start!(Normal<true>);

impl Target for Normal {
    fn log_density(&self, x: &State<Self>) -> f64 {
        log_normal(x[0] - self.0, 1.0)
    }
}

impl Target for Normal<true> {
    const RELATIVE: bool = true;
    fn log_density(&self, x: &State<Self>) -> f64 {
        self.0 * x[0]
    }

    const LOG_COIN: Option<Value<Self>> = Some(|_, x| -x[0] * x[0] / 2.0);
}

impl Proposal for Normal {
    fn propose(&self, x: &mut State<Self>, noise: Noise<Self>, stage: &Stage<f64>) -> f64 {
        let step = 0.3 + stage.scale * noise.normal(0);
        x[0] += step;
        -0.6 * step / (stage.scale * stage.scale)
    }
}

impl Independent for Normal {
    fn draw(&self, x: &mut State<Self>, noise: Noise<Self>, _: &Stage<f64>) {
        x[0] = 2.0 * noise.normal(0);
    }
    fn log_proposal(&self, x: &State<Self>) -> f64 {
        log_normal(x[0], 4.0)
    }
}

impl Restricted for Normal {
    fn inside(&self, x: &State<Self>) -> bool {
        x[0] > self.0
    }
}

pub type Batch<'a> = Chains<'a, Normal, 256>;

pub fn batch(model: Normal, kernel: Kernel<Normal>) -> Result<Box<Batch<'static>>> {
    Batch::new(
        memory(Batch::BYTES),
        model,
        kernel,
        ChainsOptions { burn_in: 100, ..ChainsOptions::seeded(1) },
    )
    .map(Box::new)
}

#[test]
fn each_kernel_keeps_its_target() -> Result {
    for kernel in [
        Kernel::default().acceptance(0.3),
        Kernel::guided_walk(),
        Kernel::pcn().deviations(&[2.0]),
        Kernel::gaussian().mean(&[0.5]).covariance(&[4.0]),
        Kernel::independence(),
        Kernel::proposal(),
    ] {
        let mut chains = batch(Normal(1.0), kernel)?;
        chains.run(1000)?;
        let estimate = chains.estimate(0)?;
        agrees(estimate, 1.0);
        close(chains.mean(0)?, estimate.value);
        close(chains.effective_sample_size(0)?, effective(chains.variance(0)?, 256_000, estimate));
        assert!(chains.r_hat(0)? < 1.05 && (0.1..0.9).contains(&chains.acceptance_rate()));
        assert_eq!((chains.draws(), chains.steps()), (1000, 256_000));
    }
    assert_eq!(refusal(batch(Normal(1.0), Kernel::pcn().mean(&[0.0; 2]))), Status::BadDimension);
    Ok(())
}

#[test]
fn a_likelihood_and_a_coin_multiply() -> Result {
    type Coins<'a> = Chains<'a, Normal<true>, 256>;
    let mut chains = Coins::new(memory(Coins::BYTES), Normal(1.0), Kernel::pcn(), ChainsOptions::seeded(1))?;
    chains.run(1000)?;
    agrees(chains.estimate(0)?, 0.5);
    assert!((-1e-6..=0.0).contains(&chains.largest_log_coin()));
    Ok(())
}

#[test]
fn chains_can_be_edited_restricted_and_sampled() -> Result {
    let mut chains = batch(Normal(-9.0), Kernel::random_walk().scale(0.5).deviations(&[3.0]).restricted())?;
    assert_eq!((chains.scale(), chains.deviation(0)), (0.5, 3.0));
    chains.reset(2)?;
    chains.model_mut().0 = 0.0;
    chains.column_mut(0).fill(1.0);
    chains.payloads_mut().fill(9);
    chains.refresh()?;
    let left = chains.warm_up_left();
    chains.warm_up(10)?;
    assert_eq!(chains.warm_up_left(), left - 10);
    chains.run(1000)?;
    agrees(chains.estimate(0)?, 2.0 * log_normal(0.0, 1.0).exp());

    let (mut states, mut payloads) = ([[0.0]; 512], [0; 512]);
    chains.sample(&mut states, &mut payloads)?;
    assert_eq!((states[256..].as_flattened(), &payloads[256..]), (chains.column(0), chains.payloads()));
    assert_eq!(refusal(chains.sample(&mut states, &mut payloads[1..])), Status::BadCount);
    Ok(())
}
