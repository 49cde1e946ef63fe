! Two moments of a gamma law, by Gustafson's guided walk.
module guided_walk_model
  use kac, wp => kac_real
  implicit none

  type, extends(kac_chains_model) :: gamma_law
    real(wp) :: shape
  contains
    procedure :: start, log_density, track
  end type

contains

  subroutine start(self, block, x, normals, uniforms)
    class(gamma_law), intent(in) :: self
    type(kac_block), intent(inout) :: block
    real(wp), intent(inout) :: x(:, :)
    real(wp), intent(in) :: normals(:, :), uniforms(:, :)
    x = self%shape
  end subroutine

  subroutine log_density(self, block, x, values)
    class(gamma_law), intent(in) :: self
    type(kac_block), intent(inout) :: block
    real(wp), intent(in) :: x(:, :)
    real(wp), intent(out) :: values(:)
    values = kac_minus_infinity
    where (x(:, 1) > 0) values = (self%shape - 1) * kac_log(abs(x(:, 1))) - x(:, 1)
  end subroutine

  subroutine track(self, block, x, values)
    class(gamma_law), intent(in) :: self
    type(kac_block), intent(inout) :: block
    real(wp), intent(in) :: x(:, :)
    real(wp), intent(out) :: values(:, :)
    values(:, 1) = x(:, 1)
    values(:, 2) = x(:, 1)**2
  end subroutine
end module

program guided_walk_example
  use example_support
  use guided_walk_model
  implicit none
  type(gamma_law), target :: model = gamma_law(dimension=1, normals=0, quantities=2, shape=3)
  type(kac_chains) :: chains
  type(kac_estimate) :: estimate

  call chains%init(model, kac_chains_options(count=64, seed=1), kac_kernel(kind=KAC_GUIDED_WALK))
  call chains%run(10000)
  call chains%estimate(1, estimate)
  call report('mean', estimate, model%shape)
  call chains%estimate(2, estimate)
  call report('mean square', estimate, model%shape * (model%shape + 1))
  call chains%release()
end program
