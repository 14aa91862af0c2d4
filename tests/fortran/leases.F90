! Constants, devices, pools, leases, events and recordings.
module lease_tests
  use support
  implicit none
  private
  public :: test_leases

  logical :: on_gpu

  interface
    subroutine c_constants(values) bind(C)
      import :: c_int
      integer(c_int), intent(out) :: values(*)
    end subroutine
  end interface

contains

  subroutine test_leases()
    type(lblas_pool) :: pool
    type(lblas_lease) :: held
    on_gpu = lblas_device(lease) /= LBLAS_DEVICE_HOST
    call constants()
    call lblas_pool_create(LBLAS_DEVICE_AUTO, pool, lblas_pool_options(streams=1))
    call acquiring(pool)
    call callbacks(pool)
    call lblas_pool_destroy(pool)
    call lblas_acquire(held, pool, stat)
    call check(stat == LBLAS_INVALID_ARGUMENT, 'a destroyed pool is refused')
    call ordering()
    call recording()
    call devices()
  end subroutine

  subroutine constants()
    character(*), parameter :: names(*) = [character(16) :: 'OK', 'INVALID_ARGUMENT', 'BUSY', &
      'OUT_OF_MEMORY', 'NO_DEVICE', 'DEVICE_FAULT', 'PROVIDER_ERROR', 'NOT_SUPPORTED', &
      'CAPTURING', 'FORKED', 'IN_USE']
    integer(c_int), parameter :: statuses(*) = [LBLAS_OK, LBLAS_INVALID_ARGUMENT, LBLAS_BUSY, &
      LBLAS_OUT_OF_MEMORY, LBLAS_NO_DEVICE, LBLAS_DEVICE_FAULT, LBLAS_PROVIDER_ERROR, &
      LBLAS_NOT_SUPPORTED, LBLAS_CAPTURING, LBLAS_FORKED, LBLAS_IN_USE]
    type(lblas_pool_options) :: options
    type(lblas_pool_stats) :: stats
    integer(c_int) :: in_c(8)
    integer :: i
    do i = 1, size(statuses)
      call check(lblas_status_name(statuses(i)) == 'LBLAS_'//names(i), names(i))
    end do
    call check(index(lblas_status_name(maxval(statuses) + 1), 'LBLAS_') == 0, 'no other status')
    call c_constants(in_c)
    call check(all(in_c(:5) == [LBLAS_DEVICE_AUTO, LBLAS_DEVICE_HOST, LBLAS_MATH_DEFAULT, &
                                LBLAS_MATH_TF32, LBLAS_MATH_EMULATED]), 'constants')
    call check(in_c(6) == transfer(lblas_stream_per_thread(), 0_c_intptr_t), 'the thread''s stream')
    call check(all(in_c(7:) == [c_sizeof(options), c_sizeof(stats)]), 'the sizes of structures')
    call check(index(lblas_version(), '.') > 1, 'the version')
    call check(len(lblas_status_name(LBLAS_BUSY)) == len('LBLAS_BUSY'), 'a name has no padding')
  end subroutine

  subroutine acquiring(pool)
    type(lblas_pool), intent(in) :: pool
    type(lblas_pool) :: default
    type(lblas_lease) :: held, other
    type(lblas_pool_stats) :: stats
    call lblas_acquire(held, pool)
    call lblas_try_acquire(other, pool, stat)
    call check(stat == LBLAS_BUSY, 'try_acquire of an empty pool')
    call lblas_acquire_for(1e-3_dp, other, pool, stat)
    call check(stat == LBLAS_BUSY, 'acquire_for of an empty pool')
    call lblas_pool_destroy(pool, stat)
    call check(stat == LBLAS_IN_USE, 'a pool in use')
    call lblas_pool_get_stats(stats, pool)
    call check(stats%max_streams == 1 .and. stats%leases == 1 .and. stats%acquired == 1 .and. &
               stats%device == lblas_device(held), 'the stats')
    other = held
    call lblas_release(held)
    call check(.not. c_associated(held%handle), 'a release clears the lease')
    call lblas_release(other, stat)
    call check(stat == LBLAS_INVALID_ARGUMENT, 'a second release')

    call lblas_pool_default(LBLAS_DEVICE_AUTO, default)
    call lblas_try_acquire(held, stat=stat)
    call lblas_acquired_per_thread(held)
    call lblas_pool_get_stats(stats, default)
    call check(stats%leases == 2, 'an absent pool is the default one')
    call lblas_release_async(held)
  end subroutine

  subroutine served(status, given, data)
    integer(c_int), intent(in) :: status
    type(lblas_lease), intent(inout) :: given
    type(c_ptr), intent(in) :: data
    integer(c_int), pointer :: outcome
    call c_f_pointer(data, outcome)
    outcome = status
    call lblas_release(given)
  end subroutine

  subroutine callbacks(pool)
    type(lblas_pool), intent(in) :: pool
    type(lblas_lease) :: held
    type(lblas_request) :: first, second
    integer(c_int), target, volatile :: outcomes(2)
    outcomes = -1
    call lblas_acquire(held, pool)
    call lblas_acquire_async(served, pool, c_loc(outcomes(1)), first)
    call lblas_acquire_async(served, pool, c_loc(outcomes(2)), second)
    call lblas_cancel(first, stat)
    call check(stat == LBLAS_OK, 'a cancel in time')
    call lblas_cancel(first, stat)
    call check(stat == LBLAS_BUSY, 'a second cancel')
    call lblas_release(held)
    ! This waits in line behind the callback, and so for its release.
    call lblas_acquire(held, pool)
    call check(all(outcomes == [-1, LBLAS_OK]), 'only the other callback runs')
    call lblas_cancel(second, stat)
    call check(stat == LBLAS_BUSY, 'a cancel too late')
    call lblas_release(held)
  end subroutine

  subroutine ordering()
    type(lblas_lease) :: other
    type(lblas_event) :: event
    real(dp), pointer :: x(:)
    call check(on_gpu .neqv. index(lblas_device_name(lease), 'host') == 1, 'the device''s name')
    call check(on_gpu .eqv. c_associated(lblas_cublas(lease)), 'the raw handle')
    call lblas_set_math(lease, LBLAS_MATH_DEFAULT)
    call lblas_set_math(lease, 99_c_int, stat)
    call check_refused('math', 'lblas_set_math: math = 99')
    call lblas_alloc(lease, x, 2)
    call lblas_fill(lease, x, one)

    call lblas_fork(lease, other)
    call lblas_scal(other, x, 2*one)
    call lblas_join(other)
    call check(.not. c_associated(other%handle), 'a join clears the fork')
    call lblas_borrow(lblas_stream(lease), other)
    call lblas_scal(other, x, 3*one)
    call lblas_release(other)
    call lblas_event_record(lease, event)
    call lblas_acquire(other)
    call lblas_event_wait(other, event)
    call lblas_event_free(event)
    call lblas_scal(other, x, 5*one)
    call lblas_wait_stream(lease, lblas_stream(other))
    call lblas_release_async(other, event)
    call check(holds(x, [30, 30]*one), 'work in order')
    call lblas_event_sync(event)
    call lblas_event_poll(event, stat)
    call check(stat == LBLAS_OK, 'an event that has happened')
    call lblas_event_free(event)
    call check(.not. c_associated(event%handle), 'freeing clears an event')
    call lblas_free(lease, x)
  end subroutine

  subroutine count_step(cuda_stream, data) bind(C)
    type(c_ptr), value :: cuda_stream, data
    integer(c_int), pointer :: steps
    call check(c_associated(cuda_stream) .eqv. on_gpu, 'the stream of a step')
    call c_f_pointer(data, steps)
    steps = steps + 1
  end subroutine

  subroutine recording()
    type(lblas_lease) :: recorder
    type(lblas_graph) :: graph
    real(dp), pointer :: x(:)
    integer(c_int), target, volatile :: steps
    steps = 0
    call lblas_alloc(lease, x, 2)
    call lblas_fill(lease, x, one)
    call lblas_record_begin(recorder)
    call lblas_scal(recorder, x, 3*one)
    call lblas_enqueue(recorder, count_step, c_loc(steps))
    call lblas_copy(recorder, x(:1), x(:2), stat)
    call lblas_record_end(recorder, graph, stat)
    call check(stat == LBLAS_INVALID_ARGUMENT, 'a recording keeps a refusal')
    call check(holds(x, [one, one]), 'recording runs nothing')
    call lblas_replay(lease, graph)
    call lblas_replay(lease, graph)
    call check(holds(x, [9, 9]*one), 'two replays')
    call check(steps == merge(1, 2, on_gpu), 'a step of the caller''s own')
    call lblas_graph_free(graph)
    call check(.not. c_associated(graph%handle), 'freeing clears a graph')
    call lblas_free(lease, x)
  end subroutine

  subroutine devices()
    integer(c_int) :: count, device
    character(80) :: reason
    call lblas_gpu_count(count)
    call check(count >= merge(1, 0, on_gpu), 'the number of GPUs')
    call lblas_auto_device(device, reason)
    call check(device == lblas_device(lease), 'the device of AUTO')
    call check(index(reason, 'LBLAS_DEVICE') > 0, 'and the reason')
  end subroutine
end module
