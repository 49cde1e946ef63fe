! Chains and samplers.
module test_markov
  use models
  implicit none

! The upper half of N(0, 1), with independent proposals from N(0, 4).
  type, extends(kac_chains_model) :: half_normal
  contains
    procedure :: start => start_inside, log_density, inside, propose => propose_wide, log_proposal
  end type

! N(0, 1) as the base, times exp(-x^2 / 2) twice: once as a likelihood and once as a coin.
  type, extends(kac_chains_model) :: thinned
  contains
    procedure :: log_likelihood => bell, log_coin => bell
  end type

! A mean whose prior is N(0, 1), with the series as independent observations of it.
  type, extends(kac_sampler_model) :: regression
  contains
    procedure :: start => draw_base, log_base, log_factor, log_product
  end type

contains

  subroutine start_inside(self, block, x, normals, uniforms)
    class(half_normal), intent(in) :: self
    type(kac_block), intent(inout) :: block
    real(wp), intent(inout) :: x(:, :)
    real(wp), intent(in) :: normals(:, :), uniforms(:, :)
    x = 1
  end subroutine

  subroutine log_density(self, block, x, values)
    class(half_normal), intent(in) :: self
    type(kac_block), intent(inout) :: block
    real(wp), intent(in) :: x(:, :)
    real(wp), intent(out) :: values(:)
    values = -x(:, 1)**2 / 2
  end subroutine

  subroutine inside(self, block, x, values)
    class(half_normal), intent(in) :: self
    type(kac_block), intent(inout) :: block
    real(wp), intent(in) :: x(:, :)
    real(wp), intent(out) :: values(:)
    values = merge(1, 0, x(:, 1) > 0)
  end subroutine

  subroutine propose_wide(self, block, x, normals, uniforms, log_ratios)
    class(half_normal), intent(in) :: self
    type(kac_block), intent(inout) :: block
    real(wp), intent(inout) :: x(:, :), log_ratios(:)
    real(wp), intent(in) :: normals(:, :), uniforms(:, :)
    x = 2 * normals
  end subroutine

  subroutine log_proposal(self, block, x, values)
    class(half_normal), intent(in) :: self
    type(kac_block), intent(inout) :: block
    real(wp), intent(in) :: x(:, :)
    real(wp), intent(out) :: values(:)
    values = -x(:, 1)**2 / 8
  end subroutine

  subroutine bell(self, block, x, values)
    class(thinned), intent(in) :: self
    type(kac_block), intent(inout) :: block
    real(wp), intent(in) :: x(:, :)
    real(wp), intent(out) :: values(:)
    values = -x(:, 1)**2 / 2
  end subroutine

  subroutine draw_base(self, block, x, normals, uniforms)
    class(regression), intent(in) :: self
    type(kac_block), intent(inout) :: block
    real(wp), intent(inout) :: x(:, :)
    real(wp), intent(in) :: normals(:, :), uniforms(:, :)
    x = normals
  end subroutine

  subroutine log_base(self, block, x, values)
    class(regression), intent(in) :: self
    type(kac_block), intent(inout) :: block
    real(wp), intent(in) :: x(:, :)
    real(wp), intent(out) :: values(:)
    values = -x(:, 1)**2 / 2
  end subroutine

  subroutine log_factor(self, block, x, values)
    class(regression), intent(in) :: self
    type(kac_block), intent(inout) :: block
    real(wp), intent(in) :: x(:, :)
    real(wp), intent(out) :: values(:)
    values = -(ys(block%factor) - x(:, 1))**2 / 2
  end subroutine

  subroutine log_product(self, block, x, values)
    class(regression), intent(in) :: self
    type(kac_block), intent(inout) :: block
    real(wp), intent(in) :: x(:, :)
    real(wp), intent(out) :: values(:)
    associate (seen => ys(:block%factor - 1))
      values = -(sum(seen**2) - 2 * sum(seen) * x(:, 1) + size(seen) * x(:, 1)**2) / 2
    end associate
  end subroutine

  subroutine test_chains()
    type(half_normal), target :: model = half_normal(dimension=1, normals=1)
    type(thinned), target :: thin = thinned(dimension=1, normals=0)
    type(kac_chains) :: chains
    type(kac_estimate) :: estimate
    real(wp) :: mean, variance, effective, r_hat, states(1, 64)
    real(wp), pointer :: x(:)
    integer :: stat
    call chains%init(model, kac_chains_options(count=32, warm_up=100), kac_kernel(kind=KAC_INDEPENDENCE))
    call chains%reset(one)
    call chains%set_model(model)
    x => chains%edit_column(1)
    x(5) = -huge(x)
    call chains%refresh(stat)
    call expect(stat == KAC_BAD_DENSITY .and. chains%fault%particle == 5, 'the chain at fault counts from 1')
    x(5) = 2
    call chains%warm_up(60)
    call expect(chains%warm_up_left() == 40, 'warm-up')
    call chains%run(2000)
    call chains%sample(states)
    call same(states(1, 33:), chains%column(1), 'the latest draws')
    call expect(all([chains%draws(), chains%steps() / 32] == 2002), 'draws')
    call expect(.not. any([c_associated(chains%payloads()), c_associated(chains%edit_payloads())]), 'no payloads')
    call chains%estimate(1, estimate)
    call agrees(estimate, sqrt(0.5_wp / atan(1.0_wp)), 'a restricted chain')
    call chains%mean(1, mean)
    call chains%variance(1, variance)
    call chains%effective_sample_size(1, effective)
    call chains%r_hat(1, r_hat)
    call same([mean, variance * 64063 / 64064 / effective], [estimate%value, estimate%error**2], 'summaries of chains')
    call expect(abs(r_hat - 1) < 0.05, 'R-hat')
    call expect(chains%acceptance_rate() < 0.5, 'half the proposals are outside')
    call chains%run(-1, stat)
    call expect(stat == KAC_BAD_COUNT, 'a negative count')

    call chains%init(thin, kac_chains_options(count=32), kac_kernel(deviations=[r, r]), stat=stat)
    call expect(stat == KAC_BAD_DIMENSION, 'a kernel of another dimension')
    call chains%init(thin, kac_chains_options(count=32, warm_up=KAC_NO_WARM_UP, burn_in=50), kac_kernel(KAC_PCN, &
      scale=r, mean=[3.0_wp], deviations=[s]))
    call chains%run(1000)
    call chains%estimate(1, estimate)
    call agrees(estimate, 3 / (1 + 2 * s**2), 'a likelihood and a coin')
    call same([chains%scale(), chains%deviation(1)], [r, s], 'a kernel as it was given')
    call expect(chains%largest_log_coin() <= 0, 'the largest coin')
    call chains%release()
  end subroutine

  subroutine test_sampler()
    integer, parameter :: n = size(ys)
    type(regression), target :: model = regression(dimension=1, normals=1)
    type(kac_sampler) :: sampler
    type(kac_estimate) :: estimate
    call sampler%init(model, kac_sampler_options(count=10000, form=KAC_DATA, chains=100))
    call sampler%reset(one)
    call sampler%add(n)
    call sampler%step()
    call expect(.not. sampler%done(), 'a stage at a time')
    call sampler%run()
    call sampler%estimate_log_z(estimate)
    call agrees(estimate, (sum(ys)**2 / (n + 1) - sum(ys**2) - log(n + 1.0_wp)) / 2, 'evidence')
    call sampler%estimate_expectation(coordinate(), estimate)
    call agrees(estimate, sum(ys) / (n + 1), 'posterior mean')
    call expect(all([sampler%factor(), sampler%chains()] == [n, 100]), 'factors count from 1')
    call expect(all([sampler%scale(), sampler%acceptance_rate(), real(sampler%kernel_steps(), wp)] > 0), 'its kernel')

    call sampler%init(model, kac_sampler_options(count=10000, form=KAC_LEVELS), schedule=[-2.0_wp, -0.5_wp])
    call sampler%run()
    call sampler%probability(estimate)
    call agrees(estimate, kac_normal_cdf(ys(1) + 1) - kac_normal_cdf(ys(1) - 1), 'levels')
    call same([sampler%schedule(), sampler%level()], [-2.0_wp, -0.5_wp, -0.5_wp], 'a schedule')

    call sampler%init(model, kac_sampler_options(count=200, form=KAC_ANNEALING, temperature=1000))
    call sampler%run()
    call expect(all(abs([sampler%best_state() - ys(1), sampler%largest_log_factor(), sampler%best_energy()]) < 0.01), &
      'annealing')
    call same([sampler%temperature()], [1000.0_wp], 'its temperature')
    call expect(c_associated(sampler%best_payload()), 'the place of the best payload')
    call sampler%release()
  end subroutine

! C would take each for an amount that never ends.
  subroutine test_negative_amounts()
    type(regression), target :: factors = regression(dimension=1, normals=1)
    type(half_normal), target :: law = half_normal(dimension=1, normals=1)
    type(hidden), target :: model = hidden(dimension=1, normals=1)
    type(offset_prior), target :: prior
    type(linear), target :: given = linear(states=2)
    type(kac_options), parameter :: options = kac_options(count=8)
    type(kac_sampler) :: sampler
    type(kac_chains) :: chains
    type(kac_rejuvenator) :: rejuvenator
    type(kac_refresher) :: refresher
    type(kac_backward) :: backward
    type(kac_path_chain) :: path_chain
    type(kac_smc2) :: smc2
    type(kac_kalman_sampler) :: kalman_sampler
    integer :: stat
    prior = offset_prior(dimension=1, normals=1)
    call sampler%init(factors, kac_sampler_options(count=8, moves=-1), stat=stat)
    call expect_refused(sampler, 'moves')
    call sampler%init(factors, kac_sampler_options(count=8, most_steps=-1), stat=stat)
    call expect_refused(sampler, 'most_steps')
    call chains%init(law, kac_chains_options(most_steps=-1), stat=stat)
    call expect_refused(chains, 'most_steps')
    call rejuvenator%init(law, kac_rejuvenation_options(count=8, moves=-1), stat=stat)
    call expect_refused(rejuvenator, 'moves')
    call refresher%init(model, kac_rejuvenation_options(count=8, moves=-1), stat=stat)
    call expect_refused(refresher, 'moves')
    call backward%init(kac_backward_options(count=8, dimension=1, capacity=2, moves=-1), stat=stat)
    call expect_refused(backward, 'moves')
    call path_chain%init(model, kac_series(ys), kac_path_chain_options(count=8, burn_in=-1), stat=stat)
    call expect_refused(path_chain, 'burn_in')
    call smc2%init(prior, model, options, options, moves=-1, stat=stat)
    call expect_refused(smc2, 'moves')
    call smc2%init(prior, model, options, options, most_moves=-1, stat=stat)
    call expect_refused(smc2, 'most_moves')
    call kalman_sampler%init(prior, given, options, moves=-1, stat=stat)
    call expect_refused(kalman_sampler, 'moves')
    call kalman_sampler%init(prior, given, options, most_moves=-1, stat=stat)
    call expect_refused(kalman_sampler, 'most_moves')

  contains

    subroutine expect_refused(object, argument)
      class(kac_object), intent(in) :: object
      character(*), intent(in) :: argument
      call expect(stat == KAC_BAD_COUNT .and. object%fault%argument == argument, 'negative ' // argument)
    end subroutine
  end subroutine
end module
