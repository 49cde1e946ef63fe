! N(1, 1), by the rejection chain on a random walk whose own target is N(0, 4).
module rejection_chain_model
  use kac, wp => kac_real
  implicit none

  type, extends(kac_chains_model) :: gaussians
  contains
    procedure :: log_density, log_target, track
  end type

contains

  subroutine log_density(self, block, x, values)
    class(gaussians), intent(in) :: self
    type(kac_block), intent(inout) :: block
    real(wp), intent(in) :: x(:, :)
    real(wp), intent(out) :: values(:)
    values = -x(:, 1)**2 / 8
  end subroutine

  subroutine log_target(self, block, x, values)
    class(gaussians), intent(in) :: self
    type(kac_block), intent(inout) :: block
    real(wp), intent(in) :: x(:, :)
    real(wp), intent(out) :: values(:)
    values = -(x(:, 1) - 1)**2 / 2
  end subroutine

  subroutine track(self, block, x, values)
    class(gaussians), intent(in) :: self
    type(kac_block), intent(inout) :: block
    real(wp), intent(in) :: x(:, :)
    real(wp), intent(out) :: values(:, :)
    values(:, 1) = x(:, 1)
    values(:, 2) = x(:, 1)**2
  end subroutine
end module

program rejection_chain_example
  use example_support
  use rejection_chain_model
  implicit none
! The ratio of the densities is largest at 4 / 3.
  type(gaussians), target :: model = gaussians(dimension=1, normals=0, quantities=2, log_bound=1 / 6.0_wp)
  type(kac_chains) :: chains
  type(kac_estimate) :: estimate

  call chains%init(model, kac_chains_options(count=64, seed=1))
  call chains%run(5000)
  call chains%estimate(1, estimate)
  call report('mean', estimate, 1.0_wp)
  call chains%estimate(2, estimate)
  call report('mean square', estimate, 2.0_wp)
  call chains%release()
end program
