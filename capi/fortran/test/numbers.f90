! Generators, maths, distributions and the resampler.
module test_numbers
  use checks
  implicit none
  integer, parameter, private :: n = 4000
  real(wp), parameter, private :: half = 0.5_wp, unit = 1, pair = 2, pi = 4 * atan(unit)

contains

  subroutine test_library()
    type(kac_generator) :: generator
    integer :: words(3), word, stat, isa
    call expect(kac_linked_version() == KAC_VERSION, 'version')
    call expect(kac_linked_abi_version() == KAC_ABI_VERSION, 'ABI version')
    call expect(kac_linked_stream_version() == KAC_STREAM_VERSION, 'stream version')
    isa = kac_isa_in_use()
    call kac_use_isa(99, stat)
    call expect(stat == KAC_UNSUPPORTED_ISA, 'an unknown instruction set')
    call kac_use_isa(isa)
    call expect(kac_isa_name(KAC_ISA_AVX2) == 'avx2', 'the name of an instruction set')

! The PCG package's demonstration prints 0xa15c02b7 and 0x7b47f409 for these seeds.
    generator = kac_pcg32(42_kac_word, 54_kac_word)
    call kac_fill_words(generator, words)
    call expect(words(2) == int(z'7b47f409'), 'pcg32')
    generator = kac_pcg32(42_kac_word, 54_kac_word)
    call kac_advance(generator, two)
    call kac_next(generator, word)
    call expect(word == words(3), 'advance')
    call expect(kac_derive_key(one, one) /= kac_derive_key(one, two), 'keys')
  end subroutine

  subroutine test_maths()
    real(wp), parameter :: x(2) = [0.25_wp, 0.75_wp], y(2) = [2, 3]
    real(wp) :: rows(2, 2)
    call both(kac_exp(x), kac_exp(x(1)), exp(x), 'exp')
    call both(kac_expm1(x), kac_expm1(x(1)), exp(x) - 1, 'expm1')
    call both(kac_log(x), kac_log(x(1)), log(x), 'log')
    call both(kac_log1p(x), kac_log1p(x(1)), log(1 + x), 'log1p')
    call both(kac_pow(x, y), kac_pow(x(1), y(1)), x**y, 'pow')
    call both(kac_sqrt(x), kac_sqrt(x(1)), sqrt(x), 'sqrt')
    call both(kac_sin(x), kac_sin(x(1)), sin(x), 'sin')
    call both(kac_cos(x), kac_cos(x(1)), cos(x), 'cos')
    call both(kac_wrap_angle(x + 2 * pi), kac_wrap_angle(x(1) + 2 * pi), x, 'wrap_angle')
    call both(kac_atan2(y, x), kac_atan2(y(1), x(1)), atan2(y, x), 'atan2')
    call both(kac_lgamma(x), kac_lgamma(x(1)), log_gamma(x), 'lgamma')
    call both(kac_normal_cdf(x), kac_normal_cdf(x(1)), erfc(-x / sqrt(pair)) / 2, 'normal_cdf')
    call both(kac_normal_quantile(kac_normal_cdf(x)), kac_normal_quantile(kac_normal_cdf(x(1))), x, 'normal_quantile')
    call both(kac_log_add_exp(x, y), kac_log_add_exp(x(1), y(1)), log(exp(x) + exp(y)), 'log_add_exp')
    call same([kac_log_sum_exp([x, kac_minus_infinity])], [log(sum(exp(x)))], 'log_sum_exp')
    rows(1, :) = x
    rows(2, :) = kac_exp(rows(1, :))
    call same([rows], [x(1), exp(x(1)), x(2), exp(x(2))], 'arrays that are not contiguous')
  end subroutine

  subroutine both(array, scalar, exact, name)
    real(wp), intent(in) :: array(:), scalar, exact(:)
    character(*), intent(in) :: name
    call same([array, scalar], [exact, exact(1)], name)
  end subroutine

! A single draw is the first of a fill that is shorter than a group; the draws' mean is right; and one log-density is.
  subroutine law(draws, single, mean, variance, log_density, exact, name)
    real(wp), intent(in) :: draws(:), single, log_density(1), exact
    real, intent(in) :: mean, variance
    character(*), intent(in) :: name
    call expect(identical(single, draws(1)), name // ' draw')
    call near(sum(draws) / n, real(mean, wp), error_of(variance, n), name // ' mean')
    call same(log_density, [exact], name // ' log-density')
  end subroutine

  subroutine test_distributions()
    integer(kac_count), parameter :: four = 4, once(1) = 1
    type(kac_generator) :: g, copy
    real(wp) :: x(n), single, d(1)
    integer(kac_count) :: k(n), first
    integer :: stat
    g = kac_stream(one, zero)
    copy = g
    call kac_uniform_draw(copy, -unit, pair, single)
    call kac_uniform_draw(g, [-unit], [pair], x)
    call kac_uniform_log_density([half], [-unit], [pair], d)
    call law(x, single, 0.5, 0.75, d, -log(3 * unit), 'uniform')
    copy = g
    call kac_normal_draw(copy, unit, pair, single)
    call kac_normal_draw(g, [unit], [pair], x(:1))
    call kac_normal_draw(g, [unit], [pair], x(2:))
    call kac_normal_log_density([half], [unit], [pair], d)
    call law(x, single, 1.0, 4.0, d, -unit / 32 - log(8 * pi) / 2, 'normal')
    copy = g
    call kac_exponential_draw(copy, pair, single)
    call kac_exponential_draw(g, [pair], x)
    call kac_exponential_log_density([half], [pair], d)
    call law(x, single, 0.5, 0.25, d, log(pair) - 1, 'exponential')
    copy = g
    call kac_gamma_draw(copy, pair, half, single)
    call kac_gamma_draw(g, [pair], [half], x(:1))
    call kac_gamma_draw(g, [pair], [half], x(2:))
    call kac_gamma_log_density([half], [pair], [half], d)
    call law(x, single, 1.0, 0.5, d, log(pair) - 1, 'gamma')
    copy = g
    call kac_beta_draw(copy, pair, unit, single)
    call kac_beta_draw(g, [pair], [unit], x(:1))
    call kac_beta_draw(g, [pair], [unit], x(2:))
    call kac_beta_log_density([half], [pair], [unit], d)
    call law(x, single, 2 / 3.0, 1 / 18.0, d, 0 * unit, 'beta')
    copy = g
    call kac_student_t_draw(copy, 3 * unit, half, pair, single)
    call kac_student_t_draw(g, [3 * unit], [half], [pair], x(:1))
    call kac_student_t_draw(g, [3 * unit], [half], [pair], x(2:))
    call kac_student_t_log_density([half], [3 * unit], [half], [pair], d)
    call law(x, single, 0.5, 12.0, d, -log(pi * sqrt(3 * unit)), 'student_t')
    copy = g
    call kac_truncated_normal_draw(copy, half, unit, half, 50 * unit, single)
    call kac_truncated_normal_draw(g, [half], [unit], [half], [50 * unit], x)
    call kac_truncated_normal_log_density([half], [half], [unit], [half], [50 * unit], d)
    call law(x, single, 0.5 + 0.79788, 0.36338, d, -log(pi / 2) / 2, 'truncated_normal')
    copy = g
    call kac_integer_draw(copy, four, first)
    call kac_integer_draw(g, [four], k)
    call kac_integer_log_density(once, [four], d)
    call law(real(k, wp), real(first, wp), 1.5, 1.25, d, -log(4 * unit), 'integer')
    copy = g
    call kac_bernoulli_draw(copy, half / 2, first)
    call kac_bernoulli_draw(g, [half / 2], k)
    call kac_bernoulli_log_density(once, [half / 2], d)
    call law(real(k, wp), real(first, wp), 0.25, 0.1875, d, -log(4 * unit), 'bernoulli')
    copy = g
    call kac_binomial_draw(copy, four, half, first)
    call kac_binomial_draw(g, [four], [half], k(:1))
    call kac_binomial_draw(g, [four], [half], k(2:))
    call kac_binomial_log_density(once, [four], [half], d)
    call law(real(k, wp), real(first, wp), 2.0, 1.0, d, -log(4 * unit), 'binomial')
    copy = g
    call kac_poisson_draw(copy, pair, first)
    call kac_poisson_draw(g, [pair], k(:1))
    call kac_poisson_draw(g, [pair], k(2:))
    call kac_poisson_log_density(once, [pair], d)
    call law(real(k, wp), real(first, wp), 2.0, 2.0, d, log(pair) - 2, 'poisson')
    copy = g
    call kac_categorical_draw(copy, [unit, 3 * unit], first)
    call kac_categorical_draw(g, reshape([unit, 3 * unit], [2, 1]), k(n:1:-1))
    call kac_categorical_log_density(once, reshape([unit, 3 * unit], [2, 1]), d)
    call law(real(k(n:1:-1), wp), real(first, wp), 1.75, 0.1875, d, -log(4 * unit), 'categorical')

    call kac_truncated_normal_quantile([half], [unit], [pair], [-unit], [3 * unit], d)
    call same(d, [unit], 'truncated quantile')
    call kac_truncated_normal_log_mass([unit], [pair], [unit], [90 * unit], d)
    call same(d, [log(half)], 'truncated mass')
    call kac_fill_uniform(g, x)
    call near(sum(x) / n, half, error_of(1 / 12.0, n), 'uniform noise')
    call kac_fill_normal(g, x)
    call near(sum(x**2) / n, unit, error_of(2.0, n), 'normal noise')
    call kac_normal_draw(g, unit, -unit, single, stat)
    call expect(stat == KAC_BAD_PARAMETER, 'a negative deviation')
    call kac_normal_draw(g, x(:2), [unit], x(3:5), stat)
    call expect(stat == KAC_BAD_COUNT, 'two means for three draws')
  end subroutine

  subroutine test_vectors()
    real(wp), parameter :: covariance(2, 2) = reshape([4, 2, 2, 2], [2, 2]), mean(1, 2) = reshape([1, 2], [1, 2])
    type(kac_generator) :: g, copy
    type(kac_resampler) :: resampler
    real(wp) :: factor(2, 2), x(n, 2), single(2), d(1)
    integer :: ancestors(4)
    call kac_cholesky(covariance, factor)
    call same([factor], [pair, unit, 0 * unit, unit], 'Cholesky')
    g = kac_stream(two, zero)
    copy = g
    call kac_multivariate_normal_draw(copy, [mean], factor, single)
    call kac_multivariate_normal_draw(g, mean, factor, x)
    call kac_multivariate_normal_log_density(mean + 2, mean, factor, d)
    call law(x(:, 2), single(2), 2.0, 2.0, d, -1 - log(4 * pi), 'multivariate normal')

    call resampler%init(3)
    call resampler%set_weights([3 * unit, 0 * unit, unit])
    call resampler%draw(g, ancestors)
    call expect(all(ancestors == [1, 1, 1, 3]), 'ancestors count from 1')
    call resampler%set_log_weights([kac_minus_infinity, unit])
    call same([resampler%log_mean_weight(), resampler%effective_sample_size()], [1 - log(pair), unit], 'resampler')
    call resampler%release()
  end subroutine
end module
