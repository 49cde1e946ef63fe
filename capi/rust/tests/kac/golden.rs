//! The `filter` and `system` cases of tests/determinism/engine.cpp, operation for operation.

use crate::models::*;
use std::marker::PhantomData;

/// `W` words of payload: none, or a founder, a sum of steps and a checksum.
struct Target<R, const W: usize>(PhantomData<R>);

fn single<R: Real>(value: f32) -> R {
    R::of(value.into())
}

impl<R: Real, const W: usize> Model for Target<R, W> {
    type Real = R;
    type Coordinates = [R; 3];
    type Payload = [u32; W];
    const NORMALS: usize = 2;
    const UNIFORMS: usize = 1;

    #[inline(always)]
    fn start(&self, x: &mut State<Self>, noise: Noise<Self>) {
        **x = [noise.normal(0), R::ONE + noise.normal(1) / single(3.0), noise.uniform(0) - single(0.5)];
        let index = x.index() as u32;
        if let [founder, ..] = &mut x.payload_mut()[..] {
            *founder = index;
        }
    }
}

impl<R: Real, const W: usize> HiddenMarkov for Target<R, W> {
    type Observation = R;
    type Control = R;

    #[inline(always)]
    fn advance(&self, x: &mut State<Self>, noise: Noise<Self>, &time: &R) {
        x[2] += (noise.uniform(0) - single(0.5)) * time;
        x[1] = single::<R>(0.9) * x[1] + single::<R>(0.2) * noise.normal(1);
        x[0] = x[0] + time * x[1] * math::cos(x[2]) + single::<R>(0.3) * noise.normal(0);
        let step = x.step() as u32;
        if let [_, steps, checksum] = &mut x.payload_mut()[..] {
            *steps += step;
            *checksum ^= noise.generator().next_u32();
        }
    }

    fn log_potential(&self, x: &State<Self>, &y: &R) -> R {
        single::<R>(-3.0) * math::log1p((y - x[0]) * (y - x[0]))
    }
}

impl<R: Real, const W: usize> Markov for Target<R, W> {
    fn advance(&self, x: &mut State<Self>, noise: Noise<Self>) {
        HiddenMarkov::advance(self, x, noise, &R::ONE)
    }
}

impl<R: Real, const W: usize> FeynmanKac for Target<R, W> {
    #[inline(always)]
    fn log_potential(&self, x: &State<Self>) -> R {
        if x.index() > 0 && x[1] < single(0.5) { -R::INFINITY } else { -x[0] * x[0] / single(4.0) }
    }
}

#[derive(Default)]
pub struct Hash(pub u64);

impl Hash {
    pub fn word(&mut self, word: impl Into<u64>) {
        let product = (self.0 ^ word.into()).wrapping_add(1).wrapping_mul(0x9e37_79b9_7f4a_7c15);
        self.0 = product ^ (product >> 29);
    }

    pub fn reals<R: Real>(&mut self, values: &[R]) {
        for value in values.iter().map(|&value| -> f64 { value.into() }) {
            match size_of::<R>() {
                4 => self.word(if value.is_nan() { u32::MAX } else { (value as f32).to_bits() }),
                _ => self.word(if value.is_nan() { u64::MAX } else { value.to_bits() }),
            }
        }
    }

    #[track_caller]
    pub fn assert_golden(&self, name: &str) {
        let golden = include_str!("../../../../tests/determinism/golden.txt");
        let line = format!("{name} {:016x}", self.0);
        assert!(golden.lines().any(|golden| golden == line), "{line} on {}", Isa::in_use().name());
    }
}

fn hash_cloud<R: Real, const W: usize>(mut cloud: View<Target<R, W>>) -> Result<u64> {
    let mut hash = Hash::default();
    hash.reals(&[cloud.log_z(), cloud.log_z_increment(), cloud.effective_sample_size()]);
    hash.word(cloud.resamplings());
    hash.word(cloud.key());
    cloud.ancestors().iter().for_each(|&index| hash.word(index));
    (0..cloud.dimension()).for_each(|k| hash.reals(cloud.column(k)));
    cloud.payloads().as_flattened().iter().for_each(|&word| hash.word(word));
    for law in [Law::AfterWeighting, Law::BeforeWeighting] {
        let (mut weights, mut masses, mut cloud) =
            (vec![R::ZERO; cloud.count()], [R::ZERO; 9], cloud.under(law));
        cloud.weights(&mut weights)?;
        hash.reals(&weights);
        cloud.log_weights(&mut weights)?;
        hash.reals(&weights);
        hash.reals(&cloud.mean()?);
        hash.reals(&cloud.variance()?);
        hash.reals(cloud.covariance()?.as_flattened());
        let CircularMean { mean, spread } = cloud.circular_mean(2)?;
        hash.reals(&[cloud.quantile(0, single(0.3))?, mean, spread]);
        cloud.histogram(0, single(-1.0), single(3.0), &mut masses)?;
        hash.reals(&masses);
        hash.reals(&[cloud.expectation(|x| x[1] * x[1] / single(2.0))?]);
    }
    Ok(hash.0)
}

fn by_filter<R: Real, const W: usize>(memory: Dynamic, options: Options) -> Result<u64> {
    let (mut filter, time) = (Filter::new(memory, Target::<R, W>(PhantomData), options)?, single(0.7));
    for step in 0..4 {
        let y = R::of(step.into()) / single(3.0);
        filter.step_with((step != 2).then_some(&y), &time)?;
    }
    filter.predict(&time)?;
    filter.update(&single(2.0))?;
    filter.update(&single(3.0))?;
    hash_cloud(filter.under(Law::AfterWeighting))
}

fn by_system<R: Real, const W: usize>(memory: Dynamic, options: Options) -> Result<u64> {
    let mut system = System::new(memory, Target::<R, W>(PhantomData), options)?;
    system.run(4)?;
    system.resample()?;
    system.advance()?;
    system.weight()?;
    system.advance_unmoved()?;
    let log_weights: Vec<R> = (0..system.count()).map(|i| R::of((i % 7) as f64) / single(3.0)).collect();
    system.add_log_weights(&log_weights)?;
    hash_cloud(system.under(Law::AfterWeighting))
}

fn check<R: Real, const W: usize>(payload: &str, precision: &str) -> Result {
    use {Scheme::*, When::*};
    let schemes = [
        (Systematic, "systematic"),
        (Stratified, "stratified"),
        (Residual, "residual"),
        (Multinomial, "multinomial"),
        (AcceptOrRecycle, "accept-or-recycle"),
    ];
    let settings = [
        (1, 1, EveryStep),
        (33, 2, Never),
        (128, 3, BelowThreshold(0.9)),
        (75, u64::MAX, BelowThreshold(0.5)),
        (531, 5, EveryStep),
    ];
    let mut words = heap(Filter::<Target<R, W>>::bytes(531));
    let hosts: [fn(Dynamic, Options) -> Result<u64>; 2] = [by_filter::<R, W>, by_system::<R, W>];
    for (kind, host) in ["filter", "system"].into_iter().zip(hosts) {
        for (scheme, name) in schemes {
            let mut hash = Hash::default();
            for (count, seed, when) in settings {
                hash.word(host(dynamic(&mut words, count), Options { seed, scheme, when })?);
            }
            hash.assert_golden(&format!("{kind}/{payload}/{name}/{precision}"));
        }
    }
    Ok(())
}

#[test]
fn hashes_are_those_of_cpp_on_every_instruction_set() -> Result {
    assert_eq!(
        (u64::from(version()), u64::from(stream_version())),
        (sys::KAC_VERSION, sys::KAC_STREAM_VERSION)
    );
    assert!(Isa::SSE2.select().is_err() || Isa::NEON.select().is_err());
    for isa in [Isa::SCALAR, Isa::SSE2, Isa::NEON, Isa::AVX2, Isa::AVX512] {
        if isa.select().is_ok() {
            assert_eq!(Isa::in_use(), isa);
            check::<f32, 0>("plain", "float")?;
            check::<f32, 3>("payload", "float")?;
            check::<f64, 0>("plain", "double")?;
            check::<f64, 3>("payload", "double")?;
        }
    }
    assert_eq!(Isa::SCALAR.name(), "scalar");
    Ok(())
}
