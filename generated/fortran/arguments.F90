! Generated from codegen/blas.yaml by `make regen`. Do not edit.

! Works out the arguments of a C function, once for all precisions: take_ for the BLAS-style form,
! and fit_ for the generic one. What C checks is left to C.
module leaseblas_arguments
  use, intrinsic :: iso_c_binding
  use leaseblas_verdicts
  use leaseblas_sections
  implicit none

  ! A call sets those that its function has.
  type :: c_arguments
    type(call_verdict) :: verdict
    integer(c_int64_t) :: n, incx, incy, incz, incp, incq, incr, m, lda, stride_a, stride_x, &
        stride_y, count, kl, ku, k, ldb, ldc, stride_b, stride_c
    type(c_ptr) :: x, y, param, z, p, q, r, a, b, c
    character(kind=c_char) :: trans, uplo, diag, transa, transb, side
  end type

contains

  ! The count of a list.
  recursive subroutine take_list(args, count, length)
    type(c_arguments), intent(out) :: args
    integer(c_int64_t), intent(in) :: count, length
    call start(args%verdict)
    args%count = count
    if (args%count > length) call object(args%verdict, 'count', 'count exceeds size(problems)')
  end subroutine

  recursive subroutine take_iamax(args, n, x, incx)
    type(c_arguments), intent(out) :: args
    integer(c_int64_t), intent(in) :: n, incx
    type(array_view), intent(in) :: x
    call start(args%verdict)
    args%n = n
    args%incx = incx
    args%x = x%first
    if (.not. x%is_sequence) &
        call check_section(args%verdict, 'x', x, [axis(args%n, args%incx, 'incx')])
  end subroutine

  recursive subroutine fit_iamax(args, x)
    type(c_arguments), intent(out) :: args
    type(array_view), intent(in) :: x
    type(found_size) :: n
    call start(args%verdict)
    call fit_vector(args%verdict, 'x', x, args%x, args%incx)
    call agree(args%verdict, 'x', x%extent(1), elements, n)
    args%n = n%value
  end subroutine

  recursive subroutine take_iamin(args, n, x, incx)
    type(c_arguments), intent(out) :: args
    integer(c_int64_t), intent(in) :: n, incx
    type(array_view), intent(in) :: x
    call start(args%verdict)
    args%n = n
    args%incx = incx
    args%x = x%first
    if (.not. x%is_sequence) &
        call check_section(args%verdict, 'x', x, [axis(args%n, args%incx, 'incx')])
  end subroutine

  recursive subroutine fit_iamin(args, x)
    type(c_arguments), intent(out) :: args
    type(array_view), intent(in) :: x
    type(found_size) :: n
    call start(args%verdict)
    call fit_vector(args%verdict, 'x', x, args%x, args%incx)
    call agree(args%verdict, 'x', x%extent(1), elements, n)
    args%n = n%value
  end subroutine

  recursive subroutine take_asum(args, n, x, incx)
    type(c_arguments), intent(out) :: args
    integer(c_int64_t), intent(in) :: n, incx
    type(array_view), intent(in) :: x
    call start(args%verdict)
    args%n = n
    args%incx = incx
    args%x = x%first
    if (.not. x%is_sequence) &
        call check_section(args%verdict, 'x', x, [axis(args%n, args%incx, 'incx')])
  end subroutine

  recursive subroutine fit_asum(args, x)
    type(c_arguments), intent(out) :: args
    type(array_view), intent(in) :: x
    type(found_size) :: n
    call start(args%verdict)
    call fit_vector(args%verdict, 'x', x, args%x, args%incx)
    call agree(args%verdict, 'x', x%extent(1), elements, n)
    args%n = n%value
  end subroutine

  recursive subroutine take_axpy(args, n, x, incx, y, incy)
    type(c_arguments), intent(out) :: args
    integer(c_int64_t), intent(in) :: n, incx, incy
    type(array_view), intent(in) :: x, y
    call start(args%verdict)
    args%n = n
    args%incx = incx
    args%incy = incy
    args%x = x%first
    if (.not. x%is_sequence) &
        call check_section(args%verdict, 'x', x, [axis(args%n, args%incx, 'incx')])
    args%y = y%first
    if (.not. y%is_sequence) &
        call check_section(args%verdict, 'y', y, [axis(args%n, args%incy, 'incy')])
  end subroutine

  recursive subroutine fit_axpy(args, x, y)
    type(c_arguments), intent(out) :: args
    type(array_view), intent(in) :: x, y
    type(found_size) :: n
    call start(args%verdict)
    call fit_vector(args%verdict, 'x', x, args%x, args%incx)
    call agree(args%verdict, 'x', x%extent(1), elements, n)
    call fit_vector(args%verdict, 'y', y, args%y, args%incy)
    call agree(args%verdict, 'y', y%extent(1), elements, n)
    args%n = n%value
  end subroutine

  recursive subroutine take_copy(args, n, x, incx, y, incy)
    type(c_arguments), intent(out) :: args
    integer(c_int64_t), intent(in) :: n, incx, incy
    type(array_view), intent(in) :: x, y
    call start(args%verdict)
    args%n = n
    args%incx = incx
    args%incy = incy
    args%x = x%first
    if (.not. x%is_sequence) &
        call check_section(args%verdict, 'x', x, [axis(args%n, args%incx, 'incx')])
    args%y = y%first
    if (.not. y%is_sequence) &
        call check_section(args%verdict, 'y', y, [axis(args%n, args%incy, 'incy')])
  end subroutine

  recursive subroutine fit_copy(args, x, y)
    type(c_arguments), intent(out) :: args
    type(array_view), intent(in) :: x, y
    type(found_size) :: n
    call start(args%verdict)
    call fit_vector(args%verdict, 'x', x, args%x, args%incx)
    call agree(args%verdict, 'x', x%extent(1), elements, n)
    call fit_vector(args%verdict, 'y', y, args%y, args%incy)
    call agree(args%verdict, 'y', y%extent(1), elements, n)
    args%n = n%value
  end subroutine

  recursive subroutine take_dot(args, n, x, incx, y, incy)
    type(c_arguments), intent(out) :: args
    integer(c_int64_t), intent(in) :: n, incx, incy
    type(array_view), intent(in) :: x, y
    call start(args%verdict)
    args%n = n
    args%incx = incx
    args%incy = incy
    args%x = x%first
    if (.not. x%is_sequence) &
        call check_section(args%verdict, 'x', x, [axis(args%n, args%incx, 'incx')])
    args%y = y%first
    if (.not. y%is_sequence) &
        call check_section(args%verdict, 'y', y, [axis(args%n, args%incy, 'incy')])
  end subroutine

  recursive subroutine fit_dot(args, x, y)
    type(c_arguments), intent(out) :: args
    type(array_view), intent(in) :: x, y
    type(found_size) :: n
    call start(args%verdict)
    call fit_vector(args%verdict, 'x', x, args%x, args%incx)
    call agree(args%verdict, 'x', x%extent(1), elements, n)
    call fit_vector(args%verdict, 'y', y, args%y, args%incy)
    call agree(args%verdict, 'y', y%extent(1), elements, n)
    args%n = n%value
  end subroutine

  recursive subroutine take_dotu(args, n, x, incx, y, incy)
    type(c_arguments), intent(out) :: args
    integer(c_int64_t), intent(in) :: n, incx, incy
    type(array_view), intent(in) :: x, y
    call start(args%verdict)
    args%n = n
    args%incx = incx
    args%incy = incy
    args%x = x%first
    if (.not. x%is_sequence) &
        call check_section(args%verdict, 'x', x, [axis(args%n, args%incx, 'incx')])
    args%y = y%first
    if (.not. y%is_sequence) &
        call check_section(args%verdict, 'y', y, [axis(args%n, args%incy, 'incy')])
  end subroutine

  recursive subroutine fit_dotu(args, x, y)
    type(c_arguments), intent(out) :: args
    type(array_view), intent(in) :: x, y
    type(found_size) :: n
    call start(args%verdict)
    call fit_vector(args%verdict, 'x', x, args%x, args%incx)
    call agree(args%verdict, 'x', x%extent(1), elements, n)
    call fit_vector(args%verdict, 'y', y, args%y, args%incy)
    call agree(args%verdict, 'y', y%extent(1), elements, n)
    args%n = n%value
  end subroutine

  recursive subroutine take_dotc(args, n, x, incx, y, incy)
    type(c_arguments), intent(out) :: args
    integer(c_int64_t), intent(in) :: n, incx, incy
    type(array_view), intent(in) :: x, y
    call start(args%verdict)
    args%n = n
    args%incx = incx
    args%incy = incy
    args%x = x%first
    if (.not. x%is_sequence) &
        call check_section(args%verdict, 'x', x, [axis(args%n, args%incx, 'incx')])
    args%y = y%first
    if (.not. y%is_sequence) &
        call check_section(args%verdict, 'y', y, [axis(args%n, args%incy, 'incy')])
  end subroutine

  recursive subroutine fit_dotc(args, x, y)
    type(c_arguments), intent(out) :: args
    type(array_view), intent(in) :: x, y
    type(found_size) :: n
    call start(args%verdict)
    call fit_vector(args%verdict, 'x', x, args%x, args%incx)
    call agree(args%verdict, 'x', x%extent(1), elements, n)
    call fit_vector(args%verdict, 'y', y, args%y, args%incy)
    call agree(args%verdict, 'y', y%extent(1), elements, n)
    args%n = n%value
  end subroutine

  recursive subroutine take_nrm2(args, n, x, incx)
    type(c_arguments), intent(out) :: args
    integer(c_int64_t), intent(in) :: n, incx
    type(array_view), intent(in) :: x
    call start(args%verdict)
    args%n = n
    args%incx = incx
    args%x = x%first
    if (.not. x%is_sequence) &
        call check_section(args%verdict, 'x', x, [axis(args%n, args%incx, 'incx')])
  end subroutine

  recursive subroutine fit_nrm2(args, x)
    type(c_arguments), intent(out) :: args
    type(array_view), intent(in) :: x
    type(found_size) :: n
    call start(args%verdict)
    call fit_vector(args%verdict, 'x', x, args%x, args%incx)
    call agree(args%verdict, 'x', x%extent(1), elements, n)
    args%n = n%value
  end subroutine

  recursive subroutine take_rot(args, n, x, incx, y, incy)
    type(c_arguments), intent(out) :: args
    integer(c_int64_t), intent(in) :: n, incx, incy
    type(array_view), intent(in) :: x, y
    call start(args%verdict)
    args%n = n
    args%incx = incx
    args%incy = incy
    args%x = x%first
    if (.not. x%is_sequence) &
        call check_section(args%verdict, 'x', x, [axis(args%n, args%incx, 'incx')])
    args%y = y%first
    if (.not. y%is_sequence) &
        call check_section(args%verdict, 'y', y, [axis(args%n, args%incy, 'incy')])
  end subroutine

  recursive subroutine fit_rot(args, x, y)
    type(c_arguments), intent(out) :: args
    type(array_view), intent(in) :: x, y
    type(found_size) :: n
    call start(args%verdict)
    call fit_vector(args%verdict, 'x', x, args%x, args%incx)
    call agree(args%verdict, 'x', x%extent(1), elements, n)
    call fit_vector(args%verdict, 'y', y, args%y, args%incy)
    call agree(args%verdict, 'y', y%extent(1), elements, n)
    args%n = n%value
  end subroutine

  recursive subroutine take_rrot(args, n, x, incx, y, incy)
    type(c_arguments), intent(out) :: args
    integer(c_int64_t), intent(in) :: n, incx, incy
    type(array_view), intent(in) :: x, y
    call start(args%verdict)
    args%n = n
    args%incx = incx
    args%incy = incy
    args%x = x%first
    if (.not. x%is_sequence) &
        call check_section(args%verdict, 'x', x, [axis(args%n, args%incx, 'incx')])
    args%y = y%first
    if (.not. y%is_sequence) &
        call check_section(args%verdict, 'y', y, [axis(args%n, args%incy, 'incy')])
  end subroutine

  recursive subroutine fit_rrot(args, x, y)
    type(c_arguments), intent(out) :: args
    type(array_view), intent(in) :: x, y
    type(found_size) :: n
    call start(args%verdict)
    call fit_vector(args%verdict, 'x', x, args%x, args%incx)
    call agree(args%verdict, 'x', x%extent(1), elements, n)
    call fit_vector(args%verdict, 'y', y, args%y, args%incy)
    call agree(args%verdict, 'y', y%extent(1), elements, n)
    args%n = n%value
  end subroutine

  recursive subroutine take_rotg(args)
    type(c_arguments), intent(out) :: args
    call start(args%verdict)
  end subroutine

  recursive subroutine fit_rotg(args)
    type(c_arguments), intent(out) :: args
    call start(args%verdict)
  end subroutine

  recursive subroutine take_rotm(args, n, x, incx, y, incy, param)
    type(c_arguments), intent(out) :: args
    integer(c_int64_t), intent(in) :: n, incx, incy
    type(array_view), intent(in) :: x, y, param
    call start(args%verdict)
    args%n = n
    args%incx = incx
    args%incy = incy
    args%x = x%first
    if (.not. x%is_sequence) &
        call check_section(args%verdict, 'x', x, [axis(args%n, args%incx, 'incx')])
    args%y = y%first
    if (.not. y%is_sequence) &
        call check_section(args%verdict, 'y', y, [axis(args%n, args%incy, 'incy')])
    args%param = param%first
    if (.not. param%is_sequence) &
        call check_section(args%verdict, 'param', param, [axis(5_c_int64_t)])
  end subroutine

  recursive subroutine fit_rotm(args, x, y, param)
    type(c_arguments), intent(out) :: args
    type(array_view), intent(in) :: x, y, param
    type(found_size) :: n
    call start(args%verdict)
    call fit_vector(args%verdict, 'x', x, args%x, args%incx)
    call agree(args%verdict, 'x', x%extent(1), elements, n)
    call fit_vector(args%verdict, 'y', y, args%y, args%incy)
    call agree(args%verdict, 'y', y%extent(1), elements, n)
    args%n = n%value
    call fit_run(args%verdict, 'param', param, 5_c_int64_t, .true., args%param)
  end subroutine

  recursive subroutine take_rotmg(args, param)
    type(c_arguments), intent(out) :: args
    type(array_view), intent(in) :: param
    call start(args%verdict)
    args%param = param%first
    if (.not. param%is_sequence) &
        call check_section(args%verdict, 'param', param, [axis(5_c_int64_t)])
  end subroutine

  recursive subroutine fit_rotmg(args, param)
    type(c_arguments), intent(out) :: args
    type(array_view), intent(in) :: param
    call start(args%verdict)
    call fit_run(args%verdict, 'param', param, 5_c_int64_t, .true., args%param)
  end subroutine

  recursive subroutine take_scal(args, n, x, incx)
    type(c_arguments), intent(out) :: args
    integer(c_int64_t), intent(in) :: n, incx
    type(array_view), intent(in) :: x
    call start(args%verdict)
    args%n = n
    args%incx = incx
    args%x = x%first
    if (.not. x%is_sequence) &
        call check_section(args%verdict, 'x', x, [axis(args%n, args%incx, 'incx')])
  end subroutine

  recursive subroutine fit_scal(args, x)
    type(c_arguments), intent(out) :: args
    type(array_view), intent(in) :: x
    type(found_size) :: n
    call start(args%verdict)
    call fit_vector(args%verdict, 'x', x, args%x, args%incx)
    call agree(args%verdict, 'x', x%extent(1), elements, n)
    args%n = n%value
  end subroutine

  recursive subroutine take_rscal(args, n, x, incx)
    type(c_arguments), intent(out) :: args
    integer(c_int64_t), intent(in) :: n, incx
    type(array_view), intent(in) :: x
    call start(args%verdict)
    args%n = n
    args%incx = incx
    args%x = x%first
    if (.not. x%is_sequence) &
        call check_section(args%verdict, 'x', x, [axis(args%n, args%incx, 'incx')])
  end subroutine

  recursive subroutine fit_rscal(args, x)
    type(c_arguments), intent(out) :: args
    type(array_view), intent(in) :: x
    type(found_size) :: n
    call start(args%verdict)
    call fit_vector(args%verdict, 'x', x, args%x, args%incx)
    call agree(args%verdict, 'x', x%extent(1), elements, n)
    args%n = n%value
  end subroutine

  recursive subroutine take_swap(args, n, x, incx, y, incy)
    type(c_arguments), intent(out) :: args
    integer(c_int64_t), intent(in) :: n, incx, incy
    type(array_view), intent(in) :: x, y
    call start(args%verdict)
    args%n = n
    args%incx = incx
    args%incy = incy
    args%x = x%first
    if (.not. x%is_sequence) &
        call check_section(args%verdict, 'x', x, [axis(args%n, args%incx, 'incx')])
    args%y = y%first
    if (.not. y%is_sequence) &
        call check_section(args%verdict, 'y', y, [axis(args%n, args%incy, 'incy')])
  end subroutine

  recursive subroutine fit_swap(args, x, y)
    type(c_arguments), intent(out) :: args
    type(array_view), intent(in) :: x, y
    type(found_size) :: n
    call start(args%verdict)
    call fit_vector(args%verdict, 'x', x, args%x, args%incx)
    call agree(args%verdict, 'x', x%extent(1), elements, n)
    call fit_vector(args%verdict, 'y', y, args%y, args%incy)
    call agree(args%verdict, 'y', y%extent(1), elements, n)
    args%n = n%value
  end subroutine

  recursive subroutine take_axpby(args, n, x, incx, y, incy)
    type(c_arguments), intent(out) :: args
    integer(c_int64_t), intent(in) :: n, incx, incy
    type(array_view), intent(in) :: x, y
    call start(args%verdict)
    args%n = n
    args%incx = incx
    args%incy = incy
    args%x = x%first
    if (.not. x%is_sequence) &
        call check_section(args%verdict, 'x', x, [axis(args%n, args%incx, 'incx')])
    args%y = y%first
    if (.not. y%is_sequence) &
        call check_section(args%verdict, 'y', y, [axis(args%n, args%incy, 'incy')])
  end subroutine

  recursive subroutine fit_axpby(args, x, y)
    type(c_arguments), intent(out) :: args
    type(array_view), intent(in) :: x, y
    type(found_size) :: n
    call start(args%verdict)
    call fit_vector(args%verdict, 'x', x, args%x, args%incx)
    call agree(args%verdict, 'x', x%extent(1), elements, n)
    call fit_vector(args%verdict, 'y', y, args%y, args%incy)
    call agree(args%verdict, 'y', y%extent(1), elements, n)
    args%n = n%value
  end subroutine

  recursive subroutine take_hadamard(args, n, x, incx, y, incy, z, incz)
    type(c_arguments), intent(out) :: args
    integer(c_int64_t), intent(in) :: n, incx, incy, incz
    type(array_view), intent(in) :: x, y, z
    call start(args%verdict)
    args%n = n
    args%incx = incx
    args%incy = incy
    args%incz = incz
    args%x = x%first
    if (.not. x%is_sequence) &
        call check_section(args%verdict, 'x', x, [axis(args%n, args%incx, 'incx')])
    args%y = y%first
    if (.not. y%is_sequence) &
        call check_section(args%verdict, 'y', y, [axis(args%n, args%incy, 'incy')])
    args%z = z%first
    if (.not. z%is_sequence) &
        call check_section(args%verdict, 'z', z, [axis(args%n, args%incz, 'incz')])
  end subroutine

  recursive subroutine fit_hadamard(args, x, y, z)
    type(c_arguments), intent(out) :: args
    type(array_view), intent(in) :: x, y, z
    type(found_size) :: n
    call start(args%verdict)
    call fit_vector(args%verdict, 'x', x, args%x, args%incx)
    call agree(args%verdict, 'x', x%extent(1), elements, n)
    call fit_vector(args%verdict, 'y', y, args%y, args%incy)
    call agree(args%verdict, 'y', y%extent(1), elements, n)
    call fit_vector(args%verdict, 'z', z, args%z, args%incz)
    call agree(args%verdict, 'z', z%extent(1), elements, n)
    args%n = n%value
  end subroutine

  recursive subroutine take_axpy_dotc(args, n, x, incx, y, incy, z, incz)
    type(c_arguments), intent(out) :: args
    integer(c_int64_t), intent(in) :: n, incx, incy, incz
    type(array_view), intent(in) :: x, y, z
    call start(args%verdict)
    args%n = n
    args%incx = incx
    args%incy = incy
    args%incz = incz
    args%x = x%first
    if (.not. x%is_sequence) &
        call check_section(args%verdict, 'x', x, [axis(args%n, args%incx, 'incx')])
    args%y = y%first
    if (.not. y%is_sequence) &
        call check_section(args%verdict, 'y', y, [axis(args%n, args%incy, 'incy')])
    args%z = z%first
    if (.not. z%is_sequence) &
        call check_section(args%verdict, 'z', z, [axis(args%n, args%incz, 'incz')])
  end subroutine

  recursive subroutine fit_axpy_dotc(args, x, y, z)
    type(c_arguments), intent(out) :: args
    type(array_view), intent(in) :: x, y, z
    type(found_size) :: n
    call start(args%verdict)
    call fit_vector(args%verdict, 'x', x, args%x, args%incx)
    call agree(args%verdict, 'x', x%extent(1), elements, n)
    call fit_vector(args%verdict, 'y', y, args%y, args%incy)
    call agree(args%verdict, 'y', y%extent(1), elements, n)
    call fit_vector(args%verdict, 'z', z, args%z, args%incz)
    call agree(args%verdict, 'z', z%extent(1), elements, n)
    args%n = n%value
  end subroutine

  recursive subroutine take_axpy_nrm2(args, n, x, incx, y, incy)
    type(c_arguments), intent(out) :: args
    integer(c_int64_t), intent(in) :: n, incx, incy
    type(array_view), intent(in) :: x, y
    call start(args%verdict)
    args%n = n
    args%incx = incx
    args%incy = incy
    args%x = x%first
    if (.not. x%is_sequence) &
        call check_section(args%verdict, 'x', x, [axis(args%n, args%incx, 'incx')])
    args%y = y%first
    if (.not. y%is_sequence) &
        call check_section(args%verdict, 'y', y, [axis(args%n, args%incy, 'incy')])
  end subroutine

  recursive subroutine fit_axpy_nrm2(args, x, y)
    type(c_arguments), intent(out) :: args
    type(array_view), intent(in) :: x, y
    type(found_size) :: n
    call start(args%verdict)
    call fit_vector(args%verdict, 'x', x, args%x, args%incx)
    call agree(args%verdict, 'x', x%extent(1), elements, n)
    call fit_vector(args%verdict, 'y', y, args%y, args%incy)
    call agree(args%verdict, 'y', y%extent(1), elements, n)
    args%n = n%value
  end subroutine

  recursive subroutine take_axpy2_dotc(args, n, p, incp, x, incx, q, incq, r, incr, z, incz)
    type(c_arguments), intent(out) :: args
    integer(c_int64_t), intent(in) :: n, incp, incx, incq, incr, incz
    type(array_view), intent(in) :: p, x, q, r, z
    call start(args%verdict)
    args%n = n
    args%incp = incp
    args%incx = incx
    args%incq = incq
    args%incr = incr
    args%incz = incz
    args%p = p%first
    if (.not. p%is_sequence) &
        call check_section(args%verdict, 'p', p, [axis(args%n, args%incp, 'incp')])
    args%x = x%first
    if (.not. x%is_sequence) &
        call check_section(args%verdict, 'x', x, [axis(args%n, args%incx, 'incx')])
    args%q = q%first
    if (.not. q%is_sequence) &
        call check_section(args%verdict, 'q', q, [axis(args%n, args%incq, 'incq')])
    args%r = r%first
    if (.not. r%is_sequence) &
        call check_section(args%verdict, 'r', r, [axis(args%n, args%incr, 'incr')])
    args%z = z%first
    if (.not. z%is_sequence) &
        call check_section(args%verdict, 'z', z, [axis(args%n, args%incz, 'incz')])
  end subroutine

  recursive subroutine fit_axpy2_dotc(args, p, x, q, r, z)
    type(c_arguments), intent(out) :: args
    type(array_view), intent(in) :: p, x, q, r, z
    type(found_size) :: n
    call start(args%verdict)
    call fit_vector(args%verdict, 'p', p, args%p, args%incp)
    call agree(args%verdict, 'p', p%extent(1), elements, n)
    call fit_vector(args%verdict, 'x', x, args%x, args%incx)
    call agree(args%verdict, 'x', x%extent(1), elements, n)
    call fit_vector(args%verdict, 'q', q, args%q, args%incq)
    call agree(args%verdict, 'q', q%extent(1), elements, n)
    call fit_vector(args%verdict, 'r', r, args%r, args%incr)
    call agree(args%verdict, 'r', r%extent(1), elements, n)
    call fit_vector(args%verdict, 'z', z, args%z, args%incz)
    call agree(args%verdict, 'z', z%extent(1), elements, n)
    args%n = n%value
  end subroutine

  recursive subroutine take_normalize(args, n, x, incx)
    type(c_arguments), intent(out) :: args
    integer(c_int64_t), intent(in) :: n, incx
    type(array_view), intent(in) :: x
    call start(args%verdict)
    args%n = n
    args%incx = incx
    args%x = x%first
    if (.not. x%is_sequence) &
        call check_section(args%verdict, 'x', x, [axis(args%n, args%incx, 'incx')])
  end subroutine

  recursive subroutine fit_normalize(args, x)
    type(c_arguments), intent(out) :: args
    type(array_view), intent(in) :: x
    type(found_size) :: n
    call start(args%verdict)
    call fit_vector(args%verdict, 'x', x, args%x, args%incx)
    call agree(args%verdict, 'x', x%extent(1), elements, n)
    args%n = n%value
  end subroutine

  recursive subroutine take_gemv(args, trans, m, n, a, lda, x, incx, y, incy)
    type(c_arguments), intent(out) :: args
    character(*), intent(in) :: trans
    integer(c_int64_t), intent(in) :: m, n, lda, incx, incy
    type(array_view), intent(in) :: a, x, y
    call start(args%verdict)
    call take_option(args%verdict, trans, 'NTC', args%trans)
    args%m = m
    args%n = n
    args%lda = lda
    args%incx = incx
    args%incy = incy
    args%a = a%first
    if (.not. a%is_sequence) &
        call check_section(args%verdict, 'a', a, [axis(args%m), axis(args%n, args%lda, 'lda')])
    args%x = x%first
    if (.not. x%is_sequence) &
        call check_section(args%verdict, 'x', x, [axis(merge(args%n, args%m, args%trans == 'N'), &
        args%incx, 'incx')])
    args%y = y%first
    if (.not. y%is_sequence) &
        call check_section(args%verdict, 'y', y, [axis(merge(args%m, args%n, args%trans == 'N'), &
        args%incy, 'incy')])
  end subroutine

  recursive subroutine fit_gemv(args, a, x, y, trans)
    type(c_arguments), intent(out) :: args
    type(array_view), intent(in) :: a, x, y
    character(*), intent(in), optional :: trans
    type(found_size) :: m, n
    call start(args%verdict)
    call take_option(args%verdict, trans, 'NTC', args%trans)
    call fit_matrix(args%verdict, 'a', a, args%a, args%lda)
    call agree(args%verdict, 'a', a%extent(1), rows, m)
    call agree(args%verdict, 'a', a%extent(2), columns, n)
    call fit_vector(args%verdict, 'x', x, args%x, args%incx)
    if (args%trans == 'N') then
      call agree(args%verdict, 'x', x%extent(1), elements, n)
    else
      call agree(args%verdict, 'x', x%extent(1), elements, m)
    end if
    call fit_vector(args%verdict, 'y', y, args%y, args%incy)
    if (args%trans == 'N') then
      call agree(args%verdict, 'y', y%extent(1), elements, m)
    else
      call agree(args%verdict, 'y', y%extent(1), elements, n)
    end if
    args%m = m%value
    args%n = n%value
  end subroutine

  recursive subroutine take_gemv_strided_batched(args, trans, m, n, a, lda, stride_a, x, incx, &
                                                 stride_x, y, incy, stride_y, count)
    type(c_arguments), intent(out) :: args
    character(*), intent(in) :: trans
    integer(c_int64_t), intent(in) :: m, n, lda, stride_a, incx, stride_x, incy, stride_y, count
    type(array_view), intent(in) :: a, x, y
    call start(args%verdict)
    call take_option(args%verdict, trans, 'NTC', args%trans)
    args%m = m
    args%n = n
    args%lda = lda
    args%stride_a = stride_a
    args%incx = incx
    args%stride_x = stride_x
    args%incy = incy
    args%stride_y = stride_y
    args%count = count
    args%a = a%first
    if (.not. a%is_sequence) &
        call check_section(args%verdict, 'a', a, [axis(args%m), axis(args%n, args%lda, 'lda'), &
                                                  axis(args%count, args%stride_a, 'stride_a')])
    args%x = x%first
    if (.not. x%is_sequence) &
        call check_section(args%verdict, 'x', x, [axis(merge(args%n, args%m, args%trans == 'N'), &
        args%incx, 'incx'), axis(args%count, args%stride_x, 'stride_x')])
    args%y = y%first
    if (.not. y%is_sequence) &
        call check_section(args%verdict, 'y', y, [axis(merge(args%m, args%n, args%trans == 'N'), &
        args%incy, 'incy'), axis(args%count, args%stride_y, 'stride_y')])
  end subroutine

  recursive subroutine fit_gemv_strided_batched(args, a, x, y, trans)
    type(c_arguments), intent(out) :: args
    type(array_view), intent(in) :: a, x, y
    character(*), intent(in), optional :: trans
    type(found_size) :: m, n, count
    call start(args%verdict)
    call take_option(args%verdict, trans, 'NTC', args%trans)
    call fit_matrix(args%verdict, 'a', a, args%a, args%lda)
    call agree(args%verdict, 'a', a%extent(1), rows, m)
    call agree(args%verdict, 'a', a%extent(2), columns, n)
    call fit_vector(args%verdict, 'x', x, args%x, args%incx)
    if (args%trans == 'N') then
      call agree(args%verdict, 'x', x%extent(1), elements, n)
    else
      call agree(args%verdict, 'x', x%extent(1), elements, m)
    end if
    call fit_vector(args%verdict, 'y', y, args%y, args%incy)
    if (args%trans == 'N') then
      call agree(args%verdict, 'y', y%extent(1), elements, m)
    else
      call agree(args%verdict, 'y', y%extent(1), elements, n)
    end if
    call fit_members(args%verdict, 'y', y, count, args%stride_y)
    call fit_members(args%verdict, 'x', x, count, args%stride_x)
    call fit_members(args%verdict, 'a', a, count, args%stride_a)
    args%m = m%value
    args%n = n%value
    args%count = count%value
  end subroutine

  recursive subroutine take_gemv_batched(args, trans, m, n, a, lda, x, incx, y, incy, count)
    type(c_arguments), intent(out) :: args
    character(*), intent(in) :: trans
    integer(c_int64_t), intent(in) :: m, n, lda, incx, incy, count
    type(array_view), intent(in) :: a, x, y
    call start(args%verdict)
    call take_option(args%verdict, trans, 'NTC', args%trans)
    args%m = m
    args%n = n
    args%lda = lda
    args%incx = incx
    args%incy = incy
    args%count = count
    call fit_run(args%verdict, 'a', a, args%count, .false., args%a)
    call fit_run(args%verdict, 'x', x, args%count, .false., args%x)
    call fit_run(args%verdict, 'y', y, args%count, .false., args%y)
  end subroutine

  recursive subroutine take_gbmv(args, trans, m, n, kl, ku, a, lda, x, incx, y, incy)
    type(c_arguments), intent(out) :: args
    character(*), intent(in) :: trans
    integer(c_int64_t), intent(in) :: m, n, kl, ku, lda, incx, incy
    type(array_view), intent(in) :: a, x, y
    call start(args%verdict)
    call take_option(args%verdict, trans, 'NTC', args%trans)
    args%m = m
    args%n = n
    args%kl = kl
    args%ku = ku
    args%lda = lda
    args%incx = incx
    args%incy = incy
    args%a = a%first
    if (.not. a%is_sequence) &
        call check_section(args%verdict, 'a', a, [axis(args%kl + args%ku + 1), &
                                                  axis(args%n, args%lda, 'lda')])
    args%x = x%first
    if (.not. x%is_sequence) &
        call check_section(args%verdict, 'x', x, [axis(merge(args%n, args%m, args%trans == 'N'), &
        args%incx, 'incx')])
    args%y = y%first
    if (.not. y%is_sequence) &
        call check_section(args%verdict, 'y', y, [axis(merge(args%m, args%n, args%trans == 'N'), &
        args%incy, 'incy')])
  end subroutine

  recursive subroutine fit_gbmv(args, a, x, y, kl, trans)
    type(c_arguments), intent(out) :: args
    type(array_view), intent(in) :: a, x, y
    integer(c_int64_t), intent(in) :: kl
    character(*), intent(in), optional :: trans
    type(found_size) :: m, n
    call start(args%verdict)
    call take_option(args%verdict, trans, 'NTC', args%trans)
    args%kl = kl
    call fit_matrix(args%verdict, 'a', a, args%a, args%lda)
    call fit_band(args%verdict, 'a', a, args%kl, args%ku)
    call agree(args%verdict, 'a', a%extent(2), columns, n)
    call fit_vector(args%verdict, 'x', x, args%x, args%incx)
    if (args%trans == 'N') then
      call agree(args%verdict, 'x', x%extent(1), elements, n)
    else
      call agree(args%verdict, 'x', x%extent(1), elements, m)
    end if
    call fit_vector(args%verdict, 'y', y, args%y, args%incy)
    if (args%trans == 'N') then
      call agree(args%verdict, 'y', y%extent(1), elements, m)
    else
      call agree(args%verdict, 'y', y%extent(1), elements, n)
    end if
    args%m = m%value
    args%n = n%value
  end subroutine

  recursive subroutine take_ger(args, m, n, x, incx, y, incy, a, lda)
    type(c_arguments), intent(out) :: args
    integer(c_int64_t), intent(in) :: m, n, incx, incy, lda
    type(array_view), intent(in) :: x, y, a
    call start(args%verdict)
    args%m = m
    args%n = n
    args%incx = incx
    args%incy = incy
    args%lda = lda
    args%x = x%first
    if (.not. x%is_sequence) &
        call check_section(args%verdict, 'x', x, [axis(args%m, args%incx, 'incx')])
    args%y = y%first
    if (.not. y%is_sequence) &
        call check_section(args%verdict, 'y', y, [axis(args%n, args%incy, 'incy')])
    args%a = a%first
    if (.not. a%is_sequence) &
        call check_section(args%verdict, 'a', a, [axis(args%m), axis(args%n, args%lda, 'lda')])
  end subroutine

  recursive subroutine fit_ger(args, x, y, a)
    type(c_arguments), intent(out) :: args
    type(array_view), intent(in) :: x, y, a
    type(found_size) :: m, n
    call start(args%verdict)
    call fit_vector(args%verdict, 'x', x, args%x, args%incx)
    call agree(args%verdict, 'x', x%extent(1), elements, m)
    call fit_vector(args%verdict, 'y', y, args%y, args%incy)
    call agree(args%verdict, 'y', y%extent(1), elements, n)
    call fit_matrix(args%verdict, 'a', a, args%a, args%lda)
    call agree(args%verdict, 'a', a%extent(1), rows, m)
    call agree(args%verdict, 'a', a%extent(2), columns, n)
    args%m = m%value
    args%n = n%value
  end subroutine

  recursive subroutine take_geru(args, m, n, x, incx, y, incy, a, lda)
    type(c_arguments), intent(out) :: args
    integer(c_int64_t), intent(in) :: m, n, incx, incy, lda
    type(array_view), intent(in) :: x, y, a
    call start(args%verdict)
    args%m = m
    args%n = n
    args%incx = incx
    args%incy = incy
    args%lda = lda
    args%x = x%first
    if (.not. x%is_sequence) &
        call check_section(args%verdict, 'x', x, [axis(args%m, args%incx, 'incx')])
    args%y = y%first
    if (.not. y%is_sequence) &
        call check_section(args%verdict, 'y', y, [axis(args%n, args%incy, 'incy')])
    args%a = a%first
    if (.not. a%is_sequence) &
        call check_section(args%verdict, 'a', a, [axis(args%m), axis(args%n, args%lda, 'lda')])
  end subroutine

  recursive subroutine fit_geru(args, x, y, a)
    type(c_arguments), intent(out) :: args
    type(array_view), intent(in) :: x, y, a
    type(found_size) :: m, n
    call start(args%verdict)
    call fit_vector(args%verdict, 'x', x, args%x, args%incx)
    call agree(args%verdict, 'x', x%extent(1), elements, m)
    call fit_vector(args%verdict, 'y', y, args%y, args%incy)
    call agree(args%verdict, 'y', y%extent(1), elements, n)
    call fit_matrix(args%verdict, 'a', a, args%a, args%lda)
    call agree(args%verdict, 'a', a%extent(1), rows, m)
    call agree(args%verdict, 'a', a%extent(2), columns, n)
    args%m = m%value
    args%n = n%value
  end subroutine

  recursive subroutine take_gerc(args, m, n, x, incx, y, incy, a, lda)
    type(c_arguments), intent(out) :: args
    integer(c_int64_t), intent(in) :: m, n, incx, incy, lda
    type(array_view), intent(in) :: x, y, a
    call start(args%verdict)
    args%m = m
    args%n = n
    args%incx = incx
    args%incy = incy
    args%lda = lda
    args%x = x%first
    if (.not. x%is_sequence) &
        call check_section(args%verdict, 'x', x, [axis(args%m, args%incx, 'incx')])
    args%y = y%first
    if (.not. y%is_sequence) &
        call check_section(args%verdict, 'y', y, [axis(args%n, args%incy, 'incy')])
    args%a = a%first
    if (.not. a%is_sequence) &
        call check_section(args%verdict, 'a', a, [axis(args%m), axis(args%n, args%lda, 'lda')])
  end subroutine

  recursive subroutine fit_gerc(args, x, y, a)
    type(c_arguments), intent(out) :: args
    type(array_view), intent(in) :: x, y, a
    type(found_size) :: m, n
    call start(args%verdict)
    call fit_vector(args%verdict, 'x', x, args%x, args%incx)
    call agree(args%verdict, 'x', x%extent(1), elements, m)
    call fit_vector(args%verdict, 'y', y, args%y, args%incy)
    call agree(args%verdict, 'y', y%extent(1), elements, n)
    call fit_matrix(args%verdict, 'a', a, args%a, args%lda)
    call agree(args%verdict, 'a', a%extent(1), rows, m)
    call agree(args%verdict, 'a', a%extent(2), columns, n)
    args%m = m%value
    args%n = n%value
  end subroutine

  recursive subroutine take_symv(args, uplo, n, a, lda, x, incx, y, incy)
    type(c_arguments), intent(out) :: args
    character(*), intent(in) :: uplo
    integer(c_int64_t), intent(in) :: n, lda, incx, incy
    type(array_view), intent(in) :: a, x, y
    call start(args%verdict)
    call take_option(args%verdict, uplo, 'LU', args%uplo)
    args%n = n
    args%lda = lda
    args%incx = incx
    args%incy = incy
    args%a = a%first
    if (.not. a%is_sequence) &
        call check_section(args%verdict, 'a', a, [axis(args%n), axis(args%n, args%lda, 'lda')])
    args%x = x%first
    if (.not. x%is_sequence) &
        call check_section(args%verdict, 'x', x, [axis(args%n, args%incx, 'incx')])
    args%y = y%first
    if (.not. y%is_sequence) &
        call check_section(args%verdict, 'y', y, [axis(args%n, args%incy, 'incy')])
  end subroutine

  recursive subroutine fit_symv(args, a, x, y, uplo)
    type(c_arguments), intent(out) :: args
    type(array_view), intent(in) :: a, x, y
    character(*), intent(in) :: uplo
    type(found_size) :: n
    call start(args%verdict)
    call take_option(args%verdict, uplo, 'LU', args%uplo)
    call fit_matrix(args%verdict, 'a', a, args%a, args%lda)
    call agree(args%verdict, 'a', a%extent(1), rows, n)
    call agree(args%verdict, 'a', a%extent(2), columns, n)
    call fit_vector(args%verdict, 'x', x, args%x, args%incx)
    call agree(args%verdict, 'x', x%extent(1), elements, n)
    call fit_vector(args%verdict, 'y', y, args%y, args%incy)
    call agree(args%verdict, 'y', y%extent(1), elements, n)
    args%n = n%value
  end subroutine

  recursive subroutine take_hemv(args, uplo, n, a, lda, x, incx, y, incy)
    type(c_arguments), intent(out) :: args
    character(*), intent(in) :: uplo
    integer(c_int64_t), intent(in) :: n, lda, incx, incy
    type(array_view), intent(in) :: a, x, y
    call start(args%verdict)
    call take_option(args%verdict, uplo, 'LU', args%uplo)
    args%n = n
    args%lda = lda
    args%incx = incx
    args%incy = incy
    args%a = a%first
    if (.not. a%is_sequence) &
        call check_section(args%verdict, 'a', a, [axis(args%n), axis(args%n, args%lda, 'lda')])
    args%x = x%first
    if (.not. x%is_sequence) &
        call check_section(args%verdict, 'x', x, [axis(args%n, args%incx, 'incx')])
    args%y = y%first
    if (.not. y%is_sequence) &
        call check_section(args%verdict, 'y', y, [axis(args%n, args%incy, 'incy')])
  end subroutine

  recursive subroutine fit_hemv(args, a, x, y, uplo)
    type(c_arguments), intent(out) :: args
    type(array_view), intent(in) :: a, x, y
    character(*), intent(in) :: uplo
    type(found_size) :: n
    call start(args%verdict)
    call take_option(args%verdict, uplo, 'LU', args%uplo)
    call fit_matrix(args%verdict, 'a', a, args%a, args%lda)
    call agree(args%verdict, 'a', a%extent(1), rows, n)
    call agree(args%verdict, 'a', a%extent(2), columns, n)
    call fit_vector(args%verdict, 'x', x, args%x, args%incx)
    call agree(args%verdict, 'x', x%extent(1), elements, n)
    call fit_vector(args%verdict, 'y', y, args%y, args%incy)
    call agree(args%verdict, 'y', y%extent(1), elements, n)
    args%n = n%value
  end subroutine

  recursive subroutine take_sbmv(args, uplo, n, k, a, lda, x, incx, y, incy)
    type(c_arguments), intent(out) :: args
    character(*), intent(in) :: uplo
    integer(c_int64_t), intent(in) :: n, k, lda, incx, incy
    type(array_view), intent(in) :: a, x, y
    call start(args%verdict)
    call take_option(args%verdict, uplo, 'LU', args%uplo)
    args%n = n
    args%k = k
    args%lda = lda
    args%incx = incx
    args%incy = incy
    args%a = a%first
    if (.not. a%is_sequence) &
        call check_section(args%verdict, 'a', a, [axis(args%k + 1), axis(args%n, args%lda, 'lda')])
    args%x = x%first
    if (.not. x%is_sequence) &
        call check_section(args%verdict, 'x', x, [axis(args%n, args%incx, 'incx')])
    args%y = y%first
    if (.not. y%is_sequence) &
        call check_section(args%verdict, 'y', y, [axis(args%n, args%incy, 'incy')])
  end subroutine

  recursive subroutine fit_sbmv(args, a, x, y, uplo)
    type(c_arguments), intent(out) :: args
    type(array_view), intent(in) :: a, x, y
    character(*), intent(in) :: uplo
    type(found_size) :: n
    call start(args%verdict)
    call take_option(args%verdict, uplo, 'LU', args%uplo)
    call fit_matrix(args%verdict, 'a', a, args%a, args%lda)
    call fit_band(args%verdict, 'a', a, 0_c_int64_t, args%k)
    call agree(args%verdict, 'a', a%extent(2), columns, n)
    call fit_vector(args%verdict, 'x', x, args%x, args%incx)
    call agree(args%verdict, 'x', x%extent(1), elements, n)
    call fit_vector(args%verdict, 'y', y, args%y, args%incy)
    call agree(args%verdict, 'y', y%extent(1), elements, n)
    args%n = n%value
  end subroutine

  recursive subroutine take_hbmv(args, uplo, n, k, a, lda, x, incx, y, incy)
    type(c_arguments), intent(out) :: args
    character(*), intent(in) :: uplo
    integer(c_int64_t), intent(in) :: n, k, lda, incx, incy
    type(array_view), intent(in) :: a, x, y
    call start(args%verdict)
    call take_option(args%verdict, uplo, 'LU', args%uplo)
    args%n = n
    args%k = k
    args%lda = lda
    args%incx = incx
    args%incy = incy
    args%a = a%first
    if (.not. a%is_sequence) &
        call check_section(args%verdict, 'a', a, [axis(args%k + 1), axis(args%n, args%lda, 'lda')])
    args%x = x%first
    if (.not. x%is_sequence) &
        call check_section(args%verdict, 'x', x, [axis(args%n, args%incx, 'incx')])
    args%y = y%first
    if (.not. y%is_sequence) &
        call check_section(args%verdict, 'y', y, [axis(args%n, args%incy, 'incy')])
  end subroutine

  recursive subroutine fit_hbmv(args, a, x, y, uplo)
    type(c_arguments), intent(out) :: args
    type(array_view), intent(in) :: a, x, y
    character(*), intent(in) :: uplo
    type(found_size) :: n
    call start(args%verdict)
    call take_option(args%verdict, uplo, 'LU', args%uplo)
    call fit_matrix(args%verdict, 'a', a, args%a, args%lda)
    call fit_band(args%verdict, 'a', a, 0_c_int64_t, args%k)
    call agree(args%verdict, 'a', a%extent(2), columns, n)
    call fit_vector(args%verdict, 'x', x, args%x, args%incx)
    call agree(args%verdict, 'x', x%extent(1), elements, n)
    call fit_vector(args%verdict, 'y', y, args%y, args%incy)
    call agree(args%verdict, 'y', y%extent(1), elements, n)
    args%n = n%value
  end subroutine

  recursive subroutine take_spmv(args, uplo, n, a, x, incx, y, incy)
    type(c_arguments), intent(out) :: args
    character(*), intent(in) :: uplo
    integer(c_int64_t), intent(in) :: n, incx, incy
    type(array_view), intent(in) :: a, x, y
    call start(args%verdict)
    call take_option(args%verdict, uplo, 'LU', args%uplo)
    args%n = n
    args%incx = incx
    args%incy = incy
    args%a = a%first
    if (.not. a%is_sequence) call check_section(args%verdict, 'a', a, [axis(args%n*(args%n + 1)/2)])
    args%x = x%first
    if (.not. x%is_sequence) &
        call check_section(args%verdict, 'x', x, [axis(args%n, args%incx, 'incx')])
    args%y = y%first
    if (.not. y%is_sequence) &
        call check_section(args%verdict, 'y', y, [axis(args%n, args%incy, 'incy')])
  end subroutine

  recursive subroutine fit_spmv(args, a, x, y, uplo)
    type(c_arguments), intent(out) :: args
    type(array_view), intent(in) :: a, x, y
    character(*), intent(in) :: uplo
    type(found_size) :: n
    call start(args%verdict)
    call take_option(args%verdict, uplo, 'LU', args%uplo)
    call fit_vector(args%verdict, 'x', x, args%x, args%incx)
    call agree(args%verdict, 'x', x%extent(1), elements, n)
    call fit_vector(args%verdict, 'y', y, args%y, args%incy)
    call agree(args%verdict, 'y', y%extent(1), elements, n)
    args%n = n%value
    call fit_run(args%verdict, 'a', a, args%n*(args%n + 1)/2, .true., args%a)
  end subroutine

  recursive subroutine take_hpmv(args, uplo, n, a, x, incx, y, incy)
    type(c_arguments), intent(out) :: args
    character(*), intent(in) :: uplo
    integer(c_int64_t), intent(in) :: n, incx, incy
    type(array_view), intent(in) :: a, x, y
    call start(args%verdict)
    call take_option(args%verdict, uplo, 'LU', args%uplo)
    args%n = n
    args%incx = incx
    args%incy = incy
    args%a = a%first
    if (.not. a%is_sequence) call check_section(args%verdict, 'a', a, [axis(args%n*(args%n + 1)/2)])
    args%x = x%first
    if (.not. x%is_sequence) &
        call check_section(args%verdict, 'x', x, [axis(args%n, args%incx, 'incx')])
    args%y = y%first
    if (.not. y%is_sequence) &
        call check_section(args%verdict, 'y', y, [axis(args%n, args%incy, 'incy')])
  end subroutine

  recursive subroutine fit_hpmv(args, a, x, y, uplo)
    type(c_arguments), intent(out) :: args
    type(array_view), intent(in) :: a, x, y
    character(*), intent(in) :: uplo
    type(found_size) :: n
    call start(args%verdict)
    call take_option(args%verdict, uplo, 'LU', args%uplo)
    call fit_vector(args%verdict, 'x', x, args%x, args%incx)
    call agree(args%verdict, 'x', x%extent(1), elements, n)
    call fit_vector(args%verdict, 'y', y, args%y, args%incy)
    call agree(args%verdict, 'y', y%extent(1), elements, n)
    args%n = n%value
    call fit_run(args%verdict, 'a', a, args%n*(args%n + 1)/2, .true., args%a)
  end subroutine

  recursive subroutine take_syr(args, uplo, n, x, incx, a, lda)
    type(c_arguments), intent(out) :: args
    character(*), intent(in) :: uplo
    integer(c_int64_t), intent(in) :: n, incx, lda
    type(array_view), intent(in) :: x, a
    call start(args%verdict)
    call take_option(args%verdict, uplo, 'LU', args%uplo)
    args%n = n
    args%incx = incx
    args%lda = lda
    args%x = x%first
    if (.not. x%is_sequence) &
        call check_section(args%verdict, 'x', x, [axis(args%n, args%incx, 'incx')])
    args%a = a%first
    if (.not. a%is_sequence) &
        call check_section(args%verdict, 'a', a, [axis(args%n), axis(args%n, args%lda, 'lda')])
  end subroutine

  recursive subroutine fit_syr(args, x, a, uplo)
    type(c_arguments), intent(out) :: args
    type(array_view), intent(in) :: x, a
    character(*), intent(in) :: uplo
    type(found_size) :: n
    call start(args%verdict)
    call take_option(args%verdict, uplo, 'LU', args%uplo)
    call fit_vector(args%verdict, 'x', x, args%x, args%incx)
    call agree(args%verdict, 'x', x%extent(1), elements, n)
    call fit_matrix(args%verdict, 'a', a, args%a, args%lda)
    call agree(args%verdict, 'a', a%extent(1), rows, n)
    call agree(args%verdict, 'a', a%extent(2), columns, n)
    args%n = n%value
  end subroutine

  recursive subroutine take_her(args, uplo, n, x, incx, a, lda)
    type(c_arguments), intent(out) :: args
    character(*), intent(in) :: uplo
    integer(c_int64_t), intent(in) :: n, incx, lda
    type(array_view), intent(in) :: x, a
    call start(args%verdict)
    call take_option(args%verdict, uplo, 'LU', args%uplo)
    args%n = n
    args%incx = incx
    args%lda = lda
    args%x = x%first
    if (.not. x%is_sequence) &
        call check_section(args%verdict, 'x', x, [axis(args%n, args%incx, 'incx')])
    args%a = a%first
    if (.not. a%is_sequence) &
        call check_section(args%verdict, 'a', a, [axis(args%n), axis(args%n, args%lda, 'lda')])
  end subroutine

  recursive subroutine fit_her(args, x, a, uplo)
    type(c_arguments), intent(out) :: args
    type(array_view), intent(in) :: x, a
    character(*), intent(in) :: uplo
    type(found_size) :: n
    call start(args%verdict)
    call take_option(args%verdict, uplo, 'LU', args%uplo)
    call fit_vector(args%verdict, 'x', x, args%x, args%incx)
    call agree(args%verdict, 'x', x%extent(1), elements, n)
    call fit_matrix(args%verdict, 'a', a, args%a, args%lda)
    call agree(args%verdict, 'a', a%extent(1), rows, n)
    call agree(args%verdict, 'a', a%extent(2), columns, n)
    args%n = n%value
  end subroutine

  recursive subroutine take_spr(args, uplo, n, x, incx, a)
    type(c_arguments), intent(out) :: args
    character(*), intent(in) :: uplo
    integer(c_int64_t), intent(in) :: n, incx
    type(array_view), intent(in) :: x, a
    call start(args%verdict)
    call take_option(args%verdict, uplo, 'LU', args%uplo)
    args%n = n
    args%incx = incx
    args%x = x%first
    if (.not. x%is_sequence) &
        call check_section(args%verdict, 'x', x, [axis(args%n, args%incx, 'incx')])
    args%a = a%first
    if (.not. a%is_sequence) call check_section(args%verdict, 'a', a, [axis(args%n*(args%n + 1)/2)])
  end subroutine

  recursive subroutine fit_spr(args, x, a, uplo)
    type(c_arguments), intent(out) :: args
    type(array_view), intent(in) :: x, a
    character(*), intent(in) :: uplo
    type(found_size) :: n
    call start(args%verdict)
    call take_option(args%verdict, uplo, 'LU', args%uplo)
    call fit_vector(args%verdict, 'x', x, args%x, args%incx)
    call agree(args%verdict, 'x', x%extent(1), elements, n)
    args%n = n%value
    call fit_run(args%verdict, 'a', a, args%n*(args%n + 1)/2, .true., args%a)
  end subroutine

  recursive subroutine take_hpr(args, uplo, n, x, incx, a)
    type(c_arguments), intent(out) :: args
    character(*), intent(in) :: uplo
    integer(c_int64_t), intent(in) :: n, incx
    type(array_view), intent(in) :: x, a
    call start(args%verdict)
    call take_option(args%verdict, uplo, 'LU', args%uplo)
    args%n = n
    args%incx = incx
    args%x = x%first
    if (.not. x%is_sequence) &
        call check_section(args%verdict, 'x', x, [axis(args%n, args%incx, 'incx')])
    args%a = a%first
    if (.not. a%is_sequence) call check_section(args%verdict, 'a', a, [axis(args%n*(args%n + 1)/2)])
  end subroutine

  recursive subroutine fit_hpr(args, x, a, uplo)
    type(c_arguments), intent(out) :: args
    type(array_view), intent(in) :: x, a
    character(*), intent(in) :: uplo
    type(found_size) :: n
    call start(args%verdict)
    call take_option(args%verdict, uplo, 'LU', args%uplo)
    call fit_vector(args%verdict, 'x', x, args%x, args%incx)
    call agree(args%verdict, 'x', x%extent(1), elements, n)
    args%n = n%value
    call fit_run(args%verdict, 'a', a, args%n*(args%n + 1)/2, .true., args%a)
  end subroutine

  recursive subroutine take_syr2(args, uplo, n, x, incx, y, incy, a, lda)
    type(c_arguments), intent(out) :: args
    character(*), intent(in) :: uplo
    integer(c_int64_t), intent(in) :: n, incx, incy, lda
    type(array_view), intent(in) :: x, y, a
    call start(args%verdict)
    call take_option(args%verdict, uplo, 'LU', args%uplo)
    args%n = n
    args%incx = incx
    args%incy = incy
    args%lda = lda
    args%x = x%first
    if (.not. x%is_sequence) &
        call check_section(args%verdict, 'x', x, [axis(args%n, args%incx, 'incx')])
    args%y = y%first
    if (.not. y%is_sequence) &
        call check_section(args%verdict, 'y', y, [axis(args%n, args%incy, 'incy')])
    args%a = a%first
    if (.not. a%is_sequence) &
        call check_section(args%verdict, 'a', a, [axis(args%n), axis(args%n, args%lda, 'lda')])
  end subroutine

  recursive subroutine fit_syr2(args, x, y, a, uplo)
    type(c_arguments), intent(out) :: args
    type(array_view), intent(in) :: x, y, a
    character(*), intent(in) :: uplo
    type(found_size) :: n
    call start(args%verdict)
    call take_option(args%verdict, uplo, 'LU', args%uplo)
    call fit_vector(args%verdict, 'x', x, args%x, args%incx)
    call agree(args%verdict, 'x', x%extent(1), elements, n)
    call fit_vector(args%verdict, 'y', y, args%y, args%incy)
    call agree(args%verdict, 'y', y%extent(1), elements, n)
    call fit_matrix(args%verdict, 'a', a, args%a, args%lda)
    call agree(args%verdict, 'a', a%extent(1), rows, n)
    call agree(args%verdict, 'a', a%extent(2), columns, n)
    args%n = n%value
  end subroutine

  recursive subroutine take_her2(args, uplo, n, x, incx, y, incy, a, lda)
    type(c_arguments), intent(out) :: args
    character(*), intent(in) :: uplo
    integer(c_int64_t), intent(in) :: n, incx, incy, lda
    type(array_view), intent(in) :: x, y, a
    call start(args%verdict)
    call take_option(args%verdict, uplo, 'LU', args%uplo)
    args%n = n
    args%incx = incx
    args%incy = incy
    args%lda = lda
    args%x = x%first
    if (.not. x%is_sequence) &
        call check_section(args%verdict, 'x', x, [axis(args%n, args%incx, 'incx')])
    args%y = y%first
    if (.not. y%is_sequence) &
        call check_section(args%verdict, 'y', y, [axis(args%n, args%incy, 'incy')])
    args%a = a%first
    if (.not. a%is_sequence) &
        call check_section(args%verdict, 'a', a, [axis(args%n), axis(args%n, args%lda, 'lda')])
  end subroutine

  recursive subroutine fit_her2(args, x, y, a, uplo)
    type(c_arguments), intent(out) :: args
    type(array_view), intent(in) :: x, y, a
    character(*), intent(in) :: uplo
    type(found_size) :: n
    call start(args%verdict)
    call take_option(args%verdict, uplo, 'LU', args%uplo)
    call fit_vector(args%verdict, 'x', x, args%x, args%incx)
    call agree(args%verdict, 'x', x%extent(1), elements, n)
    call fit_vector(args%verdict, 'y', y, args%y, args%incy)
    call agree(args%verdict, 'y', y%extent(1), elements, n)
    call fit_matrix(args%verdict, 'a', a, args%a, args%lda)
    call agree(args%verdict, 'a', a%extent(1), rows, n)
    call agree(args%verdict, 'a', a%extent(2), columns, n)
    args%n = n%value
  end subroutine

  recursive subroutine take_spr2(args, uplo, n, x, incx, y, incy, a)
    type(c_arguments), intent(out) :: args
    character(*), intent(in) :: uplo
    integer(c_int64_t), intent(in) :: n, incx, incy
    type(array_view), intent(in) :: x, y, a
    call start(args%verdict)
    call take_option(args%verdict, uplo, 'LU', args%uplo)
    args%n = n
    args%incx = incx
    args%incy = incy
    args%x = x%first
    if (.not. x%is_sequence) &
        call check_section(args%verdict, 'x', x, [axis(args%n, args%incx, 'incx')])
    args%y = y%first
    if (.not. y%is_sequence) &
        call check_section(args%verdict, 'y', y, [axis(args%n, args%incy, 'incy')])
    args%a = a%first
    if (.not. a%is_sequence) call check_section(args%verdict, 'a', a, [axis(args%n*(args%n + 1)/2)])
  end subroutine

  recursive subroutine fit_spr2(args, x, y, a, uplo)
    type(c_arguments), intent(out) :: args
    type(array_view), intent(in) :: x, y, a
    character(*), intent(in) :: uplo
    type(found_size) :: n
    call start(args%verdict)
    call take_option(args%verdict, uplo, 'LU', args%uplo)
    call fit_vector(args%verdict, 'x', x, args%x, args%incx)
    call agree(args%verdict, 'x', x%extent(1), elements, n)
    call fit_vector(args%verdict, 'y', y, args%y, args%incy)
    call agree(args%verdict, 'y', y%extent(1), elements, n)
    args%n = n%value
    call fit_run(args%verdict, 'a', a, args%n*(args%n + 1)/2, .true., args%a)
  end subroutine

  recursive subroutine take_hpr2(args, uplo, n, x, incx, y, incy, a)
    type(c_arguments), intent(out) :: args
    character(*), intent(in) :: uplo
    integer(c_int64_t), intent(in) :: n, incx, incy
    type(array_view), intent(in) :: x, y, a
    call start(args%verdict)
    call take_option(args%verdict, uplo, 'LU', args%uplo)
    args%n = n
    args%incx = incx
    args%incy = incy
    args%x = x%first
    if (.not. x%is_sequence) &
        call check_section(args%verdict, 'x', x, [axis(args%n, args%incx, 'incx')])
    args%y = y%first
    if (.not. y%is_sequence) &
        call check_section(args%verdict, 'y', y, [axis(args%n, args%incy, 'incy')])
    args%a = a%first
    if (.not. a%is_sequence) call check_section(args%verdict, 'a', a, [axis(args%n*(args%n + 1)/2)])
  end subroutine

  recursive subroutine fit_hpr2(args, x, y, a, uplo)
    type(c_arguments), intent(out) :: args
    type(array_view), intent(in) :: x, y, a
    character(*), intent(in) :: uplo
    type(found_size) :: n
    call start(args%verdict)
    call take_option(args%verdict, uplo, 'LU', args%uplo)
    call fit_vector(args%verdict, 'x', x, args%x, args%incx)
    call agree(args%verdict, 'x', x%extent(1), elements, n)
    call fit_vector(args%verdict, 'y', y, args%y, args%incy)
    call agree(args%verdict, 'y', y%extent(1), elements, n)
    args%n = n%value
    call fit_run(args%verdict, 'a', a, args%n*(args%n + 1)/2, .true., args%a)
  end subroutine

  recursive subroutine take_trmv(args, uplo, trans, diag, n, a, lda, x, incx)
    type(c_arguments), intent(out) :: args
    character(*), intent(in) :: uplo, trans, diag
    integer(c_int64_t), intent(in) :: n, lda, incx
    type(array_view), intent(in) :: a, x
    call start(args%verdict)
    call take_option(args%verdict, uplo, 'LU', args%uplo)
    call take_option(args%verdict, trans, 'NTC', args%trans)
    call take_option(args%verdict, diag, 'NU', args%diag)
    args%n = n
    args%lda = lda
    args%incx = incx
    args%a = a%first
    if (.not. a%is_sequence) &
        call check_section(args%verdict, 'a', a, [axis(args%n), axis(args%n, args%lda, 'lda')])
    args%x = x%first
    if (.not. x%is_sequence) &
        call check_section(args%verdict, 'x', x, [axis(args%n, args%incx, 'incx')])
  end subroutine

  recursive subroutine fit_trmv(args, a, x, uplo, trans, diag)
    type(c_arguments), intent(out) :: args
    type(array_view), intent(in) :: a, x
    character(*), intent(in) :: uplo
    character(*), intent(in), optional :: trans, diag
    type(found_size) :: n
    call start(args%verdict)
    call take_option(args%verdict, uplo, 'LU', args%uplo)
    call take_option(args%verdict, trans, 'NTC', args%trans)
    call take_option(args%verdict, diag, 'NU', args%diag)
    call fit_matrix(args%verdict, 'a', a, args%a, args%lda)
    call agree(args%verdict, 'a', a%extent(1), rows, n)
    call agree(args%verdict, 'a', a%extent(2), columns, n)
    call fit_vector(args%verdict, 'x', x, args%x, args%incx)
    call agree(args%verdict, 'x', x%extent(1), elements, n)
    args%n = n%value
  end subroutine

  recursive subroutine take_tbmv(args, uplo, trans, diag, n, k, a, lda, x, incx)
    type(c_arguments), intent(out) :: args
    character(*), intent(in) :: uplo, trans, diag
    integer(c_int64_t), intent(in) :: n, k, lda, incx
    type(array_view), intent(in) :: a, x
    call start(args%verdict)
    call take_option(args%verdict, uplo, 'LU', args%uplo)
    call take_option(args%verdict, trans, 'NTC', args%trans)
    call take_option(args%verdict, diag, 'NU', args%diag)
    args%n = n
    args%k = k
    args%lda = lda
    args%incx = incx
    args%a = a%first
    if (.not. a%is_sequence) &
        call check_section(args%verdict, 'a', a, [axis(args%k + 1), axis(args%n, args%lda, 'lda')])
    args%x = x%first
    if (.not. x%is_sequence) &
        call check_section(args%verdict, 'x', x, [axis(args%n, args%incx, 'incx')])
  end subroutine

  recursive subroutine fit_tbmv(args, a, x, uplo, trans, diag)
    type(c_arguments), intent(out) :: args
    type(array_view), intent(in) :: a, x
    character(*), intent(in) :: uplo
    character(*), intent(in), optional :: trans, diag
    type(found_size) :: n
    call start(args%verdict)
    call take_option(args%verdict, uplo, 'LU', args%uplo)
    call take_option(args%verdict, trans, 'NTC', args%trans)
    call take_option(args%verdict, diag, 'NU', args%diag)
    call fit_matrix(args%verdict, 'a', a, args%a, args%lda)
    call fit_band(args%verdict, 'a', a, 0_c_int64_t, args%k)
    call agree(args%verdict, 'a', a%extent(2), columns, n)
    call fit_vector(args%verdict, 'x', x, args%x, args%incx)
    call agree(args%verdict, 'x', x%extent(1), elements, n)
    args%n = n%value
  end subroutine

  recursive subroutine take_tpmv(args, uplo, trans, diag, n, a, x, incx)
    type(c_arguments), intent(out) :: args
    character(*), intent(in) :: uplo, trans, diag
    integer(c_int64_t), intent(in) :: n, incx
    type(array_view), intent(in) :: a, x
    call start(args%verdict)
    call take_option(args%verdict, uplo, 'LU', args%uplo)
    call take_option(args%verdict, trans, 'NTC', args%trans)
    call take_option(args%verdict, diag, 'NU', args%diag)
    args%n = n
    args%incx = incx
    args%a = a%first
    if (.not. a%is_sequence) call check_section(args%verdict, 'a', a, [axis(args%n*(args%n + 1)/2)])
    args%x = x%first
    if (.not. x%is_sequence) &
        call check_section(args%verdict, 'x', x, [axis(args%n, args%incx, 'incx')])
  end subroutine

  recursive subroutine fit_tpmv(args, a, x, uplo, trans, diag)
    type(c_arguments), intent(out) :: args
    type(array_view), intent(in) :: a, x
    character(*), intent(in) :: uplo
    character(*), intent(in), optional :: trans, diag
    type(found_size) :: n
    call start(args%verdict)
    call take_option(args%verdict, uplo, 'LU', args%uplo)
    call take_option(args%verdict, trans, 'NTC', args%trans)
    call take_option(args%verdict, diag, 'NU', args%diag)
    call fit_vector(args%verdict, 'x', x, args%x, args%incx)
    call agree(args%verdict, 'x', x%extent(1), elements, n)
    args%n = n%value
    call fit_run(args%verdict, 'a', a, args%n*(args%n + 1)/2, .true., args%a)
  end subroutine

  recursive subroutine take_trsv(args, uplo, trans, diag, n, a, lda, x, incx)
    type(c_arguments), intent(out) :: args
    character(*), intent(in) :: uplo, trans, diag
    integer(c_int64_t), intent(in) :: n, lda, incx
    type(array_view), intent(in) :: a, x
    call start(args%verdict)
    call take_option(args%verdict, uplo, 'LU', args%uplo)
    call take_option(args%verdict, trans, 'NTC', args%trans)
    call take_option(args%verdict, diag, 'NU', args%diag)
    args%n = n
    args%lda = lda
    args%incx = incx
    args%a = a%first
    if (.not. a%is_sequence) &
        call check_section(args%verdict, 'a', a, [axis(args%n), axis(args%n, args%lda, 'lda')])
    args%x = x%first
    if (.not. x%is_sequence) &
        call check_section(args%verdict, 'x', x, [axis(args%n, args%incx, 'incx')])
  end subroutine

  recursive subroutine fit_trsv(args, a, x, uplo, trans, diag)
    type(c_arguments), intent(out) :: args
    type(array_view), intent(in) :: a, x
    character(*), intent(in) :: uplo
    character(*), intent(in), optional :: trans, diag
    type(found_size) :: n
    call start(args%verdict)
    call take_option(args%verdict, uplo, 'LU', args%uplo)
    call take_option(args%verdict, trans, 'NTC', args%trans)
    call take_option(args%verdict, diag, 'NU', args%diag)
    call fit_matrix(args%verdict, 'a', a, args%a, args%lda)
    call agree(args%verdict, 'a', a%extent(1), rows, n)
    call agree(args%verdict, 'a', a%extent(2), columns, n)
    call fit_vector(args%verdict, 'x', x, args%x, args%incx)
    call agree(args%verdict, 'x', x%extent(1), elements, n)
    args%n = n%value
  end subroutine

  recursive subroutine take_tbsv(args, uplo, trans, diag, n, k, a, lda, x, incx)
    type(c_arguments), intent(out) :: args
    character(*), intent(in) :: uplo, trans, diag
    integer(c_int64_t), intent(in) :: n, k, lda, incx
    type(array_view), intent(in) :: a, x
    call start(args%verdict)
    call take_option(args%verdict, uplo, 'LU', args%uplo)
    call take_option(args%verdict, trans, 'NTC', args%trans)
    call take_option(args%verdict, diag, 'NU', args%diag)
    args%n = n
    args%k = k
    args%lda = lda
    args%incx = incx
    args%a = a%first
    if (.not. a%is_sequence) &
        call check_section(args%verdict, 'a', a, [axis(args%k + 1), axis(args%n, args%lda, 'lda')])
    args%x = x%first
    if (.not. x%is_sequence) &
        call check_section(args%verdict, 'x', x, [axis(args%n, args%incx, 'incx')])
  end subroutine

  recursive subroutine fit_tbsv(args, a, x, uplo, trans, diag)
    type(c_arguments), intent(out) :: args
    type(array_view), intent(in) :: a, x
    character(*), intent(in) :: uplo
    character(*), intent(in), optional :: trans, diag
    type(found_size) :: n
    call start(args%verdict)
    call take_option(args%verdict, uplo, 'LU', args%uplo)
    call take_option(args%verdict, trans, 'NTC', args%trans)
    call take_option(args%verdict, diag, 'NU', args%diag)
    call fit_matrix(args%verdict, 'a', a, args%a, args%lda)
    call fit_band(args%verdict, 'a', a, 0_c_int64_t, args%k)
    call agree(args%verdict, 'a', a%extent(2), columns, n)
    call fit_vector(args%verdict, 'x', x, args%x, args%incx)
    call agree(args%verdict, 'x', x%extent(1), elements, n)
    args%n = n%value
  end subroutine

  recursive subroutine take_tpsv(args, uplo, trans, diag, n, a, x, incx)
    type(c_arguments), intent(out) :: args
    character(*), intent(in) :: uplo, trans, diag
    integer(c_int64_t), intent(in) :: n, incx
    type(array_view), intent(in) :: a, x
    call start(args%verdict)
    call take_option(args%verdict, uplo, 'LU', args%uplo)
    call take_option(args%verdict, trans, 'NTC', args%trans)
    call take_option(args%verdict, diag, 'NU', args%diag)
    args%n = n
    args%incx = incx
    args%a = a%first
    if (.not. a%is_sequence) call check_section(args%verdict, 'a', a, [axis(args%n*(args%n + 1)/2)])
    args%x = x%first
    if (.not. x%is_sequence) &
        call check_section(args%verdict, 'x', x, [axis(args%n, args%incx, 'incx')])
  end subroutine

  recursive subroutine fit_tpsv(args, a, x, uplo, trans, diag)
    type(c_arguments), intent(out) :: args
    type(array_view), intent(in) :: a, x
    character(*), intent(in) :: uplo
    character(*), intent(in), optional :: trans, diag
    type(found_size) :: n
    call start(args%verdict)
    call take_option(args%verdict, uplo, 'LU', args%uplo)
    call take_option(args%verdict, trans, 'NTC', args%trans)
    call take_option(args%verdict, diag, 'NU', args%diag)
    call fit_vector(args%verdict, 'x', x, args%x, args%incx)
    call agree(args%verdict, 'x', x%extent(1), elements, n)
    args%n = n%value
    call fit_run(args%verdict, 'a', a, args%n*(args%n + 1)/2, .true., args%a)
  end subroutine

  recursive subroutine take_gemm(args, transa, transb, m, n, k, a, lda, b, ldb, c, ldc)
    type(c_arguments), intent(out) :: args
    character(*), intent(in) :: transa, transb
    integer(c_int64_t), intent(in) :: m, n, k, lda, ldb, ldc
    type(array_view), intent(in) :: a, b, c
    call start(args%verdict)
    call take_option(args%verdict, transa, 'NTC', args%transa)
    call take_option(args%verdict, transb, 'NTC', args%transb)
    args%m = m
    args%n = n
    args%k = k
    args%lda = lda
    args%ldb = ldb
    args%ldc = ldc
    args%a = a%first
    if (.not. a%is_sequence) &
        call check_section(args%verdict, 'a', a, [axis(merge(args%m, args%k, args%transa == 'N')), &
                                                  axis(merge(args%k, args%m, args%transa == 'N'), &
        args%lda, 'lda')])
    args%b = b%first
    if (.not. b%is_sequence) &
        call check_section(args%verdict, 'b', b, [axis(merge(args%k, args%n, args%transb == 'N')), &
                                                  axis(merge(args%n, args%k, args%transb == 'N'), &
        args%ldb, 'ldb')])
    args%c = c%first
    if (.not. c%is_sequence) &
        call check_section(args%verdict, 'c', c, [axis(args%m), axis(args%n, args%ldc, 'ldc')])
  end subroutine

  recursive subroutine fit_gemm(args, a, b, c, transa, transb)
    type(c_arguments), intent(out) :: args
    type(array_view), intent(in) :: a, b, c
    character(*), intent(in), optional :: transa, transb
    type(found_size) :: m, n, k
    call start(args%verdict)
    call take_option(args%verdict, transa, 'NTC', args%transa)
    call take_option(args%verdict, transb, 'NTC', args%transb)
    call fit_matrix(args%verdict, 'a', a, args%a, args%lda)
    call agree(args%verdict, 'a', a%extent(merge(1, 2, args%transa == 'N')), &
               merge(rows, columns, args%transa == 'N'), m)
    call agree(args%verdict, 'a', a%extent(merge(2, 1, args%transa == 'N')), &
               merge(columns, rows, args%transa == 'N'), k)
    call fit_matrix(args%verdict, 'b', b, args%b, args%ldb)
    call agree(args%verdict, 'b', b%extent(merge(1, 2, args%transb == 'N')), &
               merge(rows, columns, args%transb == 'N'), k)
    call agree(args%verdict, 'b', b%extent(merge(2, 1, args%transb == 'N')), &
               merge(columns, rows, args%transb == 'N'), n)
    call fit_matrix(args%verdict, 'c', c, args%c, args%ldc)
    call agree(args%verdict, 'c', c%extent(1), rows, m)
    call agree(args%verdict, 'c', c%extent(2), columns, n)
    args%m = m%value
    args%n = n%value
    args%k = k%value
  end subroutine

  recursive subroutine take_gemm_strided_batched(args, transa, transb, m, n, k, a, lda, stride_a, &
                                                 b, ldb, stride_b, c, ldc, stride_c, count)
    type(c_arguments), intent(out) :: args
    character(*), intent(in) :: transa, transb
    integer(c_int64_t), intent(in) :: m, n, k, lda, stride_a, ldb, stride_b, ldc, stride_c, count
    type(array_view), intent(in) :: a, b, c
    call start(args%verdict)
    call take_option(args%verdict, transa, 'NTC', args%transa)
    call take_option(args%verdict, transb, 'NTC', args%transb)
    args%m = m
    args%n = n
    args%k = k
    args%lda = lda
    args%stride_a = stride_a
    args%ldb = ldb
    args%stride_b = stride_b
    args%ldc = ldc
    args%stride_c = stride_c
    args%count = count
    args%a = a%first
    if (.not. a%is_sequence) &
        call check_section(args%verdict, 'a', a, [axis(merge(args%m, args%k, args%transa == 'N')), &
                                                  axis(merge(args%k, args%m, args%transa == 'N'), &
        args%lda, 'lda'), axis(args%count, args%stride_a, 'stride_a')])
    args%b = b%first
    if (.not. b%is_sequence) &
        call check_section(args%verdict, 'b', b, [axis(merge(args%k, args%n, args%transb == 'N')), &
                                                  axis(merge(args%n, args%k, args%transb == 'N'), &
        args%ldb, 'ldb'), axis(args%count, args%stride_b, 'stride_b')])
    args%c = c%first
    if (.not. c%is_sequence) &
        call check_section(args%verdict, 'c', c, [axis(args%m), axis(args%n, args%ldc, 'ldc'), &
                                                  axis(args%count, args%stride_c, 'stride_c')])
  end subroutine

  recursive subroutine fit_gemm_strided_batched(args, a, b, c, transa, transb)
    type(c_arguments), intent(out) :: args
    type(array_view), intent(in) :: a, b, c
    character(*), intent(in), optional :: transa, transb
    type(found_size) :: m, n, k, count
    call start(args%verdict)
    call take_option(args%verdict, transa, 'NTC', args%transa)
    call take_option(args%verdict, transb, 'NTC', args%transb)
    call fit_matrix(args%verdict, 'a', a, args%a, args%lda)
    call agree(args%verdict, 'a', a%extent(merge(1, 2, args%transa == 'N')), &
               merge(rows, columns, args%transa == 'N'), m)
    call agree(args%verdict, 'a', a%extent(merge(2, 1, args%transa == 'N')), &
               merge(columns, rows, args%transa == 'N'), k)
    call fit_matrix(args%verdict, 'b', b, args%b, args%ldb)
    call agree(args%verdict, 'b', b%extent(merge(1, 2, args%transb == 'N')), &
               merge(rows, columns, args%transb == 'N'), k)
    call agree(args%verdict, 'b', b%extent(merge(2, 1, args%transb == 'N')), &
               merge(columns, rows, args%transb == 'N'), n)
    call fit_matrix(args%verdict, 'c', c, args%c, args%ldc)
    call agree(args%verdict, 'c', c%extent(1), rows, m)
    call agree(args%verdict, 'c', c%extent(2), columns, n)
    call fit_members(args%verdict, 'c', c, count, args%stride_c)
    call fit_members(args%verdict, 'b', b, count, args%stride_b)
    call fit_members(args%verdict, 'a', a, count, args%stride_a)
    args%m = m%value
    args%n = n%value
    args%k = k%value
    args%count = count%value
  end subroutine

  recursive subroutine take_gemm_batched(args, transa, transb, m, n, k, a, lda, b, ldb, c, ldc, &
                                         count)
    type(c_arguments), intent(out) :: args
    character(*), intent(in) :: transa, transb
    integer(c_int64_t), intent(in) :: m, n, k, lda, ldb, ldc, count
    type(array_view), intent(in) :: a, b, c
    call start(args%verdict)
    call take_option(args%verdict, transa, 'NTC', args%transa)
    call take_option(args%verdict, transb, 'NTC', args%transb)
    args%m = m
    args%n = n
    args%k = k
    args%lda = lda
    args%ldb = ldb
    args%ldc = ldc
    args%count = count
    call fit_run(args%verdict, 'a', a, args%count, .false., args%a)
    call fit_run(args%verdict, 'b', b, args%count, .false., args%b)
    call fit_run(args%verdict, 'c', c, args%count, .false., args%c)
  end subroutine

  recursive subroutine take_symm(args, side, uplo, m, n, a, lda, b, ldb, c, ldc)
    type(c_arguments), intent(out) :: args
    character(*), intent(in) :: side, uplo
    integer(c_int64_t), intent(in) :: m, n, lda, ldb, ldc
    type(array_view), intent(in) :: a, b, c
    call start(args%verdict)
    call take_option(args%verdict, side, 'LR', args%side)
    call take_option(args%verdict, uplo, 'LU', args%uplo)
    args%m = m
    args%n = n
    args%lda = lda
    args%ldb = ldb
    args%ldc = ldc
    args%a = a%first
    if (.not. a%is_sequence) &
        call check_section(args%verdict, 'a', a, [axis(merge(args%m, args%n, args%side == 'L')), &
                                                  axis(merge(args%m, args%n, args%side == 'L'), &
        args%lda, 'lda')])
    args%b = b%first
    if (.not. b%is_sequence) &
        call check_section(args%verdict, 'b', b, [axis(args%m), axis(args%n, args%ldb, 'ldb')])
    args%c = c%first
    if (.not. c%is_sequence) &
        call check_section(args%verdict, 'c', c, [axis(args%m), axis(args%n, args%ldc, 'ldc')])
  end subroutine

  recursive subroutine fit_symm(args, a, b, c, uplo, side)
    type(c_arguments), intent(out) :: args
    type(array_view), intent(in) :: a, b, c
    character(*), intent(in) :: uplo
    character(*), intent(in), optional :: side
    type(found_size) :: m, n
    call start(args%verdict)
    call take_option(args%verdict, side, 'LR', args%side)
    call take_option(args%verdict, uplo, 'LU', args%uplo)
    call fit_matrix(args%verdict, 'a', a, args%a, args%lda)
    if (args%side == 'L') then
      call agree(args%verdict, 'a', a%extent(1), rows, m)
    else
      call agree(args%verdict, 'a', a%extent(1), rows, n)
    end if
    if (args%side == 'L') then
      call agree(args%verdict, 'a', a%extent(2), columns, m)
    else
      call agree(args%verdict, 'a', a%extent(2), columns, n)
    end if
    call fit_matrix(args%verdict, 'b', b, args%b, args%ldb)
    call agree(args%verdict, 'b', b%extent(1), rows, m)
    call agree(args%verdict, 'b', b%extent(2), columns, n)
    call fit_matrix(args%verdict, 'c', c, args%c, args%ldc)
    call agree(args%verdict, 'c', c%extent(1), rows, m)
    call agree(args%verdict, 'c', c%extent(2), columns, n)
    args%m = m%value
    args%n = n%value
  end subroutine

  recursive subroutine take_hemm(args, side, uplo, m, n, a, lda, b, ldb, c, ldc)
    type(c_arguments), intent(out) :: args
    character(*), intent(in) :: side, uplo
    integer(c_int64_t), intent(in) :: m, n, lda, ldb, ldc
    type(array_view), intent(in) :: a, b, c
    call start(args%verdict)
    call take_option(args%verdict, side, 'LR', args%side)
    call take_option(args%verdict, uplo, 'LU', args%uplo)
    args%m = m
    args%n = n
    args%lda = lda
    args%ldb = ldb
    args%ldc = ldc
    args%a = a%first
    if (.not. a%is_sequence) &
        call check_section(args%verdict, 'a', a, [axis(merge(args%m, args%n, args%side == 'L')), &
                                                  axis(merge(args%m, args%n, args%side == 'L'), &
        args%lda, 'lda')])
    args%b = b%first
    if (.not. b%is_sequence) &
        call check_section(args%verdict, 'b', b, [axis(args%m), axis(args%n, args%ldb, 'ldb')])
    args%c = c%first
    if (.not. c%is_sequence) &
        call check_section(args%verdict, 'c', c, [axis(args%m), axis(args%n, args%ldc, 'ldc')])
  end subroutine

  recursive subroutine fit_hemm(args, a, b, c, uplo, side)
    type(c_arguments), intent(out) :: args
    type(array_view), intent(in) :: a, b, c
    character(*), intent(in) :: uplo
    character(*), intent(in), optional :: side
    type(found_size) :: m, n
    call start(args%verdict)
    call take_option(args%verdict, side, 'LR', args%side)
    call take_option(args%verdict, uplo, 'LU', args%uplo)
    call fit_matrix(args%verdict, 'a', a, args%a, args%lda)
    if (args%side == 'L') then
      call agree(args%verdict, 'a', a%extent(1), rows, m)
    else
      call agree(args%verdict, 'a', a%extent(1), rows, n)
    end if
    if (args%side == 'L') then
      call agree(args%verdict, 'a', a%extent(2), columns, m)
    else
      call agree(args%verdict, 'a', a%extent(2), columns, n)
    end if
    call fit_matrix(args%verdict, 'b', b, args%b, args%ldb)
    call agree(args%verdict, 'b', b%extent(1), rows, m)
    call agree(args%verdict, 'b', b%extent(2), columns, n)
    call fit_matrix(args%verdict, 'c', c, args%c, args%ldc)
    call agree(args%verdict, 'c', c%extent(1), rows, m)
    call agree(args%verdict, 'c', c%extent(2), columns, n)
    args%m = m%value
    args%n = n%value
  end subroutine

  recursive subroutine take_syrk(args, uplo, trans, n, k, a, lda, c, ldc)
    type(c_arguments), intent(out) :: args
    character(*), intent(in) :: uplo, trans
    integer(c_int64_t), intent(in) :: n, k, lda, ldc
    type(array_view), intent(in) :: a, c
    call start(args%verdict)
    call take_option(args%verdict, uplo, 'LU', args%uplo)
    call take_option(args%verdict, trans, 'NTC', args%trans)
    args%n = n
    args%k = k
    args%lda = lda
    args%ldc = ldc
    args%a = a%first
    if (.not. a%is_sequence) &
        call check_section(args%verdict, 'a', a, [axis(merge(args%n, args%k, args%trans == 'N')), &
                                                  axis(merge(args%k, args%n, args%trans == 'N'), &
        args%lda, 'lda')])
    args%c = c%first
    if (.not. c%is_sequence) &
        call check_section(args%verdict, 'c', c, [axis(args%n), axis(args%n, args%ldc, 'ldc')])
  end subroutine

  recursive subroutine fit_syrk(args, a, c, uplo, trans)
    type(c_arguments), intent(out) :: args
    type(array_view), intent(in) :: a, c
    character(*), intent(in) :: uplo
    character(*), intent(in), optional :: trans
    type(found_size) :: n, k
    call start(args%verdict)
    call take_option(args%verdict, uplo, 'LU', args%uplo)
    call take_option(args%verdict, trans, 'NTC', args%trans)
    call fit_matrix(args%verdict, 'a', a, args%a, args%lda)
    call agree(args%verdict, 'a', a%extent(merge(1, 2, args%trans == 'N')), &
               merge(rows, columns, args%trans == 'N'), n)
    call agree(args%verdict, 'a', a%extent(merge(2, 1, args%trans == 'N')), &
               merge(columns, rows, args%trans == 'N'), k)
    call fit_matrix(args%verdict, 'c', c, args%c, args%ldc)
    call agree(args%verdict, 'c', c%extent(1), rows, n)
    call agree(args%verdict, 'c', c%extent(2), columns, n)
    args%n = n%value
    args%k = k%value
  end subroutine

  recursive subroutine take_herk(args, uplo, trans, n, k, a, lda, c, ldc)
    type(c_arguments), intent(out) :: args
    character(*), intent(in) :: uplo, trans
    integer(c_int64_t), intent(in) :: n, k, lda, ldc
    type(array_view), intent(in) :: a, c
    call start(args%verdict)
    call take_option(args%verdict, uplo, 'LU', args%uplo)
    call take_option(args%verdict, trans, 'NTC', args%trans)
    args%n = n
    args%k = k
    args%lda = lda
    args%ldc = ldc
    args%a = a%first
    if (.not. a%is_sequence) &
        call check_section(args%verdict, 'a', a, [axis(merge(args%n, args%k, args%trans == 'N')), &
                                                  axis(merge(args%k, args%n, args%trans == 'N'), &
        args%lda, 'lda')])
    args%c = c%first
    if (.not. c%is_sequence) &
        call check_section(args%verdict, 'c', c, [axis(args%n), axis(args%n, args%ldc, 'ldc')])
  end subroutine

  recursive subroutine fit_herk(args, a, c, uplo, trans)
    type(c_arguments), intent(out) :: args
    type(array_view), intent(in) :: a, c
    character(*), intent(in) :: uplo
    character(*), intent(in), optional :: trans
    type(found_size) :: n, k
    call start(args%verdict)
    call take_option(args%verdict, uplo, 'LU', args%uplo)
    call take_option(args%verdict, trans, 'NTC', args%trans)
    call fit_matrix(args%verdict, 'a', a, args%a, args%lda)
    call agree(args%verdict, 'a', a%extent(merge(1, 2, args%trans == 'N')), &
               merge(rows, columns, args%trans == 'N'), n)
    call agree(args%verdict, 'a', a%extent(merge(2, 1, args%trans == 'N')), &
               merge(columns, rows, args%trans == 'N'), k)
    call fit_matrix(args%verdict, 'c', c, args%c, args%ldc)
    call agree(args%verdict, 'c', c%extent(1), rows, n)
    call agree(args%verdict, 'c', c%extent(2), columns, n)
    args%n = n%value
    args%k = k%value
  end subroutine

  recursive subroutine take_syr2k(args, uplo, trans, n, k, a, lda, b, ldb, c, ldc)
    type(c_arguments), intent(out) :: args
    character(*), intent(in) :: uplo, trans
    integer(c_int64_t), intent(in) :: n, k, lda, ldb, ldc
    type(array_view), intent(in) :: a, b, c
    call start(args%verdict)
    call take_option(args%verdict, uplo, 'LU', args%uplo)
    call take_option(args%verdict, trans, 'NTC', args%trans)
    args%n = n
    args%k = k
    args%lda = lda
    args%ldb = ldb
    args%ldc = ldc
    args%a = a%first
    if (.not. a%is_sequence) &
        call check_section(args%verdict, 'a', a, [axis(merge(args%n, args%k, args%trans == 'N')), &
                                                  axis(merge(args%k, args%n, args%trans == 'N'), &
        args%lda, 'lda')])
    args%b = b%first
    if (.not. b%is_sequence) &
        call check_section(args%verdict, 'b', b, [axis(merge(args%n, args%k, args%trans == 'N')), &
                                                  axis(merge(args%k, args%n, args%trans == 'N'), &
        args%ldb, 'ldb')])
    args%c = c%first
    if (.not. c%is_sequence) &
        call check_section(args%verdict, 'c', c, [axis(args%n), axis(args%n, args%ldc, 'ldc')])
  end subroutine

  recursive subroutine fit_syr2k(args, a, b, c, uplo, trans)
    type(c_arguments), intent(out) :: args
    type(array_view), intent(in) :: a, b, c
    character(*), intent(in) :: uplo
    character(*), intent(in), optional :: trans
    type(found_size) :: n, k
    call start(args%verdict)
    call take_option(args%verdict, uplo, 'LU', args%uplo)
    call take_option(args%verdict, trans, 'NTC', args%trans)
    call fit_matrix(args%verdict, 'a', a, args%a, args%lda)
    call agree(args%verdict, 'a', a%extent(merge(1, 2, args%trans == 'N')), &
               merge(rows, columns, args%trans == 'N'), n)
    call agree(args%verdict, 'a', a%extent(merge(2, 1, args%trans == 'N')), &
               merge(columns, rows, args%trans == 'N'), k)
    call fit_matrix(args%verdict, 'b', b, args%b, args%ldb)
    call agree(args%verdict, 'b', b%extent(merge(1, 2, args%trans == 'N')), &
               merge(rows, columns, args%trans == 'N'), n)
    call agree(args%verdict, 'b', b%extent(merge(2, 1, args%trans == 'N')), &
               merge(columns, rows, args%trans == 'N'), k)
    call fit_matrix(args%verdict, 'c', c, args%c, args%ldc)
    call agree(args%verdict, 'c', c%extent(1), rows, n)
    call agree(args%verdict, 'c', c%extent(2), columns, n)
    args%n = n%value
    args%k = k%value
  end subroutine

  recursive subroutine take_her2k(args, uplo, trans, n, k, a, lda, b, ldb, c, ldc)
    type(c_arguments), intent(out) :: args
    character(*), intent(in) :: uplo, trans
    integer(c_int64_t), intent(in) :: n, k, lda, ldb, ldc
    type(array_view), intent(in) :: a, b, c
    call start(args%verdict)
    call take_option(args%verdict, uplo, 'LU', args%uplo)
    call take_option(args%verdict, trans, 'NTC', args%trans)
    args%n = n
    args%k = k
    args%lda = lda
    args%ldb = ldb
    args%ldc = ldc
    args%a = a%first
    if (.not. a%is_sequence) &
        call check_section(args%verdict, 'a', a, [axis(merge(args%n, args%k, args%trans == 'N')), &
                                                  axis(merge(args%k, args%n, args%trans == 'N'), &
        args%lda, 'lda')])
    args%b = b%first
    if (.not. b%is_sequence) &
        call check_section(args%verdict, 'b', b, [axis(merge(args%n, args%k, args%trans == 'N')), &
                                                  axis(merge(args%k, args%n, args%trans == 'N'), &
        args%ldb, 'ldb')])
    args%c = c%first
    if (.not. c%is_sequence) &
        call check_section(args%verdict, 'c', c, [axis(args%n), axis(args%n, args%ldc, 'ldc')])
  end subroutine

  recursive subroutine fit_her2k(args, a, b, c, uplo, trans)
    type(c_arguments), intent(out) :: args
    type(array_view), intent(in) :: a, b, c
    character(*), intent(in) :: uplo
    character(*), intent(in), optional :: trans
    type(found_size) :: n, k
    call start(args%verdict)
    call take_option(args%verdict, uplo, 'LU', args%uplo)
    call take_option(args%verdict, trans, 'NTC', args%trans)
    call fit_matrix(args%verdict, 'a', a, args%a, args%lda)
    call agree(args%verdict, 'a', a%extent(merge(1, 2, args%trans == 'N')), &
               merge(rows, columns, args%trans == 'N'), n)
    call agree(args%verdict, 'a', a%extent(merge(2, 1, args%trans == 'N')), &
               merge(columns, rows, args%trans == 'N'), k)
    call fit_matrix(args%verdict, 'b', b, args%b, args%ldb)
    call agree(args%verdict, 'b', b%extent(merge(1, 2, args%trans == 'N')), &
               merge(rows, columns, args%trans == 'N'), n)
    call agree(args%verdict, 'b', b%extent(merge(2, 1, args%trans == 'N')), &
               merge(columns, rows, args%trans == 'N'), k)
    call fit_matrix(args%verdict, 'c', c, args%c, args%ldc)
    call agree(args%verdict, 'c', c%extent(1), rows, n)
    call agree(args%verdict, 'c', c%extent(2), columns, n)
    args%n = n%value
    args%k = k%value
  end subroutine

  recursive subroutine take_syrkx(args, uplo, trans, n, k, a, lda, b, ldb, c, ldc)
    type(c_arguments), intent(out) :: args
    character(*), intent(in) :: uplo, trans
    integer(c_int64_t), intent(in) :: n, k, lda, ldb, ldc
    type(array_view), intent(in) :: a, b, c
    call start(args%verdict)
    call take_option(args%verdict, uplo, 'LU', args%uplo)
    call take_option(args%verdict, trans, 'NTC', args%trans)
    args%n = n
    args%k = k
    args%lda = lda
    args%ldb = ldb
    args%ldc = ldc
    args%a = a%first
    if (.not. a%is_sequence) &
        call check_section(args%verdict, 'a', a, [axis(merge(args%n, args%k, args%trans == 'N')), &
                                                  axis(merge(args%k, args%n, args%trans == 'N'), &
        args%lda, 'lda')])
    args%b = b%first
    if (.not. b%is_sequence) &
        call check_section(args%verdict, 'b', b, [axis(merge(args%n, args%k, args%trans == 'N')), &
                                                  axis(merge(args%k, args%n, args%trans == 'N'), &
        args%ldb, 'ldb')])
    args%c = c%first
    if (.not. c%is_sequence) &
        call check_section(args%verdict, 'c', c, [axis(args%n), axis(args%n, args%ldc, 'ldc')])
  end subroutine

  recursive subroutine fit_syrkx(args, a, b, c, uplo, trans)
    type(c_arguments), intent(out) :: args
    type(array_view), intent(in) :: a, b, c
    character(*), intent(in) :: uplo
    character(*), intent(in), optional :: trans
    type(found_size) :: n, k
    call start(args%verdict)
    call take_option(args%verdict, uplo, 'LU', args%uplo)
    call take_option(args%verdict, trans, 'NTC', args%trans)
    call fit_matrix(args%verdict, 'a', a, args%a, args%lda)
    call agree(args%verdict, 'a', a%extent(merge(1, 2, args%trans == 'N')), &
               merge(rows, columns, args%trans == 'N'), n)
    call agree(args%verdict, 'a', a%extent(merge(2, 1, args%trans == 'N')), &
               merge(columns, rows, args%trans == 'N'), k)
    call fit_matrix(args%verdict, 'b', b, args%b, args%ldb)
    call agree(args%verdict, 'b', b%extent(merge(1, 2, args%trans == 'N')), &
               merge(rows, columns, args%trans == 'N'), n)
    call agree(args%verdict, 'b', b%extent(merge(2, 1, args%trans == 'N')), &
               merge(columns, rows, args%trans == 'N'), k)
    call fit_matrix(args%verdict, 'c', c, args%c, args%ldc)
    call agree(args%verdict, 'c', c%extent(1), rows, n)
    call agree(args%verdict, 'c', c%extent(2), columns, n)
    args%n = n%value
    args%k = k%value
  end subroutine

  recursive subroutine take_herkx(args, uplo, trans, n, k, a, lda, b, ldb, c, ldc)
    type(c_arguments), intent(out) :: args
    character(*), intent(in) :: uplo, trans
    integer(c_int64_t), intent(in) :: n, k, lda, ldb, ldc
    type(array_view), intent(in) :: a, b, c
    call start(args%verdict)
    call take_option(args%verdict, uplo, 'LU', args%uplo)
    call take_option(args%verdict, trans, 'NTC', args%trans)
    args%n = n
    args%k = k
    args%lda = lda
    args%ldb = ldb
    args%ldc = ldc
    args%a = a%first
    if (.not. a%is_sequence) &
        call check_section(args%verdict, 'a', a, [axis(merge(args%n, args%k, args%trans == 'N')), &
                                                  axis(merge(args%k, args%n, args%trans == 'N'), &
        args%lda, 'lda')])
    args%b = b%first
    if (.not. b%is_sequence) &
        call check_section(args%verdict, 'b', b, [axis(merge(args%n, args%k, args%trans == 'N')), &
                                                  axis(merge(args%k, args%n, args%trans == 'N'), &
        args%ldb, 'ldb')])
    args%c = c%first
    if (.not. c%is_sequence) &
        call check_section(args%verdict, 'c', c, [axis(args%n), axis(args%n, args%ldc, 'ldc')])
  end subroutine

  recursive subroutine fit_herkx(args, a, b, c, uplo, trans)
    type(c_arguments), intent(out) :: args
    type(array_view), intent(in) :: a, b, c
    character(*), intent(in) :: uplo
    character(*), intent(in), optional :: trans
    type(found_size) :: n, k
    call start(args%verdict)
    call take_option(args%verdict, uplo, 'LU', args%uplo)
    call take_option(args%verdict, trans, 'NTC', args%trans)
    call fit_matrix(args%verdict, 'a', a, args%a, args%lda)
    call agree(args%verdict, 'a', a%extent(merge(1, 2, args%trans == 'N')), &
               merge(rows, columns, args%trans == 'N'), n)
    call agree(args%verdict, 'a', a%extent(merge(2, 1, args%trans == 'N')), &
               merge(columns, rows, args%trans == 'N'), k)
    call fit_matrix(args%verdict, 'b', b, args%b, args%ldb)
    call agree(args%verdict, 'b', b%extent(merge(1, 2, args%trans == 'N')), &
               merge(rows, columns, args%trans == 'N'), n)
    call agree(args%verdict, 'b', b%extent(merge(2, 1, args%trans == 'N')), &
               merge(columns, rows, args%trans == 'N'), k)
    call fit_matrix(args%verdict, 'c', c, args%c, args%ldc)
    call agree(args%verdict, 'c', c%extent(1), rows, n)
    call agree(args%verdict, 'c', c%extent(2), columns, n)
    args%n = n%value
    args%k = k%value
  end subroutine

  recursive subroutine take_trmm(args, side, uplo, trans, diag, m, n, a, lda, b, ldb, c, ldc)
    type(c_arguments), intent(out) :: args
    character(*), intent(in) :: side, uplo, trans, diag
    integer(c_int64_t), intent(in) :: m, n, lda, ldb, ldc
    type(array_view), intent(in) :: a, b, c
    call start(args%verdict)
    call take_option(args%verdict, side, 'LR', args%side)
    call take_option(args%verdict, uplo, 'LU', args%uplo)
    call take_option(args%verdict, trans, 'NTC', args%trans)
    call take_option(args%verdict, diag, 'NU', args%diag)
    args%m = m
    args%n = n
    args%lda = lda
    args%ldb = ldb
    args%ldc = ldc
    args%a = a%first
    if (.not. a%is_sequence) &
        call check_section(args%verdict, 'a', a, [axis(merge(args%m, args%n, args%side == 'L')), &
                                                  axis(merge(args%m, args%n, args%side == 'L'), &
        args%lda, 'lda')])
    args%b = b%first
    if (.not. b%is_sequence) &
        call check_section(args%verdict, 'b', b, [axis(args%m), axis(args%n, args%ldb, 'ldb')])
    args%c = c%first
    if (.not. c%is_sequence) &
        call check_section(args%verdict, 'c', c, [axis(args%m), axis(args%n, args%ldc, 'ldc')])
  end subroutine

  recursive subroutine fit_trmm(args, a, b, c, uplo, side, trans, diag)
    type(c_arguments), intent(out) :: args
    type(array_view), intent(in) :: a, b, c
    character(*), intent(in) :: uplo
    character(*), intent(in), optional :: side, trans, diag
    type(found_size) :: m, n
    call start(args%verdict)
    call take_option(args%verdict, side, 'LR', args%side)
    call take_option(args%verdict, uplo, 'LU', args%uplo)
    call take_option(args%verdict, trans, 'NTC', args%trans)
    call take_option(args%verdict, diag, 'NU', args%diag)
    call fit_matrix(args%verdict, 'a', a, args%a, args%lda)
    if (args%side == 'L') then
      call agree(args%verdict, 'a', a%extent(1), rows, m)
    else
      call agree(args%verdict, 'a', a%extent(1), rows, n)
    end if
    if (args%side == 'L') then
      call agree(args%verdict, 'a', a%extent(2), columns, m)
    else
      call agree(args%verdict, 'a', a%extent(2), columns, n)
    end if
    call fit_matrix(args%verdict, 'b', b, args%b, args%ldb)
    call agree(args%verdict, 'b', b%extent(1), rows, m)
    call agree(args%verdict, 'b', b%extent(2), columns, n)
    call fit_matrix(args%verdict, 'c', c, args%c, args%ldc)
    call agree(args%verdict, 'c', c%extent(1), rows, m)
    call agree(args%verdict, 'c', c%extent(2), columns, n)
    args%m = m%value
    args%n = n%value
  end subroutine

  recursive subroutine take_trsm(args, side, uplo, trans, diag, m, n, a, lda, b, ldb)
    type(c_arguments), intent(out) :: args
    character(*), intent(in) :: side, uplo, trans, diag
    integer(c_int64_t), intent(in) :: m, n, lda, ldb
    type(array_view), intent(in) :: a, b
    call start(args%verdict)
    call take_option(args%verdict, side, 'LR', args%side)
    call take_option(args%verdict, uplo, 'LU', args%uplo)
    call take_option(args%verdict, trans, 'NTC', args%trans)
    call take_option(args%verdict, diag, 'NU', args%diag)
    args%m = m
    args%n = n
    args%lda = lda
    args%ldb = ldb
    args%a = a%first
    if (.not. a%is_sequence) &
        call check_section(args%verdict, 'a', a, [axis(merge(args%m, args%n, args%side == 'L')), &
                                                  axis(merge(args%m, args%n, args%side == 'L'), &
        args%lda, 'lda')])
    args%b = b%first
    if (.not. b%is_sequence) &
        call check_section(args%verdict, 'b', b, [axis(args%m), axis(args%n, args%ldb, 'ldb')])
  end subroutine

  recursive subroutine fit_trsm(args, a, b, uplo, side, trans, diag)
    type(c_arguments), intent(out) :: args
    type(array_view), intent(in) :: a, b
    character(*), intent(in) :: uplo
    character(*), intent(in), optional :: side, trans, diag
    type(found_size) :: m, n
    call start(args%verdict)
    call take_option(args%verdict, side, 'LR', args%side)
    call take_option(args%verdict, uplo, 'LU', args%uplo)
    call take_option(args%verdict, trans, 'NTC', args%trans)
    call take_option(args%verdict, diag, 'NU', args%diag)
    call fit_matrix(args%verdict, 'a', a, args%a, args%lda)
    if (args%side == 'L') then
      call agree(args%verdict, 'a', a%extent(1), rows, m)
    else
      call agree(args%verdict, 'a', a%extent(1), rows, n)
    end if
    if (args%side == 'L') then
      call agree(args%verdict, 'a', a%extent(2), columns, m)
    else
      call agree(args%verdict, 'a', a%extent(2), columns, n)
    end if
    call fit_matrix(args%verdict, 'b', b, args%b, args%ldb)
    call agree(args%verdict, 'b', b%extent(1), rows, m)
    call agree(args%verdict, 'b', b%extent(2), columns, n)
    args%m = m%value
    args%n = n%value
  end subroutine

  recursive subroutine take_trsm_strided_batched(args, side, uplo, trans, diag, m, n, a, lda, &
                                                 stride_a, b, ldb, stride_b, count)
    type(c_arguments), intent(out) :: args
    character(*), intent(in) :: side, uplo, trans, diag
    integer(c_int64_t), intent(in) :: m, n, lda, stride_a, ldb, stride_b, count
    type(array_view), intent(in) :: a, b
    call start(args%verdict)
    call take_option(args%verdict, side, 'LR', args%side)
    call take_option(args%verdict, uplo, 'LU', args%uplo)
    call take_option(args%verdict, trans, 'NTC', args%trans)
    call take_option(args%verdict, diag, 'NU', args%diag)
    args%m = m
    args%n = n
    args%lda = lda
    args%stride_a = stride_a
    args%ldb = ldb
    args%stride_b = stride_b
    args%count = count
    args%a = a%first
    if (.not. a%is_sequence) &
        call check_section(args%verdict, 'a', a, [axis(merge(args%m, args%n, args%side == 'L')), &
                                                  axis(merge(args%m, args%n, args%side == 'L'), &
        args%lda, 'lda'), axis(args%count, args%stride_a, 'stride_a')])
    args%b = b%first
    if (.not. b%is_sequence) &
        call check_section(args%verdict, 'b', b, [axis(args%m), axis(args%n, args%ldb, 'ldb'), &
                                                  axis(args%count, args%stride_b, 'stride_b')])
  end subroutine

  recursive subroutine fit_trsm_strided_batched(args, a, b, uplo, side, trans, diag)
    type(c_arguments), intent(out) :: args
    type(array_view), intent(in) :: a, b
    character(*), intent(in) :: uplo
    character(*), intent(in), optional :: side, trans, diag
    type(found_size) :: m, n, count
    call start(args%verdict)
    call take_option(args%verdict, side, 'LR', args%side)
    call take_option(args%verdict, uplo, 'LU', args%uplo)
    call take_option(args%verdict, trans, 'NTC', args%trans)
    call take_option(args%verdict, diag, 'NU', args%diag)
    call fit_matrix(args%verdict, 'a', a, args%a, args%lda)
    if (args%side == 'L') then
      call agree(args%verdict, 'a', a%extent(1), rows, m)
    else
      call agree(args%verdict, 'a', a%extent(1), rows, n)
    end if
    if (args%side == 'L') then
      call agree(args%verdict, 'a', a%extent(2), columns, m)
    else
      call agree(args%verdict, 'a', a%extent(2), columns, n)
    end if
    call fit_matrix(args%verdict, 'b', b, args%b, args%ldb)
    call agree(args%verdict, 'b', b%extent(1), rows, m)
    call agree(args%verdict, 'b', b%extent(2), columns, n)
    call fit_members(args%verdict, 'b', b, count, args%stride_b)
    call fit_members(args%verdict, 'a', a, count, args%stride_a)
    args%m = m%value
    args%n = n%value
    args%count = count%value
  end subroutine

  recursive subroutine take_trsm_batched(args, side, uplo, trans, diag, m, n, a, lda, b, ldb, count)
    type(c_arguments), intent(out) :: args
    character(*), intent(in) :: side, uplo, trans, diag
    integer(c_int64_t), intent(in) :: m, n, lda, ldb, count
    type(array_view), intent(in) :: a, b
    call start(args%verdict)
    call take_option(args%verdict, side, 'LR', args%side)
    call take_option(args%verdict, uplo, 'LU', args%uplo)
    call take_option(args%verdict, trans, 'NTC', args%trans)
    call take_option(args%verdict, diag, 'NU', args%diag)
    args%m = m
    args%n = n
    args%lda = lda
    args%ldb = ldb
    args%count = count
    call fit_run(args%verdict, 'a', a, args%count, .false., args%a)
    call fit_run(args%verdict, 'b', b, args%count, .false., args%b)
  end subroutine

  recursive subroutine take_geam(args, transa, transb, m, n, a, lda, b, ldb, c, ldc)
    type(c_arguments), intent(out) :: args
    character(*), intent(in) :: transa, transb
    integer(c_int64_t), intent(in) :: m, n, lda, ldb, ldc
    type(array_view), intent(in) :: a, b, c
    call start(args%verdict)
    call take_option(args%verdict, transa, 'NTC', args%transa)
    call take_option(args%verdict, transb, 'NTC', args%transb)
    args%m = m
    args%n = n
    args%lda = lda
    args%ldb = ldb
    args%ldc = ldc
    args%a = a%first
    if (.not. a%is_sequence) &
        call check_section(args%verdict, 'a', a, [axis(merge(args%m, args%n, args%transa == 'N')), &
                                                  axis(merge(args%n, args%m, args%transa == 'N'), &
        args%lda, 'lda')])
    args%b = b%first
    if (.not. b%is_sequence) &
        call check_section(args%verdict, 'b', b, [axis(merge(args%m, args%n, args%transb == 'N')), &
                                                  axis(merge(args%n, args%m, args%transb == 'N'), &
        args%ldb, 'ldb')])
    args%c = c%first
    if (.not. c%is_sequence) &
        call check_section(args%verdict, 'c', c, [axis(args%m), axis(args%n, args%ldc, 'ldc')])
  end subroutine

  recursive subroutine fit_geam(args, a, b, c, transa, transb)
    type(c_arguments), intent(out) :: args
    type(array_view), intent(in) :: a, b, c
    character(*), intent(in), optional :: transa, transb
    type(found_size) :: m, n
    call start(args%verdict)
    call take_option(args%verdict, transa, 'NTC', args%transa)
    call take_option(args%verdict, transb, 'NTC', args%transb)
    call fit_matrix(args%verdict, 'a', a, args%a, args%lda)
    call agree(args%verdict, 'a', a%extent(merge(1, 2, args%transa == 'N')), &
               merge(rows, columns, args%transa == 'N'), m)
    call agree(args%verdict, 'a', a%extent(merge(2, 1, args%transa == 'N')), &
               merge(columns, rows, args%transa == 'N'), n)
    call fit_matrix(args%verdict, 'b', b, args%b, args%ldb)
    call agree(args%verdict, 'b', b%extent(merge(1, 2, args%transb == 'N')), &
               merge(rows, columns, args%transb == 'N'), m)
    call agree(args%verdict, 'b', b%extent(merge(2, 1, args%transb == 'N')), &
               merge(columns, rows, args%transb == 'N'), n)
    call fit_matrix(args%verdict, 'c', c, args%c, args%ldc)
    call agree(args%verdict, 'c', c%extent(1), rows, m)
    call agree(args%verdict, 'c', c%extent(2), columns, n)
    args%m = m%value
    args%n = n%value
  end subroutine

  recursive subroutine take_dgmm(args, side, m, n, a, lda, x, incx, c, ldc)
    type(c_arguments), intent(out) :: args
    character(*), intent(in) :: side
    integer(c_int64_t), intent(in) :: m, n, lda, incx, ldc
    type(array_view), intent(in) :: a, x, c
    call start(args%verdict)
    call take_option(args%verdict, side, 'LR', args%side)
    args%m = m
    args%n = n
    args%lda = lda
    args%incx = incx
    args%ldc = ldc
    args%a = a%first
    if (.not. a%is_sequence) &
        call check_section(args%verdict, 'a', a, [axis(args%m), axis(args%n, args%lda, 'lda')])
    args%x = x%first
    if (.not. x%is_sequence) &
        call check_section(args%verdict, 'x', x, [axis(merge(args%m, args%n, args%side == 'L'), &
        args%incx, 'incx')])
    args%c = c%first
    if (.not. c%is_sequence) &
        call check_section(args%verdict, 'c', c, [axis(args%m), axis(args%n, args%ldc, 'ldc')])
  end subroutine

  recursive subroutine fit_dgmm(args, a, x, c, side)
    type(c_arguments), intent(out) :: args
    type(array_view), intent(in) :: a, x, c
    character(*), intent(in), optional :: side
    type(found_size) :: m, n
    call start(args%verdict)
    call take_option(args%verdict, side, 'LR', args%side)
    call fit_matrix(args%verdict, 'a', a, args%a, args%lda)
    call agree(args%verdict, 'a', a%extent(1), rows, m)
    call agree(args%verdict, 'a', a%extent(2), columns, n)
    call fit_vector(args%verdict, 'x', x, args%x, args%incx)
    if (args%side == 'L') then
      call agree(args%verdict, 'x', x%extent(1), elements, m)
    else
      call agree(args%verdict, 'x', x%extent(1), elements, n)
    end if
    call fit_matrix(args%verdict, 'c', c, args%c, args%ldc)
    call agree(args%verdict, 'c', c%extent(1), rows, m)
    call agree(args%verdict, 'c', c%extent(2), columns, n)
    args%m = m%value
    args%n = n%value
  end subroutine
end module
