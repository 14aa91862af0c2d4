! lblas-bench-fortran: what the Fortran forms add to the C call, on the device that AUTO takes.
!
! The forms take turns, and each keeps its best round. A round ends when the device is done.
program bench
  use, intrinsic :: iso_c_binding
  use leaseblas
  implicit none
  integer, parameter :: rounds = 101, bare = 1, blas_style = 2, generic = 3
  real(c_double), parameter :: round_seconds = 2e-3_c_double
  real(c_double), parameter :: alpha = 0.5_c_double, beta = 0
  type(lblas_lease) :: lease
  real(c_double), pointer :: a(:, :), b(:, :), c(:, :), x(:), y(:)

  interface
    integer(c_int) function c_daxpy(lease, n, alpha, x, incx, y, incy) bind(C, name='lblas_daxpy')
      import :: c_double, c_int, c_int64_t, c_ptr
      type(c_ptr), value :: lease, x, y
      integer(c_int64_t), value :: n, incx, incy
      real(c_double), value :: alpha
    end function

    integer(c_int) function c_dgemm(lease, transa, transb, m, n, k, alpha, a, lda, b, ldb, beta, &
                                    c, ldc) bind(C, name='lblas_dgemm')
      import :: c_char, c_double, c_int, c_int64_t, c_ptr
      type(c_ptr), value :: lease, a, b, c
      character(kind=c_char), value :: transa, transb
      integer(c_int64_t), value :: m, n, k, lda, ldb, ldc
      real(c_double), value :: alpha, beta
    end function
  end interface

  call lblas_acquire(lease)
  print '(2a)', 'device: ', lblas_device_name(lease)
  print '(a14, a14, 2a23)', 'call', 'C, ns', 'BLAS-style adds, ns', 'generic adds, ns'
  call compare('daxpy', 16)
  call compare('daxpy', 10000)
  call compare('daxpy', 1000000)
  call compare('dgemm', 4)
  call compare('dgemm', 32)
  call compare('dgemm', 512)
  call lblas_release(lease)

contains

  subroutine compare(routine, n)
    character(*), intent(in) :: routine
    integer, intent(in) :: n
    real(c_double) :: best(3)
    integer :: order, calls, round, form
    order = merge(n, 1, routine == 'dgemm')
    call lblas_alloc(lease, a, order, order)
    call lblas_alloc(lease, b, order, order)
    call lblas_alloc(lease, c, order, order)
    call lblas_alloc(lease, x, n)
    call lblas_alloc(lease, y, n)
    call lblas_fill(lease, a, alpha)
    call lblas_fill(lease, b, alpha)
    call lblas_fill(lease, x, alpha)
    call lblas_fill(lease, y, alpha)
    best = seconds_a_call(routine, n, bare, 3)
    calls = ceiling(round_seconds/seconds_a_call(routine, n, bare, 10))
    best = huge(best)
    do round = 1, rounds
      do form = bare, generic
        best(form) = min(best(form), 1e9_c_double*seconds_a_call(routine, n, form, calls))
      end do
    end do
    print '(a6, i8, f14.0, 2(f14.0, f8.1, "%"))', routine, n, best(bare), &
      (best(form) - best(bare), 100*(best(form)/best(bare) - 1), form=blas_style, generic)
    call lblas_free(lease, a)
    call lblas_free(lease, b)
    call lblas_free(lease, c)
    call lblas_free(lease, x)
    call lblas_free(lease, y)
  end subroutine

  real(c_double) function seconds_a_call(routine, n, form, calls)
    character(*), intent(in) :: routine
    integer, intent(in) :: n, form, calls
    integer(c_int64_t) :: begun, ended, rate
    call system_clock(begun, rate)
    if (routine == 'dgemm') then
      call repeat_gemm(n, form, calls)
    else
      call repeat_axpy(n, form, calls)
    end if
    call lblas_sync(lease)
    call system_clock(ended)
    seconds_a_call = real(ended - begun, c_double)/real(rate*calls, c_double)
  end function

  subroutine repeat_axpy(n, form, calls)
    integer, intent(in) :: n, form, calls
    integer(c_int64_t), parameter :: one = 1
    integer :: i
    do i = 1, calls
      select case (form)
      case (bare)
        if (c_daxpy(lease%handle, n*one, alpha, c_loc(x), one, c_loc(y), one) /= LBLAS_OK) exit
      case (blas_style)
        call lblas_daxpy(lease, n, alpha, x, 1, y, 1)
      case (generic)
        call lblas_axpy(lease, x, y, alpha)
      end select
    end do
  end subroutine

  subroutine repeat_gemm(n, form, calls)
    integer, intent(in) :: n, form, calls
    integer(c_int64_t) :: m
    integer :: i
    m = n
    do i = 1, calls
      select case (form)
      case (bare)
        if (c_dgemm(lease%handle, 'N', 'T', m, m, m, alpha, c_loc(a), m, c_loc(b), m, beta, &
                    c_loc(c), m) /= LBLAS_OK) exit
      case (blas_style)
        call lblas_dgemm(lease, 'N', 'T', n, n, n, alpha, a, n, b, n, beta, c, n)
      case (generic)
        call lblas_gemm(lease, a, b, c, alpha, transb='T')
      end select
    end do
  end subroutine
end program
