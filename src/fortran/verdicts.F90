! The checks that come before a C call gather their first objection in a verdict.
module leaseblas_verdicts
  use, intrinsic :: iso_c_binding
  use leaseblas_types
  use leaseblas_errors
  implicit none
  private
  public :: call_verdict, start, object, refused, take_option, take_integer, check_index, put_index

  ! The format of a reason.
  character(*), parameter, public :: words = '(*(g0))'

  ! It has no initial values, which every call would have to copy.
  type :: call_verdict
    logical :: open ! to an objection
    logical :: refused
    character(32) :: argument
    character(200) :: reason
  end type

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

  ! Integers come as class(*), so that one procedure takes both kinds in any mix. A generic name
  ! could not, and would reject an element for an assumed-size array.
  recursive subroutine take_integer(verdict, name, given, number)
    type(call_verdict), intent(inout) :: verdict
    character(*), intent(in) :: name
    class(*), intent(in) :: given
    integer(c_int64_t), intent(out) :: number
    select type (given)
    type is (integer(c_int32_t))
      number = given
    type is (integer(c_int64_t))
      number = given
    class default
      number = 0
      call object_to_type(verdict, name)
    end select
  end subroutine

  recursive subroutine object_to_type(verdict, name)
    type(call_verdict), intent(inout) :: verdict
    character(*), intent(in) :: name
    call object(verdict, name, name//' is not an integer of 32 or 64 bits')
  end subroutine

  ! The variable must be able to hold any index up to the last.
  recursive subroutine check_index(verdict, name, variable, last)
    type(call_verdict), intent(inout) :: verdict
    character(*), intent(in) :: name
    class(*), intent(in) :: variable
    integer(c_int64_t), intent(in) :: last
    select type (variable)
    type is (integer(c_int32_t))
      if (last > huge(variable)) call object(verdict, name, name//' needs 64 bits for this length')
    type is (integer(c_int64_t))
    class default
      call object_to_type(verdict, name)
    end select
  end subroutine

  recursive subroutine put_index(number, variable)
    integer(c_int64_t), intent(in) :: number
    class(*), intent(inout) :: variable
    select type (variable)
    type is (integer(c_int32_t))
      variable = int(number, c_int32_t)
    type is (integer(c_int64_t))
      variable = number
    end select
  end subroutine
end module
