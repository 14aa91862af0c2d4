! pool.h. An absent pool is the default pool of LBLAS_DEVICE_AUTO.
module leaseblas_pools
  use, intrinsic :: iso_c_binding
  use leaseblas_types
  use leaseblas_errors
  use leaseblas_prototypes
  implicit none
  private
  public :: lblas_pool_options, lblas_pool_default, lblas_pool_create, lblas_pool_destroy
  public :: lblas_pool_stats, lblas_pool_get_stats
  public :: lblas_acquire, lblas_try_acquire, lblas_acquire_for, lblas_borrow
  public :: lblas_acquired_per_thread
  public :: lblas_lease_callback, lblas_request, lblas_acquire_async, lblas_cancel
  public :: handle_of

  ! The procedures fill in the size of these two.
  type, bind(C) :: lblas_pool_options
    integer(c_size_t) :: size = 0
    integer(c_int) :: streams = 0, handles = 0, priority = 0, eager = 0
    integer(c_size_t) :: workspace = 0
  end type

  type, bind(C) :: lblas_pool_stats
    integer(c_size_t) :: size = 0
    integer(c_int) :: device = 0, max_streams = 0, max_handles = 0, streams = 0, handles = 0
    integer(c_int) :: leases = 0, waiters = 0
    integer(c_int64_t) :: acquired = 0, waits = 0
    real(c_double) :: wait_seconds = 0
    integer(c_size_t) :: memory = 0
  end type

  abstract interface
    subroutine lblas_lease_callback(status, lease, data)
      import
      integer(c_int), intent(in) :: status
      type(lblas_lease), intent(inout) :: lease
      type(c_ptr), intent(in) :: data
    end subroutine

    integer(c_int) function gives_pool(device, options, pool) bind(C)
      import
      integer(c_int), value :: device
      type(c_ptr), value :: options
      type(c_ptr), intent(out) :: pool
    end function
  end interface

  ! A callback that waits for its lease. It is freed when it runs or is cancelled.
  type :: errand
    procedure(lblas_lease_callback), pointer, nopass :: callback
    type(c_ptr) :: data
  end type

  type, bind(C) :: c_request
    type(c_ptr) :: pool = c_null_ptr
    integer(c_int64_t) :: id = 0
  end type

  type :: lblas_request
    private
    type(c_request) :: original
    type(errand), pointer :: waiting => null()
  end type

  procedure(gives_pool), bind(C, name='lblas_pool_default') :: c_pool_default
  procedure(gives_pool), bind(C, name='lblas_pool_create') :: c_pool_create
  procedure(uses_one), bind(C, name='lblas_pool_destroy') :: c_pool_destroy
  procedure(gives_lease), bind(C, name='lblas_acquire') :: c_acquire
  procedure(gives_lease), bind(C, name='lblas_try_acquire') :: c_try_acquire

  interface
    integer(c_int) function c_pool_get_stats(pool, stats) bind(C, name='lblas_pool_get_stats')
      import
      type(c_ptr), value :: pool
      type(lblas_pool_stats), intent(inout) :: stats
    end function

    integer(c_int) function c_acquire_for(pool, seconds, lease) bind(C, name='lblas_acquire_for')
      import
      type(c_ptr), value :: pool
      real(c_double), value :: seconds
      type(c_ptr), intent(out) :: lease
    end function

    integer(c_int) function c_borrow(pool, cuda_stream, lease) bind(C, name='lblas_borrow')
      import
      type(c_ptr), value :: pool, cuda_stream
      type(c_ptr), intent(out) :: lease
    end function

    integer(c_int) function c_acquired_per_thread(status, lease) &
        bind(C, name='lblas_acquired_per_thread')
      import
      integer(c_int), value :: status
      type(c_ptr), intent(inout) :: lease
    end function

    integer(c_int) function c_acquire_async(pool, callback, data, request) &
        bind(C, name='lblas_acquire_async')
      import
      type(c_ptr), value :: pool, data
      type(c_funptr), value :: callback
      type(c_request), intent(out) :: request
    end function

    integer(c_int) function c_cancel(request) bind(C, name='lblas_cancel')
      import
      type(c_request), value :: request
    end function
  end interface

contains

  recursive type(c_ptr) function handle_of(pool)
    type(lblas_pool), intent(in), optional :: pool
    handle_of = c_null_ptr
    if (present(pool)) handle_of = pool%handle
  end function

  ! The address of a copy of the options that has its size, or none.
  recursive type(c_ptr) function sized(options, copy)
    type(lblas_pool_options), intent(in), optional :: options
    type(lblas_pool_options), intent(out), target :: copy
    sized = c_null_ptr
    if (.not. present(options)) return
    copy = options
    copy%size = c_sizeof(copy)
    sized = c_loc(copy)
  end function

  recursive subroutine lblas_pool_default(device, pool, options, stat)
    integer(c_int), intent(in) :: device
    type(lblas_pool), intent(out) :: pool
    type(lblas_pool_options), intent(in), optional :: options
    integer(c_int), intent(out), optional :: stat
    type(lblas_pool_options), target :: copy
    call finish(c_pool_default(device, sized(options, copy), pool%handle), stat)
  end subroutine

  recursive subroutine lblas_pool_create(device, pool, options, stat)
    integer(c_int), intent(in) :: device
    type(lblas_pool), intent(out) :: pool
    type(lblas_pool_options), intent(in), optional :: options
    integer(c_int), intent(out), optional :: stat
    type(lblas_pool_options), target :: copy
    call finish(c_pool_create(device, sized(options, copy), pool%handle), stat)
  end subroutine

  ! The handle stays, to be refused: a null one would mean the default pool.
  recursive subroutine lblas_pool_destroy(pool, stat)
    type(lblas_pool), intent(in) :: pool
    integer(c_int), intent(out), optional :: stat
    call finish(c_pool_destroy(pool%handle), stat)
  end subroutine

  recursive subroutine lblas_pool_get_stats(stats, pool, stat)
    type(lblas_pool_stats), intent(out) :: stats
    type(lblas_pool), intent(in), optional :: pool
    integer(c_int), intent(out), optional :: stat
    stats%size = c_sizeof(stats)
    call finish(c_pool_get_stats(handle_of(pool), stats), stat)
  end subroutine

  recursive subroutine lblas_acquire(lease, pool, stat)
    type(lblas_lease), intent(out) :: lease
    type(lblas_pool), intent(in), optional :: pool
    integer(c_int), intent(out), optional :: stat
    call finish(c_acquire(handle_of(pool), lease%handle), stat)
  end subroutine

  recursive subroutine lblas_try_acquire(lease, pool, stat)
    type(lblas_lease), intent(out) :: lease
    type(lblas_pool), intent(in), optional :: pool
    integer(c_int), intent(out) :: stat
    stat = c_try_acquire(handle_of(pool), lease%handle)
  end subroutine

  recursive subroutine lblas_acquire_for(seconds, lease, pool, stat)
    real(c_double), intent(in) :: seconds
    type(lblas_lease), intent(out) :: lease
    type(lblas_pool), intent(in), optional :: pool
    integer(c_int), intent(out) :: stat
    stat = c_acquire_for(handle_of(pool), seconds, lease%handle)
  end subroutine

  recursive subroutine lblas_borrow(cuda_stream, lease, pool, stat)
    type(c_ptr), intent(in) :: cuda_stream
    type(lblas_lease), intent(out) :: lease
    type(lblas_pool), intent(in), optional :: pool
    integer(c_int), intent(out), optional :: stat
    call finish(c_borrow(handle_of(pool), cuda_stream, lease%handle), stat)
  end subroutine

  ! Makes a lease that was just acquired follow the thread's own default stream.
  recursive subroutine lblas_acquired_per_thread(lease, stat)
    type(lblas_lease), intent(inout) :: lease
    integer(c_int), intent(out), optional :: stat
    call finish(c_acquired_per_thread(LBLAS_OK, lease%handle), stat)
  end subroutine

  ! The callback that C sees. Its data is an errand.
  recursive subroutine relay_lease(status, handle, data) bind(C, name='')
    integer(c_int), value :: status
    type(c_ptr), value :: handle, data
    type(errand), pointer :: waiting
    type(lblas_lease) :: lease
    call c_f_pointer(data, waiting)
    lease%handle = handle
    call waiting%callback(status, lease, waiting%data)
    deallocate (waiting)
  end subroutine

  recursive subroutine lblas_acquire_async(callback, pool, data, request, stat)
    procedure(lblas_lease_callback) :: callback
    type(lblas_pool), intent(in), optional :: pool
    type(c_ptr), intent(in), optional :: data
    type(lblas_request), intent(out), optional :: request
    integer(c_int), intent(out), optional :: stat
    type(lblas_request) :: made
    integer(c_int) :: status
    allocate (made%waiting)
    made%waiting%callback => callback
    made%waiting%data = c_null_ptr
    if (present(data)) made%waiting%data = data
    status = c_acquire_async(handle_of(pool), c_funloc(relay_lease), c_loc(made%waiting), &
                             made%original)
    if (status /= LBLAS_OK) deallocate (made%waiting)
    if (present(request)) request = made
    call finish(status, stat)
  end subroutine

  recursive subroutine lblas_cancel(request, stat)
    type(lblas_request), intent(inout) :: request
    integer(c_int), intent(out) :: stat
    stat = c_cancel(request%original)
    if (stat == LBLAS_OK) deallocate (request%waiting)
  end subroutine
end module
