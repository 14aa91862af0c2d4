! lease.h, and the plans of batches.h.
module leaseblas_leases
  use, intrinsic :: iso_c_binding
  use leaseblas_types
  use leaseblas_errors
  use leaseblas_prototypes
  implicit none
  private
  public :: lblas_sync, lblas_release, lblas_release_async, lblas_fork, lblas_join, lblas_set_math
  public :: lblas_device, lblas_device_name, lblas_stream, lblas_cublas, lblas_stream_per_thread
  public :: lblas_wait_stream, lblas_event_record, lblas_event_wait, lblas_event_sync
  public :: lblas_event_poll, lblas_event_free, lblas_plan_run, lblas_plan_free

  procedure(uses_one), bind(C, name='lblas_sync') :: c_sync
  procedure(sets_one), bind(C, name='lblas_release') :: c_release
  procedure(sets_other), bind(C, name='lblas_fork') :: c_fork
  procedure(sets_one), bind(C, name='lblas_join') :: c_join
  procedure(uses_one), bind(C, name='lblas_device') :: c_device
  procedure(gives_pointer), bind(C, name='lblas_device_name') :: c_device_name
  procedure(gives_pointer), bind(C, name='lblas_stream') :: c_stream
  procedure(gives_pointer), bind(C, name='lblas_cublas') :: c_cublas
  procedure(uses_two), bind(C, name='lblas_wait_stream') :: c_wait_stream
  procedure(sets_other), bind(C, name='lblas_event_record') :: c_event_record
  procedure(uses_two), bind(C, name='lblas_event_wait') :: c_event_wait
  procedure(uses_one), bind(C, name='lblas_event_sync') :: c_event_sync
  procedure(uses_one), bind(C, name='lblas_event_poll') :: c_event_poll
  procedure(sets_one), bind(C, name='lblas_event_free') :: c_event_free
  procedure(uses_two), bind(C, name='lblas_plan_run') :: c_plan_run
  procedure(sets_other), bind(C, name='lblas_plan_free') :: c_plan_free

  interface
    integer(c_int) function c_release_async(lease, done) bind(C, name='lblas_release_async')
      import
      type(c_ptr), intent(inout) :: lease
      type(c_ptr), value :: done
    end function

    integer(c_int) function c_set_math(lease, math) bind(C, name='lblas_set_math')
      import
      type(c_ptr), value :: lease
      integer(c_int), value :: math
    end function

    pure integer(c_size_t) function c_device_name_length(lease) &
        bind(C, name='lblas_device_name_length')
      import
      type(c_ptr), value :: lease
    end function
  end interface

contains

  recursive subroutine lblas_sync(lease, stat)
    type(lblas_lease), intent(in) :: lease
    integer(c_int), intent(out), optional :: stat
    call finish(c_sync(lease%handle), stat)
  end subroutine

  recursive subroutine lblas_release(lease, stat)
    type(lblas_lease), intent(inout) :: lease
    integer(c_int), intent(out), optional :: stat
    call finish(c_release(lease%handle), stat)
  end subroutine

  recursive subroutine lblas_release_async(lease, done, stat)
    type(lblas_lease), intent(inout) :: lease
    type(lblas_event), intent(out), optional, target :: done
    integer(c_int), intent(out), optional :: stat
    type(c_ptr) :: place
    place = c_null_ptr
    if (present(done)) place = c_loc(done)
    call finish(c_release_async(lease%handle, place), stat)
  end subroutine

  recursive subroutine lblas_fork(parent, child, stat)
    type(lblas_lease), intent(in) :: parent
    type(lblas_lease), intent(out) :: child
    integer(c_int), intent(out), optional :: stat
    call finish(c_fork(parent%handle, child%handle), stat)
  end subroutine

  recursive subroutine lblas_join(child, stat)
    type(lblas_lease), intent(inout) :: child
    integer(c_int), intent(out), optional :: stat
    call finish(c_join(child%handle), stat)
  end subroutine

  recursive subroutine lblas_set_math(lease, math, stat)
    type(lblas_lease), intent(in) :: lease
    integer(c_int), intent(in) :: math
    integer(c_int), intent(out), optional :: stat
    call finish(c_set_math(lease%handle, math), stat)
  end subroutine

  recursive integer(c_int) function lblas_device(lease)
    type(lblas_lease), intent(in) :: lease
    lblas_device = c_device(lease%handle)
  end function

  pure recursive integer function device_name_length(lease)
    type(lblas_lease), intent(in) :: lease
    device_name_length = int(c_device_name_length(lease%handle))
  end function

  recursive function lblas_device_name(lease) result(name)
    type(lblas_lease), intent(in) :: lease
    character(device_name_length(lease)) :: name
    call copy_from_c(c_device_name(lease%handle), name)
  end function

  recursive type(c_ptr) function lblas_stream(lease)
    type(lblas_lease), intent(in) :: lease
    lblas_stream = c_stream(lease%handle)
  end function

  recursive type(c_ptr) function lblas_cublas(lease)
    type(lblas_lease), intent(in) :: lease
    lblas_cublas = c_cublas(lease%handle)
  end function

  recursive type(c_ptr) function lblas_stream_per_thread()
    lblas_stream_per_thread = transfer(2_c_intptr_t, c_null_ptr)
  end function

  recursive subroutine lblas_wait_stream(lease, cuda_stream, stat)
    type(lblas_lease), intent(in) :: lease
    type(c_ptr), intent(in) :: cuda_stream
    integer(c_int), intent(out), optional :: stat
    call finish(c_wait_stream(lease%handle, cuda_stream), stat)
  end subroutine

  recursive subroutine lblas_event_record(lease, event, stat)
    type(lblas_lease), intent(in) :: lease
    type(lblas_event), intent(out) :: event
    integer(c_int), intent(out), optional :: stat
    call finish(c_event_record(lease%handle, event%handle), stat)
  end subroutine

  recursive subroutine lblas_event_wait(lease, event, stat)
    type(lblas_lease), intent(in) :: lease
    type(lblas_event), intent(in) :: event
    integer(c_int), intent(out), optional :: stat
    call finish(c_event_wait(lease%handle, event%handle), stat)
  end subroutine

  recursive subroutine lblas_event_sync(event, stat)
    type(lblas_event), intent(in) :: event
    integer(c_int), intent(out), optional :: stat
    call finish(c_event_sync(event%handle), stat)
  end subroutine

  recursive subroutine lblas_event_poll(event, stat)
    type(lblas_event), intent(in) :: event
    integer(c_int), intent(out) :: stat
    stat = c_event_poll(event%handle)
  end subroutine

  recursive subroutine lblas_event_free(event, stat)
    type(lblas_event), intent(inout) :: event
    integer(c_int), intent(out), optional :: stat
    call finish(c_event_free(event%handle), stat)
  end subroutine

  recursive subroutine lblas_plan_run(lease, plan, stat)
    type(lblas_lease), intent(in) :: lease
    type(lblas_plan), intent(in) :: plan
    integer(c_int), intent(out), optional :: stat
    call finish(c_plan_run(lease%handle, plan%handle), stat)
  end subroutine

  recursive subroutine lblas_plan_free(lease, plan, stat)
    type(lblas_lease), intent(in) :: lease
    type(lblas_plan), intent(inout) :: plan
    integer(c_int), intent(out), optional :: stat
    call finish(c_plan_free(lease%handle, plan%handle), stat)
  end subroutine
end module
