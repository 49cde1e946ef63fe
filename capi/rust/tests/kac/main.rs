//! Every wrapper against an exact answer, in one program so that they share their compiled models.
#![forbid(unsafe_code)]

mod chains;
mod filters;
mod golden;
mod linear;
mod math;
mod models;
mod parameters;
mod random;
mod rare_events;
mod samplers;
mod smoothing;
mod snapshot_models;
mod snapshots;
mod teams;
