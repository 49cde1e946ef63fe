//! The `filter`, `robot` and `robot-vectorised` workloads of tests/bench.
#![forbid(unsafe_code)]

use kac::{
    BLOCK, Block, BlockNoise, Filter, HiddenMarkov, Model, Noise, Options, Real, Series, State, When, math,
};
use std::iter::zip;
use std::time::{Duration, Instant};

#[derive(Clone)]
struct Volatility<R> {
    mu: R,
    rho: R,
    sigma: R,
    start_sigma: R,
}

impl<R: Real> Model for Volatility<R> {
    type Real = R;
    type Coordinates = [R; 1];
    type Payload = ();
    const NORMALS: usize = 1;

    #[inline(always)]
    fn start(&self, x: &mut State<Self>, noise: Noise<Self>) {
        x[0] = self.mu + self.start_sigma * noise.normal(0);
    }
}

impl<R: Real> HiddenMarkov for Volatility<R> {
    type Observation = R;
    type Control = ();

    #[inline(always)]
    fn advance(&self, x: &mut State<Self>, noise: Noise<Self>, _: &()) {
        x[0] = self.mu + self.rho * (x[0] - self.mu) + self.sigma * noise.normal(0);
    }

    #[inline(always)]
    fn log_potential(&self, x: &State<Self>, &y: &R) -> R {
        -(x[0] + y * y * math::exp(-x[0]) + R::LOG_2PI) / R::of(2.0)
    }
}

const LANDMARKS: [[f64; 2]; 3] = [[10.0, 2.0], [-4.0, 14.0], [-6.0, -5.0]];

/// The model of tests/bench/models.h, which with `ARRAYS` works on whole blocks.
#[derive(Clone)]
struct Robot<R, const ARRAYS: bool> {
    distance_sd: R,
    turn_sd: R,
    range_sd: R,
    bearing_sd: R,
}

impl<R: Real, const ARRAYS: bool> Model for Robot<R, ARRAYS> {
    type Real = R;
    type Coordinates = [R; 3];
    type Payload = ();
    const NORMALS: usize = 3;

    #[inline(always)]
    fn start(&self, x: &mut State<Self>, noise: Noise<Self>) {
        for k in 0..3 {
            x[k] = noise.normal(k) / R::of(10.0);
        }
    }
}

impl<R: Real, const ARRAYS: bool> HiddenMarkov for Robot<R, ARRAYS> {
    type Observation = [R; 6];
    type Control = [R; 2];

    #[inline(always)]
    fn advance(&self, x: &mut State<Self>, noise: Noise<Self>, &[distance, turn]: &[R; 2]) {
        let travelled = distance + self.distance_sd * noise.normal(0);
        x[2] = math::wrap_angle(x[2] + turn + self.turn_sd * noise.normal(1));
        x[0] = x[0] + travelled * math::cos(x[2]);
        x[1] = x[1] + travelled * math::sin(x[2]);
    }

    #[inline(always)]
    fn log_potential(&self, x: &State<Self>, seen: &[R; 6]) -> R {
        let mut sum = R::of(-3.0) * (R::LOG_2PI + math::log(self.range_sd * self.bearing_sd));
        for (k, landmark) in LANDMARKS.iter().enumerate() {
            let (east, north) = (R::of(landmark[0]) - x[0], R::of(landmark[1]) - x[1]);
            let range = (math::sqrt(east * east + north * north) - seen[2 * k]) / self.range_sd;
            let bearing =
                math::wrap_angle(math::atan2(north, east) - x[2] - seen[2 * k + 1]) / self.bearing_sd;
            sum -= (range * range + bearing * bearing) / R::of(2.0);
        }
        sum
    }

    const ADVANCE_BLOCK: Option<fn(&Self, &mut Block<Self>, &BlockNoise<Self>, &[R; 2])> =
        if ARRAYS { Some(Self::advance_block) } else { None };
    const LOG_POTENTIAL_BLOCK: Option<fn(&Self, &Block<Self>, &[R; 6], &mut [R])> =
        if ARRAYS { Some(Self::log_potential_block) } else { None };
}

impl<R: Real, const ARRAYS: bool> Robot<R, ARRAYS> {
    fn advance_block(&self, block: &mut Block<Self>, noise: &BlockNoise<Self>, &[distance, turn]: &[R; 2]) {
        let [x, y, heading] = block.columns_mut();
        for (angle, &slip) in zip(&mut *heading, noise.normals(1)) {
            *angle = *angle + turn + self.turn_sd * slip;
        }
        math::wrap_angle_array(heading);
        let shares = &mut [R::ZERO; BLOCK][..heading.len()];
        for (position, project) in [(x, math::cos_array as fn(&mut [R])), (y, math::sin_array)] {
            shares.copy_from_slice(heading);
            project(shares);
            for ((at, &share), &slip) in zip(zip(position, &*shares), noise.normals(0)) {
                *at += (distance + self.distance_sd * slip) * share;
            }
        }
    }

    fn log_potential_block(&self, block: &Block<Self>, seen: &[R; 6], sums: &mut [R]) {
        let count = sums.len();
        let [x, y, heading] = block.columns().map(|column| &column[..count]);
        let (east, angles) = (&mut [R::ZERO; BLOCK][..count], &mut [R::ZERO; BLOCK][..count]);
        let ranges = &mut [R::ZERO; BLOCK][..count];
        sums.fill(R::of(-3.0) * (R::LOG_2PI + math::log(self.range_sd * self.bearing_sd)));
        for (k, landmark) in LANDMARKS.iter().enumerate() {
            for i in 0..count {
                (east[i], angles[i]) = (R::of(landmark[0]) - x[i], R::of(landmark[1]) - y[i]);
                ranges[i] = east[i] * east[i] + angles[i] * angles[i];
            }
            math::sqrt_array(ranges);
            math::atan2_array(angles, east);
            for (angle, &heading) in zip(&mut *angles, heading) {
                *angle = *angle - heading - seen[2 * k + 1];
            }
            math::wrap_angle_array(angles);
            for i in 0..count {
                let (range, bearing) =
                    ((ranges[i] - seen[2 * k]) / self.range_sd, angles[i] / self.bearing_sd);
                sums[i] -= (range * range + bearing * bearing) / R::of(2.0);
            }
        }
    }
}

/// The standard library has no clock of a thread's own time, so this is the fastest of many short runs.
fn measure<M: HiddenMarkov + Clone>(
    name: &str,
    model: &M,
    observations: &[M::Observation],
    controls: &[M::Control],
    count: usize,
    when: When,
) -> kac::Result {
    let mut words = kac::heap(Filter::<M>::bytes(count));
    let (began, mut fastest, mut total, mut runs) = (Instant::now(), Duration::MAX, 0.0, 0);
    while runs < 3 || began.elapsed() < Duration::from_millis(500) {
        runs += 1;
        let (clock, options) = (Instant::now(), Options { when, ..Options::seeded(runs) });
        let mut filter = Filter::new(kac::dynamic(&mut words, count), model.clone(), options)?;
        filter.run(Series::new(observations).with_controls(controls))?;
        fastest = fastest.min(clock.elapsed());
        total += filter.log_likelihood().into();
    }
    let nanoseconds = fastest.as_secs_f64() * 1e9 / (count * observations.len()) as f64;
    let precision = std::any::type_name::<M::Real>();
    println!("{name},{precision},{count},{nanoseconds:.3},{:.4}", total / runs as f64);
    Ok(())
}

fn numbers<R: Real>(text: &str) -> Result<Vec<R>, std::num::ParseFloatError> {
    text.split_whitespace().map(|word| word.parse().map(R::of)).collect()
}

fn measure_both<R: Real>() -> Result<(), Box<dyn std::error::Error>> {
    let returns = numbers::<R>(include_str!("../../../tests/bench/volatility.txt"))?;
    let [mu, rho, sigma, start_sigma] = [-1.02, 0.9702, 0.178, 0.7346097918587972].map(R::of);
    let market = Volatility { mu, rho, sigma, start_sigma };
    for count in [1024, 16384] {
        measure("filter", &market, &returns, &vec![(); returns.len()], count, When::EveryStep)?;
    }

    let sightings = numbers::<R>(include_str!("../../../tests/bench/robot.txt"))?;
    let (seen, _) = sightings.as_chunks();
    let [distance_sd, turn_sd, range_sd, bearing_sd] = [0.05, 0.03, 0.3, 0.1].map(R::of);
    let robot = Robot::<R, false> { distance_sd, turn_sd, range_sd, bearing_sd };
    let controls = vec![[0.5, 0.12].map(R::of); seen.len()];
    measure("robot", &robot, seen, &controls, 1024, When::BelowThreshold(0.5))?;
    let robot = Robot::<R, true> { distance_sd, turn_sd, range_sd, bearing_sd };
    Ok(measure("robot-vectorised", &robot, seen, &controls, 1024, When::BelowThreshold(0.5))?)
}

fn main() -> Result<(), Box<dyn std::error::Error>> {
    measure_both::<f32>()?;
    measure_both::<f64>()
}
