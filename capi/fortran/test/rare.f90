! Twisting, splitting, confinement, walks and spectra.
module test_rare
  use models
  implicit none

  type, extends(kac_twisted_model) :: gaussian_walk
  contains
    procedure :: start => add_normal, move => add_normal, twist
  end type

! A fair game from 1, which reaches 10 before 0 with probability 1 / 10.
  type, extends(kac_splitting_model) :: ruin
  contains
    procedure :: start => stake, move => bet, score
  end type

! Independent uniforms that must stay below 1 / 2: by killing, or by conditioned moves.
  type, extends(kac_confinement_model) :: killed
    real(wp) :: width = 1
  contains
    procedure :: start => draw, move => draw, inside, observable
  end type

  type, extends(killed) :: conditioned
  contains
    procedure :: log_staying
  end type

  type, extends(kac_sparse_matrix) :: rows
  contains
    procedure :: row
  end type

! Its top eigenvalue is 4, with the left eigenvector (1, 1) / 2 and the right one (2, 3) / 5.
  real(wp), parameter :: q(2, 2) = reshape([1, 3, 2, 2], [2, 2])

contains

  subroutine add_normal(self, block, x, normals, uniforms)
    class(gaussian_walk), intent(in) :: self
    type(kac_block), intent(inout) :: block
    real(wp), intent(inout) :: x(:, :)
    real(wp), intent(in) :: normals(:, :), uniforms(:, :)
    x = x + normals
  end subroutine

  subroutine twist(self, block, x, values)
    class(gaussian_walk), intent(in) :: self
    type(kac_block), intent(inout) :: block
    real(wp), intent(in) :: x(:, :)
    real(wp), intent(out) :: values(:)
    values = x(:, 1)
  end subroutine

  subroutine stake(self, block, x, normals, uniforms)
    class(ruin), intent(in) :: self
    type(kac_block), intent(inout) :: block
    real(wp), intent(inout) :: x(:, :)
    real(wp), intent(in) :: normals(:, :), uniforms(:, :)
    x = 1
  end subroutine

  subroutine bet(self, block, x, normals, uniforms)
    class(ruin), intent(in) :: self
    type(kac_block), intent(inout) :: block
    real(wp), intent(inout) :: x(:, :)
    real(wp), intent(in) :: normals(:, :), uniforms(:, :)
    x = x + merge(1, -1, uniforms < 0.5)
  end subroutine

  subroutine score(self, block, x, values)
    class(ruin), intent(in) :: self
    type(kac_block), intent(inout) :: block
    real(wp), intent(in) :: x(:, :)
    real(wp), intent(out) :: values(:)
    values = x(:, 1)
    where (x(:, 1) < 0.5) values = kac_minus_infinity
    where (x(:, 1) > 9.5) values = -kac_minus_infinity
  end subroutine

  subroutine draw(self, block, x, normals, uniforms)
    class(killed), intent(in) :: self
    type(kac_block), intent(inout) :: block
    real(wp), intent(inout) :: x(:, :)
    real(wp), intent(in) :: normals(:, :), uniforms(:, :)
    x = self%width * uniforms
  end subroutine

  subroutine inside(self, block, x, values)
    class(killed), intent(in) :: self
    type(kac_block), intent(inout) :: block
    real(wp), intent(in) :: x(:, :)
    real(wp), intent(out) :: values(:)
    values = merge(1, 0, x(:, 1) <= 0.5)
  end subroutine

  subroutine observable(self, block, x, values)
    class(killed), intent(in) :: self
    type(kac_block), intent(inout) :: block
    real(wp), intent(in) :: x(:, :)
    real(wp), intent(out) :: values(:)
    values = x(:, 1)
  end subroutine

  subroutine log_staying(self, block, x, values)
    class(conditioned), intent(in) :: self
    type(kac_block), intent(inout) :: block
    real(wp), intent(in) :: x(:, :)
    real(wp), intent(out) :: values(:)
    values = log(0.5_wp)
  end subroutine

  subroutine row(self, state, columns, values, length, code)
    class(rows), intent(in) :: self
    integer, intent(in) :: state
    integer, intent(out) :: columns(:), length
    real(wp), intent(out) :: values(:)
    integer, intent(inout) :: code
    columns = [1, 2]
    values = q(state, :)
    length = 2
  end subroutine

  subroutine test_twisting()
    type(coordinate), parameter :: tail = coordinate(.true., 4)
    type(gaussian_walk), target :: model = gaussian_walk(dimension=1, normals=1)
    type(kac_twisted) :: twisted
    type(kac_cloud) :: cloud
    type(kac_estimate) :: pooled
    real(wp) :: p(20), given(20), log_p
    integer(kac_word) :: seed
    call twisted%init(model, kac_options(count=2000))
    do seed = 1, size(p)
      call twisted%reset(seed)
      call twisted%run(3)
      call twisted%probability(tail, p(seed))
      call twisted%conditional_expectation(coordinate(), tail, given(seed))
    end do
    call kac_pool_means(p, pooled)
    call agrees(pooled, kac_normal_cdf(-2.0_wp), 'a tail')
    call kac_pool_means(given, pooled)
    call agrees(pooled, 2 * exp(-2 - log_2pi / 2) / kac_normal_cdf(-2.0_wp), 'the mean in a tail')
    call twisted%log_expectation(tail, log_p)
    call twisted%condition(tail)
    cloud = twisted%cloud()
    call same([log_p, cloud%log_z()], log(p([20, 20])), 'its logarithm')
    call twisted%release()
  end subroutine

  subroutine test_splitting()
    type(ruin), target :: model = ruin(dimension=1, normals=0, uniforms=1)
    type(kac_splitting) :: splitting
    type(kac_estimate) :: pooled
    real(wp) :: log_p(20)
    integer(kac_word) :: seed
    call splitting%init(model, kac_options(count=200), quantile=0.3_wp)
    do seed = 1, size(log_p)
      call splitting%reset(seed)
      call splitting%run(10**7)
      log_p(seed) = splitting%log_probability()
    end do
    call kac_pool_log_z(log_p, pooled)
    call agrees(pooled, log(0.1_wp), 'ruin')
    call same([splitting%column(1), splitting%level() / huge(r) * 10], spread(10.0_wp, 1, 201), 'replicas end in B')
    call expect(all([splitting%levels(), splitting%moves() / 200] > 1), 'levels and moves')
    call expect(.not. c_associated(splitting%payloads()), 'no payloads')
    call splitting%release()
  end subroutine

  subroutine test_confinement()
    type(killed), target :: model = killed(dimension=1, normals=0, uniforms=1)
    type(conditioned), target :: exact_model = conditioned(dimension=1, normals=0, uniforms=1, width=0.5_wp)
    type(kac_confinement) :: confinement
    type(kac_walks) :: walks
    type(kac_estimate) :: estimate
    real(wp) :: masses(2), errors(2), means(2)
    integer :: sites(2, 4), stat
    call confinement%init(model, kac_options(count=500), burn_in=32, bins=2, edges=[0.0_wp, 0.8_wp], coordinate=1)
    call confinement%reset(one)
    call confinement%run(2000)
    call confinement%eigenvalue(estimate)
    call agrees(estimate, 0.5_wp, 'survival')
    call confinement%stationary_mean(estimate)
    call agrees(estimate, 0.25_wp, 'quasi-stationary mean')
    call confinement%stationary_histogram(masses, errors)
    call near(masses(1), 0.8_wp, errors(1), 'quasi-stationary law')
    call confinement%init(exact_model, kac_options(count=50), burn_in=32)
    call confinement%run(500)
    call confinement%log_eigenvalue(estimate, stat)
    call same([estimate%value], [log(0.5_wp)], 'conditioned moves')
    call confinement%release()

! All 36 walks of three steps have one weight. Their squared ends add up to 164, and have a variance of 5.2.
    call walks%init(3, kac_options(count=4000))
    call walks%reset(one)
    call walks%run(3)
    call walks%end_to_end(means(1))
    call walks%path_average(means(2))
    call same([walks%log_z()], [log(36.0_wp)], 'the number of walks')
    call near(means(1), 164 / 36.0_wp, error_of(5.2, 4000), 'the ends of walks')
    call near(means(2), (1 + 32 / 12.0_wp + 164 / 36.0_wp) / 3, error_of(1.2, 4000), 'the paths of walks')
    call walks%resample()
    call walks%sites(4000, sites)
    call expect(all(sum(abs(sites(:, 2:) - sites(:, :3)), 1) == 1), 'the sites of a walk')
    call walks%release()
  end subroutine

  subroutine test_spectrum()
    type(rows), target :: sparse = rows(states=2, row_length=2, tracked=2)
    type(kac_spectrum) :: spectrum
    type(kac_estimate) :: estimate
    real(wp) :: entries(2), errors(2)
    call spectrum%init(q, kac_options(count=2000), burn_in=32)
    call spectrum%run(1000)
    call spectrum%eigenvalue(estimate)
    call agrees(estimate, 4.0_wp, 'eigenvalue')
    call spectrum%eigenvector(entries, errors)
    call near(entries(1), 0.5_wp, errors(1), 'left eigenvector')
    call spectrum%init(sparse, kac_options(count=2000), burn_in=32, first_start=2)
    call spectrum%reset(one)
    call expect(all(spectrum%states() == 2), 'states count from 1')
    call spectrum%run(500)
    call spectrum%log_eigenvalue(estimate)
    call agrees(estimate, log(4.0_wp), 'eigenvalue by rows')
    call spectrum%release()
  end subroutine
end module
