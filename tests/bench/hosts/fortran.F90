! `filter` and `robot`, with models written as the manual says. KAC_PRECISION names the module of a precision.

module volatility_model
  use KAC_PRECISION, wp => kac_real
  implicit none

  real(wp), parameter :: log_2pi = 1.83787706640934548356_wp

! The parameters are those of ../volatility.h.
  type, extends(kac_filter_model) :: volatility
    real(wp) :: mu = -1.02_wp, rho = 0.9702_wp, sigma = 0.178_wp, start_sigma = 0.7346097918587972_wp
  contains
    procedure :: start, move, log_potential
  end type

contains

  subroutine start(self, block, x, normals, uniforms)
    class(volatility), intent(in) :: self
    type(kac_block), intent(inout) :: block
    real(wp), intent(inout) :: x(:, :)
    real(wp), intent(in) :: normals(:, :), uniforms(:, :)
    x(:, 1) = self%mu + self%start_sigma * normals(:, 1)
  end subroutine

  subroutine move(self, block, x, normals, uniforms)
    class(volatility), intent(in) :: self
    type(kac_block), intent(inout) :: block
    real(wp), intent(inout) :: x(:, :)
    real(wp), intent(in) :: normals(:, :), uniforms(:, :)
    x(:, 1) = (self%mu + self%rho * (x(:, 1) - self%mu)) + self%sigma * normals(:, 1)
  end subroutine

  subroutine log_potential(self, block, x, y, values)
    class(volatility), intent(in) :: self
    type(kac_block), intent(inout) :: block
    real(wp), intent(in) :: x(:, :), y(:)
    real(wp), intent(out) :: values(:)
    values = kac_exp(-x(:, 1))
    values = -((x(:, 1) + y(1)**2 * values) + log_2pi) / 2
  end subroutine
end module

! The model of ../models.h.
module robot_model
  use KAC_PRECISION, wp => kac_real
  implicit none

  real(wp), parameter :: landmarks(2, 3) = reshape([10, 2, -4, 14, -6, -5], [2, 3])

  type, extends(kac_filter_model) :: robot
    real(wp) :: distance_sd = 0.05_wp, turn_sd = 0.03_wp, range_sd = 0.3_wp, bearing_sd = 0.1_wp
  contains
    procedure :: start => place, move => drive, log_potential => sight
  end type

contains

  subroutine place(self, block, x, normals, uniforms)
    class(robot), intent(in) :: self
    type(kac_block), intent(inout) :: block
    real(wp), intent(inout) :: x(:, :)
    real(wp), intent(in) :: normals(:, :), uniforms(:, :)
    x = normals / 10
  end subroutine

  subroutine drive(self, block, x, normals, uniforms)
    class(robot), intent(in) :: self
    type(kac_block), intent(inout) :: block
    real(wp), intent(inout) :: x(:, :)
    real(wp), intent(in) :: normals(:, :), uniforms(:, :)
    real(wp) :: travelled(block%count)
    travelled = block%control(1) + self%distance_sd * normals(:, 1)
    x(:, 3) = kac_wrap_angle(x(:, 3) + block%control(2) + self%turn_sd * normals(:, 2))
    x(:, 1) = x(:, 1) + travelled * kac_cos(x(:, 3))
    x(:, 2) = x(:, 2) + travelled * kac_sin(x(:, 3))
  end subroutine

  subroutine sight(self, block, x, y, values)
    class(robot), intent(in) :: self
    type(kac_block), intent(inout) :: block
    real(wp), intent(in) :: x(:, :), y(:)
    real(wp), intent(out) :: values(:)
    real(wp) :: east(block%count), north(block%count)
    integer :: k
    values = -3 * log(8 * atan(1.0_wp) * self%range_sd * self%bearing_sd)
    do k = 1, 3
      east = landmarks(1, k) - x(:, 1)
      north = landmarks(2, k) - x(:, 2)
      values = values - ((sqrt(east**2 + north**2) - y(2 * k - 1)) / self%range_sd)**2 / 2 &
        - (kac_wrap_angle(kac_atan2(north, east) - x(:, 3) - y(2 * k)) / self%bearing_sd)**2 / 2
    end do
  end subroutine
end module

program bench
  use volatility_model
  use robot_model
  implicit none
  type(volatility), target :: market = volatility(dimension=1, normals=1)
  type(robot), target :: rover = robot(dimension=3, normals=3, observed=6, controls=2)
  real(wp), target :: returns(500), sightings(6, 100), controls(2, 100)

  read (*, *) returns, sightings
  controls = spread([0.5_wp, 0.12_wp], 2, 100)
  call measure('filter', market, kac_series(returns), size(returns), 1024, KAC_EVERY_STEP)
  call measure('filter', market, kac_series(returns), size(returns), 16384, KAC_EVERY_STEP)
  call measure('robot', rover, kac_series(sightings, controls), size(controls, 2), 1024, KAC_BELOW_THRESHOLD)

contains

  subroutine measure(name, model, series, steps, count, when)
    character(*), intent(in) :: name
    class(kac_filter_model), intent(in), target :: model
    type(kac_series), intent(in) :: series
    integer, intent(in) :: steps, count, when
    type(kac_filter) :: filter
    double precision :: before, after, fastest, spent, total
    integer(kac_word) :: seed

    fastest = huge(fastest)
    spent = 0
    total = 0
    seed = 0
    do while (spent < 0.5)
      seed = seed + 1
      call cpu_time(before)
      call filter%init(model, kac_options(count=count, seed=seed, when=when))
      call filter%run(series)
      call cpu_time(after)
      fastest = min(fastest, after - before)
      spent = spent + (after - before)
      total = total + filter%log_likelihood()
    end do
    print '(2(a, i0), 2(a, f0.3))', name // ',f', storage_size(returns), ',', count, ',', &
      1d9 * fastest / steps / count, ',', total / seed
    call filter%release()
  end subroutine
end program
