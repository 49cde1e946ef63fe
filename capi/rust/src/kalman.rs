//! The Kalman filter and smoother.

use crate::internal::*;

/// A linear Gaussian model with `N` states, `M` observed components and `U` controls.
#[derive(Clone, Copy, Debug)]
pub struct KalmanModel<R: Real, const N: usize, const M: usize, const U: usize = 0> {
    /// The law of the state at time 0.
    pub initial: Moments<[R; N]>,
    /// From one state to the next.
    pub transition: LinearMap<[R; N]>,
    /// From a state to its observation.
    pub sensor: LinearMap<[R; M], [R; N]>,
    /// A transition adds this times the control.
    pub control_matrix: [[R; U]; N],
}

impl<R: Real, const N: usize, const M: usize, const U: usize> Default for KalmanModel<R, N, M, U> {
    fn default() -> Self {
        let (initial, transition, sensor) = Default::default();
        Self { initial, transition, sensor, control_matrix: zeros() }
    }
}

impl<R: Real, const N: usize, const M: usize, const U: usize> KalmanModel<R, N, M, U> {
    fn as_c(&self) -> sys::kalman_model<R> {
        sys::kalman_model {
            states: narrow(N),
            observed: narrow(M),
            controls: narrow(U),
            initial_mean: self.initial.mean.as_ptr(),
            initial_covariance: self.initial.covariance.as_ptr().cast(),
            transition: map_to_c(&self.transition),
            sensor: map_to_c(&self.sensor),
            control_matrix: self.control_matrix.as_ptr().cast(),
            ..Default::default()
        }
    }
}

fn map_to_c<R: Real, const M: usize, const N: usize>(map: &LinearMap<[R; M], [R; N]>) -> sys::kalman_map<R> {
    let LinearMap { matrix, offset, covariance } = map;
    sys::kalman_map {
        matrix: matrix.as_ptr().cast(),
        offset: offset.as_ptr(),
        covariance: covariance.as_ptr().cast(),
    }
}

/// The exact filter of a [`KalmanModel`]. In an observation, NaN marks a missing component.
pub struct Kalman<'a, R, const N: usize, const M: usize, const U: usize = 0> {
    handle: Handle<'a>,
    real: PhantomData<R>,
}

is_object!([R: Real, const N: usize, const M: usize, const U: usize] Kalman<'_, R, N, M, U>, R);

impl<'a, R: Real, const N: usize, const M: usize, const U: usize> Kalman<'a, R, N, M, U> {
    /// The bytes that it needs with no window.
    pub const BYTES: usize = Self::bytes(0);

    /// The bytes with one.
    pub const fn bytes(window: usize) -> usize {
        checked_bytes(1, sys::KAC_KALMAN_BYTES_FOR(width::<R>(), N as u64, M as u64, U as u64, window as u64))
    }

    /// A filter at time 0, which stores its latest `window` steps for smoothing.
    pub fn new<B: Memory<'a, 1>>(memory: B, model: &KalmanModel<R, N, M, U>, window: usize) -> Result<Self> {
        let region = region!(memory: B, Self::BYTES);
        Ok(Self {
            handle: make!(region, R::kalman_init, R::kalman_refusal, &model.as_c(), narrow(window))?,
            real: PhantomData,
        })
    }

    /// Starts again from time 0, with another model or with the matrices as they stand.
    pub fn reset(&mut self, model: Option<&KalmanModel<R, N, M, U>>) -> Result {
        call!(self.handle, R::kalman_reset, address(model.map(KalmanModel::as_c).as_ref()))
    }

    /// Replaces the transition for the calls to come, and perhaps the control matrix.
    pub fn set_transition(
        &mut self,
        transition: &LinearMap<[R; N]>,
        control_matrix: Option<&[[R; U]; N]>,
    ) -> Result {
        call!(self.handle, R::kalman_set_transition, &map_to_c(transition), address(control_matrix))
    }

    /// Likewise, the sensor.
    pub fn set_sensor(&mut self, sensor: &LinearMap<[R; M], [R; N]>) -> Result {
        call!(self.handle, R::kalman_set_sensor, &map_to_c(sensor))
    }

    /// Moves to the next time.
    pub fn predict(&mut self, control: &[R; U]) -> Result {
        call!(self.handle, R::kalman_predict, control.as_ptr())
    }

    /// Takes in an observation of the current time.
    pub fn update(&mut self, observation: &[R; M]) -> Result {
        call!(self.handle, R::kalman_update, observation.as_ptr())
    }

    /// Takes in the next observation of a series. It predicts first, unless this is the first, of time 0.
    pub fn step(&mut self, observation: &[R; M]) -> Result {
        self.step_with(Some(observation), &[R::ZERO; U])
    }

    /// The same with a control, and an observation that may be missing.
    pub fn step_with(&mut self, observation: Option<&[R; M]>, control: &[R; U]) -> Result {
        call!(self.handle, R::kalman_step, address(observation), control.as_ptr())
    }

    /// Steps through a series with controls of zero, and stops at a failure.
    pub fn run<'s>(&mut self, series: impl Into<Series<'s, [R; M]>>) -> Result {
        let series = sys::kac_series { controls: null(), ..series.into().to_c()? };
        call!(self.handle, R::kalman_run, &series)
    }

    /// The same, through one that has controls.
    pub fn run_with(&mut self, series: Series<[R; M], [R; U]>) -> Result {
        let series = series.to_c()?;
        call!(self.handle, R::kalman_run, &series)
    }

    getters! {
        /// The current time.
        time: u64 = R::kalman_time;
        /// The oldest that is stored.
        first_time: u64 = R::kalman_first_time;
        /// Of all the observations so far.
        log_likelihood: R = R::kalman_log_likelihood;
        /// What the current time has added to it.
        log_likelihood_increment: R = R::kalman_log_likelihood_increment;
    }

    /// The law of the current state.
    pub fn state(&mut self) -> Result<Moments<[R; N]>> {
        Moments::written(|mean, covariance| call!(self.handle, R::kalman_state, mean, covariance))
    }

    /// That of an observation of it.
    pub fn forecast(&mut self) -> Result<Moments<[R; M]>> {
        Moments::written(|mean, covariance| call!(self.handle, R::kalman_forecast, mean, covariance))
    }

    /// Writes the laws of the stored states from time `first` on, given the observations up to each.
    pub fn filtered(&mut self, first: u64, laws: &mut [Moments<[R; N]>]) -> Result {
        let means = laws.as_mut_ptr().cast::<R>();
        call!(self.handle, R::kalman_filtered, first, laws.len(), means, means.wrapping_add(N), N + N * N)
    }

    /// The same, given all the observations so far.
    pub fn smoothed(&mut self, first: u64, laws: &mut [Moments<[R; N]>]) -> Result {
        let means = laws.as_mut_ptr().cast::<R>();
        call!(self.handle, R::kalman_smoothed, first, laws.len(), means, means.wrapping_add(N), N + N * N)
    }
}
