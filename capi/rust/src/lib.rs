//! Sequential Monte Carlo and MCMC in fixed memory, with the same bits everywhere.
//!
//! A model is a type that implements [`Model`] and the trait of a method, such as [`HiddenMarkov`], in code
//! for one particle. An object, such as a [`Filter`], owns its model and borrows its [`Memory`]. The manual
//! starts at `docs/rust.md`, and the C headers give the cost and the failures of every call.
#![no_std]

#[cfg(feature = "std")]
extern crate std;

// The `unsafe` blocks of this crate rest on a few rules:
//  - A handle is made by its kind's init, in memory that stays borrowed for as long as the handle lives.
//  - Any call that can write to an object takes `&mut self`, so no view of the object outlives it.
//  - An owned model moves with its object, so `bound` gives C its address before each call that may use it.
//  - A callback is only ever stored beside the shape and the context of the type that it was made for.
//  - Where C is not told a length, it is that of an array type, or it is checked first.
//  - No object has a destructor, so leaking one breaks nothing.

#[macro_use]
mod object;
#[macro_use]
mod callbacks;
#[macro_use]
mod monitor;

mod backward;
mod block;
mod chains;
mod cloud;
mod confinement;
pub mod distributions;
mod error;
mod filter;
mod fixed_lag;
mod generator;
mod hidden_markov;
mod history;
mod inline_math;
mod interacting;
mod islands;
mod kalman;
mod kalman_sampler;
mod kernel;
mod library;
mod lineage;
mod linear;
pub mod math;
mod memory;
mod model;
mod nest;
mod options;
mod panics;
mod parameters;
mod path;
mod path_chain;
mod payload;
mod pmmh;
mod real;
mod rejuvenation;
mod repeats;
mod resampler;
mod sampler;
mod sampler_model;
mod series;
mod smc2;
mod snapshot;
mod spectrum;
mod splitting;
#[rustfmt::skip]
mod status;
#[rustfmt::skip]
pub mod sys;
mod system;
#[cfg(target_has_atomic = "ptr")]
mod team;
#[cfg(feature = "std")]
mod threads;
mod twisted;
mod walks;

#[cfg(target_has_atomic = "ptr")]
pub use team::*;
#[cfg(feature = "std")]
pub use threads::*;
pub use {
    backward::*, block::*, callbacks::Quantities, chains::*, cloud::*, confinement::*, error::*, filter::*,
    fixed_lag::*, generator::*, hidden_markov::*, history::*, interacting::*, islands::*, kalman::*,
    kalman_sampler::*, kernel::*, library::*, lineage::*, linear::*, memory::*, model::*, nest::*,
    options::*, parameters::*, path::*, path_chain::*, payload::*, pmmh::*, real::*, rejuvenation::*,
    repeats::*, resampler::*, sampler::*, sampler_model::*, series::*, smc2::*, snapshot::*, spectrum::*,
    splitting::*, status::*, system::*, twisted::*, walks::*,
};

/// What the crate's own files start with.
mod internal {
    pub(crate) use crate::callbacks::*;
    pub(crate) use crate::object::*;
    pub(crate) use crate::panics::guard;
    pub(crate) use crate::sys::Api;
    pub(crate) use crate::*;
    pub(crate) use core::ffi::c_void;
    pub(crate) use core::marker::PhantomData;
    pub(crate) use core::ptr::{from_ref, null, null_mut};
}

#[cfg(all(doctest, feature = "std"))]
#[doc = include_str!("../../../docs/rust.md")]
struct Manual;
