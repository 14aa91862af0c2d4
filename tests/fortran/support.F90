! What the hand-written tests share.
module support
  use, intrinsic :: iso_c_binding
  use, intrinsic :: iso_fortran_env, only: error_unit
  use leaseblas
  implicit none

  integer, parameter :: dp = c_double, long = c_int64_t
  real(dp), parameter :: one = 1, zero = 0

  type(lblas_lease) :: lease
  integer(c_int) :: stat
  integer :: passed = 0, failed = 0

contains

  subroutine check(holds, what)
    logical, intent(in) :: holds
    character(*), intent(in) :: what
    if (holds) then
      passed = passed + 1
    else
      failed = failed + 1
      write (error_unit, '(2a)') 'failed: ', what
    end if
  end subroutine

  ! The latest call was refused with a message that starts so, and the lease has kept that.
  subroutine check_refused(argument, message)
    character(*), intent(in) :: argument, message
    type(lblas_error) :: error
    integer(c_int) :: kept
    error = lblas_last_error()
    call lblas_sync(lease, kept)
    call check(stat == LBLAS_INVALID_ARGUMENT .and. kept == stat .and. &
               error%argument == argument .and. index(error%message, message) == 1, &
               argument//', '//message//'; the last was '//error%argument//', '//error%message)
  end subroutine

  ! 1, 2, 3 and so on.
  function counting(n)
    integer, intent(in) :: n
    real(dp) :: counting(n)
    integer :: i
    counting = [(real(i, dp), i=1, n)]
  end function

  ! Whether a vector in the lease's memory has these values.
  logical function holds(x, values)
    real(dp), intent(in) :: x(:), values(:)
    real(dp) :: copy(size(x))
    call lblas_download(lease, copy, x)
    holds = all(abs(copy - values) <= 0)
  end function
end module
