//! The top eigenvalue of a non-negative matrix, and its left eigenvector.

use crate::internal::*;

/// A square matrix that is given by its rows.
pub trait Rows: Sync {
    /// `f32` or `f64`.
    type Real: Real;
    /// The most entries in a row.
    const ROW_LENGTH: usize;

    /// The number of rows.
    fn states(&self) -> u32;

    /// Calls `entry(column, value)` for each entry of a row, in any order. Repeated columns add up.
    fn row(&self, state: u32, entry: impl FnMut(u32, Self::Real));
}

// Entries past the room are only counted, and the library then refuses the length.
unsafe extern "C" fn rows<Q: Rows>(
    matrix: *mut c_void,
    state: u32,
    columns: *mut u32,
    values: *mut Q::Real,
    length: *mut u32,
) -> i32 {
    guard(|| unsafe {
        let mut written = 0_usize;
        matrix.cast::<Q>().as_ref()?.row(state, |column, value| {
            if written < Q::ROW_LENGTH {
                columns.add(written).write(column);
                values.add(written).write(value);
            }
            written = written.saturating_add(1);
        });
        length.write(narrow(written));
        Some(())
    })
}

/// The long-run estimates of a spectrum. A field left zero takes its default.
#[derive(Clone, Copy, Debug, Default)]
pub struct SpectrumOptions {
    /// Steps that they leave out: 256 by default. They need 12 times as many.
    pub burn_in: u32,
    /// The particles start uniformly on `starts` states from this one.
    pub first_start: u32,
    /// By default, all that follow it.
    pub starts: u32,
    /// For a dense matrix, whether to use its transpose, which gives the right eigenvector.
    pub transpose: bool,
    /// For one by rows, the eigenvector is kept for this many states, the first ones.
    pub tracked: u32,
}

/// It is a [`Cloud`] whose payloads are the particles' states.
pub struct Spectrum<'a, R, const COUNT: usize = DYNAMIC> {
    handle: Handle<'a>,
    real: PhantomData<R>,
}

is_cloud!([R: Real, const COUNT: usize] Spectrum<'_, R, COUNT>, Plain<[R; 0], u32>, spectrum_cloud);
is_object!([R: Real, const COUNT: usize] Spectrum<'_, R, COUNT>, R);

impl<'a, R: Real, const COUNT: usize> Spectrum<'a, R, COUNT> {
    /// The bytes for a dense matrix.
    pub const fn dense_bytes(count: usize, states: usize) -> usize {
        checked_bytes(count, sys::KAC_DENSE_SPECTRUM_BYTES_FOR(width::<R>(), count as u64, states as u64, 0))
    }

    /// The bytes for one by rows.
    pub const fn bytes(count: usize, row_length: usize, tracked: usize) -> usize {
        checked_bytes(
            count,
            sys::KAC_SPECTRUM_BYTES_FOR(width::<R>(), count as u64, row_length as u64, tracked as u64, 0),
        )
    }

    /// Copies a square matrix, whose entries go row after row, and draws step 0.
    pub fn dense(
        memory: impl Memory<'a, COUNT>,
        entries: &[R],
        options: Options,
        long_run: SpectrumOptions,
    ) -> Result<Self> {
        let states = entries.len().isqrt();
        require(states * states == entries.len(), Status::BadDimension, "entries")?;
        let matrix = sys::matrix { states: narrow(states), dense: entries.as_ptr(), ..Default::default() };
        Self::new(memory.region(), matrix, options, long_run)
    }

    /// Borrows a matrix that is given by rows, and draws step 0.
    pub fn by_rows<Q: Rows<Real = R>>(
        memory: impl Memory<'a, COUNT>,
        matrix: &'a Q,
        options: Options,
        long_run: SpectrumOptions,
    ) -> Result<Self> {
        let (states, row_length, context) = (matrix.states(), narrow(Q::ROW_LENGTH), context(matrix));
        let matrix = sys::matrix { states, row_length, row: Some(rows::<Q>), context, ..Default::default() };
        Self::new(memory.region(), matrix, options, long_run)
    }

    fn new(
        region: Region<'a>,
        matrix: sys::matrix<R>,
        options: Options,
        long_run: SpectrumOptions,
    ) -> Result<Self> {
        let SpectrumOptions { burn_in, first_start, starts, transpose, tracked } = long_run;
        let matrix = sys::matrix { transpose: transpose.into(), tracked, ..matrix };
        let long_run = sys::kac_spectrum_options { burn_in, first_start, starts, ..Default::default() };
        let handle = make!(
            region,
            R::spectrum_init,
            R::spectrum_refusal,
            &matrix,
            &options.to_c(region.count),
            &long_run
        )?;
        Ok(Self { handle, real: PhantomData })
    }

    /// Starts again with another seed.
    pub fn reset(&mut self, seed: u64) -> Result {
        call!(self.handle, R::spectrum_reset, seed)
    }

    /// Takes steps, and stops at a failure.
    pub fn run(&mut self, steps: u64) -> Result {
        call!(self.handle, R::spectrum_run, steps)
    }

    /// The top eigenvalue.
    pub fn eigenvalue(&mut self) -> Result<Estimate<R>> {
        estimate!(self.handle, R::spectrum_eigenvalue)
    }

    /// Its logarithm.
    pub fn log_eigenvalue(&mut self) -> Result<Estimate<R>> {
        estimate!(self.handle, R::spectrum_log_eigenvalue)
    }

    /// Writes the left eigenvector, which sums to 1, and unless `errors` is empty its standard errors.
    pub fn eigenvector(&mut self, entries: &mut [R], errors: &mut [R]) -> Result {
        let errors = room(errors, entries.len(), "errors")?;
        call!(self.handle, R::spectrum_eigenvector, entries.as_mut_ptr(), errors, narrow(entries.len()))
    }
}
