//! The models of tests/snapshot/models.hpp, operation for operation.

use crate::models::*;
use std::marker::PhantomData;

pub const OBSERVATIONS: [f64; 7] = [0.0, 1.0, -1.0, 2.0, 0.5, -2.0, 1.5];

/// Its payload counts how often it has been above zero. With `Bare` it has none.
#[derive(Clone, Copy, Default)]
pub struct Counted<R = f64, P = [u8; 1]>(PhantomData<(R, P)>);
pub type Bare = Counted<f64, ()>;

pub trait Counter: Payload + Default {
    fn count(&mut self) {}
}
impl Counter for () {}
impl Counter for [u8; 1] {
    fn count(&mut self) {
        self[0] += 1;
    }
}

fn near<R: Real>(x: &[R; 2], y: R) -> R {
    -(x[0] - y) * (x[0] - y) / R::of(2.0) - x[1] * x[1] / R::of(8.0)
}

impl<R: Real, P: Counter> Model for Counted<R, P> {
    type Real = R;
    type Coordinates = [R; 2];
    type Payload = P;
    const NORMALS: usize = 2;

    fn start(&self, x: &mut State<Self>, noise: Noise<Self>) {
        x[0] = x[0] / R::of(2.0) + noise.normal(0);
        x[1] = x[0] / R::of(2.0) + noise.normal(1);
        if x[0] > R::ZERO {
            x.payload_mut().count();
        }
    }
}

impl<R: Real> HiddenMarkov for Counted<R> {
    type Observation = R;
    type Control = ();

    fn advance(&self, x: &mut State<Self>, noise: Noise<Self>, _: &()) {
        self.start(x, noise)
    }
    fn log_potential(&self, x: &State<Self>, &y: &R) -> R {
        near(x, y)
    }
    const LOG_TRANSITION: Option<fn(&Self, &State<Self>, &State<Self>, &()) -> R> =
        Some(|_, from, to, _| -math::abs(to[0] - from[0] / R::of(2.0)));
}

impl Factors for Counted {
    const LOG_BASE: Option<Value<Self>> = Some(|_, x| near(x, 0.0));
    fn log_factor(&self, x: &State<Self>, _: usize) -> f64 {
        near(x, 2.0)
    }
}

/// A rejuvenator's target, which has no noise.
pub struct Still;

impl Model for Still {
    type Real = f64;
    type Coordinates = [f64; 2];
    type Payload = u8;

    fn start(&self, _: &mut State<Self>, _: Noise<Self>) {}
}

impl Rejuvenation for Still {
    const LOG_DENSITY: Option<Value<Self>> = Some(|_, x| near(x, 0.0));
}

impl Markov for Bare {
    fn advance(&self, x: &mut State<Self>, noise: Noise<Self>) {
        self.start(x, noise)
    }
}

impl Target for Bare {
    fn log_density(&self, x: &State<Self>) -> f64 {
        near(x, 0.0)
    }
}

impl Prior for Bare {
    fn log_prior(&self, x: &State<Self>) -> f64 {
        near(x, 0.0)
    }
}

impl Family for Bare {
    type Instance = Counted;
    fn instantiate(&self, _: &[f64; 2]) -> Counted {
        Counted::default()
    }
}

impl Twist for Bare {
    fn twist(&self, x: &State<Self>) -> f64 {
        near(x, 0.0)
    }
}

impl Confined for Bare {
    fn inside(&self, x: &State<Self>) -> bool {
        x[0] > -2.0
    }
    const OBSERVABLE: Option<Value<Self>> = Some(|_, x| near(x, 0.0));
}

impl Scored for Bare {
    fn score(&self, x: &State<Self>) -> f64 {
        if (-2.0..=3.0).contains(&x[0]) { x[0] } else { x[0] * f64::INFINITY }
    }
}

impl Linear for Bare {
    type Hidden = [f64; 1];
    type Observed = [f64; 1];
    type Control = ();

    fn initial(&self, x: &State<Self>) -> Moments<[f64; 1]> {
        Moments { mean: [0.0], covariance: self.sensor(x).covariance }
    }
    fn transition(&self, x: &State<Self>, _: &()) -> LinearMap<[f64; 1]> {
        self.sensor(x)
    }
    fn sensor(&self, x: &State<Self>) -> LinearMap<[f64; 1]> {
        LinearMap { matrix: [[0.5]], offset: [0.0], covariance: [[1.0 + x[0].abs()]] }
    }
}

impl Regime for Bare {
    fn advance(&self, x: &mut State<Self>, noise: Noise<Self>, _: &()) {
        self.start(x, noise)
    }
}
