! What the Fortran side refuses, how it says so, and what it fills in for absent arguments.
module refusal_tests
  use support
  implicit none
  private
  public :: test_refusals

  real(dp), pointer :: a(:, :), b(:, :), c(:, :), x(:), y(:), t(:, :, :)
  integer :: handled = 0
  character(:), allocatable :: handled_message

contains

  subroutine test_refusals()
    call lblas_alloc(lease, a, 3, 4)
    call lblas_alloc(lease, b, 4, 5)
    call lblas_alloc(lease, c, 3, 5)
    call lblas_alloc(lease, x, 12)
    call lblas_alloc(lease, y, 12)
    call lblas_alloc(lease, t, 3, 3, 6)
    call lblas_fill(lease, a, one)
    call lblas_fill(lease, b, one)
    call lblas_upload(lease, x, counting(12))
    call lblas_fill(lease, c, -one)
    call lblas_fill(lease, y, -one)
    call shapes()
    call lists()
#ifndef LBLAS_ASSUMED_SIZE
    call strides()
#endif
    call integers(x)
    call places_of_indices(x)
    if (lblas_device(lease) /= LBLAS_DEVICE_HOST) call places_of_scalars()
    call reports()
    call check(holds(c(1, :), spread(-one, 1, 5)), 'refusals leave c alone')
    call check(holds(y, spread(-one, 1, 12)), 'refusals leave y alone')
    call defaults()
    call lblas_free(lease, a)
    call lblas_free(lease, b)
    call lblas_free(lease, c)
    call lblas_free(lease, x)
    call lblas_free(lease, y)
    call lblas_free(lease, t)
  end subroutine

  subroutine shapes()
    real(dp) :: param(4)
    call lblas_gemm(lease, a, b(:3, :), c, stat=stat)
    call check_refused('b', 'lblas_dgemm: b has 3 rows, but a has 4 columns (')
    call lblas_gemm(lease, a, b, c, transb='T', stat=stat)
    call check_refused('b', 'lblas_dgemm: b has 5 columns, but a has 4 columns')
    call lblas_gemm(lease, a, b, c(:, :1), stat=stat)
    call check_refused('c', 'lblas_dgemm: c has 1 column, but b has 5 columns')
    call lblas_gemm(lease, a, b, c, transa='x', stat=stat)
    call check_refused('transa', 'lblas_dgemm: transa = ''x'', but must be N, T or C')
    call lblas_gemm(lease, a, b, c, transb='', stat=stat)
    call check_refused('transb', 'lblas_dgemm: transb = '' '', but must be N, T or C')
    call lblas_gemm(lease, a(1:3:2, :), b, c(:2, :), stat=stat)
    call check_refused('a', 'lblas_dgemm: a has a stride of 2 in its first dimension, but must')
    call lblas_gemm(lease, a, b, c(3:1:-1, :), stat=stat)
    call check_refused('c', 'lblas_dgemm: c has a stride of -1 in its first dimension')
    call lblas_gemm(lease, a, b(:, 5:1:-1), c, stat=stat)
    call check_refused('b', 'lblas_dgemm: the columns of b run backwards')
    call lblas_gemv(lease, a, x(:4), y(:4), trans='T', stat=stat)
    call check_refused('x', 'lblas_dgemv: x has 4 elements, but a has 3 rows')
    call lblas_symv(lease, a, x(:3), y(:3), 'L', stat=stat)
    call check_refused('a', 'lblas_dsymv: a has 4 columns, but a has 3 rows')
    call lblas_trsm(lease, a(:, :3), c, 'L', side='R', stat=stat)
    call check_refused('b', 'lblas_dtrsm: b has 5 columns, but a has 3 rows')
    call lblas_spmv(lease, x(:7), x(:3), y(:3), 'U', stat=stat)
    call check_refused('a', 'lblas_dspmv: a has 7 elements, but the call needs 6')
    call lblas_spmv(lease, x(::2), x(:3), y(:3), 'U', stat=stat)
    call check_refused('a', 'lblas_dspmv: a has a stride of 2')
    call lblas_gbmv(lease, a, x(:4), y(:4), kl=3, stat=stat)
    call check_refused('a', 'lblas_dgbmv: a has 3 rows, but the band needs more than 3')
    call lblas_gbmv(lease, a, x(:4), y(:4), kl=-1, stat=stat)
    call check_refused('kl', 'lblas_dgbmv: kl = -1, but must be at least 0')
    param = 0
    call lblas_rotm(lease, y(:2), y(3:4), param, stat)
    call check_refused('param', 'lblas_drotm: param has 4 elements, but the call needs 5')
    call lblas_axpy(lease, x(:0), y(:2), stat=stat)
    call check_refused('y', 'lblas_daxpy: y has 2 elements, but x has 0 elements')
    call lblas_gemm_strided_batched(lease, t(:, :, 1:2), t(:, :, 1:3), t(:, :, 4:6), stat=stat)
    call check_refused('a', 'lblas_dgemm_strided_batched: a has 2 members, but c has 3 members')
    call lblas_gemm_strided_batched(lease, t(:, :, 1:2), t(:, :, 1:2), t(:, :, 4:4), stat=stat)
    call check_refused('b', 'lblas_dgemm_strided_batched: b has 2 members, but c has 1 member ')
  end subroutine

  subroutine lists()
    type(lblas_dgemm_problem) :: list(2)
    type(c_ptr) :: table(4)
    list(1) = lblas_dgemm_problem('N', 'N', 3, 5, 4, one, c_loc(a), 3, c_loc(b), 4, zero, &
                                  c_loc(c), 3)
    call lblas_gemm_problem(lease, list(2), a, b(:3, :), c, stat=stat)
    call check_refused('b', 'lblas_dgemm_problem: b has 3 rows, but a has 4 columns')
    call lblas_gemm_grouped(lease, list, stat)
    call check_refused('m', 'lblas_dgemm_grouped: problem 1: m = -1')
    call lblas_dgemm_grouped(lease, 3, list, stat)
    call check_refused('count', 'lblas_dgemm_grouped: count exceeds size(problems)')
    table = c_null_ptr
    call lblas_dtrsm_batched(lease, 'L', 'L', 'N', 'N', 1, 1, one, table, 1, table(:2), 1, 3, stat)
    call check_refused('b', 'lblas_dtrsm_batched: b has 2 elements, but the call needs 3')
    call lblas_dtrsm_batched(lease, 'L', 'L', 'N', 'N', 1, 1, one, table(::2), 1, table, 1, 2, stat)
    call check_refused('a', 'lblas_dtrsm_batched: a has a stride of 2')
  end subroutine

#ifndef LBLAS_ASSUMED_SIZE
  subroutine strides()
    real(dp), pointer :: four(:, :, :, :)
    call lblas_dgemm(lease, 'N', 'N', 2, 5, 4, one, a(:2, :), 2, b, 4, zero, c, 3, stat)
    call check_refused('lda', 'lblas_dgemm: lda = 2, but a is a section with a stride of 3 (')
    call lblas_dgemm(lease, 'N', 'N', 2, 5, 4, one, a(::2, :), 3, b, 4, zero, c, 3, stat)
    call check_refused('a', 'lblas_dgemm: a has a stride of 2 in its first dimension')
    call lblas_dgemm(lease, 'N', 'N', 3, 5, 4, one, a, 3, b, 4, zero, c(:2, :), 3, stat)
    call check_refused('c', 'lblas_dgemm: the call needs 3 elements of c at a stride of 1, but '// &
                       'the section has 2')
    call lblas_dgemm(lease, 'T', 'N', 3, 5, 2, one, a(:2, :2), 3, b, 4, zero, c, 3, stat)
    call check_refused('a', 'lblas_dgemm: the call needs 3 elements of a at a stride of 3')
    call lblas_dgemm(lease, '?', 'N', 2, 5, 4, one, a(:2, :), 3, b, 4, zero, c, 3, stat)
    call check_refused('transa', 'lblas_dgemm: transa = ''?''')
    call lblas_dgemm(lease, 'N', 'N', 2, -5, 4, one, a(:2, :), 3, b, 4, zero, c(:2, :), 3, stat)
    call check_refused('n', 'lblas_dgemm: n = -5, but must be at least 0')
    call lblas_dcopy(lease, 4, x(::2), 1, y, 1, stat)
    call check_refused('incx', 'lblas_dcopy: incx = 1, but x is a section with a stride of 2')
    call lblas_dcopy(lease, 4, x, 1, y(12:1:-1), 1, stat)
    call check_refused('y', 'lblas_dcopy: y is a section that runs backwards')
    call lblas_dcopy(lease, 3, x(3:1:-1), -1, y, 1, stat)
    call check_refused('x', 'lblas_dcopy: x is a section that runs backwards: pass a forward '// &
                       'one, or use the generic form')
    call lblas_dcopy(lease, 3, a(:, 4:1:-1), 1, y, 1, stat)
    call check_refused('x', 'lblas_dcopy: x is a section that runs backwards')
    call lblas_dcopy(lease, 7, x(::2), 2, y, 1, stat)
    call check_refused('x', 'lblas_dcopy: the call needs 7 elements of x at a stride of 2')
    call lblas_dcopy(lease, 2, x(3:2), 1, y, 1, stat)
    call check_refused('x', 'lblas_dcopy: x is NULL')
    call lblas_dtrsm_strided_batched(lease, 'L', 'L', 'N', 'N', 3, 3, one, a, 3, 0, &
                                     t(:, :, ::2), 3, 9, 3, stat)
    call check_refused('stride_b', 'lblas_dtrsm_strided_batched: stride_b = 9, but b is a '// &
                       'section with a stride of 18')
    call c_f_pointer(c_loc(x), four, [3, 2, 1, 2])
    call lblas_dcopy(lease, 3, four(:2, :, :, :), 1, y, 1, stat)
    call check_refused('x', 'lblas_dcopy: the call needs 3 elements of x at a stride of 1')
  end subroutine
#endif

  subroutine integers(p)
    real(dp) :: p(*), total
    integer :: short
    integer(long) :: wide
    total = 7
    short = -1
#ifndef LBLAS_ASSUMED_SIZE
    call lblas_idamax(lease, 2_long**31, p, 1, short, stat)
    call check_refused('result', 'lblas_idamax: result needs 64 bits')
#endif
    call lblas_idamax(lease, 12, p, 0, short, stat)
    call check_refused('incx', 'lblas_idamax: incx = 0')
    call lblas_dasum(lease, -1, p, 1, total, stat)
    call check_refused('n', 'lblas_dasum: n = -1')
    call check(short == -1 .and. nint(total) == 7, 'refusals leave results alone')
    call lblas_idamax(lease, 11, p, 1, short)
    call lblas_iamax(lease, x(::2), wide)
    call check(short == 11 .and. wide == 6, 'an index comes in either kind')
  end subroutine

  ! The guards see the caller's variable. A GPU's is not the host's, and the host's is too small.
  subroutine places_of_indices(p)
    real(dp) :: p(*)
    type(c_ptr) :: memory
    integer(c_int32_t), pointer :: short
    integer(long), pointer :: wide
    call lblas_alloc(lease, memory, 2)
    call c_f_pointer(memory, short)
    call c_f_pointer(memory, wide)
    call lblas_idamax(lease, 12, p, 1, short, stat)
    call check_refused('result', 'lblas_idamax: result ')
    call lblas_idamax_64(lease, 12_long, p, 1_long, wide, stat)
    call check_refused('result', 'lblas_idamax: result ')
    call lblas_iamin(lease, x, short, stat)
    call check_refused('result', 'lblas_idamin: result ')
    call lblas_iamin(lease, x, wide, stat)
    call check_refused('result', 'lblas_idamin: result ')
    call lblas_free(lease, memory)
  end subroutine

  subroutine places_of_scalars()
    type(lblas_dgemm_problem) :: list(1)
    real(dp), pointer :: pinned
    call lblas_dscal(lease, 12, x(2), y, 1, stat)
    call check_refused('alpha', 'lblas_dscal: alpha is GPU memory, but must be the host''s')
    call lblas_gemm(lease, a, b, c, beta=x(2), stat=stat)
    call check_refused('beta', 'lblas_dgemm: beta is GPU memory')
    call lblas_gemm(lease, a, b, c, x(2), transa='?', stat=stat)
    call check_refused('alpha', 'lblas_dgemm: alpha is GPU memory')
    call lblas_gemm_problem(lease, list(1), a, b, c, alpha=x(2), stat=stat)
    call check_refused('alpha', 'lblas_dgemm_problem: alpha is GPU memory')
    call lblas_gemm_grouped(lease, list, stat)
    call check_refused('m', 'lblas_dgemm_grouped: problem 0: m = -1')
    call lblas_alloc_pinned(lease, pinned)
    pinned = one
    call lblas_scal(lease, y, pinned, stat)
    call check(stat == LBLAS_OK, 'a scalar may be pinned')
    call lblas_free_pinned(lease, pinned)
  end subroutine

  subroutine remember(error)
    type(lblas_error), intent(in) :: error
    handled = handled + 1
    handled_message = error%message
  end subroutine

  subroutine reports()
    type(lblas_error) :: error
    type(lblas_lease) :: none
    character(12) :: name
    call lblas_set_error_handler(remember)
    call lblas_check_begin('solver.f90', 12, 'step')
    call lblas_copy(lease, x, y(:2), stat)
    call lblas_check_end()
    error = lblas_last_error()
    call check(handled == 1 .and. handled_message == error%message, 'the handler runs once')
    call check(error%status == stat .and. error%routine == 'lblas_dcopy' .and. &
               error%device == lblas_device(lease) .and. error%provider_code == 0 .and. &
               error%provider_name == '', 'the fields of an error')
    call check(error%file == 'solver.f90' .and. error%line == 12 .and. error%function == 'step' &
               .and. index(error%message, 'at solver.f90:12 in step') > 0, 'its place')
    name = lblas_device_name(none)
    call check(handled == 2 .and. name == '', 'it does for the name of no device too')
    call lblas_set_error_handler()

    name = 'my_solver'
    call lblas_refuse(lease, name, 'tolerance', 'it is negative', stat)
    name = 'overwritten'
    error = lblas_last_error()
    call check(error%routine == 'my_solver' .and. error%argument == 'tolerance' .and. &
               error%line == 0 .and. handled == 2, 'a refusal of the caller''s own')
    call lblas_sync(lease, stat)
    error = lblas_last_error()
    call check(stat /= LBLAS_OK .and. error%routine == 'lblas_dcopy', 'the lease keeps the first')

    call lblas_copy(none, x, y(:2), stat)
    error = lblas_last_error()
    call check(stat == LBLAS_INVALID_ARGUMENT .and. error%argument == 'lease', 'no lease')
    call lblas_check_cublas(lease, 0, 'cublasDgemm', stat)
    call check(stat == LBLAS_OK, 'a cuBLAS call that succeeded')
    call lblas_check_cublas(lease, 13, 'cublasDgemm', stat)
    error = lblas_last_error()
    call check(stat /= LBLAS_OK .and. index(error%message, 'cublasDgemm') > 0, 'one that failed')
    call lblas_sync(lease, stat)
  end subroutine

  subroutine defaults()
    real(dp) :: total
    call lblas_gemm(lease, a, b, c)
    call check(holds(c(2, :), spread(4*one, 1, 5)), 'alpha is 1 and beta is 0')
    call lblas_gemm_dev(lease, a, b, c, beta=lblas_dscalar(2*one))
    call check(holds(c(2, :), spread(12*one, 1, 5)), 'the same for quotients')
    call lblas_geam(lease, c, c, c)
    call check(holds(c(2, :), spread(24*one, 1, 5)), 'the factor of an input is 1')
    call lblas_trsm(lease, a(:, :3), c, 'L')
    call check(holds(c(:, 1), [24, 0, 0]*one), 'side is L and trans is N')
    call lblas_axpy_dev(lease, x(:2), y(:2), lblas_quotient(one, den=x(2)))
    call check(holds(y(:2), [-one/2, zero]), 'an absent numerator is 1')
    call lblas_dotc(lease, x(:3), x(4:6), total)
    call check(nint(total) == 32, 'dotc takes real arrays')
    call lblas_gemm(lease, a(:, :0), b(:0, :), c)
    call lblas_dot(lease, x(:0), y(:0), total)
    call check(holds(c(1, :), spread(zero, 1, 5)) .and. nint(total) == 0, 'empty arrays')
  end subroutine
end module
