//! Draws from distributions, and their log-densities.
//!
//! Each has a module with `draw` and `log_density`, and for slices `fill` and `log_densities`. In those an
//! argument is one number for all the elements, or a slice with one for each. Parameters outside their domain
//! are refused, and then neither the output nor the generator has changed. `log_density` is for a model's
//! functions, so it gives NaN instead, which the model's object reports.

use crate::internal::*;

/// One number for all the elements of a call, or a slice with one for each.
pub trait Argument<T> {
    /// The numbers, and whether the first serves all.
    fn values(&self) -> (&[T], bool);
}

impl<T> Argument<T> for T {
    fn values(&self) -> (&[T], bool) {
        (core::slice::from_ref(self), true)
    }
}

impl<T> Argument<T> for &[T] {
    fn values(&self) -> (&[T], bool) {
        (self, false)
    }
}

impl<T, const N: usize> Argument<T> for &[T; N] {
    fn values(&self) -> (&[T], bool) {
        (*self, false)
    }
}

/// C's pointer and step for `count` elements.
fn stepped<T>(argument: &impl Argument<T>, count: usize, name: &'static str) -> Result<(*const T, usize)> {
    let (values, shared) = argument.values();
    require(values.len() == if shared { 1 } else { count }, Status::BadCount, name)?;
    Ok((values.as_ptr(), usize::from(!shared)))
}

/// The one value that a call over slices writes, or NaN if it refuses.
fn single<R: Real>(write: impl FnOnce(&mut [R]) -> Result) -> R {
    let mut value = [R::ZERO];
    write(&mut value).map_or(R::of(f64::NAN), |()| value[0])
}

macro_rules! elementwise {
    ($(#[$doc:meta])* $name:ident = $function:ident($(&$generator:ident;)? $($argument:ident: $T:ty),*) -> $Out:ty) => {
        $(#[$doc])*
        pub fn $name<R: Real>(
            $($generator: &mut Generator,)? $($argument: impl Argument<$T>,)* results: &mut [$Out],
        ) -> Result {
            $(let $argument = stepped(&$argument, results.len(), stringify!($argument))?;)*
            let (start, count) = (results.as_mut_ptr(), results.len());
            check(unsafe { R::$function($(&mut $generator.0,)? $($argument.0, $argument.1,)* start, count) })
        }
    };
}

macro_rules! distributions {
    ($($(#[$doc:meta])* $name:ident($($parameter:ident: $T:ty),*) -> $Out:ty
        = $draw:ident, $fill:ident, $log_density:ident $({ $($more:item)* })?;)*) => {$(
        $(#[$doc])*
        pub mod $name {
            use super::*;

            /// One draw.
            pub fn draw<R: Real>(generator: &mut Generator, $($parameter: $T),*) -> Result<$Out> {
                let mut value = Default::default();
                check(unsafe { R::$draw(&mut generator.0, $($parameter,)* &mut value) }).map(|()| value)
            }
            elementwise! {
                /// As many draws as there are results.
                fill = $fill(&generator; $($parameter: $T),*) -> $Out
            }
            /// The normalised log-density at one point.
            pub fn log_density<R: Real>(x: $Out, $($parameter: $T),*) -> R {
                single(|value| log_densities::<R>(x, $($parameter,)* value))
            }
            elementwise! {
                /// The same for each result.
                log_densities = $log_density(x: $Out, $($parameter: $T),*) -> R
            }
            $($($more)*)?
        }
    )*};
}

distributions! {
    /// Uniform between two bounds.
    uniform(low: R, high: R) -> R = uniform_draw, uniform_fill, uniform_log_density;
    /// Normal, with a positive standard deviation.
    normal(mean: R, sd: R) -> R = normal_draw, normal_fill, normal_log_density;
    /// Exponential, whose mean is 1 / rate.
    exponential(rate: R) -> R = exponential_draw, exponential_fill, exponential_log_density;
    /// Gamma, whose mean is shape * scale.
    gamma(shape: R, scale: R) -> R = gamma_draw, gamma_fill, gamma_log_density;
    /// Beta, whose mean is alpha / (alpha + beta).
    beta(alpha: R, beta: R) -> R = beta_draw, beta_fill, beta_log_density;
    /// Student's t.
    student_t(degrees: R, location: R, scale: R) -> R = student_t_draw, student_t_fill, student_t_log_density;
    /// Uniform on 0, 1, ..., bound - 1.
    integer(bound: Count<R>) -> Count<R> = integer_draw, integer_fill, integer_log_density;
    /// 1 with the given probability, and otherwise 0.
    bernoulli(probability: R) -> Count<R> = bernoulli_draw, bernoulli_fill, bernoulli_log_density;
    /// Binomial.
    binomial(trials: Count<R>, probability: R) -> Count<R> = binomial_draw, binomial_fill, binomial_log_density;
    /// Poisson.
    poisson(mean: R) -> Count<R> = poisson_draw, poisson_fill, poisson_log_density;
    /// A normal restricted to low < high. Either bound may be infinite.
    truncated_normal(mean: R, sd: R, low: R, high: R) -> R
        = truncated_normal_draw, truncated_normal_fill, truncated_normal_log_density {
        elementwise! {
            /// The values that have probability `p` at or below them.
            quantile = truncated_normal_quantile(p: R, mean: R, sd: R, low: R, high: R) -> R
        }
        elementwise! {
            /// The logarithms of the normal's probabilities of the intervals.
            log_mass = truncated_normal_log_mass(mean: R, sd: R, low: R, high: R) -> R
        }
    };
}

/// An index, in proportion to its weight. `weights` is one row of `categories`, or a row for each element.
pub mod categorical {
    use super::*;

    fn row_step(categories: usize, weights: usize, count: usize) -> Result<usize> {
        let shared = weights == categories;
        require(shared || Some(weights) == categories.checked_mul(count), Status::BadCount, "weights")?;
        Ok(if shared { 0 } else { categories })
    }

    /// One draw.
    pub fn draw<R: Real>(generator: &mut Generator, weights: &[R]) -> Result<usize> {
        let mut index = Default::default();
        check(unsafe { R::categorical_draw(&mut generator.0, weights.len(), weights.as_ptr(), &mut index) })?;
        Ok(index.into() as usize)
    }

    /// As many draws as there are results.
    pub fn fill<R: Real>(
        generator: &mut Generator,
        categories: usize,
        weights: &[R],
        results: &mut [Count<R>],
    ) -> Result {
        let (start, count) = (results.as_mut_ptr(), results.len());
        let step = row_step(categories, weights.len(), count)?;
        check(unsafe {
            R::categorical_fill(&mut generator.0, categories, weights.as_ptr(), step, start, count)
        })
    }

    /// The normalised log-probability of one index.
    pub fn log_density<R: Real>(x: Count<R>, weights: &[R]) -> R {
        single(|value| log_densities(x, weights.len(), weights, value))
    }

    /// The same for each result.
    pub fn log_densities<R: Real>(
        x: impl Argument<Count<R>>,
        categories: usize,
        weights: &[R],
        results: &mut [R],
    ) -> Result {
        let (start, count) = (results.as_mut_ptr(), results.len());
        let (x, step) = (stepped(&x, count, "x")?, row_step(categories, weights.len(), count)?);
        check(unsafe {
            R::categorical_log_density(x.0, x.1, categories, weights.as_ptr(), step, start, count)
        })
    }
}

/// Normal in `N` dimensions, with the covariance whose Cholesky factor is `factor`. Several points are stored
/// as particles are: all the first coordinates, then all the second. A single point serves every element.
pub mod multivariate_normal {
    use super::*;

    fn stride<const N: usize>(reals: usize, count: usize, name: &'static str) -> Result<usize> {
        require(reals == N || Some(reals) == N.checked_mul(count), Status::BadCount, name)?;
        Ok(if reals == N { 0 } else { count })
    }

    /// The lower triangular L with L L' = `matrix`.
    pub fn cholesky<R: Real, const N: usize>(matrix: &[[R; N]; N]) -> Result<[[R; N]; N]> {
        let [mut scratch, mut factor] = [*matrix; 2];
        let (scratch, result) = (scratch.as_mut_ptr().cast(), factor.as_mut_ptr().cast());
        check(unsafe { R::cholesky(N, matrix.as_ptr().cast(), scratch, result) }).map(|()| factor)
    }

    /// One draw.
    pub fn draw<R: Real, const N: usize>(
        generator: &mut Generator,
        mean: &[R; N],
        factor: &[[R; N]; N],
    ) -> Result<[R; N]> {
        let (mut point, factor) = (*mean, factor.as_ptr().cast());
        check(unsafe {
            R::multivariate_normal_draw(&mut generator.0, N, mean.as_ptr(), factor, point.as_mut_ptr())
        })?;
        Ok(point)
    }

    /// As many draws as `results` has points.
    pub fn fill<R: Real, const N: usize>(
        generator: &mut Generator,
        means: &[R],
        factor: &[[R; N]; N],
        results: &mut [R],
    ) -> Result {
        require(results.len().is_multiple_of(N), Status::BadCount, "results")?;
        let (start, count, factor) = (results.as_mut_ptr(), results.len() / N.max(1), factor.as_ptr().cast());
        let stride = stride::<N>(means.len(), count, "means")?;
        check(unsafe {
            R::multivariate_normal_fill(
                &mut generator.0,
                N,
                means.as_ptr(),
                stride,
                factor,
                start,
                count,
                count,
            )
        })
    }

    /// The normalised log-density at one point.
    pub fn log_density<R: Real, const N: usize>(x: &[R; N], mean: &[R; N], factor: &[[R; N]; N]) -> R {
        single(|value| log_densities(x, mean, factor, value))
    }

    /// The same for each result.
    pub fn log_densities<R: Real, const N: usize>(
        x: &[R],
        means: &[R],
        factor: &[[R; N]; N],
        results: &mut [R],
    ) -> Result {
        let (start, count, factor) = (results.as_mut_ptr(), results.len(), factor.as_ptr().cast());
        let strides = (stride::<N>(x.len(), count, "x")?, stride::<N>(means.len(), count, "means")?);
        let mut scratch = [R::ZERO; N];
        let (x, means, scratch) = (x.as_ptr(), means.as_ptr(), scratch.as_mut_ptr());
        check(unsafe {
            R::multivariate_normal_log_density(
                x, strides.0, N, means, strides.1, factor, scratch, start, count,
            )
        })
    }
}
