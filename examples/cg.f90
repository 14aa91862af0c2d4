! Solves a dense symmetric positive definite system by conjugate gradients.
!
!     gfortran cg.f90 $(pkg-config --cflags --libs leaseblas-fortran) && ./a.out [order]
!
! The same program runs on a GPU, or on the host where there is none. No call has a stat, so any
! failure stops it with a message.
program cg
  use, intrinsic :: iso_fortran_env, only: error_unit, real64
  use leaseblas
  implicit none
  real(real64), parameter :: one = 1, zero = 0, tolerance = 1e-10_real64
  type(lblas_lease) :: lease
  real(real64), allocatable :: host_a(:, :), host_x(:)
  real(real64), pointer :: a(:, :), work(:, :)
  real(real64) :: residual
  integer :: n, i, j, steps

  n = order()
  allocate (host_a(n, n), host_x(n))
  do j = 1, n
    do i = 1, n
      host_a(i, j) = one/(1 + abs(i - j))
    end do
  end do

  call lblas_acquire(lease)
  print '(2a)', 'device:   ', lblas_device_name(lease)
  call lblas_alloc(lease, a, n, n)
  call lblas_alloc(lease, work, n, 4)
  call lblas_upload(lease, a, host_a)
  call lblas_fill(lease, work(:, 2), one)
  call solve(work(:, 1), work(:, 2), work(:, 3), work(:, 4))
  call lblas_download(lease, host_x, work(:, 1))
  call lblas_free(lease, work)
  call lblas_free(lease, a)
  call lblas_release(lease)

  ! |b - A x| / |b| for b = 1, worked out without the library.
  residual = norm2(1 - matmul(host_a, host_x))/sqrt(real(n, real64))
  deallocate (host_a, host_x)
  print '(a, i0, a, i0, a)', 'solved:   order ', n, ' in ', steps, ' steps'
  print '(a, es8.2)', 'residual: ', residual
  if (.not. residual < 10*tolerance) error stop 1

contains

  integer function order()
    character(32) :: text
    integer :: status
    order = 3000
    if (command_argument_count() == 0) return
    call get_command_argument(1, text)
    read (text, *, iostat=status) order
    if (status == 0 .and. order > 0) return
    write (error_unit, '(a)') 'usage: cg [order]'
    stop 2
  end function

  ! r holds the right-hand side. The scalars stay on the device, and the host looks at one of them
  ! every few steps.
  subroutine solve(x, r, p, q)
    real(real64), intent(inout) :: x(:), r(:), p(:), q(:)
    real(real64), pointer :: dots(:), rr, old_rr, pq
    real(real64) :: goal, reached
    call lblas_alloc(lease, dots, 3)
    rr => dots(1)
    pq => dots(3)
    call lblas_fill(lease, x, zero)
    call lblas_copy(lease, r, p)
    call lblas_dot_dev(lease, r, r, rr)
    call lblas_download(lease, reached, rr)
    goal = reached*tolerance**2
    steps = 0
    do while (reached > goal .and. steps < 1000)
      steps = steps + 1
      call lblas_symv(lease, a, p, q, uplo='L')
      call lblas_dot_dev(lease, p, q, pq)
      call lblas_axpy_dev(lease, p, x, alpha=lblas_quotient(one, rr, pq))
      call lblas_axpy_dev(lease, q, r, alpha=lblas_quotient(-one, rr, pq))
      old_rr => rr
      rr => dots(1 + mod(steps, 2))
      call lblas_dot_dev(lease, r, r, rr)
      call lblas_scal_dev(lease, p, lblas_quotient(one, rr, old_rr))
      call lblas_axpy(lease, r, p)
      if (mod(steps, 4) == 0) call lblas_download(lease, reached, rr)
    end do
    call lblas_free(lease, dots)
  end subroutine
end program
