! The tracker of tests/determinism, operation for operation. It prints that suite's lines for filters and systems.
module golden
  use checks
  implicit none
  private
  public :: print_hashes, wide, add_words, add

  integer, parameter :: wide = selected_int_kind(30)
  integer(wide), parameter :: modulus = 2_wide**64

  type, bind(c) :: descent
    integer(c_int32_t) :: founder, steps, checksum
  end type

  type, extends(kac_filter_model) :: tracker
  contains
    procedure :: start, move, log_potential
  end type

  ! The same moves, with a potential that kills the slow particles.
  type, extends(kac_system_model) :: confined
    type(tracker) :: free
  contains
    procedure :: start => start_confined, move => move_confined, log_potential => confine
  end type

  type, extends(kac_function) :: energy
  contains
    procedure :: evaluate
  end type

contains

  subroutine start(self, block, x, normals, uniforms)
    class(tracker), intent(in) :: self
    type(kac_block), intent(inout) :: block
    real(wp), intent(inout) :: x(:, :)
    real(wp), intent(in) :: normals(:, :), uniforms(:, :)
    type(descent), pointer :: payloads(:)
    integer :: i
    x(:, 1) = normals(:, 1)
    x(:, 2) = 1 + normals(:, 2) / 3
    x(:, 3) = uniforms(:, 1) - 0.5
    if (self%payload_bytes == 0) return
    call c_f_pointer(block%payloads, payloads, [block%count])
    payloads%founder = [(block%first + i - 2, i = 1, block%count)]
  end subroutine

  subroutine move(self, block, x, normals, uniforms)
    class(tracker), intent(in) :: self
    type(kac_block), intent(inout) :: block
    real(wp), intent(inout) :: x(:, :)
    real(wp), intent(in) :: normals(:, :), uniforms(:, :)
    type(descent), pointer :: payloads(:)
    type(kac_generator) :: generator
    real(wp) :: time
    integer :: i, word
    time = product(block%control) ! which is 1 if there is none
    x(:, 3) = x(:, 3) + (uniforms(:, 1) - 0.5) * time
    x(:, 2) = 0.9 * x(:, 2) + 0.2 * normals(:, 2)
    x(:, 1) = (x(:, 1) + (time * x(:, 2)) * kac_cos(x(:, 3))) + 0.3 * normals(:, 1)
    if (self%payload_bytes == 0) return
    call c_f_pointer(block%payloads, payloads, [block%count])
    do i = 1, block%count
      generator = block%generator(i)
      call kac_next(generator, word)
      payloads(i)%steps = payloads(i)%steps + int(block%step)
      payloads(i)%checksum = ieor(payloads(i)%checksum, word)
    end do
  end subroutine

  subroutine log_potential(self, block, x, y, values)
    class(tracker), intent(in) :: self
    type(kac_block), intent(inout) :: block
    real(wp), intent(in) :: x(:, :), y(:)
    real(wp), intent(out) :: values(:)
    values = -3 * kac_log1p((y(1) - x(:, 1))**2)
  end subroutine

  subroutine start_confined(self, block, x, normals, uniforms)
    class(confined), intent(in) :: self
    type(kac_block), intent(inout) :: block
    real(wp), intent(inout) :: x(:, :)
    real(wp), intent(in) :: normals(:, :), uniforms(:, :)
    call self%free%start(block, x, normals, uniforms)
  end subroutine

  subroutine move_confined(self, block, x, normals, uniforms)
    class(confined), intent(in) :: self
    type(kac_block), intent(inout) :: block
    real(wp), intent(inout) :: x(:, :)
    real(wp), intent(in) :: normals(:, :), uniforms(:, :)
    call self%free%move(block, x, normals, uniforms)
  end subroutine

  subroutine confine(self, block, x, values)
    class(confined), intent(in) :: self
    type(kac_block), intent(inout) :: block
    real(wp), intent(in) :: x(:, :)
    real(wp), intent(out) :: values(:)
    integer :: i
    values = -x(:, 1) * x(:, 1) / 4
    where ([(block%first + i > 2, i = 1, block%count)] .and. x(:, 2) < 0.5) values = kac_minus_infinity
  end subroutine

  subroutine evaluate(self, block, x, values)
    class(energy), intent(in) :: self
    type(kac_block), intent(inout) :: block
    real(wp), intent(in) :: x(:, :)
    real(wp), intent(out) :: values(:)
    values = x(:, 2) * x(:, 2) / 2
  end subroutine

! Unsigned arithmetic of 64 bits, in integers that are wide enough not to overflow.
  subroutine add_words(hash, words, bits)
    integer(wide), intent(inout) :: hash
    integer(wide), intent(in) :: words(:)
    integer, intent(in) :: bits
    integer(wide), parameter :: multiplier = int(z'9e3779b97f4a7c15', wide) - modulus
    integer :: i
    do i = 1, size(words)
      hash = modulo((ieor(hash, modulo(words(i), 2_wide**bits)) + 1) * multiplier, modulus)
      hash = ieor(hash, shiftr(hash, 29))
    end do
  end subroutine

  subroutine add(hash, values)
    integer(wide), intent(inout) :: hash
    real(wp), intent(in) :: values(:)
    call add_words(hash, int(transfer(values, [0_kac_count]), wide), storage_size(values))
  end subroutine

  subroutine add_law(hash, cloud, law)
    integer(wide), intent(inout) :: hash
    class(kac_cloud), intent(inout) :: cloud
    integer, intent(in) :: law
    real(wp), allocatable :: weights(:, :)
    real(wp) :: mean(3), variance(3), covariance(3, 3), quantile(1), heading, spread, masses(9), expectation
    allocate (weights(cloud%count(), 2))
    call cloud%weights(weights(:, 1), law)
    call cloud%log_weights(weights(:, 2), law)
    call cloud%variance(mean, variance, law)
    call cloud%covariance(mean, covariance, law)
    call cloud%mean(mean, law)
    call cloud%quantiles(1, [real(0.3, wp)], quantile, law)
    call cloud%circular_mean(3, heading, spread, law)
    call cloud%histogram(1, -1.0_wp, 3.0_wp, masses, law)
    call cloud%expectation(energy(), expectation, law)
    call add(hash, [weights, mean, variance, covariance, quantile, heading, spread, masses, expectation])
  end subroutine

  integer(wide) function hash_and_release(cloud) result(hash)
    class(kac_cloud), intent(inout) :: cloud
    integer(c_int32_t), pointer :: payloads(:)
    integer :: k
    hash = 0
    call add(hash, [cloud%log_z(), cloud%log_z_increment(), cloud%effective_sample_size()])
    call add_words(hash, int([cloud%resamplings(), cloud%key()], wide), 64)
    call add_words(hash, int(cloud%ancestors() - 1, wide), 32)
    do k = 1, 3
      call add(hash, cloud%column(k))
    end do
    if (c_associated(cloud%payloads())) then
      call c_f_pointer(cloud%payloads(), payloads, [3 * cloud%count()])
      call add_words(hash, int(payloads, wide), 32)
    end if
    call add_law(hash, cloud, KAC_AFTER_WEIGHTING)
    call add_law(hash, cloud, KAC_BEFORE_WEIGHTING)
    call cloud%release()
  end function

  integer(wide) function track_by_filter(model, options) result(hash)
    type(tracker), intent(in), target :: model
    type(kac_options), intent(in) :: options
    real(wp), parameter :: time(1) = real(0.7, wp)
    type(kac_filter) :: filter
    integer :: k
    call filter%init(model, options)
    do k = 0, 3
      if (k == 2) call filter%step(control=time)
      if (k /= 2) call filter%step([real(k, wp) / 3], time)
    end do
    call filter%predict(time)
    call filter%update([2.0_wp])
    call filter%update([3.0_wp])
    hash = hash_and_release(filter)
  end function

  integer(wide) function track_by_system(free, options) result(hash)
    type(tracker), intent(in) :: free
    type(kac_options), intent(in) :: options
    type(confined), target :: model
    type(kac_system) :: system
    integer :: i
    model = confined(dimension=3, normals=2, uniforms=1, payload_bytes=free%payload_bytes, free=free)
    call system%init(model, options)
    call system%run(4)
    call system%resample()
    call system%move()
    call system%weight()
    call system%advance()
    call system%add_log_weights([(real(mod(i, 7), wp) / 3, i = 0, options%count - 1)])
    hash = hash_and_release(system)
  end function

  subroutine print_hashes()
    character(*), parameter :: schemes(0:4) = [character(17) :: 'systematic', 'stratified', 'residual', &
      'multinomial', 'accept-or-recycle']
    type(kac_options) :: settings(5)
    type(tracker) :: model
    character(40) :: name
    integer(wide) :: hashes(2)
    integer :: payload_bytes, scheme, i
    settings = [kac_options(count=1, seed=1, when=KAC_EVERY_STEP), kac_options(count=33, seed=2, when=KAC_NEVER, &
      block=32), kac_options(count=128, seed=3, threshold=0.9, block=96), kac_options(count=75, seed=-1), &
      kac_options(count=531, seed=5, when=KAC_EVERY_STEP)]
    do payload_bytes = 0, 12, 12
      model = tracker(dimension=3, normals=2, uniforms=1, payload_bytes=payload_bytes, controls=1)
      do scheme = 0, 4
        settings%scheme = scheme
        hashes = 0
        do i = 1, size(settings)
          call add_words(hashes(1), [track_by_filter(model, settings(i))], 64)
          call add_words(hashes(2), [track_by_system(model, settings(i))], 64)
        end do
        name = trim(merge('plain  ', 'payload', payload_bytes == 0)) // '/' // trim(schemes(scheme)) // '/' // &
          trim(merge('float ', 'double', wp == c_float))
        print '(2a, 1x, z16.16)', 'filter/', trim(name), hashes(1), 'system/', trim(name), hashes(2)
      end do
    end do
  end subroutine
end module
