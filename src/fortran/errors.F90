! error.h, and what becomes of a status.
module leaseblas_errors
  use, intrinsic :: iso_c_binding
  use, intrinsic :: iso_fortran_env, only: error_unit
  use leaseblas_types
  implicit none
  private
  public :: lblas_error, lblas_last_error, lblas_status_name, lblas_version
  public :: lblas_error_handler, lblas_set_error_handler, lblas_print_error
  public :: lblas_check_begin, lblas_check_end, lblas_check_cublas, lblas_refuse
  public :: finish, copy_from_c, intern, guard_index

  type :: lblas_error
    integer(c_int) :: status, device, provider_code, line
    character(:), allocatable :: routine, argument, provider_name, file, function, message
  end type

  type, bind(C) :: c_error
    integer(c_int) :: status
    type(c_ptr) :: routine, argument
    integer(c_int) :: device, provider_code
    type(c_ptr) :: provider_name, file
    integer(c_int) :: line
    type(c_ptr) :: function
    character(kind=c_char) :: message(512)
  end type

  abstract interface
    subroutine lblas_error_handler(error)
      import
      type(lblas_error), intent(in) :: error
    end subroutine
  end interface

  interface
    pure integer(c_size_t) function c_strlen(string) bind(C, name='strlen')
      import
      type(c_ptr), value :: string
    end function

    type(c_ptr) function c_intern(name) bind(C, name='lblas_intern')
      import
      character(kind=c_char), intent(in) :: name(*)
    end function

    type(c_ptr) function c_last_error() bind(C, name='lblas_last_error')
      import
    end function

    pure type(c_ptr) function c_status_name(status) bind(C, name='lblas_status_name')
      import
      integer(c_int), value :: status
    end function

    pure type(c_ptr) function c_version() bind(C, name='lblas_version')
      import
    end function

    subroutine c_set_error_handler(handler, data) bind(C, name='lblas_set_error_handler')
      import
      type(c_funptr), value :: handler
      type(c_ptr), value :: data
    end subroutine

    subroutine c_print_error(error, data) bind(C, name='lblas_print_error')
      import
      type(c_error), intent(in) :: error
      type(c_ptr), value :: data
    end subroutine

    subroutine c_check_begin(file, line, function) bind(C, name='lblas_check_begin')
      import
      type(c_ptr), value :: file, function
      integer(c_int), value :: line
    end subroutine

    integer(c_int) function c_check_end(status) bind(C, name='lblas_check_end')
      import
      integer(c_int), value :: status
    end function

    integer(c_int) function c_check_cublas(lease, status, what) bind(C, name='lblas_check_cublas')
      import
      type(c_ptr), value :: lease
      integer(c_int), value :: status
      character(kind=c_char), intent(in) :: what(*)
    end function

    integer(c_int) function c_refuse(lease, routine, argument, reason) bind(C, name='lblas_refuse')
      import
      type(c_ptr), value :: lease, routine, argument
      character(kind=c_char), intent(in) :: reason(*)
    end function

    integer(c_int) function c_guard_host(lease, routine, argument, memory, bytes) &
        bind(C, name='lblas_guard_host')
      import
      type(c_ptr), value :: lease, routine, argument, memory
      integer(c_size_t), value :: bytes
    end function
  end interface

  ! Fortran 2008 gives a handler no address of its own that C could keep.
  type :: handler_holder
    procedure(lblas_error_handler), pointer, nopass :: handler => null()
  end type
  type(handler_holder), target, save :: installed

contains

  ! Gives the status to a caller that asks for it. Otherwise a failure stops the program.
  recursive subroutine finish(status, stat)
    integer(c_int), value :: status
    integer(c_int), intent(out), optional :: stat
    if (present(stat)) then
      stat = status
    else if (status /= LBLAS_OK) then
      call halt(lblas_last_error())
    end if
  end subroutine

  recursive subroutine halt(error)
    type(lblas_error), intent(in) :: error
    write (error_unit, '(2a)') 'Stopping, as the call has no stat. ', error%message
    flush (error_unit)
    error stop 1
  end subroutine

  ! No function may give a string of deferred length: gfortran keeps that where threads share it.
  recursive subroutine from_c(string, text)
    type(c_ptr), intent(in) :: string
    character(:), allocatable, intent(out) :: text
    integer(c_size_t) :: length
    length = c_strlen(string)
    allocate (character(length) :: text)
    call copy_from_c(string, text)
  end subroutine

  recursive subroutine copy_from_c(string, text)
    type(c_ptr), intent(in) :: string
    character(*), intent(out) :: text
    character(kind=c_char), pointer :: letters(:)
    integer :: i
    call c_f_pointer(string, letters, [c_strlen(string)])
    text = ''
    do i = 1, min(size(letters), len(text))
      text(i:i) = letters(i)
    end do
  end subroutine

  ! A static C string.
  recursive type(c_ptr) function intern(name)
    character(*), intent(in) :: name
    intern = c_intern(trim(name)//c_null_char)
  end function

  recursive function error_at(address) result(error)
    type(c_ptr), intent(in) :: address
    type(lblas_error) :: error
    type(c_error), pointer :: original
    type(c_ptr) :: message
    call c_f_pointer(address, original)
    error%status = original%status
    error%device = original%device
    error%provider_code = original%provider_code
    error%line = original%line
    call from_c(original%routine, error%routine)
    call from_c(original%argument, error%argument)
    call from_c(original%provider_name, error%provider_name)
    call from_c(original%file, error%file)
    call from_c(original%function, error%function)
    ! As an argument, gfortran 12 would give this a length of its own.
    message = c_loc(original%message)
    call from_c(message, error%message)
  end function

  recursive function lblas_last_error() result(error)
    type(lblas_error) :: error
    error = error_at(c_last_error())
  end function

  pure recursive integer function status_name_length(status)
    integer(c_int), intent(in) :: status
    status_name_length = int(c_strlen(c_status_name(status)))
  end function

  recursive function lblas_status_name(status) result(name)
    integer(c_int), intent(in) :: status
    character(status_name_length(status)) :: name
    call copy_from_c(c_status_name(status), name)
  end function

  pure recursive integer function version_length()
    version_length = int(c_strlen(c_version()))
  end function

  recursive function lblas_version() result(version)
    character(version_length()) :: version
    call copy_from_c(c_version(), version)
  end function

  ! The handler that C sees. Its data holds the Fortran one.
  recursive subroutine relay_error(error, data) bind(C, name='')
    type(c_ptr), value :: error, data
    type(handler_holder), pointer :: holder
    call c_f_pointer(data, holder)
    call holder%handler(error_at(error))
  end subroutine

  ! Without a handler, failures are silent.
  recursive subroutine lblas_set_error_handler(handler)
    procedure(lblas_error_handler), optional :: handler
    if (present(handler)) then
      installed%handler => handler
      call c_set_error_handler(c_funloc(relay_error), c_loc(installed))
    else
      call c_set_error_handler(c_null_funptr, c_null_ptr)
    end if
  end subroutine

  recursive subroutine lblas_print_error(error)
    type(lblas_error), intent(in) :: error
    type(c_error) :: copy
    integer :: i
    copy = c_error(error%status, intern(error%routine), intern(error%argument), error%device, &
                   error%provider_code, intern(error%provider_name), intern(error%file), &
                   error%line, intern(error%function), c_null_char)
    do i = 1, min(len(error%message), size(copy%message) - 1)
      copy%message(i) = error%message(i:i)
    end do
    call c_print_error(copy, c_null_ptr)
  end subroutine

  ! The calling thread's failures name this place, until lblas_check_end.
  recursive subroutine lblas_check_begin(file, line, function)
    character(*), intent(in) :: file, function
    integer(c_int), intent(in) :: line
    call c_check_begin(intern(file), line, intern(function))
  end subroutine

  recursive subroutine lblas_check_end()
    call finish(c_check_end(LBLAS_OK))
  end subroutine

  recursive subroutine lblas_check_cublas(lease, cublas_status, what, stat)
    type(lblas_lease), intent(in) :: lease
    integer(c_int), intent(in) :: cublas_status
    character(*), intent(in) :: what
    integer(c_int), intent(out), optional :: stat
    call finish(c_check_cublas(lease%handle, cublas_status, trim(what)//c_null_char), stat)
  end subroutine

  recursive subroutine lblas_refuse(lease, routine, argument, reason, stat)
    type(lblas_lease), intent(in) :: lease
    character(*), intent(in) :: routine, argument, reason
    integer(c_int), intent(out), optional :: stat
    call finish(c_refuse(lease%handle, intern(routine), intern(argument), &
                         trim(reason)//c_null_char), stat)
  end subroutine

  ! C gives an index in 64 bits, so it never sees a variable of 32. That must be the host's, and be
  ! able to hold any index up to the last.
  recursive subroutine guard_index(lease, routine, name, variable, last, status)
    type(lblas_lease), intent(in) :: lease
    character(*), intent(in) :: routine, name
    integer(c_int32_t), intent(in), target :: variable
    integer(c_int64_t), intent(in) :: last
    integer(c_int), intent(out) :: status
    if (last > huge(variable)) then
      call lblas_refuse(lease, routine, name, name//' needs 64 bits for this length', status)
    else
      status = c_guard_host(lease%handle, intern(routine), intern(name), c_loc(variable), &
                            c_sizeof(variable))
    end if
  end subroutine
end module
