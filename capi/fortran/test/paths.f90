! Histories, lineages, smoothers, moves after resampling and chains on paths.
module test_paths
  use models
  implicit none

  type, extends(kac_path_sums) :: first_copy
  contains
    procedure :: update_sums
  end type

! The law of the first state given its observation.
  type, extends(kac_target_model) :: first_law
  contains
    procedure :: log_density
  end type

  type, extends(kac_path_model) :: counting
    type(hidden) :: inner
    integer :: updates = 0
  contains
    procedure :: start => counting_start, move => counting_move, log_potential => counting_potential, update, track
  end type

contains

  subroutine update_sums(self, block, x, sums)
    class(first_copy), intent(in) :: self
    type(kac_block), intent(inout) :: block
    real(wp), intent(in) :: x(:, :)
    real(wp), intent(inout) :: sums(:, :)
    if (block%step == 0) sums(:, 2) = x(:, 1)
  end subroutine

  subroutine log_density(self, block, x, values)
    class(first_law), intent(in) :: self
    type(kac_block), intent(inout) :: block
    real(wp), intent(in) :: x(:, :)
    real(wp), intent(out) :: values(:)
    values = -(x(:, 1)**2 + (ys(1) - x(:, 1))**2) / 2
  end subroutine

  subroutine counting_start(self, block, x, normals, uniforms)
    class(counting), intent(in) :: self
    type(kac_block), intent(inout) :: block
    real(wp), intent(inout) :: x(:, :)
    real(wp), intent(in) :: normals(:, :), uniforms(:, :)
    call self%inner%start(block, x, normals, uniforms)
  end subroutine

  subroutine counting_move(self, block, x, normals, uniforms)
    class(counting), intent(in) :: self
    type(kac_block), intent(inout) :: block
    real(wp), intent(inout) :: x(:, :)
    real(wp), intent(in) :: normals(:, :), uniforms(:, :)
    call self%inner%move(block, x, normals, uniforms)
  end subroutine

  subroutine counting_potential(self, block, x, y, values)
    class(counting), intent(in) :: self
    type(kac_block), intent(inout) :: block
    real(wp), intent(in) :: x(:, :), y(:)
    real(wp), intent(out) :: values(:)
    call self%inner%log_potential(block, x, y, values)
  end subroutine

  subroutine update(self, path, generator)
    class(counting), intent(inout) :: self
    type(kac_path), intent(inout) :: path
    type(kac_generator), intent(inout) :: generator
    self%updates = self%updates + 1
  end subroutine

  subroutine track(self, path, values)
    class(counting), intent(in) :: self
    type(kac_path), intent(inout) :: path
    real(wp), intent(out) :: values(:)
    values = path%states(1, [1, path%length])
  end subroutine

! A history, a lineage and a fixed lag hold the same lines, so they agree to rounding.
  subroutine test_genealogy()
    integer, parameter :: n = 4000, steps = size(ys)
    type(hidden), target :: model = hidden(dimension=1, normals=1)
    type(kac_filter) :: filter
    type(kac_history) :: history
    type(kac_lineage) :: lineage
    type(kac_fixed_lag) :: lagged
    type(kac_backward) :: backward
    type(kac_cloud) :: cloud
    type(kac_path) :: path
    type(kac_generator) :: generator
    type(kac_estimate) :: first, estimate
    real(wp) :: exact(steps), means(5), value
    real(wp), pointer :: x(:)
    integer :: t, distinct(3), parents(n), indices(steps)
    exact = exact_means()
    call filter%init(model, kac_options(count=n, scheme=KAC_MULTINOMIAL))
    call history%init(kac_history_options(count=n, dimension=1, capacity=steps))
    call lineage%init(kac_lineage_options(count=n, sums=2))
    call lagged%init(kac_fixed_lag_options(count=n, dimension=1, lag=steps - 1))
    do t = 1, steps
      call filter%step(ys(t:t))
      call history%record(filter)
      call lineage%follow(filter)
      call lineage%add(filter, first_copy())
      call lagged%record(filter)
    end do
    call lineage%log_z(filter, estimate)
    call agrees(estimate, exact_log_z(), 'lineage log Z')
    call lineage%relative_variance(filter, value)
    call near(sqrt(value), estimate%error, estimate%error / 100, 'relative variance')
    call lineage%mean(filter, 1, estimate)
    call agrees(estimate, exact(steps), 'lineage mean')
    call lineage%expectation(filter, coordinate(), estimate)
    call agrees(estimate, exact(steps), 'lineage expectation')
    call lineage%sum(filter, 2, first)
    call agrees(first, exact(1), 'lineage sum')
    cloud = lineage%sums()
    call cloud%mean(means(1:2))
    call history%at(history%first_step(), cloud)
    call cloud%mean(means(3:3))
    call lagged%at(lagged%first_step(), cloud)
    call cloud%mean(means(4:4))
    call history%expectation(first_state(), means(5))
    call same(means(2:), spread(first%value, 1, 4), 'the smoothed first state')
    call lineage%eves(distinct(1))
    call history%distinct(zero, distinct(2))
    call lagged%distinct(zero, distinct(3))
    call expect(all(distinct == distinct(1)), 'distinct ancestors')
    call expect(all([history%length(), lagged%length()] == steps), 'lengths')

    call history%line(n, path)
    indices = path%indices()
    parents = history%parents(steps - one)
    x => history%column(zero, 1)
    call expect(indices(steps) == n .and. indices(steps - 1) == parents(n), 'a line counts from 1')
    call expect(identical(path%states(1, 1), x(indices(1))), 'the states of a line')
    call near(kac_log_sum_exp(history%log_weights(zero)), 0.0_wp, 100 * epsilon(r), 'stored weights')
    call expect(.not. c_associated(history%payloads(zero)), 'no stored payloads')
    generator = kac_stream(one, one)
    call history%draw(generator, path)
    call expect(path%length == steps, 'a drawn line')

    call backward%init(kac_backward_options(count=n, dimension=1, capacity=steps))
    call backward%start(history, one)
    call backward%step(model)
    call expect(backward%reached() == steps - 2, 'a step back')
    call backward%run(model, kac_series(ys))
    call expect(backward%densities() >= n * (steps - 1), 'densities')
    call backward%expectation(first_state(), value)
    call near(value, exact(1), first%error + error_of(0.4, n), 'backward sampling')
    call backward%distinct(zero, distinct(2))
    call expect(distinct(2) > distinct(1), 'backward paths merge less')
    call backward%at(zero, cloud)
    x => cloud%column(1)
    value = x(n)
    call backward%path(n, path)
    call expect(identical(path%states(1, 1), value), 'a backward path')

    call history%reset()
    call lagged%reset()
    call lineage%reset()
    call expect(all([history%length(), lagged%length()] == 0), 'resets')
    call backward%release()
    call lagged%release()
    call lineage%release()
    call history%release()
    call filter%release()
  end subroutine

  subroutine test_moves()
    type(hidden), target :: model = hidden(dimension=1, normals=1)
    type(first_law), target :: law = first_law(dimension=1, normals=0)
    type(kac_filter) :: filter
    type(kac_rejuvenator) :: rejuvenator
    type(kac_refresher) :: refresher
    type(kac_estimate) :: pooled
    real(wp) :: means(20), log_z(20)
    integer(kac_word) :: seed
    call filter%init(model, kac_options(count=500, when=KAC_EVERY_STEP))
    call rejuvenator%init(law, kac_rejuvenation_options(count=500))
    call refresher%init(model, kac_rejuvenation_options(count=500))
    do seed = 1, size(means)
      call filter%reset(seed)
      call rejuvenator%reset()
      call filter%step(ys(1:1))
      call rejuvenator%move(filter)
      call filter%mean(means(seed:seed))
      call filter%reset(seed)
      call refresher%step(filter, ys(1))
      call refresher%run(filter, kac_series(ys(2:)))
      log_z(seed) = filter%log_z()
    end do
    call kac_pool_means(means, pooled)
    call agrees(pooled, ys(1) / 2, 'rejuvenated mean')
    call kac_pool_log_z(log_z, pooled)
    call agrees(pooled, exact_log_z(), 'refreshed log Z')
    call expect(all(abs([rejuvenator%acceptance_rate(), refresher%acceptance_rate()] - 0.5) < 0.45), 'some moves are accepted')
    call refresher%release()
    call rejuvenator%release()
    call filter%release()
  end subroutine

  subroutine test_path_chain()
    type(hidden), target :: model = hidden(dimension=1, normals=1)
    type(counting), target :: counter
    type(kac_path_chain) :: chain
    type(kac_path) :: path
    type(kac_estimate) :: estimate
    real(wp) :: exact(size(ys)), mean, variance, effective, r_hat
    exact = exact_means()
    call chain%init(model, kac_series(ys), kac_path_chain_options(count=64, method=KAC_PIMH))
    call chain%reset(one)
    call chain%run(4000)
    call chain%estimate(2, estimate)
    call agrees(estimate, exact(2), 'PIMH')
    call chain%mean(2, mean)
    call chain%variance(2, variance)
    call chain%effective_sample_size(2, effective)
    call chain%r_hat(2, r_hat)
    call same([mean, variance * 3999 / 4000 / effective], [estimate%value, estimate%error**2], 'summaries of PIMH')
    call expect(abs(r_hat - 1) < 0.05, 'R-hat of PIMH')
    call expect(all([chain%sweeps(), chain%draws()] == 4000), 'sweeps')
    call expect(chain%acceptance_rate() > 0.5, 'acceptance of PIMH')
    call expect(abs(chain%log_likelihood() - exact_log_z()) < 3, 'the kept likelihood')

    counter = counting(dimension=1, normals=1, inner=model)
    call chain%init(counter, kac_series(ys), kac_path_chain_options(count=64, quantities=2))
    call chain%set_path(reshape(exact, [1, size(ys)]))
    path = chain%path()
    call same(path%states(1, :), exact, 'a path that was set')
    call chain%run(4000)
    call chain%estimate(2, estimate)
    call agrees(estimate, exact(size(ys)), 'particle Gibbs')
    call expect(counter%updates == 4000, 'an update after each sweep')
    call chain%release()
  end subroutine
end module
