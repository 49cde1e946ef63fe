use crate::models::*;
use kac::distributions::*;

#[test]
fn generator_is_pcg32() -> Result {
    // The first outputs of the PCG package's demonstration.
    let mut generator = Generator::pcg32(42, 54);
    let (mut skipping, mut words) = (generator.clone(), [0; 3]);
    generator.fill(&mut words);
    skipping.advance(2);
    assert_eq!((words, skipping.next_u32()), ([0xa15c02b7, 0x7b47f409, 0xba1d3330], 0xba1d3330));

    let mut values = [0.0; COUNT];
    generator.fill_uniform(&mut values);
    agrees(pool_means(&values)?, 0.5);
    generator.fill_normal(&mut values);
    agrees(pool_means(&values.map(|x| x * x))?, 1.0);
    agrees(pool_log_z(&values.map(|x| x / 2.0))?, 0.125);
    Ok(())
}

#[test]
fn each_distribution_has_its_mean_and_density() -> Result {
    macro_rules! check {
        ($($name:ident($($parameter:expr),*): $T:ty, mean $mean:expr, at $x:expr => $density:expr;)*) => {$(
            let (mut values, mut densities) = ([<$T>::default(); COUNT], [0.0; 2]);
            $name::fill::<f64>(&mut Generator::new(1, 0), $($parameter,)* &mut values[..2])?;
            assert_eq!($name::draw::<f64>(&mut Generator::new(1, 0), $($parameter),*)?, values[0]);
            $name::fill::<f64>(&mut Generator::new(1, 0), $($parameter,)* &mut values)?;
            agrees(pool_means(&values.map(|value| value as f64))?, $mean);
            $name::log_densities::<f64>(&[$x; 2], $($parameter,)* &mut densities)?;
            close(densities[1].exp(), $density);
            assert_eq!($name::log_density::<f64>($x, $($parameter),*), densities[1]);
        )*};
    }
    let (e, peak) = (std::f64::consts::E, log_normal(0.0, 1.0).exp());
    check! {
        uniform(1.0, 5.0): f64, mean 3.0, at 2.0 => 0.25;
        normal(1.0, 2.0): f64, mean 1.0, at 1.0 => peak / 2.0;
        exponential(2.0): f64, mean 0.5, at 0.5 => 2.0 / e;
        gamma(2.0, 3.0): f64, mean 6.0, at 3.0 => 1.0 / (3.0 * e);
        beta(2.0, 1.0): f64, mean 2.0 / 3.0, at 0.25 => 0.5;
        student_t(4.0, 1.0, 2.0): f64, mean 1.0, at 1.0 => 0.1875;
        integer(5): i64, mean 2.0, at 1 => 0.2;
        bernoulli(0.3): i64, mean 0.3, at 0 => 0.7;
        binomial(4, 0.5): i64, mean 2.0, at 1 => 0.25;
        poisson(1.0): i64, mean 1.0, at 2 => 0.5 / e;
        truncated_normal(0.0, 1.0, 0.0, f64::INFINITY): f64, mean 2.0 * peak, at 1.0 => 2.0 * peak / e.sqrt();
    }
    let mut result = [0.0];
    truncated_normal::quantile(0.95, 0.0, 1.0, 0.0, f64::INFINITY, &mut result)?;
    close(result[0], 1.959963984540054);
    truncated_normal::log_mass(0.0, 1.0, 0.0, f64::INFINITY, &mut result)?;
    close(result[0], 0.5_f64.ln());

    assert_eq!(refusal(normal::draw(&mut Generator::new(1, 0), 0.0_f32, -1.0)), Status::BadParameter);
    assert!(normal::log_density(0.0_f32, 0.0, -1.0).is_nan());
    assert_eq!(normal::log_densities(0.0, &[0.0; 2], 1.0, &mut result).unwrap_err().argument, Some("mean"));
    Ok(())
}

#[test]
fn categories_and_points() -> Result {
    let (mut generator, mut indices, mut densities) = (Generator::new(1, 0), [0; 2], [0.0; 2]);
    assert_eq!(categorical::draw(&mut generator, &[0.0, 0.0, 1.0_f32])?, 2);
    categorical::fill(&mut generator, 2, &[0.0, 1.0, 1.0, 0.0_f64], &mut indices)?;
    assert_eq!(indices, [1, 0]);
    categorical::log_densities::<f64>(&indices, 2, &[1.0, 3.0], &mut densities)?;
    close(densities[0].exp(), 0.75);
    assert_eq!(categorical::log_density::<f64>(1, &[1.0, 3.0]), densities[0]);
    assert_eq!(refusal(categorical::fill(&mut generator, 2, &[1.0_f64; 3], &mut indices)), Status::BadCount);

    let factor = multivariate_normal::cholesky(&[[4.0, 2.0], [2.0, 2.0]])?;
    assert_eq!(factor, [[2.0, 0.0], [1.0, 1.0]]);
    let mut points = [0.0; 2 * COUNT];
    let first = multivariate_normal::draw(&mut generator.clone(), &[0.0, 5.0], &factor)?;
    multivariate_normal::fill(&mut generator, &[0.0, 5.0], &factor, &mut points)?;
    assert_eq!(first, [points[0], points[COUNT]]);
    agrees(pool_means(&points[COUNT..])?, 5.0);
    multivariate_normal::log_densities(&[0.0, 2.0, 5.0, 6.0], &[0.0, 5.0], &factor, &mut densities)?;
    close(densities[1], -0.5 - f64::LOG_2PI - 2_f64.ln());
    assert_eq!(multivariate_normal::log_density(&[2.0, 6.0], &[0.0, 5.0], &factor), densities[1]);
    Ok(())
}

#[test]
fn resampler_gives_each_its_share() -> Result {
    let mut buffer = Buffer::<{ Resampler::<f64, 4>::BYTES }>::new();
    let (mut resampler, mut ancestors) = (Resampler::<f64, 4>::new(&mut buffer)?, [0; 4]);
    resampler.set_weights(&[1.0, 0.0, 3.0])?;
    resampler.draw(Scheme::Systematic, &mut Generator::new(1, 0), &mut ancestors)?;
    assert_eq!(ancestors, [0, 2, 2, 2]);
    close(resampler.effective_sample_size(), 1.6);
    resampler.set_log_weights(&[2.0, 2.0])?;
    close(resampler.log_mean_weight(), 2.0);
    assert_eq!(resampler.set_weights(&[1.0, -1.0]).unwrap_err().particle, Some(1));
    assert_eq!(resampler.scratch_needed(), Resampler::<f64>::SCRATCH_BYTES);
    Ok(())
}

#[test]
fn repeats_keep_their_failures() -> Result {
    let (options, mut seeds) = (RepeatOptions { repeats: 20, seed: 3, log_zs: 1 }, Vec::new());
    let [log_z, mean] = repeat(options, |seed| {
        seeds.push(seed);
        Ok([seeds.len() as f64; 2])
    })?;
    assert_eq!(seeds[1], derive_key(3, 1));
    let error = log_z.unwrap_err();
    assert!(
        error.status == Status::Degenerate && error.estimate.is_some_and(|estimate| estimate.value > 17.0)
    );
    close(mean?.value, 10.5);
    assert_eq!(
        refusal(repeat(options, |_| pool_means(&[1.0]).map(|pooled| [pooled.value]))),
        Status::BadCount
    );
    Ok(())
}
