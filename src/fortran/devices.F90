! devices.h.
module leaseblas_devices
  use, intrinsic :: iso_c_binding
  use leaseblas_errors
  implicit none
  private
  public :: lblas_gpu_count, lblas_auto_device

  interface
    integer(c_int) function c_gpu_count(count) bind(C, name='lblas_gpu_count')
      import
      integer(c_int), intent(out) :: count
    end function

    integer(c_int) function c_auto_device(device, reason) bind(C, name='lblas_auto_device')
      import
      integer(c_int), intent(out) :: device
      type(c_ptr), intent(out) :: reason
    end function
  end interface

contains

  recursive subroutine lblas_gpu_count(count, stat)
    integer(c_int), intent(out) :: count
    integer(c_int), intent(out), optional :: stat
    call finish(c_gpu_count(count), stat)
  end subroutine

  recursive subroutine lblas_auto_device(device, reason, stat)
    integer(c_int), intent(out) :: device
    character(*), intent(out), optional :: reason
    integer(c_int), intent(out), optional :: stat
    type(c_ptr) :: phrase
    call finish(c_auto_device(device, phrase), stat)
    if (present(reason)) call copy_from_c(phrase, reason)
  end subroutine
end module
