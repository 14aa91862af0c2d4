! lblas-check-fortran [stop]
!
! Tests the Fortran library on the device that LBLAS_DEVICE names, and exits with 77 if that is not
! there. With `stop`, it makes a wrong call that has no stat.

#include "support.F90"
#include "calls.F90"
#include "addresses.F90"
#include "refusals.F90"
#include "memory.F90"
#include "leases.F90"

program main
  use support
  use calls
  use address_tests
  use refusal_tests
  use memory_tests
  use lease_tests
  implicit none
  real(dp), pointer :: x(:)

  interface
    subroutine judge_begin(lease, dev, host) bind(C)
      import
      type(c_ptr), value :: lease
      type(c_ptr), intent(out) :: dev, host
    end subroutine

    integer(c_int) function judge_end() bind(C)
      import
    end function
  end interface

  call lblas_set_error_handler()
  call lblas_acquire(lease, stat=stat)
  if (stat == LBLAS_NO_DEVICE) stop 77
  if (stat /= LBLAS_OK) call lblas_print_error(lblas_last_error())
  if (command_argument_count() > 0) then
    call lblas_alloc(lease, x, 5)
    call lblas_axpy(lease, x(1:2), x(3:5))
    stop
  end if

  call test_bindings(lease, 'equal to C''s')
  call test_bindings(lblas_lease(c_null_ptr), 'made without touching their arrays')
  call test_addresses()
  call test_refusals()
  call test_memory()
  call test_leases()
  call lblas_release(lease)
  print '(i0, a, i0, a)', passed, ' checks passed, ', failed, ' failed'
  if (failed > 0) error stop 1

contains

  subroutine test_bindings(given, what)
    type(lblas_lease), intent(in) :: given
    character(*), intent(in) :: what
    type(c_ptr) :: dev, host
    integer :: made
    call judge_begin(given%handle, dev, host)
    call call_all(given, dev, host)
    made = judge_end()
    call check(made > 0, 'calls '//what)
    if (made > 0) print '(i0, 2a)', made, ' calls ', what
  end subroutine
end program
