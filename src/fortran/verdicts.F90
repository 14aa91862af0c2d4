! The checks that come before a C call gather their first objection in a verdict.
module leaseblas_verdicts
  use, intrinsic :: iso_c_binding
  use leaseblas_types
  use leaseblas_errors
  implicit none
  private
  public :: call_verdict, start, object, refused, take_option, guard_number

  ! The format of a reason.
  character(*), parameter, public :: words = '(*(g0))'

  ! It has no initial values, which every call would have to copy.
  type :: call_verdict
    logical :: open ! to an objection
    logical :: refused
    character(32) :: argument
    character(200) :: reason
  end type

  interface
    integer(c_int) function c_is_gpu_memory(lease, memory) bind(C, name='lblas_is_gpu_memory')
      import
      type(c_ptr), value :: lease, memory
    end function
  end interface

contains

  recursive subroutine start(verdict)
    type(call_verdict), intent(out) :: verdict
    verdict%open = .true.
    verdict%refused = .false.
  end subroutine

  recursive subroutine object(verdict, argument, reason)
    type(call_verdict), intent(inout) :: verdict
    character(*), intent(in) :: argument, reason
    if (.not. verdict%open) return
    verdict%open = .false.
    verdict%refused = .true.
    verdict%argument = argument
    verdict%reason = reason
  end subroutine

  ! Whether there was an objection, which is then reported like one of the C library's.
  recursive logical function refused(verdict, lease, routine, stat)
    type(call_verdict), intent(in) :: verdict
    type(lblas_lease), intent(in) :: lease
    character(*), intent(in) :: routine
    integer(c_int), intent(out), optional :: stat
    refused = verdict%refused
    if (refused) call lblas_refuse(lease, routine, verdict%argument, verdict%reason, stat)
  end function

  ! A scalar that is about to be read, and may be an element of a device array.
  recursive subroutine guard_number(verdict, lease, name, address)
    type(call_verdict), intent(inout) :: verdict
    type(lblas_lease), intent(in) :: lease
    character(*), intent(in) :: name
    type(c_ptr), value :: address
    if (c_is_gpu_memory(lease%handle, address) == 0) return
    verdict%open = .not. verdict%refused
    call object(verdict, name, name//' is GPU memory, but must be the host''s: use the _dev twin')
  end subroutine

  ! An option is its first letter, in upper case; an absent one is the first of the letters. If it
  ! is none of them, shapes have no meaning: the verdict is closed, so that C names the option.
  recursive subroutine take_option(verdict, given, letters, option)
    type(call_verdict), intent(inout) :: verdict
    character(*), intent(in), optional :: given
    character(*), intent(in) :: letters
    character(kind=c_char), intent(out) :: option
    integer, parameter :: to_lower = iachar('a') - iachar('A')
    character :: first
    integer :: i
    first = letters(1:1)
    if (present(given)) first = given
    do i = 1, len(letters)
      option = letters(i:i)
      if (first == option .or. iachar(first) == iachar(option) + to_lower) return
    end do
    option = first
    verdict%open = .false.
  end subroutine
end module
