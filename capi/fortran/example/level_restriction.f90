! The standard Gaussian of the plane beyond a radius of 5: its probability and its law there, by rising levels.
module level_restriction_model
  use kac, wp => kac_real
  implicit none

  type, extends(kac_sampler_model) :: plane
  contains
    procedure :: start, log_base, log_factor
  end type

  type, extends(kac_function) :: squared_radius
  contains
    procedure :: evaluate
  end type

contains

  subroutine start(self, block, x, normals, uniforms)
    class(plane), intent(in) :: self
    type(kac_block), intent(inout) :: block
    real(wp), intent(inout) :: x(:, :)
    real(wp), intent(in) :: normals(:, :), uniforms(:, :)
    x = normals
  end subroutine

  subroutine log_base(self, block, x, values)
    class(plane), intent(in) :: self
    type(kac_block), intent(inout) :: block
    real(wp), intent(in) :: x(:, :)
    real(wp), intent(out) :: values(:)
    values = -(x(:, 1)**2 + x(:, 2)**2) / 2
  end subroutine

  subroutine log_factor(self, block, x, values)
    class(plane), intent(in) :: self
    type(kac_block), intent(inout) :: block
    real(wp), intent(in) :: x(:, :)
    real(wp), intent(out) :: values(:)
    values = x(:, 1)**2 + x(:, 2)**2
  end subroutine

  subroutine evaluate(self, block, x, values)
    class(squared_radius), intent(in) :: self
    type(kac_block), intent(inout) :: block
    real(wp), intent(in) :: x(:, :)
    real(wp), intent(out) :: values(:)
    values = x(:, 1)**2 + x(:, 2)**2
  end subroutine
end module

program level_restriction_example
  use example_support
  use level_restriction_model
  implicit none
  real(wp), parameter :: level = 25
  type(plane), target :: model = plane(dimension=2, normals=2)
  type(kac_sampler) :: sampler
  type(kac_estimate) :: estimate

  call sampler%init(model, kac_sampler_options(count=40000, seed=1, form=KAC_LEVELS, level=level))
  call sampler%run()

! The squared radius is exponential, with a mean of 2.
  call sampler%probability(estimate)
  call report('probability', estimate, exp(-level / 2))
  call sampler%estimate_expectation(squared_radius(), estimate)
  call report('mean squared radius', estimate, level + 2)
  call sampler%release()
end program
