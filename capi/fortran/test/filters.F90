! Filters, systems, teams, buffers and failures.
#include "kac_sizes.fpp"

module test_filters
  use models
  implicit none

! A normal that is killed below zero and drawn afresh, so that each step halves Z.
  type, extends(kac_system_model) :: halving
  contains
    procedure :: start => redraw, move => redraw, log_potential => survive
  end type

  type, extends(hidden) :: injected
  contains
    procedure :: inject
  end type

  type, extends(kac_experiment) :: filtering
    type(kac_filter) :: filter
  contains
    procedure :: run
  end type

contains

  subroutine redraw(self, block, x, normals, uniforms)
    class(halving), intent(in) :: self
    type(kac_block), intent(inout) :: block
    real(wp), intent(inout) :: x(:, :)
    real(wp), intent(in) :: normals(:, :), uniforms(:, :)
    x = normals
  end subroutine

  subroutine survive(self, block, x, values)
    class(halving), intent(in) :: self
    type(kac_block), intent(inout) :: block
    real(wp), intent(in) :: x(:, :)
    real(wp), intent(out) :: values(:)
    values = merge(0.0_wp, kac_minus_infinity, x(:, 1) > 0)
  end subroutine

  subroutine inject(self, block, x, normals, uniforms)
    class(injected), intent(in) :: self
    type(kac_block), intent(inout) :: block
    real(wp), intent(inout) :: x(:, :)
    real(wp), intent(in) :: normals(:, :), uniforms(:, :)
    x = 5
  end subroutine

  subroutine run(self, seed, values, code)
    class(filtering), intent(inout) :: self
    integer(kac_word), intent(in) :: seed
    real(wp), intent(out) :: values(:)
    integer, intent(inout) :: code
    call self%filter%reset(seed)
    call self%filter%run(kac_series(ys), code)
    values(1) = self%filter%log_likelihood()
    call self%filter%mean(values(2:2))
  end subroutine

  subroutine test_filter()
    type(hidden), target :: plain = hidden(dimension=1, normals=1), steered = hidden(dimension=1, normals=1, controls=1)
    type(guided), target :: optimal = guided(dimension=1, normals=1)
    type(injected), target :: lost = injected(dimension=1, normals=1, injection=1)
    type(filtering) :: runs
    type(kac_estimate) :: pooled(2)
    real(wp), target :: controls(1, size(ys))
    logical(c_bool), target :: missing(size(ys))
    real(wp) :: exact(size(ys)), mean(1)
    integer :: statuses(2)
    exact = exact_means()
    call runs%filter%init(plain, kac_options(count=1000, when=KAC_EVERY_STEP))
    call kac_repeat(runs, one, pooled, 1, statuses=statuses)
    call agrees(pooled(1), exact_log_z(), 'bootstrap log Z')
    call agrees(pooled(2), exact(size(ys)), 'bootstrap mean')
    call expect(all(statuses == KAC_OK), 'statuses of repeats')
    call runs%filter%set_model(optimal)
    call kac_repeat(runs, one, pooled, 1, repeats=20)
    call agrees(pooled(1), exact_log_z(), 'guided log Z')
    call near(runs%filter%effective_sample_size(), 1000.0_wp, 0.01_wp, 'a fully adapted filter has equal weights')
    call kac_pool_means([1.0_wp, 3.0_wp], pooled(1))
    call kac_pool_log_z([0.0_wp, log(3.0_wp)], pooled(2))
    call same([pooled%value], [2.0_wp, log(2.0_wp)], 'pools')

    associate (filter => runs%filter)
      call filter%init(lost, kac_options(count=10))
      call filter%predict()
      call filter%mean(mean)
      call same(mean, [5.0_wp], 'injection')
      controls = 1
      missing = .true.
      call filter%init(steered, kac_options(count=4000))
      call filter%run(kac_series(ys, controls, missing))
      call filter%mean(mean)
      call near(mean(1), (1 - r**(size(ys) - 1)) / (1 - r), error_of(1.0, 4000), 'controls, with nothing observed')
      call expect(filter%time() == size(ys) - 1, 'time')
      call filter%release()
    end associate
  end subroutine

  subroutine test_system()
    type(halving), target :: model = halving(dimension=1, normals=1)
    type(kac_system) :: system
    real(wp), pointer :: x(:)
    integer :: stat
    call system%init(model, kac_options(count=0), stat=stat)
    call expect(stat == KAC_BAD_COUNT .and. system%fault%argument == 'count', 'a system names what it refuses')
    call system%init(model, kac_options(count=4000, seed=3))
    call system%reset(one)
    call system%run(3)
    call system%move()
    call system%weight()
    call near(system%log_z(), -4 * log(2.0_wp), error_of(7.0, 4000), 'weights of zero')

    call system%init(2, kac_options(count=3))
    x => system%column(2)
    x = [1, 2, 3]
    call system%add_log_weights([kac_minus_infinity, 0.0_wp, kac_minus_infinity])
    call system%resample()
    call system%advance()
    call same(system%column(2), [2.0_wp, 2.0_wp, 2.0_wp], 'a host-driven system')
    call expect(all(system%ancestors() == 2), 'ancestors count from 1')
    x => system%column(0)
    call expect(.not. associated(x), 'there is no column 0')
    call system%run(1, stat)
    call expect(stat /= KAC_OK, 'a system with no model cannot run')
    call system%add_log_weights(spread(kac_minus_infinity, 1, 3), stat)
    call expect(stat == KAC_EXTINCT, 'extinction')
    call expect(identical(system%log_z(), kac_minus_infinity), 'log Z after extinction')
    call system%release()
  end subroutine

  subroutine test_team()
    type(hidden), target :: model = hidden(dimension=1, normals=1, floor=-0.5_wp)
    type(kac_filter) :: filter
    type(kac_team) :: team
    real(wp) :: alone
    call filter%init(model, kac_options(count=20000))
    call filter%run(kac_series(ys))
    alone = filter%log_z()
    call team%init(2, filter%scratch_bytes())
    call filter%set_team(team)
    call filter%reset(zero)
    call filter%run(kac_series(ys))
    call expect(identical(filter%log_z(), alone), 'a team gives the same bits')
    call filter%set_team()
    call team%release()
    call filter%release()
  end subroutine

  subroutine test_failures()
    integer, parameter :: bytes = storage_size(r) / 8
    integer(kac_word), target :: memory(KAC_WORDS(KAC_FILTER_BYTES_FOR(bytes, 100, 1, 1, 0, 0)))
    type(hidden), target :: model = hidden(dimension=1, normals=1)
    type(hidden), target :: other = hidden(dimension=2, normals=0, failing_step=0)
    type(kac_filter) :: filter
    type(hidden), target :: forgetful(3) = [hidden(normals=1), hidden(dimension=1), hidden(dimension=1, uniforms=1)]
    real(wp) :: mean(2)
    integer :: stat, i
    call filter%step([r], stat=stat)
    call expect(stat == KAC_BAD_HANDLE, 'a filter before its init')
    do i = 1, size(forgetful)
      call filter%init(forgetful(i), kac_options(count=100), stat=stat)
      call expect(index(filter%fault%message(), 'has not set') > 0 .and. stat == KAC_TOO_LARGE, 'a size left unset')
    end do
    call filter%init(model, kac_options(count=100), memory(2:), stat)
    call expect(stat == KAC_BUFFER_TOO_SMALL .and. filter%words == size(memory), 'the macro is exact')
    call filter%init(model, kac_options(count=100), memory(:3), stat)
    call expect(stat == KAC_BUFFER_TOO_SMALL .and. filter%fault%argument == 'buffer', 'a buffer too small for its links')
    call filter%init(model, kac_options(count=100), memory)
    call filter%init(other, kac_options(count=0), memory, stat)
    call expect(stat == KAC_BAD_COUNT .and. filter%fault%argument == 'count', 'no particles')
    call filter%run(kac_series(ys(:0)), stat)
    call expect(stat == KAC_OK, 'an empty series')
    call filter%set_model(other, stat)
    call expect(stat == KAC_BAD_DIMENSION, 'a model of another shape')
    call filter%step([r], stat=stat)
    call expect(stat == KAC_OK, 'refusals change nothing')
    call filter%step([r, r], stat=stat)
    call expect(stat == KAC_BAD_DIMENSION .and. filter%fault%argument == 'y', 'an observation of the wrong size')
    call filter%mean(mean, stat=stat)
    call expect(stat == KAC_BAD_DIMENSION, 'a result of the wrong size')
    call filter%quantiles(0, [r], mean(:1), stat=stat)
    call expect(stat == KAC_BAD_COORDINATE, 'coordinate 0')
    model = hidden(dimension=1, normals=1, failing_step=3)
    call filter%run(kac_series(ys), stat)
    call expect(stat == KAC_CALLBACK_FAILED .and. filter%fault%code == 7 .and. filter%fault%particle == 1, &
      'a failing model')
    call expect(index(filter%fault%message(), '[code 7]') > 0, 'its message')
  end subroutine
end module
