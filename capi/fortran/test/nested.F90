! Kalman filters, islands, and the methods for static parameters.
#include "kac_sizes.fpp"

module test_nested
  use models
  implicit none

! The offset as a regime that never changes.
  type, extends(kac_markov_model) :: constant
  contains
    procedure :: start => draw_offset, move => stay
  end type

  integer, parameter, private :: bytes = storage_size(r) / 8

contains

  subroutine draw_offset(self, block, x, normals, uniforms)
    class(constant), intent(in) :: self
    type(kac_block), intent(inout) :: block
    real(wp), intent(inout) :: x(:, :)
    real(wp), intent(in) :: normals(:, :), uniforms(:, :)
    x = normals
  end subroutine

  subroutine stay(self, block, x, normals, uniforms)
    class(constant), intent(in) :: self
    type(kac_block), intent(inout) :: block
    real(wp), intent(inout) :: x(:, :)
    real(wp), intent(in) :: normals(:, :), uniforms(:, :)
    block%code = size(block%control)
  end subroutine

! The model of `linear`, with the offset's prior in the initial law.
  subroutine test_kalman()
    real(wp), parameter :: o = 0, l = 1
    type(kac_kalman_model) :: model
    type(kac_kalman) :: kalman
    real(wp) :: mean(2), covariance(2, 2), means(2, size(ys)), covariances(2, 2, size(ys)), exact, variance, log_z
    real(wp) :: first(6)
    integer :: stat
    call exact_posterior(exact, variance, log_z)
    model%initial_covariance = reshape([2, 1, 1, 1], [2, 2])
    model%transition = kac_kalman_map(reshape([r, o, 1 - r, l], [2, 2]), covariance=reshape([s**2, o, o, o], [2, 2]))
    model%sensor = kac_kalman_map(reshape([l, o], [1, 2]), covariance=reshape([l], [1, 1]))
    model%control_matrix = reshape([o, l, o, o], [2, 2])
    call kalman%init(model, window=size(ys))
    call kalman%step(ys(1))
    call same([kalman%log_likelihood_increment()], [-(ys(1)**2 / 3 + log(3 * l) + log_2pi) / 2], 'an increment')
    call kalman%predict()
    call kalman%update(ys(2))
    call kalman%run(kac_series(ys(3:)))
    call kalman%state(mean, covariance)
    call same([kalman%log_likelihood(), mean(2), covariance(2, 2)], [log_z, exact, variance], 'the Kalman filter')
    call kalman%smoothed(kalman%first_time(), means, covariances)
    call same([means(2, 1), covariances(2, 2, 1)], [exact, variance], 'the Kalman smoother')
    first = [means(:, 1), covariances(:, :, 1)]
    call kalman%smoothed(zero, means(:, 3:1:-2), covariances(:, :, 3:1:-2))
    call same([means(:, 3), covariances(:, :, 3)], first, 'results that are not contiguous')
    call kalman%filtered(kalman%time(), means(:, 1:1))
    call same(means(:, 1), mean, 'a stored law')

    call kalman%reset(model)
    call kalman%set_transition(model%transition, model%control_matrix)
    call kalman%set_sensor(kac_kalman_map(reshape([o, l], [1, 2]), [r]))
    call kalman%predict([5 * l, l])
    call kalman%forecast(mean(1:1))
    call same(mean(1:1), [5 + r], 'a control, and another sensor')
    call kalman%set_sensor(model%transition, stat)
    call expect(stat == KAC_BAD_DIMENSION, 'a sensor of another shape')
    call kalman%release()
  end subroutine

  subroutine test_islands()
    type(hidden), target :: model = hidden(dimension=1, normals=1)
    type(kac_islands) :: islands
    type(kac_nest) :: nest
    type(kac_cloud) :: member
    type(kac_estimate) :: estimate
    real(wp) :: mean(1), variance(1), covariance(1, 1), expectation
    call islands%init(model, kac_options(count=32, when=KAC_NEVER), kac_options(count=500))
    call islands%set_model(model)
    call islands%step(ys(1))
    nest = islands%state()
    call nest%variance(mean, variance)
    call nest%covariance(mean, covariance)
    call nest%mean(mean)
    call nest%expectation(coordinate(), expectation)
    call near(mean(1), ys(1) / 2, error_of(0.6, 16000), 'the pooled mean')
    call same([expectation, covariance], [mean, variance], 'pooled moments')
    call nest%member(32, member)
    call expect(member%count() == 500, 'the last island')
    call islands%run(kac_series(ys(2:)))
    call islands%estimate_log_z(estimate)
    call agrees(estimate, exact_log_z(), 'islands')
    call islands%reset(one)
    call islands%iterate(1)
    call islands%estimate_log_z(estimate)
    call agrees(estimate, -(log(2.0_wp) + log_2pi) / 2, 'islands with no observations')
    call islands%release()
  end subroutine

! Each method runs from several seeds, which gives the errors.
  subroutine test_parameters()
    integer(kac_word), parameter :: need = KAC_SMC2_BYTES_FOR(bytes, 200, 1, 1, KAC_INSTANCE_BYTES(1), 32, 1, 1, 0)
    integer(kac_word), target, save :: memory(KAC_WORDS(need))
    character(*), parameter :: names(3) = [character(14) :: 'SMC^2', 'Kalman sampler', 'interacting']
    type(hidden), target :: model = hidden(dimension=1, normals=1)
    type(offset_prior), target :: prior
    type(linear), target :: given = linear(states=2)
    type(constant), target :: regime = constant(dimension=1, normals=1)
    type(kac_smc2) :: smc2
    type(kac_kalman_sampler) :: sampler
    type(kac_interacting) :: interacting
    type(kac_smc2_progress) :: progress(2)
    type(kac_nest) :: nest
    type(kac_cloud) :: member
    type(kac_estimate) :: pooled
    real(wp) :: log_z(12, 3), means(2, 12, 3), exact, variance, log_evidence, state(2)
    real(wp), pointer :: offsets(:)
    integer(kac_word) :: k
    call exact_posterior(exact, variance, log_evidence)
    prior = offset_prior(dimension=1, normals=1, lower=[-20.0_wp])
    call smc2%init(prior, model, kac_options(count=200), kac_options(count=32), memory=memory)
    call expect(smc2%words == size(memory), 'the macro of SMC^2')
    call sampler%init(prior, given, kac_options(count=300))
    call interacting%init(regime, given, kac_options(count=1000))
    do k = 1, size(log_z, 1)
      call smc2%reset(k)
      call smc2%step(kac_series(ys))
      call smc2%run(kac_series(ys))
      call smc2%mean(means(2:2, k, 1))
      call sampler%reset(k)
      call sampler%step(kac_series(ys))
      call sampler%run(kac_series(ys))
      call sampler%state(means(:, k, 2))
      call interacting%reset(k)
      call interacting%step(ys(1))
      call interacting%predict()
      call interacting%update(ys(2))
      call interacting%run(kac_series(ys(3:)))
      call interacting%state(means(:, k, 3))
      log_z(k, :) = [smc2%log_evidence(), sampler%log_z(), interacting%log_likelihood()]
    end do
    do k = 1, size(names)
      call kac_pool_log_z(log_z(:, k), pooled)
      call agrees(pooled, log_evidence, trim(names(k)) // ' evidence')
      call kac_pool_means(means(2, :, k), pooled)
      call agrees(pooled, exact, trim(names(k)) // ' mean')
    end do
    progress = [smc2%progress(), sampler%progress()]
    call expect(all(progress%observations == size(ys)), 'progress')
    nest = smc2%state()
    call nest%member(1, member)
    call expect(member%count() == 32, 'a filter of SMC^2')
    call interacting%particle(1000, state)
    offsets => interacting%column(1)
    call same(state(2:), offsets(1000:), 'the filter of one particle')
    call interacting%release()
    call sampler%release()
  end subroutine

  subroutine test_pmmh()
    integer(kac_word), parameter :: need = KAC_PMMH_BYTES_FOR(bytes, 2, 1, 1, KAC_INSTANCE_BYTES(1), 32, 1, 1, 0, 0, 0)
    integer(kac_word), target, save :: memory(KAC_WORDS(need))
    type(hidden), target :: model = hidden(dimension=1, normals=1)
    type(offset_prior), target :: prior
    type(kac_pmmh) :: pmmh
    type(kac_pmmh_noise) :: noise
    type(kac_estimate) :: estimate
    real(wp) :: exact, variance, log_evidence, mean, effective, r_hat, draws(3, 2)
    call exact_posterior(exact, variance, log_evidence)
    prior = offset_prior(dimension=1, normals=1)
    call pmmh%init(prior, model, kac_series(ys), kac_pmmh_options(count=32, chains=2, warm_up=KAC_NO_WARM_UP, &
      burn_in=100), kac_kernel(scale=2, deviations=[s]), reshape([r], [1, 1]), memory)
    call expect(pmmh%words == size(memory), 'the macro of PMMH')
    call pmmh%reset(one)
    call pmmh%warm_up(60)
    call expect(pmmh%warm_up_left() == 40, 'burn-in')
    call pmmh%sample(draws)
    call pmmh%mean(2, mean)
    call same([mean], [sum(draws(2, :)) / 2], 'a draw of each chain')
    call pmmh%run(3000)
    call pmmh%estimate(1, estimate)
    call agrees(estimate, exact, 'PMMH')
    call pmmh%variance(1, variance)
    call pmmh%effective_sample_size(1, effective)
    call pmmh%r_hat(1, r_hat)
    call same([variance * 6001 / 6002 / effective, pmmh%scale(), pmmh%deviation(1)], [estimate%error**2, 2.0_wp, s], &
      'its summaries')
    call expect(all([pmmh%chains(), int(pmmh%draws())] == [2, 3001]), 'its counts')
    call pmmh%measure_noise(20, noise, [exact])
    call expect(all(abs([r_hat / 2, noise%deviation, pmmh%acceptance_rate()] - 0.5) < 0.45), 'its diagnostics')
  end subroutine
end module
