! Snapshots, against those that C++ saves of the runs in tests/snapshot/problems.hpp. It runs at the top of a checkout.
module test_snapshots
  use golden
  use models
  implicit none
  private
  public :: test_resuming, test_refusals, test_fixtures, print_snapshot_hashes

  character(*), parameter :: fixtures = 'tests/snapshot/fixtures/1/'

! Its payload counts how often it has been above zero.
  type, extends(kac_filter_model) :: counted
  contains
    procedure :: start => drift, move => drift, log_potential => closeness, log_transition => halving
  end type

  type(counted), target :: model = counted(dimension=2, normals=2, payload_bytes=1)
  type(kac_history_options), parameter :: ring = kac_history_options(count=12, dimension=2, payload_bytes=1, &
    capacity=3, ring=1)

contains

  subroutine drift(self, block, x, normals, uniforms)
    class(counted), intent(in) :: self
    type(kac_block), intent(inout) :: block
    real(wp), intent(inout) :: x(:, :)
    real(wp), intent(in) :: normals(:, :), uniforms(:, :)
    integer(kac_byte), pointer :: counts(:)
    call c_f_pointer(block%payloads, counts, [block%count])
    x(:, 1) = x(:, 1) / 2 + normals(:, 1)
    x(:, 2) = x(:, 1) / 2 + normals(:, 2)
    where (x(:, 1) > 0) counts = counts + 1_kac_byte
  end subroutine

  subroutine closeness(self, block, x, y, values)
    class(counted), intent(in) :: self
    type(kac_block), intent(inout) :: block
    real(wp), intent(in) :: x(:, :), y(:)
    real(wp), intent(out) :: values(:)
    values = (-(x(:, 1) - y(1))) * (x(:, 1) - y(1)) / 2 - x(:, 2) * x(:, 2) / 8
  end subroutine

  subroutine halving(self, block, from, to, values)
    class(counted), intent(in) :: self
    type(kac_block), intent(inout) :: block
    real(wp), intent(in) :: from(:, :), to(:, :)
    real(wp), intent(out) :: values(:)
    values = -abs(to(:, 1) - from(:, 1) / 2)
  end subroutine

  logical function saves_as(object, snapshot)
    class(kac_saveable), intent(inout) :: object
    integer(kac_byte), intent(in) :: snapshot(:)
    integer(kac_byte), allocatable :: own(:)
    call object%save(own)
    saves_as = size(own) == size(snapshot)
    if (saves_as) saves_as = all(own == snapshot)
  end function

  subroutine test_resuming()
    type(hidden), target :: failing = hidden(dimension=1, normals=1)
    type(kac_filter) :: original, resumed
    type(kac_snapshot_info) :: info
    integer(kac_byte), allocatable :: snapshot(:), spaced(:)
    integer(kac_word) :: written
    integer :: stat
    call original%init(failing, kac_options(count=500, seed=1))
    call resumed%init(failing, kac_options(count=500, seed=2))
    call original%run(kac_series(ys))
    allocate (spaced(2 * original%snapshot_bytes()))
    call original%save(spaced(::2), written)
    call resumed%restore(spaced(::2), info)
    call expect(info%kind == 'filter' .and. info%same_streams .and. info%bytes == written .and. &
      2 * written == size(spaced) .and. 8 * info%real_bytes == storage_size(1.0_wp), 'a snapshot''s description')
    call original%run(kac_series(ys))
    call resumed%run(kac_series(ys))
    call original%save(snapshot)
    call expect(saves_as(resumed, snapshot), 'a run resumes bit for bit')
    call expect(identical(resumed%log_z(), original%log_z()), 'a resumed run''s estimate')

    call original%release()
    call original%save(snapshot, stat)
    call expect(stat == KAC_BAD_HANDLE, 'a released object is not saved')
    call expect(saves_as(resumed, snapshot), 'a failed save keeps the earlier snapshot')
    call resumed%release()
  end subroutine

  subroutine test_refusals()
    type(kac_filter) :: filter, larger
    type(kac_history) :: history
    type(kac_cloud) :: view
    type(kac_snapshot_info) :: info
    integer(kac_byte), allocatable :: before(:), other(:)
    integer(kac_word) :: written
    integer :: stat
    call filter%init(model, kac_options(count=12))
    call larger%init(model, kac_options(count=13))
    call history%init(ring)
    call history%record(filter)
    call filter%save(other)
    call filter%update(ys(1))
    call filter%save(before)
    call refuses([not(other(1)), other(2:)], KAC_NOT_A_SNAPSHOT, 'snapshot')
    call refuses(other(:99), KAC_SNAPSHOT_TRUNCATED, 'snapshot')
    call refuses([other(:98), not(other(99)), other(100:)], KAC_SNAPSHOT_DAMAGED, 'snapshot')
    call larger%save(other)
    call refuses(other, KAC_SNAPSHOT_MISMATCH, 'count')
    call history%save(other)
    call refuses(other, KAC_SNAPSHOT_MISMATCH, 'kind')
    call kac_describe_snapshot(other(:0), info, stat)
    call expect(stat == KAC_SNAPSHOT_TRUNCATED, 'no bytes are no snapshot')
    call filter%save(other(:99), written, stat)
    call expect(stat == KAC_BUFFER_TOO_SMALL .and. written == 0, 'a short buffer for a snapshot')
    call history%at(zero, view)
    call view%restore(other, stat=stat)
    call expect(stat == KAC_BAD_HANDLE, 'a view is not restored')
    call filter%release()
    call larger%release()
    call history%release()
  contains
    subroutine refuses(snapshot, status, argument)
      integer(kac_byte), intent(in) :: snapshot(:)
      integer, intent(in) :: status
      character(*), intent(in) :: argument
      call filter%restore(snapshot, stat=stat)
      call expect(stat == status .and. filter%fault%argument == argument, kac_status_message(status))
      call expect(saves_as(filter, before), 'a refused snapshot changes nothing')
    end subroutine
  end subroutine

! Restores the fixture's last snapshot of this precision, and gives the estimate that it was saved with.
  subroutine open_fixture(name, object, estimate)
    character(*), intent(in) :: name
    class(kac_saveable), intent(inout) :: object
    real(wp), intent(out) :: estimate(1)
    integer(kac_byte), allocatable :: bytes(:)
    type(kac_snapshot_info) :: info
    integer(kac_word) :: length, next, own
    integer :: unit
    character(32) :: problem
    real(wp) :: estimates(2)
    open (newunit=unit, file=fixtures // name // '.kac', access='stream', action='read')
    inquire (unit, size=length)
    allocate (bytes(length))
    read (unit) bytes
    close (unit)
    next = 1
    own = 1
    do while (next <= length)
      call kac_describe_snapshot(bytes(next:), info)
      if (8 * info%real_bytes == storage_size(estimate)) own = next
      next = next + info%bytes
    end do
    call object%restore(bytes(own:), info)
    call expect(info%kind == name .and. (info%same_streams .eqv. info%stream_version == KAC_STREAM_VERSION), name)
    open (newunit=unit, file=fixtures // 'estimates.txt', action='read')
    problem = ''
    do while (problem /= name)
      read (unit, *) problem, estimates
    end do
    close (unit)
    estimate = estimates(info%real_bytes / 4)
  end subroutine

  subroutine test_fixtures()
    type(kac_options), parameter :: options = kac_options(count=12, seed=2)
    type(kac_filter) :: filter
    type(kac_resampler) :: resampler
    type(kac_refresher) :: refresher
    type(kac_islands) :: islands
    type(kac_path_chain) :: chain
    type(kac_walks) :: walks
    real(wp) :: saved(1), mean
    call filter%init(model, options)
    call open_fixture('filter', filter, saved)
    call same([filter%log_z()], saved, 'the filter''s fixture')
    call resampler%init(12)
    call open_fixture('resampler', resampler, saved)
    call same([resampler%log_mean_weight() + resampler%effective_sample_size()], saved, 'the resampler''s fixture')
    call refresher%init(model, kac_rejuvenation_options(count=12))
    call open_fixture('refresher', refresher, saved)
    call same([refresher%acceptance_rate()], saved, 'the refresher''s fixture')
    call islands%init(model, kac_options(count=3, when=KAC_EVERY_STEP), options)
    call open_fixture('islands', islands, saved)
    call same([islands%log_z()], saved, 'the islands'' fixture')
    call chain%init(model, kac_series(ys(:3)), kac_path_chain_options(count=12, method=KAC_BACKWARD_GIBBS))
    call open_fixture('path_chain', chain, saved)
    call chain%mean(1, mean)
    call same([mean], saved, 'the path chain''s fixture')
    call walks%init(15, options)
    call open_fixture('walks', walks, saved)
    call same([walks%log_z()], saved, 'the walks'' fixture')
  end subroutine

! The case `backward` of tests/determinism/snapshots.cpp: the bytes of a filter, its history and paths that are half
! drawn, and then the estimate of the run, which either goes straight on or is resumed in other objects.
  subroutine print_snapshot_hashes()
    real(wp), parameter :: y(3) = [0, 1, -1]
    type(kac_filter) :: filter
    type(kac_history) :: history
    type(kac_backward) :: backward
    type(kac_cloud) :: cloud
    integer(kac_byte) :: buffer(4096)
    integer(kac_word) :: seed, used
    integer(wide) :: hash
    real(wp) :: mean(2)
    integer :: t
    do seed = 1, 2
      call filter%init(model, kac_options(count=12, seed=seed))
      call history%init(ring)
      call backward%init(kac_backward_options(count=12, dimension=2, payload_bytes=1, capacity=3, paths=5))
      if (seed == 1) then
        do t = 1, 3
          call filter%step(y(t))
          call history%record(filter)
        end do
        call backward%start(history, 7_kac_word)
        call backward%step(model)
      end if
      used = 0
      call append(filter)
      call append(history)
      call append(backward)
      call backward%set_history(history)
      call backward%step(model)
      call backward%at(backward%reached(), cloud)
      call cloud%mean(mean)
      hash = 0
      call add_words(hash, int(buffer(:used), wide), 8)
      call add(hash, mean(:1))
      print '(3a, z16.16)', 'snapshot/backward/', trim(merge('float ', 'double', storage_size(mean) == 32)), ' ', hash
    end do
  contains
    subroutine append(object)
      class(kac_saveable), intent(inout) :: object
      integer(kac_word) :: written
      if (seed == 2) call object%restore(buffer(used + 1:))
      call object%save(buffer(used + 1:), written)
      used = used + written
    end subroutine
  end subroutine
end module
