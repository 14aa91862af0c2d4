! Arrays that OpenACC or OpenMP has mapped, whichever this is compiled for, and leases on threads.
program directives
  use leaseblas
  implicit none
  integer, parameter :: n = 5
  double precision :: a(n, n), b(n, n), c(n, 2*n), totals(16)
  type(lblas_lease) :: lease
  integer :: i

#if !defined(_OPENACC) && !defined(_OPENMP)
#error "Compile this for OpenACC or OpenMP."
#endif
  a = reshape([(1d0*i, i=1, n*n)], [n, n])
  b = transpose(a) - 7
  call lblas_acquire(lease)
  !$acc data copyin(a, b) copyout(c)
  !$acc host_data use_device(a, b, c)
  !$omp target data map(to: a, b) map(from: c)
  !$omp target data use_device_addr(a, b, c)
  call lblas_dgemm(lease, 'N', 'N', n, n, n, 1d0, a, n, b(1, 1), n, 0d0, c(1, n + 1), n)
  call lblas_gemm(lease, a(:, 2:), b(2:, :), c(:, :n))
  !$omp end target data
  !$acc end host_data
  call lblas_sync(lease)
  !$omp end target data
  !$acc end data
  call lblas_release(lease)
  if (any(abs(c(:, n + 1:) - matmul(a, b)) > 0)) error stop 'the BLAS-style product is wrong'
  if (any(abs(c(:, :n) - matmul(a(:, 2:), b(2:, :))) > 0)) error stop 'the generic one is wrong'

  !$omp parallel do num_threads(4)
  do i = 1, size(totals)
    totals(i) = total(i)
  end do
  if (any(nint(totals) /= [(200*i, i=1, size(totals))])) error stop 'threads disturb each other'

contains

  ! Refusals and calls in turn, which must all be the thread's own.
  recursive double precision function total(length)
    integer, intent(in) :: length
    type(lblas_lease) :: own
    type(lblas_error) :: error
    double precision, pointer :: x(:, :)
    character(20) :: wanted
    integer :: round, stat
    write (wanted, '(a, i0, a)') 'x has ', length, ' element'
    call lblas_set_error_handler()
    call lblas_acquire(own)
    call lblas_alloc(own, x, length, 2)
    call lblas_fill(own, x(:, 1), 1d0)
    call lblas_fill(own, x(:, 2), 0d0)
    do round = 1, 200
      call lblas_axpy(own, x(:, 1), x(:, 2))
      call lblas_axpy(own, x(:, 1), x(:0, 2), stat=stat)
      error = lblas_last_error()
      if (index(error%message, trim(wanted)) == 0) error stop 'a thread got another''s error'
    end do
    call lblas_sync(own, stat)
    if (lblas_status_name(stat) /= 'LBLAS_INVALID_ARGUMENT') error stop 'a wrong name of a status'
    if (lblas_device_name(own) == '' .or. lblas_version() == '') error stop 'an empty string'
    call lblas_asum(own, x(:, 2), total)
    call lblas_free(own, x)
    call lblas_release(own)
  end function
end program
