! Every kind of actual argument reaches C at its own address, with the right strides.
module address_tests
  use support
  implicit none
  private
  public :: test_addresses

  real(dp), pointer :: a(:, :), b(:, :), c(:, :), x(:), y(:), t(:, :, :)

  interface
    subroutine spy(addresses, strides) bind(C)
      import :: c_ptr, c_int64_t
      type(c_ptr), intent(out) :: addresses(3)
      integer(c_int64_t), intent(out) :: strides(6)
    end subroutine
  end interface

contains

  subroutine check_seen(what, strides, first, second, third)
    character(*), intent(in) :: what
    integer, intent(in) :: strides(:)
    real(dp), intent(in), target :: first, second
    real(dp), intent(in), target, optional :: third
    type(c_ptr) :: addresses(3)
    integer(long) :: seen(6)
    call spy(addresses, seen)
    call check(c_associated(addresses(1), c_loc(first)), what//': the first')
    call check(c_associated(addresses(2), c_loc(second)), what//': the second')
    if (present(third)) call check(c_associated(addresses(3), c_loc(third)), what//': the third')
    call check(all(seen(:size(strides)) == strides), what//': strides')
  end subroutine

  subroutine test_addresses()
    call lblas_alloc(lease, a, 7, 6)
    call lblas_alloc(lease, b, 8, 6)
    call lblas_alloc(lease, c, 9, 6)
    call lblas_alloc(lease, x, 20)
    call lblas_alloc(lease, y, 20)
    call lblas_alloc(lease, t, 4, 5, 8)
    call lblas_fill(lease, a, one)
    call lblas_fill(lease, b, one)
    call lblas_fill(lease, t, one)
    call lblas_upload(lease, x, counting(20))
    call as_in_fortran_77(a, 7, b, 8, c)
    call generic_forms()
#ifndef LBLAS_ASSUMED_SIZE
    call blas_style_forms()
    call as_in_fortran_90(a(2:5, 1:6:2), x(2:20:3))
    call lone_dimensions()
#endif
    call lblas_free(lease, a)
    call lblas_free(lease, b)
    call lblas_free(lease, c)
    call lblas_free(lease, x)
    call lblas_free(lease, y)
    call lblas_free(lease, t)
  end subroutine

  subroutine as_in_fortran_77(p, ldp, q, ldq, r)
    integer, intent(in) :: ldp, ldq
    real(dp) :: p(ldp, *), q(ldq, 6), r(*)
    call lblas_dgemm(lease, 'No transpose', 't', 3, 2, 4, one, p, ldp, q, ldq, zero, r, 9)
    call check_seen('assumed size', [7, 8, 9], a(1, 1), b(1, 1), c(1, 1))
    call lblas_dgemm(lease, 'N', 'T', 3, 2, 4, one, p(2, 3), ldp, q(1, 2), ldq, zero, r(11), 9)
    call check_seen('their elements', [7, 8, 9], a(2, 3), b(1, 2), c(2, 2))
    call lblas_dcopy_64(lease, 6_long, p, ldp + 1_long, r(2), -1_long)
    call check_seen('a diagonal, and 64 bits', [8, -1], a(1, 1), c(2, 1))
  end subroutine

  subroutine generic_forms()
    real(dp), pointer :: strided(:), shifted(:, :)
    call lblas_gemm(lease, a, b(:6, :), c(:7, :))
    call check_seen('whole and part', [7, 8, 9], a(1, 1), b(1, 1), c(1, 1))
    call lblas_gemm(lease, a(2:4, 1:6:2), b(3:4, 2:4), c(5:7, 2:5:3), transb='T')
    call check_seen('blocks', [14, 8, 27], a(2, 1), b(3, 2), c(5, 2))
    call lblas_gemm(lease, a(3:3:5, :), b(:6, 2:2), c(4:4, 3:3))
    call check_seen('one row, one column', [7, 6, 1], a(3, 1), b(1, 2), c(4, 3))
    shifted(-3:, 10:) => a(2:4, 3:5)
    call lblas_gemm(lease, shifted, t(:3, 2, 1:3), c(:3, :3))
    call check_seen('other bounds, a slice', [7, 20, 9], a(2, 3), t(1, 2, 1), c(1, 1))
    call lblas_copy(lease, a(2, :), y(18:3:-3))
    call check_seen('a row, backwards', [7, -3], a(2, 1), y(3))
    strided => x(2::4)
    call lblas_copy(lease, strided(5:1:-1), y(:5))
    call check_seen('a strided pointer', [-4, 1], x(2), y(1))
    call check(holds(y(:5), [18, 14, 10, 6, 2]*one), 'a backward section is copied backwards')
    call lblas_gemm_strided_batched(lease, t(:, :4, 1:1), t(:, 1:5:2, 2:3), t(:, :3, 5:8:3))
    call check_seen('a batch', [4, 8, 4, 0, 20, 60], t(1, 1, 1), t(1, 1, 2), t(1, 1, 5))
  end subroutine

#ifndef LBLAS_ASSUMED_SIZE
  subroutine blas_style_forms()
    real(dp), pointer :: strided(:)
    call lblas_dgemm(lease, 'N', 'T', 3, 2, 4, one, a, 7, b, 8, zero, c, 9)
    call check_seen('whole pointer arrays', [7, 8, 9], a(1, 1), b(1, 1), c(1, 1))
    call lblas_dgemm(lease, 'N', 'T', 3, 2, 4, one, a(2, 3), 7, b(1, 2), 8, zero, c(2, 2), 9)
    call check_seen('their elements', [7, 8, 9], a(2, 3), b(1, 2), c(2, 2))
    call lblas_dgemm(lease, 'N', 'T', 3, 2, 3, one, a(2:, 1::2), 14, b(3:4, 2:), 8, zero, &
                     c(:, 3), 9)
    call check_seen('their sections', [14, 8, 9], a(2, 1), b(3, 2), c(1, 3))
    call lblas_dgemm(lease, 'N', 'N', 3, 2, 4, one, a, 3, b, 4, zero, c, 3)
    call check_seen('contiguous arrays as work space', [3, 4, 3], a(1, 1), b(1, 1), c(1, 1))
    call lblas_dgemm(lease, 'N', 'N', 1, 1, 3, one, a(2, :), 7, b(2, 2), 3, zero, c(1:1, :), 1)
    call check_seen('a row as a matrix', [7, 3, 1], a(2, 1), b(2, 2), c(1, 1))
    call lblas_dgemm(lease, 'T', 'N', 4, 4, 20, one, t(:, :, 1::2), 40, t(:, :, 2::2), 40, zero, &
                     c, 9)
    call check_seen('two dimensions as one', [40, 40, 9], t(1, 1, 1), t(1, 1, 2), c(1, 1))
    call lblas_dcopy(lease, 6, a(3:3, :), 7, y(2::3), 3)
    call check_seen('a matrix of one row as a vector', [7, 3], a(3, 1), y(2))
    call lblas_dcopy(lease, 3_long, x(6:10), -2, y, 1)
    call check_seen('a negative increment, and a 64-bit size', [-2, 1], x(6), y(1))
    call check(holds(y(:3), [10, 8, 6]*one), 'a negative increment starts at the end, as in BLAS')
    strided => x(2::4)
    call lblas_dcopy(lease, 2, strided, 4, strided(3), 4)
    call check_seen('a strided pointer and its element', [4, 4], x(2), x(10))
  end subroutine

  ! Through dummies that are neither pointers nor targets.
  subroutine as_in_fortran_90(p, v)
    real(dp), intent(in) :: p(:, :), v(:)
    call lblas_dgemm(lease, 'N', 'T', 3, 3, 2, one, p, 14, p(2, 2), 14, zero, c, 9)
    call check_seen('assumed shape', [14, 14, 9], a(2, 1), a(3, 3), c(1, 1))
    call lblas_dcopy(lease, size(v), v, 3, y, 1)
    call check_seen('assumed shape, with a stride', [3, 1], x(2), y(1))
    call lblas_copy(lease, v(4:2:-1), y(:3))
    call check_seen('a section of that, backwards', [-3, 1], x(5), y(1))
  end subroutine

  ! The stride of a dimension with one element does not count, at any rank.
  subroutine lone_dimensions()
    real(dp), pointer :: four(:, :, :, :), shifted(:, :, :, :)
    real(dp), pointer :: most(:, :, :, :, :, :, :, :, :, :, :, :, :, :, :)
    call c_f_pointer(c_loc(t), four, [4, 5, 4, 2])
    call lblas_dgemm(lease, 'N', 'N', 2, 2, 2, one, a(1:4, 1:1), 2, t(:, 2:3, 2:2), 2, zero, c, 9)
    call check_seen('parts of one column and one plane', [2, 2, 9], a(1, 1), t(1, 2, 2), c(1, 1))
    call lblas_dcopy(lease, 2, four(:, :, 2:3, 2:2), 39, y(3:3:-1), 1)
    call check_seen('rank 4, contiguous', [39, 1], t(1, 1, 6), y(3))
    shifted(-1:, 0:, 5:, 7:) => four(2:3, :, 2:2, :)
    call lblas_dgemm(lease, 'N', 'N', 2, 2, 2, one, shifted, 4, shifted, 80, zero, c, 9)
    call check_seen('rank 4, with gaps', [4, 80, 9], t(2, 1, 2), t(2, 1, 2), c(1, 1))
    call c_f_pointer(c_loc(t), most, [4, spread(1, 1, 12), 5, 8])
    call lblas_dcopy(lease, 8, most(2:2, :, :, :, :, :, :, :, :, :, :, :, :, 3:3, :), 20, y, 1)
    call check_seen('rank 15', [20, 1], t(2, 3, 1), y(1))
  end subroutine
#endif
end module
