//! Adaptive multilevel splitting.

use crate::internal::*;

/// A Markov chain that may reach a set B before a set A. A state's step and index tell nothing of its replica.
pub trait Scored: Markov {
    /// Minus infinity in A, plus infinity in B, and otherwise a number that grows towards B.
    fn score(&self, x: &State<Self>) -> Self::Real;
}

value_callbacks! {
    scores[Scored] = |model, x| model.score(x);
}

/// How a splitting runs.
#[derive(Clone, Copy, Debug, Default)]
pub struct SplittingOptions {
    /// The same seed gives the same bits.
    pub seed: u64,
    /// How ancestors are drawn.
    pub scheme: Scheme,
    /// Each level is this quantile of the replicas' scores. Zero takes the default of 0.5.
    pub quantile: f32,
}

impl SplittingOptions {
    /// The defaults, with this seed.
    pub fn seeded(seed: u64) -> Self {
        Self { seed, ..Self::default() }
    }
}

/// Estimates, without bias, the chance that a chain reaches B before A.
pub struct Splitting<'a, M, const COUNT: usize = DYNAMIC> {
    handle: Handle<'a>,
    count: usize,
    model: Exactly<M>,
}

is_object!([M: Scored, const COUNT: usize] Splitting<'_, M, COUNT>, M::Real);

impl<'a, M: Scored, const COUNT: usize> Splitting<'a, M, COUNT> {
    sized_as_system!(sys::KAC_SPLITTING_BYTES_FOR, 0);
    owns_model!(|model| M::Real::splitting_set_context, context(model));

    /// Draws the starts.
    pub fn new<B: Memory<'a, COUNT>>(memory: B, model: M, options: SplittingOptions) -> Result<Self> {
        let region = region!(memory: B, Self::BYTES);
        let c_model =
            shaped!(splitting_model, context(&model), r#move: Some(advance::<M>), score: Some(scores::<M>));
        let levels = sys::kac_splitting_options { quantile: options.quantile, ..Default::default() };
        let options = Options { scheme: options.scheme, ..Options::seeded(options.seed) }.to_c(region.count);
        let handle =
            make!(region, M::Real::splitting_init, M::Real::splitting_refusal, &c_model, &options, &levels)?;
        Ok(Self { handle, count: region.count as usize, model })
    }

    /// Starts again with another seed.
    pub fn reset(&mut self, seed: u64) -> Result {
        call!(self.bound()?, M::Real::splitting_reset, seed)
    }

    /// Runs until every replica is in B. After about `budget` moves it fails with [`Status::CapReached`], and
    /// can go on. [`Status::Extinct`] says that the estimate is 0, which belongs in any mean over runs.
    pub fn run(&mut self, budget: u64) -> Result {
        call!(self.bound()?, M::Real::splitting_run, budget)
    }

    /// One coordinate of every replica. After a whole run they are draws of the state that enters B.
    pub fn column(&self, coordinate: usize) -> &[M::Real] {
        unsafe { view(M::Real::splitting_column(self.handle.get(), narrow(coordinate)), self.count) }
    }

    /// Likewise, their payloads.
    pub fn payloads(&self) -> &[M::Payload] {
        unsafe { view(M::Real::splitting_payloads(self.handle.get()).cast(), self.count) }
    }

    getters! {
        /// The logarithm of the estimate, or NaN until the run has ended.
        log_probability: M::Real = M::Real::splitting_log_probability;
        /// The current level.
        level: M::Real = M::Real::splitting_level;
        /// The number of levels so far.
        levels: u64 = M::Real::splitting_levels;
        /// The number of moves of single replicas.
        moves: u64 = M::Real::splitting_moves;
    }
}
