//! Hidden Markov models, for filters and all that is built on them.

use crate::internal::*;

/// A hidden Markov model. Its optional functions are constants: to give one, set it to `Some(Self::name)`.
#[allow(clippy::type_complexity)]
pub trait HiddenMarkov: Model {
    /// Any type. For several sensors, an enum.
    type Observation;
    /// Whatever a move takes, such as an input or a time step, or `()`.
    type Control;

    /// Draws the next state in place. It is the `move` of C and C++.
    fn advance(&self, x: &mut State<Self>, noise: Noise<Self>, control: &Self::Control);

    /// The log-density of the observation given the state.
    fn log_potential(&self, x: &State<Self>, y: &Self::Observation) -> Self::Real;

    /// Does what `advance` does to each particle of a block, and is called in its place. It is for a model
    /// that gains from the array calls of [`math`] or [`distributions`].
    const ADVANCE_BLOCK: Option<fn(&Self, &mut Block<Self>, &BlockNoise<Self>, &Self::Control)> = None;

    /// Likewise for `log_potential`. It writes a value for each particle, and those come as zeros.
    const LOG_POTENTIAL_BLOCK: Option<fn(&Self, &Block<Self>, &Self::Observation, &mut [Self::Real])> = None;

    /// In place of `start`, draws from a proposal that has seen the observation, and returns the log of the
    /// model's density of that draw over the proposal's.
    const PROPOSE_START: Option<fn(&Self, &mut State<Self>, Noise<Self>, &Self::Observation) -> Self::Real> =
        None;

    /// Likewise, in place of `advance`.
    const PROPOSE: Option<
        fn(&Self, &mut State<Self>, Noise<Self>, &Self::Observation, &Self::Control) -> Self::Real,
    > = None;

    /// A guess at the log-density of the next observation, which resampling then follows.
    const LOOK_AHEAD: Option<fn(&Self, &State<Self>, &Self::Observation, &Self::Control) -> Self::Real> =
        None;

    /// The log-density, up to a constant, that `advance` takes the first state to the second. Backward
    /// sampling needs it.
    const LOG_TRANSITION: Option<fn(&Self, &State<Self>, &State<Self>, &Self::Control) -> Self::Real> = None;

    /// Draws an injected particle, in place of `start`.
    const INJECT: Option<fn(&Self, &mut State<Self>, Noise<Self>, &Self::Control)> = None;

    /// The probability that a particle is drawn afresh rather than moved.
    fn injection(&self) -> Self::Real {
        Self::Real::ZERO
    }
}

/// A series of a model's observations and controls.
pub type SeriesOf<'a, M> = Series<'a, <M as HiddenMarkov>::Observation, <M as HiddenMarkov>::Control>;

callbacks! {
    #[moves]
    fn moves[M: HiddenMarkov](model: &M, at, control: &M::Control) {
        at.change(#[inline(always)] |x, noise| model.advance(x, noise, control))
    }
    fn potentials[M: HiddenMarkov](model: &M, at, y: &M::Observation; values: *mut M::Real) {
        at.put(values, model.log_potential(&at.state(), y))
    }
    #[moves]
    fn first_proposals[M: HiddenMarkov](model: &M, at, y: &M::Observation; ratios: *mut M::Real) {
        at.put(ratios, at.change(#[inline(always)] |x, noise| given(M::PROPOSE_START)(model, x, noise, y)))
    }
    #[moves]
    fn proposals[M: HiddenMarkov](model: &M, at, y: &M::Observation, control: &M::Control; ratios: *mut M::Real) {
        at.put(ratios, at.change(#[inline(always)] |x, noise| given(M::PROPOSE)(model, x, noise, y, control)))
    }
    fn looks[M: HiddenMarkov](model: &M, at, y: &M::Observation, control: &M::Control; values: *mut M::Real) {
        at.put(values, given(M::LOOK_AHEAD)(model, &at.state(), y, control))
    }
    #[moves]
    fn injections[M: HiddenMarkov](model: &M, at, control: &M::Control) {
        at.change(|x, noise| given(M::INJECT)(model, x, noise, control))
    }
}

unsafe extern "C" fn block_moves<M: HiddenMarkov>(
    model: *mut c_void,
    block: *const sys::block<M::Real>,
    control: *const c_void,
) -> i32 {
    guard(|| unsafe {
        let (model, control) = (model.cast::<M>().as_ref()?, control.cast::<M::Control>().as_ref()?);
        given(M::ADVANCE_BLOCK)(model, &mut Block::new(*block), &BlockNoise::new(*block), control);
        Some(())
    })
}

unsafe extern "C" fn block_potentials<M: HiddenMarkov>(
    model: *mut c_void,
    block: *const sys::block<M::Real>,
    y: *const c_void,
    values: *mut M::Real,
) -> i32 {
    guard(|| unsafe {
        let (model, y, block) = (model.cast::<M>().as_ref()?, y.cast::<M::Observation>().as_ref()?, *block);
        values.write_bytes(0, block.count);
        given(M::LOG_POTENTIAL_BLOCK)(model, &Block::new(block), y, &mut *extent(values, block.count));
        Some(())
    })
}

unsafe extern "C" fn transitions<M: HiddenMarkov>(
    model: *mut c_void,
    from: *const sys::block<M::Real>,
    to: *const sys::block<M::Real>,
    control: *const c_void,
    values: *mut M::Real,
) -> i32 {
    guard(|| unsafe {
        let (model, control, block) =
            (model.cast::<M>().as_ref()?, control.cast::<M::Control>().as_ref()?, *to);
        each::<false, M, _, _>(
            &*from,
            model,
            control,
            #[inline(always)]
            move |model, control, at: At<M>| {
                let to = At::new(block, at.i).state();
                at.put(values, given(M::LOG_TRANSITION)(model, &at.state(), &to, control))
            },
        );
        Some(())
    })
}

/// The C model, but for its context and its injection.
pub(crate) fn unbound_model<M: HiddenMarkov>() -> sys::filter_model<M::Real> {
    shaped!(filter_model, null_mut(),
        r#move: Some(if const { M::ADVANCE_BLOCK.is_some() } { block_moves::<M> } else { moves::<M> }),
        log_potential: Some(
            if const { M::LOG_POTENTIAL_BLOCK.is_some() } { block_potentials::<M> } else { potentials::<M> }
        ),
        propose_start: optional!(M::PROPOSE_START, first_proposals::<M>),
        propose: optional!(M::PROPOSE, proposals::<M>),
        look_ahead: optional!(M::LOOK_AHEAD, looks::<M>),
        log_transition: optional!(M::LOG_TRANSITION, transitions::<M>),
        inject: optional!(M::INJECT, injections::<M>),
    )
}

pub(crate) fn filter_model<M: HiddenMarkov>(model: &M) -> sys::filter_model<M::Real> {
    sys::filter_model { context: context(model), injection: model.injection(), ..unbound_model::<M>() }
}
